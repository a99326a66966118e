import { findingText } from "../../check/messages/findings.js";
import { type DispatchRun, languageSources, status } from "../../dispatch/dispatch.js";
import { hasWorkBeyond } from "../../git/clone.js";
import { ledgerWords } from "../../ledger/messages.js";
import { dispatchPackets, forgetRehearsal } from "../../operations/dispatch.js";
import type { Repository } from "../../operations/repository.js";
import type { Text } from "../../text/text.js";
import { boardText, boardTotal } from "../../views/board.js";
import { runEvents, runTotal } from "../../views/dispatch.js";
import { graphNodes } from "../../views/graph-nodes.js";
import { blockingFindings, dispatchJson, graphJson, statusJson } from "../../views/ledger-json.js";
import { connect, connectToExisting } from "../connect.js";
import { cliFailures, cliWords } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";
import type { Workspace } from "../workspace.js";

export function registerDispatch({ ledgerCommand, help, run }: Registry): void {
  ledgerCommand(
    "dispatch",
    help(
      "Send the default branch's ready packets to their command and outbox agents",
      "把默认分支上就绪的交接包发给 command 和 outbox 类型的智能体",
    ),
  )
    .option(
      "--dry-run",
      help("say what would go out; write and send nothing", "只说明将发出什么，不写入也不发送"),
    )
    .option(
      "--fresh",
      help("with --local, forget the last rehearsal first", "与 --local 同用：先清空上一次演练"),
    )
    .action(run(dispatchCommand));
  ledgerCommand(
    "status",
    help("Show where every packet stands, and what it waits for", "显示每个交接包的状态及其等待的内容"),
  ).action(run(statusCommand));
  ledgerCommand(
    "graph",
    help(
      "Print the packets and their links as Mermaid, coloured by state",
      "以 Mermaid 输出交接包及其关联，按状态着色",
    ),
  ).action(run(graphCommand));
}

async function dispatchCommand(
  workspace: Workspace,
  { local, dryRun, fresh }: LedgerOptions & { dryRun?: boolean; fresh?: boolean },
): Promise<CommandResult> {
  if (fresh && (!local || dryRun)) throw cliFailures.freshNeedsLocal();
  const repository = connect(workspace, local);
  if (fresh) forgetRehearsal(repository);
  const { ok, run, skipped } = await dispatchPackets(repository, { dryRun });
  const { language, json, text } = runResult(workspace, run);
  const outbox = local && !dryRun ? repository.outboxFolder : undefined;
  const notes = [...(outbox ? [cliWords.rehearsed(outbox)] : []), ...unmergedWorkNote(workspace, repository)];
  const findings = skipped.map((finding) => findingText(finding, language, paint));
  return { ok, language, json: { ...json, outbox }, text: [...findings, ...text, ...notes] };
}

export function runResult(
  workspace: Workspace,
  run: DispatchRun,
): Required<Pick<CommandResult, "language" | "json" | "text">> {
  const language = workspace.chooseLanguage(languageSources(run));
  const mentioned = new Set([...run.sent, ...run.refused, ...run.reused].map(({ id }) => id));
  const heldBack = run.statuses.filter(({ id, verdict }) => verdict && !mentioned.has(id));
  const findings = blockingFindings(run.statuses).map((finding) => findingText(finding, language, paint));
  return {
    language,
    json: dispatchJson(run, language),
    text: [...findings, ...runEvents(run), boardText(heldBack, language, paint), runTotal(run)],
  };
}

async function statusCommand(workspace: Workspace, { local }: LedgerOptions): Promise<CommandResult> {
  const repository = connectToExisting(workspace, local);
  const { statuses, notices, view } = await status(repository);
  const language = workspace.chooseLanguage(statuses.map(({ verdict }) => verdict?.packet));
  const ledger = !view.exists ? "none" : repository.sender === "rehearsal" ? "rehearsal" : "shared";
  const about = { none: [ledgerWords.none], rehearsal: [cliWords.showsRehearsal], shared: [] }[ledger];
  return {
    ok: true,
    language,
    json: { ledger, packets: statuses.map((each) => statusJson(each, language)) },
    text: [
      boardText(statuses, language, paint),
      boardTotal(statuses),
      ...notices,
      ...about,
      ...unmergedWorkNote(workspace, repository),
    ],
  };
}

async function graphCommand(workspace: Workspace, { local }: LedgerOptions): Promise<CommandResult> {
  const repository = connectToExisting(workspace, local);
  const { statuses, view } = await status(repository);
  const json = graphJson(graphNodes(statuses, repository.tip().project, view));
  return { ok: true, json, text: [], document: `${json.mermaid}\n` };
}

/** Warns of packets that are in the working tree but not on the branch that is dispatched. */
function unmergedWorkNote({ git }: Workspace, repository: Repository): Text[] {
  const { commit, project } = repository.tip();
  const branch = repository
    .defaultBranch()
    .branch.replace("refs/heads/", repository.hasRemote ? "origin/" : "");
  return hasWorkBeyond(git, commit, project.config.packets) ? [cliWords.notOnBranch(branch)] : [];
}
