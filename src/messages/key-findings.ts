import { nearMiss } from "../packet/spelling.js";
import type { Catalogue } from "./advice.js";
import { q, quoteAll, type Text, t } from "./text.js";

const DURATION = t("a duration such as `90m`, `6h` or `2d`", "时长，如 `90m`、`6h`、`2d`");
const FLAG = t("`true` or `false`", "`true` 或 `false`");
const COUNT = t("a whole number of at least 1", "不小于 1 的整数");
const HOPS = t("a whole number from 1 to 50", "1 到 50 的整数");
const SENTENCES = t("a list with one `- sentence` to a line", "列表，每行一个 `- 句子`");
const NAMES = t("a name, or a list of names", "名称或名称列表");
const LABEL = t("a label of at most 50 characters", "不超过 50 个字符的标签名");

/** What each key of the contract and the config holds, by its last name. */
const EXPECTED = new Map<string, Text>(
  Object.entries({
    from: t(
      "the name of the agent that hands over, as in `from: researcher`",
      "交出任务的智能体名称，如 `from: researcher`",
    ),
    to: t("the name of one receiving agent, as in `to: codex`", "一个接收方智能体的名称，如 `to: codex`"),
    task_summary: t(
      "the task in a sentence or two, in quotes if it has brackets",
      "一两句话的任务描述，含括号时请加引号",
    ),
    provenance: t("the paths, URLs or commits that the findings came from", "结论所依据的路径、URL 或提交"),
    acceptance_criteria: t(
      "at least one checkable `- criterion`, in the front matter or under `## Acceptance criteria`",
      "至少一条可检验的 `- 标准`，写在 front matter 或 `## 验收标准` 之下",
    ),
    conclusions: SENTENCES,
    constraints: SENTENCES,
    ruled_out: SENTENCES,
    to_verify: SENTENCES,
    idempotency: t(
      "`true` if the task is safe to run twice and `false` if not, or `{idempotent: true, max_retries: 2}`",
      "可安全重复执行写 `true`，否则写 `false`；也可写 `{idempotent: true, max_retries: 2}`",
    ),
    idempotent: FLAG,
    max_retries: t("a whole number from 0 to 10", "0 到 10 的整数"),
    loop_guard: t(
      "the most hops in the chain (1 to 50), as in `loop_guard: 5` or `{max_hops: 5, max_visits: 3}`",
      "链条的最大跳数（1 到 50），如 `loop_guard: 5` 或 `{max_hops: 5, max_visits: 3}`",
    ),
    max_hops: HOPS,
    max_visits: HOPS,
    parent: t("the id of one packet", "一个交接包的 id"),
    depends_on: t("a list of ids, as in `[first, second]`", "id 列表，如 `[first, second]`"),
    waives: t("a list of `{constraint, reason}`", "`{constraint, reason}` 的列表"),
    steps: t("a list of `{id, do, depends_on}`", "`{id, do, depends_on}` 的列表"),
    include_contents: t(
      "`none`, or a list of `path` or `path#L10-L40`",
      "`none`，或由 `path`、`path#L10-L40` 组成的列表",
    ),
    budget_tokens: COUNT,
    timeout: DURATION,
    cache_ttl: DURATION,
    draft: FLAG,
    format: t("`1`", "`1`"),
    packets: t("a folder inside the repository", "仓库内的一个目录"),
    strict: FLAG,
    rules: t(
      "a map from rule code to `off`, `warning` or `error`",
      "从规则代码到 `off`、`warning` 或 `error` 的映射",
    ),
    aliases: t("a map such as `{constraints: [Red lines]}`", "映射，如 `{constraints: [红线]}`"),
    labels: t("label names of at most 50 characters", "不超过 50 个字符的标签名"),
    ready: LABEL,
    invalid: LABEL,
    dispatched: LABEL,
    limits: t(
      "a map of `file_bytes` and `front_matter_bytes`",
      "含 `file_bytes` 和 `front_matter_bytes` 的映射",
    ),
    file_bytes: t("a whole number from 1024 to 16777216", "1024 到 16777216 的整数"),
    front_matter_bytes: t("a whole number from 256 to 1048576", "256 到 1048576 的整数"),
    max_per_run: COUNT,
    max_running: COUNT,
    agents: t("a map such as `{codex: {target: issue}}`", "映射，如 `{codex: {target: issue}}`"),
    command: t(
      "the program and its arguments as a list, as in `[claude, -p]`",
      "程序及其参数组成的列表，如 `[claude, -p]`",
    ),
    models: NAMES,
    assignees: NAMES,
  }),
);

function expected(key: string, choices: string[] = [], found = ""): Text {
  const meant = nearMiss(found.toLowerCase(), choices);
  if (meant) return t(q(meant), q(meant));
  if (choices.length > 0) return t(`one of ${quoteAll(choices)}`, `${quoteAll(choices, "、")} 之一`);
  const names = key.split(".").filter((name) => !/^\d+$/.test(name));
  return (
    EXPECTED.get(names.at(-1) ?? "") ??
    (names[0] === "agents" ? EXPECTED.get("agents") : undefined) ??
    t("a line of text", "一行文字")
  );
}

