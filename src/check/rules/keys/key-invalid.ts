// A wrong value, `cache_ttl` without idempotency, or two different task summaries.
//
// - timeout: soon
// + timeout: 90m

import { CONFIG_EXPECTS } from "../../../config/schema.js";
import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { EXPECTS } from "../../../packet/scalars.js";
import { KEY_NAMES, KEY_SPECS } from "../../../packet/schema.js";
import { nearMiss } from "../../../text/spelling.js";
import { quote, quoteAll, type Text, t } from "../../../text/text.js";
import type { Advice, Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = { "key-invalid/cache": ["idempotency"] };

/** What each key of the contract and the config holds, by the last part of its name. */
const EXPECTED = new Map<string, Text>([
  ...KEY_NAMES.map((key) => [key, KEY_SPECS[key].expects] as const),
  ...KEY_NAMES.flatMap((key) => Object.entries(KEY_SPECS[key].mapKeys ?? {})),
  ...Object.entries(CONFIG_EXPECTS),
]);

export function expected(key: string, choices: string[] = [], found = ""): Text {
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

type BadValue = { key: string; found: string; choices: string[] };

export const invalidValue = ({ key, found, choices }: BadValue): Advice => ({
  en: [
    `${quote(key)} cannot be ${found ? quote(found) : "empty"}.`,
    `Write ${expected(key, choices, found).en}.`,
  ],
  zh: [
    `${quote(key)} 不能${found ? `是 ${quote(found)}` : "为空"}。`,
    `请填写：${expected(key, choices, found).zh}。`,
  ],
});

export const words = {
  "key-invalid": invalidValue,
  "key-invalid/unexpected": ({ key, choices }: { key: string; choices: string[] }) => ({
    en: [
      `${quote(key)} is not a key here, so it would have no effect.`,
      `Use one of ${quoteAll(choices)}. Text with a comma needs quotes.`,
    ],
    zh: [
      `此处没有 ${quote(key)} 这个键，它不会生效。`,
      `可用的键：${quoteAll(choices, "、")}。含逗号的文字需要加引号。`,
    ],
  }),
  "key-invalid/format": ({ found }: { found: string }) => ({
    en: [
      `The packet is in format ${quote(found)}, and this version reads format 1.`,
      "Upgrade handoff-packets.",
    ],
    zh: [`此交接包使用格式 ${quote(found)}，当前版本只能读取格式 1。`, "请升级 handoff-packets。"],
  }),
  "key-invalid/summaries": ({ otherLine }: { otherLine: number }) => ({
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
  "key-invalid/glob-outside": ({ glob }: { glob: string }) => ({
    en: [
      `${quote(glob)} leaves the repository, and only edits inside it can be seen.`,
      "Write it from the repository's root, as in `src/**`.",
    ],
    zh: [`${quote(glob)} 超出了仓库，而只有仓库内的修改才能被发现。`, "请从仓库根目录写起，如 `src/**`。"],
  }),
  "key-invalid/glob-backslash": ({ glob }: { glob: string }) => ({
    en: [`${quote(glob)} has a backslash, so it would match no folder.`, "Write `/` between folders."],
    zh: [`${quote(glob)} 含有反斜杠，匹配不到任何目录。`, "目录之间请用 `/`。"],
  }),
  "key-invalid/glob-negated": ({ glob }: { glob: string }) => ({
    en: [
      `${quote(glob)} starts with \`!\`, so it would match every other path.`,
      "Put what is allowed under `may_edit`, and the exceptions under `must_not_edit`.",
    ],
    zh: [
      `${quote(glob)} 以 \`!\` 开头，会匹配其余所有路径。`,
      "请把允许的路径写在 `may_edit`，例外写在 `must_not_edit`。",
    ],
  }),
  "key-invalid/glob-list": ({ glob }: { glob: string }) => ({
    en: [
      `${quote(glob)} is read as one glob, so it would match nothing.`,
      'Write a list, as in `["src/**", "test/**"]`.',
    ],
    zh: [
      `${quote(glob)} 会被当作一个通配模式，匹配不到任何路径。`,
      '请写成列表，如 `["src/**", "test/**"]`。',
    ],
  }),
} satisfies Words;

const GLOB_FLAWS = [
  ["outside", /(^|[{,])(\/|~\/|[a-z]:[/\\])|(^|[/\\{,])\.\.($|[/\\},])/i],
  ["backslash", /\\/],
  ["negated", /^!/],
  ["list", /^[^{]*[,，、]|\n/],
] as const;

export function find(packet: Packet): Fault[] {
  const { contract, positions } = packet;
  const repeatsEffect = contract.cache_ttl && !contract.idempotency.idempotent;
  return [
    ...(repeatsEffect ? [fault(positions.cache_ttl, { kind: "key-invalid/cache" })] : []),
    ...globFaults(packet),
  ];
}

/** Each of these would silently match nothing, or nearly everything. */
function globFaults({ contract, positions }: Packet): Fault[] {
  return (["may_edit", "must_not_edit"] as const).flatMap((key) =>
    (contract[key] ?? []).flatMap((glob, index) => {
      const why = GLOB_FLAWS.find(([, pattern]) => pattern.test(glob))?.[0];
      const where = positions[`${key}.${index}`] ?? positions[key];
      return why ? fault(where, { kind: `key-invalid/glob-${why}`, glob }) : [];
    }),
  );
}
