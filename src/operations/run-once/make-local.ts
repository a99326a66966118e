// Makes packets of the working tree safe to run here: checked, marked `local_only`, and under the packet that asked.

import { setKey } from "../../authoring/set-key.js";
import { check } from "../../check/check.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { createReader, Project } from "../../check/project.js";
import { requireReadable, requireSendable } from "../../check/sendable.js";
import type { Finding, Verdict } from "../../check/verdict.js";
import { localAgent } from "../../config/presets.js";
import { findAgent } from "../../config/schema.js";
import { gitDirectory } from "../../git/clone.js";
import type { Git } from "../../git/git.js";
import { gitFailures } from "../../git/messages.js";
import { fold, idFromPath, type Packet } from "../../packet/model.js";
import { overlay, readOne } from "../../packet/tree.js";
import { attemptDepth } from "../../system/depth.js";
import type { Text } from "../../text/text.js";
import { Work, writeAsOwn } from "../../work/record.js";
import { requireCurrentSetup } from "../setup/record.js";
import { makeUpId } from "../typed-packet.js";
import { FolderTree } from "../workspace/folder-tree.js";
import type { Workspace } from "../workspace/workspace.js";
import { refuseIfDispatchable, refuseIfRanElsewhere } from "./dispatchable.js";
import { runFailures, runWords } from "./messages.js";

export interface LocalRequest {
  /** Ids or paths, or the text of a packet that has no file yet. */
  packets: (string | Uint8Array)[];
  /** The packet inside whose attempt this is asked. */
  caller?: string;
  /** The caller does the work itself, so the agent needs no program. */
  takenByCaller?: boolean;
}

interface LocalPackets {
  paths: string[];
  /** What was written. */
  notes: Text[];
  /** No pull request shows these, and one may be a limit that has no effect where it is written. */
  warnings: Finding[];
}

/** An agent that starts itself never returns from another, so only this and `max_hops` stop it. */
const MAX_DEPTH = 5;

/** Writes nothing unless every packet may run. */
export function makeLocal(workspace: Workspace, request: LocalRequest): LocalPackets {
  const { tree, config, git } = workspace;
  if (gitDirectory(git) === undefined) throw gitFailures.noRepository();
  requireCurrentSetup(tree);
  if (attemptDepth() >= MAX_DEPTH) throw runFailures.tooDeep(MAX_DEPTH);
  const given = new Map(request.packets.map((each) => readGiven(workspace, each)));
  const paths = [...given.keys()];
  refuseIfDispatchable(workspace, paths);
  refuseIfRanElsewhere(workspace, paths);
  const toProject = (files: Map<string, Uint8Array>): Project =>
    new Project(overlay(files, tree), config, { extra: paths });

  const before = toProject(given);
  const edits = new Map<string, Uint8Array>();
  const notes: Text[] = [];
  for (const [path, bytes] of given) {
    const packet = requireReadable(before, path);
    const parent = hasRun(workspace, path) ? undefined : findMissingParent(before, packet, request.caller);
    const isNew = tree.kindOf(path) === undefined;
    const marked = packet.contract.local_only ? bytes : withKey(before, path, bytes, "local_only", true);
    const edited = parent === undefined ? marked : withKey(before, path, marked, "parent", parent);
    if (isNew || edited !== bytes) edits.set(path, edited);
    if (isNew || marked !== bytes) notes.push((isNew ? runWords.saved : runWords.marked)(path));
    if (parent !== undefined) notes.push(runWords.adopted(path, parent));
  }

  const after = toProject(edits);
  for (const path of paths.filter((each) => !hasRun(workspace, each))) {
    refuseAsWritten(check(before, path, workspace.sent), check(after, path, workspace.sent));
    const { id, contract } = requireSendable(after, path, workspace.sent);
    const isOutbox = (findAgent(config, contract.to)?.target ?? config.default_target) === "outbox";
    if (!request.takenByCaller && !isOutbox && !localAgent(config, contract.to))
      throw runFailures.noProgram(id, contract.to);
  }
  for (const [path, bytes] of given) {
    markOriginals(workspace.git, before, path, { was: bytes, now: edits.get(path) ?? bytes });
    writeAsOwn(workspace.git, path, edits.get(path), true);
  }
  const findings = paths.flatMap((path) => check(after, path, workspace.sent).findings);
  return { paths, notes, warnings: findings.filter(({ blocks }) => !blocks) };
}

/** In an agent's copy, the mark may never land. The packet has run all the same, so the user's file gets it too. */
function markOriginals(
  git: Git,
  project: Project,
  path: string,
  { was, now }: Record<"was" | "now", Uint8Array>,
): void {
  const original = Work.all(git).find(({ record }) => record.copy?.folder === git.directory)?.home;
  const tree = original && new FolderTree(original.directory);
  if (!original || tree?.kindOf(path) !== "file") return;
  const bytes = readOne(tree, path);
  // The same edit on both sides cannot collide when the copy lands.
  if (!createReader(project.config)(path, bytes).packet?.contract.local_only)
    writeAsOwn(
      original,
      path,
      Buffer.compare(bytes, was) === 0 ? now : withKey(project, path, bytes, "local_only", true),
    );
  markOriginals(original, project, path, { was, now });
}

/** Gives findings on the file as it is, so that their line numbers are true, less those that `local_only` mends. */
function refuseAsWritten(written: Verdict, marked: Verdict): void {
  if (marked.valid) return;
  const findings = written.findings.filter(({ code }) => marked.findings.some((each) => each.code === code));
  if (findings.some(({ blocks }) => blocks)) throw packetFailures.notSendable({ ...written, findings });
}

function hasRun({ lastSeenLedger }: Workspace, path: string): boolean {
  return lastSeenLedger.entry(idFromPath(path))?.last !== undefined;
}

function readGiven(workspace: Workspace, given: string | Uint8Array): [path: string, bytes: Uint8Array] {
  const { tree } = workspace;
  if (typeof given !== "string") {
    const path = `${workspace.config.packets}/${makeUpId(workspace, given)}.md`;
    return [path, tree.kindOf(path) === "file" ? readOne(tree, path) : given];
  }
  const { project, path } = workspace.locate(given);
  if (tree.kindOf(path) !== "file") throw packetFailures.notSendable(check(project, path));
  return [path, readOne(tree, path)];
}

/** The parent that a packet must be given so that it keeps its caller's constraints, if it needs one. */
function findMissingParent(project: Project, packet: Packet, caller: string | undefined): string | undefined {
  if (!caller || fold(caller) === fold(packet.id)) return undefined;
  const parent = project.find(caller);
  if (!parent) throw runFailures.unknownCaller(caller);
  if (packet.contract.parent === undefined) return parent.id;
  if (project.lineage(packet).ancestors.includes(parent)) return undefined;
  throw runFailures.otherParent(packet.id, parent.id);
}

function withKey(
  project: Project,
  path: string,
  bytes: Uint8Array,
  key: "local_only" | "parent",
  value: string | true,
): Uint8Array {
  const read = createReader(project.config);
  const edited = setKey(bytes, key, value, (each) => read(path, each));
  if (edited) return edited;
  requireSendable(project, path);
  throw runFailures.cannotWrite(path, `${key}: ${value}`);
}
