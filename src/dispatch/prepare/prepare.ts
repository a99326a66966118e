import { linkedIds } from "../../check/learned.js";
import { describeProblem } from "../../check/messages/findings.js";
import { type Project, readOptions } from "../../check/project.js";
import { localAgent } from "../../config/presets.js";
import { findAgent } from "../../config/schema.js";
import { packetVersion } from "../../ledger/packet-version.js";
import { findProse } from "../../ledger/prose.js";
import {
  type Attempt,
  digest,
  isAskedByPerson,
  isOutage,
  isRetryAsked,
  isUnfinished,
  type PacketRecord,
} from "../../ledger/record.js";
import { currentResults } from "../../ledger/stale.js";
import type { Transaction } from "../../ledger/transaction.js";
import { NEW_ATTEMPT } from "../../ledger/transitions.js";
import type { LedgerView } from "../../ledger/view.js";
import { neededIds } from "../../packet/contract.js";
import { fold, type Packet } from "../../packet/model.js";
import type { Requirements } from "../../packet/verification.js";
import { type PromptInput, renderPrompt } from "../../prompt/prompt.js";
import { gatherSetup } from "../../prompt/requirements.js";
import { findLeaks } from "../../text/secrets.js";
import type { Text } from "../../text/text.js";
import { countRoundsLeft, gatherReviewed } from "../attempts/reviews.js";
import { findPredecessors } from "../attempts/takeover.js";
import { dispatchWords } from "../messages/run.js";
import { pointerTo } from "../pointer.js";
import type { DispatchPorts, SendRequest, Target, Tip } from "../ports.js";
import { findExchanges, isAnsweredQuestion } from "../replies.js";
import { sentPackets } from "../sent.js";
import type { PlannedSend } from "../status.js";
import { gatherGuards } from "./guards.js";
import { cacheKey, findPinned, findReusable } from "./result-cache.js";
import { findFarReports, gatherUpstream } from "./upstream.js";

export interface PreparedSend {
  request: SendRequest;
  attempt: Attempt;
  target: Target;
}

type Prepared =
  | ({ kind: "send" } & PreparedSend)
  /** `recheck`: these checks must pass here first, since they may rely on ignored files that have gone. */
  | { kind: "reuse"; attempt: Attempt; source: PacketRecord; recheck?: Requirements }
  /** `lasting`: it comes from the prompt, so any sender would refuse it in every run. */
  | { kind: "refusal"; why: Text; lasting?: true };

/** Adds what the ledger knows: what was learned and done upstream, and the packet's own earlier failures. */
export function gatherPromptInput(
  project: Project,
  packet: Packet,
  commit: string,
  view: LedgerView,
): PromptInput {
  const reference = view.reference(packet.id);
  const exchanges = findExchanges(view.record(packet.id), reference);
  const earlier = (view.record(packet.id)?.attempts ?? [])
    .filter((attempt) => !isOutage(attempt) && attempt.sent_back === undefined)
    .filter(({ number }) => !exchanges.some((exchange) => exchange.number === number))
    .filter(
      ({ number, state, timed_out }) =>
        number > 0 && (state === "failed" || state === "blocked" || (timed_out && state === "unknown")),
    )
    .map(({ number, model = null, receipt }) => {
      return { number, model, receipt, prose: findProse(view.record(packet.id), number), reference };
    });
  const input = project.promptInput(packet, commit, sentPackets(view).receipts);
  input.predecessors = findPredecessors(view.record(packet.id), packet.contract.to, reference);
  const upstream = gatherUpstream(project, packet, view);
  const reviewed = gatherReviewed(project, packet, view);
  return {
    ...input,
    upstream,
    farReports: findFarReports(input, upstream, view),
    reviewed,
    earlier,
    exchanges,
  };
}

/** What the ledger keeps of the tip's version of a packet. It gets a number if it is sent. */
export function unsentAttempt(
  id: string,
  tip: Tip,
  { now, nonce }: Pick<Transaction, "now" | "nonce">,
): Attempt {
  const [path = ""] = tip.project.findPaths(id);
  const packet = tip.project.find(id);
  return {
    ...NEW_ATTEMPT,
    claim: digest(`${nonce} ${id}`),
    claimed_at: now.toISOString(),
    path,
    commit: tip.commit,
    blob: path && tip.blobId(path),
    version: packet && packetVersion(packet),
    to: packet?.contract.to ?? "",
    task: packet?.contract.task_summary ?? "",
    constraints: packet?.lists.constraints.items.map((item) => item.text) ?? [],
    must_not_edit: packet?.contract.must_not_edit,
    sections: packet?.ruleSections.length
      ? packet.ruleSections.map(({ title, text }) => ({ title, text }))
      : undefined,
    reviews: packet?.contract.reviews,
    criteria: packet?.lists.acceptance_criteria.items.length ?? 0,
    idempotent: packet?.contract.idempotency.idempotent ?? false,
    max_retries: packet?.contract.idempotency.max_retries ?? 0,
  };
}

