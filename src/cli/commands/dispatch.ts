import { rmSync } from "node:fs";
import { findingText } from "../../check/messages/findings.js";
import { checkSkipped } from "../../check/skipped.js";
import { type DispatchRun, dispatch, isClean, status, subjectsOf } from "../../dispatch/dispatch.js";
import { sentPackets } from "../../dispatch/sent.js";
import { deleteRef, hasWorkBeyond } from "../../git/clone.js";
import { REHEARSAL } from "../../ledger/git-store.js";
import { ledgerWords } from "../../ledger/messages.js";
import type { Repository } from "../../operations/repository.js";
import type { Text } from "../../text/text.js";
import { boardText, boardTotal } from "../../views/board.js";
import { runEvents, runTotal } from "../../views/dispatch.js";
import { mermaid } from "../../views/graph.js";
import { graphNodes } from "../../views/graph-nodes.js";
import { blockingFindings, dispatchJson, standingJson } from "../../views/json.js";
import { connect, reconnect } from "../connect.js";
import { cliFailures, cliWords } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import type { Workspace } from "../workspace.js";

export interface LedgerChoice {
  local?: boolean;
}

export async function dispatchCommand(
  workspace: Workspace,
  { local, dryRun, fresh }: LedgerChoice & { dryRun?: boolean; fresh?: boolean },
): Promise<CommandResult> {
  if (fresh && (!local || dryRun)) throw cliFailures.freshNeedsLocal();
  const repository = connect(workspace, local);
  if (fresh) {
    for (const ref of Object.values(REHEARSAL)) deleteRef(repository.git, ref);
    rmSync(repository.outboxFolder, { recursive: true, force: true });
  }
  const run = await dispatch(repository, { dryRun });
  const outcome = runOutcome(workspace, run);
  const outbox = local && !dryRun ? repository.outboxFolder : undefined;
  const notes = [...(outbox ? [cliWords.rehearsed(outbox)] : []), ...uncommitted(workspace, repository)];
  const { project } = repository.tip();
  const skipped = checkSkipped(project, project.skipped, sentPackets(run.view).has);
  return {
    ...outcome,
    ok: isClean(run),
    json: { ...outcome.json, outbox },
    text: [
      ...skipped.map((finding) => findingText(finding, outcome.language, paint)),
      ...outcome.text,
      ...notes,
    ],
  };
}

export function runOutcome(workspace: Workspace, run: DispatchRun): Omit<CommandResult, "ok"> {
  const language = workspace.languageFor(subjectsOf(run));
  const told = new Set([...run.sent, ...run.refused, ...run.reused].map(({ id }) => id));
  const heldBack = run.standings.filter(({ id, verdict }) => verdict && !told.has(id));
  const findings = blockingFindings(run.standings).map((finding) => findingText(finding, language, paint));
  return {
    language,
    json: dispatchJson(run, language),
    text: [...findings, ...runEvents(run), boardText(heldBack, language, paint), runTotal(run)],
  };
}

export async function statusCommand(workspace: Workspace, { local }: LedgerChoice): Promise<CommandResult> {
  const repository = reconnect(workspace, local);
  const { standings, notices, view } = await status(repository);
  const language = workspace.languageFor(standings.map(({ verdict }) => verdict?.packet));
  const ledger = !view.exists ? "none" : repository.sender === "rehearsal" ? "rehearsal" : "shared";
  const about = { none: [ledgerWords.none], rehearsal: [cliWords.showsRehearsal], shared: [] }[ledger];
  return {
    ok: true,
    language,
    json: { ledger, packets: standings.map((standing) => standingJson(standing, language)) },
    text: [
      boardText(standings, language, paint),
      boardTotal(standings),
      ...notices,
      ...about,
      ...uncommitted(workspace, repository),
    ],
  };
}

export async function graphCommand(workspace: Workspace, { local }: LedgerChoice): Promise<CommandResult> {
  const repository = reconnect(workspace, local);
  const { standings, view } = await status(repository);
  const packets = graphNodes(standings, repository.tip().project, view);
  const chart = mermaid(packets);
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { packets, mermaid: chart },
    text: [],
    document: `${chart}\n`,
  };
}

/** The commonest surprise is a packet that is on the disk and not on the branch that is dispatched. */
function uncommitted({ git }: Workspace, repository: Repository): Text[] {
  const { commit, project } = repository.tip();
  const branch = repository
    .defaultBranch()
    .branch.replace("refs/heads/", repository.hasRemote ? "origin/" : "");
  return hasWorkBeyond(git, commit, project.config.packets) ? [cliWords.notOnBranch(branch)] : [];
}
