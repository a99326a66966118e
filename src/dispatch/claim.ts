import { isInFlight, lastAttempt } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { claim, settle } from "../ledger/transitions.js";
import type { Requirements } from "../packet/verification.js";
import type { Text } from "../text/text.js";
import type { DispatchPorts } from "./ports.js";
import { type PreparedSend, prepare } from "./prepare/prepare.js";
import type { PlannedSend } from "./status.js";

export interface Claim extends PreparedSend {
  /** The prompt of the attempt that this one replaces, which is current again if this send is refused. */
  replacedPrompt?: string;
}

export interface Batch {
  claims: Claim[];
  reused: { id: string; from: string }[];
  /** Packets that can reuse a result once their checks have been run. */
  toRecheck: { id: string; requires: Requirements }[];
  /** `to` and `agent` are given where the fault is the agent's. */
  refused: { id: string; why: Text; to?: string; agent?: "missing" | "out" }[];
}

/** A crash leaves a whole batch in doubt, so a batch is idempotent packets only, or a single packet. */
export function claimBatch(
  ports: DispatchPorts,
  transaction: Transaction,
  sends: PlannedSend[],
  rechecked: ReadonlyMap<string, boolean>,
): Batch {
  const goesAlone = ({ packet, target }: PlannedSend): boolean =>
    !packet.contract.idempotency.idempotent || ports.targets[target].receives === true;
  const batch: Batch = { claims: [], reused: [], toRecheck: [], refused: [] };
  for (const send of sends) {
    if (batch.claims.length > 0 && goesAlone(send)) continue;
    const { id } = send.packet;
    const mustRun = rechecked.get(id) === false;
    const prepared = prepare(ports, { ...send, mustRun }, transaction, ports.tip().commitFor?.(send.packet));
    const why =
      prepared.kind === "send"
        ? prepared.target.reserve?.(prepared.request)
        : "why" in prepared && prepared.why;
    if (why) {
      batch.refused.push({ id, why });
    } else if (prepared.kind === "reuse" && prepared.recheck && !rechecked.has(id)) {
      batch.toRecheck.push({ id, requires: prepared.recheck });
    } else if (prepared.kind === "reuse") {
      const from = prepared.source.id;
      const { receipt, pull, verification } = lastAttempt(prepared.source);
      const record = transaction.change(id, "reused", 0, { detail: from });
      const unsent = { ...prepared.attempt, reused: from };
      settle(transaction, record, "done", "cache", { unsent, receipt, pull, verification });
      batch.reused.push({ id, from });
    } else if (prepared.kind === "send") {
      const replaced = transaction.lastAttempt(id);
      const replacedPrompt = replaced && isInFlight(replaced) ? transaction.view.findPrompt(id) : undefined;
      const prompt = prepared.target.receives ? undefined : prepared.request.prompt;
      const attempt = claim(transaction, id, prepared.attempt, prompt);
      batch.claims.push({ ...prepared, attempt, replacedPrompt });
      if (goesAlone(send)) break;
    }
  }
  return batch;
}
