import { expect, test } from "vitest";
import { describeProblem } from "../../src/check/messages/findings.js";
import { readConfig } from "../../src/check/read-config.js";
import { defaultConfig } from "../../src/config/schema.js";
import { fixFile } from "../../src/reader/fix.js";
import { utf16 } from "../reader/support.js";

const configOf = (source: string | Uint8Array) => readConfig(Buffer.from(source));

const CLEAN = `strict: true
rules: {conclusion-count: "off"}
aliases: {constraints: [红线, 底线]}
agents:
  a: {target: issue, timeout: 2h}
  b: {target: issue, timeout: 2h, max_running: 4}
`;

test.each([
  ["a BOM", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["UTF-16", utf16(CLEAN)],
  ["--- at the top", `# Ours\n---\n${CLEAN}`],
  ["--- at both ends", `---\n${CLEAN}---\n`],
  ["a directive", `%YAML 1.2\n---\n${CLEAN}...\n`],
  [
    "other spellings",
    CLEAN.replace("strict: true", "Strict: 是")
      .replace('"off"', "off")
      .replace("max_running: 4", 'max-running: "4"'),
  ],
  ["aliases without brackets", CLEAN.replace("{constraints: [红线, 底线]}", "\n  constraints: 红线、底线")],
  [
    "a merged anchor",
    CLEAN.replace(
      / {2}a:.*/s,
      "  a: &usual\n    target: issue\n    timeout: 2h\n  b:\n    <<: *usual\n    max_running: 4\n",
    ),
  ],
  ["an anchor under an x- key", `x-limit: &limit 2h\n${CLEAN.replaceAll("2h", "*limit")}`],
])("%s gives the same config", (_, source) => {
  expect(configOf(source)).toEqual(configOf(CLEAN));
  expect(configOf(source).config).toMatchObject({
    strict: true,
    agents: { b: { timeout: "2h", max_running: 4 } },
  });
});

test.each(["", "\n", "\uFEFF", "# Nothing yet\n", "---\n", "agents:\nrules:\n"])(
  "%j gives the defaults",
  (source) => {
    expect(configOf(source)).toEqual({ config: defaultConfig(), faults: [] });
  },
);

test.each([
  ["strict：true", "full-width colon", "strict: true"],
  ["stritc: true", "slip for `strict`", "strict: true"],
  ["rules:\n  conclusion-count：off", "full-width colon", "rules:\n  conclusion-count: off"],
  ["agents:\n  研究员：\n    target: issue", "full-width colon", "agents:\n  研究员:\n    target: issue"],
  ["agents:\n\ta:\n\t\ttarget: issue", "tab", "agents:\n  a:\n    target: issue"],
  ["aliases: {constraints: [红线，底线]}", "full-width comma", "aliases: {constraints: [红线, 底线]}"],
  ["labels:\n  ready: status: ready", "colon and space", 'labels:\n  ready: "status: ready"'],
  ["agents:\n  a:\n    assignees: [@me, b]", "leading `@`", 'agents:\n  a:\n    assignees: ["@me", b]'],
  ["agents:\n  a:\n    labels:\n      - see #1", "cut off", 'agents:\n  a:\n    labels:\n      - "see #1"'],
  ["colour: red", "not a key here", undefined],
  ["strict: true\nstrict: false", "repeated", undefined],
  ["agents:\n  Codex:\n  codex:", "repeated", undefined],
  ["agents: [a, b]", "a map such as", undefined],
  ["agents: {a: {target: command, command: claude -p}}", "as a list", undefined],
  ["agents: {a: {command: [claude]}}", "only one of", undefined],
  ["aliases: {constraints: [Traps], ruled_out: [traps]}", "already an alias", undefined],
  ["rules: {conclusion-count: warn}", "`warning`", undefined],
  ["rules: {placeholder: off}", "cannot be lowered", undefined],
  ["packets: ../elsewhere", "inside the repository", undefined],
  ["- a", "list or plain text", undefined],
  ["<<<<<<< HEAD\nstrict: true", "merge conflict", undefined],
])("%j gives one finding", (source, cause, mended) => {
  const { config, faults } = configOf(source);
  expect(config).toBeUndefined();
  expect(faults.map((fault) => describeProblem(fault).en)).toEqual([expect.stringContaining(cause)]);
  const { bytes } = fixFile(Buffer.from(source), (each) => readConfig(each).faults);
  expect(Buffer.from(bytes).toString()).toBe(mended ?? source);
  if (mended) expect(configOf(mended).faults).toEqual([]);
});
