// The packets that wait in a working tree, for the notice at a session's start. It starts no work.
import { join } from "node:path";
import { loadConfig } from "../check/config.js";
import { isForAnyone } from "../config/presets.js";
import { planInput } from "../dispatch/dispatch.js";
import { allStatuses } from "../dispatch/plan.js";
import type { PacketStatus } from "../dispatch/status.js";
import type { Attempt } from "../ledger/record.js";
import { RunRepository } from "../operations/run-repository.js";
import { settleCutOff } from "../operations/taken/cut-off.js";
import { findOtherBranch, noteWhereWritten } from "../operations/taken/since-written.js";
import { collapseSpace, fold } from "../packet/model.js";
import { joinTexts, type Text } from "../text/text.js";
import { glimpseWork } from "../work/holder.js";
import { look } from "../work/tree/files.js";
import { pathsInside } from "./attempts.js";
import type { Reply } from "./event.js";
import { openWorkspace } from "./holding.js";
import { sessionWords } from "./messages.js";
import { watchQuiet } from "./quiet.js";
import { findWayOn } from "./take.js";

const MAX_LISTED = 5;

export async function announceWaiting(root: string, session: string): Promise<Reply | undefined> {
  const workspace = openWorkspace(root);
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  if (!config) return undefined;
  const keepQuiet = watchQuiet(root, [workspace.configPath, config.packets]);
  const repository = new RunRepository(workspace, []);
  await settleCutOff(repository);
  const view = await repository.ledger.read();
  const { project } = repository.tip();
  const attempts = glimpseWork(root).filter(({ holder }) => holder?.lease);
  const waiting = allStatuses(planInput(repository, view)).flatMap((status) => {
    const { id, path, state } = status;
    if (path === undefined || state === "done") return [];
    const holder = attempts.find((attempt) => fold(attempt.id) === fold(id))?.holder;
    const remarks = remarkOn(status, holder && view.lastAttempt(id));
    const isOwn = holder?.session === session && !holder.call;
    return remarks ? { id, path, remarks, isOwn, writtenAt: look(join(root, path))?.mtimeMs ?? 0 } : [];
  });
  if (waiting.length === 0) keepQuiet();
  const others = waiting.filter(({ isOwn }) => !isOwn).sort((a, b) => b.writtenAt - a.writtenAt);
  if (others.length === 0) return undefined;

  const listed = others.slice(0, MAX_LISTED).map((each) => ({ ...each, ...project.reading(each.path) }));
  const lines = listed.map(({ id, packet, remarks }) => {
    const { task_summary = "", to = "" } = packet?.contract ?? {};
    const branch = findOtherBranch(workspace.git, id);
    return sessionWords.waitingLine(id, collapseSpace(task_summary), [
      ...(isForAnyone(to) ? [] : [sessionWords.addressedTo(to)]),
      ...(branch ? [sessionWords.writtenOn(branch)] : []),
      ...remarks,
    ]);
  });
  const more = others.length > MAX_LISTED ? [sessionWords.more(others.length - MAX_LISTED)] : [];
  const language = workspace.chooseLanguage(listed.map(({ packet }) => packet));
  const list = [sessionWords.waiting, ...lines, ...more];
  return {
    context: joinTexts([...list, sessionWords.howToTake])[language],
    tellUser: joinTexts(list)[language],
  };
}

/** Undefined for a packet that does not wait for a session. `held` is its last attempt, if an agent took that for itself. */
function remarkOn({ id, to, state }: PacketStatus, held: Attempt | undefined): Text[] | undefined {
  if (state === "ready" || state === "claimed" || state === "dispatched") return [];
  if (state === "invalid") return isForAnyone(to) ? [sessionWords.needsMending(id)] : undefined;
  const wayOn = findWayOn(id, held);
  return wayOn && [wayOn];
}

/** An agent's edit tool has written these files, which may be packets. */
export function noteWritten(root: string, files: string[]): void {
  noteWhereWritten(openWorkspace(root), pathsInside(root, files));
}
