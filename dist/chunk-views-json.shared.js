import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  InvalidConfig,
  RULES,
  describeProblem,
  findingsText,
  idDuplicate,
  renderPrompt,
  ruleCode
} from "./chunk-packet-tree.shared.js";
import {
  idFromPath,
  mapLists
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  asFailure,
  joinTexts,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/check/messages/refusals.ts
var PacketRefused = class extends Failure {
  constructor(verdict, headline) {
    super(
      "packet-invalid",
      joinTexts([headline, ...verdict.findings.length > 0 ? [findingsText(verdict.findings)] : []]),
      1
    );
    this.verdict = verdict;
  }
  verdict;
};
var packetFailures = {
  unknownPacket: (id) => new Failure(
    "packet-unknown",
    t(
      `There is no packet ${quote(id)}. \`handoff status\` lists them.`,
      `没有交接包 ${quote(id)}。可用 \`handoff status\` 查看全部。`
    )
  ),
  notSendable: (verdict) => new PacketRefused(
    verdict,
    verdict.valid ? t(
      `${quote(verdict.id)} is a draft. Finish it and remove \`draft: true\`.`,
      `${quote(verdict.id)} 是草稿。请完成后删除 \`draft: true\`。`
    ) : t(`${quote(verdict.id)} is invalid:`, `${quote(verdict.id)} 无效：`)
  ),
  blockingAncestor: (id, ancestor) => new PacketRefused(
    ancestor,
    t(
      `${quote(id)} inherits from ${quote(ancestor.id)}, which is ${ancestor.valid ? "a draft" : "invalid"}. Finish that first.`,
      `${quote(id)} 继承自 ${quote(ancestor.id)}，而后者${ancestor.valid ? "是草稿" : "无效"}。请先完成它。`
    )
  )
};

// src/check/verdict.ts
function judge(path, packet, faults, config) {
  const draftMisspelt = faults.some((fault) => fault.kind === "key-misspelt" && fault.meant === "draft");
  const draft = (packet?.contract.draft ?? false) && !draftMisspelt;
  const findings = faults.flatMap((fault) => {
    const code = ruleCode(fault);
    const level = config.rules[code] ?? RULES[code].level;
    if (level === "off") return [];
    const isLowered = draft && code !== "secret";
    const severity = isLowered || level === "warning" ? "warning" : "error";
    const exemptFromStrict = fault.kind === "already-dispatched/copied" || fault.kind === "already-dispatched/edited" && ["failed", "blocked"].includes(fault.state);
    const blocks = severity === "error" || config.strict && !isLowered && !exemptFromStrict;
    return [{ path, code, severity, fault, blocks, loweredByDraft: isLowered && level !== "warning" }];
  });
  findings.sort((a, b) => a.fault.line - b.fault.line || a.fault.column - b.fault.column);
  return {
    id: packet?.id ?? idFromPath(path),
    path,
    packet,
    findings,
    draft,
    valid: !findings.some((each) => each.blocks)
  };
}
function chooseLanguage(about, chosen, otherwise = "en") {
  if (chosen !== "auto") return chosen;
  const languages = about.flatMap((each) => each?.language ?? []);
  if (languages.length === 0) return otherwise;
  return languages.filter((language) => language === "zh").length * 2 > languages.length ? "zh" : "en";
}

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

// src/views/json.ts
function findingJson({ path, severity, code, fault }, language) {
  const { line, column, edits } = fault;
  const message = describeProblem(fault)[language];
  return { path, line, column, severity, code, message, fixable: edits !== void 0 };
}
function checkJson(verdicts, chooseLanguage2) {
  return {
    ok: verdicts.every((verdict) => verdict.valid),
    packets: verdicts.map(({ id, path, valid, draft }) => ({ id, path, valid, draft })),
    findings: verdicts.flatMap(
      (verdict) => verdict.findings.map((finding) => findingJson(finding, chooseLanguage2(verdict)))
    )
  };
}
var ITEM_KEYS = ["text", "line", "reason", "checked"];
function itemJson(item) {
  const entries = Object.entries(item).filter(([key]) => ITEM_KEYS.includes(key));
  return Object.fromEntries(entries);
}
function packetJson(packet) {
  const { id, path, language, contract, lists, history, otherSections, otherKeys } = packet;
  const items = (list) => list.map(itemJson);
  return {
    id,
    path,
    language,
    ...contract,
    ...mapLists((name) => items(lists[name].items)),
    fields: mapLists((name) => ({ state: lists[name].state, notes: items(lists[name].notes) })),
    history: items(history),
    other_sections: items(otherSections),
    other_keys: items(otherKeys),
    inherited_sections: packet.ruleSections.map(({ title, line }) => ({ title, line })),
    not_inherited: packet.localSections
  };
}
function failureJson(error, language) {
  const { code, text } = asFailure(error);
  const source = error instanceof PacketRefused ? error.verdict : error instanceof InvalidConfig ? error : void 0;
  const findings = source?.findings.map((each) => findingJson(each, language)) ?? [];
  return { ok: false, error: { code, message: text[language] }, packets: [], findings };
}

export {
  PacketRefused,
  packetFailures,
  judge,
  chooseLanguage,
  check,
  findBlockingAncestor,
  requireReadable,
  requireSendable,
  requirePrompt,
  findingJson,
  checkJson,
  packetJson,
  failureJson
};
