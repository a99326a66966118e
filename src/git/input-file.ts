import { randomUUID } from "node:crypto";
import { existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Opens an unlinked temporary file that holds a child's input, or returns undefined if none can be written. A pipe
 * would hang in Codex's Linux sandbox: Node's pipes are sockets, and the sandbox forbids shutting one down.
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
