import { checkTotal } from "../check/messages/findings.js";
import { chooseLanguage } from "../check/verdict.js";
import { gatherPromptInput } from "../dispatch/prepare/prepare.js";
import { CommitTree } from "../git/commit-tree.js";
import { type Merge, merge, testMerge } from "../git/merge.js";
import { diffHunks, renamedPaths } from "../git/objects.js";
import { MAX_COMMENT_BYTES, PullRequest } from "../github/pull-request.js";
import { type InlineComment, postReview } from "../github/review.js";
import { findOutdatedCommit } from "../github/work-pull.js";
import { type Review, reviewMerge } from "../operations/review.js";
import { renderPrompt } from "../prompt/prompt.js";
import { joinWithinLimit } from "../text/markdown.js";
import { checkBlocks, commentWords } from "../views/comment.js";
import { graphNodes } from "../views/graph-nodes.js";
import { readyIds } from "../views/ledger-json.js";
import { type ActionContext, flagInput, type ModeResult } from "./context.js";
import { actionWords } from "./messages.js";
import { buildRemarks } from "./remarks.js";
import { warnIfMoved } from "./work-pulls.js";

const MAX_PREVIEWS = 20;
const MAX_REVIEWED_FILES = 60;

export async function checkMode(context: ActionContext): Promise<ModeResult> {
  const { event, repository, github } = context;
  const change = await findMerge(context);
  const review = await reviewMerge(repository, change);
  const { merged, view, verdicts, statuses, findings, ok } = review;
  context.language = chooseLanguage(
    verdicts.map(({ packet }) => packet),
    merged.project.config.language,
  );
  for (const notice of review.notices) context.warn(notice);

  const silent = verdicts.length === 0 && findings.length === 0;
  const passing = statuses.filter(({ path }) => verdicts.some((each) => each.path === path && each.valid));
  const previews = passing
    .filter(
      ({ state, waits }) =>
        (state === "ready" || state === "waiting") && !waits.some(({ kind }) => kind === "ancestor"),
    )
    .flatMap(({ verdict }) => verdict?.packet ?? [])
    .slice(0, MAX_PREVIEWS)
    .map((packet) => ({
      id: packet.id,
      prompt: renderPrompt(gatherPromptInput(merged.project, packet, change.head, view)),
    }));
  const graph = graphNodes(statuses, merged.project, view);
  const linkTo = (path: string, line: number): string => context.linkTo(change.head, path, line);
  const blocks = silent
    ? [commentWords.noPackets[context.language]]
    : checkBlocks(
        { ...review, graph, previews, linkTo, findPacket: (id) => merged.project.find(id) },
        context.language,
      );
  context.annotate(findings);
  context.say(silent ? commentWords.noPackets : checkTotal(verdicts, findings));
  await context.summarise(blocks);

  const number = event.payload.pull_request?.number;
  if (github && number !== undefined && !flagInput("dry-run")) {
    const pull = new PullRequest(github, number);
    await context.bestEffort(() => publish(context, pull, change, review, silent ? undefined : blocks));
    if (findOutdatedCommit(event.payload.pull_request?.body ?? "", change.head))
      await context.bestEffort(() => warnIfMoved(context, pull));
  }
  const ready = readyIds(passing);
  return { ok, outputs: { ready, count: ready.length } };
}

/** What the event would merge, and into what. */
async function findMerge({ event, repository }: ActionContext): Promise<Merge & { head: string }> {
  const { git, host } = repository;
  const { pull_request: pull, merge_group: group } = event.payload;
  if (group) {
    await host.fetch([group.base_sha, group.head_sha], 1);
    return { base: group.base_sha, result: group.head_sha, head: group.head_sha };
  }
  if (pull) {
    const head = pull.head.sha;
    const tested = await testMerge(git, host, event.sha, head);
    if (tested) return { head, ...tested };
    // The payload's base can be as old as the pull request's last push.
    const branch = `refs/heads/${pull.base.ref}`;
    const base = (await host.advertise([branch])).refs.get(branch) ?? pull.base.sha;
    return { head, ...(await merge(git, host, base, head)) };
  }
  // A push is compared with the default branch and never with `before`, which may be zeros or long gone.
  await repository.advertise([]);
  const { commit } = repository.defaultBranch();
  const head = git.commitAt(event.sha) ?? event.sha;
  const base = head === commit ? ((await repository.firstParentOf(head)) ?? head) : commit;
  return { head, ...(head === commit ? { base, result: head } : await merge(git, host, base, head)) };
}

/** Writes the comment, label and review. Without `blocks`, a comment is written only to replace an earlier one. */
async function publish(
  context: ActionContext,
  pull: PullRequest,
  change: Merge & { head: string },
  review: Review,
  blocks: string[] | undefined,
): Promise<void> {
  const existing = await pull.stickyComment();
  // As late as possible, so that a slower run for an older head cannot overwrite a newer one.
  const current = await pull.current();
  if (current.head !== change.head || !current.open) return context.say(actionWords.outdated);

  const { ready, invalid } = review.merged.project.config.labels;
  const label = !review.ok ? invalid : review.verdicts.some(({ draft }) => !draft) ? ready : undefined;
  const text = blocks
    ? joinWithinLimit(MAX_COMMENT_BYTES, blocks, commentWords.shortened[context.language])
    : commentWords.noPackets[context.language];
  const writes = [
    async () => (blocks || existing ? pull.setComment(existing, text) : undefined),
    () => context.label(pull, current.labels, [ready, invalid], label),
    async () =>
      postReview(
        pull,
        change.head,
        await inlineComments(context, change, review),
        commentWords.review[context.language],
      ),
  ];
  for (const write of writes) if (!(await context.bestEffort(write))) return;
}

async function inlineComments(
  { repository, language }: ActionContext,
  { base, result, head }: Merge & { head: string },
  review: Review,
): Promise<InlineComment[]> {
  const faulty = review.verdicts.filter(({ findings }) => findings.length > 0).slice(0, MAX_REVIEWED_FILES);
  if (faulty.length === 0) return [];
  const { git, host } = repository;
  await host.fetch([head], 1);
  const headTree = new CommitTree(git, head);
  const renamed = renamedPaths(git, base, result);
  // GitHub rejects a whole review if one comment is outside its diff, so skip files whose diff may differ from ours.
  return faulty
    .filter(({ path }) => headTree.findBlob(path) === review.merged.blobId(path) && !renamed.includes(path))
    .flatMap((verdict) => buildRemarks(verdict, review, diffHunks(git, base, result, verdict.path), language))
    .sort((a, b) => a.rank - b.rank);
}
