import { tmpdir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { learnSecrets } from "../../src/text/known-secrets.js";
import { verifySaved } from "../../src/work/on-runner.js";
import { runChecks, runSetup } from "../../src/work/verdict/checks.js";
import { explainCheck } from "../../src/work/verdict/messages.js";
import { SECRET } from "../support/dispatching.js";
import { check, tree } from "./tree.js";

const node = (code: string) => [process.execPath, "-e", code];

test("a check that hangs, floods, leaks or is missing gives a short, masked result", async () => {
  vi.stubEnv("DEPLOY_TOKEN", "of-no-known-shape");
  vi.stubEnv("INPUT_TOKEN", "the-action-has-this");
  learnSecrets(process.env);
  onTestFinished(() => learnSecrets({}));
  const leak = `console.error("\\x1b[31m${SECRET}\\x1b[0m", process.env.DEPLOY_TOKEN, process.env.INPUT_TOKEN)`;
  const [hangs, floods, leaks, missing] = await runChecks(
    [
      { name: "hangs", command: node("setInterval(() => {}, 1000)"), timeout: "1s" },
      {
        name: "floods",
        command: node(
          "fs.writeSync(1, Buffer.alloc(1e8, 'a line\\n')); console.log('the end'); process.exit(2)",
        ),
      },
      { name: "leaks", command: node(`${leak}; process.exit(1)`), env: ["DEPLOY_TOKEN", "INPUT_TOKEN"] },
      { name: "missing", command: ["no-such-program"] },
    ],
    tmpdir(),
  );
  expect(hangs).toMatchObject({ outcome: "timed-out", detail: "1s" });
  expect(floods).toMatchObject({
    outcome: "failed",
    detail: "2",
    output: expect.stringMatching(/^….{1900,2000}the end$/s),
  });
  expect(leaks).toMatchObject({ outcome: "failed", output: "[secret] [secret] undefined" });
  expect(missing).toMatchObject({ outcome: "not-started", detail: expect.stringContaining("ENOENT") });
});

test("a check and `setup` get a credential only if their `env` lists it, and a failure names the rest", async () => {
  vi.stubEnv("GITHUB_TOKEN", "a-dummy-value");
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "another-dummy");
  const needs = check('test -n "$GITHUB_TOKEN" -a -z "$AWS_SECRET_ACCESS_KEY"');
  const [without, granted] = await runChecks([needs, { ...needs, env: ["GITHUB_TOKEN"] }], tmpdir());
  expect([without.outcome, granted.outcome]).toEqual(["failed", "passed"]);
  expect(explainCheck(without).en).toMatch(/not given .*`AWS_SECRET_ACCESS_KEY`.*`GITHUB_TOKEN`/);
  expect(await runSetup({ setup: needs.command }, tmpdir())).toMatchObject({ outcome: "failed" });
  expect(await runSetup({ setup: needs.command, setup_env: ["GITHUB_TOKEN"] }, tmpdir())).toBeUndefined();
});

test("no check runs after a setup that fails", async () => {
  const { git } = tree();
  const results = async (setup: string[]) =>
    (await verifySaved(git, undefined, { checks: [check("true")], must_not_edit: [], setup }, "en")).checks;
  expect(await results(["false"])).toMatchObject([{ name: "setup", outcome: "failed" }]);
  expect(await results(["true"])).toEqual([{ name: "tests", outcome: "passed" }]);
});
