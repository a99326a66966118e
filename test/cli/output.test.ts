import type { Command } from "commander";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/all-commands.js";
import { createProgram } from "../../src/cli/program.js";
import { CONFIG, codes, TOKEN } from "../check/project.js";
import { createHub, light, packet } from "../support/index.js";

const AS_JSON = ["--format", "json"];
const ESC = "\u001b";
const HAN = /\p{sc=Han}/u;

describe("usage", () => {
  test.each([
    [["chek"], "没有命令 'chek'"],
    [["check", "--strct"], "是不是想写 --strict"],
    [["show"], "缺少参数 'packet'"],
    [["show", "a", "b"], "参数过多"],
    [["schema", "poem"], "不能是 'poem'。可选值"],
    [["report", "a"], "缺少选项"],
    [["check", "--base", "main", "--fix"], "不能与"],
  ])("%j is one JSON document and status 2", async (args, says) => {
    const hub = await createHub();
    expect(await hub.cli(hub.folder(), [...args, ...AS_JSON, "--lang", "zh"])).toMatchObject({
      code: 2,
      stderr: "",
      json: { ok: false, error: { code: "usage", message: expect.stringContaining(says) } },
    });
  });

  test("as text, wrong usage goes to standard error", async () => {
    const hub = await createHub();
    const run = (...args: string[]) => hub.cli(hub.folder(), args);
    expect(await run("check", "--format", "xml")).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("text, json, github"),
    });
    expect(await run()).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("Everyday commands:"),
    });
    expect(await run("--version")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  });

  test("--help follows --lang and the locale", async () => {
    const hub = await createHub();
    const help = (args: string[], LANG = "C") =>
      hub.cli(hub.folder(), [...args, "--help"], { env: { LANG } });
    expect(await help(["check"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Usage: handoff check/),
    });
    expect(await help(["ledger", "init", "--lang", "zh"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^用法/),
    });
    expect(await help([], "zh_CN.UTF-8")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("退出码"),
    });
  });

  test.each(["en", "zh"] as const)("every command, argument and option has help in %s", (language) => {
    const visit = (command: Command): void => {
      const parts = [...command.options, ...command.registeredArguments];
      for (const text of [command.description(), ...parts.map(({ description }) => description)]) {
        expect(text, command.name()).not.toBe("");
        expect(HAN.test(text), text).toBe(language === "zh");
      }
      command.commands.forEach(visit);
    };
    visit(createProgram(language, process, async () => undefined, COMMANDS));
  });
});

test("colour is off in a pipe, and NO_COLOR wins over FORCE_COLOR", async () => {
  const hub = await createHub();
  const folder = hub.folder({ "packets/a.md": light({ to: null }) });
  const coloured = async (env: Record<string, string>, ...args: string[]) =>
    (await hub.cli(folder, ["check", ...args], { env })).stdout.includes(ESC);
  expect(await coloured({})).toBe(false);
  expect(await coloured({ FORCE_COLOR: "1" })).toBe(true);
  expect(await coloured({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
  expect(await coloured({ FORCE_COLOR: "1" }, ...AS_JSON)).toBe(false);
});

test("packet text and file names stay text in a terminal and in a workflow log", async () => {
  const hub = await createHub();
  const noisy = `${ESC}[2J\u009b1m\u202e ##[error]x`;
  const name = `a\n::error::x\r,${noisy}%0A`;
  const path = `packets/${name}.md`;
  const folder = hub.folder({
    [path]: packet({
      [`\n::error::${noisy}`]: 1,
      depends_on: `::error::${noisy}`,
      body: `::error::x\n  ::error::${noisy}`,
    }),
  });
  const run = async (...args: string[]) => {
    const { stdout, stderr, json } = await hub.cli(folder, args);
    const output = stdout + stderr;
    expect(output).toContain("error");
    for (const unsafe of [ESC, "\u009b", "\u202e", "\r", "##["])
      expect(output, args[0]).not.toContain(unsafe);
    return { json, commands: output.split("\n").filter((line) => line.trimStart().startsWith("::")) };
  };
  for (const args of [
    ["check"],
    ["show", path],
    ["render", name],
    ["route", name],
    ["show", `${name}?`],
    [name],
  ])
    expect((await run(...args)).commands).toEqual([]);

  const { json } = await run("check", ...AS_JSON);
  expect(json.packets).toMatchObject([{ id: name, path }]);
  const annotation = /^::(error|warning) file=[^,:]+,line=\d+,col=\d+,title=[a-z-]+::/;
  expect((await run("check", "--format", "github")).commands).toEqual(
    codes(json).map(() => expect.stringMatching(annotation)),
  );
});

test("no output repeats a credential, wherever it was written", async () => {
  const hub = await createHub();
  const folder = hub.folder({
    "packets/body.md": packet({
      ruled_out: [`Using ${TOKEN}`],
      history: [`a: ${TOKEN}`],
      body: `<!-- ${TOKEN} -->`,
    }),
    "packets/keys.md": packet({ timeout: TOKEN, parent: TOKEN, [TOKEN]: 1, task_summary: TOKEN }),
    "packets/yaml.md": `---\nfrom: [${TOKEN}\nto: a: ${TOKEN}\n---\n`,
    "packets/child.md": light({ parent: "body", history_strategy: "full" }),
    "packets/file.md": packet({ include_contents: "env.txt" }),
    "env.txt": `KEY=${TOKEN}\n`,
    "broken.yml": `strict: ${TOKEN}`,
    [CONFIG]: "",
  });
  for (const args of [
    ["check"],
    ["check", "--format", "github"],
    ["check", "--config", "broken.yml"],
    ["show", "body"],
    ["show", "keys", ...AS_JSON],
    ["render", "child"],
    ["render", "file"],
    ["route", "keys"],
    ["check", `--token=${TOKEN}`],
  ]) {
    const { code, stdout, stderr } = await hub.cli(folder, args);
    expect(code, args[1]).toBeGreaterThan(0);
    expect(stdout + stderr).toContain("secret");
    expect(stdout + stderr).not.toContain(TOKEN.slice(4, 16));
  }
});
