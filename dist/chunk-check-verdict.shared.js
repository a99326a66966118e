import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  RULES,
  findingsText
} from "./chunk-check-config.shared.js";
import {
  idFromPath,
  ruleCode
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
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

export {
  PacketRefused,
  packetFailures,
  judge,
  chooseLanguage
};
