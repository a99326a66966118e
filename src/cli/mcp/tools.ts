import { join } from "node:path";
import { check } from "../../check/check.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { createReader, Project } from "../../check/project.js";
import { checkSkipped } from "../../check/skipped.js";
import { findDeadEnds } from "../../operations/recall.js";
import { noteWhereWritten } from "../../operations/taken/since-written.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { idFromPath } from "../../packet/model.js";
import { overlay, readOne } from "../../packet/tree.js";
import { NO_FILE } from "../../reader/read.js";
import { checkResult } from "../commands/check.js";
import { renderCommand } from "../commands/read.js";
import { recallCommand } from "../commands/recall.js";
import { runAndReport } from "../commands/run.js";
import type { EndpointOptions } from "../endpoint.js";
import { cliFailures } from "../messages.js";
import type { CommandResult } from "../output.js";
import { deadEndsJson, refuseSecrets, refuseUsedId, resolvePacketPath } from "../packet-files.js";
import { mcpFailures } from "./messages.js";

// An agent names packets by id alone, so no tool can reach a file outside the packets folder.

export function checkTool(
  workspace: Workspace,
  { id, content }: { id?: string; content?: string },
): CommandResult {
  if (content !== undefined)
    return checkText(workspace, id === undefined ? NO_FILE : resolvePacketPath(workspace, id).path, content);
  const project = new Project(workspace.tree, workspace.config);
  const paths = id === undefined ? project.paths : [requirePath(project, id)];
  const skipped = checkSkipped(project, id === undefined ? project.skipped : [], workspace.sent.has);
  if (paths.length === 0) throw cliFailures.noPackets([workspace.config.packets], skipped);
  return checkResult(
    workspace,
    paths.map((path) => check(project, path, workspace.sent)),
    skipped,
  );
}

/** `written` holds what this connection wrote to each file. It may replace that, and nothing else, without asking. */
export async function writeTool(
  workspace: Workspace,
  { id, content, overwrite }: { id: string; content: string; overwrite?: boolean },
  written: Map<string, string>,
): Promise<CommandResult> {
  const { path, exists } = resolvePacketPath(workspace, id);
  if (exists && !overwrite) {
    const own = written.get(path);
    if (own === undefined) throw mcpFailures.wouldOverwrite(path);
    if (!Buffer.from(own).equals(readOne(workspace.tree, path))) throw mcpFailures.editedSince(path);
  }
  if (!exists) refuseUsedId(workspace, idFromPath(path));
  refuseSecrets(workspace, content);
  workspace.write(path, content);
  written.set(path, content);
  noteWhereWritten(workspace, [path]);
  const result = checkText(workspace, path, content);
  const task = createReader(workspace.config)(path, Buffer.from(content)).packet?.contract.task_summary;
  const deadEnds = task ? await findDeadEnds(workspace, idFromPath(path), task) : [];
  return { ...result, json: { path, ...result.json, ...deadEndsJson(deadEnds) } };
}

export function listTool(workspace: Workspace): CommandResult {
  const project = new Project(workspace.tree, workspace.config);
  const packets = project.paths.map((path) => {
    const { id, packet, valid, draft } = check(project, path, workspace.sent);
    const { from, to, task_summary } = packet?.contract ?? {};
    const state =
      workspace.lastSeenLedger.entry(id)?.last?.state ?? (valid ? (draft ? "draft" : "unsent") : "invalid");
    return { id, path, from, to, task_summary, valid, state };
  });
  return { ok: true, json: { packets }, text: [] };
}

export function renderTool(workspace: Workspace, { id }: { id: string }): CommandResult {
  const project = new Project(workspace.tree, workspace.config);
  return renderCommand(workspace, { project, path: requirePath(project, id) });
}

/** The endpoint is the server's own, so that an agent cannot choose where the text and the key go. */
export function recallTool(
  workspace: Workspace,
  { query = "", like: id, limit }: { query?: string; like?: string; limit?: number },
  { endpoint, model }: EndpointOptions,
): Promise<CommandResult> {
  const project = new Project(workspace.tree, workspace.config);
  const like = id === undefined ? undefined : { project, path: requirePath(project, id) };
  return recallCommand(workspace, query, { like, limit, endpoint, model });
}

/**
 * Runs go one at a time, since two agents in one tree would be judged for each other's edits. So a client that gave
 * up waiting can ask again: that call waits for the first, and gets the stored result.
 */
export function createRunTool(): (
  workspace: Workspace,
  input: { id?: string; content?: string },
  cancelled: AbortSignal,
) => Promise<CommandResult> {
  let previous: Promise<unknown> = Promise.resolve();
  return (workspace, { id, content }, cancelled) => {
    if ((id === undefined) === (content === undefined)) throw mcpFailures.idOrContent();
    const result = previous.then(() => {
      cancelled.throwIfAborted();
      const project = new Project(workspace.tree, workspace.config);
      const packet =
        id === undefined ? Buffer.from(content ?? "") : join(workspace.root, requirePath(project, id));
      return runAndReport(workspace, [packet]);
    });
    previous = result.catch(() => undefined);
    return result;
  };
}

function checkText(workspace: Workspace, path: string, content: string): CommandResult {
  const tree = overlay(new Map([[path, Buffer.from(content)]]), workspace.tree);
  return checkResult(workspace, [
    check(new Project(tree, workspace.config, { extra: [path] }), path, workspace.sent),
  ]);
}

function requirePath(project: Project, id: string): string {
  const [path] = project.findPaths(id);
  if (path === undefined) throw packetFailures.unknownPacket(id);
  return path;
}
