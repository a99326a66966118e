// Files as they are on the disk, byte for byte, which is not always what git stores.
import { createHash } from "node:crypto";
import {
  closeSync,
  constants,
  copyFileSync,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  rmSync,
  type Stats,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

export const ABSENT = "";
const CHUNK_BYTES = 2 ** 20;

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
  return `${stats.mode & 0o100 ? 100755 : 100644}:${blobIdOfFile(path, stats.size)}`;
}

/** In pieces, since a data set or a model may be larger than the memory. */
function blobIdOfFile(path: string, size: number): string {
  const hash = createHash("sha1").update(`blob ${size}\0`);
  const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
  const file = openSync(path, "r");
  try {
    for (let read = readSync(file, chunk); read > 0; read = readSync(file, chunk))
      hash.update(chunk.subarray(0, read));
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

/** Where a path leads, through any links. The path itself if that is nowhere. */
export function followLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** The same for a path in a tree. One that leads through a link or a file is somewhere else, and so `ABSENT`. */
export function fingerprintIn(root: string, path: string): string {
  return findObstacle(root, path) === undefined ? fingerprint(join(root, path)) : ABSENT;
}

/** The link or file that stands where the path needs a folder. */
export function findObstacle(root: string, path: string): string | undefined {
  return foldersAbove(path).find((folder) => look(join(root, folder))?.isDirectory() === false);
}

/** What a tool fills by itself and makes again when it is missing. */
export function isCache(path: string): boolean {
  return (
    ["node_modules", "__pycache__"].includes(basename(path)) ||
    ["CACHEDIR.TAG", "pyvenv.cfg"].some((tag) => existsSync(join(path, tag)))
  );
}

/** The files and links at or under a path, less what `skip` says of anything below it. */
export function listFiles(
  root: string,
  path: string,
  skip?: (entry: Dirent, path: string) => boolean,
): string[] {
  const below = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const inner = folder ? `${folder}/${entry.name}` : entry.name;
      return skip?.(entry, inner) ? [] : entry.isDirectory() ? below(inner) : inner;
    });
  const stats = look(join(root, path));
  return stats?.isDirectory() ? below(path) : stats ? [path] : [];
}

/** For `listFiles`: passes over git's own files, and caches. */
export function isToolData(root: string): (entry: Dirent, path: string) => boolean {
  return (entry, path) =>
    [".git", ".DS_Store"].includes(entry.name) || (entry.isDirectory() && isCache(join(root, path)));
}

/** Empty if there is no such file, as when another process has just removed it. */
export function readIfPresent(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (!["ENOENT", "ENOTDIR", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    return Buffer.alloc(0);
  }
}

export function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Copies a file, a link or a folder, and makes the folders above it. Node 24's `cpSync` refuses a dangling link. */
export function copyPath(from: string, to: string, filter?: (from: string, to: string) => boolean): void {
  if (filter && !filter(from, to)) return;
  const stats = lstatSync(from);
  mkdirSync(stats.isDirectory() ? to : dirname(to), { recursive: true });
  if (stats.isDirectory())
    for (const name of readdirSync(from)) copyPath(join(from, name), join(to, name), filter);
  else {
    rmSync(to, { force: true });
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
    else if (stats.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  }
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
