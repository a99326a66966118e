// Keeps each packet's pull request in step with the ledger.
import { createReader } from "../check/project.js";
import { CommitTree } from "../git/commit-tree.js";
import type { GitHub } from "../github/client.js";
import { MAX_COMMENT_BYTES, PullRequest } from "../github/pull-request.js";
import { findOutdatedCommit, withMovedNote, withOwnPart } from "../github/work-pull.js";
import { type Attempt, isInFlight, isRetryAsked, type PacketRecord } from "../ledger/record.js";
import { annotate, recordPull } from "../ledger/transitions.js";
import { findOpenPull, findWork, hasMovedOn } from "../ledger/work.js";
import { joinWithinLimit } from "../text/markdown.js";
import type { Text } from "../text/text.js";
import { reviewBlocks, workBlocks, workTitle } from "../views/work-comment.js";
import type { ActionContext } from "./context.js";
import { runUrl } from "./event.js";
import { actionWords } from "./messages.js";
import type { Activity } from "./requests/find.js";

/** A body has the same limit as a comment, and some of it may be a person's. */
const MAX_BODY_BYTES = 45_000;

export interface Shown {
  id: string;
  claim: string;
  pull: number | undefined;
  /** Undefined when they are not known. */
  changed: string[] | undefined;
  notes?: Text[];
  /** The checks ran again, with no agent. */
  isRecheck?: boolean;
}

/** Shows what came of an attempt on the pull request that holds its edits, or that it reviewed. */
export async function showWork(context: ActionContext, shown: Shown): Promise<void> {
  const { event, github, repository, language } = context;
  const { id, claim, changed, notes = [], isRecheck } = shown;
  const view = repository.ledger.lastKnown;
  const { attempts = [] } = view.record(id) ?? {};
  const attempt = attempts.at(-1);
  if (!github || attempt?.claim !== claim || !attempt.receipt || attempt.settled_by !== "receipt") return;
  const links = { packetUrl: context.linkTo(attempt.commit, attempt.path, 1), runUrl: runUrl(event) };
  const joinBlocks = (limit: number, blocks: string[]): string =>
    joinWithinLimit(limit, blocks, actionWords.workShortened[language]);

  const reviewed = attempt.reviews;
  const number = reviewed ? findOpenPull(view.record(reviewed)) : shown.pull;
  if (!number) return;
  const pull = new PullRequest(github, number);
  if (reviewed) {
    const verdict = reviewBlocks({ id, attempt, ...links }, language);
    return verdict && pull.commentOnce(`verdict ${claim}`, joinBlocks(MAX_COMMENT_BYTES, verdict));
  }

  const criteria = await readCriteria(context, attempt).catch(() => []);
  const { lead, task, details } = workBlocks({ id, attempt, criteria, changed, ...links }, language);
  const current = await pull.current();
  const verified = attempt.verification?.passed ? attempt.edits?.commit : undefined;
  const text = joinBlocks(MAX_BODY_BYTES, [
    ...lead,
    task,
    ...notes.map((note) => note[language]),
    ...details,
  ]);
  const isOurTitle = attempts.some((each) => workTitle(id, each) === current.title);
  await pull.update({
    title: isOurTitle ? workTitle(id, attempt) : undefined,
    body: noteIfMoved(context, { ...current, body: withOwnPart(current.body, text, verified) }),
  });
  // An edited body notifies nobody. What waits for a person gets a notice instead.
  const isRevision = attempts.some((each) => each !== attempt && each.edits);
  if (isRecheck || (isRevision && attempt.state === "done"))
    await pull.commentOnce(
      `receipt ${claim} ${isRecheck ? event.run.id : ""}`,
      joinBlocks(MAX_COMMENT_BYTES, lead),
    );
}

/** From the commit that was claimed, since the packet may have been edited or removed since. */
async function readCriteria({ repository }: ActionContext, { commit, path }: Attempt): Promise<string[]> {
  await repository.host.fetch([commit], 1);
  const [bytes] = new CommitTree(repository.git, commit).read([path]);
  if (!(bytes instanceof Uint8Array)) return [];
  const { packet } = createReader(repository.tip().project.config)(path, bytes);
  return packet?.lists.acceptance_criteria.items.map(({ text }) => text) ?? [];
}

function noteIfMoved({ language }: ActionContext, { body, head }: { body: string; head: string }): string {
  const verified = findOutdatedCommit(body, head);
  return verified ? withMovedNote(body, actionWords.movedOn(verified)[language]) : body;
}

/** Says in the body that the branch is no longer the commit that was verified. */
export async function warnIfMoved(context: ActionContext, pull: PullRequest): Promise<void> {
  const current = await pull.current();
  const body = noteIfMoved(context, current);
  if (body !== current.body) await pull.update({ body });
}

export async function warnOfMovedBranches(
  context: ActionContext,
  github: GitHub,
  pulls: Activity["pulls"],
): Promise<void> {
  for (const { number, state, body, head, record } of pulls) {
    const last = record.attempts.at(-1);
    // The report of an attempt in flight is about to write the body.
    if (state !== "open" || !findOutdatedCommit(body, head) || (last && isInFlight(last))) continue;
    context.useLanguageOf(record.id);
    await warnIfMoved(context, new PullRequest(github, number));
  }
}

/** Gives the packets of which the plan's comment now says something outdated. */
export async function recordPulls(
  { repository }: ActionContext,
  pulls: Activity["pulls"],
): Promise<string[]> {
  // A person who reopens a cancelled packet's pull request is not to see it closed again.
  const changed = pulls.filter(
    ({ record, state }) => record.work?.state !== state && !(state === "open" && isCancelled(record)),
  );
  const moved = pulls.filter(
    ({ record: { attempts }, head }) => hasMovedOn(attempts.at(-1)) !== hasMovedOn(attempts.at(-1), head),
  );
  if (changed.length + moved.length === 0) return [];
  await repository.ledger.update((transaction) => {
    for (const { record, number, state } of changed)
      recordPull(transaction, { id: record.id, number, state });
    for (const { record, number, head } of moved) {
      const last = transaction.lastAttempt(record.id);
      // A verdict that has come since may be newer than the head that was seen.
      if (!last || last.edits?.commit !== record.attempts.at(-1)?.edits?.commit) continue;
      const detail = `#${number} at ${head}`;
      const known = transaction.change(record.id, "pull-request", last.number, { detail });
      annotate(known.attempts.at(-1), { seen_head: head });
    }
  });
  const news = changed.filter(({ record, state }) => findWork(record)?.state !== state);
  return [...news, ...moved].map(({ record }) => record.id);
}

/** However a packet was cancelled, its pull request is closed here. The branch stays. */
export async function closeCancelledPulls(context: ActionContext): Promise<void> {
  const { github, repository } = context;
  const { ledger } = repository;
  const view = ledger.lastKnown;
  for (const { id, pull } of view.entries.values()) {
    const record = pull === undefined ? undefined : view.record(id);
    if (!github || !record?.work || !isCancelled(record)) continue;
    const { work } = record;
    context.useLanguageOf(id);
    const reason = actionWords.closed(id, work.branch)[context.language];
    const request = new PullRequest(github, work.pull);
    // One that is merged is left for the next dispatch to see.
    if (!(await request.current()).open) continue;
    await request.commentOnce(`closed ${record.attempts.at(-1)?.claim}`, reason);
    await request.update({ state: "closed" });
    await ledger.update((transaction) => recordPull(transaction, { id, number: work.pull, state: "closed" }));
  }
}

function isCancelled(record: PacketRecord): boolean {
  return record.attempts.at(-1)?.state === "cancelled" && !isRetryAsked(record);
}
