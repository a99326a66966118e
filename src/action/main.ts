import * as core from "@actions/core";
import { InvalidConfig } from "../check/config.js";
import { CONFIG_PATH } from "../config/schema.js";
import { Git } from "../git/git.js";
import { GitHub } from "../github/client.js";
import { Repository } from "../operations/repository.js";
import { requestTimeout } from "../operations/timeout.js";
import { fenced } from "../text/markdown.js";
import { escapeForLog } from "../text/terminal.js";
import { asFailure } from "../text/text.js";
import { checkMode } from "./check.js";
import { dispatchMode } from "./dispatch.js";
import { packMode, saveMode } from "./edits.js";
import { autoMode, readEvent } from "./event.js";
import { chosenInput, Job, type ModeResult, writeSummary } from "./job.js";
import {
  answerMode,
  logMode,
  receiveMode,
  renderMode,
  reportMode,
  resolveMode,
  retryMode,
} from "./lifecycle.js";
import { actionWords } from "./messages.js";
import { verifyMode } from "./verify.js";

/** A new mode is a function and a line here, with its inputs in action.yml. */
const MODES = {
  check: checkMode,
  dispatch: dispatchMode,
  receive: receiveMode,
  render: renderMode,
  pack: packMode,
  save: saveMode,
  verify: verifyMode,
  report: reportMode,
  answer: answerMode,
  retry: retryMode,
  resolve: resolveMode,
  log: logMode,
};

function startJob(): Job {
  const event = readEvent(process.env);
  const token = core.getInput("token");
  const timeoutMs = requestTimeout(process.env);
  const github = token ? new GitHub({ token, repository: event.repository, timeoutMs }) : undefined;
  const repository = new Repository({
    git: new Git(process.env.GITHUB_WORKSPACE ?? process.cwd(), { timeoutMs, trusted: true }),
    sender: "action",
    configPath: core.getInput("config").replace(/^\.\//, "") || CONFIG_PATH,
    github,
    credentials: token ? { token, serverUrl: event.serverUrl } : undefined,
    defaultBranch: event.payload.repository?.default_branch,
  });
  return new Job(event, repository, github);
}

async function run(job: Job): Promise<ModeResult> {
  const asked = chosenInput("mode", ["auto", ...(Object.keys(MODES) as (keyof typeof MODES)[])]);
  const mode =
    asked === "auto" ? autoMode(job.event, job.event.payload.repository?.default_branch ?? "main") : asked;
  if (mode) return MODES[mode](job);
  job.say(actionWords.nothingToDo(job.event.name));
  return { ok: true };
}

function finish({ ok, outputs }: ModeResult, failureStatus = 1): void {
  for (const [name, value] of Object.entries({ ok, ready: [], dispatched: [], count: 0, ...outputs }))
    core.setOutput(name, value);
  process.exitCode = ok ? 0 : failureStatus;
}

let job: Job | undefined;
try {
  job = startJob();
  finish(await run(job));
} catch (error) {
  const { text, status } = asFailure(error);
  job?.useLanguageOf();
  const language = job?.language ?? "en";
  const message = text[language];
  if (job && error instanceof InvalidConfig) job.annotate(error.findings);
  else core.error(escapeForLog(message));
  await writeSummary([message.includes("\n") ? fenced(message) : `❌ ${message}`], language);
  finish({ ok: false }, status);
}
