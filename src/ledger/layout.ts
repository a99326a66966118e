// The ledger's files: their names, and the manifest.
import * as z from "zod";
import { fold } from "../packet/model.js";
import { digest, entrySchema, LEDGER_FORMAT } from "./record.js";

/** One version of the ledger's files. */
export interface LedgerVersion {
  readonly commit: string;
  read(paths: string[]): (string | undefined)[];
}

/** Text by path. Undefined deletes the file. */
export type Files = Map<string, string | undefined>;

export const MANIFEST = "ledger.json";

const manifestSchema = z.looseObject({
  format: z.literal(LEDGER_FORMAT),
  /** Tells this ledger from one started in its place. */
  id: z.string(),
  /** Counts writes, so that a rewind shows even in a shallow clone. */
  sequence: z.int(),
  /** Counts records, so that a lost index file shows. */
  packets: z.int(),
});
export type Manifest = z.output<typeof manifestSchema>;

const laterManifestSchema = z.object({ format: z.number().gt(LEDGER_FORMAT) });
export const shardSchema = z.array(entrySchema);

/** Ids may be long, Chinese or differ only in case, so files are named by a hash. */
export function recordKey(id: string): string {
  return digest(fold(id));
}

export const ledgerPath = {
  // Not `packets/`: git would search the default branch's folder of that name once for every record it sends.
  record: (key: string): string => `records/${key.slice(0, 2)}/${key}.json`,
  prompt: (key: string): string => `prompts/${key.slice(0, 2)}/${key}.md`,
  outcome: (origin: string): string => `requests/${digest(origin, 2)}/${digest(origin)}.json`,
  shard: (key: string): string => `index/${key.slice(0, 2)}.json`,
};

/** Whether a repair rebuilds such a file. It keeps any other as it is. */
export function isKnownPath(path: string): boolean {
  return (
    path === MANIFEST ||
    /^(index\/\w\w\.json|records\/\w\w\/\w{32}\.json|prompts\/\w\w\/\w{32}\.md)$/.test(path)
  );
}

export const SHARDS = Array.from({ length: 256 }, (_, shard) =>
  ledgerPath.shard(shard.toString(16).padStart(2, "0")),
);

/** The value, or nothing when the text is absent, not JSON, or not of this shape. */
export function parseStored<T>(schema: z.ZodType<T>, text: string | undefined): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}

export function parseManifest(text: string | undefined): Manifest | undefined {
  return parseStored(manifestSchema, text);
}

export function laterFormat(manifest: string | undefined): number | undefined {
  return parseStored(laterManifestSchema, manifest)?.format;
}
