import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  check,
  findBlockingAncestor
} from "./chunk-check-check.shared.js";
import {
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  describeProblem,
  renderPrompt
} from "./chunk-check-config.shared.js";
import {
  Failure
} from "./chunk-text-text.shared.js";

// src/check/sendable.ts
function requireReadable(project, path) {
  const { packet } = project.reading(path);
  if (!packet) throw packetFailures.notSendable(check(project, path));
  return packet;
}
function requireSendable(project, path, sent) {
  const verdict = check(project, path, sent);
  const { packet, valid, findings } = verdict;
  if (!packet || !valid || findings.some((finding) => finding.loweredByDraft))
    throw packetFailures.notSendable(verdict);
  const ancestor = findBlockingAncestor(project, packet, sent);
  if (ancestor) throw packetFailures.blockingAncestor(verdict.id, ancestor);
  return packet;
}
function requirePrompt(input) {
  const prompt = renderPrompt(input);
  if (!prompt.overBudget) return prompt;
  throw new Failure("over-budget", describeProblem({ kind: "over-budget", ...prompt.overBudget }), 1);
}

export {
  requireReadable,
  requireSendable,
  requirePrompt
};
