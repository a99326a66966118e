import { sentence } from "../check/messages/findings.js";
import { type Project, readOptions } from "../check/project.js";
import { agentNamed } from "../config/config.js";
import { type Attempt, isRetryAsked, type PacketRecord } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { type LedgerView, ledgerPath, recordKey } from "../ledger/view.js";
import type { Packet } from "../packet/model.js";
import { type PromptInput, renderPrompt } from "../prompt/prompt.js";
import { findSecrets } from "../text/secrets.js";
import type { Text } from "../text/text.js";
import { unsentAttempt } from "./attempt.js";
import { dispatchWords } from "./messages/run.js";
import type { PlannedSend } from "./plan.js";
import { pointerTo } from "./pointer.js";
import type { DispatchPorts, SendRequest, Target } from "./ports.js";
import { cacheKey, reusable } from "./result-cache.js";

export type Prepared =
  | { kind: "parcel"; parcel: SendRequest; attempt: Attempt; target: Target }
  | { kind: "reuse"; attempt: Attempt; donor: PacketRecord }
  /** `lasting`: it comes from the prompt, so any sender would refuse it in every run. */
  | { kind: "refusal"; why: Text; lasting?: true };

/** The input to a packet's prompt, with the results that it depends on and its own earlier failures. */
export function gatherPromptInput(
  project: Project,
  packet: Packet,
  commit: string,
  view: LedgerView,
): PromptInput {
  const recordReference = (id: string): string => `${ledgerPath.record(recordKey(id))}@handoff-ledger`;
  const upstream = packet.contract.depends_on.flatMap((id) => {
    const last = view.record(id)?.attempts.at(-1);
    return last?.state === "done"
      ? { id, agent: last.to, receipt: last.receipt, issue: last.issue, reference: recordReference(id) }
      : [];
  });
  const earlier = (view.record(packet.id)?.attempts ?? [])
    .filter(
      ({ number, state, timed_out }) =>
        number > 0 && (state === "failed" || state === "blocked" || (timed_out && state === "unknown")),
    )
    .map(({ number, model, receipt }) => ({
      number,
      model: model ?? null,
      receipt,
      reference: recordReference(packet.id),
    }));
  return { ...project.promptInput(packet, commit), upstream, earlier };
}

/** Everything that can be known to go wrong is found here, before the claim. */
export function prepare(
  world: DispatchPorts,
  { packet, target, attempt: number }: PlannedSend,
  transaction: Pick<Transaction, "view" | "now" | "nonce">,
): Prepared {
  const { view, now } = transaction;
  const tip = world.tip();
  const { id, contract } = packet;
  const brief = gatherPromptInput(tip.project, packet, tip.commit, view);
  // A rehearsal shows the prompt that the real target would get.
  if (world.sender !== "rehearsal") brief.target = target;
  // A command works on the files as they are on this machine, which the key cannot see.
  const isCacheable = contract.idempotency.idempotent && !(target === "command" && world.hasLocalChanges?.());
  const cache_key = isCacheable ? cacheKey(brief, tip.hashOutsidePackets()) : undefined;
  const unsent = unsentAttempt(id, tip, transaction);

  const record = view.record(id);
  const isFirst = !record || (record.attempts.length === 0 && !isRetryAsked(record));
  const donor =
    isFirst && cache_key && contract.cache_ttl
      ? reusable(view, cache_key, contract.cache_ttl, now)
      : undefined;
  if (donor) return { kind: "reuse", attempt: unsent, donor };

  const agent = agentNamed(tip.project.config, contract.to);
  const model = agent?.models[number - 1] ?? agent?.models.at(-1);
  const timeout = contract.timeout ?? agent?.timeout;
  const attempt: Attempt = { ...unsent, number, target, model, timeout, cache_key };
  const wrap = (prompt: string): SendRequest => ({
    pointer: pointerTo(id, attempt),
    packet,
    agent,
    prompt,
    timeout,
  });
  const oversize = (prompt: string): Text | undefined => world.targets[target].oversize?.(wrap(prompt));

  const { text: prompt, fits, tokens } = renderPrompt(brief, (text) => !oversize(text));
  const [secret] = readOptions(tip.project.config).keepSecrets ? [] : findSecrets(prompt);
  const flaw =
    (!fits && sentence({ kind: "over-budget", tokens, budget: contract.budget_tokens ?? 0 })) ||
    (secret && dispatchWords.secretInPrompt(secret.kind)) ||
    oversize(prompt);
  if (flaw) return { kind: "refusal", why: flaw, lasting: true };

  const parcel = wrap(prompt);
  const why = world.targets[target].preflight?.(parcel);
  return why ? { kind: "refusal", why } : { kind: "parcel", parcel, attempt, target: world.targets[target] };
}

/** Why a packet that passes its check can still never go. Only receipts and a target's size limit cause that. */
export function findLastingRefusal(
  world: DispatchPorts,
  send: PlannedSend,
  view: LedgerView,
): Text | undefined {
  const hasReceipts = send.attempt > 1 || send.packet.contract.depends_on.length > 0;
  if (!hasReceipts && !world.targets[send.target].oversize) return undefined;
  const prepared = prepare(world, send, { view, now: world.ledger.clock.now(), nonce: "status" });
  return prepared.kind === "refusal" && prepared.lasting ? prepared.why : undefined;
}
