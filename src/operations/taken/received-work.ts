// The work of an agent that takes its packet with `receive` and answers with `report`, in this clone.
import { posix } from "node:path";
import { lifecycleFailures } from "../../dispatch/messages/lifecycle.js";
import { dispatchWords } from "../../dispatch/messages/run.js";
import { type Received, type ReceiveRequest, receive } from "../../dispatch/receive.js";
import { changedFiles, type Report } from "../../dispatch/report.js";
import type { Git } from "../../git/git.js";
import { READ_ONLY } from "../../git/messages.js";
import { isAncestor } from "../../git/objects.js";
import { type Attempt, isUnfinished } from "../../ledger/record.js";
import { mayReceive, mayReport } from "../../ledger/transitions.js";
import { globMatcher } from "../../packet/globs.js";
import { readReceipt } from "../../packet/receipt.js";
import { withSinceWritten } from "../../prompt/since-written.js";
import { forSubAgent } from "../../prompt/sub-agent.js";
import { languageOf } from "../../reader/read.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { asFailure, Failure, joinTexts } from "../../text/text.js";
import { withLandingLock } from "../../work/copy/lock.js";
import { holderFile, noteCall } from "../../work/holder.js";
import { workWords } from "../../work/messages.js";
import { Work, type WorkRecord } from "../../work/record.js";
import { migrateReleasedWork } from "../../work/released.js";
import { ABSENT, fingerprintIn } from "../../work/tree/files.js";
import { unverified } from "../../work/verdict/judge.js";
import { verifyWords } from "../../work/verdict/messages.js";
import { beginWork, finishWork } from "../../work/work.js";
import type { Repository } from "../repository.js";
import { RunRepository } from "../run-repository.js";
import { findSinceWritten } from "./since-written.js";

export type Holder = NonNullable<WorkRecord["holder"]>;

export async function receiveWork(
  repository: Repository,
  arrival: ReceiveRequest,
  holder: Holder = {},
): Promise<Received> {
  const { ledger, workplace } = repository;
  const { id = arrival.id, attempts = [] } = (await ledger.read()).record(arrival.id) ?? {};
  const last = attempts.at(-1);
  if (!last || !mayReceive(last)) return receive(ledger, arrival);
  repository.answers.followLedger();
  const hold = repository.findHold();
  if (hold) throw new Failure("held", hold, 1);
  refuseIfBehind(repository, id, last);
  const { git, isClaimed } = workplace;
  return whileUntaken(repository, id, last, async () => {
    // All that can fail comes before the lease, so that the packet is then still free to be received.
    const project = repository.policy.inWorkingTree ? repository.tip().project : undefined;
    const since = project && findSinceWritten(git, last.path, project.config.packets);
    const work = createWork(repository, id, last);
    await beginWork(work, { attempt: last.number, isRetry: isUnfinished(attempts.at(-2)), isClaimed });
    const received = await receive(ledger, arrival);
    workplace.onBegin(id);
    const stored = holder.call ? forSubAgent(received.prompt, id) : received.prompt;
    const language = project?.find(id)?.language ?? work.record.language;
    const prompt = since ? withSinceWritten(stored, since, last.labels ?? {}, language) : stored;
    writeAtomically(holderFile(work.record, "prompt"), prompt);
    work.save({ holder: { ...holder, lease: received.lease } });
    return { ...received, prompt };
  });
}

/** Such work would be verified on old files, or lack what it depends on. A later pull would count as its edits. */
function refuseIfBehind(repository: Repository, id: string, { commit, requires }: Attempt): void {
  const { git, policy } = repository;
  if (policy.inWorkingTree || isAncestor(git, commit, "HEAD")) return;
  const { project } = repository.tip();
  const packet = project.find(id);
  const needsFiles = packet && (requires || packet.contract.depends_on.length > 0);
  const missing = needsFiles && repository.findMissingCommit(packet);
  if (!missing) return;
  // The prompt holds all that the packets say.
  const outsidePackets = [":/", `:(top,exclude,literal)${project.config.packets}`];
  const compare = ["diff", "--quiet", `HEAD...${missing}`, "--", ...outsidePackets];
  if (git.with({ GIT_LITERAL_PATHSPECS: "0" }).maybe(compare) === undefined)
    throw new Failure("behind", dispatchWords.headIsBehind(missing), 1);
}

