// An agent's edits leave its job as a patch (`pack`), and go onto the packet's branch in another (`save`).
// They are committed before any of their code runs again, and later jobs judge that commit.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { findClaimed } from "../dispatch/receive.js";
import { isAncestor } from "../git/objects.js";
import { RequestFailure } from "../github/client.js";
import { type BranchPull, findLatestPull, openPull, withOwnPart } from "../github/work-pull.js";
import type { Attempt } from "../ledger/record.js";
import { spareBranch, workBranch } from "../ledger/work.js";
import { workTitle } from "../views/work-comment.js";
import { addToBranch, claimTrailer, fetchSince } from "../work/branch.js";
import { commitPatch, findCommit } from "../work/commits.js";
import { type ActionContext, type ModeResult, requiredInput } from "./context.js";
import { requiredPointer, runUrl } from "./event.js";
import { actionFailures, actionWords } from "./messages.js";
import { findHead, makeStart } from "./start.js";

interface Saving {
  id: string;
  attempt: Attempt;
  branch: string;
  message: string;
}

/** A re-run finds the commit and the pull request that an earlier try made, and does only what is left. */
export async function saveMode(context: ActionContext): Promise<ModeResult> {
  const { event, repository, github } = context;
  const pointer = requiredPointer(event);
  const { id } = pointer;
  if (!github) throw actionFailures.missingInput("token");
  const view = await repository.ledger.read();
  const attempt = findClaimed(view, pointer);
  context.useLanguageOf(id);
  // The id is a file name that anyone may have chosen, and GitHub acts on some words in a commit's message.
  const name = [...id.replace(/[^\p{L}\p{N}_.-]/gu, "_")].slice(0, 200).join("");
  const message = `${actionWords.commitTitle(name, attempt.number)[context.language]}\n\n${claimTrailer(attempt.claim)}`;
  const saving = { id, attempt, message, branch: attempt.start?.branch ?? workBranch(id) };

  // Neither a reviewer nor an attempt that a later one has replaced may change the branch.
  if (attempt.reviews || attempt !== view.lastAttempt(id)) {
    const commit = (await keepOffBranch(context, saving)) ?? attempt.start?.commit ?? "";
    return { ok: true, outputs: { commit } };
  }

  const latest = await findLatestPull(github, saving.branch);
  const commit = await pushEdits(context, saving, latest);
  if (commit === undefined) {
    context.say(actionWords.noEdits);
    return { ok: true };
  }
  if (attempt.state === "cancelled") {
    context.say(actionWords.keptOfCancelled(id, saving.branch));
    return { ok: true, outputs: { commit } };
  }
  const body = withOwnPart("", actionWords.pullBody(runUrl(event))[context.language]);
  const pull = { head: saving.branch, base: context.defaultBranch, title: workTitle(id, attempt), body };
  const number = await openPull(github, latest, pull).catch((error: unknown) => {
    throw error instanceof RequestFailure ? actionFailures.pullNotOpened(saving.branch, error.text) : error;
  });
  context.say(actionWords.saved(number));
  return { ok: true, outputs: { "pull-request": number, commit } };
}

/** Gives the commit to judge: the attempt's own or, if it added none, the branch's head. Undefined where no work waits. */
async function pushEdits(
  context: ActionContext,
  saving: Saving,
  latest: BranchPull | undefined,
): Promise<string | undefined> {
  const { git, host } = context.repository;
  const { attempt, branch, message } = saving;
  const pushed = await findHead(context, branch);
  const tip = context.repository.defaultBranch().commit;
  const start = await makeStart(context, attempt);
  // If the branch was deleted while the agent worked, its work goes on from what it was given.
  const given = attempt.start?.commit;
  const head = pushed ?? given;
  const merged = head && latest?.state === "merged" ? latest.head : undefined;
  await fetchSince(git, host, tip, [context.event.sha, head ?? tip, merged ?? tip]);
  const earlier = pushed && findCommit(git, pushed, claimTrailer(attempt.claim));
  if (earlier) return earlier;

  const added = addToBranch(git, { start, given, head, tip, merged }, readPatch(context), message);
  if (!added)
    return given && pushed && pushed !== merged && !isAncestor(git, pushed, tip) ? pushed : undefined;
  if (added.isApart) throw actionFailures.branchMoved(branch, await pushSpare(context, saving, added.commit));
  await push(context, branch, pushed, added.commit);
  if (!isAncestor(git, tip, added.commit)) context.warn(actionWords.editsConflict);
  return added.commit;
}

async function keepOffBranch(context: ActionContext, saving: Saving): Promise<string | undefined> {
  const patch = readPatch(context);
  if (patch.length === 0) return undefined;
  const start = await makeStart(context, saving.attempt);
  const commit = commitPatch(context.repository.git, patch, start.commit, saving.message);
  const spare = await pushSpare(context, saving, commit);
  context.warn(actionWords.keptApart(spare));
  return findHead(context, spare);
}

async function pushSpare(context: ActionContext, { id, attempt }: Saving, commit: string): Promise<string> {
  const spare = spareBranch(id, attempt.number);
  if (!(await findHead(context, spare))) await push(context, spare, undefined, commit);
  return spare;
}

async function push(
  { repository }: ActionContext,
  branch: string,
  expected: string | undefined,
  commit: string,
): Promise<void> {
  const refusal = await repository.host.swap([{ ref: `refs/heads/${branch}`, expected }], commit);
  if (refusal !== undefined) throw actionFailures.editsNotPushed(refusal);
}

function readPatch({ repository }: ActionContext): Buffer {
  const path = resolve(repository.git.directory, requiredInput("patch-file"));
  if (!existsSync(path)) throw actionFailures.noPatch(path);
  return readFileSync(path);
}
