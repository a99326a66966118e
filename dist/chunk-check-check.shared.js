import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  judge
} from "./chunk-check-verdict.shared.js";
import {
  RULES,
  idDuplicate
} from "./chunk-check-config.shared.js";
import {
  idFromPath,
  ruleCode
} from "./chunk-prompt-results.shared.js";

// src/check/check.ts
var BY_CODE = Object.entries(RULES).sort(([a], [b]) => a < b ? -1 : 1).map(([, rule]) => rule);
var NO_LEDGER = { has: () => false, receipts: () => [] };
var memo = /* @__PURE__ */ new WeakMap();
function check(project, path, sent = NO_LEDGER) {
  const known = memo.get(project) ?? /* @__PURE__ */ new Map();
  memo.set(project, known);
  const reading = project.reading(path);
  const { packet } = reading;
  const run = (finder) => BY_CODE.flatMap((rule) => (packet && rule[finder]?.(packet, project, sent.receipts)) ?? []).filter(
    (each) => !isConsequence(each, reading)
  );
  const { always, whileUnsent } = known.get(path) ?? {
    always: [...reading.faults, ...idDuplicate(path, project), ...run("find")],
    whileUnsent: run("findWhileUnsent")
  };
  known.set(path, { always, whileUnsent });
  const unsent = whileUnsent.length === 0 || sent.has(idFromPath(path)) ? [] : whileUnsent;
  return judge(path, packet, [...always, ...run("findWithReceipts"), ...unsent], project.config);
}
var ancestorMemo = /* @__PURE__ */ new WeakMap();
function findBlockingAncestor(project, packet, sent) {
  const last = ancestorMemo.get(project);
  const known = last && last.sent === sent ? last.known : /* @__PURE__ */ new Map();
  ancestorMemo.set(project, { sent, known });
  return project.deriveFromParent(packet, known, ({ contract: { parent } }, above) => {
    const [path] = parent === void 0 ? [] : project.findPaths(parent);
    const verdict = path === void 0 ? void 0 : check(project, path, sent);
    return verdict && (!verdict.valid || verdict.draft) ? verdict : above;
  });
}
function isConsequence(fault, { faults, refused = [] }) {
  const isFaulty = (key) => refused.includes(key) || faults.some(
    (each) => each.kind === "key-missing" ? each.key === key : each.kind === "field-narrative" && each.field === key
  );
  return RULES[ruleCode(fault)].reliesOn?.[fault.kind]?.some(isFaulty) ?? false;
}

export {
  check,
  findBlockingAncestor
};
