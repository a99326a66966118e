import { expect, test } from "vitest";
import { fillIn } from "../support/fill.js";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub, packet, receipt } from "../support/index.js";

const json = async (hub: Hub, repo: Repo, line: string) =>
  (await hub.cli(repo, [...line.split(" "), "--format", "json"])).json;

/** Unfilled, each fails for its placeholders and for nothing else. Filled, all pass. */
async function expectOnlyBlanks(hub: Hub, repo: Repo, packets: { path: string }[]): Promise<void> {
  const { findings } = await json(hub, repo, "check");
  expect(new Set(findings.map(({ code, path }: Record<string, string>) => `${path} ${code}`))).toEqual(
    new Set(packets.map(({ path }) => `${path} placeholder`)),
  );
  repo.commit(
    Object.fromEntries(
      packets.map(({ path }, index) => [
        path,
        fillIn(repo.read(path)).replaceAll("/runs/", `/runs/${index}`),
      ]),
    ),
  );
  expect(await json(hub, repo, "check")).toMatchObject({ ok: true, findings: [] });
}

test.each([
  ["", "## Ruled out"],
  [" --lang zh", "## 已排除"],
  [" --light", "kind: light"],
  [" --light --lang zh", "<要做什么"],
])("new%s fails the check until it is filled in", async (options, expected) => {
  const hub = await createHub();
  const repo = hub.repo();
  const { packets } = await json(hub, repo, `new q3/缓存 --from 研究员 --to true${options}`);
  expect(packets).toEqual([{ id: "缓存", path: "packets/q3/缓存.md" }]);
  expect(repo.read("packets/q3/缓存.md")).toContain(expected);
  await expectOnlyBlanks(hub, repo, packets);
  expect(await json(hub, repo, "show 缓存")).toMatchObject({
    from: "研究员",
    to: "true",
    idempotency: { idempotent: false },
  });
});

test.each([
  ["pipeline", { "x-1": "a dispatched", "x-2": "b waiting", "x-3": "b waiting" }],
  ["pipeline --light", { "x-1": "a dispatched", "x-2": "b waiting", "x-3": "b waiting" }],
  ["parallel", { "x-a": "a dispatched", "x-b": "b dispatched", "x-merge": "b waiting" }],
  [
    "debate --lang zh",
    { "x-proposal": "a dispatched", "x-challenge": "b waiting", "x-verdict": "b waiting" },
  ],
])("--pattern %s writes a set that goes out in order", async (pattern, states) => {
  const hub = await createHub();
  const repo = hub.repo();
  await expectOnlyBlanks(
    hub,
    repo,
    (await json(hub, repo, `new x --from lead --to a,b --pattern ${pattern}`)).packets,
  );
  await json(hub, repo, "dispatch --local");
  const { packets } = await json(hub, repo, "status --local");
  expect(
    Object.fromEntries(packets.map(({ id, to, state }: Record<string, string>) => [id, `${to} ${state}`])),
  ).toEqual(states);
});

test("a pattern gives every agent a packet, in a set that passes once it is filled in", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  const packets = [];
  for (const line of [
    "p --pattern parallel --to b,c,d,e",
    "d --pattern debate --to b,c,d,e,",
    "s --pattern pipeline --to b,c,b,b,d,b --light",
  ])
    packets.push(...(await json(hub, repo, `new ${line} --from lead`)).packets);
  expect(packets.map(({ id, path }) => `${id} ${/^to: (.*)/m.exec(repo.read(path))?.[1]}`)).toEqual([
    ...["p-a b", "p-b c", "p-c d", "p-merge e"],
    ...["d-proposal b", "d-challenge c", "d-challenge-2 d", "d-verdict e"],
    ...["s-1 b", "s-2 c", "s-3 b", "s-4 b", "s-5 d", "s-6 b"],
  ]);
  expect(repo.read("packets/p-merge.md")).toContain("depends_on:\n  - p-a\n  - p-b\n  - p-c\n");
  await expectOnlyBlanks(hub, repo, packets);
});

test("the project's own template is used whatever the locale, unless another language or a light packet is asked for", async () => {
  const hub = await createHub();
  const body = "\n## 结论\n\n- <事实>\n\n## 邮件\n\nfrom: 保持不变\n";
  const repo = hub.repo({ "packets/_template.md": `---\nto: <接收方>\ntask_summary: <任务>\n---\n${body}` });
  for (const line of ["own", "english --lang en", "small --light"])
    await json(hub, repo, `new ${line} --from a --to $&`);
  expect(repo.read("packets/own.md")).toBe(`---\nfrom: a\nto: $&\ntask_summary: <任务>\n---\n${body}`);
  expect(repo.read("packets/english.md")).toContain("## Conclusions");
  expect(repo.read("packets/small.md")).toContain("kind: light");
});

