import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub, packet } from "../support/index.js";
import { unpackRelease } from "../support/releases.js";

const init = async (hub: Hub, repo: Repo, ...args: string[]) =>
  (await hub.cli(repo, ["init", "--format", "json", ...args])).json;
const workflow = (name: string) => `.github/workflows/handoff-${name}.yml`;
const COPY = ".github/actions/handoff/action.mjs";
const RECORD = ".github/handoff-setup.json";
const CLAUDE = workflow("claude");

function replace(repo: Repo, path: string, from: string | RegExp, to: string): void {
  expect(repo.read(path)).toMatch(from);
  repo.write({ [path]: repo.read(path).replace(from, to) });
}

function editRecord(repo: Repo, edit: (record) => void): void {
  const record = JSON.parse(repo.read(RECORD));
  edit(record);
  repo.write({ [RECORD]: JSON.stringify(record) });
}

/** Makes it look as if an earlier version had written another line. */
function age(repo: Repo, path: string, from: string, to: string): void {
  replace(repo, path, from, to);
  editRecord(repo, ({ written }) => {
    written[path] = written[path].replace(from, to);
  });
}

describe.each(["7e40325", "b69f3f9"])("from a set-up of the release %s", (release) => {
  async function setUp(...args: string[]) {
    const hub = await createHub();
    const [repo, fresh] = [hub.clone(), hub.clone()];
    expect((await hub.cli(repo, ["init", ...args], { product: unpackRelease(hub, release) })).code).toBe(0);
    await init(hub, fresh, ...args);
    return { hub, repo, fresh };
  }

  test.each([[[]], [["--agent", "codex", "--lang", "zh"]]])(
    "check and run ask for the upgrade, which gives what init %j writes today",
    async (args) => {
      const { hub, repo, fresh } = await setUp(...args);
      repo.commit();
      repo.write({ "packets/task.md": packet({ id: "task", to: "codex" }) });
      for (const command of ["check", "run"]) {
        const { code, stderr } = await hub.cli(repo, [command, "task"]);
        expect([code, stderr]).toEqual([2, expect.stringContaining("`handoff init --upgrade`")]);
      }

      const result = await init(hub, repo, "--upgrade");
      expect(result).toMatchObject({ conflicts: [], kept: [], replaced: expect.arrayContaining([COPY]) });
      for (const path of [...Object.keys(JSON.parse(fresh.read(RECORD)).written), COPY])
        expect(repo.read(path) === fresh.read(path), path).toBe(true);
      expect(JSON.parse(repo.read(RECORD))).toEqual(JSON.parse(fresh.read(RECORD)));
      expect((await hub.cli(repo, ["check", "task"])).code).toBe(0);
    },
  );

  test("no edit to the receiver is lost, even one made before the first commit", async () => {
    const { hub, repo, fresh } = await setUp("--agent", "claude");
    replace(repo, CLAUDE, /--allowedTools .*/, '--allowedTools "Read,Bash(make test)"');
    repo.commit();
    replace(repo, CLAUDE, "runs-on: ubuntu-latest", "runs-on: self-hosted");
    replace(repo, workflow("check"), "timeout-minutes: 10", "timeout-minutes: 3");
    repo.commit();

    const { conflicts, kept } = await init(hub, repo, "--upgrade");
    const results = [CLAUDE, ...conflicts.map((path: string) => `${path}.unmerged`)];
    expect(kept).toEqual([]);
    for (const text of results.map((path) => repo.read(path))) {
      expect(text).toContain('--allowedTools "Read,Bash(make test)"');
      expect(text).toContain("runs-on: self-hosted");
    }
    expect(repo.read(CLAUDE).match(/--allowedTools /g)).toHaveLength(1);
    expect(parse(repo.read(CLAUDE)).jobs.agent).toBeDefined();
    expect(repo.read(workflow("check"))).toBe(
      fresh.read(workflow("check")).replace("timeout-minutes: 10", "timeout-minutes: 3"),
    );
  });

  test("a flag that it did not record is asked for", async () => {
    const flags = ["--action", "acme/handoff@v1", "--config", "ci/rules.yml"];
    const { hub, repo } = await setUp(...flags);
    repo.commit();
    expect((await init(hub, repo, "--upgrade")).error.message).toContain("`--action");
    expect((await init(hub, repo, "--upgrade", ...flags.slice(0, 2))).error.message).toContain("`--config");
    await init(hub, repo, "--upgrade", ...flags.with(1, "acme/handoff@v2"));
    for (const name of ["check", "schedule"])
      expect(repo.read(workflow(name))).toMatch(/uses: acme\/handoff@v2.*config: ci\/rules.yml/s);
  });
});

