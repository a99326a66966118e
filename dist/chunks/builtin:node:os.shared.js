const require = process.getBuiltinModule ?? (await import("node:module")).createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./runtime.shared.js";

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = Object.create(new Proxy({}, { get: (_, key) => key === "__esModule" ? void 0 : __require("node:child_process")[key] }));
  }
});

// builtin:node:timers/promises
var require_promises = __commonJS({
  "builtin:node:timers/promises"(exports, module) {
    module.exports = Object.create(new Proxy({}, { get: (_, key) => key === "__esModule" ? void 0 : __require("node:timers/promises")[key] }));
  }
});

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = Object.create(new Proxy({}, { get: (_, key) => key === "__esModule" ? void 0 : __require("node:util")[key] }));
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports, module) {
    module.exports = Object.create(new Proxy({}, { get: (_, key) => key === "__esModule" ? void 0 : __require("node:os")[key] }));
  }
});

export {
  require_node_child_process,
  require_node_fs,
  require_node_os,
  require_promises,
  require_node_util
};
