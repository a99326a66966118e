import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  blockingFindings,
  paintState,
  readBoard,
  refusalText,
  statusNote
} from "./chunk-views-board.shared.js";
import {
  authoringFailures
} from "./chunk-authoring-messages.shared.js";
import {
  findTerms
} from "./chunk-recall-words.shared.js";
import {
  requireReadable,
  requireSendable
} from "./chunk-check-sendable.shared.js";
import {
  MAX_FREE_FORM
} from "./chunk-session-request.shared.js";
import {
  NOT_SET_UP,
  RunRepository,
  shorten,
  spentText
} from "./chunk-views-spent.shared.js";
import {
  FolderTree
} from "./chunk-operations-workspace-folder-tree.shared.js";
import {
  MAX_REPLY_LENGTH,
  Work,
  addressTo,
  allSendsSucceeded,
  answerStored,
  attemptDepth,
  beginWork,
  cancel,
  changeSchema,
  changedFiles,
  diff,
  dispatch,
  dispatchWords,
  findHolder,
  finishWork,
  gatherPromptInput,
  joinChanges,
  lifecycleFailures,
  logReply,
  migrateReleasedWork,
  pathsOf,
  pointerTo,
  prepare,
  refuseIfOvertaken,
  replyFailures,
  requestWords,
  resolve,
  storeKeptAnswers,
  storeReport,
  takeSnapshot,
  takeoverFailures,
  unsentAttempt,
  unverified,
  verifyWords,
  withObjectsIn,
  writeAsOwn
} from "./chunk-operations-first-use.shared.js";
import {
  CommitTree
} from "./chunk-git-commit-tree.shared.js";
import {
  DISPATCH_WORKFLOW,
  requireCurrentSetup
} from "./chunk-operations-setup-record.shared.js";
import {
  annotate,
  askRetry,
  assign,
  mayReceive,
  mayReport,
  recordOutage,
  release,
  sentPackets,
  settle,
  takeLease,
  withLandingLock,
  workWords
} from "./chunk-ledger-results-files.shared.js";
import {
  findCollision,
  isAncestor,
  readObjects,
  writeAtomically
} from "./chunk-dispatch-conflict.shared.js";
import {
  OwnRefs
} from "./chunk-git-own-refs.shared.js";
import {
  gitDirectory
} from "./chunk-git-remote-url.shared.js";
import {
  digest,
  findEndOfWork,
  findLastAnswer,
  isAskedByPerson,
  isInFlight,
  isOutage,
  isSettled,
  isUnfinished,
  ledgerFailures,
  readReceipt,
  sumUsage
} from "./chunk-packet-verification.shared.js";
import {
  check
} from "./chunk-check-check.shared.js";
import {
  overlay,
  readOne
} from "./chunk-packet-tree.shared.js";
import {
  judge,
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  Project,
  createReader
} from "./chunk-check-project.shared.js";
import {
  findWhileUnsent3 as findWhileUnsent,
  findingsText,
  globMatcher,
  loadConfig
} from "./chunk-check-config.shared.js";
import {
  ANYONE,
  CHANGES_TITLE,
  NO_FILE,
  PRESETS,
  array,
  decode,
  describeCorrection,
  encode,
  fieldTitle,
  findAgent,
  fold,
  idFromPath,
  isSkippedPath,
  languageOf,
  localAgent,
  object,
  prompt,
  require_dist,
  string
} from "./chunk-prompt-results.shared.js";
import {
  require_node_util
} from "./chunk-util.shared.js";
import {
  holderFile,
  isCutOff,
  noteCall
} from "./chunk-work-holder.shared.js";
import {
  gitFolderOf,
  ledgerGit
} from "./chunk-work-places.shared.js";
import {
  ABSENT,
  fingerprintIn,
  readIfPresent,
  withScratchFolder
} from "./chunk-work-tree-files.shared.js";
import {
  READ_ONLY,
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  Failure,
  asFailure,
  codeSpan,
  escapeForLog,
  findLeaks,
  joinTexts,
  maskSecrets,
  plain,
  quote,
  quoteAll,
  shellLine,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/dispatch/requests/lifting.ts
var PERMITS = /\b(you (may|can)(?!not|['’]t| not)|(?<!not |n['’]t |never )(ignore|disregard|forget|skip|drop|allowed?|fine|ok(ay)?)|go ahead|feel free|no longer|lift(ed)?|waived?|(does not|doesn['’]t) apply)\b|(?<![不别勿]|不要|不能)(可以|允许|忽略|解除|取消|放宽)|不再|不用管|不必|无需/i;
var NAMES_A_LIMIT = /\b(constraint|restriction|rule)s?\b|约束|限制/i;
function findLiftedConstraint(text, { known, requires }) {
  if (!PERMITS.test(text)) return void 0;
  const constraints = [
    ...known.written.constraints.flatMap(({ list: list2 }) => list2.items.map((item) => item.text)),
    ...known.reported.constraints.map((item) => item.text),
    ...(requires?.must_not_edit ?? []).map((glob) => `must_not_edit: ${glob}`)
  ];
  const said = findTerms(text);
  const [closest] = constraints.map((constraint) => {
    const words2 = [...findTerms(constraint.replace(/^must_not_edit: |\b(not|never)\b/gi, ""))];
    const shared = words2.filter((word) => said.has(word)).length;
    return { constraint, shared, isClose: shared >= Math.min(2, words2.length || 1) };
  }).sort((a, b) => Number(b.isClose) - Number(a.isClose) || b.shared - a.shared);
  return closest && (closest.isClose || NAMES_A_LIMIT.test(text)) ? closest.constraint : void 0;
}

// src/dispatch/requests/review.ts
var MAX_THREAD = 2e3;
var MAX_THREADS = 2e4;
function toReply({ text, threads, url = "" }) {
  const shorten2 = (whole, limit, rest2 = url) => {
    const masked = maskSecrets(whole.trim());
    const mark = ` […] ${rest2}`;
    return masked.length > limit ? masked.slice(0, limit - mark.length) + mark : masked;
  };
  const shown = [];
  let room = MAX_THREADS;
  for (const thread of threads) {
    const each = shorten2(threadText(thread), MAX_THREAD);
    room -= each.length;
    if (room < 0) break;
    shown.push(each);
  }
  const counts = /* @__PURE__ */ new Map();
  for (const { path } of threads.slice(shown.length)) counts.set(path, (counts.get(path) ?? 0) + 1);
  const left = threads.length - shown.length;
  const files = [...counts].map(([path, count]) => `${path} (${count})`).join(", ");
  const rest = left > 0 ? [`[…] +${left}: ${shorten2(files, MAX_THREAD, "")}
${url}`] : [];
  const all = [...shown, ...rest].join("\n\n").trim();
  return { reply: { kind: "note", text: shorten2(text, MAX_REPLY_LENGTH), threads: all }, left };
}
function threadText({ path, line, comments }) {
  const said = comments.map(({ author, text }) => `${author}: ${text.trim()}`.replace(/^/gm, "  "));
  return [line === void 0 ? path : `${path}:${line}`, ...said].join("\n");
}

// src/dispatch/requests/ask.ts
function askToSend(ports, transaction, request) {
  const packet = findSendable(ports, transaction, request.id);
  const { id } = packet;
  refuseIfOvertaken(transaction, id, request);
  const last = transaction.lastAttempt(id);
  if (request.kind === "review" && last?.state === "cancelled") throw replyFailures.cancelled(id);
  const { reply, remarks } = readRequest(request);
  const force = request.kind === "retry" && request.force;
  const hasEnded = last !== void 0 && isSettled(last);
  const isForLater = last && !hasEnded && reply?.kind === "note" && transaction.origin && !force;
  if (reply) logReply(transaction, id, reply, Boolean(isForLater));
  const to = request.kind === "retry" ? request.to?.trim() : void 0;
  if (to !== void 0) {
    requireAble(ports, addressTo(packet, to));
    assign(transaction, id, to, packet.contract.to);
  }
  const known = transaction.record(id);
  if (!isForLater && !(known && isAskedByPerson(known))) {
    const isInformed = force || hasEnded && !isCutOff2(known) && (reply || to || transaction.origin);
    const { needsForce } = transaction.origin ? replyFailures : lifecycleFailures;
    if (last && !last.idempotent && !isInformed) throw needsForce(id, last.state);
    askRetry(
      transaction.change(id, "retry-asked", last?.number ?? 0, { detail: force ? "--force" : void 0 })
    );
  }
  const next = (last?.number ?? 0) + 1;
  if (reply)
    requireRoom(
      ports,
      transaction,
      addressTo(packet, findHolder(packet.contract.to, transaction.record(id))),
      next
    );
  const { project, commit } = ports.tip();
  const lifted = reply && findLiftedConstraint(reply.text, gatherPromptInput(project, packet, commit, transaction.view));
  if (lifted) remarks.push(requestWords.liftsNothing(packet.path, lifted));
  const said = isForLater ? requestWords.forLater(id, last.state) : requestWords.asked(id, next);
  const words2 = joinTexts([request.kind === "answer" ? answerStored(id) : said, ...remarks]);
  return { ok: true, words: words2, ids: [id], pulls: [], remarks };
}
function isCutOff2(record) {
  const last = record?.attempts.at(-1);
  if (last?.state !== "cancelled" || last.lease === void 0 || findEndOfWork(last)) return false;
  return !record?.log.some(
    ({ event, attempt }) => attempt === last.number && /^(receipt-late|output-kept)$/.test(event)
  );
}
function findSendable(ports, { view }, id) {
  const { project } = ports.tip();
  const [path] = project.findPaths(id);
  if (path === void 0) throw packetFailures.unknownPacket(id);
  const verdict = findCollision(id, ports.tip(), view) ?? check(project, path, { ...sentPackets(view), has: () => false });
  if (!verdict.packet || !verdict.valid || verdict.draft) throw packetFailures.notSendable(verdict);
  return verdict.packet;
}
function requireAble(ports, packet) {
  const { project } = ports.tip();
  const { config } = project;
  const { to } = packet.contract;
  const listed = Object.keys(config.agents);
  const known = ports.policy.inWorkingTree ? [.../* @__PURE__ */ new Set([...listed, ...PRESETS, ANYONE])].filter(
    (name2) => name2 === ANYONE || localAgent(config, name2) || (findAgent(config, name2)?.target ?? config.default_target) === "outbox"
  ) : listed;
  const isKnown = known.length === 0 ? /^[^\n,，、]{1,100}$/.test(to) : known.map(fold).includes(fold(to));
  if (!isKnown) throw takeoverFailures.unknownAgent(to, known);
  const verdict = judge(packet.path, packet, findWhileUnsent(packet, project), config);
  if (!verdict.valid) throw packetFailures.notSendable(verdict);
}
function readRequest(request) {
  const { kind, text } = request;
  if (text === void 0) return { remarks: [] };
  if (request.kind !== "review")
    return { reply: { kind: kind === "answer" ? kind : "note", text }, remarks: [] };
  const { reply, left } = toReply(request);
  const comments = request.threads.flatMap((thread) => thread.comments.map((comment) => comment.text));
  const [secret] = findLeaks([text, ...comments].join("\n"));
  const remarks = [
    ...request.threads.length > 0 ? [requestWords.threads(request.threads.length - left, left)] : [],
    ...secret ? [requestWords.masked(secret.kind)] : []
  ];
  return { reply, remarks };
}
function requireRoom(ports, transaction, packet, attempt) {
  const view = transaction.result().at(transaction.view.version);
  const { policy, usualTarget } = ports;
  const target = policy.redirect ?? policy.chooseTarget(packet.contract.to, ports.tip().project.config, usualTarget);
  const { now, nonce } = transaction;
  const prepared = prepare(ports, { packet, target, attempt }, { view, now, nonce });
  if (prepared.kind === "refusal" && prepared.lasting)
    throw replyFailures.unsendable(packet.id, prepared.why);
}

// src/dispatch/requests/handle.ts
var REFUSALS = [
  "usage",
  "packet-unknown",
  "packet-invalid",
  "reply-refused",
  "not-dispatched",
  "not-blocked",
  "attempt-open",
  "needs-force",
  "request-overtaken"
];
async function handleRequest(ports, request, origin) {
  if (!ports.policy.onRunner) await storeKeptAnswers(ports, await ports.ledger.read(), false);
  return ports.ledger.update((transaction) => applyRequest(ports, transaction, request, origin), {
    mayStart: () => ports.isFirstUse()
  });
}
function applyRequest(ports, transaction, request, origin) {
  if (!origin) return { ...act(ports, transaction, request), isRepeat: false };
  const [earlier] = transaction.view.findOutcomes([origin.key]);
  if (earlier) return { ...earlier, isRepeat: true };
  transaction.origin = origin;
  let outcome;
  try {
    outcome = act(ports, transaction, request);
  } catch (error) {
    if (!(error instanceof Failure && REFUSALS.includes(error.code))) throw error;
    transaction.discardChanges();
    outcome = { ok: false, words: error.text, ids: [], pulls: [] };
  }
  transaction.setOutcome(origin.key, outcome);
  return { ...outcome, isRepeat: false };
}
function act(ports, transaction, request) {
  if (request.kind === "other") return { ok: request.ok, words: request.words, ids: [], pulls: [] };
  if (request.kind === "cancel") return cancel(ports, transaction, request);
  if (request.kind === "resolve") return resolve(ports, transaction, request);
  return askToSend(ports, transaction, request);
}

// src/dispatch/intervene.ts
async function retry(ports, id, force, note, to) {
  const { remarks = [] } = await handleRequest(ports, { kind: "retry", id, force, text: note, to });
  const run = await dispatch(ports, { only: [id] });
  return { ...run, notices: [...remarks, ...run.notices] };
}
function answer(ports, id, text) {
  return handleRequest(ports, { kind: "answer", id, text });
}
async function resolve2(ports, id, state, reason) {
  return (await handleRequest(ports, { kind: "resolve", id, state, reason })).ids[0] ?? id;
}
function startLedger(ports, choice) {
  return ports.ledger.update(
    (transaction) => {
      if (transaction.view.exists) throw ledgerFailures.exists();
      const tip = ports.tip();
      const { project } = tip;
      if (!choice && project.paths.length > 0) throw ledgerFailures.missing();
      if (choice !== "adopt") return { adopted: [] };
      project.preload(project.paths);
      const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
      const adopted = ids.filter(
        (id) => !project.find(id)?.contract.draft && !transaction.view.hasResultFile(id)
      );
      for (const id of adopted) {
        const record = transaction.change(id, "adopted", 0);
        settle(transaction, record, "done", "adoption", { unsent: unsentAttempt(id, tip, transaction) });
      }
      return { adopted };
    },
    { mayStart: () => true }
  );
}

// src/dispatch/receive.ts
var import_node_util = __toESM(require_node_util(), 1);
function receive(ledger, arrival) {
  return ledger.update((transaction) => {
    const { view } = transaction;
    const attempt = findAttempt(view, arrival);
    const taken = takeLease(transaction, arrival.id, arrival.run);
    if (!taken) throw lifecycleFailures.taken(arrival.id, attempt.state);
    annotate(taken, { start: arrival.start });
    return toReceived(view.record(arrival.id)?.id ?? arrival.id, taken, view);
  });
}
function findAttempt(view, { id, pointer }) {
  const attempts = view.record(id)?.attempts ?? [];
  const attempt = pointer ? findClaimed(view, pointer) : attempts.at(-1);
  if (!attempt) throw lifecycleFailures.neverSent(id);
  if (attempt !== attempts.at(-1)) throw lifecycleFailures.superseded(id, attempt.number);
  return attempt;
}
function findClaimed(view, pointer) {
  const { attempts = [] } = view.record(pointer.id) ?? {};
  const attempt = attempts.find((each) => (0, import_node_util.isDeepStrictEqual)(pointerTo(pointer.id, each), pointer));
  if (!attempt) throw lifecycleFailures.forged();
  return attempt;
}
function toReceived(id, { number, lease = "", model, requires }, view) {
  return { id, attempt: number, lease, model, prompt: view.prompt(id), requires };
}

// src/operations/start-run.ts
var PURPOSES = {
  send: t("sends the packet", "发出交接包"),
  close: t("closes the pull request", "关闭拉取请求")
};
async function startActionRun(repository, purpose) {
  const { github } = repository;
  const { en, zh } = PURPOSES[purpose];
  const byHand = `\`gh workflow run ${DISPATCH_WORKFLOW}\``;
  const waits = (why) => t(
    `The Action's next run ${en}. To start one now, run ${byHand}. ${why.en}`,
    `Action 下次运行时会${zh}。要立即启动，请运行 ${byHand}。${why.zh}`
  );
  if (!github)
    return waits(
      t("With `GITHUB_TOKEN` set, this command starts it.", "设置了 `GITHUB_TOKEN` 时，此命令会自行启动。")
    );
  const ref = repository.defaultBranch().branch.replace("refs/heads/", "");
  try {
    await github.write(
      (octokit) => octokit.rest.actions.createWorkflowDispatch({
        ...github.repository,
        workflow_id: DISPATCH_WORKFLOW,
        ref
      })
    );
    return t(`Started a run of the Action, which ${en}.`, `已启动 Action，它会${zh}。`);
  } catch (error) {
    return waits(asFailure(error).text);
  }
}
async function passToAction(repository, { statuses, notices }) {
  const isLeft = statuses.some(
    ({ waits }) => waits.some((wait) => wait.kind === "other-sender" && wait.sender === "action")
  );
  if (isLeft && repository.hasRemote) notices.push(await startActionRun(repository, "send"));
}

// src/operations/taken/received-work.ts
import { posix } from "node:path";

// src/prompt/since-written.ts
var MAX_NAMED = 30;
var name = ({ branch, commit }) => [branch && quote(branch), commit && codeSpan(commit.slice(0, 7))].filter(Boolean).join(" @ ");
var list = (paths, separator) => quoteAll(paths.slice(0, MAX_NAMED), separator) + (paths.length > MAX_NAMED ? ` (+${paths.length - MAX_NAMED})` : "");
var words = {
  title: t("Since this was written", "写下之后的变化"),
  heads: (written, now) => name(written) === name(now) ? t(`It was written at ${name(now)}, where you are now.`, `它写于 ${name(now)}，也就是你现在的位置。`) : t(
    `It was written at ${name(written)}, and you are at ${name(now)}.`,
    `它写于 ${name(written)}，而你现在位于 ${name(now)}。`
  ),
  otherBranch: t(
    "That is another branch. If the earlier work is missing here, report blocked and ask the user to switch back: a switch of your own counts as your edits.",
    "这是另一个分支。如果这里缺少之前的工作，请报告 blocked 并请用户切换回去：你自己切换分支会算作你的修改。"
  ),
  uncommitted: (paths) => t(`Not committed then: ${list(paths)}`, `当时尚未提交：${list(paths, "、")}`),
  changed: (paths) => paths.length > 0 ? t(`Changed since: ${list(paths)}`, `此后有改动：${list(paths, "、")}`) : t("No file has changed since.", "此后没有文件改动。"),
  gone: t(
    "That commit is no longer in this clone, so any file may have changed. Check each conclusion before you rely on it.",
    "该提交已不在本克隆中，任何文件都可能已经改动。依据每条结论之前请先核实。"
  ),
  mark: (paths) => t(`(check again: ${list(paths)} changed) `, `（请重新核实：${list(paths, "、")} 已改动）`)
};
function withSinceWritten(prompt2, { written, now, uncommitted, changed }, labels, language) {
  const lines = [
    words.heads(written, now),
    ...written.branch && written.branch !== now.branch ? [words.otherBranch] : [],
    ...uncommitted.length > 0 ? [words.uncommitted(uncommitted)] : [],
    changed ? words.changed(changed) : words.gone
  ];
  const marked = prompt2.replace(/^[-| ]*(F\d+): /gm, (start, label) => {
    const cited = (changed ?? []).filter((path) => cites(labels[label] ?? "", path));
    return cited.length > 0 ? start + words.mark(cited)[language] : start;
  });
  const section = `
## ${words.title[language]}

${lines.map((line) => `- ${line[language]}`).join("\n")}
`;
  const last = marked.lastIndexOf("\n## ");
  return marked.slice(0, last) + maskSecrets(section) + marked.slice(last);
}
function cites(text, path) {
  const steps = path.split("/");
  const names = [
    ...steps.map((_, index) => steps.slice(index).join("/")),
    ...steps.slice(1).map((_, index) => `${steps.slice(0, index + 1).join("/")}/`)
  ];
  return names.some((each) => {
    const parts = text.split(each);
    return parts.slice(1).some((after, index) => !/(?:[\w.-]|\w\/)$/.test(parts[index] ?? "") && !/^\.?[\w/-]/.test(after));
  });
}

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

// src/operations/taken/since-written.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { dirname, join } from "node:path";
var noteSchema = object({
  branch: string().optional(),
  commit: string().optional(),
  uncommitted: array(changeSchema)
});
var noteFile = ({ directory }, id) => join(gitFolderOf(directory), "handoff", "written", `${digest(fold(id))}.json`);
var currentBranch = (git) => git.maybe(["symbolic-ref", "--quiet", "--short", "HEAD"]);
function noteWhereWritten({ git, tree, configPath }, paths) {
  try {
    const { config } = loadConfig(tree, configPath);
    if (!config) return;
    const project = new Project(new FolderTree(git.directory), config);
    const local = paths.filter(
      (path) => project.paths.includes(path) && project.reading(path).packet?.contract.local_only
    );
    if (local.length === 0) return;
    const commit = git.commitAt("HEAD");
    const note = { branch: currentBranch(git), commit, uncommitted: changesSince(git, commit) };
    for (const file of local.map((path) => noteFile(git, idFromPath(path)))) {
      (0, import_node_fs.mkdirSync)(dirname(file), { recursive: true });
      writeAtomically(file, JSON.stringify(note));
    }
  } catch {
  }
}
function findOtherBranch(git, id) {
  const branch = readNote(git, id)?.branch;
  return branch === currentBranch(git) ? void 0 : branch;
}
function findSinceWritten(git, path, packets) {
  const note = readNote(git, idFromPath(path)) ?? noteFromHistory(git, path);
  if (!note) return void 0;
  const { branch, commit, uncommitted } = note;
  const isGone = commit !== void 0 && git.commitAt(commit) === void 0;
  const undone = uncommitted.map((change) => ({ ...change, before: change.after, after: change.before }));
  const outside = (changes) => pathsOf(changes).filter((each) => !each.startsWith(`${packets}/`));
  return {
    written: { branch, commit },
    now: { branch: currentBranch(git), commit: git.commitAt("HEAD") },
    uncommitted: outside(uncommitted),
    changed: isGone ? void 0 : outside(joinChanges(undone, changesSince(git, commit)))
  };
}
function readNote(git, id) {
  return noteSchema.safeParse(JSON.parse(readIfPresent(noteFile(git, id)).toString() || "null")).data;
}
function noteFromHistory(git, path) {
  const commit = git.maybe(["rev-list", "-1", "HEAD", "--", path]);
  return commit ? { commit, uncommitted: [] } : void 0;
}
function changesSince(git, commit) {
  return withScratchFolder((objects) => {
    const scratch = withObjectsIn(git, objects);
    return diff(scratch, commit ?? scratch.text(["mktree"], ""), takeSnapshot(scratch).files);
  });
}

// src/operations/taken/received-work.ts
async function receiveWork(repository, arrival, holder = {}) {
  const { ledger, workplace } = repository;
  const { id = arrival.id, attempts = [] } = (await ledger.read()).record(arrival.id) ?? {};
  const last = attempts.at(-1);
  if (!last || !mayReceive(last)) return receive(ledger, arrival);
  repository.answers.followLedger();
  const hold = repository.findHold();
  if (hold) throw new Failure("held", hold, 1);
  refuseIfBehind(repository, id, last);
  const { git, isClaimed } = workplace;
  return whileUntaken(repository, id, last, async () => {
    const project = repository.policy.inWorkingTree ? repository.tip().project : void 0;
    const since = project && findSinceWritten(git, last.path, project.config.packets);
    const work = createWork(repository, id, last);
    await beginWork(work, { attempt: last.number, isRetry: isUnfinished(attempts.at(-2)), isClaimed });
    const received = await receive(ledger, arrival);
    workplace.onBegin(id);
    const stored = holder.call ? forSubAgent(received.prompt, id) : received.prompt;
    const language = project?.find(id)?.language ?? work.record.language;
    const prompt2 = since ? withSinceWritten(stored, since, last.labels ?? {}, language) : stored;
    writeAtomically(holderFile(work.record, "prompt"), prompt2);
    work.save({ holder: { ...holder, lease: received.lease } });
    return { ...received, prompt: prompt2 };
  });
}
function refuseIfBehind(repository, id, { commit, requires }) {
  const { git, policy } = repository;
  if (policy.inWorkingTree || isAncestor(git, commit, "HEAD")) return;
  const { project } = repository.tip();
  const packet = project.find(id);
  const needsFiles = packet && (requires || packet.contract.depends_on.length > 0);
  const missing = needsFiles && repository.findMissingCommit(packet);
  if (!missing) return;
  const outsidePackets = [":/", `:(top,exclude,literal)${project.config.packets}`];
  const compare = ["diff", "--quiet", `HEAD...${missing}`, "--", ...outsidePackets];
  if (git.with({ GIT_LITERAL_PATHSPECS: "0" }).maybe(compare) === void 0)
    throw new Failure("behind", dispatchWords.headIsBehind(missing), 1);
}
function awaitSubAgent(repository, id, last, call) {
  return whileUntaken(
    repository,
    id,
    last,
    async () => noteCall(createWork(repository, id, last).record, { call })
  );
}
function createWork({ workplace }, id, { claim, task, requires, guards }) {
  const { git, ledger } = workplace;
  return Work.create(git, { id, claim, ledger, language: languageOf(task), requires, guards, holder: {} });
}
async function whileUntaken({ ledger, workplace }, id, { claim }, use) {
  try {
    return await withLandingLock(workplace.git.directory, async () => {
      const last = (await ledger.read()).lastAttempt(id);
      if (last?.claim !== claim || !mayReceive(last)) throw lifecycleFailures.taken(id, last?.state ?? "");
      return use();
    });
  } catch (error) {
    const { code, text, status } = explainReadOnly(error);
    throw status === 1 ? error : new Failure(code, workWords.notStarted(text));
  }
}
function explainReadOnly(error) {
  const failure = asFailure(error);
  const isReadOnly = error.code === "EROFS";
  return isReadOnly ? new Failure(failure.code, joinTexts([failure.text, READ_ONLY])) : failure;
}
function excuseReceiptFile(git, lease, path) {
  if (posix.basename(path) !== "receipt.json" || path.startsWith("../")) return;
  const work = Work.all(git).find(({ record }) => record.holder?.lease === lease);
  const { start, requires } = work?.record ?? {};
  const blobIn = (tree) => git.maybe(["rev-parse", "--verify", `${tree}:${path}`]);
  if (!work || !start?.files || blobIn(start.committed)) return;
  if (requires?.must_not_edit.some((glob) => globMatcher(glob)(path))) return;
  const earlier = blobIn(start.files);
  const change = {
    path,
    before: earlier ? `100644:${earlier}` : ABSENT,
    after: fingerprintIn(git.directory, path)
  };
  try {
    work.note({ kind: "handoff", folder: git.directory, changes: [change] });
  } catch (error) {
    throw explainReadOnly(error);
  }
}
async function finishReceivedWork(repository, report) {
  const view = await repository.ledger.read();
  const last = view.lastAttempt(report.id ?? view.findIdByLease(report.lease) ?? "");
  if (!last || !mayReport(last, report.lease)) return {};
  const { receipt } = readReceipt(report.answer, last.criteria);
  if (!receipt && !report.final) return {};
  const { git, isClaimed } = repository.workplace;
  const language = languageOf(last.task);
  migrateReleasedWork(git);
  const work = Work.find(git, last.claim);
  if (!work?.record.start || work.record.copy)
    return { verification: last.requires && unverified(verifyWords.receivedElsewhere[language]) };
  try {
    work.save({ requires: last.requires, guards: last.guards, language });
  } catch (error) {
    throw explainReadOnly(error);
  }
  const saysDone = receipt?.status === "done" && report.failure === void 0;
  const refusal2 = saysDone && repository instanceof RunRepository && repository.findUncommitted(last);
  const judged = await finishWork(work, saysDone && !refusal2, isClaimed);
  const verification = refusal2 ? unverified(refusal2[language]) : judged.verification;
  return { verification, diff: judged.diff, changedFiles: changedFiles(repository, last, verification) };
}

// src/operations/lifecycle.ts
function receivePacket(repository, arrival, holder) {
  return repository.policy.onRunner ? receive(repository.ledger, arrival) : receiveWork(repository, arrival, holder);
}
async function reportReceipt(repository, report, {
  dispatchReleased,
  onStored,
  isJudged = repository.policy.onRunner
}) {
  const judged = isJudged ? report : { ...report, ...await finishReceivedWork(repository, report) };
  const stored = await repository.ledger.update((transaction) => storeReport(transaction, judged));
  repository.answers.followLedger();
  await onStored?.(stored);
  if (stored.refusal) return { stored, ok: false };
  return { stored, ...dispatchReleased ? await followUp(repository) : { ok: true } };
}
async function resolvePacket(repository, asked, { dispatchReleased, onStored }) {
  const id = await resolve2(repository, asked.id, asked.state, asked.reason);
  repository.answers.followLedger();
  await onStored?.(id);
  return { id, ...dispatchReleased ? await followUp(repository) : { ok: true } };
}
async function retryPacket(repository, id, { force = false, note, to }) {
  const run = await retry(repository, id, force, note, to);
  await passToAction(repository, run);
  return { ok: allSendsSucceeded(run), run };
}
async function answerPacket(repository, asked, { dispatchReleased, onStored }) {
  const {
    ids: [id = asked.id],
    remarks = []
  } = await answer(repository, asked.id, asked.text);
  await onStored?.(id);
  const followed = dispatchReleased ? await followUp(repository, [id]) : { ok: true };
  followed.run?.notices.unshift(...remarks);
  if (followed.run) await passToAction(repository, followed.run);
  return { id, ...followed };
}
async function readLog(repository, id, { allowUnsent }) {
  const { view } = await storeKeptAnswers(repository, await repository.ledger.read(), true);
  const record = view.record(id);
  if (record) return record;
  if (!allowUnsent) throw lifecycleFailures.neverSent(id);
  if (repository.tip().project.findPaths(id).length === 0) throw packetFailures.unknownPacket(id);
  return { id, attempts: [], log: [] };
}
function failedFollowUp(error) {
  const { code, text } = asFailure(error);
  return { ok: false, failure: new Failure(code, dispatchWords.notFollowedUp(text)) };
}
function followUp(repository, only) {
  return dispatch(repository, { only }).then((run) => ({ ok: allSendsSucceeded(run), run }), failedFollowUp);
}

// src/operations/run-once/messages.ts
var refusal = (code, en, zh) => new Failure(code, t(en, zh), 1);
var runWords = {
  marked: (path) => t(
    `Wrote \`local_only: true\` into ${quote(path)}, so that a merge does not send it again.`,
    `已在 ${quote(path)} 中写入 \`local_only: true\`，合并后不会再次发送。`
  ),
  saved: (path) => t(
    `Saved the packet as ${quote(path)}, with \`local_only: true\`.`,
    `已把交接包保存为 ${quote(path)}，并带有 \`local_only: true\`。`
  ),
  adopted: (path, parent) => t(
    `Wrote ${quote(`parent: ${parent}`)} into ${quote(path)}, since it is run from inside that packet's attempt.`,
    `已在 ${quote(path)} 中写入 ${quote(`parent: ${parent}`)}，因为它是在该交接包的尝试中运行的。`
  ),
  stillRunning: (id) => t(
    `${quote(id)} was not run again: its attempt has not ended. Run this again once it has, to see the result.`,
    `${quote(id)} 的尝试尚未结束，因此没有再次运行。结束后再运行此命令即可看到结果。`
  ),
  notAgain: (id, retry2) => t(
    `${quote(id)} was not run again: that is its stored result. ${quote(retry2, 200)} asks for another attempt.`,
    `${quote(id)} 没有再次运行，以上是已保存的结果。${quote(retry2, 200)} 可再尝试一次。`
  )
};
var runFailures = {
  alreadySent: (id) => refusal(
    "not-local",
    `Dispatch has sent ${quote(id)}, so running it here would do the work twice. See ${quote(`handoff status ${id}`)}; \`handoff retry\` sends it again.`,
    `${quote(id)} 已经分发过，在这里运行会重复执行。请查看 ${quote(`handoff status ${id}`)}；\`handoff retry\` 可再次发送。`
  ),
  ranElsewhere: (id, result, branch) => refusal(
    "not-local",
    `${quote(id)} has run in another clone: ${quote(branch)} has its result, ${quote(result, 300)}. Pull or merge that branch first.`,
    `${quote(id)} 已在另一个克隆中运行过：${quote(branch)} 上有它的结果 ${quote(result, 300)}。请先拉取或合并该分支。`
  ),
  maySend: (id, branch) => refusal(
    "not-local",
    `${quote(id)} is on ${quote(branch)}, from where it may reach dispatch, so running it here could do the work twice. Leave it to dispatch. Or add \`local_only: true\` to its front matter and commit that on that branch, push the branch if it was pushed before, and run it again.`,
    `${quote(id)} 已在 ${quote(branch)} 上，可能被分发，在这里运行会有重复执行的风险。请交给分发处理，或在它的前置元数据中加入 \`local_only: true\` 并提交到该分支（分支推送过的话请再次推送），然后重新运行。`
  ),
  staged: (path) => refusal(
    "not-local",
    `${quote(path)} is staged without \`local_only: true\`, so the next commit could have it sent as well. Add that line to its front matter, \`git add\` the file, and run it again.`,
    `${quote(path)} 已暂存，但没有 \`local_only: true\`，下一次提交后可能会被再次发送。请在它的前置元数据中加入这一行，\`git add\` 该文件，然后重新运行。`
  ),
  cannotWrite: (path, line) => refusal(
    "not-local",
    `To run here, ${quote(path)} needs ${quote(line)} in its front matter, and says otherwise or cannot be edited safely. Write that line yourself.`,
    `要在这里运行，${quote(path)} 的前置元数据中需要有 ${quote(line)}，但它写的不是这样，或无法安全修改。请手动写入这一行。`
  ),
  otherParent: (id, caller) => refusal(
    "parent-differs",
    `${quote(id)} is run from inside ${quote(caller)}, but does not descend from it, so it would shed that packet's constraints. Write ${quote(`parent: ${caller}`)}.`,
    `${quote(id)} 是在 ${quote(caller)} 的尝试中运行的，却不是它的后代，会丢掉它的约束。请写 ${quote(`parent: ${caller}`)}。`
  ),
  tooDeep: (limit) => refusal(
    "loop-guard",
    `Attempts are already nested ${limit} deep here, which is the most, so nothing was started. Do the work in this attempt, or report \`blocked\`.`,
    `此处的尝试已嵌套 ${limit} 层，达到上限，因此没有启动任何任务。请在当前尝试中完成工作，或报告 \`blocked\`。`
  ),
  unknownCaller: (caller) => refusal(
    "parent-differs",
    `\`HANDOFF_ID\` says that this runs inside ${quote(caller)}, which is not in this working tree, so its constraints cannot be passed on. Bring that packet here.`,
    `\`HANDOFF_ID\` 表明当前处于 ${quote(caller)} 的尝试中，但工作区里没有它，无法传递它的约束。请先把该交接包放到这里。`
  ),
  noProgram: (id, agent) => refusal(
    "no-program",
    `${quote(id)} is for ${quote(agent)}, which has no program on this machine. Address it to \`claude\` or \`codex\` (with \`--to\`, or \`to:\` in its file), or give the agent a \`preset\` or a \`command\` in the config. A session takes it for itself with \`handoff receive\`.`,
    `${quote(id)} 的接收方 ${quote(agent)} 在本机没有对应的程序。请把接收方改为 \`claude\` 或 \`codex\`（用 \`--to\`，或文件中的 \`to:\`），或在配置中为该智能体设置 \`preset\` 或 \`command\`。会话要亲自领取它，请用 \`handoff receive\`。`
  )
};

// src/operations/run-once/dispatchable.ts
var INDEX = "";
function refuseIfDispatchable(workspace, paths) {
  const findUnmarked = createUnmarkedFinder(workspace);
  for (const path of paths) {
    const id = idFromPath(path);
    if (workspace.seen.shared.entry(id)?.last) throw runFailures.alreadySent(id);
    const ref = findUnmarked(path);
    if (ref === INDEX) throw runFailures.staged(path);
    if (ref !== void 0) throw runFailures.maySend(id, ref.replace(/^refs\/\w+\//, ""));
  }
}
function refuseIfRanElsewhere({ git, seen }, paths) {
  const { results } = seen.both;
  if (!results) return;
  const refs = [...new OwnRefs(git).list(["refs/remotes/origin"]).refs.keys()].reverse();
  for (const id of paths.map(idFromPath).filter((each) => !results.has(each) && !seen.both.entry(each)?.last)) {
    const result = results.pathOf(id);
    const copies = readObjects(
      git,
      refs.map((ref) => `${ref}:${result}`)
    );
    const wasDeleted = (ref) => isAncestor(git, git.text(["rev-list", "-1", ref, "--", result]), "HEAD");
    const holder = refs.find((ref, index) => copies[index] && !wasDeleted(ref));
    if (holder) throw runFailures.ranElsewhere(id, result, holder.replace("refs/remotes/", ""));
  }
}
function isDispatchable(workspace, path) {
  return createUnmarkedFinder(workspace)(path) !== void 0;
}
function createUnmarkedFinder(workspace) {
  const [git, { config }] = [ledgerGit(workspace.git), workspace];
  const own = new OwnRefs(git);
  const { refs } = own.list(["refs/remotes/origin", "refs/heads"]);
  const main = own.defaultBranch();
  const searched = [`refs/remotes/origin/${main}`, `refs/heads/${main}`, "HEAD"].flatMap((ref) => {
    const commit = ref === "HEAD" ? git.commitAt(ref) : refs.get(ref);
    return commit ? { ref, project: new Project(new CommitTree(git, commit), config) } : [];
  });
  const read = createReader(config);
  const revisions = [...[...refs.keys()].reverse(), INDEX];
  return (path) => {
    const byId = searched.find(
      ({ project }) => project.findPaths(idFromPath(path)).some((each) => !project.reading(each).packet?.contract.local_only)
    )?.ref;
    if (!path.startsWith(`${config.packets}/`)) return byId;
    const copies = readObjects(
      git,
      revisions.map((revision) => `${revision}:${path}`)
    );
    const byPath = revisions.find(
      (_, index) => copies[index] && !read(path, copies[index]).packet?.contract.local_only
    );
    return byId === "HEAD" ? byPath ?? byId : byId ?? byPath;
  };
}

// src/authoring/set-key.ts
var import_node_util2 = __toESM(require_node_util(), 1);
var import_yaml = __toESM(require_dist(), 1);
function setKey(bytes, key, value, read) {
  const { packet, faults } = read(bytes);
  if (!packet) return void 0;
  const file = decode(bytes);
  const wanted = { ...packet.contract, [key]: value };
  return candidateEdits(file.text, packet, key, (0, import_yaml.stringify)(value, { lineWidth: 0 }).trimEnd()).map((text) => encode({ ...file, text })).find((edited) => {
    const after = read(edited);
    return after.faults.length === faults.length && (0, import_node_util2.isDeepStrictEqual)(after.packet?.contract, wanted);
  });
}
function candidateEdits(text, { positions }, key, value) {
  const { line, column } = positions[key] ?? positions.to ?? { line: 2, column: 1 };
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1] ?? "";
  let offset = column - 1;
  while (offset < own.length && own.slice(0, offset + 1).normalize("NFC").length < column) offset++;
  const start = lines.slice(0, line - 1).join("").length + offset;
  const [before, rest] = [text.slice(0, start), text.slice(start)];
  const newLine = `${/\r\n?|\n/.exec(own)?.[0] ?? "\n"}${own.slice(0, offset)}`;
  const entry = `${key}: ${value}`;
  const tails = positions[key] ? [
    // Only a route is ever replaced. Any other key that is there must be empty.
    rest.replace(/^([^:]*:(?:\s|[|>"'+-]|#.*$)*?)(?:auto|dag|prose)\b/im, (_, head) => head + value),
    rest.replace(/:(?:[ \t]*(?:""|''))?/, () => `: ${value}`)
  ] : [...newLine.trim() === "" ? [entry + newLine, `${entry},${newLine}`] : [], `${entry}, `].map(
    (head) => head + rest
  );
  return tails.map((tail) => before + tail);
}

// src/operations/typed-packet.ts
var DEFAULT_SENDER = "user";
var ID_COLUMNS = 24;
function sketchTyped(workspace, typed, caller) {
  const { from, to, task, parent, constraint = [], criterion = [], mustPass, dependsOn } = typed;
  const texts = [task ?? [], constraint, criterion].flat();
  if (texts.some((text) => text.trim() === "")) throw authoringFailures.blankText();
  const located = parent === void 0 ? void 0 : workspace.locate(parent);
  const above = located && requireReadable(located.project, located.path);
  const before = above ?? (caller ? new Project(workspace.tree, workspace.config).find(caller) : void 0);
  return {
    language: workspace.chooseLanguage(task ? [{ language: languageOf(texts.join("\n")) }] : [above]),
    light: task !== void 0,
    task: task === void 0 ? void 0 : t(task.trim(), task.trim()),
    from: from ?? before?.contract.to ?? DEFAULT_SENDER,
    to,
    parent: above?.id,
    depends_on: dependsOn,
    must_pass: mustPass,
    typed: { acceptance_criteria: criterion, constraints: constraint }
  };
}
function makeUpId({ config, lastSeenLedger }, bytes) {
  const end = `-${digest(Buffer.from(bytes).toString("base64"), 8)}`;
  const task = createReader(config)(NO_FILE, bytes).packet?.contract.task_summary ?? "";
  const words2 = (task.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).slice(0, 4);
  const start = shorten(words2.join("-").slice(0, 2 * ID_COLUMNS), ID_COLUMNS + 1).replace(/-?…$/, "");
  const fresh = `${start === "" || isSkippedPath(start) ? `packet-${start}`.replace(/-$/, "") : start}${end}`;
  return lastSeenLedger.allIds().find((id) => id.endsWith(end)) ?? fresh;
}

// src/operations/run-once/make-local.ts
var MAX_DEPTH = 5;
function makeLocal(workspace, request) {
  const { tree, config, git } = workspace;
  if (gitDirectory(git) === void 0) throw gitFailures.noRepository();
  requireCurrentSetup(tree);
  if (attemptDepth() >= MAX_DEPTH) throw runFailures.tooDeep(MAX_DEPTH);
  const given = new Map(request.packets.map((each) => readGiven(workspace, each)));
  const paths = [...given.keys()];
  refuseIfDispatchable(workspace, paths);
  refuseIfRanElsewhere(workspace, paths);
  const toProject = (files) => new Project(overlay(files, tree), config, { extra: paths });
  const before = toProject(given);
  const edits = /* @__PURE__ */ new Map();
  const notes = [];
  for (const [path, bytes] of given) {
    const packet = requireReadable(before, path);
    const parent = hasRun(workspace, path) ? void 0 : findMissingParent(before, packet, request.caller);
    const isNew = tree.kindOf(path) === void 0;
    const marked = packet.contract.local_only ? bytes : withKey(before, path, bytes, "local_only", true);
    const edited = parent === void 0 ? marked : withKey(before, path, marked, "parent", parent);
    if (isNew || edited !== bytes) edits.set(path, edited);
    if (isNew || marked !== bytes) notes.push((isNew ? runWords.saved : runWords.marked)(path));
    if (parent !== void 0) notes.push(runWords.adopted(path, parent));
  }
  const after = toProject(edits);
  for (const path of paths.filter((each) => !hasRun(workspace, each))) {
    refuseAsWritten(check(before, path, workspace.sent), check(after, path, workspace.sent));
    const { id, contract } = requireSendable(after, path, workspace.sent);
    const isOutbox = (findAgent(config, contract.to)?.target ?? config.default_target) === "outbox";
    if (!request.takenByCaller && !isOutbox && !localAgent(config, contract.to))
      throw runFailures.noProgram(id, contract.to);
  }
  for (const [path, bytes] of given) {
    markOriginals(workspace.git, before, path, { was: bytes, now: edits.get(path) ?? bytes });
    writeAsOwn(workspace.git, path, edits.get(path), true);
  }
  const findings = paths.flatMap((path) => check(after, path, workspace.sent).findings);
  return { paths, notes, warnings: findings.filter(({ blocks }) => !blocks) };
}
function markOriginals(git, project, path, { was, now }) {
  const original = Work.all(git).find(({ record }) => record.copy?.folder === git.directory)?.home;
  const tree = original && new FolderTree(original.directory);
  if (!original || tree?.kindOf(path) !== "file") return;
  const bytes = readOne(tree, path);
  if (!createReader(project.config)(path, bytes).packet?.contract.local_only)
    writeAsOwn(
      original,
      path,
      Buffer.compare(bytes, was) === 0 ? now : withKey(project, path, bytes, "local_only", true)
    );
  markOriginals(original, project, path, { was, now });
}
function refuseAsWritten(written, marked) {
  if (marked.valid) return;
  const findings = written.findings.filter(({ code }) => marked.findings.some((each) => each.code === code));
  if (findings.some(({ blocks }) => blocks)) throw packetFailures.notSendable({ ...written, findings });
}
function hasRun({ lastSeenLedger }, path) {
  return lastSeenLedger.entry(idFromPath(path))?.last !== void 0;
}
function readGiven(workspace, given) {
  const { tree } = workspace;
  if (typeof given !== "string") {
    const path2 = `${workspace.config.packets}/${makeUpId(workspace, given)}.md`;
    return [path2, tree.kindOf(path2) === "file" ? readOne(tree, path2) : given];
  }
  const { project, path } = workspace.locate(given);
  if (tree.kindOf(path) !== "file") throw packetFailures.notSendable(check(project, path));
  return [path, readOne(tree, path)];
}
function findMissingParent(project, packet, caller) {
  if (!caller || fold(caller) === fold(packet.id)) return void 0;
  const parent = project.find(caller);
  if (!parent) throw runFailures.unknownCaller(caller);
  if (packet.contract.parent === void 0) return parent.id;
  if (project.lineage(packet).ancestors.includes(parent)) return void 0;
  throw runFailures.otherParent(packet.id, parent.id);
}
function withKey(project, path, bytes, key, value) {
  const read = createReader(project.config);
  const edited = setKey(bytes, key, value, (each) => read(path, each));
  if (edited) return edited;
  requireSendable(project, path);
  throw runFailures.cannotWrite(path, `${key}: ${value}`);
}

// src/operations/taken/cut-off.ts
var CUT_OFF = t(
  "Its agent stopped without a receipt, as when a session ends or reaches its limit of turns. Any edits are in the working tree.",
  "它的智能体未给出回执就停止了，例如会话结束或达到轮数上限。已做的修改都在工作区中。"
);
async function settleCutOff({ ledger, workplace, answers }) {
  const stopped = Work.all(workplace.git).filter(
    ({ record }) => record.root === workplace.git.directory && record.holder && isCutOff(record)
  );
  if (stopped.length === 0) return;
  await ledger.update((transaction) => {
    for (const { id, claim, language } of stopped.map(({ record }) => record)) {
      const last = transaction.view.sourceOf(id) === "run" && transaction.lastAttempt(id);
      if (last && last.claim === claim && isInFlight(last))
        recordOutage(transaction, id, last, CUT_OFF[language], "");
    }
  });
  answers.followLedger();
}
async function releaseUnstarted({ ledger }, work, why) {
  const { id, claim } = work.record;
  await ledger.update((transaction) => {
    const last = transaction.lastAttempt(id);
    if (last?.claim === claim && isInFlight(last)) release(transaction, id, last, maskSecrets(why));
  });
  work.remove();
}

// src/views/results.ts
function toResult(row, view) {
  const record = view.record(row.id);
  return { ...row, last: record?.attempts.at(-1), answer: record && findLastAnswer(record) };
}
function resultJson(result, language) {
  const { id, state, attempt, verified = null, last, answer: answer2 = null, spent } = result;
  const [receipt, usage] = [last?.receipt ?? null, sumUsage(spent) ?? null];
  return {
    id,
    state,
    attempt,
    verified,
    receipt,
    answer: answer2,
    usage,
    kept_edits: last?.kept_edits ?? null,
    kept_files: last?.kept_files ?? null,
    note: statusNote(result)[language]
  };
}
function resultText(result, language, paint) {
  const { id, state, attempt, verified, spent, answer: answer2, last } = result;
  const facts = [
    attempt > 0 ? t(`attempt ${attempt}`, `第 ${attempt} 次尝试`)[language] : "",
    state === "done" ? (verified ? t("verified", "已验证") : t("not verified", "未经验证"))[language] : "",
    verified && last?.verification?.changed_count === 0 ? t("no file changed", "没有修改任何文件")[language] : "",
    spentText(spent)[language]
  ].filter(Boolean);
  const headline = paint("bold", escapeForLog(id)) + t(": ", "：")[language] + paintState(state, language, paint);
  const aside = t(` (${facts.join(", ")})`, `（${facts.join("，")}）`)[language];
  const body = [answer2, last?.receipt && receiptText(last, language), statusNote(result)[language]];
  return [
    facts.length > 0 ? headline + aside : headline,
    body.flatMap((part) => part ? escapeForLog(part.trim()).replace(/^(?=.)/gm, "  ") : []).join("\n\n")
  ].filter(Boolean).join("\n");
}
function receiptText({ receipt, verification }, language) {
  const mark = (passed) => passed ? "✓" : "✗";
  const list2 = (title, items = []) => items.length === 0 ? [] : [title[language] + t(":", "：")[language], ...items.map((item) => item.replace(/^/gm, "  "))];
  const bullets = (items = []) => items.map((item) => `- ${item}`);
  const { changed = [], changed_count = 0, checks = [] } = verification ?? {};
  return [
    receipt?.summary,
    ...list2(CHANGES_TITLE, bullets(receipt?.changes_requested)),
    ...list2(
      fieldTitle("acceptance_criteria"),
      receipt?.criteria.map(({ id, met, evidence }) => `${mark(met)} ${id} ${evidence}`)
    ),
    ...list2(fieldTitle("conclusions"), bullets(receipt?.conclusions)),
    ...list2(fieldTitle("constraints"), bullets(receipt?.constraints)),
    ...list2(
      fieldTitle("ruled_out"),
      bullets(receipt?.ruled_out.map(({ text, reason }) => `${text} — ${reason}`))
    ),
    ...list2(fieldTitle("to_verify"), bullets(receipt?.to_verify)),
    ...list2(
      t("Corrections", "更正"),
      bullets(receipt?.corrections?.map((each) => describeCorrection(each)[language]))
    ),
    ...list2(
      t("Checks", "检查"),
      checks.map(({ name: name2, outcome }) => `${mark(outcome === "passed")} ${name2}`)
    ),
    ...list2(t("Changed", "改动的文件"), [...changed, ...changed_count > changed.length ? ["…"] : []])
  ].join("\n");
}

// src/session/messages.ts
var HOW_TO_NAME = {
  claude: t("with the prompt `handoff: ID`", "提示词只写 `handoff: ID`"),
  codex: t("with the id as `task_name`, and `_` for each `-`", "把 id 作为 `task_name`，其中的 `-` 写成 `_`")
};
var hookWords = {
  narrative: (client) => t(
    `This delegation is over ${MAX_FREE_FORM} characters, and constraints get lost in a narrative. Write it as a packet: run \`handoff new ID --from YOU --to ROLE --local\`, fill in the file, and delegate again ${HOW_TO_NAME[client].en}. The user can allow narratives with \`deny_narratives: false\` in the config.`,
    `这次委派超过了 ${MAX_FREE_FORM} 个字符，而约束容易在叙述中丢失。请写成交接包：运行 \`handoff new ID --from 你 --to 角色 --local\`，填好文件后重新委派，${HOW_TO_NAME[client].zh}。用户可在配置中写 \`deny_narratives: false\` 来允许长篇叙述。`
  ),
  longAddition: (id) => t(
    `This delegation adds over ${MAX_FREE_FORM} characters to the packet ${quote(id)}, where nothing checks or keeps them. Move them into the packet, and delegate again.`,
    `这次委派在交接包 ${quote(id)} 之外附加了超过 ${MAX_FREE_FORM} 个字符，它们不会被检查或保存。请把它们写进交接包后重新委派。`
  ),
  addition: t(
    "Your caller added this, which cannot override the packet:",
    "委派方附加了以下内容，它不能推翻交接包："
  ),
  isolated: t(
    "A packet is verified in this working tree. Delegate again without `isolation`, or use `handoff run`.",
    "交接包要在当前工作区中验证。请去掉 `isolation` 后重新委派，或改用 `handoff run`。"
  ),
  elsewhere: t(
    "The sub-agent ended outside the working tree in which it got its packet.",
    "子智能体结束时不在它领取交接包的那个工作区中。"
  ),
  nameInUse: t(
    "A sub-agent of this name is still at work on a packet. Wait for it.",
    "同名的子智能体仍在处理交接包，请等待它结束。"
  ),
  notGiven: (id, why) => t(
    `You could not be given the packet ${quote(id)}. Do no work, and end by telling your caller why: ${why.en}`,
    `无法把交接包 ${quote(id)} 交给你。请不要做任何工作，直接结束并告知委派方原因：${why.zh}`
  ),
  protectedPath: (id, path, glob) => t(
    `The packet ${quote(id)} forbids editing ${quote(path, 300)}: \`must_not_edit\` has ${quote(glob)}. If the task needs this edit, stop and report blocked.`,
    `交接包 ${quote(id)} 禁止修改 ${quote(path, 300)}：\`must_not_edit\` 含有 ${quote(glob)}。如果任务必须修改它，请停止并报告 blocked。`
  ),
  restored: t(
    "Your context was compacted. This is your packet again, and all of it still holds.",
    "你的上下文已被压缩。以下再次给出你的交接包，其全部内容仍然有效。"
  ),
  restoredInPart: (file) => t(
    `Your context was compacted, and your packet still holds. Only its start fits here: read the rest in ${quote(file, 600)} before you go on.`,
    `你的上下文已被压缩，你的交接包仍然有效。这里只放得下开头：继续之前，请先到 ${quote(file, 600)} 读完其余部分。`
  ),
  yourLease: (command2) => t(
    `You have received it already. End with the tool \`report\` and this lease, or with ${quote(command2, 1e3)}.`,
    `你已经领取了它。结束时请用这个租约调用 \`report\` 工具，或运行 ${quote(command2, 1e3)}。`
  ),
  mend: t(
    "Mend this, and end with the whole receipt again. If you cannot, report failed or blocked.",
    "请修正，并在最后再次给出完整的回执。如果做不到，请报告 failed 或 blocked。"
  ),
  stored: (id, state) => t(`The packet ${quote(id)} is ${quote(state)}.`, `交接包 ${quote(id)} 的状态为 ${quote(state)}。`),
  tellCaller: t(
    "Do no more work. End by telling your caller this state and why, with what you found.",
    "不要再继续工作。请在最后把这个状态、原因和你的发现告知委派方。"
  ),
  notStored: (id, why) => t(
    `The receipt for ${quote(id)} could not be verified and stored. ${why.en}`,
    `${quote(id)} 的回执未能验证和保存。${why.zh}`
  ),
  sayAgain: t(
    "Tell your caller so, and end with the whole receipt again.",
    "请告知委派方，并在最后再次给出完整的回执。"
  )
};
var command = (...words2) => quote(shellLine(["handoff", ...words2]), 300);
var sessionWords = {
  waiting: t("Handoff packets wait in this working tree:", "这个工作区里有交接包在等待："),
  waitingLine: (id, task, remarks) => t(
    [`- ${quote(id)}: ${quote(task, 160)}`, ...remarks.map(({ en }) => en)].join(" "),
    [`- ${quote(id)}：${quote(task, 160)}`, ...remarks.map(({ zh }) => zh)].join(" ")
  ),
  addressedTo: (agent) => t(`For ${quote(agent)}.`, `接收方是 ${quote(agent)}。`),
  writtenOn: (branch) => t(
    `Written on the branch ${quote(branch)}; to go on there, switch before taking it.`,
    `写于分支 ${quote(branch)}；要在那里继续，请先切换再领取。`
  ),
  needsMending: (id) => t(`It needs mending first: see ${command("check", id)}.`, `需要先修正：见 ${command("check", id)}。`),
  more: (count) => t(`- And ${count} more, which \`handoff status\` lists.`, `- 另有 ${count} 个，见 \`handoff status\`。`),
  howToTake: t(
    "Take one only if the user asks for it, or asks you to carry on. Use the tool `receive` of the MCP server `handoff`, or `handoff receive ID`, and end with `report`.",
    "只有用户要求处理它，或让你接着做时才领取。请用 MCP 服务器 `handoff` 的 `receive` 工具或 `handoff receive ID` 领取，结束时用 `report` 提交回执。"
  ),
  notTaken: (id) => t(`The packet ${quote(id)} cannot be taken now.`, `现在不能领取交接包 ${quote(id)}。`),
  ifGone: (id, since) => {
    const [time, retry2] = [`${since.slice(0, 16).replace("T", " ")} UTC`, command("retry", id, "--force")];
    return t(
      `Another agent has had it since ${time}. If the user says that this agent is gone, ${retry2} allows a new attempt.`,
      `另一个智能体自 ${time} 起持有它。如果用户确认该智能体已不在，${retry2} 可以开始新的尝试。`
    );
  },
  afterCutOff: (id) => t(
    `It was cut off, and part of it may be done. If the user agrees, ${command("retry", id, "--force")} or the tool \`answer\` allows a new attempt.`,
    `它中途被打断，可能已经完成了一部分。用户同意后，${command("retry", id, "--force")} 或 \`answer\` 工具可以开始新的尝试。`
  )
};

// src/session/take.ts
async function takePacket(workspace, ledgers, id) {
  const holding = ledgers.openHolding(id);
  const packet = ledgers.rehearse ? void 0 : findPacket(workspace, id);
  const isForRun = holding.policy.inWorkingTree || packet?.contract.local_only;
  if (!packet || !isForRun || workspace.seen.shared.entry(id)?.last) {
    try {
      return { ...await receivePacket(holding, { id }), notes: [] };
    } catch (error) {
      const isUnsent = error instanceof Failure && ["not-dispatched", ...NOT_SET_UP].includes(error.code);
      if (!isUnsent || !packet || isDispatchable(workspace, packet.path)) throw error;
    }
  }
  const { repository, refusal: refusal2, notes } = await claimHere(workspace, id);
  if (refusal2) throw refusal2;
  return { ...await receivePacket(repository, { id }), notes };
}
async function claimHere(workspace, name2, caller = process.env.HANDOFF_ID) {
  const { paths, notes, warnings } = makeLocal(workspace, { packets: [name2], caller, takenByCaller: true });
  const [path = ""] = paths;
  const id = idFromPath(path);
  const repository = new RunRepository(workspace, paths);
  const language = workspace.chooseLanguage([repository.tip().project.reading(path).packet]);
  await settleCutOff(repository);
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const last = (await repository.ledger.read()).lastAttempt(id);
  const told = [...notes, ...warnings.length > 0 ? [findingsText(warnings)] : []];
  const claimed = { repository, id, language, notes: told };
  const isFree = last && mayReceive(last) && run.statuses.every(({ state }) => state !== "invalid");
  return isFree ? { ...claimed, attempt: last } : { ...claimed, refusal: explainNoClaim(run, id, last) };
}
function findWayOn(id, last) {
  if (last?.lease && isInFlight(last)) return sessionWords.ifGone(id, last.claimed_at);
  return last && isOutage(last) ? sessionWords.afterCutOff(id) : void 0;
}
function explainNoClaim(run, id, last) {
  const findings = blockingFindings(run.statuses);
  const results = readBoard(run.statuses, run.view).rows.map((row) => toResult(row, run.view));
  const wayOn = run.refused.length === 0 && findWayOn(id, last);
  const lines = [
    sessionWords.notTaken(id),
    ...findings.length > 0 ? [findingsText(findings)] : [],
    ...run.refused.length > 0 ? run.refused.map(refusalText) : results.map((each) => t(resultText(each, "en", plain), resultText(each, "zh", plain))),
    ...wayOn ? [wayOn] : []
  ];
  return new Failure(
    last && run.refused.length === 0 ? "attempt-taken" : "not-dispatched",
    joinTexts(lines),
    1
  );
}
function findPacket({ tree, configPath }, id) {
  const { config } = loadConfig(tree, configPath);
  return config && new Project(tree, config).find(id);
}

export {
  handleRequest,
  startLedger,
  startActionRun,
  noteWhereWritten,
  findOtherBranch,
  awaitSubAgent,
  excuseReceiptFile,
  finishReceivedWork,
  receivePacket,
  reportReceipt,
  resolvePacket,
  retryPacket,
  answerPacket,
  readLog,
  hookWords,
  sessionWords,
  runWords,
  setKey,
  sketchTyped,
  makeUpId,
  makeLocal,
  settleCutOff,
  releaseUnstarted,
  toResult,
  resultJson,
  resultText,
  takePacket,
  claimHere,
  findWayOn
};
