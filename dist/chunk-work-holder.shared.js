import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  MAX_INPUT_BYTES,
  TooLarge,
  noSuchFile
} from "./chunk-text-input.shared.js";

// src/session/request.ts
var MAX_FREE_FORM = 500;
var NAMING_LINE = /^\s*handoff\s*[:：][ \t]*`?([^\s`]+)`?[ \t]*(?:\r?\n|$)/i;
function readRequest(text = "") {
  const [line = "", named] = NAMING_LINE.exec(text) ?? [];
  const words = text.slice(line.length).trim();
  return { named, words, isNarrative: [...words].length > MAX_FREE_FORM };
}

// src/system/input.ts
import { createReadStream, readFileSync, statSync } from "node:fs";
async function readInput(argument) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of argument === "-" ? process.stdin : createReadStream(argument)) {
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
  const { size } = statSync(path);
  if (size > MAX_INPUT_BYTES) throw new TooLarge(name, size);
  return readFileSync(path);
}

// src/system/locale.ts
function localeLanguage(env = process.env) {
  return /^zh/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? "zh" : "en";
}

// src/system/find-upward.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function findUpward(marker, folder) {
  if (existsSync(join(folder, marker))) return folder;
  return dirname(folder) === folder ? void 0 : findUpward(marker, dirname(folder));
}

// src/work/places.ts
import { appendFileSync, existsSync as existsSync2, mkdirSync, statSync as statSync2, writeFileSync } from "node:fs";
import { join as join2, resolve } from "node:path";
var RECORD = "attempt.json";
var ACTIVITY = "activity.jsonl";
var HOME_LINK = "handoff-home";
var readLine = (path) => readIfPresent(path).toString().trim();
function gitFolderOf(root) {
  const marker = join2(root, ".git");
  const isFile = statSync2(marker, { throwIfNoEntry: false })?.isFile();
  return isFile ? resolve(root, readLine(marker).replace("gitdir:", "").trim()) : marker;
}
function ledgerGit(git) {
  const home = findHome(git.directory);
  return home ? git.with({ GIT_DIR: home }) : git;
}
function findHome(root) {
  return readLine(join2(gitFolderOf(root), HOME_LINK)) || void 0;
}
function linkToHome(copy, shared) {
  mkdirSync(gitFolderOf(copy), { recursive: true });
  writeFileSync(join2(gitFolderOf(copy), HOME_LINK), readLine(join2(shared, HOME_LINK)) || shared);
}
function stateFolderOf(root) {
  const own = gitFolderOf(root);
  return join2(findHome(root) ?? resolve(own, readLine(join2(own, "commondir"))), "handoff");
}
function workFolderOf(root, claim = "") {
  return join2(stateFolderOf(root), "work", encodeURIComponent(claim));
}
function noteActivity(root, claim, activity) {
  const folder = workFolderOf(root, claim);
  if (existsSync2(folder)) appendFileSync(join2(folder, ACTIVITY), `${JSON.stringify(activity)}
`);
}

// src/work/holder.ts
import { appendFileSync as appendFileSync2, existsSync as existsSync3, readdirSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3, resolve as resolve2 } from "node:path";
var HOLDER_FILES = { prompt: "prompt.md", calls: "calls.jsonl", cutOff: "cut-off" };
function glimpseWork(root) {
  const all = workFolderOf(root);
  return (existsSync3(all) ? readdirSync(all) : []).flatMap((name) => {
    const text = readIfPresent(join3(all, name, RECORD)).toString();
    const record = text ? JSON.parse(text) : void 0;
    const home = record && resolve2(all, name, record.root);
    return home && existsSync3(home) ? { ...record, root: home } : [];
  });
}
function holderFile({ root, claim }, name) {
  return join3(workFolderOf(root, claim), HOLDER_FILES[name]);
}
function noteCall(attempt, call) {
  appendFileSync2(holderFile(attempt, "calls"), `${JSON.stringify(call)}
`);
}
function readCalls(attempt) {
  const lines = readIfPresent(holderFile(attempt, "calls")).toString().split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
function markCutOff(attempt) {
  writeFileSync2(holderFile(attempt, "cutOff"), "");
}
var isCutOff = (attempt) => existsSync3(holderFile(attempt, "cutOff"));
var releasedHookFolder = (root) => join3(gitFolderOf(root), "handoff", "hook");

export {
  MAX_FREE_FORM,
  readRequest,
  findUpward,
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
