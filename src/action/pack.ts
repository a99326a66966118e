// The last step of the agent's job. It writes all that may leave that job: the result and the edits.
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import * as core from "@actions/core";
import { writeAtomically } from "../system/atomic-write.js";
import { killMarked } from "../system/process-tree.js";
import { t } from "../text/text.js";
import { changesSince, packEdits } from "../work/packing.js";
import { changeSchema } from "../work/tree/compare.js";
import { readIfPresent } from "../work/tree/files.js";
import { type ActionContext, type ModeResult, requiredInput, resultInput } from "./context.js";
import { writeInputFile } from "./files.js";
import { explainNested, explainWithheld, readAgentEnd, writeResult } from "./result.js";

export async function packMode(context: ActionContext): Promise<ModeResult> {
  const { event, repository } = context;
  const aside = join(dirname(resolve(repository.git.directory, requiredInput("patch-file"))), "left-out");
  // At a step's timeout the runner signals only its shell, so the agent may still be editing.
  const lease = core.getInput("lease");
  if (lease) await killMarked(`HANDOFF_LEASE=${lease}`);
  const end = readAgentEnd(context);
  // The answer is kept even if the edits cannot be read.
  writeResult(context, end);
  if (end.usage) writeInputFile(context, "usage-file", JSON.stringify(end.usage));

  const bySetup = changeSchema
    .array()
    .parse(JSON.parse(readIfPresent(setupNotes(context)).toString() || "[]"));
  const { patch, leftOut } = packEdits(repository.git, event.sha, bySetup, aside);
  writeInputFile(context, "patch-file", patch);
  writeResult(context, { ...end, leftOut });
  const [withheld, nested] = [explainWithheld(leftOut), explainNested(leftOut)];
  if (withheld) context.error(withheld);
  if (nested) context.warn(nested);

  // Given the agent's `outcome`, this step decides how the job ends.
  const failure = end.kind === "answered" && end.failure ? t(end.failure, end.failure) : undefined;
  const trouble = resultInput("outcome") && ("why" in end ? end.why : failure);
  if (trouble) context.error(trouble);
  // With no `result-file`, only a failure can tell `report` that the patch is not whole.
  return { ok: !trouble && (!withheld || core.getInput("result-file") !== "") };
}

/** Notes what `setup` has made in the workspace, for `pack` to leave out. */
export function noteSetup(context: ActionContext): void {
  writeAtomically(
    setupNotes(context),
    JSON.stringify(changesSince(context.repository.git, context.event.sha)),
  );
}

function setupNotes({ event }: ActionContext): string {
  return join(process.env.RUNNER_TEMP ?? tmpdir(), `handoff-setup-${event.run.id}.json`);
}
