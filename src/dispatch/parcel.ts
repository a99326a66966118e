import { type Brief, renderPrompt } from "../context/prompt.js";
import { dispatchWords } from "../messages/dispatch.js";
import { sentence } from "../messages/findings.js";
import type { Text } from "../messages/text.js";
import { agentNamed } from "../packet/config.js";
import type { Packet } from "../packet/model.js";
import { findSecrets } from "../packet/secrets.js";
import { type Project, readOptionsOf } from "../rules/project.js";
import { unsentAttempt } from "./attempt.js";
import { type Attempt, isRetryAsked, type PacketRecord } from "./ledger/record.js";
import type { Transaction } from "./ledger/transaction.js";
import type { LedgerView } from "./ledger/view.js";
import type { Send } from "./plan.js";
import { pointerTo } from "./pointer.js";
import { cacheKey, reusable } from "./result-cache.js";
import type { Parcel, Target, World } from "./world.js";

export type Prepared =
  | { kind: "parcel"; parcel: Parcel; attempt: Attempt; target: Target }
  | { kind: "reuse"; attempt: Attempt; donor: PacketRecord }
  | { kind: "refusal"; why: Text };

/** A packet's brief, with the results that it depends on and its own earlier failures. */
export function briefFor(project: Project, packet: Packet, commit: string, view: LedgerView): Brief {
  const upstream = packet.contract.depends_on.flatMap((id) => {
    const last = view.record(id)?.attempts.at(-1);
    return last?.state === "done" ? { id, agent: last.to, receipt: last.receipt, issue: last.issue } : [];
  });
  const earlier = (view.record(packet.id)?.attempts ?? [])
    .filter(
      ({ number, state, timed_out }) =>
        number > 0 && (state === "failed" || state === "blocked" || (timed_out && state === "unknown")),
    )
    .map(({ number, model, receipt }) => ({ number, model: model ?? null, receipt }));
  return { ...project.brief(packet, commit), upstream, earlier };
}

/** Everything that can be known to go wrong is found here, before the claim. */
export function prepare(
  world: World,
  { packet, target, attempt: number }: Send,
  transaction: Pick<Transaction, "view" | "now" | "nonce">,
): Prepared {
  const { view, now } = transaction;
  const tip = world.tip();
  const { id, contract } = packet;
  const brief = briefFor(tip.project, packet, tip.commit, view);
  const cache_key = contract.idempotency.idempotent ? cacheKey(brief, tip.outside()) : undefined;
  const unsent = unsentAttempt(id, tip, transaction);

  const record = view.record(id);
  const isFirst = !record || (record.attempts.length === 0 && !isRetryAsked(record));
  const donor =
    isFirst && cache_key && contract.cache_ttl
      ? reusable(view, cache_key, contract.cache_ttl, now)
      : undefined;
  if (donor) return { kind: "reuse", attempt: unsent, donor };

  const { text: prompt, fits, tokens } = renderPrompt(brief);
  if (!fits)
    return {
      kind: "refusal",
      why: sentence({ kind: "over-budget", tokens, budget: contract.budget_tokens ?? 0 }),
    };
  const [secret] = readOptionsOf(tip.project.config).keepSecrets ? [] : findSecrets(prompt);
  if (secret) return { kind: "refusal", why: dispatchWords.secretInPrompt(secret.kind) };

  const agent = agentNamed(tip.project.config, contract.to);
  const model = agent?.models[number - 1] ?? agent?.models.at(-1);
  const timeout = contract.timeout ?? agent?.timeout;
  const attempt: Attempt = { ...unsent, number, target, model, timeout, cache_key };
  const parcel: Parcel = { pointer: pointerTo(id, attempt), packet, agent, prompt, timeout };
  const why = world.targets[target].objection?.(parcel);
  return why ? { kind: "refusal", why } : { kind: "parcel", parcel, attempt, target: world.targets[target] };
}
