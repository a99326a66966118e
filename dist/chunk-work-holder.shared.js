import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  MAX_INPUT_BYTES,
  TooLarge,
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/session/request.ts
var MAX_FREE_FORM = 500;
var NAMING_LINE = /^\s*handoff\s*[:：][ \t]*`?([^\s`]+)`?[ \t]*(?:\r?\n|$)/i;
function readRequest(text = "") {
  const [line = "", named] = NAMING_LINE.exec(text) ?? [];
  const words = text.slice(line.length).trim();
  return { named, words, isNarrative: [...words].length > MAX_FREE_FORM };
}

// src/system/input.ts
var import_node_fs = __toESM(require_node_fs(), 1);
async function readInput(argument) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of argument === "-" ? process.stdin : (0, import_node_fs.createReadStream)(argument)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw noSuchFile(argument);
  }
  if (size > MAX_INPUT_BYTES) throw new TooLarge(argument, size);
  return Buffer.concat(chunks);
}
function readWithinLimit(path, name = path) {
  const { size } = (0, import_node_fs.statSync)(path);
  if (size > MAX_INPUT_BYTES) throw new TooLarge(name, size);
  return (0, import_node_fs.readFileSync)(path);
}

// src/system/locale.ts
function localeLanguage(env = process.env) {
  return /^zh/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? "zh" : "en";
}

// src/work/places.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { join, resolve } from "node:path";
var RECORD = "attempt.json";
var ACTIVITY = "activity.jsonl";
var HOME_LINK = "handoff-home";
var readLine = (path) => readIfPresent(path).toString().trim();
function gitFolderOf(root) {
  const marker = join(root, ".git");
  const isFile = (0, import_node_fs2.statSync)(marker, { throwIfNoEntry: false })?.isFile();
  return isFile ? resolve(root, readLine(marker).replace("gitdir:", "").trim()) : marker;
}
function ledgerGit(git) {
  const home = findHome(git.directory);
  return home ? git.with({ GIT_DIR: home }) : git;
}
function findHome(root) {
  return readLine(join(gitFolderOf(root), HOME_LINK)) || void 0;
}
function linkToHome(copy, shared) {
  (0, import_node_fs2.mkdirSync)(gitFolderOf(copy), { recursive: true });
  (0, import_node_fs2.writeFileSync)(join(gitFolderOf(copy), HOME_LINK), readLine(join(shared, HOME_LINK)) || shared);
}
function stateFolderOf(root) {
  const own = gitFolderOf(root);
  return join(findHome(root) ?? resolve(own, readLine(join(own, "commondir"))), "handoff");
}
function workFolderOf(root, claim = "") {
  return join(stateFolderOf(root), "work", encodeURIComponent(claim));
}
function noteActivity(root, claim, activity) {
  const folder = workFolderOf(root, claim);
  if ((0, import_node_fs2.existsSync)(folder)) (0, import_node_fs2.appendFileSync)(join(folder, ACTIVITY), `${JSON.stringify(activity)}
`);
}

// src/work/holder.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
import { join as join2, resolve as resolve2 } from "node:path";
var HOLDER_FILES = { prompt: "prompt.md", calls: "calls.jsonl", cutOff: "cut-off" };
function glimpseWork(root) {
  const all = workFolderOf(root);
  return ((0, import_node_fs3.existsSync)(all) ? (0, import_node_fs3.readdirSync)(all) : []).flatMap((name) => {
    const text = readIfPresent(join2(all, name, RECORD)).toString();
    const record = text ? JSON.parse(text) : void 0;
    const home = record && resolve2(all, name, record.root);
    return home && (0, import_node_fs3.existsSync)(home) ? { ...record, root: home } : [];
  });
}
function holderFile({ root, claim }, name) {
  return join2(workFolderOf(root, claim), HOLDER_FILES[name]);
}
function noteCall(attempt, call) {
  (0, import_node_fs3.appendFileSync)(holderFile(attempt, "calls"), `${JSON.stringify(call)}
`);
}
function readCalls(attempt) {
  const lines = readIfPresent(holderFile(attempt, "calls")).toString().split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
function markCutOff(attempt) {
  (0, import_node_fs3.writeFileSync)(holderFile(attempt, "cutOff"), "");
}
var isCutOff = (attempt) => (0, import_node_fs3.existsSync)(holderFile(attempt, "cutOff"));
var releasedHookFolder = (root) => join2(gitFolderOf(root), "handoff", "hook");

export {
  MAX_FREE_FORM,
  readRequest,
  RECORD,
  ACTIVITY,
  gitFolderOf,
  ledgerGit,
  linkToHome,
  stateFolderOf,
  workFolderOf,
  noteActivity,
  HOLDER_FILES,
  glimpseWork,
  holderFile,
  noteCall,
  readCalls,
  markCutOff,
  isCutOff,
  releasedHookFolder,
  readInput,
  readWithinLimit,
  localeLanguage
};
