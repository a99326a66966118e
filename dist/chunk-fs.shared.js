import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-runtime.shared.js";

// on-demand:node:fs
var require_node_fs = __commonJS({
  "on-demand:node:fs"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? void 0 : (loaded ??= __require("node:fs"))[name] }));
  }
});

export {
  require_node_fs
};
