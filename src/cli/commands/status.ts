import { ledgerWords } from "../../ledger/messages.js";
import type { LedgerOverview } from "../../operations/ledgers.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { fold } from "../../packet/model.js";
import { languageOf } from "../../reader/read.js";
import { boardText, boardTotal } from "../../views/board.js";
import { asPlan, joinBoards, readBoard } from "../../views/board-rows.js";
import type { GraphNode } from "../../views/graph.js";
import { connectedIds, graphNodes } from "../../views/graph-nodes.js";
import { graphTree } from "../../views/graph-tree.js";
import { boardJson, graphJson } from "../../views/ledger-json.js";
import { planText } from "../../views/plan.js";
import { ledgersOf } from "../connect.js";
import { cliWords } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";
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
      "Draw the packets and their links: a tree at a terminal, Mermaid in a pipe",
      "画出交接包及其关联：终端中为树形图，管道中为 Mermaid",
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
  const { overviews, failure } = await ledgersOf(workspace, local).readAll();
  const linked = id === undefined ? undefined : connectedIds(allNodes(overviews), id);
  const board = joinBoards(
    overviews.map(({ statuses, repository, view }) => {
      if (!linked) return readBoard(statuses, view);
      const own = statuses.filter((each) => linked.has(fold(each.id)));
      return own.length > 0
        ? asPlan(readBoard(own, view), repository.tip().project, view)
        : readBoard([], view);
    }),
  );
  const language = workspace.chooseLanguage(
    board.rows.map(
      ({ verdict, task }) => verdict?.packet ?? (task ? { language: languageOf(task) } : undefined),
    ),
  );
  const { repository, view, statuses } = overviews[0] as LedgerOverview;
  const hasRuns = overviews.some((each) => each.repository.policy.ledger === "run");
  const ledger = view.exists && repository.policy.ledger !== "run" ? repository.policy.ledger : "none";
  // Only where dispatch would refuse to start one may a ledger have been lost.
  const isOnlyRun = workspace.seen.runs.exists || (workspace.seen.hasRuns && statuses.length === 0);
  const mayBeLost = ledger === "none" && !isOnlyRun && !(await repository.isFirstUse());
  const notices = [...overviews.flatMap((each) => each.notices), ...(failure ? [failure.text] : [])];
  const error = failure && { code: failure.code, message: failure.text[language] };
  return {
    ok: !failure,
    language,
    json: { ledger, ...boardJson(board, language), error },
    text: [
      (linked ? planText : boardText)(board, language, paint),
      boardTotal(board),
      ...notices,
      ...(board.statuses.length === 0 && !mayBeLost ? [cliWords.firstPacket] : []),
      ...(mayBeLost ? [ledgerWords.none] : []),
      ...(ledger === "rehearsal" ? [cliWords.showsRehearsal] : []),
      ...(hasRuns ? [] : unmergedWorkNote(workspace, repository)),
    ],
  };
}

async function graphCommand(
  workspace: Workspace,
  id: string | undefined,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const { overviews, failure } = await ledgersOf(workspace, local).readAll();
  const nodes = allNodes(overviews);
  const linked = id === undefined ? undefined : connectedIds(nodes, id);
  const shown = linked ? nodes.filter((node) => linked.has(fold(node.id))) : nodes;
  const json = graphJson(shown);
  const language = workspace.chooseLanguageOf(shown.map((node) => node.id));
  const empty = `${boardTotal({ rows: [], statuses: [] })[language]}\n`;
  return {
    ok: !failure,
    json,
    text: failure ? [failure.text] : [],
    document: `${json.mermaid}\n`,
    atTerminal: () => graphTree(shown, language, paint) || empty,
  };
}

/** A packet that one ledger only names takes its node from the ledger that has it. */
function allNodes(overviews: LedgerOverview[]): GraphNode[] {
  const nodes = new Map<string, GraphNode>();
  for (const { statuses, repository, view } of overviews) {
    const own = new Set(statuses.map(({ id }) => fold(id)));
    for (const node of graphNodes(statuses, repository.tip().project, view)) {
      if (own.has(fold(node.id)) || !nodes.has(fold(node.id))) nodes.set(fold(node.id), node);
    }
  }
  return [...nodes.values()];
}
