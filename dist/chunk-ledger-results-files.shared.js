import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CLONE_IS_BUSY,
  FETCH,
  findCollision,
  findConflict,
  hasUnclearedEdit,
  isComplete,
  readManyFiles,
  readObjects,
  readRemote,
  toSentVersion,
  writeAtomically,
  writeCommit
} from "./chunk-dispatch-conflict.shared.js";
import {
  OwnRefs
} from "./chunk-git-own-refs.shared.js";
import {
  deleteRef,
  moveRef,
  originUrl,
  pushesElsewhere
} from "./chunk-git-remote-url.shared.js";
import {
  MANIFEST,
  SHARDS,
  laterFormat,
  ledgerPath,
  parseManifest,
  parseStored,
  recordKey,
  shardSchema
} from "./chunk-ledger-layout.shared.js";
import {
  LEDGER_FORMAT,
  RECEIPT_STATUSES,
  attemptSchema,
  bareReceipt,
  digest,
  findEndOfWork,
  hasRetryLeft,
  isAskedByPerson,
  isInFlight,
  isRetryAsked,
  lastAttempt,
  ledgerFailures,
  outcomeSchema,
  recordSchema,
  refuseLaterState,
  taskKey,
  toIndexEntry
} from "./chunk-packet-verification.shared.js";
import {
  CHANGES_TITLE,
  FIELDS,
  LISTS,
  RESULTS_FOLDER,
  TARGETS,
  _enum,
  array,
  collapseSpace,
  decodeText,
  fieldTitle,
  fold,
  idFromPath,
  int,
  isMarkdown,
  languageOf,
  literal,
  milliseconds,
  number,
  object,
  require_dist,
  string
} from "./chunk-prompt-results.shared.js";
import {
  require_promises
} from "./chunk-timers-promises.shared.js";
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  gitFolderOf
} from "./chunk-work-places.shared.js";
import {
  ABSENT,
  fingerprint,
  fingerprintIn,
  foldersAbove,
  look,
  readIfPresent,
  removePath
} from "./chunk-work-tree-files.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  Failure,
  asFailure,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/ledger/work.ts
function findWork(record) {
  if (record?.work) return record.work;
  const { edits, receipt, pull } = record?.attempts.findLast((each) => each.edits && each.receipt?.pull_request && !each.start) ?? {};
  const state = pull === "merged" || pull === "closed" ? pull : "open";
  return edits && receipt?.pull_request ? { branch: edits.branch, pull: receipt.pull_request, state } : void 0;
}
function findPull(record) {
  if (record?.work) return { number: record.work.pull, state: record.work.state };
  const { receipt, pull = "open" } = record?.attempts.findLast((each) => each.receipt?.pull_request) ?? {};
  return receipt?.pull_request ? { number: receipt.pull_request, state: pull } : void 0;
}
function hasMovedOn(attempt, head = attempt?.seen_head) {
  const verified = attempt?.verification?.passed && attempt.edits?.commit;
  return Boolean(verified && head && head !== verified);
}

// src/ledger/transitions.ts
function maySendAgain(record, blob, now) {
  const last = currentAttempt(lastAttempt(record), now);
  return isAskedByPerson(record) || (isRetryAsked(record) || mayRetryUnasked(last)) && last.blob === blob;
}
function mayRetryUnasked(attempt) {
  const isKnownTarget = attempt.target === void 0 || TARGETS.some((known) => known === attempt.target);
  return attempt.idempotent && isKnownTarget && hasRetryLeft(attempt);
}
function mayReceive(last) {
  return last.lease === void 0 && isInFlight(last);
}
function mayReport(last, lease, saved = false) {
  const isUnverified = last.verification?.error !== void 0;
  const liftsHold = (saved || isUnverified) && last.state === "blocked" && last.settled_by === "receipt";
  return last.lease === lease && last.sent_back === void 0 && (isInFlight(last) || last.settled_by === "no-receipt" || liftsHold);
}
function isOverdue(attempt, now) {
  const { timeout = "" } = attempt;
  if (!isInFlight(attempt) || attempt.timed_out || !/^(\d+[smhd])+$/.test(timeout)) return false;
  return now.getTime() >= Date.parse(attempt.claimed_at) + milliseconds(timeout);
}
var NEW_ATTEMPT = { number: 0, state: "claimed" };
var TIMED_OUT = { state: "unknown", timed_out: true };
function currentAttempt(attempt, now) {
  return isOverdue(attempt, now) ? { ...attempt, ...TIMED_OUT } : attempt;
}
function claim(transaction, id, attempt, prompt) {
  const claimed = { ...attempt };
  if (prompt === void 0) amend(claimed, { state: "running", lease: newLease(transaction, id) });
  else transaction.setPrompt(id, prompt);
  transaction.change(id, "claimed", attempt.number, { detail: attempt.target }).attempts.push(claimed);
  return { ...claimed };
}
function release(transaction, id, claimed, why, prompt) {
  const record = transaction.change(id, "released", claimed.number, { detail: why });
  if (!isUnchanged(record, claimed)) return;
  record.attempts.pop();
  if ((record.retry_asked_after ?? 0) > record.attempts.length) askRetry(record);
  transaction.setPrompt(id, prompt);
}
function recordSend(transaction, id, claimed, doubt) {
  const state = doubt === void 0 ? "dispatched" : "unknown";
  const record = transaction.change(id, state, claimed.number, { detail: doubt });
  if (isUnchanged(record, claimed)) amend(lastAttempt(record), { state });
}
function recordIssue(transaction, { id, claim: claim2, number: number2, outcome }) {
  const last = transaction.lastAttempt(id);
  if (last?.claim !== claim2 || !isInFlight(last) || !outcome && last.issue === number2) return;
  const event = outcome ? "issue-closed" : "dispatched";
  const record = transaction.change(id, event, last.number, { detail: `#${number2}` });
  amend(lastAttempt(record), { issue: number2 });
  if (outcome) settle(transaction, record, outcome, "issue");
  else if (!last.timed_out && last.state !== "running") amend(lastAttempt(record), { state: "dispatched" });
}
function leaseForComment(transaction, id, issue, author) {
  const { number: number2 = 0, lease = newLease(transaction, id) } = transaction.lastAttempt(id) ?? {};
  const record = transaction.change(id, "received", number2, { detail: `#${issue} ${author}` });
  amend(lastAttempt(record), { state: "running", lease, issue });
  return { record, lease };
}
function takeLease(transaction, id, run) {
  const last = transaction.lastAttempt(id);
  if (!last || !mayReceive(last)) return void 0;
  const record = transaction.change(id, "received", last.number, { detail: run });
  const state = last.timed_out ? last.state : "running";
  return amend(lastAttempt(record), { state, lease: newLease(transaction, id), run });
}
function timeOut(transaction, id, last, kept) {
  const record = transaction.change(id, "timed-out", last.number, { detail: last.timeout, kept });
  amend(lastAttempt(record), TIMED_OUT);
}
function putInDoubt(transaction, id, unsent) {
  const record = transaction.change(id, "repaired", transaction.lastAttempt(id)?.number ?? 0);
  const last = record.attempts.pop() ?? unsent();
  const lease = last.lease ?? `lost-${transaction.nonce}`;
  record.attempts.push({ ...last, state: "unknown", lease, timeout: void 0, timed_out: void 0 });
  amend(record, { retry_asked_after: void 0 });
}
function settle(transaction, record, state, settled_by, { unsent, ...outcome } = {}) {
  if (unsent) record.attempts.push(unsent);
  if (settled_by === "person" || state === "done" || state === "cancelled")
    amend(record, { retry_asked_after: void 0 });
  transaction.setPrompt(record.id, void 0);
  const last = lastAttempt(record);
  const isSentBack = record.log.some(
    ({ event, attempt }) => event === "sent-back" && attempt === last.number
  );
  if (isSentBack && settled_by !== "person" && state !== "cancelled") askRetry(record);
  const ran_until = settled_by === "person" ? findEndOfWork(last) : void 0;
  const labels = state === "blocked" ? last.labels : void 0;
  const settled_at = transaction.now.toISOString();
  return amend(last, { ...outcome, state, settled_by, settled_at, ran_until, labels });
}
function recordOutage(transaction, id, last, why, kept) {
  const record = transaction.change(id, "outage", last.number, { detail: why, kept });
  settle(transaction, record, "blocked", "no-receipt", {
    outage: true,
    receipt: bareReceipt("blocked", why)
  });
}
function recordPull(transaction, { id, number: number2, state }) {
  const last = transaction.lastAttempt(id);
  const { pull = "open" } = last ?? {};
  const mayChange = pull === "open" || pull === "closed";
  const isNewToAttempt = last?.receipt?.pull_request === number2 && mayChange && pull !== state;
  const known = transaction.record(id);
  const work = findWork(known);
  const isNewToWork = work?.pull === number2 && known?.work?.state !== state && known?.work?.state !== "merged";
  if (!last || !(isNewToAttempt || isNewToWork)) return;
  const record = transaction.change(id, "pull-request", last.number, { detail: `#${number2} ${state}` });
  if (isNewToAttempt) amend(lastAttempt(record), { pull: state });
  if (isNewToWork) amend(record, { work: { ...work, state } });
}
function noteWork(record, branch, pull) {
  const isMerged = record.work?.pull === pull && record.work.state === "merged";
  if (!isMerged) amend(record, { work: { branch, pull, state: "open" } });
}
function recordEdit(transaction, id, { path, blob, taskKey: taskKey2 }) {
  const record = transaction.change(id, "edited", transaction.lastAttempt(id)?.number ?? 0, { detail: path });
  if (blob !== void 0) amend(lastAttempt(record), { edited_blob: blob });
  if (taskKey2) amend(record, { edited_keys: [...record.edited_keys ?? [], taskKey2] });
}
function holdAsRename(transaction, id, earlier) {
  amend(transaction.change(id, "held", 0, { detail: earlier }), { rename_of: earlier });
}
function annotate(attempt, facts) {
  const known = Object.entries(facts).filter(([, value]) => value !== void 0);
  if (attempt) amend(attempt, structuredClone(Object.fromEntries(known)));
}
function noteStoredAnswer(record, digest2) {
  amend(record, { stored_answers: [...record.stored_answers ?? [], digest2] });
}
function askRetry(record, reviewer) {
  amend(record, { retry_asked_by: reviewer, retry_asked_after: record.attempts.length });
}
function assign(transaction, id, to, in_place_of) {
  const record = transaction.change(id, "assigned", transaction.lastAttempt(id)?.number ?? 0, { detail: to });
  amend(record, { assigned: { to, in_place_of, after: record.attempts.length } });
}
function amend(stored, changes) {
  return Object.assign(stored, changes);
}
function isUnchanged({ attempts }, { claim: claim2, state }) {
  return attempts.at(-1)?.claim === claim2 && attempts.at(-1)?.state === state;
}
function newLease({ nonce }, id) {
  return `${recordKey(id)}-${nonce}`;
}

