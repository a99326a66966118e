import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findUpward,
  writeAtomically
} from "./chunk-system-find-upward.shared.js";

// src/cli/hook/delegations.ts
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
var Delegations = class _Delegations {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  /** Undefined outside a repository. */
  static around(folder) {
    const root = findUpward(".git", folder);
    if (root === void 0) return void 0;
    const marker = join(root, ".git");
    const directory = statSync(marker).isFile() ? resolve(root, readFileSync(marker, "utf8").replace("gitdir:", "").trim()) : marker;
    return new _Delegations(join(directory, "handoff", "hook"));
  }
  all() {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith(".json")).map((name) => readIfPresent(join(this.folder, name))).flatMap((json) => json ? JSON.parse(json) : []);
  }
  save(delegation) {
    mkdirSync(this.folder, { recursive: true });
    writeAtomically(this.recordFile(delegation.call), JSON.stringify(delegation));
  }
  forget({ call }) {
    rmSync(this.recordFile(call), { force: true });
  }
  /** Forgets an attempt's sub-agent, and its helpers. */
  close({ id, claim }) {
    for (const each of this.all()) if (each.claim === claim) this.forget(each);
    if (this.all().some((each) => each.id === id)) return;
    for (const file of [this.promptFile(id), this.activityFile(id)]) rmSync(file, { force: true });
  }
  promptFile(id) {
    return join(this.folder, `${id}.md`);
  }
  /** Tells each packet under way that the agent of the packet `by`, or of none, edits these absolute paths. */
  noteEdit(by, paths) {
    this.noteForEach(({ id, root }) => ({
      kind: id === by ? "own-edit" : "other-edit",
      paths: pathsInside(root, paths)
    }));
  }
  noteCommand(by) {
    this.noteForEach(({ id }) => id === by ? void 0 : { kind: "other-agent" });
  }
  /** Saves a new delegation. It and those under way learn of each other. */
  open(arrived) {
    this.save(arrived);
    for (const other of this.held().filter(({ id, root }) => id !== arrived.id && root === arrived.root)) {
      this.note(other.id, { kind: "other-agent", may_edit: arrived.may_edit });
      this.note(arrived.id, { kind: "other-agent", may_edit: other.may_edit });
    }
  }
  activity(id) {
    const lines = readIfPresent(this.activityFile(id)).split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line));
  }
  held() {
    return this.all().filter(({ isHelper }) => !isHelper);
  }
  noteForEach(describe) {
    for (const delegation of this.held()) this.note(delegation.id, describe(delegation));
  }
  /** Hooks run side by side, and one short append does not mix with another. */
  note(id, activity) {
    if (activity) appendFileSync(this.activityFile(id), `${JSON.stringify(activity)}
`);
  }
  activityFile(id) {
    return join(this.folder, `${id}.jsonl`);
  }
  recordFile(call) {
    return join(this.folder, `${encodeURIComponent(call)}.json`);
  }
};
function pathsInside(root, paths) {
  return paths.map((path) => relative(followLinks(root), followLinks(path))).filter((path) => !isAbsolute(path) && path.split(sep)[0] !== "..").map((path) => path.split(sep).join("/"));
}
function followLinks(path) {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}
function readIfPresent(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (error.code === "ENOENT") return "";
    throw error;
  }
}

export {
  Delegations,
  pathsInside
};
