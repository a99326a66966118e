import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  MANIFEST,
  SHARDS,
  findTerms,
  laterFormat,
  ledgerPath,
  parseManifest,
  parseStored,
  recordKey,
  shardSchema
} from "./chunk-ledger-layout.shared.js";
import {
  check,
  chooseLanguage,
  findBlockingAncestor,
  findingJson,
  judge,
  packetFailures,
  requireReadable,
  requireSendable
} from "./chunk-views-json.shared.js";
import {
  require_promises
} from "./chunk-timers-promises.shared.js";
import {
  ACTIVITY,
  HOLDER_FILES,
  MAX_FREE_FORM,
  RECORD,
  gitFolderOf,
  holderFile,
  isCutOff,
  ledgerGit,
  linkToHome,
  localeLanguage,
  noteActivity,
  noteCall,
  readWithinLimit,
  releasedHookFolder,
  stateFolderOf,
  workFolderOf
} from "./chunk-work-holder.shared.js";
import {
  findUpward
} from "./chunk-system-find-upward.shared.js";
import {
  ABSENT,
  blobId,
  copyPath,
  findObstacle,
  fingerprint,
  fingerprintIn,
  foldersAbove,
  isCache,
  isToolData,
  listFiles,
  look,
  readIfPresent,
  removePath,
  withScratchFolder
} from "./chunk-work-tree-files.shared.js";
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  Project,
  createReader,
  readOptions
} from "./chunk-check-project.shared.js";
import {
  DISPATCH_WORKFLOW,
  OwnRefs,
  authoringFailures,
  deleteRef,
  gitDirectory,
  moveRef,
  originUrl,
  parse,
  parse2,
  pushesElsewhere,
  requireCurrentSetup,
  wasSetUpElsewhere
} from "./chunk-smol-toml-dist-index.shared.js";
import {
  LEDGER_FORMAT,
  MAX_RECEIPT_BYTES,
  NO_LIMITS,
  RECEIPT_STATUSES,
  attemptSchema,
  bareReceipt,
  digest,
  findAnswer,
  findEndOfWork,
  findLastAnswer,
  guardsSchema,
  hasRetryLeft,
  isAskedByPerson,
  isElsewhere,
  isInFlight,
  isOutage,
  isRetryAsked,
  isSettled,
  isUnfinished,
  isUnverified,
  lastAttempt,
  ledgerFailures,
  leftFailureUnchanged,
  looksLikeReceipt,
  outcomeSchema,
  readReceipt,
  receiptJsonSchema,
  recordSchema,
  refuseLaterState,
  requirementsSchema,
  stripReceipt,
  sumUsage,
  taskKey,
  toIndexEntry,
  usageSchema,
  verificationSchema,
  watchesIssue
} from "./chunk-ledger-messages.shared.js";
import {
  ANYONE,
  CONFIG_PATH,
  DEFAULT_GUARD,
  KEY_NAMES,
  KEY_SPECS,
  NO_FILE,
  PRESETS,
  SILENT_KEY,
  TARGETS,
  asSent,
  decode,
  decodeText,
  defaultConfig,
  describeProblem,
  encode,
  fault,
  findAgent,
  findChangeFaults,
  findWhileUnsent3 as findWhileUnsent,
  findingsText,
  gatherSetup,
  globMatcher,
  inheritance,
  insideRepository,
  languageOf,
  linkedIds,
  loadConfig,
  localAgent,
  milliseconds,
  neededIds,
  overlay,
  plainGlob,
  readOne,
  renderPrompt,
  requireConfig,
  require_dist
} from "./chunk-packet-tree.shared.js";
import {
  CHANGES_TITLE,
  FIELDS,
  LISTS,
  RESULTS_FOLDER,
  _enum,
  array,
  boolean,
  canonicalKey,
  collapseSpace,
  describeCorrection,
  fieldTitle,
  fold,
  hasWords,
  idFromPath,
  int,
  isMarkdown,
  isResultPath,
  isSkippedPath,
  literal,
  mapLists,
  number,
  object,
  prompt,
  record,
  resolveCorrections,
  string,
  union,
  unknown
} from "./chunk-prompt-results.shared.js";
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  require_node_util
} from "./chunk-util.shared.js";
import {
  READ_ONLY,
  gitFailures,
  pushFailures
} from "./chunk-git-messages.shared.js";
import {
  MAX_INPUT_BYTES,
  TooLarge,
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  Failure,
  asFailure,
  codeSpan,
  escapeControls,
  escapeForLog,
  fenced,
  findLeaks,
  joinTexts,
  maskSecrets,
  plain,
  plural,
  quote,
  quoteAll,
  shellLine,
  t,
  withoutMarkers
} from "./chunk-text-text.shared.js";
import {
  isCredentialName
} from "./chunk-text-known-secrets.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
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
        const list2 = this.listeners[ev];
        const i = list2.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list2.length === 1) {
          list2.length = 0;
        } else {
          list2.splice(i, 1);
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
            let { count: count2 } = this.#emitter;
            const p = process3;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count2 += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count2) {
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
    module.exports.sync = writeFileSync8;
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
      return new Promise((resolve8) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve8);
        if (activeFiles[absoluteName].length === 1) {
          resolve8();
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
    function writeFileSync8(filename, data, options) {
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

// on-demand:node:fs/promises
var require_promises2 = __commonJS({
  "on-demand:node:fs/promises"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name2) => name2 === "__esModule" ? void 0 : (loaded ??= __require("node:fs/promises"))[name2] }));
  }
});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports) {
    "use strict";
    var a = (t2, e) => () => (e || t2((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = require_node_fs(), x = require_promises2(), q = async (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t2), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t2), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t2, e) => t2.isFile() && A(t2, e), A = (t2, e) => {
        let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t2.mode, S = t2.uid, P = t2.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require_node_fs(), I = require_promises2(), D = __require("node:path"), F = async (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t2), t2, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t2), t2, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t2, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t2.substring(t2.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t2, e, r) => t2.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports && exports.__createBinding || (Object.create ? (function(t2, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t2, s, n);
    }) : (function(t2, e, r, s) {
      s === void 0 && (s = r), t2[s] = e[r];
    }));
    var G = exports && exports.__setModuleDefault || (Object.create ? (function(t2, e) {
      Object.defineProperty(t2, "default", { enumerable: true, value: e });
    }) : function(t2, e) {
      t2.default = e;
    });
    var w = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var t2 = function(e) {
        return t2 = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t2(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t2(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports && exports.__exportStar || function(t2, e) {
      for (var r in t2) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t2, r);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.sync = exports.isexe = exports.posix = exports.win32 = void 0;
    var E = w(_());
    exports.posix = E;
    var O = w(g());
    exports.win32 = O;
    X(p(), exports);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports.isexe = b.isexe;
    exports.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/which/lib/index.js"(exports, module) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join: join26, delimiter, sep: sep2, posix: posix5 } = __require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix5.sep}${sep2 === posix5.sep ? "" : sep2}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join26(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module.exports = which2;
    which2.sync = whichSync;
  }
});

// src/work/copy/lock.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_promises3 = __toESM(require_promises(), 1);
import { join as join2 } from "node:path";

// src/system/atomic-write.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_write_file_atomic = __toESM(require_lib(), 1);
function writeAtomically(path, content) {
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => void 0);
  import_write_file_atomic.default.sync(path, "", { tmpfileCreated: (temporary) => (0, import_node_fs.writeFileSync)(temporary, content) });
}

// src/system/interrupt.ts
var import_promises = __toESM(require_promises(), 1);
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var cleanups = /* @__PURE__ */ new Set();
var interruption;
function onInterrupt(cleanup) {
  if (cleanups.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) stopListening();
  };
}
async function haltIfInterrupted() {
  await (0, import_promises.setImmediate)();
  await (0, import_promises.setImmediate)();
  await interruption;
}
function interrupt(signal) {
  interruption ??= Promise.all([...cleanups].map(({ stop }) => stop?.())).then(() => {
    for (const { save } of cleanups) save?.();
    stopListening();
    interruption = void 0;
    process.kill(process.pid, signal);
    if (process.pid === 1) process.exit(130);
  });
}
function stopListening() {
  for (const signal of SIGNALS) process.off(signal, interrupt);
}

// src/system/process-tree.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var POLL_MS = 50;
async function endProcessTree(leader, mark, graceMs) {
  if (process.platform === "win32") {
    (0, import_node_child_process.spawnSync)("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  let groups = findGroups([leader], mark);
  for (const group of groups) sendSignal(-group, "SIGTERM");
  for (const deadline = Date.now() + graceMs; groups.length > 0 && Date.now() < deadline; ) {
    await (0, import_promises2.setTimeout)(POLL_MS);
    groups = findGroups(groups, mark);
  }
  for (const group of groups) sendSignal(-group, "SIGKILL");
}
function isRunning(pid) {
  return sendSignal(pid, 0) && !ps("-o", "stat=", "-p", String(pid)).trim().startsWith("Z") && sendSignal(pid, 0);
}
function isMarkRunning(mark) {
  return findGroups([], mark).length > 0;
}
var THIS_PROCESS = `${process.pid} ${Math.round(performance.timeOrigin)}`;
function isAlive(identity) {
  const [pid = 0, began = Infinity] = identity.split(" ").map(Number);
  if (pid === process.pid) return identity === THIS_PROCESS;
  return pid > 0 && began > Date.now() - (0, import_node_os.uptime)() * 1e3 && isRunning(pid);
}
function listProcesses(mark) {
  const listing = ps("axeww", "-o", "pid=,ppid=,pgid=,stat=,command=");
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S)(.*)/gm)].map(
    ([, pid, parent, group, state, rest]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      isZombie: state === "Z",
      isMarked: `${rest} `.includes(mark)
    })
  );
}
function findGroups(roots, mark) {
  const processes = listProcesses(mark);
  const groups = /* @__PURE__ */ new Set([
    ...roots,
    ...processes.filter(({ isMarked }) => isMarked).map(({ group }) => group)
  ]);
  for (const group of groups) {
    const members = new Set(processes.filter((each) => each.group === group).map(({ pid }) => pid));
    for (const child of processes) if (members.has(child.parent)) groups.add(child.group);
  }
  return [...groups].filter((group) => {
    const members = processes.filter((each) => each.group === group);
    return members.length > 0 ? members.some(({ isZombie }) => !isZombie) : sendSignal(-group, 0);
  });
}
function ps(...args) {
  const options = { maxBuffer: Infinity, detached: true };
  return (0, import_node_child_process.spawnSync)("ps", args, { ...options, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).stdout ?? "";
}
function sendSignal(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

// src/work/copy/land.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { dirname, join, relative, resolve } from "node:path";

// src/work/messages.ts
var workWords = {
  notStarted: (why) => t(
    `The work was not started, because its folder could not be prepared. ${why.en}`,
    `无法准备工作目录，因此没有开始这项工作。${why.zh}`
  ),
  stoppedEarly: (id) => t(
    `An earlier run was stopped before the agent of ${quote(id)} started, so no attempt was spent.`,
    `之前的一次运行在 ${quote(id)} 的智能体启动前就被终止，因此没有消耗尝试次数。`
  ),
  copyGone: (folder) => t(
    `The copy ${quote(folder, 500)} was deleted, with any edits in it.`,
    `副本 ${quote(folder, 500)} 已被删除，其中的修改也随之丢失。`
  ),
  /** These two end a retry's prompt. */
  touched: (paths) => t(
    `These files have changed since the earlier work on this task began, and hold what it left: ${quoteAll(paths)}.`,
    `自此任务先前的工作开始以来，以下文件已有改动，其中保留着它留下的内容：${quoteAll(paths, "、")}。`
  ),
  partlyRestored: (patch) => t(
    `Some files have changed since the earlier attempt, so its edits to them were left out. Make those again where they are still needed. Its whole patch is ${quote(patch, 500)}.`,
    `上一次尝试之后有些文件发生了变化，因此没有恢复对这些文件的修改。仍然需要的请重新修改。完整的补丁在 ${quote(patch, 500)}。`
  )
};
var refusal = (en, zh) => new Failure("edits-not-applied", t(en, zh));
var workFailures = {
  inSubmodule: () => refusal(
    "The agent worked in a submodule, which a patch cannot hold.",
    "智能体修改了子模块，补丁无法保存这类修改。"
  ),
  oddName: (path) => refusal(`The name of ${quote(path)} is not UTF-8.`, `${quote(path)} 的文件名不是 UTF-8。`),
  undoesUncommitted: (paths) => refusal(
    `The agent left the commit that its copy began at, so its edits would undo your uncommitted work on ${quoteAll(paths)}.`,
    `智能体离开了副本起始的提交，它的修改会撤销你对 ${quoteAll(paths, "、")} 尚未提交的改动。`
  ),
  unreadableRecord: (path) => new Failure(
    "work-unreadable",
    t(
      `${quote(path, 500)} is damaged, or a later release wrote it. Update \`handoff\`, or take what you need from that folder and delete it.`,
      `${quote(path, 500)} 已损坏，或由更新的版本写入。请升级 \`handoff\`，或从该目录取出所需内容后删除它。`
    )
  ),
  collided: (paths) => new Failure(
    "edits-not-applied",
    t(
      `The edits collide with changes made meanwhile to ${quoteAll(paths)}, or with what git does not store there.`,
      `这些修改与 ${quoteAll(paths, "、")} 在此期间的改动冲突，或与其中 git 不保存的内容冲突。`
    )
  ),
  displaced: (paths) => new Failure(
    "edits-not-applied",
    t(
      `A merge that was cut off has been undone. Some of its files had been changed since, so their earlier versions are beside them: ${quoteAll(paths)}. Take what you need from those, and run the command again.`,
      `已撤销一次被中断的合并。其中有些文件后来又被改动，因此它们原先的版本放在旁边：${quoteAll(paths, "、")}。请从中取回所需内容，再重新运行命令。`
    )
  )
};

// src/work/copy/land.ts
var stepSchema = object({ path: string(), before: string(), after: string() });
var planSchema = object({
  steps: array(stepSchema),
  /** The folders that the steps add, outermost first. */
  folders: array(string()),
  /** The landing counts from the moment that this file exists. It is relative to the journal. */
  proof: string()
});
var PLAN = "plan.json";
var stagingOf = (journal) => join(journal, "new");
function land(root, steps, journal, proof) {
  const above = new Set(steps.flatMap(({ path, after }) => after === ABSENT ? [] : foldersAbove(path)));
  const folders = [...above].filter((folder) => !look(join(root, folder))?.isDirectory());
  const plan2 = { steps, folders, proof: relative(journal, proof) };
  try {
    (0, import_node_fs2.mkdirSync)(join(journal, "old"), { recursive: true });
    writeAtomically(join(journal, PLAN), JSON.stringify(plan2));
    moveFiles(root, steps, journal);
    writeAtomically(proof, "");
  } finally {
    settleLanding(root, journal);
  }
}
function moveFiles(root, steps, journal) {
  for (const [index, { path, before }] of steps.entries()) {
    if (before === ABSENT) continue;
    const old = join(journal, "old", String(index));
    (0, import_node_fs2.renameSync)(join(root, path), old);
    if (fingerprint(old) !== before) throw workFailures.collided([path]);
  }
  for (const [index, { path, after }] of steps.entries()) {
    if (after === ABSENT) continue;
    if (!makeRoom(join(root, path))) throw workFailures.collided([path]);
    (0, import_node_fs2.renameSync)(join(stagingOf(journal), String(index)), join(root, path));
  }
}
function settleLanding(root, journal) {
  if ((0, import_node_fs2.existsSync)(join(journal, PLAN))) {
    const plan2 = planSchema.parse(JSON.parse((0, import_node_fs2.readFileSync)(join(journal, PLAN), "utf8")));
    if (!(0, import_node_fs2.existsSync)(resolve(journal, plan2.proof))) undo(root, plan2, journal);
    else {
      const emptied = plan2.steps.flatMap(({ path, after }) => after === ABSENT ? foldersAbove(path) : []);
      removeEmpty(root, emptied);
    }
    removePath(join(journal, PLAN));
  }
  removePath(journal);
}
function undo(root, { steps, folders }, journal) {
  for (const [index, { path, after }] of steps.entries()) {
    const staged = join(stagingOf(journal), String(index));
    if (after !== ABSENT && !look(staged) && fingerprintIn(root, path) === after)
      (0, import_node_fs2.renameSync)(join(root, path), staged);
  }
  removeEmpty(root, folders);
  const displaced = steps.flatMap(({ path }, index) => {
    const old = join(journal, "old", String(index));
    if (!look(old)) return [];
    const place = makeRoom(join(root, path)) ? path : `${path}.before-handoff`;
    (0, import_node_fs2.renameSync)(old, join(root, place));
    return place === path ? [] : place;
  });
  if (displaced.length > 0) throw workFailures.displaced(displaced);
}
function makeRoom(path) {
  (0, import_node_fs2.mkdirSync)(dirname(path), { recursive: true });
  const clear = (folder) => {
    const entries = (0, import_node_fs2.readdirSync)(folder, { withFileTypes: true });
    if (!entries.every((entry) => entry.isDirectory() && clear(join(folder, entry.name)))) return false;
    (0, import_node_fs2.rmdirSync)(folder);
    return true;
  };
  const stats = look(path);
  return !stats || stats.isDirectory() && clear(path);
}
function removeEmpty(root, folders) {
  for (const folder of [...new Set(folders)].sort().reverse()) {
    const path = join(root, folder);
    if (look(path)?.isDirectory() && (0, import_node_fs2.readdirSync)(path).length === 0) (0, import_node_fs2.rmdirSync)(path);
  }
}

// src/work/copy/lock.ts
var POLL_MS2 = 25;
var EMPTY_MS = 2e3;
var lockOf = (root) => join2(gitFolderOf(root), "handoff-landing.lock");
function journalOf(root) {
  const own = gitFolderOf(root);
  return (0, import_node_fs3.statSync)(own).dev === (0, import_node_fs3.statSync)(root).dev ? join2(own, "handoff-landing") : join2(root, ".handoff-landing");
}
async function withLandingLock(root, use) {
  while (!tryLock(root)) {
    recoverLanding(root);
    await (0, import_promises3.setTimeout)(POLL_MS2);
  }
  const stopWatching = onInterrupt({ save: () => unlock(root) });
  try {
    return await use(journalOf(root));
  } finally {
    stopWatching();
    unlock(root);
  }
}
function recoverLanding(root) {
  const lock = lockOf(root);
  if (!(0, import_node_fs3.existsSync)(lock)) return;
  const owner = readIfPresent(lock).toString();
  const isNew = Date.now() - (look(lock)?.mtimeMs ?? Infinity) < EMPTY_MS;
  if (owner === "" ? isNew : isAlive(owner)) return;
  writeAtomically(lock, THIS_PROCESS);
  unlock(root);
}
function tryLock(root) {
  if ((0, import_node_fs3.existsSync)(lockOf(root))) return false;
  try {
    (0, import_node_fs3.writeFileSync)(lockOf(root), THIS_PROCESS, { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    removePath(lockOf(root));
    throw error;
  }
}
function unlock(root) {
  settleLanding(root, journalOf(root));
  removePath(lockOf(root));
}

// src/ledger/work.ts
function findWork(record2) {
  if (record2?.work) return record2.work;
  const { edits, receipt, pull } = record2?.attempts.findLast((each) => each.edits && each.receipt?.pull_request && !each.start) ?? {};
  const state = pull === "merged" || pull === "closed" ? pull : "open";
  return edits && receipt?.pull_request ? { branch: edits.branch, pull: receipt.pull_request, state } : void 0;
}
function findPull(record2) {
  if (record2?.work) return { number: record2.work.pull, state: record2.work.state };
  const { receipt, pull = "open" } = record2?.attempts.findLast((each) => each.receipt?.pull_request) ?? {};
  return receipt?.pull_request ? { number: receipt.pull_request, state: pull } : void 0;
}

// src/ledger/transitions.ts
function maySendAgain(record2, blob, now) {
  const last = currentAttempt(lastAttempt(record2), now);
  return isAskedByPerson(record2) || (isRetryAsked(record2) || mayRetryUnasked(last)) && last.blob === blob;
}
function mayRetryUnasked(attempt) {
  const isKnownTarget = attempt.target === void 0 || TARGETS.some((known) => known === attempt.target);
  return attempt.idempotent && isKnownTarget && hasRetryLeft(attempt);
}
function mayReceive(last) {
  return last.lease === void 0 && isInFlight(last);
}
function mayReport(last, lease, saved = false) {
  const isUnverified2 = last.verification?.error !== void 0;
  const liftsHold = (saved || isUnverified2) && last.state === "blocked" && last.settled_by === "receipt";
  return last.lease === lease && last.sent_back === void 0 && (isInFlight(last) || last.settled_by === "no-receipt" || liftsHold);
}
function isOverdue(attempt, now) {
  const { timeout = "" } = attempt;
  if (!isInFlight(attempt) || attempt.timed_out || !/^(\d+[smhd])+$/.test(timeout)) return false;
  return now.getTime() >= Date.parse(attempt.claimed_at) + milliseconds(timeout);
}
var NEW_ATTEMPT = { number: 0, state: "claimed" };
var TIMED_OUT = { state: "unknown", timed_out: true };
function currentAttempt(attempt, now) {
  return isOverdue(attempt, now) ? { ...attempt, ...TIMED_OUT } : attempt;
}
function claim(transaction, id, attempt, prompt2) {
  const claimed = { ...attempt };
  if (prompt2 === void 0) amend(claimed, { state: "running", lease: newLease(transaction, id) });
  else transaction.setPrompt(id, prompt2);
  transaction.change(id, "claimed", attempt.number, { detail: attempt.target }).attempts.push(claimed);
  return { ...claimed };
}
function release(transaction, id, claimed, why, prompt2) {
  const record2 = transaction.change(id, "released", claimed.number, { detail: why });
  if (!isUnchanged(record2, claimed)) return;
  record2.attempts.pop();
  if ((record2.retry_asked_after ?? 0) > record2.attempts.length) askRetry(record2);
  transaction.setPrompt(id, prompt2);
}
function recordSend(transaction, id, claimed, doubt) {
  const state = doubt === void 0 ? "dispatched" : "unknown";
  const record2 = transaction.change(id, state, claimed.number, { detail: doubt });
  if (isUnchanged(record2, claimed)) amend(lastAttempt(record2), { state });
}
function recordIssue(transaction, { id, claim: claim2, number: number2, outcome }) {
  const last = transaction.lastAttempt(id);
  if (last?.claim !== claim2 || !isInFlight(last) || !outcome && last.issue === number2) return;
  const event = outcome ? "issue-closed" : "dispatched";
  const record2 = transaction.change(id, event, last.number, { detail: `#${number2}` });
  amend(lastAttempt(record2), { issue: number2 });
  if (outcome) settle(transaction, record2, outcome, "issue");
  else if (!last.timed_out && last.state !== "running") amend(lastAttempt(record2), { state: "dispatched" });
}
function leaseForComment(transaction, id, issue2, author) {
  const { number: number2 = 0, lease = newLease(transaction, id) } = transaction.lastAttempt(id) ?? {};
  const record2 = transaction.change(id, "received", number2, { detail: `#${issue2} ${author}` });
  amend(lastAttempt(record2), { state: "running", lease, issue: issue2 });
  return { record: record2, lease };
}
function takeLease(transaction, id, run) {
  const last = transaction.lastAttempt(id);
  if (!last || !mayReceive(last)) return void 0;
  const record2 = transaction.change(id, "received", last.number, { detail: run });
  const state = last.timed_out ? last.state : "running";
  return amend(lastAttempt(record2), { state, lease: newLease(transaction, id), run });
}
function timeOut(transaction, id, last, kept) {
  const record2 = transaction.change(id, "timed-out", last.number, { detail: last.timeout, kept });
  amend(lastAttempt(record2), TIMED_OUT);
}
function putInDoubt(transaction, id, unsent) {
  const record2 = transaction.change(id, "repaired", transaction.lastAttempt(id)?.number ?? 0);
  const last = record2.attempts.pop() ?? unsent();
  const lease = last.lease ?? `lost-${transaction.nonce}`;
  record2.attempts.push({ ...last, state: "unknown", lease, timeout: void 0, timed_out: void 0 });
  amend(record2, { retry_asked_after: void 0 });
}
function settle(transaction, record2, state, settled_by, { unsent, ...outcome } = {}) {
  if (unsent) record2.attempts.push(unsent);
  if (settled_by === "person" || state === "done" || state === "cancelled")
    amend(record2, { retry_asked_after: void 0 });
  transaction.setPrompt(record2.id, void 0);
  const last = lastAttempt(record2);
  const isSentBack = record2.log.some(
    ({ event, attempt }) => event === "sent-back" && attempt === last.number
  );
  if (isSentBack && settled_by !== "person" && state !== "cancelled") askRetry(record2);
  const ran_until = settled_by === "person" ? findEndOfWork(last) : void 0;
  const labels = state === "blocked" ? last.labels : void 0;
  const settled_at = transaction.now.toISOString();
  return amend(last, { ...outcome, state, settled_by, settled_at, ran_until, labels });
}
function recordOutage(transaction, id, last, why, kept) {
  const record2 = transaction.change(id, "outage", last.number, { detail: why, kept });
  settle(transaction, record2, "blocked", "no-receipt", {
    outage: true,
    receipt: bareReceipt("blocked", why)
  });
}
function recordPull(transaction, { id, number: number2, state }) {
  const last = transaction.lastAttempt(id);
  const { pull = "open" } = last ?? {};
  const mayChange = pull === "open" || pull === "closed";
  const isNewToAttempt = last?.receipt?.pull_request === number2 && mayChange && pull !== state;
  const known = transaction.record(id);
  const work = findWork(known);
  const isNewToWork = work?.pull === number2 && known?.work?.state !== state && known?.work?.state !== "merged";
  if (!last || !(isNewToAttempt || isNewToWork)) return;
  const record2 = transaction.change(id, "pull-request", last.number, { detail: `#${number2} ${state}` });
  if (isNewToAttempt) amend(lastAttempt(record2), { pull: state });
  if (isNewToWork) amend(record2, { work: { ...work, state } });
}
function noteWork(record2, branch, pull) {
  const isMerged = record2.work?.pull === pull && record2.work.state === "merged";
  if (!isMerged) amend(record2, { work: { branch, pull, state: "open" } });
}
function recordEdit(transaction, id, { path, blob, taskKey: taskKey2 }) {
  const record2 = transaction.change(id, "edited", transaction.lastAttempt(id)?.number ?? 0, { detail: path });
  if (blob !== void 0) amend(lastAttempt(record2), { edited_blob: blob });
  if (taskKey2) amend(record2, { edited_keys: [...record2.edited_keys ?? [], taskKey2] });
}
function holdAsRename(transaction, id, earlier) {
  amend(transaction.change(id, "held", 0, { detail: earlier }), { rename_of: earlier });
}
function annotate(attempt, facts) {
  const known = Object.entries(facts).filter(([, value]) => value !== void 0);
  if (attempt) amend(attempt, structuredClone(Object.fromEntries(known)));
}
function noteStoredAnswer(record2, digest2) {
  amend(record2, { stored_answers: [...record2.stored_answers ?? [], digest2] });
}
function askRetry(record2, reviewer) {
  amend(record2, { retry_asked_by: reviewer, retry_asked_after: record2.attempts.length });
}
function assign(transaction, id, to, in_place_of) {
  const record2 = transaction.change(id, "assigned", transaction.lastAttempt(id)?.number ?? 0, { detail: to });
  amend(record2, { assigned: { to, in_place_of, after: record2.attempts.length } });
}
function amend(stored, changes) {
  return Object.assign(stored, changes);
}
function isUnchanged({ attempts }, { claim: claim2, state }) {
  return attempts.at(-1)?.claim === claim2 && attempts.at(-1)?.state === state;
}
function newLease({ nonce }, id) {
  return `${recordKey(id)}-${nonce}`;
}

// src/dispatch/messages/command-lines.ts
function reportLine(id, lease, flags = []) {
  return shellLine(["handoff", "report", id, "--lease", lease, "--file", "receipt.json", ...flags]);
}
function correctionAdvice(id, lease, flags = []) {
  const command3 = quote(reportLine(id, lease, flags), 1e3);
  return t(`To give a corrected receipt, run ${command3}.`, `要提交更正后的回执，请运行 ${command3}。`);
}

// src/dispatch/messages/lifecycle.ts
var refused = (code, en, zh) => new Failure(code, t(en, zh), 1);
var lifecycleFailures = {
  neverSent: (id) => refused(
    "not-dispatched",
    `${quote(id)} has not gone out. \`handoff status\` says why.`,
    `${quote(id)} 尚未发出。原因见 \`handoff status\`。`
  ),
  forged: () => refused(
    "pointer-invalid",
    "The event's pointer matches no claim in the ledger, so there is no prompt. Only dispatch can send a packet.",
    "事件中的指针与账本中的任何认领都不符，因此没有提示词。只有 dispatch 才能发送交接包。"
  ),
  superseded: (id, attempt) => refused(
    "attempt-superseded",
    `Attempt ${attempt} of ${quote(id)} has been replaced by a later one, so there is no prompt.`,
    `${quote(id)} 的第 ${attempt} 次尝试已被后续尝试取代，因此没有提示词。`
  ),
  taken: (id, state) => refused(
    "attempt-taken",
    `${quote(id)} was already received or settled (it is ${quote(state)}), so there is no second prompt. To run it again, use \`handoff retry\`.`,
    `${quote(id)} 已被领取或已了结（状态为 ${quote(state)}），不会再次给出提示词。若要重新执行，请使用 \`handoff retry\`。`
  ),
  otherRun: (id) => refused(
    "attempt-taken",
    `This run attempt does not hold ${quote(id)}, so there is no prompt: a re-run could do the work twice. Use \`handoff retry\`.`,
    `本次运行并未持有 ${quote(id)}，因此没有提示词：重新运行可能把工作做两遍。请使用 \`handoff retry\`。`
  ),
  unknownLease: () => refused(
    "lease-invalid",
    "The lease belongs to no packet, so the receipt was not stored. Pass the lease that receive gave.",
    "此租约不属于任何交接包，回执未被保存。请传入 receive 给出的租约。"
  ),
  needsForce: (id, state) => refused(
    "needs-force",
    `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may have done some of the work. Check, then add \`--force\`.`,
    `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能已完成部分工作。请核实后加上 \`--force\`。`
  )
};
function problemText(problem) {
  switch (problem.kind) {
    case "absent":
      return t(
        "There is no receipt. End the answer with one JSON object.",
        "没有回执。请在回复末尾给出一个 JSON 对象。"
      );
    case "garbled":
      return t(
        "It is not UTF-8, so its text is garbled. Save it as UTF-8; if the character U+FFFD is meant, write `\\ufffd`.",
        "回执不是 UTF-8 编码，文字已成乱码。请另存为 UTF-8；如果确实要写 U+FFFD 这个字符，请写成 `\\ufffd`。"
      );
    case "not-json": {
      const where = problem.detail && ` (${problem.detail})`;
      return t(
        `The answer holds no valid JSON object${where}. End the answer with one JSON object.`,
        `回复中没有有效的 JSON 对象${where}。请在回复末尾给出一个 JSON 对象。`
      );
    }
    case "too-large":
      return t(
        `It is over ${problem.limit} bytes. Cite long output instead of pasting it.`,
        `回执超过了 ${problem.limit} 字节。长输出请引用，不要粘贴。`
      );
    case "secret":
      return t(
        `It holds what looks like a credential (${problem.credential}). Remove and revoke it.`,
        `回执疑似含有凭据（${problem.credential}）。请删除并吊销。`
      );
    case "key-missing":
      return t(`${quote(problem.key)} is missing.`, `缺少 ${quote(problem.key)}。`);
    case "key-unknown":
      return t(
        `${quote(problem.key)} is not a key of a receipt. Put it in \`summary\` or a list.`,
        `${quote(problem.key)} 不是回执的键。请写入 \`summary\` 或某个列表。`
      );
    case "key-repeated":
      return t(
        `${quote(problem.key)} is given twice, so one value would be lost. Merge them.`,
        `${quote(problem.key)} 出现了两次，其中一个值会丢失。请合并。`
      );
    case "blank":
      return t(
        `${quote(problem.key)} is blank or a placeholder. Fill it in.`,
        `${quote(problem.key)} 是空的或只是占位文字，请填写。`
      );
    case "key-invalid": {
      const { key, found, choices } = problem;
      const hint = choices.length > 0 ? t(`Write one of ${quoteAll(choices)}.`, `请写 ${quoteAll(choices, "、")} 之一。`) : t("See `handoff schema receipt`.", "请参阅 `handoff schema receipt`。");
      return t(
        `${quote(key)} cannot be ${quote(found)}. ${hint.en}`,
        `${quote(key)} 不能是 ${quote(found)}。${hint.zh}`
      );
    }
    case "criterion-unknown":
      return t(
        `The packet has no criterion ${quote(problem.id)}.`,
        `交接包中没有验收标准 ${quote(problem.id)}。`
      );
    case "criterion-repeated":
      return t(
        `Criterion ${quote(problem.id)} is answered twice.`,
        `验收标准 ${quote(problem.id)} 被回答了两次。`
      );
    case "criterion-unanswered":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not answered.`,
        `状态是 \`done\`，但没有回答验收标准 ${quote(problem.id)}。`
      );
    case "criterion-unmet":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not met. Report \`failed\` or \`blocked\`.`,
        `状态是 \`done\`，但验收标准 ${quote(problem.id)} 未满足。请报告 \`failed\` 或 \`blocked\`。`
      );
  }
}
var receiptWords = {
  reportWith: (id, lease, flags = []) => {
    const command3 = reportLine(id, lease, flags);
    return t(`When the work is over, run
  ${command3}`, `工作结束后请运行
  ${command3}`);
  },
  refused: (problems) => joinTexts(
    [
      t("The receipt was refused, and is kept in the log:", "回执被拒绝，已保存在日志中："),
      ...problems.map(problemText)
    ],
    "\n- "
  ),
  commentRefused: (author, problems) => joinTexts(
    [
      t(
        `The receipt from ${quote(author)} was refused. Edit that comment, or post a corrected one:`,
        `${quote(author)} 的回执被拒绝。请编辑该评论，或另发一份更正后的回执：`
      ),
      ...problems.slice(0, 50).map(problemText)
    ],
    "\n- "
  ),
  late: (attempt, state) => t(
    `The receipt for attempt ${attempt} is late: the packet has moved on and is ${quote(state)}. It is kept in the log; \`handoff resolve\` can act on it.`,
    `第 ${attempt} 次尝试的回执来晚了：交接包已变为 ${quote(state)}。回执已保存在日志中，可用 \`handoff resolve\` 处理。`
  ),
  wrongLease: t(
    "The lease is not one that receive gave for this packet. The receipt is kept in the log, and changes nothing.",
    "此租约不是 receive 为这个交接包给出的。回执已保存在日志中，不会改变任何状态。"
  ),
  stored: (id, state) => t(
    `Stored the receipt: ${quote(id)} is ${quote(state)}.`,
    `回执已保存：${quote(id)} 现在是 ${quote(state)}。`
  ),
  received: (id, attempt) => t(`Received attempt ${attempt} of ${quote(id)}.`, `已领取 ${quote(id)} 的第 ${attempt} 次尝试。`),
  resolved: (id, state) => t(`${quote(id)} is now ${quote(state)}.`, `${quote(id)} 现在是 ${quote(state)}。`)
};

// src/dispatch/messages/run.ts
var dispatchWords = {
  afterOutage: (id, idempotent) => {
    const retry2 = quote(shellLine(["handoff", "retry", id, "--force"]), 300);
    return idempotent ? t("No retry was spent, and a later run sends it again.", "没有消耗重试次数，之后的运行会再次发送。") : t(
      `Part of the work may be done, and the task is not idempotent. Look at what it did, then run ${retry2} or \`handoff resolve\`.`,
      `工作可能已完成一部分，而任务不是幂等的。请先查看它已做了什么，再运行 ${retry2} 或 \`handoff resolve\`。`
    );
  },
  doneButNotApplied: (id, why) => t(
    `Reported done, but the edits were not applied. ${why ? `${why.en} ` : ""}Retry ${quote(id)}, or merge them by hand and resolve it. The agent said:`,
    `报告为 done，但修改未能应用。${why?.zh ?? ""}请重试 ${quote(id)}，或手动合并后用 resolve 了结。智能体的说法：`
  ),
  headIsBehind: (commit) => t(
    `Its agent would work in this working tree, whose \`HEAD\` lacks the default branch's commit ${commit.slice(0, 12)}. Pull or merge the default branch, then dispatch again. No attempt was spent.`,
    `它的智能体会在当前工作区中工作，但 \`HEAD\` 不包含默认分支的提交 ${commit.slice(0, 12)}。请先拉取或合并默认分支，再重新分发。没有消耗尝试次数。`
  ),
  changedSinceRun: (id, idempotent) => {
    const retry2 = quote(shellLine(["handoff", "retry", id, ...idempotent ? [] : ["--force"]]), 300);
    const accept = quote(shellLine(["handoff", "resolve", id, "--as", "done", "--reason", "TEXT"]), 300);
    return t(
      `${quote(id)} has changed since it ran, so that result is for an earlier version. ${retry2} runs this version, and ${accept} lets the result stand for it.`,
      `${quote(id)} 在运行之后有改动，以上结果对应的是之前的版本。${retry2} 会运行当前版本，${accept} 则让该结果对当前版本生效。`
    );
  },
  secretInPrompt: (credential) => t(
    `The whole prompt holds what looks like a credential (${credential}). Remove it from the packet, its ancestors or its included files.`,
    `完整的提示词中疑似含有凭据（${credential}）。请从交接包、其上游或内联文件中删除。`
  ),
  editedAfterSending: (ids) => t(
    `Edited after going out: ${quoteAll(ids)}. The receiver has the earlier version; \`handoff retry\` sends the new one. Descendants not yet sent inherit from the new one.`,
    `发出之后被修改：${quoteAll(ids, "、")}。接收方拿到的是修改前的版本；可用 \`handoff retry\` 发送新版本。尚未发出的后代会继承新版本。`
  ),
  unobserved: (cause) => t(
    `An issue or a pull request could not be reached. ${cause.en}`,
    `无法访问某个 issue 或拉取请求。${cause.zh}`
  ),
  needsTokenToSee: t(
    "Without `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, a merge is known only once the Action has seen it.",
    "没有 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY` 时，只有 Action 看到合并之后这里才会知道。"
  ),
  notFollowedUp: (cause) => t(
    `The receipt is stored, but what it unblocks was not dispatched. ${cause.en}`,
    `回执已保存，但它解除阻塞的交接包未能分发。${cause.zh}`
  )
};
function keptWords(id, { keptEdits, keptFiles }) {
  const [packet, edits, files] = [quote(id), quote(keptEdits ?? "", 500), quote(keptFiles ?? "", 500)];
  const inPatch = t(
    `The edits of ${packet} are not in the working tree. They are kept in ${edits}, for a retry to start from, or for \`git apply --reject\`.`,
    `${packet} 的修改不在工作区中，已保存在 ${edits}。重试会从这些修改继续，也可以用 \`git apply --reject\` 应用。`
  );
  const inCopy = t(
    `The edits of ${packet} are still in its copy, ${edits}. Take what you need, then delete that folder.`,
    `${packet} 的修改仍在它的副本 ${edits} 中。取出所需内容后，请删除该目录。`
  );
  const beside = t(
    `The agent of ${packet} also made files that are not in the working tree, such as ignored ones. They are kept in ${files}.`,
    `${packet} 的智能体还生成了一些不在工作区中的文件（例如被忽略的文件），已保存在 ${files}。`
  );
  return [
    ...keptEdits ? [keptEdits.endsWith(".patch") ? inPatch : inCopy] : [],
    ...keptFiles ? [beside] : []
  ];
}

// src/dispatch/messages/unrecorded.ts
var quoteAnswer = (answer2) => quote(maskSecrets(answer2).slice(-MAX_RECEIPT_BYTES), MAX_RECEIPT_BYTES);
var unrecordedWords = {
  cutShort: (cause) => t(
    `The run stopped early. What it sent is recorded, and the next dispatch sends the rest. ${cause.en}`,
    `本次运行提前结束。已发出的都已记录，其余的由下次分发发送。${cause.zh}`
  ),
  earlierSends: (ids) => t(
    `Before that, this run sent and recorded ${quoteAll(ids)}.`,
    `在此之前，本次运行已发出并记录了 ${quoteAll(ids, "、")}。`
  ),
  send: (id) => t(
    `${quote(id)} may have gone out, but the ledger shows only its claim. Look at its receiver before any \`retry\`.`,
    `${quote(id)} 可能已经发出，但账本只记录了认领。执行 \`retry\` 之前请先查看接收方。`
  ),
  refusal: (id, why) => t(
    `${quote(id)} did not go out, but its claim could not be released, so it needs \`handoff retry\`. ${why.en}`,
    `${quote(id)} 没有发出，但其认领未能释放，需要执行 \`handoff retry\`。${why.zh}`
  ),
  kept: (id, answer2) => t(
    `The command for ${quote(id)} has run. Its answer is kept in this clone, and the next \`handoff dispatch\` here stores it: ${quoteAnswer(answer2)}`,
    `${quote(id)} 的命令已运行。其回答已暂存在本克隆中，下次在此运行 \`handoff dispatch\` 时会存入账本：${quoteAnswer(answer2)}`
  ),
  storedAtLast: (id) => t(
    `Stored the answer of ${quote(id)}, which an earlier run left in this clone.`,
    `已保存 ${quote(id)} 的回答，它是之前的一次运行留在本克隆中的。`
  ),
  answer: (id, lease, answer2, failure) => {
    const shown = quoteAnswer(answer2);
    const ran = t(
      `The command for ${quote(id)} has run, but its answer could not be stored. This is the only copy: ${shown}`,
      `${quote(id)} 的命令已运行，但其回答未能保存。这是唯一的副本：${shown}`
    );
    const next = failure === void 0 ? receiptWords.reportWith(id, lease) : t(
      `It failed: ${quote(failure, 600)}. Settle it with \`handoff resolve\`.`,
      `命令失败：${quote(failure, 600)}。请用 \`handoff resolve\` 了结。`
    );
    return joinTexts([ran, next]);
  }
};

// src/system/run-program.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_which = __toESM(require_lib2(), 1);
import { join as join3, resolve as resolve2 } from "node:path";
var MAX_OUTPUT_MIB = 256;
var MIB = 1024 * 1024;
var TAIL_BYTES = MIB;
var GRACE_MS = 5e3;
var WATCH_MS = 100;
async function runProgram(program) {
  const files = [];
  const stopListening2 = onInterrupt({});
  try {
    let started;
    try {
      const open = (name2, flags) => files.push((0, import_node_fs4.openSync)(join3(program.folder, name2), flags));
      writeAtomically(join3(program.folder, "stdin"), program.input ?? "");
      open("stdin", "r");
      open("stdout", "w+");
      open("stderr", "w+");
      started = await start(program, files);
    } catch (error) {
      return { kind: "not-started", reason: error.message };
    }
    return await supervise(program, started, files);
  } finally {
    stopListening2();
    for (const file of files) (0, import_node_fs4.closeSync)(file);
  }
}
function readStandardOutput(folder) {
  const file = (0, import_node_fs4.openSync)(join3(folder, "stdout"), "a+");
  try {
    return readTail(file);
  } finally {
    (0, import_node_fs4.closeSync)(file);
  }
}
async function start({ command: [file = "", ...args], cwd, env, mark = (0, import_node_crypto.randomUUID)(), beforeStart }, stdio) {
  const { execa } = await import("./chunk-execa-index.js");
  await haltIfInterrupted();
  beforeStart?.();
  if (process.platform === "win32") import_which.default.sync(/[\\/]/.test(file) ? resolve2(cwd, file) : file);
  const child = execa(file, args, {
    cwd,
    // Some programs trust `PWD` over their real directory.
    env: { ...env, PWD: resolve2(cwd), HANDOFF_PROCESSES: `${env.HANDOFF_PROCESSES ?? ""}${mark}` },
    extendEnv: false,
    // execa's types know only the descriptors up to 9.
    stdio,
    detached: process.platform !== "win32",
    reject: false
  });
  if (child.pid === void 0) throw new Error((await child).originalMessage);
  return { pid: child.pid, mark, status: child.then(({ signal, exitCode }) => signal ?? exitCode ?? 1) };
}
async function supervise({ timeoutMs = Infinity, graceMs = GRACE_MS, mayLeaveDaemons, onStart }, { pid, mark, status: exit }, [, stdout, stderr]) {
  let limit;
  let ending;
  const end = () => {
    ending ??= endProcessTree(pid, mark, graceMs);
    return ending;
  };
  const deadline = Date.now() + timeoutMs;
  const watch = setInterval(() => {
    if (Date.now() >= deadline) limit ??= "timed-out";
    if ((0, import_node_fs4.fstatSync)(stdout).size + (0, import_node_fs4.fstatSync)(stderr).size > MAX_OUTPUT_MIB * MIB) limit ??= "too-much-output";
    if (limit) void end();
  }, WATCH_MS);
  const stopWatching = onInterrupt({ stop: end });
  onStart?.(pid);
  const status2 = await exit;
  clearInterval(watch);
  await (mayLeaveDaemons ? ending : end());
  await haltIfInterrupted();
  stopWatching();
  return { kind: limit ?? "exited", status: status2, stdout: readTail(stdout), stderr: readTail(stderr) };
}
function readTail(file) {
  const { size } = (0, import_node_fs4.fstatSync)(file);
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  return tail.toString("utf8", 0, (0, import_node_fs4.readSync)(file, tail, 0, tail.length, size - tail.length));
}

// src/work/verdict/messages.ts
var EDITS_SHOWN = 20;
function describeCheck({ name: name2, outcome, detail = "" }) {
  const check2 = quote(name2);
  switch (outcome) {
    case "passed":
      return t(`The check ${check2} passed.`, `检查 ${check2} 已通过。`);
    case "timed-out":
      return t(
        `The check ${check2} was stopped at its \`timeout\` of ${quote(detail)}.`,
        `检查 ${check2} 超过了 \`timeout\`（${quote(detail)}），已被终止。`
      );
    case "too-much-output":
      return t(
        `The check ${check2} was stopped for printing over ${MAX_OUTPUT_MIB} MiB.`,
        `检查 ${check2} 的输出超过 ${MAX_OUTPUT_MIB} MiB，已被终止。`
      );
    case "not-started":
      return t(
        `The check ${check2} could not start (${quote(detail, 300)}). Install its program, or correct the config.`,
        `检查 ${check2} 无法启动（${quote(detail, 300)}）。请安装所需程序，或更正配置。`
      );
    default:
      return detail ? t(
        `The check ${check2} failed with status ${quote(detail)}.`,
        `检查 ${check2} 失败，退出状态为 ${quote(detail)}。`
      ) : t(`The check ${check2} failed.`, `检查 ${check2} 失败。`);
  }
}
function describeEdit({ path, glob }) {
  const file = quote(path, 300);
  return glob === void 0 ? t(`${file} was edited, and is outside \`may_edit\`.`, `${file} 被修改，但不在 \`may_edit\` 之内。`) : t(
    `${file} was edited, and \`must_not_edit\` has ${quote(glob)}.`,
    `${file} 被修改，但 \`must_not_edit\` 含有 ${quote(glob)}。`
  );
}
function explainCheck(check2) {
  const output = check2.output?.replace(/^/gm, "    ");
  return joinTexts([
    describeCheck(check2),
    ...output?.trim() ? [t(output, output)] : [],
    ...checkNotes(check2)
  ]);
}
var AT_START = {
  passed: t("It passes without these edits.", "没有这些修改时，它可以通过。"),
  failed: t(
    "It also fails without these edits, in another way.",
    "没有这些修改时它也会失败，但失败方式不同。"
  ),
  same: t("It failed in the same way before the work began.", "在工作开始之前，它就以同样的方式失败。")
};
function checkNotes({ at_start = "", merged, withheld = [] }) {
  const notes = [
    merged && t(
      "It passed in the agent's copy, and fails once the edits are merged with changes made meanwhile.",
      "它在智能体的副本中可以通过，但与其间的其他改动合并后失败。"
    ),
    AT_START[at_start],
    withheld.length > 0 && t(
      `It was not given ${quoteAll(withheld)}. If it needs one of them, a person can list that under its \`env\` in the config.`,
      `它没有得到环境变量 ${quoteAll(withheld, "、")}。如果需要，请人在配置中把变量名写入它的 \`env\`。`
    )
  ];
  return notes.flatMap((note) => note || []);
}
function explainVerification({ error, forbidden, forbidden_count, checks }) {
  if (error !== void 0) return t(error, error);
  const shown = forbidden.slice(0, EDITS_SHOWN);
  const more = forbidden_count - shown.length;
  return joinTexts([
    ...shown.map(describeEdit),
    ...more > 0 ? [t(`So were ${plural(more, "more path")}.`, `另有 ${more} 个路径也是如此。`)] : [],
    ...checks.filter(({ outcome }) => outcome !== "passed").map(explainCheck)
  ]);
}
function explainOverruling(verification) {
  const headline = verification.error === void 0 ? t("Reported done, but verification failed.", "报告为 done，但验证未通过。") : t("Reported done, but could not be verified.", "报告为 done，但无法验证。");
  return joinTexts([headline, explainVerification(verification)]);
}
var verifyWords = {
  notRun: (check2) => "outcome" in check2 ? describeCheck(check2) : t(`The check ${quote(check2.name)} was not run.`, `检查 ${quote(check2.name)} 没有运行。`),
  notGiven: t("No verification came with the receipt.", "回执没有附带验证结果。"),
  receivedElsewhere: t(
    "This clone has no record of the tree that the work started from. Report again from the clone that ran `handoff receive`.",
    "此克隆中没有工作开始时的记录。请回到运行过 `handoff receive` 的克隆中重新提交回执。"
  ),
  whoseEdits: (paths) => t(
    `The packet does not allow the edits to ${quoteAll(paths.slice(0, EDITS_SHOWN))}. They may be the doing of another agent, a check or a person, so leave them as they are unless they are yours.`,
    `交接包不允许对 ${quoteAll(paths.slice(0, EDITS_SHOWN), "、")} 的修改。它们可能出自其他智能体、某项检查或某个人，如果不是你做的，请不要改动。`
  ),
  sharedTree: t(
    "Others worked in this tree meanwhile, so this may be their doing. Leave their edits as they are.",
    "其间有其他智能体或人在同一工作区中工作，这可能是他们造成的。请不要改动他们的修改。"
  ),
  changedJudge: (paths) => t(
    `The work changed what judges work: ${quoteAll(paths)}. A person must review that. To allow such an edit, name the path in \`may_edit\`, with no wildcard.`,
    `这项工作修改了用来评判工作的内容：${quoteAll(paths, "、")}。这需要人来审查。如果要允许这类修改，请在 \`may_edit\` 中写出该路径，不要用通配符。`
  ),
  held: (id, paths) => t(
    `Nothing runs here while ${quoteAll(paths)} is as the attempt at ${quote(id)} left it, since that decides how work is judged. Review the change, then commit it, revert it, or settle the attempt with ${quote(shellLine(["handoff", "resolve", id]))}.`,
    `${quote(id)} 的尝试修改了 ${quoteAll(paths, "、")}，而它决定了如何评判工作，因此这里暂不运行任何任务。请审查这项修改，然后提交、还原，或用 ${quote(shellLine(["handoff", "resolve", id]))} 了结该尝试。`
  ),
  changedOutside: (paths) => t(
    `While the agent worked in its copy, ${quoteAll(paths)} changed in the real working tree, where the packet allows no edit. If that was you, retry.`,
    `智能体在副本中工作期间，真实工作区中的 ${quoteAll(paths, "、")} 发生了变化，而交接包不允许修改那里。如果是你改的，请重试。`
  ),
  copyLacks: (paths) => t(
    `The checks pass once the copy has what git does not hold: ${quoteAll(paths)}. Have \`setup\` provide what they need, then retry.`,
    `副本补上 git 中没有的内容之后，检查就能通过：${quoteAll(paths, "、")}。请让 \`setup\` 准备好所需内容，然后重试。`
  ),
  setAside: (paths) => t(
    `The checks ran without the agent's ${quoteAll(paths)}, which cannot be brought into the working tree.`,
    `检查运行时没有用到智能体的 ${quoteAll(paths, "、")}，因为它们无法带回工作区。`
  ),
  cutOff: t("`handoff` was stopped before it had verified the work.", "`handoff` 在验证完成之前被终止。"),
  statusUnknown: t(
    "`handoff` was stopped while the agent ran, so its exit status is not known.",
    "`handoff` 在智能体运行期间被终止，因此无法得知它的退出状态。"
  ),
  /** Without a `base`, edits count from the start of the attempt. */
  verdict: (id, { passed, error, changed_count: count2 }, base) => {
    const since = base === void 0 ? t("the attempt started", "本次尝试开始") : t(quote(base), ` ${quote(base)} `);
    const failure = error === void 0 ? t("fails", "未通过验证") : t("could not be verified", "无法验证");
    const verdict = passed ? t("passes", "通过了验证") : failure;
    return t(
      `${quote(id)} ${verdict.en}. ${plural(count2, "path")} changed since ${since.en}.`,
      `${quote(id)} ${verdict.zh}。自${since.zh}以来有 ${count2} 个路径被修改。`
    );
  },
  /** The summary of a `done` that did not pass. */
  overruled: (verification, summary) => joinTexts([explainOverruling(verification), t(`The agent said: ${summary}`, `智能体的说法：${summary}`)])
};
var verifyFailures = {
  nothingAsked: (id) => new Failure(
    "nothing-to-verify",
    t(
      `${quote(id)} has nothing to verify. Give it \`must_pass\`, \`may_edit\` or \`must_not_edit\`.`,
      `${quote(id)} 没有可验证的内容。请为它写上 \`must_pass\`、\`may_edit\` 或 \`must_not_edit\`。`
    )
  ),
  noSuchBase: (revision) => new Failure(
    "usage",
    t(
      `${quote(revision)} is not a commit here, so edits cannot be measured from it. Name one with \`--base\`.`,
      `${quote(revision)} 不是此仓库中的提交，无法据此计算修改。请用 \`--base\` 指定一个提交。`
    )
  )
};

// src/work/verdict/judge.ts
var PATHS_KEPT = 100;
function judgeWork(requires, changed, checks, language = "en") {
  const forbidden = findForbiddenEdits(requires, changed);
  const hasFailed = forbidden.length > 0 || checks.some(({ outcome }) => outcome !== "passed" && outcome !== "not-started");
  const notRun = checks.find(({ outcome }) => outcome === "not-started") ?? requires.checks.find(({ name: name2 }) => !checks.some((result) => result.name === name2));
  return {
    passed: !hasFailed && !notRun,
    checks,
    changed: changed.slice(0, PATHS_KEPT).map((path) => maskSecrets(path)),
    changed_count: changed.length,
    forbidden: forbidden.slice(0, PATHS_KEPT).map((edit) => ({ ...edit, path: maskSecrets(edit.path) })),
    forbidden_count: forbidden.length,
    ...notRun && !hasFailed && { error: verifyWords.notRun(notRun)[language] }
  };
}
var hasPassed = ({ outcome }) => outcome === "passed";
function isSameFailure(a, b) {
  const passing = /\d[\d.,]*\s?(m?s|secs?|seconds|m)\b|\d+\.\d{3,}|\d[\dT_:.-]*[:_]\d\d[\d.]*Z?|0x[\da-f]+|(?<![\w.])\/[^\s:'"]*\//gi;
  const essence = ({ outcome, detail, output = "" }) => `${outcome} ${detail} ${output.replace(passing, "")}`;
  return essence(a) === essence(b);
}
function unverified(why) {
  const error = maskSecrets(why);
  return {
    passed: false,
    checks: [],
    changed: [],
    changed_count: 0,
    forbidden: [],
    forbidden_count: 0,
    error
  };
}
function findForbiddenEdits({ may_edit, must_not_edit }, paths) {
  const allowed = may_edit?.map(globMatcher);
  const denied = must_not_edit.map((glob) => ({ glob, matches: globMatcher(glob) }));
  return paths.flatMap((path) => {
    const glob = denied.find(({ matches }) => matches(path))?.glob;
    if (glob !== void 0) return { path, glob };
    return !allowed || allowed.some((matches) => matches(path)) ? [] : { path };
  });
}

// src/ledger/stale.ts
var staleByView = /* @__PURE__ */ new WeakMap();
function currentResults(view, ids) {
  const results = [...new Set(ids.map((id) => view.entry(id)))].flatMap(
    (entry) => entry?.last ? { id: entry.id, attempt: entry.last.number } : []
  );
  return results.length > 0 ? results : void 0;
}
function findStaleBasis(view, id) {
  if (!view.entry(id)?.last?.built_on) return void 0;
  const { results } = view;
  const known = staleByView.get(view);
  const stale = known && known.results === results ? known.stale : /* @__PURE__ */ new Map();
  staleByView.set(view, { results, stale });
  if (!stale.has(fold(id))) judgeUpstream(view, id, stale);
  return stale.get(fold(id));
}
function stillStands(view, basis) {
  return !isReplaced(view, basis) && findStaleBasis(view, basis.id) === void 0;
}
function isReplaced(view, { id, attempt }) {
  const entry = view.entry(id);
  return entry?.last?.state !== "done" || entry.last.number !== attempt || entry.open;
}
function judgeUpstream(view, start2, stale) {
  const pending = [start2];
  for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
    const last = view.entry(id)?.last;
    const bases = last?.state !== "cancelled" && last?.built_on || [];
    if (stale.has(fold(id))) {
      const outdated = bases.findLast((basis) => isReplaced(view, basis) || stale.get(fold(basis.id)));
      stale.set(fold(id), outdated?.id);
    } else {
      stale.set(fold(id), void 0);
      pending.push(id, ...bases.map((basis) => basis.id).filter((each) => !stale.has(fold(each))));
    }
  }
}

// src/dispatch/reviews.ts
var reviewersByView = /* @__PURE__ */ new WeakMap();
function findReviewers({ project }, view, id) {
  let known = reviewersByView.get(view);
  if (known?.project !== project) {
    const paths = project.paths.filter((path) => {
      const key = fold(idFromPath(path));
      const entry = view.entries.get(key) ?? view.fallback?.entries.get(key);
      return !entry?.last || entry.open || entry.last.reviews !== void 0;
    });
    known = { project, reviewers: project.findReviewers(paths) };
    reviewersByView.set(view, known);
  }
  return known.reviewers.get(fold(id)) ?? [];
}
function isReviewOutdated(view, last) {
  if (!last || isInFlight(last) || last.state === "cancelled") return false;
  const basis = findReviewedResult(last);
  return basis !== void 0 && isReplaced(view, basis);
}
function findReviewedResult({
  reviews,
  built_on
}) {
  return reviews === void 0 ? void 0 : built_on?.find(({ id }) => fold(id) === fold(reviews));
}
function countRoundsLeft(project, packet, record2) {
  const pair = [packet, project.find(packet.contract.reviews ?? "") ?? packet];
  const stated = pair.flatMap((each) => [each, ...project.lineage(each).ancestors]).flatMap(({ statedGuard }) => statedGuard.max_visits ?? []);
  const limit = stated.length > 0 ? Math.min(...stated) : DEFAULT_GUARD.max_visits;
  const earlier = record2 && !isAskedByPerson(record2) ? record2.attempts.at(-1) : void 0;
  return Math.min(limit, (earlier?.rounds_left ?? limit) - (earlier?.sent_back ? 1 : 0));
}
function sendBack(transaction, reviewer, review, findings) {
  const basis = findReviewedResult(review);
  const last = basis && transaction.lastAttempt(basis.id);
  if (!basis || last?.number !== basis.attempt || last.state !== "done") return false;
  const detail = findings.map((finding) => `- ${finding.trim().replaceAll("\n", "\n  ")}`).join("\n");
  const record2 = transaction.change(basis.id, "changes-requested", last.number, { detail });
  if ((review.rounds_left ?? 0) < 1) return false;
  if (!isRetryAsked(record2)) askRetry(record2, reviewer);
  return true;
}
function gatherReviewed(project, { id, contract }, view) {
  const record2 = contract.reviews === void 0 ? void 0 : view.record(contract.reviews);
  if (!record2) return void 0;
  const file = project.find(record2.id);
  const lineage = file && project.lineageInForce(file);
  return {
    inherited: lineage ? inheritance(lineage.ancestors, lineage.packet) : [],
    reference: view.reference(record2.id),
    diffs: record2.log.flatMap(
      ({ event, attempt, kept }) => event === "changed" && kept ? { attempt, text: kept } : []
    ),
    findings: view.record(id)?.attempts.findLast(({ sent_back }) => sent_back !== void 0)?.receipt?.changes_requested ?? []
  };
}

// src/dispatch/report.ts
var MAX_KEPT = 4 * MAX_RECEIPT_BYTES;
var MAX_DIFF = 6e4;
function storeReport(transaction, report) {
  const result = storeReceipt(transaction, report);
  const usage = sumUsage([report.usage]) ?? sumUsage([readReceipt(report.answer, 0).usage]);
  const record2 = transaction.record(result.id);
  const own = record2?.attempts.find(({ lease }) => lease === report.lease);
  annotate(own, { usage, edits: report.edits });
  if (record2 && own?.start && report.edits && report.pullRequest)
    noteWork(record2, report.edits.branch, report.pullRequest);
  return result;
}
function storeReceipt(transaction, report) {
  const id = report.id ?? transaction.view.findIdByLease(report.lease);
  if (id === void 0) throw lifecycleFailures.unknownLease();
  const { attempts = [] } = transaction.record(id) ?? {};
  const last = attempts.at(-1);
  if (!last) throw lifecycleFailures.neverSent(id);
  const own = attempts.find(({ lease }) => lease === report.lease);
  const kept = answerForLog(report);
  if (!mayReport(last, report.lease, report.saved)) {
    const refusal3 = own ? receiptWords.late(own.number, last.state) : receiptWords.wrongLease;
    transaction.change(id, own ? "receipt-late" : "receipt-refused", own?.number ?? 0, {
      detail: [refusal3.en, report.failure].filter(Boolean).join("\n"),
      kept
    });
    const isCancelled2 = own === last && last.state === "cancelled" && last.settled_by === "person";
    return { id, attempt: own?.number ?? last.number, state: last.state, ...!isCancelled2 && { refusal: refusal3 } };
  }
  const { receipt: read3, problems } = readReceipt(report.answer, last.criteria);
  const failed = report.failure === void 0 ? void 0 : bareReceipt("failed", maskSecrets(report.failure));
  const receipt = failed && (!read3 || read3.status === "done") ? failed : read3;
  if (!receipt) {
    const refusal3 = receiptWords.refused(problems);
    const record3 = transaction.change(id, "receipt-refused", last.number, { detail: refusal3.en, kept });
    const { state } = report.final ? settle(transaction, record3, "blocked", "no-receipt") : last;
    return { id, attempt: last.number, state, refusal: refusal3 };
  }
  const { verification, ...judged } = report.notApplied && !report.verification ? { ...receipt, verification: void 0 } : applyVerification(last, receipt, report.verification);
  const hold = report.hold ?? (judged.status === "done" ? explainUnapplied(id, last, report) : void 0);
  const findings = receipt.changes_requested.filter((finding) => hasWords(finding));
  const objects = last.reviews !== void 0 && findings.length > 0 && hold === void 0 && receipt.status !== "cancelled";
  const status2 = hold === void 0 && !objects ? judged.status : "blocked";
  const summary = hold === void 0 ? judged.summary : `${hold} ${judged.summary}`;
  if (last.receipt)
    transaction.change(id, "receipt-replaced", last.number, { kept: JSON.stringify(last.receipt) });
  const record2 = transaction.change(id, "reported", last.number, {
    detail: status2,
    kept: receipt === read3 ? answerForLog({ ...report, answer: stripReceipt(report.answer) }) : kept
  });
  const pull_request = last.reviews === void 0 ? report.pullRequest ?? receipt.pull_request : null;
  if (report.diff && last.guards?.reviewed && status2 === "done")
    transaction.change(id, "changed", last.number, { kept: shortenDiff(report.diff) });
  const corrections = resolveCorrections(receipt.corrections, last.labels);
  settle(transaction, record2, status2, "receipt", {
    receipt: {
      ...receipt,
      status: status2,
      summary,
      pull_request,
      corrections,
      changes_requested: findings
    },
    sent_back: objects ? sendBack(transaction, id, last, findings) : void 0,
    verification,
    stalled: [verification, attempts.at(-2)?.verification].every(leftFailureUnchanged) || void 0,
    // The key describes the files before the work, so wherever it matches, the edits are missing.
    cache_key: report.changedFiles && !pull_request ? void 0 : last.cache_key
  });
  return { id, attempt: last.number, state: status2, verification };
}
function explainUnapplied(id, last, { keptEdits, notApplied }) {
  if (!(keptEdits ?? last.kept_edits ?? notApplied)) return void 0;
  return dispatchWords.doneButNotApplied(id, notApplied)[languageOf(last.task)];
}
function applyVerification({ requires, task }, { status: status2, summary }, given) {
  if (!(requires || given) || status2 !== "done") return { status: status2, summary };
  const language = languageOf(task);
  const verification = given ?? unverified(verifyWords.notGiven[language]);
  if (verification.passed) return { status: status2, summary, verification };
  return {
    status: verification.error === void 0 ? "failed" : "blocked",
    summary: verifyWords.overruled(verification, summary)[language],
    verification
  };
}
function changedFiles(ports, { cache_key }, verification) {
  if (cache_key === void 0) return void 0;
  return verification ? verification.changed_count > 0 : ports.hasLocalChanges?.();
}
function answerForLog({ answer: answer2, output }) {
  const text2 = maskSecrets([output, answer2].filter((part) => part?.trim()).join("\n"));
  return text2.length > MAX_KEPT ? `[The start is cut off.]
${text2.slice(-MAX_KEPT)}` : text2;
}
function shortenDiff(diff2) {
  const text2 = maskSecrets(diff2);
  const end = text2.lastIndexOf("\n", MAX_DIFF) + 1;
  return text2.length > MAX_DIFF ? `${text2.slice(0, end)}[The rest is cut off. Read the files themselves.]` : text2;
}
function leaseToCorrect({ attempts, log }) {
  const last = attempts.at(-1);
  if (!last || !mayReport(last, last.lease)) return void 0;
  const refused3 = log.some(({ event, attempt }) => event === "receipt-refused" && attempt === last.number);
  return refused3 ? last.lease : void 0;
}

// src/dispatch/answers.ts
async function storeKeptAnswers(ports, view, dryRun) {
  const kept = view.exists && await ports.answers?.list(dryRun) || [];
  if (kept.length === 0) return { view, notices: [] };
  const recordEach = (transaction) => kept.filter((answer2) => !isStored(transaction, answer2)).map((answer2) => {
    const refusal3 = recordAnswer(transaction, answer2);
    const { id, delivery } = answer2;
    if (delivery.kind === "not-started") return delivery.why;
    const reasons = [refusal3, delivery.notApplied].flatMap((each) => each ?? []);
    return joinTexts([unrecordedWords.storedAtLast(id), ...reasons, ...keptWords(id, delivery)]);
  });
  if (dryRun) return { view: ports.ledger.preview(view, recordEach), notices: [] };
  const notices = await ports.ledger.update(recordEach);
  for (const { claim: claim2 } of kept) await dropAnswer(ports, claim2);
  return { view: await ports.ledger.read(), notices };
}
async function keepAnswer({ answers }, answer2) {
  try {
    await answers?.keep(answer2);
    return answers !== void 0;
  } catch {
    return false;
  }
}
async function dropAnswer({ answers }, claim2) {
  await answers?.drop(claim2).catch(() => void 0);
}
function recordAnswer(transaction, answer2) {
  if (isStored(transaction, answer2)) return void 0;
  const refusal3 = recordCommandEnd(transaction, answer2);
  const record2 = transaction.record(answer2.id);
  if (record2) noteStoredAnswer(record2, fingerprint2(answer2));
  const own = record2?.attempts.find(({ claim: claim2 }) => claim2 === answer2.claim);
  annotate(own, { kept_edits: answer2.delivery.keptEdits, kept_files: answer2.delivery.keptFiles });
  const lease = record2 && leaseToCorrect(record2);
  return refusal3 && lease ? joinTexts([refusal3, correctionAdvice(answer2.id, lease)]) : refusal3;
}
function recordCommandEnd(transaction, { id, claim: claim2, delivery }) {
  const attempts = transaction.record(id)?.attempts ?? [];
  const own = attempts.find((each) => each.claim === claim2);
  if (own?.lease === void 0) {
    const refusal3 = receiptWords.wrongLease;
    transaction.change(id, "receipt-refused", 0, { detail: refusal3.en, kept: answerForLog(delivery) });
    return refusal3;
  }
  if (delivery.kind === "answered")
    return storeReport(transaction, { ...delivery, id, lease: own.lease, final: true }).refusal;
  if (delivery.kind === "not-started" && isInFlight(own)) {
    release(transaction, id, own, delivery.why.en);
    return void 0;
  }
  const kept = answerForLog(delivery);
  const isCurrent = own === attempts.at(-1) && own.state === "running";
  const why = delivery.kind === "outage" ? delivery.why : void 0;
  if (!isCurrent) transaction.change(id, "output-kept", own.number, { detail: why?.en, kept });
  else if (why) recordOutage(transaction, id, own, why.en, kept);
  else timeOut(transaction, id, own, kept);
  const changed = transaction.record(id)?.attempts.find((each) => each.claim === claim2);
  annotate(changed, { usage: delivery.usage });
  return why;
}
function isStored(transaction, answer2) {
  return transaction.record(answer2.id)?.stored_answers?.includes(fingerprint2(answer2)) ?? false;
}
function fingerprint2({ claim: claim2, delivery }) {
  return digest(JSON.stringify([claim2, delivery]), 16);
}

// src/ledger/packet-version.ts
function packetVersion({ contract, lists, otherSections }) {
  const { to, task_summary, parent, depends_on, steps, include_contents } = contract;
  const { must_pass, may_edit, must_not_edit } = contract;
  const texts = (passages) => passages.map(({ text: text2 }) => collapseSpace(text2));
  const asked = [
    [
      to,
      collapseSpace(task_summary),
      parent,
      depends_on,
      include_contents,
      must_pass,
      may_edit,
      must_not_edit
    ],
    steps?.map((step) => [step.id, collapseSpace(step.do), step.depends_on]),
    LISTS.map((name2) => [texts(lists[name2].items), texts(lists[name2].notes)]),
    texts(otherSections),
    ...contract.reviews === void 0 ? [] : [contract.reviews]
  ];
  return digest(JSON.stringify(asked), 16);
}

// src/ledger/prose.ts
var ECHOED_PROMPT = /^# (?:Handoff: |交接：).*\{"status": "done\|failed\|blocked".*?^```\r?$/msu;
function findProse(record2, number2) {
  const reported = record2?.log.findLast(({ event, attempt }) => event === "reported" && attempt === number2);
  return reported?.kept?.replace(ECHOED_PROMPT, "").trim() || void 0;
}

// src/dispatch/pointer.ts
var POINTER_FORMAT = 1;
var pointerSchema = object({
  /** Events that 0.1.0 sent may say 2, with the same fields. */
  format: literal([POINTER_FORMAT, 2]).transform(() => POINTER_FORMAT),
  id: string(),
  path: string(),
  commit: string(),
  attempt: int(),
  claim: string(),
  to: string(),
  model: string().nullable()
});
function pointerTo(id, { path, commit, number: number2, claim: claim2, to, model }) {
  return { format: POINTER_FORMAT, id, path, commit, attempt: number2, claim: claim2, to, model: model ?? null };
}

// src/dispatch/messages/replies.ts
var refused2 = (code, en, zh) => new Failure(code, t(en, zh), 1);
var replyFailures = {
  blank: () => new Failure(
    "usage",
    t("The text is blank. Write what the agent should know.", "内容为空。请写下智能体需要知道的事。")
  ),
  tooLong: (limit) => refused2(
    "reply-refused",
    `The text is over ${limit} characters, so nothing was stored. Merge it as a file, and name that.`,
    `内容超过 ${limit} 个字符，未保存。请把它作为文件合并，再注明文件名。`
  ),
  secret: (kind) => refused2(
    "reply-refused",
    `The text holds what looks like a credential (${kind}), so nothing was stored. Give it to the agent as a secret, and name that.`,
    `内容疑似含有凭据（${kind}），未保存。请把它作为密钥提供给智能体，再注明密钥名称。`
  ),
  unsendable: (id, why) => refused2(
    "reply-refused",
    `With this text ${quote(id)} could not go out, so nothing was stored. ${why.en}`,
    `加上这段内容后 ${quote(id)} 将无法发出，未保存。${why.zh}`
  ),
  unsent: (id) => refused2(
    "not-dispatched",
    `${quote(id)} has not gone out, so there is nothing to reply to. Write this in the packet.`,
    `${quote(id)} 尚未发出，无从答复。请把这段内容写进交接包。`
  ),
  notBlocked: (id, state) => refused2(
    "not-blocked",
    `${quote(id)} is ${quote(state)}, so it has no open question. To send finished work back, use \`handoff retry --note\`.`,
    `${quote(id)} 的状态是 ${quote(state)}，没有待回答的问题。要退回已结束的工作，请使用 \`handoff retry --note\`。`
  ),
  unsettled: (id, state) => refused2(
    "attempt-open",
    `${quote(id)} is ${quote(state)}, so there is no result to send back. Wait for its receipt, or \`handoff resolve\` it first.`,
    `${quote(id)} 的状态是 ${quote(state)}，还没有可退回的结果。请等待回执，或先用 \`handoff resolve\` 了结。`
  ),
  needsForce: (id, state) => refused2(
    "needs-force",
    `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may still be at work. Once it has stopped, comment ${quote(`/handoff resolve ${id} failed`, 300)}, and then ask again.`,
    `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能仍在进行。确认它已停止后，请评论 ${quote(`/handoff resolve ${id} failed`, 300)}，然后再次提出。`
  ),
  overtaken: (id, state) => refused2(
    "request-overtaken",
    `${quote(id)} has moved on since this was written, and is now ${quote(state)}, so nothing was done. If it still applies, write it again.`,
    `写下这条内容之后 ${quote(id)} 已有变化，现在是 ${quote(state)}，因此未作处理。如仍然适用，请再写一次。`
  ),
  cancelled: (id) => refused2(
    "request-overtaken",
    `${quote(id)} is cancelled, so the review was not sent. To take the work up again, comment ${quote(`/handoff retry ${id}`, 300)} with what to change.`,
    `${quote(id)} 已取消，评审未发出。要继续这项工作，请评论 ${quote(`/handoff retry ${id}`, 300)} 并写明要改什么。`
  )
};
var requestWords = {
  asked: (id, attempt) => t(`${quote(id)} will go out as attempt ${attempt}.`, `${quote(id)} 将作为第 ${attempt} 次尝试发出。`),
  forLater: (id, state) => t(
    `${quote(id)} is ${quote(state)}. This is stored, and sends the work back when that attempt ends.`,
    `${quote(id)} 的状态是 ${quote(state)}。内容已保存，该次尝试结束后会据此退回。`
  ),
  threads: (sent, left) => t(
    `The agent gets ${plural(sent, "thread")}.${left > 0 ? ` There was no room for ${left} more: resolve those that are done, and request changes again.` : ""}`,
    `智能体会收到 ${sent} 条讨论。${left > 0 ? `另有 ${left} 条放不下：请把已处理的标为已解决，再次请求修改。` : ""}`
  ),
  masked: (kind) => t(
    `The review holds what looks like a credential (${kind}). The agent gets it masked. Revoke it, and delete it from the comment.`,
    `评审疑似含有凭据（${kind}），发给智能体时已遮盖。请吊销它，并从评论中删除。`
  ),
  liftsNothing: (path, constraint) => {
    const key = constraint.startsWith("must_not_edit: ") ? "must_not_edit" : "constraint";
    const waiver = quote(
      `waives: [{${key}: ${JSON.stringify(constraint.replace(/^must_not_edit: /, ""))}, reason: …}]`,
      2e3
    );
    return t(
      `A reply cannot lift a constraint, so the agent is still bound by ${quote(constraint)}. If you meant to lift it, add ${waiver} to ${quote(path, 300)}, merge that unless the packet is \`local_only\`, and retry.`,
      `答复不能解除约束，智能体仍须遵守 ${quote(constraint)}。如果确实要解除，请在 ${quote(path, 300)} 中加入 ${waiver}，合并（\`local_only\` 的交接包无需合并）后再重试。`
    );
  },
  cancelled: (ids, waiting) => t(
    `Cancelled ${quoteAll(ids)}${waiting.length > 0 ? `, and what waited: ${quoteAll(waiting)}` : ""}.`,
    `已取消 ${quoteAll(ids, "、")}${waiting.length > 0 ? `，以及在等待的 ${quoteAll(waiting, "、")}` : ""}。`
  ),
  finished: (id) => t(
    `${quote(id)} is finished, so there is nothing to cancel. To withdraw its result, resolve it as \`cancelled\`.`,
    `${quote(id)} 已经完成，无需取消。要撤回它的结果，请用 resolve 把它设为 \`cancelled\`。`
  )
};
function answerStored(id) {
  return t(`Stored the answer to ${quote(id)}.`, `已保存对 ${quote(id)} 的回答。`);
}

// src/dispatch/replies.ts
var EVENTS = {
  answer: "answered",
  note: "sent-back",
  findings: "changes-requested"
};
var MAX_REPLY_LENGTH = 8e3;
function logReply(transaction, id, { kind, text: text2, threads }, forLater) {
  if (text2.trim() === "" && !threads) throw replyFailures.blank();
  if (text2.length > MAX_REPLY_LENGTH) throw replyFailures.tooLong(MAX_REPLY_LENGTH);
  const [secret] = findLeaks(text2);
  if (secret) throw replyFailures.secret(secret.kind);
  const last = transaction.lastAttempt(id);
  if (!last) throw replyFailures.unsent(id);
  if (kind === "answer" && last.state !== "blocked") throw replyFailures.notBlocked(id, last.state);
  if (!isSettled(last) && !forLater) throw replyFailures.unsettled(id, last.state);
  transaction.change(id, EVENTS[kind], last.number, { detail: text2.trim(), kept: threads });
}
function findExchanges(record2, reference) {
  return (record2?.attempts ?? []).flatMap(({ number: number2, state, receipt }) => {
    const replies = repliesTo(record2, number2);
    return replies.length > 0 ? { number: number2, state, receipt, prose: findProse(record2, number2), reference, replies } : [];
  });
}
function isAnsweredQuestion(record2, attempt) {
  const { number: number2, state, settled_by, verification } = attempt;
  const isQuestion = state === "blocked" && settled_by === "receipt" && verification === void 0;
  return isQuestion && repliesTo(record2, number2).length > 0;
}
function repliesTo(record2, number2) {
  return (record2?.log ?? []).flatMap(({ event, attempt, detail = "", kept }) => {
    const kind = Object.keys(EVENTS).find((each) => EVENTS[each] === event);
    return kind && attempt === number2 ? [{ kind, text: detail, threads: kept }] : [];
  });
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
    [packet, lists, constraints.notes, constraints.items.map(({ text: text2 }) => text2).sort()],
    (key, value) => ignored.includes(key) ? void 0 : value
  );
  return after.contract.waives.length > before.contract.waives.length && content(before) === content(after);
}
function findOtherOwner(sentFrom, project) {
  return sentFrom && !project.has(sentFrom) && project.tree.kindOf(sentFrom) === "file" ? sentFrom : void 0;
}

// src/dispatch/conflict.ts
function toSentVersion(attempt) {
  return { ...attempt, ...attempt.accepted, must_not_edit: (attempt.accepted ?? attempt).must_not_edit };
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
  const record2 = view.record(id);
  const last = record2?.attempts.at(-1);
  if (!record2 || !last || isAskedByPerson(record2) || last.state === "failed" || last.state === "blocked")
    return void 0;
  const { packet, faults: unread } = tip.project.reading(path);
  const faults = packet?.contract.task_summary ? findChangeFaults(packet, toSentVersion(last)) : unread;
  const verdict = judge(path, packet, faults, tip.project.config);
  return verdict.findings.some(({ blocks, loweredByDraft }) => blocks || loweredByDraft) ? verdict : void 0;
}

// src/dispatch/rename.ts
var MIN_SHARED = 0.75;
var MAX_ADDED = 3;
var departedByView = /* @__PURE__ */ new WeakMap();
function findNearlySame({ contract }, project, view) {
  const known = departedByView.get(view);
  const departed = known?.project === project ? known.departed : listDeparted(project, view);
  departedByView.set(view, { project, departed });
  const [to, words2] = [fold(contract.to), wordsOf(contract.task_summary)];
  return departed.findLast((each) => each.to === to && isNearlySame(each.words, words2))?.id;
}
function listDeparted(project, view) {
  const keys = [view.entries.keys(), view.fallback?.entries.keys() ?? [], view.results?.ids.map(fold) ?? []];
  const gone = keys.flatMap((each) => [...each].filter((key) => !project.ids.has(key)));
  view.preload(gone);
  return gone.flatMap((key) => {
    const record2 = view.record(key);
    const last = record2?.attempts.at(-1);
    const isElsewhere2 = last && !last.path.startsWith(`${project.config.packets}/`) && project.tree.kindOf(last.path);
    if (!record2 || !last || isElsewhere2) return [];
    return {
      id: record2.id,
      to: fold(last.in_place_of ?? last.to),
      words: wordsOf((last.accepted ?? last).task)
    };
  });
}
function isNearlySame(one, other) {
  const [lost, gained] = [
    [...one].filter((word) => !other.has(word)),
    [...other].filter((word) => !one.has(word))
  ];
  const shared = one.size - lost.length;
  if (shared === 0 || [lost, gained].every((words2) => words2.some((word) => /\d/.test(word)))) return false;
  const onlyAdds = lost.length * gained.length === 0 && lost.length + gained.length <= MAX_ADDED;
  return onlyAdds || 2 * shared / (one.size + other.size) >= MIN_SHARED;
}
function wordsOf(task) {
  return new Set(
    fold(task.normalize("NFKC")).match(new RegExp("\\d+(?:[.:/-]\\d+)*|\\p{sc=Han}|(?:(?!\\p{sc=Han})\\p{L})+", "gu"))
  );
}

// src/dispatch/sent.ts
function sentPackets(view) {
  const findSameTask = ({ contract }) => view.findIdsByTask(taskKey(contract.to, contract.task_summary));
  return {
    has: (id) => view.entry(id)?.last !== void 0,
    receipts: (ids) => {
      view.preload(ids);
      return ids.map(
        (id) => (view.record(id)?.attempts ?? []).flatMap(
          ({ to, receipt }) => receipt ? { agent: to, receipt } : []
        )
      );
    },
    // A packet that arrives with its result file is the record of a run, and no edit of anything that was sent.
    findVersion: (id) => view.hasResultFile(id) ? void 0 : view.record(id)?.attempts.slice(-1).map(toSentVersion)[0],
    renamedFrom: (packet, project) => view.hasResultFile(packet.id) ? void 0 : view.entry(packet.id)?.rename_of ?? findSameTask(packet).findLast((id) => !project.ids.has(fold(id))) ?? findNearlySame(packet, project, view),
    copiedFrom: (packet, project) => findSameTask(packet).findLast((id) => project.ids.has(fold(id)))
  };
}
function recordEdits(transaction, tip) {
  const { view } = transaction;
  const { project } = tip;
  const edited = [...view.entries].flatMap(([key, entry]) => {
    const [path, duplicate] = project.ids.get(key) ?? [];
    const { id, last } = entry;
    return last && path && !duplicate && hasUnclearedEdit(entry, path, tip) && view.sourceOf(id) !== "file" ? { id, last, path } : [];
  });
  project.preload(edited.map(({ path }) => path));
  view.preload(edited.map(({ id }) => id));
  const alreadySent = [];
  for (const { id, last, path } of edited) {
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : void 0;
    const isNewTask = key !== void 0 && !last.task_keys.includes(key);
    const isHarmless = !findConflict(id, tip, view);
    if (!isHarmless && (!isNewTask || findCollision(id, tip, view))) continue;
    const blob = isHarmless ? tip.blobId(path) : void 0;
    recordEdit(transaction, id, { path, blob, taskKey: isNewTask ? key : void 0 });
    if (last.number > 0) alreadySent.push(id);
  }
  return alreadySent;
}

// src/dispatch/takeover.ts
var MAX_PREDECESSORS = 3;
var isSame = (a, b) => fold(a) === fold(b);
function readdress(packet, input) {
  const { tip, view, unavailable } = input;
  const record2 = view.entries.has(fold(packet.id)) ? view.record(packet.id) : void 0;
  let to = findHolder(packet.contract.to, record2);
  while (unavailable?.has(fold(to))) {
    const { fallback } = findAgent(tip.project.config, to) ?? {};
    if (fallback === void 0 || !canStart(fallback, input)) break;
    to = fallback;
  }
  return addressTo(packet, to);
}
function addressTo(packet, to) {
  return to === packet.contract.to ? packet : { ...packet, contract: { ...packet.contract, to } };
}
function findHolder(written, record2) {
  const { assigned, attempts = [] } = record2 ?? {};
  const chosen = assigned && isSame(assigned.in_place_of, written) ? assigned : void 0;
  const last = attempts.slice(chosen?.after).at(-1);
  const keepsIt = last?.in_place_of !== void 0 && isSame(last.in_place_of, written) && !isOutage(last);
  return keepsIt ? last.to : chosen?.to ?? written;
}
function canStart(agent, { tip, policy, usualTarget }) {
  const { config } = tip.project;
  const servedBy = findAgent(config, agent)?.runs_in ?? "cli";
  return policy.chooseTarget(agent, config, usualTarget) === "command" && (policy.serves ?? servedBy) === servedBy;
}
function findPredecessors(record2, to, reference) {
  if (!record2) return [];
  const { attempts } = record2;
  return attempts.slice(attempts.findLastIndex((attempt) => !isUnfinished(attempt)) + 1).filter((attempt) => attempt.number > 0 && (isOutage(attempt) || !isSame(attempt.to, to))).slice(-MAX_PREDECESSORS).map((attempt) => {
    const { number: number2, receipt } = attempt;
    const words2 = attempt.settled_by === "receipt" ? void 0 : findAnswer(record2, number2)?.trim();
    return {
      number: number2,
      agent: attempt.to,
      cause: causeOf(attempt),
      detail: receipt?.summary,
      words: words2,
      reference
    };
  });
}
function causeOf(attempt) {
  if (isOutage(attempt)) return "outage";
  if (attempt.settled_by === "person") return "person";
  if (attempt.settled_by === "receipt") return attempt.state === "failed" ? "failed" : "blocked";
  return attempt.timed_out ? "timeout" : "silent";
}

// src/dispatch/prepare/guards.ts
function gatherGuards(ports, packet, view, requires) {
  const { project } = ports.tip();
  const { checks, packets } = project.config;
  const isUnfinished2 = (path) => view.entry(idFromPath(path))?.last?.state !== "done";
  const others = Object.keys(checks).length > 0 ? project.preloadMatching(project.paths.filter(isUnfinished2), /must.?pass/i) : [];
  const names = new Set(others.flatMap((path) => project.reading(path).packet?.contract.must_pass ?? []));
  const required = [
    ...requires?.checks ?? [],
    ...[...names].flatMap((name2) => Object.hasOwn(checks, name2) ? checks[name2] ?? [] : [])
  ];
  const commands = new Map(required.map(({ command: command3 }) => [JSON.stringify(command3), command3]));
  const reviewed = findReviewers(ports.tip(), view, packet.id).length > 0 || void 0;
  return {
    reviewed,
    config: ports.configPath,
    packet: packet.path,
    packets,
    commands: [...commands.values()]
  };
}

// src/dispatch/prepare/result-cache.ts
function cacheKey({ packet, ancestors, artifacts, requires, upstream = [], known }, outside) {
  const { contract, lists, otherKeys, otherSections } = packet;
  const historySources = { none: [], "summary+pointer": ancestors.slice(-1), full: ancestors };
  const values = {
    ...contract,
    ...mapLists((name2) => listInOrder(lists[name2])),
    to: fold(contract.to),
    task_summary: normalise(contract.task_summary)
  };
  const question = {
    contract: KEY_NAMES.filter((key) => KEY_SPECS[key].countsForCache).map((key) => values[key]),
    inherited: knownForKey(known, packet.id),
    history: [...historySources[contract.history_strategy], packet].map((source) => [
      normalise(source.contract.task_summary),
      ...source.history.map(({ text: text2 }) => normalise(text2))
    ]),
    keys: otherKeys.map(({ text: text2 }) => text2).filter((text2) => !SILENT_KEY.test(canonicalKey(text2.split(":")[0] ?? ""))),
    sections: otherSections.map(({ text: text2 }) => normalise(text2.replace(/^# .*/, ""))).filter(Boolean),
    artifacts,
    requires,
    // A result with no receipt is known only by whose it is.
    upstream: upstream.map(({ id, receipt }) => receipt ?? fold(id)),
    outside,
    asked: upstream.map(({ asked, prose }) => [asked && askedForKey(asked), prose])
  };
  return digest(JSON.stringify(question));
}
function findReusable(view, key, ttl, now, among = [...view.entries.values()]) {
  const doneAt = (record2) => Date.parse(record2.attempts.at(-1)?.settled_at ?? "");
  return among.filter((entry) => entry.last?.cache_key === key && !entry.open && !findStaleBasis(view, entry.id)).flatMap((entry) => view.record(entry.id) ?? []).filter((record2) => !isUnverified(lastAttempt(record2))).filter((record2) => ["open", "waived"].includes(record2.attempts.at(-1)?.pull ?? "open")).filter((record2) => now.getTime() - doneAt(record2) <= milliseconds(ttl)).sort((a, b) => doneAt(b) - doneAt(a))[0];
}
function findPinned(view, input, tip, now) {
  const { packet } = input;
  const { reuse_result_of: id, cache_ttl } = packet.contract;
  if (id === void 0 || cache_ttl === void 0) return void 0;
  const [earlier, entry] = [tip.project.find(id), view.entry(id)];
  if (!earlier || !entry) return void 0;
  const contract = { ...packet.contract, task_summary: earlier.contract.task_summary };
  const key = cacheKey({ ...input, packet: { ...packet, contract } }, tip.hashOutsidePackets());
  return findReusable(view, key, cache_ttl, now, [entry]);
}
function knownForKey({ goal, written, reported, corrected, sections }, id) {
  const upstream = (all) => all.filter(({ origin }) => origin !== id);
  return [
    normalise(goal?.contract.task_summary ?? ""),
    Object.values(written).map((all) => upstream(all).flatMap(({ list: list2 }) => listInOrder(list2))),
    Object.values(reported).map((all) => upstream(all).map(({ text: text2 }) => text2)),
    corrected.flatMap((item) => upstream(item.findings).map(({ kind, text: text2 }) => [item.text, kind, text2])),
    sections.flatMap((each) => each.sections.map(({ title, text: text2 }) => [title, text2]))
  ];
}
function askedForKey({ contract, lists }) {
  const { acceptance_criteria, constraints, ruled_out } = lists;
  return [normalise(contract.task_summary), [acceptance_criteria, constraints, ruled_out].map(listInOrder)];
}
function listInOrder({ items, notes }) {
  return [
    ...notes.map(({ line, text: text2 }) => ({ line, text: `note ${normalise(text2)}` })),
    ...items.map(({ line, text: text2, checked }) => ({
      line,
      text: `${checked ? "done" : "item"} ${normalise(text2)}`
    }))
  ].sort((a, b) => a.line - b.line).map(({ text: text2 }) => text2);
}
function normalise(text2) {
  const plainWord = new RegExp("`[^`]*`|(?<![^\\s(])\\p{L}+(?=[,.;:!?)]?(?:\\s|$))", "gu");
  const lowered = (word) => new RegExp("^`|\\p{Ll}\\p{Lu}", "u").test(word) ? word : word.toLowerCase();
  return collapseSpace(text2).replace(plainWord, lowered);
}

// src/dispatch/prepare/upstream.ts
function gatherUpstream(project, packet, view) {
  const ids = [...new Map(linkedIds(packet).map((id) => [fold(id), id])).values()];
  const awaited = new Set(neededIds(packet.contract).map(fold));
  view.preload(ids);
  const own = view.record(packet.id)?.attempts ?? [];
  const { built_on = [] } = own.findLast(({ state }) => state === "done") ?? own.at(-1) ?? {};
  return ids.flatMap((id) => {
    const last = view.lastAttempt(id);
    if (!last || (awaited.has(fold(id)) ? last.state !== "done" : !last.receipt)) return [];
    const file = project.find(id);
    return {
      id,
      agent: last.to,
      // A person may have overruled the receipt's own status.
      receipt: last.receipt && { ...last.receipt, status: last.state },
      issue: last.issue,
      reference: view.reference(id),
      asked: file && asSent(file.contract.waives.length > 0 ? project.lineageInForce(file).packet : file, last),
      prose: findProse(view.record(id), last.number),
      isNewer: built_on.some((basis) => fold(basis.id) === fold(id) && basis.attempt !== last.number),
      verification: last.verification,
      sentAs: last.path && last.commit ? `${last.path}@${last.commit}` : void 0
    };
  });
}
function findFarReports({ known }, near, view) {
  const shown = new Set(near.map(({ id }) => fold(id)));
  return known.order.slice(0, -1).filter((id) => {
    const last = view.lastAttempt(id);
    return last && !shown.has(fold(id)) && findProse(view.record(id), last.number) !== void 0;
  });
}

// src/dispatch/prepare/prepare.ts
function gatherPromptInput(project, packet, commit, view) {
  const reference = view.reference(packet.id);
  const exchanges = findExchanges(view.record(packet.id), reference);
  const earlier = (view.record(packet.id)?.attempts ?? []).filter((attempt) => !isOutage(attempt) && attempt.sent_back === void 0).filter(({ number: number2 }) => !exchanges.some((exchange) => exchange.number === number2)).filter(
    ({ number: number2, state, timed_out }) => number2 > 0 && (state === "failed" || state === "blocked" || timed_out && state === "unknown")
  ).map(({ number: number2, model = null, receipt }) => {
    return { number: number2, model, receipt, prose: findProse(view.record(packet.id), number2), reference };
  });
  const input = project.promptInput(packet, commit, sentPackets(view).receipts);
  input.predecessors = findPredecessors(view.record(packet.id), packet.contract.to, reference);
  const upstream = gatherUpstream(project, packet, view);
  const reviewed = gatherReviewed(project, packet, view);
  return {
    ...input,
    upstream,
    farReports: findFarReports(input, upstream, view),
    reviewed,
    earlier,
    exchanges
  };
}
function unsentAttempt(id, tip, { now, nonce }) {
  const [path = ""] = tip.project.findPaths(id);
  const packet = tip.project.find(id);
  return {
    ...NEW_ATTEMPT,
    claim: digest(`${nonce} ${id}`),
    claimed_at: now.toISOString(),
    path,
    commit: tip.commit,
    blob: path && tip.blobId(path),
    version: packet && packetVersion(packet),
    to: packet?.contract.to ?? "",
    task: packet?.contract.task_summary ?? "",
    constraints: packet?.lists.constraints.items.map((item) => item.text) ?? [],
    must_not_edit: packet?.contract.must_not_edit,
    reviews: packet?.contract.reviews,
    criteria: packet?.lists.acceptance_criteria.items.length ?? 0,
    idempotent: packet?.contract.idempotency.idempotent ?? false,
    max_retries: packet?.contract.idempotency.max_retries ?? 0
  };
}
function prepare(ports, { packet, target, attempt: number2 }, transaction, commit = ports.tip().commit) {
  const { view, now } = transaction;
  const tip = ports.tip();
  const { id, contract } = packet;
  const input = gatherPromptInput(tip.project, packet, commit, view);
  input.requires = keepRequirements(view.record(id), input.requires);
  if (!ports.policy.redirect) input.target = target;
  const worksHere = target === "command" || ports.policy.inWorkingTree;
  const hold = (worksHere || target === "outbox" && !ports.policy.redirect) && ports.findHold?.();
  if (hold) return { kind: "refusal", why: hold };
  const isCacheable = contract.idempotency.idempotent && contract.reviews === void 0 && !(worksHere && ports.hasLocalChanges?.());
  const cache_key = isCacheable && !input.exchanges?.length ? cacheKey(input, tip.hashOutsidePackets()) : void 0;
  const unsent = {
    ...unsentAttempt(id, tip, transaction),
    commit,
    built_on: currentResults(view, neededIds(contract)),
    rounds_left: contract.reviews === void 0 ? void 0 : countRoundsLeft(tip.project, packet, view.record(id))
  };
  const record2 = view.record(id);
  const isFirst = !record2 || record2.attempts.length === 0 && !isRetryAsked(record2);
  const source = isFirst && cache_key && contract.cache_ttl && (findPinned(view, input, tip, now) ?? findReusable(view, cache_key, contract.cache_ttl, now));
  if (source) {
    const built_on = currentResults(view, [...contract.depends_on, source.id]);
    return { kind: "reuse", attempt: { ...unsent, built_on }, source };
  }
  const agent = (target === "command" ? localAgent : findAgent)(tip.project.config, contract.to);
  const uncounted = record2?.attempts.filter((each) => isUncounted(record2, each)).length || void 0;
  const byOthers = record2?.attempts.filter(
    (each) => each.number > 0 && fold(each.to) !== fold(contract.to) && !isUncounted(record2, each)
  );
  const model = agent?.models[number2 - 1 - (uncounted ?? 0) - (byOthers?.length ?? 0)] ?? agent?.models.at(-1);
  const timeout = contract.timeout ?? agent?.timeout;
  const guards = gatherGuards(ports, packet, view, input.requires);
  const attempt = {
    ...unsent,
    to: contract.to,
    in_place_of: contract.to === unsent.to ? void 0 : unsent.to,
    number: number2,
    uncounted,
    target,
    model,
    timeout,
    cache_key,
    requires: input.requires,
    guards,
    worked_in: tip.root
  };
  const pointer = pointerTo(id, attempt);
  const earlier = record2?.attempts.at(-1);
  const toRequest = (prompt3) => ({
    pointer,
    packet,
    agent,
    prompt: prompt3,
    timeout,
    requires: attempt.requires,
    isRetry: isUnfinished(earlier),
    keptEdits: isUnfinished(earlier) ? earlier?.kept_edits : void 0,
    guards,
    setup: gatherSetup(tip.project.config),
    callers: input.ancestors.map((ancestor) => ancestor.id)
  });
  const oversize2 = (prompt3) => ports.targets[target].oversize?.(toRequest(prompt3));
  const { text: prompt2, labels, overBudget } = renderPrompt(input, (text2) => !oversize2(text2));
  const [secret] = readOptions(tip.project.config).keepSecrets ? [] : findLeaks(prompt2);
  const flaw = overBudget && describeProblem({ kind: "over-budget", ...overBudget }) || secret && dispatchWords.secretInPrompt(secret.kind) || oversize2(prompt2);
  if (flaw) return { kind: "refusal", why: flaw, lasting: true };
  const request = toRequest(prompt2);
  const missing = target === "command" ? ports.findMissingCommit?.(packet) : void 0;
  const why = missing ? dispatchWords.headIsBehind(missing) : ports.targets[target].preflight?.(request);
  if (why) return { kind: "refusal", why };
  return { kind: "send", request, attempt: { ...attempt, labels }, target: ports.targets[target] };
}
function isVerdict({ reviews, state, sent_back }) {
  return reviews !== void 0 && (state === "done" || sent_back !== void 0);
}
function isUncounted(record2, attempt) {
  return isOutage(attempt) || isAnsweredQuestion(record2, attempt) || isVerdict(attempt);
}
function keepRequirements(record2, now) {
  const earlier = record2 && !isAskedByPerson(record2) ? record2.attempts.at(-1)?.requires : void 0;
  if (!earlier) return now;
  return {
    ...earlier,
    must_not_edit: [.../* @__PURE__ */ new Set([...earlier.must_not_edit, ...now?.must_not_edit ?? []])]
  };
}
function findLastingRefusal(ports, send, view) {
  const hasReceipts = send.attempt > 1 || linkedIds(send.packet).length > 0;
  if (!hasReceipts && !ports.targets[send.target].oversize) return void 0;
  const prepared = prepare(ports, send, { view, now: ports.ledger.clock.now(), nonce: "status" });
  return prepared.kind === "refusal" && prepared.lasting ? prepared.why : void 0;
}

// src/dispatch/claim.ts
function claimBatch(ports, transaction, sends) {
  const goesAlone = ({ packet, target }) => !packet.contract.idempotency.idempotent || ports.targets[target].receives === true;
  const batch = { claims: [], reused: [], refused: [] };
  for (const send of sends) {
    if (batch.claims.length > 0 && goesAlone(send)) continue;
    const { id } = send.packet;
    const prepared = prepare(ports, send, transaction, ports.tip().commitFor?.(send.packet));
    const why = prepared.kind === "send" ? prepared.target.reserve?.(prepared.request) : "why" in prepared && prepared.why;
    if (why) {
      batch.refused.push({ id, why });
    } else if (prepared.kind === "reuse") {
      const from = prepared.source.id;
      const { receipt, pull, verification } = lastAttempt(prepared.source);
      const record2 = transaction.change(id, "reused", 0, { detail: from });
      const unsent = { ...prepared.attempt, reused: from };
      settle(transaction, record2, "done", "cache", { unsent, receipt, pull, verification });
      batch.reused.push({ id, from });
    } else if (prepared.kind === "send") {
      const replaced = transaction.lastAttempt(id);
      const replacedPrompt = replaced && isInFlight(replaced) ? transaction.view.findPrompt(id) : void 0;
      const prompt2 = prepared.target.receives ? void 0 : prepared.request.prompt;
      const attempt = claim(transaction, id, prepared.attempt, prompt2);
      batch.claims.push({ ...prepared, attempt, replacedPrompt });
      if (goesAlone(send)) break;
    }
  }
  return batch;
}

// src/dispatch/send.ts
async function sendAll(ports, claims) {
  if (claims.length === 0) return { sent: [], refused: [] };
  const deliveries = [];
  for (const claim2 of claims) deliveries.push(await deliver(ports, claim2));
  return recordSends(ports, deliveries);
}
async function deliver(ports, claim2) {
  ports.onSend?.(claim2.request);
  const delivery = await claim2.target.send(claim2.request, () => isCancelled(ports, claim2)).catch((error) => ({ kind: "unknown", why: asFailure(error).text }));
  ports.onSent?.(claim2.request);
  if (!("answer" in delivery)) return { claim: claim2, delivery, isKept: false };
  if (delivery.kind === "answered")
    delivery.changedFiles = changedFiles(ports, claim2.attempt, delivery.verification);
  const answer2 = { id: claim2.request.packet.id, claim: claim2.attempt.claim, delivery };
  return { claim: claim2, delivery, isKept: await keepAnswer(ports, answer2) && !ports.policy.onRunner };
}
async function isCancelled({ ledger }, { request, attempt }) {
  const view = await ledger.read().catch(() => ledger.lastKnown);
  const own = view.record(request.packet.id)?.attempts.find(({ claim: claim2 }) => claim2 === attempt.claim);
  return own?.state === "cancelled";
}
async function recordSends(ports, deliveries) {
  const sends = await ports.ledger.update((transaction) => recordAll(transaction, deliveries)).catch((error) => Promise.reject(explainUnrecorded(asFailure(error), deliveries)));
  for (const { claim: claim2, delivery } of deliveries)
    if (claim2.target.receives && delivery.kind !== "unknown") await dropAnswer(ports, claim2.attempt.claim);
  return sends;
}
function toSendResult({ request, attempt }, state) {
  const { id, language } = request.packet;
  const { path, to, target, number: number2, model } = attempt;
  return { id, path, to, target, attempt: number2, model, state, language };
}
function recordAll(transaction, deliveries) {
  const sends = { sent: [], refused: [] };
  for (const { claim: claim2, delivery } of deliveries) {
    const { id } = claim2.request.packet;
    const trouble = recordDelivery(transaction, claim2, delivery);
    const own = transaction.record(id)?.attempts.find((each) => each.claim === claim2.attempt.claim);
    const where = delivery.kind === "accepted" ? { file: delivery.file, issue: delivery.issue } : {};
    const outcome = {
      trouble,
      summary: own?.receipt?.summary,
      findings: own?.receipt?.changes_requested,
      sentBack: own?.sent_back,
      outage: delivery.kind === "outage",
      verification: own?.verification,
      keptEdits: own?.kept_edits,
      keptFiles: own?.kept_files
    };
    if (delivery.kind === "refused")
      sends.refused.push({ id, why: delivery.why, to: claim2.attempt.to, agent: delivery.agent });
    else sends.sent.push({ ...toSendResult(claim2, own?.state ?? "unknown"), ...where, ...outcome });
  }
  return sends;
}
function recordDelivery(transaction, claimed, delivery) {
  const { request, attempt, replacedPrompt } = claimed;
  const { id } = request.packet;
  if ("answer" in delivery) return recordAnswer(transaction, { id, claim: attempt.claim, delivery });
  if (delivery.kind === "accepted") {
    recordSend(transaction, id, attempt);
    const own = transaction.record(id)?.attempts.find(({ claim: claim2 }) => claim2 === attempt.claim);
    annotate(own, { issue: delivery.issue });
    return void 0;
  }
  if (delivery.kind === "refused") release(transaction, id, attempt, delivery.why.en, replacedPrompt);
  else recordSend(transaction, id, attempt, delivery.why.en);
  return delivery.why;
}
function explainUnrecorded(cause, deliveries) {
  const lines = deliveries.map(({ claim: claim2, delivery, isKept }) => {
    const { request, attempt } = claim2;
    const { id } = request.packet;
    if (delivery.kind === "refused") return unrecordedWords.refusal(id, delivery.why);
    if (!("answer" in delivery)) return unrecordedWords.send(id);
    const { receipt } = readReceipt(delivery.answer, attempt.criteria);
    const answer2 = receipt ? JSON.stringify(receipt) : delivery.answer;
    if (isKept) return unrecordedWords.kept(id, answer2);
    const stopped = delivery.kind === "outage" ? delivery.why.en : `timeout: ${attempt.timeout}`;
    const failure = delivery.kind === "answered" ? delivery.failure : stopped;
    return unrecordedWords.answer(id, attempt.lease ?? "", answer2, failure);
  });
  return new Failure(cause.code, joinTexts([cause.text, ...lines]), cause.status);
}

// src/dispatch/jobs.ts
var RunningAgents = class {
  constructor(ports, limit) {
    this.ports = ports;
    this.limit = limit;
  }
  ports;
  limit;
  running = /* @__PURE__ */ new Map();
  ended = /* @__PURE__ */ new Map();
  /** Folded ids, from their start until their end is recorded. */
  get ids() {
    return new Set(this.running.keys());
  }
  get isFull() {
    return this.running.size >= this.limit;
  }
  get isIdle() {
    return this.running.size === 0;
  }
  start(claim2) {
    const id = fold(claim2.request.packet.id);
    const delivered = deliver(this.ports, { ...claim2, request: { ...claim2.request, inParallel: true } });
    this.running.set(
      id,
      delivered.then((each) => void this.ended.set(id, each))
    );
  }
  /** Waits until one has ended, and records all that have in one write. */
  async recordNext() {
    await Promise.race(this.running.values());
    const ended = [...this.ended.values()];
    for (const id of this.ended.keys()) this.running.delete(id);
    this.ended.clear();
    return recordSends(this.ports, ended);
  }
};

// src/dispatch/issues.ts
function issueQueries(view) {
  return view.openRecords().flatMap((record2) => {
    const last = record2.attempts.at(-1);
    if (!last || !watchesIssue(record2)) return [];
    return { id: record2.id, claim: last.claim, number: last.issue, since: last.claimed_at };
  });
}
function recordSeenIssue(transaction, issue2) {
  const { id, claim: claim2, number: number2, outcome, comment } = issue2;
  const record2 = transaction.record(id);
  const last = record2?.attempts.at(-1);
  if (!record2 || last?.claim !== claim2 || !watchesIssue(record2)) return;
  if (!comment || !outcome && !readReceipt(comment.text, last.criteria).receipt) {
    recordIssue(transaction, issue2);
    return;
  }
  const fingerprint3 = digest(JSON.stringify([claim2, comment.id, comment.text, outcome]), 16);
  if (!isInFlight(last) && record2.stored_answers?.includes(fingerprint3)) return;
  const leased = leaseForComment(transaction, id, number2, comment.author);
  storeReport(transaction, { id, lease: leased.lease, answer: comment.text, final: true });
  noteStoredAnswer(leased.record, fingerprint3);
  if (outcome === "cancelled") {
    const closed = transaction.change(id, "issue-closed", last.number, { detail: `#${number2}` });
    settle(transaction, closed, "cancelled", "issue");
  }
}
async function replyIfInvalid(tracker, view, issue2) {
  const { id, number: number2, comment } = issue2;
  const last = view.lastAttempt(id);
  if (!comment || !last) return;
  const { problems } = readReceipt(comment.text, last.criteria);
  if (problems.length === 0) return;
  const reply = receiptWords.commentRefused(comment.author, problems)[languageOf(last.task)];
  await tracker.replyOnce(number2, `receipt ${comment.id} ${digest(comment.text, 16)}`, reply);
}

// src/dispatch/observe.ts
async function observe(tracker, view, statusesAfter) {
  const notices = [];
  const ask = async (question) => {
    try {
      return tracker && await question(tracker);
    } catch (error) {
      notices.push(dispatchWords.unobserved(asFailure(error).text));
      return void 0;
    }
  };
  const queries = issueQueries(view);
  const issues = queries.length > 0 && await ask((github) => github.issues(queries)) || [];
  const applyIssues = (transaction) => {
    for (const issue2 of issues) recordSeenIssue(transaction, issue2);
  };
  const awaited = new Map(
    statusesAfter(applyIssues).flatMap(
      ({ waits }) => waits.flatMap((wait) => wait.kind === "pull-request" ? [[wait.id, wait.number]] : [])
    )
  );
  const pulls = [];
  const numbers = [...new Set(awaited.values())];
  const states = new Map(numbers.length > 0 ? await ask((github) => github.listPulls(numbers)) : []);
  for (const [id, number2] of awaited) {
    const state = states.get(number2) ?? await ask((github) => github.pull(number2));
    if (!state) continue;
    states.set(number2, state);
    pulls.push({ id, number: number2, state });
  }
  if (!tracker && awaited.size > 0) notices.push(dispatchWords.needsTokenToSee);
  const apply = (transaction) => {
    applyIssues(transaction);
    for (const pull of pulls) recordPull(transaction, pull);
  };
  const reply = async () => {
    for (const issue2 of issues) await ask((github) => replyIfInvalid(github, view, issue2));
  };
  return { apply, reply, notices };
}

// src/dispatch/messages/takeover.ts
var takeoverWords = {
  tookOver: (id, from, to) => t(
    `${quote(to)} took over ${quote(id)} as the fallback of ${quote(from)}. No retry was spent.`,
    `${quote(to)} 作为 ${quote(from)} 的后备接手了 ${quote(id)}。没有消耗重试次数。`
  ),
  handOver: (id, to) => {
    const retry2 = quote(shellLine(["handoff", "retry", id, "--to", to]), 300);
    return t(`${retry2} lets ${quote(to)} take over now.`, `${retry2} 可让 ${quote(to)} 立即接手。`);
  }
};
var takeoverFailures = {
  unknownAgent: (agent, known) => new Failure(
    "usage",
    t(
      `${quote(agent)} is not an agent that can be given this packet, so nothing was changed.${known.length > 0 ? ` Choose one of ${quoteAll(known)}, or add it to the config.` : ""}`,
      `${quote(agent)} 不是可以接手此交接包的智能体，因此没有做任何更改。${known.length > 0 ? `请从 ${quoteAll(known, "、")} 中选择，或把它加入配置。` : ""}`
    )
  )
};

// src/dispatch/outages.ts
function explainTakeovers(_ports, run) {
  const notices = [...run.notices];
  const latest = new Map(run.sent.map((each) => [each.id, each]));
  const isTakenOver = (id, from, why) => {
    const to = latest.get(id)?.to ?? from;
    if (to !== from) notices.push(joinTexts([why, takeoverWords.tookOver(id, from, to)]));
    return to !== from;
  };
  const refused3 = run.refused.flatMap((each) => {
    const { id, to = "", why, agent } = each;
    if (agent === "out" && isTakenOver(id, to, why)) return [];
    return each;
  });
  const sent = run.sent.map((each) => {
    const { id, to, outage, trouble } = each;
    if (!outage || !trouble) return each;
    if (isTakenOver(id, to, trouble)) return { ...each, trouble: void 0, summary: void 0 };
    const next = dispatchWords.afterOutage(id, run.view.lastAttempt(id)?.idempotent === true);
    return { ...each, trouble: joinTexts([trouble, next]) };
  });
  return { sent, refused: refused3, notices };
}

// src/dispatch/status.ts
function packetStatus(path, input) {
  const { tip, view } = input;
  const id = idFromPath(path);
  const entry = view.entry(id);
  const why = view.findResultHold(id);
  if (why) {
    const { to = tip.project.find(id)?.contract.to ?? "", number: attempt = 0 } = entry?.last ?? {};
    return { id, path, to, attempt, state: "waiting", waits: [{ kind: "unsendable", why }] };
  }
  if (!entry?.last || tip.project.findPaths(id).length > 1) return statusToSend(path, entry, input);
  const verdict = findConflict(id, tip, view);
  if (verdict) {
    const { to, number: attempt } = entry.last;
    const waits = findCollision(id, tip, view) ? [] : [{ kind: "changed" }];
    return { id, path, to, attempt, verdict, state: verdict.valid ? "draft" : "invalid", waits };
  }
  const record2 = entry.open ? view.record(id) : void 0;
  const isOwn = input.policy.inWorkingTree || !view.hasResultFile(id);
  const hasNewWork = isReviewOutdated(view, entry.last) && !isEdited(entry, path, tip);
  const due = isOwn && (hasNewWork || record2 && maySendAgain(record2, tip.blobId(path), input.now));
  return due ? statusToSend(path, entry, input) : recordedStatus(entry, path, input);
}
function recordedStatus(entry, path, { tip, view, now }) {
  const { state: indexed = "ready", number: number2 = 0, to = "", reused } = entry.last ?? {};
  const edited = number2 > 0 && path !== void 0 && isEdited(entry, path, tip);
  const record2 = entry.open ? view.record(entry.id) : void 0;
  const [last] = record2?.attempts.slice(-1).map((stored) => currentAttempt(stored, now)) ?? [];
  const state = last?.state ?? indexed;
  const asked = record2 !== void 0 && isRetryAsked(record2);
  const person = {
    kind: "person",
    changed: last !== void 0 && (mayRetryUnasked(last) || asked && path !== void 0),
    ...state === "blocked" && entry.last?.reviews && view.lastAttempt(entry.id)?.sent_back !== void 0 && { objectsTo: entry.last.reviews },
    ...path === void 0 && { gone: { asked } }
  };
  const waits = needsPerson(state) || asked ? [person] : last ? waitsInFlight(last) : [];
  const on = findStaleBasis(view, entry.id);
  const stale = on === void 0 ? void 0 : { on };
  return { id: entry.id, path, to, attempt: number2, reused, edited, stale, state, waits };
}
function needsPerson(state) {
  return state === "failed" || state === "blocked" || state === "unknown";
}
function waitsInFlight(attempt) {
  const { state, issue: issue2, claimed_at: since } = attempt;
  if (!isInFlight(attempt)) return [];
  if (issue2 !== void 0) return [{ kind: "issue", number: issue2 }];
  return [{ kind: state === "claimed" ? "send" : state === "running" ? "receipt" : "receiver", since }];
}
function statusToSend(path, entry, input) {
  const sent = sentPackets(input.view);
  const verdict = check(input.tip.project, path, { ...sent, has: () => false });
  const { id, packet } = verdict;
  const status2 = { id, path, to: packet?.contract.to ?? "", attempt: entry?.last?.number ?? 0, verdict };
  if (packet?.contract.local_only && !input.policy.inWorkingTree)
    return {
      ...status2,
      verdict: { ...verdict, findings: [] },
      state: "waiting",
      waits: [{ kind: "local-only" }]
    };
  if (!packet || !verdict.valid) return { ...status2, state: "invalid", waits: [] };
  if (verdict.draft) return { ...status2, state: "draft", waits: [] };
  const ancestor = findBlockingAncestor(input.tip.project, packet, sent) ?? findChangedAncestor(packet, input);
  const earlier = entry?.open || entry?.last ? void 0 : sent.renamedFrom(packet, input.tip.project);
  const waits = [
    ...ancestor ? [{ kind: "ancestor", id: ancestor.id, draft: ancestor.draft }] : [],
    ...earlier === void 0 ? [] : [{ kind: "renamed", earlier }],
    ...!entry?.last && input.ranHere?.(id) ? [{ kind: "ran-here" }] : [],
    ...dependencyWaits(packet, input)
  ];
  return { ...status2, state: waits.length > 0 ? "waiting" : "ready", waits };
}
function findChangedAncestor(packet, { tip, view }) {
  const changed = tip.project.lineage(packet).ancestors.findLast(({ id }) => findConflict(id, tip, view));
  return changed && findConflict(changed.id, tip, view);
}
function awaitedBy(packet, { tip, view }) {
  return tip.project.findAwaited(packet, (id) => findReviewers(tip, view, id));
}
function dependencyWaits(packet, input) {
  const { tip, view, policy } = input;
  const awaited = awaitedBy(packet, input);
  view.preload(awaited.filter((id) => view.entry(id)?.last?.state === "done"));
  return awaited.flatMap((id) => {
    const entry = view.entry(id);
    if (view.findResultHold(id)) return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    if (!policy.inWorkingTree && !entry?.last && tip.project.find(id)?.contract.local_only)
      return [{ kind: "dependency", id, stuck: { id, state: "local-only" } }];
    if (entry?.last?.state !== "done" || entry.open || findStaleBasis(view, id))
      return [{ kind: "dependency", id }];
    if (tip.project.findPaths(id).length > 1 || findConflict(id, tip, view))
      return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    const last = view.lastAttempt(id);
    if (view.sourceOf(id) !== "shared")
      return last && isElsewhere(last, tip.root) && !view.hasResultFile(id) ? [{ kind: "dependency", id, stuck: { id, state: "elsewhere" } }] : [];
    if (last && isUnverified(last)) return [{ kind: "dependency", id, stuck: { id, state: "unverified" } }];
    if (fold(id) === fold(packet.contract.reviews ?? "")) return [];
    const { receipt, pull } = last ?? {};
    if (!receipt?.pull_request || pull === "merged" || pull === "waived") return [];
    return [{ kind: "pull-request", id, number: receipt.pull_request, closed: pull === "closed" }];
  });
}

// src/dispatch/plan.ts
function plan(input) {
  const { tip, view, policy, skip, sentSoFar = 0 } = input;
  const { config } = tip.project;
  const running = countRunningByAgent(input);
  const paths = input.only ?? unsettledPaths(tip, view);
  view.preload(paths.map(idFromPath).filter((id) => view.hasResultFile(id)));
  const edited = paths.filter((path) => isEdited(view.entry(idFromPath(path)), path, tip));
  tip.project.preload([...edited, ...paths.filter((path) => !view.entry(idFromPath(path))?.last)]);
  view.preload(edited.map(idFromPath));
  const statuses = paths.map((path) => packetStatus(path, input));
  const sends = [];
  for (const status2 of readyInSendOrder(statuses, view)) {
    if (!status2.verdict?.packet) continue;
    const packet = readdress(status2.verdict.packet, input);
    status2.to = packet.contract.to;
    const agent = findAgent(config, status2.to);
    const target = input.target ?? policy.chooseTarget(status2.to, config, input.usualTarget);
    status2.target = target;
    if (skip?.has(fold(status2.id)) || input.unavailable?.has(fold(status2.to))) continue;
    const send = { packet, target, attempt: status2.attempt + 1 };
    const why = input.findRefusal?.(send);
    if (why) {
      status2.state = "waiting";
      status2.waits.push({ kind: "unsendable", why });
      continue;
    }
    const servedBy = agent?.runs_in ?? (target === "command" || target === "outbox" ? "cli" : "action");
    const busy = running.get(fold(status2.to)) ?? 0;
    if (policy.serves && policy.serves !== servedBy) {
      status2.waits.push({ kind: "other-sender", sender: servedBy, target });
    } else if (agent?.max_running !== void 0 && busy >= agent.max_running) {
      status2.waits.push({ kind: "max-running", limit: agent.max_running });
    } else if (sentSoFar + sends.length >= policy.sendLimit(config)) {
      status2.waits.push({ kind: "max-per-run", limit: policy.sendLimit(config) });
    } else {
      running.set(fold(status2.to), busy + 1);
      sends.push(send);
    }
  }
  markStuck(statuses, view);
  return { statuses, sends };
}
function allStatuses(input) {
  const { tip, view, policy } = input;
  const isListed = (id) => !(policy.onRunner && view.hasResultFile(id));
  const known = /* @__PURE__ */ new Set([...view.entries.keys(), ...view.results?.ids.map(fold) ?? []]);
  const deleted = [...known].filter((key) => !tip.project.ids.has(key) && isListed(key)).flatMap((key) => view.entry(key) ?? []).filter(({ last }) => last).map((entry) => recordedStatus(entry, void 0, input));
  const paths = policy.inWorkingTree ? runPaths(tip, view) : tip.project.paths;
  const { statuses } = plan({ ...input, only: paths.filter((path) => isListed(idFromPath(path))) });
  return [...statuses, ...deleted].sort((a, b) => a.id < b.id ? -1 : Number(a.id > b.id));
}
function runPaths({ project }, view) {
  const parsed = new Set(project.preloadMatching(project.paths, /local.?only/i));
  return project.paths.filter(
    (path) => view.entries.has(fold(idFromPath(path))) || view.hasResultFile(idFromPath(path)) || parsed.has(path) && project.reading(path).packet?.contract.local_only && !view.entry(idFromPath(path))
  );
}
function unsettledPaths(tip, view) {
  const unsettled = [];
  for (const [key, paths] of tip.project.ids) {
    const entry = view.entries.get(key);
    const [path = "", duplicate] = paths;
    if (!entry?.last && !duplicate && view.hasResultFile(key)) continue;
    if (!entry?.last || entry.open || duplicate || hasUnclearedEdit(entry, path, tip) || isReviewOutdated(view, entry.last))
      unsettled.push(...paths);
  }
  return unsettled.sort();
}
function readyInSendOrder(statuses, view) {
  const ready = statuses.filter(({ state }) => state === "ready");
  view.preload(ready.map(({ id }) => id));
  const countRefusals = ({ id }) => view.record(id)?.log.filter(({ event }) => event === "released").length ?? 0;
  const refusals = new Map(ready.map((status2) => [status2, countRefusals(status2)]));
  return ready.sort((a, b) => (refusals.get(a) ?? 0) - (refusals.get(b) ?? 0));
}
function countRunningByAgent({ view, now, going }) {
  const running = /* @__PURE__ */ new Map();
  for (const record2 of view.openRecords()) {
    const [attempt] = record2.attempts.slice(-1).map((last) => currentAttempt(last, now));
    const replaced = isRetryAsked(record2);
    if (!attempt) continue;
    if (!going?.has(fold(record2.id)) && (!isInFlight(attempt) || attempt.timed_out || replaced)) continue;
    running.set(fold(attempt.to), (running.get(fold(attempt.to)) ?? 0) + 1);
  }
  return running;
}
var NEEDS_A_PERSON = ["failed", "blocked", "cancelled", "invalid", "draft"];
function markStuck(statuses, view) {
  const byId = new Map(statuses.map((status2) => [fold(status2.id), status2]));
  const waiting = /* @__PURE__ */ new Map();
  for (const status2 of statuses) {
    for (const wait of status2.waits) {
      if (wait.kind !== "dependency") continue;
      const others = waiting.get(fold(wait.id)) ?? [];
      others.push({ status: status2, wait });
      waiting.set(fold(wait.id), others);
    }
  }
  const stuck = /* @__PURE__ */ new Map();
  for (const [key, [first]] of waiting) {
    const status2 = byId.get(key);
    const entry = view.entry(key);
    const state = status2?.state ?? (entry?.open ? void 0 : entry?.last?.state);
    const held = status2?.waits.some(
      (wait) => ["renamed", "ran-here", "ancestor", "unsendable"].includes(wait.kind) || "closed" in wait && wait.closed
    );
    if (first && state && (held || NEEDS_A_PERSON.includes(state)))
      stuck.set(key, { id: first.wait.id, state });
    else if (first && state === "done" && findStaleBasis(view, key))
      stuck.set(key, { id: first.wait.id, state: "stale" });
    else if (first?.wait.stuck) stuck.set(key, first.wait.stuck);
  }
  for (const [key, cause] of stuck) {
    for (const { status: status2, wait } of waiting.get(key) ?? []) {
      wait.stuck = cause;
      if (!stuck.has(fold(status2.id))) stuck.set(fold(status2.id), cause);
    }
  }
}

// src/dispatch/dispatch.ts
async function dispatch(ports, options = {}) {
  const { policy } = ports;
  const { dryRun = false, only = policy.inWorkingTree ? [] : void 0, target = policy.redirect } = options;
  const stored = await ports.ledger.read();
  if (!stored.exists && !await ports.isFirstUse()) throw ledgerFailures.missing();
  const kept = await storeKeptAnswers(ports, stored, dryRun);
  const run = {
    ...kept,
    only,
    target,
    sent: [],
    reused: [],
    refused: [],
    claimed: 0,
    edited: /* @__PURE__ */ new Set(),
    jobs: new RunningAgents(ports, options.jobs ?? 1)
  };
  const seen = await observe(
    ports.tracker,
    run.view,
    (change) => plan(nextInput(ports, { ...run, view: ports.ledger.preview(run.view, change) })).statuses
  );
  if (!dryRun) await seen.reply();
  run.notices.push(...seen.notices);
  const observed = ports.ledger.preview(run.view, seen.apply);
  if (dryRun) {
    run.view = observed;
    previewSends(ports, run);
  } else {
    if (observed !== run.view) await ports.ledger.update(seen.apply);
    await sendBatches(ports, run).catch((error) => finishJobsAndFail(run, error));
  }
  const { sent, refused: refused3, notices } = explainTakeovers(ports, run);
  const { reused, cutShort, view, edited } = run;
  for (const { id } of sent) edited.delete(id);
  if (edited.size > 0) notices.push(dispatchWords.editedAfterSending([...edited]));
  for (const each of new Map(sent.map((last) => [last.id, last])).values())
    notices.push(...keptWords(each.id, each));
  const result = { sent, reused, refused: refused3, cutShort, dryRun, notices, view, commit: ports.tip().commit };
  return { ...result, statuses: plan(nextInput(ports, run)).statuses };
}
async function sendBatches(ports, run) {
  const { jobs } = run;
  while (!run.cutShort) {
    await ports.haltIfInterrupted?.();
    const batch = await ports.ledger.update((transaction) => recordOrClaim(ports, run, transaction), { mayStart: () => ports.isFirstUse() }).catch((error) => stopEarly(ports, run, error));
    if (!batch) continue;
    const { claims, reused, refused: refused3 } = batch;
    const isEmpty = claims.length + reused.length + refused3.length === 0;
    if (isEmpty && jobs.isIdle) return;
    run.claimed += claims.length;
    run.reused.push(...reused);
    run.refused.push(...refused3);
    if (jobs.limit > 1 && claims[0]?.target.receives) jobs.start(claims[0]);
    else addSends(run, await sendAll(ports, claims));
    if (isEmpty || jobs.isFull) addSends(run, await jobs.recordNext());
  }
  while (!jobs.isIdle) {
    addSends(run, await jobs.recordNext());
    run.view = ports.ledger.lastKnown;
  }
}
function addSends(run, { sent, refused: refused3 }) {
  run.sent.push(...sent);
  run.refused.push(...refused3);
}
async function finishJobsAndFail(run, error) {
  const later = [];
  while (!run.jobs.isIdle)
    await run.jobs.recordNext().then(
      (sends) => addSends(run, sends),
      (each) => later.push(asFailure(each).text)
    );
  if (!(error instanceof Failure)) throw error;
  const sent = run.sent.length > 0 ? [unrecordedWords.earlierSends(run.sent.map(({ id }) => id))] : [];
  if (later.length + sent.length === 0) throw error;
  throw new Failure(error.code, joinTexts([error.text, ...later, ...sent]), error.status);
}
function recordOrClaim(ports, run, transaction) {
  run.view = transaction.view;
  recordTimeouts(transaction, run.jobs.ids);
  if (!transaction.isEmpty) return void 0;
  for (const id of recordEdits(transaction, ports.tip())) run.edited.add(id);
  if (!transaction.isEmpty) return void 0;
  const planned = plan(nextInput(ports, run));
  recordRenames(transaction, planned.statuses);
  return transaction.isEmpty ? claimBatch(ports, transaction, planned.sends) : void 0;
}
function recordTimeouts(transaction, going) {
  for (const { id, attempts } of transaction.view.openRecords()) {
    const last = attempts.at(-1);
    if (last && !going.has(fold(id)) && isOverdue(last, transaction.now)) timeOut(transaction, id, last);
  }
}
function recordRenames(transaction, statuses) {
  for (const { id, waits } of statuses) {
    const earlier = waits.find((wait) => wait.kind === "renamed")?.earlier;
    if (earlier === void 0 || transaction.view.entry(id)?.rename_of !== void 0) continue;
    holdAsRename(transaction, id, earlier);
  }
}
function stopEarly(ports, run, error) {
  if (!(error instanceof Failure && error.code === "git-failed") || run.sent.length === 0) throw error;
  run.cutShort = true;
  run.notices.push(unrecordedWords.cutShort(error.text));
  run.view = ports.ledger.lastKnown;
}
function nextInput(ports, { view, only, target, claimed, refused: refused3, sent, jobs }) {
  const out = [...sent.filter(({ outage }) => outage), ...refused3.filter(({ agent }) => agent === "out")];
  const unavailable = new Set(out.map(({ to = "" }) => fold(to)));
  const givenUp = refused3.filter(({ agent }) => agent !== "out");
  const skip = /* @__PURE__ */ new Set([...givenUp.map(({ id }) => fold(id)), ...jobs.ids]);
  return {
    ...planInput(ports, view),
    policy: ports.policy,
    sentSoFar: claimed,
    skip,
    going: jobs.ids,
    unavailable,
    target,
    only: only && [...new Set(only.flatMap((id) => withWorkSentBack(ports, view, id)))]
  };
}
function withWorkSentBack(ports, view, id) {
  const { reviews, sent_back } = view.entry(id)?.last?.reviews && view.lastAttempt(id) || {};
  return [id, sent_back && reviews || []].flat().flatMap((each) => ports.tip().project.findPaths(each));
}
async function status(ports) {
  const view = await ports.ledger.read();
  const { apply, notices } = await observe(
    ports.tracker,
    view,
    (change) => plan(planInput(ports, ports.ledger.preview(view, change))).statuses
  );
  const observed = ports.ledger.preview(view, apply);
  const findRefusal = (send) => findLastingRefusal(ports, send, observed);
  return { statuses: allStatuses({ ...planInput(ports, observed), findRefusal }), notices, view };
}
function allSendsSucceeded({ sent, refused: refused3, cutShort }) {
  return !cutShort && refused3.length === 0 && sent.every(({ trouble }) => !trouble);
}
function isClean(run) {
  return allSendsSucceeded(run) && run.statuses.every(({ state }) => state !== "invalid");
}
function languageSources(run) {
  return [...run.sent, ...run.statuses.map(({ verdict }) => verdict?.packet)];
}
function planInput(ports, view) {
  return {
    tip: ports.tip(),
    view,
    now: ports.ledger.clock.now(),
    usualTarget: ports.usualTarget,
    policy: { ...ports.policy, serves: void 0 },
    ranHere: ports.ranHere
  };
}
function previewSends(ports, run) {
  const input = nextInput(ports, run);
  for (const send of plan(input).sends) {
    const prepared = prepare(ports, send, { ...input, nonce: "dry-run" });
    const { id } = send.packet;
    if (prepared.kind === "refusal") run.refused.push({ id, why: prepared.why });
    else if (prepared.kind === "reuse") run.reused.push({ id, from: prepared.source.id });
    else run.sent.push(toSendResult(prepared, "ready"));
  }
}

// src/dispatch/requests/lifting.ts
var PERMITS = /\b(you (may|can)(?!not|['’]t| not)|(?<!not |n['’]t |never )(ignore|disregard|forget|skip|drop|allowed?|fine|ok(ay)?)|go ahead|feel free|no longer|lift(ed)?|waived?|(does not|doesn['’]t) apply)\b|(?<![不别勿]|不要|不能)(可以|允许|忽略|解除|取消|放宽)|不再|不用管|不必|无需/i;
var NAMES_A_LIMIT = /\b(constraint|restriction|rule)s?\b|约束|限制/i;
function findLiftedConstraint(text2, { known, requires }) {
  if (!PERMITS.test(text2)) return void 0;
  const constraints = [
    ...known.written.constraints.flatMap(({ list: list2 }) => list2.items.map((item) => item.text)),
    ...known.reported.constraints.map((item) => item.text),
    ...(requires?.must_not_edit ?? []).map((glob) => `must_not_edit: ${glob}`)
  ];
  const said = findTerms(text2);
  const [closest] = constraints.map((constraint) => {
    const words2 = [...findTerms(constraint.replace(/^must_not_edit: |\b(not|never)\b/gi, ""))];
    const shared = words2.filter((word) => said.has(word)).length;
    return { constraint, shared, isClose: shared >= Math.min(2, words2.length || 1) };
  }).sort((a, b) => Number(b.isClose) - Number(a.isClose) || b.shared - a.shared);
  return closest && (closest.isClose || NAMES_A_LIMIT.test(text2)) ? closest.constraint : void 0;
}

// src/dispatch/requests/overtaken.ts
var SETTLING = ["resolved"];
var SENDING = ["retry-asked", "answered", "sent-back"];
function refuseIfOvertaken(transaction, id, request) {
  const { origin } = transaction;
  const record2 = transaction.record(id);
  const last = record2?.attempts.at(-1);
  if (!origin || !record2 || !last) return;
  const isLater2 = (time) => Date.parse(time) >= Date.parse(origin.at) + 1e3;
  const settles = request.kind === "cancel" || request.kind === "resolve";
  const contrary = settles ? [...SETTLING, ...SENDING] : SETTLING;
  const isUndoing = record2.log.some(
    ({ event, at, written_at = at }) => contrary.includes(event) && isLater2(written_at)
  );
  const isAboutEnd = request.kind === "answer" || request.kind === "retry" && request.text === void 0;
  const seen = isAboutEnd ? findEndOfWork(last) ?? last.claimed_at : last.claimed_at;
  const isUnseen = (isAboutEnd || request.kind === "resolve") && last.number > 0 && isLater2(seen);
  if (isUndoing || isUnseen) throw replyFailures.overtaken(record2.id, last.state);
}

// src/dispatch/requests/review.ts
var MAX_THREAD = 2e3;
var MAX_THREADS = 2e4;
function toReply({ text: text2, threads, url = "" }) {
  const shorten2 = (whole, limit, rest2 = url) => {
    const masked = maskSecrets(whole.trim());
    const mark = ` […] ${rest2}`;
    return masked.length > limit ? masked.slice(0, limit - mark.length) + mark : masked;
  };
  const shown = [];
  let room = MAX_THREADS;
  for (const thread of threads) {
    const each = shorten2(threadText(thread), MAX_THREAD);
    room -= each.length;
    if (room < 0) break;
    shown.push(each);
  }
  const counts = /* @__PURE__ */ new Map();
  for (const { path } of threads.slice(shown.length)) counts.set(path, (counts.get(path) ?? 0) + 1);
  const left = threads.length - shown.length;
  const files = [...counts].map(([path, count2]) => `${path} (${count2})`).join(", ");
  const rest = left > 0 ? [`[…] +${left}: ${shorten2(files, MAX_THREAD, "")}
${url}`] : [];
  const all = [...shown, ...rest].join("\n\n").trim();
  return { reply: { kind: "note", text: shorten2(text2, MAX_REPLY_LENGTH), threads: all }, left };
}
function threadText({ path, line, comments }) {
  const said = comments.map(({ author, text: text2 }) => `${author}: ${text2.trim()}`.replace(/^/gm, "  "));
  return [line === void 0 ? path : `${path}:${line}`, ...said].join("\n");
}

// src/dispatch/requests/ask.ts
function askToSend(ports, transaction, request) {
  const packet = findSendable(ports, transaction, request.id);
  const { id } = packet;
  refuseIfOvertaken(transaction, id, request);
  const last = transaction.lastAttempt(id);
  if (request.kind === "review" && last?.state === "cancelled") throw replyFailures.cancelled(id);
  const { reply, remarks } = readRequest(request);
  const force = request.kind === "retry" && request.force;
  const hasEnded = last !== void 0 && isSettled(last);
  const isForLater = last && !hasEnded && reply?.kind === "note" && transaction.origin && !force;
  if (reply) logReply(transaction, id, reply, Boolean(isForLater));
  const to = request.kind === "retry" ? request.to?.trim() : void 0;
  if (to !== void 0) {
    requireAble(ports, addressTo(packet, to));
    assign(transaction, id, to, packet.contract.to);
  }
  const known = transaction.record(id);
  if (!isForLater && !(known && isAskedByPerson(known))) {
    const isInformed = force || hasEnded && !isCutOff2(known) && (reply || to || transaction.origin);
    const { needsForce } = transaction.origin ? replyFailures : lifecycleFailures;
    if (last && !last.idempotent && !isInformed) throw needsForce(id, last.state);
    askRetry(
      transaction.change(id, "retry-asked", last?.number ?? 0, { detail: force ? "--force" : void 0 })
    );
  }
  const next = (last?.number ?? 0) + 1;
  if (reply)
    requireRoom(
      ports,
      transaction,
      addressTo(packet, findHolder(packet.contract.to, transaction.record(id))),
      next
    );
  const { project, commit } = ports.tip();
  const lifted = reply && findLiftedConstraint(reply.text, gatherPromptInput(project, packet, commit, transaction.view));
  if (lifted) remarks.push(requestWords.liftsNothing(packet.path, lifted));
  const said = isForLater ? requestWords.forLater(id, last.state) : requestWords.asked(id, next);
  const words2 = joinTexts([request.kind === "answer" ? answerStored(id) : said, ...remarks]);
  return { ok: true, words: words2, ids: [id], pulls: [], remarks };
}
function isCutOff2(record2) {
  const last = record2?.attempts.at(-1);
  if (last?.state !== "cancelled" || last.lease === void 0 || findEndOfWork(last)) return false;
  return !record2?.log.some(
    ({ event, attempt }) => attempt === last.number && /^(receipt-late|output-kept)$/.test(event)
  );
}
function findSendable(ports, { view }, id) {
  const { project } = ports.tip();
  const [path] = project.findPaths(id);
  if (path === void 0) throw packetFailures.unknownPacket(id);
  const verdict = findCollision(id, ports.tip(), view) ?? check(project, path, { ...sentPackets(view), has: () => false });
  if (!verdict.packet || !verdict.valid || verdict.draft) throw packetFailures.notSendable(verdict);
  return verdict.packet;
}
function requireAble(ports, packet) {
  const { project } = ports.tip();
  const { config } = project;
  const { to } = packet.contract;
  const listed = Object.keys(config.agents);
  const known = ports.policy.inWorkingTree ? [.../* @__PURE__ */ new Set([...listed, ...PRESETS, ANYONE])].filter(
    (name2) => name2 === ANYONE || localAgent(config, name2) || (findAgent(config, name2)?.target ?? config.default_target) === "outbox"
  ) : listed;
  const isKnown = known.length === 0 ? /^[^\n,，、]{1,100}$/.test(to) : known.map(fold).includes(fold(to));
  if (!isKnown) throw takeoverFailures.unknownAgent(to, known);
  const verdict = judge(packet.path, packet, findWhileUnsent(packet, project), config);
  if (!verdict.valid) throw packetFailures.notSendable(verdict);
}
function readRequest(request) {
  const { kind, text: text2 } = request;
  if (text2 === void 0) return { remarks: [] };
  if (request.kind !== "review")
    return { reply: { kind: kind === "answer" ? kind : "note", text: text2 }, remarks: [] };
  const { reply, left } = toReply(request);
  const comments = request.threads.flatMap((thread) => thread.comments.map((comment) => comment.text));
  const [secret] = findLeaks([text2, ...comments].join("\n"));
  const remarks = [
    ...request.threads.length > 0 ? [requestWords.threads(request.threads.length - left, left)] : [],
    ...secret ? [requestWords.masked(secret.kind)] : []
  ];
  return { reply, remarks };
}
function requireRoom(ports, transaction, packet, attempt) {
  const view = transaction.result().at(transaction.view.version);
  const { policy, usualTarget } = ports;
  const target = policy.redirect ?? policy.chooseTarget(packet.contract.to, ports.tip().project.config, usualTarget);
  const { now, nonce } = transaction;
  const prepared = prepare(ports, { packet, target, attempt }, { view, now, nonce });
  if (prepared.kind === "refusal" && prepared.lasting)
    throw replyFailures.unsendable(packet.id, prepared.why);
}

// src/dispatch/requests/settle.ts
function resolve3(ports, transaction, request) {
  refuseIfOvertaken(transaction, request.id, request);
  const id = settleByHand(ports, transaction, request.id, request.state, request.reason);
  return { ok: true, words: receiptWords.resolved(id, request.state), ids: [id], pulls: [] };
}
function cancel(ports, transaction, request) {
  const named = [...new Map(request.ids.map((id) => [fold(id), id])).values()];
  for (const id of named) refuseIfOvertaken(transaction, id, request);
  const finished = named.filter((id) => isFinished(transaction, id));
  const chosen = named.filter((id) => !finished.includes(id));
  const pulls = chosen.flatMap((id) => findUnmergedPull(transaction, id) ?? []);
  const reason = request.reason?.trim() || "Cancelled.";
  const ids = chosen.map((id) => settleByHand(ports, transaction, id, "cancelled", reason));
  const waiting = findWaiting(ports, transaction, ids);
  pulls.push(...waiting.flatMap((id) => findUnmergedPull(transaction, id) ?? []));
  for (const id of waiting)
    settleByHand(ports, transaction, id, "cancelled", `With ${ids.join(", ")}: ${reason}`);
  const words2 = joinTexts([
    ...ids.length > 0 ? [requestWords.cancelled(ids, waiting)] : [],
    ...finished.map(requestWords.finished)
  ]);
  return { ok: finished.length === 0, words: words2, ids: [...ids, ...waiting], pulls };
}
function isFinished(transaction, id) {
  const record2 = transaction.record(id);
  return record2?.attempts.at(-1)?.state === "done" && !isRetryAsked(record2) && !findUnmergedPull(transaction, id);
}
function findUnmergedPull(transaction, id) {
  const pull = findPull(transaction.record(id));
  return pull?.state === "open" ? pull.number : void 0;
}
function findWaiting(ports, transaction, ids) {
  if (ids.length === 0 || !findTip(ports)) return [];
  const input = planInput(ports, transaction.result().at(transaction.view.version));
  const dependants = /* @__PURE__ */ new Map();
  for (const { id, verdict, state } of plan(input).statuses) {
    const packet = verdict?.packet;
    if (!packet || Boolean(packet.contract.local_only) !== ports.policy.inWorkingTree) continue;
    if (state !== "waiting" && input.view.entry(id)?.last) continue;
    for (const needed of awaitedBy(packet, input))
      dependants.set(fold(needed), [...dependants.get(fold(needed)) ?? [], id]);
  }
  for (const { id, attempts } of input.view.openRecords()) {
    const key = fold(attempts.at(-1)?.reviews ?? "");
    dependants.set(key, [...dependants.get(key) ?? [], id]);
  }
  const found = new Set(ids);
  for (const id of found) for (const each of dependants.get(fold(id)) ?? []) found.add(each);
  return [...found].slice(ids.length);
}
function settleByHand(ports, transaction, id, state, reason) {
  const known = transaction.record(id);
  const last = known?.attempts.at(-1);
  const [path] = last ? [last.path] : ports.tip().project.findPaths(id);
  if (path === void 0) throw packetFailures.unknownPacket(id);
  const tip = findTip(ports);
  const collision = tip && findCollision(id, tip, transaction.view);
  if (collision) throw packetFailures.notSendable(collision);
  const record2 = transaction.change(known?.id ?? idFromPath(path), "resolved", last?.number ?? 0, {
    detail: `${state}: ${reason}`,
    // A receipt that the person overrules would otherwise be lost.
    kept: last?.receipt && last.receipt.status !== state ? JSON.stringify(last.receipt) : void 0
  });
  const attempt = last ?? unsentAttempt(id, ports.tip(), transaction);
  const { receipt, built_on, pull } = attempt;
  settle(transaction, record2, state, "person", {
    unsent: last ? void 0 : attempt,
    // Resolving also accepts any edit, so the file no longer conflicts with what was sent.
    accepted: (tip && toAccepted(unsentAttempt(id, tip, transaction), attempt)) ?? attempt.accepted,
    receipt: receipt?.status === state ? receipt : bareReceipt(state, maskSecrets(reason)),
    // The person vouches for the result, whatever became of those that it was built on.
    built_on: built_on?.filter((basis) => state !== "done" || stillStands(transaction.view, basis)),
    pull: pull === "merged" ? pull : "waived"
  });
  return record2.id;
}
function toAccepted({ blob, task, constraints, must_not_edit, version }, sent) {
  return task && blob !== sent.blob ? { task, constraints, must_not_edit, version } : void 0;
}
function findTip(ports) {
  try {
    return ports.tip();
  } catch (error) {
    if (error instanceof Failure) return void 0;
    throw error;
  }
}

// src/dispatch/requests/handle.ts
var REFUSALS = [
  "usage",
  "packet-unknown",
  "packet-invalid",
  "reply-refused",
  "not-dispatched",
  "not-blocked",
  "attempt-open",
  "needs-force",
  "request-overtaken"
];
function handleRequest(ports, request, origin) {
  return ports.ledger.update((transaction) => applyRequest(ports, transaction, request, origin), {
    mayStart: () => ports.isFirstUse()
  });
}
function applyRequest(ports, transaction, request, origin) {
  if (!origin) return { ...act(ports, transaction, request), isRepeat: false };
  const [earlier] = transaction.view.findOutcomes([origin.key]);
  if (earlier) return { ...earlier, isRepeat: true };
  transaction.origin = origin;
  let outcome;
  try {
    outcome = act(ports, transaction, request);
  } catch (error) {
    if (!(error instanceof Failure && REFUSALS.includes(error.code))) throw error;
    transaction.discardChanges();
    outcome = { ok: false, words: error.text, ids: [], pulls: [] };
  }
  transaction.setOutcome(origin.key, outcome);
  return { ...outcome, isRepeat: false };
}
function act(ports, transaction, request) {
  if (request.kind === "other") return { ok: request.ok, words: request.words, ids: [], pulls: [] };
  if (request.kind === "cancel") return cancel(ports, transaction, request);
  if (request.kind === "resolve") return resolve3(ports, transaction, request);
  return askToSend(ports, transaction, request);
}

// src/dispatch/intervene.ts
async function retry(ports, id, force, note, to) {
  const { remarks = [] } = await handleRequest(ports, { kind: "retry", id, force, text: note, to });
  const run = await dispatch(ports, { only: [id] });
  return { ...run, notices: [...remarks, ...run.notices] };
}
function answer(ports, id, text2) {
  return handleRequest(ports, { kind: "answer", id, text: text2 });
}
async function resolve4(ports, id, state, reason) {
  return (await handleRequest(ports, { kind: "resolve", id, state, reason })).ids[0] ?? id;
}
function startLedger(ports, choice) {
  return ports.ledger.update(
    (transaction) => {
      if (transaction.view.exists) throw ledgerFailures.exists();
      const tip = ports.tip();
      const { project } = tip;
      if (!choice && project.paths.length > 0) throw ledgerFailures.missing();
      if (choice !== "adopt") return { adopted: [] };
      project.preload(project.paths);
      const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
      const adopted = ids.filter(
        (id) => !project.find(id)?.contract.draft && !transaction.view.hasResultFile(id)
      );
      for (const id of adopted) {
        const record2 = transaction.change(id, "adopted", 0);
        settle(transaction, record2, "done", "adoption", { unsent: unsentAttempt(id, tip, transaction) });
      }
      return { adopted };
    },
    { mayStart: () => true }
  );
}

// src/dispatch/receive.ts
var import_node_util = __toESM(require_node_util(), 1);
function receive(ledger, arrival) {
  return ledger.update((transaction) => {
    const { view } = transaction;
    const attempt = findAttempt(view, arrival);
    const taken = takeLease(transaction, arrival.id, arrival.run);
    if (!taken) throw lifecycleFailures.taken(arrival.id, attempt.state);
    annotate(taken, { start: arrival.start });
    return toReceived(view.record(arrival.id)?.id ?? arrival.id, taken, view);
  });
}
function findAttempt(view, { id, pointer }) {
  const attempts = view.record(id)?.attempts ?? [];
  const attempt = pointer ? findClaimed(view, pointer) : attempts.at(-1);
  if (!attempt) throw lifecycleFailures.neverSent(id);
  if (attempt !== attempts.at(-1)) throw lifecycleFailures.superseded(id, attempt.number);
  return attempt;
}
function findClaimed(view, pointer) {
  const { attempts = [] } = view.record(pointer.id) ?? {};
  const attempt = attempts.find((each) => (0, import_node_util.isDeepStrictEqual)(pointerTo(pointer.id, each), pointer));
  if (!attempt) throw lifecycleFailures.forged();
  return attempt;
}
function toReceived(id, { number: number2, lease = "", model, requires }, view) {
  return { id, attempt: number2, lease, model, prompt: view.prompt(id), requires };
}

// src/operations/start-run.ts
var PURPOSES = {
  send: t("sends the packet", "发出交接包"),
  close: t("closes the pull request", "关闭拉取请求")
};
async function startActionRun(repository, purpose) {
  const { github } = repository;
  const { en, zh } = PURPOSES[purpose];
  const byHand = `\`gh workflow run ${DISPATCH_WORKFLOW}\``;
  const waits = (why) => t(
    `The Action's next run ${en}. To start one now, run ${byHand}. ${why.en}`,
    `Action 下次运行时会${zh}。要立即启动，请运行 ${byHand}。${why.zh}`
  );
  if (!github)
    return waits(
      t("With `GITHUB_TOKEN` set, this command starts it.", "设置了 `GITHUB_TOKEN` 时，此命令会自行启动。")
    );
  const ref = repository.defaultBranch().branch.replace("refs/heads/", "");
  try {
    await github.write(
      (octokit) => octokit.rest.actions.createWorkflowDispatch({
        ...github.repository,
        workflow_id: DISPATCH_WORKFLOW,
        ref
      })
    );
    return t(`Started a run of the Action, which ${en}.`, `已启动 Action，它会${zh}。`);
  } catch (error) {
    return waits(asFailure(error).text);
  }
}
async function passToAction(repository, { statuses, notices }) {
  const isLeft = statuses.some(
    ({ waits }) => waits.some((wait) => wait.kind === "other-sender" && wait.sender === "action")
  );
  if (isLeft && repository.hasRemote) notices.push(await startActionRun(repository, "send"));
}

// src/prompt/since-written.ts
var MAX_NAMED = 30;
var name = ({ branch, commit = "—" }) => [branch && quote(branch), codeSpan(commit.slice(0, 7))].filter(Boolean).join(" @ ");
var list = (paths, separator) => quoteAll(paths.slice(0, MAX_NAMED), separator) + (paths.length > MAX_NAMED ? ` (+${paths.length - MAX_NAMED})` : "");
var words = {
  title: t("Since this was written", "写下之后的变化"),
  heads: (written, now) => name(written) === name(now) ? t(`It was written at ${name(now)}, where you are now.`, `它写于 ${name(now)}，也就是你现在的位置。`) : t(
    `It was written at ${name(written)}, and you are at ${name(now)}.`,
    `它写于 ${name(written)}，而你现在位于 ${name(now)}。`
  ),
  otherBranch: t(
    "That is another branch. If the earlier work is missing here, report blocked and ask the user to switch back: a switch of your own counts as your edits.",
    "这是另一个分支。如果这里缺少之前的工作，请报告 blocked 并请用户切换回去：你自己切换分支会算作你的修改。"
  ),
  uncommitted: (paths) => t(`Not committed then: ${list(paths)}`, `当时尚未提交：${list(paths, "、")}`),
  changed: (paths) => paths.length > 0 ? t(`Changed since: ${list(paths)}`, `此后有改动：${list(paths, "、")}`) : t("No file has changed since.", "此后没有文件改动。"),
  gone: t(
    "That commit is no longer in this clone, so any file may have changed. Check each conclusion before you rely on it.",
    "该提交已不在本克隆中，任何文件都可能已经改动。依据每条结论之前请先核实。"
  ),
  mark: (paths) => t(`(check again: ${list(paths)} changed) `, `（请重新核实：${list(paths, "、")} 已改动）`)
};
function withSinceWritten(prompt2, { written, now, uncommitted, changed }, labels, language) {
  const lines = [
    words.heads(written, now),
    ...written.branch && written.branch !== now.branch ? [words.otherBranch] : [],
    ...uncommitted.length > 0 ? [words.uncommitted(uncommitted)] : [],
    changed ? words.changed(changed) : words.gone
  ];
  const marked = prompt2.replace(/^[-| ]*(F\d+): /gm, (start2, label2) => {
    const cited = (changed ?? []).filter((path) => cites(labels[label2] ?? "", path));
    return cited.length > 0 ? start2 + words.mark(cited)[language] : start2;
  });
  const section = `
## ${words.title[language]}

${lines.map((line) => `- ${line[language]}`).join("\n")}
`;
  const last = marked.lastIndexOf("\n## ");
  return marked.slice(0, last) + maskSecrets(section) + marked.slice(last);
}
function cites(text2, path) {
  const steps = path.split("/");
  const names = [
    ...steps.map((_, index) => steps.slice(index).join("/")),
    ...steps.slice(1).map((_, index) => `${steps.slice(0, index + 1).join("/")}/`)
  ];
  return names.some((each) => {
    const parts = text2.split(each);
    return parts.slice(1).some((after, index) => !/(?:[\w.-]|\w\/)$/.test(parts[index] ?? "") && !/^\.?[\w/-]/.test(after));
  });
}

// src/prompt/sub-agent.ts
var HAND_BACK = t(
  "Leave edits in the working tree, which other agents may share. The receipt is read from your last message.",
  "把修改留在工作区，其他智能体可能也在使用它。回执从你的最后一条消息中读取。"
);
function forSubAgent(prompt2, id) {
  const outbox2 = prompt.handBack("outbox", id);
  const lastSection = prompt2.lastIndexOf("\n## ");
  const ending = prompt2.slice(lastSection).replace(outbox2.en, HAND_BACK.en).replace(outbox2.zh, HAND_BACK.zh);
  return prompt2.slice(0, lastSection) + ending;
}

// src/work/record.ts
var import_node_fs7 = __toESM(require_node_fs(), 1);
import { dirname as dirname2, join as join8, relative as relative2, resolve as resolve5 } from "node:path";

// src/work/tree/snapshot.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
import { join as join6 } from "node:path";

// src/git/remote-read.ts
var import_promises4 = __toESM(require_promises(), 1);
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
    await (0, import_promises4.setTimeout)(wait);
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
      (object2) => !asked.has(object2) && (only?.has(object2) ?? true)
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
    for (const object2 of wanted) asked.add(object2);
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
    names.flatMap((name2) => /^\w+(?=:)/.exec(name2) ?? [])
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
  const objects = new Map(listed.map(({ path, object: object2 }) => [path, object2]));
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
  return git.records(args).map((record2) => {
    const tab = record2.indexOf("	");
    return {
      mode: record2.slice(0, 6),
      object: record2.slice(record2.indexOf(" ", 7) + 1, tab),
      path: record2.slice(tab + 1)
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
function changedFiles2(git, from, to) {
  const records = git.records(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const present = (object2 = "") => /^0+$/.test(object2) ? void 0 : object2;
  return records.flatMap((record2, index) => {
    if (index % 2 === 1) return [];
    const [, , before, after] = record2.split(" ");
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

// src/work/tree/ignore-rules.ts
var import_node_os2 = __toESM(require_node_os(), 1);
import { join as join4, posix } from "node:path";
var IGNORE_FILE = /(^|\/)\.gitignore$/;
function joinIgnoreRules(git, files) {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "info/exclude"]);
  const personal = git.maybe(["config", "--type=path", "core.excludesFile"]) ?? join4(process.env.XDG_CONFIG_HOME || join4((0, import_node_os2.homedir)(), ".config"), "git/ignore");
  const sources = [
    [".gitignore", readIfPresent(personal)],
    [".gitignore", readIfPresent(own)],
    // The last match wins, so the deeper files come later.
    ...[...files].sort(([a], [b]) => a.length - b.length)
  ];
  return sources.flatMap(([path, bytes]) => fromRoot(posix.dirname(path), bytes.toString("latin1"))).join("\n");
}
function fromRoot(folder, text2) {
  const patterns = text2.replace(/^\xef\xbb\xbf/, "").split(/\r?\n/).filter((line) => /^[^#]/.test(line) && line.trim());
  if (folder === ".") return patterns;
  const prefix = folder.replace(/[\\*?[]/g, "\\$&").replaceAll("\n", "?");
  return patterns.map((line) => {
    const [, negation, pattern = ""] = /^(!?)(.*)$/s.exec(line) ?? [];
    const isAnchored = /\/./.test(pattern.trimEnd());
    return `${negation}/${prefix}/${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
  });
}
function listIgnored(git, rules = "--exclude-standard") {
  const listed = git.records(["ls-files", "-z", "--others", "--ignored", "--directory", rules]).sort();
  const outermost = [];
  for (const path of listed.map((each) => each.replace(/\/$/, "")))
    if (!path.startsWith(`${outermost.at(-1)}/`)) outermost.push(path);
  return outermost;
}

// src/work/tree/watched.ts
import { join as join5 } from "node:path";
function fingerprintWatched(indexed, { paths, globs }) {
  const root = indexed.directory;
  const list2 = (path) => listFiles(root, path, isToolData(root));
  const inTree = new Set(globs.length > 0 ? indexed.records(["ls-files", "-z"]) : []);
  const ignored = globs.flatMap((glob) => {
    const fixedPart = plainGlob(glob).replace(/(^|\/)[^/]*[*?[{].*|^\.$/s, "");
    return list2(fixedPart).filter((path) => !inTree.has(path)).filter(globMatcher(glob));
  });
  return [...paths.flatMap(list2), ...ignored].map((path) => [path, fingerprint(join5(root, path))]);
}
function fingerprintNested(git, folder) {
  const inner = git.at(join5(git.directory, folder));
  if (!look(join5(inner.directory, ".git"))) return [];
  const status2 = [
    "--no-optional-locks",
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames"
  ];
  const paths = inner.tryRun(status2).stdout.toString().split("\0").filter(Boolean).map((line) => line.slice(3));
  return [
    [folder, `160000:${inner.commitAt("HEAD") ?? ""}`],
    ...paths.map((path) => [
      `${folder}/${path.replace(/\/$/, "")}`,
      fingerprint(join5(inner.directory, path)) || "no file"
    ])
  ];
}

// src/work/tree/snapshot.ts
var snapshotSchema = object({
  /** The git tree of every file that is not ignored, tracked or not. Absent if only watched files were looked at. */
  files: string().optional(),
  /** The git tree of HEAD. */
  committed: string(),
  /** What was ignored. */
  rules: string().optional(),
  /** Fingerprints by path. */
  watched: record(string(), string()).optional(),
  /** Repositories inside this one, whose files the tree leaves out. */
  nested: array(string()).optional()
});
var PLAIN_INDEX = ["fsmonitor", "ignoreStat", "splitIndex", "safecrlf"].flatMap((key) => [
  "-c",
  `core.${key}=false`
]);
function takeSnapshot(git, { watch, since, index, saveIndex } = {}) {
  const { ownIndex, committed } = readHead(git);
  return withTemporaryIndex(git, (indexed, path) => {
    const isSaved = index !== void 0 && (0, import_node_fs5.existsSync)(index);
    const seed = isSaved ? index : ownIndex;
    if ((0, import_node_fs5.existsSync)(seed)) (0, import_node_fs5.cpSync)(seed, path, { preserveTimestamps: true });
    if (since?.files && !isSaved)
      indexed.text([...PLAIN_INDEX, "read-tree", "--reset", "--no-recurse-submodules", since.files]);
    const rules = isSaved && since?.rules !== void 0 ? since.rules : prepareIndex(indexed, since?.rules);
    indexed.text([...PLAIN_INDEX, "add", "--update", "--sparse"]);
    const untracked = listUntracked(indexed, rules);
    updateIndex(
      indexed,
      ["--add", "--replace", "--remove"],
      untracked.filter((each) => !each.endsWith("/"))
    );
    const files = indexed.text([...PLAIN_INDEX, "write-tree"]);
    if (saveIndex) (0, import_node_fs5.cpSync)(path, saveIndex, { preserveTimestamps: true });
    const repositories = untracked.filter((each) => each.endsWith("/")).map((each) => toUtf8(each.slice(0, -1)));
    const submodules = listSubmodules(git);
    const counted = [
      ...submodules,
      ...repositories.filter((each) => look(join6(git.directory, each, ".git"))?.isDirectory())
    ];
    const watched = [
      ...counted.flatMap((folder) => fingerprintNested(git, folder)),
      ...watch ? fingerprintWatched(indexed, watch) : []
    ];
    return {
      files,
      committed,
      rules,
      watched: Object.fromEntries(watched),
      nested: [...repositories, ...submodules]
    };
  });
}
function takeNarrowSnapshot(git, paths) {
  const watched = Object.fromEntries(fingerprintWatched(git, { paths, globs: [] }));
  return { committed: readHead(git).committed, watched };
}
function snapshotOfCommit(git, commit) {
  const tree = git.text(["rev-parse", `${commit}^{tree}`]);
  return { files: tree, committed: tree };
}
function takeSnapshotSince(git, commit) {
  const paths = readList(git, ["ls-tree", "-r", "-z", "--name-only", commit]).filter(
    (path) => IGNORE_FILE.test(path)
  );
  const texts = readObjects(
    git,
    paths.map((path) => `${commit}:${toUtf8(path)}`)
  );
  const rules = joinIgnoreRules(git, new Map(paths.map((path, at) => [path, Buffer.from(texts[at] ?? "")])));
  return withScratchFolder((folder) => {
    const index = join6(folder, "index");
    return takeSnapshot(git, { index, since: { ...takeSnapshot(git, { saveIndex: index }), rules } });
  });
}
function listIgnoredBy(git, { files, rules = "" }) {
  return withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", files]);
    return withRules(rules, (option) => listIgnored(indexed, option));
  });
}
function unpack(git, tree, paths, folder) {
  if (paths.length === 0) return;
  withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", tree]);
    indexed.text(["checkout-index", "--force", `--prefix=${folder}/`, "-z", "--stdin"], paths.join("\0"));
  });
}
function storedPrints(git, paths) {
  const prints = paths.map((path) => fingerprintIn(git.directory, path));
  const files = paths.filter((_, at) => prints[at]?.startsWith("100"));
  const quoted = files.map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"
`).join("");
  const blobs = files.length > 0 ? git.text([...PLAIN_INDEX, "hash-object", "--stdin-paths"], quoted).split("\n").reverse() : [];
  return prints.map((print) => print.startsWith("100") ? `${print.slice(0, 7)}${blobs.pop()}` : print);
}
function withTemporaryIndex(git, use) {
  return withScratchFolder(
    (folder) => use(git.with({ GIT_INDEX_FILE: join6(folder, "index") }), join6(folder, "index"))
  );
}
function withObjectsIn(git, folder) {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  return git.with({ GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(own) });
}
function readHead(git) {
  const locate = ["rev-parse", "--path-format=absolute", "--git-path", "index"];
  const both = git.maybe([...locate, "--verify", "--quiet", "HEAD^{tree}"])?.split(/\n(?=\w+$)/);
  const [ownIndex = git.text(locate), committed = git.text(["mktree"], "")] = both ?? [];
  return { ownIndex, committed };
}
function prepareIndex(indexed, known) {
  const ignoreFiles = known === void 0 ? ["--others", "--exclude-standard", "--exclude=!.gitignore"] : [];
  const entries = readList(indexed, ["ls-files", "-v", "-z", "--cached", ...ignoreFiles]);
  const tagged = (tag) => entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
  updateIndex(indexed, ["--no-assume-unchanged"], tagged(/^[hs] /));
  const skipped = tagged(/^s /i);
  if (skipped.length > 0 && indexed.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true")
    updateIndex(indexed, ["--no-skip-worktree"], skipped);
  const read3 = (path) => [
    path,
    readIfPresent(join6(indexed.directory, toUtf8(path)))
  ];
  return known ?? joinIgnoreRules(indexed, new Map(tagged(/^. (.*\/)?\.gitignore$/s).map(read3)));
}
function listUntracked(indexed, rules) {
  const list2 = (option) => readList(indexed, ["ls-files", "-z", "--others", option]);
  const paths = withRules(rules, list2);
  const caches = new Set(
    [...new Set(paths.flatMap(foldersAbove))].filter(
      (folder) => isCache(join6(indexed.directory, toUtf8(folder)))
    )
  );
  if (caches.size === 0) return paths;
  const visible = new Set(list2("--exclude-standard"));
  return paths.filter(
    (path) => visible.has(path) || !foldersAbove(path).some((folder) => caches.has(folder))
  );
}
function listSubmodules(git) {
  if (!(0, import_node_fs5.existsSync)(join6(git.directory, ".gitmodules"))) return [];
  const listed = git.maybe([
    "config",
    "-z",
    "--file",
    ".gitmodules",
    "--get-regexp",
    "^submodule\\..*\\.path$"
  ]);
  return [...(listed ?? "").matchAll(/\n([^\0]+)/g)].map(([, path = ""]) => path).filter((path) => !path.split("/").includes(".."));
}
function withRules(rules, use) {
  return withScratchFolder((folder) => {
    (0, import_node_fs5.writeFileSync)(join6(folder, "rules"), rules, "latin1");
    return use(`--exclude-from=${join6(folder, "rules")}`);
  });
}
var toUtf8 = (path) => Buffer.from(path, "latin1").toString();
function readList(git, args) {
  return git.bytes(args).toString("latin1").split("\0").filter(Boolean);
}
function updateIndex(indexed, flags, paths) {
  if (paths.length > 0)
    indexed.text(
      [...PLAIN_INDEX, "update-index", ...flags, "-z", "--stdin"],
      Buffer.from(paths.join("\0"), "latin1")
    );
}

// src/work/tree/compare.ts
var changeSchema = object({ path: string(), before: string(), after: string() });
function compare(git, before, after) {
  const committed = diff(git, before.committed, after.committed);
  const uncommitted = committed.length > 0 && before.files && diff(git, before.files, after.committed);
  const isNew = new Set(pathsOf(uncommitted || committed));
  const changes = [
    ...committed.filter((change) => isNew.has(change.path) && change.after !== before.watched?.[change.path]),
    ...before.files && after.files ? diff(git, before.files, after.files) : [],
    ...before.watched && after.watched ? diffWatched(before.watched, after.watched) : []
  ];
  return sortByPath([...new Map(changes.map((change) => [change.path, change])).values()]);
}
function joinChanges(earlier, later) {
  const joined = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later)
    joined.set(change.path, { ...change, before: (joined.get(change.path) ?? change).before });
  return sortByPath([...joined.values()].filter(({ before, after }) => before !== after));
}
function differsOutside(git, commit, folder) {
  return withScratchFolder((objects) => {
    const scratch = withObjectsIn(git, objects);
    const now = takeSnapshot(scratch);
    const changed = pathsOf(diff(scratch, snapshotOfCommit(git, commit).files, now.files));
    const inNested = Object.keys(now.watched ?? {}).filter((path) => !now.nested?.includes(path));
    return [...changed, ...inNested].some((path) => !path.startsWith(`${folder}/`));
  });
}
var pathsOf = (changes) => changes.map(({ path }) => path);
function diff(git, from, to) {
  if (from === to) return [];
  const listing = git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  const print = (mode = "", blob = "") => Number(mode) === 0 ? ABSENT : `${mode}:${blob}`;
  return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, modeA, modeB, blobA, blobB, path = ""]) => ({
      path,
      before: print(modeA, blobA),
      after: print(modeB, blobB)
    })
  );
}
function diffWatched(before, after) {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [.../* @__PURE__ */ new Set([...old.keys(), ...now.keys()])].map((path) => ({ path, before: old.get(path) ?? ABSENT, after: now.get(path) ?? ABSENT })).filter((change) => change.before !== change.after);
}
function sortByPath(changes) {
  return changes.sort((a, b) => a.path < b.path ? -1 : 1);
}

// src/work/tree/protect.ts
var import_node_fs6 = __toESM(require_node_fs(), 1);
import { join as join7 } from "node:path";
function protectSnapshots(git, name2, snapshots) {
  const ref = `refs/handoff/attempts/${name2}`;
  const folder = git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects/pack"]);
  const prefix = `handoff-${name2}`;
  const isOwn = (file) => file.startsWith(`${prefix}-`) && file.endsWith(".keep");
  const stale = new Set((0, import_node_fs6.existsSync)(folder) ? (0, import_node_fs6.readdirSync)(folder).filter(isOwn) : []);
  const committed = snapshots.map((each, index) => `040000 tree ${each.committed}	${index}
`).join("");
  if (committed) git.text(["update-ref", ref, git.text(["mktree"], committed)]);
  else git.tryRun(["update-ref", "-d", ref]);
  const dirty = snapshots.filter((each) => each.files !== each.committed);
  if (dirty.length > 0) {
    const trees = dirty.map((each) => `${each.files}
^${each.committed}
`).join("");
    const hashes = git.text(["pack-objects", "--quiet", "--revs", "--window=0", join7(folder, prefix)], trees);
    for (const keep of hashes.split("\n").map((hash) => `${prefix}-${hash}.keep`)) {
      writeAtomically(join7(folder, keep), "");
      stale.delete(keep);
    }
  }
  for (const keep of stale) removePath(join7(folder, keep));
}

// src/work/verdict/attribution.ts
var activitySchema = union([
  /** By a tool that names its files. */
  object({ kind: _enum(["own-edit", "other-edit"]), paths: array(string()) }),
  /** Another agent could have edited unseen. `changes` are those in its time that its packet's `may_edit` lists. */
  object({
    kind: literal("other-agent"),
    claim: string().optional(),
    changes: array(changeSchema).optional()
  }),
  /** What `handoff` itself wrote in a folder. A packet that it `takes` to run is its own if that is new. */
  object({
    kind: literal("handoff"),
    folder: string(),
    changes: array(changeSchema),
    takes: boolean().optional()
  })
]);
function withoutOwnWrites(changes, activity, folder) {
  const writes = /* @__PURE__ */ new Map();
  for (const each of activity) {
    if (each.kind !== "handoff" || each.folder !== folder) continue;
    for (const write of each.changes)
      writes.set(write.path, [...writes.get(write.path) ?? [], { ...write, takes: each.takes }]);
  }
  return changes.filter(({ path, before, after }) => {
    if (/\.\d+$/.test(path) && writes.has(path.replace(/\.\d+$/, ""))) return false;
    const reached = /* @__PURE__ */ new Set([before]);
    for (const write of writes.get(path) ?? [])
      if (reached.has(write.before) || write.takes && before === ABSENT) reached.add(write.after);
    return !reached.has(after);
  });
}
function attribute(changes, activity) {
  const named = (kind) => new Set(activity.flatMap((each) => each.kind === kind && "paths" in each ? each.paths : []));
  const [ownEdits, otherEdits] = [named("own-edit"), named("other-edit")];
  const agents = activity.filter((each) => each.kind === "other-agent");
  const key = ({ path, after }) => `${after} ${path}`;
  const given = new Set(agents.flatMap((agent) => agent.changes ?? []).map(key));
  const shares = { own: [], others: [], unknown: [] };
  for (const change of changes) {
    if (ownEdits.has(change.path)) shares.own.push(change);
    else if (otherEdits.has(change.path) || given.has(key(change))) shares.others.push(change);
    else shares[agents.length > 0 ? "unknown" : "own"].push(change);
  }
  return shares;
}
function listedIn(may_edit = [], changes) {
  const matchers = may_edit.map(globMatcher);
  return changes.filter(({ path }) => matchers.some((matches) => matches(path)));
}

// src/work/record.ts
var editsSchema = array(changeSchema.extend({ print: string(), isDoubtful: boolean().optional() }));
var recordSchema2 = object({
  format: literal(1),
  id: string(),
  claim: string(),
  /** Which of the clone's ledgers has the attempt. Unknown for work that an earlier release began with `receive`. */
  ledger: string().optional(),
  /** The working tree that the work is for. On the disk it is relative, so that the clone can be moved. */
  root: string(),
  language: _enum(["en", "zh"]),
  requires: requirementsSchema.optional(),
  guards: guardsSchema.optional(),
  /** What the edits are measured from. Absent until the agent is about to start, and once no verdict can follow. */
  start: snapshotSchema.optional(),
  /** As the agent left it. */
  end: snapshotSchema.optional(),
  /** The edits of earlier attempts that it answers for, and those that it leaves for a retry to answer for. */
  owed: editsSchema.default([]),
  left: editsSchema.optional(),
  /** Its edits to what judges work, which hold up all other work here. See `hold.ts`. */
  held: array(object({ path: string(), was: string(), head: string(), isCommitted: boolean() })).default([]),
  verification: verificationSchema.optional(),
  /** The packets whose agents wait for this one. */
  callers: array(string()).optional(),
  /** Where an agent took the attempt for itself, until the ledger has its receipt. See `holder.ts`. */
  holder: object({
    /** Unknown until the hook has seen who took it. */
    session: string(),
    client: _enum(["claude", "codex"]),
    /** The call that started it, if it is a sub-agent. */
    call: string(),
    lease: string(),
    timesSentBack: int(),
    /** It was compacted, and has not had its prompt since. */
    lacksPrompt: boolean()
  }).partial().optional(),
  /** Where the agent has a copy of the working tree. */
  copy: object({
    folder: string(),
    /** Where its edits go if they do not land. */
    patch: string(),
    /** The patch of the attempt before, from which it starts. */
    earlier: string().optional(),
    /** The user's tree when it was copied, the copy's first commit, and when `setup` had ended. */
    home: snapshotSchema.optional(),
    commit: string().optional(),
    began: number().optional(),
    /** Ignored files that are to land, and what the agent made that cannot. */
    ignored: array(string()).optional(),
    setAside: array(string()).optional()
  }).optional(),
  /** Where `handoff` runs the agent itself, until the ledger has the answer. */
  command: object({
    /** The dispatcher and the agent, as `isAlive` takes them. */
    processes: array(string()),
    /** While `starting`, the agent may be running though `processes` lacks it. */
    stage: _enum(["preparing", "starting", "started"]),
    /** Holds the receipt file. It is not under `.git`, which an agent's sandbox may make read-only. */
    scratch: string().optional(),
    /** How it ended, and the same once the work is judged. Dispatch defines the form, and compares it as text. */
    ended: record(string(), unknown()).optional(),
    answer: record(string(), unknown()).optional()
  }).optional()
});
var Work = class _Work {
  constructor(home, folder, record2) {
    this.home = home;
    this.folder = folder;
    this.record = record2;
  }
  home;
  folder;
  record;
  static create(home, work) {
    const record2 = recordSchema2.parse({ ...work, format: 1, root: home.directory });
    const folder = workFolderOf(home.directory, record2.claim);
    (0, import_node_fs7.mkdirSync)(folder, { recursive: true, mode: 448 });
    return new _Work(home, folder, record2).save({});
  }
  static find(git, claim2) {
    const folder = workFolderOf(git.directory, claim2);
    const text2 = readIfPresent(join8(folder, RECORD)).toString();
    if (text2 === "") return void 0;
    try {
      const record2 = recordSchema2.parse(JSON.parse(text2));
      record2.root = resolve5(folder, record2.root);
      return new _Work(record2.root === git.directory ? git : git.at(record2.root), folder, record2);
    } catch {
      throw workFailures.unreadableRecord(join8(folder, RECORD));
    }
  }
  /** In every working tree of the clone. */
  static all(git) {
    const folder = workFolderOf(git.directory);
    const names = (0, import_node_fs7.existsSync)(folder) ? (0, import_node_fs7.readdirSync)(folder) : [];
    return names.flatMap((name2) => _Work.find(git, decodeURIComponent(name2)) ?? []);
  }
  /** Where the agent works. */
  get directory() {
    return this.record.copy?.folder ?? this.record.root;
  }
  /** Whether its agent may be editing. */
  get isGoing() {
    return this.record.start !== void 0 && this.record.end === void 0;
  }
  /** A place in its folder. */
  file(name2 = "") {
    return join8(this.folder, name2);
  }
  save(changes) {
    const record2 = Object.assign(this.record, changes);
    if ("start" in changes || "end" in changes) {
      const whole = [record2.start, record2.end, record2.copy?.home].flatMap(
        (each) => each?.files ? each : []
      );
      if (whole.length > 0 || !record2.start) protectSnapshots(this.home, record2.claim, whole);
    }
    writeAtomically(
      this.file(RECORD),
      JSON.stringify({ ...record2, root: relative2(this.folder, record2.root) })
    );
    return this;
  }
  note(activity) {
    noteActivity(this.record.root, this.record.claim, activity);
  }
  activity() {
    const lines = readIfPresent(this.file(ACTIVITY)).toString().split("\n").slice(0, -1);
    return lines.map((line) => activitySchema.parse(JSON.parse(line)));
  }
  dropHolder() {
    this.save({ holder: void 0 });
    for (const name2 of Object.values(HOLDER_FILES)) removePath(this.file(name2));
  }
  remove() {
    removePath(this.file(RECORD));
    if (this.record.command?.scratch) removePath(this.record.command.scratch);
    if (this.record.start?.files && (0, import_node_fs7.existsSync)(this.record.root))
      protectSnapshots(this.home, this.record.claim, []);
    removePath(this.folder);
  }
};
function writeAsOwn(git, path, content, takes) {
  const before = fingerprintIn(git.directory, path);
  const after = content ? `${before.slice(0, 6) || "100644"}:${blobId(content)}` : before;
  noteOwnWrites(git, [{ path, before, after }], takes);
  if (!content) return;
  (0, import_node_fs7.mkdirSync)(dirname2(join8(git.directory, path)), { recursive: true });
  writeAtomically(join8(git.directory, path), content);
}
function noteOwnWrites(git, changes, takes) {
  const folder = git.directory;
  for (const work of changes.length > 0 ? Work.all(git) : []) {
    const { root, start: start2, left, copy } = work.record;
    if ((start2 || !left) && [root, copy?.folder].includes(folder))
      work.note({ kind: "handoff", folder, changes, takes });
  }
}

// src/work/released.ts
var import_node_fs11 = __toESM(require_node_fs(), 1);
import { join as join12 } from "node:path";

// src/work/evidence.ts
var import_node_fs10 = __toESM(require_node_fs(), 1);
var import_node_os4 = __toESM(require_node_os(), 1);
import { join as join11 } from "node:path";

// src/work/copy/repository.ts
var import_node_fs8 = __toESM(require_node_fs(), 1);
import { basename, join as join9 } from "node:path";

// src/work/commits.ts
var BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };
function diffTrees(git, from, to, except = [], binary = true) {
  const end = except.length > 0 ? undoChanges(git, to, except) : to;
  return git.bytes([
    "diff-tree",
    "-r",
    "--patch",
    ...binary ? ["--binary"] : [],
    "--ignore-submodules=none",
    from,
    end
  ]);
}
function undoChanges(git, tree, changes) {
  const lines = changes.map(
    ({ path, before, after }) => `${before.replace(":", " ") || `0 ${after.slice(7)}`}	${path}\0`
  );
  return withTemporaryIndex(git, (indexed) => {
    indexed.text(["read-tree", tree]);
    indexed.text(["update-index", "-z", "--index-info"], lines.join(""));
    return indexed.text(["write-tree"]);
  });
}
function restoreEdits(git, patch) {
  const apply = (part) => git.tryRun(["apply", "--whitespace=nowarn", "--no-ignore-whitespace", "--allow-empty"], part).ok;
  if (apply(patch)) return true;
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --git )/))
    apply(Buffer.from(part, "latin1"));
  return false;
}
function commitTree(git, tree, parents, message) {
  return git.with({
    GIT_AUTHOR_NAME: BOT.name,
    GIT_AUTHOR_EMAIL: BOT.email,
    GIT_COMMITTER_NAME: BOT.name,
    GIT_COMMITTER_EMAIL: BOT.email
  }).text([
    "commit-tree",
    "--no-gpg-sign",
    ...parents.flatMap((parent) => ["-p", parent]),
    "-m",
    message,
    tree
  ]);
}

// src/work/copy/repository.ts
var MAX_LENT_BYTES = 2 ** 30;
var NOT_COPIED = /^(core\.(repositoryformatversion|bare|worktree|filemode|ignorecase|symlinks|sparsecheckout\w*|fsmonitor|splitindex)$|(extensions|include|includeif|index|submodule|safe)\.)/;
function createCopy(home, folder) {
  const query = [
    "rev-parse",
    "--path-format=absolute",
    "--git-common-dir",
    "--git-path",
    "objects",
    "--show-object-format"
  ];
  const [shared = "", objects, format] = home.text(query).split("\n");
  const [copy, own] = [home.at(folder), join9(folder, ".git")];
  copy.text(["init", "--quiet", "--template=", `--object-format=${format}`]);
  (0, import_node_fs8.writeFileSync)(
    join9(own, "objects/info/alternates"),
    [.../* @__PURE__ */ new Set([objects, join9(shared, "objects")]), ""].join("\n")
  );
  for (const name2 of ["shallow", "hooks", "info/exclude", "info/attributes"])
    if ((0, import_node_fs8.existsSync)(join9(shared, name2))) copyPath(join9(shared, name2), join9(own, name2));
  const settings = home.records(["config", "--list", "-z"]).map((entry) => entry.split(/\n(.*)/s, 2));
  const lines = [["lfs.storage", join9(shared, "lfs")], ...settings].map(
    ([key = "", value]) => NOT_COPIED.test(key) ? "" : settingText(key, value)
  );
  (0, import_node_fs8.appendFileSync)(join9(own, "config"), lines.join(""));
  linkToHome(folder, shared);
  const refs = ["refs/heads", "refs/tags", "refs/remotes"];
  const updates = home.bytes(["for-each-ref", "--format=create %(refname) %(objectname)", ...refs]);
  copy.text(["update-ref", "--stdin"], updates);
}
function checkOutInCopy(home, folder, tree, parent) {
  const isSame2 = parent && home.text(["rev-parse", `${parent}^{tree}`]) === tree;
  const commit = isSame2 ? parent : commitTree(home, tree, parent ? [parent] : [], "The working tree when the work began");
  home.at(folder).text(["checkout", "--quiet", "--force", "--detach", "--no-recurse-submodules", commit]);
  return commit;
}
function forbidPushes(folder) {
  const nowhere = "this copy holds the user's uncommitted work, and cannot be pushed/";
  (0, import_node_fs8.appendFileSync)(join9(folder, ".git/config"), settingText(`url.${nowhere}.pushInsteadOf`, ""));
}
function seenFromHome(home, folder) {
  return home.at(folder).with({ GIT_DIR: gitFolderOf(home.directory), GIT_WORK_TREE: folder });
}
function listMissing2(home, { nested = [] }) {
  return [...listIgnored(home), ...nested];
}
function lendMissingFiles(home, folder, missing) {
  let room = MAX_LENT_BYTES;
  const isFolder = (path) => Number(look(join9(home.directory, path))?.isDirectory());
  return missing.toSorted((a, b) => isFolder(a) - isFolder(b)).filter((path) => {
    const before = room;
    if (findObstacle(folder, path) !== void 0 || !look(join9(home.directory, path))) return false;
    copyPath(join9(home.directory, path), join9(folder, path), (from, to) => {
      const [stats, present] = [look(from), look(to)];
      if (room < 0 || basename(from) === ".git") return false;
      if (stats?.isDirectory()) return !present || present.isDirectory() && !isCache(to);
      if (present || !(stats?.isFile() || stats?.isSymbolicLink())) return false;
      room -= Math.max(stats.size, 4096);
      return room >= 0;
    });
    return room < before;
  });
}
function settingText(key, value = "true") {
  const quoted = (text2) => `"${text2.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name2] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === void 0 ? "" : ` ${quoted(subsection)}`}]
	${name2} = ${quoted(value)}
`;
}

// src/work/verdict/checks.ts
var import_node_fs9 = __toESM(require_node_fs(), 1);
var import_node_os3 = __toESM(require_node_os(), 1);
var import_node_util2 = __toESM(require_node_util(), 1);
import { join as join10 } from "node:path";

// src/system/environment.ts
function environmentWithoutInputs() {
  return Object.fromEntries(Object.entries(process.env).filter(([name2]) => !name2.startsWith("INPUT_")));
}

// src/work/verdict/checks.ts
var DEFAULT_TIMEOUT = "30m";
var KEPT = 2e3;
var MASKED = 32 * KEPT;
async function runChecks(checks, folder) {
  const results = [];
  for (const check2 of checks) results.push(await runCheck(check2, folder));
  return results;
}
async function runSetup({ setup, setup_env }, folder) {
  const result = setup && await runCheck({ name: "setup", command: setup, env: setup_env }, folder, true);
  return result?.outcome === "passed" ? void 0 : result;
}
async function runCheck({ name: name2, command: command3, timeout = DEFAULT_TIMEOUT, env: granted = [] }, cwd, mayLeaveDaemons = false) {
  const folder = (0, import_node_fs9.mkdtempSync)(join10((0, import_node_os3.tmpdir)(), "handoff-check-"));
  const env = environmentWithoutInputs();
  const withheld = Object.keys(env).filter((key) => isCredentialName(key) && !granted.includes(key)).sort();
  for (const key of withheld) delete env[key];
  const stopWatching = onInterrupt({ save: () => removePath(folder) });
  try {
    const result = await runProgram({
      command: command3,
      cwd,
      env,
      folder,
      timeoutMs: milliseconds(timeout),
      mayLeaveDaemons
    });
    if (result.kind === "not-started")
      return { name: name2, outcome: "not-started", detail: maskSecrets(result.reason) };
    if (result.kind === "exited" && result.status === 0) return { name: name2, outcome: "passed" };
    const output = [result.stdout, result.stderr].map(readableEnd).filter(Boolean).join("\n");
    const failure = { name: name2, output, ...withheld.length > 0 && { withheld } };
    if (result.kind === "exited") return { ...failure, outcome: "failed", detail: String(result.status) };
    return { ...failure, outcome: result.kind, ...result.kind === "timed-out" && { detail: timeout } };
  } finally {
    stopWatching();
    removePath(folder);
  }
}
function readableEnd(output) {
  const plain2 = (0, import_node_util2.stripVTControlCharacters)(output.slice(-MASKED)).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
  const masked = maskSecrets(plain2).trimEnd();
  if (masked.length <= KEPT) return masked;
  return `…
${masked.slice(-KEPT).replace(/^.{0,200}\n|^[\udc00-\udfff]/, "")}`;
}

// src/work/verdict/guards.ts
import { posix as posix2 } from "node:path";
var RECIPES = [
  [/^(npm|pnpm|yarn|bun|corepack|turbo|--run)$/, /^(package\.json|\.npmrc|\.yarnrc(\.yml)?)$/],
  [/^deno$/, /^(package\.json|deno\.jsonc?)$/],
  [/^composer$/, /^composer\.json$/],
  [/^(pdm|hatch|poetry|rye|uv|poe|pixi)$/, /^(pyproject|hatch|pixi)\.toml$/],
  [/^g?make$/, /^(GNUmakefile|[Mm]akefile|.*\.mk)$/],
  [/^just$/, /^\.?justfile$/i],
  [/^task$/, /^Taskfile\.ya?ml$/i]
];
var MANIFEST2 = /\.(jsonc?|toml)$/;
var READER = /^(e?grep|rg|test|\[\[?|cat|ls|wc|stat|echo|printf|touch|rm|mkdir)$/;
function findJudgeEdits(changes, { guards, may_edit = [], isClaimed, read: read3 }) {
  const allowed = new Set(may_edit.map(plainGlob));
  const named = new Set(guards.commands.flatMap(namedPaths));
  return changes.filter(({ path, before, after }) => {
    if (allowed.has(path.normalize("NFC"))) return false;
    if (path === guards.config || path === guards.packet || isResultPath(guards.packets, path)) return true;
    if (path.startsWith(`${guards.packets}/`) && isMarkdown(path) && isClaimed(idFromPath(path))) return true;
    if (named.has(path) && before !== ABSENT) return true;
    if (!isRecipe(guards, path) || before === ABSENT && path.includes("/")) return false;
    const [old, now] = [before, after].map((print) => scriptsOf(path, print === ABSENT ? "" : read3(print)));
    return old === void 0 || old !== now;
  });
}
function guardedPaths({ config, packet, packets, commands }, isFile) {
  return [config, packet, packets, ...commands.flatMap(namedPaths).filter(isFile)];
}
function scriptsOf(path, text2) {
  if (text2 === void 0 || !MANIFEST2.test(path)) return void 0;
  const collect2 = (value) => Object.entries(typeof value === "object" && value ? value : {}).flatMap(
    ([key, inner]) => ["scripts", "tasks"].includes(key) ? [Object.entries(inner ?? {}).sort()] : collect2(inner)
  );
  try {
    return JSON.stringify(collect2(path.endsWith(".toml") ? parse2(text2) : parse(text2)));
  } catch {
    return void 0;
  }
}
function isRecipe({ commands }, path) {
  const words2 = commands.flatMap(simpleCommands).flat().map((word) => posix2.basename(word).replace(/\.(cmd|exe)$/, ""));
  return RECIPES.some(
    ([program, file]) => file.test(posix2.basename(path)) && words2.some((word) => program.test(word))
  );
}
function namedPaths(command3) {
  const commands = simpleCommands(command3);
  const folders = [
    ".",
    ...commands.flatMap(([program, folder]) => program === "cd" && folder ? folder : [])
  ];
  return commands.filter(([program = ""]) => !READER.test(program)).flat().flatMap((word) => folders.map((folder) => posix2.join(folder, word.replace(/^-[\w-]+=/, "")))).filter((path) => !path.startsWith("../") && path.length < 256 && !path.includes("\0"));
}
function simpleCommands(command3) {
  const script = /(^|\/)(ba|da|z)?sh$/.test(command3[0] ?? "") && command3[command3.findIndex((word) => /^-\w*c$/.test(word)) + 1];
  if (!script || script === command3[0]) return [command3];
  return script.replace(/\d*>+&?\s*[^\s;&|]+/g, "").split(/[;&|(){}`\n]+/).map(
    (part) => [...part.matchAll(/"([^"]*)"|'([^']*)'|[^\s<]+/g)].map(
      ([word, double, single]) => double ?? single ?? word
    )
  ).map(
    (words2) => words2.slice(
      Math.max(
        0,
        words2.findIndex((word) => !/^(!|if|then|else|do|exec)$/.test(word))
      )
    )
  );
}

// src/work/evidence.ts
function watchFor({ requires, guards }, root) {
  const isFile = (path) => look(join11(root, path))?.isDirectory() === false;
  return { paths: guards ? guardedPaths(guards, isFile) : [], globs: requires?.must_not_edit ?? [] };
}
var needsWholeTree = ({ requires, guards }) => Boolean(requires || guards?.commands.length || guards?.reviewed);
function lookAgain(git, terms, since, index) {
  const watch = watchFor(terms, git.directory);
  return since.files ? takeSnapshot(git, { watch, since, index }) : takeNarrowSnapshot(git, watch.paths);
}
function judgeEditsAmong(git, changes, { requires, guards }, isClaimed) {
  return guards ? findJudgeEdits(changes, { guards, may_edit: requires?.may_edit, isClaimed, read: readBlob(git) }) : [];
}
function readBlob(git) {
  return (print) => git.maybe(["cat-file", "blob", print.slice(print.indexOf(":") + 1)]);
}
function evidenceOfStart(home, start2, requires) {
  return {
    findCommitted: (paths) => paths.length > 0 ? home.records(["ls-tree", "-r", "-z", "--name-only", start2.committed, "--", ...paths]) : [],
    async tryOnStart(paths) {
      const folder = makeCopyFolder();
      const stopWatching = onInterrupt({ save: () => removePath(folder) });
      try {
        createCopy(home, folder);
        checkOutInCopy(home, folder, start2.files, home.commitAt("HEAD"));
        if (await runSetup(requires, folder)) return void 0;
        lendMissingFiles(home, folder, listMissing2(home, start2));
        const changeTime = (path) => look(join11(folder, path))?.ctimeMs;
        const before = paths.map(changeTime);
        const checks = await runChecks(requires.checks, folder);
        return { checks, written: paths.filter((path, at) => changeTime(path) !== before[at]) };
      } catch {
        await haltIfInterrupted();
        return void 0;
      } finally {
        stopWatching();
        removePath(folder);
      }
    }
  };
}
function makeCopyFolder() {
  return (0, import_node_fs10.realpathSync)((0, import_node_fs10.mkdtempSync)(join11((0, import_node_os4.tmpdir)(), "handoff-copy-")));
}

// src/work/released.ts
var ANSWER_FOLDERS = { shared: "answers", run: "run/answers" };
function migrateReleasedWork(git) {
  const found = /* @__PURE__ */ new Map();
  for (const ref of git.text(["for-each-ref", "--format=%(refname)", "refs/handoff/work"]).split("\n").filter(Boolean)) {
    const { id, claim: claim2, requires, start: start2, end } = JSON.parse(
      git.text(["cat-file", "blob", `${ref}:work.json`])
    );
    const withPrint = ({ path }) => ({
      print: fingerprintIn(git.directory, path)
    });
    const left = end && compare(git, start2, end).map((change) => ({ ...change, ...withPrint(change) })).filter(({ print, after }) => print === after);
    found.set(claim2, { work: { id, claim: claim2, language: "en", requires, start: start2, end, left }, ref });
  }
  for (const [ledger, name2] of Object.entries(ANSWER_FOLDERS)) {
    const answers = join12(stateFolderOf(git.directory), name2);
    for (const claim2 of (0, import_node_fs11.existsSync)(answers) ? (0, import_node_fs11.readdirSync)(answers) : []) {
      const folder = join12(answers, claim2);
      const [run, kept, worktree] = ["run", "answer", "worktree"].map(
        (each) => JSON.parse(readIfPresent(join12(folder, `${each}.json`)).toString() || "null")
      );
      if (!run && !kept) continue;
      const { pids = [], isStarting, scratch } = run ?? {};
      const hasStarted = !worktree || worktree.start;
      const work = {
        ...found.get(claim2)?.work,
        id: (run ?? kept).id,
        claim: claim2,
        ledger,
        language: "en",
        command: {
          processes: pids.map(String),
          stage: isStarting ? "starting" : hasStarted ? "started" : "preparing",
          scratch,
          answer: kept?.delivery
        },
        ...worktree && { copy: worktree, start: worktree.start, end: worktree.end }
      };
      found.set(claim2, { ...found.get(claim2), work, folder });
    }
  }
  for (const { work, folder, ref } of found.values()) {
    const moved = Work.find(git, work.claim) ?? Work.create(git, work).save({ start: work.start });
    if (folder && (0, import_node_fs11.existsSync)(join12(folder, "stdout")))
      (0, import_node_fs11.renameSync)(join12(folder, "stdout"), moved.file("stdout"));
    if (moved.isGoing && !moved.record.copy) noteMarkedPackets(moved);
    if (folder) removePath(folder);
    if (ref) git.text(["update-ref", "-d", ref]);
  }
  migrateDelegations(git);
}
function noteMarkedPackets(work) {
  const { home, record: record2 } = work;
  const isMarked = (print) => /^local_only: true/m.test(readBlob(home)(print) ?? "");
  const changes = compare(home, record2.start, takeSnapshot(home)).filter(
    ({ path, before, after }) => isMarkdown(path) && isMarked(after) && !isMarked(before)
  );
  work.note({ kind: "handoff", folder: record2.root, changes });
}
function migrateDelegations(git) {
  const folder = releasedHookFolder(git.directory);
  if (!(0, import_node_fs11.existsSync)(folder)) return;
  const read3 = (name2) => readIfPresent(join12(folder, name2)).toString();
  const delegations = (0, import_node_fs11.readdirSync)(folder).flatMap(
    (name2) => name2.endsWith(".json") ? JSON.parse(read3(name2) || "[]") : []
  );
  for (const { id, claim: claim2, language, call, lease, isHelper, timesSentBack, lacksPrompt } of delegations) {
    const work = Work.find(git, claim2) ?? Work.create(git, { id, claim: claim2, language, holder: {} });
    if (isHelper || !lease) {
      noteCall(work.record, { call, isHelper });
      continue;
    }
    const client = call.includes("/") ? "codex" : "claude";
    const prompt2 = read3(`${id}.md`);
    if (prompt2) (0, import_node_fs11.writeFileSync)(holderFile(work.record, "prompt"), prompt2);
    for (const line of read3(`${id}.jsonl`).split("\n").filter(Boolean)) {
      const { kind, paths } = JSON.parse(line);
      work.note({ kind, paths });
    }
    work.save({ ledger: "run", language, holder: { client, call, lease, timesSentBack, lacksPrompt } });
  }
  removePath(folder);
}

// src/work/work.ts
var import_node_fs16 = __toESM(require_node_fs(), 1);

// src/work/verdict/verdict.ts
var MAX_STRAY = 200;
async function reachVerdict(changes, evidence) {
  const { requires, language } = evidence;
  const ran = requires.checks.length > 0 ? await evidence.runChecks() : { checks: [], changes: [] };
  const [early, late] = [evidence.attribute(changes), evidence.attribute(ran.changes)];
  const forbiddenAmong = (some) => findForbiddenEdits(requires, pathsOf(some));
  const added = new Set(pathsOf(ran.changes.filter(({ before }) => before === ABSENT)));
  const lateEdits = forbiddenAmong([...late.own, ...late.unknown]).filter(
    ({ path, glob }) => glob || !added.has(path)
  );
  const strays = forbiddenAmong([...early.own, ...early.unknown]).filter(({ glob }) => !glob);
  const suspects = requires.checks.length > 0 ? [...lateEdits, ...strays].slice(0, MAX_STRAY).map(({ path }) => path) : [];
  const hasFailed = ran.checks.some(({ outcome }) => outcome === "failed" || outcome === "timed-out");
  const fault2 = hasFailed ? await evidence.findFaultOfPlace?.() : void 0;
  const trial = hasFailed && !fault2 || suspects.length > 0 ? await evidence.tryOnStart(suspects) : void 0;
  const [written, committed] = [new Set(trial?.written), new Set(evidence.findCommitted(suspects))];
  const isOutput = ({ path }) => written.has(path) && !committed.has(path) && strays.some((stray) => stray.path === path);
  const counted = new Set(pathsOf([...early.own, ...early.unknown].filter((change) => !isOutput(change))));
  const doubtful = new Set(
    forbiddenAmong(early.unknown.filter((change) => !isOutput(change))).map(({ path }) => path)
  );
  const isLateOwn = new Set(pathsOf(late.own));
  for (const { path, glob } of lateEdits) {
    if (counted.has(path) || written.has(path) && !glob) continue;
    const isCertain = trial && isLateOwn.has(path) && !written.has(path) && (glob || committed.has(path));
    (isCertain ? counted : doubtful).add(path);
  }
  const checks = ran.checks.map((check2) => withTrial(check2, trial?.checks));
  const verification = judgeWork(
    requires,
    [...counted].filter((path) => !doubtful.has(path)).sort(),
    checks,
    language
  );
  const output = ran.changes.filter(({ path }) => !counted.has(path) && !doubtful.has(path));
  if (verification.forbidden_count > 0 || verification.error !== void 0) return { verification, output };
  const isShared = early.others.length + early.unknown.length > 0;
  const doubts = [
    ...doubtful.size > 0 && verification.passed ? [verifyWords.whoseEdits([...doubtful])] : [],
    ...verification.passed ? [] : fault2 ? [fault2] : isShared ? [verifyWords.sharedTree] : []
  ];
  return {
    verification: doubts.length > 0 ? inDoubt(verification, joinTexts(doubts), language) : verification,
    output
  };
}
function inDoubt(verification, why, language) {
  const found = explainVerification({ ...verification, error: void 0 })[language];
  return {
    ...verification,
    passed: false,
    error: maskSecrets([found, why[language]].filter(Boolean).join("\n"))
  };
}
function withTrial(check2, trial = []) {
  const start2 = trial.find(({ name: name2, outcome }) => name2 === check2.name && outcome !== "not-started");
  if (!start2 || hasPassed(check2)) return check2;
  return {
    ...check2,
    at_start: hasPassed(start2) ? "passed" : isSameFailure(check2, start2) ? "same" : "failed"
  };
}

// src/work/copy/in-copy.ts
var import_node_fs13 = __toESM(require_node_fs(), 1);
import { basename as basename2, dirname as dirname4, join as join15, relative as relative3 } from "node:path";

// src/work/patch-limits.ts
import { join as join13 } from "node:path";
function addsCredential(git, { path, before, after }, folder) {
  if (after === ABSENT) return false;
  const stored = (print) => /^1[02]/.test(print) ? git.bytes(["cat-file", "blob", print.slice(7)]) : Buffer.alloc(0);
  const textOf = (name2, bytes) => `${name2}
${decodeText(bytes) ?? bytes.toString()}`;
  const file = join13(folder, path);
  const text2 = textOf(path, look(file)?.isFile() ? readIfPresent(file) : stored(after));
  const leaks = findLeaks(text2);
  const old = leaks.length > 0 && before !== ABSENT ? textOf(path, stored(before)) : "";
  return leaks.some(({ start: start2, end }) => !old.includes(text2.slice(start2, end)));
}
function findFilters(git, paths) {
  const listing = paths.length > 0 ? git.text(["check-attr", "-z", "--stdin", "filter"], paths.join("\0")) : "";
  const all = [...listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)];
  return new Map(all.flatMap(([, path = "", name2 = ""]) => name2 === "unspecified" ? [] : [[path, name2]]));
}

// src/work/copy/leftovers.ts
var import_node_fs12 = __toESM(require_node_fs(), 1);
import { dirname as dirname3, join as join14 } from "node:path";
function sortLeftovers(home, copy, end, began, aside) {
  const folder = copy.directory;
  const isAgents = (path) => (look(join14(folder, path))?.ctimeMs ?? 0) > began;
  const leftovers = { ignored: [], setAside: [] };
  const setAside = (path, files) => {
    for (const file of files) copyPath(join14(folder, file), join14(aside, file));
    for (const file of files) removePath(join14(folder, file));
    leftovers.setAside.push(path);
  };
  const repositories = (end.nested ?? []).filter(
    (path) => look(join14(folder, path, ".git")) && isAgents(`${path}/.git`)
  );
  for (const path of repositories.filter((each) => !isSubmodule(copy, end, each))) setAside(path, [path]);
  for (const path of listIgnoredBy(copy, end)) {
    if (isCache(join14(folder, path)) || path.endsWith(".DS_Store")) continue;
    const made = listFiles(
      folder,
      path,
      (entry, inner) => entry.name !== ".git" && isToolData(folder)(entry, inner)
    ).filter(
      (file) => isAgents(file) && ![ABSENT, fingerprintIn(home.directory, file)].includes(fingerprintIn(folder, file))
    );
    if (made.some((file) => fingerprintIn(home.directory, file) !== ABSENT)) setAside(path, made);
    else leftovers.ignored.push(...made);
  }
  if (leftovers.setAside.length > 0) lendMissingFiles(home, folder, leftovers.setAside);
  return leftovers;
}
function isSubmodule(git, { files }, path) {
  return git.text(["ls-tree", files, "--", path]).startsWith("160000");
}
function keepStrandedCommits(home, folder, first, file) {
  if (!(0, import_node_fs12.existsSync)(join14(folder, ".git/HEAD"))) return false;
  const copy = home.at(folder);
  const stashes = copy.maybe(["rev-list", "--walk-reflogs", "refs/stash", "--"])?.split("\n") ?? [];
  const known = home.text(["for-each-ref", "--format=^%(objectname)", "refs/heads", "refs/tags"]);
  const log = [
    "log",
    "--ignore-missing",
    "--stdin",
    "--patch",
    "--binary",
    "--root",
    "--diff-merges=first-parent"
  ];
  const plain2 = ["--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature"];
  const { stdout } = copy.tryRun(
    [...log, ...plain2, "--branches", ...stashes, "--not", "HEAD", first, "--remotes", "--"],
    known
  );
  if (stdout.length === 0) return false;
  (0, import_node_fs12.mkdirSync)(dirname3(file), { recursive: true });
  writeAtomically(file, stdout);
  return true;
}

// src/work/copy/in-copy.ts
var FILES = { index: "index", homeIndex: "home-index", edited: "edited", landed: "landed" };
var copyOf = ({ record: record2 }) => record2.copy;
var asideOf = ({ patch }) => patch.replace(/\.patch$/, ".files");
var ownWritesOf = (patch) => patch.replace(/\.patch$/, ".json");
var ownWritesSchema = activitySchema.array();
var patchFolder = (root) => join15(stateFolderOf(root), "patches");
function findEarlierPatch(root, keptEdits) {
  const patch = keptEdits?.endsWith(".patch") ? join15(patchFolder(root), basename2(keptEdits)) : void 0;
  return patch && (0, import_node_fs13.existsSync)(patch) ? patch : void 0;
}
async function beginInCopy(work, attempt, setup, earlier) {
  const { home, record: record2 } = work;
  const folder = makeCopyFolder();
  const patch = join15(patchFolder(record2.root), `${record2.id}-${attempt}-${record2.claim.slice(0, 6)}.patch`);
  work.save({ copy: { folder, patch, earlier } });
  const copied = takeSnapshot(home, {
    watch: watchFor(record2, record2.root),
    saveIndex: work.file(FILES.homeIndex)
  });
  createCopy(home, folder);
  const isPublic = ({ path }) => path.startsWith(`${record2.guards?.packets}/`);
  if (!diff(home, copied.committed, copied.files).every(isPublic)) forbidPushes(folder);
  let commit = checkOutInCopy(home, folder, copied.files, home.commitAt("HEAD"));
  const index = work.file(FILES.index);
  if ((0, import_node_fs13.existsSync)(join15(folder, ".git/index")))
    (0, import_node_fs13.cpSync)(join15(folder, ".git/index"), index, { preserveTimestamps: true });
  const failed = await runSetup(setup, folder);
  if (failed) throw new Failure("setup-failed", explainCheck(failed));
  const began = Date.now();
  const start2 = snapshotCopy(work, copied, index);
  if (start2.files !== copied.files) commit = checkOutInCopy(home, folder, start2.files, commit);
  const isWhole = !earlier || restoreEdits(home.at(folder), (0, import_node_fs13.readFileSync)(earlier));
  for (const writes of earlier ? ownWritesSchema.parse(JSON.parse(readIfPresent(ownWritesOf(earlier)).toString() || "[]")) : [])
    if (writes.kind === "handoff") work.note({ ...writes, folder });
  const seen = needsWholeTree(record2) ? copied : { ...copied, files: void 0 };
  work.save({ start: start2, copy: { ...copyOf(work), home: seen, commit, began } });
  return isWhole ? void 0 : workWords.partlyRestored(earlier);
}
function snapshotCopy(work, since, saveIndex) {
  const { folder } = copyOf(work);
  const options = { watch: watchFor(work.record, folder), since, index: work.file(FILES.index), saveIndex };
  return { ...takeSnapshot(seenFromHome(work.home, folder), options), committed: since.committed };
}
function endInCopy(work) {
  const { home, record: record2 } = work;
  const copy = copyOf(work);
  const { folder, began, commit } = copy;
  if (record2.end) return;
  if (!(0, import_node_fs13.existsSync)(folder)) throw new Failure("edits-not-applied", workWords.copyGone(folder));
  const [start2, view] = [record2.start, seenFromHome(home, folder)];
  const end = snapshotCopy(work, start2);
  const changes = diff(home, start2.files, end.files);
  const odd = changes.find(({ path }) => path.includes("�") && !look(join15(folder, path)));
  if (odd) throw workFailures.oddName(odd.path);
  const isNewInside = (path) => Object.entries(end.watched ?? {}).some(
    ([inner, print]) => inner.startsWith(`${path}/`) && start2.watched?.[inner] !== print
  );
  const movesSubmodule = changes.some(
    ({ before, after }) => [before, after].some((print) => print.startsWith("160000"))
  );
  if (movesSubmodule || end.nested?.some((path) => isNewInside(path) && isSubmodule(home, end, path)))
    throw workFailures.inSubmodule();
  const leftovers = sortLeftovers(home, view, end, began ?? 0, asideOf(copy));
  if (commit) keepStrandedCommits(home, folder, commit, join15(asideOf(copy), "other-commits.diff"));
  for (const path of [...pathsOf(changes.filter(({ after }) => after !== ABSENT)), ...leftovers.ignored])
    copyPath(join15(folder, path), join15(work.file(FILES.edited), path));
  work.save({ end, copy: { ...copy, ...leftovers } });
}
function closeCopy(work) {
  const { root, start: start2 } = work.record;
  const copy = copyOf(work);
  const named = (path) => path && (0, import_node_fs13.existsSync)(path) ? relative3(root, path) : void 0;
  const hasLanded = (0, import_node_fs13.existsSync)(work.file(FILES.landed));
  try {
    if (start2 && !hasLanded) {
      endInCopy(work);
      keepEdits(work);
    }
  } catch (error) {
    const keptEdits = (0, import_node_fs13.existsSync)(copy.folder) ? copy.folder : named(copy.earlier);
    return { keptEdits, keptFiles: named(asideOf(copy)), notApplied: asFailure(error).text };
  }
  try {
    removePath(copy.folder);
    if (!copy.home) work.home.tryRun(["worktree", "remove", "--force", "--force", copy.folder]);
  } catch {
  }
  return {
    keptEdits: hasLanded ? void 0 : named(start2 ? copy.patch : copy.earlier),
    keptFiles: named(asideOf(copy))
  };
}
function keepEdits(work) {
  const { home, record: record2 } = work;
  const copy = copyOf(work);
  const [from, to] = [record2.start, record2.end].map((snapshot) => snapshot?.files ?? "");
  const edited = (path) => join15(work.file(FILES.edited), path);
  const changes = diff(home, from, to);
  const present = pathsOf(changes).filter((path) => look(edited(path))?.isFile());
  const secret = changes.filter((change) => addsCredential(home, change, work.file(FILES.edited)));
  for (const path of [...copy.ignored ?? [], ...findFilters(home, present).keys(), ...pathsOf(secret)])
    copyPath(edited(path), join15(asideOf(copy), path));
  const patch = changes.length > 0 ? diffTrees(home, from, to, secret) : Buffer.alloc(0);
  if (patch.length === 0) return;
  (0, import_node_fs13.mkdirSync)(dirname4(copy.patch), { recursive: true });
  const ownWrites = work.activity().filter((each) => each.kind === "handoff" && each.folder === copy.folder);
  if (ownWrites.length > 0) writeAtomically(ownWritesOf(copy.patch), JSON.stringify(ownWrites));
  writeAtomically(copy.patch, patch);
}

// src/work/copy/merge.ts
var import_node_fs14 = __toESM(require_node_fs(), 1);
import { join as join16 } from "node:path";
function planMerge(git, edits, staging) {
  const root = git.directory;
  const deleted = new Set(edits.paths.filter((path) => fingerprintIn(edits.after, path) === ABSENT));
  const steps = [];
  const collisions = [];
  (0, import_node_fs14.mkdirSync)(staging, { recursive: true });
  for (const path of edits.paths) {
    const sides = { base: join16(edits.before, path), ours: join16(root, path), theirs: join16(edits.after, path) };
    const [base = ABSENT, before = ABSENT, theirs] = [edits.before, root, edits.after].map(
      (side) => fingerprintIn(side, path)
    );
    if (before === theirs) continue;
    const staged = join16(staging, String(steps.length));
    const fits = theirs === ABSENT ? before === base || differsOnlyInLineEnds(sides) : before === ABSENT ? base === ABSENT && whatIsInTheWay(root, path).every((each) => deleted.has(each)) : before === base || [before, base, theirs].every((print) => print?.startsWith("100"));
    if (fits && (theirs === ABSENT || stage(git, sides, staged, before === base)))
      steps.push({ path, before, after: fingerprint(staged) });
    else collisions.push(path);
  }
  return { steps, collisions };
}
var readText = (path) => (0, import_node_fs14.readFileSync)(path, "latin1");
function differsOnlyInLineEnds({ base, ours }) {
  const plain2 = (path) => readText(path).replaceAll("\r\n", "\n");
  return [base, ours].every((path) => look(path)?.isFile()) && plain2(base) === plain2(ours);
}
function whatIsInTheWay(root, path) {
  const obstacle = findObstacle(root, path);
  return obstacle === void 0 ? listFiles(root, path) : [obstacle];
}
function stage(git, sides, staged, isUntouched) {
  const merged = isUntouched ? void 0 : mergeContent(git, sides);
  if (!isUntouched && !merged) return false;
  if (merged) (0, import_node_fs14.writeFileSync)(staged, merged);
  else copyPath(sides.theirs, staged);
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(look);
  if (base?.isFile() && ours?.isFile() && theirs?.isFile()) {
    const executable = theirs.mode & 64 ? (ours.mode & 292) >> 2 : 0;
    (0, import_node_fs14.chmodSync)(staged, (base.mode ^ theirs.mode) & 64 ? ours.mode & ~73 | executable : ours.mode);
  }
  return true;
}
function mergeContent(git, sides) {
  const [base, ours, theirs] = [readText(sides.base), readText(sides.ours), readText(sides.theirs)];
  if (base === ours || base === theirs) return Buffer.from(base === ours ? theirs : ours, "latin1");
  const lineEnd = (text2) => /(?<!\r)\n/.test(text2) || !text2.includes("\n") ? "\n" : "\r\n";
  const adapt = (text2) => lineEnd(ours) === lineEnd(base) || text2.includes("\0") ? text2 : text2.replace(/\r?\n/g, lineEnd(ours));
  return withScratchFolder((folder) => {
    const files = [ours, adapt(base), adapt(theirs)].map((text2, index) => {
      (0, import_node_fs14.writeFileSync)(join16(folder, String(index)), text2, "latin1");
      return join16(folder, String(index));
    });
    const { ok, stdout } = git.tryRun(["merge-file", "--stdout", "--quiet", ...files]);
    return ok ? stdout : void 0;
  });
}

// src/work/copy/deliver.ts
async function deliver2(work, isClaimed, isCancelled2) {
  const { home, record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const [start2, end] = [record2.start, record2.end];
  const copy = copyOf(work);
  const copied = copy.home;
  const changes = withoutOwnWrites(compare(home, start2, end), work.activity(), copy.folder);
  const first = await judge2(work, changes, { start: { ...copied, files: start2.files }, end }, isClaimed);
  if (!first.passed) return first;
  refuseToUndo(work);
  const edits = stageEdits(work);
  return withLandingLock(record2.root, async (journal) => {
    const now = lookAgain(home, record2, copied, work.file(FILES.homeIndex));
    const moved = compare(home, copied, now);
    const foreign = withoutOwnWrites(moved, work.activity(), record2.root);
    const forbidden = [
      ...findForbiddenEdits(requires, pathsOf(foreign)),
      ...judgeEditsAmong(home, foreign, record2, isClaimed)
    ];
    if (forbidden.length > 0)
      return inDoubt(
        first,
        verifyWords.changedOutside([...new Set(forbidden.map(({ path }) => path))]),
        language
      );
    let verification = first;
    const matters = pathsOf(moved).filter((path) => !path.startsWith(`${record2.guards?.packets}/`));
    if (requires.checks.length > 0 && matters.length > 0) {
      verification = await judgeMerged(work, changes, { now, moved: matters, edits }, isClaimed);
      if (!verification.passed) return verification;
    }
    if (await isCancelled2?.()) return verification;
    await haltIfInterrupted();
    const { steps, collisions } = planMerge(home, edits, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    work.save({ verification });
    const before = storedPrints(home, pathsOf(steps));
    land(record2.root, steps, journal, work.file(FILES.landed));
    const stored = storedPrints(home, pathsOf(steps)).map((after, at) => ({
      ...steps[at],
      before: before[at] ?? "",
      after
    }));
    noteOwnWrites(home, [...steps, ...stored]);
    return verification;
  });
}
async function judge2(work, changes, { start: start2, end }, isClaimed) {
  const { home, record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const { folder, setAside = [] } = copyOf(work);
  const all = joinChanges(record2.owed, changes);
  const judgeEdits = judgeEditsAmong(home, changes, record2, isClaimed);
  if (judgeEdits.length > 0)
    return inDoubt(
      judgeWork({ ...requires, checks: [] }, pathsOf(all), []),
      verifyWords.changedJudge(pathsOf(judgeEdits)),
      language
    );
  const { verification } = await reachVerdict(all, {
    ...evidenceOfStart(home, start2, requires),
    requires,
    language,
    attribute: (some) => ({ own: some, others: [], unknown: [] }),
    async runChecks() {
      const before = setAside.length > 0 ? snapshotCopy(work, end) : end;
      const checks = await runChecks(requires.checks, folder);
      return { checks, changes: compare(home, before, snapshotCopy(work, end)) };
    },
    async findFaultOfPlace() {
      const lent = lendMissingFiles(home, folder, listMissing2(home, start2));
      if (lent.length > 0 && (await runChecks(requires.checks, folder)).every(hasPassed))
        return verifyWords.copyLacks(lent);
      return setAside.length > 0 ? verifyWords.setAside(setAside) : void 0;
    }
  });
  return verification;
}
async function judgeMerged(work, changes, { now, moved, edits }, isClaimed) {
  const { home, record: record2 } = work;
  const { folder } = copyOf(work);
  const requires = record2.requires ?? NO_LIMITS;
  const journal = work.file("merging");
  const isMoved = new Set(moved);
  const passes = [
    { paths: moved, before: folder, after: record2.root },
    { ...edits, paths: edits.paths.filter((path) => isMoved.has(path)) }
  ];
  for (const pass of passes) {
    const { steps, collisions } = planMerge(home.at(folder), pass, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    land(folder, steps, journal, `${journal}.done`);
    removePath(`${journal}.done`);
  }
  const failed = await runSetup(requires, folder);
  const verification = failed ? judgeWork(requires, pathsOf(changes), [failed], record2.language) : await judge2(
    work,
    changes,
    { start: now, end: snapshotCopy(work, record2.end) },
    isClaimed
  );
  return {
    ...verification,
    checks: verification.checks.map((check2) => hasPassed(check2) ? check2 : { ...check2, merged: true })
  };
}
function stageEdits(work) {
  const [start2, end] = [work.record.start, work.record.end];
  const changes = diff(work.home, start2.files, end.files);
  const before = work.file("unedited");
  unpack(work.home, start2.files, pathsOf(changes.filter((change) => change.before !== ABSENT)), before);
  return {
    paths: [...pathsOf(changes), ...copyOf(work).ignored ?? []],
    before,
    after: work.file(FILES.edited)
  };
}
function refuseToUndo(work) {
  const { home, record: record2 } = work;
  const { folder, commit = "" } = copyOf(work);
  const [start2, end] = [record2.start, record2.end];
  const uncommitted = new Set(pathsOf(diff(home, start2.committed, start2.files)));
  const edited = pathsOf(diff(home, start2.files, end.files)).filter((path) => uncommitted.has(path));
  if (edited.length === 0 || home.at(folder).tryRun(["merge-base", "--is-ancestor", commit, "HEAD"]).ok)
    return;
  throw workFailures.undoesUncommitted(edited);
}

// src/work/diff.ts
function describeEdits({ home, record: record2 }) {
  const { guards, start: start2, end, owed, left, copy } = record2;
  if (!guards?.reviewed || !start2?.files || !end?.files) return void 0;
  const own = new Set(pathsOf(left ?? []));
  const all = diff(home, start2.files, end.files);
  const changes = copy ? all : joinChanges(owed, all).filter(({ path }) => own.has(path));
  try {
    return diffTrees(home, undoChanges(home, end.files, changes), end.files, [], false).toString();
  } catch {
    return void 0;
  }
}

// src/work/hold.ts
import { join as join17 } from "node:path";
function holdFor(git, guards, { path, before }, committed) {
  const scripts = isRecipe(guards, path) ? scriptsOf(path, before === ABSENT ? "" : readBlob(git)(before)) : void 0;
  const head = blobAt(git, "HEAD", path);
  return { path, was: scripts ?? before, head, isCommitted: head !== blobAt(git, committed, path) };
}
function stillHolds(git, { path, was, head, isCommitted }) {
  const print = fingerprintIn(git.directory, path);
  const [stored = ABSENT] = storedPrints(git, [path]);
  const scripts = scriptsOf(path, readIfPresent(join17(git.directory, path)).toString());
  const isBack = [print, scripts, stored].includes(was);
  const now = blobAt(git, "HEAD", path);
  return now === head ? !isBack || isCommitted : !isBack && now !== stored.slice(7);
}
function blobAt(git, revision, path) {
  return git.maybe(["rev-parse", "--verify", "--quiet", `${revision}:${path}`]) ?? "";
}

// src/work/in-place.ts
var INDEX = "index";
function beginInPlace(work, callers) {
  const { home, record: record2 } = work;
  const watch = watchFor(record2, home.directory);
  const start2 = needsWholeTree(record2) ? takeSnapshot(home, { watch, saveIndex: work.file(INDEX) }) : takeNarrowSnapshot(home, watch.paths);
  work.save({ start: start2, callers });
  for (const other of neighbours(work).filter((each) => !callers.includes(each.record.id))) {
    other.note({ kind: "other-agent", claim: record2.claim });
    work.note({ kind: "other-agent", claim: other.record.claim });
  }
}
function endInPlace(work, isClaimed, isLate = false) {
  const { home, record: record2 } = work;
  if (isLate) work.note({ kind: "other-agent" });
  const end = lookAgain(home, record2, startOf(work), work.file(INDEX));
  for (const other of neighbours(work))
    if (other.activity().some((each) => each.kind === "other-agent" && each.claim === record2.claim))
      other.note({ kind: "other-agent", claim: record2.claim, changes: listedSince(work, home, end) });
  work.save({ end, ...whatIsLeft(work, end, isClaimed) });
}
async function judgeInPlace(work, isClaimed) {
  const { verification, output, late } = await weigh(
    work,
    work.home,
    work.record.end,
    isClaimed
  );
  noteOwnWrites(work.home, output);
  if (late) work.save(whatIsLeft(work, late, isClaimed));
  return work.record.requires || !verification.passed ? verification : void 0;
}
function previewInPlace(work, git, isClaimed) {
  return weigh(work, git, lookAgain(git, work.record, startOf(work), work.file(INDEX)), isClaimed);
}
async function weigh(work, git, end, isClaimed) {
  const { record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const start2 = startOf(work);
  const fresh = changesSince(work, git, start2, end);
  const changes = joinChanges(record2.owed, fresh);
  const needsPerson2 = (judge3, verification) => ({
    verification: inDoubt(verification, verifyWords.changedJudge(pathsOf(judge3)), language),
    output: []
  });
  const judgeEdits = judgeEditsAmong(git, fresh, record2, isClaimed);
  if (judgeEdits.length > 0)
    return needsPerson2(judgeEdits, judgeWork({ ...requires, checks: [] }, pathsOf(changes), []));
  let late;
  const verdict = await reachVerdict(changes, {
    ...evidenceOfStart(git, start2, requires),
    requires,
    language,
    attribute: (some) => shareOut(work, git, some, some === changes ? end : late ?? end),
    async runChecks() {
      const checks = await runChecks(requires.checks, git.directory);
      late = lookAgain(git, record2, start2, work.file(INDEX));
      return { checks, changes: changesSince(work, git, end, late) };
    }
  });
  const lateEdits = late ? judgeEditsAmong(git, changesSince(work, git, end, late), record2, isClaimed) : [];
  return lateEdits.length > 0 ? { ...needsPerson2(lateEdits, verdict.verification), late } : verdict;
}
function whatIsLeft(work, now, isClaimed) {
  const { home, record: record2 } = work;
  const { guards, owed } = record2;
  const fresh = changesSince(work, home, startOf(work), now);
  const { own, unknown: unknown2, others } = shareOut(work, home, joinChanges(owed, fresh), now);
  const [isOthers, isUnknown] = [new Set(pathsOf(others)), new Set(unknown2)];
  const judgeEdits = judgeEditsAmong(home, fresh, record2, isClaimed).filter(
    ({ path }) => !isOthers.has(path)
  );
  const accepted = new Set(record2.held.filter((hold) => !stillHolds(home, hold)).map(({ path }) => path));
  const holds = guards ? judgeEdits.map((change) => holdFor(home, guards, change, startOf(work).committed)) : [];
  return {
    held: holds.filter(({ path, isCommitted }) => !(isCommitted && accepted.has(path))),
    left: [...own, ...unknown2].map((change) => ({
      ...change,
      print: fingerprintIn(home.directory, change.path),
      isDoubtful: isUnknown.has(change)
    }))
  };
}
function shareOut(work, git, changes, now) {
  const activity = work.activity().map((each) => {
    const other = each.kind === "other-agent" && each.claim && !each.changes ? Work.find(work.home, each.claim) : void 0;
    return other?.isGoing ? { kind: "other-agent", changes: listedSince(other, git, now) } : each;
  });
  const shares = attribute(changes, activity);
  const doubtful = new Set(work.record.owed.filter(({ isDoubtful }) => isDoubtful).map(({ path }) => path));
  const own = shares.own.filter(({ path }) => !doubtful.has(path));
  return {
    ...shares,
    own,
    unknown: [...shares.unknown, ...shares.own.filter(({ path }) => doubtful.has(path))]
  };
}
function listedSince(work, git, now) {
  const may_edit = work.record.requires?.may_edit;
  return may_edit ? listedIn(may_edit, compare(git, startOf(work), { ...now, watched: void 0 })) : [];
}
function changesSince(work, git, before, after) {
  return withoutOwnWrites(compare(git, before, after), work.activity(), git.directory);
}
function neighbours({ home, record: record2 }) {
  return Work.all(home).filter(
    (other) => other.isGoing && other.directory === record2.root && other.record.claim !== record2.claim
  );
}
var startOf = ({ record: record2 }) => record2.start;

// src/work/touched.ts
var import_node_fs15 = __toESM(require_node_fs(), 1);
import { join as join18 } from "node:path";
var STAMPS = "uncommitted.json";
function listTouched(work, earlier, patch) {
  const { home, record: record2 } = work;
  const counts = patch && home.maybe(["apply", "--numstat", "-z", patch]) || "";
  const inPatch = counts.split("\0").flatMap((line) => /^[\d-]+\t[\d-]+\t(.+)/s.exec(line)?.[1] ?? []);
  const inPlace = needsWholeTree(record2) ? [] : compareStamps(work, earlier);
  return [.../* @__PURE__ */ new Set([...pathsOf(record2.owed), ...inPatch, ...inPlace])].sort();
}
function compareStamps(work, earlier) {
  const kept = earlier.map((other) => other.file(STAMPS)).find((file) => (0, import_node_fs15.existsSync)(file));
  const now = stampUncommitted(work.home);
  const first = kept ? JSON.parse((0, import_node_fs15.readFileSync)(kept, "utf8")) : now;
  writeAtomically(work.file(STAMPS), JSON.stringify(first));
  const before = new Set(first);
  const packets = `${work.record.guards?.packets}/`;
  return now.filter((stamp) => !before.has(stamp)).map((stamp) => stamp.slice(stamp.indexOf(" ") + 1)).filter((path) => !path.startsWith(packets));
}
function stampUncommitted(git) {
  const status2 = [
    "--no-optional-locks",
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames"
  ];
  const entries = git.tryRun(status2).stdout.toString().split("\0").filter(Boolean);
  return entries.map((entry) => {
    const path = entry.slice(3);
    const { size, mtimeMs } = look(join18(git.directory, path)) ?? {};
    return `${size}:${mtimeMs} ${path}`;
  });
}

// src/work/work.ts
async function beginWork(work, beginning) {
  const { home, record: record2 } = work;
  const { attempt, isRetry, keptEdits, inParallel, setup = {}, callers = [], isClaimed } = beginning;
  const earlier = otherAttempts(work).filter(
    (other) => !other.record.copy && (other.record.start || other.record.left)
  );
  for (const other of earlier) if (other.isGoing) endInPlace(other, isClaimed, true);
  const left = isRetry ? earlier.flatMap((other) => other.record.left ?? []) : [];
  record2.owed = left.filter(({ path, print }) => fingerprintIn(record2.root, path) === print);
  const patch = findEarlierPatch(home.directory, keptEdits);
  const touched = listTouched(work, isRetry ? earlier : [], patch);
  const notes = touched.length > 0 ? [workWords.touched(touched)] : [];
  if (inParallel || patch) notes.push(...[await beginInCopy(work, attempt, setup, patch) ?? []].flat());
  else beginInPlace(work, callers);
  return notes.length > 0 ? joinTexts(notes) : void 0;
}
async function finishWork(work, saysDone, isClaimed, isCancelled2) {
  const { copy, requires, language } = work.record;
  try {
    if (!copy) {
      endInPlace(work, isClaimed);
      return saysDone ? { verification: await judgeInPlace(work, isClaimed), diff: describeEdits(work) } : {};
    }
    endInCopy(work);
    const verification = saysDone ? await deliver2(work, isClaimed, isCancelled2) : void 0;
    return {
      diff: describeEdits(work),
      ...closeCopy(work),
      verification: requires || !verification?.passed ? verification : void 0
    };
  } catch (error) {
    await haltIfInterrupted();
    const why = asFailure(error).text;
    if (!copy) return saysDone ? { verification: unverified(why[language]) } : {};
    return (0, import_node_fs16.existsSync)(work.file(FILES.landed)) ? abandonWork(work, isClaimed) : { notApplied: why, ...closeCopy(work) };
  }
}
function abandonWork(work, isClaimed, isLate = false) {
  const { root, copy, requires, language } = work.record;
  const cutOff = unverified(verifyWords.cutOff[language]);
  if (!(0, import_node_fs16.existsSync)(root))
    return { keptEdits: copy && (0, import_node_fs16.existsSync)(copy.folder) ? copy.folder : void 0, verification: cutOff };
  if (copy) {
    recoverLanding(root);
    const hasLanded = (0, import_node_fs16.existsSync)(work.file(FILES.landed));
    return { ...closeCopy(work), verification: hasLanded ? requires && work.record.verification : cutOff };
  }
  if (work.isGoing) endInPlace(work, isClaimed, isLate);
  return { verification: requires || work.record.held.length > 0 ? cutOff : void 0 };
}
function settleWork(work, standing) {
  const { copy, start: start2, left, command: command3 } = work.record;
  const isInPlace = standing !== "released" && !copy && Boolean(start2 || left);
  if (isInPlace || standing === "done") {
    for (const other of otherAttempts(work)) if (!other.record.command && !other.isGoing) other.remove();
  }
  if (!isInPlace || standing === "done") {
    work.remove();
    return;
  }
  if (command3?.scratch) removePath(command3.scratch);
  for (const name2 of ["stdin", "stdout", "stderr"]) removePath(work.file(name2));
  work.save({
    command: void 0,
    ...standing !== "open" && { start: void 0, end: void 0 },
    ...standing === "resolved" && { held: [] }
  });
  if (standing !== "open") removePath(work.file(FILES.index));
}
function findHold(git) {
  for (const work of Work.all(git).filter(
    ({ record: record2 }) => record2.root === git.directory && record2.held.length > 0
  )) {
    const held = work.record.held.filter((hold) => stillHolds(git, hold));
    if (held.length > 0)
      return verifyWords.held(
        work.record.id,
        held.map(({ path }) => path)
      );
    work.save({ held: [] });
  }
  return void 0;
}
function otherAttempts({ home, record: record2 }) {
  return Work.all(home).filter(
    ({ record: other }) => fold(other.id) === fold(record2.id) && other.root === record2.root && other.claim !== record2.claim
  );
}

// src/dispatch/policy.ts
var ANY_SENDER = {
  ledger: "shared",
  chooseTarget: (to, config, usual) => findAgent(config, to)?.target ?? config.default_target ?? usual,
  sendLimit: (config) => config.max_per_run,
  inWorkingTree: false,
  onRunner: false
};
var POLICIES = {
  action: { ...ANY_SENDER, serves: "action", onRunner: true },
  cli: { ...ANY_SENDER, serves: "cli" },
  rehearsal: { ...ANY_SENDER, ledger: "rehearsal", redirect: "outbox" },
  run: {
    ledger: "run",
    chooseTarget: (to, config) => localAgent(config, to) ? "command" : "outbox",
    sendLimit: () => Infinity,
    inWorkingTree: true,
    onRunner: false
  }
};

// src/operations/committed-commands.ts
var import_node_util3 = __toESM(require_node_util(), 1);

// src/git/commit-tree.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
import { posix as posix3 } from "node:path";
var KINDS = { "040000": "folder", "120000": "link", "160000": "other" };
var FILES_PER_CALL = 200;
var CALLS_BEFORE_READING_AHEAD = 16;
var MAX_BYTES_READ_AHEAD = 32 * 1024;
var CommitTree = class {
  constructor(git, commit) {
    this.git = git;
    this.commit = commit;
  }
  git;
  commit;
  objects = /* @__PURE__ */ new Map();
  folders = /* @__PURE__ */ new Map();
  listings = /* @__PURE__ */ new Map();
  digests = /* @__PURE__ */ new Map();
  ahead = /* @__PURE__ */ new Map();
  calls = 0;
  list(folder) {
    const known = this.listings.get(folder);
    if (known) return known;
    const [, above] = [...this.listings].find(([listed2]) => folder.startsWith(`${listed2}/`)) ?? [];
    if (above) return above.filter(({ path }) => `${path}/`.startsWith(`${folder}/`));
    const listed = this.remember(listObjects(this.git, this.commit, folder, { recursive: true }));
    const entries = listed.map(toEntry);
    this.listings.set(folder, entries);
    return entries;
  }
  children(folder) {
    return this.listChildren(folder).map(toEntry);
  }
  kindOf(path) {
    if (path === ".") return "folder";
    const entry = this.entry(path);
    if (entry) return KINDS[entry.mode] ?? "file";
    return this.kindOf(posix3.dirname(path)) === "link" ? "link" : void 0;
  }
  read(paths) {
    const known = paths.flatMap((path) => this.ahead.get(path) ?? []);
    if (known.length === paths.length) return known;
    if (++this.calls === CALLS_BEFORE_READING_AHEAD + Math.floor(this.objects.size / FILES_PER_CALL))
      this.readAhead();
    return this.readWithin(paths, MAX_INPUT_BYTES);
  }
  /** A chain gives away its files one by one. Once that has cost as much as reading all that are listed, do that. */
  readAhead() {
    const paths = [...this.listings.values()].flat().flatMap(({ path, kind }) => kind === "file" && isMarkdown(path) ? path : []);
    for (const [index, content] of this.readWithin(paths, MAX_BYTES_READ_AHEAD).entries())
      if (!(content instanceof Error)) this.ahead.set(paths[index], content);
  }
  readWithin(paths, maxBytes) {
    const blobs = paths.map((path) => this.findBlob(path) ?? "0");
    const folders = paths.filter((path) => this.entry(path)).map((path) => this.treeName(posix3.dirname(path)));
    fetchMissingFiles(this.git, folders, new Set(blobs));
    const sizes = readSizes(this.git, blobs);
    const isHuge = (index) => (sizes[index] ?? 0) > maxBytes;
    const contents = readObjects(
      this.git,
      blobs.map((blob, index) => isHuge(index) ? "0" : blob)
    );
    return paths.map(
      (path, index) => isHuge(index) ? new TooLarge(path, sizes[index] ?? 0) : contents[index] ?? new Error(`${path}: not in ${this.commit}`)
    );
  }
  findBlob(path) {
    return this.entry(path)?.object;
  }
  /** A hash of everything outside one folder. */
  digestOutside(folder) {
    const known = this.digests.get(folder);
    if (known) return known;
    const hash = (0, import_node_crypto2.createHash)("sha256");
    const parts = folder.split("/");
    for (const depth of parts.keys()) {
      const ancestor = parts.slice(0, depth + 1).join("/");
      hash.update(
        JSON.stringify(this.listChildren(posix3.dirname(ancestor)).filter(({ path }) => path !== ancestor))
      );
    }
    const digest2 = hash.digest("hex");
    this.digests.set(folder, digest2);
    return digest2;
  }
  /** Files below a folder that may hold one of these names, in any letter case, normal form or encoding. */
  mayContain(folder, names) {
    const needles = names.map(searchablePart);
    if (names.length > 50 || needles.includes("")) return this.list(folder).map(({ path }) => path);
    const ended = needles.map((needle) => `${needle.replaceAll(".", "\\.")}([^0-9]|$)
`);
    const patterns = Buffer.concat([
      Buffer.from(ended.join("")),
      Buffer.from("ÿþ\nþÿ\n", "latin1")
    ]);
    if (this.kindOf(folder)) fetchMissingFiles(this.git, [this.treeName(folder)]);
    const search = ["grep", "-l", "-z", "-i", "-E", "--full-name", "--no-color", "-f", "-"];
    const { status: status2, stdout } = this.git.tryRun([...search, this.commit, "--", folder], patterns);
    if (status2 !== 0 && status2 !== 1) return this.list(folder).map(({ path }) => path);
    return stdout.toString().split("\0").filter(Boolean).map((match) => match.slice(this.commit.length + 1));
  }
  treeName(folder) {
    return this.entry(folder)?.object ?? `${this.commit}^{tree}`;
  }
  entry(path) {
    if (!this.objects.has(path)) this.listChildren(posix3.dirname(path));
    return this.objects.get(path);
  }
  listChildren(folder) {
    const children = this.folders.get(folder) ?? this.remember(listObjects(this.git, this.commit, folder === "." ? "" : `${folder}/`));
    this.folders.set(folder, children);
    return children;
  }
  remember(listed) {
    for (const entry of listed) this.objects.set(entry.path, entry);
    return listed;
  }
};
function toEntry({ path, mode }) {
  return { path, kind: KINDS[mode] ?? "file" };
}
function searchablePart(name2) {
  const parts = name2.normalize("NFC").match(/[\w.\-\p{sc=Han}]+/gu) ?? [];
  return parts.reduce((longest, part) => part.length > longest.length ? part : longest, "");
}

// src/operations/committed-commands.ts
function findUncommitted(workspace, { agent, requires, setup }) {
  const { configPath, options } = workspace;
  if (!options.forAgent || configPath.startsWith("../")) return void 0;
  const git = ledgerGit(workspace.git);
  const head = git.commitAt("HEAD");
  const config = head && loadConfig(new CommitTree(git, head), configPath).config || defaultConfig();
  const programOf = (each) => [each?.command, each?.preset, each?.args, each?.models];
  const programs = [...Object.keys(config.agents), ...PRESETS].map(
    (name2) => programOf(localAgent(config, name2))
  );
  const isOwnSetup = (each) => {
    const own = gatherSetup(config);
    return !each?.setup || (0, import_node_util3.isDeepStrictEqual)([each.setup, each.setup_env], [own.setup, own.setup_env]);
  };
  const keys = [
    ...agent && !programs.some((each) => (0, import_node_util3.isDeepStrictEqual)(each, programOf(agent))) ? ["agents"] : [],
    ...(requires?.checks ?? []).filter(({ name: name2, command: command3, env }) => {
      const own = config.checks[name2];
      return !(0, import_node_util3.isDeepStrictEqual)([command3, env], [own?.command, own?.env]);
    }).map(({ name: name2 }) => `checks.${name2}`),
    ...isOwnSetup(requires) && isOwnSetup(setup) ? [] : ["setup"]
  ];
  if (keys.length === 0) return void 0;
  return t(
    `MCP and the hook run only commands that are committed, and ${quoteAll(keys)} in ${quote(configPath)} is not. Ask the user to review and commit that file, or to run \`handoff\` in a terminal.`,
    `MCP 和钩子只运行已提交的命令，而 ${quote(configPath)} 中的 ${quoteAll(keys, "、")} 尚未提交。请让用户审阅并提交该文件，或在终端里运行 \`handoff\`。`
  );
}

// src/operations/repository.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var import_promises9 = __toESM(require_promises(), 1);
import { join as join22 } from "node:path";

// src/git/origin.ts
var import_promises5 = __toESM(require_promises(), 1);

// src/git/ref-listing.ts
var isBranch = (ref) => ref.startsWith("refs/heads/");
var RefListing = class {
  constructor(git) {
    this.git = git;
  }
  git;
  last;
  async read(refs) {
    return await this.confirmByBranches(refs) ?? this.readAll(refs);
  }
  /** Updates the cached listing after this process has pushed these refs. */
  noteMoved(refs, commit) {
    const moved = refs.map((ref) => [ref, commit]);
    this.last &&= { ...this.last, refs: new Map([...this.last.refs, ...moved]) };
  }
  forget() {
    this.last = void 0;
  }
  async readAll(refs) {
    const { ok, stdout, error } = await readRemote(this.git, [
      "ls-remote",
      "--symref",
      "origin",
      "HEAD",
      ...refs
    ]);
    if (!ok) throw gitFailures.unreachable(error);
    const listing = parseListing(stdout);
    const tips = [...listing.refs].flatMap(([ref, commit]) => isBranch(ref) ? commit : []);
    const allAtBranchTips = refs.every(
      (ref) => !listing.refs.has(ref) || tips.includes(listing.refs.get(ref) ?? "")
    );
    this.last = allAtBranchTips ? { ...listing, asked: refs.join() } : void 0;
    return listing;
  }
  /** The last listing with the default branch's new tip, if no other branch that was asked for has changed. */
  async confirmByBranches(refs) {
    const { last } = this;
    if (last?.head === void 0 || last.asked !== refs.join()) return void 0;
    const { head } = last;
    const others = refs.filter((ref) => isBranch(ref) && ref !== head);
    const { ok, stdout } = await this.git.tryRunAsync(["ls-remote", "--heads", "origin", head, ...others]);
    const now = parseListing(stdout).refs;
    const tip = now.get(head);
    if (!ok || tip === void 0 || others.some((ref) => now.get(ref) !== last.refs.get(ref)))
      return void 0;
    return { head, refs: new Map([...last.refs, ["HEAD", tip], [head, tip]]) };
  }
};
function parseListing(output) {
  const lines = output.toString().trimEnd().split("\n");
  const pairs = lines.map((line) => line.split("	"));
  return {
    refs: new Map(
      pairs.filter(([value]) => !value.startsWith("ref: ")).map(([commit, ref]) => [ref, commit])
    ),
    head: pairs.find(([value, ref]) => ref === "HEAD" && value.startsWith("ref: "))?.[0].slice(5)
  };
}

// src/git/origin.ts
var FETCH_TRIES = 30;
var Origin = class _Origin {
  constructor(git) {
    this.git = git;
    this.listing = new RefListing(git);
  }
  git;
  isShallow;
  listing;
  static of(git, credentials) {
    const url = originUrl(git);
    if (url !== void 0) return new _Origin(git.with(credentials ? credentialEnv(url, credentials) : {}));
    const [other] = git.maybe(["remote"])?.split("\n") ?? [];
    if (other) throw gitFailures.noOrigin(other);
    return void 0;
  }
  advertise(refs) {
    return this.listing.read(refs);
  }
  async fetch(commits, depth) {
    const deepens = depth !== void 0 && depth > 1;
    const wanted = commits.filter((commit) => deepens && this.shallow() || !isComplete(this.git, commit));
    if (wanted.length === 0) return;
    const limit = depth !== void 0 && this.shallow() ? [`--depth=${depth}`] : [];
    for (let tries = 1; ; tries++) {
      const { ok, error } = await readRemote(this.git, [...FETCH, ...limit, "origin", ...wanted]);
      if (ok) return;
      if (!CLONE_IS_BUSY.test(error) || tries === FETCH_TRIES)
        throw gitFailures.fetch(wanted[0] ?? "", error);
      await (0, import_promises5.setTimeout)(Math.random() * 50 * tries);
    }
  }
  async swap(updates, commit) {
    const leases = updates.map(({ ref, expected }) => `--force-with-lease=${ref}:${expected ?? ""}`);
    const atomic = updates.length > 1 ? ["--atomic"] : [];
    const only = [...atomic, "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    const refspecs = updates.map(({ ref }) => `${commit}:${ref}`);
    const { ok, error } = await this.git.tryRunAsync([
      "push",
      "--quiet",
      ...only,
      ...leases,
      "origin",
      ...refspecs
    ]);
    if (ok)
      this.listing.noteMoved(
        updates.map(({ ref }) => ref),
        commit
      );
    else this.listing.forget();
    return ok ? void 0 : error;
  }
  shallow() {
    this.isShallow ??= this.git.text(["rev-parse", "--is-shallow-repository"]) === "true";
    return this.isShallow;
  }
};
function credentialEnv(url, { token, serverUrl }) {
  const neverAsk = { GIT_TERMINAL_PROMPT: "0" };
  if (!/^https?:/.test(url) || new URL(url).hostname !== new URL(serverUrl).hostname) return neverAsk;
  const { origin, pathname } = new URL(url);
  const key = `http.${origin}${pathname}.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    ...neverAsk,
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value clears the header that actions/checkout stored. GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`
  };
}

// src/ledger/git-store.ts
var import_promises6 = __toESM(require_promises(), 1);

// src/ledger/refs.ts
var LEDGER = {
  branch: "refs/heads/handoff-ledger",
  mirror: "refs/handoff/ledger",
  seen: "refs/handoff/seen"
};
var REHEARSAL = {
  branch: "refs/handoff/rehearsal/branch",
  mirror: "refs/handoff/rehearsal/mirror",
  seen: "refs/handoff/rehearsal/seen"
};
var RUNS = {
  branch: "refs/handoff/run/branch",
  mirror: "refs/handoff/run/mirror",
  seen: "refs/handoff/run/seen"
};

// src/ledger/view.ts
var LedgerView = class _LedgerView {
  constructor(version, manifest, entries, shards, records, sources = {}) {
    this.version = version;
    this.manifest = manifest;
    this.entries = entries;
    this.shards = shards;
    this.records = records;
    this.sources = sources;
  }
  version;
  manifest;
  entries;
  shards;
  records;
  sources;
  idsByTask;
  /** The view where there is no ledger. `exists` tells it from an empty one. */
  static absent() {
    return new _LedgerView(void 0, void 0, /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map());
  }
  static open(version) {
    const [head, ...texts] = version.read([MANIFEST, ...SHARDS]);
    const manifest = parseManifest(head);
    if (!manifest) {
      const format = laterFormat(head);
      throw format ? ledgerFailures.laterFormat(format) : ledgerFailures.corrupt(MANIFEST);
    }
    const shards = /* @__PURE__ */ new Map();
    const entries = /* @__PURE__ */ new Map();
    for (const [index, text2] of texts.entries()) {
      if (text2 === void 0) continue;
      const path = SHARDS[index];
      const shard = parseStored(shardSchema, text2);
      if (!shard) refuseFile(path, text2);
      shards.set(path, shard);
      for (const entry of shard) entries.set(fold(entry.id), entry);
    }
    if (entries.size !== manifest.packets) throw ledgerFailures.corrupt("index/");
    return new _LedgerView(version, manifest, entries, shards, /* @__PURE__ */ new Map());
  }
  /** The same view, with more to consult. `entries` still lists only its own. */
  withSources(sources) {
    const { version, manifest, entries, shards, records } = this;
    return new _LedgerView(version, manifest, entries, shards, records, { ...this.sources, ...sources });
  }
  get exists() {
    return this.manifest !== void 0;
  }
  get fallback() {
    return this.sources.fallback;
  }
  get results() {
    return this.sources.findResults?.();
  }
  entry(id) {
    const filed = this.findFiled(id);
    return filed ? toIndexEntry(filed) : this.entries.get(fold(id)) ?? this.fallback?.entry(id);
  }
  /** Those of the fallback, of the result files and its own. */
  allIds() {
    const own = [...this.entries.values()].map(({ id }) => id);
    const ids = [...this.fallback?.allIds() ?? [], ...this.results?.ids ?? [], ...own];
    return [...new Map(ids.map((id) => [fold(id), id])).values()];
  }
  /** Whether the packet has a result file, and dispatch has not sent it. No file is opened. */
  hasResultFile(id) {
    return !(this.fallback ?? this).entries.get(fold(id))?.last && this.results?.has(id) === true;
  }
  /** Where a packet's record comes from. */
  sourceOf(id) {
    if (this.findFiled(id)) return "file";
    return this.fallback && this.entries.has(fold(id)) ? "run" : "shared";
  }
  /** Why the packet's result file keeps it, and so its dependants, from going on. */
  findResultHold(id) {
    return this.hasResultFile(id) ? this.results?.findHold(id, this.findOwn(id)?.attempts.at(-1)) : void 0;
  }
  /** Where a packet's record can be read. */
  reference(id) {
    const source = this.sourceOf(id);
    if (source === "file") return this.results?.pathOf(id) ?? id;
    const { branch } = source === "run" ? RUNS : LEDGER;
    return `${ledgerPath.record(recordKey(id))}@${branch.replace("refs/heads/", "")}`;
  }
  findIdByLease(lease) {
    const [key = ""] = lease.split("-");
    return this.shards.get(ledgerPath.shard(key))?.find((entry) => recordKey(entry.id) === key)?.id;
  }
  /** The packets that were sent with this `taskKey`, or edited to it since. */
  findIdsByTask(taskKey2) {
    this.idsByTask ??= groupByTask(this.entries.values());
    return [...this.fallback?.findIdsByTask(taskKey2) ?? [], ...this.idsByTask.get(taskKey2) ?? []];
  }
  /** Reads many records in one call, ahead of `record`. */
  preload(ids) {
    this.fallback?.preload(ids);
    const filed = ids.filter((id) => this.hasResultFile(id));
    if (filed.length > 0) this.results?.preload(filed);
    this.preloadOwn(ids);
  }
  preloadOwn(ids) {
    const unread = ids.filter((id) => this.entries.has(fold(id)) && !this.records.has(fold(id)));
    if (unread.length === 0) return;
    const paths = unread.map((id) => ledgerPath.record(recordKey(id)));
    for (const [index, text2] of (this.version?.read(paths) ?? []).entries()) {
      const record2 = parseStored(recordSchema, text2);
      if (!record2 || fold(record2.id) !== fold(unread[index]))
        refuseFile(paths[index], text2);
      this.records.set(fold(record2.id), record2);
    }
  }
  record(id) {
    return this.findFiled(id) ?? this.findOwn(id) ?? this.fallback?.record(id);
  }
  findOwn(id) {
    this.preloadOwn([id]);
    return this.records.get(fold(id));
  }
  findFiled(id) {
    return this.hasResultFile(id) ? this.results?.overrule(id, this.findOwn(id)) : void 0;
  }
  lastAttempt(id) {
    return this.record(id)?.attempts.at(-1);
  }
  /** The records of the packets that are not settled. */
  openRecords() {
    const ids = [...this.entries.values()].filter((entry) => entry.open).map((entry) => entry.id);
    this.preload(ids);
    return ids.map((id) => this.record(id));
  }
  /** What came of the comments and reviews with these keys. Undefined for one that no run has handled. */
  findOutcomes(keys) {
    const paths = keys.map(ledgerPath.outcome);
    const texts = this.version?.read(paths) ?? [];
    return paths.map(
      (path, index) => texts[index] === void 0 ? void 0 : parseStored(outcomeSchema, texts[index]) ?? refuseFile(path, texts[index])
    );
  }
  findPrompt(id) {
    return this.version?.read([ledgerPath.prompt(recordKey(id))])[0];
  }
  /** For an attempt that can be received, which always has one. */
  prompt(id) {
    const text2 = this.findPrompt(id);
    if (text2 === void 0) throw ledgerFailures.corrupt(ledgerPath.prompt(recordKey(id)));
    return text2;
  }
  /** The files that store these records, and the view that they make once they are written. */
  with(changed, start2) {
    const files = /* @__PURE__ */ new Map();
    const [entries, shards, records] = [new Map(this.entries), new Map(this.shards), new Map(this.records)];
    const touched = /* @__PURE__ */ new Set();
    for (const record2 of changed) {
      const [id, key, entry] = [fold(record2.id), recordKey(record2.id), toIndexEntry(record2)];
      const others = shards.get(ledgerPath.shard(key))?.filter((each) => each !== entries.get(id)) ?? [];
      shards.set(ledgerPath.shard(key), [...others, entry]);
      touched.add(ledgerPath.shard(key));
      entries.set(id, entry);
      records.set(id, record2);
      files.set(ledgerPath.record(key), `${JSON.stringify(record2, void 0, 2)}
`);
    }
    for (const path of touched) {
      const lines = shards.get(path)?.map((entry) => JSON.stringify(entry)) ?? [];
      files.set(path, `[
${lines.sort().join(",\n")}
]
`);
    }
    const before = this.manifest ?? { format: LEDGER_FORMAT, ...start2 };
    const manifest = { ...before, sequence: before.sequence + 1, packets: entries.size };
    files.set(MANIFEST, `${JSON.stringify(manifest, void 0, 2)}
`);
    return {
      files,
      at: (version) => new _LedgerView(version, manifest, entries, shards, records, this.sources)
    };
  }
};
function refuseFile(path, text2) {
  refuseLaterState(text2);
  throw ledgerFailures.corrupt(path);
}
function groupByTask(entries) {
  const groups = /* @__PURE__ */ new Map();
  for (const { id, last } of entries) {
    for (const key of last?.task_keys ?? []) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(id);
    }
  }
  return groups;
}

// src/ledger/git-store.ts
var NO_MIRROR = "refs/heads/handoff-no-mirror";
var CLONE_REFS = ["HEAD", "main", "master", "handoff-ledger"].map((name2) => `refs/remotes/origin/${name2}`);
var REREAD_WAITS_MS = [50, 250, 700];
var MANY_FILES = 500;
function versionAt(git, commit) {
  const read3 = (paths) => paths.length < MANY_FILES ? readTexts(git, [commit], paths) : readManyFiles(git, commit, paths).map((content) => content?.toString());
  return { commit, read: read3 };
}
function readTexts(git, commits, paths) {
  const names = paths.flatMap((path) => commits.map((commit) => `${commit}:${path}`));
  return readObjects(git, names).map((content) => content?.toString());
}
var GitStore = class {
  constructor(git, host, refs, advertise) {
    this.git = git;
    this.host = host;
    this.refs = refs;
    this.advertise = advertise;
  }
  git;
  host;
  refs;
  advertise;
  heads = { branch: void 0, mirror: void 0, seen: void 0, hostIsClone: false };
  usesMirror = true;
  pushesElsewhere;
  async load() {
    for (let tries = 0; ; tries++) {
      const { branch, mirror, seen } = await this.readHeads();
      if (branch) await this.host.fetch([branch], 1);
      const damage = this.findDamage();
      if (!damage) {
        if (branch && branch !== seen) this.remember(branch, seen);
        return branch === void 0 ? void 0 : versionAt(this.git, branch);
      }
      const wait = REREAD_WAITS_MS[tries];
      if (wait !== void 0) {
        await (0, import_promises6.setTimeout)(wait);
        continue;
      }
      if (branch && branch !== mirror) LedgerView.open(versionAt(this.git, branch));
      throw damage;
    }
  }
  write(base, files, message, at) {
    const parents = base ? [base.commit] : [];
    return this.publish({ parents, files, message, at }, base?.commit);
  }
  /** Puts a commit in the place of `expected`, and of the mirror as it was last read. */
  async publish(content, expected) {
    this.pushesElsewhere ??= this.host instanceof Origin && pushesElsewhere(this.git);
    if (this.pushesElsewhere) throw ledgerFailures.pushesElsewhere();
    const commit = writeCommit(this.git, { ...content, message: `${content.message} [skip ci]` });
    const updates = [
      { ref: this.refs.branch, expected },
      ...this.usesMirror ? [{ ref: this.refs.mirror, expected: this.heads.mirror }] : []
    ];
    const error = await this.host.swap(updates, commit);
    if (error !== void 0) return { error };
    this.remember(commit, this.heads.seen);
    return versionAt(this.git, commit);
  }
  async readHeads() {
    const seen = this.readSeen();
    const { refs } = await this.advertise([this.refs.branch, this.refs.mirror, NO_MIRROR, ...CLONE_REFS]);
    this.usesMirror = !(this.host instanceof Origin && refs.has(NO_MIRROR));
    const mirror = this.usesMirror ? refs.get(this.refs.mirror) : void 0;
    const hostIsClone = this.host instanceof Origin && CLONE_REFS.some((ref) => refs.has(ref));
    this.heads = { branch: refs.get(this.refs.branch), mirror, seen, hostIsClone };
    return this.heads;
  }
  /** As of the latest look at the host. */
  get hostIsClone() {
    return this.heads.hostIsClone;
  }
  /** For starting over, when the host has no trace of a ledger that this clone remembers. */
  forget() {
    deleteRef(this.git, this.refs.seen);
  }
  /** The first release stored `seen` under the mirror's name. Such a ref is renamed, so as not to pass for a mirror. */
  readSeen() {
    const names = [this.refs.branch, this.refs.mirror, this.refs.seen];
    const { refs } = new OwnRefs(this.git).list(names);
    const [branch, mirror, seen] = names.map((name2) => refs.get(name2));
    const isOwnMirror = !(this.host instanceof Origin) && (branch ?? seen) !== void 0;
    if (!mirror || isOwnMirror) return seen;
    const move = `update ${this.refs.seen} ${mirror}
delete ${this.refs.mirror} ${mirror}
`;
    this.git.tryRun(["update-ref", "--stdin"], move);
    return mirror;
  }
  findDamage() {
    const { branch, mirror, seen, hostIsClone } = this.heads;
    const mirrored = mirror !== void 0 && !hostIsClone;
    if (!branch) return mirrored || seen ? ledgerFailures.deleted(mirrored) : void 0;
    if (mirror && mirror !== branch) return ledgerFailures.moved();
    if (!seen || seen === branch) return void 0;
    const [now, before] = readTexts(this.git, [branch, seen], [MANIFEST]).map(parseManifest);
    const isRewound = now && before && now.id === before.id && now.sequence <= before.sequence;
    return isRewound ? ledgerFailures.moved() : void 0;
  }
  /** Losing this race to another process is harmless: it has seen a version at least as new. */
  remember(commit, previous) {
    if (moveRef(this.git, this.refs.seen, commit, previous)) this.heads.seen = commit;
  }
};

// src/ledger/results/messages.ts
var flawWords = {
  notText: t("it is not UTF-8 or UTF-16 text", "它不是 UTF-8 或 UTF-16 文本"),
  notFile: t("it is not a regular file", "它不是普通文件"),
  tooLarge: (megabytes) => t(`it is over ${megabytes} MB`, `它超过了 ${megabytes} MB`),
  conflict: (line) => t(`line ${line} has a merge conflict`, `第 ${line} 行有合并冲突`),
  noFrontMatter: t(
    "it does not start with front matter between two `---` lines",
    "它的开头没有位于两行 `---` 之间的元数据"
  ),
  notYaml: (line) => t(`line ${line} is not valid YAML`, `第 ${line} 行不是有效的 YAML`),
  badKey: (key) => t(`${quote(key)} is missing or invalid`, `${quote(key)} 缺失或无效`),
  sectionMissing: (title) => t(`it lacks the section "${title.en}"`, `它缺少“${title.zh}”一节`),
  sectionRepeated: (title) => t(`it has the section "${title.en}" twice`, `它有两个“${title.zh}”小节`),
  badItem: (item) => t(`the item ${quote(item)} is incomplete`, `条目 ${quote(item)} 不完整`),
  laterFormat: (format) => t(
    `it is in format ${format}, which needs a later handoff-packets`,
    `它使用格式 ${format}，需要更新版本的 handoff-packets`
  )
};
var resultWords = {
  unreadable: (path, flaw) => t(
    `Its result ${quote(path, 300)} cannot be read: ${flaw.en}. Mend it, or restore it from git. If you delete it, the clone that ran the packet writes it again, and any other clone runs the packet again.`,
    `它的结果 ${quote(path, 300)} 无法读取：${flaw.zh}。请修复它，或从 git 恢复。如果删除它，运行过该交接包的克隆会重新写出，其他克隆则会再次运行该交接包。`
  ),
  notMarked: (path) => t(
    `${quote(path, 300)} says that it has run, but only a \`local_only\` packet has a result file. Put \`local_only: true\` back, or delete the result to have the packet sent.`,
    `${quote(path, 300)} 表明它已经运行过，但只有 \`local_only\` 的交接包才有结果文件。请恢复 \`local_only: true\`，或删除该结果以发送此交接包。`
  ),
  notWritten: (id, path, cause) => t(
    `The result of ${quote(id)} is in this clone's ledger, but not in ${quote(path, 300)}: ${cause.en}. \`handoff run\` writes it once that is mended.`,
    `${quote(id)} 的结果已存入本克隆的账本，但未能写入 ${quote(path, 300)}：${cause.zh}。问题解决后，\`handoff run\` 会补写。`
  )
};
function ranElsewhere(id, path) {
  const text2 = t(
    `${quote(id)} is \`local_only\`, and its result is ${quote(path, 300)}. Run this command in a working tree that has that file.`,
    `${quote(id)} 是 \`local_only\`，它的结果在 ${quote(path, 300)}。请在有该文件的工作区中运行此命令。`
  );
  return new Failure("not-dispatched", text2, 1);
}
var Flaw = class extends Error {
  constructor(text2) {
    super(text2.en);
    this.text = text2;
  }
  text;
};

// src/ledger/transaction.ts
var Transaction = class {
  constructor(view, now, nonce) {
    this.view = view;
    this.now = now;
    this.nonce = nonce;
  }
  view;
  now;
  nonce;
  changed = /* @__PURE__ */ new Map();
  files = /* @__PURE__ */ new Map();
  events = [];
  handled;
  /** The comment or review that asks for its changes. */
  origin;
  /** A record as this transaction has it. */
  record(id) {
    return this.changed.get(fold(id)) ?? this.view.record(id);
  }
  lastAttempt(id) {
    return this.record(id)?.attempts.at(-1);
  }
  /** Logs an event and gives the record to change, so that no change goes unlogged. */
  change(id, event, attempt, more = {}) {
    if (!this.view.fallback && this.view.sourceOf(id) === "file")
      throw ranElsewhere(id, this.view.reference(id));
    const record2 = this.changed.get(fold(id)) ?? structuredClone(this.view.record(id)) ?? { id, attempts: [], log: [] };
    const [detail, kept] = [more.detail, more.kept].map((text2) => text2 ? maskSecrets(text2) : void 0);
    const asked = this.origin && { author: this.origin.author, written_at: this.origin.at };
    record2.log.push({
      at: this.now.toISOString(),
      event,
      attempt,
      detail,
      kept,
      ...asked,
      nonce: this.nonce
    });
    this.changed.set(fold(id), record2);
    this.events.push(`${event} ${JSON.stringify(id)}`);
    return record2;
  }
  /** Keeps the prompt that was checked at the claim, for the receiver. Undefined drops it. */
  setPrompt(id, text2) {
    this.files.set(ledgerPath.prompt(recordKey(id)), text2);
  }
  /** Marks a comment or a review as handled, in the same write as its effect. */
  setOutcome(key, { ok, words: words2, ids, pulls }) {
    const stored = { key, ok, words: words2, ids, pulls, nonce: this.nonce };
    this.files.set(ledgerPath.outcome(key), `${JSON.stringify(stored, void 0, 2)}
`);
    this.handled = key;
    if (this.events.length === 0) this.events.push(`handled ${JSON.stringify(key)}`);
  }
  discardChanges() {
    this.changed.clear();
    this.files.clear();
    this.events.length = 0;
  }
  get changedRecords() {
    return [...this.changed.values()];
  }
  get isEmpty() {
    return this.events.length === 0;
  }
  /** Whether a later view holds this transaction. */
  landedIn(view) {
    if (this.handled !== void 0) return view.findOutcomes([this.handled])[0]?.nonce === this.nonce;
    const [first] = this.changed.keys();
    if (first === void 0) return view.manifest?.id === this.nonce;
    return view.record(first)?.log.some((event) => event.nonce === this.nonce) ?? false;
  }
  result() {
    const { files, at } = this.view.with(this.changedRecords, { id: this.nonce, sequence: 0 });
    const [first = "start the ledger", ...rest] = this.events;
    const message = rest.length > 0 ? `${first}, and ${rest.length} more` : first;
    return { message, files: new Map([...files, ...this.files]), at };
  }
};

// src/ledger/write-failure.ts
var SECRET_FOUND = /push protection|cannot contain secrets|GH009/i;
var NO_ANSWER = /timed out|too slow|(?:error:|HTTP) (?:5\d\d|429)|Could not resolve|(?:Failed to|Couldn't|Could not) connect|Connection (?:reset|refused|closed)|Empty reply/i;
function explainFailedWrite(error) {
  if (SECRET_FOUND.test(error))
    return pushFailures.secretFound(/https:\/\/\S+\/unblock-secret\/\w+/.exec(error)?.[0]);
  if (NO_ANSWER.test(error)) return pushFailures.noAnswer(error);
  const refusal3 = findMirrorRefusal(error);
  return refusal3 ? pushFailures.mirrorRefused(refusal3) : ledgerFailures.unwritable(error);
}
function findMirrorRefusal(error) {
  const objections = error.split("\n").filter((line) => !/\((?:atomic \w+ fail\w+|pre-receive hook declined)\)|cannot lock/.test(line));
  if (objections.some((line) => /(?:refs\/heads\/|-> )handoff-ledger/.test(line))) return void 0;
  return objections.find((line) => /refs\/handoff\/|not support --atomic/.test(line));
}

// src/ledger/ledger.ts
var MAX_RACES = 80;
var MAX_REFUSALS = 4;
var REFUSAL_WAIT_MS = 200;
function raceWaitMs(lostRaces, tryMs) {
  return Math.min(Math.max(tryMs, 50) * Math.min(4 ** lostRaces, 40), 12e4);
}
var Ledger = class {
  constructor(store, clock, options = {}) {
    this.store = store;
    this.clock = clock;
    this.options = options;
    this.latest = this.open(void 0);
  }
  store;
  clock;
  options;
  latest;
  /** As of the last read or write that succeeded. */
  get lastKnown() {
    return this.latest;
  }
  async read() {
    const version = await this.store.load();
    if (version?.commit !== this.latest.version?.commit) {
      this.latest = this.open(version);
    }
    return this.latest;
  }
  /**
   * Applies `decide` to the current ledger, again and again until its write wins. `decide` must have no effect
   * outside its transaction. Only the result of the try that landed is returned.
   */
  async update(decide, { mayStart } = {}) {
    let unconfirmed = [];
    let error = "";
    let tryMs = 0;
    for (let lostRaces = 0; ; ) {
      const began = this.clock.now().getTime();
      const view = await this.read();
      const landed = unconfirmed.find(({ transaction: transaction2 }) => transaction2.landedIn(view));
      if (landed) {
        this.options.onWritten?.(landed.transaction);
        return landed.result;
      }
      if (unconfirmed.some(({ transaction: transaction2 }) => transaction2.view !== view)) {
        unconfirmed = [];
        if (++lostRaces >= MAX_RACES) throw ledgerFailures.busy();
        await this.clock.backOff(raceWaitMs(lostRaces, tryMs));
        continue;
      }
      if (unconfirmed.length >= MAX_REFUSALS) throw explainFailedWrite(error);
      const starts = !view.exists && mayStart !== void 0;
      if (starts && !await mayStart()) throw ledgerFailures.missing();
      const transaction = new Transaction(view, this.clock.now(), this.clock.nonce());
      const result = decide(transaction);
      if (transaction.isEmpty && !starts) return result;
      if (!view.exists && !starts) throw ledgerFailures.missing();
      const { files, message, at } = transaction.result();
      const written = await this.store.write(view.version, files, message, transaction.now);
      if (!("error" in written)) {
        this.latest = at(written);
        this.options.onWritten?.(transaction);
        return result;
      }
      error = written.error;
      unconfirmed.push({ transaction, result });
      tryMs = this.clock.now().getTime() - began;
      await this.clock.backOff(REFUSAL_WAIT_MS * unconfirmed.length);
    }
  }
  /** The view that `decide` would make. Nothing is written. */
  preview(view, decide) {
    const transaction = new Transaction(view, this.clock.now(), "preview");
    decide(transaction);
    return transaction.isEmpty ? view : transaction.result().at(view.version);
  }
  open(version) {
    const { open = LedgerView.open, sources = {} } = this.options;
    return (version ? open(version) : LedgerView.absent()).withSources(sources);
  }
};

// src/ledger/results/format.ts
var import_yaml = __toESM(require_dist(), 1);

// src/ledger/results/body.ts
var TITLES = {
  summary: t("Summary", "摘要"),
  changes_requested: CHANGES_TITLE,
  criteria: t("Evidence", "证据"),
  conclusions: fieldTitle("conclusions"),
  constraints: fieldTitle("constraints"),
  ruled_out: fieldTitle("ruled_out"),
  to_verify: fieldTitle("to_verify"),
  corrections: t("Corrections", "更正"),
  report: t("Report", "报告")
};
var SECTIONS = Object.keys(TITLES);
var NONE = t("None.", "无。");
var LABELS = { reason: t("Why: ", "原因："), finding: t("Found: ", "发现：") };
var MARKUP = /^(\s*)(?=[\\#]|```|~~~|<{7}|={7}|>{7})/;
var BULLET = /^(\s*)(?:[-*+•]|\d+[.)])(?:\s+|$)/;
function writeBody({ receipt, report, notes }, language) {
  const section = (name2, text2) => `## ${TITLES[name2][language]}

${text2 || NONE[language]}`;
  const list2 = (name2, items) => section(name2, items.map(writeItem).join("\n"));
  const blocks = notes ? [notes] : [];
  if (receipt) {
    const { summary, criteria, corrections = [], changes_requested = [] } = receipt;
    const items = (name2) => receipt[name2].map(
      (each) => typeof each === "string" ? [each] : [each.text, LABELS.reason[language] + each.reason]
    );
    const corrected = corrections.map(({ item, finding, field, text: text2 }) => [
      item,
      LABELS.finding[language] + finding,
      ...field === void 0 ? [] : [`${field}: ${text2}`]
    ]);
    blocks.push(
      section("summary", toLines(summary).map(escapeMarkup).join("\n")),
      ...changes_requested.length > 0 ? [
        list2(
          "changes_requested",
          changes_requested.map((text2) => [text2])
        )
      ] : [],
      list2(
        "criteria",
        criteria.map(({ id, met, evidence }) => [`[${met ? "x" : " "}] ${id}: ${evidence}`])
      ),
      ...FIELDS.map((name2) => list2(name2, items(name2))),
      ...corrected.length > 0 ? [list2("corrections", corrected)] : []
    );
  }
  const quoted = report?.trim() ? toLines(report).map((line) => `> ${line}`.trimEnd()) : [];
  return [...blocks, section("report", quoted.join("\n"))].join("\n\n");
}
function readBody(text2, hasReceipt) {
  const { sections, notes } = splitSections(text2);
  const lines = (name2) => {
    const found = sections.get(name2);
    if (!found && name2 !== "corrections" && name2 !== "changes_requested")
      throw new Flaw(flawWords.sectionMissing(TITLES[name2]));
    return found ?? [];
  };
  const items = (name2) => readItems(lines(name2));
  const texts = (name2) => items(name2).map((item) => item.join("\n"));
  const receipt = hasReceipt && {
    summary: lines("summary").map(unescapeMarkup).join("\n").trim(),
    criteria: texts("criteria").map((item) => {
      const [box, id = "", evidence = ""] = matchItem(/^\[([ x])\]\s*([^:：]+)[:：]\s*(.*)$/is, item);
      return { id, met: box !== " ", evidence };
    }),
    changes_requested: texts("changes_requested"),
    conclusions: texts("conclusions"),
    constraints: texts("constraints"),
    ruled_out: items("ruled_out").map(([text3 = "", ...why]) => ({
      text: text3,
      reason: withoutLabel(LABELS.reason, why.join("\n"))
    })),
    to_verify: texts("to_verify"),
    corrections: items("corrections").map(([item = "", finding = "", was]) => {
      const [field, text3] = was === void 0 ? [] : matchItem(/^(\w+)[:：]\s*(.*)$/s, was);
      return { item, finding: withoutLabel(LABELS.finding, finding), ...field && { field, text: text3 } };
    })
  };
  const report = lines("report").map((line) => line.replace(/^\s*> ?/, "").trimEnd());
  return { receipt: receipt || void 0, report: report.join("\n") || void 0, notes };
}
function splitSections(text2) {
  const sections = /* @__PURE__ */ new Map();
  const notes = [];
  let current;
  for (const line of text2.split("\n")) {
    const [, marks, words2 = ""] = /^ {0,3}(#+)(.*)$/s.exec(line) ?? [];
    const title = words2.replace(/[#*_:：]/g, "").trim().toLowerCase();
    const opened = SECTIONS.find(
      (name2) => Object.values(TITLES[name2]).some((each) => each.toLowerCase() === title)
    );
    if (opened && sections.has(opened)) throw new Flaw(flawWords.sectionRepeated(TITLES[opened]));
    if (opened) sections.set(opened, []);
    if (opened || /^##? /.test(line)) current = opened;
    if (opened || current && current !== "summary" && marks && marks.length > 2) continue;
    if (current && (current !== "report" || /^\s*>/.test(line))) sections.get(current)?.push(line);
    else if (!isNone(line)) notes.push(line);
  }
  return { sections, notes: notes.join("\n").trim() || void 0 };
}
function writeItem(item) {
  const lines = item.flatMap((text2, index) => {
    const indent = index === 0 ? "" : "  ";
    return toLines(text2).map((line) => BULLET.test(line) ? line.replace(/^\s*\d*/, "$&\\") : escapeMarkup(line)).map((line, row) => `${indent}${row === 0 ? "-" : " "} ${line}`.trimEnd());
  });
  return lines.join("\n");
}
function readItems(lines) {
  const items = [];
  for (const line of lines) {
    const [bullet, indent = ""] = BULLET.exec(line) ?? [];
    const item = items.at(-1);
    const text2 = line.slice(bullet?.length);
    if (!item && (line.trim() === "" || isNone(line))) continue;
    if (!item || bullet && /^ ?$/.test(indent)) items.push([[text2]]);
    else if (bullet) item.push([text2]);
    else item.at(-1)?.push(text2.replace(item.length === 1 ? /^( {1,2}|\t)/ : /^( {1,4}|\t+)/, ""));
  }
  return items.map((item) => item.map((part) => part.map(unescapeMarkup).join("\n").trim()));
}
function matchItem(pattern, item) {
  const match = pattern.exec(item);
  if (!match) throw new Flaw(flawWords.badItem(item));
  return match.slice(1);
}
function withoutLabel(label2, text2) {
  const found = Object.values(label2).find((each) => text2.startsWith(each.trimEnd()));
  return text2.slice(found?.trimEnd().length).trim();
}
function isNone(line) {
  return Object.values(NONE).includes(line.trim());
}
function toLines(text2) {
  return text2.replaceAll("\0", "�").trim().split(/\r\n?|\n/);
}
function escapeMarkup(line) {
  return /^\s*\d+\\/.test(line) ? line.replace("\\", "\\\\") : line.replace(MARKUP, "$1\\");
}
function unescapeMarkup(line) {
  return line.replace(/^(\s*\d*)\\/, "$1").trimEnd();
}

// src/ledger/results/format.ts
var RESULT_FORMAT = 1;
var MAX_MEGABYTES = 4;
var detailsSchema = object(attemptSchema.shape).pick({
  path: true,
  to: true,
  in_place_of: true,
  task: true,
  model: true,
  claim: true,
  claimed_at: true,
  settled_at: true,
  settled_by: true,
  ran_until: true,
  timed_out: true,
  outage: true,
  criteria: true,
  constraints: true,
  must_not_edit: true,
  idempotent: true,
  max_retries: true,
  uncounted: true,
  built_on: true,
  reused: true,
  reviews: true,
  rounds_left: true,
  sent_back: true
});
var frontSchema = object({
  result_format: literal(RESULT_FORMAT),
  state: _enum([...RECEIPT_STATUSES, "unknown"]),
  attempt: int().nonnegative(),
  version: string(),
  /** Present, if only as null, whenever there is a receipt. */
  pull_request: number().nullish(),
  verification: attemptSchema.shape.verification,
  usage: attemptSchema.shape.usage,
  details: detailsSchema
});
function writeResult({ attempt, report, added }) {
  const { state, number: number2, version, verification, usage, receipt, accepted } = attempt;
  const front = frontSchema.parse({
    result_format: RESULT_FORMAT,
    state,
    attempt: number2,
    version: accepted?.version ?? version ?? "unknown",
    pull_request: receipt?.pull_request,
    verification,
    usage,
    details: { ...attempt, ...accepted, must_not_edit: (accepted ?? attempt).must_not_edit }
  });
  const yaml = (0, import_yaml.stringify)({ ...front, ...added?.keys }, { lineWidth: 0, aliasDuplicateObjects: false });
  const body = writeBody({ receipt, report, notes: added?.notes }, languageOf(attempt.task));
  return `---
${yaml}---

${body}
`;
}
function readResult(bytes) {
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw new Flaw(flawWords.tooLarge(MAX_MEGABYTES));
  const text2 = decodeText(bytes);
  if (text2 === void 0) throw new Flaw(flawWords.notText);
  const conflict = text2.split("\n").findIndex((line) => /^(<{7}|>{7})( |$)/.test(line));
  if (conflict >= 0) throw new Flaw(flawWords.conflict(conflict + 1));
  const [head, yaml] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?=\n|$)/s.exec(text2) ?? [];
  if (!head || !yaml) throw new Flaw(flawWords.noFrontMatter);
  const { front, keys } = readFrontMatter(yaml);
  const { state, attempt: number2, version, pull_request, verification, usage, details } = front;
  const hasReceipt = pull_request !== void 0 || details.settled_by === "receipt";
  const { receipt, report, notes } = readBody(text2.slice(head.length), hasReceipt);
  const attempt = {
    ...details,
    number: number2,
    state,
    version,
    verification,
    usage,
    receipt: receipt && { status: state, pull_request: pull_request ?? null, ...receipt },
    // The commit and the blob were those of another clone.
    commit: "",
    blob: version,
    // An attempt that timed out elsewhere cannot be received here.
    lease: state === "unknown" ? `elsewhere-${details.claim}` : void 0
  };
  return { attempt, report, added: { keys, notes } };
}
function readFrontMatter(yaml) {
  const document = (0, import_yaml.parseDocument)(yaml);
  const [error] = document.errors;
  if (error) throw new Flaw(flawWords.notYaml(error.linePos?.[0].line ?? 1));
  const written = Object(document.toJS());
  const format = Number(written.result_format);
  if (format > RESULT_FORMAT) throw new Flaw(flawWords.laterFormat(format));
  const { data: front, error: mismatch } = frontSchema.safeParse(written);
  if (!front) throw new Flaw(flawWords.badKey(mismatch.issues[0]?.path.join(".") ?? ""));
  const added = Object.entries(written).filter(([key]) => !Object.hasOwn(frontSchema.shape, key));
  return { front, keys: Object.fromEntries(added) };
}

// src/ledger/results/files.ts
var ResultFiles = class {
  constructor(source) {
    this.source = source;
    this.folder = `${source.folder}/${RESULTS_FOLDER}`;
    for (const entry of source.tree.list(this.folder))
      if (isMarkdown(entry.path)) this.listed.set(fold(idFromPath(entry.path)), entry);
  }
  source;
  /** By folded id. */
  listed = /* @__PURE__ */ new Map();
  opened = /* @__PURE__ */ new Map();
  folder;
  knownProject;
  get ids() {
    return [...this.listed.values()].map(({ path }) => idFromPath(path));
  }
  has(id) {
    return this.listed.size > 0 && this.listed.has(fold(id));
  }
  /** Where the packet's result is, or would be written. */
  pathOf(id) {
    return this.listed.get(fold(id))?.path ?? `${this.folder}/${id}.md`;
  }
  /** Reads many results and their packets in few calls. */
  preload(ids) {
    const unread = ids.filter((id) => this.has(id) && !this.opened.has(fold(id)));
    if (unread.length === 0) return;
    this.project.preload(unread.flatMap((id) => this.project.findPaths(id)));
    const contents = this.source.tree.read(unread.map((id) => this.pathOf(id)));
    for (const [index, id] of unread.entries())
      this.opened.set(fold(id), this.open(id, contents[index]));
  }
  /** The record that the file makes of `own`, the ledger's record, if the file counts and is the later of the two. */
  overrule(id, own) {
    const result = this.find(id);
    if (!result || "flaw" in result || this.lacksMark(id)) return void 0;
    const { attempt, report } = result;
    const last = own?.attempts.at(-1);
    if (last && !isLater(attempt, last)) return void 0;
    const { number: number2, state, claim: claim2, claimed_at, settled_at: at = claimed_at } = attempt;
    const reported = { at, event: "reported", attempt: number2, detail: state, kept: report, nonce: claim2 };
    return {
      ...own,
      id: own?.id ?? idFromPath(this.project.findPaths(id)[0] ?? this.pathOf(id)),
      attempts: [...own?.attempts.filter((each) => each.number < number2) ?? [], attempt],
      log: [...own?.log ?? [], reported]
    };
  }
  /** Why the file holds its packet, if it does. `last` is the ledger's own last attempt. */
  findHold(id, last) {
    const result = this.find(id);
    if (!result || last && isUnderWay(last)) return void 0;
    if ("flaw" in result) return resultWords.unreadable(this.pathOf(id), result.flaw);
    return !last && this.lacksMark(id) ? resultWords.notMarked(this.pathOf(id)) : void 0;
  }
  get project() {
    this.knownProject ??= this.source.readProject();
    return this.knownProject;
  }
  find(id) {
    this.preload([id]);
    return this.opened.get(fold(id));
  }
  lacksMark(id) {
    const packet = this.project.find(id);
    return packet !== void 0 && !packet.contract.local_only;
  }
  open(id, content) {
    try {
      if (this.listed.get(fold(id))?.kind !== "file") throw new Flaw(flawWords.notFile);
      if (content instanceof Error) throw content;
      const { attempt, report } = readResult(content);
      const packet = this.project.find(id);
      const isSame2 = packet && packetVersion(packet) === attempt.version;
      const blob = isSame2 && this.source.blobId?.(packet.path) || attempt.blob;
      return { attempt: { ...attempt, path: packet?.path ?? attempt.path, blob }, report };
    } catch (error) {
      return { flaw: error instanceof Flaw ? error.text : asFailure(error).text };
    }
  }
};
function isUnderWay(attempt) {
  return isInFlight(attempt) && attempt.state !== "unknown";
}
function isLater(filed, own) {
  if (isUnderWay(own)) return false;
  if (filed.number !== own.number) return filed.number > own.number;
  return Date.parse(filed.settled_at ?? "") > Date.parse(own.settled_at ?? own.claimed_at);
}

// src/targets/command.ts
var import_node_fs18 = __toESM(require_node_fs(), 1);
var import_node_os6 = __toESM(require_node_os(), 1);
import { join as join20 } from "node:path";

// src/system/depth.ts
function attemptDepth() {
  return Number(process.env.HANDOFF_DEPTH) || 0;
}

// src/targets/messages.ts
var targetWords = {
  noToken: t(
    "This target needs a GitHub token. Give the Action its `token`; for the CLI set `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, and `GITHUB_API_URL` if `origin` is not on github.com.",
    "此目标需要 GitHub 令牌。请为 Action 提供 `token`；使用 CLI 时请设置 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY`；如果 `origin` 不在 github.com 上，还要设置 `GITHUB_API_URL`。"
  ),
  needsUserToken: t(
    "Copilot can be assigned only with a user's token, and this is an Actions or app token. Pass a personal access token as `token`.",
    "只有用户令牌才能指派 Copilot，而这是 Actions 或应用令牌。请把个人访问令牌作为 `token` 传入。"
  ),
  oversize: (size, limit) => t(
    `The message is too large for its target: ${size}, where the limit is ${limit}. Set \`budget_tokens\`, or include fewer files.`,
    `消息大小为 ${size}，超过了目标的上限 ${limit}。请设置 \`budget_tokens\`，或少内联一些文件。`
  ),
  refused: (cause, permission) => t(
    `${cause.en} Nothing went out, and the next run will try again.${permission ? ` Check that the job has ${quote(permission)} and that the target exists.` : ""}`,
    `${cause.zh}没有发出任何内容，下次运行会再试。${permission ? `请确认任务具有 ${quote(permission)} 权限，且目标存在。` : ""}`
  ),
  inDoubt: (cause) => t(
    `${cause.en} It may have gone out all the same, so it is not sent again. If no receiver takes it, run \`handoff retry\`.`,
    `${cause.zh}它仍有可能已经发出，因此不会重发。如果没有接收方领取，请运行 \`handoff retry\`。`
  ),
  notRunnable: (program, detail) => t(
    `The command ${quote(program)} could not be started: ${quote(detail)}. Check the agent's \`command\`.`,
    `无法启动命令 ${quote(program)}：${quote(detail)}。请检查该智能体的 \`command\`。`
  ),
  notInstalled: (title, detail, install) => t(
    `${title} could not be started: ${quote(detail)}. Install it with \`${install}\`, or put it on \`PATH\`.`,
    `无法启动 ${title}：${quote(detail)}。请用 \`${install}\` 安装，或把它加入 \`PATH\`。`
  ),
  presetRejected: (title, detail) => t(
    `${title} did not start: ${quote(detail, 300)}. Check the agent's \`args\` and the program's own settings, or update the program.`,
    `${title} 未能启动：${quote(detail, 300)}。请检查该智能体的 \`args\` 和程序自身的设置，或升级该程序。`
  ),
  noLogin: (title, detail, remedy) => t(
    `${title} has no valid login: ${quote(detail, 300)}. ${remedy.en}`,
    `${title} 没有有效的登录：${quote(detail, 300)}。${remedy.zh}`
  ),
  noModel: (title, detail) => t(
    `${title} could not find its model: ${quote(detail, 300)}. Check the agent's \`models\`.`,
    `${title} 找不到所用的模型：${quote(detail, 300)}。请检查该智能体的 \`models\`。`
  ),
  outage: (title, detail) => t(
    `${title} was stopped by a rate limit or an outage: ${quote(detail, 300)}.`,
    `${title} 因限流或服务中断而停止：${quote(detail, 300)}。`
  ),
  died: (how) => t(`The agent ended with status ${how}.`, `智能体以状态 ${how} 结束。`),
  tooMuchOutput: (mebibytes) => t(
    `The agent was ended after it printed more than ${mebibytes} MiB.`,
    `智能体的输出超过 ${mebibytes} MiB，已被终止。`
  ),
  noRoomForAnswer: (detail) => t(
    `The command was not started, since its answer could not be kept: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
    `命令未启动，因为无法暂存其回答：${quote(detail, 300)}。请检查剩余空间和目录权限。`
  ),
  outboxUnwritable: (detail) => t(
    `The outbox cannot be written: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
    `无法写入发件箱：${quote(detail, 300)}。请检查剩余空间和目录权限。`
  ),
  issuePreamble: (path, to) => t(
    `A handoff for ${quote(to)}, from ${quote(path, 300)}. Post the receipt as a comment; the last one from an assignee or someone with write access counts. Without a receipt, closing this issue as completed means done. Closing it as not planned cancels the work.`,
    `交给 ${quote(to)} 的任务，来自 ${quote(path, 300)}。请把回执作为评论发在这里；以被指派者或有写权限的人发的最后一份为准。没有回执时，以 completed 关闭此 issue 即表示完成。以 not planned 关闭则取消这项工作。`
  )
};

// src/targets/presets/preset.ts
function causeOfStatus(status2) {
  if (status2 === 401 || status2 === 403) return "login";
  if (status2 === 404) return "model";
  return status2 === 402 || status2 === 408 || status2 === 429 || status2 >= 500 ? "outage" : "task";
}

// src/targets/presets/claude.ts
var count = int().nonnegative().catch(0);
var text = string().catch("");
var resultSchema = object({
  type: literal("result"),
  subtype: text,
  is_error: boolean().catch(false),
  result: text,
  errors: array(string()).catch([]),
  structured_output: unknown().optional(),
  stop_reason: text,
  api_error: text,
  api_error_status: count,
  total_cost_usd: number().nonnegative().optional().catch(void 0),
  // Unlike `usage`, this includes sub-agents.
  modelUsage: record(
    string(),
    object({
      inputTokens: count,
      cacheReadInputTokens: count,
      cacheCreationInputTokens: count,
      outputTokens: count
    })
  ).catch({}),
  permission_denials: array(object({ tool_name: text, tool_input: object({ command: text, file_path: text }) })).catch([])
});
var replySchema = object({
  type: literal("assistant"),
  parent_tool_use_id: text,
  /** Set on a message that the program made up to report an API error. */
  error: text,
  message: object({
    id: text,
    content: array(object({ text })),
    usage: object({
      input_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count
    })
  })
});
var startSchema = object({ type: literal("system"), subtype: literal("init") });
var retrySchema = object({ type: literal("system"), subtype: literal("api_retry"), error: text });
var CAUSES = /* @__PURE__ */ new Map([
  ["authentication_failed", "login"],
  ["no_credential", "login"],
  ["model_not_found", "model"],
  ["rate_limit", "outage"],
  ["billing_error", "outage"],
  ["server_error", "outage"],
  ["connection_failed", "outage"]
]);
var VERIFY_RULE = "Bash(handoff verify *)";
var claude = {
  title: "Claude Code",
  install: "npm install -g @anthropic-ai/claude-code",
  login: t(
    "Run `claude auth login`, or set `ANTHROPIC_API_KEY`.",
    "请运行 `claude auth login`，或设置 `ANTHROPIC_API_KEY`。"
  ),
  // With background sub-agents it gives several results, of which only the first may be the receipt.
  env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
  command: ({ args, model, schema, checks }) => [
    ...["claude", "-p", "--permission-mode", "acceptEdits"],
    ...checks ? ["--allowedTools", VERIFY_RULE, ...allowRules(checks)] : [],
    ...model ? ["--model", model] : [],
    ...["--json-schema", schema, ...args],
    ...["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
  ],
  // `client_composed` delivers the text as it is: no `@path` is attached, and no slash command is run.
  input: (content) => `${JSON.stringify({ type: "user", client_composed: true, message: { role: "user", content } })}
`,
  isOwnEvent: (event) => "session_id" in event,
  read
};
function allowRules(commands) {
  return [...new Set(commands.flatMap(rulesFor))];
}
function rulesFor(command3) {
  const needsNoQuotes = command3.every((word) => /^[\w@%+=:,./-]+$/.test(word));
  const lines = [shellLine(command3), ...needsNoQuotes ? [command3.join(" ")] : []];
  return lines.map((line) => `Bash(${line.replace(/[\\()]/g, "\\$&")})`);
}
function read(events) {
  const all = (schema) => events.flatMap((event) => schema.safeParse(event).data ?? []);
  const [replies, result] = [all(replySchema), all(resultSchema).at(-1)];
  const said = replies.filter(({ parent_tool_use_id, error }) => !parent_tool_use_id && !error).flatMap(({ message }) => message.content.flatMap((block) => block.text || []));
  const isWhole = all(startSchema).length > 0;
  if (!result) {
    const retry2 = retrySchema.safeParse(events.at(-1)).data;
    const stop2 = retry2 && { cause: "outage", detail: retry2.error };
    return { answer: "", remarks: said, usage: isWhole ? inputSoFar(replies) : void 0, stop: stop2, idle: false };
  }
  const stop = result.is_error ? findStop(result, replies.at(-1)) : void 0;
  const answer2 = result.structured_output ? JSON.stringify(result.structured_output) : result.result;
  const denied = result.permission_denials.map(
    ({ tool_name, tool_input: { command: command3, file_path } }) => `Permission denied: ${tool_name}(${command3 || file_path})`
  );
  return {
    answer: stop ? "" : answer2,
    remarks: [...said.filter((each) => each !== answer2), ...denied],
    usage: totalUsage(result),
    stop,
    idle: isWhole && replies.every(({ error }) => error) && Object.keys(result.modelUsage).length === 0
  };
}
function findStop(result, last) {
  const detail = result.result || result.errors.join("\n") || result.subtype;
  if (result.stop_reason === "refusal") return { cause: "task", detail };
  const named = CAUSES.get(result.api_error) ?? CAUSES.get(last?.error ?? "");
  return { cause: named ?? causeOfStatus(result.api_error_status), detail };
}
function totalUsage({ modelUsage, total_cost_usd }) {
  const tokens = Object.values(modelUsage).map((each) => ({
    input_tokens: each.inputTokens + each.cacheReadInputTokens + each.cacheCreationInputTokens,
    output_tokens: each.outputTokens
  }));
  return sumUsage([...tokens, { cost_usd: total_cost_usd }]);
}
function inputSoFar(replies) {
  const usages = new Map(replies.map(({ message }) => [message.id, message.usage]));
  return sumUsage(
    [...usages.values()].map((each) => ({
      input_tokens: each.input_tokens + each.cache_read_input_tokens + each.cache_creation_input_tokens
    }))
  );
}

// src/targets/presets/codex.ts
var optional = (schema) => schema.optional().catch(void 0);
var eventSchema = object({
  type: string(),
  item: optional(object({ type: string(), text: optional(string()) })),
  usage: optional(usageSchema),
  message: optional(string()),
  error: optional(object({ message: string() }))
});
var STATUS = /^(?:unexpected status|exceeded retry limit, last status:) (\d{3})/;
var NO_LOGIN = /^Missing environment variable|access token could not be refreshed|(log|sign) in again/i;
var OUTAGE = /^(Reconnecting|Connection failed|stream disconnected|Quota exceeded|rate limit)|high demand|at capacity|usage limit/i;
var codex = {
  title: "Codex",
  install: "npm install -g @openai/codex",
  login: t("Run `codex login`, or set `CODEX_API_KEY`.", "请运行 `codex login`，或设置 `CODEX_API_KEY`。"),
  env: {},
  // Its sandbox runs any command, so the checks need no rule.
  command: ({ args, model, schemaFile }) => [
    ...["codex", "exec", "--sandbox", "workspace-write"],
    ...model ? ["--model", model] : [],
    ...[...args, "--json", "--output-schema", schemaFile]
  ],
  input: (prompt2) => prompt2,
  isOwnEvent: ({ type }) => /^(thread|turn|item)\.\w+$|^error$/.test(type),
  read: read2
};
function read2(printed) {
  const events = printed.map((event) => eventSchema.parse(event));
  const said = events.flatMap(
    ({ type, item }) => type === "item.completed" && item?.type === "agent_message" ? item.text ?? [] : []
  );
  const last = events.at(-1);
  const isFinished2 = last?.type === "turn.completed";
  const answer2 = isFinished2 ? said.pop() ?? "" : "";
  const error = last?.error?.message ?? last?.message;
  const silence = isFinished2 && !answer2 ? { cause: "task", detail: "Codex ended with no message, as it does when the model refuses." } : void 0;
  return {
    answer: answer2,
    remarks: said,
    usage: sumUsage(events.map(({ usage }) => usage)),
    stop: error === void 0 ? silence : { cause: causeOf2(error), detail: error },
    // Items of type `error` are warnings.
    idle: events[0]?.type === "thread.started" && events.every(({ item }) => !item || item.type === "error")
  };
}
function causeOf2(message) {
  const [, status2] = STATUS.exec(message) ?? [];
  if (status2) return causeOfStatus(Number(status2));
  return OUTAGE.test(message) ? "outage" : NO_LOGIN.test(message) ? "login" : "task";
}

// src/targets/presets/envelope.ts
var PRESET_PROGRAMS = { claude, codex };
function openEnvelope(stdout) {
  const whole = parse3(stdout);
  const lines = whole === void 0 ? stdout.trim().split("\n") : [];
  const values = whole === void 0 ? lines.map(parse3) : [whole].flat();
  if (values.length > 1 && values.at(-1) === void 0 && lines.at(-1)?.startsWith('{"type":')) values.pop();
  const last = values.at(-1);
  const preset = isEvent(last) && Object.values(PRESET_PROGRAMS).find((each) => each.isOwnEvent(last));
  if (!preset) return void 0;
  const isOwn = (value) => isEvent(value) && preset.isOwnEvent(value);
  const events = values.filter(isOwn);
  if (events.every(({ type }) => type === "error")) return void 0;
  const transcript = preset.read(events);
  const isCut = (index) => index >= values.length || index === 0 && values[0] === void 0 && /\}\s*$/.test(lines[0] ?? "");
  const others = lines.filter((_, index) => !isOwn(values[index]) && !isCut(index));
  return { ...transcript, remarks: [...others, ...transcript.remarks], preset };
}
function isEvent(value) {
  return typeof value?.type === "string";
}
function parse3(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}

// src/targets/command-end.ts
var MAX_ERRORS_KEPT = 2e3;
function readCommandEnd(result, written) {
  const envelope = openEnvelope(result.stdout);
  const { answer: printed = result.stdout, remarks = [], usage } = envelope ?? {};
  const hasFile = written.trim() !== "";
  const output = [...remarks, ...hasFile ? [printed] : []].join("\n");
  const answer2 = { answer: hasFile ? written : printed, ...output && { output }, ...usage && { usage } };
  const succeeded = result.kind === "exited" && result.status === 0;
  const stop = succeeded && hasFile ? void 0 : envelope?.stop;
  if (envelope && stop && stop.cause !== "task")
    return { kind: "outage", ...answer2, why: explainStop(envelope.preset, stop) };
  if (result.kind === "timed-out") return { kind: "timed-out", ...answer2 };
  if (succeeded && !stop) return { kind: "answered", ...answer2 };
  const how = result.kind === "exited" ? targetWords.died(String(result.status)) : targetWords.tooMuchOutput(MAX_OUTPUT_MIB);
  const lines = [succeeded ? "" : how.en, endOf(stop?.detail ?? result.stderr)];
  return { kind: "answered", ...answer2, failure: lines.join("\n").trim() };
}
function findSetupFault(preset, { kind, status: status2, stdout, stderr }) {
  if (kind !== "exited" || typeof status2 !== "number" || status2 === 0) return void 0;
  const complaint = stdout === "" ? /^error\b.*/ims.exec(stderr)?.[0] : void 0;
  if (complaint) return targetWords.presetRejected(preset.title, endOf(complaint));
  const { stop, idle } = openEnvelope(stdout) ?? {};
  return idle && (stop?.cause === "login" || stop?.cause === "model") ? explainStop(preset, stop) : void 0;
}
function explainStop({ title, login }, { cause, detail }) {
  if (cause === "login") return targetWords.noLogin(title, endOf(detail), login);
  return (cause === "model" ? targetWords.noModel : targetWords.outage)(title, endOf(detail));
}
function endOf(errors) {
  return maskSecrets(errors).slice(-MAX_ERRORS_KEPT).trim();
}

// src/targets/kept-answers.ts
var import_node_fs17 = __toESM(require_node_fs(), 1);
var import_node_os5 = __toESM(require_node_os(), 1);
import { join as join19 } from "node:path";
function keptAnswers(place) {
  const { git, ledger } = place;
  const own = () => Work.all(git).filter(({ record: record2 }) => (record2.ledger ?? ledger) === ledger);
  const follow = () => {
    migrateReleasedWork(git);
    for (const work of own())
      if (!work.record.command && (0, import_node_fs17.existsSync)(work.record.root)) followLedger(work, place);
  };
  return {
    followLedger: follow,
    async keep({ claim: claim2, delivery }) {
      noteCommand(Work.find(git, claim2), { answer: { ...delivery } });
    },
    async list(dryRun = false) {
      if (!dryRun) follow();
      return own().flatMap((work) => collect(work, place, dryRun) ?? []);
    },
    async drop(claim2) {
      const work = Work.find(git, claim2);
      if (work) settleWork(work, standingOf(findAttempt2(work, place.view())));
    }
  };
}
function followLedger(work, { view, isClaimed }) {
  const attempt = findAttempt2(work, view());
  const record2 = view().record(work.record.id);
  if (!attempt || !record2) return;
  if (!isSettled(attempt) && !isRetryAsked(record2) && attempt === record2.attempts.at(-1)) return;
  if (work.isGoing) abandonWork(work, isClaimed, true);
  const { start: start2, left, held, holder } = work.record;
  const mayResume = isOutage(attempt) && attempt === record2.attempts.at(-1) && !isRetryAsked(record2);
  if (holder && !mayResume) work.dropHolder();
  if (holder && !start2 && !left) work.remove();
  const standing = standingOf(attempt);
  if (standing === "done" || standing !== "open" && start2 || standing === "resolved" && held.length > 0)
    settleWork(work, standing);
}
function noteCommand(work, changes) {
  work.save({ command: { ...work.record.command, ...changes } });
}
var markOf = (claim2) => `attempt:${claim2}`;
var receiptFileIn = (scratch) => join19(scratch, "receipt.json");
function readReceiptFile({ record: { command: command3 } }) {
  try {
    const bytes = readWithinLimit(receiptFileIn(command3?.scratch ?? import_node_os5.devNull));
    return decodeText(bytes) ?? bytes.toString();
  } catch (error) {
    return error instanceof TooLarge ? error.message : "";
  }
}
function collect(work, place, dryRun) {
  const { id, claim: claim2, command: command3, copy, language } = work.record;
  if (!command3) return void 0;
  if (command3.answer) return { id, claim: claim2, delivery: command3.answer };
  if (command3.processes.some(isAlive) || command3.stage === "starting" && isMarkRunning(markOf(claim2)))
    return void 0;
  if (command3.stage === "preparing") {
    work.record.start = void 0;
    const kept = copy && !dryRun ? closeCopy(work) : {};
    if (findAttempt2(work, place.view()))
      return {
        id,
        claim: claim2,
        delivery: { kind: "not-started", answer: "", why: workWords.stoppedEarly(id), ...kept }
      };
    if (!dryRun) work.remove();
    return void 0;
  }
  const stdout = (0, import_node_fs17.existsSync)(work.file("stdout")) ? readStandardOutput(work.file()) : "";
  const ended = command3.ended ?? readCommandEnd({ kind: "exited", status: 0, stdout, stderr: "" }, readReceiptFile(work));
  const outcome = dryRun ? { keptEdits: copy?.folder } : abandonWork(work, place.isClaimed, true);
  const doubt = command3.ended ? {} : { verification: unverified(verifyWords.statusUnknown[language]) };
  const delivery = { ...ended, ...outcome, ...doubt, changedFiles: true };
  if (!dryRun) noteCommand(work, { answer: delivery });
  return { id, claim: claim2, delivery };
}
function findAttempt2({ record: record2 }, view) {
  return view.record(record2.id)?.attempts.find(({ claim: claim2 }) => claim2 === record2.claim);
}
function standingOf(attempt) {
  if (!attempt) return "released";
  if (attempt.state === "done") return "done";
  if (attempt.settled_by === "person") return "resolved";
  return mayReport(attempt, attempt.lease) ? "open" : "closed";
}

// src/targets/command.ts
function command(place, onInterrupted) {
  const { git, ledger, isClaimed } = place;
  return {
    receives: true,
    reserve({ pointer: { id, claim: claim2 }, packet: { language }, requires, guards }) {
      const command3 = { processes: [THIS_PROCESS], stage: "preparing" };
      try {
        Work.create(git, { id, claim: claim2, ledger, language, requires, guards, command: command3 });
        return void 0;
      } catch (error) {
        return targetWords.noRoomForAnswer(error.message);
      }
    },
    async send(request, isCancelled2) {
      const { id, claim: claim2 } = request.pointer;
      const work = Work.find(git, claim2);
      const stopWatching = onInterrupt({
        save() {
          try {
            for (const notice of keptWords(id, abandonWork(work, isClaimed))) onInterrupted(notice);
          } catch {
          }
        }
      });
      try {
        return await runAndJudge(request, work, place, isCancelled2);
      } finally {
        stopWatching();
      }
    }
  };
}
async function runAndJudge(request, work, { isClaimed }, isCancelled2) {
  const { pointer, packet, isRetry = false } = request;
  const refuse = (why) => {
    work.record.start = void 0;
    if (work.record.copy) closeCopy(work);
    return { kind: "refused", why };
  };
  let files;
  let note;
  try {
    await haltIfInterrupted();
    const scratch = (0, import_node_fs18.mkdtempSync)(join20((0, import_node_os6.tmpdir)(), "handoff-"));
    noteCommand(work, { scratch });
    files = { receipt: receiptFileIn(scratch), schema: join20(scratch, "receipt-schema.json") };
    writeAtomically(files.schema, JSON.stringify(receiptJsonSchema()));
    note = await beginWork(work, { ...request, attempt: pointer.attempt, isRetry, isClaimed });
  } catch (error) {
    await haltIfInterrupted();
    return refuse(workWords.notStarted(asFailure(error).text));
  }
  const prompt2 = request.prompt + (note ? `
${note[packet.language]}
` : "");
  const ended = await runCommand({ ...request, prompt: prompt2 }, work, files);
  if (ended.kind === "refused") return { ...ended, ...refuse(ended.why) };
  noteIfRoom(work, { ended: { ...ended } });
  const { receipt } = readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length);
  const saysDone = ended.kind === "answered" && ended.failure === void 0 && receipt?.status === "done";
  return { ...ended, ...await finishWork(work, saysDone, isClaimed, isCancelled2) };
}
async function runCommand(request, work, files) {
  const { agent, pointer, packet, prompt: prompt2, timeout } = request;
  const preset = agent?.preset && PRESET_PROGRAMS[agent.preset];
  const words2 = commandLine(request, preset, files);
  const result = await runProgram({
    command: words2,
    cwd: work.directory,
    env: {
      ...environmentWithoutInputs(),
      // Any command may start Claude Code, which would attach each `@path` in the prompt, unchecked.
      CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
      ...preset?.env,
      HANDOFF_ID: pointer.id,
      HANDOFF_DEPTH: String(attemptDepth() + 1),
      HANDOFF_ATTEMPT: String(pointer.attempt),
      HANDOFF_MODEL: pointer.model ?? "",
      HANDOFF_RECEIPT_FILE: files.receipt,
      HANDOFF_RECEIPT_SCHEMA_FILE: files.schema
    },
    input: preset ? preset.input(prompt2) : prompt2,
    folder: work.file(),
    mark: markOf(pointer.claim),
    timeoutMs: timeout === void 0 ? void 0 : milliseconds(timeout),
    beforeStart: () => noteCommand(work, { stage: "starting" }),
    onStart: (pid) => noteIfRoom(work, { stage: "started", processes: [THIS_PROCESS, String(pid)] })
  });
  if (result.kind === "not-started") {
    const why2 = preset ? targetWords.notInstalled(preset.title, result.reason, preset.install) : targetWords.notRunnable(words2[0] ?? "", result.reason);
    return { kind: "refused", why: why2, agent: "missing" };
  }
  const why = preset && findSetupFault(preset, result);
  if (why) return { kind: "refused", why, agent: "missing" };
  const ended = readCommandEnd(result, readReceiptFile(work));
  if (ended.kind === "outage" && preset && agent.fallback && openEnvelope(result.stdout)?.idle)
    return { kind: "refused", why: ended.why, agent: "out" };
  const hasAnswered = ended.kind === "timed-out" && readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length).receipt;
  return hasAnswered ? { ...ended, kind: "answered" } : ended;
}
function noteIfRoom(...args) {
  try {
    noteCommand(...args);
  } catch {
  }
}
function commandLine(request, preset, files) {
  const { agent, pointer, requires } = request;
  const { model } = pointer;
  const schema = JSON.stringify(receiptJsonSchema());
  const values = { model: model ?? "", schema, schema_file: files.schema, receipt_file: files.receipt };
  const fill = (words2 = []) => words2.map(
    (word) => word.replace(
      /\{(model|schema|schema_file|receipt_file)\}/g,
      (_, name2) => values[name2]
    )
  );
  if (!preset) return fill(agent?.command);
  return preset.command({
    args: fill(agent?.args),
    model: model ?? void 0,
    schema,
    schemaFile: files.schema,
    checks: requires?.checks.map((check2) => check2.command)
  });
}

// src/github/client.ts
var import_promises7 = __toESM(require_promises(), 1);

// src/github/messages.ts
var githubWords = {
  answered: (status2, message) => t(
    `GitHub answered ${status2}: ${quote(message, 300)}.`,
    `GitHub 返回 ${status2}：${quote(message, 300)}。`
  ),
  noAnswer: (message) => t(`GitHub gave no answer: ${quote(message, 300)}.`, `GitHub 没有响应：${quote(message, 300)}。`),
  rateLimited: (seconds) => t(
    `GitHub's rate limit lifts in ${seconds} s. A later run will go on from here.`,
    `GitHub 的速率限制将在 ${seconds} 秒后解除，之后的运行会继续处理。`
  )
};

// src/github/client.ts
var API_VERSION = "2022-11-28";
var LONGEST_WAIT_MS = 9e4;
var TRIES = 3;
var RequestFailure = class extends Failure {
  constructor(httpStatus, isRateLimit, text2) {
    super("github-failed", text2);
    this.httpStatus = httpStatus;
    this.isRateLimit = isRateLimit;
  }
  httpStatus;
  isRateLimit;
  /** GitHub rejected the request, so it had no effect. */
  get isRefusal() {
    const status2 = this.httpStatus ?? 500;
    return status2 >= 400 && status2 < 500 && status2 !== 408;
  }
};
var GitHub = class {
  constructor(options) {
    this.options = options;
    const [owner = "", repo = ""] = options.repository.split("/");
    this.repository = { owner, repo };
  }
  options;
  repository;
  octokit;
  login;
  pausedUntil = 0;
  /** An Actions or app token, as opposed to a person's. */
  get hasInstallationToken() {
    return this.options.token.startsWith("ghs_");
  }
  /** The message to show while a rate limit lasts too long to wait for. */
  outOfQuota() {
    const wait = this.pausedUntil - Date.now();
    return wait > LONGEST_WAIT_MS ? githubWords.rateLimited(Math.ceil(wait / 1e3)) : void 0;
  }
  /** For a request that must never be repeated. */
  async once(request) {
    const exhausted = this.outOfQuota();
    if (exhausted) throw new RequestFailure(429, true, exhausted);
    while (this.pausedUntil > Date.now()) await (0, import_promises7.setTimeout)(this.pausedUntil - Date.now());
    this.octokit ??= this.connect();
    const octokit = await this.octokit;
    try {
      return await request(octokit);
    } catch (error) {
      throw this.toRequestFailure(error);
    }
  }
  /** Repeated only after a rate limit, which proves that it had no effect. */
  write(request) {
    return this.withRetries(request, (failure) => failure.isRateLimit);
  }
  read(request) {
    return this.withRetries(request, (failure) => failure.isRateLimit || !failure.isRefusal);
  }
  /** Whether `author` is this token's account. GraphQL is tried first: `GET /user` refuses Actions and app tokens. */
  async isSelf(author) {
    this.login ??= this.read(
      (octokit) => octokit.graphql("query { viewer { login } }")
    ).then(({ viewer }) => viewer.login).catch(
      () => this.read((octokit) => octokit.rest.users.getAuthenticated()).then(({ data }) => data.login)
    ).catch(() => "github-actions[bot]");
    const login = await this.login;
    return author?.login === login || author?.login === `${login}[bot]`;
  }
  async withRetries(request, mayRepeat) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.once(request);
      } catch (error) {
        if (!(error instanceof RequestFailure) || !mayRepeat(error) || tries === TRIES) throw error;
        if (!error.isRateLimit) await (0, import_promises7.setTimeout)(250 * tries);
      }
    }
  }
  /** Loaded on first use: it is slow to load, and most commands never call the API. */
  async connect() {
    const { getOctokit } = await import("./chunk-actions-github-lib-github.js");
    const octokit = getOctokit(this.options.token, {
      baseUrl: process.env.GITHUB_API_URL || "https://api.github.com"
    });
    octokit.hook.before("request", (options) => {
      options.headers["x-github-api-version"] = API_VERSION;
      options.request = { ...options.request, signal: AbortSignal.timeout(this.options.timeoutMs) };
    });
    return octokit;
  }
  toRequestFailure(error) {
    const { message, response } = error;
    const { status: status2, headers = {} } = response ?? {};
    const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3 : Number.NaN;
    const asked = [Number(headers["retry-after"]), reset].find((seconds) => !Number.isNaN(seconds));
    const isRateLimit = status2 === 429 || status2 === 403 && (asked !== void 0 || /rate limit/i.test(message));
    if (isRateLimit) this.pausedUntil = Date.now() + 1e3 * (asked ?? 60);
    return new RequestFailure(
      status2,
      isRateLimit,
      status2 ? githubWords.answered(status2, message) : githubWords.noAnswer(message)
    );
  }
};
function ifAbsent(otherwise) {
  return (error) => {
    if (error instanceof RequestFailure && (error.httpStatus === 404 || error.httpStatus === 410))
      return otherwise;
    throw error;
  };
}

// src/targets/request.ts
function createRequestTarget(github, { permission, preflight, oversize: oversize2, post }) {
  return {
    oversize: oversize2,
    preflight: (request) => github ? github.outOfQuota() ?? preflight(request, github) : targetWords.noToken,
    async send(request) {
      if (!github) return { kind: "refused", why: targetWords.noToken };
      try {
        return { kind: "accepted", ...await github.once((octokit) => post(octokit, request, github)) };
      } catch (error) {
        if (!(error instanceof RequestFailure)) throw error;
        if (!error.isRefusal) return { kind: "unknown", why: targetWords.inDoubt(error.text) };
        const missing = error.isRateLimit ? void 0 : permission;
        return { kind: "refused", why: targetWords.refused(error.text, missing) };
      }
    }
  };
}
function oversize(size, limit) {
  return size > limit ? targetWords.oversize(size, limit) : void 0;
}

// src/github/pull-request.ts
var MARKER = "<!-- handoff-packets -->\n";
var IDS = /^<!-- handoff-packets:ids ([\w,-]*) -->\n/;
var MAX_IDS_LENGTH = 8e3;
function onceMarker(key) {
  return `<!-- handoff-packets:once ${Buffer.from(key).toString("base64url")} -->
`;
}
var PullRequest = class {
  constructor(github, number2) {
    this.github = github;
    this.number = number2;
  }
  github;
  number;
  async current() {
    const { github, number: pull_number } = this;
    const { data } = await github.read(
      (octokit) => octokit.rest.pulls.get({ ...github.repository, pull_number })
    );
    return {
      head: data.head.sha,
      open: data.state !== "closed",
      title: data.title,
      body: data.body ?? "",
      labels: data.labels.map((label2) => label2.name)
    };
  }
  /** Finds our comment by its marker and its author, since a write token could also edit other people's. */
  async findOwnComment(marker) {
    const { github, number: issue_number } = this;
    const comments = await github.read(
      (octokit) => octokit.paginate(octokit.rest.issues.listComments, {
        ...github.repository,
        issue_number,
        per_page: 100
      })
    );
    for (const { id, body = "", user } of comments) {
      if (body.startsWith(marker) && await github.isSelf(user))
        return { id, rest: body.slice(marker.length) };
    }
    return void 0;
  }
  async stickyComment() {
    const found = await this.findOwnComment(MARKER);
    if (!found) return void 0;
    const encoded = IDS.exec(found.rest)?.[1]?.split(",") ?? [];
    const ids = encoded.map((each) => Buffer.from(each, "base64url").toString());
    return { id: found.id, text: found.rest.replace(IDS, ""), ids };
  }
  /** Posts a new comment, unless an earlier run has posted one under this key. */
  async commentOnce(key, text2) {
    const { github, number: issue_number } = this;
    const marker = onceMarker(key);
    if (await this.findOwnComment(marker)) return;
    const body = marker + withoutMarkers(text2);
    await github.write(
      (octokit) => octokit.rest.issues.createComment({ ...github.repository, issue_number, body })
    );
  }
  async setComment(existing, text2, ids = []) {
    const { github, number: issue_number } = this;
    const safe = withoutMarkers(text2);
    if (existing?.text === safe) return;
    const encoded = ids.map((id) => Buffer.from(id).toString("base64url")).join(",");
    const list2 = encoded.length > MAX_IDS_LENGTH ? encoded.slice(0, encoded.lastIndexOf(",", MAX_IDS_LENGTH)) : encoded;
    const body = `${MARKER}${list2 && `<!-- handoff-packets:ids ${list2} -->
`}${safe}`;
    await github.write(
      (octokit) => existing ? octokit.rest.issues.updateComment({ ...github.repository, comment_id: existing.id, body }) : octokit.rest.issues.createComment({ ...github.repository, issue_number, body })
    );
  }
  async update(changes) {
    const { github, number: pull_number } = this;
    await github.write(({ rest }) => rest.pulls.update({ ...github.repository, pull_number, ...changes }));
  }
  /** Leaves `wanted` as the only one of `ours`. Labels change one at a time, so that one added meanwhile is kept. */
  async setLabel(present, ours, wanted) {
    const { github, number: issue_number } = this;
    const has = (name2) => present.some((each) => each.toLowerCase() === name2.toLowerCase());
    for (const name2 of ours.filter((each) => each !== wanted && has(each))) {
      await github.write((octokit) => octokit.rest.issues.removeLabel({ ...github.repository, issue_number, name: name2 })).catch(ifAbsent(void 0));
    }
    if (wanted === void 0 || has(wanted)) return;
    await github.write(
      (octokit) => octokit.rest.issues.addLabels({ ...github.repository, issue_number, labels: [wanted] })
    );
  }
};

// src/github/writers.ts
var Writers = class {
  constructor(github) {
    this.github = github;
  }
  github;
  known = /* @__PURE__ */ new Map();
  /** How many of those asked about may not. */
  get refusals() {
    return [...this.known.values()].filter((mayWrite) => !mayWrite).length;
  }
  isKnown(username) {
    return this.known.has(username);
  }
  async has(username) {
    const { github, known } = this;
    const answer2 = known.get(username) ?? await github.read(({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username })).then(({ data }) => ["admin", "write"].includes(data.permission), ifAbsent(false));
    known.set(username, answer2);
    return answer2;
  }
};

// src/targets/issue-comments.ts
async function findLastReceipt(oldestFirst, assignees, writers) {
  for (const { id, body = "", user } of oldestFirst.toReversed()) {
    const text2 = body.replace(/^ {0,3}>.*$/gm, "");
    const isOther = /^(<!-- handoff-packets|\s*\/handoff\s)/i.test(text2);
    if (!user || isOther || !looksLikeReceipt(text2)) continue;
    const isAssignee = assignees.some((login) => account(login) === account(user.login));
    if (isAssignee || await writers.has(user.login)) return { id, author: user.login, text: text2 };
  }
  return void 0;
}
function account(login) {
  return login.toLowerCase().replace(/^copilot-swe-agent\[bot\]$/, "copilot");
}

// src/targets/tracker.ts
var MAX_SINGLE_REQUESTS = 5;
var PAGE_SIZE = 100;
var SKEW_MS = 10 * 6e4;
function issueMarker(claim2) {
  return `<!-- handoff-packets:claim ${claim2} -->`;
}
function createTracker(github) {
  return {
    pull: (pull_number) => github.read((octokit) => octokit.rest.pulls.get({ ...github.repository, pull_number })).then(({ data }) => pullState(data), ifAbsent("closed")),
    async listPulls(numbers) {
      const unknown2 = new Set(numbers);
      const states = /* @__PURE__ */ new Map();
      for (const state of ["open", "closed"]) {
        for (let page = 1; unknown2.size > MAX_SINGLE_REQUESTS && page < unknown2.size; page++) {
          const query = { state, sort: "updated", direction: "desc", per_page: PAGE_SIZE, page };
          const { data } = await github.read(
            (octokit) => octokit.rest.pulls.list({ ...github.repository, ...query })
          );
          for (const pull of data) {
            if (unknown2.delete(pull.number)) states.set(pull.number, pullState(pull));
          }
          if (data.length < PAGE_SIZE) break;
        }
      }
      return states;
    },
    async issues(queries) {
      const issues = await fetchIssues(github, queries);
      const own = [];
      for (const query of queries) {
        const { claim: claim2, number: number2 } = query;
        const candidates = issues.filter(
          (each) => number2 ? each.number === number2 : each.body?.startsWith(issueMarker(claim2))
        );
        for (const issue2 of candidates) {
          if (number2 || await github.isSelf(issue2.user)) own.push({ query, issue: issue2 });
        }
      }
      const commented = own.flatMap(({ issue: issue2 }) => issue2.comments > 0 ? issue2.number : []);
      const comments = await fetchComments(github, commented, earliest(queries));
      const writers = new Writers(github);
      const seen = [];
      for (const { query, issue: issue2 } of own) {
        const { number: number2, assignees } = issue2;
        const comment = await findLastReceipt(
          comments.filter(({ issue_url }) => issue_url.endsWith(`/issues/${number2}`)),
          assignees?.map(({ login }) => login) ?? [],
          writers
        );
        seen.push({ id: query.id, claim: query.claim, number: number2, outcome: closingStatus(issue2), comment });
      }
      return seen;
    },
    replyOnce: (number2, key, text2) => new PullRequest(github, number2).commentOnce(key, text2)
  };
}
function pullState({ state, merged_at, base }) {
  if (merged_at && base.ref === base.repo.default_branch) return "merged";
  return state === "open" ? "open" : "closed";
}
function earliest(queries) {
  return new Date(Math.min(...queries.map(({ since }) => Date.parse(since))) - SKEW_MS).toISOString();
}
async function fetchIssues(github, queries) {
  const { repository } = github;
  const numbers = queries.flatMap(({ number: number2 }) => number2 ?? []);
  if (numbers.length < queries.length || numbers.length > MAX_SINGLE_REQUESTS) {
    const query = { ...repository, state: "all", since: earliest(queries), per_page: PAGE_SIZE };
    return github.read((octokit) => octokit.paginate(octokit.rest.issues.listForRepo, query));
  }
  const issues = [];
  for (const issue_number of numbers) {
    const answer2 = await github.read((octokit) => octokit.rest.issues.get({ ...repository, issue_number })).catch(ifAbsent(void 0));
    if (answer2) issues.push(answer2.data);
  }
  return issues;
}
async function fetchComments(github, numbers, since) {
  const query = { ...github.repository, per_page: PAGE_SIZE };
  return github.read(async ({ paginate, rest }) => {
    if (numbers.length > MAX_SINGLE_REQUESTS)
      return paginate(rest.issues.listCommentsForRepo, { ...query, since });
    const comments = [];
    for (const issue_number of numbers)
      comments.push(...await paginate(rest.issues.listComments, { ...query, issue_number }));
    return comments;
  });
}
function closingStatus({ state, state_reason }) {
  if (state !== "closed") return void 0;
  return (state_reason ?? "completed") === "completed" ? "done" : "cancelled";
}

// src/targets/issue.ts
var MAX_BODY = 65536;
var MAX_TITLE = 120;
var issue = {
  permission: "issues: write",
  preflight(request, github) {
    const needsUser = request.agent?.assignees.some((login) => /^copilot/i.test(login));
    return needsUser && github.hasInstallationToken ? targetWords.needsUserToken : void 0;
  },
  oversize: (request) => oversize(renderBody(request).length, MAX_BODY),
  async post(octokit, request, { repository }) {
    const { labels = [], assignees = [] } = request.agent ?? {};
    const { data } = await octokit.rest.issues.create({
      ...repository,
      title: renderTitle(request),
      body: renderBody(request),
      ...labels.length > 0 && { labels },
      ...assignees.length > 0 && { assignees }
    });
    return { issue: data.number };
  }
};
function renderTitle({ packet }) {
  const characters = [...escapeControls(collapseSpace(`[${packet.id}] ${packet.contract.task_summary}`))];
  const title = characters.slice(0, MAX_TITLE).join("") + (characters.length > MAX_TITLE ? "…" : "");
  return title.replace(/[@#](?=\w)/g, "$&⁠");
}
function renderBody({ packet, pointer, prompt: prompt2 }) {
  const preamble = targetWords.issuePreamble(packet.path, packet.contract.to)[packet.language];
  return `${issueMarker(pointer.claim)}
${withoutMarkers(`${preamble}

${fenced(prompt2.trimEnd(), "markdown")}`)}
`;
}

// src/targets/outbox.ts
var import_promises8 = __toESM(require_promises2(), 1);
import { join as join21 } from "node:path";
function outbox(folder) {
  return {
    async send({ packet, prompt: prompt2 }) {
      const file = join21(folder, `${packet.id}.md`);
      try {
        await (0, import_promises8.mkdir)(folder, { recursive: true });
        writeAtomically(file, prompt2);
        return { kind: "accepted", file };
      } catch (error) {
        return { kind: "refused", why: targetWords.outboxUnwritable(String(error)) };
      }
    }
  };
}

// src/targets/repository-dispatch.ts
var EVENT_TYPE = "handoff";
var MAX_PAYLOAD_BYTES = 64e3;
var repositoryDispatch = {
  permission: "contents: write",
  preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_PAYLOAD_BYTES),
  async post(octokit, { pointer }, { repository }) {
    await octokit.rest.repos.createDispatchEvent({
      ...repository,
      event_type: EVENT_TYPE,
      client_payload: pointer
    });
    return {};
  }
};

// src/targets/workflow-dispatch.ts
var MAX_INPUT_BYTES2 = 65e3;
function workflowDispatch(defaultBranch) {
  return {
    permission: "actions: write",
    preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_INPUT_BYTES2),
    async post(octokit, { pointer, agent }, { repository }) {
      await octokit.rest.actions.createWorkflowDispatch({
        ...repository,
        workflow_id: agent?.workflow?.split("/").at(-1) ?? "",
        ref: defaultBranch(),
        inputs: { handoff: JSON.stringify(pointer) }
      });
      return {};
    }
  };
}

// src/operations/first-use.ts
function hadPacketsBefore(git, { commit, project }, parent, configPath) {
  const tree = new CommitTree(git, parent);
  const configs = [project.config, loadConfig(tree, configPath).config ?? project.config];
  if (configs.some((config) => new Project(tree, config).paths.length > 0)) return true;
  if (project.paths.length === 0) return false;
  const folder = project.config.packets;
  return renamedPaths(git, parent, commit).some((path) => project.has(path)) || listHistoricalPaths(git, [parent], folder).some(
    (path) => isMarkdown(path) && !isSkippedPath(path.slice(folder.length + 1))
  );
}
function hasFetchedLedger(git) {
  return git.text(["for-each-ref", "refs/remotes/*/handoff-ledger"]) !== "";
}
function hadRemote(git) {
  const entries = git.maybe(["log", "--walk-reflogs", "--all", "--format=%gs"]) ?? "";
  return /^(clone|pull|fetch)\b/m.test(entries) || git.commitAt("FETCH_HEAD") !== void 0;
}

// src/operations/repository.ts
var PLACES = {
  shared: { refs: LEDGER, outbox: "outbox" },
  rehearsal: { refs: REHEARSAL, outbox: "rehearsal" },
  run: { refs: RUNS, outbox: "run/outbox" }
};
var systemClock = {
  now: () => /* @__PURE__ */ new Date(),
  nonce: () => (0, import_node_crypto3.randomBytes)(12).toString("hex"),
  backOff: (milliseconds2) => (0, import_promises9.setTimeout)(Math.random() * milliseconds2)
};
function createTip(tree, config) {
  return {
    commit: tree.commit,
    project: new Project(tree, config),
    blobId: (path) => tree.findBlob(path) ?? "",
    hashOutsidePackets: () => tree.digestOutside(config.packets)
  };
}
function resultsAt({ project, blobId: blobId2 }) {
  return new ResultFiles({
    tree: project.tree,
    folder: project.config.packets,
    readProject: () => project,
    blobId: blobId2
  });
}
var Repository = class {
  git;
  github;
  host;
  store;
  ledger;
  policy;
  usualTarget;
  targets;
  tracker;
  answers;
  workplace;
  hasRemote;
  configPath;
  /** Inside the git directory, so that the working tree stays clean. */
  outboxFolder;
  haltIfInterrupted = haltIfInterrupted;
  ranHere;
  onSend;
  onSent;
  /** For what must be said although Ctrl-C ends the process before it has a result. */
  onInterrupted;
  /** For what went wrong beside the work itself. */
  onNotice;
  results;
  branches;
  head;
  latest;
  constructor(options) {
    const { policy, github, credentials, defaultBranch = "main" } = options;
    const git = ledgerGit(options.git);
    const directory = gitDirectory(git);
    if (directory === void 0) throw gitFailures.noRepository();
    const place = PLACES[policy.ledger];
    this.outboxFolder = join22(directory, "handoff", place.outbox);
    const origin = policy.ledger === "shared" ? Origin.of(git, credentials) : void 0;
    const own = new OwnRefs(git);
    this.git = origin?.git ?? git;
    this.host = origin ?? own;
    this.hasRemote = origin !== void 0;
    this.branches = origin ? [`refs/heads/${defaultBranch}`] : own.defaultBranches();
    this.store = new GitStore(this.git, this.host, place.refs, (refs) => this.advertise(refs));
    this.ledger = new Ledger(this.store, systemClock, {
      sources: { fallback: options.fallback, findResults: () => this.findResults() },
      onWritten: (transaction) => this.afterWrite?.(transaction.changedRecords)
    });
    this.policy = policy;
    this.configPath = options.configPath;
    this.usualTarget = origin ? "repository_dispatch" : "outbox";
    this.github = github;
    this.tracker = github && createTracker(github);
    this.workplace = {
      git: options.git,
      ledger: policy.ledger,
      view: () => this.ledger.lastKnown,
      isClaimed: (id) => this.ledger.lastKnown.entry(id)?.last !== void 0 || this.ranHere?.(id) === true
    };
    this.answers = keptAnswers(this.workplace);
    this.targets = {
      repository_dispatch: createRequestTarget(github, repositoryDispatch),
      workflow_dispatch: createRequestTarget(
        github,
        workflowDispatch(() => this.defaultBranch().branch.replace("refs/heads/", ""))
      ),
      issue: createRequestTarget(github, issue),
      command: command(this.workplace, (notice) => this.onInterrupted?.(notice)),
      outbox: outbox(this.outboxFolder)
    };
  }
  tip() {
    const { commit } = this.defaultBranch();
    if (this.latest?.commit !== commit) {
      const tree = new CommitTree(this.git, commit);
      this.latest = createTip(tree, requireConfig(tree, this.configPath));
    }
    return this.latest;
  }
  /** The tip's. There are none while its config is broken, which must not keep a receipt from being stored. */
  findResults() {
    if (!this.results || this.results.commit !== this.head?.commit) {
      const tip = findTip(this);
      this.results = { commit: this.head?.commit, files: tip && resultsAt(tip) };
    }
    return this.results.files;
  }
  /** A packet that follows others needs their work, which any later commit may have brought. */
  findMissingCommit(packet) {
    const { commit } = this.tip();
    if (this.policy.inWorkingTree || isAncestor(this.git, commit, "HEAD")) return void 0;
    if (linkedIds(packet).length > 0) return commit;
    const own = this.git.text(["rev-list", "-1", "--first-parent", commit, "--", packet.path]);
    return isAncestor(this.git, own, "HEAD") ? void 0 : own;
  }
  async isFirstUse() {
    const tip = this.tip();
    const isEmpty = tip.project.paths.length === 0;
    if (wasSetUpElsewhere(this.git, tip.project.tree, !isEmpty)) return false;
    if (!this.hasRemote) return isEmpty || !hadRemote(this.git);
    if (!isEmpty && (this.store.hostIsClone || hasFetchedLedger(this.git))) return false;
    const parent = await this.firstParentOf(tip.commit);
    return parent === void 0 ? isEmpty : !hadPacketsBefore(this.git, tip, parent, this.configPath);
  }
  findHold() {
    return findHold(this.workplace.git);
  }
  hasLocalChanges() {
    const { commit, project } = this.tip();
    try {
      return differsOutside(this.workplace.git, commit, project.config.packets);
    } catch {
      return true;
    }
  }
  async firstParentOf(commit) {
    const [parent] = readParents(this.git, commit);
    if (parent) await this.host.fetch([parent], 1);
    return parent;
  }
  /** As of the latest `advertise`. */
  defaultBranch() {
    if (!this.head) throw this.hasRemote ? gitFailures.noDefaultBranch() : gitFailures.noCommit();
    return this.head;
  }
  /** One listing gives the ledger's refs and the default branch's tip as of the same moment. */
  async advertise(refs) {
    const listing = await this.host.advertise([...refs, ...this.branches]);
    const named = listing.refs.has("HEAD") ? listing.head : void 0;
    const branch = named ?? this.branches.find((each) => listing.refs.has(each));
    const commit = listing.refs.get(named ? "HEAD" : branch ?? "");
    if (commit && commit !== this.head?.commit)
      await this.host.fetch([commit], this.policy.onRunner ? 1 : void 0);
    this.head = branch && commit ? { branch, commit } : void 0;
    return listing;
  }
};
var Rehearsal = class extends Repository {
  constructor(git, configPath) {
    super({ git, configPath, policy: POLICIES.rehearsal });
  }
  isFirstUse() {
    return Promise.resolve(true);
  }
  advertise(refs) {
    const commit = this.git.commitAt("HEAD");
    this.head = commit ? { branch: "HEAD", commit } : void 0;
    return this.host.advertise(refs);
  }
};

// src/operations/result-files.ts
var import_node_util4 = __toESM(require_node_util(), 1);

// src/operations/workspace/folder-tree.ts
var import_node_fs19 = __toESM(require_node_fs(), 1);
import { posix as posix4, resolve as resolve6 } from "node:path";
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
    return (0, import_node_fs19.readdirSync)(resolve6(this.root, folder), { withFileTypes: true }).map((entry) => ({
      path: folder === "." ? entry.name : `${folder}/${entry.name}`,
      kind: kindOf(entry)
    }));
  }
  kindOf(path) {
    if (!this.kinds.has(path)) {
      const parent = posix4.dirname(path);
      const behindLink = parent !== path && parent !== "." && !path.startsWith("..") && this.kindOf(parent) === "link";
      this.kinds.set(path, behindLink ? "link" : this.readKind(path));
    }
    return this.kinds.get(path);
  }
  read(paths) {
    return paths.map((path) => {
      try {
        return readWithinLimit(resolve6(this.root, path), path);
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
      return kindOf((0, import_node_fs19.lstatSync)(resolve6(this.root, path)));
    } catch {
      return void 0;
    }
  }
};
function kindOf(entry) {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
}

// src/operations/result-files.ts
function saveResult(git, path, record2, tip) {
  const last = record2.attempts.at(-1);
  const root = git.directory;
  if (!last || isUnderWay(last) || isElsewhere(last, root) && last.settled_by !== "person")
    return void 0;
  try {
    const tree = new FolderTree(root);
    const kind = tree.kindOf(path);
    if (kind !== void 0 && kind !== "file") throw new Flaw(flawWords.notFile);
    const before = kind && readResult(readOne(tree, path));
    const attempt = { ...last, version: last.version ?? findUnchangedVersion(record2.id, last, tip) };
    const text2 = writeResult({ attempt, report: findLastAnswer(record2), added: before?.added });
    const [was, now] = [before, readResult(Buffer.from(text2))].map((each) => ({
      ...each?.attempt,
      receipt: void 0
    }));
    if (!(0, import_node_util4.isDeepStrictEqual)(was, now)) writeAsOwn(git, path, Buffer.from(text2));
    return void 0;
  } catch (error) {
    return resultWords.notWritten(
      record2.id,
      path,
      error instanceof Flaw ? error.text : asFailure(error).text
    );
  }
}
function findUnchangedVersion(id, { blob }, tip) {
  const packet = tip.project.find(id);
  return packet && tip.blobId(packet.path) === blob ? packetVersion(packet) : void 0;
}

// src/operations/working-tip.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1);
var HANDED_OVER = "refs/handoff/run/sent";
function createWorkingTip(git, tree, config, extra) {
  const head = git.commitAt("HEAD");
  const committed = head === void 0 ? void 0 : new CommitTree(git, head);
  const packets = /* @__PURE__ */ new Map();
  const parse4 = createReader(config);
  const project = new Project(tree, config, {
    extra,
    read(path, bytes) {
      packets.set(path, bytes);
      return parse4(path, bytes);
    }
  });
  const read3 = (path) => packets.get(path) ?? readOne(tree, path);
  const blobs = /* @__PURE__ */ new Map();
  return {
    commit: head ?? "HEAD",
    project,
    blobId(path) {
      const blob = blobs.get(path) ?? (tree.kindOf(path) === "file" ? hashBlob(read3(path)) : "");
      blobs.set(path, blob);
      return blob;
    },
    hashOutsidePackets: () => committed?.digestOutside(config.packets) ?? "",
    commitFor(packet) {
      const { include_contents: included } = packet.contract;
      const named = [
        ...[packet, ...project.lineage(packet).ancestors].map(({ path }) => path),
        ...included === "none" ? [] : included.map((entry) => entry.replace(/#L[\dL-]+$/, ""))
      ];
      const paths = named.flatMap((each) => insideRepository(each) ?? []).filter((path) => tree.kindOf(path) === "file");
      const files = paths.map((path) => [path, read3(path)]);
      const uncommitted = files.filter(([path, bytes]) => committed?.findBlob(path) !== hashBlob(bytes));
      if (head && uncommitted.length === 0) return head;
      const content = { files: new Map(uncommitted), message: "what was handed over", at: /* @__PURE__ */ new Date(0) };
      const commit = writeCommit(git, { ...content, parents: head ? [head] : [] });
      git.text(["update-ref", `${HANDED_OVER}/${commit}`, commit]);
      return commit;
    }
  };
}
function hashBlob(bytes) {
  return (0, import_node_crypto4.createHash)("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

// src/operations/run-repository.ts
var RunRepository = class extends Repository {
  /** `extra` are packets wherever they are. */
  constructor(workspace, extra) {
    const { git, configPath, seen } = workspace;
    super({ git, configPath, policy: POLICIES.run, fallback: seen.shared });
    this.workspace = workspace;
    this.extra = extra;
    for (const name2 of ["command", "outbox"]) {
      const { preflight } = this.targets[name2];
      this.targets[name2].preflight = (request) => {
        const { agent, requires, setup, keptEdits } = request;
        const commands = name2 === "command" ? { agent, requires, setup: keptEdits ? setup : {} } : { requires };
        return this.findUncommitted(commands) ?? preflight?.(request);
      };
    }
  }
  workspace;
  extra;
  workingTip;
  findUncommitted(commands) {
    return findUncommitted(this.workspace, commands);
  }
  /** It is made once, so no agent can change the config or a packet that has been read. */
  tip() {
    const { git, root, config } = this.workspace;
    this.workingTip ??= { ...createWorkingTip(git, new FolderTree(root), config, this.extra), root };
    return this.workingTip;
  }
  isFirstUse() {
    return Promise.resolve(true);
  }
  advertise(refs) {
    return this.host.advertise(refs);
  }
  /** Writes the result file of each record whose last attempt has ended. */
  afterWrite(records) {
    const results = this.findResults();
    if (!results) return;
    for (const record2 of records) {
      const trouble = saveResult(this.workspace.git, results.pathOf(record2.id), record2, this.tip());
      if (trouble) this.onNotice?.(trouble);
    }
  }
};

// src/operations/taken/since-written.ts
var import_node_fs20 = __toESM(require_node_fs(), 1);
import { dirname as dirname5, join as join23 } from "node:path";
var noteSchema = object({
  branch: string().optional(),
  commit: string().optional(),
  uncommitted: array(changeSchema)
});
var noteFile = ({ directory }, id) => join23(gitFolderOf(directory), "handoff", "written", `${digest(fold(id))}.json`);
var currentBranch = (git) => git.maybe(["symbolic-ref", "--quiet", "--short", "HEAD"]);
function noteWhereWritten({ git, tree, configPath }, paths) {
  try {
    const { config } = loadConfig(tree, configPath);
    if (!config) return;
    const project = new Project(new FolderTree(git.directory), config);
    const local = paths.filter(
      (path) => project.paths.includes(path) && project.reading(path).packet?.contract.local_only
    );
    if (local.length === 0) return;
    const commit = git.commitAt("HEAD");
    const note = { branch: currentBranch(git), commit, uncommitted: changesSince2(git, commit) };
    for (const file of local.map((path) => noteFile(git, idFromPath(path)))) {
      (0, import_node_fs20.mkdirSync)(dirname5(file), { recursive: true });
      writeAtomically(file, JSON.stringify(note));
    }
  } catch {
  }
}
function findOtherBranch(git, id) {
  const branch = readNote(git, id)?.branch;
  return branch === currentBranch(git) ? void 0 : branch;
}
function findSinceWritten(git, path, packets) {
  const note = readNote(git, idFromPath(path)) ?? noteFromHistory(git, path);
  if (!note) return void 0;
  const { branch, commit, uncommitted } = note;
  const isGone = commit !== void 0 && git.commitAt(commit) === void 0;
  const undone = uncommitted.map((change) => ({ ...change, before: change.after, after: change.before }));
  const outside = (changes) => pathsOf(changes).filter((each) => !each.startsWith(`${packets}/`));
  return {
    written: { branch, commit },
    now: { branch: currentBranch(git), commit: git.commitAt("HEAD") },
    uncommitted: outside(uncommitted),
    changed: isGone ? void 0 : outside(joinChanges(undone, changesSince2(git, commit)))
  };
}
function readNote(git, id) {
  return noteSchema.safeParse(JSON.parse(readIfPresent(noteFile(git, id)).toString() || "null")).data;
}
function noteFromHistory(git, path) {
  const commit = git.maybe(["rev-list", "-1", "HEAD", "--", path]);
  return commit ? { commit, uncommitted: [] } : void 0;
}
function changesSince2(git, commit) {
  return withScratchFolder((objects) => {
    const scratch = withObjectsIn(git, objects);
    return diff(scratch, commit ?? scratch.text(["mktree"], ""), takeSnapshot(scratch).files);
  });
}

// src/operations/taken/received-work.ts
async function receiveWork(repository, arrival, holder = {}) {
  const { ledger, workplace } = repository;
  const { id = arrival.id, attempts = [] } = (await ledger.read()).record(arrival.id) ?? {};
  const last = attempts.at(-1);
  if (!last || !mayReceive(last)) return receive(ledger, arrival);
  repository.answers.followLedger();
  const hold = repository.findHold();
  if (hold) throw new Failure("held", hold, 1);
  const { git, isClaimed } = workplace;
  return whileUntaken(repository, id, last, async () => {
    const project = repository.policy.inWorkingTree ? repository.tip().project : void 0;
    const since = project && findSinceWritten(git, last.path, project.config.packets);
    const work = createWork(repository, id, last);
    await beginWork(work, { attempt: last.number, isRetry: isUnfinished(attempts.at(-2)), isClaimed });
    const received = await receive(ledger, arrival);
    const stored = holder.call ? forSubAgent(received.prompt, id) : received.prompt;
    const language = project?.find(id)?.language ?? work.record.language;
    const prompt2 = since ? withSinceWritten(stored, since, last.labels ?? {}, language) : stored;
    writeAtomically(holderFile(work.record, "prompt"), prompt2);
    work.save({ holder: { ...holder, lease: received.lease } });
    return { ...received, prompt: prompt2 };
  });
}
function awaitSubAgent(repository, id, last, call) {
  return whileUntaken(
    repository,
    id,
    last,
    async () => noteCall(createWork(repository, id, last).record, { call })
  );
}
function createWork({ workplace }, id, { claim: claim2, task, requires, guards }) {
  const { git, ledger } = workplace;
  return Work.create(git, { id, claim: claim2, ledger, language: languageOf(task), requires, guards, holder: {} });
}
async function whileUntaken({ ledger, workplace }, id, { claim: claim2 }, use) {
  try {
    return await withLandingLock(workplace.git.directory, async () => {
      const last = (await ledger.read()).lastAttempt(id);
      if (last?.claim !== claim2 || !mayReceive(last)) throw lifecycleFailures.taken(id, last?.state ?? "");
      return use();
    });
  } catch (error) {
    const { code, text: text2, status: status2 } = explainReadOnly(error);
    throw status2 === 1 ? error : new Failure(code, workWords.notStarted(text2));
  }
}
function explainReadOnly(error) {
  const failure = asFailure(error);
  const isReadOnly = error.code === "EROFS";
  return isReadOnly ? new Failure(failure.code, joinTexts([failure.text, READ_ONLY])) : failure;
}
async function finishReceivedWork(repository, report) {
  const view = await repository.ledger.read();
  const last = view.lastAttempt(report.id ?? view.findIdByLease(report.lease) ?? "");
  if (!last || !mayReport(last, report.lease)) return {};
  const { receipt } = readReceipt(report.answer, last.criteria);
  if (!receipt && !report.final) return {};
  const { git, isClaimed } = repository.workplace;
  const language = languageOf(last.task);
  migrateReleasedWork(git);
  const work = Work.find(git, last.claim);
  if (!work?.record.start || work.record.copy)
    return { verification: last.requires && unverified(verifyWords.receivedElsewhere[language]) };
  try {
    work.save({ requires: last.requires, guards: last.guards, language });
  } catch (error) {
    throw explainReadOnly(error);
  }
  const saysDone = receipt?.status === "done" && report.failure === void 0;
  const refusal3 = saysDone && repository instanceof RunRepository && repository.findUncommitted(last);
  const judged = await finishWork(work, saysDone && !refusal3, isClaimed);
  const verification = refusal3 ? unverified(refusal3[language]) : judged.verification;
  return { verification, diff: judged.diff, changedFiles: changedFiles(repository, last, verification) };
}

// src/operations/lifecycle.ts
function receivePacket(repository, arrival, holder) {
  return repository.policy.onRunner ? receive(repository.ledger, arrival) : receiveWork(repository, arrival, holder);
}
async function reportReceipt(repository, report, {
  dispatchReleased,
  onStored,
  isJudged = repository.policy.onRunner
}) {
  const judged = isJudged ? report : { ...report, ...await finishReceivedWork(repository, report) };
  const stored = await repository.ledger.update((transaction) => storeReport(transaction, judged));
  repository.answers.followLedger();
  await onStored?.(stored);
  if (stored.refusal) return { stored, ok: false };
  return { stored, ...dispatchReleased ? await followUp(repository) : { ok: true } };
}
async function resolvePacket(repository, asked, { dispatchReleased, onStored }) {
  const id = await resolve4(repository, asked.id, asked.state, asked.reason);
  repository.answers.followLedger();
  await onStored?.(id);
  return { id, ...dispatchReleased ? await followUp(repository) : { ok: true } };
}
async function retryPacket(repository, id, { force = false, note, to }) {
  const run = await retry(repository, id, force, note, to);
  await passToAction(repository, run);
  return { ok: allSendsSucceeded(run), run };
}
async function answerPacket(repository, asked, { dispatchReleased, onStored }) {
  const {
    ids: [id = asked.id],
    remarks = []
  } = await answer(repository, asked.id, asked.text);
  await onStored?.(id);
  const followed = dispatchReleased ? await followUp(repository, [id]) : { ok: true };
  followed.run?.notices.unshift(...remarks);
  if (followed.run) await passToAction(repository, followed.run);
  return { id, ...followed };
}
async function readLog(repository, id, { allowUnsent }) {
  const record2 = (await repository.ledger.read()).record(id);
  if (record2) return record2;
  if (!allowUnsent) throw lifecycleFailures.neverSent(id);
  if (repository.tip().project.findPaths(id).length === 0) throw packetFailures.unknownPacket(id);
  return { id, attempts: [], log: [] };
}
function failedFollowUp(error) {
  const { code, text: text2 } = asFailure(error);
  return { ok: false, failure: new Failure(code, dispatchWords.notFollowedUp(text2)) };
}
function followUp(repository, only) {
  return dispatch(repository, { only }).then((run) => ({ ok: allSendsSucceeded(run), run }), failedFollowUp);
}

// src/operations/workspace/workspace.ts
var import_node_fs23 = __toESM(require_node_fs(), 1);
import { dirname as dirname6, join as join25, relative as relative4, resolve as resolve7, sep } from "node:path";

// src/git/git.ts
var import_node_child_process2 = __toESM(require_node_child_process(), 1);
var import_node_fs22 = __toESM(require_node_fs(), 1);

// src/git/input-file.ts
var import_node_crypto5 = __toESM(require_node_crypto(), 1);
var import_node_fs21 = __toESM(require_node_fs(), 1);
var import_node_os7 = __toESM(require_node_os(), 1);
import { join as join24 } from "node:path";
function openInputFile(input) {
  const path = join24((0, import_node_os7.tmpdir)(), `handoff-${(0, import_node_crypto5.randomUUID)()}`);
  try {
    (0, import_node_fs21.writeFileSync)(path, input, { flag: "wx", mode: 384 });
    return (0, import_node_fs21.openSync)(path, "r");
  } catch {
    return void 0;
  } finally {
    if ((0, import_node_fs21.existsSync)(path)) (0, import_node_fs21.rmSync)(path);
  }
}

// src/git/git.ts
var NO_HOOKS = ["-c", "core.hooksPath=/dev/null", "-c", "hook.reference-transaction.enabled=false"];
var Git = class _Git {
  constructor(directory, options) {
    this.directory = directory;
    this.options = options;
  }
  directory;
  options;
  partial;
  with(env) {
    return new _Git(this.directory, { ...this.options, env: { ...this.options.env, ...env } });
  }
  /** In another working tree. A git hook's environment would lead back to this one. */
  at(directory) {
    const names = ["DIR", "WORK_TREE", "INDEX_FILE", "OBJECT_DIRECTORY", "ALTERNATE_OBJECT_DIRECTORIES"];
    const own = Object.fromEntries(names.map((name2) => [`GIT_${name2}`, void 0]));
    return new _Git(directory, { ...this.options, env: { ...this.options.env, ...own } });
  }
  tryRun(args, input) {
    for (let tries = 1; ; tries++) {
      const result = this.spawn(args, input);
      if (result.ok || tries === 3 || !result.error.includes("from promisor remote")) return result;
    }
  }
  /** For a call that reaches the network, during which this process must go on serving its agents and timers. */
  tryRunAsync(args) {
    return new Promise((resolve8) => {
      const options = { ...this.spawnOptions(), encoding: "buffer" };
      const child = (0, import_node_child_process2.execFile)("git", this.withSettings(args), options, (error, stdout, stderr) => {
        const code = error?.killed ? "ETIMEDOUT" : error?.code;
        resolve8([child.exitCode, stdout, String(stderr) || (error?.message ?? ""), code]);
      });
      child.stdin?.destroy();
    }).then((end) => this.toResult(...end));
  }
  spawn(args, input) {
    const file = input === void 0 ? void 0 : openInputFile(input);
    const piped = file === void 0 ? input : void 0;
    const { status: status2, stdout, stderr, error } = (0, import_node_child_process2.spawnSync)("git", this.withSettings(args), {
      ...this.spawnOptions(),
      input: piped,
      stdio: [file ?? (piped ? "pipe" : "ignore"), "pipe", "pipe"]
    });
    if (file !== void 0) (0, import_node_fs22.closeSync)(file);
    const code = error?.code;
    return this.toResult(status2, stdout ?? Buffer.alloc(0), String(stderr || error || ""), code);
  }
  withSettings(args) {
    const trust = this.options.trusted ? ["-c", `safe.directory=${(0, import_node_fs22.realpathSync)(this.directory)}`] : [];
    return [...NO_HOOKS, ...trust, ...args];
  }
  spawnOptions() {
    const { timeoutMs, env } = this.options;
    return {
      cwd: this.directory,
      timeout: timeoutMs,
      maxBuffer: Infinity,
      env: {
        // Killing git leaves its HTTP helper behind, so the helper gets a limit of its own.
        GIT_HTTP_LOW_SPEED_LIMIT: "1",
        GIT_HTTP_LOW_SPEED_TIME: String(Math.ceil(timeoutMs / 1e3) + 1),
        ...process.env,
        LC_ALL: "C",
        GIT_LITERAL_PATHSPECS: "1",
        GIT_NO_REPLACE_OBJECTS: "1",
        ...env
      }
    };
  }
  toResult(status2, stdout, said, code) {
    if (code === "ENOENT") throw gitFailures.notInstalled();
    const words2 = code === "ETIMEDOUT" ? `timed out after ${this.options.timeoutMs / 1e3} s` : said;
    return { ok: status2 === 0, status: status2, stdout, error: words2.trim() };
  }
  bytes(args, input) {
    const { ok, stdout, error } = this.tryRun(args, input);
    if (!ok)
      throw gitFailures.failed(args.find((arg) => /^[a-z-]+$/.test(arg) && arg[0] !== "-") ?? "", error);
    return stdout;
  }
  text(args, input) {
    return this.bytes(args, input).toString().replace(/\n$/, "");
  }
  /** The output, or undefined if git fails. For queries where failure means "not found". */
  maybe(args) {
    const { ok, stdout } = this.tryRun(args);
    return ok ? stdout.toString().trim() : void 0;
  }
  commitAt(revision) {
    return this.maybe(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  /** Whether the clone was made with `--filter`, so that git fetches what it lacks from `origin` when it is read. */
  isPartialClone() {
    this.partial ??= this.maybe(["config", "--type=bool", "remote.origin.promisor"]) === "true";
    return this.partial;
  }
  /** Runs a command that has `-z`, and splits its output at the NUL bytes. */
  records(args) {
    return this.bytes(args).toString().split("\0").filter(Boolean);
  }
};

// src/operations/seen-ledgers.ts
var SeenLedgers = class {
  constructor(git, listResults) {
    this.git = git;
    this.listResults = listResults;
  }
  git;
  listResults;
  known = {};
  get shared() {
    this.known.shared ??= this.newest([LEDGER.seen, LEDGER.mirror, "refs/remotes/origin/handoff-ledger"]);
    return this.known.shared;
  }
  get runs() {
    this.known.runs ??= this.newest([RUNS.branch]);
    return this.known.runs;
  }
  /** Whether anything has run in this working tree. It does not open the shared ledger. */
  get hasRuns() {
    return this.runs.exists || Boolean(this.listResults()?.ids.length);
  }
  /** Looks in the run ledger and the working tree's result files first, then the shared ledger. */
  get both() {
    if (this.known.both) return this.known.both;
    const results = this.listResults();
    this.known.both = this.runs.withSources({ fallback: this.shared, findResults: () => results });
    return this.known.both;
  }
  newest(refs) {
    const git = ledgerGit(this.git);
    const views = refs.flatMap((ref) => {
      try {
        const commit = git.commitAt(ref);
        return commit ? LedgerView.open(versionAt(git, commit)) : [];
      } catch {
        return [];
      }
    });
    return views.sort((a, b) => (b.manifest?.sequence ?? 0) - (a.manifest?.sequence ?? 0))[0] ?? LedgerView.absent();
  }
};

// src/operations/timeout.ts
var DEFAULT_MS = 12e4;
function requestTimeout(env) {
  const asked = Math.floor(Number(env.HANDOFF_TIMEOUT_MS));
  return asked > 0 ? asked : DEFAULT_MS;
}

// src/operations/workspace/workspace.ts
var Workspace = class {
  constructor(options, cwd = process.cwd()) {
    this.options = options;
    this.cwd = cwd;
    this.root = findUpward(".git", cwd) ?? findUpward(CONFIG_PATH, cwd) ?? cwd;
    this.tree = new FolderTree(this.root);
    this.git = new Git(this.root, { timeoutMs: requestTimeout(process.env) });
    this.seen = new SeenLedgers(this.git, () => this.listResults());
    this.configPath = options.config === void 0 ? CONFIG_PATH : this.toTreePath(options.config);
  }
  options;
  cwd;
  root;
  tree;
  git;
  configPath;
  seen;
  knownConfig;
  get config() {
    if (this.options.config !== void 0 && !this.tree.kindOf(this.configPath))
      throw noSuchFile(this.options.config);
    this.knownConfig ??= requireConfig(this.tree, this.configPath);
    return this.knownConfig;
  }
  /** Makes a path from the command line relative to the root, with forward slashes. */
  toTreePath(argument) {
    return relative4(this.root, resolve7(this.cwd, argument)).split(sep).join("/") || ".";
  }
  /** Replaces the file by a rename, so the old text stays whole until then, and a hard link is not written through. */
  write(path, content) {
    (0, import_node_fs23.mkdirSync)(dirname6(join25(this.root, path)), { recursive: true });
    writeAtomically(join25(this.root, path), content);
  }
  /** The packet that an argument names by path or by id, and the project around it. */
  locate(argument) {
    const file = this.toTreePath(argument);
    const isFile = ![void 0, "folder"].includes(this.tree.kindOf(file));
    const project = new Project(this.tree, this.config, { extra: isFile ? [file] : [] });
    const [path] = isFile ? [file] : project.findPaths(argument);
    if (path === void 0) throw packetFailures.unknownPacket(argument);
    return { project, path };
  }
  /** `--lang`, then the config, then the packets in question, then the locale. */
  chooseLanguage(about = []) {
    const config = this.knownConfig ?? loadConfig(this.tree, this.configPath).config;
    return chooseLanguage(about, this.options.lang ?? config?.language ?? "auto", localeLanguage());
  }
  /** What has run or gone out, as far as this clone knows without the network. */
  get lastSeenLedger() {
    return this.seen.both;
  }
  sent = {
    has: (id) => sentPackets(this.lastSeenLedger).has(id),
    receipts: (ids) => sentPackets(this.lastSeenLedger).receipts(ids)
  };
  listResults() {
    const { tree } = this;
    const config = this.knownConfig ?? loadConfig(tree, this.configPath).config;
    return config && new ResultFiles({ tree, folder: config.packets, readProject: () => new Project(tree, config) });
  }
};

// src/views/dispatch.ts
function waitText(wait, own) {
  switch (wait.kind) {
    case "dependency": {
      if (!wait.stuck) return t(`waits for ${quote(wait.id)}`, `等待 ${quote(wait.id)}`);
      const { id, state } = wait.stuck;
      if (state === "local-only")
        return t(
          `waits for ${quote(wait.id)}, and cannot go, since ${quote(id)} is \`local_only\`: merge its result file, or use \`handoff run\` for both`,
          `等待 ${quote(wait.id)}；${quote(id)} 是 \`local_only\`，因此无法发出：请合并它的结果文件，或两者都用 \`handoff run\` 运行`
        );
      if (state === "elsewhere")
        return t(
          `waits for ${quote(wait.id)}: the edits of ${quote(id)} are in another working tree or in a kept patch; bring them here with its result file, or resolve it as done`,
          `等待 ${quote(wait.id)}：${quote(id)} 的修改在另一个工作区或保留的补丁中；请连同它的结果文件一起带到这里，或把它 resolve 为 done`
        );
      const first = state === "blocked" ? t("answer", " answer") : t("mend", "修复");
      return t(
        `waits for ${quote(wait.id)}, and can never go while ${quote(id)} is ${state}: ${first.en}, retry or resolve that`,
        `等待 ${quote(wait.id)}；只要 ${quote(id)} 仍是 ${state} 就永远无法发出，请${first.zh}、retry 或 resolve 它`
      );
    }
    case "pull-request":
      return wait.closed ? t(
        `can never go: pull request #${wait.number} of ${quote(wait.id)} was closed without a merge into the default branch; bring its edits there, and resolve ${quote(wait.id)} as done`,
        `永远无法发出：${quote(wait.id)} 的拉取请求 #${wait.number} 已关闭，但未合并到默认分支；请把其中的修改合入默认分支，再把 ${quote(wait.id)} resolve 为 done`
      ) : t(
        `waits for the merge of pull request #${wait.number}, from ${quote(wait.id)}`,
        `等待 ${quote(wait.id)} 的拉取请求 #${wait.number} 合并`
      );
    case "ancestor":
      return t(
        `waits until its ancestor ${quote(wait.id)} is no longer ${wait.draft ? "a draft" : "invalid"}`,
        `等待上游 ${quote(wait.id)} 不再是${wait.draft ? "草稿" : "无效状态"}`
      );
    case "renamed":
      return t(
        `held as a rename of ${quote(wait.earlier)}, which has gone out; \`handoff retry\` sends it`,
        `被视为已发出的 ${quote(wait.earlier)} 改名而暂扣；可用 \`handoff retry\` 发送`
      );
    case "changed":
      return t(
        "is not what went out under this id: restore it, or give new work a new id; `handoff retry` sends this version, and `handoff resolve` lets the earlier result stand for it",
        "与此 id 发出时的内容不符：请恢复它，或为新任务换一个 id；`handoff retry` 会发送此版本，`handoff resolve` 则让之前的结果对它生效"
      );
    case "local-only":
      return t(
        "is `local_only`, so dispatch never sends it; `handoff run` runs it",
        "是 `local_only`，永远不会被分发；可用 `handoff run` 运行"
      );
    case "unmerged":
      return wait.mayRun ? t(
        "not sent: `handoff run` runs it here, or dispatch sends it once it is merged",
        "尚未发出：可用 `handoff run` 在本机运行，或合并后由分发发出"
      ) : t("not sent: dispatch sends it once it is merged", "尚未发出：合并后由分发发出");
    case "ran-here":
      return t(
        "held, since `handoff run` has run it here: put `local_only: true` back, or the Action or another clone may run it again; new work needs a new id",
        "已由 `handoff run` 在此运行过，因此暂扣：请恢复 `local_only: true`，否则 Action 或其他克隆可能再次运行它；新任务请换一个 id"
      );
    case "unsendable":
      return t(`cannot go as it is. ${wait.why.en}`, `目前无法发出。${wait.why.zh}`);
    case "max-per-run":
      return t(
        `held back for a later run by \`max_per_run\` (${wait.limit})`,
        `受 \`max_per_run\`（${wait.limit}）限制，留待下次运行`
      );
    case "max-running":
      return t(
        `held back by its agent's \`max_running\` (${wait.limit})`,
        `受该智能体的 \`max_running\`（${wait.limit}）限制而暂缓`
      );
    case "other-sender":
      return wait.sender === "cli" ? t(
        `left for \`handoff dispatch\`, which serves its target (${wait.target})`,
        `其目标（${wait.target}）由 \`handoff dispatch\` 负责发送`
      ) : t(
        `left for the Action, which serves its target (${wait.target})`,
        `其目标（${wait.target}）由 Action 负责发送`
      );
    case "send":
      return t(
        `being sent since ${minute(wait.since)}; if that run died, retry or resolve it`,
        `自 ${minute(wait.since)} 起正在发送；如果那次运行已中断，请 retry 或 resolve`
      );
    case "receiver":
      return t(`waits for a receiver since ${minute(wait.since)}`, `自 ${minute(wait.since)} 起等待领取`);
    case "receipt":
      return t(`waits for a receipt; sent ${minute(wait.since)}`, `等待回执；发出于 ${minute(wait.since)}`);
    case "issue":
      return t(`waits for issue #${wait.number} to be closed`, `等待 issue #${wait.number} 关闭`);
    case "person":
      if (wait.gone?.asked)
        return t(
          "a retry was asked for, and goes out if its file returns; `handoff resolve` withdraws it",
          "已要求重试，文件恢复后就会发出；可用 `handoff resolve` 撤回"
        );
      if (wait.gone) return t("waits for `handoff resolve`", "等待 `handoff resolve`");
      if (wait.objectsTo)
        return t(
          `still requests changes, and has no round left: retry ${quote(wait.objectsTo)} to have them made, or resolve this review as done`,
          `仍要求修改，但轮数已用完：可 retry ${quote(wait.objectsTo)} 让它照改，或把此评审 resolve 为 done`
        );
      if (own === "blocked" && !wait.changed)
        return t(
          "waits for `handoff answer`, `handoff retry` or `handoff resolve`",
          "等待 `handoff answer`、`handoff retry` 或 `handoff resolve`"
        );
      return wait.changed ? t(
        "changed since it was sent, so it waits for `handoff retry` or `handoff resolve`",
        "发出后有改动，因此等待 `handoff retry` 或 `handoff resolve`"
      ) : t("waits for `handoff retry` or `handoff resolve`", "等待 `handoff retry` 或 `handoff resolve`");
  }
}
function minute(time) {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}
function statusNote({ waits, reused, edited, stale, path, verdict, state }) {
  const codes = [
    ...new Set(verdict?.findings.filter((finding) => finding.blocks).map((finding) => finding.code))
  ].join(", ");
  const waitMentionsEdit = waits.some((wait) => wait.kind === "person" && wait.changed);
  const notes = [
    ...state === "invalid" ? [t(codes, codes)] : [],
    ...waits.map((wait) => waitText(wait, state)),
    ...stale ? [
      t(
        `stale: it ran on an outdated result of ${quote(stale.on)}; retry it, or resolve it as done`,
        `已过时：它依据的是 ${quote(stale.on)} 的旧结果；请 retry，或 resolve 为 done`
      )
    ] : [],
    ...reused === void 0 ? [] : [t(`reused the cached receipt of ${quote(reused)}`, `复用了 ${quote(reused)} 的缓存回执`)],
    ...edited && !waitMentionsEdit ? [t("its file has an edit that was not sent", "文件有未发出的修改")] : [],
    ...path === void 0 ? [t("its file has left the tree", "文件已不在仓库中")] : []
  ];
  return joinTexts(notes, "; ");
}
function sentText({
  id,
  to,
  target,
  attempt,
  model,
  state,
  file,
  issue: issue2,
  trouble,
  verification,
  summary,
  findings = [],
  sentBack
}, dryRun) {
  const how = [target, ...issue2 ? [`#${issue2}`] : [], ...model ? [quote(model)] : []].join(", ");
  const line = dryRun ? t(
    `Would send ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt})`,
    `将把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）`
  ) : t(
    `Sent ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt}): ${state}`,
    `已把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）：${state}`
  );
  const said = summary && !trouble && !verification ? unfinishedText(state, summary) : void 0;
  const changes = quoteAll(findings, " ");
  const more = sentBack !== void 0 ? [t(`It requests changes: ${changes}`, `它要求修改：${changes}`)] : [
    file && t(file, file),
    trouble,
    (verification || state === "done") && verificationText(verification),
    said
  ];
  const { en, zh } = joinTexts([line, ...more.flatMap((each) => each || [])]);
  return t(en.replaceAll("\n", "\n  "), zh.replaceAll("\n", "\n  "));
}
function unfinishedText(state, summary) {
  const said = quote(summary, 300);
  if (state === "failed") return t(`It reported: ${said}`, `它报告：${said}`);
  if (state !== "blocked") return void 0;
  return t(
    `It asks: ${said} Reply with \`handoff answer\`.`,
    `它提问：${said} 请用 \`handoff answer\` 回答。`
  );
}
function verificationText(verification) {
  if (!verification) return t("Not verified.", "未经验证。");
  if (!verification.passed) return explainOverruling(verification);
  return verification.changed_count > 0 ? t("Verified.", "已通过验证。") : t("Verified. No file changed.", "已通过验证。没有修改任何文件。");
}
function refusalText({ id, why }) {
  return t(`Did not send ${quote(id)}. ${why.en}`, `未发送 ${quote(id)}。${why.zh}`);
}
function runEvents({ sent, reused, refused: refused3, notices, dryRun }) {
  return [
    ...sent.map((each) => sentText(each, dryRun)),
    ...reused.map(
      ({ id, from }) => t(
        `${quote(id)} needs no send: it reuses the cached receipt of ${quote(from)}`,
        `${quote(id)} 无需发送：复用 ${quote(from)} 的缓存回执`
      )
    ),
    ...refused3.map(refusalText),
    ...notices
  ];
}
function runTotal({ sent, statuses, dryRun }) {
  const invalid = statuses.filter(({ state }) => state === "invalid").length;
  const count2 = new Set(sent.map(({ id }) => id)).size;
  const total2 = dryRun ? t(`Dry run: ${plural(count2, "packet")} would go out.`, `试运行：将发出 ${count2} 个交接包。`) : t(`${plural(count2, "packet")} went out.`, `已发出 ${count2} 个交接包。`);
  return invalid === 0 ? total2 : t(
    `${total2.en} ${plural(invalid, "invalid packet")} stayed put.`,
    `${total2.zh}${invalid} 个无效的交接包未发出。`
  );
}
function nextStepTexts(statuses, id, inWorkingTree) {
  const ids = (test) => statuses.filter(test).map(({ id: id2 }) => id2);
  const stale = ids((status2) => status2.stale !== void 0);
  const ready = ids(
    ({ state, verdict }) => state === "ready" && (verdict?.packet?.contract.depends_on ?? []).map(fold).includes(fold(id))
  );
  const sender = inWorkingTree ? t("`handoff run`", " `handoff run` 运行") : t("the next dispatch", "下一次分发");
  return [
    stale.length > 0 && t(
      `Stale, since they ran on an outdated result: ${quoteAll(stale)}. Retry them, upstream first, or resolve them as done.`,
      `依据旧结果运行、现已过时：${quoteAll(stale, "、")}。请从上游起逐个 retry，或 resolve 为 done。`
    ),
    ready.length > 0 && t(
      `Now ready for ${sender.en}: ${quoteAll(ready)}.`,
      `现已就绪，等待${sender.zh}：${quoteAll(ready, "、")}。`
    )
  ].flatMap((text2) => text2 || []);
}
function logText({ log, attempts }) {
  const indented = (text2) => text2.replace(/^/gm, "    ");
  return log.flatMap(({ at, event, attempt, detail = "", kept }) => {
    const [first = "", ...more] = detail.split("\n");
    const receipt = attempts.find(({ number: number2 }) => number2 === attempt)?.receipt;
    const stored = event === "reused" || event === "reported" && receipt?.status === detail ? receipt : void 0;
    const quoted = [
      ...stored ? [JSON.stringify(stored, void 0, 2)] : [],
      ...kept ? [kept.trim()] : []
    ];
    const line = `${at.replace(/\.\d+Z$/, "Z")}  #${attempt}  ${event}  ${first}`.trimEnd();
    return [line, ...[...more, ...quoted.map((text2) => fenced(text2))].map(indented)];
  }).join("\n");
}

// src/views/graph.ts
function linksOf({ parent, depends_on, reviews }) {
  return [depends_on, reviews ?? [], parent ?? []].flat();
}
var COLOURS = {
  draft: "#eaeef2",
  waiting: "#fff8c5",
  ready: "#ddf4ff",
  claimed: "#b6e3ff",
  dispatched: "#b6e3ff",
  running: "#ecd8ff",
  done: "#aceebb",
  unknown: "#ffd8b5",
  blocked: "#ffd8b5",
  failed: "#ffcecb",
  invalid: "#ffcecb",
  cancelled: "#d0d7de"
};
function mermaid(nodes) {
  const names = new Map(nodes.map((node, index) => [fold(node.id), `n${index}`]));
  const edge = (from, arrow, to) => {
    const start2 = names.get(from);
    return start2 ? [`${start2} ${arrow} ${names.get(fold(to))}`] : [];
  };
  const box = ({ id, to, state, stale }, index) => {
    const caption = [label(to), state, stale && "stale"].filter(Boolean).join(" · ");
    return `n${index}["${label(id)}${caption && `<br>${caption}`}"]${state ? `:::${state}` : ""}`;
  };
  const states = new Set(nodes.flatMap(({ state }) => state ?? []));
  const lines = [
    ...nodes.map(box),
    ...nodes.flatMap(({ id, parent, depends_on, reviews }) => {
      const arrows = new Map([
        [fold(parent ?? ""), "-.->"],
        ...depends_on.map((needed) => [fold(needed), "-->"]),
        [fold(reviews ?? ""), "-- review -->"]
      ]);
      return [...arrows].flatMap(([from, arrow]) => edge(from, arrow, id));
    }),
    ...[...states].map((state) => `classDef ${state} fill:${COLOURS[state]},stroke:#57606a,color:#1f2328`)
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}
function label(text2) {
  return text2.replace(/[^\p{L}\p{N} .-]/gu, (character) => `#${character.codePointAt(0)};`);
}

// src/views/verification.ts
function verificationJson(verification) {
  const { passed, checks, changed, changed_count, forbidden, forbidden_count, error = null } = verification;
  return {
    passed,
    checks: checks.map(({ name: name2, outcome, detail = null, output = null }) => ({
      name: name2,
      outcome,
      detail,
      output
    })),
    changed,
    changed_count,
    forbidden: forbidden.map(({ path, glob = null }) => ({ path, glob })),
    forbidden_count,
    error
  };
}

// src/views/ledger-json.ts
function dispatchJson(run, language) {
  return {
    dry_run: run.dryRun,
    commit: run.commit,
    dispatched: dispatchedIds(run),
    ready: readyIds(run.statuses),
    sent: run.sent.map((sent) => sentJson(sent, language)),
    reused: run.reused.map(({ id, from }) => ({ id, from })),
    refused: run.refused.map(({ id, why }) => ({ id, message: why[language] })),
    packets: run.statuses.map((status2) => statusJson(status2, language)),
    findings: blockingFindings(run.statuses).map((finding) => findingJson(finding, language)),
    notices: run.notices.map((notice) => notice[language])
  };
}
function statusJson(status2, language) {
  const { id, state, attempt, to, path = null, waits, reused } = status2;
  const note = statusNote(status2)[language];
  return { id, state, attempt, to, path, waits: waits.map(waitJson), reused, note };
}
function boardJson({ rows }, language) {
  const packets = rows.map((row) => ({
    ...statusJson(row, language),
    task: row.task ?? null,
    summary: row.summary ?? null,
    pull_request: row.pull ?? null,
    corrections: row.corrections,
    verified: row.verified ?? null,
    stale: row.stale ? { on: row.stale.on } : null,
    usage: sumUsage(row.spent) ?? null
  }));
  packets.sort((a, b) => a.id < b.id ? -1 : Number(a.id > b.id));
  return { packets, usage: sumUsage(rows.flatMap(({ spent }) => spent)) ?? null };
}
function receivedJson({ id, attempt, lease, model, prompt: prompt2 }) {
  return { id, attempt, lease, model: model ?? null, prompt: prompt2, receipt_schema: receiptJsonSchema() };
}
function reportedJson({ id, attempt, state, refusal: refusal3, verification }, language, failure) {
  const cause = refusal3 ? { code: "receipt-refused", text: refusal3 } : failure;
  return {
    id,
    attempt,
    state,
    verification: verification && verificationJson(verification),
    error: cause && { code: cause.code, message: cause.text[language] }
  };
}
function logJson({ id, attempts, log }) {
  return { id, attempts: attempts.map(({ labels: _, ...attempt }) => attempt), events: log };
}
function graphJson(nodes) {
  const packets = nodes.map(({ id, to, state, parent, depends_on, reviews }) => ({
    id,
    to,
    state,
    parent,
    depends_on,
    reviews
  }));
  return { packets, mermaid: mermaid(nodes) };
}
function blockingFindings(statuses) {
  return statuses.flatMap(({ verdict }) => verdict?.findings.filter((finding) => finding.blocks) ?? []);
}
function readyIds(statuses) {
  return statuses.filter(({ state }) => state === "ready").map(({ id }) => id);
}
function dispatchedIds({ sent, dryRun }) {
  return dryRun ? [] : [...new Set(sent.map(({ id }) => id))];
}
function sentJson(sent, language) {
  const { id, path, to, target, attempt, model, state, file, issue: issue2, trouble } = sent;
  return { id, path, to, target, attempt, model, state, file, issue: issue2, message: trouble?.[language] };
}
function waitJson(wait) {
  const { kind } = wait;
  switch (kind) {
    case "dependency":
      return { kind, id: wait.id, stuck: wait.stuck && { id: wait.stuck.id, state: wait.stuck.state } };
    case "pull-request":
      return { kind, id: wait.id, number: wait.number, closed: wait.closed };
    case "ancestor":
      return { kind, id: wait.id, draft: wait.draft };
    case "renamed":
      return { kind, earlier: wait.earlier };
    case "changed":
    case "local-only":
    case "unmerged":
    case "ran-here":
      return { kind };
    case "unsendable":
      return { kind, why: { en: wait.why.en, zh: wait.why.zh } };
    case "max-per-run":
    case "max-running":
      return { kind, limit: wait.limit };
    case "other-sender":
      return { kind, sender: wait.sender, target: wait.target };
    case "send":
    case "receiver":
    case "receipt":
      return { kind, since: wait.since };
    case "issue":
      return { kind, number: wait.number };
    case "person":
      return { kind, changed: wait.changed, gone: wait.gone && { asked: wait.gone.asked } };
  }
}

// src/operations/unsent.ts
function findUnsent({ tree, configPath }, known) {
  const { config } = loadConfig(tree, configPath);
  if (!config) return [];
  const ids = new Set(known.map(({ id }) => fold(id)));
  return new Project(tree, config).paths.filter((path) => !ids.has(fold(idFromPath(path))));
}
function withUnsent({ repository, view, statuses }, paths) {
  const listed = new Set(statuses.map(({ path }) => path));
  const only = paths.filter((path) => !listed.has(path));
  const added = plan({ ...planInput(repository, view), only }).statuses;
  const head = added.length > 0 ? repository.git.commitAt("HEAD") : void 0;
  const committed = head === void 0 ? void 0 : new CommitTree(repository.git, head);
  return [...statuses, ...added].map((status2) => {
    const { state, attempt, verdict, path = "", to } = status2;
    if (state !== "ready" || attempt > 0 || fold(to) === ANYONE) return status2;
    if (verdict?.packet?.contract.local_only) return { ...status2, waits: [{ kind: "local-only" }] };
    const mayRun = localAgent(repository.tip().project.config, to) !== void 0 && !committed?.findBlob(path);
    return { ...status2, waits: [{ kind: "unmerged", mayRun }] };
  });
}

// src/operations/ledgers.ts
var NOT_SET_UP = ["no-commit", "no-origin", "no-default-branch"];
var Ledgers = class {
  /** With `rehearse`, the rehearsal's ledger takes the place of the others. */
  constructor(workspace, wiring, rehearse = false) {
    this.workspace = workspace;
    this.wiring = wiring;
    this.rehearse = rehearse;
  }
  workspace;
  wiring;
  rehearse;
  /** The ledger that dispatch writes. */
  openForDispatch() {
    if (this.rehearse) return this.openRehearsal();
    const { git, configPath, seen } = this.workspace;
    const { findAccess, watch } = this.wiring;
    const repository = new Repository({ git, configPath, policy: POLICIES.cli, ...findAccess() });
    repository.ranHere = (id) => seen.runs.entry(id)?.last !== void 0;
    return watch(repository);
  }
  /** The run ledger, with the working tree as its tip. `extra` are packets wherever they are. */
  openForRun(extra = []) {
    return this.wiring.watch(new RunRepository(this.workspace, extra));
  }
  /** The ledger that holds this packet's attempts. */
  openHolding(id) {
    const { seen, tree } = this.workspace;
    const hasRun2 = seen.runs.entry(id) !== void 0 || seen.both.hasResultFile(id);
    if (this.rehearse || !hasRun2 || seen.shared.entry(id)?.last) return this.openDispatched();
    const path = seen.both.lastAttempt(id)?.path;
    return this.openForRun(path && tree.kindOf(path) ? [path] : []);
  }
  /**
   * Where every packet stands: in dispatch's ledger, and then in the working tree with its run ledger. Each packet is
   * in one overview. The working tree's are given even if dispatch's ledger cannot be read, with that `failure`.
   */
  async readAll() {
    const read3 = async (repository) => ({
      ...await status(repository),
      repository
    });
    if (this.rehearse) return { overviews: [await read3(this.openRehearsal())] };
    const dispatched = await read3(this.openDispatched()).catch((error) => {
      if (error instanceof Failure) return error;
      throw error;
    });
    const known = dispatched instanceof Failure ? void 0 : dispatched;
    const unsent = findUnsent(this.workspace, known?.statuses ?? []);
    if (!this.workspace.seen.hasRuns && unsent.length === 0) {
      if (!known) throw dispatched;
      return { overviews: [known] };
    }
    const runs = await read3(this.openForRun());
    if (known?.repository.policy.ledger === "shared")
      runs.statuses = runs.statuses.filter(({ id }) => !known.view.entries.get(fold(id))?.last);
    runs.statuses = withUnsent(runs, unsent);
    if (dispatched instanceof Failure)
      return { overviews: [runs], failure: NOT_SET_UP.includes(dispatched.code) ? void 0 : dispatched };
    const here = new Set(runs.statuses.map(({ id }) => fold(id)));
    dispatched.statuses = dispatched.statuses.filter(({ id }) => !here.has(fold(id)));
    return { overviews: [dispatched, runs] };
  }
  /** The shared ledger, or the rehearsal's if there is no remote and only a rehearsal has been made. */
  openDispatched() {
    const repository = this.openForDispatch();
    const { git } = this.workspace;
    const onlyRehearsed = !repository.hasRemote && git.commitAt(REHEARSAL.branch) && !git.commitAt(LEDGER.seen) && !git.commitAt(LEDGER.mirror);
    return onlyRehearsed ? this.openRehearsal() : repository;
  }
  openRehearsal() {
    const { git, configPath } = this.workspace;
    return this.wiring.watch(new Rehearsal(git, configPath));
  }
};

// src/operations/run-once/messages.ts
var refusal2 = (code, en, zh) => new Failure(code, t(en, zh), 1);
var runWords = {
  marked: (path) => t(
    `Wrote \`local_only: true\` into ${quote(path)}, so that a merge does not send it again.`,
    `已在 ${quote(path)} 中写入 \`local_only: true\`，合并后不会再次发送。`
  ),
  saved: (path) => t(
    `Saved the packet as ${quote(path)}, with \`local_only: true\`.`,
    `已把交接包保存为 ${quote(path)}，并带有 \`local_only: true\`。`
  ),
  adopted: (path, parent) => t(
    `Wrote ${quote(`parent: ${parent}`)} into ${quote(path)}, since it is run from inside that packet's attempt.`,
    `已在 ${quote(path)} 中写入 ${quote(`parent: ${parent}`)}，因为它是在该交接包的尝试中运行的。`
  ),
  notAgain: (id, retry2) => t(
    `${quote(id)} was not run again: that is its stored result. ${quote(retry2, 200)} asks for another attempt.`,
    `${quote(id)} 没有再次运行，以上是已保存的结果。${quote(retry2, 200)} 可再尝试一次。`
  )
};
var runFailures = {
  alreadySent: (id) => refusal2(
    "not-local",
    `Dispatch has sent ${quote(id)}, so running it here would do the work twice. See ${quote(`handoff status ${id}`)}; \`handoff retry\` sends it again.`,
    `${quote(id)} 已经分发过，在这里运行会重复执行。请查看 ${quote(`handoff status ${id}`)}；\`handoff retry\` 可再次发送。`
  ),
  ranElsewhere: (id, result, branch) => refusal2(
    "not-local",
    `${quote(id)} has run in another clone: ${quote(branch)} has its result, ${quote(result, 300)}. Pull or merge that branch first.`,
    `${quote(id)} 已在另一个克隆中运行过：${quote(branch)} 上有它的结果 ${quote(result, 300)}。请先拉取或合并该分支。`
  ),
  maySend: (id, branch) => refusal2(
    "not-local",
    `${quote(id)} is on ${quote(branch)}, from where it may reach dispatch, so running it here could do the work twice. Leave it to dispatch. Or add \`local_only: true\` to its front matter and commit that on that branch, push the branch if it was pushed before, and run it again.`,
    `${quote(id)} 已在 ${quote(branch)} 上，可能被分发，在这里运行会有重复执行的风险。请交给分发处理，或在它的前置元数据中加入 \`local_only: true\` 并提交到该分支（分支推送过的话请再次推送），然后重新运行。`
  ),
  staged: (path) => refusal2(
    "not-local",
    `${quote(path)} is staged without \`local_only: true\`, so the next commit could have it sent as well. Add that line to its front matter, \`git add\` the file, and run it again.`,
    `${quote(path)} 已暂存，但没有 \`local_only: true\`，下一次提交后可能会被再次发送。请在它的前置元数据中加入这一行，\`git add\` 该文件，然后重新运行。`
  ),
  cannotWrite: (path, line) => refusal2(
    "not-local",
    `To run here, ${quote(path)} needs ${quote(line)} in its front matter, and says otherwise or cannot be edited safely. Write that line yourself.`,
    `要在这里运行，${quote(path)} 的前置元数据中需要有 ${quote(line)}，但它写的不是这样，或无法安全修改。请手动写入这一行。`
  ),
  otherParent: (id, caller) => refusal2(
    "parent-differs",
    `${quote(id)} is run from inside ${quote(caller)}, but does not descend from it, so it would shed that packet's constraints. Write ${quote(`parent: ${caller}`)}.`,
    `${quote(id)} 是在 ${quote(caller)} 的尝试中运行的，却不是它的后代，会丢掉它的约束。请写 ${quote(`parent: ${caller}`)}。`
  ),
  tooDeep: (limit) => refusal2(
    "loop-guard",
    `Attempts are already nested ${limit} deep here, which is the most, so nothing was started. Do the work in this attempt, or report \`blocked\`.`,
    `此处的尝试已嵌套 ${limit} 层，达到上限，因此没有启动任何任务。请在当前尝试中完成工作，或报告 \`blocked\`。`
  ),
  unknownCaller: (caller) => refusal2(
    "parent-differs",
    `\`HANDOFF_ID\` says that this runs inside ${quote(caller)}, which is not in this working tree, so its constraints cannot be passed on. Bring that packet here.`,
    `\`HANDOFF_ID\` 表明当前处于 ${quote(caller)} 的尝试中，但工作区里没有它，无法传递它的约束。请先把该交接包放到这里。`
  ),
  noProgram: (id, agent) => refusal2(
    "no-program",
    `${quote(id)} is for ${quote(agent)}, which has no program on this machine. Write \`to: claude\` or \`to: codex\`, or give the agent a \`preset\` or a \`command\` in the config. A session takes it for itself with \`handoff receive\`.`,
    `${quote(id)} 的接收方 ${quote(agent)} 在本机没有对应的程序。请写 \`to: claude\` 或 \`to: codex\`，或在配置中为该智能体设置 \`preset\` 或 \`command\`。会话要亲自领取它，请用 \`handoff receive\`。`
  )
};

// src/operations/run-once/dispatchable.ts
var INDEX2 = "";
function refuseIfDispatchable(workspace, path) {
  const id = idFromPath(path);
  if (workspace.seen.shared.entry(id)?.last) throw runFailures.alreadySent(id);
  const ref = findUnmarked(workspace, path);
  if (ref === INDEX2) throw runFailures.staged(path);
  if (ref !== void 0) throw runFailures.maySend(id, ref.replace(/^refs\/\w+\//, ""));
}
function refuseIfRanElsewhere({ git, seen }, path) {
  const id = idFromPath(path);
  const { results } = seen.both;
  if (!results || results.has(id) || seen.both.entry(id)?.last) return;
  const refs = [...new OwnRefs(git).list(["refs/remotes/origin"]).refs.keys()].reverse();
  const result = results.pathOf(id);
  const copies = readObjects(
    git,
    refs.map((ref) => `${ref}:${result}`)
  );
  const wasDeleted = (ref) => isAncestor(git, git.text(["rev-list", "-1", ref, "--", result]), "HEAD");
  const holder = refs.find((ref, index) => copies[index] && !wasDeleted(ref));
  if (holder) throw runFailures.ranElsewhere(id, result, holder.replace("refs/remotes/", ""));
}
function isDispatchable(workspace, path) {
  return findUnmarked(workspace, path) !== void 0;
}
function findUnmarked(workspace, path) {
  const [git, { config }] = [ledgerGit(workspace.git), workspace];
  const own = new OwnRefs(git);
  const { refs } = own.list(["refs/remotes/origin", "refs/heads"]);
  const main = own.defaultBranch();
  const byId = [`refs/remotes/origin/${main}`, `refs/heads/${main}`, "HEAD"].find((ref) => {
    const commit = refs.get(ref) ?? git.commitAt(ref);
    if (!commit) return false;
    const project = new Project(new CommitTree(git, commit), config);
    return project.findPaths(idFromPath(path)).some((each) => !project.reading(each).packet?.contract.local_only);
  });
  if (!path.startsWith(`${config.packets}/`)) return byId;
  const read3 = createReader(config);
  const revisions = [...[...refs.keys()].reverse(), INDEX2];
  const copies = readObjects(
    git,
    revisions.map((revision) => `${revision}:${path}`)
  );
  const byPath = revisions.find(
    (_, index) => copies[index] && !read3(path, copies[index]).packet?.contract.local_only
  );
  return byId === "HEAD" ? byPath ?? byId : byId ?? byPath;
}

// src/authoring/set-key.ts
var import_node_util5 = __toESM(require_node_util(), 1);
var import_yaml2 = __toESM(require_dist(), 1);
function setKey(bytes, key, value, read3) {
  const { packet, faults } = read3(bytes);
  if (!packet) return void 0;
  const file = decode(bytes);
  const wanted = { ...packet.contract, [key]: value };
  return candidateEdits(file.text, packet, key, (0, import_yaml2.stringify)(value, { lineWidth: 0 }).trimEnd()).map((text2) => encode({ ...file, text: text2 })).find((edited) => {
    const after = read3(edited);
    return after.faults.length === faults.length && (0, import_node_util5.isDeepStrictEqual)(after.packet?.contract, wanted);
  });
}
function candidateEdits(text2, { positions }, key, value) {
  const { line, column } = positions[key] ?? positions.to ?? { line: 2, column: 1 };
  const lines = text2.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1] ?? "";
  let offset = column - 1;
  while (offset < own.length && own.slice(0, offset + 1).normalize("NFC").length < column) offset++;
  const start2 = lines.slice(0, line - 1).join("").length + offset;
  const [before, rest] = [text2.slice(0, start2), text2.slice(start2)];
  const newLine = `${/\r\n?|\n/.exec(own)?.[0] ?? "\n"}${own.slice(0, offset)}`;
  const entry = `${key}: ${value}`;
  const tails = positions[key] ? [
    // Only a route is ever replaced. Any other key that is there must be empty.
    rest.replace(/^([^:]*:(?:\s|[|>"'+-]|#.*$)*?)(?:auto|dag|prose)\b/im, (_, head) => head + value),
    rest.replace(/:(?:[ \t]*(?:""|''))?/, () => `: ${value}`)
  ] : [...newLine.trim() === "" ? [entry + newLine, `${entry},${newLine}`] : [], `${entry}, `].map(
    (head) => head + rest
  );
  return tails.map((tail) => before + tail);
}

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start2 = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start2 && commonCjkCodePoint <= end) {
      return [start2, end];
    }
    if (end - start2 > fastPathEnd - fastPathStart) {
      fastPathStart = start2;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// src/text/columns.ts
function width(text2) {
  return [...text2.replace(/[\p{Mn}\p{Cf}]/gu, "")].reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0),
    0
  );
}
function shorten(text2, columns) {
  if (width(text2) <= columns) return text2;
  let kept = "";
  let room = columns - 1;
  for (const character of text2) {
    room -= width(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}
function align(rows) {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width(cell));
  }
  return rows.map((row) => row.map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - width(cell))));
}

// src/operations/typed-packet.ts
var DEFAULT_SENDER = "user";
var ID_COLUMNS = 24;
function sketchTyped(workspace, typed, caller) {
  const { from, to, task, parent, constraint = [], criterion = [], mustPass, dependsOn } = typed;
  const texts = [task ?? [], constraint, criterion].flat();
  if (texts.some((text2) => text2.trim() === "")) throw authoringFailures.blankText();
  const located = parent === void 0 ? void 0 : workspace.locate(parent);
  const above = located && requireReadable(located.project, located.path);
  const before = above ?? (caller ? new Project(workspace.tree, workspace.config).find(caller) : void 0);
  return {
    language: workspace.chooseLanguage(task ? [{ language: languageOf(texts.join("\n")) }] : [above]),
    light: task !== void 0,
    task: task === void 0 ? void 0 : t(task.trim(), task.trim()),
    from: from ?? before?.contract.to ?? DEFAULT_SENDER,
    to,
    parent: above?.id,
    depends_on: dependsOn,
    must_pass: mustPass,
    typed: { acceptance_criteria: criterion, constraints: constraint }
  };
}
function makeUpId({ config, lastSeenLedger }, bytes) {
  const end = `-${digest(Buffer.from(bytes).toString("base64"), 8)}`;
  const task = createReader(config)(NO_FILE, bytes).packet?.contract.task_summary ?? "";
  const words2 = (task.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).slice(0, 4);
  const start2 = shorten(words2.join("-").slice(0, 2 * ID_COLUMNS), ID_COLUMNS + 1).replace(/-?…$/, "");
  const fresh = `${start2 === "" || isSkippedPath(start2) ? `packet-${start2}`.replace(/-$/, "") : start2}${end}`;
  return lastSeenLedger.allIds().find((id) => id.endsWith(end)) ?? fresh;
}

// src/operations/run-once/make-local.ts
var MAX_DEPTH = 5;
function makeLocal(workspace, request) {
  const { tree, config, git } = workspace;
  if (gitDirectory(git) === void 0) throw gitFailures.noRepository();
  requireCurrentSetup(tree);
  if (attemptDepth() >= MAX_DEPTH) throw runFailures.tooDeep(MAX_DEPTH);
  const given = new Map(request.packets.map((each) => readGiven(workspace, each)));
  const paths = [...given.keys()];
  const toProject = (files) => new Project(overlay(files, tree), config, { extra: paths });
  const before = toProject(given);
  const edits = /* @__PURE__ */ new Map();
  const notes = [];
  for (const [path, bytes] of given) {
    refuseIfDispatchable(workspace, path);
    refuseIfRanElsewhere(workspace, path);
    const packet = requireReadable(before, path);
    const parent = hasRun(workspace, path) ? void 0 : findMissingParent(before, packet, request.caller);
    const isNew = tree.kindOf(path) === void 0;
    const marked = packet.contract.local_only ? bytes : withKey(before, path, bytes, "local_only", true);
    const edited = parent === void 0 ? marked : withKey(before, path, marked, "parent", parent);
    if (isNew || edited !== bytes) edits.set(path, edited);
    if (isNew || marked !== bytes) notes.push((isNew ? runWords.saved : runWords.marked)(path));
    if (parent !== void 0) notes.push(runWords.adopted(path, parent));
  }
  const after = toProject(edits);
  for (const path of paths.filter((each) => !hasRun(workspace, each))) {
    if (!check(after, path, workspace.sent).valid) requireSendable(before, path, workspace.sent);
    const { id, contract } = requireSendable(after, path, workspace.sent);
    const isOutbox = (findAgent(config, contract.to)?.target ?? config.default_target) === "outbox";
    if (!request.takenByCaller && !isOutbox && !localAgent(config, contract.to))
      throw runFailures.noProgram(id, contract.to);
  }
  for (const path of paths) writeAsOwn(workspace.git, path, edits.get(path), true);
  const findings = paths.flatMap((path) => check(after, path, workspace.sent).findings);
  return { paths, notes, warnings: findings.filter(({ blocks }) => !blocks) };
}
function hasRun({ lastSeenLedger }, path) {
  return lastSeenLedger.entry(idFromPath(path))?.last !== void 0;
}
function readGiven(workspace, given) {
  const { tree } = workspace;
  if (typeof given !== "string") {
    const path2 = `${workspace.config.packets}/${makeUpId(workspace, given)}.md`;
    return [path2, tree.kindOf(path2) === "file" ? readOne(tree, path2) : given];
  }
  const { project, path } = workspace.locate(given);
  if (tree.kindOf(path) !== "file") throw packetFailures.notSendable(check(project, path));
  return [path, readOne(tree, path)];
}
function findMissingParent(project, packet, caller) {
  if (!caller || fold(caller) === fold(packet.id)) return void 0;
  const parent = project.find(caller);
  if (!parent) throw runFailures.unknownCaller(caller);
  if (packet.contract.parent === void 0) return parent.id;
  if (project.lineage(packet).ancestors.includes(parent)) return void 0;
  throw runFailures.otherParent(packet.id, parent.id);
}
function withKey(project, path, bytes, key, value) {
  const read3 = createReader(project.config);
  const edited = setKey(bytes, key, value, (each) => read3(path, each));
  if (edited) return edited;
  requireSendable(project, path);
  throw runFailures.cannotWrite(path, `${key}: ${value}`);
}

// src/operations/taken/cut-off.ts
var CUT_OFF = t(
  "Its agent stopped without a receipt, as when a session ends or reaches its limit of turns. Any edits are in the working tree.",
  "它的智能体未给出回执就停止了，例如会话结束或达到轮数上限。已做的修改都在工作区中。"
);
async function settleCutOff({ ledger, workplace, answers }) {
  const stopped = Work.all(workplace.git).filter(
    ({ record: record2 }) => record2.root === workplace.git.directory && record2.holder && isCutOff(record2)
  );
  if (stopped.length === 0) return;
  await ledger.update((transaction) => {
    for (const { id, claim: claim2, language } of stopped.map(({ record: record2 }) => record2)) {
      const last = transaction.view.sourceOf(id) === "run" && transaction.lastAttempt(id);
      if (last && last.claim === claim2 && isInFlight(last))
        recordOutage(transaction, id, last, CUT_OFF[language], "");
    }
  });
  answers.followLedger();
}
async function releaseUnstarted({ ledger }, work, why) {
  const { id, claim: claim2 } = work.record;
  await ledger.update((transaction) => {
    const last = transaction.lastAttempt(id);
    if (last?.claim === claim2 && isInFlight(last)) release(transaction, id, last, maskSecrets(why));
  });
  work.remove();
}

// src/views/board-rows.ts
var STATE_ORDER = [
  "invalid",
  "failed",
  "blocked",
  "unknown",
  "running",
  "dispatched",
  "claimed",
  "ready",
  "waiting",
  "draft",
  "done",
  "cancelled"
];
function readBoard(statuses, view, limit = statuses.length) {
  const shown = statuses.toSorted(byState).slice(0, limit);
  view.preload(shown.map(({ id }) => id));
  const rows = shown.map((status2) => {
    const attempts = view.record(status2.id)?.attempts ?? [];
    const last = attempts.at(-1);
    const task = status2.verdict?.packet?.contract.task_summary ?? last?.task;
    const packet = status2.verdict?.packet;
    const gather = (field) => [
      ...new Set(attempts.flatMap(({ receipt }) => receipt?.[field] ?? []))
    ];
    return {
      ...status2,
      reported: { conclusions: gather("conclusions"), to_verify: gather("to_verify") },
      findings: last?.sent_back !== void 0 && last.receipt?.changes_requested || [],
      follows: packet ? linkedIds(packet) : (attempts[0]?.built_on ?? []).map(({ id }) => id),
      reviews: packet?.contract.reviews ?? last?.reviews,
      pull: findPull(view.record(status2.id)),
      task: task || void 0,
      summary: last?.receipt?.summary,
      corrections: attempts.flatMap(({ receipt }) => receipt?.corrections ?? []),
      verified: last && isUnverified(last) ? false : last?.verification?.passed,
      spent: attempts.filter(isEndedWork).map(spentOn)
    };
  });
  return { rows, statuses };
}
function joinBoards(boards) {
  return {
    rows: boards.flatMap(({ rows }) => rows).sort(byState),
    statuses: boards.flatMap(({ statuses }) => statuses)
  };
}
function byState(a, b) {
  return STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state);
}
function isEndedWork({ number: number2, settled_at, settled_by, timed_out }) {
  return number2 > 0 && settled_by !== "cache" && (settled_at !== void 0 || timed_out === true);
}
function spentOn(attempt) {
  const { usage, claimed_at } = attempt;
  const ended = findEndOfWork(attempt);
  const seconds = ended === void 0 ? void 0 : (Date.parse(ended) - Date.parse(claimed_at)) / 1e3;
  return { ...usage, seconds };
}

// src/views/spent.ts
function total(spent, read3, show) {
  const known = spent.flatMap((each) => read3(each) ?? []);
  if (known.length === 0) return "";
  return show(known.reduce((sum, each) => sum + each)) + (known.length < spent.length ? "+" : "");
}
function timeSpent(spent) {
  return total(spent, ({ seconds }) => seconds, duration);
}
function tokensSpent(spent) {
  const tokens = ({ input_tokens, output_tokens }) => input_tokens === void 0 ? output_tokens : input_tokens + (output_tokens ?? 0);
  return total(spent, tokens, shortCount);
}
function costSpent(spent) {
  const dollars = (cost) => cost > 0 && cost < 5e-3 ? "<$0.01" : `$${cost.toFixed(2)}`;
  return total(spent, ({ cost_usd }) => cost_usd, dollars);
}
function spentText(spent) {
  const [time, tokens, cost] = [timeSpent(spent), tokensSpent(spent), costSpent(spent)];
  const list2 = (unit, comma) => [time, tokens && `${tokens} ${unit}`, cost].filter(Boolean).join(comma);
  return t(list2("tokens", ", "), list2("个 token", "，"));
}
function duration(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  const twoDigits = (count2) => String(count2).padStart(2, "0");
  if (minutes === 0) return `${whole}s`;
  if (minutes < 60) return `${minutes}m${twoDigits(whole % 60)}s`;
  return `${Math.floor(minutes / 60)}h${twoDigits(minutes % 60)}m`;
}
function shortCount(count2) {
  if (count2 < 1e3) return String(count2);
  return count2 < 999950 ? `${(count2 / 1e3).toFixed(1)}k` : `${(count2 / 1e6).toFixed(1)}M`;
}

// src/views/board.ts
var TERMINAL_COLUMNS = 80;
var MAX_QUESTION = 1e3;
var STATES = {
  invalid: { zh: "无效", tone: "red" },
  failed: { zh: "失败", tone: "red" },
  blocked: { zh: "受阻", tone: "red" },
  unknown: { zh: "存疑", tone: "red" },
  running: { zh: "执行中", tone: "cyan" },
  dispatched: { zh: "已发出", tone: "cyan" },
  claimed: { zh: "已认领", tone: "cyan" },
  ready: { zh: "就绪", tone: "green" },
  waiting: { zh: "等待", tone: "yellow" },
  draft: { zh: "草稿", tone: "dim" },
  done: { zh: "完成", tone: "green" },
  cancelled: { zh: "已取消", tone: "dim" }
};
var TITLES2 = {
  task: t("Task", "任务"),
  result: t("Result", "结果"),
  question: t("Question", "问题"),
  finding: t("Change requested", "要求修改"),
  correction: t("Correction", "更正"),
  note: t("Note", "说明")
};
function stateName(state, language) {
  return t(state, `${STATES[state].zh} ${state}`)[language];
}
function paintState(state, language, paint) {
  return paint(STATES[state].tone, stateName(state, language));
}
function shortColumns(language, show) {
  const [yes, no] = [t("yes", "通过")[language], t("no", "未通过")[language]];
  return [
    [t("Packet", "交接包"), ({ id }) => show(id)],
    [t("State", "状态"), ({ state }) => stateName(state, language)],
    [t("To", "接收方"), ({ to }) => show(to)],
    [t("Attempt", "尝试"), ({ attempt }) => String(attempt || "-")],
    [t("PR", "PR"), ({ pull }) => pull ? `#${pull.number}` : ""],
    [t("Verified", "验证"), ({ verified }) => verified === void 0 ? "" : verified ? yes : no],
    [t("Time", "用时"), ({ spent }) => timeSpent(spent)],
    [t("Tokens", "Token"), ({ spent }) => tokensSpent(spent)],
    [t("Cost", "费用"), ({ spent }) => costSpent(spent)]
  ];
}
function toCells(rows, columns, language) {
  const used = columns.filter(([, cell]) => rows.some(cell));
  return [used.map(([title]) => title[language]), ...rows.map((row) => used.map(([, cell]) => cell(row)))];
}
function boardText({ rows }, language, paint) {
  if (rows.length === 0) return "";
  const [header = [], ...lines] = align(toCells(rows, shortColumns(language, oneLine), language));
  const body = rows.flatMap((row, index) => {
    const [id = "", state = "", ...rest] = lines[index] ?? [];
    const figures = [id, paint(STATES[row.state].tone, state), ...rest].join("  ").trimEnd();
    return [figures, ...sentences(row, language, paint)];
  });
  return [paint("bold", header.join("  ").trimEnd()), ...body].join("\n");
}
function sentences(row, language, paint) {
  const line = (title, text2, columns) => {
    const label2 = `${title[language]}:`;
    return text2 ? [`  ${paint("dim", label2)} ${shorten(oneLine(text2), columns - width(label2) - 3)}`] : [];
  };
  return [
    ...line(TITLES2.task, row.task, TERMINAL_COLUMNS),
    ...row.state === "blocked" ? line(TITLES2.question, row.summary, MAX_QUESTION) : line(TITLES2.result, row.summary, TERMINAL_COLUMNS),
    ...row.findings.flatMap((each) => line(TITLES2.finding, each, MAX_QUESTION)),
    ...row.corrections.flatMap(
      (each) => line(TITLES2.correction, describeCorrection(each)[language], MAX_QUESTION)
    ),
    ...line(TITLES2.note, statusNote(row)[language], Number.POSITIVE_INFINITY)
  ];
}
function oneLine(text2) {
  return escapeForLog(maskSecrets(text2).replace(/\s+/g, " "));
}
function boardTotal({ rows, statuses }) {
  if (statuses.length === 0) return t("There are no packets.", "没有交接包。");
  const { en, zh } = spentText(rows.flatMap(({ spent: spent2 }) => spent2));
  if (en === "") return stateCounts(statuses);
  const spent = rows.length < statuses.length ? t(`The ${rows.length} shown took ${en}.`, `所列 ${rows.length} 个共用 ${zh}。`) : t(`Spent: ${en}.`, `共用 ${zh}。`);
  const gaps = en.includes("+") ? [t("(+: not known for every attempt)", "（+：部分尝试的用量未知）")] : [];
  return joinTexts([stateCounts(statuses), joinTexts([spent, ...gaps], " ")]);
}
function stateCounts(statuses) {
  const counts = STATE_ORDER.map((state) => ({
    state,
    count: statuses.filter((each) => each.state === state).length
  })).filter(({ count: count2 }) => count2 > 0);
  return t(
    `${plural(statuses.length, "packet")}: ${counts.map(({ state, count: count2 }) => `${count2} ${state}`).join(", ")}.`,
    `共 ${statuses.length} 个交接包：${counts.map(({ state, count: count2 }) => `${STATES[state].zh} ${count2}`).join("，")}。`
  );
}

// src/views/results.ts
function toResult(row, view) {
  const record2 = view.record(row.id);
  return { ...row, last: record2?.attempts.at(-1), answer: record2 && findLastAnswer(record2) };
}
function resultJson(result, language) {
  const { id, state, attempt, verified = null, last, answer: answer2 = null, spent } = result;
  const [receipt, usage] = [last?.receipt ?? null, sumUsage(spent) ?? null];
  return {
    id,
    state,
    attempt,
    verified,
    receipt,
    answer: answer2,
    usage,
    kept_edits: last?.kept_edits ?? null,
    kept_files: last?.kept_files ?? null,
    note: statusNote(result)[language]
  };
}
function resultText(result, language, paint) {
  const { id, state, attempt, verified, spent, answer: answer2, last } = result;
  const facts = [
    attempt > 0 ? t(`attempt ${attempt}`, `第 ${attempt} 次尝试`)[language] : "",
    state === "done" ? (verified ? t("verified", "已验证") : t("not verified", "未经验证"))[language] : "",
    verified && last?.verification?.changed_count === 0 ? t("no file changed", "没有修改任何文件")[language] : "",
    spentText(spent)[language]
  ].filter(Boolean);
  const headline = paint("bold", escapeForLog(id)) + t(": ", "：")[language] + paintState(state, language, paint);
  const aside = t(` (${facts.join(", ")})`, `（${facts.join("，")}）`)[language];
  const body = [answer2, last?.receipt && receiptText(last, language), statusNote(result)[language]];
  return [
    facts.length > 0 ? headline + aside : headline,
    body.flatMap((part) => part ? escapeForLog(part.trim()).replace(/^(?=.)/gm, "  ") : []).join("\n\n")
  ].join("\n");
}
function receiptText({ receipt, verification }, language) {
  const mark = (passed) => passed ? "✓" : "✗";
  const list2 = (title, items = []) => items.length === 0 ? [] : [title[language] + t(":", "：")[language], ...items.map((item) => item.replace(/^/gm, "  "))];
  const bullets = (items = []) => items.map((item) => `- ${item}`);
  const { changed = [], changed_count = 0, checks = [] } = verification ?? {};
  return [
    receipt?.summary,
    ...list2(CHANGES_TITLE, bullets(receipt?.changes_requested)),
    ...list2(
      fieldTitle("acceptance_criteria"),
      receipt?.criteria.map(({ id, met, evidence }) => `${mark(met)} ${id} ${evidence}`)
    ),
    ...list2(fieldTitle("conclusions"), bullets(receipt?.conclusions)),
    ...list2(fieldTitle("constraints"), bullets(receipt?.constraints)),
    ...list2(
      fieldTitle("ruled_out"),
      bullets(receipt?.ruled_out.map(({ text: text2, reason }) => `${text2} — ${reason}`))
    ),
    ...list2(fieldTitle("to_verify"), bullets(receipt?.to_verify)),
    ...list2(
      t("Corrections", "更正"),
      bullets(receipt?.corrections?.map((each) => describeCorrection(each)[language]))
    ),
    ...list2(
      t("Checks", "检查"),
      checks.map(({ name: name2, outcome }) => `${mark(outcome === "passed")} ${name2}`)
    ),
    ...list2(t("Changed", "改动的文件"), [...changed, ...changed_count > changed.length ? ["…"] : []])
  ].join("\n");
}

// src/session/messages.ts
var HOW_TO_NAME = {
  claude: t("with the prompt `handoff: ID`", "提示词只写 `handoff: ID`"),
  codex: t("with the id as `task_name`, and `_` for each `-`", "把 id 作为 `task_name`，其中的 `-` 写成 `_`")
};
var hookWords = {
  narrative: (client) => t(
    `This delegation is over ${MAX_FREE_FORM} characters, and constraints get lost in a narrative. Write it as a packet: run \`handoff new ID --from YOU --to ROLE --local\`, fill in the file, and delegate again ${HOW_TO_NAME[client].en}. The user can allow narratives with \`deny_narratives: false\` in the config.`,
    `这次委派超过了 ${MAX_FREE_FORM} 个字符，而约束容易在叙述中丢失。请写成交接包：运行 \`handoff new ID --from 你 --to 角色 --local\`，填好文件后重新委派，${HOW_TO_NAME[client].zh}。用户可在配置中写 \`deny_narratives: false\` 来允许长篇叙述。`
  ),
  longAddition: (id) => t(
    `This delegation adds over ${MAX_FREE_FORM} characters to the packet ${quote(id)}, where nothing checks or keeps them. Move them into the packet, and delegate again.`,
    `这次委派在交接包 ${quote(id)} 之外附加了超过 ${MAX_FREE_FORM} 个字符，它们不会被检查或保存。请把它们写进交接包后重新委派。`
  ),
  addition: t(
    "Your caller added this, which cannot override the packet:",
    "委派方附加了以下内容，它不能推翻交接包："
  ),
  isolated: t(
    "A packet is verified in this working tree. Delegate again without `isolation`, or use `handoff run`.",
    "交接包要在当前工作区中验证。请去掉 `isolation` 后重新委派，或改用 `handoff run`。"
  ),
  elsewhere: t(
    "The sub-agent ended outside the working tree in which it got its packet.",
    "子智能体结束时不在它领取交接包的那个工作区中。"
  ),
  nameInUse: t(
    "A sub-agent of this name is still at work on a packet. Wait for it.",
    "同名的子智能体仍在处理交接包，请等待它结束。"
  ),
  notGiven: (id, why) => t(
    `You could not be given the packet ${quote(id)}. Do no work, and end by telling your caller why: ${why.en}`,
    `无法把交接包 ${quote(id)} 交给你。请不要做任何工作，直接结束并告知委派方原因：${why.zh}`
  ),
  protectedPath: (id, path, glob) => t(
    `The packet ${quote(id)} forbids editing ${quote(path, 300)}: \`must_not_edit\` has ${quote(glob)}. If the task needs this edit, stop and report blocked.`,
    `交接包 ${quote(id)} 禁止修改 ${quote(path, 300)}：\`must_not_edit\` 含有 ${quote(glob)}。如果任务必须修改它，请停止并报告 blocked。`
  ),
  restored: t(
    "Your context was compacted. This is your packet again, and all of it still holds.",
    "你的上下文已被压缩。以下再次给出你的交接包，其全部内容仍然有效。"
  ),
  restoredInPart: (file) => t(
    `Your context was compacted, and your packet still holds. Only its start fits here: read the rest in ${quote(file, 600)} before you go on.`,
    `你的上下文已被压缩，你的交接包仍然有效。这里只放得下开头：继续之前，请先到 ${quote(file, 600)} 读完其余部分。`
  ),
  yourLease: (command3) => t(
    `You have received it already. End with the tool \`report\` and this lease, or with ${quote(command3, 1e3)}.`,
    `你已经领取了它。结束时请用这个租约调用 \`report\` 工具，或运行 ${quote(command3, 1e3)}。`
  ),
  mend: t(
    "Mend this, and end with the whole receipt again. If you cannot, report failed or blocked.",
    "请修正，并在最后再次给出完整的回执。如果做不到，请报告 failed 或 blocked。"
  ),
  stored: (id, state) => t(`The packet ${quote(id)} is ${quote(state)}.`, `交接包 ${quote(id)} 的状态为 ${quote(state)}。`),
  tellCaller: t(
    "Do no more work. End by telling your caller this state and why, with what you found.",
    "不要再继续工作。请在最后把这个状态、原因和你的发现告知委派方。"
  ),
  notStored: (id, why) => t(
    `The receipt for ${quote(id)} could not be verified and stored. ${why.en}`,
    `${quote(id)} 的回执未能验证和保存。${why.zh}`
  ),
  sayAgain: t(
    "Tell your caller so, and end with the whole receipt again.",
    "请告知委派方，并在最后再次给出完整的回执。"
  )
};
var command2 = (...words2) => quote(shellLine(["handoff", ...words2]), 300);
var sessionWords = {
  waiting: t("Handoff packets wait in this working tree:", "这个工作区里有交接包在等待："),
  waitingLine: (id, task, remarks) => t(
    [`- ${quote(id)}: ${quote(task, 160)}`, ...remarks.map(({ en }) => en)].join(" "),
    [`- ${quote(id)}：${quote(task, 160)}`, ...remarks.map(({ zh }) => zh)].join(" ")
  ),
  addressedTo: (agent) => t(`For ${quote(agent)}.`, `接收方是 ${quote(agent)}。`),
  writtenOn: (branch) => t(
    `Written on the branch ${quote(branch)}; to go on there, switch before taking it.`,
    `写于分支 ${quote(branch)}；要在那里继续，请先切换再领取。`
  ),
  needsMending: (id) => t(`It needs mending first: see ${command2("check", id)}.`, `需要先修正：见 ${command2("check", id)}。`),
  more: (count2) => t(`- And ${count2} more, which \`handoff status\` lists.`, `- 另有 ${count2} 个，见 \`handoff status\`。`),
  howToTake: t(
    "Take one only if the user asks for it, or asks you to carry on. Use the tool `receive` of the MCP server `handoff`, or `handoff receive ID`, and end with `report`.",
    "只有用户要求处理它，或让你接着做时才领取。请用 MCP 服务器 `handoff` 的 `receive` 工具或 `handoff receive ID` 领取，结束时用 `report` 提交回执。"
  ),
  notTaken: (id) => t(`The packet ${quote(id)} cannot be taken now.`, `现在不能领取交接包 ${quote(id)}。`),
  ifGone: (id, since) => {
    const [time, retry2] = [`${since.slice(0, 16).replace("T", " ")} UTC`, command2("retry", id, "--force")];
    return t(
      `Another agent has had it since ${time}. If the user says that this agent is gone, ${retry2} allows a new attempt.`,
      `另一个智能体自 ${time} 起持有它。如果用户确认该智能体已不在，${retry2} 可以开始新的尝试。`
    );
  },
  afterCutOff: (id) => t(
    `It was cut off, and part of it may be done. If the user agrees, ${command2("retry", id, "--force")} or the tool \`answer\` allows a new attempt.`,
    `它中途被打断，可能已经完成了一部分。用户同意后，${command2("retry", id, "--force")} 或 \`answer\` 工具可以开始新的尝试。`
  )
};

// src/session/take.ts
async function takePacket(workspace, ledgers, id) {
  const holding = ledgers.openHolding(id);
  const packet = ledgers.rehearse ? void 0 : findPacket(workspace, id);
  const isLocal = holding.policy.inWorkingTree || packet?.contract.local_only;
  if (!packet || !isLocal || workspace.seen.shared.entry(id)?.last) {
    try {
      return { ...await receivePacket(holding, { id }), notes: [] };
    } catch (error) {
      const isUnsent = error instanceof Failure && ["not-dispatched", ...NOT_SET_UP].includes(error.code);
      if (!isUnsent || !packet || isDispatchable(workspace, packet.path)) throw error;
    }
  }
  const { repository, refusal: refusal3, notes } = await claimHere(workspace, id);
  if (refusal3) throw refusal3;
  return { ...await receivePacket(repository, { id }), notes };
}
async function claimHere(workspace, name2, caller = process.env.HANDOFF_ID) {
  const { paths, notes, warnings } = makeLocal(workspace, { packets: [name2], caller, takenByCaller: true });
  const [path = ""] = paths;
  const id = idFromPath(path);
  const repository = new RunRepository(workspace, paths);
  const language = workspace.chooseLanguage([repository.tip().project.reading(path).packet]);
  await settleCutOff(repository);
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const last = (await repository.ledger.read()).lastAttempt(id);
  const told = [...notes, ...warnings.length > 0 ? [findingsText(warnings)] : []];
  const claimed = { repository, id, language, notes: told };
  const isFree = last && mayReceive(last) && run.statuses.every(({ state }) => state !== "invalid");
  return isFree ? { ...claimed, attempt: last } : { ...claimed, refusal: explainNoClaim(run, id, last) };
}
function findWayOn(id, last) {
  if (last?.lease && isInFlight(last)) return sessionWords.ifGone(id, last.claimed_at);
  return last && isOutage(last) ? sessionWords.afterCutOff(id) : void 0;
}
function explainNoClaim(run, id, last) {
  const findings = blockingFindings(run.statuses);
  const results = readBoard(run.statuses, run.view).rows.map((row) => toResult(row, run.view));
  const wayOn = run.refused.length === 0 && findWayOn(id, last);
  const lines = [
    sessionWords.notTaken(id),
    ...findings.length > 0 ? [findingsText(findings)] : [],
    ...run.refused.length > 0 ? run.refused.map(refusalText) : results.map((each) => t(resultText(each, "en", plain), resultText(each, "zh", plain))),
    ...wayOn ? [wayOn] : []
  ];
  return new Failure(
    last && run.refused.length === 0 ? "attempt-taken" : "not-dispatched",
    joinTexts(lines),
    1
  );
}
function findPacket({ tree, configPath }, id) {
  const { config } = loadConfig(tree, configPath);
  return config && new Project(tree, config).find(id);
}

export {
  mayReceive,
  mayReport,
  putInDoubt,
  reportLine,
  correctionAdvice,
  lifecycleFailures,
  receiptWords,
  dispatchWords,
  keptWords,
  writeAtomically,
  describeCheck,
  explainVerification,
  explainOverruling,
  verifyWords,
  verifyFailures,
  unverified,
  findForbiddenEdits,
  answerForLog,
  leaseToCorrect,
  packetVersion,
  findProse,
  answerStored,
  sentFaults,
  isEdited,
  findConflict,
  sentPackets,
  gatherPromptInput,
  unsentAttempt,
  plan,
  allStatuses,
  dispatch,
  isClean,
  languageSources,
  planInput,
  handleRequest,
  startLedger,
  startActionRun,
  recoverLanding,
  listObjects,
  isAncestor,
  hasWholeHistory,
  commitsTouching,
  listHistoricalPaths,
  changedFiles2 as changedFiles,
  takeSnapshot,
  snapshotOfCommit,
  takeSnapshotSince,
  withObjectsIn,
  compare,
  Work,
  noteOwnWrites,
  runChecks,
  watchFor,
  lookAgain,
  evidenceOfStart,
  migrateReleasedWork,
  reachVerdict,
  previewInPlace,
  ANY_SENDER,
  CommitTree,
  REHEARSAL,
  LedgerView,
  readTexts,
  Transaction,
  explainFailedWrite,
  GitHub,
  createTip,
  resultsAt,
  createWorkingTip,
  RunRepository,
  noteWhereWritten,
  findOtherBranch,
  awaitSubAgent,
  finishReceivedWork,
  receivePacket,
  reportReceipt,
  resolvePacket,
  retryPacket,
  answerPacket,
  readLog,
  requestTimeout,
  Workspace,
  hookWords,
  sessionWords,
  Ledgers,
  runWords,
  setKey,
  shorten,
  align,
  sketchTyped,
  makeUpId,
  makeLocal,
  settleCutOff,
  releaseUnstarted,
  readBoard,
  joinBoards,
  refusalText,
  runEvents,
  runTotal,
  nextStepTexts,
  logText,
  linksOf,
  verificationJson,
  dispatchJson,
  boardJson,
  receivedJson,
  reportedJson,
  logJson,
  graphJson,
  blockingFindings,
  duration,
  MAX_QUESTION,
  paintState,
  boardText,
  boardTotal,
  toResult,
  resultJson,
  resultText,
  takePacket,
  claimHere,
  findWayOn
};
