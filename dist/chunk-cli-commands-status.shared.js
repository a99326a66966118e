import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  jobsOption
} from "./chunk-cli-jobs-option.shared.js";
import {
  describeRevision
} from "./chunk-recall-messages.shared.js";
import {
  paint
} from "./chunk-cli-output.shared.js";
import {
  MAX_QUESTION,
  asPlan,
  blockingFindings,
  boardJson,
  boardText,
  boardTotal,
  dispatchJson,
  graphJson,
  joinBoards,
  linksOf,
  paintState,
  readBoard,
  runEvents,
  runTotal
} from "./chunk-views-board.shared.js";
import {
  checkSkipped
} from "./chunk-check-skipped.shared.js";
import {
  ledgersOf
} from "./chunk-cli-connect.shared.js";
import {
  cliFailures,
  cliWords
} from "./chunk-cli-messages.shared.js";
import {
  align
} from "./chunk-views-spent.shared.js";
import {
  dispatch,
  isClean,
  languageSources
} from "./chunk-operations-first-use.shared.js";
import {
  REHEARSAL,
  sentPackets
} from "./chunk-ledger-results-files.shared.js";
import {
  deleteRef,
  hasWorkBeyond
} from "./chunk-git-remote-url.shared.js";
import {
  ledgerWords
} from "./chunk-packet-verification.shared.js";
import {
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  LINK_KEY,
  findingText
} from "./chunk-check-config.shared.js";
import {
  collapseSpace,
  fold,
  languageOf
} from "./chunk-prompt-results.shared.js";
import {
  escapeForLog,
  joinTexts,
  quote,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/views/graph-nodes.ts
function graphNodes(statuses, project, view) {
  const unparsed = statuses.flatMap(({ path, verdict }) => verdict ? [] : path ?? []);
  const linking = new Set(project.preloadMatching(unparsed, LINK_KEY));
  const nodes = /* @__PURE__ */ new Map();
  for (const { id, to, state, path = "", verdict, stale } of statuses) {
    const packet = verdict || linking.has(path) ? project.find(id) : void 0;
    const { parent, depends_on = [], reviews } = packet?.contract ?? {};
    nodes.set(fold(id), { id, to, state, ...stale && { stale: true }, parent, depends_on, reviews });
  }
  for (const id of [...nodes.values()].flatMap(linksOf)) {
    if (nodes.has(fold(id))) continue;
    const { to = project.find(id)?.contract.to ?? "", state } = view.entry(id)?.last ?? {};
    nodes.set(fold(id), { id, to, state, depends_on: [] });
  }
  return [...nodes.values()];
}
function connectedIds(nodes, id) {
  const neighbours = new Map(nodes.map((node) => [fold(node.id), []]));
  for (const node of nodes) {
    for (const other of linksOf(node)) {
      neighbours.get(fold(node.id))?.push(fold(other));
      neighbours.get(fold(other))?.push(fold(node.id));
    }
  }
  if (!neighbours.has(fold(id))) throw packetFailures.unknownPacket(id);
  const linked = /* @__PURE__ */ new Set([fold(id)]);
  for (const each of linked) for (const other of neighbours.get(each) ?? []) linked.add(other);
  return linked;
}

// src/views/graph-tree.ts
var MAX_DEPTH = 12;
function graphTree(nodes, language, paint2) {
  const rows = arrange(nodes);
  const cells = align(
    rows.map(({ node, branch }) => [branch + escapeForLog(node.id), escapeForLog(node.to)])
  );
  const lines = rows.map(({ node, depth }, index) => {
    const { state, stale, parent, depends_on, reviews } = node;
    const drawn = depth > 0 && depth <= MAX_DEPTH ? findAbove(node) : void 0;
    const needed = depends_on.filter((id) => fold(id) !== drawn);
    const isParentShown = parent === void 0 || depends_on.some((id) => fold(id) === fold(parent));
    const also = drawn === void 0 ? t("after", "依赖") : t("also after", "还依赖");
    const notes = [
      stale && t("stale", "已过时"),
      reviews !== void 0 && t(`reviews ${reviews}`, `评审 ${reviews}`),
      needed.length > 0 && t(`${also.en} ${needed.join(", ")}`, `${also.zh} ${needed.join("、")}`),
      !isParentShown && t(`inherits from ${parent}`, `继承自 ${parent}`)
    ].flatMap((note) => note ? escapeForLog(note[language]) : []);
    const aside = notes.length > 0 ? paint2("dim", `(${notes.join("; ")})`) : "";
    return [...cells[index] ?? [], state ? paintState(state, language, paint2) : "-", aside].join("  ");
  });
  return lines.map((line) => `${line.trimEnd()}
`).join("");
}
function findAbove({ depends_on, parent, reviews }) {
  const id = reviews ?? depends_on.at(-1) ?? parent;
  return id && fold(id);
}
function arrange(nodes) {
  const below = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const siblings = below.get(findAbove(node)) ?? [];
    below.set(findAbove(node), siblings);
    siblings.push(node);
  }
  const rows = /* @__PURE__ */ new Map();
  for (const root of [...below.get(void 0) ?? [], ...nodes]) {
    const pending = rows.has(root) ? [] : [{ node: root, branch: "", indent: "", depth: 0 }];
    for (let row = pending.pop(); row; row = pending.pop()) {
      rows.set(row.node, row);
      const children = (below.get(fold(row.node.id)) ?? []).filter((node) => !rows.has(node));
      for (const [fromEnd, node] of children.reverse().entries()) {
        const [branch, line] = fromEnd === 0 ? ["└─ ", "   "] : ["├─ ", "│  "];
        const depth = row.depth + 1;
        pending.push(
          depth > MAX_DEPTH ? { node, depth, branch: `${row.indent}… `, indent: row.indent } : { node, depth, branch: row.indent + branch, indent: row.indent + line }
        );
      }
    }
  }
  return [...rows.values()];
}

