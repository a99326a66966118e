import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  isAskedByPerson
} from "./chunk-packet-verification.shared.js";
import {
  judge
} from "./chunk-check-verdict.shared.js";
import {
  findChangeFaults
} from "./chunk-check-config.shared.js";
import {
  fault
} from "./chunk-prompt-results.shared.js";
import {
  require_promises
} from "./chunk-timers-promises.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-runtime.shared.js";

// node_modules/imurmurhash/imurmurhash.js
var require_imurmurhash = __commonJS({
  "node_modules/imurmurhash/imurmurhash.js"(exports, module) {
    (function() {
      var cache;
      function MurmurHash3(key, seed) {
        var m = this instanceof MurmurHash3 ? this : cache;
        m.reset(seed);
        if (typeof key === "string" && key.length > 0) {
          m.hash(key);
        }
        if (m !== this) {
          return m;
        }
      }
      ;
      MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i, top, len;
        len = key.length;
        this.len += len;
        k1 = this.k1;
        i = 0;
        switch (this.rem) {
          case 0:
            k1 ^= len > i ? key.charCodeAt(i++) & 65535 : 0;
          case 1:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 8 : 0;
          case 2:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 16 : 0;
          case 3:
            k1 ^= len > i ? (key.charCodeAt(i) & 255) << 24 : 0;
            k1 ^= len > i ? (key.charCodeAt(i++) & 65280) >> 8 : 0;
        }
        this.rem = len + this.rem & 3;
        len -= this.rem;
        if (len > 0) {
          h1 = this.h1;
          while (1) {
            k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
            k1 = k1 << 15 | k1 >>> 17;
            k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
            h1 ^= k1;
            h1 = h1 << 13 | h1 >>> 19;
            h1 = h1 * 5 + 3864292196 & 4294967295;
            if (i >= len) {
              break;
            }
            k1 = key.charCodeAt(i++) & 65535 ^ (key.charCodeAt(i++) & 65535) << 8 ^ (key.charCodeAt(i++) & 65535) << 16;
            top = key.charCodeAt(i++);
            k1 ^= (top & 255) << 24 ^ (top & 65280) >> 8;
          }
          k1 = 0;
          switch (this.rem) {
            case 3:
              k1 ^= (key.charCodeAt(i + 2) & 65535) << 16;
            case 2:
              k1 ^= (key.charCodeAt(i + 1) & 65535) << 8;
            case 1:
              k1 ^= key.charCodeAt(i) & 65535;
          }
          this.h1 = h1;
        }
        this.k1 = k1;
        return this;
      };
      MurmurHash3.prototype.result = function() {
        var k1, h1;
        k1 = this.k1;
        h1 = this.h1;
        if (k1 > 0) {
          k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
          k1 = k1 << 15 | k1 >>> 17;
          k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
          h1 ^= k1;
        }
        h1 ^= this.len;
        h1 ^= h1 >>> 16;
        h1 = h1 * 51819 + (h1 & 65535) * 2246770688 & 4294967295;
        h1 ^= h1 >>> 13;
        h1 = h1 * 44597 + (h1 & 65535) * 3266445312 & 4294967295;
        h1 ^= h1 >>> 16;
        return h1 >>> 0;
      };
      MurmurHash3.prototype.reset = function(seed) {
        this.h1 = typeof seed === "number" ? seed : 0;
        this.rem = this.k1 = this.len = 0;
        return this;
      };
      cache = new MurmurHash3();
      if (typeof module != "undefined") {
        module.exports = MurmurHash3;
      } else {
        this.MurmurHash3 = MurmurHash3;
      }
    })();
  }
});

// node_modules/signal-exit/dist/cjs/signals.js
var require_signals = __commonJS({
  "node_modules/signal-exit/dist/cjs/signals.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.signals = void 0;
    exports.signals = [];
    exports.signals.push("SIGHUP", "SIGINT", "SIGTERM");
    if (process.platform !== "win32") {
      exports.signals.push(
        "SIGALRM",
        "SIGABRT",
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      exports.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
    }
  }
});

