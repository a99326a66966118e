import { createReader } from "../check/project.js";
import { CommitTree } from "../git/commit-tree.js";
import { MAX_COMMENT_BYTES, PullRequest } from "../github/pull-request.js";
import type { Attempt } from "../ledger/record.js";
import { joinWithinLimit } from "../text/markdown.js";
import { workBlocks } from "../views/work-comment.js";
import type { ActionContext } from "./context.js";
import { runUrl } from "./event.js";
import { actionWords } from "./messages.js";

/** Tells the pull request that holds an attempt's edits what was asked, and what came of it. */
export async function commentOnWork(
  context: ActionContext,
  work: { id: string; lease: string; pull: number; changed: string[] | undefined },
): Promise<void> {
  const { event, github, repository, language } = context;
  const { id, lease, changed } = work;
  const attempt = (await repository.ledger.read()).record(id)?.attempts.find((each) => each.lease === lease);
  if (!github || !attempt?.receipt) return;
  const criteria = await readCriteria(context, attempt).catch(() => []);
  const links = { packetUrl: context.linkTo(attempt.commit, attempt.path, 1), runUrl: runUrl(event) };
  const blocks = workBlocks({ id, attempt, criteria, changed, ...links }, language);
  const pull = new PullRequest(github, work.pull, "work");
  const text = joinWithinLimit(MAX_COMMENT_BYTES, blocks, actionWords.workShortened[language]);
  await pull.setComment(await pull.stickyComment(), text);
}

/** From the commit that was claimed, since the packet may have been edited or removed since. */
async function readCriteria({ repository }: ActionContext, { commit, path }: Attempt): Promise<string[]> {
  await repository.host.fetch([commit], 1);
  const [bytes] = new CommitTree(repository.git, commit).read([path]);
  if (!(bytes instanceof Uint8Array)) return [];
  const { packet } = createReader(repository.tip().project.config)(path, bytes);
  return packet?.lists.acceptance_criteria.items.map(({ text }) => text) ?? [];
}
