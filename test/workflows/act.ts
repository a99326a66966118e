import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, stringify } from "yaml";
import { ACTIONS } from "../../src/authoring/setup/setup.js";
import { isolatedEnv } from "../support/environment.js";
import { guardWorkflows } from "../support/github/workflow-guard.js";
import type { Hub } from "../support/index.js";
import type { Event } from "../support/runner/events.js";

/** What `--action` names in these tests. */
export const PUBLISHED_ACTION = "acme/handoff@v1";

export interface RunOptions {
  /** The shell script in the model's place: the prompt on standard input, the receipt on standard output. */
  agent?: string;
  /** After 60 days without activity, GitHub starts no workflow that has a schedule, on any event. */
  idle?: boolean;
  /** A re-run finds the earlier artifacts even without a token, as it often does. */
  steadyArtifacts?: boolean;
  /** In place of the usual ones. */
  secrets?: Record<string, string>;
}

export interface Run extends RunOptions {
  workflow: string;
  event: Event;
  id: number;
  attempt: number;
  /** By job. One that was skipped is absent. */
  results: Record<string, string>;
  log: string;
  /** The folder of the run's artifacts. */
  artifacts: string;
}

/** Runs a workflow as the event's commit has it. */
export async function act(hub: Hub, name: string, event: Event, options: RunOptions = {}): Promise<Run> {
  const workflow = hub.origin.read(event.sha, `.github/workflows/${name}.yml`);
  if (!workflow) throw new Error(`There is no workflow ${name}`);
  const run = { ...options, workflow, event, id: hub.github.nextId(), attempt: 1 };
  if (options.idle && parse(workflow).on.schedule)
    return { ...run, results: {}, log: "Disabled", artifacts: "" };
  return start(hub, run);
}

/** act has no re-run, so each job that GitHub would keep becomes one that only gives its outputs again. */
export function rerun(hub: Hub, run: Run, kept: Record<string, Record<string, string>> = {}): Promise<Run> {
  const workflow = parse(run.workflow);
  for (const [job, outputs] of Object.entries(kept))
    Object.assign(workflow.jobs[job], { outputs, steps: [{ run: "true" }] });
  return start(hub, { ...run, workflow: stringify(workflow, { lineWidth: 0 }), attempt: run.attempt + 1 });
}

async function start(hub: Hub, run: Omit<Run, "results" | "log" | "artifacts">): Promise<Run> {
  requireLoopbackAlone();
  requireRunnerVersions();
  guardWorkflows(hub.origin);
  const { event, workflow, agent = "exit 1" } = run;
  const dir = hub.tempDir("act");
  const file = (name: string, text: string): string => {
    writeFileSync(join(dir, name), text);
    return join(dir, name);
  };
  const env = {
    ...hub.github.env,
    GITHUB_REPOSITORY: hub.github.repository,
    GITHUB_REF: event.ref,
    SHA_REF: event.sha,
    GITHUB_RUN_ID: run.id,
    GITHUB_RUN_ATTEMPT: run.attempt,
    AGENT_SCRIPT: file("agent.sh", agent),
    FIND_COMMANDS: fileURLToPath(new URL("actions/find-commands.sh", import.meta.url)),
    STEADY_ARTIFACTS: run.steadyArtifacts ?? false,
    ARTIFACTS: join(hub.dir, "artifacts"),
  };
  const secrets = {
    // act ignores `permissions`, and has one token for all the jobs.
    GITHUB_TOKEN: hub.github.tokens.issue(workflow.includes("issues: write") ? "actions" : "noIssues"),
    ANTHROPIC_API_KEY: "fake-1",
    OPENAI_API_KEY: "fake-2",
    ...run.secrets,
  };
  const repositories = {
    ...Object.fromEntries(
      Object.entries(ACTIONS).map(([name, uses]) => [
        uses,
        fileURLToPath(new URL(`actions/${name}`, import.meta.url)),
      ]),
    ),
    [PUBLISHED_ACTION]: hub.product,
  };
  const each = (flag: string, values: object) =>
    Object.entries(values).flatMap(([key, value]) => [flag, `${key}=${value}`]);
  const args = [
    ...[event.name, "--eventpath", file("event.json", JSON.stringify(event.payload))],
    ...["--workflows", file("workflow.yml", workflow), "--json", "--no-skip-checkout"],
    ...[
      "--platform",
      "ubuntu-latest=-self-hosted",
      "--container-daemon-socket",
      "-",
      "--action-offline-mode",
    ],
    ...["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ...each("--env", env),
    ...each("--secret", secrets),
    ...each("--local-repository", repositories),
  ];
  const { stdout, stderr } = await hub.processes.start("act", args, {
    cwd: hub.tempDir("cwd"),
    env: { ...isolatedEnv(dir), ACT_DISABLE_VERSION_CHECK: "1" },
  });

  const lines = `${stdout}\n${stderr}`
    .split("\n")
    .map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const ended = lines.filter(({ jobResult }) => jobResult && jobResult !== "skipped");
  return {
    ...run,
    results: Object.fromEntries(ended.map(({ jobID, jobResult }) => [jobID, jobResult])),
    log: lines
      .filter(({ msg }) => !/^LocalRepositoryCache/.test(msg))
      .map(({ jobID = "", msg }) => `${jobID} ${msg}`.trimEnd().slice(0, 300))
      .join("\n"),
    artifacts: join(env.ARTIFACTS, `${run.id}`),
  };
}

/** act uses the programs on PATH, and older ones than a hosted runner's would hide what fails there. */
function requireRunnerVersions(): void {
  const git = execFileSync("git", ["--version"], { encoding: "utf8" }).trim();
  if (
    git.localeCompare("git version 2.53", "en", { numeric: true }) < 0 ||
    Number.parseInt(process.versions.node, 10) < 24
  )
    throw new Error(
      `act needs git 2.53 and Node 24 or later on PATH, not ${git} and Node ${process.version}.`,
    );
}

/** Every start of act opens a socket toward a public address. */
function requireLoopbackAlone(): void {
  const devices = readFileSync("/proc/self/net/dev", "utf8").match(/\S+(?=:)/g);
  if (devices?.join() !== "lo") throw new Error("act runs only with loopback alone. Use .ci/workflows.");
}
