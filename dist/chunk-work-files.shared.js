import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/work/files.ts
import { createHash } from "node:crypto";
import { cpSync, lstatSync, mkdtempSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var ABSENT = "";
function look(path) {
  try {
    return lstatSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}
function fingerprint(path) {
  const stats = look(path);
  if (stats?.isSymbolicLink()) return `120000:${blobId(readlinkSync(path, "buffer"))}`;
  if (!stats?.isFile()) return ABSENT;
  return `${stats.mode & 64 ? 100755 : 100644}:${blobId(readFileSync(path))}`;
}
function blobId(bytes) {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
function copyPath(from, to, filter) {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}
function removePath(path) {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
function foldersAbove(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
function withScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "handoff-scratch-"));
  try {
    return use(folder);
  } finally {
    removePath(folder);
  }
}

export {
  ABSENT,
  look,
  fingerprint,
  copyPath,
  removePath,
  foldersAbove,
  withScratchFolder
};
