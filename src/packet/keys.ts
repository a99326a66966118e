// The keys of a packet's front matter. The reader, the messages, the JSON Schema and the cache all follow this table.

import * as z from "zod";
import { type Text, t } from "../text/text.js";
import { choice, duration, EXPECTS, flag, listOf, mapOf, single, text, wholeNumber } from "./scalars.js";
import { settingsFromPhrase } from "./value-words.js";

export const PACKET_FORMAT = 1;
export const MAX_HOPS = 50;
export const DEFAULT_GUARD = { max_hops: 20, max_visits: 3 };

export interface KeySpec {
  /** Shown by editors. */
  description: string;
  /** Completes "Write …" in the message about a bad or missing value. */
  expects: Text;
  /** Whether a packet with another value asks for other work, and so cannot reuse this one's result. */
  countsForCache: boolean;
  /** What the contract holds when the key is absent or invalid. Without one, the key is optional in `Contract`. */
  default?: unknown;
  /** `always`: every packet needs the key. `full`: light packets may omit it. */
  required?: "always" | "full";
  /** In characters. A rule checks it, and not the schema, so that a project can lower it to a warning. */
  maxLength?: number;
  /** `prose` may hold `#` and commas as text. `sentences` is a list of prose, where `a: b` is text as well. */
  yaml?: "prose" | "sentences";
  /** For a map: its keys, and what each expects. */
  mapKeys?: Record<string, Text>;
  /** For a list of maps: the keys of an entry. */
  entryKeys?: string[];
  /** `none` or `无` is the same as leaving the key out. */
  acceptsNone?: true;
  /** Other names that people write for it. They are errors: ignoring one could send work early or without its limits. */
  synonyms?: string[];
  /** Only a word one typo away is taken for it. Packets older than the key may use any other word for their own ends. */
  oneTypoOnly?: true;
}

function key<T, S extends KeySpec>(
  schema: z.ZodType<T>,
  spec: S & { default?: NoInfer<T> },
): S & { schema: z.ZodType<T> } {
  return { ...spec, schema };
}

const name = text.max(100).regex(/^[^\n]*$/);
const hops = wholeNumber(1, MAX_HOPS);
const hopCount = t("a whole number from 1 to 50", "1 到 50 的整数");
const sentences = listOf(text);
const field = {
  expects: t("a list with one `- sentence` to a line", "列表，每行一个 `- 句子`"),
  yaml: "sentences",
  countsForCache: true,
} as const;

const globs = t('a list of globs in quotes, as in `["src/**"]`', '加引号的通配模式列表，如 `["src/**"]`');
const listOrNone = listOf(text.max(500)).transform((entries) =>
  entries.every((entry) => /^(none|[无無])$/i.test(entry)) ? [] : entries,
);

