import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/system/find-upward.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { dirname, join } from "node:path";
function findUpward(marker, folder) {
  if ((0, import_node_fs.existsSync)(join(folder, marker))) return folder;
  return dirname(folder) === folder ? void 0 : findUpward(marker, dirname(folder));
}

export {
  findUpward
};