// node_modules/signal-exit/dist/cjs/index.js
var require_cjs = __commonJS({
  "node_modules/signal-exit/dist/cjs/index.js"(exports) {
    "use strict";
    var _a;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.unload = exports.load = exports.onExit = exports.signals = void 0;
    var signals_js_1 = require_signals();
    Object.defineProperty(exports, "signals", { enumerable: true, get: function() {
      return signals_js_1.signals;
    } });
    var processOk = (process3) => !!process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
    var global = globalThis;
    var ObjectDefineProperty = Object.defineProperty.bind(Object);
    var Emitter = class {
      emitted = {
        afterExit: false,
        exit: false
      };
      listeners = {
        afterExit: [],
        exit: []
      };
      count = 0;
      id = Math.random();
      constructor() {
        if (global[kExitEmitter]) {
          return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
          value: this,
          writable: false,
          enumerable: false,
          configurable: false
        });
      }
      on(ev, fn) {
        this.listeners[ev].push(fn);
      }
      removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list.length === 1) {
          list.length = 0;
        } else {
          list.splice(i, 1);
        }
      }
      emit(ev, code, signal) {
        if (this.emitted[ev]) {
          return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
          ret = fn(code, signal) === true || ret;
        }
        if (ev === "exit") {
          ret = this.emit("afterExit", code, signal) || ret;
        }
        return ret;
      }
    };
    var SignalExitBase = class {
    };
    var signalExitWrap = (handler) => {
      return {
        onExit(cb, opts) {
          return handler.onExit(cb, opts);
        },
        load() {
          return handler.load();
        },
        unload() {
          return handler.unload();
        }
      };
    };
    var SignalExitFallback = class extends SignalExitBase {
      onExit() {
        return () => {
        };
      }
      load() {
      }
      unload() {
      }
    };
    var SignalExit = class extends SignalExitBase {
      // "SIGHUP" throws an `ENOSYS` error on Windows,
      // so use a supported signal instead
      /* c8 ignore start */
      #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
      /* c8 ignore stop */
      #emitter = new Emitter();
      #process;
      #originalProcessEmit;
      #originalProcessReallyExit;
      #sigListeners = {};
      #loaded = false;
      constructor(process3) {
        super();
        this.#process = process3;
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
          this.#sigListeners[sig] = () => {
            const listeners = this.#process.listeners(sig);
            let { count } = this.#emitter;
            const p = process3;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count) {
              this.unload();
              const ret = this.#emitter.emit("exit", null, sig);
              const s = sig === "SIGHUP" ? this.#hupSig : sig;
              if (!ret)
                process3.kill(process3.pid, s);
            }
          };
        }
        this.#originalProcessReallyExit = process3.reallyExit;
        this.#originalProcessEmit = process3.emit;
      }
      onExit(cb, opts) {
        if (!processOk(this.#process)) {
          return () => {
          };
        }
        if (this.#loaded === false) {
          this.load();
        }
        const ev = opts?.alwaysLast ? "afterExit" : "exit";
        this.#emitter.on(ev, cb);
        return () => {
          this.#emitter.removeListener(ev, cb);
          if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
            this.unload();
          }
        };
      }
      load() {
        if (this.#loaded) {
          return;
        }
        this.#loaded = true;
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
          try {
            const fn = this.#sigListeners[sig];
            if (fn)
              this.#process.on(sig, fn);
          } catch (_) {
          }
        }
        this.#process.emit = (ev, ...a) => {
          return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
          return this.#processReallyExit(code);
        };
      }
      unload() {
        if (!this.#loaded) {
          return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach((sig) => {
          const listener = this.#sigListeners[sig];
          if (!listener) {
            throw new Error("Listener not defined for signal: " + sig);
          }
          try {
            this.#process.removeListener(sig, listener);
          } catch (_) {
          }
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
      }
      #processReallyExit(code) {
        if (!processOk(this.#process)) {
          return 0;
        }
        this.#process.exitCode = code || 0;
        this.#emitter.emit("exit", this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
      }
      #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === "exit" && processOk(this.#process)) {
          if (typeof args[0] === "number") {
            this.#process.exitCode = args[0];
          }
          const ret = og.call(this.#process, ev, ...args);
          this.#emitter.emit("exit", this.#process.exitCode, null);
          return ret;
        } else {
          return og.call(this.#process, ev, ...args);
        }
      }
    };
    var process2 = globalThis.process;
    _a = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback()), /**
     * Called when the process is exiting, whether via signal, explicit
     * exit, or running out of stuff to do.
     *
     * If the global process object is not suitable for instrumentation,
     * then this will be a no-op.
     *
     * Returns a function that may be used to unload signal-exit.
     */
    exports.onExit = _a.onExit, /**
     * Load the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.load = _a.load, /**
     * Unload the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.unload = _a.unload;
  }
});

// node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync2;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs = __require("fs");
    var MurmurHash3 = require_imurmurhash();
    var { onExit } = require_cjs();
    var path = __require("path");
    var { promisify } = __require("util");
    var activeFiles = {};
    var threadId = (function getId() {
      try {
        const workerThreads = __require("worker_threads");
        return workerThreads.threadId;
      } catch (e) {
        return 0;
      }
    })();
    var invocations = 0;
    function getTmpname(filename) {
      return filename + "." + MurmurHash3("handoff").hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result();
    }
    function cleanupOnExit(tmpfile) {
      return () => {
        try {
          fs.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
        } catch {
        }
      };
    }
    function serializeActiveFile(absoluteName) {
      return new Promise((resolve) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve);
        if (activeFiles[absoluteName].length === 1) {
          resolve();
        }
      });
    }
    function isChownErrOk(err) {
      if (err.code === "ENOSYS") {
        return true;
      }
      const nonroot = !process.getuid || process.getuid() !== 0;
      if (nonroot) {
        if (err.code === "EINVAL" || err.code === "EPERM") {
          return true;
        }
      }
      return false;
    }
    async function writeFileAsync(filename, data, options = {}) {
      if (typeof options === "string") {
        options = { encoding: options };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify(fs.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options.mode || !options.chown) {
          const stats = await promisify(fs.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options.mode == null) {
              options.mode = stats.mode;
            }
            if (options.chown == null && process.getuid) {
              options.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify(fs.open)(tmpfile, "w", options.mode);
        if (options.tmpfileCreated) {
          await options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify(fs.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify(fs.write)(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          await promisify(fs.fsync)(fd);
        }
        await promisify(fs.close)(fd);
        fd = null;
        if (options.chown) {
          await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options.mode) {
          await promisify(fs.chmod)(tmpfile, options.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify(fs.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify(fs.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify(fs.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options, callback) {
      if (options instanceof Function) {
        callback = options;
        options = {};
      }
      const promise = writeFileAsync(filename, data, options);
      if (callback) {
        try {
          const result = await promise;
          return callback(result);
        } catch (err) {
          return callback(err);
        }
      }
      return promise;
    }
    function writeFileSync2(filename, data, options) {
      if (typeof options === "string") {
        options = { encoding: options };
      } else if (!options) {
        options = {};
      }
      try {
        filename = fs.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options.mode || !options.chown) {
        try {
          const stats = fs.statSync(filename);
          options = Object.assign({}, options);
          if (!options.mode) {
            options.mode = stats.mode;
          }
          if (!options.chown && process.getuid) {
            options.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs.openSync(tmpfile, "w", options.mode || 438);
        if (options.tmpfileCreated) {
          options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          fs.fsyncSync(fd);
        }
        fs.closeSync(fd);
        fd = null;
        if (options.chown) {
          try {
            fs.chownSync(tmpfile, options.chown.uid, options.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options.mode) {
          try {
            fs.chmodSync(tmpfile, options.mode);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        fs.renameSync(tmpfile, filename);
        threw = false;
      } finally {
        if (fd) {
          try {
            fs.closeSync(fd);
          } catch (ex) {
          }
        }
        removeOnExitHandler();
        if (threw) {
          cleanup();
        }
      }
    }
  }
});

// src/git/remote-read.ts
var import_promises = __toESM(require_promises(), 1);
var WAITS_MS = [250, 1e3];
var PERMANENT_ERROR = /Authentication failed|could not read Username|Permission denied|error: 40[134]|repository .*not found|not appear to be a git repository|not our ref/i;
var CLONE_IS_BUSY = /shallow|\.lock/;
var FETCH = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc"
];
async function readRemote(git, args) {
  for (const wait of WAITS_MS) {
    const result = await git.tryRunAsync(args);
    if (isFinal(result)) return result;
    await (0, import_promises.setTimeout)(wait);
  }
  return git.tryRunAsync(args);
}
function readRemoteSync(git, args, input) {
  for (const wait of WAITS_MS) {
    const result = git.tryRun(args, input);
    if (isFinal(result)) return result;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
  }
  return git.tryRun(args, input);
}
function isFinal({ ok, error }) {
  return ok || PERMANENT_ERROR.test(error) || CLONE_IS_BUSY.test(error);
}

// src/git/partial-clone.ts
function fetchMissingFiles(git, roots, only) {
  if (roots.length === 0 || !git.isPartialClone()) return;
  const asked = /* @__PURE__ */ new Set();
  for (; ; ) {
    const wanted = listMissing(git, roots).filter(
      (object) => !asked.has(object) && (only?.has(object) ?? true)
    );
    if (wanted.length === 0) return;
    const { ok, error } = readRemoteSync(
      git,
      // Told which commits the clone has, the host would take their files for present too.
      ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH, "--filter=blob:none", "--stdin", "origin"],
      `${wanted.join("\n")}
`
    );
    if (!ok) throw gitFailures.unreachable(error);
    for (const object of wanted) asked.add(object);
  }
}
function listMissing(git, roots) {
  const listing = git.text(
    [
      "rev-list",
      "--objects",
      "--no-object-names",
      "--no-walk",
      "--missing=print",
      "--ignore-missing",
      "--stdin"
    ],
    `${[...new Set(roots)].join("\n")}
`
  );
  return listing.match(/(?<=^\?)\w+/gm) ?? [];
}

