import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  readWithinLimit
} from "./chunk-system-input.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/operations/timeout.ts
var DEFAULT_MS = 12e4;
function requestTimeout(env) {
  const asked = Math.floor(Number(env.HANDOFF_TIMEOUT_MS));
  return asked > 0 ? asked : DEFAULT_MS;
}

// src/operations/workspace/folder-tree.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { posix, resolve } from "node:path";
var FolderTree = class {
  constructor(root) {
    this.root = root;
  }
  root;
  kinds = /* @__PURE__ */ new Map();
  list(folder) {
    const kind = this.kindOf(folder);
    return kind === "folder" ? this.walk(folder) : kind ? [{ path: folder, kind }] : [];
  }
  children(folder) {
    if (this.kindOf(folder) !== "folder") return [];
    return (0, import_node_fs.readdirSync)(resolve(this.root, folder), { withFileTypes: true }).map((entry) => ({
      path: folder === "." ? entry.name : `${folder}/${entry.name}`,
      kind: kindOf(entry)
    }));
  }
  kindOf(path) {
    if (!this.kinds.has(path)) {
      const parent = posix.dirname(path);
      const behindLink = parent !== path && parent !== "." && !path.startsWith("..") && this.kindOf(parent) === "link";
      this.kinds.set(path, behindLink ? "link" : this.readKind(path));
    }
    return this.kinds.get(path);
  }
  read(paths) {
    return paths.map((path) => {
      try {
        return readWithinLimit(resolve(this.root, path), path);
      } catch (error) {
        return error;
      }
    });
  }
  walk(folder) {
    return this.children(folder).flatMap(
      (entry) => entry.kind === "folder" ? this.walk(entry.path) : entry
    );
  }
  readKind(path) {
    try {
      return kindOf((0, import_node_fs.lstatSync)(resolve(this.root, path)));
    } catch {
      return void 0;
    }
  }
};
function kindOf(entry) {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
}

export {
  FolderTree,
  requestTimeout
};
