import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/system/cache-folder.ts
var import_node_os = __toESM(require_node_os(), 1);
import { join, resolve, sep } from "node:path";
function cacheFolder(root) {
  try {
    const home = resolve(process.env.XDG_CACHE_HOME || join((0, import_node_os.homedir)(), ".cache"));
    return join(home, sep).startsWith(join(root, sep)) ? void 0 : join(home, "handoff-packets");
  } catch {
    return void 0;
  }
}

export {
  cacheFolder
};
