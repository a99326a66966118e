import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Work,
  Workspace,
  answerForLog,
  blockingFindings,
  dispatch,
  explainOverruling,
  findForbiddenEdits,
  finishReceivedWork,
  ledgersOf,
  makeLocal,
  mayReport,
  readBoard,
  receiptWords,
  receivePacket,
  refusalText,
  reportReceipt,
  resultText,
  toResult,
  unverified
} from "./chunk-views-results.shared.js";
import "./chunk-ledger-layout.shared.js";
import {
  PacketRefused
} from "./chunk-views-json.shared.js";
import {
  hookWords,
  pathsInside,
  readRequest,
  restorePrompt
} from "./chunk-cli-hook-delegations.shared.js";
import {
  writeAtomically
} from "./chunk-work-places.shared.js";
import "./chunk-work-tree-files.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import "./chunk-smol-toml-dist-index.shared.js";
import {
  isInFlight,
  readReceipt
} from "./chunk-ledger-messages.shared.js";
import {
  defaultConfig,
  findingsText,
  languageOf,
  loadConfig
} from "./chunk-packet-tree.shared.js";
import {
  fold,
  idFromPath,
  prompt
} from "./chunk-prompt-results.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  asFailure,
  fenced,
  joinTexts,
  plain,
  t
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-runtime.shared.js";

// src/prompt/sub-agent.ts
var HAND_BACK = t(
  "Leave edits in the working tree, which other agents may share. The receipt is read from your last message.",
  "把修改留在工作区，其他智能体可能也在使用它。回执从你的最后一条消息中读取。"
);
function forSubAgent(prompt2, id) {
  const outbox = prompt.handBack("outbox", id);
  const lastSection = prompt2.lastIndexOf("\n## ");
  const ending = prompt2.slice(lastSection).replace(outbox.en, HAND_BACK.en).replace(outbox.zh, HAND_BACK.zh);
  return prompt2.slice(0, lastSection) + ending;
}

// src/operations/sub-agent.ts
async function claimForSubAgent(repository, id) {
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const isFree = run.statuses.some(({ state }) => state === "dispatched");
  return { run, attempt: isFree ? (await repository.ledger.read()).lastAttempt(id) : void 0 };
}
async function receiveForSubAgent(repository, id) {
  const received = await receivePacket(repository, { id });
  return { ...received, prompt: forSubAgent(received.prompt, received.id) };
}
async function reportForSubAgent(repository, report, { maySendBack }) {
  const { ledger, workplace } = repository;
  const { id, lease, answer } = report;
  const last = (await ledger.read()).lastAttempt(id);
  const isCurrent = last !== void 0 && mayReport(last, lease);
  const judged = await finishReceivedWork(repository, { ...report, final: true });
  const verification = report.verification ?? judged.verification;
  const objection = isCurrent && maySendBack && findObjection(last, answer, verification);
  if (objection) {
    const logged = { detail: objection.en, kept: answerForLog(report) };
    await ledger.update((transaction) => void transaction.change(id, "receipt-refused", last.number, logged));
    Work.find(workplace.git, last.claim)?.save({ end: void 0 });
    return { objection };
  }
  const final = { ...report, ...judged, verification, final: true };
  const { stored } = await reportReceipt(repository, final, { dispatchReleased: false, isJudged: true });
  return { stored };
}
function findObjection(attempt, answer, verification) {
  const { receipt, problems } = readReceipt(answer, attempt.criteria);
  if (!receipt) return receiptWords.refused(problems);
  const isOverruled = receipt.status === "done" && verification?.passed === false;
  return isOverruled ? explainOverruling(verification) : void 0;
}

