import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Option,
  paint,
  withProgress
} from "./chunk-cli-output.shared.js";
import {
  cacheFolder
} from "./chunk-system-cache-folder.shared.js";
import {
  checkJson,
  findingJson
} from "./chunk-views-json.shared.js";
import {
  checkSkipped
} from "./chunk-check-skipped.shared.js";
import {
  cliFailures,
  cliWords
} from "./chunk-cli-messages.shared.js";
import {
  createWorkingTip
} from "./chunk-operations-working-tip.shared.js";
import {
  requireCurrentSetup
} from "./chunk-operations-setup-record.shared.js";
import {
  findConflict,
  isAncestor,
  isEdited,
  writeAtomically
} from "./chunk-dispatch-conflict.shared.js";
import {
  check
} from "./chunk-check-check.shared.js";
import {
  overlay
} from "./chunk-packet-tree.shared.js";
import {
  judge
} from "./chunk-check-verdict.shared.js";
import {
  Project,
  createReader,
  readOptions
} from "./chunk-check-project.shared.js";
import {
  checkTotal,
  describeProblem,
  findingText,
  keepsSection,
  readConfig
} from "./chunk-check-config.shared.js";
import {
  NO_FILE,
  Unreadable,
  decode,
  encode,
  idFromPath,
  isMarkdown,
  isSkippedPath,
  require_dist
} from "./chunk-prompt-results.shared.js";
import {
  readInput
} from "./chunk-system-input.shared.js";
import {
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  escapeForLog,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/cli/commands/check.ts
import { posix } from "node:path";

// src/authoring/waive.ts
var import_yaml = __toESM(require_dist(), 1);
var REASON = t("<why it no longer applies>", "<为何不再适用>");
function restoreAndWaive(bytes, limits, read) {
  const { packet, faults } = read(bytes);
  if (!packet) return void 0;
  const file = decode(bytes);
  const [, open = "", front = "", rest = ""] = /^(\s*---[ \t]*\r?\n)(.*?\n)(---.*)$/s.exec(file.text) ?? [];
  const document = (0, import_yaml.parseDocument)(front, { schema: "failsafe" });
  if (!front || document.errors.length > 0) return void 0;
  const add = (key, entry) => {
    const others = [document.toJS()[key] || []].flat().filter((each) => !/^(none|[无無])$/i.test(each));
    if (others.length > 0 && Array.isArray(document.toJS()[key])) document.addIn([key], entry);
    else document.set(key, document.createNode([...others, entry]));
  };
  const waive = (key, text2) => {
    if (!packet.contract.waives.some((waiver) => waiver[key] === text2))
      add("waives", { [key]: text2, reason: REASON[packet.language] });
  };
  const withEndings = (text2) => open.endsWith("\r\n") ? text2.replace(/\r?\n/g, "\r\n") : text2;
  let body = rest;
  for (const limit of limits) {
    if (limit.key !== "section") {
      add(limit.key === "constraint" ? "constraints" : limit.key, limit.text);
      waive(limit.key, limit.text);
      continue;
    }
    body += withEndings(`${body.endsWith("\n") ? "" : "\n"}
${writeSection(limit)}
`);
    const restored = read(encode({ ...file, text: open + front + body })).packet;
    const last = restored?.ruleSections.at(-1);
    if (!restored || !last || !keepsSection({ ...restored, ruleSections: [last] }, limit)) return void 0;
    waive("section", last.title);
  }
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  const text = open + withEndings(written) + body;
  const edited = encode({ ...file, text });
  const after = read(edited);
  return after.packet && after.faults.length <= faults.length + limits.length ? edited : void 0;
}
function writeSection({ title, text }) {
  return `${/^## /m.test(text) ? "#" : "##"} ${title.replace(/ \(\d+\)$/, "")}

${text}`;
}

// src/operations/sent-edits.ts
function findSentEdits({ git, tree, config, seen }, paths, read) {
  const view = seen.runs.withSources({ fallback: seen.shared });
  const sent = paths.filter((path) => view.entry(idFromPath(path))?.last);
  if (sent.length === 0) return /* @__PURE__ */ new Map();
  const tip = createWorkingTip(git, tree, config, [], read);
  const edited = sent.filter(
    (path) => tip.project.has(path) && isEdited(view.entry(idFromPath(path)), path, tip)
  );
  view.preload(edited.map(idFromPath));
  const reached = /* @__PURE__ */ new Map();
  const isOlder = (id) => {
    if (view.sourceOf(id) !== "shared") return false;
    const commit = view.lastAttempt(id)?.commit ?? "";
    if (!reached.has(commit)) reached.set(commit, isAncestor(git, commit, "HEAD"));
    return !reached.get(commit);
  };
  return new Map(
    edited.flatMap((path) => {
      const id = idFromPath(path);
      const faults = findConflict(id, tip, view)?.findings.flatMap(
        ({ code, fault }) => code === "sent-packet-changed" ? fault : []
      );
      return faults?.length && !isOlder(id) ? [[path, faults]] : [];
    })
  );
}
function addFaults(verdict, faults, config) {
  const { path, packet, findings } = verdict;
  return faults ? judge(path, packet, [...findings.map(({ fault }) => fault), ...faults], config) : verdict;
}
function waiveDeleted(workspace, paths) {
  const read = createReader(workspace.config);
  const mended = /* @__PURE__ */ new Map();
  for (const [path, faults] of findSentEdits(workspace, paths)) {
    const limits = faults.flatMap((fault) => {
      if (fault.kind === "sent-packet-changed/section") return { ...fault, key: "section" };
      return fault.kind === "sent-packet-changed/constraint" ? fault : [];
    });
    const [bytes] = limits.length > 0 ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array && restoreAndWaive(bytes, limits, (each) => read(path, each));
    if (!fixed) continue;
    workspace.write(path, fixed);
    mended.set(path, limits.length);
  }
  return mended;
}

// src/operations/workspace/parse-cache.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
import { dirname, join } from "node:path";
var KEY_LENGTH = 44;
var ParseCache = class _ParseCache {
  constructor(file, config) {
    this.file = file;
    this.reader = createReader(config);
    this.salt = JSON.stringify(["978fafadf9abc6aa", process.version, readOptions(config)]);
    this.stored = this.load();
  }
  file;
  reader;
  salt;
  /** Kept as bytes: one Chinese character would double the size of the file as a string. */
  stored;
  used = /* @__PURE__ */ new Map();
  missed = false;
  static open(root, config) {
    const folder = cacheFolder(root);
    return folder ? new _ParseCache(join(folder, `${hash(root).replace(/\W/g, "")}.cache`), config) : void 0;
  }
  read = (path, bytes) => {
    const key = hash(this.salt, path, "\0", bytes);
    const known = this.stored.get(key);
    if (known !== void 0) {
      this.used.set(key, known);
      return JSON.parse(known.toString());
    }
    const reading = this.reader(path, bytes);
    if (!reading.faults.some(({ kind }) => kind === "too-complex/deadline" || kind === "secret")) {
      this.used.set(key, JSON.stringify(reading));
      this.missed = true;
    }
    return reading;
  };
  /** Keeps what this run used, so the file never outgrows the repository. */
  save() {
    if (!this.missed) return;
    const body = [...this.used].map(([key, reading]) => key + reading).join("\n");
    try {
      (0, import_node_fs.mkdirSync)(dirname(this.file), { recursive: true, mode: 448 });
      writeAtomically(this.file, `${hash(body)}
${body}`);
    } catch {
    }
  }
  load() {
    try {
      const content = (0, import_node_fs.readFileSync)(this.file);
      const body = content.subarray(KEY_LENGTH + 1);
      if (content.toString("utf8", 0, KEY_LENGTH) !== hash(body)) return /* @__PURE__ */ new Map();
      const stored = /* @__PURE__ */ new Map();
      for (let start = 0; start < body.length; ) {
        const lineEnd = body.indexOf("\n", start);
        const end = lineEnd === -1 ? body.length : lineEnd;
        stored.set(body.toString("utf8", start, start + KEY_LENGTH), body.subarray(start + KEY_LENGTH, end));
        start = end + 1;
      }
      return stored;
    } catch {
      return /* @__PURE__ */ new Map();
    }
  }
};
function hash(...parts) {
  return parts.reduce((sum, part) => sum.update(part), (0, import_node_crypto.createHash)("sha256")).digest("base64");
}

// src/reader/fix.ts
var MAX_PASSES = 12;
function fixFile(bytes, findFaults) {
  let file;
  try {
    file = decode(bytes);
  } catch (error) {
    if (error instanceof Unreadable) return { bytes, edits: [], corrected: [] };
    throw error;
  }
  const original = [...file.text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].map(
    ([, text = "", ending = ""], index) => ({ origin: index + 1, text, ending })
  );
  const usualEnding = original[0]?.ending || "\n";
  const mended = [];
  let lines = original;
  let current = bytes;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const replacements = /* @__PURE__ */ new Map();
    for (const fault of findFaults(current)) {
      const { edits: edits2 = [] } = fault;
      if (edits2.length === 0 || edits2.some((edit) => replacements.has(edit.line))) continue;
      for (const edit of edits2) replacements.set(edit.line, edit.replacement);
      mended.push({ ...fault, line: lines[fault.line - 1]?.origin ?? fault.line });
    }
    if (replacements.size === 0) break;
    lines = lines.flatMap(
      (line, index) => replacements.get(index + 1)?.map((text, at, all) => ({
        origin: line.origin,
        text,
        ending: at < all.length - 1 ? usualEnding : line.ending
      })) ?? line
    );
    current = encode({ ...file, text: lines.map((line) => line.text + line.ending).join("") });
  }
  const results = original.map(() => []);
  for (const line of lines) results[line.origin - 1]?.push(line.text);
  const edits = results.map((replacement, index) => ({ line: index + 1, replacement })).filter(
    ({ line, replacement }) => replacement.length !== 1 || replacement[0] !== original[line - 1]?.text
  );
  return { bytes: current, edits, corrected: mended };
}

