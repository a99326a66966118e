import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Env } from "../environment.js";
import { type Files, writeFiles } from "../git/files.js";
import { assertRouteName, type RouteName } from "../github/router.js";
import type { Recorded } from "../github/traffic.js";
import type { Host } from "./host.js";
import { type Job, type JobOptions, startJob } from "./job.js";
import { type Exit, mapRunning, type Running } from "./process.js";
import { type Annotation, annotationsOf, type Command, parseCommands, parseOutputs } from "./step-results.js";

type Inputs = Record<string, string | number | boolean | undefined>;

export interface ActionOptions extends JobOptions {
  /** Run as a later step of this job, in place of starting one. */
  job?: Job;
  inputs?: Inputs;
  env?: Env;
  /** The folder of another release to run. */
  product?: string;
  /** Written into the workspace first, as by an earlier step. */
  files?: Files;
}

export interface ActionResult extends Exit {
  outputs: Record<string, string>;
  summary: string;
  annotations: Annotation[];
  commands: Command[];
  /** This run's requests, git's included. */
  requests: Recorded[];
  /** Its API calls that tried to change something. */
  writes: Recorded[];
  calls(route: RouteName): Recorded[];
  /** Pass it as `job` to run a later step in the same workspace. */
  job: Job;
}

export function runAction(host: Host & { jobs: Job[] }, options: ActionOptions): Running<ActionResult> {
  const { github } = host;
  const { product = host.product } = options;
  const manifest = parse(readFileSync(join(product, "action.yml"), "utf8"));
  const job = options.job ?? startJob(host, options);
  host.jobs.push(job);
  job.workspace.write(options.files ?? {});
  const step = host.tempDir("step");
  writeFiles(step, { event: JSON.stringify(job.event.payload), output: "", summary: "", env: "", state: "" });

  const first = github.requests.length;
  const running = host.processes.node(join(product, manifest.runs.main), [], {
    cwd: job.workspace.dir,
    env: {
      ...job.env,
      ...inputEnv(manifest.inputs, { token: job.token, ...definedIn(options.inputs ?? {}) }),
      GITHUB_EVENT_PATH: join(step, "event"),
      GITHUB_OUTPUT: join(step, "output"),
      GITHUB_STEP_SUMMARY: join(step, "summary"),
      GITHUB_ENV: join(step, "env"),
      GITHUB_STATE: join(step, "state"),
      ...options.env,
    },
  });

  return mapRunning(running, (exit) => {
    const sentBy = (sender: Job, { token }: Recorded) => token === sender.token || token === sender.ownToken;
    const requests = github.requests
      .slice(first)
      .filter((request) => sentBy(job, request) || !host.jobs.some((other) => sentBy(other, request)));
    const commands = [...parseCommands(exit.stdout), ...parseCommands(exit.stderr)];
    return {
      ...exit,
      outputs: parseOutputs(readFileSync(join(step, "output"), "utf8")),
      summary: readFileSync(join(step, "summary"), "utf8"),
      annotations: annotationsOf(commands),
      commands,
      requests,
      writes: requests.filter((request) => request.write && !request.git),
      calls(route) {
        assertRouteName(route);
        return requests.filter((request) => request.route === route);
      },
      job,
    };
  });
}

function definedIn(inputs: Inputs): Inputs {
  return Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== undefined));
}

/** A default applies only to an absent input, never to an empty one, and hyphens stay in the name. */
function inputEnv(declared: Record<string, { default?: string }>, given: Inputs): Env {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
  if (unknown) throw new Error(`action.yml declares no input named ${unknown}`);
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      `${given[name] ?? input.default ?? ""}`,
    ]),
  );
}
