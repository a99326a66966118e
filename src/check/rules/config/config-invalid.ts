// The config is [absent or misnamed](config.md), cannot be read, has an unknown key or a wrong value, or lowers a
// fixed rule.
//
//   @@ .github/handoff.yml
// - rules: { loop-guard: "off" }
// + rules: { conclusion-count: "off" }

import { quote, quoteAll } from "../../../text/text.js";
import { invalidValue } from "../keys/key-invalid.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "config-invalid/value": invalidValue,
  "config-invalid/needs": ({ agent, target }: { agent: string; target: string }) => {
    const key = quote(target === "command" ? "command" : "workflow");
    return {
      en: [
        `The agent ${quote(agent)} has only one of ${key} and ${quote(`target: ${target}`)}.`,
        "Give both, or neither.",
      ],
      zh: [
        `智能体 ${quote(agent)} 只写了 ${key} 和 ${quote(`target: ${target}`)} 中的一个。`,
        "请两个都写，或都不写。",
      ],
    };
  },
  "config-invalid/preset": ({ agent, key }: { agent: string; key: "command" | "args" }) =>
    key === "command"
      ? {
          en: [
            `The agent ${quote(agent)} has both a \`preset\` and a \`command\`.`,
            "Keep one. `args` adds arguments to a preset.",
          ],
          zh: [
            `智能体 ${quote(agent)} 同时写了 \`preset\` 和 \`command\`。`,
            "请只保留一个。可用 `args` 给预设追加参数。",
          ],
        }
      : {
          en: [
            `The agent ${quote(agent)} has \`args\` but no \`preset\` to add them to.`,
            "Add `preset: claude` or `preset: codex`, or move them into `command`.",
          ],
          zh: [
            `智能体 ${quote(agent)} 写了 \`args\`，却没有 \`preset\`。`,
            "请加上 `preset: claude` 或 `preset: codex`，或把这些参数写进 `command`。",
          ],
        },
  "config-invalid/fallback-unknown": ({ fallback, known }: { fallback: string; known: string[] }) => ({
    en: [
      `The fallback ${quote(fallback)} is not an agent.`,
      `Write one of ${quoteAll(known)}, or add it under \`agents\`.`,
    ],
    zh: [
      `后备 ${quote(fallback)} 不是已知的智能体。`,
      `请写 ${quoteAll(known, "、")} 之一，或把它加入 \`agents\`。`,
    ],
  }),
  "config-invalid/fallback-cycle": ({ agent }: { agent: string }) => ({
    en: [
      `The fallbacks of ${quote(agent)} lead back to it.`,
      "Remove one `fallback`, so that the chain ends.",
    ],
    zh: [`${quote(agent)} 的后备链最终回到了它自己。`, "请删除其中一个 `fallback`，让链条有终点。"],
  }),
  "config-invalid/alias": ({ alias, other }: { alias: string; other: string }) => ({
    en: [
      `${quote(alias)} is already an alias of ${quote(other)}, and a heading can open only one section.`,
      "Keep one of them.",
    ],
    zh: [`${quote(alias)} 已经是 ${quote(other)} 的别名，而一个标题只能对应一个部分。`, "请只保留一个。"],
  }),
  "config-invalid/fixed-rule": ({ code }: { code: string }) => ({
    en: [
      `The rule ${quote(code)} cannot be lowered: without it a packet could go out incomplete or misread.`,
      "Remove it from `rules`.",
    ],
    zh: [
      `规则 ${quote(code)} 不能降级：否则交接包可能在不完整或被误读的情况下发出。`,
      "请把它从 `rules` 中删除。",
    ],
  }),
  "config-invalid/absent": () => ({
    en: [
      "This config was asked for and does not exist, so none of its rules could apply.",
      "Correct `--config` or the `config` input, or commit the file. Dispatch reads it from the default branch.",
    ],
    zh: [
      "指定的配置文件不存在，其中的规则都无法生效。",
      "请更正 `--config` 或 `config` 输入，或提交该文件。分发时从默认分支读取它。",
    ],
  }),
  "config-invalid/misnamed": ({ meant }: { meant: string }) => ({
    en: [
      `This looks like the config, but only ${quote(meant)} is read, so none of its rules would apply.`,
      `Rename it, or name it with \`--config\` or the \`config\` input. If it is something else, add an empty ${quote(meant)}.`,
    ],
    zh: [
      `这像是配置文件，但只有 ${quote(meant)} 会被读取，其中的规则都不会生效。`,
      `请重命名，或用 \`--config\` 或 \`config\` 输入指定它。如果它另有用途，请添加一个空的 ${quote(meant)}。`,
    ],
  }),
} satisfies Words;
