// Where an attempt starts. `receive` stores the branch's head with the attempt, so that the agent's job and `save`
// agree on it, whatever is pushed meanwhile.
import type { Attempt, PacketRecord } from "../ledger/record.js";
import { findWork, workBranch } from "../ledger/work.js";
import type { Text } from "../text/text.js";
import { fetchSince, findUnresolved, type Merged, mergeBase, mergeCommits } from "../work/branch.js";
import type { ActionContext } from "./context.js";
import { startWords } from "./messages.js";

type Start = NonNullable<Attempt["start"]>;

/** A reviewer starts from the branch that it reviews. After a merge, work starts afresh. */
export async function findStart({ repository }: ActionContext, id: string): Promise<Start> {
  const view = await repository.ledger.read();
  const owner = view.lastAttempt(id)?.reviews ?? id;
  const record = view.record(owner);
  const work = findWork(record);
  const usual = workBranch(record?.id ?? owner);
  if (work?.state === "merged") return { branch: usual };
  const branch = work?.branch ?? usual;
  const commit = await findHead({ repository }, branch);
  return commit ? { branch, commit } : { branch: usual };
}

export async function findHead(
  { repository }: Pick<ActionContext, "repository">,
  branch: string,
): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  return (await repository.advertise([ref])).refs.get(ref);
}

/** The commit that the agent works on: the branch merged with the run's commit, or for a reviewer the branch alone. */
export async function makeStart({ event, repository }: ActionContext, attempt: Attempt): Promise<Merged> {
  const { git, host } = repository;
  const head = attempt.start?.commit;
  await fetchSince(git, host, event.sha, [head ?? event.sha]);
  if (!head || attempt.reviews) return { commit: head ?? event.sha, conflicts: [] };
  return mergeCommits(git, head, event.sha);
}

/** What the prompt cannot know at the claim. */
export function describeStart(
  { event, repository: { git } }: ActionContext,
  { attempts }: PacketRecord,
  attempt: Attempt,
  start: Merged,
): Text[] {
  if (attempt.reviews)
    return attempt.start?.commit ? [startWords.toReview(mergeBase(git, event.sha, start.commit))] : [];
  if (!attempt.start?.commit) return attempts.some(({ edits }) => edits) ? [startWords.afresh] : [];
  const conflicts = [...new Set([...start.conflicts, ...findUnresolved(git, event.sha, start.commit)])];
  return [
    startWords.continued(event.sha),
    ...(conflicts.length > 0 ? [startWords.conflicts(conflicts)] : []),
  ];
}
