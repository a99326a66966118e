import { CONFIG_EXPECTS } from "../../config/schema.js";
import { EXPECTS } from "../../packet/scalars.js";
import { KEY_NAMES, KEY_SPECS } from "../../packet/schema.js";
import { nearMiss } from "../../text/spelling.js";
import { quote, quoteAll, type Text, t } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

/** What each key of the contract and the config holds, by the last part of its name. */
const EXPECTED = new Map<string, Text>([
  ...KEY_NAMES.map((key) => [key, KEY_SPECS[key].expects] as const),
  ...KEY_NAMES.flatMap((key) => Object.entries(KEY_SPECS[key].mapKeys ?? {})),
  ...Object.entries(CONFIG_EXPECTS),
]);

function expected(key: string, choices: string[] = [], found = ""): Text {
  const meant = nearMiss(found.toLowerCase(), choices);
  if (meant) return t(quote(meant), quote(meant));
  if (choices.length > 0) return t(`one of ${quoteAll(choices)}`, `${quoteAll(choices, "、")} 之一`);
  const names = key.split(".").filter((name) => !/^\d+$/.test(name));
  return (
    EXPECTED.get(names.at(-1) ?? "") ??
    (names[0] === "agents" || names[0] === "checks" ? EXPECTED.get(names[0]) : undefined) ??
    EXPECTS.line
  );
}

const invalidValue: Catalogue["key-invalid"] = ({ key, found, choices }) => ({
  en: [
    `${quote(key)} cannot be ${found ? quote(found) : "empty"}.`,
    `Write ${expected(key, choices, found).en}.`,
  ],
  zh: [
    `${quote(key)} 不能${found ? `是 ${quote(found)}` : "为空"}。`,
    `请填写：${expected(key, choices, found).zh}。`,
  ],
});

