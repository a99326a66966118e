import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createHub } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";

const root = projectRoot();
const below = (folder: string, ending: string) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));

/** A command line in a code span, or at the start of a line of a code block. */
const RECIPE = /(?:`|^(?:\$ )?)handoff ((?:ledger )?[a-z]+)\b([^`#\n]*)/gm;

test("every command line in the manual and the messages names a real command and real flags", async () => {
  const flagsByCommand = new Map<string, Map<string, string>>();
  for (const file of [
    "README.md",
    "README.zh.md",
    "action.yml",
    ...below("docs", ".md"),
    ...below("src", ".ts"),
  ]) {
    for (const [, command, rest] of readFileSync(join(root, file), "utf8").matchAll(RECIPE)) {
      const flags = flagsByCommand.get(command) ?? new Map([["--help", file]]);
      for (const flag of rest.match(/(?<= )--[a-z-]+/g) ?? []) flags.set(flag, file);
      flagsByCommand.set(command, flags);
    }
  }
  expect(flagsByCommand.size).toBeGreaterThan(15);

  const hub = await createHub();
  const folder = hub.folder();
  for (const [command, flags] of flagsByCommand) {
    const { stdout } = await hub.cli(folder, [...command.split(" "), "--help"]);
    expect.soft(stdout, flags.get("--help")).toContain(`handoff ${command} `);
    for (const [flag, file] of flags) expect.soft(stdout, `handoff ${command}, in ${file}`).toContain(flag);
  }
});
