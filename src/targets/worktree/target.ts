import { join } from "node:path";
import { dispatchWords } from "../../dispatch/messages/run.js";
import type { Delivery, KeptAnswer, KeptAnswers, SendRequest, Target } from "../../dispatch/ports.js";
import type { Git } from "../../git/git.js";
import type { Snapshot } from "../../git/snapshot.js";
import { haltIfInterrupted, onInterrupt } from "../../system/interrupt.js";
import { asFailure, type Text } from "../../text/text.js";
import type { AnswerFiles, AnswerFolder } from "../answer-folder.js";
import { command, runCommand } from "../command.js";
import { saysDone, verified } from "../verified.js";
import { worktreeWords } from "./messages.js";
import { findEarlierPatch, Worktree } from "./worktree.js";

const STATE = "worktree.json";

/** The claims that this process is at work on. Nothing of theirs is left over, even for another run in it. */
const inUse = new Set<string>();

interface Places {
  /** At the root of the user's working tree. */
  git: Git;
  answers: AnswerFolder;
  /** The folder for edits that are not applied. */
  patches: string;
}

/**
 * Runs and verifies a command: in place, or in a worktree if it shares the machine or carries on from kept edits.
 * `onInterrupted` is told where edits are kept when Ctrl-C ends the process.
 */
export function commandTarget(places: Places, onInterrupted: (notice: Text) => void): Target {
  const inPlace = verified(command(places.git.directory, places.answers), places.git);
  return {
    ...inPlace,
    send(request) {
      const { claim } = request.pointer;
      inUse.add(claim);
      const needsWorktree = request.inParallel || findEarlierPatch(places.patches, request);
      const delivery = needsWorktree ? sendToWorktree(request, places, onInterrupted) : inPlace.send(request);
      return delivery.finally(() => inUse.delete(claim));
    },
  };
}

async function sendToWorktree(
  request: SendRequest,
  { git, answers, patches }: Places,
  onInterrupted: (notice: Text) => void,
): Promise<Delivery> {
  const { id, claim } = request.pointer;
  let worktree: Worktree | undefined;
  const stopWatching = onInterrupt({
    save() {
      const { keptEdits } = worktree?.abandon() ?? {};
      if (keptEdits) onInterrupted(dispatchWords.editsKept(id, keptEdits));
    },
  });
  let files: AnswerFiles;
  let start: Snapshot;
  try {
    files = answers.open(id, claim);
    worktree = Worktree.create(git, join(files.folder, STATE), patches, request);
    start = await worktree.prepare(request.setup);
  } catch (error) {
    // Ctrl-C reaches git too, and may be what made it fail.
    await haltIfInterrupted();
    worktree?.remove();
    stopWatching();
    return { kind: "refused", why: worktreeWords.notPrepared(asFailure(error).text) };
  }
  return runInWorktree(request, worktree, start, files).finally(stopWatching);
}

async function runInWorktree(
  request: SendRequest,
  worktree: Worktree,
  start: Snapshot,
  files: AnswerFiles,
): Promise<Delivery> {
  // What is judged is exactly what is applied.
  const taken: { start: Snapshot; end?: Snapshot } = { start };
  const send = async (): Promise<Delivery> => {
    const patch = worktree.begin(start);
    const note = patch ? `\n${worktreeWords.partlyRestored(patch)[request.packet.language]}\n` : "";
    const prompt = request.prompt + note;
    const delivery = await runCommand({ ...request, prompt }, worktree.git.directory, files);
    try {
      if (delivery.kind !== "refused") taken.end = worktree.writePatch();
    } catch {
      // `close` tries again, and reports it.
    }
    return delivery;
  };
  const delivery = await verified({ send }, worktree.git, taken).send(request);
  await haltIfInterrupted();
  if (!("answer" in delivery)) {
    worktree.remove();
    return delivery;
  }
  const kept = worktree.close();
  const mayApply = !kept.notApplied && saysDone(delivery, request) && delivery.verification?.passed !== false;
  return { ...delivery, ...(mayApply ? worktree.apply() : kept) };
}

/** Before an answer that a dead run left is stored, saves the edits in its worktree. */
export function withLeftEdits({ git, answers }: Places): KeptAnswers {
  const addEdits = (left: KeptAnswer, dryRun: boolean): KeptAnswer => {
    const worktree = Worktree.find(git, join(answers.folderOf(left.claim), STATE));
    if (!worktree || answers.isKept(left.claim)) return left;
    const delivery: KeptAnswer["delivery"] = worktree.hasStarted
      ? left.delivery
      : { kind: "not-started", answer: "", why: worktreeWords.stoppedEarly(left.id) };
    return {
      ...left,
      delivery: { ...delivery, ...(dryRun ? { keptEdits: worktree.git.directory } : worktree.abandon()) },
    };
  };
  return {
    keep: (answer) => answers.keep(answer),
    drop: (claim) => answers.drop(claim),
    list: async (dryRun = false) =>
      (await answers.list()).filter(({ claim }) => !inUse.has(claim)).map((left) => addEdits(left, dryRun)),
  };
}
