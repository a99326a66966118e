import { status } from "../../dispatch/dispatch.js";
import { ledgerWords } from "../../ledger/messages.js";
import { fold } from "../../packet/model.js";
import { boardText, boardTotal } from "../../views/board.js";
import { readBoard } from "../../views/board-rows.js";
import { graphNodes, linkedIds } from "../../views/graph-nodes.js";
import { boardJson, graphJson } from "../../views/ledger-json.js";
import { connectToExisting } from "../connect.js";
import { cliWords } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";
import type { Workspace } from "../workspace.js";
import { unmergedWorkNote } from "./dispatch.js";

export function registerStatus({ ledgerCommand, help, run }: Registry): void {
  const id = ["[id]", help("only the packets linked to this one", "只显示与此交接包关联的交接包")] as const;
  ledgerCommand(
    "status",
    help("Show where every packet stands, its result, and what it cost", "显示每个交接包的状态、结果和用量"),
  )
    .argument(...id)
    .action(run(statusCommand));
  ledgerCommand(
    "graph",
    help(
      "Print the packets and their links as Mermaid, coloured by state",
      "以 Mermaid 输出交接包及其关联，按状态着色",
    ),
  )
    .argument(...id)
    .action(run(graphCommand));
}

async function statusCommand(
  workspace: Workspace,
  id: string | undefined,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const repository = connectToExisting(workspace, local);
  const { statuses: all, notices, view } = await status(repository);
  const linked =
    id === undefined ? undefined : linkedIds(graphNodes(all, repository.tip().project, view), id);
  const statuses = linked ? all.filter((each) => linked.has(fold(each.id))) : all;
  const board = readBoard(statuses, view);
  const language = workspace.chooseLanguage(statuses.map(({ verdict }) => verdict?.packet));
  const ledger = !view.exists ? "none" : repository.sender === "rehearsal" ? "rehearsal" : "shared";
  const about = { none: [ledgerWords.none], rehearsal: [cliWords.showsRehearsal], shared: [] }[ledger];
  return {
    ok: true,
    language,
    json: { ledger, ...boardJson(board, language) },
    text: [
      boardText(board, language, paint),
      boardTotal(board),
      ...notices,
      ...about,
      ...unmergedWorkNote(workspace, repository),
    ],
  };
}

async function graphCommand(
  workspace: Workspace,
  id: string | undefined,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const repository = connectToExisting(workspace, local);
  const { statuses, view } = await status(repository);
  const nodes = graphNodes(statuses, repository.tip().project, view);
  const linked = id === undefined ? undefined : linkedIds(nodes, id);
  const json = graphJson(linked ? nodes.filter((node) => linked.has(fold(node.id))) : nodes);
  return { ok: true, json, text: [], document: `${json.mermaid}\n` };
}