// src/cli/hook/delegate.ts
async function delegate(event, action, delegations, caller) {
  const workspace = new Workspace({}, event.cwd);
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  const { named, words, isNarrative } = readRequest(action.text);
  const name = named ?? findByTaskName(workspace, config ?? defaultConfig(), action.taskName);
  if (isNarrative && config?.deny_narratives) {
    const denial = name ? hookWords.longAddition(name) : hookWords.narrative(event.client);
    return { deny: denial[workspace.chooseLanguage([{ language: languageOf(words) }])] };
  }
  if (name === void 0) return void 0;
  try {
    if (action.isIsolated) return { deny: hookWords.isolated[workspace.chooseLanguage()] };
    closeSettled(workspace, delegations);
    if (delegations.all().some(({ call, lease }) => call === action.call && lease))
      return { deny: hookWords.nameInUse[workspace.chooseLanguage()] };
    const { delegation, ...reply } = await claim(
      workspace,
      { name, call: action.call },
      delegations,
      caller?.id
    );
    if (!delegation || event.client === "codex") return reply;
    const prompt2 = await receive(workspace, delegation, delegations);
    const addition = words && `
${hookWords.addition[delegation.language]}

${fenced(words)}
`;
    return { ...reply, prompt: prompt2 + addition };
  } catch (error) {
    const language = workspace.chooseLanguage(error instanceof PacketRefused ? [error.verdict.packet] : []);
    return { deny: asFailure(error).text[language] };
  }
}
async function start(own, delegations) {
  try {
    return { context: await receive(new Workspace({}, own.root), own, delegations) };
  } catch (error) {
    return { context: hookWords.notGiven(own.id, asFailure(error).text)[own.language] };
  }
}
function findByTaskName({ tree }, config, taskName) {
  if (!taskName) return void 0;
  const ids = new Project(tree, config).paths.map(idFromPath);
  return ids.find((id) => fold(id) === taskName) ?? ids.find((id) => fold(id).replace(/[-.]/g, "_") === taskName);
}
function closeSettled({ cwd, root }, delegations) {
  const known = delegations.all().filter((each) => each.root === root);
  const { lastSeenLedger } = new Workspace({}, cwd);
  for (const delegation of known) {
    const last = lastSeenLedger.lastAttempt(delegation.id);
    if (last && (last.claim !== delegation.claim || !isInFlight(last))) delegations.close(delegation);
  }
}
async function claim(workspace, { name, call }, delegations, caller = process.env.HANDOFF_ID) {
  const { paths, notes, warnings } = makeLocal(workspace, { packets: [name], caller, takenByCaller: true });
  const [path = ""] = paths;
  const id = idFromPath(path);
  const repository = ledgersOf(workspace).openForRun(paths);
  const language = workspace.chooseLanguage([repository.tip().project.reading(path).packet]);
  const tellUser = joinTexts([...notes, findingsText(warnings)])[language].trim() || void 0;
  const { run, attempt } = await claimForSubAgent(repository, id);
  if (!attempt) return { tellUser, deny: explainNoClaim(run, id, language) };
  const { claim: claim2 } = attempt;
  const { root } = workspace;
  const delegation = {
    call,
    id,
    claim: claim2,
    root,
    path,
    language,
    timesSentBack: 0
  };
  delegations.save(delegation);
  return { tellUser, delegation };
}
function explainNoClaim(run, id, language) {
  const findings = blockingFindings(run.statuses);
  return [
    hookWords.notStarted(id)[language],
    ...findings.length > 0 ? [findingsText(findings)[language]] : [],
    ...readBoard(run.statuses, run.view).rows.map(
      (row) => resultText(toResult(row, run.view), language, plain)
    ),
    ...run.refused.map((refusal) => refusalText(refusal)[language])
  ].join("\n");
}
async function receive(workspace, delegation, delegations) {
  const { id, path } = delegation;
  try {
    const { lease, prompt: prompt2 } = await receiveForSubAgent(ledgersOf(workspace).openForRun([path]), id);
    writeAtomically(delegations.promptFile(id), prompt2);
    delegations.save({ ...delegation, lease });
    return prompt2;
  } catch (error) {
    delegations.forget(delegation);
    throw error;
  }
}

// src/cli/hook/end.ts
var MAX_SENT_BACK = 2;
async function end(event, { answer, wasSentBack }, own, delegations) {
  try {
    return await storeOrSendBack(event, answer, own, delegations);
  } catch (error) {
    const why = hookWords.notStored(own.id, asFailure(error).text);
    const sendBack = joinTexts([why, hookWords.sayAgain])[own.language];
    return { tellUser: why[own.language], sendBack: wasSentBack ? void 0 : sendBack };
  }
}
async function abandon(own, failure, delegations) {
  const report = { id: own.id, lease: own.lease ?? "", answer: "", failure };
  await reportForSubAgent(connect(own), report, { maySendBack: false });
  delegations.close(own);
}
async function storeOrSendBack(event, answer, own, delegations) {
  const { id, lease = "", language, timesSentBack } = own;
  const isElsewhere = new Workspace({}, event.cwd).root !== own.root;
  const result = await reportForSubAgent(
    connect(own),
    { id, lease, answer, verification: isElsewhere ? unverified(hookWords.elsewhere[language]) : void 0 },
    { maySendBack: timesSentBack < MAX_SENT_BACK }
  );
  if ("objection" in result) {
    const next = { ...own, timesSentBack: timesSentBack + 1 };
    delegations.save(next);
    const prompt2 = own.lacksPrompt ? [restorePrompt(event, next, delegations)] : [];
    return { sendBack: [result.objection[language], hookWords.mend[language], ...prompt2].join("\n\n") };
  }
  const { stored } = result;
  delegations.close(own);
  const outcome = hookWords.stored(id, stored.state);
  const overruling = stored.verification?.passed === false ? explainOverruling(stored.verification) : void 0;
  const why = stored.refusal ?? overruling;
  const sendBack = why && joinTexts([why, outcome, hookWords.tellCaller])[language];
  return { tellUser: outcome[language], sendBack };
}
function connect({ root }) {
  return ledgersOf(new Workspace({}, root)).openForRun();
}

// src/cli/hook/guard-edit.ts
function guardEdit({ id, claim: claim2, root, language }, paths) {
  const must_not_edit = Work.find(new Workspace({}, root).git, claim2)?.record.requires?.must_not_edit ?? [];
  const [edit] = findForbiddenEdits({ checks: [], must_not_edit }, pathsInside(root, paths));
  return edit && { deny: hookWords.protectedPath(id, edit.path, edit.glob ?? "")[language] };
}
export {
  abandon,
  delegate,
  end,
  guardEdit,
  start
};
