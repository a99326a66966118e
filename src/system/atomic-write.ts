import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/** Replaces a file by a rename, so that it holds all of the old content or all of the new. Its mode is kept. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  // Node ignores this signal until a listener is removed, as the library's is. Then `ulimit -f` would kill the process.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => undefined);
  // The library's own write ignores a short count, which is how a full disk first shows. `writeFileSync` throws.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, content) });
}
