import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  t
} from "./chunk-text-text.shared.js";

// src/packet/titles.ts
var TITLES = {
  conclusions: t("Conclusions", "结论"),
  constraints: t("Constraints", "约束"),
  ruled_out: t("Ruled out", "已排除"),
  to_verify: t("To verify", "待验证"),
  acceptance_criteria: t("Acceptance criteria", "验收标准"),
  task_summary: t("Task summary", "任务摘要"),
  history: t("History", "历史")
};
function fieldTitle(name) {
  return TITLES[name];
}
var severityName = { error: t("error", "错误"), warning: t("warning", "警告") };

export {
  fieldTitle,
  severityName
};
