import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-runtime.shared.js";

// on-demand:node:timers/promises
var require_promises = __commonJS({
  "on-demand:node:timers/promises"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? void 0 : (loaded ??= __require("node:timers/promises"))[name] }));
  }
});

export {
  require_promises
};
