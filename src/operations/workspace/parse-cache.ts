import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createReader, type Read, readOptions } from "../../check/project.js";
import type { Config } from "../../config/schema.js";
import type { Reading } from "../../packet/model.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { cacheFolder } from "../../system/cache-folder.js";

/** Names the code that the bundle was built from. The bundler fills it in. */
declare const BUILD_ID: string;

const KEY_LENGTH = 44;

/**
 * Remembers what the reader made of each file, and nothing that depends on any other file, so it cannot change a
 * verdict. Each repository has one file: a checksum, then a line for each key and its reading.
 */
export class ParseCache {
  private readonly reader: Read;
  private readonly salt: string;
  /** Kept as bytes: one Chinese character would double the size of the file as a string. */
  private readonly stored: Map<string, Buffer>;
  private readonly used = new Map<string, Buffer | string>();
  private missed = false;

  static open(root: string, config: Config): ParseCache | undefined {
    const folder = cacheFolder(root);
    return folder
      ? new ParseCache(join(folder, `${hash(root).replace(/\W/g, "")}.cache`), config)
      : undefined;
  }

  private constructor(
    private readonly file: string,
    config: Config,
  ) {
    this.reader = createReader(config);
    // Node's version decides the Unicode tables that the reader uses.
    this.salt = JSON.stringify([BUILD_ID, process.version, readOptions(config)]);
    this.stored = this.load();
  }

  readonly read: Read = (path, bytes) => {
    const key = hash(this.salt, path, "\0", bytes);
    const known = this.stored.get(key);
    if (known !== undefined) {
      this.used.set(key, known);
      return JSON.parse(known.toString()) as Reading;
    }
    const reading = this.reader(path, bytes);
    // A deadline may be the machine's fault, and a credential is better not copied.
    if (!reading.faults.some(({ kind }) => kind === "too-complex/deadline" || kind === "secret")) {
      this.used.set(key, JSON.stringify(reading));
      this.missed = true;
    }
    return reading;
  };

  /** Keeps what this run used, so the file never outgrows the repository. */
  save(): void {
    if (!this.missed) return;
    const body = [...this.used].map(([key, reading]) => key + reading).join("\n");
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeAtomically(this.file, `${hash(body)}\n${body}`);
    } catch {
      // A cache that cannot be written only costs time.
    }
  }

  private load(): Map<string, Buffer> {
    try {
      const content = readFileSync(this.file);
      const body = content.subarray(KEY_LENGTH + 1);
      if (content.toString("utf8", 0, KEY_LENGTH) !== hash(body)) return new Map();
      const stored = new Map<string, Buffer>();
      for (let start = 0; start < body.length; ) {
        const lineEnd = body.indexOf("\n", start);
        const end = lineEnd === -1 ? body.length : lineEnd;
        stored.set(body.toString("utf8", start, start + KEY_LENGTH), body.subarray(start + KEY_LENGTH, end));
        start = end + 1;
      }
      return stored;
    } catch {
      return new Map();
    }
  }
}

function hash(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest("base64");
}
