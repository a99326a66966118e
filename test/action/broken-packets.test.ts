import { expect, test } from "vitest";
import type { Files } from "../support/git/files.js";
import { createHub, light, packet } from "../support/index.js";
import { annotated, bad, CONFIG, checkPull, hubThatSent, sticky } from "./runs.js";

async function review(base: Files, change: Files) {
  const hub = await createHub({ files: base });
  const pull = hub.openPull(change);
  return { hub, pull, run: await checkPull(hub, pull) };
}

test("deleting a packet breaks those that name it, however they spell it", async () => {
  const { run, pull } = await review(
    {
      "packets/Root.md": packet({ id: "root" }),
      "packets/缓存调研.md": packet({ id: "cache" }),
      "packets/Éte\u0301.md": packet({ id: "summer" }),
      "packets/child.md": packet({ id: "child", parent: "ROOT" }),
      "packets/chinese.md": packet({ id: "chinese", depends_on: ["缓存调研"] }),
      "packets/accented.md": packet({ id: "accented", depends_on: ["été"] }),
      "packets/wide.md": Buffer.from(`\uFEFF${packet({ id: "wide", parent: "root" })}`, "utf16le"),
      "packets/bystander.md": packet({ id: "root causes" }),
    },
    { "packets/Root.md": null, "packets/缓存调研.md": null, "packets/Éte\u0301.md": null },
  );
  expect(annotated(run)).toEqual(
    ["accented", "child", "chinese", "wide"].map((id) => `error reference-unknown packets/${id}.md`),
  );
  expect([run.code, pull.labels, pull.reviews]).toEqual([1, ["handoff:invalid"], []]);
  expect(sticky(pull)).toContain("This change breaks it.");
});

test("a packet that has gone out is broken by deleting its parent, however it spells it", async () => {
  const spellings = {
    "re\u0301sume\u0301": "résumé",
    café: "cafe\u0301",
    "v1.2": "V1.2",
    缓存调研: "缓存调研",
  };
  const hub = await hubThatSent(
    Object.fromEntries(
      Object.entries(spellings).flatMap(([id, parent], n) => [
        [`packets/${id}.md`, packet({ id: `root ${n}` })],
        [`packets/child-${n}.md`, packet({ id: `child ${n}`, parent })],
      ]),
    ),
  );
  const deletions = Object.fromEntries(Object.keys(spellings).map((id) => [`packets/${id}.md`, null]));
  expect(annotated(await checkPull(hub, hub.openPull(deletions)))).toEqual(
    [0, 1, 2, 3].map((n) => `error reference-unknown packets/child-${n}.md`),
  );
});

test("among hundreds of unsent packets, an edit still finds the few that it breaks", async () => {
  const crowd = Array.from({ length: 250 }, (_, n) => [`packets/other-${n}.md`, light({ id: `other ${n}` })]);
  const { run } = await review(
    {
      ...Object.fromEntries(crowd),
      "packets/root.md": packet({ id: "root", body: "\n## Notes\n\nA line.\n".repeat(20) }),
      "packets/middle.md": packet({ id: "middle", parent: "Root", to: "claude" }),
      "packets/leaf.md": packet({ id: "leaf", parent: "middle" }),
      "packets/quoter.md": packet({ id: "quoter", include_contents: ["packets/root.md#L90"] }),
    },
    { "packets/root.md": packet({ id: "root", loop_guard: 2 }) },
  );
  expect(annotated(run)).toEqual([
    "error loop-guard packets/leaf.md",
    "error artifact-missing packets/quoter.md",
  ]);
});

test("archiving a packet in a subfolder breaks nothing", async () => {
  const root = packet({ id: "root" });
  const { run } = await review(
    { "packets/root.md": root, "packets/child.md": packet({ parent: "root" }) },
    { "packets/root.md": null, "packets/archive/root.md": root },
  );
  expect([run.code, run.annotations]).toEqual([0, []]);
});

test("editing an ancestor breaks a descendant that never names it", async () => {
  const waives = [{ constraint: "Stay offline.", reason: "The replay data is gone." }];
  const { run } = await review(
    {
      "packets/root.md": packet({ id: "root", constraints: ["Stay offline."] }),
      "packets/middle.md": packet({ id: "middle", parent: "root", to: "claude" }),
      "packets/leaf.md": packet({ id: "leaf", parent: "middle", waives }),
    },
    { "packets/root.md": packet({ id: "root", loop_guard: 2, constraints: ["Use staging."] }) },
  );
  expect(annotated(run).sort()).toEqual([
    "error loop-guard packets/leaf.md",
    "error waiver-invalid packets/leaf.md",
  ]);
});

test("deleting or shortening an included file breaks the packet, also when that file is a packet", async () => {
  const { hub, run } = await review(
    {
      "notes.txt": "one\n",
      "packets/long.md": packet({ id: "long" }),
      "packets/a.md": packet({ id: "a", include_contents: ["notes.txt"] }),
      "packets/b.md": packet({ id: "b", include_contents: ["packets/long.md#L20-L25"] }),
    },
    { "notes.txt": null },
  );
  expect(annotated(run)).toEqual(["error artifact-missing packets/a.md"]);
  const shortened = await checkPull(hub, hub.openPull({ "packets/long.md": light() }));
  expect(annotated(shortened)).toEqual(["error artifact-missing packets/b.md"]);
});

test("a packet that has gone out is not judged again when its included file goes", async () => {
  const hub = await hubThatSent({
    "notes.txt": "one\n",
    "packets/a.md": packet({ include_contents: ["notes.txt"] }),
  });
  const run = await checkPull(hub, hub.openPull({ "notes.txt": null }));
  expect([run.code, run.writes]).toEqual([0, []]);
});

