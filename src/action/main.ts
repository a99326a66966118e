import * as core from "@actions/core";
import { InvalidConfig } from "../check/config.js";
import { CONFIG_PATH } from "../config/schema.js";
import { POLICIES } from "../dispatch/policy.js";
import { Git } from "../git/git.js";
import { GitHub } from "../github/client.js";
import { Repository } from "../operations/repository.js";
import { requestTimeout } from "../operations/timeout.js";
import { learnSecrets } from "../text/known-secrets.js";
import { fenced } from "../text/markdown.js";
import { escapeForLog } from "../text/terminal.js";
import { asFailure } from "../text/text.js";
import { checkMode } from "./check.js";
import { ActionContext, chosenInput, type ModeResult, writeSummary } from "./context.js";
import { dispatchMode } from "./dispatch.js";
import { autoMode, readEvent } from "./event.js";
import { answerMode, logMode, resolveMode, retryMode } from "./lifecycle.js";
import { actionWords } from "./messages.js";
import { packMode } from "./pack.js";
import { receiveMode, renderMode } from "./receive.js";
import { reportMode } from "./report.js";
import { saveMode } from "./save.js";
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

function openContext(): ActionContext {
  const event = readEvent(process.env);
  const token = core.getInput("token");
  const timeoutMs = requestTimeout(process.env);
  const github = token ? new GitHub({ token, repository: event.repository, timeoutMs }) : undefined;
  const repository = new Repository({
    git: new Git(process.env.GITHUB_WORKSPACE ?? process.cwd(), { timeoutMs, trusted: true }),
    policy: POLICIES.action,
    configPath: core.getInput("config").replace(/^\.\//, "") || CONFIG_PATH,
    github,
    credentials: token ? { token, serverUrl: event.serverUrl } : undefined,
    defaultBranch: event.payload.repository?.default_branch,
  });
  return new ActionContext(event, repository, github);
}

async function run(context: ActionContext): Promise<ModeResult> {
  const asked = chosenInput("mode", ["auto", ...(Object.keys(MODES) as (keyof typeof MODES)[])]);
  const mode =
    asked === "auto"
      ? autoMode(context.event, context.event.payload.repository?.default_branch ?? "main")
      : asked;
  if (mode) return MODES[mode](context);
  context.say(actionWords.nothingToDo(context.event.name));
  return { ok: true };
}

function finish({ ok, outputs }: ModeResult, failureStatus = 1): void {
  for (const [name, value] of Object.entries({ ok, ready: [], dispatched: [], count: 0, ...outputs }))
    core.setOutput(name, value);
  process.exitCode = ok ? 0 : failureStatus;
}

/** Exported so that tests can run many steps in one process. */
export async function start(): Promise<void> {
  learnSecrets(process.env);
  let context: ActionContext | undefined;
  try {
    context = openContext();
    finish(await run(context));
  } catch (error) {
    const { text, status } = asFailure(error);
    context?.useLanguageOf();
    const language = context?.language ?? "en";
    const message = text[language];
    if (context && error instanceof InvalidConfig) context.annotate(error.findings);
    else core.error(escapeForLog(message));
    await writeSummary([message.includes("\n") ? fenced(message) : `❌ ${message}`], language);
    finish({ ok: false }, status);
  }
}

await start();