test("it keeps the recorded choices and the user's edits, and changes nothing that is uncommitted", async () => {
  const hub = await createHub();
  const repo = hub.repo({ [workflow("check")]: "# mine\n" });
  expect((await init(hub, repo, "--upgrade")).error.code).toBe("usage");
  await init(hub, repo, "--agent", "claude", "--lang", "zh", "--config", "ci/rules.yml");
  await init(hub, repo, "--agent", "codex", "--config", "ci/rules.yml");
  replace(repo, CLAUDE, "runs-on: ubuntu-latest", "runs-on: self-hosted");
  repo.write({ [workflow("codex")]: repo.read(workflow("codex")).replaceAll("\n", "\r\n") });
  const wanted = repo.commit({
    "ci/rules.yml": "# mine\n",
    "packets/_template.md": "Mine.\n",
    [workflow("schedule")]: null,
  });
  const aged = [CLAUDE, workflow("codex"), workflow("dispatch")];
  for (const path of aged) age(repo, path, "permissions: {}", "permissions: read-all");
  repo.commit({ [COPY]: "// old\n" });

  repo.write({ [CLAUDE]: `# Not committed.\n${repo.read(CLAUDE)}` });
  const refused = await hub.cli(repo, ["init", "--upgrade"]);
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining(CLAUDE)]);
  expect(repo.git("status", "--porcelain").trim()).toBe(`M ${CLAUDE}`);

  repo.git("checkout", CLAUDE);
  const result = await init(hub, repo, "--upgrade");
  expect(result).toMatchObject({ written: [], conflicts: [], kept: [workflow("check")] });
  expect(result.replaced.sort()).toEqual([...aged, COPY, RECORD].sort());
  expect(repo.git("diff", "--name-only", wanted)).toBe("");
  expect(await init(hub, repo, "--upgrade")).toMatchObject({ ok: true, written: [], replaced: [] });
});

test("a file whose edits collide with the upgrade is left alone, and named until that is settled", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  await init(hub, repo, "--action", "acme/handoff@v1");
  const path = workflow("check");
  age(repo, path, "timeout-minutes: 10", "timeout-minutes: 5");
  replace(repo, path, "timeout-minutes: 5", "timeout-minutes: 99");
  repo.commit();
  const mine = repo.read(path);

  const { stdout } = await hub.cli(repo, ["init", "--upgrade"]);
  expect(stdout).toContain(`Left \`${path}\` as it is`);
  expect(stdout).toContain("still run `acme/handoff@v1`");
  expect(repo.read(`${path}.unmerged`)).toMatch(/<<<<<<< yours\n.*: 99\n.*: 10\n>>>>>>> upgrade/s);
  repo.write({ [`${path}.unmerged`]: "Half settled.\n" });
  expect((await init(hub, repo, "--upgrade")).conflicts).toEqual([path]);
  expect([repo.read(path), repo.read(`${path}.unmerged`)]).toEqual([mine, "Half settled.\n"]);

  repo.commit({ [`${path}.unmerged`]: null });
  expect((await init(hub, repo, "--upgrade", "--action", "acme/handoff@v2")).conflicts).toEqual([]);
  expect(repo.read(path)).toBe(mine.replace("@v1", "@v2"));
});

test("a set-up of a later version is neither judged nor downgraded, and a damaged record is named", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "packets/task.md": packet({ id: "task" }) });
  await init(hub, repo);
  const errorOf = async (...args: string[]) =>
    (await hub.cli(repo, [...args, "--format", "json"])).json.error;
  editRecord(repo, ({ workflows }) => {
    workflows.version = workflows.version.replace(/\d+$/, "99");
  });
  expect(await errorOf("check")).toBeUndefined();
  editRecord(repo, ({ workflows }) => {
    workflows.version = "10.0.0";
  });
  for (const args of [["check"], ["init", "--upgrade"]])
    expect((await errorOf(...args)).code).toBe("program-outdated");
  repo.write({ [RECORD]: "<<<<<<< HEAD\n" });
  expect((await errorOf("check")).message).toContain(RECORD);
});
