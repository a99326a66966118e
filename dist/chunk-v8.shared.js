import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-runtime.shared.js";

// on-demand:node:v8
var require_node_v8 = __commonJS({
  "on-demand:node:v8"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? void 0 : (loaded ??= __require("node:v8"))[name] }));
  }
});

export {
  require_node_v8
};
