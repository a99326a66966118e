import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { createHub, type Hub, packet } from "../support/index.js";
import { checkPull, hubThatSent, sentIds } from "./runs.js";

/** Puts a git in front of the real one that writes down its arguments. */
function logGit(hub: Hub): { PATH: string; log: string } {
  const folder = hub.tempDir("bin");
  const log = join(folder, "arguments");
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const script = `#!/bin/sh\nprintf '%s\\n' "$*" >> '${log}'\nexec '${real}' "$@"\n`;
  writeFileSync(join(folder, "git"), script, { mode: 0o755 });
  return { PATH: `${folder}${delimiter}${process.env.PATH}`, log };
}

function filesHolding(folder: string, texts: string[]): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => {
    const path = join(folder, name);
    return statSync(path).isFile() && texts.some((text) => readFileSync(path).includes(text));
  });
}

test.each([true, false])(
  "with persist-credentials: %s, git gets the input's token, which is in no argument, file or log",
  async (persistCredentials) => {
    const hub = await createHub();
    const { PATH, log } = logGit(hub);
    const token = hub.github.tokens.app;
    const options = { http: true, persistCredentials, token, env: { PATH } };
    const pull = hub.openPull({ "packets/a.md": packet() });
    const checked = await checkPull(hub, pull, options);
    hub.merge(pull);
    const dispatched = await hub.action(options);
    expect([checked.code, dispatched.code, sentIds(hub)]).toEqual([0, 0, ["a"]]);

    const calls = hub.github.requests.filter(({ git }) => git);
    expect(new Set(calls.map((call) => `${call.token} ${call.status}`))).toEqual(new Set([`${token} 200`]));
    expect(readFileSync(log, "utf8")).toMatch(/\bpush --/);
    const forms = [token, btoa(`x-access-token:${token}`)];
    expect(filesHolding(hub.dir, forms)).toEqual([]);
    for (const { stdout, stderr } of [checked, dispatched])
      for (const form of forms) expect(stdout + stderr).not.toContain(form);
  },
);

test("with an empty token, a check still runs on checkout's credentials", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/a.md": packet() });
  const run = await checkPull(hub, pull, { http: true, inputs: { token: "" } });
  expect([run.code, run.outputs.ready, run.writes]).toEqual([0, '["a"]', []]);
});

test("a token that git refuses fails the run without being shown", async () => {
  const hub = await createHub();
  const run = await hub.action({ http: true, token: "expired-token" });
  expect([run.code, run.writes]).toEqual([2, []]);
  expect(run.annotations[0]?.message).toContain("the token is valid");
  expect(run.stdout + run.stderr + run.summary).not.toContain("expired-token");
});

test("a read-only token on dispatch names the permission and sends nothing", async () => {
  const hub = await hubThatSent({ "packets/a.md": packet({ id: "a" }) });
  hub.commit({ "packets/b.md": packet({ id: "b" }) });
  const refs = hub.origin.refs();
  const run = await hub.action({ http: true, token: "readOnly" });
  expect([run.outputs.ok, run.writes, hub.origin.refs()]).toEqual(["false", [], refs]);
  expect(run.annotations[0]?.message).toContain("contents: write");
  await hub.action({ http: true });
  expect(sentIds(hub)).toEqual(["a", "b"]);
});