// src/git/objects.ts
var COMMITTER = "handoff <handoff@invalid>";
function readObjects(git, names) {
  if (names.length === 0) return [];
  fetchMissingFiles(
    git,
    names.flatMap((name) => /^\w+(?=:)/.exec(name) ?? [])
  );
  const output = git.bytes(["cat-file", "--batch", "--buffer"], `${names.join("\n")}
`);
  let offset = 0;
  return names.map(() => {
    const end = output.indexOf(10, offset);
    const size = /^[\da-f]+ \w+ (\d+)$/.exec(output.toString("utf8", offset, end))?.[1];
    offset = end + 1;
    if (size === void 0) return void 0;
    const content = output.subarray(offset, offset + Number(size));
    offset += content.length + 1;
    return content;
  });
}
function readSizes(git, names) {
  if (names.length === 0) return [];
  const lines = git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], `${names.join("\n")}
`);
  return lines.split("\n").map((line) => Number(line) || 0);
}
function readManyFiles(git, commit, paths) {
  fetchMissingFiles(git, [commit]);
  const listed = listObjects(git, commit, "", { recursive: true });
  const objects = new Map(listed.map(({ path, object }) => [path, object]));
  return readObjects(
    git,
    paths.map((path) => objects.get(path) ?? `${commit}:${path}`)
  );
}
function listObjects(git, commit, path, { recursive = false } = {}) {
  const args = [
    "ls-tree",
    "-z",
    "--full-tree",
    ...recursive ? ["-r"] : [],
    commit,
    ...path ? ["--", path] : []
  ];
  return git.records(args).map((record) => {
    const tab = record.indexOf("	");
    return {
      mode: record.slice(0, 6),
      object: record.slice(record.indexOf(" ", 7) + 1, tab),
      path: record.slice(tab + 1)
    };
  });
}
function readParents(git, commit) {
  const [header = ""] = git.text(["cat-file", "commit", commit]).split("\n\n");
  return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
}
function isAncestor(git, ancestor, commit) {
  return git.tryRun(["merge-base", "--is-ancestor", ancestor, commit]).ok;
}
function hasWholeHistory(git, commit) {
  const roots = git.text(["rev-list", "--max-parents=0", commit]).split("\n");
  return roots.every((root) => readParents(git, root).length === 0);
}
function isComplete(git, commit) {
  return git.tryRun([
    "rev-list",
    "--objects",
    "--quiet",
    "--missing=allow-promisor",
    // From git 2.45 on, a bare id that is absent counts as allowed too. Asking for its type fails on every version.
    `${commit}^{commit}`,
    "--not",
    "--all"
  ]).ok;
}
function commitsTouching(git, heads, path) {
  return git.text(["rev-list", "--full-history", ...heads, "--", path]).split("\n").filter(Boolean);
}
function listHistoricalPaths(git, heads, folder) {
  const commits = git.bytes(["rev-list", ...heads]);
  const options = ["--stdin", "--root", "-m", "-r", "-z", "--no-commit-id", "--no-renames", "--name-only"];
  const paths = git.bytes(["diff-tree", ...options, "--", folder], commits).toString().split("\0");
  return [...new Set(paths)].filter(Boolean);
}
function changedFiles(git, from, to) {
  const records = git.records(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const present = (object = "") => /^0+$/.test(object) ? void 0 : object;
  return records.flatMap((record, index) => {
    if (index % 2 === 1) return [];
    const [, , before, after] = record.split(" ");
    return { path: records[index + 1], before: present(before), after: present(after) };
  });
}
function renamedPaths(git, from, to) {
  return git.records(["diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-only", from, to]);
}
function writeCommit(git, { parents, fresh, message, at, files }) {
  const data = (content) => [
    `data ${Buffer.byteLength(content)}`,
    content
  ];
  const quoted = (path) => `"${path.replace(/["\\]/g, "\\$&")}"`;
  const script = [
    "commit refs/handoff/unwritten",
    "mark :1",
    `committer ${COMMITTER} ${Math.floor(at.getTime() / 1e3)} +0000`,
    ...data(`${message}
`),
    ...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
    ...fresh ? ["deleteall"] : [],
    ...[...files].flatMap(
      ([path, content]) => content === void 0 ? `D ${quoted(path)}` : [`M 100644 inline ${quoted(path)}`, ...data(content)]
    ),
    "",
    "get-mark :1",
    // A branch that ends the stream empty is not written.
    "reset refs/handoff/unwritten",
    ""
  ];
  const input = Buffer.concat(script.flatMap((line) => [Buffer.from(line), Buffer.from("\n")]));
  const commit = git.text(["fast-import", "--quiet"], input);
  if (!/^[\da-f]{40,}$/.test(commit)) throw gitFailures.failed("fast-import", commit);
  return commit;
}

// src/system/atomic-write.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_write_file_atomic = __toESM(require_lib(), 1);
function writeAtomically(path, content) {
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => void 0);
  import_write_file_atomic.default.sync(path, "", { tmpfileCreated: (temporary) => (0, import_node_fs.writeFileSync)(temporary, content) });
}

