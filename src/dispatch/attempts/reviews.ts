// A packet with `reviews` judges another's result, and may send it back.
//
// Why the rounds end: a reviewer sends work back only while its attempt has `rounds_left`, each time leaves its next
// attempt one fewer, and only a person restores them. It runs again unasked only on a result that it has not seen.

import type { Project } from "../../check/project.js";
import {
  type Attempt,
  type IndexEntry,
  isAskedByPerson,
  isInFlight,
  isRetryAsked,
  type PacketRecord,
} from "../../ledger/record.js";
import { isReplaced } from "../../ledger/stale.js";
import type { Transaction } from "../../ledger/transaction.js";
import { askRetry } from "../../ledger/transitions.js";
import type { LedgerView } from "../../ledger/view.js";
import { DEFAULT_GUARD } from "../../packet/keys.js";
import { fold, idFromPath, type Packet } from "../../packet/model.js";
import { inheritance } from "../../prompt/inheritance.js";
import type { Reviewed } from "../../prompt/review.js";
import type { Tip } from "../ports.js";

type Last = NonNullable<IndexEntry["last"]>;

const reviewersByView = new WeakMap<LedgerView, { project: Project; reviewers: Map<string, string[]> }>();

/** The index rules out most files, so that the cost does not grow with the packets that are settled. */
export function findReviewers({ project }: Tip, view: LedgerView, id: string): string[] {
  let known = reviewersByView.get(view);
  if (known?.project !== project) {
    const paths = project.paths.filter((path) => {
      const key = fold(idFromPath(path));
      const entry = view.entries.get(key) ?? view.fallback?.entries.get(key);
      return !entry?.last || entry.open || entry.last.reviews !== undefined;
    });
    known = { project, reviewers: project.findReviewers(paths) };
    reviewersByView.set(view, known);
  }
  return known.reviewers.get(fold(id)) ?? [];
}

/** Whether this is a review that has ended, of a result that has since been sent back or replaced. */
export function isReviewOutdated(view: LedgerView, last: Last | undefined): boolean {
  if (!last || isInFlight(last) || last.state === "cancelled") return false;
  const basis = findReviewedResult(last);
  return basis !== undefined && isReplaced(view, basis);
}

function findReviewedResult({
  reviews,
  built_on,
}: Pick<Last, "reviews" | "built_on">): { id: string; attempt: number } | undefined {
  return reviews === undefined ? undefined : built_on?.find(({ id }) => fold(id) === fold(reviews));
}

/** For a reviewer's next attempt. The strictest `max_visits` that either packet or an ancestor states is the limit. */
export function countRoundsLeft(project: Project, packet: Packet, record: PacketRecord | undefined): number {
  const pair = [packet, project.find(packet.contract.reviews ?? "") ?? packet];
  const stated = pair
    .flatMap((each) => [each, ...project.lineage(each).ancestors])
    .flatMap(({ statedGuard }) => statedGuard.max_visits ?? []);
  const limit = stated.length > 0 ? Math.min(...stated) : DEFAULT_GUARD.max_visits;
  const earlier = record && !isAskedByPerson(record) ? record.attempts.at(-1) : undefined;
  return Math.min(limit, (earlier?.rounds_left ?? limit) - (earlier?.sent_back ? 1 : 0));
}

/** Hands a reviewer's findings to the result that it saw, if that is still the latest. Says whether the work goes back. */
export function sendBack(
  transaction: Transaction,
  reviewer: string,
  review: Attempt,
  findings: string[],
): boolean {
  const basis = findReviewedResult(review);
  const last = basis && transaction.lastAttempt(basis.id);
  if (!basis || last?.number !== basis.attempt || last.state !== "done") return false;
  const detail = findings.map((finding) => `- ${finding.trim().replaceAll("\n", "\n  ")}`).join("\n");
  // Without a round left they are logged all the same, for the retry that a person may ask for.
  const record = transaction.change(basis.id, "changes-requested", last.number, { detail });
  if ((review.rounds_left ?? 0) < 1) return false;
  if (!isRetryAsked(record)) askRetry(record, reviewer);
  return true;
}

/** What a reviewer's prompt says of the work, besides its result. */
export function gatherReviewed(
  project: Project,
  { id, contract }: Packet,
  view: LedgerView,
): Reviewed | undefined {
  const record = contract.reviews === undefined ? undefined : view.record(contract.reviews);
  if (!record) return undefined;
  const file = project.find(record.id);
  const lineage = file && project.lineageInForce(file);
  return {
    inherited: lineage ? inheritance(lineage.ancestors, lineage.packet) : [],
    reference: view.reference(record.id),
    diffs: record.log.flatMap(({ event, attempt, kept }) =>
      event === "changed" && kept ? { attempt, text: kept } : [],
    ),
    findings:
      view.record(id)?.attempts.findLast(({ sent_back }) => sent_back !== undefined)?.receipt
        ?.changes_requested ?? [],
  };
}
