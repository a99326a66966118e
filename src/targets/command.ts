import type { Delivery, SendRequest, Target } from "../dispatch/ports.js";
import { milliseconds } from "../packet/scalars.js";
import { MAX_OUTPUT_MIB, runProgram } from "../system/run-program.js";
import { maskSecrets } from "../text/secrets.js";
import { type AnswerFiles, type AnswerFolder, readAnswer } from "./answer-folder.js";
import { targetWords } from "./messages.js";

const MAX_STDERR_KEPT = 2000;

/** Runs the agent's command, without a shell, with the prompt on standard input. */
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
      return run(request, directory, files);
    },
  };
}

async function run(request: SendRequest, cwd: string, files: AnswerFiles): Promise<Delivery> {
  const { agent, pointer, prompt, timeout } = request;
  const model = pointer.model ?? "";
  const words = (agent?.command ?? []).map((word) => word.replaceAll("{model}", model));
  const result = await runProgram({
    command: words,
    cwd,
    env: {
      // The Action's inputs hold a token that can write the ledger, which the agent was not given.
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_"))),
      HANDOFF_ID: pointer.id,
      HANDOFF_ATTEMPT: String(pointer.attempt),
      HANDOFF_MODEL: model,
      HANDOFF_RECEIPT_FILE: files.receipt,
      HANDOFF_RECEIPT_SCHEMA_FILE: files.schema,
    },
    input: prompt,
    folder: files.folder,
    timeoutMs: timeout === undefined ? undefined : milliseconds(timeout),
    onStart: files.recordAgentPid,
  });
  if (result.kind === "not-started")
    return { kind: "refused", why: targetWords.notRunnable(words[0] ?? "", result.reason) };

  const answer = readAnswer(files.receipt, result.stdout);
  if (result.kind === "timed-out") return { kind: "timed-out", ...answer };
  if (result.kind === "exited" && result.status === 0) return { kind: "answered", ...answer };
  const how =
    result.kind === "exited"
      ? targetWords.died(String(result.status))
      : targetWords.tooMuchOutput(MAX_OUTPUT_MIB);
  const errors = maskSecrets(result.stderr).slice(-MAX_STDERR_KEPT).trim();
  return { kind: "answered", ...answer, failure: `${how.en}\n${errors}`.trim() };
}
