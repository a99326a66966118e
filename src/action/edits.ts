// An agent's edits leave its job as a patch (`pack`), and become a pull request in another (`save`).
// They are saved as one commit before any of their code runs again, and later jobs judge that commit.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parsePointer } from "../dispatch/pointer.js";
import { RequestFailure } from "../github/client.js";
import { findOrOpenPull } from "../github/pull-request.js";
import { joinTexts } from "../text/text.js";
import { commitPatch, findCommit, replayCommit } from "../work/commits.js";
import { type ActionContext, type ModeResult, requiredInput } from "./context.js";
import { closeEarlierPull } from "./earlier-edits.js";
import { offeredPointer, type RunEvent, requiredPointer, runUrl } from "./event.js";
import { actionFailures, actionWords } from "./messages.js";
import { explainNested, explainWithheld, readResult } from "./result.js";

const MAX_LATER_COMMITS = 100;

/** A re-run finds the branch and the pull request that an earlier try made, and does only what is left. */
export async function saveMode(context: ActionContext): Promise<ModeResult> {
  const { event, repository, github } = context;
  const pointer = requiredPointer(event);
  if (!github) throw actionFailures.missingInput("token");
  const head = editsBranch(event);
  const pushed = (await repository.advertise([`refs/heads/${head}`])).refs.get(`refs/heads/${head}`);
  context.useLanguageOf(pointer.id);
  // The id is a file name that anyone may have chosen, so the title keeps only its plain characters.
  const name = [...pointer.id.replace(/[^\p{L}\p{N}_. -]/gu, "_")].slice(0, 200).join("");
  const title = actionWords.pullTitle(name)[context.language];
  const trailer = `Handoff-Claim: ${pointer.claim}`;

  const commit = pushed
    ? await findPushedEdits(context, pushed, trailer)
    : await pushEdits(context, `${title}\n\n${trailer}`);
  if (commit === undefined) {
    context.say(actionWords.noEdits);
    return { ok: true };
  }

  const base = repository.defaultBranch().branch.replace("refs/heads/", "");
  const { leftOut } = readResult(context) ?? {};
  const notes = [explainWithheld(leftOut), explainNested(leftOut)].flatMap((note) => note ?? []);
  const body = joinTexts([actionWords.pullBody(runUrl(event)), ...notes], "\n\n")[context.language];
  const number = await findOrOpenPull(github, { head, base, title, body }).catch((error: unknown) => {
    throw error instanceof RequestFailure ? actionFailures.pullNotOpened(head, error.text) : error;
  });
  context.say(actionWords.saved(number));
  await context.bestEffort(() => closeEarlierPull(context, github, number));
  return { ok: true, outputs: { "pull-request": number, commit } };
}

/** The branch for the agent's edits. Its name is the same in every job of a run, and in its re-runs. */
export function editsBranch(event: RunEvent): string {
  const agent = parsePointer(offeredPointer(event))?.to ?? "agent";
  return `handoff-${agent.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-")}-${event.run.id}`;
}

/** Someone may have pushed to the branch since, and only the agent's commit is to be judged. */
async function findPushedEdits(
  { event, repository }: ActionContext,
  head: string,
  trailer: string,
): Promise<string> {
  await repository.host.fetch([head], MAX_LATER_COMMITS);
  const commit = findCommit(repository.git, head, trailer);
  if (!commit) throw actionFailures.branchRewritten(editsBranch(event));
  return commit;
}

async function pushEdits(context: ActionContext, message: string): Promise<string | undefined> {
  const commit = await commitEdits(context, message);
  const ref = `refs/heads/${editsBranch(context.event)}`;
  const refusal = commit && (await context.repository.host.swap([{ ref, expected: undefined }], commit));
  if (refusal !== undefined) throw actionFailures.editsNotPushed(refusal);
  return commit;
}

/**
 * Commits the patch on the default branch's tip, because GitHub refuses a workflow's push of a branch whose workflow files are older.
 * Returns undefined when there are no edits, or the tip has them all.
 */
async function commitEdits(context: ActionContext, message: string): Promise<string | undefined> {
  const { event, repository } = context;
  const path = resolve(repository.git.directory, requiredInput("patch-file"));
  if (!existsSync(path)) throw actionFailures.noPatch(path);
  const patch = readFileSync(path);
  if (patch.length === 0) return undefined;

  await repository.host.fetch([event.sha], 1);
  const asMade = commitPatch(repository.git, patch, event.sha, message);
  const replayed = replayCommit(repository.git, asMade, repository.defaultBranch().commit, message);
  if (replayed === "empty") return undefined;
  if (replayed !== "conflict") return replayed.commit;
  context.warn(actionWords.editsConflict);
  return asMade;
}
