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
