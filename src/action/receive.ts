import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import { type Arrival, type Received, renderReceived } from "../dispatch/receive.js";
import { lastAttempt, type PacketRecord } from "../ledger/record.js";
import { receivePacket } from "../operations/lifecycle.js";
import { receiptJsonSchema } from "../packet/receipt.js";
import { gatherSetup } from "../prompt/requirements.js";
import { writeAtomically } from "../system/atomic-write.js";
import { allowRules } from "../targets/presets/claude.js";
import { Failure, joinTexts, type Text } from "../text/text.js";
import { moveTo } from "../work/commits.js";
import { changesSince } from "../work/packing.js";
import { runSetup } from "../work/verdict/checks.js";
import { explainCheck } from "../work/verdict/messages.js";
import { type ActionContext, chosenInput, flagInput, type ModeResult } from "./context.js";
import { requiredPointer, runKey } from "./event.js";
import { writeInputFile } from "./files.js";
import { actionWords, startWords } from "./messages.js";
import { noteStart } from "./pack.js";
import { writeResult } from "./result.js";
import { describeStart, findStart, makeStart } from "./start.js";

export async function receiveMode(context: ActionContext): Promise<ModeResult> {
  const { repository } = context;
  const arrival = readArrival(context);
  const start = await findStart(context, arrival.id);
  try {
    return outputPrompt(context, await receivePacket(repository, { ...arrival, start }));
  } catch (error) {
    return skipIfCancelled(context, error);
  }
}

/** Only a workflow that looks at `lease` may ask for this: any other would start its agent with no prompt. */
function skipIfCancelled(context: ActionContext, error: unknown): ModeResult {
  const { id, claim } = requiredPointer(context.event);
  const attempt = context.repository.ledger.lastKnown
    .record(id)
    ?.attempts.find((each) => each.claim === claim);
  if (attempt?.state !== "cancelled" || !flagInput("skip-cancelled")) throw error;
  context.useLanguageOf(id);
  context.say(actionWords.cancelledFirst(id));
  return { ok: true };
}

export async function renderMode(context: ActionContext): Promise<ModeResult> {
  const { git, ledger } = context.repository;
  let received: Received;
  try {
    received = await renderReceived(ledger, readArrival(context));
  } catch (error) {
    const skipped = skipIfCancelled(context, error);
    // In place of `pack`, so that the later jobs run as for any cancelled attempt. A re-run leaves the first run's.
    if (context.event.run.attempt > 1) throw error;
    writeResult(context, { kind: "answered", answer: "" });
    writeInputFile(context, "patch-file", "");
    return skipped;
  }
  const record = ledger.lastKnown.record(received.id) as PacketRecord;
  context.useLanguageOf(received.id);
  const start = await makeStart(context, lastAttempt(record));
  const why = await prepareJob(context, received);
  if (why) {
    writeResult(context, { kind: "not-started", answer: "", why });
    throw new Failure("not-started", why);
  }
  const bySetup = flagInput("setup") ? changesSince(git, context.event.sha) : [];
  noteStart(context, { start: start.commit, bySetup });
  if (start.commit !== context.event.sha) moveTo(git, start.commit);

  const notes = describeStart(context, record, lastAttempt(record), start);
  for (const note of notes) context.say(note);
  const section =
    notes.length > 0 ? `\n${joinTexts([startWords.title, ...notes], "\n\n")[context.language]}\n` : "";
  return outputPrompt(context, { ...received, prompt: received.prompt + section });
}

/** Gives the reason why the agent cannot start, if there is one. No earlier attempt's edits are here yet to blame. */
async function prepareJob({ repository }: ActionContext, { requires }: Received): Promise<Text | undefined> {
  if (chosenInput("has-key", ["true", "false"]) === "false") return actionWords.noKey;
  if (!flagInput("setup")) return undefined;
  const setup = requires?.setup ? requires : gatherSetup(repository.tip().project.config);
  const failed = await runSetup(setup, repository.git.directory);
  return failed && actionWords.setupFailed(explainCheck(failed));
}

function readArrival({ event }: ActionContext): Arrival {
  const pointer = requiredPointer(event);
  return { id: pointer.id, pointer, run: runKey(event) };
}

const CLAUDE_KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];

function outputPrompt(
  context: ActionContext,
  { id, attempt, lease, model = "", prompt, requires }: Received,
): ModeResult {
  // Outside the workspace, so that these files do not end up among the agent's edits.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "handoff-"));
  const write = (name: string, text: string): string => {
    writeAtomically(join(folder, name), text);
    return join(folder, name);
  };
  // A workflow puts it between single quotes.
  const schema = JSON.stringify(receiptJsonSchema()).replaceAll("'", "\\u0027");
  context.useLanguageOf(id);
  context.say(receiptWords.received(id, attempt));
  // Once an agent prints this line, the runner obeys no command in the rest of that step's output.
  const guard = `::stop-commands::${randomUUID()}\n${actionWords.logGuard[context.language]}`;
  const allow = allowRules(requires?.checks.map(({ command }) => command) ?? []);
  // Claude Code runs this file before each shell command, so a test that the agent wrote is not given the key.
  const granted = requires?.checks.flatMap(({ env }) => env ?? []) ?? [];
  const unset = CLAUDE_KEYS.filter((name) => !granted.includes(name)).map((name) => `unset ${name}\n`);
  const env = { CLAUDE_ENV_FILE: write("claude-env.sh", unset.join("")) };
  const outputs = {
    lease,
    model,
    checks: requires?.checks.length ?? 0,
    prompt,
    "prompt-file": write("prompt.md", prompt),
    "log-safe-prompt-file": write("log-safe-prompt.md", `${guard}\n\n${prompt}`),
    "receipt-schema": schema,
    "receipt-schema-file": write("receipt-schema.json", schema),
    // A file, since claude-code-action splits `--allowedTools` at every comma.
    "claude-settings-file": write("claude-settings.json", JSON.stringify({ permissions: { allow }, env })),
  };
  return { ok: true, outputs };
}