const invalidValue: Catalogue["key-invalid"] = ({ key, found, choices }) => ({
  en: [`${q(key)} cannot be ${found ? q(found) : "empty"}.`, `Write ${expected(key, choices, found).en}.`],
  zh: [
    `${q(key)} 不能${found ? `是 ${q(found)}` : "为空"}。`,
    `请填写：${expected(key, choices, found).zh}。`,
  ],
});

/** Faults in the keys of a contract or of the config. */
export const keyFindings = {
  "key-missing": ({ key }) => ({
    en: [`${q(key)} is required, and is missing or has no value.`, `Give ${expected(key).en}.`],
    zh: [`缺少必填项 ${q(key)}，或它没有值。`, `请填写：${expected(key).zh}。`],
  }),
  "key-invalid": invalidValue,
  "key-invalid/unexpected": ({ key, choices }) => ({
    en: [
      `${q(key)} is not a key here, so it would have no effect.`,
      `Use one of ${quoteAll(choices)}. Text with a comma needs quotes.`,
    ],
    zh: [
      `此处没有 ${q(key)} 这个键，它不会生效。`,
      `可用的键：${quoteAll(choices, "、")}。含逗号的文字需要加引号。`,
    ],
  }),
  "key-invalid/format": ({ found }) => ({
    en: [`The packet is in format ${q(found)}, and this version reads format 1.`, "Upgrade handoff-packets."],
    zh: [`此交接包使用格式 ${q(found)}，当前版本只能读取格式 1。`, "请升级 handoff-packets。"],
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
      `${q(key)} looks like a slip for ${q(meant)}, and as written would have no effect.`,
      `Write ${q(meant)}.`,
    ],
    zh: [`${q(key)} 像是 ${q(meant)} 的笔误，照现在的写法不会生效。`, `请写成 ${q(meant)}。`],
  }),
  "key-misspelt/misplaced": ({ key, parent }) => ({
    en: [`${q(key)} has no effect at the top level.`, `Indent it under ${q(`${parent}:`)}.`],
    zh: [`${q(key)} 写在顶层不会生效。`, `请把它缩进到 ${q(`${parent}:`)} 之下。`],
  }),
  "key-misspelt/outside": ({ key }) => ({
    en: [
      `${q(key)} is below the front matter, where it is only text and has no effect.`,
      "Move it above the closing `---`.",
    ],
    zh: [`${q(key)} 写在了 front matter 之外，只是普通文字，不会生效。`, "请把它移到结尾的 `---` 之前。"],
  }),
  "key-unknown": ({ key }) => ({
    en: [
      `${q(key)} is not part of the contract. It reaches the receiver as text, and nothing enforces it.`,
      `If that is what you meant, call it ${q(`x-${key}`)}.`,
    ],
    zh: [
      `${q(key)} 不属于契约。它会作为文字传给接收方，但不会被强制执行。`,
      `如果本意如此，请改名为 ${q(`x-${key}`)}。`,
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
      `\`id\` is ${q(written)}, but a packet's id is its file name, ${q(id)}.`,
      "Remove the key, or rename the file.",
    ],
    zh: [
      `\`id\` 写的是 ${q(written)}，但交接包的 id 是它的文件名 ${q(id)}。`,
      "请删除这个键，或重命名文件。",
    ],
  }),
  "agent-unknown": ({ agent, known }) => ({
    en: [
      `The config lists no agent ${q(agent)}, so nobody would receive this.`,
      `Write one of ${quoteAll(known)}, or first add the agent to the config in a pull request of its own.`,
    ],
    zh: [
      `配置中没有智能体 ${q(agent)}，没有人会收到这个交接包。`,
      `请写 ${quoteAll(known, "、")} 之一，或先用单独的拉取请求把它加入配置。`,
    ],
  }),
  "config-invalid/value": invalidValue,
  "config-invalid/needs": ({ agent, target }) => {
    const key = q(target === "command" ? "command" : "workflow");
    return {
      en: [
        `The agent ${q(agent)} has only one of ${key} and ${q(`target: ${target}`)}.`,
        "Give both, or neither.",
      ],
      zh: [
        `智能体 ${q(agent)} 只写了 ${key} 和 ${q(`target: ${target}`)} 中的一个。`,
        "请两个都写，或都不写。",
      ],
    };
  },
  "config-invalid/alias": ({ alias, other }) => ({
    en: [
      `${q(alias)} is already an alias of ${q(other)}, and a heading can open only one section.`,
      "Keep one of them.",
    ],
    zh: [`${q(alias)} 已经是 ${q(other)} 的别名，而一个标题只能对应一个部分。`, "请只保留一个。"],
  }),
  "config-invalid/fixed-rule": ({ code }) => ({
    en: [
      `The rule ${q(code)} cannot be lowered: without it a packet could go out incomplete or misread.`,
      "Remove it from `rules`.",
    ],
    zh: [
      `规则 ${q(code)} 不能降级：否则交接包可能在不完整或被误读的情况下发出。`,
      "请把它从 `rules` 中删除。",
    ],
  }),
} satisfies Partial<Catalogue>;
