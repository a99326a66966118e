import { posix } from "node:path";
import { fault, type Problem } from "../packet/fault.js";
import { idFromPath, isMarkdown, type Reading } from "../packet/model.js";
import type { HasGoneOut } from "./check.js";
import type { Project } from "./project.js";
import { type Finding, judge } from "./verdict.js";

/** A README, a template and an editor's backup may hold a contract that nobody means to send. */
const MEANT_TO_BE_SKIPPED = /^readme(?:\.[\w-]+)?\.md$|^_template\.|(?:~|\.bak|\.orig)$/i;

/** Warns of each skipped file that its author probably expects to be sent. */
export function checkSkipped(project: Project, paths: readonly string[], hasGoneOut: HasGoneOut): Finding[] {
  const unsent = paths.filter(
    (path) => !MEANT_TO_BE_SKIPPED.test(posix.basename(path)) && !hasGoneOut(idFromPath(path)),
  );
  project.preload(unsent);
  return unsent
    .filter((path) => looksSendable(project.reading(path)))
    .flatMap((path) =>
      findings(project, path, {
        kind: isMarkdown(path) ? "packet-skipped/name" : "packet-skipped/extension",
      }),
    );
}

/** Warns of unsent packets left in the old folder when the config names a new one. Both projects share one tree. */
export function checkStranded(before: Project, after: Project, hasGoneOut: HasGoneOut): Finding[] {
  const left = before.paths.filter(
    (path) => after.findPaths(idFromPath(path)).length === 0 && !hasGoneOut(idFromPath(path)),
  );
  before.preload(left);
  return left
    .filter((path) => !before.reading(path).packet?.contract.draft)
    .flatMap((path) =>
      findings(before, path, { kind: "packet-skipped/folder", folder: after.config.packets }),
    );
}

function looksSendable({ packet, faults }: Reading): boolean {
  // Front matter below other text is an example in a document.
  if (!packet || faults.some(({ kind }) => kind === "front-matter-invalid/preamble")) return false;
  const { from, to, task_summary, draft } = packet.contract;
  const stated = [from, to, task_summary].filter((value) => value !== "");
  const isTemplate = faults.some(
    ({ kind, line }) => kind === "placeholder" && line === packet.positions.task_summary?.line,
  );
  return !draft && stated.length >= 2 && !isTemplate;
}

function findings({ config }: Project, path: string, problem: Problem): Finding[] {
  return judge(path, undefined, [fault(1, problem)], config).findings;
}
