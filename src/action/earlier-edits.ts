// A retry starts from the edits that the attempt before it saved. They are put back uncommitted, so the retry's patch
// holds the work of every attempt, and an edit that broke a rule is judged again until it is undone.

import type { GitHub } from "../github/client.js";
import { PullRequest } from "../github/pull-request.js";
import { replayCommit, restoreCommit } from "../work/commits.js";
import type { ActionContext } from "./context.js";
import { requiredPointer } from "./event.js";
import { actionWords } from "./messages.js";

interface EarlierEdits {
  attempt: number;
  branch: string;
  commit: string;
  pull: number | undefined;
  /** The same edits on the commit that this run starts from. */
  replayed: { commit: string } | "conflict";
}

export async function restoreEarlierEdits(context: ActionContext): Promise<void> {
  const earlier = await findEarlierEdits(context);
  if (!earlier) return;
  const { attempt, branch, replayed } = earlier;
  if (replayed === "conflict") return context.warn(actionWords.notRestored(attempt, branch));
  restoreCommit(context.repository.git, replayed.commit);
  context.say(actionWords.restored(attempt, branch));
}

/** Closes the pull request whose edits went on into a new one, unless someone has pushed to it. Its branch stays. */
export async function closeEarlierPull(
  context: ActionContext,
  github: GitHub,
  successor: number,
): Promise<void> {
  const earlier = await findEarlierEdits(context);
  if (!earlier?.pull || earlier.replayed === "conflict") return;
  const pull = new PullRequest(github, earlier.pull);
  const { open, head } = await pull.current();
  if (open && head === earlier.commit) await pull.close(actionWords.continuedIn(successor)[context.language]);
}

/** Nothing if the default branch has those edits by now, or a person has discarded them by deleting their branch. */
async function findEarlierEdits({ event, repository }: ActionContext): Promise<EarlierEdits | undefined> {
  const { id, attempt } = requiredPointer(event);
  if (attempt === 1) return undefined;
  const { attempts = [] } = (await repository.ledger.read()).record(id) ?? {};
  // An attempt that died saved nothing, and so leaves in place what the one before it saved.
  const last = attempts.findLast(({ number, edits }) => number < attempt && edits !== undefined);
  if (!last?.edits) return undefined;
  const { branch, commit } = last.edits;
  const ref = `refs/heads/${branch}`;
  if (!(await repository.advertise([ref])).refs.has(ref)) return undefined;

  await repository.host.fetch([commit], 2);
  await repository.host.fetch([event.sha], 1);
  const replayed = replayCommit(repository.git, commit, event.sha, "Earlier edits");
  if (replayed === "empty") return undefined;
  return { attempt: last.number, branch, commit, pull: last.receipt?.pull_request ?? undefined, replayed };
}
