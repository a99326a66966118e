import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/** Replaces a file by a rename, so that it holds all of the old content or all of the new. Its mode is kept. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  // The library adds and removes a listener, after which Node stops ignoring SIGXFSZ and `ulimit -f` would kill us.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => undefined);
  // The library ignores a partial write, the first sign of a full disk. `writeFileSync` throws on one.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}