// src/dispatch/rename.ts
var MIN_SHARED = 0.75;
var MAX_ADDED = 3;
var departedByView = /* @__PURE__ */ new WeakMap();
function findNearlySame({ contract }, project, view) {
  const known = departedByView.get(view);
  const departed = known?.project === project ? known.departed : listDeparted(project, view);
  departedByView.set(view, { project, departed });
  const [to, words] = [fold(contract.to), wordsOf(contract.task_summary)];
  return departed.findLast((each) => each.to === to && isNearlySame(each.words, words))?.id;
}
function listDeparted(project, view) {
  const keys = [view.entries.keys(), view.fallback?.entries.keys() ?? [], view.results?.ids.map(fold) ?? []];
  const gone = keys.flatMap((each) => [...each].filter((key) => !project.ids.has(key)));
  view.preload(gone);
  return gone.flatMap((key) => {
    const record = view.record(key);
    const last = record?.attempts.at(-1);
    const isElsewhere = last && !last.path.startsWith(`${project.config.packets}/`) && project.tree.kindOf(last.path);
    if (!record || !last || isElsewhere) return [];
    return {
      id: record.id,
      to: fold(last.in_place_of ?? last.to),
      words: wordsOf((last.accepted ?? last).task)
    };
  });
}
function isNearlySame(one, other) {
  const [lost, gained] = [
    [...one].filter((word) => !other.has(word)),
    [...other].filter((word) => !one.has(word))
  ];
  const shared = one.size - lost.length;
  if (shared === 0 || [lost, gained].every((words) => words.some((word) => /\d/.test(word)))) return false;
  const onlyAdds = lost.length * gained.length === 0 && lost.length + gained.length <= MAX_ADDED;
  return onlyAdds || 2 * shared / (one.size + other.size) >= MIN_SHARED;
}
function wordsOf(task) {
  return new Set(
    fold(task.normalize("NFKC")).match(new RegExp("\\d+(?:[.:/-]\\d+)*|\\p{sc=Han}|(?:(?!\\p{sc=Han})\\p{L})+", "gu"))
  );
}

// src/dispatch/sent.ts
function sentPackets(view) {
  const findSameTask = ({ contract }) => view.findIdsByTask(taskKey(contract.to, contract.task_summary));
  return {
    has: (id) => view.entry(id)?.last !== void 0,
    receipts: (ids) => {
      view.preload(ids);
      return ids.map(
        (id) => (view.record(id)?.attempts ?? []).flatMap(
          ({ to, receipt }) => receipt ? { agent: to, receipt } : []
        )
      );
    },
    // A packet that arrives with its result file is the record of a run, and no edit of anything that was sent.
    findVersion: (id) => view.hasResultFile(id) ? void 0 : view.record(id)?.attempts.slice(-1).map(toSentVersion)[0],
    renamedFrom: (packet, project) => view.hasResultFile(packet.id) ? void 0 : view.entry(packet.id)?.rename_of ?? findSameTask(packet).findLast((id) => !project.ids.has(fold(id))) ?? findNearlySame(packet, project, view),
    copiedFrom: (packet, project) => findSameTask(packet).findLast((id) => project.ids.has(fold(id)))
  };
}
function recordEdits(transaction, tip) {
  const { view } = transaction;
  const { project } = tip;
  const edited = [...view.entries].flatMap(([key, entry]) => {
    const [path, duplicate] = project.ids.get(key) ?? [];
    const { id, last } = entry;
    return last && path && !duplicate && hasUnclearedEdit(entry, path, tip) && view.sourceOf(id) !== "file" ? { id, last, path } : [];
  });
  project.preload(edited.map(({ path }) => path));
  view.preload(edited.map(({ id }) => id));
  const alreadySent = [];
  for (const { id, last, path } of edited) {
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : void 0;
    const isNewTask = key !== void 0 && !last.task_keys.includes(key);
    const isHarmless = !findConflict(id, tip, view);
    if (!isHarmless && (!isNewTask || findCollision(id, tip, view))) continue;
    const blob = isHarmless ? tip.blobId(path) : void 0;
    recordEdit(transaction, id, { path, blob, taskKey: isNewTask ? key : void 0 });
    if (last.number > 0) alreadySent.push(id);
  }
  return alreadySent;
}

// src/work/copy/lock.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_promises3 = __toESM(require_promises(), 1);
import { join as join2 } from "node:path";

// src/system/interrupt.ts
var import_promises = __toESM(require_promises(), 1);
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var cleanups = /* @__PURE__ */ new Set();
var interruption;
function onInterrupt(cleanup) {
  if (cleanups.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) stopListening();
  };
}
async function haltIfInterrupted() {
  await (0, import_promises.setImmediate)();
  await (0, import_promises.setImmediate)();
  await interruption;
}
function interrupt(signal) {
  interruption ??= Promise.all([...cleanups].map(({ stop }) => stop?.())).then(() => {
    for (const { save } of cleanups) save?.();
    stopListening();
    interruption = void 0;
    process.kill(process.pid, signal);
    if (process.pid === 1) process.exit(130);
  });
}
function stopListening() {
  for (const signal of SIGNALS) process.off(signal, interrupt);
}

