import { checkSkipped } from "../check/skipped.js";
import { chooseLanguage } from "../check/verdict.js";
import { type DispatchRun, dispatch, isClean, planInput, subjectsOf } from "../dispatch/dispatch.js";
import { allStatuses } from "../dispatch/plan.js";
import { sentPackets } from "../dispatch/sent.js";
import { dispatchBlocks } from "../views/comment.js";
import { refusalText, runEvents, runTotal } from "../views/dispatch.js";
import { blockingFindings, dispatchedIds, readyIds } from "../views/json.js";
import { announce } from "./announce.js";
import { flagInput, type Job, type Result } from "./job.js";

export async function dispatchMode(job: Job): Promise<Result> {
  const run = await dispatch(job.repository, { dryRun: flagInput("dry-run") });
  const outputs = await reportRun(job, run);
  const { project } = job.repository.tip();
  job.annotate(checkSkipped(project, project.skipped, sentPackets(run.view).has));
  return { ok: isClean(run), outputs };
}

/** Tells the log, the summary and the merged pull requests what a run did. Gives the step's outputs. */
export async function reportRun(job: Job, run: DispatchRun): Promise<Result["outputs"]> {
  const { repository } = job;
  job.language = chooseLanguage(subjectsOf(run), repository.tip().project.config.language);
  for (const event of [...runEvents(run), runTotal(run)]) job.say(event);
  for (const refusal of run.refused) job.error(refusalText(refusal));
  for (const { trouble } of run.sent) if (trouble) job.error(trouble);
  job.annotate(blockingFindings(run.standings));

  const board = allStatuses(planInput(repository, run.view));
  await job.summarise(
    dispatchBlocks(run, board, job.language, (path, line) => job.linkTo(run.commit, path, line)),
  );
  if (!run.dryRun) await job.bestEffort(() => announce(job, run, board));

  const [ready, dispatched] = [readyIds(run.standings), dispatchedIds(run)];
  return { ready, dispatched, count: (run.dryRun ? ready : dispatched).length };
}
