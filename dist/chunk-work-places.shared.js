import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/work/places.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { join, resolve } from "node:path";
var RECORD = "attempt.json";
var ACTIVITY = "activity.jsonl";
var HOME_LINK = "handoff-home";
var readLine = (path) => readIfPresent(path).toString().trim();
function gitFolderOf(root) {
  const marker = join(root, ".git");
  const isFile = (0, import_node_fs.statSync)(marker, { throwIfNoEntry: false })?.isFile();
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
  (0, import_node_fs.mkdirSync)(gitFolderOf(copy), { recursive: true });
  (0, import_node_fs.writeFileSync)(join(gitFolderOf(copy), HOME_LINK), readLine(join(shared, HOME_LINK)) || shared);
}
function commonFolderOf(root) {
  const own = gitFolderOf(root);
  return resolve(own, readLine(join(own, "commondir")));
}
function stateFolderOf(root) {
  return join(findHome(root) ?? commonFolderOf(root), "handoff");
}
function workFolderOf(root, claim = "") {
  return join(stateFolderOf(root), "work", encodeURIComponent(claim));
}
function noteActivity(root, claim, activity) {
  const folder = workFolderOf(root, claim);
  if ((0, import_node_fs.existsSync)(folder)) (0, import_node_fs.appendFileSync)(join(folder, ACTIVITY), `${JSON.stringify(activity)}
`);
}

export {
  RECORD,
  ACTIVITY,
  gitFolderOf,
  ledgerGit,
  linkToHome,
  commonFolderOf,
  stateFolderOf,
  workFolderOf,
  noteActivity
};
