import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  localeLanguage
} from "./chunk-system-locale.shared.js";
import {
  findUpward
} from "./chunk-system-find-upward.shared.js";
import {
  FolderTree,
  requestTimeout
} from "./chunk-operations-workspace-folder-tree.shared.js";
import {
  LEDGER,
  LedgerView,
  RUNS,
  ResultFiles,
  sentPackets,
  versionAt
} from "./chunk-ledger-results-files.shared.js";
import {
  writeAtomically
} from "./chunk-dispatch-conflict.shared.js";
import {
  chooseLanguage,
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  loadConfig,
  requireConfig
} from "./chunk-check-config.shared.js";
import {
  CONFIG_PATH,
  languageOf
} from "./chunk-prompt-results.shared.js";
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  ledgerGit
} from "./chunk-work-places.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/operations/workspace/workspace.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
import { dirname, join as join2, relative, resolve, sep } from "node:path";

// src/git/git.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_fs2 = __toESM(require_node_fs(), 1);

// src/git/input-file.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
import { join } from "node:path";
function openInputFile(input) {
  const path = join((0, import_node_os.tmpdir)(), `handoff-${(0, import_node_crypto.randomUUID)()}`);
  try {
    (0, import_node_fs.writeFileSync)(path, input, { flag: "wx", mode: 384 });
    return (0, import_node_fs.openSync)(path, "r");
  } catch {
    return void 0;
  } finally {
    if ((0, import_node_fs.existsSync)(path)) (0, import_node_fs.rmSync)(path);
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
    const own = Object.fromEntries(names.map((name) => [`GIT_${name}`, void 0]));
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
    return new Promise((resolve2) => {
      const options = { ...this.spawnOptions(), encoding: "buffer" };
      const child = (0, import_node_child_process.execFile)("git", this.withSettings(args), options, (error, stdout, stderr) => {
        const code = error?.killed ? "ETIMEDOUT" : error?.code;
        resolve2([child.exitCode, stdout, String(stderr) || (error?.message ?? ""), code]);
      });
      child.stdin?.destroy();
    }).then((end) => this.toResult(...end));
  }
  spawn(args, input) {
    const file = input === void 0 ? void 0 : openInputFile(input);
    const piped = file === void 0 ? input : void 0;
    const { status, stdout, stderr, error } = (0, import_node_child_process.spawnSync)("git", this.withSettings(args), {
      ...this.spawnOptions(),
      input: piped,
      stdio: [file ?? (piped ? "pipe" : "ignore"), "pipe", "pipe"]
    });
    if (file !== void 0) (0, import_node_fs2.closeSync)(file);
    const code = error?.code;
    return this.toResult(status, stdout ?? Buffer.alloc(0), String(stderr || error || ""), code);
  }
  withSettings(args) {
    const trust = this.options.trusted ? ["-c", `safe.directory=${(0, import_node_fs2.realpathSync)(this.directory)}`] : [];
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
  toResult(status, stdout, said, code) {
    if (code === "ENOENT") throw gitFailures.notInstalled();
    const words = code === "ETIMEDOUT" ? `timed out after ${this.options.timeoutMs / 1e3} s` : said;
    return { ok: status === 0, status, stdout, error: words.trim() };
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
    const commits = new Set(git.maybe(["for-each-ref", "--format=%(objectname)", ...refs])?.split("\n"));
    const views = [...commits].filter(Boolean).flatMap((commit) => {
      try {
        return LedgerView.open(versionAt(git, commit));
      } catch {
        return [];
      }
    });
    return views.sort((a, b) => (b.manifest?.sequence ?? 0) - (a.manifest?.sequence ?? 0))[0] ?? LedgerView.absent();
  }
};

// src/operations/workspace/workspace.ts
var LANGUAGE_SAMPLE = 5;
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
  /** The ids that the command names. They decide its language where nothing else does. */
  named = [];
  knownConfig;
  get config() {
    if (this.options.config !== void 0 && !this.tree.kindOf(this.configPath))
      throw noSuchFile(this.options.config);
    this.knownConfig ??= requireConfig(this.tree, this.configPath);
    return this.knownConfig;
  }
  /** Makes a path from the command line relative to the root, with forward slashes. */
  toTreePath(argument) {
    return relative(this.root, resolve(this.cwd, argument)).split(sep).join("/") || ".";
  }
  /** Replaces the file by a rename, so the old text stays whole until then, and a hard link is not written through. */
  write(path, content) {
    (0, import_node_fs3.mkdirSync)(dirname(join2(this.root, path)), { recursive: true });
    writeAtomically(join2(this.root, path), content);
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
    const chosen = this.options.lang ?? config?.language ?? "auto";
    const packets = chosen === "auto" && !about.some(Boolean) ? this.findLanguages(this.named) : about;
    return chooseLanguage(packets, chosen, localeLanguage());
  }
  chooseLanguageOf(ids) {
    return this.chooseLanguage(this.findLanguages(ids));
  }
  findLanguages(ids) {
    try {
      return ids.slice(0, LANGUAGE_SAMPLE).map((id) => {
        const task = this.lastSeenLedger.lastAttempt(id)?.task;
        return task ? { language: languageOf(task) } : new Project(this.tree, this.config).find(id);
      });
    } catch {
      return [];
    }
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

export {
  Workspace
};