// src/views/plan.ts
var TITLES = {
  left: t("What is left", "尚待处理"),
  conclusions: t("Conclusions", "结论"),
  waivers: t("Waived", "已豁免"),
  rest: t("`handoff status ID` has the rest.", "其余的见 `handoff status ID`。")
};
function inPlanOrder(board) {
  const rows = board.rows.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const byId = new Map(rows.map((row) => [fold(row.id), row]));
  const reviews = rows.filter((row) => row.reviews !== void 0);
  const [ordered, seen] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const pending = rows.toReversed();
  for (let row = pending.pop(); row; row = pending.pop()) {
    if (ordered.has(row)) continue;
    if (seen.has(row)) {
      ordered.add(row);
      const { id } = row;
      pending.push(
        ...reviews.filter((each) => fold(each.reviews ?? "") === fold(id) && !seen.has(each)).reverse()
      );
      continue;
    }
    seen.add(row);
    const before = row.follows.flatMap((id) => byId.get(fold(id)) ?? []).filter((each) => !seen.has(each));
    pending.push(row, ...before.reverse());
  }
  return { ...board, rows: [...ordered] };
}
function listStanding({ rows }, field) {
  const corrections = rows.flatMap((row) => [...row.corrections, ...row.waivers]).filter((each) => each.field === field);
  const corrected = new Set(corrections.map(({ text = "" }) => collapseSpace(text)));
  return rows.flatMap(
    ({ id, reported }) => reported[field].filter((text) => !corrected.has(collapseSpace(text))).map((text) => ({ id, text }))
  );
}
function listConclusions(board) {
  return listStanding(board, "conclusions").map(({ id, text }) => {
    const line = `${quote(id)} · ${quote(text, 500)}`;
    return t(line, line);
  });
}
var listWaived = ({ rows }) => rows.flatMap(({ waivers }) => waivers.map(describeRevision));
function listLeft(board) {
  const about = (id, text) => joinTexts([t(quote(id), quote(id)), text], " · ");
  const questions = board.rows.flatMap(({ id, state, summary, findings, wasStopped }) => {
    if (state !== "blocked" || !summary) return [];
    const asked = quote(findings.length > 0 ? findings.join(" ") : summary, MAX_QUESTION);
    return about(
      id,
      wasStopped ? t(`stopped: ${asked}`, `已中止：${asked}`) : t(`asks: ${asked}`, `提问：${asked}`)
    );
  });
  const merges = board.rows.flatMap(
    ({ id, state, pull }) => pull?.state === "open" && state !== "cancelled" ? about(id, t(`pull request #${pull.number} is not merged`, `拉取请求 #${pull.number} 尚未合并`)) : []
  );
  const doubts = listStanding(board, "to_verify").map(
    ({ id, text }) => about(id, t(`doubt: ${quote(text, 500)}`, `待验证：${quote(text, 500)}`))
  );
  return [...questions, ...merges, ...doubts];
}
function planText(board, language, paint2) {
  const plan = inPlanOrder(board);
  const list = (title, lines) => lines.length > 0 ? ["", paint2("bold", title[language]), ...lines.map((line) => `  ${escapeForLog(line[language])}`)] : [];
  const lists = [
    ...list(TITLES.conclusions, listConclusions(plan)),
    ...list(TITLES.waivers, listWaived(plan)),
    ...list(TITLES.left, listLeft(plan))
  ];
  return [boardText(plan, language, paint2), ...lists, ...lists.length > 0 ? [""] : []].join("\n");
}

