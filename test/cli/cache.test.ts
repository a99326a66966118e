import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONFIG, codes, TOKEN } from "../check/project.js";
import { createHub, light, packet } from "../support/index.js";

/** A repository with enough packets for the cache to be used. */
async function cached() {
  const hub = await createHub();
  const repo = hub.repo({
    ...Object.fromEntries(Array.from({ length: 25 }, (_, n) => [`packets/p${n}.md`, light()])),
    "packets/alias.md": packet({ constraints: null, body: "## Red lines\n\n- No refunds." }),
    "packets/child.md": packet({ parent: "p0", include_contents: "log.txt", budget_tokens: 2000 }),
    "packets/leak.md": light({ body: TOKEN }),
    "log.txt": "ok",
  });
  const folder = join(hub.home, ".cache/handoff-packets");
  const check = async (args: string[] = [], env = {}) => {
    const { code, json, stderr } = await hub.cli(repo, ["check", "--format", "json", ...args], { env });
    return { code, stderr, ...json };
  };
  return { hub, repo, folder, check, file: () => join(folder, readdirSync(folder)[0] as string) };
}

test("it is used, lies outside the working tree, and holds no credential", async () => {
  const { repo, folder, check, file } = await cached();
  const plain = await check(["--no-cache"]);
  expect(codes(plain)).toEqual(["field-missing", "secret"]);
  expect(existsSync(folder)).toBe(false);
  expect(await check()).toEqual(plain);
  const { ino } = statSync(file());
  expect(await check()).toEqual(plain);
  // Any miss would have replaced the file.
  expect(statSync(file()).ino).toBe(ino);
  expect(readFileSync(file(), "utf8")).not.toContain(TOKEN);

  expect(await check([], { XDG_CACHE_HOME: undefined, HOME: repo.dir })).toEqual(plain);
  expect(await check([], { XDG_CACHE_HOME: "cache" })).toEqual(plain);
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
});

test("it is never stale: not for an edit of the same size and time, another file, or the config", async () => {
  const { repo, check } = await cached();
  const path = repo.path("packets/p1.md");
  utimesSync(path, 1000, 1000);
  await check();
  writeFileSync(path, light({ to: "FIXME" }));
  utimesSync(path, 1000, 1000);
  repo.write({ "packets/p0.md": null, "log.txt": null });
  expect(codes(await check())).toEqual([
    "field-missing",
    "reference-unknown",
    "artifact-missing",
    "secret",
    "placeholder",
  ]);
  repo.write({ [CONFIG]: "aliases: { constraints: [Red lines] }" });
  const aliased = await check();
  expect(codes(aliased)).not.toContain("field-missing");
  expect(aliased).toEqual(await check(["--no-cache"]));
});

test("corrupt or unwritable, it changes no verdict", async () => {
  const { hub, folder, check, file } = await cached();
  const first = await check();
  const good = readFileSync(file(), "utf8");
  for (const damaged of ["", good.slice(0, good.length / 2), good.replace("field-missing", "key-unknown")]) {
    writeFileSync(file(), damaged);
    expect(await check()).toEqual(first);
  }
  const path = file();
  rmSync(path);
  mkdirSync(path);
  expect(await check()).toEqual(first);
  expect(readdirSync(folder)).toHaveLength(1);
  expect(await check([], { XDG_CACHE_HOME: hub.folder({ file: "" }).path("file") })).toEqual(first);
});
