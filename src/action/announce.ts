import { setTimeout as sleep } from "node:timers/promises";
import { chooseLanguage } from "../check/verdict.js";
import type { DispatchRun } from "../dispatch/dispatch.js";
import type { PacketStatus } from "../dispatch/status.js";
import { changedFiles } from "../git/objects.js";
import type { GitHub } from "../github/client.js";
import { findLastCommit, findMergedPulls, MAX_COMMENT_BYTES, PullRequest } from "../github/pull-request.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath } from "../packet/model.js";
import { joinWithinLimit } from "../text/markdown.js";
import { MAX_MARKDOWN_ROWS } from "../views/board.js";
import { asPlan, readBoard } from "../views/board-rows.js";
import { commentWords, mergedBlocks } from "../views/comment.js";
import type { ActionContext } from "./context.js";

/** GitHub may not yet know which pull request a commit came from. */
const LOOKUP_PAUSES_MS = [500, 1500];

/** Labels and updates the pull requests whose packets have gone out, where they can be found. */
export async function announce(
  context: ActionContext,
  run: DispatchRun,
  board: PacketStatus[],
): Promise<void> {
  const { github, repository } = context;
  if (!github) return;
  const { labels } = repository.tip().project.config;

  for (const [number, ids] of await findSourcePulls(context, github, run)) {
    const pull = new PullRequest(github, number);
    const statuses = await updateComment(context, pull, ids, board, run.view);
    const stillInvalid = statuses.some(({ state }) => state === "invalid");
    await context.label(
      pull,
      (await pull.current()).labels,
      [labels.ready, ...(stillInvalid ? [] : [labels.invalid])],
      labels.dispatched,
    );
  }
}

/** Shows these packets in a merged pull request's comment, with those that it shows already. Gives them all. */
export async function updateComment(
  context: ActionContext,
  pull: PullRequest,
  ids: string[],
  board: PacketStatus[],
  view: LedgerView,
): Promise<PacketStatus[]> {
  const { project } = context.repository.tip();
  const existing = await pull.stickyComment();
  const wanted = new Set([...ids, ...(existing?.ids ?? [])].map(fold));
  const statuses = board.filter(({ id }) => wanted.has(fold(id)));
  const language = chooseLanguage(
    ids.slice(0, 5).map((id) => project.find(id)),
    project.config.language,
  );
  const plan = asPlan(readBoard(statuses, view, MAX_MARKDOWN_ROWS), project, view);
  const blocks = mergedBlocks(plan, existing?.text, language);
  await pull.setComment(
    existing,
    joinWithinLimit(MAX_COMMENT_BYTES, blocks, commentWords.shortened[language]),
    statuses.map(({ id }) => id),
  );
  return statuses;
}

/** Packet ids by the pull request that brought them. */
async function findSourcePulls(
  { event, repository }: ActionContext,
  github: GitHub,
  run: DispatchRun,
): Promise<Map<number, string[]>> {
  const { project } = repository.tip();
  const gone = [...run.sent, ...run.reused].map(({ id }) => id);
  const merged = event.payload.pull_request?.merged ? event.payload.pull_request.number : undefined;
  const isMerge = event.name === "push" || merged !== undefined;
  if (gone.length === 0 && !isMerge) return new Map();

  // Look at the event's commit even if another run sent its packets, so that a re-run makes up for a failed lookup.
  const commit = (isMerge && repository.git.commitAt(event.sha)) || run.commit;
  const parent = await repository.firstParentOf(commit);
  const changed = parent ? changedFiles(repository.git, parent, commit) : [];
  const brought = changed
    .filter(({ path }) => project.has(path))
    .map(({ path, after }) => ({ id: idFromPath(path), blob: after }));
  // Moving or restoring a packet that went out earlier dispatches nothing.
  const isAsSent = ({ id, blob }: { id: string; blob: string | undefined }): boolean => {
    const last = run.view.record(id)?.attempts.at(-1);
    return last?.blob === blob && (last?.commit === commit || gone.includes(id));
  };
  run.view.preload(brought.map(({ id }) => id));

  const byCommit = new Map<string, string[]>(
    brought.some(isAsSent) ? [[commit, brought.map(({ id }) => id)]] : [],
  );
  for (const id of new Set(gone)) {
    if (byCommit.get(commit)?.includes(id)) continue;
    const source = await findLastCommit(github, run.commit, project.findPaths(id)[0] ?? "");
    if (source) byCommit.set(source, [...(byCommit.get(source) ?? []), id]);
  }

  const byPull = new Map<number, string[]>();
  for (const [source, ids] of byCommit) {
    let [number] =
      source === commit && merged !== undefined ? [merged] : await findMergedPulls(github, source);
    for (const pause of source === commit && gone.length > 0 ? LOOKUP_PAUSES_MS : []) {
      if (number !== undefined) break;
      await sleep(pause);
      [number] = await findMergedPulls(github, source);
    }
    if (number !== undefined) byPull.set(number, [...(byPull.get(number) ?? []), ...ids]);
  }
  return byPull;
}
