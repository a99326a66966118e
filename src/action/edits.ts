// An agent's edits leave its job as a patch (`pack`), and become a pull request in another (`save`).
// The patch is all that passes between the two, so any job in between can read and judge it.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { lifecycleFailures } from "../dispatch/messages/lifecycle.js";
import { parsePointer } from "../dispatch/pointer.js";
import { commitPatch, diffWorkingTree, replayCommit } from "../git/patch.js";
import { RequestFailure } from "../github/client.js";
import { findOrOpenPull } from "../github/pull-request.js";
import { writeAtomically } from "../system/atomic-write.js";
import { offeredPointer, type RunEvent } from "./event.js";
import { type Job, type ModeResult, requiredInput } from "./job.js";
import { actionFailures, actionWords } from "./messages.js";

export async function packMode(job: Job): Promise<ModeResult> {
  const path = patchPath(job);
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, diffWorkingTree(job.repository.git, job.event.sha));
  return { ok: true };
}

/** A re-run finds the branch and the pull request that an earlier try made, and does only what is left. */
export async function saveMode(job: Job): Promise<ModeResult> {
  const { event, repository, github } = job;
  const pointer = parsePointer(offeredPointer(event));
  if (!pointer) throw lifecycleFailures.forged();
  if (!github) throw actionFailures.missingInput("token");
  const head = editsBranch(event);
  const { refs } = await repository.advertise([`refs/heads/${head}`]);
  job.useLanguageOf(pointer.id);
  // The id is a file name that anyone may have chosen, so the title keeps only its plain characters.
  const name = [...pointer.id.replace(/[^\p{L}\p{N}_. -]/gu, "_")].slice(0, 200).join("");
  const title = actionWords.pullTitle(name)[job.language];

  if (!refs.has(`refs/heads/${head}`)) {
    const commit = await commitEdits(job, title);
    if (commit === undefined) {
      job.say(actionWords.noEdits);
      return { ok: true };
    }
    const refusal = repository.host.swap([{ ref: `refs/heads/${head}`, expected: undefined }], commit);
    if (refusal !== undefined) throw actionFailures.editsNotPushed(refusal);
  }

  const base = repository.defaultBranch().branch.replace("refs/heads/", "");
  const run = `${event.serverUrl}/${event.repository}/actions/runs/${event.run.id}`;
  const body = actionWords.pullBody(run)[job.language];
  const number = await findOrOpenPull(github, { head, base, title, body }).catch((error: unknown) => {
    throw error instanceof RequestFailure ? actionFailures.pullNotOpened(head, error.text) : error;
  });
  job.say(actionWords.saved(number));
  return { ok: true, outputs: { "pull-request": number } };
}

/** The branch for the agent's edits. Its name is the same in every job of a run, and in its re-runs. */
export function editsBranch(event: RunEvent): string {
  const agent = parsePointer(offeredPointer(event))?.to ?? "agent";
  return `handoff-${agent.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-")}-${event.run.id}`;
}

/**
 * Commits the patch on the default branch's tip, because GitHub refuses a workflow's push of a branch whose workflow files are older.
 * Returns undefined when there are no edits, or the tip has them all.
 */
async function commitEdits(job: Job, message: string): Promise<string | undefined> {
  const { event, repository } = job;
  const path = patchPath(job);
  if (!existsSync(path)) throw actionFailures.noPatch(path);
  const patch = readFileSync(path);
  if (patch.length === 0) return undefined;

  await repository.host.fetch([event.sha], 1);
  const asMade = commitPatch(repository.git, patch, event.sha, message);
  const replayed = replayCommit(repository.git, asMade, repository.defaultBranch().commit, message);
  if (replayed === "empty") return undefined;
  if (replayed !== "conflict") return replayed.commit;
  job.warn(actionWords.editsConflict);
  return asMade;
}

function patchPath({ repository }: Job): string {
  return resolve(repository.git.directory, requiredInput("patch-file"));
}
