import { merge } from "../../git/merge.js";
import { gitFailures } from "../../git/messages.js";
import { reviewMerge } from "../../operations/review.js";
import { connect } from "../connect.js";
import type { CommandResult } from "../output.js";
import type { Workspace } from "../workspace.js";
import { checkOutcome } from "./check.js";

/** `check --base`: the verdict that a pull request from HEAD would get. */
export async function reviewCommand(workspace: Workspace, revision: string): Promise<CommandResult> {
  const repository = connect(workspace);
  const [base, head] = [repository.git.commitAt(revision), repository.git.commitAt("HEAD")];
  if (!head) throw gitFailures.noCommit();
  if (!base) throw gitFailures.unknownRevision(revision);
  const change = await merge(repository.git, undefined, base, head);
  const { verdicts, others, notices } = await reviewMerge(repository, change);
  const outcome = checkOutcome(workspace, verdicts, others);
  return { ...outcome, text: [...notices, ...outcome.text] };
}
