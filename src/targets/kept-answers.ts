// A command's answer stays in its attempt's record until the ledger has it, so that no crash or outage loses it.
import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { CommandEnd, KeptAnswer, KeptAnswers } from "../dispatch/ports.js";
import type { Git } from "../git/git.js";
import { type Attempt, isOutage, isRetryAsked, isSettled } from "../ledger/record.js";
import { mayReport } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { decodeText } from "../packet/decode.js";
import { readWithinLimit } from "../system/input.js";
import { isAlive, isMarkRunning } from "../system/process-tree.js";
import { readStandardOutput } from "../system/run-program.js";
import { TooLarge } from "../text/input.js";
import { closeCopy } from "../work/copy/in-copy.js";
import type { IsClaimed } from "../work/evidence.js";
import { workWords } from "../work/messages.js";
import { Work, type WorkRecord } from "../work/record.js";
import { migrateReleasedWork } from "../work/released.js";
import { unverified } from "../work/verdict/judge.js";
import { verifyWords } from "../work/verdict/messages.js";
import { abandonWork, type Standing, settleWork } from "../work/work.js";
import { readCommandEnd } from "./command-end.js";

/** A working tree, and one of its clone's ledgers. */
export interface Workplace {
  git: Git;
  ledger: string;
  /** As of the last read or write. */
  view(): LedgerView;
  isClaimed: IsClaimed;
  /** Hears that a packet's agent is about to work here, once the start of its work is recorded. It must not throw. */
  onBegin(id: string): void;
}

type Command = NonNullable<WorkRecord["command"]>;

export function keptAnswers(place: Workplace): KeptAnswers & { followLedger(): void } {
  const { git, ledger } = place;
  const own = (): Work[] => Work.all(git).filter(({ record }) => (record.ledger ?? ledger) === ledger);
  const follow = (): void => {
    migrateReleasedWork(git);
    for (const work of own())
      if (!work.record.command && existsSync(work.record.root)) followLedger(work, place);
  };
  return {
    followLedger: follow,
    async keep({ claim, delivery }) {
      noteCommand(Work.find(git, claim) as Work, { answer: { ...delivery } });
    },
    async list(dryRun = false) {
      if (!dryRun) follow();
      return own().flatMap((work) => collect(work, place, dryRun) ?? []);
    },
    async drop(claim) {
      const work = Work.find(git, claim);
      if (work) settleWork(work, standingOf(findAttempt(work, place.view())));
    },
  };
}

/** For work whose end `handoff` does not wait for: a person or another clone may have settled its attempt. */
function followLedger(work: Work, { view, isClaimed }: Workplace): void {
  const attempt = findAttempt(work, view());
  const record = view().record(work.record.id);
  if (!attempt || !record) return;
  if (!isSettled(attempt) && !isRetryAsked(record) && attempt === record.attempts.at(-1)) return;
  if (work.isGoing) abandonWork(work, isClaimed, true);
  const { start, left, held, holder } = work.record;
  // A holder that was cut off may be resumed, and report.
  const mayResume = isOutage(attempt) && attempt === record.attempts.at(-1) && !isRetryAsked(record);
  if (holder && !mayResume) work.dropHolder();
  if (holder && !start && !left) work.remove();
  const standing = standingOf(attempt);
  if (standing === "done" || (standing !== "open" && start) || (standing === "resolved" && held.length > 0))
    settleWork(work, standing);
}

export function noteCommand(work: Work, changes: Partial<Command>): void {
  work.save({ command: { ...(work.record.command as Command), ...changes } });
}

/** In the environment of all that an attempt's agent starts. */
export const markOf = (claim: string): string => `attempt:${claim}`;

export const receiptFileIn = (scratch: string): string => join(scratch, "receipt.json");

export function readReceiptFile({ record: { command } }: Work): string {
  try {
    const bytes = readWithinLimit(receiptFileIn(command?.scratch ?? devNull));
    return decodeText(bytes) ?? bytes.toString();
  } catch (error) {
    return error instanceof TooLarge ? error.message : "";
  }
}

/** The answer that was kept or, once a run has died and its agent has ended, what they left. */
function collect(work: Work, place: Workplace, dryRun: boolean): KeptAnswer | undefined {
  const { id, claim, command, copy, language } = work.record;
  if (!command) return undefined;
  if (command.answer) return { id, claim, delivery: command.answer as unknown as CommandEnd };
  if (command.processes.some(isAlive) || (command.stage === "starting" && isMarkRunning(markOf(claim))))
    return undefined;
  if (command.stage === "preparing") {
    work.record.start = undefined;
    const kept = copy && !dryRun ? closeCopy(work) : {};
    // A record is made before its claim, which may have lost a race.
    if (findAttempt(work, place.view()))
      return {
        id,
        claim,
        delivery: { kind: "not-started", answer: "", why: workWords.stoppedEarly(id), ...kept },
      };
    if (!dryRun) work.remove();
    return undefined;
  }
  const stdout = existsSync(work.file("stdout")) ? readStandardOutput(work.file()) : "";
  const ended = (command.ended as CommandEnd | undefined) ?? readCutOff(stdout, readReceiptFile(work));
  const outcome = dryRun ? { keptEdits: copy?.folder } : abandonWork(work, place.isClaimed, true);
  const doubt = command.ended ? {} : { verification: unverified(verifyWords.statusUnknown[language]) };
  const delivery = { ...ended, ...outcome, ...doubt, changedFiles: true };
  if (!dryRun) noteCommand(work, { answer: delivery });
  return { id, claim, delivery };
}

/** An agent that was stopped before it began a receipt gave no wrong one. Like an outage, that says nothing of the task. */
function readCutOff(stdout: string, written: string): CommandEnd {
  const ended = readCommandEnd({ kind: "exited", status: 0, stdout, stderr: "" }, written);
  return ended.kind === "answered" && !ended.failure && !ended.answer.includes("{")
    ? { ...ended, kind: "outage", why: workWords.cutOff }
    : ended;
}

function findAttempt({ record }: Work, view: LedgerView): Attempt | undefined {
  return view.record(record.id)?.attempts.find(({ claim }) => claim === record.claim);
}

function standingOf(attempt: Attempt | undefined): Standing {
  if (!attempt) return "released";
  if (attempt.state === "done") return "done";
  if (attempt.settled_by === "person") return "resolved";
  return mayReport(attempt, attempt.lease) ? "open" : "closed";
}
