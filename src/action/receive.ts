import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import { type Arrival, type Received, renderReceived } from "../dispatch/receive.js";
import { receivePacket } from "../operations/lifecycle.js";
import { receiptJsonSchema } from "../packet/receipt.js";
import { gatherSetup } from "../prompt/requirements.js";
import { writeAtomically } from "../system/atomic-write.js";
import { allowRules } from "../targets/presets/claude.js";
import { Failure, type Text } from "../text/text.js";
import { runSetup } from "../work/verdict/checks.js";
import { explainCheck } from "../work/verdict/messages.js";
import { type ActionContext, chosenInput, flagInput, type ModeResult } from "./context.js";
import { restoreEarlierEdits } from "./earlier-edits.js";
import { requiredPointer } from "./event.js";
import { actionWords } from "./messages.js";
import { noteSetup } from "./pack.js";
import { writeResult } from "./result.js";

export async function receiveMode(context: ActionContext): Promise<ModeResult> {
  return outputPrompt(context, await receivePacket(context.repository, readArrival(context)));
}

export async function renderMode(context: ActionContext): Promise<ModeResult> {
  const received = await renderReceived(context.repository.ledger, readArrival(context));
  const result = outputPrompt(context, received);
  const why = await prepareJob(context, received);
  if (why) {
    writeResult(context, { kind: "not-started", answer: "", why });
    throw new Failure("not-started", why);
  }
  await restoreEarlierEdits(context);
  return result;
}

/** Gives the reason why the agent cannot start, if there is one. No earlier attempt's edits are here yet to blame. */
async function prepareJob(context: ActionContext, { requires }: Received): Promise<Text | undefined> {
  const { repository } = context;
  if (chosenInput("has-key", ["true", "false"]) === "false") return actionWords.noKey;
  if (!flagInput("setup")) return undefined;
  const setup = requires?.setup ? requires : gatherSetup(repository.tip().project.config);
  const failed = await runSetup(setup, repository.git.directory);
  if (failed) return actionWords.setupFailed(explainCheck(failed));
  noteSetup(context);
  return undefined;
}

function readArrival({ event }: ActionContext): Arrival {
  const pointer = requiredPointer(event);
  return { id: pointer.id, pointer, run: `${event.run.id}/${event.run.attempt}` };
}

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
  const schema = JSON.stringify(receiptJsonSchema());
  context.useLanguageOf(id);
  context.say(receiptWords.received(id, attempt));
  // Once an agent prints this line, the runner obeys no command in the rest of that step's output.
  const guard = `::stop-commands::${randomUUID()}\n${actionWords.logGuard[context.language]}`;
  const allow = allowRules(requires?.checks.map(({ command }) => command) ?? []);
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
    "claude-settings-file": write("claude-settings.json", JSON.stringify({ permissions: { allow } })),
  };
  return { ok: true, outputs };
}
