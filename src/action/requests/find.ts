// Finds the commands and reviews that no run has handled. An event may be lost, so this looks beyond its own.
import {
  readPulls,
  readRecentComments,
  type SeenPull,
  toWritten,
  type Written,
} from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import { onceMarker } from "../../github/pull-request.js";
import type { IndexEntry, PacketRecord } from "../../ledger/record.js";
import type { LedgerView } from "../../ledger/view.js";
import { findOpenPull, findWork, WORK_BRANCHES } from "../../ledger/work.js";
import type { ActionContext } from "../context.js";
import type { RunEvent } from "../event.js";
import { findCommands } from "./command.js";

export interface Asked extends Written {
  /** The same however it was found. */
  key: string;
  kind: "comment" | "review";
  /** It started this run. */
  isEvent: boolean;
}

export interface Activity {
  /** The packets' own pull requests that were open, as they are now. */
  pulls: (SeenPull & { record: PacketRecord })[];
  /** By people, oldest first. */
  asked: Asked[];
  /** The packet that has this issue or pull request, open or not. */
  findIdByThread(number: number): string | undefined;
  /** Whether it is known that nobody has replied to this. */
  lacksReply(asked: Asked): boolean;
}

/** The runner's clock and GitHub's may differ. */
const SKEW_MS = 10 * 60_000;

export async function findActivity(
  context: ActionContext,
  github: GitHub,
  view: LedgerView,
): Promise<Activity> {
  const { event } = context;
  const own = readOwnEvent(event);
  const open = findOpenWork(view, event);
  const byPull = new Map(
    open.flatMap((record) => {
      const work = findWork(record);
      return work && (work.state === "open" || work.pull === own?.number)
        ? [[work.pull, record] as const]
        : [];
    }),
  );
  const seen = byPull.size > 0 ? await readPulls(github, [...byPull.keys()], context.defaultBranch) : [];
  const pulls = seen.map((pull) => ({ ...pull, record: byPull.get(pull.number) as PacketRecord }));

  const starts = open.flatMap(({ attempts: [first] }) => (first ? Date.parse(first.claimed_at) : []));
  const earliest = starts.length > 0 && new Date(starts.reduce((a, b) => Math.min(a, b)) - SKEW_MS);
  const recent = earliest ? await readRecentComments(github, earliest.toISOString()) : undefined;

  // Such a review sends nothing back, although its author may well expect it to.
  const isStray =
    own?.kind === "review" &&
    !pulls.some(({ number, state }) => number === own.number && state === "open") &&
    (byPull.has(own.number) || event.payload.pull_request?.head.ref?.startsWith(WORK_BRANCHES));
  const found = [
    ...(recent?.comments ?? []).map((comment) => toAsked("comment", comment)),
    ...pulls
      .flatMap(({ state, objections }) => (state === "open" ? objections : []))
      .map((each) => toAsked("review", each)),
    // The event has a comment as it was first written. Of a review, only GitHub knows whether it still stands.
    ...(own && (own.kind === "comment" || isStray) ? [own] : []),
  ];
  const asked = [
    ...new Map(found.map((each) => [each.key, { ...each, isEvent: each.key === own?.key }])).values(),
  ]
    .filter(({ kind, author, text }) => author && (kind === "review" || findCommands(text).length > 0))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || Number(a.id) - Number(b.id));
  const lacksReply = ({ key, at }: Asked): boolean =>
    recent !== undefined &&
    Date.parse(at) > Date.parse(recent.since) &&
    !recent.comments.some(({ text }) => text.startsWith(onceMarker(key)));
  return {
    pulls,
    asked,
    lacksReply,
    findIdByThread: (number) => open.find((each) => hasThread(each, number))?.id,
  };
}

/** The packets that are in flight, wait for a person, or have an open pull request. */
function findOpenWork(view: LedgerView, { name, payload }: RunEvent): PacketRecord[] {
  // The index knows nothing of a pull request that 0.1.0 opened, or that a person has reopened. Merges, which are
  // frequent, leave the search for those to other events.
  const readsAll = name !== "push" && payload.pull_request?.merged !== true;
  const number = payload.pull_request?.number ?? payload.issue?.number;
  const isOpen = ({ open, pull, last }: IndexEntry): boolean =>
    open || pull !== undefined || last?.state === "blocked" || last?.state === "failed";
  const entries = [...view.entries.values()].filter((entry) => readsAll || isOpen(entry));
  view.preload(entries.map(({ id }) => id));
  return entries.flatMap((entry) => {
    const record = view.record(entry.id);
    const isHere = record && number !== undefined && hasThread(record, number);
    return record && (isOpen(entry) || findOpenPull(record) || isHere) ? record : [];
  });
}

function hasThread(record: PacketRecord, number: number): boolean {
  return (
    record.attempts.some(
      ({ issue, edits, receipt }) => issue === number || (edits && receipt?.pull_request === number),
    ) || findWork(record)?.pull === number
  );
}

/** The comment or the objecting review that started this run. */
function readOwnEvent({ name, payload }: RunEvent): Asked | undefined {
  const { action, comment, issue, review, pull_request: pull } = payload;
  if (name === "issue_comment" && action === "created" && comment && issue)
    return toAsked("comment", toWritten(comment, issue.number, comment.created_at));
  if (action === "submitted" && review?.state.toLowerCase() === "changes_requested" && pull)
    return toAsked("review", toWritten(review, pull.number, review.submitted_at));
  return undefined;
}

function toAsked(kind: Asked["kind"], written: Written): Asked {
  return { ...written, kind, key: `${kind}-${written.id}`, isEvent: false };
}
