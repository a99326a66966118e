import { chooseLanguage } from "../check/verdict.js";
import { type DispatchRun, languageSources, planInput } from "../dispatch/dispatch.js";
import { allStatuses } from "../dispatch/plan.js";
import { dispatchPackets } from "../operations/dispatch.js";
import { MAX_MARKDOWN_ROWS } from "../views/board.js";
import { readBoard } from "../views/board-rows.js";
import { dispatchBlocks } from "../views/comment.js";
import { refusalText, runEvents, runTotal } from "../views/dispatch.js";
import { blockingFindings, dispatchedIds, readyIds } from "../views/ledger-json.js";
import { announce } from "./announce.js";
import { type ActionContext, flagInput, type ModeResult } from "./context.js";
import { announceResults } from "./notify.js";
import { Requests } from "./requests/take.js";
import { closeCancelledPulls } from "./work-pulls.js";

export async function dispatchMode(context: ActionContext): Promise<ModeResult> {
  const { github, repository } = context;
  const dryRun = flagInput("dry-run");
  const requests = github && !dryRun ? new Requests(context, github) : undefined;
  await requests?.take();
  const before = repository.ledger.lastKnown;
  const { ok, run, skipped } = await dispatchPackets(repository, { dryRun }).catch(async (error: unknown) => {
    await requests?.reply();
    throw error;
  });
  await requests?.reply(run);
  // A receipt in an issue is read by the dispatch itself, and may ask a question.
  const reported = [...before.entries.values()]
    .filter(({ id, open, last }) => open && run.view.entry(id)?.last?.state !== last?.state)
    .filter(
      ({ id }) => run.view.lastAttempt(id)?.issue && run.view.lastAttempt(id)?.settled_by === "receipt",
    );
  const outputs = await showRun(context, run, [...(requests?.ids ?? []), ...reported.map(({ id }) => id)]);
  context.annotate(skipped);
  return { ok: ok && requests?.ok !== false, outputs };
}

/** Shows a run in the log, the summary and the merged pull requests. `settled` was stored just before it. */
export async function showRun(
  context: ActionContext,
  run: DispatchRun,
  settled: string[] = [],
): Promise<ModeResult["outputs"]> {
  const { repository } = context;
  context.language = chooseLanguage(languageSources(run), repository.tip().project.config.language);
  for (const event of [...runEvents(run), runTotal(run)]) context.say(event);
  for (const refusal of run.refused) context.error(refusalText(refusal));
  for (const { trouble } of run.sent) if (trouble) context.error(trouble);
  context.annotate(blockingFindings(run.statuses));

  const statuses = allStatuses(planInput(repository, run.view));
  const board = readBoard(statuses, run.view, MAX_MARKDOWN_ROWS);
  await context.summarise(
    dispatchBlocks(run, board, context.language, (path, line) => context.linkTo(run.commit, path, line)),
  );
  if (!run.dryRun) await context.bestEffort(() => announce(context, run, statuses));
  if (!run.dryRun) await context.bestEffort(() => closeCancelledPulls(context));
  // A command's receipt comes back within the run that sent it.
  const ended = [
    ...settled,
    ...run.sent.filter(({ state }) => state === "blocked" || state === "failed").map(({ id }) => id),
  ];
  if (ended.length > 0) await context.bestEffort(() => announceResults(context, ended, statuses));

  const [ready, dispatched] = [readyIds(run.statuses), dispatchedIds(run)];
  return { ready, dispatched, count: (run.dryRun ? ready : dispatched).length };
}
