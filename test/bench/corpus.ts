import { packetVersion } from "../../src/ledger/packet-version.js";
import { writeResult } from "../../src/ledger/results/format.js";
import { PacketReader } from "../../src/reader/read.js";
import { doneRecord } from "../recall/records.js";
import type { Files } from "../support/git/files.js";

const english = (n: number, front: string) => `---
from: researcher
to: codex
task_summary: Measure how much search quota the semantic cache saves on the queries of shard ${n}.
provenance:
  - https://example.com/runs/${n}
  - README.md
acceptance_criteria:
  - The report gives the quota used with and without the cache for the same 1,000 queries.
  - Every hit older than the TTL is listed, with its query and its age in seconds.
idempotency:
  idempotent: true
  max_retries: 2
loop_guard:
  max_hops: 5
${front}---

# Does the search cache save quota on shard ${n}?

The quota ran out twice last month, both times late on a Friday. The cache was meant to prevent that,
and nobody has measured whether it does. This packet hands over what the first look established.

## Conclusions

- The cache key is the **normalised** query alone, without locale or page size (\`src/cache/key.ts:14\`).
- Entries expire after 15 minutes, and nothing refreshes them in the background (\`config/cache.yml\`).
- 31% of last week's queries repeat within that time (<https://example.com/runs/${n}>).
- A miss costs one unit of quota however many results come back (\`docs/billing.md\`).

## Constraints

- Do not call the paid search API; replay the recorded responses in \`test/recordings\`.
- Leave \`config/cache.yml\` unchanged, since production reads it at every start.
- Keep each replay under ten minutes, so that it fits in the nightly job.
  - Split the queries by day if one replay is too slow.

## Ruled out

| Path | Reason |
| --- | --- |
| Counting hits in the proxy log | It samples one request in ten |
| Raising the TTL to a day | News queries came back stale |
| Reading the provider's dashboard | It rounds to the nearest thousand units |

## To verify

- Whether queries that differ only in locale share an entry.
- Whether a failed request is charged, which the contract leaves unclear.

## How to replay

\`\`\`sh
npm run replay -- --shard ${n} --from 2026-11-01 --to 2026-11-07
npm run replay -- --shard ${n} --from 2026-11-01 --to 2026-11-07 --no-cache
\`\`\`

## History

- researcher called run_query: select count(*) from searches where shard = ${n}
- run_query returned: 48210
- researcher: The repeats cluster in the first two minutes after a deploy.
- reviewer: Then compare the first hour of each day separately from the rest.
`;

const chinese = (n: number, front: string) => `---
from: 研究员
to: codex
task_summary: 用第 ${n} 个分片上周的查询，验证语义缓存能节省多少搜索配额。
provenance: https://example.com/runs/${n}
idempotency: false
loop_guard: 4
${front}---

# 第 ${n} 个分片的搜索缓存是否节省配额

上个月配额两次耗尽，都发生在周五晚间。缓存本应避免这种情况，但至今没有人测量过它的效果。
这个交接包记录了初步排查得到的结果，以及接下来必须遵守的条件。

## 一、结论

- 缓存键只含**归一化**后的查询，不含地区和分页大小（\`src/cache/key.ts:14\`）
- 条目 15 分钟后过期，后台没有任何刷新机制（\`config/cache.yml\`）
- 上周 31% 的查询在此时间内重复（<https://example.com/runs/${n}>）
- 无论返回多少结果，一次未命中都消耗一个配额单位（\`docs/billing.md\`）

## 二、约束

- 不得调用付费的搜索接口，只能回放 \`test/recordings\` 中录制的响应
- 不得触碰 \`config/cache.yml\`，生产环境每次启动都会读取它
- 每次回放不得超过十分钟，以便放进夜间任务
  - 如果一次回放太慢，请按天拆分查询

## 三、已排除的方案（别再试）

- 统计代理日志：只抽样十分之一的请求
- 把过期时间延长到一天：新闻类查询会返回过时的结果
- 查看服务商的控制台：数字被取整到千位

## 四、待验证

- 仅地区不同的查询是否共用条目
- 失败的请求是否计费，合同里没有写清楚

## 验收标准

- [ ] 报告给出同一批 1,000 条查询在有无缓存时的配额用量
- [ ] 列出每一次超过过期时间的命中，以及对应的查询和存活秒数

## 回放方法

\`\`\`sh
npm run replay -- --shard ${n} --from 2026-11-01 --to 2026-11-07
npm run replay -- --shard ${n} --from 2026-11-01 --to 2026-11-07 --no-cache
\`\`\`

## 历史

- 研究员 调用 run_query：select count(*) from searches where shard = ${n}
- run_query 返回：48210
- 研究员：重复的查询集中在每次发布后的头两分钟。
`;

export const pathOf = (n: number) => `packets/shard-${n}.md`;

/**
 * About 2.4 KB. One in three is Chinese, and one in five has a parent. No two of the first 16,384 have the same
 * shape: the seven base-4 digits of a number that only this packet has decide how seven of its items go on.
 */
export function packetText(n: number): string {
  const text = (n % 3 === 2 ? chinese : english)(n, n % 5 === 4 ? `parent: shard-${n - 1}\n` : "");
  // An odd factor maps no two packets to one number, and gives the first few as many shapes as the rest.
  const digits = [...((n * 10_125) % 4 ** 7).toString(4).padStart(7, "0")];
  const shaped = text.replace(/^- .*\n(?=- )/gm, (line) => line + SHAPES[Number(digits.pop() ?? 0)]);
  return shaped.replace(/^## (How to replay|回放方法)/m, `$& ${n}`);
}

const SHAPES = ["", "  See the notes.\n", "  - As before.\n", "\n"];

export function corpus(count: number): Files {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [pathOf(n), packetText(n)]));
}

/** Makes a tenth of the corpus `local_only`, each with its result file. */
export function ranFiles(count: number): Files {
  const reader = new PacketReader();
  const files = Array.from({ length: count / 10 }, (_, tenth) => {
    const n = 10 * tenth + 1;
    const text = packetText(n).replace("---\n", "---\nlocal_only: true\n");
    const { packet } = reader.read(pathOf(n), Buffer.from(text));
    const attempt = { ...doneRecord(`shard-${n}`, {}).attempts[0], version: packetVersion(packet) };
    return [
      [pathOf(n), text],
      [`packets/_results/shard-${n}.md`, writeResult({ attempt })],
    ];
  });
  return Object.fromEntries(files.flat());
}