// src/cli/commands/check.ts
var MIN_PACKETS_TO_CACHE = 20;
function registerCheck({ command, help, run }) {
  command(
    "check",
    help("Check packets, and report every finding with its fix", "检查交接包，报告每个问题及其修复方法"),
    { extraFormats: ["github"] }
  ).argument(
    "[paths...]",
    help(
      "files, folders or ids; - for standard input (default: the packets folder)",
      "文件、目录或 id；- 表示标准输入（默认为交接包目录）"
    )
  ).option("--strict", help("fail on warnings too", "警告也算失败")).option(
    "--fix",
    help(
      "make the mechanical fixes; with -, print the fixed text",
      "执行机械性的修复；与 - 同用时输出修复后的文本"
    )
  ).option("--no-cache", help("parse every file again", "重新解析每个文件")).addOption(
    new Option(
      "--base <branch>",
      help(
        "check HEAD as a pull request into this branch would be checked",
        "把 HEAD 当作指向该分支的拉取请求来检查"
      )
    ).conflicts(["fix", "strict"])
  ).option(
    "--stdin-path <path>",
    help(
      "where the packet on standard input would live, which gives its id",
      "标准输入中的交接包所在的路径，用来确定其 id"
    )
  ).action(run(checkCommand));
}
async function checkCommand(workspace, targets, options) {
  if (options.base !== void 0) {
    if (targets.length > 0) throw cliFailures.baseTakesNoPaths();
    const { reviewHead } = await import("./chunk-operations-review.js");
    const { ledgersOf } = await import("./chunk-cli-connect.js");
    const { verdicts: verdicts2, others, notices } = await reviewHead(
      ledgersOf(workspace).openForDispatch(),
      options.base
    );
    const result2 = checkResult(workspace, verdicts2, others);
    return { ...result2, text: [...notices, ...result2.text] };
  }
  const mended = [];
  const mend = (path, fix) => {
    const [bytes] = workspace.tree.kindOf(path) === "file" ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array ? fix(bytes) : void 0;
    if (!fixed?.edits.length) return;
    workspace.write(path, fixed.bytes);
    mended.push(cliWords.mended(path, fixed.corrected.length));
  };
  const piped = targets.includes("-");
  if (options.fix && !piped)
    mend(workspace.configPath, (bytes) => fixFile(bytes, (each) => readConfig(each).faults));
  const config = { ...workspace.config, strict: workspace.config.strict || options.strict === true };
  const read = createReader(config);
  const fixPacket = (path, bytes) => fixFile(bytes, (each) => read(path, each).faults);
  const paths = select(
    workspace,
    targets.filter((target) => target !== "-"),
    targets.length === 0
  );
  if (options.fix) withProgress(paths, (path) => mend(path, (bytes) => fixPacket(path, bytes)));
  for (const [path, count] of options.fix ? waiveDeleted(workspace, paths) : [])
    mended.push(cliWords.mended(path, count));
  const inputPath = options.stdinPath === void 0 ? NO_FILE : workspace.toTreePath(options.stdinPath);
  const input = piped ? await readInput("-") : void 0;
  const document = input && options.fix ? fixPacket(inputPath, input).bytes : void 0;
  if (input && !paths.includes(inputPath)) paths.push(inputPath);
  const onlyConfig = targets.length > 0 && targets.every((target) => workspace.toTreePath(target) === workspace.configPath);
  const tree = input ? overlay(/* @__PURE__ */ new Map([[inputPath, document ?? input]]), workspace.tree) : workspace.tree;
  const cache = options.cache !== false && paths.length >= MIN_PACKETS_TO_CACHE ? ParseCache.open(workspace.root, config) : void 0;
  const project = new Project(tree, config, { read: cache?.read ?? read, extra: paths });
  const places = targets.length > 0 ? targets.map((target) => workspace.toTreePath(target)) : ["."];
  const isAskedFor = (path) => places.some((place) => place === "." || `${path}/`.startsWith(`${place}/`));
  const skipped = checkSkipped(project, project.skipped.filter(isAskedFor), workspace.sent.has);
  if (paths.length === 0 && !onlyConfig)
    throw cliFailures.noPackets(targets.length > 0 ? targets : [config.packets], skipped);
  const edits = findSentEdits(
    workspace,
    input ? paths.filter((path) => path !== inputPath) : paths,
    cache?.read
  );
  const verdicts = withProgress(
    paths,
    (path) => addFaults(check(project, path, workspace.sent), edits.get(path), config)
  );
  cache?.save();
  const result = checkResult(workspace, verdicts, skipped);
  const json = options.fix ? { ...result.json, fixed: mended.length, text: document && Buffer.from(document).toString() } : result.json;
  return { ...result, json, text: [...mended, ...result.text], document };
}
function checkResult(workspace, verdicts, others = []) {
  requireCurrentSetup(workspace.tree);
  const language = workspace.chooseLanguage(verdicts.map(({ packet }) => packet));
  const packetLanguage = ({ packet }) => packet ? workspace.chooseLanguage([packet]) : language;
  const show = (finding, language2) => workspace.options.format === "github" ? annotation(finding, language2) : findingText(finding, language2, paint);
  const { ok, packets, findings } = checkJson(verdicts, packetLanguage);
  return {
    ok: ok && !others.some(({ blocks }) => blocks),
    language,
    json: { packets, findings: [...others.map((finding) => findingJson(finding, language)), ...findings] },
    text: [
      ...others.map((finding) => show(finding, language)),
      ...verdicts.flatMap(
        (verdict) => verdict.findings.map((finding) => show(finding, packetLanguage(verdict)))
      ),
      checkTotal(verdicts, [...others, ...verdicts.flatMap((verdict) => verdict.findings)])
    ]
  };
}
function select(workspace, targets, all) {
  const { tree, config } = workspace;
  let project;
  const listed = () => {
    project ??= new Project(tree, config);
    return project;
  };
  const named = (target) => {
    const path = workspace.toTreePath(target);
    const kind = tree.kindOf(path);
    if (kind === void 0) {
      const byId = listed().findPaths(target);
      if (byId.length === 0 && path !== config.packets) throw noSuchFile(target);
      return byId;
    }
    const inside = path.startsWith(`${config.packets}/`);
    if (kind !== "folder") {
      const setAside = isSkippedPath(inside ? path.slice(config.packets.length + 1) : posix.basename(path));
      return path === workspace.configPath || setAside || inside && kind === "file" && !isMarkdown(path) ? [] : [path];
    }
    if (path === "." || `${config.packets}/`.startsWith(`${path}/`)) return listed().paths;
    const below = tree.list(path).map((entry) => entry.path).sort();
    return below.filter(
      (each) => inside ? listed().has(each) : isMarkdown(each) && !isSkippedPath(each.slice(path.length + 1))
    );
  };
  return all ? [...listed().paths] : [...new Set(targets.flatMap(named))];
}
function annotation({ path, code, fault, blocks }, language) {
  const data = (text) => escapeForLog(text).replace(/[%\n]/g, encodeURIComponent);
  const file = data(path).replace(/[:,]/g, encodeURIComponent);
  const place = `file=${file},line=${fault.line},col=${fault.column},title=${code}`;
  return `::${blocks ? "error" : "warning"} ${place}::${data(describeProblem(fault)[language])}`;
}

export {
  ParseCache,
  registerCheck,
  checkResult
};
