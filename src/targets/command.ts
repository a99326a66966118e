import type { Delivery, SendRequest, Target } from "../dispatch/ports.js";
import { receiptJsonSchema } from "../packet/receipt.js";
import { milliseconds } from "../packet/scalars.js";
import { environmentWithoutInputs } from "../system/environment.js";
import { runProgram } from "../system/run-program.js";
import { type AnswerFiles, type AnswerFolder, readIfPresent } from "./answer-folder.js";
import { findSetupFault, readCommandEnd } from "./command-end.js";
import { targetWords } from "./messages.js";
import { PRESET_PROGRAMS } from "./presets/envelope.js";
import type { Preset } from "./presets/preset.js";

/** Runs the agent's preset or command, without a shell, with the prompt on standard input. */
export function command(directory: string, answers: AnswerFolder): Target {
  return {
    receives: true,
    async send(request) {
      const { id, claim } = request.pointer;
      let files: AnswerFiles;
      try {
        files = answers.open(id, claim);
      } catch (error) {
        return { kind: "refused", why: targetWords.noRoomForAnswer((error as Error).message) };
      }
      return runCommand(request, directory, files);
    },
  };
}

export async function runCommand(request: SendRequest, cwd: string, files: AnswerFiles): Promise<Delivery> {
  const { agent, pointer, prompt, timeout } = request;
  const preset = agent?.preset && PRESET_PROGRAMS[agent.preset];
  const words = commandLine(request, preset, files);
  const result = await runProgram({
    command: words,
    cwd,
    env: {
      ...environmentWithoutInputs(),
      // Any command may start Claude Code, which would attach each `@path` in the prompt, unchecked.
      CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
      ...preset?.env,
      HANDOFF_ID: pointer.id,
      HANDOFF_ATTEMPT: String(pointer.attempt),
      HANDOFF_MODEL: pointer.model ?? "",
      HANDOFF_RECEIPT_FILE: files.receipt,
      HANDOFF_RECEIPT_SCHEMA_FILE: files.schema,
    },
    input: preset ? preset.input(prompt) : prompt,
    folder: files.folder,
    timeoutMs: timeout === undefined ? undefined : milliseconds(timeout),
    beforeStart: files.recordStarting,
    onStart: files.recordAgentPid,
  });
  if (result.kind === "not-started") {
    const why = preset
      ? targetWords.notInstalled(preset.title, result.reason, preset.install)
      : targetWords.notRunnable(words[0] ?? "", result.reason);
    return { kind: "refused", why };
  }
  const why = preset && findSetupFault(preset, result);
  return why ? { kind: "refused", why } : readCommandEnd(result, readIfPresent(files.receipt));
}

function commandLine(request: SendRequest, preset: Preset | undefined, files: AnswerFiles): string[] {
  const { agent, pointer, requires } = request;
  const { model } = pointer;
  const schema = JSON.stringify(receiptJsonSchema());
  const values = { model: model ?? "", schema, schema_file: files.schema, receipt_file: files.receipt };
  const fill = (words: string[] = []): string[] =>
    words.map((word) =>
      word.replace(
        /\{(model|schema|schema_file|receipt_file)\}/g,
        (_, name: keyof typeof values) => values[name],
      ),
    );
  if (!preset) return fill(agent?.command);
  return preset.command({
    args: fill(agent?.args),
    model: model ?? undefined,
    schema,
    schemaFile: files.schema,
    checks: requires?.checks.map((check) => check.command),
  });
}
