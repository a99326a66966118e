const require = process.getBuiltinModule ?? (await import("node:module")).createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./runtime.shared.js";

// builtin:node:events
var require_node_events = __commonJS({
  "builtin:node:events"(exports, module) {
    module.exports = __require("node:events");
  }
});

export {
  require_node_events
};
