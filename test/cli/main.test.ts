import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { folder, handoff } from "../support/in-process.js";
import { packet } from "../support/index.js";

test("--version prints the package's version", async () => {
  expect(await handoff(folder(), "--version")).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});

test("the exit status tells a good packet from a bad one, and both from wrong usage", async () => {
  const place = folder({ "packets/good.md": packet({ id: "good" }), "packets/bad.md": "Nothing.\n" });
  expect((await handoff(place, "check", "good")).code).toBe(0);
  expect(await handoff(place, "check", "bad", "--format=json")).toMatchObject({
    code: 1,
    json: { ok: false },
  });
  const wrong = await handoff(place, "chekc");
  expect(wrong).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("Did you mean check?"),
  });
});

test.each([
  ["en", "This is not a git repository. Run `git init`"],
  ["zh", "这里不是 git 仓库。请运行 `git init`"],
])("run outside a repository says what to do, in %s, and writes nothing", async (language, advice) => {
  const text = packet({ id: "task" });
  const place = folder({ "task.md": text });
  const { code, stderr } = await handoff(place, "run", "task.md", "--lang", language);
  expect([code, stderr, place.read("task.md")]).toEqual([2, expect.stringContaining(advice), text]);
});
