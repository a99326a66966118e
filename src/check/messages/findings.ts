import { type Problem, ruleCode } from "../../packet/fault.js";
import { severityName } from "../../packet/titles.js";
import { escapeForLog, type Paint, plain } from "../../text/terminal.js";
import type { Language } from "../../text/text.js";
import { plural, type Text, t } from "../../text/text.js";
import { type Advice, RULES } from "../rules/rule.js";
import type { Finding, Verdict } from "../verdict.js";

export function explain(problem: Problem, language: Language): { cause: string; fix: string } {
  const advise = RULES[ruleCode(problem)].words[problem.kind] as (problem: Problem) => Advice;
  const [cause, fix] = advise(problem)[language];
  return { cause, fix };
}

export function describeProblem(problem: Problem): Text {
  const { en, zh } = { en: explain(problem, "en"), zh: explain(problem, "zh") };
  return t(`${en.cause} ${en.fix}`, zh.cause + zh.fix);
}

/** A finding for a terminal or a log. It is already escaped: escaping it again would break its colours. */
export function findingText(
  { path, fault, severity, code }: Finding,
  language: Language,
  paint: Paint = plain,
): string {
  const { cause, fix } = explain(fault, language);
  const place = paint("bold", escapeForLog(`${path.replaceAll("\n", "\\n")}:${fault.line}:${fault.column}`));
  const level = paint(severity === "error" ? "red" : "yellow", severityName[severity][language]);
  return `${place}  ${level}  ${code}\n${escapeForLog(`  ${cause}\n  ${fix}`)}`;
}

export function checkTotal(verdicts: Verdict[], findings: Finding[]): Text {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const fixable = findings.filter(({ fault }) => fault.edits).length;
  const strict = findings.some(({ severity, blocks }) => blocks && severity === "warning");
  return t(
    `Checked ${plural(verdicts.length, "packet")}: ${findings.length === 0 ? "no findings" : `${plural(errors, "error")}, ${plural(warnings, "warning")}`}.` +
      `${strict ? " Under `strict`, warnings fail too." : ""}${fixable > 0 ? ` \`handoff check --fix\` mends ${fixable}.` : ""}`,
    `已检查 ${verdicts.length} 个交接包：${findings.length === 0 ? "没有问题" : `${errors} 个错误，${warnings} 个警告`}。` +
      `${strict ? "在 `strict` 模式下，警告也算失败。" : ""}${fixable > 0 ? `其中 ${fixable} 个可用 \`handoff check --fix\` 修复。` : ""}`,
  );
}

export function findingsText(findings: Finding[]): Text {
  const all = (language: Language): string =>
    findings.map((finding) => findingText(finding, language)).join("\n");
  return t(all("en"), all("zh"));
}
