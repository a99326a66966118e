import { expect, test } from "vitest";
import { createHub, packet } from "../support/index.js";
import { annotated, bad, CONFIG, checkPull, sticky } from "./runs.js";

const CHINESE = `---
from: 研究员
to: codex
task_summary: 测量缓存节省了多少搜索配额。
provenance: https://example.com/runs/4812
acceptance_criteria: 报告给出有无缓存时的配额用量。
idempotency: true
loop_guard: 5
---
## 结论
- 缓存键只含规范化后的查询（\`src/cache/key.ts:14\`）。
- 条目 15 分钟后过期（\`config/cache.yml\`）。
- 三成查询在此期间重复（https://example.com/runs/4812）。
## 约束
- 不得调用付费接口。
## 已排除
- 代理日志
## 待验证
无
`;

test("a draft's errors are warnings, and it is neither ready nor sent", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/draft.md": packet({ draft: true, ruled_out: ["Redis"] }) });
  const run = await checkPull(hub, pull);
  expect(annotated(run)).toEqual(["warning reason-missing packets/draft.md"]);
  expect([run.code, run.outputs.ready, pull.labels]).toEqual([0, "[]", []]);
  expect(sticky(pull)).toContain("draft | Not sent.");
  hub.merge(pull);
  expect([(await hub.action()).code, hub.github.dispatches]).toEqual([0, []]);
});

test("linked packets show their waivers, what they wait for, a graph and their prompts", async () => {
  const hub = await createHub({
    files: {
      "packets/root.md": packet({ id: "root", to: "claude", constraints: ["Stay offline.", "Be brief."] }),
    },
  });
  const waives = [{ constraint: "Stay offline.", reason: "The replay data is gone." }];
  const pull = hub.openPull({
    "packets/build.md": packet({ id: "build", parent: "root", waives }),
    "packets/ship.md": packet({ id: "ship", depends_on: ["build"] }),
  });
  const run = await checkPull(hub, pull);
  const comment = sticky(pull);
  expect(comment).toContain("`build` **waives** `Stay offline.`. Reason: `The replay data is gone.`");
  expect(comment).toContain("waits for `build`");
  expect(comment).toMatch(/```mermaid\n.*n2\["root<br>claude"\].*n2 -\.-> n0\n {2}n0 --> n1/s);
  expect(comment).toMatch(/<details><summary><code>build<\/code> · Prompt preview.*Be brief\./s);
  expect(comment).toContain(run.summary.trim());
});

test("the preview is the prompt, and a lone packet has no graph", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/quota.md": packet() });
  await checkPull(hub, pull);
  expect(sticky(pull)).not.toContain("mermaid");
  const preview = /^(`{3,})markdown\n(.*?)\n\1$/ms.exec(sticky(pull))?.[2];
  const commit = hub.merge(pull);
  await hub.action();
  const { outputs } = await hub.action({ event: hub.events.delivery() });
  const short = (sha: string) => new RegExp(`${sha.slice(0, 7)}[\\da-f]*`, "g");
  expect(preview?.replace(short(pull.headSha), "")).toBe(
    outputs.prompt?.trimEnd().replace(short(commit), ""),
  );
});

test("a Chinese packet is answered in Chinese from the check to the merge", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/缓存配额.md": CHINESE });
  const run = await checkPull(hub, pull);
  expect(annotated(run)).toEqual(["error reason-missing packets/缓存配额.md"]);
  expect(sticky(pull)).toContain("交接检查未通过");
  expect(sticky(pull)).toContain(`/packets/${encodeURIComponent("缓存配额")}.md?plain=1#L17`);
  expect(run.annotations[0]?.message).toMatch(/原因|理由/);
  expect(pull.reviewComments[0]?.body).toContain("**错误**");

  hub.merge(
    hub.updatePull(pull, { "packets/缓存配额.md": CHINESE.replace("代理日志", "代理日志：只抽样一成") }),
  );
  expect((await hub.action()).outputs.dispatched).toBe('["缓存配额"]');
  expect(sticky(pull)).toContain("交接已发出");
});

test("the config's language and labels win, from the file that the input names", async () => {
  const hub = await createHub({
    files: { "ci/handoff.yml": "language: zh\nlabels: { invalid: 待修改 }\n", [CONFIG]: "language: en\n" },
  });
  const pull = hub.openPull({ "packets/bad.md": bad() });
  await checkPull(hub, pull, { inputs: { config: "./ci/handoff.yml" } });
  expect(sticky(pull)).toContain("交接检查未通过");
  expect(pull.labels).toEqual(["待修改"]);
});

test("a damaged ledger warns a pull request and does not fail it", async () => {
  const hub = await createHub();
  hub.commit({ "junk.txt": "junk\n" }, { branch: "handoff-ledger", from: null });
  const run = await checkPull(hub, hub.openPull({ "packets/quota.md": packet() }));
  expect(run.code).toBe(0);
  expect(run.annotations).toMatchObject([{ level: "warning", message: expect.stringContaining("ledger") }]);
});
