import { expect } from "vitest";
import type { Files } from "../support/git/files.js";
import type { Hub } from "../support/index.js";
import { act, type Run } from "./act.js";

export function expectJobs(run: Run, results: Run["results"]): void {
  expect(run.results, run.log).toEqual(results);
}

/** Runs `handoff init` once for each list of arguments, and opens a pull request with what it wrote. */
export async function proposeInit(hub: Hub, runs: string[][], files: Files = {}) {
  // Over HTTP, so that `init` records the repository by the name that a runner knows.
  const repo = hub.clone({ http: true });
  repo.git("switch", "--quiet", "--create", "handoff");
  for (const args of runs) expect((await hub.cli(repo, ["init", ...args])).code).toBe(0);
  repo.commit(files);
  repo.push();
  return hub.openPull({}, { branch: "handoff" });
}

/** Takes a pull request through the check, the merge and the dispatch, in a repository that has been idle. */
export async function land(hub: Hub, pull: ReturnType<Hub["openPull"]>): Promise<void> {
  expectJobs(await act(hub, "handoff-check", hub.events.pullRequest(pull)), { "handoff-check": "success" });
  hub.merge(pull);
  expectJobs(await act(hub, "handoff-dispatch", hub.events.push(), { idle: true }), { dispatch: "success" });
}

export async function lastAttempt(hub: Hub, id: string) {
  return (await hub.cli(hub.clone(), ["log", id, "--format", "json"])).json.attempts.at(-1);
}
