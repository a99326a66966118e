import { quote, quoteAll } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

/** Faults in `must_pass`, `may_edit` and `must_not_edit`. */
export const verificationFindings = {
  "check-unknown": ({ name, known }) => ({
    en: [
      `The config has no check named ${quote(name)}, so the work could not be verified.`,
      known.length > 0
        ? `Write one of ${quoteAll(known)}, or add it under \`checks\` in the config.`
        : "Add it to the config, as in `checks: {tests: [npm, test]}`. A packet names checks, and holds no command.",
    ],
    zh: [
      `配置中没有名为 ${quote(name)} 的检查，工作将无法验证。`,
      known.length > 0
        ? `请写 ${quoteAll(known, "、")} 之一，或把它加到配置的 \`checks\` 下。`
        : "请把它加入配置，如 `checks: {tests: [npm, test]}`。交接包只写检查的名称，不写命令。",
    ],
  }),
  unverifiable: ({ key, agent }) => ({
    en: [
      `${quote(agent)} gets its work as an issue, which is done once it is closed, so ${quote(key)} could not be enforced.`,
      "Give the agent another target, or write this as a constraint or a criterion.",
    ],
    zh: [
      `${quote(agent)} 通过 issue 接收任务，issue 一关闭就算完成，${quote(key)} 无法强制执行。`,
      "请为该智能体换一个 target，或把这条要求写成约束或验收标准。",
    ],
  }),
  "unverifiable/inherited": ({ glob, origin, agent }) => ({
    en: [
      `${quote(origin)} forbids edits to ${quote(glob)}. ${quote(agent)} gets its work as an issue, where that could not be enforced.`,
      "Give the agent another target, or write `waives: [{must_not_edit: …, reason: …}]`.",
    ],
    zh: [
      `${quote(origin)} 禁止修改 ${quote(glob)}。${quote(agent)} 通过 issue 接收任务，这一点无法强制执行。`,
      "请为该智能体换一个 target，或写 `waives: [{must_not_edit: …, reason: …}]`。",
    ],
  }),
  "key-invalid/glob-outside": ({ glob }) => ({
    en: [
      `${quote(glob)} leaves the repository, and only edits inside it can be seen.`,
      "Write it from the repository's root, as in `src/**`.",
    ],
    zh: [`${quote(glob)} 超出了仓库，而只有仓库内的修改才能被发现。`, "请从仓库根目录写起，如 `src/**`。"],
  }),
  "key-invalid/glob-backslash": ({ glob }) => ({
    en: [`${quote(glob)} has a backslash, so it would match no folder.`, "Write `/` between folders."],
    zh: [`${quote(glob)} 含有反斜杠，匹配不到任何目录。`, "目录之间请用 `/`。"],
  }),
  "key-invalid/glob-negated": ({ glob }) => ({
    en: [
      `${quote(glob)} starts with \`!\`, so it would match every other path.`,
      "Put what is allowed under `may_edit`, and the exceptions under `must_not_edit`.",
    ],
    zh: [
      `${quote(glob)} 以 \`!\` 开头，会匹配其余所有路径。`,
      "请把允许的路径写在 `may_edit`，例外写在 `must_not_edit`。",
    ],
  }),
  "key-invalid/glob-list": ({ glob }) => ({
    en: [
      `${quote(glob)} is read as one glob, so it would match nothing.`,
      'Write a list, as in `["src/**", "test/**"]`.',
    ],
    zh: [
      `${quote(glob)} 会被当作一个通配模式，匹配不到任何路径。`,
      '请写成列表，如 `["src/**", "test/**"]`。',
    ],
  }),
  "waiver-invalid/glob": ({ glob, known }) => ({
    en: [
      `The waiver quotes ${quote(glob)}, which no \`must_not_edit\` in force has, so it would waive nothing.`,
      known.length > 0 ? `Quote one of these exactly: ${quoteAll(known)}` : "Remove the waiver.",
    ],
    zh: [
      `豁免引用的 ${quote(glob)} 不在任何生效的 \`must_not_edit\` 中，因此不会生效。`,
      known.length > 0 ? `请逐字引用其中之一：${quoteAll(known, "、")}` : "请删除这条豁免。",
    ],
  }),
} satisfies Partial<Catalogue>;
