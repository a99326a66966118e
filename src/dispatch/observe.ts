import { isInFlight } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import type { LedgerView } from "../ledger/view.js";
import { asFailure, type Text } from "../text/text.js";
import { lastAttempt, settle } from "./attempt.js";
import { dispatchWords } from "./messages/run.js";
import type { Tracker } from "./ports.js";
import type { PacketStatus } from "./status.js";

export interface Observations {
  /** Writes what was seen into the ledger, where it still applies. */
  apply(transaction: Transaction): void;
  /** What could not be seen. Whatever waits for it goes on waiting. */
  notices: Text[];
}

/** Asks GitHub about the issues that hold packets, and the pull requests that dependants wait for. */
export async function observe(
  tracker: Tracker | undefined,
  view: LedgerView,
  standings: PacketStatus[],
): Promise<Observations> {
  const notices: Text[] = [];
  const ask = async <T>(question: (tracker: Tracker) => Promise<T>): Promise<T | undefined> => {
    try {
      return tracker && (await question(tracker));
    } catch (error) {
      notices.push(dispatchWords.unobserved(asFailure(error).text));
      return undefined;
    }
  };

  const held = view.openRecords().flatMap(({ id, attempts }) =>
    attempts
      .slice(-1)
      .filter((last) => last.target === "issue" && isInFlight(last))
      .map((last) => ({ id, last })),
  );
  const queries = held.map(({ id, last }) => ({
    id,
    claim: last.claim,
    number: last.issue,
    since: last.claimed_at,
  }));
  const issues = (queries.length > 0 && (await ask((github) => github.issues(queries)))) || [];
  const awaited = new Map(
    standings.flatMap(({ waits }) =>
      waits.flatMap((wait) => (wait.kind === "pull-request" ? [[wait.id, wait.number] as const] : [])),
    ),
  );
  const pulls: { id: string; number: number; state: "open" | "merged" | "closed" }[] = [];
  const numbers = [...new Set(awaited.values())];
  const states = new Map(numbers.length > 0 ? await ask((github) => github.listPulls(numbers)) : []);
  for (const [id, number] of awaited) {
    const state = states.get(number) ?? (await ask((github) => github.pull(number)));
    if (!state) continue;
    states.set(number, state);
    pulls.push({ id, number, state });
  }
  if (!tracker && awaited.size > 0) notices.push(dispatchWords.needsTokenToSee);

  const apply = (transaction: Transaction): void => {
    for (const { id, claim, number, outcome } of issues) {
      const last = transaction.record(id)?.attempts.at(-1);
      if (last?.claim !== claim || !isInFlight(last) || (!outcome && last.issue === number)) continue;
      const record = transaction.change(id, outcome ? "issue-closed" : "dispatched", last.number, {
        detail: `#${number}`,
      });
      lastAttempt(record).issue = number;
      if (outcome) settle(transaction, record, outcome, "issue");
      else if (!last.timed_out && last.state !== "running") lastAttempt(record).state = "dispatched";
    }
    for (const { id, number, state } of pulls) {
      const last = transaction.record(id)?.attempts.at(-1);
      const { pull = "open" } = last ?? {};
      const mayChange = pull === "open" || pull === "closed";
      if (last?.receipt?.pull_request !== number || !mayChange || pull === state) continue;
      lastAttempt(
        transaction.change(id, "pull-request", last.number, { detail: `#${number} ${state}` }),
      ).pull = state;
    }
  };
  return { apply, notices };
}
