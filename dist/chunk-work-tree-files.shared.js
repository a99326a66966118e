import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/work/tree/files.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
import { basename, dirname, join } from "node:path";
var ABSENT = "";
var CHUNK_BYTES = 2 ** 20;
function look(path) {
  try {
    return (0, import_node_fs.lstatSync)(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}
function fingerprint(path) {
  const stats = look(path);
  if (stats?.isSymbolicLink()) return `120000:${blobId((0, import_node_fs.readlinkSync)(path, "buffer"))}`;
  if (!stats?.isFile()) return ABSENT;
  return `${stats.mode & 64 ? 100755 : 100644}:${blobIdOfFile(path, stats.size)}`;
}
function blobIdOfFile(path, size) {
  const hash = (0, import_node_crypto.createHash)("sha1").update(`blob ${size}\0`);
  const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
  const file = (0, import_node_fs.openSync)(path, "r");
  try {
    for (let read = (0, import_node_fs.readSync)(file, chunk); read > 0; read = (0, import_node_fs.readSync)(file, chunk))
      hash.update(chunk.subarray(0, read));
  } finally {
    (0, import_node_fs.closeSync)(file);
  }
  return hash.digest("hex");
}
function followLinks(path) {
  return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.realpathSync)(path) : path;
}
function fingerprintIn(root, path) {
  return findObstacle(root, path) === void 0 ? fingerprint(join(root, path)) : ABSENT;
}
function findObstacle(root, path) {
  return foldersAbove(path).find((folder) => look(join(root, folder))?.isDirectory() === false);
}
function isCache(path) {
  return ["node_modules", "__pycache__"].includes(basename(path)) || ["CACHEDIR.TAG", "pyvenv.cfg"].some((tag) => (0, import_node_fs.existsSync)(join(path, tag)));
}
function listFiles(root, path, skip) {
  const below = (folder) => (0, import_node_fs.readdirSync)(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const inner = folder ? `${folder}/${entry.name}` : entry.name;
    return skip?.(entry, inner) ? [] : entry.isDirectory() ? below(inner) : inner;
  });
  const stats = look(join(root, path));
  return stats?.isDirectory() ? below(path) : stats ? [path] : [];
}
function isToolData(root) {
  return (entry, path) => [".git", ".DS_Store"].includes(entry.name) || entry.isDirectory() && isCache(join(root, path));
}
function readIfPresent(path) {
  try {
    return (0, import_node_fs.readFileSync)(path);
  } catch (error) {
    if (!["ENOENT", "ENOTDIR", "EISDIR"].includes(error.code ?? "")) throw error;
    return Buffer.alloc(0);
  }
}
function blobId(bytes) {
  return (0, import_node_crypto.createHash)("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
function copyPath(from, to, filter) {
  if (filter && !filter(from, to)) return;
  const stats = (0, import_node_fs.lstatSync)(from);
  (0, import_node_fs.mkdirSync)(stats.isDirectory() ? to : dirname(to), { recursive: true });
  if (stats.isDirectory())
    for (const name of (0, import_node_fs.readdirSync)(from)) copyPath(join(from, name), join(to, name), filter);
  else {
    (0, import_node_fs.rmSync)(to, { force: true });
    if (stats.isSymbolicLink()) (0, import_node_fs.symlinkSync)((0, import_node_fs.readlinkSync)(from), to);
    else if (stats.isFile()) (0, import_node_fs.copyFileSync)(from, to, import_node_fs.constants.COPYFILE_FICLONE);
  }
}
function removePath(path) {
  (0, import_node_fs.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
}
function foldersAbove(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
function withScratchFolder(use) {
  const folder = (0, import_node_fs.mkdtempSync)(join((0, import_node_os.tmpdir)(), "handoff-scratch-"));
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
  followLinks,
  fingerprintIn,
  findObstacle,
  isCache,
  listFiles,
  isToolData,
  readIfPresent,
  blobId,
  copyPath,
  removePath,
  foldersAbove,
  withScratchFolder
};
