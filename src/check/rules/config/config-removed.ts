// A pull request deletes the config, so the defaults would apply.
//
// - @@ .github/handoff.yml (deleted)

import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "config-removed": () => ({
    en: [
      "This change removes the config. After the merge its rules, agents and targets give way to the defaults.",
      "Restore it, unless that is what you want.",
    ],
    zh: [
      "此次改动删除了配置文件。合并后，其中的规则、智能体和发送目标都将恢复为默认值。",
      "若非有意如此，请恢复它。",
    ],
  }),
} satisfies Words;
