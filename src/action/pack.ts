// The last step of the agent's job. It writes all that may leave that job: the result and the edits.
import * as core from "@actions/core";
import { killMarkedProcesses } from "../system/marked-processes.js";
import { t } from "../text/text.js";
import { diffTrees } from "../work/commits.js";
import { takeSnapshotSince } from "../work/tree/snapshot.js";
import { type ActionContext, type ModeResult, requiredInput, resultInput } from "./context.js";
import { writeInputFile } from "./files.js";
import { readAgentEnd, writeResult } from "./result.js";

export async function packMode(context: ActionContext): Promise<ModeResult> {
  requiredInput("patch-file");
  // At a step's timeout the runner signals only its shell, so the agent may still be editing.
  const lease = core.getInput("lease");
  if (lease) await killMarkedProcesses(`HANDOFF_LEASE=${lease}`);
  const end = readAgentEnd(context);
  writeResult(context, end);
  if (end.usage) writeInputFile(context, "usage-file", JSON.stringify(end.usage));
  const [{ git }, { sha }] = [context.repository, context.event];
  writeInputFile(context, "patch-file", diffTrees(git, sha, takeSnapshotSince(git, sha).files));

  // Given the agent's `outcome`, this step decides how the job ends.
  const failure = end.kind === "answered" && end.failure ? t(end.failure, end.failure) : undefined;
  const trouble = resultInput("outcome") && ("why" in end ? end.why : failure);
  if (trouble) context.error(trouble);
  return { ok: !trouble };
}
