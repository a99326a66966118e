import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { annotated, checkPull, hubThatSent, sentIds, sticky } from "../action/runs.js";
import { createHub, light } from "../support/index.js";
import { CONFIG } from "./project.js";

const AS_JSON = ["--format", "json"];
const RULES = "agents: { codex: { target: outbox } }\n";
const named = ({ findings }: { findings: { code: string; path: string }[] }) =>
  findings.map(({ code, path }) => `${code} ${path}`);

test("a named config that is absent stops the CLI, the Action and a pull request's check", async () => {
  const hub = await createHub();
  hub.commit({ "ci/handoff.yml": RULES, "packets/a.md": light() });
  const repo = hub.clone();
  // On the disk only, while dispatch reads the default branch.
  repo.write({ "ci/new.yml": RULES });
  for (const args of [
    ["dispatch", "--config", "ci/new.yml"],
    ["dispatch", "--local", "--config", "ci/hanoff.yml"],
    ["check", "--base", "main", "--config", "ci/hanoff.yml"],
  ]) {
    const { code, json } = await hub.cli(repo, [...args, ...AS_JSON]);
    expect([code, ...named(json)]).toEqual([2, `config-invalid ${args.at(-1)}`]);
  }
  const inputs = { config: "ci/hanoff.yml" };
  for (const run of [
    await hub.action({ inputs }),
    await checkPull(hub, hub.openPull({ "a.ts": "" }), { inputs }),
  ])
    expect([run.code, ...annotated(run)]).toEqual([2, "error config-invalid ci/hanoff.yml"]);
  expect(sentIds(hub)).toEqual([]);

  expect((await checkPull(hub, hub.openPull({ "ci/hanoff.yml": RULES }), { inputs })).code).toBe(0);
  const removal = await checkPull(hub, hub.openPull({ "ci/handoff.yml": null }), {
    inputs: { config: "ci/handoff.yml" },
  });
  expect([removal.code, ...annotated(removal)]).toEqual([1, "error config-invalid ci/handoff.yml"]);
});

test.each([
  ".github/handoff.yaml",
  ".github/Handoff.yml",
  ".github/hand-off.yml",
  ".github/handoffs.yml",
  ".github/.handoff.yml",
  ".github/handoff.json",
  ".github/handoff.yml.txt",
  ".github/handoff-packets.yml",
  ".github/handoff/config.yml",
  "handoff.yml",
  ".handoff.yaml",
])("%s is refused, unless the config is there too", (path) => {
  expect(() => check(light(), { files: { [path]: RULES } })).toThrow(`${path}:1:1  error  config-invalid`);
  expect(check(light(), { files: { [path]: RULES, [CONFIG]: "" } }).ok).toBe(true);
});

test.each([".github/workflows/handoff.yml", ".github/handoff.md", ".github/labeler.yml", "docs/handoff.yml"])(
  "%s is not taken for the config",
  (path) => expect(check(light(), { files: { [path]: RULES } }).ok).toBe(true),
);

test("a pull request that removes or misnames the config says so, and nothing goes out under a misnamed one", async () => {
  const hub = await createHub({ files: { [CONFIG]: RULES } });
  const removal = hub.openPull({ [CONFIG]: null });
  const run = await checkPull(hub, removal);
  expect([run.code, ...annotated(run)]).toEqual([0, `warning config-removed ${CONFIG}`]);
  expect(sticky(removal)).toContain("removes the config");

  const rename = hub.openPull({ [CONFIG]: null, ".github/handoff.yaml": RULES });
  const refused = await checkPull(hub, rename);
  expect([refused.code, ...annotated(refused)]).toEqual([1, "error config-invalid .github/handoff.yaml"]);
  hub.merge(rename);
  hub.commit({ "packets/a.md": light() });
  expect([(await hub.action()).code, sentIds(hub)]).toEqual([2, []]);
});

test("a skipped file that holds a contract is named by the check, on its pull request and by dispatch", async () => {
  const hub = await hubThatSent({ "packets/sent.md": light({ id: "sent" }) });
  const lost = ["_hotfix.md", "_later/b.md", "fix.mdx", "no-extension", "readme-update.md"].map(
    (name) => `packets/${name}`,
  );
  const pull = hub.openPull({
    ...Object.fromEntries(lost.map((path) => [path, light()])),
    "packets/sent.md": null,
    "packets/_done/sent.md": light({ id: "sent" }),
    "packets/_draft.md": light({ draft: true }),
    "packets/_template.md": light(),
    "packets/_bug.md": light({ task_summary: "<the bug to fix>" }),
    "packets/_guide.md": `# How to\n\n\`\`\`markdown\n${light()}\`\`\`\n`,
    "packets/notes.txt": "from: here\n",
    // A task like that of the packet that leaves would be taken for its rename.
    "packets/ok.md": light({ id: "ok", task_summary: "Translate the release notes." }),
    "packets/ok.md~": light({ id: "ok" }),
  });
  const warnings = lost.map((path) => `warning packet-skipped ${path}`);
  const run = await checkPull(hub, pull);
  expect([run.code, ...annotated(run)]).toEqual([0, ...warnings]);
  expect(sticky(pull)).toContain("packets/fix.mdx");
  hub.merge(pull);
  const dispatched = await hub.action();
  expect([dispatched.code, ...annotated(dispatched)]).toEqual([0, ...warnings]);

  const repo = hub.clone();
  const all = await hub.cli(repo, ["check", ...AS_JSON]);
  expect([all.code, ...named(all.json)]).toEqual([0, ...lost.map((path) => `packet-skipped ${path}`)]);
  const some = await hub.cli(repo, ["check", "--strict", "ok", "packets/_later", ...AS_JSON]);
  expect([some.code, ...named(some.json)]).toEqual([1, "packet-skipped packets/_later/b.md"]);
  const alone = await hub.cli(repo, ["check", "packets/fix.mdx"]);
  expect([alone.code, alone.stderr]).toEqual([2, expect.stringContaining("does not end in `.md`")]);
  expect((await hub.cli(repo, ["dispatch"])).stdout).toContain("packets/_hotfix.md");
});

test("a pull request that changes the packets folder names the waiting packets that it leaves behind", async () => {
  const [left, moved] = ["left", "moved"].map((id) => light({ id, depends_on: ["sent"] })) as [
    string,
    string,
  ];
  const hub = await hubThatSent({
    "packets/sent.md": light({ id: "sent" }),
    "packets/left.md": left,
    "packets/moved.md": moved,
    "packets/draft.md": light({ draft: true }),
  });
  const pull = hub.openPull({
    [CONFIG]: "packets: tasks\n",
    "packets/moved.md": null,
    "tasks/moved.md": light({ id: "moved" }),
  });
  expect(annotated(await checkPull(hub, pull))).toEqual(["warning packet-skipped packets/left.md"]);
});
