import { COMMANDS_WORKFLOW } from "../authoring/setup/workflows.js";
import { chooseLanguage } from "../check/verdict.js";
import { planInput } from "../dispatch/dispatch.js";
import { allStatuses } from "../dispatch/plan.js";
import type { PacketStatus } from "../dispatch/status.js";
import type { GitHub } from "../github/client.js";
import { findLastCommit, findMergedPulls, PullRequest } from "../github/pull-request.js";
import type { Attempt } from "../ledger/record.js";
import { findOpenPull } from "../ledger/work.js";
import { fold } from "../packet/model.js";
import { noticeBlocks } from "../views/notice.js";
import { updateComment } from "./announce.js";
import type { ActionContext } from "./context.js";
import { actionWords } from "./messages.js";

/**
 * Shows how these packets have ended on the pull requests that brought them. An edited comment notifies nobody, so one
 * that now waits for a person gets a new comment too, where its work is.
 */
export async function announceResults(
  context: ActionContext,
  ids: string[],
  known?: PacketStatus[],
): Promise<void> {
  const { github, repository } = context;
  const view = repository.ledger.lastKnown;
  const board = known ?? allStatuses(planInput(repository, view));
  const { project } = repository.tip();
  const readsReplies = project.tree.kindOf(`.github/workflows/${COMMANDS_WORKFLOW}`) === "file";
  const wanted = new Set(ids.map(fold));
  for (const { id, state, waits } of board.filter((status) => wanted.has(fold(status.id)))) {
    const attempt = view.lastAttempt(id);
    if (!attempt || attempt.number === 0) continue;
    const needsPerson =
      (state === "blocked" || state === "failed") &&
      attempt.settled_by !== "person" &&
      waits.some(({ kind }) => kind === "person");
    const language = chooseLanguage([project.find(id)], project.config.language);
    const notice = needsPerson ? noticeBlocks(id, attempt, readsReplies, language) : undefined;
    if (notice) await context.summarise(notice);

    const pull = github && (await findSourcePull(github, attempt));
    const place = findOpenPull(view.record(attempt.reviews ?? id)) ?? attempt.issue ?? pull?.number;
    if (notice && github && place) {
      const key = `${attempt.claim} ${state} ${attempt.settled_by}`;
      await new PullRequest(github, place).commentOnce(key, notice.join("\n\n"));
    } else if (notice) context.warn(actionWords.nobodyTold(id, state));
    if (pull) await updateComment(context, pull, [id], board, view);
  }
}

async function findSourcePull(github: GitHub, { commit, path }: Attempt): Promise<PullRequest | undefined> {
  const source = await findLastCommit(github, commit, path);
  const [number] = source ? await findMergedPulls(github, source) : [];
  return number === undefined ? undefined : new PullRequest(github, number);
}
