import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-runtime.shared.js";

// on-demand:node:child_process
var require_node_child_process = __commonJS({
  "on-demand:node:child_process"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? void 0 : (loaded ??= __require("node:child_process"))[name] }));
  }
});

export {
  require_node_child_process
};
