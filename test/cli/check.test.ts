import { expect, test } from "vitest";
import { CONFIG, codes, examples } from "../check/project.js";
import { createHub, light, packet } from "../support/index.js";

const BAD = packet({ ruled_out: ["Redis"] });
const LINE = BAD.split("\n").indexOf("- Redis") + 1;
const AS_JSON = ["--format", "json"];
const paths = ({ json }: { json: { packets: { path: string }[] } }): string[] =>
  json.packets.map(({ path }) => path);

test("valid packets pass, in git or outside it, and from a subfolder", async () => {
  const hub = await createHub();
  const repo = hub.repo(examples);
  const configured = hub.folder({ ...examples, [CONFIG]: "" });
  for (const cwd of [repo, repo.path("packets"), hub.folder(examples), configured.path("packets")]) {
    expect(await hub.cli(cwd, ["check"])).toMatchObject({
      code: 0,
      stdout: "Checked 4 packets: no findings.\n",
      stderr: "",
    });
  }
});

test("a finding has its place, code, cause and fix in each format", async () => {
  const hub = await createHub();
  const folder = hub.folder({ "packets/bad.md": BAD, "packets/good.md": light() });
  const cause = "`Redis` is ruled out without a reason, so the next agent may try it again.";
  const fix = "Write: `- Redis — <why it failed>`";
  const total = "Checked 2 packets: 1 error, 0 warnings.\n";
  expect(await hub.cli(folder, ["check"])).toMatchObject({
    code: 1,
    stdout: `packets/bad.md:${LINE}:3  error  reason-missing\n  ${cause}\n  ${fix}\n${total}`,
  });
  expect(await hub.cli(folder, ["check", "--format", "github"])).toMatchObject({
    code: 1,
    stdout: `::error file=packets/bad.md,line=${LINE},col=3,title=reason-missing::${cause} ${fix}\n${total}`,
  });
  expect(await hub.cli(folder, ["check", "--format=json"])).toMatchObject({
    code: 1,
    json: {
      ok: false,
      packets: [
        { id: "bad", path: "packets/bad.md", valid: false },
        { id: "good", valid: true },
      ],
      findings: [
        {
          path: "packets/bad.md",
          line: LINE,
          column: 3,
          severity: "error",
          code: "reason-missing",
          message: `${cause} ${fix}`,
        },
      ],
    },
  });
});

test("arguments select by file, folder or id, and references still reach the rest", async () => {
  const hub = await createHub();
  const repo = hub.repo({
    "packets/bad.md": BAD,
    "packets/README.md": "About these.",
    "packets/team/a.md": light({ depends_on: "bad" }),
    "notes/b.md": light({ parent: "a" }),
  });
  const outside = hub.folder({ "c.md": light() });
  const check = (cwd: string, ...args: string[]) => hub.cli(repo.path(cwd), ["check", ...args, ...AS_JSON]);
  for (const [cwd, ...args] of [
    [".", "packets/team/"],
    [".", "A"],
    [".", repo.path("packets/team/a.md"), "./packets/team/a.md", "packets/README.md"],
    ["packets/team", "a.md"],
    ["packets/team", "."],
  ] as [string, ...string[]][]) {
    const result = await check(cwd, ...args);
    expect([result.code, paths(result)], args.join(" ")).toEqual([0, ["packets/team/a.md"]]);
  }
  expect(paths(await check(".", "."))).toEqual(["packets/bad.md", "packets/team/a.md"]);
  expect((await check(".", "notes", outside.path("c.md"))).json).toMatchObject({
    ok: true,
    packets: [{ id: "b" }, { id: "c" }],
  });
});

