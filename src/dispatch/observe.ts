import type { Transaction } from "../ledger/transaction.js";
import { recordPull } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { asFailure, type Text } from "../text/text.js";
import { issueQueries, recordSeenIssue, replyIfInvalid } from "./issues.js";
import { dispatchWords } from "./messages/run.js";
import type { PullState, Tracker } from "./ports.js";
import type { PacketStatus } from "./status.js";

export interface Observations {
  /** Writes what was seen into the ledger, where it still applies. */
  apply(transaction: Transaction): void;
  /** Answers each invalid receipt in an issue. A failure adds to `notices`. */
  reply(): Promise<void>;
  /** What could not be seen. Whatever waits for it goes on waiting. */
  notices: Text[];
}

/** Asks GitHub about the issues that packets were sent as, and the pull requests that dependants wait for. */
export async function observe(
  tracker: Tracker | undefined,
  view: LedgerView,
  statusesAfter: (change: (transaction: Transaction) => void) => PacketStatus[],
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

  const queries = issueQueries(view);
  const issues = (queries.length > 0 && (await ask((github) => github.issues(queries)))) || [];
  const applyIssues = (transaction: Transaction): void => {
    for (const issue of issues) recordSeenIssue(transaction, issue);
  };
  // A receipt that was just found may name a pull request.
  const awaited = new Map(
    statusesAfter(applyIssues).flatMap(({ waits }) =>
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
    applyIssues(transaction);
    for (const pull of pulls) recordPull(transaction, pull);
  };
  const reply = async (): Promise<void> => {
    for (const issue of issues) await ask((github) => replyIfInvalid(github, view, issue));
  };
  return { apply, reply, notices };
}
