import type { TargetName } from "../config/schema.js";
import type { Transaction } from "../ledger/transaction.js";
import { annotate, recordSend, release } from "../ledger/transitions.js";
import { readReceipt } from "../packet/receipt.js";
import type { Verification } from "../packet/verification.js";
import { asFailure, Failure, joinTexts, type Language, type Text } from "../text/text.js";
import { dropAnswer, keepAnswer, recordAnswer } from "./answers.js";
import type { Batch, Claim } from "./claim.js";
import { unrecordedWords } from "./messages/unrecorded.js";
import type { Delivery, DispatchPorts } from "./ports.js";
import type { PreparedSend } from "./prepare/prepare.js";
import { changedFiles } from "./report.js";
import type { State } from "./status.js";

export interface SendResult {
  id: string;
  path: string;
  to: string;
  target: TargetName;
  attempt: number;
  model: string | undefined;
  language: Language;
  /** Where the attempt stood once the send was recorded; `ready` in a dry run. */
  state: State;
  /** Why it is in doubt, or why its receipt was refused. */
  trouble?: Text;
  /** From the receipt of an agent that answered at once. */
  summary?: string;
  /** For a review that requested changes: which, and whether the work went back for them. */
  findings?: string[];
  sentBack?: boolean;
  /** Its agent's provider stopped serving it. */
  outage?: boolean;
  verification?: Verification;
  /** Where its edits are, if not in the working tree. */
  keptEdits?: string;
  keptFiles?: string;
  file?: string;
  issue?: number;
}

export interface Delivered {
  claim: Claim;
  delivery: Delivery;
  /** Its answer is safe on this machine, should the ledger not take it. */
  isKept: boolean;
}

export interface Sends {
  sent: SendResult[];
  refused: Batch["refused"];
}

/** Sends each claim once, and then records how they all went in one write. */
export async function sendAll(ports: DispatchPorts, claims: Claim[]): Promise<Sends> {
  if (claims.length === 0) return { sent: [], refused: [] };
  const deliveries: Delivered[] = [];
  for (const claim of claims) deliveries.push(await deliver(ports, claim));
  return recordSends(ports, deliveries);
}

/** Never throws. */
export async function deliver(ports: DispatchPorts, claim: Claim): Promise<Delivered> {
  ports.onSend?.(claim.request);
  // If the target throws, the packet may still have arrived.
  const delivery = await claim.target
    .send(claim.request, () => isCancelled(ports, claim))
    .catch((error): Delivery => ({ kind: "unknown", why: asFailure(error).text }));
  ports.onSent?.(claim.request);
  if (!("answer" in delivery)) return { claim, delivery, isKept: false };
  if (delivery.kind === "answered")
    delivery.changedFiles = changedFiles(ports, claim.attempt, delivery.verification);
  const answer = { id: claim.request.packet.id, claim: claim.attempt.claim, delivery };
  // A runner's clone is usually thrown away, so an answer kept there is not reported as safe.
  return { claim, delivery, isKept: (await keepAnswer(ports, answer)) && !ports.policy.onRunner };
}

async function isCancelled({ ledger }: DispatchPorts, { request, attempt }: Claim): Promise<boolean> {
  const view = await ledger.read().catch(() => ledger.lastKnown);
  const own = view.record(request.packet.id)?.attempts.find(({ claim }) => claim === attempt.claim);
  return own?.state === "cancelled";
}

export async function recordSends(ports: DispatchPorts, deliveries: Delivered[]): Promise<Sends> {
  const sends = await ports.ledger
    .update((transaction) => recordAll(transaction, deliveries))
    .catch((error) => Promise.reject(explainUnrecorded(asFailure(error), deliveries)));
  // After an unknown delivery the command may still be running, and its answer is yet to be collected.
  for (const { claim, delivery } of deliveries)
    if (claim.target.receives && delivery.kind !== "unknown") await dropAnswer(ports, claim.attempt.claim);
  return sends;
}

export function toSendResult({ request, attempt }: PreparedSend, state: State): SendResult {
  const { id, language } = request.packet;
  const { path, to, target, number, model } = attempt;
  return { id, path, to, target: target as TargetName, attempt: number, model, state, language };
}

function recordAll(transaction: Transaction, deliveries: Delivered[]): Sends {
  const sends: Sends = { sent: [], refused: [] };
  for (const { claim, delivery } of deliveries) {
    const { id } = claim.request.packet;
    const trouble = recordDelivery(transaction, claim, delivery);
    const own = transaction.record(id)?.attempts.find((each) => each.claim === claim.attempt.claim);
    const where = delivery.kind === "accepted" ? { file: delivery.file, issue: delivery.issue } : {};
    const outcome = {
      trouble,
      summary: own?.receipt?.summary,
      findings: own?.receipt?.changes_requested,
      sentBack: own?.sent_back,
      outage: delivery.kind === "outage",
      verification: own?.verification,
      keptEdits: own?.kept_edits,
      keptFiles: own?.kept_files,
    };
    if (delivery.kind === "refused")
      sends.refused.push({ id, why: delivery.why, to: claim.attempt.to, agent: delivery.agent });
    else sends.sent.push({ ...toSendResult(claim, own?.state ?? "unknown"), ...where, ...outcome });
  }
  return sends;
}

/** Records how a send went. Gives the reason if it went wrong. */
function recordDelivery(transaction: Transaction, claimed: Claim, delivery: Delivery): Text | undefined {
  const { request, attempt, replacedPrompt } = claimed;
  const { id } = request.packet;
  if ("answer" in delivery) return recordAnswer(transaction, { id, claim: attempt.claim, delivery });
  if (delivery.kind === "accepted") {
    recordSend(transaction, id, attempt);
    const own = transaction.record(id)?.attempts.find(({ claim }) => claim === attempt.claim);
    annotate(own, { issue: delivery.issue });
    return undefined;
  }
  if (delivery.kind === "refused") release(transaction, id, attempt, delivery.why.en, replacedPrompt);
  else recordSend(transaction, id, attempt, delivery.why.en);
  return delivery.why;
}

/** This process alone knows how the sends went, and may hold the only copy of a command's answer. */
function explainUnrecorded(cause: Failure, deliveries: Delivered[]): Failure {
  const lines = deliveries.map(({ claim, delivery, isKept }) => {
    const { request, attempt } = claim;
    const { id } = request.packet;
    if (delivery.kind === "refused") return unrecordedWords.refusal(id, delivery.why);
    if (!("answer" in delivery)) return unrecordedWords.send(id);
    const { receipt } = readReceipt(delivery.answer, attempt.criteria);
    const answer = receipt ? JSON.stringify(receipt) : delivery.answer;
    if (isKept) return unrecordedWords.kept(id, answer);
    const stopped = delivery.kind === "outage" ? delivery.why.en : `timeout: ${attempt.timeout}`;
    const failure = delivery.kind === "answered" ? delivery.failure : stopped;
    return unrecordedWords.answer(id, attempt.lease ?? "", answer, failure);
  });
  return new Failure(cause.code, joinTexts([cause.text, ...lines]), cause.status);
}