/** Each key has a schema of its own, so that one bad value never hides the next. */
export const KEYS = {
  format: key(wholeNumber(1, PACKET_FORMAT), {
    description: "The packet format.",
    expects: t("`1`", "`1`"),
    default: PACKET_FORMAT,
    countsForCache: false,
  }),
  kind: key(choice("full", "light"), {
    description: "A light packet needs only from, to and task_summary.",
    expects: EXPECTS.line,
    default: "full",
    countsForCache: false,
  }),
  draft: key(flag, {
    description: "A draft is never dispatched.",
    expects: EXPECTS.flag,
    default: false,
    synonyms: ["is_draft", "草稿"],
    countsForCache: false,
  }),
  local_only: key(flag, {
    description: "Only handoff run runs it, and dispatch never sends it.",
    expects: EXPECTS.flag,
    oneTypoOnly: true,
    countsForCache: false,
  }),
  id: key(text, {
    description: "The file name without its extension.",
    expects: EXPECTS.line,
    countsForCache: false,
  }),
  from: key(single(name), {
    description: "The agent that hands the work over.",
    expects: t(
      "the name of the agent that hands over, as in `from: researcher`",
      "交出任务的智能体名称，如 `from: researcher`",
    ),
    required: "always",
    default: "",
    countsForCache: false,
  }),
  to: key(single(name.regex(/^[^,，、]*$/)), {
    description: "The agent that receives it.",
    expects: t(
      "the name of one receiving agent, as in `to: codex`",
      "一个接收方智能体的名称，如 `to: codex`",
    ),
    required: "always",
    default: "",
    countsForCache: true,
  }),
  task_summary: key(text, {
    description: "The task, in at most 500 characters.",
    expects: t(
      "the task in a sentence or two, in quotes if it has brackets",
      "一两句话的任务描述，含括号时请加引号",
    ),
    required: "always",
    default: "",
    maxLength: 500,
    yaml: "prose",
    synonyms: ["任务摘要"],
    countsForCache: true,
  }),
  provenance: key(
    z.union([
      z.array(text).min(1),
      text.transform((only) => [only]),
      z
        .record(z.string(), z.union([text, z.array(text)]))
        .refine((sources) => Object.keys(sources).length > 0),
    ]),
    {
      description: "Where the findings came from: paths, URLs, commits.",
      expects: t("the paths, URLs or commits that the findings came from", "结论所依据的路径、URL 或提交"),
      required: "full",
      default: [],
      yaml: "sentences",
      // "Summarise the source" is another task for another source.
      countsForCache: true,
    },
  ),
  conclusions: key(sentences, {
    ...field,
    description: "Established facts. Usually a body section.",
    synonyms: ["结论"],
  }),
  constraints: key(sentences, {
    ...field,
    description: "Hard conditions and prohibitions. Merged with the body section.",
    synonyms: ["约束"],
  }),
  ruled_out: key(sentences, {
    ...field,
    description: "Paths that failed, each with its reason. Usually a body section.",
    synonyms: ["已排除"],
  }),
  to_verify: key(sentences, {
    ...field,
    description: "Doubts that the receiver must check. Usually a body section.",
    synonyms: ["待验证"],
  }),
  acceptance_criteria: key(sentences, {
    ...field,
    description: "What done means. Numbered A1, A2… Merged with the body section.",
    expects: t(
      "at least one checkable `- criterion`, in the front matter or under `## Acceptance criteria`",
      "至少一条可检验的 `- 标准`，写在 front matter 或 `## 验收标准` 之下",
    ),
    synonyms: ["验收标准"],
  }),
  history_strategy: key(choice("none", "summary+pointer", "full"), {
    description: "How much history the prompt holds.",
    expects: EXPECTS.line,
    default: "summary+pointer",
    countsForCache: true,
  }),
  idempotency: key(
    z.preprocess(
      settingsFromPhrase,
      z.union([
        mapOf({ idempotent: flag, max_retries: wholeNumber(0, 10).default(0) }),
        flag.transform((idempotent) => ({ idempotent, max_retries: 0 })),
      ]),
    ),
    {
      description: "Whether the task is safe to run twice, and how often to retry it unasked.",
      expects: t(
        "`true` if the task is safe to run twice and `false` if not, or `{idempotent: true, max_retries: 2}`",
        "可安全重复执行写 `true`，否则写 `false`；也可写 `{idempotent: true, max_retries: 2}`",
      ),
      required: "full",
      default: { idempotent: false, max_retries: 0 },
      mapKeys: { idempotent: EXPECTS.flag, max_retries: t("a whole number from 0 to 10", "0 到 10 的整数") },
      synonyms: ["idempotent"],
      countsForCache: false,
    },
  ),
  loop_guard: key(
    z.preprocess(
      settingsFromPhrase,
      z.union([
        mapOf({ max_hops: hops, max_visits: hops.optional() }),
        hops.transform((max_hops): { max_hops: number; max_visits?: number } => ({ max_hops })),
      ]),
    ),
    {
      description:
        "The most packets in a chain, and the most times that it may come to one agent. A child keeps its ancestors' limits, and may tighten them.",
      expects: t(
        "the most hops in the chain (1 to 50), as in `loop_guard: 20` or `{max_hops: 20, max_visits: 3}`",
        "链条的最大跳数（1 到 50），如 `loop_guard: 20` 或 `{max_hops: 20, max_visits: 3}`",
      ),
      required: "full",
      default: DEFAULT_GUARD,
      mapKeys: { max_hops: hopCount, max_visits: hopCount },
      countsForCache: false,
    },
  ),
  // What `parent`, `waives` and `depends_on` bring into the prompt counts for the cache. Their own text does not.
  parent: key(single(text), {
    description: "The id of the packet whose work produced this one.",
    expects: t("the id of one packet", "一个交接包的 id"),
    acceptsNone: true,
    synonyms: ["parent_id"],
    countsForCache: false,
  }),
  waives: key(
    listOf(
      mapOf({
        constraint: text.optional(),
        ruled_out: text.optional(),
        conclusion: text.optional(),
        to_verify: text.optional(),
        section: text.optional(),
        must_not_edit: text.optional(),
        loop_guard: choice("reset").optional(),
        reason: z.string().trim().optional(),
      }),
    ),
    {
      description:
        "Items of this packet or from upstream that no longer apply, each quoted and with a reason.",
      expects: t("a list of `{constraint, reason}`", "`{constraint, reason}` 的列表"),
      default: [],
      yaml: "prose",
      entryKeys: [
        "constraint",
        "ruled_out",
        "conclusion",
        "to_verify",
        "section",
        "must_not_edit",
        "loop_guard",
        "reason",
      ],
      acceptsNone: true,
      countsForCache: false,
    },
  ),
  depends_on: key(listOf(text), {
    description: "Ids that must be done before this packet goes out.",
    expects: t("a list of ids, as in `[first, second]`", "id 列表，如 `[first, second]`"),
    default: [],
    acceptsNone: true,
    synonyms: ["depends", "dependencies", "blocked_by", "needs", "requires", "after", "依赖"],
    countsForCache: false,
  }),
  reviews: key(single(text), {
    description: "The id of the packet whose work this one reviews, before its merge, and may send back.",
    expects: t("the id of one packet", "一个交接包的 id"),
    acceptsNone: true,
    oneTypoOnly: true,
    countsForCache: false,
  }),
  debate: key(flag, {
    description: "One side of a debate: what its agent rules out is an argument, and forbids nobody.",
    expects: EXPECTS.flag,
    oneTypoOnly: true,
    countsForCache: false,
  }),
  // These three count for the cache as requirements, with the checks' commands and the inherited globs.
  must_pass: key(listOrNone, {
    description: "Checks from the config that must pass before done is accepted.",
    expects: t("a list of the config's checks, as in `[tests]`", "配置中检查名称的列表，如 `[tests]`"),
    oneTypoOnly: true,
    countsForCache: false,
  }),
  may_edit: key(listOrNone, {
    description: "Globs of the only paths that the work may change. none: it may change nothing.",
    expects: globs,
    oneTypoOnly: true,
    countsForCache: false,
  }),
  must_not_edit: key(listOrNone, {
    description: "Globs of paths that neither this work nor any descendant's may change.",
    expects: globs,
    oneTypoOnly: true,
    countsForCache: false,
  }),
  steps: key(listOf(mapOf({ id: name, do: text, depends_on: listOf(text).default([]) })), {
    description: "A graph of steps inside this one task.",
    expects: t("a list of `{id, do, depends_on}`", "`{id, do, depends_on}` 的列表"),
    default: [],
    yaml: "prose",
    entryKeys: ["id", "do", "depends_on"],
    acceptsNone: true,
    countsForCache: true,
  }),
  route: key(choice("auto", "dag", "prose"), {
    description: "Whether the prompt shows the steps as a graph.",
    expects: EXPECTS.line,
    default: "auto",
    countsForCache: false,
  }),
  task_type: key(choice("chain", "parallel", "verifiable", "open"), {
    description: "Informs the router.",
    expects: EXPECTS.line,
    countsForCache: false,
  }),
  include_contents: key(
    listOf(text).transform((paths) =>
      paths.every((path) => /^(none|[无無])( ?[+＋] ?(selected|精选))?$/i.test(path))
        ? ("none" as const)
        : paths,
    ),
    {
      description: "Repository files to inline: path, or path#L10-L40.",
      expects: t(
        "`none`, or a list of `path` or `path#L10-L40`",
        "`none`，或由 `path`、`path#L10-L40` 组成的列表",
      ),
      default: "none",
      countsForCache: true,
    },
  ),
  budget_tokens: key(wholeNumber(1), {
    description: "Ceiling for the rendered prompt. Without it, 50,000.",
    expects: EXPECTS.count,
    countsForCache: false,
  }),
  timeout: key(duration, {
    description: "How long an attempt may take: 90m, 6h, 2d.",
    expects: EXPECTS.duration,
    countsForCache: false,
  }),
  cache_ttl: key(duration, {
    description: "How long an equal packet's receipt may be reused.",
    expects: EXPECTS.duration,
    countsForCache: false,
  }),
  reuse_result_of: key(text, {
    description: "The id of a packet that asked the same in other words, whose receipt may be reused.",
    expects: t("the id of one packet", "一个交接包的 id"),
    acceptsNone: true,
    oneTypoOnly: true,
    countsForCache: false,
  }),
};