// src/check/rules/sent.ts
function sentFaults(packet, { base, merged, sent, files }) {
  const { id } = packet;
  const version = sent.findVersion(id);
  if (!version) {
    const earlier = sent.renamedFrom(packet, merged);
    if (earlier !== void 0) return [fault(1, { kind: "already-dispatched/renamed", id, earlier })];
    const original = packet.contract.cache_ttl ? void 0 : sent.copiedFrom(packet, merged);
    return original === void 0 ? [] : [fault(1, { kind: "already-dispatched/copied", original })];
  }
  const content = files.find(({ path }) => path === packet.path)?.after;
  if (merged.findPaths(id).length > 1 || files.some(({ path, before: before2 }) => before2 === content && base.findPaths(id).includes(path))) {
    return [];
  }
  const other = content === version.blob ? void 0 : findOtherOwner(version.path, merged);
  if (other !== void 0) return [fault(1, { kind: "id-duplicate", id, other })];
  const before = base.find(id);
  if (before && onlyAddsWaivers(before, packet)) return [];
  const faults = findChangeFaults(packet, version, before);
  const awaitsRetry = version.state === "failed" || version.state === "blocked";
  return faults.length > 0 && !awaitsRetry ? faults : [fault(1, { kind: "already-dispatched/edited", id, state: version.state })];
}
function onlyAddsWaivers(before, after) {
  const ignored = ["waives", "positions", "line", "column"];
  const content = ({ lists: { constraints, ...lists }, ...packet }) => JSON.stringify(
    [packet, lists, constraints.notes, constraints.items.map(({ text }) => text).sort()],
    (key, value) => ignored.includes(key) ? void 0 : value
  );
  return after.contract.waives.length > before.contract.waives.length && content(before) === content(after);
}
function findOtherOwner(sentFrom, project) {
  return sentFrom && !project.has(sentFrom) && project.tree.kindOf(sentFrom) === "file" ? sentFrom : void 0;
}

