import { isInFlight } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { recordIssue, recordPull } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { asFailure, type Text } from "../text/text.js";
import { dispatchWords } from "./messages/run.js";
import type { PullState, Tracker } from "./ports.js";
import type { PacketStatus } from "./status.js";

export interface Observations {
  /** Writes what was seen into the ledger, where it still applies. */
  apply(transaction: Transaction): void;
  /** What could not be seen. Whatever waits for it goes on waiting. */
  notices: Text[];
}

/** Asks GitHub about the issues that packets were sent as, and the pull requests that dependants wait for. */
export async function observe(
  tracker: Tracker | undefined,
  view: LedgerView,
  statuses: PacketStatus[],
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

  const queries = view.openRecords().flatMap(({ id, attempts }) => {
    const last = attempts.at(-1);
    if (last?.target !== "issue" || !isInFlight(last)) return [];
    return { id, claim: last.claim, number: last.issue, since: last.claimed_at };
  });
  const issues = (queries.length > 0 && (await ask((github) => github.issues(queries)))) || [];
  const awaited = new Map(
    statuses.flatMap(({ waits }) =>
      waits.flatMap((wait) => (wait.kind === "pull-request" ? [[wait.id, wait.number] as const] : [])),
    ),
  );
  const pulls: { id: string; number: number; state: PullState }[] = [];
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
    for (const issue of issues) recordIssue(transaction, issue);
    for (const pull of pulls) recordPull(transaction, pull);
  };
  return { apply, notices };
}
