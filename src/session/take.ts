// An agent takes a packet of the working tree for itself, as a session or as a sub-agent. No program is started.

import { loadConfig } from "../check/config.js";
import { findingsText } from "../check/messages/findings.js";
import { Project } from "../check/project.js";
import { type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import type { Received } from "../dispatch/receive.js";
import { type Attempt, isInFlight, isOutage } from "../ledger/record.js";
import { mayReceive } from "../ledger/transitions.js";
import { type Ledgers, NOT_SET_UP } from "../operations/ledgers.js";
import { receivePacket } from "../operations/lifecycle.js";
import { isDispatchable } from "../operations/run-once/dispatchable.js";
import { makeLocal } from "../operations/run-once/make-local.js";
import { RunRepository } from "../operations/run-repository.js";
import { settleCutOff } from "../operations/taken/cut-off.js";
import type { Workspace } from "../operations/workspace/workspace.js";
import { idFromPath, type Packet } from "../packet/model.js";
import { plain } from "../text/terminal.js";
import { Failure, joinTexts, type Language, type Text, t } from "../text/text.js";
import { readBoard } from "../views/board-rows.js";
import { refusalText } from "../views/dispatch.js";
import { blockingFindings } from "../views/ledger-json.js";
import { resultText, toResult } from "../views/results.js";
import { sessionWords } from "./messages.js";

export type Claimed = {
  repository: RunRepository;
  id: string;
  language: Language;
  /** What was written, and the packet's warnings. */
  notes: Text[];
} & ({ attempt: Attempt; refusal?: undefined } | { attempt?: undefined; refusal: Failure });

/** `receive`. A packet that was sent is taken from its ledger, and one that only this working tree has is claimed first. */
export async function takePacket(
  workspace: Workspace,
  ledgers: Ledgers,
  id: string,
): Promise<Received & { notes: Text[] }> {
  const holding = ledgers.openHolding(id);
  const packet = ledgers.rehearse ? undefined : findPacket(workspace, id);
  const isForRun = holding.policy.inWorkingTree || packet?.contract.local_only;
  if (!packet || !isForRun || workspace.seen.shared.entry(id)?.last) {
    try {
      return { ...(await receivePacket(holding, { id })), notes: [] };
    } catch (error) {
      const isUnsent = error instanceof Failure && ["not-dispatched", ...NOT_SET_UP].includes(error.code);
      if (!isUnsent || !packet || isDispatchable(workspace, packet.path)) throw error;
    }
  }
  const { repository, refusal, notes } = await claimHere(workspace, id);
  if (refusal) throw refusal;
  return { ...(await receivePacket(repository, { id })), notes };
}

/** Gives an attempt that may be received, or why there is none. `caller` is the packet inside whose attempt this is asked. */
export async function claimHere(
  workspace: Workspace,
  name: string,
  caller = process.env.HANDOFF_ID,
): Promise<Claimed> {
  const { paths, notes, warnings } = makeLocal(workspace, { packets: [name], caller, takenByCaller: true });
  const [path = ""] = paths;
  const id = idFromPath(path);
  const repository = new RunRepository(workspace, paths);
  const language = workspace.chooseLanguage([repository.tip().project.reading(path).packet]);
  await settleCutOff(repository);
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const last = (await repository.ledger.read()).lastAttempt(id);
  const told = [...notes, ...(warnings.length > 0 ? [findingsText(warnings)] : [])];
  const claimed = { repository, id, language, notes: told };
  const isFree = last && mayReceive(last) && run.statuses.every(({ state }) => state !== "invalid");
  return isFree ? { ...claimed, attempt: last } : { ...claimed, refusal: explainNoClaim(run, id, last) };
}

/** How a packet whose holder has gone, or may have, gets another attempt. */
export function findWayOn(id: string, last: Attempt | undefined): Text | undefined {
  if (last?.lease && isInFlight(last)) return sessionWords.ifGone(id, last.claimed_at);
  return last && isOutage(last) ? sessionWords.afterCutOff(id) : undefined;
}

/** With the stored result, if there is one, as a second `handoff run` gives it. */
function explainNoClaim(run: DispatchRun, id: string, last: Attempt | undefined): Failure {
  const findings = blockingFindings(run.statuses);
  const results = readBoard(run.statuses, run.view).rows.map((row) => toResult(row, run.view));
  const wayOn = run.refused.length === 0 && findWayOn(id, last);
  const lines = [
    sessionWords.notTaken(id),
    ...(findings.length > 0 ? [findingsText(findings)] : []),
    ...(run.refused.length > 0
      ? run.refused.map(refusalText)
      : results.map((each) => t(resultText(each, "en", plain), resultText(each, "zh", plain)))),
    ...(wayOn ? [wayOn] : []),
  ];
  return new Failure(
    last && run.refused.length === 0 ? "attempt-taken" : "not-dispatched",
    joinTexts(lines),
    1,
  );
}

/** Nothing while the config is broken, which must not keep a sent packet from being received. */
function findPacket({ tree, configPath }: Workspace, id: string): Packet | undefined {
  const { config } = loadConfig(tree, configPath);
  return config && new Project(tree, config).find(id);
}