// src/operations/dispatch.ts
var import_node_fs = __toESM(require_node_fs(), 1);
async function dispatchPackets(repository, options) {
  const run = await dispatch(repository, options);
  const { project } = repository.tip();
  return {
    ok: isClean(run),
    run,
    skipped: checkSkipped(project, project.skipped, sentPackets(run.view).has)
  };
}
function forgetRehearsal({ git, outboxFolder }) {
  for (const ref of Object.values(REHEARSAL)) deleteRef(git, ref);
  (0, import_node_fs.rmSync)(outboxFolder, { recursive: true, force: true });
}

// src/cli/commands/dispatch.ts
function registerDispatch({ ledgerCommand, help, run }) {
  ledgerCommand(
    "dispatch",
    help(
      "Send the default branch's ready packets to their command and outbox agents",
      "把默认分支上就绪的交接包发给 command 和 outbox 类型的智能体"
    )
  ).option(
    "--dry-run",
    help("say what would go out; write and send nothing", "只说明将发出什么，不写入也不发送")
  ).option(
    "--fresh",
    help("with --local, forget the last rehearsal first", "与 --local 同用：先清空上一次演练")
  ).addOption(jobsOption(help)).action(run(dispatchCommand));
}
async function dispatchCommand(workspace, { local, dryRun, fresh, jobs }) {
  if (fresh && (!local || dryRun)) throw cliFailures.freshNeedsLocal();
  const repository = ledgersOf(workspace, local).openForDispatch();
  if (fresh) forgetRehearsal(repository);
  const { ok, run, skipped } = await dispatchPackets(repository, { dryRun, jobs });
  const { language, json, text } = runResult(workspace, run);
  const outbox = local && !dryRun ? repository.outboxFolder : void 0;
  const notes = [...outbox ? [cliWords.rehearsed(outbox)] : [], ...unmergedWorkNote(workspace, repository)];
  const findings = skipped.map((finding) => findingText(finding, language, paint));
  return { ok, language, json: { ...json, outbox }, text: [...findings, ...text, ...notes] };
}
function runResult(workspace, run) {
  const language = workspace.chooseLanguage(languageSources(run));
  const mentioned = new Set([...run.sent, ...run.refused, ...run.reused].map(({ id }) => id));
  const heldBack = run.statuses.filter(({ id, verdict }) => verdict && !mentioned.has(id));
  const findings = blockingFindings(run.statuses).map((finding) => findingText(finding, language, paint));
  return {
    language,
    json: dispatchJson(run, language),
    text: [
      ...findings,
      ...runEvents(run),
      boardText(readBoard(heldBack, run.view), language, paint),
      runTotal(run)
    ]
  };
}
function unmergedWorkNote({ git }, repository) {
  const { commit, project } = repository.tip();
  const branch = repository.defaultBranch().branch.replace("refs/heads/", repository.hasRemote ? "origin/" : "");
  return hasWorkBeyond(git, commit, project.config.packets) ? [cliWords.notOnBranch(branch)] : [];
}