// src/system/process-tree.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var POLL_MS = 50;
async function endProcessTree(leader, mark, graceMs) {
  if (process.platform === "win32") {
    (0, import_node_child_process.spawnSync)("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  let groups = findGroups([leader], mark);
  for (const group of groups) sendSignal(-group, "SIGTERM");
  for (const deadline = Date.now() + graceMs; groups.length > 0 && Date.now() < deadline; ) {
    await (0, import_promises2.setTimeout)(POLL_MS);
    groups = findGroups(groups, mark);
  }
  for (const group of groups) sendSignal(-group, "SIGKILL");
}
function isRunning(pid) {
  return sendSignal(pid, 0) && !ps("-o", "stat=", "-p", String(pid)).trim().startsWith("Z") && sendSignal(pid, 0);
}
function isMarkRunning(mark) {
  return findGroups([], mark).length > 0;
}
var THIS_PROCESS = `${process.pid} ${Math.round(performance.timeOrigin)}`;
function isAlive(identity) {
  const [pid = 0, began = Infinity] = identity.split(" ").map(Number);
  if (pid === process.pid) return identity === THIS_PROCESS;
  return pid > 0 && began > Date.now() - (0, import_node_os.uptime)() * 1e3 && isRunning(pid);
}
function listProcesses(mark) {
  const listing = ps("axeww", "-o", "pid=,ppid=,pgid=,stat=,command=");
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S)(.*)/gm)].map(
    ([, pid, parent, group, state, rest]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      isZombie: state === "Z",
      isMarked: `${rest} `.includes(mark)
    })
  );
}
function findGroups(roots, mark) {
  const processes = listProcesses(mark);
  const groups = /* @__PURE__ */ new Set([
    ...roots,
    ...processes.filter(({ isMarked }) => isMarked).map(({ group }) => group)
  ]);
  for (const group of groups) {
    const members = new Set(processes.filter((each) => each.group === group).map(({ pid }) => pid));
    for (const child of processes) if (members.has(child.parent)) groups.add(child.group);
  }
  return [...groups].filter((group) => {
    const members = processes.filter((each) => each.group === group);
    return members.length > 0 ? members.some(({ isZombie }) => !isZombie) : sendSignal(-group, 0);
  });
}
function ps(...args) {
  const options = { maxBuffer: Infinity, detached: true };
  return (0, import_node_child_process.spawnSync)("ps", args, { ...options, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).stdout ?? "";
}
function sendSignal(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

// src/work/copy/land.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { dirname, join, relative, resolve } from "node:path";

// src/work/messages.ts
var workWords = {
  notStarted: (why) => t(
    `The work was not started, because its folder could not be prepared. ${why.en}`,
    `无法准备工作目录，因此没有开始这项工作。${why.zh}`
  ),
  stoppedEarly: (id) => t(
    `An earlier run was stopped before the agent of ${quote(id)} started, so no attempt was spent.`,
    `之前的一次运行在 ${quote(id)} 的智能体启动前就被终止，因此没有消耗尝试次数。`
  ),
  cutOff: t(
    "`handoff` was stopped while the agent worked, and the agent left no receipt. Part of the work may be done.",
    "`handoff` 在智能体工作期间被终止，智能体没有留下回执。工作可能已完成一部分。"
  ),
  leftInPlace: (id) => t(
    `${quote(id)} was cut off. Whatever its agent changed is still in the working tree, and the next run records the attempt.`,
    `${quote(id)} 已被中断。它的智能体所做的修改仍在工作区中，下一次运行会记录这次尝试。`
  ),
  copyGone: (folder) => t(
    `The copy ${quote(folder, 500)} was deleted, with any edits in it.`,
    `副本 ${quote(folder, 500)} 已被删除，其中的修改也随之丢失。`
  ),
  /** These two end a retry's prompt. */
  touched: (paths) => t(
    `These files have changed since the earlier work on this task began, and hold what it left: ${quoteAll(paths)}.`,
    `自此任务先前的工作开始以来，以下文件已有改动，其中保留着它留下的内容：${quoteAll(paths, "、")}。`
  ),
  partlyRestored: (patch) => t(
    `Some files have changed since the earlier attempt, so its edits to them were left out. Make those again where they are still needed. Its whole patch is ${quote(patch, 500)}.`,
    `上一次尝试之后有些文件发生了变化，因此没有恢复对这些文件的修改。仍然需要的请重新修改。完整的补丁在 ${quote(patch, 500)}。`
  )
};
var refusal = (en, zh) => new Failure("edits-not-applied", t(en, zh));
var workFailures = {
  inSubmodule: () => refusal(
    "The agent worked in a submodule, which a patch cannot hold.",
    "智能体修改了子模块，补丁无法保存这类修改。"
  ),
  outsideCheckout: (paths) => refusal(
    `Your sparse checkout leaves out ${quoteAll(paths)}. Widen it with \`git sparse-checkout add\` first.`,
    `你的稀疏检出不包含 ${quoteAll(paths, "、")}。请先用 \`git sparse-checkout add\` 扩大检出范围。`
  ),
  oddName: (path) => refusal(`The name of ${quote(path)} is not UTF-8.`, `${quote(path)} 的文件名不是 UTF-8。`),
  undoesUncommitted: (paths) => refusal(
    `The agent left the commit that its copy began at, so its edits would undo your uncommitted work on ${quoteAll(paths)}.`,
    `智能体离开了副本起始的提交，它的修改会撤销你对 ${quoteAll(paths, "、")} 尚未提交的改动。`
  ),
  unreadableRecord: (path) => new Failure(
    "work-unreadable",
    t(
      `${quote(path, 500)} is damaged, or a later release wrote it. Update \`handoff\`, or take what you need from that folder and delete it.`,
      `${quote(path, 500)} 已损坏，或由更新的版本写入。请升级 \`handoff\`，或从该目录取出所需内容后删除它。`
    )
  ),
  collided: (paths) => new Failure(
    "edits-not-applied",
    t(
      `The edits collide with changes made meanwhile to ${quoteAll(paths)}, or with what git does not store there.`,
      `这些修改与 ${quoteAll(paths, "、")} 在此期间的改动冲突，或与其中 git 不保存的内容冲突。`
    )
  ),
  displaced: (paths) => new Failure(
    "edits-not-applied",
    t(
      `A merge that was cut off has been undone. Some of its files had been changed since, so their earlier versions are beside them: ${quoteAll(paths)}. Take what you need from those, and run the command again.`,
      `已撤销一次被中断的合并。其中有些文件后来又被改动，因此它们原先的版本放在旁边：${quoteAll(paths, "、")}。请从中取回所需内容，再重新运行命令。`
    )
  )
};

// src/work/copy/land.ts
var stepSchema = object({ path: string(), before: string(), after: string() });
var planSchema = object({
  steps: array(stepSchema),
  /** The folders that the steps add, outermost first. */
  folders: array(string()),
  /** The landing counts from the moment that this file exists. It is relative to the journal. */
  proof: string()
});
var PLAN = "plan.json";
var stagingOf = (journal) => join(journal, "new");
function land(root, steps, journal, proof) {
  const above = new Set(steps.flatMap(({ path, after }) => after === ABSENT ? [] : foldersAbove(path)));
  const folders = [...above].filter((folder) => !look(join(root, folder))?.isDirectory());
  const plan = { steps, folders, proof: relative(journal, proof) };
  try {
    (0, import_node_fs.mkdirSync)(join(journal, "old"), { recursive: true });
    writeAtomically(join(journal, PLAN), JSON.stringify(plan));
    moveFiles(root, steps, journal);
    writeAtomically(proof, "");
  } finally {
    settleLanding(root, journal);
  }
}
function moveFiles(root, steps, journal) {
  for (const [index, { path, before }] of steps.entries()) {
    if (before === ABSENT) continue;
    const old = join(journal, "old", String(index));
    (0, import_node_fs.renameSync)(join(root, path), old);
    if (fingerprint(old) !== before) throw workFailures.collided([path]);
  }
  for (const [index, { path, after }] of steps.entries()) {
    if (after === ABSENT) continue;
    if (!makeRoom(join(root, path))) throw workFailures.collided([path]);
    (0, import_node_fs.renameSync)(join(stagingOf(journal), String(index)), join(root, path));
  }
}
function settleLanding(root, journal) {
  if ((0, import_node_fs.existsSync)(join(journal, PLAN))) {
    const plan = planSchema.parse(JSON.parse((0, import_node_fs.readFileSync)(join(journal, PLAN), "utf8")));
    if (!(0, import_node_fs.existsSync)(resolve(journal, plan.proof))) undo(root, plan, journal);
    else {
      const emptied = plan.steps.flatMap(({ path, after }) => after === ABSENT ? foldersAbove(path) : []);
      removeEmpty(root, emptied);
    }
    removePath(join(journal, PLAN));
  }
  removePath(journal);
}
function undo(root, { steps, folders }, journal) {
  for (const [index, { path, after }] of steps.entries()) {
    const staged = join(stagingOf(journal), String(index));
    if (after !== ABSENT && !look(staged) && fingerprintIn(root, path) === after)
      (0, import_node_fs.renameSync)(join(root, path), staged);
  }
  removeEmpty(root, folders);
  const displaced = steps.flatMap(({ path }, index) => {
    const old = join(journal, "old", String(index));
    if (!look(old)) return [];
    const place = makeRoom(join(root, path)) ? path : `${path}.before-handoff`;
    (0, import_node_fs.renameSync)(old, join(root, place));
    return place === path ? [] : place;
  });
  if (displaced.length > 0) throw workFailures.displaced(displaced);
}
function makeRoom(path) {
  (0, import_node_fs.mkdirSync)(dirname(path), { recursive: true });
  const clear = (folder) => {
    const entries = (0, import_node_fs.readdirSync)(folder, { withFileTypes: true });
    if (!entries.every((entry) => entry.isDirectory() && clear(join(folder, entry.name)))) return false;
    (0, import_node_fs.rmdirSync)(folder);
    return true;
  };
  const stats = look(path);
  return !stats || stats.isDirectory() && clear(path);
}
function removeEmpty(root, folders) {
  for (const folder of [...new Set(folders)].sort().reverse()) {
    const path = join(root, folder);
    if (look(path)?.isDirectory() && (0, import_node_fs.readdirSync)(path).length === 0) (0, import_node_fs.rmdirSync)(path);
  }
}

// src/work/copy/lock.ts
var POLL_MS2 = 25;
var EMPTY_MS = 2e3;
var lockOf = (root) => join2(gitFolderOf(root), "handoff-landing.lock");
function journalOf(root) {
  const own = gitFolderOf(root);
  return (0, import_node_fs2.statSync)(own).dev === (0, import_node_fs2.statSync)(root).dev ? join2(own, "handoff-landing") : join2(root, ".handoff-landing");
}
async function withLandingLock(root, use) {
  while (!tryLock(root)) {
    recoverLanding(root);
    await (0, import_promises3.setTimeout)(POLL_MS2);
  }
  const stopWatching = onInterrupt({ save: () => unlock(root) });
  try {
    return await use(journalOf(root));
  } finally {
    stopWatching();
    unlock(root);
  }
}
function recoverLanding(root) {
  const lock = lockOf(root);
  if (!(0, import_node_fs2.existsSync)(lock)) return;
  const owner = readIfPresent(lock).toString();
  const isNew = Date.now() - (look(lock)?.mtimeMs ?? Infinity) < EMPTY_MS;
  if (owner === "" ? isNew : isAlive(owner)) return;
  writeAtomically(lock, THIS_PROCESS);
  unlock(root);
}
function tryLock(root) {
  if ((0, import_node_fs2.existsSync)(lockOf(root))) return false;
  try {
    (0, import_node_fs2.writeFileSync)(lockOf(root), THIS_PROCESS, { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    removePath(lockOf(root));
    throw error;
  }
}
function unlock(root) {
  const lock = lockOf(root);
  try {
    settleLanding(root, journalOf(root));
    removePath(lock);
  } catch (error) {
    (0, import_node_fs2.truncateSync)(lock);
    (0, import_node_fs2.utimesSync)(lock, 0, 0);
    throw error;
  }
}

// src/ledger/refs.ts
var LEDGER = {
  branch: "refs/heads/handoff-ledger",
  mirror: "refs/handoff/ledger",
  seen: "refs/handoff/seen"
};
var REHEARSAL = {
  branch: "refs/handoff/rehearsal/branch",
  mirror: "refs/handoff/rehearsal/mirror",
  seen: "refs/handoff/rehearsal/seen"
};
var RUNS = {
  branch: "refs/handoff/run/branch",
  mirror: "refs/handoff/run/mirror",
  seen: "refs/handoff/run/seen"
};

// src/ledger/view.ts
var LedgerView = class _LedgerView {
  constructor(version, manifest, entries, shards, records, sources = {}) {
    this.version = version;
    this.manifest = manifest;
    this.entries = entries;
    this.shards = shards;
    this.records = records;
    this.sources = sources;
  }
  version;
  manifest;
  entries;
  shards;
  records;
  sources;
  idsByTask;
  /** The view where there is no ledger. `exists` tells it from an empty one. */
  static absent() {
    return new _LedgerView(void 0, void 0, /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map());
  }
  static open(version) {
    const [head, ...texts] = version.read([MANIFEST, ...SHARDS]);
    const manifest = parseManifest(head);
    if (!manifest) {
      const format = laterFormat(head);
      throw format ? ledgerFailures.laterFormat(format) : ledgerFailures.corrupt(MANIFEST);
    }
    const shards = /* @__PURE__ */ new Map();
    const entries = /* @__PURE__ */ new Map();
    for (const [index, text] of texts.entries()) {
      if (text === void 0) continue;
      const path = SHARDS[index];
      const shard = parseStored(shardSchema, text);
      if (!shard) refuseFile(path, text);
      shards.set(path, shard);
      for (const entry of shard) entries.set(fold(entry.id), entry);
    }
    if (entries.size !== manifest.packets) throw ledgerFailures.corrupt("index/");
    return new _LedgerView(version, manifest, entries, shards, /* @__PURE__ */ new Map());
  }
  /** The same view, with more to consult. `entries` still lists only its own. */
  withSources(sources) {
    const { version, manifest, entries, shards, records } = this;
    return new _LedgerView(version, manifest, entries, shards, records, { ...this.sources, ...sources });
  }
  get exists() {
    return this.manifest !== void 0;
  }
  get fallback() {
    return this.sources.fallback;
  }
  get results() {
    return this.sources.findResults?.();
  }
  entry(id) {
    const filed = this.findFiled(id);
    return filed ? toIndexEntry(filed) : this.entries.get(fold(id)) ?? this.fallback?.entry(id);
  }
  /** Those of the fallback, of the result files and its own. */
  allIds() {
    const own = [...this.entries.values()].map(({ id }) => id);
    const ids = [...this.fallback?.allIds() ?? [], ...this.results?.ids ?? [], ...own];
    return [...new Map(ids.map((id) => [fold(id), id])).values()];
  }
  /** Whether the packet has a result file, and dispatch has not sent it. No file is opened. */
  hasResultFile(id) {
    return !(this.fallback ?? this).entries.get(fold(id))?.last && this.results?.has(id) === true;
  }
  /** Where a packet's record comes from. */
  sourceOf(id) {
    if (this.findFiled(id)) return "file";
    return this.fallback && this.entries.has(fold(id)) ? "run" : "shared";
  }
  /** Why the packet's result file keeps it, and so its dependants, from going on. */
  findResultHold(id) {
    return this.hasResultFile(id) ? this.results?.findHold(id, this.findOwn(id)?.attempts.at(-1)) : void 0;
  }
  /** Where a packet's record can be read. */
  reference(id) {
    const source = this.sourceOf(id);
    if (source === "file") return this.results?.pathOf(id) ?? id;
    const { branch } = source === "run" ? RUNS : LEDGER;
    return `${ledgerPath.record(recordKey(id))}@${branch.replace("refs/heads/", "")}`;
  }
  findIdByLease(lease) {
    const [key = ""] = lease.split("-");
    return this.shards.get(ledgerPath.shard(key))?.find((entry) => recordKey(entry.id) === key)?.id;
  }
  /** The packets that were sent with this `taskKey`, or edited to it since. */
  findIdsByTask(taskKey2) {
    this.idsByTask ??= groupByTask(this.entries.values());
    return [...this.fallback?.findIdsByTask(taskKey2) ?? [], ...this.idsByTask.get(taskKey2) ?? []];
  }
  /** Reads many records in one call, ahead of `record`. */
  preload(ids) {
    this.fallback?.preload(ids);
    const filed = ids.filter((id) => this.hasResultFile(id));
    if (filed.length > 0) this.results?.preload(filed);
    this.preloadOwn(ids);
  }
  preloadOwn(ids) {
    const unread = ids.filter((id) => this.entries.has(fold(id)) && !this.records.has(fold(id)));
    if (unread.length === 0) return;
    const paths = unread.map((id) => ledgerPath.record(recordKey(id)));
    for (const [index, text] of (this.version?.read(paths) ?? []).entries()) {
      const record = parseStored(recordSchema, text);
      if (!record || fold(record.id) !== fold(unread[index]))
        refuseFile(paths[index], text);
      this.records.set(fold(record.id), record);
    }
  }
  record(id) {
    return this.findFiled(id) ?? this.findOwn(id) ?? this.fallback?.record(id);
  }
  findOwn(id) {
    this.preloadOwn([id]);
    return this.records.get(fold(id));
  }
  findFiled(id) {
    return this.hasResultFile(id) ? this.results?.overrule(id, this.findOwn(id)) : void 0;
  }
  lastAttempt(id) {
    return this.record(id)?.attempts.at(-1);
  }
  /** The records of the packets that are not settled. */
  openRecords() {
    const ids = [...this.entries.values()].filter((entry) => entry.open).map((entry) => entry.id);
    this.preload(ids);
    return ids.map((id) => this.record(id));
  }
  /** What came of the comments and reviews with these keys. Undefined for one that no run has handled. */
  findOutcomes(keys) {
    const paths = keys.map(ledgerPath.outcome);
    const texts = this.version?.read(paths) ?? [];
    return paths.map(
      (path, index) => texts[index] === void 0 ? void 0 : parseStored(outcomeSchema, texts[index]) ?? refuseFile(path, texts[index])
    );
  }
  findPrompt(id) {
    return this.version?.read([ledgerPath.prompt(recordKey(id))])[0];
  }
  /** For an attempt that can be received, which always has one. */
  prompt(id) {
    const text = this.findPrompt(id);
    if (text === void 0) throw ledgerFailures.corrupt(ledgerPath.prompt(recordKey(id)));
    return text;
  }
  /** The files that store these records, and the view that they make once they are written. */
  with(changed, start) {
    const files = /* @__PURE__ */ new Map();
    const [entries, shards, records] = [new Map(this.entries), new Map(this.shards), new Map(this.records)];
    const touched = /* @__PURE__ */ new Set();
    for (const record of changed) {
      const [id, key, entry] = [fold(record.id), recordKey(record.id), toIndexEntry(record)];
      const others = shards.get(ledgerPath.shard(key))?.filter((each) => each !== entries.get(id)) ?? [];
      shards.set(ledgerPath.shard(key), [...others, entry]);
      touched.add(ledgerPath.shard(key));
      entries.set(id, entry);
      records.set(id, record);
      files.set(ledgerPath.record(key), `${JSON.stringify(record, void 0, 2)}
`);
    }
    for (const path of touched) {
      const lines = shards.get(path)?.map((entry) => JSON.stringify(entry)) ?? [];
      files.set(path, `[
${lines.sort().join(",\n")}
]
`);
    }
    const before = this.manifest ?? { format: LEDGER_FORMAT, ...start };
    const manifest = { ...before, sequence: before.sequence + 1, packets: entries.size };
    files.set(MANIFEST, `${JSON.stringify(manifest, void 0, 2)}
`);
    return {
      files,
      at: (version) => new _LedgerView(version, manifest, entries, shards, records, this.sources)
    };
  }
};
function refuseFile(path, text) {
  refuseLaterState(text);
  throw ledgerFailures.corrupt(path);
}
function groupByTask(entries) {
  const groups = /* @__PURE__ */ new Map();
  for (const { id, last } of entries) {
    for (const key of last?.task_keys ?? []) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(id);
    }
  }
  return groups;
}

// src/git/origin.ts
var import_promises4 = __toESM(require_promises(), 1);

// src/git/ref-listing.ts
var isBranch = (ref) => ref.startsWith("refs/heads/");
var RefListing = class {
  constructor(git) {
    this.git = git;
  }
  git;
  last;
  async read(refs) {
    return await this.confirmByBranches(refs) ?? this.readAll(refs);
  }
  /** Updates the cached listing after this process has pushed these refs. */
  noteMoved(refs, commit) {
    const moved = refs.map((ref) => [ref, commit]);
    this.last &&= { ...this.last, refs: new Map([...this.last.refs, ...moved]) };
  }
  forget() {
    this.last = void 0;
  }
  async readAll(refs) {
    const { ok, stdout, error } = await readRemote(this.git, [
      "ls-remote",
      "--symref",
      "origin",
      "HEAD",
      ...refs
    ]);
    if (!ok) throw gitFailures.unreachable(error);
    const listing = parseListing(stdout);
    const tips = [...listing.refs].flatMap(([ref, commit]) => isBranch(ref) ? commit : []);
    const allAtBranchTips = refs.every(
      (ref) => !listing.refs.has(ref) || tips.includes(listing.refs.get(ref) ?? "")
    );
    this.last = allAtBranchTips ? { ...listing, asked: refs.join() } : void 0;
    return listing;
  }
  /** The last listing with the default branch's new tip, if no other branch that was asked for has changed. */
  async confirmByBranches(refs) {
    const { last } = this;
    if (last?.head === void 0 || last.asked !== refs.join()) return void 0;
    const { head } = last;
    const others = refs.filter((ref) => isBranch(ref) && ref !== head);
    const { ok, stdout } = await this.git.tryRunAsync(["ls-remote", "--heads", "origin", head, ...others]);
    const now = parseListing(stdout).refs;
    const tip = now.get(head);
    if (!ok || tip === void 0 || others.some((ref) => now.get(ref) !== last.refs.get(ref)))
      return void 0;
    return { head, refs: new Map([...last.refs, ["HEAD", tip], [head, tip]]) };
  }
};
function parseListing(output) {
  const lines = output.toString().trimEnd().split("\n");
  const pairs = lines.map((line) => line.split("	"));
  return {
    refs: new Map(
      pairs.filter(([value]) => !value.startsWith("ref: ")).map(([commit, ref]) => [ref, commit])
    ),
    head: pairs.find(([value, ref]) => ref === "HEAD" && value.startsWith("ref: "))?.[0].slice(5)
  };
}

// src/git/origin.ts
var FETCH_TRIES = 30;
var Origin = class _Origin {
  constructor(git) {
    this.git = git;
    this.listing = new RefListing(git);
  }
  git;
  isShallow;
  listing;
  static of(git, credentials) {
    const url = originUrl(git);
    if (url !== void 0) return new _Origin(git.with(credentials ? credentialEnv(url, credentials) : {}));
    const [other] = git.maybe(["remote"])?.split("\n") ?? [];
    if (other) throw gitFailures.noOrigin(other);
    return void 0;
  }
  advertise(refs) {
    return this.listing.read(refs);
  }
  async fetch(commits, depth) {
    const deepens = depth !== void 0 && depth > 1;
    const wanted = commits.filter((commit) => deepens && this.shallow() || !isComplete(this.git, commit));
    if (wanted.length === 0) return;
    const limit = depth !== void 0 && this.shallow() ? [`--depth=${depth}`] : [];
    for (let tries = 1; ; tries++) {
      const { ok, error } = await readRemote(this.git, [...FETCH, ...limit, "origin", ...wanted]);
      if (ok) return;
      if (!CLONE_IS_BUSY.test(error) || tries === FETCH_TRIES)
        throw gitFailures.fetch(wanted[0] ?? "", error);
      await (0, import_promises4.setTimeout)(Math.random() * 50 * tries);
    }
  }
  async swap(updates, commit) {
    const leases = updates.map(({ ref, expected }) => `--force-with-lease=${ref}:${expected ?? ""}`);
    const atomic = updates.length > 1 ? ["--atomic"] : [];
    const only = [...atomic, "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    const refspecs = updates.map(({ ref }) => `${commit}:${ref}`);
    const { ok, error } = await this.git.tryRunAsync([
      "push",
      "--quiet",
      ...only,
      ...leases,
      "origin",
      ...refspecs
    ]);
    if (ok)
      this.listing.noteMoved(
        updates.map(({ ref }) => ref),
        commit
      );
    else this.listing.forget();
    return ok ? void 0 : error;
  }
  shallow() {
    this.isShallow ??= this.git.text(["rev-parse", "--is-shallow-repository"]) === "true";
    return this.isShallow;
  }
};
function credentialEnv(url, { token, serverUrl }) {
  const neverAsk = { GIT_TERMINAL_PROMPT: "0" };
  if (!/^https?:/.test(url) || new URL(url).hostname !== new URL(serverUrl).hostname) return neverAsk;
  const { origin, pathname } = new URL(url);
  const key = `http.${origin}${pathname}.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    ...neverAsk,
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value clears the header that actions/checkout stored. GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`
  };
}

// src/ledger/git-store.ts
var import_promises5 = __toESM(require_promises(), 1);
var NO_MIRROR = "refs/heads/handoff-no-mirror";
var CLONE_REFS = ["HEAD", "main", "master", "handoff-ledger"].map((name) => `refs/remotes/origin/${name}`);
var REREAD_WAITS_MS = [50, 250, 700];
var MANY_FILES = 500;
function versionAt(git, commit) {
  const read = (paths) => paths.length < MANY_FILES ? readTexts(git, [commit], paths) : readManyFiles(git, commit, paths).map((content) => content?.toString());
  return { commit, read };
}
function readTexts(git, commits, paths) {
  const names = paths.flatMap((path) => commits.map((commit) => `${commit}:${path}`));
  return readObjects(git, names).map((content) => content?.toString());
}
var GitStore = class {
  constructor(git, host, refs, advertise) {
    this.git = git;
    this.host = host;
    this.refs = refs;
    this.advertise = advertise;
  }
  git;
  host;
  refs;
  advertise;
  heads = { branch: void 0, mirror: void 0, seen: void 0, hostIsClone: false };
  usesMirror = true;
  pushesElsewhere;
  async load() {
    for (let tries = 0; ; tries++) {
      const { branch, mirror, seen } = await this.readHeads();
      if (branch) await this.host.fetch([branch], 1);
      const damage = this.findDamage();
      if (!damage) {
        if (branch && branch !== seen) this.remember(branch, seen);
        return branch === void 0 ? void 0 : versionAt(this.git, branch);
      }
      const wait = REREAD_WAITS_MS[tries];
      if (wait !== void 0) {
        await (0, import_promises5.setTimeout)(wait);
        continue;
      }
      if (branch && branch !== mirror) LedgerView.open(versionAt(this.git, branch));
      throw damage;
    }
  }
  write(base, files, message, at) {
    const parents = base ? [base.commit] : [];
    return this.publish({ parents, files, message, at }, base?.commit);
  }
  /** Puts a commit in the place of `expected`, and of the mirror as it was last read. */
  async publish(content, expected) {
    this.pushesElsewhere ??= this.host instanceof Origin && pushesElsewhere(this.git);
    if (this.pushesElsewhere) throw ledgerFailures.pushesElsewhere();
    const commit = writeCommit(this.git, { ...content, message: `${content.message} [skip ci]` });
    const updates = [
      { ref: this.refs.branch, expected },
      ...this.usesMirror ? [{ ref: this.refs.mirror, expected: this.heads.mirror }] : []
    ];
    const error = await this.host.swap(updates, commit);
    if (error !== void 0) return { error };
    this.remember(commit, this.heads.seen);
    return versionAt(this.git, commit);
  }
  async readHeads() {
    const seen = this.readSeen();
    const { refs } = await this.advertise([this.refs.branch, this.refs.mirror, NO_MIRROR, ...CLONE_REFS]);
    this.usesMirror = !(this.host instanceof Origin && refs.has(NO_MIRROR));
    const mirror = this.usesMirror ? refs.get(this.refs.mirror) : void 0;
    const hostIsClone = this.host instanceof Origin && CLONE_REFS.some((ref) => refs.has(ref));
    this.heads = { branch: refs.get(this.refs.branch), mirror, seen, hostIsClone };
    return this.heads;
  }
  /** As of the latest look at the host. */
  get hostIsClone() {
    return this.heads.hostIsClone;
  }
  /** For starting over, when the host has no trace of a ledger that this clone remembers. */
  forget() {
    deleteRef(this.git, this.refs.seen);
  }
  /** The first release stored `seen` under the mirror's name. Such a ref is renamed, so as not to pass for a mirror. */
  readSeen() {
    const names = [this.refs.branch, this.refs.mirror, this.refs.seen];
    const { refs } = new OwnRefs(this.git).list(names);
    const [branch, mirror, seen] = names.map((name) => refs.get(name));
    const isOwnMirror = !(this.host instanceof Origin) && (branch ?? seen) !== void 0;
    if (!mirror || isOwnMirror) return seen;
    const move = `update ${this.refs.seen} ${mirror}
delete ${this.refs.mirror} ${mirror}
`;
    this.git.tryRun(["update-ref", "--stdin"], move);
    return mirror;
  }
  findDamage() {
    const { branch, mirror, seen, hostIsClone } = this.heads;
    const mirrored = mirror !== void 0 && !hostIsClone;
    if (!branch) return mirrored || seen ? ledgerFailures.deleted(mirrored) : void 0;
    if (mirror && mirror !== branch) return ledgerFailures.moved();
    if (!seen || seen === branch) return void 0;
    const [now, before] = readTexts(this.git, [branch, seen], [MANIFEST]).map(parseManifest);
    const isRewound = now && before && now.id === before.id && now.sequence <= before.sequence;
    return isRewound ? ledgerFailures.moved() : void 0;
  }
  /** Losing this race to another process is harmless: it has seen a version at least as new. */
  remember(commit, previous) {
    if (moveRef(this.git, this.refs.seen, commit, previous)) this.heads.seen = commit;
  }
};

// src/ledger/packet-version.ts
function packetVersion({ contract, lists, otherSections }) {
  const { to, task_summary, parent, depends_on, steps, include_contents } = contract;
  const { must_pass, may_edit, must_not_edit } = contract;
  const texts = (passages) => passages.map(({ text }) => collapseSpace(text));
  const asked = [
    [
      to,
      collapseSpace(task_summary),
      parent,
      depends_on,
      include_contents,
      must_pass,
      may_edit,
      must_not_edit
    ],
    steps?.map((step) => [step.id, collapseSpace(step.do), step.depends_on]),
    LISTS.map((name) => [texts(lists[name].items), texts(lists[name].notes)]),
    texts(otherSections),
    ...contract.reviews === void 0 ? [] : [contract.reviews]
  ];
  return digest(JSON.stringify(asked), 16);
}

// src/ledger/results/format.ts
var import_yaml = __toESM(require_dist(), 1);

// src/ledger/results/messages.ts
var flawWords = {
  notText: t("it is not UTF-8 or UTF-16 text", "它不是 UTF-8 或 UTF-16 文本"),
  notFile: t("it is not a regular file", "它不是普通文件"),
  tooLarge: (megabytes) => t(`it is over ${megabytes} MB`, `它超过了 ${megabytes} MB`),
  conflict: (line) => t(`line ${line} has a merge conflict`, `第 ${line} 行有合并冲突`),
  noFrontMatter: t(
    "it does not start with front matter between two `---` lines",
    "它的开头没有位于两行 `---` 之间的元数据"
  ),
  notYaml: (line) => t(`line ${line} is not valid YAML`, `第 ${line} 行不是有效的 YAML`),
  badKey: (key) => t(`${quote(key)} is missing or invalid`, `${quote(key)} 缺失或无效`),
  sectionMissing: (title) => t(`it lacks the section "${title.en}"`, `它缺少“${title.zh}”一节`),
  sectionRepeated: (title) => t(`it has the section "${title.en}" twice`, `它有两个“${title.zh}”小节`),
  badItem: (item) => t(`the item ${quote(item)} is incomplete`, `条目 ${quote(item)} 不完整`),
  laterFormat: (format) => t(
    `it is in format ${format}, which needs a later handoff-packets`,
    `它使用格式 ${format}，需要更新版本的 handoff-packets`
  )
};
var resultWords = {
  unreadable: (path, flaw) => t(
    `Its result ${quote(path, 300)} cannot be read: ${flaw.en}. Mend it, or restore it from git. If you delete it, the clone that ran the packet writes it again, and any other clone runs the packet again.`,
    `它的结果 ${quote(path, 300)} 无法读取：${flaw.zh}。请修复它，或从 git 恢复。如果删除它，运行过该交接包的克隆会重新写出，其他克隆则会再次运行该交接包。`
  ),
  notMarked: (path) => t(
    `${quote(path, 300)} says that it has run, but only a \`local_only\` packet has a result file. Put \`local_only: true\` back, or delete the result to have the packet sent.`,
    `${quote(path, 300)} 表明它已经运行过，但只有 \`local_only\` 的交接包才有结果文件。请恢复 \`local_only: true\`，或删除该结果以发送此交接包。`
  ),
  notWritten: (id, path, cause) => t(
    `The result of ${quote(id)} is in this clone's ledger, but not in ${quote(path, 300)}: ${cause.en}. \`handoff run\` writes it once that is mended.`,
    `${quote(id)} 的结果已存入本克隆的账本，但未能写入 ${quote(path, 300)}：${cause.zh}。问题解决后，\`handoff run\` 会补写。`
  )
};
function ranElsewhere(id, path) {
  const text = t(
    `${quote(id)} is \`local_only\`, and its result is ${quote(path, 300)}. Run this command in a working tree that has that file.`,
    `${quote(id)} 是 \`local_only\`，它的结果在 ${quote(path, 300)}。请在有该文件的工作区中运行此命令。`
  );
  return new Failure("not-dispatched", text, 1);
}
var Flaw = class extends Error {
  constructor(text) {
    super(text.en);
    this.text = text;
  }
  text;
};

// src/ledger/results/body.ts
var TITLES = {
  summary: t("Summary", "摘要"),
  changes_requested: CHANGES_TITLE,
  criteria: t("Evidence", "证据"),
  conclusions: fieldTitle("conclusions"),
  constraints: fieldTitle("constraints"),
  ruled_out: fieldTitle("ruled_out"),
  to_verify: fieldTitle("to_verify"),
  corrections: t("Corrections", "更正"),
  report: t("Report", "报告")
};
var SECTIONS = Object.keys(TITLES);
var NONE = t("None.", "无。");
var LABELS = { reason: t("Why: ", "原因："), finding: t("Found: ", "发现：") };
var MARKUP = /^(\s*)(?=[\\#]|```|~~~|<{7}|={7}|>{7})/;
var BULLET = /^(\s*)(?:[-*+•]|\d+[.)])(?:\s+|$)/;
function writeBody({ receipt, report, notes }, language) {
  const section = (name, text) => `## ${TITLES[name][language]}

${text || NONE[language]}`;
  const list = (name, items) => section(name, items.map(writeItem).join("\n"));
  const blocks = notes ? [notes] : [];
  if (receipt) {
    const { summary, criteria, corrections = [], changes_requested = [] } = receipt;
    const items = (name) => receipt[name].map(
      (each) => typeof each === "string" ? [each] : [each.text, LABELS.reason[language] + each.reason]
    );
    const corrected = corrections.map(({ item, finding, field, text }) => [
      item,
      LABELS.finding[language] + finding,
      ...field === void 0 ? [] : [`${field}: ${text}`]
    ]);
    blocks.push(
      section("summary", toLines(summary).map(escapeMarkup).join("\n")),
      ...changes_requested.length > 0 ? [
        list(
          "changes_requested",
          changes_requested.map((text) => [text])
        )
      ] : [],
      list(
        "criteria",
        criteria.map(({ id, met, evidence }) => [`[${met ? "x" : " "}] ${id}: ${evidence}`])
      ),
      ...FIELDS.map((name) => list(name, items(name))),
      ...corrected.length > 0 ? [list("corrections", corrected)] : []
    );
  }
  const quoted = report?.trim() ? toLines(report).map((line) => `> ${line}`.trimEnd()) : [];
  return [...blocks, section("report", quoted.join("\n"))].join("\n\n");
}
function readBody(text, hasReceipt) {
  const { sections, notes } = splitSections(text);
  const lines = (name) => {
    const found = sections.get(name);
    if (!found && name !== "corrections" && name !== "changes_requested")
      throw new Flaw(flawWords.sectionMissing(TITLES[name]));
    return found ?? [];
  };
  const items = (name) => readItems(lines(name));
  const texts = (name) => items(name).map((item) => item.join("\n"));
  const receipt = hasReceipt && {
    summary: lines("summary").map(unescapeMarkup).join("\n").trim(),
    criteria: texts("criteria").map((item) => {
      const [box, id = "", evidence = ""] = matchItem(/^\[([ x])\]\s*([^:：]+)[:：]\s*(.*)$/is, item);
      return { id, met: box !== " ", evidence };
    }),
    changes_requested: texts("changes_requested"),
    conclusions: texts("conclusions"),
    constraints: texts("constraints"),
    ruled_out: items("ruled_out").map(([text2 = "", ...why]) => ({
      text: text2,
      reason: withoutLabel(LABELS.reason, why.join("\n"))
    })),
    to_verify: texts("to_verify"),
    corrections: items("corrections").map(([item = "", finding = "", was]) => {
      const [field, text2] = was === void 0 ? [] : matchItem(/^(\w+)[:：]\s*(.*)$/s, was);
      return { item, finding: withoutLabel(LABELS.finding, finding), ...field && { field, text: text2 } };
    })
  };
  const report = lines("report").map((line) => line.replace(/^\s*> ?/, "").trimEnd());
  return { receipt: receipt || void 0, report: report.join("\n") || void 0, notes };
}
function splitSections(text) {
  const sections = /* @__PURE__ */ new Map();
  const notes = [];
  let current;
  for (const line of text.split("\n")) {
    const [, marks, words = ""] = /^ {0,3}(#+)(.*)$/s.exec(line) ?? [];
    const title = words.replace(/[#*_:：]/g, "").trim().toLowerCase();
    const opened = SECTIONS.find(
      (name) => Object.values(TITLES[name]).some((each) => each.toLowerCase() === title)
    );
    if (opened && sections.has(opened)) throw new Flaw(flawWords.sectionRepeated(TITLES[opened]));
    if (opened) sections.set(opened, []);
    if (opened || /^##? /.test(line)) current = opened;
    if (opened || current && current !== "summary" && marks && marks.length > 2) continue;
    if (current && (current !== "report" || /^\s*>/.test(line))) sections.get(current)?.push(line);
    else if (!isNone(line)) notes.push(line);
  }
  return { sections, notes: notes.join("\n").trim() || void 0 };
}
function writeItem(item) {
  const lines = item.flatMap((text, index) => {
    const indent = index === 0 ? "" : "  ";
    return toLines(text).map((line) => BULLET.test(line) ? line.replace(/^\s*\d*/, "$&\\") : escapeMarkup(line)).map((line, row) => `${indent}${row === 0 ? "-" : " "} ${line}`.trimEnd());
  });
  return lines.join("\n");
}
function readItems(lines) {
  const items = [];
  for (const line of lines) {
    const [bullet, indent = ""] = BULLET.exec(line) ?? [];
    const item = items.at(-1);
    const text = line.slice(bullet?.length);
    if (!item && (line.trim() === "" || isNone(line))) continue;
    if (!item || bullet && /^ ?$/.test(indent)) items.push([[text]]);
    else if (bullet) item.push([text]);
    else item.at(-1)?.push(text.replace(item.length === 1 ? /^( {1,2}|\t)/ : /^( {1,4}|\t+)/, ""));
  }
  return items.map((item) => item.map((part) => part.map(unescapeMarkup).join("\n").trim()));
}
function matchItem(pattern, item) {
  const match = pattern.exec(item);
  if (!match) throw new Flaw(flawWords.badItem(item));
  return match.slice(1);
}
function withoutLabel(label, text) {
  const found = Object.values(label).find((each) => text.startsWith(each.trimEnd()));
  return text.slice(found?.trimEnd().length).trim();
}
function isNone(line) {
  return Object.values(NONE).includes(line.trim());
}
function toLines(text) {
  return text.replaceAll("\0", "�").trim().split(/\r\n?|\n/);
}
function escapeMarkup(line) {
  return /^\s*\d+\\/.test(line) ? line.replace("\\", "\\\\") : line.replace(MARKUP, "$1\\");
}
function unescapeMarkup(line) {
  return line.replace(/^(\s*\d*)\\/, "$1").trimEnd();
}

// src/ledger/results/format.ts
var RESULT_FORMAT = 1;
var MAX_MEGABYTES = 4;
var detailsSchema = object(attemptSchema.shape).pick({
  path: true,
  to: true,
  in_place_of: true,
  task: true,
  model: true,
  claim: true,
  claimed_at: true,
  settled_at: true,
  settled_by: true,
  ran_until: true,
  timed_out: true,
  outage: true,
  criteria: true,
  constraints: true,
  must_not_edit: true,
  idempotent: true,
  max_retries: true,
  uncounted: true,
  built_on: true,
  reused: true,
  reviews: true,
  rounds_left: true,
  sent_back: true
});
var frontSchema = object({
  result_format: literal(RESULT_FORMAT),
  state: _enum([...RECEIPT_STATUSES, "unknown"]),
  attempt: int().nonnegative(),
  version: string(),
  /** Present, if only as null, whenever there is a receipt. */
  pull_request: number().nullish(),
  verification: attemptSchema.shape.verification,
  usage: attemptSchema.shape.usage,
  details: detailsSchema
});
function writeResult({ attempt, report, added }) {
  const { state, number: number2, version, verification, usage, receipt, accepted } = attempt;
  const front = frontSchema.parse({
    result_format: RESULT_FORMAT,
    state,
    attempt: number2,
    version: accepted?.version ?? version ?? "unknown",
    pull_request: receipt?.pull_request,
    verification,
    usage,
    details: { ...attempt, ...accepted, must_not_edit: (accepted ?? attempt).must_not_edit }
  });
  const yaml = (0, import_yaml.stringify)({ ...front, ...added?.keys }, { lineWidth: 0, aliasDuplicateObjects: false });
  const body = writeBody({ receipt, report, notes: added?.notes }, languageOf(attempt.task));
  return `---
${yaml}---

${body}
`;
}
function readResult(bytes) {
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw new Flaw(flawWords.tooLarge(MAX_MEGABYTES));
  const text = decodeText(bytes);
  if (text === void 0) throw new Flaw(flawWords.notText);
  const conflict = text.split("\n").findIndex((line) => /^(<{7}|>{7})( |$)/.test(line));
  if (conflict >= 0) throw new Flaw(flawWords.conflict(conflict + 1));
  const [head, yaml] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?=\n|$)/s.exec(text) ?? [];
  if (!head || !yaml) throw new Flaw(flawWords.noFrontMatter);
  const { front, keys } = readFrontMatter(yaml);
  const { state, attempt: number2, version, pull_request, verification, usage, details } = front;
  const hasReceipt = pull_request !== void 0 || details.settled_by === "receipt";
  const { receipt, report, notes } = readBody(text.slice(head.length), hasReceipt);
  const attempt = {
    ...details,
    number: number2,
    state,
    version,
    verification,
    usage,
    receipt: receipt && { status: state, pull_request: pull_request ?? null, ...receipt },
    // The commit and the blob were those of another clone.
    commit: "",
    blob: version,
    // An attempt that timed out elsewhere cannot be received here.
    lease: state === "unknown" ? `elsewhere-${details.claim}` : void 0
  };
  return { attempt, report, added: { keys, notes } };
}
function readFrontMatter(yaml) {
  const document = (0, import_yaml.parseDocument)(yaml);
  const [error] = document.errors;
  if (error) throw new Flaw(flawWords.notYaml(error.linePos?.[0].line ?? 1));
  const written = Object(document.toJS());
  const format = Number(written.result_format);
  if (format > RESULT_FORMAT) throw new Flaw(flawWords.laterFormat(format));
  const { data: front, error: mismatch } = frontSchema.safeParse(written);
  if (!front) throw new Flaw(flawWords.badKey(mismatch.issues[0]?.path.join(".") ?? ""));
  const added = Object.entries(written).filter(([key]) => !Object.hasOwn(frontSchema.shape, key));
  return { front, keys: Object.fromEntries(added) };
}

// src/ledger/results/files.ts
var ResultFiles = class {
  constructor(source) {
    this.source = source;
    this.folder = `${source.folder}/${RESULTS_FOLDER}`;
    for (const entry of source.tree.list(this.folder))
      if (isMarkdown(entry.path)) this.listed.set(fold(idFromPath(entry.path)), entry);
  }
  source;
  /** By folded id. */
  listed = /* @__PURE__ */ new Map();
  opened = /* @__PURE__ */ new Map();
  folder;
  knownProject;
  get ids() {
    return [...this.listed.values()].map(({ path }) => idFromPath(path));
  }
  has(id) {
    return this.listed.size > 0 && this.listed.has(fold(id));
  }
  /** Whether its file tells of finished work, whose edits are then in the same tree. */
  isDone(id) {
    const result = this.find(id);
    return result !== void 0 && "attempt" in result && result.attempt.state === "done";
  }
  /** Where the packet's result is, or would be written. */
  pathOf(id) {
    return this.listed.get(fold(id))?.path ?? `${this.folder}/${id}.md`;
  }
  /** Reads many results and their packets in few calls. */
  preload(ids) {
    const unread = ids.filter((id) => this.has(id) && !this.opened.has(fold(id)));
    if (unread.length === 0) return;
    this.project.preload(unread.flatMap((id) => this.project.findPaths(id)));
    const contents = this.source.tree.read(unread.map((id) => this.pathOf(id)));
    for (const [index, id] of unread.entries())
      this.opened.set(fold(id), this.open(id, contents[index]));
  }
  /** The record that the file makes of `own`, the ledger's record, if the file counts and is the later of the two. */
  overrule(id, own) {
    const result = this.find(id);
    if (!result || "flaw" in result || this.lacksMark(id)) return void 0;
    const { attempt, report } = result;
    const last = own?.attempts.at(-1);
    if (last && !isLater(attempt, last)) return void 0;
    const { number: number2, state, claim: claim2, claimed_at, settled_at: at = claimed_at } = attempt;
    const reported = { at, event: "reported", attempt: number2, detail: state, kept: report, nonce: claim2 };
    return {
      ...own,
      id: own?.id ?? idFromPath(this.project.findPaths(id)[0] ?? this.pathOf(id)),
      attempts: [...own?.attempts.filter((each) => each.number < number2) ?? [], attempt],
      log: [...own?.log ?? [], reported]
    };
  }
  /** Why the file holds its packet, if it does. `last` is the ledger's own last attempt. */
  findHold(id, last) {
    const result = this.find(id);
    if (!result || last && isUnderWay(last)) return void 0;
    if ("flaw" in result) return resultWords.unreadable(this.pathOf(id), result.flaw);
    return !last && this.lacksMark(id) ? resultWords.notMarked(this.pathOf(id)) : void 0;
  }
  get project() {
    this.knownProject ??= this.source.readProject();
    return this.knownProject;
  }
  find(id) {
    this.preload([id]);
    return this.opened.get(fold(id));
  }
  lacksMark(id) {
    const packet = this.project.find(id);
    return packet !== void 0 && !packet.contract.local_only;
  }
  open(id, content) {
    try {
      if (this.listed.get(fold(id))?.kind !== "file") throw new Flaw(flawWords.notFile);
      if (content instanceof Error) throw content;
      const { attempt, report } = readResult(content);
      const packet = this.project.find(id);
      const isSame = packet && packetVersion(packet) === attempt.version;
      const blob = isSame && this.source.blobId?.(packet.path) || attempt.blob;
      return { attempt: { ...attempt, path: packet?.path ?? attempt.path, blob }, report };
    } catch (error) {
      return { flaw: error instanceof Flaw ? error.text : asFailure(error).text };
    }
  }
};
function isUnderWay(attempt) {
  return isInFlight(attempt) && attempt.state !== "unknown";
}
function isLater(filed, own) {
  if (isUnderWay(own)) return false;
  if (filed.number !== own.number) return filed.number > own.number;
  return Date.parse(filed.settled_at ?? "") > Date.parse(own.settled_at ?? own.claimed_at);
}

export {
  findPull,
  hasMovedOn,
  maySendAgain,
  mayRetryUnasked,
  mayReceive,
  mayReport,
  isOverdue,
  NEW_ATTEMPT,
  currentAttempt,
  claim,
  release,
  recordSend,
  recordIssue,
  leaseForComment,
  takeLease,
  timeOut,
  putInDoubt,
  settle,
  recordOutage,
  recordPull,
  noteWork,
  holdAsRename,
  annotate,
  noteStoredAnswer,
  askRetry,
  assign,
  onInterrupt,
  haltIfInterrupted,
  endProcessTree,
  isMarkRunning,
  THIS_PROCESS,
  isAlive,
  packetVersion,
  sentPackets,
  recordEdits,
  workWords,
  workFailures,
  stagingOf,
  land,
  withLandingLock,
  recoverLanding,
  Origin,
  LEDGER,
  REHEARSAL,
  RUNS,
  LedgerView,
  versionAt,
  readTexts,
  GitStore,
  flawWords,
  resultWords,
  ranElsewhere,
  Flaw,
  writeResult,
  readResult,
  ResultFiles,
  isUnderWay
};
