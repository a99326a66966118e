import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  awaitSubAgent,
  claimHere,
  findOtherBranch,
  findWayOn,
  finishReceivedWork,
  hookWords,
  noteWhereWritten,
  receivePacket,
  releaseUnstarted,
  reportReceipt,
  sessionWords,
  settleCutOff
} from "./chunk-session-take.shared.js";
import "./chunk-views-board.shared.js";
import "./chunk-authoring-messages.shared.js";
import "./chunk-recall-words.shared.js";
import {
  Workspace
} from "./chunk-operations-seen-ledgers.shared.js";
import "./chunk-check-sendable.shared.js";
import "./chunk-views-json.shared.js";
import {
  pathsInside,
  watchQuiet
} from "./chunk-session-quiet.shared.js";
import {
  readRequest
} from "./chunk-session-request.shared.js";
import "./chunk-system-locale.shared.js";
import "./chunk-system-find-upward.shared.js";
import {
  RunRepository
} from "./chunk-views-spent.shared.js";
import "./chunk-operations-working-tip.shared.js";
import "./chunk-operations-workspace-folder-tree.shared.js";
import {
  Work,
  allStatuses,
  answerForLog,
  explainOverruling,
  findForbiddenEdits,
  migrateReleasedWork,
  planInput,
  receiptWords,
  reportLine,
  unverified
} from "./chunk-operations-first-use.shared.js";
import "./chunk-git-commit-tree.shared.js";
import "./chunk-smol-toml-dist-index.shared.js";
import "./chunk-operations-setup-record.shared.js";
import {
  mayReport
} from "./chunk-ledger-results-files.shared.js";
import "./chunk-dispatch-conflict.shared.js";
import "./chunk-git-own-refs.shared.js";
import "./chunk-git-remote-url.shared.js";
import "./chunk-ledger-layout.shared.js";
import {
  readReceipt
} from "./chunk-packet-verification.shared.js";
import "./chunk-check-check.shared.js";
import "./chunk-packet-tree.shared.js";
import {
  PacketRefused
} from "./chunk-check-verdict.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  loadConfig
} from "./chunk-check-config.shared.js";
import {
  collapseSpace,
  defaultConfig,
  fold,
  idFromPath,
  isForAnyone,
  languageOf
} from "./chunk-prompt-results.shared.js";
import "./chunk-timers-promises.shared.js";
import "./chunk-child_process.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-util.shared.js";
import {
  glimpseWork,
  holderFile,
  markCutOff
} from "./chunk-work-holder.shared.js";
import "./chunk-work-places.shared.js";
import "./chunk-system-input.shared.js";
import {
  look,
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  asFailure,
  fenced,
  joinTexts
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import "./chunk-runtime.shared.js";

// src/session/holding.ts
var CLAUDE_KEEPS = 9e3;
var openWorkspace = (folder) => new Workspace({ forAgent: true }, folder);
var findWork = ({ root, claim }) => Work.find(openWorkspace(root).git, claim);
var migrate = (root) => migrateReleasedWork(openWorkspace(root).git);
function changeHolder(attempt, changes) {
  const work = findWork(attempt);
  if (work?.record.holder) work.save({ holder: { ...work.record.holder, ...changes } });
}
function adopt({ session, client }, untaken, outputs) {
  for (const attempt of untaken) {
    const [title] = readPrompt(attempt).split("\n", 1);
    const marks = [attempt.holder?.lease, title && `${title}
`].flatMap((mark) => mark || []);
    if (outputs.some((output) => marks.some((mark) => output.includes(mark))))
      changeHolder(attempt, { session, client });
  }
}
function guardEdit(held, paths) {
  const [deny] = held.flatMap(
    ({ id, root, requires, language }) => findForbiddenEdits(
      { checks: [], must_not_edit: requires?.must_not_edit ?? [] },
      pathsInside(root, paths)
    ).map(({ path, glob = "" }) => hookWords.protectedPath(id, path, glob)[language])
  );
  return deny ? { deny } : void 0;
}
var noteLostPrompt = (attempt) => changeHolder(attempt, { lacksPrompt: true });
function restorePrompts(held) {
  const room = Math.floor((CLAUDE_KEEPS + 500) / held.length) - 500;
  const restored = held.map((attempt) => {
    const { id, language, holder: { call, client, lease = "", lacksPrompt } = {} } = attempt;
    if (lacksPrompt) changeHolder(attempt, { lacksPrompt: false });
    const prompt = readPrompt(attempt);
    const fits = client === "codex" || prompt.length <= room;
    return [
      (fits ? hookWords.restored : hookWords.restoredInPart(holderFile(attempt, "prompt")))[language],
      ...call ? [] : [hookWords.yourLease(reportLine(id, lease))[language]],
      fits ? prompt : `${prompt.slice(0, Math.max(room, 0)).replace(/[\ud800-\udbff]$/, "")}…`
    ];
  });
  return restored.flat().join("\n\n");
}
var readPrompt = (attempt) => readIfPresent(holderFile(attempt, "prompt")).toString();

// src/session/delegate.ts
async function delegate({ cwd, client, session }, { call, text, taskName, isIsolated, canEdit }, callers) {
  const workspace = openWorkspace(cwd);
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  const { named, words, isNarrative } = readRequest(text);
  const name = named ?? findByTaskName(workspace, config ?? defaultConfig(), taskName);
  if (isNarrative && canEdit && config?.deny_narratives) {
    const denial = name ? hookWords.longAddition(name) : hookWords.narrative(client);
    return { deny: denial[workspace.chooseLanguage([{ language: languageOf(words) }])] };
  }
  if (name === void 0) return void 0;
  try {
    if (isIsolated) return { deny: hookWords.isolated[workspace.chooseLanguage()] };
    const caller = callers.findLast(({ end: end2 }) => !end2)?.id;
    const { repository, id, language, notes, attempt, refusal } = await claimHere(workspace, name, caller);
    const tellUser = joinTexts(notes)[language] || void 0;
    if (refusal) return { tellUser, deny: refusal.text[language] };
    repository.answers.followLedger();
    if (glimpseWork(workspace.root).some(({ holder }) => holder?.call === call))
      return { tellUser, deny: hookWords.nameInUse[language] };
    if (client === "codex") {
      await awaitSubAgent(repository, id, attempt, call);
      return { tellUser };
    }
    const { prompt } = await receivePacket(repository, { id }, { client, session, call });
    const addition = words && `
${hookWords.addition[language]}

${fenced(words)}
`;
    return { tellUser, prompt: prompt + addition };
  } catch (error) {
    const language = workspace.chooseLanguage(error instanceof PacketRefused ? [error.verdict.packet] : []);
    return { deny: asFailure(error).text[language] };
  }
}
async function start({ client, session }, { id, root, language }, call) {
  try {
    const repository = new RunRepository(openWorkspace(root), []);
    return { context: (await receivePacket(repository, { id }, { client, session, call })).prompt };
  } catch (error) {
    return { context: hookWords.notGiven(id, asFailure(error).text)[language] };
  }
}
function findByTaskName({ tree }, config, taskName) {
  if (!taskName) return void 0;
  const ids = new Project(tree, config).paths.map(idFromPath);
  return ids.find((id) => fold(id) === taskName) ?? ids.find((id) => fold(id).replace(/[-.]/g, "_") === taskName);
}

// src/operations/taken/sub-agent.ts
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

// src/session/end.ts
var MAX_SENT_BACK = 2;
var openRuns = (root) => new RunRepository(openWorkspace(root), []);
var settleIn = (root) => settleCutOff(openRuns(root));
async function end({ cwd }, { answer, wasSentBack }, own) {
  try {
    return await storeOrSendBack(cwd, answer, own);
  } catch (error) {
    const why = hookWords.notStored(own.id, asFailure(error).text);
    const sendBack = joinTexts([why, hookWords.sayAgain])[own.language];
    return { tellUser: why[own.language], sendBack: wasSentBack ? void 0 : sendBack };
  }
}
async function settleReturned(own, { said, isFailure, findStart }) {
  const repository = openRuns(own.root);
  const [start2, work] = [findStart(), findWork(own)];
  const isStill = work?.activity().every(({ kind }) => kind === "handoff");
  if (work && (start2 === "refused" || start2 === "unseen" && isStill))
    return releaseUnstarted(repository, work, said);
  if (!isFailure) {
    markCutOff(own);
    return settleCutOff(repository);
  }
  const report = { id: own.id, lease: own.holder?.lease ?? "", answer: "", failure: said };
  await reportForSubAgent(repository, report, { maySendBack: false });
}
async function storeOrSendBack(cwd, answer, own) {
  const { id, root, language, holder: { lease = "", timesSentBack = 0, lacksPrompt } = {} } = own;
  const repository = openRuns(root);
  const isElsewhere = openWorkspace(cwd).root !== root;
  const result = await reportForSubAgent(
    repository,
    { id, lease, answer, verification: isElsewhere ? unverified(hookWords.elsewhere[language]) : void 0 },
    { maySendBack: timesSentBack < MAX_SENT_BACK }
  );
  if ("objection" in result) {
    changeHolder(own, { timesSentBack: timesSentBack + 1 });
    const prompt = lacksPrompt ? [restorePrompts([own])] : [];
    return { sendBack: [result.objection[language], hookWords.mend[language], ...prompt].join("\n\n") };
  }
  const { stored } = result;
  findWork(own)?.dropHolder();
  const outcome = hookWords.stored(id, stored.state);
  const overruling = stored.verification?.passed === false ? explainOverruling(stored.verification) : void 0;
  const why = stored.refusal ?? overruling;
  const sendBack = why && joinTexts([why, outcome, hookWords.tellCaller])[language];
  return { tellUser: outcome[language], sendBack };
}

// src/session/waiting.ts
import { join } from "node:path";
var MAX_LISTED = 5;
async function announceWaiting(root, session) {
  const workspace = openWorkspace(root);
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  if (!config) return void 0;
  const keepQuiet = watchQuiet(root, [workspace.configPath, config.packets]);
  const repository = new RunRepository(workspace, []);
  await settleCutOff(repository);
  const view = await repository.ledger.read();
  const { project } = repository.tip();
  const attempts = glimpseWork(root).filter(({ holder }) => holder?.lease);
  const waiting = allStatuses(planInput(repository, view)).flatMap((status) => {
    const { id, path, state } = status;
    if (path === void 0 || state === "done") return [];
    const holder = attempts.find((attempt) => fold(attempt.id) === fold(id))?.holder;
    const remarks = remarkOn(status, holder && view.lastAttempt(id));
    const isOwn = holder?.session === session && !holder.call;
    return remarks ? { id, path, remarks, isOwn, writtenAt: look(join(root, path))?.mtimeMs ?? 0 } : [];
  });
  if (waiting.length === 0) keepQuiet();
  const others = waiting.filter(({ isOwn }) => !isOwn).sort((a, b) => b.writtenAt - a.writtenAt);
  if (others.length === 0) return void 0;
  const listed = others.slice(0, MAX_LISTED).map((each) => ({ ...each, ...project.reading(each.path) }));
  const lines = listed.map(({ id, packet, remarks }) => {
    const { task_summary = "", to = "" } = packet?.contract ?? {};
    const branch = findOtherBranch(workspace.git, id);
    return sessionWords.waitingLine(id, collapseSpace(task_summary), [
      ...isForAnyone(to) ? [] : [sessionWords.addressedTo(to)],
      ...branch ? [sessionWords.writtenOn(branch)] : [],
      ...remarks
    ]);
  });
  const more = others.length > MAX_LISTED ? [sessionWords.more(others.length - MAX_LISTED)] : [];
  const language = workspace.chooseLanguage(listed.map(({ packet }) => packet));
  const list = [sessionWords.waiting, ...lines, ...more];
  return {
    context: joinTexts([...list, sessionWords.howToTake])[language],
    tellUser: joinTexts(list)[language]
  };
}
function remarkOn({ id, to, state }, held) {
  if (state === "ready" || state === "claimed" || state === "dispatched") return [];
  if (state === "invalid") return isForAnyone(to) ? [sessionWords.needsMending(id)] : void 0;
  const wayOn = findWayOn(id, held);
  return wayOn && [wayOn];
}
function noteWritten(root, files) {
  noteWhereWritten(openWorkspace(root), pathsInside(root, files));
}
export {
  adopt,
  announceWaiting,
  delegate,
  end,
  guardEdit,
  migrate,
  noteLostPrompt,
  noteWritten,
  restorePrompts,
  settleIn,
  settleReturned,
  start
};
