import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  fetchMissingFiles,
  listObjects,
  readObjects,
  readSizes
} from "./chunk-dispatch-conflict.shared.js";
import {
  isMarkdown
} from "./chunk-prompt-results.shared.js";
import {
  MAX_INPUT_BYTES,
  TooLarge
} from "./chunk-text-input.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/git/commit-tree.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
import { posix } from "node:path";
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
    return this.kindOf(posix.dirname(path)) === "link" ? "link" : void 0;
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
    const folders = paths.filter((path) => this.entry(path)).map((path) => this.treeName(posix.dirname(path)));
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
    const hash = (0, import_node_crypto.createHash)("sha256");
    const parts = folder.split("/");
    for (const depth of parts.keys()) {
      const ancestor = parts.slice(0, depth + 1).join("/");
      hash.update(
        JSON.stringify(this.listChildren(posix.dirname(ancestor)).filter(({ path }) => path !== ancestor))
      );
    }
    const digest = hash.digest("hex");
    this.digests.set(folder, digest);
    return digest;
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
    const { status, stdout } = this.git.tryRun([...search, this.commit, "--", folder], patterns);
    if (status !== 0 && status !== 1) return this.list(folder).map(({ path }) => path);
    return stdout.toString().split("\0").filter(Boolean).map((match) => match.slice(this.commit.length + 1));
  }
  treeName(folder) {
    return this.entry(folder)?.object ?? `${this.commit}^{tree}`;
  }
  entry(path) {
    if (!this.objects.has(path)) this.listChildren(posix.dirname(path));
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
function searchablePart(name) {
  const parts = name.normalize("NFC").match(/[\w.\-\p{sc=Han}]+/gu) ?? [];
  return parts.reduce((longest, part) => part.length > longest.length ? part : longest, "");
}

export {
  CommitTree
};
