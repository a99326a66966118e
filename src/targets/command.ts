import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keptWords } from "../dispatch/messages/run.js";
import type { CommandEnd, Delivery, SendRequest, Target } from "../dispatch/ports.js";
import { readReceipt, receiptJsonSchema } from "../packet/receipt.js";
import { milliseconds } from "../packet/scalars.js";
import { writeAtomically } from "../system/atomic-write.js";
import { attemptDepth } from "../system/depth.js";
import { environmentWithoutInputs } from "../system/environment.js";
import { haltIfInterrupted, onInterrupt } from "../system/interrupt.js";
import { THIS_PROCESS } from "../system/process-tree.js";
import { runProgram } from "../system/run-program.js";
import { asFailure, type Text } from "../text/text.js";
import { closeCopy } from "../work/copy/in-copy.js";
import { workWords } from "../work/messages.js";
import { Work } from "../work/record.js";
import { abandonWork, beginWork, finishWork } from "../work/work.js";
import { findSetupFault, readCommandEnd } from "./command-end.js";
import { markOf, noteCommand, readReceiptFile, receiptFileIn, type Workplace } from "./kept-answers.js";
import { targetWords } from "./messages.js";
import { openEnvelope, PRESET_PROGRAMS } from "./presets/envelope.js";
import type { Preset } from "./presets/preset.js";

interface AnswerFiles {
  receipt: string;
  schema: string;
}

/**
 * Runs the agent's preset or command, without a shell, with the prompt on standard input, and judges its work.
 * `onInterrupted` is told where edits are kept when Ctrl-C ends the process.
 */
export function command(place: Workplace, onInterrupted: (notice: Text) => void): Target {
  const { git, ledger, isClaimed } = place;
  return {
    receives: true,
    reserve({ pointer: { id, claim }, packet: { language }, requires, guards }) {
      const command = { processes: [THIS_PROCESS], stage: "preparing" as const };
      try {
        Work.create(git, { id, claim, ledger, language, requires, guards, command });
        return undefined;
      } catch (error) {
        return targetWords.noRoomForAnswer((error as Error).message);
      }
    },
    async send(request, isCancelled) {
      const { id, claim } = request.pointer;
      const work = Work.find(git, claim) as Work;
      const stopWatching = onInterrupt({
        save() {
          try {
            for (const notice of keptWords(id, abandonWork(work, isClaimed))) onInterrupted(notice);
            if (!work.record.copy && work.record.command?.stage === "started")
              onInterrupted(workWords.leftInPlace(id));
          } catch {
            // The next run finds the record, and tries again.
          }
        },
      });
      try {
        return await runAndJudge(request, work, place, isCancelled);
      } finally {
        stopWatching();
      }
    },
  };
}

async function runAndJudge(
  request: SendRequest,
  work: Work,
  { isClaimed, onBegin }: Workplace,
  isCancelled?: () => Promise<boolean>,
): Promise<Delivery> {
  const { pointer, packet, isRetry = false } = request;
  const refuse = (why: Text): Delivery => {
    // Nothing of the agent's is in a copy, so there is nothing to keep.
    work.record.start = undefined;
    if (work.record.copy) closeCopy(work);
    return { kind: "refused", why };
  };
  let files: AnswerFiles;
  let note: Text | undefined;
  try {
    await haltIfInterrupted();
    const scratch = mkdtempSync(join(tmpdir(), "handoff-"));
    noteCommand(work, { scratch });
    files = { receipt: receiptFileIn(scratch), schema: join(scratch, "receipt-schema.json") };
    writeAtomically(files.schema, JSON.stringify(receiptJsonSchema()));
    note = await beginWork(work, { ...request, attempt: pointer.attempt, isRetry, isClaimed });
  } catch (error) {
    // Ctrl-C reaches git too, and may be what made it fail.
    await haltIfInterrupted();
    return refuse(workWords.notStarted(asFailure(error).text));
  }
  const prompt = request.prompt + (note ? `\n${note[packet.language]}\n` : "");
  const ended = await runCommand({ ...request, prompt }, work, files, onBegin);
  if (ended.kind === "refused") return { ...ended, ...refuse(ended.why) };
  noteIfRoom(work, { ended: { ...ended } });
  const { receipt } = readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length);
  const saysDone = ended.kind === "answered" && ended.failure === undefined && receipt?.status === "done";
  return { ...ended, ...(await finishWork(work, saysDone, isClaimed, isCancelled)) };
}

async function runCommand(
  request: SendRequest,
  work: Work,
  files: AnswerFiles,
  onBegin: Workplace["onBegin"],
): Promise<CommandEnd | (Delivery & { kind: "refused" })> {
  const { agent, pointer, packet, prompt, timeout } = request;
  const preset = agent?.preset && PRESET_PROGRAMS[agent.preset];
  const words = commandLine(request, preset, files);
  const result = await runProgram({
    command: words,
    cwd: work.directory,
    env: {
      ...environmentWithoutInputs(),
      // Any command may start Claude Code, which would attach each `@path` in the prompt, unchecked.
      CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
      ...preset?.env,
      HANDOFF_ID: pointer.id,
      HANDOFF_DEPTH: String(attemptDepth() + 1),
      HANDOFF_ATTEMPT: String(pointer.attempt),
      HANDOFF_MODEL: pointer.model ?? "",
      HANDOFF_RECEIPT_FILE: files.receipt,
      HANDOFF_RECEIPT_SCHEMA_FILE: files.schema,
    },
    input: preset ? preset.input(prompt) : prompt,
    folder: work.file(),
    mark: markOf(pointer.claim),
    timeoutMs: timeout === undefined ? undefined : milliseconds(timeout),
    beforeStart() {
      noteCommand(work, { stage: "starting" });
      onBegin(pointer.id);
    },
    onStart: (pid) => noteIfRoom(work, { stage: "started", processes: [THIS_PROCESS, String(pid)] }),
  });
  if (result.kind === "not-started") {
    const why = preset
      ? targetWords.notInstalled(preset.title, result.reason, preset.install)
      : targetWords.notRunnable(words[0] ?? "", result.reason);
    return { kind: "refused", why, agent: "missing" };
  }
  const why = preset && findSetupFault(preset, result);
  if (why) return { kind: "refused", why, agent: "missing" };
  const ended = readCommandEnd(result, readReceiptFile(work), packet.language);
  // Work that never began may go to the fallback even if it is not idempotent.
  if (ended.kind === "outage" && preset && agent.fallback && openEnvelope(result.stdout)?.idle)
    return { kind: "refused", why: ended.why, agent: "out" };
  // An agent that gave its receipt and then hung has answered.
  const hasAnswered =
    ended.kind === "timed-out" &&
    readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length).receipt;
  return hasAnswered ? { ...ended, kind: "answered" } : ended;
}

/** Once the agent has started, it must be seen through whether or not the disk has room. */
function noteIfRoom(...args: Parameters<typeof noteCommand>): void {
  try {
    noteCommand(...args);
  } catch {
    // Only a process that takes over after a kill would miss it.
  }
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