/** Notes that the sub-agent of this call will take the attempt when it starts. */
export function awaitSubAgent(
  repository: Repository,
  id: string,
  last: Attempt,
  call: string,
): Promise<void> {
  return whileUntaken(repository, id, last, async () =>
    noteCall(createWork(repository, id, last).record, { call }),
  );
}

function createWork({ workplace }: Repository, id: string, { claim, task, requires, guards }: Attempt): Work {
  const { git, ledger } = workplace;
  return Work.create(git, { id, claim, ledger, language: languageOf(task), requires, guards, holder: {} });
}

/** The ledger gives one receiver the lease. This keeps the others from writing over its record. */
async function whileUntaken<T>(
  { ledger, workplace }: Repository,
  id: string,
  { claim }: Attempt,
  use: () => Promise<T>,
): Promise<T> {
  try {
    return await withLandingLock(workplace.git.directory, async () => {
      const last = (await ledger.read()).lastAttempt(id);
      if (last?.claim !== claim || !mayReceive(last)) throw lifecycleFailures.taken(id, last?.state ?? "");
      return use();
    });
  } catch (error) {
    const { code, text, status } = explainReadOnly(error);
    throw status === 1 ? error : new Failure(code, workWords.notStarted(text));
  }
}

function explainReadOnly(error: unknown): Failure {
  const failure = asFailure(error);
  const isReadOnly = (error as NodeJS.ErrnoException).code === "EROFS";
  return isReadOnly ? new Failure(failure.code, joinTexts([failure.text, READ_ONLY])) : failure;
}

/** `receive` tells the agent to write a `receipt.json`, so that is no edit, unless it is committed or protected. */
export function excuseReceiptFile(git: Git, lease: string, path: string): void {
  if (posix.basename(path) !== "receipt.json" || path.startsWith("../")) return;
  const work = Work.all(git).find(({ record }) => record.holder?.lease === lease);
  const { start, requires } = work?.record ?? {};
  const blobIn = (tree?: string): string | undefined =>
    git.maybe(["rev-parse", "--verify", `${tree}:${path}`]);
  if (!work || !start?.files || blobIn(start.committed)) return;
  if (requires?.must_not_edit.some((glob) => globMatcher(glob)(path))) return;
  const earlier = blobIn(start.files);
  const change = {
    path,
    before: earlier ? `100644:${earlier}` : ABSENT,
    after: fingerprintIn(git.directory, path),
  };
  try {
    work.note({ kind: "handoff", folder: git.directory, changes: [change] });
  } catch (error) {
    throw explainReadOnly(error);
  }
}

/** Ends the work, and judges it if the receipt says `done`. No check runs for a receipt that will be refused. */
export async function finishReceivedWork(
  repository: Repository,
  report: Report,
): Promise<Pick<Report, "verification" | "diff" | "changedFiles">> {
  const view = await repository.ledger.read();
  const last = view.lastAttempt(report.id ?? view.findIdByLease(report.lease) ?? "");
  if (!last || !mayReport(last, report.lease)) return {};
  const { receipt } = readReceipt(report.answer, last.criteria);
  if (!receipt && !report.final) return {};
  const { git, isClaimed } = repository.workplace;
  const language = languageOf(last.task);
  migrateReleasedWork(git);
  const work = Work.find(git, last.claim);
  if (!work?.record.start || work.record.copy)
    return { verification: last.requires && unverified(verifyWords.receivedElsewhere[language]) };
  // The agent could have rewritten the clone's copy of the terms.
  try {
    work.save({ requires: last.requires, guards: last.guards, language });
  } catch (error) {
    throw explainReadOnly(error);
  }
  const saysDone = receipt?.status === "done" && report.failure === undefined;
  // The other ledgers' attempts were claimed from a commit.
  const refusal = saysDone && repository instanceof RunRepository && repository.findUncommitted(last);
  const judged = await finishWork(work, saysDone && !refusal, isClaimed);
  const verification = refusal ? unverified(refusal[language]) : judged.verification;
  return { verification, diff: judged.diff, changedFiles: changedFiles(repository, last, verification) };
}
