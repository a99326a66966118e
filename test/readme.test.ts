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

const pages = ["README.md", "README.zh.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];
const outsideFences = (page: string) => read(page).replace(/^(`{3,}).*?^\1$/gms, "");
/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...outsideFences(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every relative link in the docs leads to a file, and to its heading", () => {
  const links = pages.flatMap((page) =>
    [
      ...outsideFences(page)
        .replace(/`[^`\n]+`/g, "")
        .matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]+))?/g),
    ].map(([, target, anchor]) => ({ page, file: target ? join(dirname(page), target) : page, anchor })),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter(({ file }) => !existsSync(join(root, file)))).toEqual([]);
  expect(links.filter(({ file, anchor }) => anchor && !anchorsOf(file).includes(anchor))).toEqual([]);
});

test("each README's table has every page, in the reader's language where there are two", () => {
  const listed = (readme: string) => read(readme).match(/^\|.*/gm)?.join("") ?? "";
  for (const page of pages.filter((path) => /^docs\/[\w-]+\.md$/.test(path))) {
    const chinese = page.replace(/md$/, "zh.md");
    expect(listed("README.md")).toContain(`(${page})`);
    expect(listed("README.zh.md")).toContain(`(${pages.includes(chinese) ? chinese : page})`);
  }
});

test("every source file that the architecture names exists", () => {
  const paths = [...read("docs/architecture.md").matchAll(/`([\w/-]+\/[\w.-]+\.ts)`/g)].map(
    ([, path]) => path,
  );
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter((path) => ![".", "src"].some((from) => existsSync(join(root, from, path))))).toEqual(
    [],
  );
});
