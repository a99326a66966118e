// `handoff verify`: the verdict on the working tree as it stands. It changes no attempt.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packetFailures } from "../check/messages/refusals.js";
import { findWhileUnsent as checkUnknown } from "../check/rules/keys/check-unknown.js";
import { requireSendable } from "../check/sendable.js";
import { judge } from "../check/verdict.js";
import type { Git } from "../git/git.js";
import { isSettled } from "../ledger/record.js";
import { fold, idFromPath, isResultPath } from "../packet/model.js";
import type { Verification } from "../packet/verification.js";
import { gatherRequirements } from "../prompt/requirements.js";
import type { Language } from "../text/text.js";
import type { Terms } from "../work/evidence.js";
import { previewInPlace } from "../work/in-place.js";
import { verifyCheckout } from "../work/on-runner.js";
import { noteOwnWrites, Work } from "../work/record.js";
import { compare } from "../work/tree/compare.js";
import { removePath } from "../work/tree/files.js";
import { snapshotOfCommit, takeSnapshotSince, withObjectsIn } from "../work/tree/snapshot.js";
import { verifyFailures } from "../work/verdict/messages.js";
import { excuseReceiptFile } from "./taken/received-work.js";
import type { Workspace } from "./workspace/workspace.js";

export interface Trial {
  id: string;
  language: Language;
  /** Undefined if edits count from the start of the running attempt. */
  base: string | undefined;
  verification: Verification;
}

export async function verifyPacket(
  workspace: Workspace,
  name: string,
  base: string | undefined,
): Promise<Trial> {
  const objects = mkdtempSync(join(tmpdir(), "handoff-objects-"));
  try {
    const git = withObjectsIn(workspace.git, objects);
    const work = findRunningWork(workspace, idFromPath(name));
    if (work && base === undefined) return await verifyAttempt(workspace, git, work);
    const terms = work
      ? { ...work.record, language: workspace.chooseLanguage() }
      : readTerms(workspace, name);
    return await verifySince(workspace, git, terms, base ?? "HEAD");
  } finally {
    removePath(objects);
  }
}

async function verifyAttempt(workspace: Workspace, git: Git, work: Work): Promise<Trial> {
  const { id, requires } = work.record;
  if (!requires) throw verifyFailures.nothingAsked(id);
  const language = workspace.chooseLanguage([work.record]);
  work.record.language = language;
  const lease = work.record.holder?.lease;
  if (lease) noteIfWritable(() => excuseReceiptFile(git, lease, "receipt.json"));
  const { verification, output } = await previewInPlace(work, git, (each) => workspace.sent.has(each));
  noteIfWritable(() => noteOwnWrites(git, output));
  return { id, language, base: undefined, verification };
}

function noteIfWritable(note: () => void): void {
  try {
    note();
  } catch {
    // In a sandbox, `.git` may be read-only. The final verdict does without the note.
  }
}

async function verifySince(
  workspace: Workspace,
  git: Git,
  { id, requires, language }: Terms & { id: string },
  base: string,
): Promise<Trial> {
  if (!requires) throw verifyFailures.nothingAsked(id);
  const commit = git.commitAt(base);
  if (!commit) throw verifyFailures.noSuchBase(base);
  const { packets } = workspace.config;
  // Nothing says who wrote these since the commit, and `handoff run` is the likeliest.
  const isRecordOfRun = (path: string): boolean =>
    isResultPath(packets, path) ||
    (path.startsWith(`${packets}/`) && workspace.seen.runs.entry(idFromPath(path)) !== undefined);
  const start = snapshotOfCommit(git, commit);
  const changes = compare(git, start, takeSnapshotSince(git, commit)).filter(
    ({ path }) => !isRecordOfRun(path),
  );
  return { id, language, base, verification: await verifyCheckout(git, start, changes, requires, language) };
}

/** While an attempt runs here, what was claimed decides, whatever has been done to the packet or the config since. */
function findRunningWork({ git, lastSeenLedger }: Workspace, id: string): Work | undefined {
  return Work.all(git).find((work) => {
    if (!work.isGoing || work.directory !== git.directory || fold(work.record.id) !== fold(id)) return false;
    const attempt = lastSeenLedger.record(id)?.attempts.find(({ claim }) => claim === work.record.claim);
    return !attempt || !isSettled(attempt);
  });
}

function readTerms(workspace: Workspace, name: string): Terms & { id: string } {
  const { project, path } = workspace.locate(name);
  const packet = requireSendable(project, path, workspace.sent);
  // `check` lets this pass once the packet is sent, but here a check would be left out.
  const known = judge(path, packet, checkUnknown(packet, project), project.config);
  if (!known.valid) throw packetFailures.notSendable(known);
  const requires = gatherRequirements(packet, project.lineage(packet).ancestors, project.config);
  return { id: packet.id, requires, language: workspace.chooseLanguage([packet]) };
}
