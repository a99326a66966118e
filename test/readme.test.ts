import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createHub } from "./support/index.js";
import { projectRoot } from "./support/runner/install.js";

const root = projectRoot();
const read = (path: string) => readFileSync(join(root, path), "utf8");
const filesIn = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

test("the READMEs' packets have no findings", async () => {
  const hub = await createHub();
  for (const readme of ["README.md", "README.zh.md"]) {
    const input = /```markdown\n(---\n.*?)```/s.exec(read(readme))?.[1];
    const { json } = await hub.cli(hub.folder(), ["check", "-", "--format", "json"], { input });
    expect(json).toMatchObject({ ok: true, packets: [{ valid: true }], findings: [] });
  }
});

test("the project's own packets pass strictly, a rehearsal leaves no trace, and its first dispatch works", async () => {
  const backlog = ["--config", "backlog/handoff.yml", "--format", "json"];
  const hub = await createHub();
  const own = await hub.cli(root, ["check", "--strict", ...backlog]);
  expect(own.json).toMatchObject({ ok: true, findings: [] });

  const paths = [".github/handoff.yml", ...filesIn("packets"), ...filesIn("backlog")];
  hub.commit(Object.fromEntries(paths.map((path) => [path, read(path)])));
  hub.commit({ "README.md": "A later commit.\n" });
  const clone = hub.clone();
  const before = hub.origin.refs();
  const { json } = await hub.cli(clone, ["dispatch", "--local", ...backlog]);
  expect(json.dispatched).toHaveLength(own.json.packets.length);
  const prompts = json.sent.map(({ file }) => readFileSync(file, "utf8").slice(0, 4));
  expect(new Set(prompts)).toEqual(new Set(["# Ha", "# 交接"]));
  expect(clone.git("status", "--porcelain", "--ignored")).toBe("");
  expect(hub.origin.refs()).toEqual(before);

  expect((await hub.action()).outputs).toMatchObject({ ok: "true", dispatched: "[]" });
  expect(hub.origin.sha("handoff-ledger")).toBeDefined();
});

test("every relative link in the docs leads to a file", () => {
  const pages = ["README.md", "README.zh.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];
  const links = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/^(`{3,}).*?^\1$|`[^`\n]+`/gms, "")
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});
