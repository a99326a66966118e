/** A delegation up to this many characters needs no packet. */
export const MAX_FREE_FORM = 500;

const NAMING_LINE = /^\s*handoff\s*[:：][ \t]*`?([^\s`]+)`?[ \t]*(?:\r?\n|$)/i;

/** What a delegation says: the packet that its first line names, and any other words. */
export function readRequest(text = ""): { named?: string; words: string; isNarrative: boolean } {
  const [line = "", named] = NAMING_LINE.exec(text) ?? [];
  const words = text.slice(line.length).trim();
  return { named, words, isNarrative: [...words].length > MAX_FREE_FORM };
}