// src/dispatch/conflict.ts
function toSentVersion(attempt) {
  const { must_not_edit, sections } = attempt.accepted ?? attempt;
  return { ...attempt, ...attempt.accepted, must_not_edit, sections };
}
function isEdited(entry, path, tip) {
  return entry?.last !== void 0 && !tip.blobId(path).startsWith(entry.last.blob);
}
function hasUnclearedEdit(entry, path, tip) {
  const cleared = entry.last?.edited_blob;
  return isEdited(entry, path, tip) && !(cleared && tip.blobId(path).startsWith(cleared));
}
function findCollision(id, tip, view) {
  const { project } = tip;
  const [path] = project.findPaths(id);
  if (path === void 0 || !isEdited(view.entry(id), path, tip)) return void 0;
  const other = findOtherOwner(view.lastAttempt(id)?.path, project);
  if (other === void 0) return void 0;
  const faults = [fault(1, { kind: "id-duplicate", id, other })];
  return { ...judge(path, void 0, faults, project.config), packet: project.reading(path).packet };
}
function findConflict(id, tip, view) {
  const [path] = tip.project.findPaths(id);
  if (path === void 0 || !isEdited(view.entry(id), path, tip)) return void 0;
  const collision = findCollision(id, tip, view);
  if (collision) return collision;
  const record = view.record(id);
  const last = record?.attempts.at(-1);
  if (!record || !last || isAskedByPerson(record) || last.state === "failed" || last.state === "blocked")
    return void 0;
  const { packet, faults: unread } = tip.project.reading(path);
  const faults = packet?.contract.task_summary ? findChangeFaults(packet, toSentVersion(last)) : unread;
  const verdict = judge(path, packet, faults, tip.project.config);
  return verdict.findings.some(({ blocks, loweredByDraft }) => blocks || loweredByDraft) ? verdict : void 0;
}

export {
  writeAtomically,
  sentFaults,
  toSentVersion,
  isEdited,
  hasUnclearedEdit,
  findCollision,
  findConflict,
  CLONE_IS_BUSY,
  FETCH,
  readRemote,
  fetchMissingFiles,
  readObjects,
  readSizes,
  readManyFiles,
  listObjects,
  readParents,
  isAncestor,
  hasWholeHistory,
  isComplete,
  commitsTouching,
  listHistoricalPaths,
  changedFiles,
  renamedPaths,
  writeCommit
};