/** Everything that can be known to go wrong is found here, before the claim. */
export function prepare(
  ports: DispatchPorts,
  { packet, target, attempt: number, mustRun }: PlannedSend,
  transaction: Pick<Transaction, "view" | "now" | "nonce">,
  commit = ports.tip().commit,
): Prepared {
  const { view, now } = transaction;
  const tip = ports.tip();
  const { id, contract } = packet;
  const input = gatherPromptInput(tip.project, packet, commit, view);
  input.requires = keepRequirements(view.record(id), input.requires);
  if (!ports.policy.redirect) input.target = target;
  // A command or a sub-agent works on the files as they are on this machine, which the key cannot see.
  const worksHere = target === "command" || ports.policy.inWorkingTree;
  const hold = (worksHere || (target === "outbox" && !ports.policy.redirect)) && ports.findHold?.();
  if (hold) return { kind: "refusal", why: hold };
  const isCacheable =
    contract.idempotency.idempotent &&
    contract.reviews === undefined &&
    !(worksHere && ports.hasLocalChanges?.());
  // Nor can it see a reply, which changes the question.
  const cache_key =
    isCacheable && !input.exchanges?.length ? cacheKey(input, tip.hashOutsidePackets()) : undefined;
  const unsent = {
    ...unsentAttempt(id, tip, transaction),
    commit,
    built_on: currentResults(view, neededIds(contract)),
    rounds_left:
      contract.reviews === undefined ? undefined : countRoundsLeft(tip.project, packet, view.record(id)),
  };

  const record = view.record(id);
  const isFirst = !record || (record.attempts.length === 0 && !isRetryAsked(record));
  const source =
    isFirst &&
    !mustRun &&
    cache_key &&
    contract.cache_ttl &&
    (findPinned(view, input, tip, now) ?? findReusable(view, cache_key, contract.cache_ttl, now));
  if (source) {
    const built_on = currentResults(view, [...contract.depends_on, source.id]);
    const recheck = worksHere && input.requires?.checks.length ? input.requires : undefined;
    return { kind: "reuse", attempt: { ...unsent, built_on }, source, recheck };
  }

  const agent = (target === "command" ? localAgent : findAgent)(tip.project.config, contract.to);
  const uncounted = record?.attempts.filter((each) => isUncounted(record, each)).length || undefined;
  // An agent that takes over starts at its own first model.
  const byOthers = record?.attempts.filter(
    (each) => each.number > 0 && fold(each.to) !== fold(contract.to) && !isUncounted(record, each),
  );
  const model =
    agent?.models[number - 1 - (uncounted ?? 0) - (byOthers?.length ?? 0)] ?? agent?.models.at(-1);
  const timeout = contract.timeout ?? agent?.timeout;
  const guards = gatherGuards(ports, packet, view, input.requires);
  const attempt: Attempt = {
    ...unsent,
    to: contract.to,
    in_place_of: contract.to === unsent.to ? undefined : unsent.to,
    number,
    uncounted,
    target,
    model,
    timeout,
    cache_key,
    requires: input.requires,
    guards,
    worked_in: tip.root,
  };
  const pointer = pointerTo(id, attempt);
  const earlier = record?.attempts.at(-1);
  const toRequest = (prompt: string): SendRequest => ({
    pointer,
    packet,
    agent,
    prompt,
    timeout,
    requires: attempt.requires,
    isRetry: isUnfinished(earlier),
    keptEdits: isUnfinished(earlier) ? earlier?.kept_edits : undefined,
    guards,
    setup: gatherSetup(tip.project.config),
    callers: input.ancestors.map((ancestor) => ancestor.id),
  });
  const oversize = (prompt: string): Text | undefined => ports.targets[target].oversize?.(toRequest(prompt));

  const { text: prompt, labels, overBudget } = renderPrompt(input, (text) => !oversize(text));
  const [secret] = readOptions(tip.project.config).keepSecrets ? [] : findLeaks(prompt);
  const flaw =
    (overBudget && describeProblem({ kind: "over-budget", ...overBudget })) ||
    (secret && dispatchWords.secretInPrompt(secret.kind)) ||
    oversize(prompt);
  if (flaw) return { kind: "refusal", why: flaw, lasting: true };

  const request = toRequest(prompt);
  const missing = target === "command" ? ports.findMissingCommit?.(packet) : undefined;
  const why = missing ? dispatchWords.headIsBehind(missing) : ports.targets[target].preflight?.(request);
  if (why) return { kind: "refusal", why };
  return { kind: "send", request, attempt: { ...attempt, labels }, target: ports.targets[target] };
}

/** A review that approved the work or requested changes has done its job. */
function isVerdict({ reviews, state, sent_back }: Attempt): boolean {
  return reviews !== undefined && (state === "done" || sent_back !== undefined);
}

function isUncounted(record: PacketRecord, attempt: Attempt): boolean {
  return isOutage(attempt) || isAnsweredQuestion(record, attempt) || isVerdict(attempt);
}

/** An agent may have committed to the default branch, so only a retry that a person asks for may require less. */
function keepRequirements(
  record: PacketRecord | undefined,
  now: Requirements | undefined,
): Requirements | undefined {
  const earlier = record && !isAskedByPerson(record) ? record.attempts.at(-1)?.requires : undefined;
  if (!earlier) return now;
  return {
    ...earlier,
    must_not_edit: [...new Set([...earlier.must_not_edit, ...(now?.must_not_edit ?? [])])],
  };
}

/** Why a packet that passes its check can still never go. Only receipts and a target's size limit cause that. */
export function findLastingRefusal(
  ports: DispatchPorts,
  send: PlannedSend,
  view: LedgerView,
): Text | undefined {
  const hasReceipts = send.attempt > 1 || linkedIds(send.packet).length > 0;
  if (!hasReceipts && !ports.targets[send.target].oversize) return undefined;
  const prepared = prepare(ports, send, { view, now: ports.ledger.clock.now(), nonce: "status" });
  return prepared.kind === "refusal" && prepared.lasting ? prepared.why : undefined;
}