test("standard input is checked among the repository's packets", async () => {
  const hub = await createHub();
  const folder = hub.folder({ "packets/a.md": light(), "packets/b.md": light({ depends_on: "a" }) });
  const check = async (input: string, ...args: string[]) => {
    const { code, json } = await hub.cli(folder, ["check", "-", ...args, ...AS_JSON], { input });
    return [code, ...codes(json)];
  };
  expect(await check(light({ depends_on: "b", front: { id: "new" } }))).toEqual([0]);
  expect(await check("", "packets", "--stdin-path", "packets/a.md")).toEqual([1, "front-matter-missing"]);
  expect(await check(light({ depends_on: "b" }), "--stdin-path", "packets/a.md")).toEqual([
    1,
    "dependency-cycle",
  ]);
});

test("a check that finds no packet is never a pass", async () => {
  const hub = await createHub();
  const some = hub.folder({ "packets/a.md": light(), "packets/_old/b.md": light(), "docs/README.md": "" });
  for (const [folder, args, error] of [
    [hub.folder(), [], "no-packets"],
    [hub.folder({ "packets/README.md": "" }), [], "no-packets"],
    [some, ["docs"], "no-packets"],
    [some, ["packets/_old"], "no-packets"],
    [some, ["packets/a.md", "packets/gone.md"], "no-such-file"],
    [some, ["--config", "gone.yml"], "no-such-file"],
  ] as const) {
    expect(await hub.cli(folder, ["check", ...args, ...AS_JSON])).toMatchObject({
      code: 2,
      json: { ok: false, error: { code: error } },
    });
  }
});

test("--strict and the config decide what fails, and a broken config checks nothing", async () => {
  const hub = await createHub();
  const folder = hub.folder({
    "work/a.md": packet({ priority: "high" }),
    [CONFIG]: "packets: work",
    "strict.yml": "packets: work\nstrict: true",
    "broken.yml": "packets: work\nstrct: true",
  });
  const check = (...args: string[]) => hub.cli(folder, ["check", ...args]);
  expect(await check("--format", "github")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^::warning /),
  });
  expect(await check("--strict")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("warnings fail too"),
  });
  expect((await check("--config", "strict.yml")).code).toBe(1);
  expect(await check("--config", "broken.yml", ...AS_JSON)).toMatchObject({
    code: 2,
    json: { ok: false, findings: [{ path: "broken.yml", line: 2, code: "config-invalid" }] },
  });
});

test("the language is --lang, then the config's, then each packet's, then the locale's", async () => {
  const hub = await createHub();
  const folder = hub.folder({
    "packets/en.md": light({ to: null }),
    "packets/zh.md": light({ to: null, task_summary: "改正安装指南里的错字。" }),
    "zh.yml": "language: zh",
  });
  const env = { LANG: "zh_CN.UTF-8" };
  const spoken = async (...args: string[]) =>
    (await hub.cli(folder, ["check", ...args, ...AS_JSON], { env })).json.findings.map(
      ({ message }: { message: string }) => (message.includes("缺少") ? "zh" : "en"),
    );
  expect(await spoken()).toEqual(["en", "zh"]);
  expect(await spoken("--config", "zh.yml")).toEqual(["zh", "zh"]);
  expect(await spoken("--config", "zh.yml", "--lang", "en")).toEqual(["en", "en"]);
  expect((await hub.cli(hub.folder(), ["check"], { env })).stderr).toContain("没有交接包");
});

test("an included file must be text in the repository, reached through no link", async () => {
  const hub = await createHub();
  const entries = [
    "gone.txt",
    "src",
    "logo.png",
    "link.txt",
    "linked/a.txt",
    "../out.txt",
    "/abs.txt",
    ".git/config",
    "src/a.txt#L2",
    "big.txt",
  ];
  const repo = hub.repo().write({
    "packets/a.md": packet({ include_contents: ["src/a.txt", ...entries] }),
    "src/a.txt": "one\n",
    "logo.png": Buffer.from([0x89, 0x50, 0, 1]),
    "link.txt": { symlink: "src/a.txt" },
    linked: { symlink: "src" },
    "big.txt": "line\n".repeat(220_000),
  });
  expect((await hub.cli(repo, ["check", ...AS_JSON])).json.findings).toMatchObject(
    entries.map((entry) => ({ code: "artifact-missing", message: expect.stringContaining(`\`${entry}\``) })),
  );
});
