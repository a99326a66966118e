import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  RECORD,
  gitFolderOf,
  workFolderOf
} from "./chunk-work-places.shared.js";
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/work/holder.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { join, resolve } from "node:path";
var HOLDER_FILES = { prompt: "prompt.md", calls: "calls.jsonl", cutOff: "cut-off" };
function glimpseWork(root) {
  const all = workFolderOf(root);
  return ((0, import_node_fs.existsSync)(all) ? (0, import_node_fs.readdirSync)(all) : []).flatMap((name) => {
    const text = readIfPresent(join(all, name, RECORD)).toString();
    const record = text ? JSON.parse(text) : void 0;
    const home = record && resolve(all, name, record.root);
    return home && (0, import_node_fs.existsSync)(home) ? { ...record, root: home } : [];
  });
}
function holderFile({ root, claim }, name) {
  return join(workFolderOf(root, claim), HOLDER_FILES[name]);
}
function noteCall(attempt, call) {
  (0, import_node_fs.appendFileSync)(holderFile(attempt, "calls"), `${JSON.stringify(call)}
`);
}
function readCalls(attempt) {
  const lines = readIfPresent(holderFile(attempt, "calls")).toString().split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
function markCutOff(attempt) {
  (0, import_node_fs.writeFileSync)(holderFile(attempt, "cutOff"), "");
}
var isCutOff = (attempt) => (0, import_node_fs.existsSync)(holderFile(attempt, "cutOff"));
var releasedHookFolder = (root) => join(gitFolderOf(root), "handoff", "hook");

export {
  HOLDER_FILES,
  glimpseWork,
  holderFile,
  noteCall,
  readCalls,
  markCutOff,
  isCutOff,
  releasedHookFolder
};
