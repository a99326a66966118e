import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CommitTree
} from "./chunk-git-commit-tree.shared.js";
import {
  writeCommit
} from "./chunk-dispatch-conflict.shared.js";
import {
  readOne
} from "./chunk-packet-tree.shared.js";
import {
  Project,
  createReader
} from "./chunk-check-project.shared.js";
import {
  insideRepository
} from "./chunk-check-config.shared.js";
import {
  blobId
} from "./chunk-work-tree-files.shared.js";

// src/operations/working-tip.ts
var HANDED_OVER = "refs/handoff/run/sent";
function createWorkingTip(git, tree, config, extra, parse = createReader(config)) {
  const head = git.commitAt("HEAD");
  const committed = head === void 0 ? void 0 : new CommitTree(git, head);
  const packets = /* @__PURE__ */ new Map();
  const project = new Project(tree, config, {
    extra,
    read(path, bytes) {
      packets.set(path, bytes);
      return parse(path, bytes);
    }
  });
  const read = (path) => packets.get(path) ?? readOne(tree, path);
  const blobs = /* @__PURE__ */ new Map();
  return {
    commit: head ?? "HEAD",
    project,
    blobId(path) {
      const blob = blobs.get(path) ?? (tree.kindOf(path) === "file" ? blobId(read(path)) : "");
      blobs.set(path, blob);
      return blob;
    },
    hashOutsidePackets: () => committed?.digestOutside(config.packets) ?? "",
    commitFor(packet) {
      const uncommitted = readUncommitted(project, packet, committed, read);
      if (head && uncommitted.length === 0) return head;
      const content = { files: new Map(uncommitted), message: "what was handed over", at: /* @__PURE__ */ new Date(0) };
      const commit = writeCommit(git, { ...content, parents: head ? [head] : [] });
      git.text(["update-ref", `${HANDED_OVER}/${commit}`, commit]);
      return commit;
    }
  };
}
function nameVersion(git, project, packet) {
  const head = git.commitAt("HEAD");
  const read = (path) => readOne(project.tree, path);
  const isCommitted = head && readUncommitted(project, packet, new CommitTree(git, head), read).length === 0;
  return isCommitted ? head : "working-tree";
}
function readUncommitted(project, packet, committed, read) {
  const { include_contents: included } = packet.contract;
  const named = [
    ...[packet, ...project.lineage(packet).ancestors].map(({ path }) => path),
    ...included === "none" ? [] : included.map((entry) => entry.replace(/#L[\dL-]+$/, ""))
  ];
  return named.flatMap((each) => insideRepository(each) ?? []).filter((path) => project.tree.kindOf(path) === "file").map((path) => [path, read(path)]).filter(([path, bytes]) => committed?.findBlob(path) !== blobId(bytes));
}

export {
  createWorkingTip,
  nameVersion
};