// src/cli/commands/status.ts
function registerStatus({ ledgerCommand, help, run }) {
  const id = ["[id]", help("only the packets linked to this one", "只显示与此交接包关联的交接包")];
  ledgerCommand(
    "status",
    help("Show where every packet stands, its result, and what it cost", "显示每个交接包的状态、结果和用量")
  ).argument(...id).action(run(statusCommand));
  ledgerCommand(
    "graph",
    help(
      "Draw the packets and their links: a tree at a terminal, Mermaid in a pipe",
      "画出交接包及其关联：终端中为树形图，管道中为 Mermaid"
    )
  ).argument(...id).action(run(graphCommand));
}
async function statusCommand(workspace, id, { local }) {
  const { overviews, failure } = await ledgersOf(workspace, local).readAll();
  const linked = id === void 0 ? void 0 : connectedIds(allNodes(overviews), id);
  const board = joinBoards(
    overviews.map(({ statuses: statuses2, repository: repository2, view: view2 }) => {
      if (!linked) return readBoard(statuses2, view2);
      const own = statuses2.filter((each) => linked.has(fold(each.id)));
      return own.length > 0 ? asPlan(readBoard(own, view2), repository2.tip().project, view2) : readBoard([], view2);
    })
  );
  const language = workspace.chooseLanguage(
    board.rows.map(
      ({ verdict, task }) => verdict?.packet ?? (task ? { language: languageOf(task) } : void 0)
    )
  );
  const { repository, view, statuses } = overviews[0];
  const hasRuns = overviews.some((each) => each.repository.policy.ledger === "run");
  const ledger = view.exists && repository.policy.ledger !== "run" ? repository.policy.ledger : "none";
  const isOnlyRun = workspace.seen.runs.exists || workspace.seen.hasRuns && statuses.length === 0;
  const mayBeLost = ledger === "none" && !isOnlyRun && !await repository.isFirstUse();
  const notices = [...overviews.flatMap((each) => each.notices), ...failure ? [failure.text] : []];
  const error = failure && { code: failure.code, message: failure.text[language] };
  return {
    ok: !failure,
    language,
    json: { ledger, ...boardJson(board, language), error },
    text: [
      (linked ? planText : boardText)(board, language, paint),
      boardTotal(board),
      ...notices,
      ...board.statuses.length === 0 && !mayBeLost ? [cliWords.firstPacket] : [],
      ...mayBeLost ? [ledgerWords.none] : [],
      ...ledger === "rehearsal" ? [cliWords.showsRehearsal] : [],
      ...hasRuns ? [] : unmergedWorkNote(workspace, repository)
    ]
  };
}
async function graphCommand(workspace, id, { local }) {
  const { overviews, failure } = await ledgersOf(workspace, local).readAll();
  const nodes = allNodes(overviews);
  const linked = id === void 0 ? void 0 : connectedIds(nodes, id);
  const shown = linked ? nodes.filter((node) => linked.has(fold(node.id))) : nodes;
  const json = graphJson(shown);
  const language = workspace.chooseLanguageOf(shown.map((node) => node.id));
  const empty = `${boardTotal({ rows: [], statuses: [] })[language]}
`;
  return {
    ok: !failure,
    json,
    text: failure ? [failure.text] : [],
    document: `${json.mermaid}
`,
    atTerminal: () => graphTree(shown, language, paint) || empty
  };
}
function allNodes(overviews) {
  const nodes = /* @__PURE__ */ new Map();
  for (const { statuses, repository, view } of overviews) {
    const own = new Set(statuses.map(({ id }) => fold(id)));
    for (const node of graphNodes(statuses, repository.tip().project, view)) {
      if (own.has(fold(node.id)) || !nodes.has(fold(node.id))) nodes.set(fold(node.id), node);
    }
  }
  return [...nodes.values()];
}

export {
  registerDispatch,
  runResult,
  registerStatus
};
