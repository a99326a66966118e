// Files as they are on the disk, byte for byte, which is not always what git stores.
import { createHash } from "node:crypto";
import { cpSync, lstatSync, mkdtempSync, readFileSync, readlinkSync, rmSync, type Stats } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ABSENT = "";

/** Does not follow a link. Undefined if nothing is there. */
export function look(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/** A file's mode and content in the form that git gives them, `MODE:BLOB`. A folder is `ABSENT`. */
export function fingerprint(path: string): string {
  const stats = look(path);
  if (stats?.isSymbolicLink()) return `120000:${blobId(readlinkSync(path, "buffer"))}`;
  if (!stats?.isFile()) return ABSENT;
  return `${stats.mode & 0o100 ? 100755 : 100644}:${blobId(readFileSync(path))}`;
}

export function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Copies a file, a link or a folder, and makes the folders above it. */
export function copyPath(from: string, to: string, filter?: (path: string) => boolean): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

export function removePath(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** `a/b/c` gives `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export function withScratchFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "handoff-scratch-"));
  try {
    return use(folder);
  } finally {
    removePath(folder);
  }
}