test("old faults elsewhere do not fail a pull request", async () => {
  const { run, pull } = await review(
    {
      "notes.txt": "one\n",
      "packets/root.md": packet({ id: "root" }),
      "packets/old.md": packet({ id: "old", parent: "root", ruled_out: ["Redis"] }),
      "packets/prose.md": "No front matter about root.\n",
    },
    {
      "notes.txt": null,
      "packets/root.md": packet({ id: "root", to: "claude" }),
      [CONFIG]: "language: en\n",
    },
  );
  expect([run.code, run.annotations, pull.labels]).toEqual([0, [], ["handoff:ready"]]);
});

test("a pull request cannot relax its own gate", async () => {
  const { run, pull } = await review(
    { [CONFIG]: "labels: { invalid: needs work }\n" },
    { [CONFIG]: 'packets: elsewhere\nrules: { reason-missing: "off" }\n', "packets/bad.md": bad() },
  );
  expect(annotated(run)).toEqual([
    "warning packet-skipped packets/bad.md",
    "error reason-missing packets/bad.md",
  ]);
  expect(pull.labels).toEqual(["needs work"]);
});

test("a changed config fails for the packets that it would hold back, old and new", async () => {
  const { run } = await review(
    { "packets/old.md": packet({ id: "old" }) },
    { [CONFIG]: "agents: { claude: {} }\n", "packets/new.md": packet({ id: "new" }) },
  );
  expect(annotated(run)).toEqual([
    "error agent-unknown packets/new.md",
    "error agent-unknown packets/old.md",
  ]);
  expect(run.outputs.ready).toBe("[]");
});

test("a pull request that moves the packets folder shows what its merge will send, and how", async () => {
  const { run, pull } = await review(
    { "handoffs/earlier.md": packet({ id: "earlier" }) },
    { [CONFIG]: "packets: handoffs\ndefault_target: issue\n", "handoffs/new.md": packet({ id: "new" }) },
  );
  expect(JSON.parse(run.outputs.ready ?? "").sort()).toEqual(["earlier", "new"]);
  expect(sticky(pull).match(/Goes to `codex` by issue/g)).toHaveLength(2);
});

test("a changed config is itself validated", async () => {
  const { run, pull } = await review({}, { [CONFIG]: "strict: true\nmax_per_run: many\n" });
  expect(run.annotations).toMatchObject([{ level: "error", file: CONFIG, line: 2 }]);
  expect([run.code, pull.labels]).toEqual([1, ["handoff:invalid"]]);
});

test("a broken base config fails packets, but neither other work nor its own repair", async () => {
  const { hub, run } = await review({ [CONFIG]: "max_per_run: many\n" }, { "packets/a.md": packet() });
  expect([run.code, annotated(run)]).toEqual([1, [`error config-invalid ${CONFIG}`]]);
  expect(run.outputs.ready).toBe("[]");
  expect(run.summary).not.toContain("Goes to");
  for (const change of [{ "app.ts": "\n" }, { [CONFIG]: "max_per_run: 5\n", "packets/a.md": packet() }])
    expect((await checkPull(hub, hub.openPull(change))).code).toBe(0);
});

test("a sent packet may be edited or renamed, but keeps its task and constraints", async () => {
  const ids = ["edited", "loosened", "renamed", "retasked"];
  const hub = await hubThatSent(Object.fromEntries(ids.map((id) => [`packets/${id}.md`, packet({ id })])));
  const pull = hub.openPull({
    "packets/edited.md": packet({ id: "edited", to_verify: ["Whether it lasts."] }),
    "packets/renamed.md": null,
    "packets/second-name.md": packet({ id: "renamed" }),
  });
  const harmless = await checkPull(hub, pull);
  expect(annotated(harmless)).toEqual([
    "warning already-dispatched packets/edited.md",
    "warning already-dispatched packets/second-name.md",
  ]);
  expect(harmless.outputs).toMatchObject({ ok: "true" });
  expect(sticky(pull)).toContain("not sent again");
  expect(sticky(pull)).toContain("held as a rename of `renamed`");

  const harmful = hub.openPull({
    "packets/loosened.md": packet({ id: "loosened", constraints: ["Leave `config/cache.yml` unchanged."] }),
    "packets/retasked.md": packet({ id: "something else" }),
  });
  expect(annotated(await checkPull(hub, harmful))).toEqual([
    "error sent-packet-changed packets/loosened.md",
    "error sent-packet-changed packets/retasked.md",
  ]);
  expect(sticky(harmful)).toContain("Do not call the paid search API");

  for (const id of ["loosened", "retasked"])
    await hub.action({ inputs: { mode: "resolve", id, as: "failed", reason: "The agent gave up." } });
  expect((await checkPull(hub, harmful)).code).toBe(0);
});

test("check --base gives a branch the verdict of its pull request", async () => {
  const hub = await createHub({
    files: { "packets/root.md": packet({ id: "root" }), "packets/old.md": bad("old") },
  });
  const clone = hub.clone();
  const check = async (base = "origin/main") => {
    const { code, stdout } = await hub.cli(clone, ["check", "--base", base, "--format", "json"]);
    const { findings = [] } = JSON.parse(stdout);
    return [code, ...findings.map((each: { code: string; path: string }) => `${each.code} ${each.path}`)];
  };
  clone.commit({ "app.ts": "\n" });
  expect(await check()).toEqual([0]);

  clone.commit({ "packets/root.md": null, [CONFIG]: "strikt: true\n" });
  hub.commit({ "packets/child.md": packet({ parent: "root" }) });
  clone.git("fetch", "--quiet");
  expect(await check()).toEqual([1, `config-invalid ${CONFIG}`, "reference-unknown packets/child.md"]);
  expect(await check("no-such-branch")).toEqual([2]);
  expect(clone.git("status", "--porcelain")).toBe("");
});
