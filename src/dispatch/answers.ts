import { digest, isInFlight } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { annotate, noteStoredAnswer, recordOutage, release, timeOut } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { languageOf } from "../reader/read.js";
import { joinTexts, type Text } from "../text/text.js";
import { correctionAdvice } from "./messages/command-lines.js";
import { receiptWords } from "./messages/lifecycle.js";
import { keptWords } from "./messages/run.js";
import { unrecordedWords } from "./messages/unrecorded.js";
import type { DispatchPorts, KeptAnswer } from "./ports.js";
import { answerForLog, leaseToCorrect, storeReport } from "./report.js";

// A command's answer is kept on this machine until the ledger has it, so that no crash or outage loses it.

/** Stores the answers that earlier runs kept and could not store. Gives the ledger as it then is. */
export async function storeKeptAnswers(
  ports: DispatchPorts,
  view: LedgerView,
  dryRun: boolean,
): Promise<{ view: LedgerView; notices: Text[] }> {
  const kept = (view.exists && (await ports.answers?.list(dryRun))) || [];
  if (kept.length === 0) return { view, notices: [] };
  const recordEach = (transaction: Transaction): Text[] =>
    kept
      .filter((answer) => !isStored(transaction, answer))
      .map((answer) => {
        const refusal = recordAnswer(transaction, answer);
        const { id, delivery } = answer;
        if (delivery.kind === "not-started") return delivery.why;
        const reasons = [refusal, delivery.notApplied].flatMap((each) => each ?? []);
        return joinTexts([unrecordedWords.storedAtLast(id), ...reasons, ...keptWords(id, delivery)]);
      });
  if (dryRun) return { view: ports.ledger.preview(view, recordEach), notices: [] };
  const notices = await ports.ledger.update(recordEach);
  for (const { claim } of kept) await dropAnswer(ports, claim);
  return { view: await ports.ledger.read(), notices };
}

/** Says whether it was kept. If the disk is full, the ledger may take the answer all the same. */
export async function keepAnswer({ answers }: DispatchPorts, answer: KeptAnswer): Promise<boolean> {
  try {
    await answers?.keep(answer);
    return answers !== undefined;
  } catch {
    return false;
  }
}

/** For an answer that the ledger has. One that cannot be dropped is recognised later, and not stored again. */
export async function dropAnswer({ answers }: DispatchPorts, claim: string): Promise<void> {
  await answers?.drop(claim).catch(() => undefined);
}

/** Records how a command ended, once, however many runs bring it. Gives the reason for an outage or a refused receipt. */
export function recordAnswer(transaction: Transaction, answer: KeptAnswer): Text | undefined {
  if (isStored(transaction, answer)) return undefined;
  const refusal = recordCommandEnd(transaction, answer);
  const record = transaction.record(answer.id);
  if (record) noteStoredAnswer(record, fingerprint(answer));
  const own = record?.attempts.find(({ claim }) => claim === answer.claim);
  annotate(own, { kept_edits: answer.delivery.keptEdits, kept_files: answer.delivery.keptFiles });
  const lease = record && leaseToCorrect(record);
  return refusal && lease ? joinTexts([refusal, correctionAdvice(answer.id, lease)]) : refusal;
}

/** Always logs an event. */
function recordCommandEnd(transaction: Transaction, { id, claim, delivery }: KeptAnswer): Text | undefined {
  const attempts = transaction.record(id)?.attempts ?? [];
  const own = attempts.find((each) => each.claim === claim);
  if (own?.lease === undefined) {
    // The ledger was started again or repaired, and has lost the claim.
    const refusal = receiptWords.wrongLease;
    transaction.change(id, "receipt-refused", 0, { detail: refusal.en, kept: answerForLog(delivery) });
    return refusal;
  }
  if (delivery.kind === "answered")
    return storeReport(transaction, { ...delivery, id, lease: own.lease, final: true }).refusal;
  if (delivery.kind === "not-started" && isInFlight(own)) {
    release(transaction, id, own, delivery.why.en);
    return undefined;
  }
  const kept = answerForLog(delivery);
  const isCurrent = own === attempts.at(-1) && own.state === "running";
  const why = delivery.kind === "outage" ? delivery.why : undefined;
  if (!isCurrent) transaction.change(id, "output-kept", own.number, { detail: why?.en, kept });
  else if (why) recordOutage(transaction, id, own, why[languageOf(own.task)], kept);
  else timeOut(transaction, id, own, kept);
  const changed = transaction.record(id)?.attempts.find((each) => each.claim === claim);
  annotate(changed, { usage: delivery.usage });
  return why;
}

function isStored(transaction: Transaction, answer: KeptAnswer): boolean {
  return transaction.record(answer.id)?.stored_answers?.includes(fingerprint(answer)) ?? false;
}

function fingerprint({ claim, delivery }: KeptAnswer): string {
  return digest(JSON.stringify([claim, delivery]), 16);
}
