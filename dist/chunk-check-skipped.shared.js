import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  judge
} from "./chunk-check-verdict.shared.js";
import {
  fault,
  idFromPath,
  isMarkdown
} from "./chunk-prompt-results.shared.js";

// src/check/skipped.ts
import { posix } from "node:path";
var MEANT_TO_BE_SKIPPED = /^readme(?:\.[\w-]+)?\.md$|^_template\.|(?:~|\.bak|\.orig)$/i;
function checkSkipped(project, paths, hasGoneOut) {
  const unsent = paths.filter(
    (path) => !MEANT_TO_BE_SKIPPED.test(posix.basename(path)) && !hasGoneOut(idFromPath(path))
  );
  project.preload(unsent);
  return unsent.filter((path) => looksSendable(project.reading(path))).flatMap(
    (path) => findings(project, path, {
      kind: isMarkdown(path) ? "packet-skipped/name" : "packet-skipped/extension"
    })
  );
}
function checkStranded(before, after, hasGoneOut) {
  const left = before.paths.filter(
    (path) => after.findPaths(idFromPath(path)).length === 0 && !hasGoneOut(idFromPath(path))
  );
  before.preload(left);
  return left.filter((path) => !before.reading(path).packet?.contract.draft).flatMap(
    (path) => findings(before, path, { kind: "packet-skipped/folder", folder: after.config.packets })
  );
}
function looksSendable({ packet, faults }) {
  if (!packet || faults.some(({ kind }) => kind === "front-matter-invalid/preamble")) return false;
  const { from, to, task_summary, draft } = packet.contract;
  const stated = [from, to, task_summary].filter((value) => value !== "");
  const isTemplate = faults.some(
    ({ kind, line }) => kind === "placeholder" && line === packet.positions.task_summary?.line
  );
  return !draft && stated.length >= 2 && !isTemplate;
}
function findings({ config }, path, problem) {
  return judge(path, void 0, [fault(1, problem)], config).findings;
}

export {
  checkSkipped,
  checkStranded
};
