import { packetFailures } from "../../check/messages/refusals.js";
import { findWhileUnsent as checkUnknown } from "../../check/rules/keys/check-unknown.js";
import { requireSendable } from "../../check/sendable.js";
import { judge } from "../../check/verdict.js";
import { type Snapshot, snapshotOfCommit, takeSnapshot, withTemporaryObjects } from "../../git/snapshot.js";
import { isSettled } from "../../ledger/record.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { idFromPath, type Packet } from "../../packet/model.js";
import type { Requirements } from "../../packet/verification.js";
import { gatherRequirements } from "../../prompt/requirements.js";
import { describeCheck, explainVerification, verifyFailures, verifyWords } from "../../verify/messages.js";
import { editedPaths } from "../../verify/own-packets.js";
import { findWork, type StartedWork } from "../../verify/started-work.js";
import { verifyChanges } from "../../verify/verify.js";
import { verificationJson } from "../../views/verification.js";
import { Delegations } from "../hook/delegations.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

export function registerVerify({ command, help, run }: Registry): void {
  command(
    "verify",
    help(
      "Run a packet's checks on the working tree, and judge the edits",
      "在工作区运行交接包的检查，并核对修改范围",
    ),
  )
    .argument("<packet>", help("an id or a path", "id 或路径"))
    .option(
      "--base <rev>",
      help(
        "measure edits from this commit; by default from the running attempt's start, or else HEAD",
        "从这个提交起计算修改；默认从进行中的尝试开始时算起，否则从 HEAD 算起",
      ),
    )
    .action(run(verifyCommand));
}

async function verifyCommand(
  workspace: Workspace,
  name: string,
  { base }: { base?: string },
): Promise<CommandResult> {
  const { git } = workspace;
  const work = findRunningWork(workspace, idFromPath(name));
  const { id, requires, packet } = work ? { ...work, packet: undefined } : readRequirements(workspace, name);
  const language = workspace.chooseLanguage([packet]);
  if (!requires) throw verifyFailures.nothingAsked(id);

  const revision = base ?? (work ? undefined : "HEAD");
  const start = work && revision === undefined ? work.start : snapshotAtRevision(workspace, revision ?? "");
  const packets = work ? work.packets : workspace.config.packets;
  // Against a commit, a file that was added by force is an edit like any other.
  const changed = withTemporaryObjects(git, (scratch) =>
    editedPaths(scratch, start, takeSnapshot(scratch, revision === undefined ? start : undefined), packets),
  );
  const delegations = revision === undefined ? Delegations.around(workspace.root) : undefined;
  const readActivity = delegations && (() => delegations.activity(id));
  const verification = await verifyChanges(requires, changed, workspace.root, language, readActivity);
  return {
    ok: verification.passed,
    language,
    json: { id, base: revision ?? null, verification: verificationJson(verification) },
    text: [
      ...verification.checks.filter(({ outcome }) => outcome === "passed").map(describeCheck),
      explainVerification(verification),
      verifyWords.verdict(id, verification, revision),
    ],
  };
}

/** While an attempt runs here, what was claimed decides, whatever has been done to the packet or the config since. */
function findRunningWork({ git, lastSeenLedger }: Workspace, id: string): StartedWork | undefined {
  const work = findWork(git, id);
  const attempt = lastSeenLedger.record(id)?.attempts.find(({ claim }) => claim === work?.claim);
  return work?.end || (attempt && isSettled(attempt)) ? undefined : work;
}

function readRequirements(
  workspace: Workspace,
  name: string,
): { id: string; requires: Requirements | undefined; packet: Packet } {
  const { project, path } = workspace.locate(name);
  const packet = requireSendable(project, path, workspace.sent);
  // `check` lets this pass once the packet is sent, but here a check would be left out.
  const known = judge(path, packet, checkUnknown(packet, project), project.config);
  if (!known.valid) throw packetFailures.notSendable(known);
  const requires = gatherRequirements(packet, project.lineage(packet).ancestors, project.config);
  return { id: packet.id, requires, packet };
}

function snapshotAtRevision({ git }: Workspace, revision: string): Snapshot {
  const commit = git.commitAt(revision);
  if (!commit) throw verifyFailures.noSuchBase(revision);
  return snapshotOfCommit(git, commit);
}
