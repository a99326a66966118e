import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createHub, packet } from "../support/index.js";
import { utf16, withKeys } from "./support.js";

const SLOPPY = `---
# Who does what
kind: light
from：研究员
to: @codex
task_summary: 修复 issue #12  # 本周
loop_gaurd:
\tmax_hops: 4   # enough

## 约束${"  "}
<!-- keep me -->
*   不得改 schema`;

const MENDED = `---
# Who does what
kind: light
from: 研究员
to: "@codex"
task_summary: "修复 issue #12"  # 本周
loop_guard:
  max_hops: 4   # enough
---

## 约束${"  "}
<!-- keep me -->
*   不得改 schema`;

test("--fix makes the smallest edit, keeps the file's encoding and line ends, and then has nothing to do", async () => {
  const forms: Record<string, (text: string) => Buffer> = {
    lf: (text) => Buffer.from(text),
    cr: (text) => Buffer.from(text.replaceAll("\n", "\r")),
    bom: (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
    le: (text) => utf16(text.replaceAll("\n", "\r\n")),
    be: (text) => utf16(text, "be"),
  };
  const hub = await createHub();
  const files = Object.entries(forms).map(([name, form]) => [`packets/${name}.md`, form(SLOPPY)]);
  const repo = hub.folder({ ...Object.fromEntries(files), ".github/handoff.yml": "strict：true # ours\r\n" });

  for (const fixed of [6, 0]) {
    const { json } = await hub.cli(repo, ["check", "--fix", "--format", "json"]);
    expect(json).toMatchObject({ ok: true, findings: [], fixed });
    for (const [name, form] of Object.entries(forms))
      expect(readFileSync(repo.path(`packets/${name}.md`)), name).toEqual(form(MENDED));
    expect(repo.read(".github/handoff.yml")).toBe("strict: true # ours\r\n");
  }
  expect((await hub.cli(repo, ["check", "--fix", "-"], { input: SLOPPY })).stdout).toBe(MENDED);
});

test("--fix invents no reason, criterion or safety setting, and leaves a line with a secret alone", async () => {
  const token = ["ghp", "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0hL2nR4"].join("_");
  const secret = withKeys(`task_summary: Log in: use ${token}\nx-note: mend: me`);
  const files = {
    "packets/bare.md": packet({
      ruled_out: ["Redis"],
      acceptance_criteria: null,
      idempotency: null,
      loop_guard: null,
    }),
    "packets/retries.md": packet({ idempotency: { idempotent: false, max_retries: 2 } }),
  };
  const hub = await createHub();
  const repo = hub.folder({ ...files, "packets/secret.md": secret });

  const { stdout, stderr, json } = await hub.cli(repo, ["check", "--fix", "--format", "json"]);
  expect(json).toMatchObject({ ok: false, fixed: 1 });
  for (const [path, text] of Object.entries(files)) expect(repo.read(path)).toBe(text);
  expect(repo.read("packets/secret.md")).toBe(secret.replace("mend: me", '"mend: me"'));
  expect(stdout + stderr).not.toContain(token);
});
