import { fault, Unreadable } from "./fault.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface Decoded {
  /** Exactly as stored, less the byte order mark. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

export function decode(bytes: Uint8Array): Decoded {
  const [first, second, third] = bytes;
  let encoding: Encoding = "utf-8";
  if (first === 0xff && second === 0xfe) encoding = "utf-16le";
  if (first === 0xfe && second === 0xff) encoding = "utf-16be";
  const text = decodeAs(encoding, bytes);
  if (text?.includes("\0") ?? bytes.includes(0))
    throw new Unreadable(fault(1, { kind: "unreadable/binary" }));
  if (text === undefined) throw new Unreadable(fault(1, { kind: "unreadable/encoding" }));
  return {
    text,
    encoding,
    bom: encoding !== "utf-8" || (first === 0xef && second === 0xbb && third === 0xbf),
  };
}

export function encode({ text, encoding, bom }: Decoded): Uint8Array {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** The text of a file with its line ends normalised, or nothing when it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return normaliseLineEnds(decode(bytes).text);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The one form in which packets and the config are read: NFC, with `\n` line ends. */
export function readableText(bytes: Uint8Array, limit: number): string {
  if (bytes.length > limit)
    throw new Unreadable(fault(1, { kind: "too-large/file", bytes: bytes.length, limit }));
  return normaliseLineEnds(decode(bytes).text).normalize("NFC");
}

function normaliseLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function decodeAs(encoding: Encoding, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