/** Faults in the keys of a contract or of the config. */
export const keyFindings = {
  "key-missing": ({ key }) => ({
    en: [`${quote(key)} is required, and is missing or has no value.`, `Give ${expected(key).en}.`],
    zh: [`缺少必填项 ${quote(key)}，或它没有值。`, `请填写：${expected(key).zh}。`],
  }),
  "key-invalid": invalidValue,
  "key-invalid/unexpected": ({ key, choices }) => ({
    en: [
      `${quote(key)} is not a key here, so it would have no effect.`,
      `Use one of ${quoteAll(choices)}. Text with a comma needs quotes.`,
    ],
    zh: [
      `此处没有 ${quote(key)} 这个键，它不会生效。`,
      `可用的键：${quoteAll(choices, "、")}。含逗号的文字需要加引号。`,
    ],
  }),
  "key-invalid/format": ({ found }) => ({
    en: [
      `The packet is in format ${quote(found)}, and this version reads format 1.`,
      "Upgrade handoff-packets.",
    ],
    zh: [`此交接包使用格式 ${quote(found)}，当前版本只能读取格式 1。`, "请升级 handoff-packets。"],
  }),
  "key-invalid/summaries": ({ otherLine }) => ({
    en: [
      `This task summary differs from the \`task_summary\` on line ${otherLine}, so the task is unclear.`,
      "Keep one of them.",
    ],
    zh: [`这里的任务摘要与第 ${otherLine} 行的 \`task_summary\` 不一致，任务不明确。`, "请只保留一个。"],
  }),
  "key-invalid/cache": () => ({
    en: [
      "`cache_ttl` needs an idempotent packet: a reused receipt does not repeat a side effect.",
      "Remove `cache_ttl`, unless the task really is idempotent.",
    ],
    zh: [
      "`cache_ttl` 只能用于幂等的交接包：复用回执不会再次产生副作用。",
      "除非任务确实幂等，否则请删除 `cache_ttl`。",
    ],
  }),
  "key-misspelt": ({ key, meant }) => ({
    en: [
      `${quote(key)} looks like a slip for ${quote(meant)}, and as written would have no effect.`,
      `Write ${quote(meant)}.`,
    ],
    zh: [`${quote(key)} 像是 ${quote(meant)} 的笔误，照现在的写法不会生效。`, `请写成 ${quote(meant)}。`],
  }),
  "key-misspelt/misplaced": ({ key, parent }) => ({
    en: [`${quote(key)} has no effect at the top level.`, `Indent it under ${quote(`${parent}:`)}.`],
    zh: [`${quote(key)} 写在顶层不会生效。`, `请把它缩进到 ${quote(`${parent}:`)} 之下。`],
  }),
  "key-misspelt/outside": ({ key }) => ({
    en: [
      `${quote(key)} is below the front matter, where it is only text and has no effect.`,
      "Move it above the closing `---`.",
    ],
    zh: [`${quote(key)} 写在了 front matter 之外，只是普通文字，不会生效。`, "请把它移到结尾的 `---` 之前。"],
  }),
  "key-unknown": ({ key }) => ({
    en: [
      `${quote(key)} is not part of the contract. It reaches the receiver as text, and nothing enforces it.`,
      `If that is what you meant, call it ${quote(`x-${key}`)}.`,
    ],
    zh: [
      `${quote(key)} 不属于契约。它会作为文字传给接收方，但不会被强制执行。`,
      `如果本意如此，请改名为 ${quote(`x-${key}`)}。`,
    ],
  }),
  "key-in-body": ({ key }) => ({
    en: [
      `${quote(key)} is in the body, where it is only text and has no effect.`,
      "Move it into the front matter. If it is an example, fence it as `text`.",
    ],
    zh: [
      `${quote(key)} 写在了正文里，只是普通文字，不会生效。`,
      "请把它移到 front matter 中。如果只是示例，请放进 `text` 代码块。",
    ],
  }),
  "summary-too-long": ({ count, limit }) => ({
    en: [
      `The task summary has ${count} characters; the limit is ${limit}.`,
      "Say what to do, and move the detail to the four fields.",
    ],
    zh: [`任务摘要有 ${count} 个字符，上限是 ${limit}。`, "只写要做什么，把细节移到四个字段里。"],
  }),
  "retries-not-idempotent": ({ retries }) => ({
    en: [
      `\`max_retries\` is ${retries}, but the task is not idempotent, so a retry could do its work twice.`,
      "Set `max_retries: 0`, or `idempotent: true` if running twice really is safe.",
    ],
    zh: [
      `\`max_retries\` 是 ${retries}，但任务不是幂等的，重试可能把工作做两遍。`,
      "请设为 `max_retries: 0`；只有确实可以重复执行时才写 `idempotent: true`。",
    ],
  }),
  "id-mismatch": ({ written, id }) => ({
    en: [
      `\`id\` is ${quote(written)}, but a packet's id is its file name, ${quote(id)}.`,
      "Remove the key, or rename the file.",
    ],
    zh: [
      `\`id\` 写的是 ${quote(written)}，但交接包的 id 是它的文件名 ${quote(id)}。`,
      "请删除这个键，或重命名文件。",
    ],
  }),
  "agent-unknown": ({ agent, known, canRunHere }) => ({
    en: [
      `The config lists no agent ${quote(agent)}, so nobody would receive this.`,
      `Write one of ${quoteAll(known)}, or first add the agent to the config in a pull request of its own.${canRunHere ? " If it is for `handoff run`, add `local_only: true`." : ""}`,
    ],
    zh: [
      `配置中没有智能体 ${quote(agent)}，没有人会收到这个交接包。`,
      `请写 ${quoteAll(known, "、")} 之一，或先用单独的拉取请求把它加入配置。${canRunHere ? "如果它是给 `handoff run` 用的，请加上 `local_only: true`。" : ""}`,
    ],
  }),
  "config-invalid/value": invalidValue,
  "config-invalid/needs": ({ agent, target }) => {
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
  "config-invalid/preset": ({ agent, key }) =>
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
  "config-invalid/alias": ({ alias, other }) => ({
    en: [
      `${quote(alias)} is already an alias of ${quote(other)}, and a heading can open only one section.`,
      "Keep one of them.",
    ],
    zh: [`${quote(alias)} 已经是 ${quote(other)} 的别名，而一个标题只能对应一个部分。`, "请只保留一个。"],
  }),
  "config-invalid/fixed-rule": ({ code }) => ({
    en: [
      `The rule ${quote(code)} cannot be lowered: without it a packet could go out incomplete or misread.`,
      "Remove it from `rules`.",
    ],
    zh: [
      `规则 ${quote(code)} 不能降级：否则交接包可能在不完整或被误读的情况下发出。`,
      "请把它从 `rules` 中删除。",
    ],
  }),
} satisfies Partial<Catalogue>;
