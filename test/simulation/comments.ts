// Commands and reviews, written once and delivered any number of times, at any time.
import { dispatch } from "../../src/dispatch/dispatch.js";
import type { DispatchPorts } from "../../src/dispatch/ports.js";
import { handleRequest } from "../../src/dispatch/requests/handle.js";
import type { Origin, Request } from "../../src/dispatch/requests/request.js";
import type { PacketStatus } from "../../src/dispatch/status.js";
import type { LedgerView } from "../../src/ledger/view.js";
import type { Stage } from "./stage.js";
import type { Deed } from "./witness.js";

export interface Comment {
  /** Its author is its key too, so that the log shows what it did. */
  origin: Origin;
  request: Request;
  id: string;
  /** What it has for the agent. */
  words?: string;
  deed?: Deed;
  isLost: boolean;
  /** The reply that the first run to return was given. */
  reply?: { ok: boolean; text: string };
}

const KINDS = [
  "review",
  "review",
  "review",
  "answer",
  "answer",
  "retry",
  "note",
  "cancel",
  "resolve",
] as const;

export function writeComment(stage: Stage): void {
  const { chance, witness, authors, comments } = stage;
  const kind = chance.pick(KINDS);
  const blocked = kind === "answer" ? witness.blockedIds() : [];
  // The witness knows a result by its words, which a reused one shares.
  const ids = [...authors.tip.specs.values()]
    .filter(({ repeats }) => !repeats)
    .map((spec) => spec.id)
    .slice(-4);
  const id = chance.pick(blocked.length > 0 ? blocked : [...ids, ...ids, authors.anyId()]);
  const [key, text] = [`comment-${stage.unique()}`, `Comment number ${stage.unique()}.`];
  const threads = [{ path: "src/a.ts", line: 1, comments: [{ author: "lead", text: "Rename it." }] }];
  const requests: Record<typeof kind, Request> = {
    review: { kind: "review", id, text, threads },
    answer: { kind: "answer", id, text },
    retry: { kind: "retry", id },
    note: { kind: "retry", id, text },
    cancel: { kind: "cancel", ids: [id] },
    resolve: { kind: "resolve", id, state: "done", reason: "Looked into it." },
  };
  stage.minutes++;
  const settles = kind === "cancel" || kind === "resolve";
  if (settles) witness.resolves(id, kind === "cancel" ? "cancelled" : "done");
  const comment: Comment = {
    origin: { key, author: key, at: stage.now().toISOString() },
    request: requests[kind],
    id,
    words: settles || kind === "retry" ? undefined : text,
    deed: settles ? undefined : witness.begins({ id, kind: kind === "answer" ? kind : "forced retry" }),
    isLost: chance.fires("comment's event lost", 0.25),
  };
  comments.push(comment);
  if (comment.isLost) return;
  do
    stage.launch("action", async (world) => {
      await take(stage, world, comment);
      await dispatch(world);
    });
  while (chance.fires("comment's event repeated", 0.3));
}

/** As any dispatch does: takes the comments that no run has replied to, oldest first. */
export async function sweep(stage: Stage, world: DispatchPorts): Promise<void> {
  for (const comment of stage.comments.filter(({ reply }) => !reply)) {
    await take(stage, world, comment);
    if (comment.isLost) stage.chance.count("lost comment picked up");
  }
}

async function take(stage: Stage, world: DispatchPorts, comment: Comment): Promise<void> {
  const { chance, witness, comments, safeguards } = stage;
  const { origin, request, id, words, deed } = comment;
  const key = safeguards.requestKeys === false ? `${origin.key}-${stage.unique()}` : origin.key;
  const outcome = await handleRequest(world, request, { ...origin, key });
  const reply = { ok: outcome.ok, text: outcome.words.en };
  if (comment.reply) {
    witness.expect(comment.reply.text === reply.text, "two replies to one comment", origin.key);
    return;
  }
  comment.reply = reply;
  if (comments.slice(comments.indexOf(comment) + 1).some((later) => later.reply))
    chance.count("comments out of order");
  if (reply.text.includes("has moved on")) chance.count("comment overtaken");
  if (deed) deed.withdrawn = !outcome.ok;
  if (!outcome.ok) return;
  if (request.kind === "cancel") for (const each of outcome.ids) witness.resolves(each, "cancelled");
  if (outcome.ids.length > 1) chance.count("cancel took what waited");
  const isForLater = reply.text.includes("when that attempt ends");
  if (isForLater) chance.count("review came during the work");
  else if (request.kind === "review") chance.count("review sent work back");
  if (words && isForLater) witness.receipts.push({ id, words });
  else if (words) witness.replied({ id, words });
}

/** Each comment got a reply, and changed the ledger in one write or, if refused, in none. What it said was heard. */
export function judgeComments(
  { comments, witness }: Stage,
  statuses: PacketStatus[],
  view: LedgerView,
): void {
  const log = view.allIds().flatMap((id) => view.record(id)?.log ?? []);
  for (const { origin, id, words, reply } of comments) {
    const writes = new Set(log.filter(({ author }) => author === origin.author).map(({ nonce }) => nonce));
    witness.expect(reply, "comment lost", origin.key);
    witness.expect(writes.size <= (reply?.ok ? 1 : 0), "comment acted twice", origin.key);
    const { state = "", path } = statuses.find((each) => each.id === id) ?? {};
    const isAtRest =
      path && ["done", "failed", "blocked"].includes(state) && !witness.results.resolved.has(id);
    if (words && reply?.ok && isAtRest)
      witness.expect(witness.wasSent(id, words), "comment lost", `${id}: ${words}`);
  }
}
