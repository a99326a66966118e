import { expect, test } from "vitest";
import { packet } from "../support/index.js";
import { annotated, CONFIG, checkPull, hubThatSent, sticky } from "./runs.js";

test("a copy of a sent packet is warned of, and may still be merged under strict", async () => {
  const hub = await hubThatSent({
    [CONFIG]: "strict: true\n",
    "packets/deploy.md": packet({ id: "deploy" }),
  });
  const pull = hub.openPull({
    "packets/copy.md": packet({ id: "deploy" }),
    "packets/cached.md": packet({ id: "deploy", cache_ttl: "1d" }),
    "packets/other.md": packet({ id: "other" }),
  });
  const run = await checkPull(hub, pull);
  expect(annotated(run)).toEqual(["warning already-dispatched packets/copy.md"]);
  expect(run.outputs).toMatchObject({ ok: "true" });
  expect(sticky(pull)).toContain("the receiver and task of `deploy`, which has gone out");
});