test("--local marks the project's own template, also one that already has the key", async () => {
  const hub = await createHub();
  const repo = hub.repo({
    "packets/_template.md": "---\r\nlocal_only: false\r\ntask_summary: <task>\r\n---\r\n",
  });
  await json(hub, repo, "new own --local --from a --to b");
  expect(repo.read("packets/own.md")).toBe(
    "---\nfrom: a\nto: b\nlocal_only: true\ntask_summary: <task>\n---\n",
  );
});

test("an id that is taken or leaves the folder writes nothing, not even part of a set", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "packets/old/X-2.md": packet(), "packets/odd.md/keep": "" });
  const refusals = {
    "x-2": "id-duplicate",
    "x --pattern pipeline": "id-duplicate",
    odd: "id-duplicate",
    "../out": "usage",
    "/out": "usage",
    _x: "usage",
    README: "usage",
  };
  for (const [id, code] of Object.entries(refusals))
    expect((await json(hub, repo, `new ${id} --from a --to b`)).error?.code, id).toBe(code);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("next copies none of the parent's items, since they reach the prompt by themselves", async () => {
  const hub = await createHub();
  const query = "The query is slow (`src/db.ts`):\n  ```sql\n  select  1\n    from t\n  ```";
  const repo = hub.repo({
    "packets/quota.md": packet({ conclusions: [query, "See `a.ts`.", "See `b.ts`."] }),
  });
  expect((await hub.cli(repo, ["next", "quota", "review"])).stdout).toContain("no receipt yet");
  await expectOnlyBlanks(hub, repo, [{ path: "packets/review.md" }]);
  expect(await json(hub, repo, "show review")).toMatchObject({
    from: "codex",
    to: "researcher",
    parent: "quota",
    conclusions: [],
    to_verify: [],
  });
  const { stdout } = await hub.cli(repo, ["render", "review"]);
  for (const text of [query, "Do not call the paid search API", "differ only in locale"])
    expect(stdout).toContain(text);
  expect((await json(hub, repo, "next nothing other")).ok).toBe(false);
});

test("next with a receipt starts from what the receiver left undone", async () => {
  const hub = await createHub();
  const repo = hub.repo({
    "packets/quota.md": packet({ acceptance_criteria: ["It is measured.", "It is charted."] }),
  });
  await json(hub, repo, "dispatch --local");
  const { lease } = await json(hub, repo, "receive quota --local");
  const input = receipt({
    status: "blocked",
    pull_request: 7,
    summary: "Measured.\n\n## Constraints\n\nNo chart.",
    criteria: [
      { id: "A1", met: true, evidence: "`reports/quota.md`" },
      { id: "a2", met: false, evidence: "No plotting library." },
    ],
    constraints: ["Keep the report under one page."],
    ruled_out: [{ text: "gnuplot", reason: "it is not installed" }],
  });
  expect(
    (await hub.cli(repo, ["report", "quota", "--local", "--lease", lease, "--file", "-"], { input })).code,
  ).toBe(0);

  await json(hub, repo, "next quota chart --to designer");
  repo.write({ "packets/chart.md": fillIn(repo.read("packets/chart.md")) });
  expect(await json(hub, repo, "check")).toMatchObject({
    ok: true,
    findings: [],
  });
  expect(await json(hub, repo, "show chart")).toMatchObject({
    provenance: ["packets/quota.md", "#7"],
    to: "designer",
    acceptance_criteria: [{ text: "It is charted." }],
    conclusions: [],
    constraints: [],
    ruled_out: [],
    history: [],
  });
});

test("--parent hangs a packet or a set under a supervisor, with room in the loop guard", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "packets/Boss.md": packet({ loop_guard: 9 }) });
  const packets = [];
  for (const line of ["one --to b", "p --pattern parallel --to b,c,d", "s --pattern pipeline --to b,c,d,e,f"])
    packets.push(...(await json(hub, repo, `new ${line} --from lead --parent boss`)).packets);
  expect(packets.map(({ path }) => /^parent: (.*)/m.exec(repo.read(path))?.[1]).join(" ")).toBe(
    "Boss Boss Boss Boss Boss s-1 s-2 s-3 s-4",
  );
  await expectOnlyBlanks(hub, repo, packets);
  expect((await json(hub, repo, "new x --from a --to b --parent nobody")).ok).toBe(false);
});
