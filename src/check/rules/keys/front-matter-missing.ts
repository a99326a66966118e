// The file has no YAML between `---` lines.
//
//   @@ packets/task.md (whole file)
// - Codex, please correct the install guide.
// + ---
// + { kind: light, from: reviewer, to: codex, task_summary: Correct the install guide. }
// + ---

import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "front-matter-missing": () => ({
    en: [
      "The file has no front matter, so nobody knows who gets what task.",
      "Start it with `from`, `to` and `task_summary` between two `---` lines, or convert it with `handoff import`.",
    ],
    zh: [
      "文件没有 front matter，无法知道由谁做什么任务。",
      "请在开头两行 `---` 之间写 `from`、`to` 和 `task_summary`，或用 `handoff import` 转换。",
    ],
  }),
} satisfies Words;
