import { randomUUID } from "node:crypto";
import { existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Opens a nameless file that holds a child's input, or gives nothing where no file can be written. Node's pipes are
 * sockets, and Codex's Linux sandbox forbids the call that ends one, so a child there would wait for more.
 */
export function openInputFile(input: string | Buffer): number | undefined {
  const path = join(tmpdir(), `handoff-${randomUUID()}`);
  try {
    writeFileSync(path, input, { flag: "wx", mode: 0o600 });
    return openSync(path, "r");
  } catch {
    return undefined;
  } finally {
    if (existsSync(path)) rmSync(path);
  }
}
