import type { Config } from "../config/schema.js";
import { type Fault, type RuleCode, ruleCode } from "../packet/fault.js";
import { idFromPath, type Packet } from "../packet/model.js";
import type { Language } from "../text/text.js";
import { RULES } from "./rules/rule.js";

export interface Finding {
  path: string;
  code: RuleCode;
  severity: "error" | "warning";
  /** It keeps the packet from going out: an error, or a warning under `strict`. */
  blocks: boolean;
  /** It is a warning only because the packet is a draft. */
  loweredByDraft?: boolean;
  fault: Fault;
}

export interface Verdict {
  id: string;
  path: string;
  /** Absent when the file could not be read as a packet at all. */
  packet: Packet | undefined;
  findings: Finding[];
  valid: boolean;
  draft: boolean;
}

/** Turns faults into findings, with the severity that the project's config gives each rule. */
export function judge(path: string, packet: Packet | undefined, faults: Fault[], config: Config): Verdict {
  // The reader takes `drafts: true` for `draft: true`, but a misspelt key does not lower errors to warnings.
  const draftMisspelt = faults.some((fault) => fault.kind === "key-misspelt" && fault.meant === "draft");
  const draft = (packet?.contract.draft ?? false) && !draftMisspelt;
  const findings = faults.flatMap((fault): Finding[] => {
    const code = ruleCode(fault);
    const level = config.rules[code] ?? RULES[code].level;
    if (level === "off") return [];
    // A draft's errors become warnings, except for a credential, which is leaked even in a draft.
    const isLowered = draft && code !== "secret";
    const severity = isLowered || level === "warning" ? "warning" : "error";
    // `strict` allows a copy of a sent packet, which may be deliberate, and an edit to one that awaits a retry.
    const exemptFromStrict =
      fault.kind === "already-dispatched/copied" ||
      (fault.kind === "already-dispatched/edited" && ["failed", "blocked"].includes(fault.state));
    const blocks = severity === "error" || (config.strict && !isLowered && !exemptFromStrict);
    return [{ path, code, severity, fault, blocks, loweredByDraft: isLowered && level !== "warning" }];
  });
  findings.sort((a, b) => a.fault.line - b.fault.line || a.fault.column - b.fault.column);
  return {
    id: packet?.id ?? idFromPath(path),
    path,
    packet,
    findings,
    draft,
    valid: !findings.some((each) => each.blocks),
  };
}

/** The language for messages about some packets: the chosen one, or else that of most of them. */
export function chooseLanguage(
  about: readonly ({ language: Language } | undefined)[],
  chosen: Language | "auto",
  otherwise: Language = "en",
): Language {
  if (chosen !== "auto") return chosen;
  const languages = about.flatMap((each) => each?.language ?? []);
  if (languages.length === 0) return otherwise;
  return languages.filter((language) => language === "zh").length * 2 > languages.length ? "zh" : "en";
}
