import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packetText } from "../../src/authoring/template.js";
import { PacketReader } from "../../src/reader/read.js";
import { isPlaceholder } from "../../src/text/phrases.js";
import { plain } from "../../src/text/terminal.js";
import { t } from "../../src/text/text.js";
import { graphTree } from "../../src/views/graph-tree.js";
import { folder, handoff } from "../support/in-process.js";

function repository(files = {}) {
  const repo = folder(files);
  repo.git("init", "--quiet", "--initial-branch", "main");
  return repo;
}

describe("a typed packet", () => {
  test("reads back as it was typed", () => {
    const piece = fc.constantFrom(
      ..."a b 约束 ： ， “ ” # #12 : - --- ... ``` <!-- --> ' \" \\ [ ] { } | > * & ! % @ ` ? null 001 to: ## 1.".split(
        " ",
      ),
      ...[" ", "  ", "\t", "\n", "\n\n", "\n  ", "\u00a0", "\u3000", "\u2028", "\u001b", "<<<<<<< x"],
    );
    const text = fc
      .tuple(fc.array(piece, { maxLength: 12 }), fc.array(piece, { maxLength: 12 }), fc.boolean())
      .map(([before, after, long]) => [...before, "keep it".repeat(long ? 9 : 1), ...after].join("").trim());
    const reader = new PacketReader();
    const property = fc.property(text, text, text, (task, constraint, criterion) => {
      // Text that is nothing but `<…>` is refused as an unfilled blank.
      fc.pre(![task, constraint, criterion].some(isPlaceholder));
      const typed = { constraints: [constraint], acceptance_criteria: [criterion] };
      const written = packetText({
        language: "en",
        light: true,
        from: "a",
        to: "b",
        task: t(task, task),
        typed,
      });
      const { packet, faults } = reader.read("packets/a.md", Buffer.from(written));
      expect(faults, written).toEqual([]);
      expect(packet?.contract.task_summary).toBe(task);
      expect(packet?.lists.constraints.items).toMatchObject([{ text: constraint }]);
      expect(packet?.lists.acceptance_criteria.items).toMatchObject([{ text: criterion }]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("takes every flag, and is valid as it stands", async () => {
    const repo = folder({ ".github/handoff.yml": "checks: {tests: [npm, test]}\n" });
    await handoff(repo, "new", "plan", "--to", "claude", "--task", "Plan it.");
    const flags = [
      "--constraint",
      "One",
      "--constraint",
      "Two",
      "--criterion",
      "Three",
      "--must-pass",
      "tests",
    ];
    const links = ["--depends-on", "plan", "--parent", "plan"];
    const { stdout } = await handoff(
      repo,
      "new",
      "do",
      "--to",
      "codex",
      "--task",
      "Do it.",
      ...flags,
      ...links,
    );
    expect(stdout).toContain("`handoff run do`");
    expect(repo.read("packets/plan.md")).toContain("from: user\n");
    expect(repo.read("packets/do.md")).toBe(
      "---\nkind: light\nfrom: claude\nto: codex\ntask_summary: Do it.\nparent: plan\ndepends_on:\n  - plan\n" +
        "must_pass:\n  - tests\nacceptance_criteria:\n  - Three\nconstraints:\n  - One\n  - Two\n---\n",
    );
    expect((await handoff(repo, "check")).code).toBe(0);
  });

  test("for anyone is local, and waits for a session", async () => {
    const repo = folder();
    const { stdout } = await handoff(repo, "new", "rest", "--to", "anyone", "--task", "Go on.");
    expect(stdout).toMatch(/`handoff receive rest`\.\n$/);
    expect(repo.read("packets/rest.md")).toContain("local_only: true");
  });

  test.each([
    ["Fix the login page on phones", /^fix-the-login-page-\w{8}$/],
    ["修复登录页面在移动端显示错位的问题", /^修复登录页面在移动端显示-\w{8}$/],
    ["README has a typo", /^packet-readme-has-a-typo-\w{8}$/],
    ["🐛 → ✅", /^packet-\w{8}$/],
  ])("gets an id from %s", async (task, id) => {
    const repo = folder();
    const { json } = await handoff(repo, "new", "--to", "codex", "--task", task, "--format", "json");
    expect(json.packets[0].id).toMatch(id);
    expect((await handoff(repo, "render", json.packets[0].id)).stdout).toContain(task);
  });

  test.each(["Rename `a`.\n\n## Constraints\n<!-- x -->\n```\n", "改名。\n"])(
    "may have a long task",
    async (part) => {
      const [repo, task] = [folder(), `${part.repeat(200)}end`];
      const { stdout } = await handoff(repo, "new", "long", "--to", "codex", "--task", task);
      expect(stdout).not.toMatch(/error|warning|错误|警告/);
      expect((await handoff(repo, "render", "long")).stdout).toContain(task);
    },
  );

  test("adds to the lists of the project's template", async () => {
    const repo = folder({
      "packets/_template.md": "---\nconstraints:\n- House rule\nmust_pass: lint\n---\n",
    });
    await handoff(repo, "new", "a", "--to", "b", "--constraint", "Mine", "--must-pass", "tests");
    expect(repo.read("packets/a.md")).toContain(
      "constraints:\n  - House rule\n  - Mine\nmust_pass:\n  - lint\n  - tests\n",
    );
  });

  test.each([
    [["run"], "--task"],
    [["new", "--to", "codex"], "--task"],
    [["run", "--task", "Do it."], "--to claude"],
    [["run", "--to", "codex", "--task", " "], "empty"],
    [["run", "--to", "codex", "--task", "Do", "it"], "in quotes"],
    [["run", "Fix the typos"], "--to claude --task"],
    [["run", "--to", "cluade", "--task", "Do it."], "`--to`"],
    [["run", "old", "--to", "codex"], "existing packets"],
    [["run", "--to", "codex", "--task", "Do it.", "--must-pass", "npm test"], "checks"],
    [
      ["run", "--to", "codex", "--task", "Do it.", "--constraint", `Use ghp_${"a1B2".repeat(9)}`],
      "Nothing was written",
    ],
  ])("%j is refused, and writes nothing", async (args, advice) => {
    const repo = repository();
    const { code, stderr } = await handoff(repo, ...args);
    expect(code).not.toBe(0);
    expect(stderr).toContain(advice);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("is refused by run only for what would stop it here", async () => {
    const repo = repository({ ".github/handoff.yml": "default_target: issue\n" });
    const { stderr } = await handoff(
      repo,
      "run",
      "--to",
      "codex",
      "--task",
      "Do it.",
      "--must-pass",
      "tests",
    );
    expect(stderr).toContain("check-unknown");
    expect(stderr).not.toContain("unverifiable");
  });
});

describe("the working tree's unsent packets", () => {
  test.each([true, false])("are in status and graph (a commit: %s)", async (hasCommit) => {
    const repo = repository();
    if (hasCommit) repo.commit({ "a.txt": "" });
    await handoff(repo, "new", "one", "--to", "codex", "--task", "Do it.");
    await handoff(repo, "new", "two", "--to", "codex", "--task", "Go on.", "--local", "--depends-on", "one");
    await handoff(repo, "new", "blank", "--to", "codex");
    expect((await handoff(repo, "status", "--format", "json")).json.packets).toMatchObject([
      { id: "blank", state: "invalid" },
      { id: "one", state: "ready", note: expect.stringContaining("`handoff run`") },
      { id: "two", state: "waiting" },
    ]);
    expect((await handoff(repo, "status")).stdout).not.toMatch(/repair|no packets/);
    expect((await handoff(repo, "graph", "one")).stdout).toMatch(/^flowchart LR\n.*two.*-->/s);
  });

  test("a repository with none is told how to start, and not to repair", async () => {
    const repo = repository();
    expect((await handoff(repo, "status")).stdout).toContain("Start with");
    repo.commit({ "a.txt": "" });
    expect((await handoff(repo, "status")).stdout).toMatch(/^There are no packets.\nStart with [^\n]*\n$/);
  });
});

describe("the tree that graph draws", () => {
  const node = (id, depends_on = [], parent?) => ({
    id,
    to: "codex",
    state: "ready" as const,
    depends_on,
    parent,
  });

  test("has each packet once, with its other links beside it", () => {
    const nodes = [
      node("plan"),
      node("接口", ["plan"], "plan"),
      node("ui", [], "plan"),
      node("ship", ["ui", "接口"]),
    ];
    expect(graphTree(nodes, "en", plain)).toBe(
      [
        "plan        codex  ready",
        "├─ 接口     codex  ready",
        "│  └─ ship  codex  ready  (also after ui)",
        "└─ ui       codex  ready  (inherits from plan)\n",
      ].join("\n"),
    );
  });

  test("stays narrow for a long chain, and ends for a cycle", () => {
    const chain = Array.from({ length: 200 }, (_, n) => node(`p${n}`, [`p${(n + 199) % 200}`]));
    const lines = graphTree(chain, "en", plain).trimEnd().split("\n");
    expect(lines).toHaveLength(200);
    expect(lines.at(-1)).toMatch(/^ {36}… p199 .*\(after p198\)$/);
  });
});
