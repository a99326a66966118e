// The last step of the agent's job. It writes all that may leave that job: the result and the edits.
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import * as core from "@actions/core";
import * as z from "zod";
import { writeAtomically } from "../system/atomic-write.js";
import { killMarked } from "../system/process-tree.js";
import { t } from "../text/text.js";
import { packEdits } from "../work/packing.js";
import { changeSchema } from "../work/tree/compare.js";
import { readIfPresent } from "../work/tree/files.js";
import { type ActionContext, type ModeResult, requiredInput, resultInput } from "./context.js";
import { writeInputFile } from "./files.js";
import { explainNested, explainWithheld, readAgentEnd, writeResult } from "./result.js";

const notesSchema = z.object({ start: z.string(), bySetup: z.array(changeSchema) });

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

  const notes = readIfPresent(notesPath(context)).toString();
  const { start = event.sha, bySetup = [] } = notes ? notesSchema.parse(JSON.parse(notes)) : {};
  const { patch, leftOut } = packEdits(repository.git, start, bySetup, aside);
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

/** Tells `pack` which commit the agent starts from, and what `setup` has made, which is none of its edits. */
export function noteStart(context: ActionContext, notes: z.output<typeof notesSchema>): void {
  writeAtomically(notesPath(context), JSON.stringify(notes));
}

function notesPath({ event }: ActionContext): string {
  return join(process.env.RUNNER_TEMP ?? tmpdir(), `handoff-start-${event.run.id}.json`);
}
