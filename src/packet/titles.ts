import { type Text, t } from "../text/text.js";
import type { SectionName } from "./model.js";

const TITLES: Record<SectionName, Text> = {
  conclusions: t("Conclusions", "结论"),
  constraints: t("Constraints", "约束"),
  ruled_out: t("Ruled out", "已排除"),
  to_verify: t("To verify", "待验证"),
  acceptance_criteria: t("Acceptance criteria", "验收标准"),
  task_summary: t("Task summary", "任务摘要"),
  history: t("History", "历史"),
};

export function fieldTitle(name: SectionName): Text {
  return TITLES[name];
}

export const severityName = { error: t("error", "错误"), warning: t("warning", "警告") };
