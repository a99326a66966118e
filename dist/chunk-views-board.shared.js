import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findingJson
} from "./chunk-views-json.shared.js";
import {
  align,
  costSpent,
  shorten,
  spentText,
  timeSpent,
  tokensSpent,
  width
} from "./chunk-views-spent.shared.js";
import {
  explainOverruling
} from "./chunk-operations-first-use.shared.js";
import {
  findPull,
  hasMovedOn
} from "./chunk-ledger-results-files.shared.js";
import {
  findEndOfWork,
  isOutage,
  isUnverified,
  receiptJsonSchema,
  sumUsage
} from "./chunk-packet-verification.shared.js";
import {
  itemKey,
  resolveWaivers
} from "./chunk-check-project.shared.js";
import {
  linkedIds,
  listStatements,
  walkUpstream
} from "./chunk-check-config.shared.js";
import {
  correctedItem,
  describeCorrection,
  fold,
  listQuotes
} from "./chunk-prompt-results.shared.js";
import {
  escapeForLog,
  fenced,
  joinTexts,
  maskSecrets,
  plural,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";

// src/recall/revisions.ts
function listCorrections({ id, attempts }) {
  return attempts.flatMap(({ receipt, reused }) => reused === void 0 && receipt?.corrections || []).flatMap((correction) => {
    const item = correctedItem(correction);
    return item ? [{ by: id, origin: "receipt", ...item, finding: correction.finding }] : [];
  });
}
function listWaivers(project, packet, ledger) {
  if (packet.contract.waives.flatMap(listQuotes).every(({ field }) => field === "constraints")) return [];
  const findReceipts = (ids) => {
    ledger.preload(ids);
    return ids.map(
      (id) => (ledger.record(id)?.attempts ?? []).flatMap(
        ({ to, receipt }) => receipt ? { agent: to, receipt } : []
      )
    );
  };
  const hops = walkUpstream(project, packet);
  return resolveWaivers(hops.slice(-1), listStatements(hops, findReceipts)).flatMap(
    ({ field, plain, reason }) => field === "constraints" ? [] : { by: packet.id, origin: "waiver", field, text: plain, finding: reason }
  );
}
function indexRevisions(all) {
  const byItem = /* @__PURE__ */ new Map();
  for (const each of all) {
    const key = itemKey(each.field, each.text);
    byItem.set(key, [...byItem.get(key) ?? [], each]);
  }
  return (field, text) => {
    const found = new Set(byItem.size > 0 ? byItem.get(itemKey(field, text)) : []);
    for (const { finding } of found)
      for (const later of byItem.get(itemKey("conclusions", finding)) ?? []) found.add(later);
    return [...found];
  };
}

// src/views/board-rows.ts
var STATE_ORDER = [
  "invalid",
  "failed",
  "blocked",
  "unknown",
  "running",
  "dispatched",
  "claimed",
  "ready",
  "waiting",
  "draft",
  "done",
  "cancelled"
];
function readBoard(statuses, view, limit = statuses.length) {
  const shown = statuses.toSorted(byState).slice(0, limit);
  view.preload(shown.map(({ id }) => id));
  const rows = shown.map((status) => {
    const attempts = view.record(status.id)?.attempts ?? [];
    const last = attempts.at(-1);
    const task = status.verdict?.packet?.contract.task_summary ?? last?.task;
    const packet = status.verdict?.packet;
    const gather = (field) => [
      ...new Set(attempts.flatMap(({ receipt }) => receipt?.[field] ?? []))
    ];
    const hasMoved = hasMovedOn(last);
    return {
      ...status,
      waits: status.waits.map(
        (wait) => wait.kind === "person" ? { ...wait, cause: causeOfStop(last) } : wait
      ),
      waivers: [],
      wasStopped: last !== void 0 && (isOutage(last) || last.verification?.error !== void 0),
      reported: { conclusions: gather("conclusions"), to_verify: gather("to_verify") },
      findings: last?.sent_back !== void 0 && last.receipt?.changes_requested || [],
      follows: packet ? linkedIds(packet) : (attempts[0]?.built_on ?? []).map(({ id }) => id),
      reviews: packet?.contract.reviews ?? last?.reviews,
      pull: findPull(view.record(status.id)),
      task: task || void 0,
      summary: last?.receipt?.summary,
      corrections: attempts.flatMap(({ receipt }) => receipt?.corrections ?? []),
      verified: hasMoved || last && isUnverified(last) ? false : last?.verification?.passed,
      hasMoved,
      spent: attempts.filter(isEndedWork).map(spentOn)
    };
  });
  return { rows, statuses };
}
function asPlan({ rows, statuses }, project, view) {
  project.preload(rows.flatMap(({ path }) => path ?? []));
  const complete = (row) => {
    const packet = project.find(row.id);
    return packet ? { ...row, follows: linkedIds(packet), waivers: listWaivers(project, packet, view) } : row;
  };
  return { rows: rows.map(complete), statuses };
}
function joinBoards(boards) {
  return {
    rows: boards.flatMap(({ rows }) => rows).sort(byState),
    statuses: boards.flatMap(({ statuses }) => statuses)
  };
}
function causeOfStop(last) {
  if (last && isOutage(last)) return "outage";
  return last?.state === "unknown" && last.timed_out ? "timeout" : void 0;
}
function byState(a, b) {
  return STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state);
}
function isEndedWork({ number, settled_at, settled_by, timed_out }) {
  return number > 0 && settled_by !== "cache" && (settled_at !== void 0 || timed_out === true);
}
function spentOn(attempt) {
  const { usage, claimed_at } = attempt;
  const ended = findEndOfWork(attempt);
  const seconds = ended === void 0 ? void 0 : (Date.parse(ended) - Date.parse(claimed_at)) / 1e3;
  return { ...usage, seconds };
}

// src/views/waits.ts
function waitText(wait, own) {
  switch (wait.kind) {
    case "dependency": {
      if (!wait.stuck) return t(`waits for ${quote(wait.id)}`, `等待 ${quote(wait.id)}`);
      const { id, state } = wait.stuck;
      if (state === "local-only")
        return t(
          `waits for ${quote(wait.id)}, and cannot go, since ${quote(id)} is \`local_only\`: merge its result file, or use \`handoff run\` for both`,
          `等待 ${quote(wait.id)}；${quote(id)} 是 \`local_only\`，因此无法发出：请合并它的结果文件，或两者都用 \`handoff run\` 运行`
        );
      if (state === "elsewhere")
        return t(
          `waits for ${quote(wait.id)}: the edits of ${quote(id)} are in another working tree or in a kept patch; bring them here with its result file, or resolve it as done`,
          `等待 ${quote(wait.id)}：${quote(id)} 的修改在另一个工作区或保留的补丁中；请连同它的结果文件一起带到这里，或把它 resolve 为 done`
        );
      const first = state === "blocked" ? t("answer", " answer") : t("mend", "修复");
      return t(
        `waits for ${quote(wait.id)}, and can never go while ${quote(id)} is ${state}: ${first.en}, retry or resolve that`,
        `等待 ${quote(wait.id)}；只要 ${quote(id)} 仍是 ${state} 就永远无法发出，请${first.zh}、retry 或 resolve 它`
      );
    }
    case "pull-request":
      return wait.closed ? t(
        `can never go: pull request #${wait.number} of ${quote(wait.id)} was closed without a merge into the default branch; bring its edits there, and resolve ${quote(wait.id)} as done`,
        `永远无法发出：${quote(wait.id)} 的拉取请求 #${wait.number} 已关闭，但未合并到默认分支；请把其中的修改合入默认分支，再把 ${quote(wait.id)} resolve 为 done`
      ) : t(
        `waits for the merge of pull request #${wait.number}, from ${quote(wait.id)}`,
        `等待 ${quote(wait.id)} 的拉取请求 #${wait.number} 合并`
      );
    case "ancestor":
      return t(
        `waits until its ancestor ${quote(wait.id)} is no longer ${wait.draft ? "a draft" : "invalid"}`,
        `等待上游 ${quote(wait.id)} 不再是${wait.draft ? "草稿" : "无效状态"}`
      );
    case "renamed":
      return t(
        `held as a rename of ${quote(wait.earlier)}, which has gone out; \`handoff retry\` sends it`,
        `被视为已发出的 ${quote(wait.earlier)} 改名而暂扣；可用 \`handoff retry\` 发送`
      );
    case "changed":
      return t(
        "is not what went out under this id: restore it, or give new work a new id; `handoff retry` sends this version, and `handoff resolve` lets the earlier result stand for it",
        "与此 id 发出时的内容不符：请恢复它，或为新任务换一个 id；`handoff retry` 会发送此版本，`handoff resolve` 则让之前的结果对它生效"
      );
    case "local-only":
      return t(
        "is `local_only`, so dispatch never sends it; `handoff run` runs it",
        "是 `local_only`，永远不会被分发；可用 `handoff run` 运行"
      );
    case "unmerged":
      return wait.mayRun ? t(
        "not sent: `handoff run` runs it here, or dispatch sends it once it is merged",
        "尚未发出：可用 `handoff run` 在本机运行，或合并后由分发发出"
      ) : t("not sent: dispatch sends it once it is merged", "尚未发出：合并后由分发发出");
    case "ran-here":
      return t(
        "held, since `handoff run` has run it here: put `local_only: true` back, or the Action or another clone may run it again; new work needs a new id",
        "已由 `handoff run` 在此运行过，因此暂扣：请恢复 `local_only: true`，否则 Action 或其他克隆可能再次运行它；新任务请换一个 id"
      );
    case "unsendable":
      return t(`cannot go as it is. ${wait.why.en}`, `目前无法发出。${wait.why.zh}`);
    case "max-per-run":
      return t(
        `held back for a later run by \`max_per_run\` (${wait.limit})`,
        `受 \`max_per_run\`（${wait.limit}）限制，留待下次运行`
      );
    case "max-running":
      return t(
        `held back by its agent's \`max_running\` (${wait.limit})`,
        `受该智能体的 \`max_running\`（${wait.limit}）限制而暂缓`
      );
    case "other-sender":
      return wait.sender === "cli" ? t(
        `left for \`handoff dispatch\`, which serves its target (${wait.target})`,
        `其目标（${wait.target}）由 \`handoff dispatch\` 负责发送`
      ) : t(
        `left for the Action, which serves its target (${wait.target})`,
        `其目标（${wait.target}）由 Action 负责发送`
      );
    case "send":
      return t(
        `being sent since ${minute(wait.since)}; if that run died, retry or resolve it`,
        `自 ${minute(wait.since)} 起正在发送；如果那次运行已中断，请 retry 或 resolve`
      );
    case "receiver":
      return t(`waits for a receiver since ${minute(wait.since)}`, `自 ${minute(wait.since)} 起等待领取`);
    case "receipt":
      return t(`waits for a receipt; sent ${minute(wait.since)}`, `等待回执；发出于 ${minute(wait.since)}`);
    case "issue":
      return t(`waits for issue #${wait.number} to be closed`, `等待 issue #${wait.number} 关闭`);
    case "person":
      if (wait.gone?.asked)
        return t(
          "a retry was asked for, and goes out if its file returns; `handoff resolve` withdraws it",
          "已要求重试，文件恢复后就会发出；可用 `handoff resolve` 撤回"
        );
      if (wait.gone) return t("waits for `handoff resolve`", "等待 `handoff resolve`");
      if (wait.objectsTo)
        return t(
          `still requests changes, and has no round left: retry ${quote(wait.objectsTo)} to have them made, or resolve this review as done`,
          `仍要求修改，但轮数已用完：可 retry ${quote(wait.objectsTo)} 让它照改，或把此评审 resolve 为 done`
        );
      if (wait.cause === "outage" && !wait.changed)
        return t(
          "waits for `handoff resolve` or `handoff retry`, whose `--to` gives it to another agent",
          "等待 `handoff resolve` 或 `handoff retry`；后者加 `--to` 可交给另一个智能体"
        );
      if (wait.cause === "timeout" && !wait.changed)
        return t(
          "ran out of time, and waits for `handoff retry` or `handoff resolve`",
          "已超时，等待 `handoff retry` 或 `handoff resolve`"
        );
      if (own === "blocked" && !wait.changed)
        return t(
          "waits for `handoff answer`, `handoff retry` or `handoff resolve`",
          "等待 `handoff answer`、`handoff retry` 或 `handoff resolve`"
        );
      return wait.changed ? t(
        "changed since it was sent, so it waits for `handoff retry` or `handoff resolve`",
        "发出后有改动，因此等待 `handoff retry` 或 `handoff resolve`"
      ) : t("waits for `handoff retry` or `handoff resolve`", "等待 `handoff retry` 或 `handoff resolve`");
  }
}
function minute(time) {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}

// src/views/dispatch.ts
function statusNote({ waits, reused, edited, stale, path, verdict, state }) {
  const codes = [
    ...new Set(verdict?.findings.filter((finding) => finding.blocks).map((finding) => finding.code))
  ].join(", ");
  const waitMentionsEdit = waits.some((wait) => wait.kind === "person" && wait.changed);
  const notes = [
    ...state === "invalid" ? [t(codes, codes)] : [],
    ...waits.map((wait) => waitText(wait, state)),
    ...stale ? [
      t(
        `stale: it ran on an outdated result of ${quote(stale.on)}; retry it, or resolve it as done`,
        `已过时：它依据的是 ${quote(stale.on)} 的旧结果；请 retry，或 resolve 为 done`
      )
    ] : [],
    ...reused === void 0 ? [] : [t(`reused the cached receipt of ${quote(reused)}`, `复用了 ${quote(reused)} 的缓存回执`)],
    ...edited && !waitMentionsEdit ? [t("its file has an edit that was not sent", "文件有未发出的修改")] : [],
    ...path === void 0 ? [t("its file has left the tree", "文件已不在仓库中")] : []
  ];
  return joinTexts(notes, "; ");
}
function sentText({
  id,
  to,
  target,
  attempt,
  model,
  state,
  file,
  issue,
  trouble,
  verification,
  summary,
  findings = [],
  sentBack
}, dryRun) {
  const how = [target, ...issue ? [`#${issue}`] : [], ...model ? [quote(model)] : []].join(", ");
  const line = dryRun ? t(
    `Would send ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt})`,
    `将把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）`
  ) : t(
    `Sent ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt}): ${state}`,
    `已把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）：${state}`
  );
  const said = summary && !trouble && !verification ? unfinishedText(state, summary) : void 0;
  const changes = quoteAll(findings, " ");
  const more = sentBack !== void 0 ? [t(`It requests changes: ${changes}`, `它要求修改：${changes}`)] : [
    file && t(file, file),
    trouble,
    (verification || state === "done") && verificationText(verification),
    said
  ];
  const { en, zh } = joinTexts([line, ...more.flatMap((each) => each || [])]);
  return t(en.replaceAll("\n", "\n  "), zh.replaceAll("\n", "\n  "));
}
function unfinishedText(state, summary) {
  const said = quote(summary, 300);
  if (state === "failed") return t(`It reported: ${said}`, `它报告：${said}`);
  if (state !== "blocked") return void 0;
  return t(
    `It asks: ${said} Reply with \`handoff answer\`.`,
    `它提问：${said} 请用 \`handoff answer\` 回答。`
  );
}
function verificationText(verification) {
  if (!verification) return t("Not verified.", "未经验证。");
  if (!verification.passed) return explainOverruling(verification);
  return verification.changed_count > 0 ? t("Verified.", "已通过验证。") : t("Verified. No file changed.", "已通过验证。没有修改任何文件。");
}
function refusalText({ id, why }) {
  return t(`Did not send ${quote(id)}. ${why.en}`, `未发送 ${quote(id)}。${why.zh}`);
}
function runEvents({ sent, reused, refused, notices, dryRun }) {
  return [
    ...sent.map((each) => sentText(each, dryRun)),
    ...reused.map(
      ({ id, from }) => t(
        `${quote(id)} needs no send: it reuses the cached receipt of ${quote(from)}`,
        `${quote(id)} 无需发送：复用 ${quote(from)} 的缓存回执`
      )
    ),
    ...refused.map(refusalText),
    ...notices
  ];
}
function runTotal({ sent, statuses, dryRun }) {
  const invalid = statuses.filter(({ state }) => state === "invalid").length;
  const count = new Set(sent.map(({ id }) => id)).size;
  const total = dryRun ? t(`Dry run: ${plural(count, "packet")} would go out.`, `试运行：将发出 ${count} 个交接包。`) : t(`${plural(count, "packet")} went out.`, `已发出 ${count} 个交接包。`);
  return invalid === 0 ? total : t(
    `${total.en} ${plural(invalid, "invalid packet")} stayed put.`,
    `${total.zh}${invalid} 个无效的交接包未发出。`
  );
}
function nextStepTexts(statuses, id, inWorkingTree) {
  const ids = (test) => statuses.filter(test).map(({ id: id2 }) => id2);
  const stale = ids((status) => status.stale !== void 0);
  const ready = ids(
    ({ state, verdict }) => state === "ready" && (verdict?.packet?.contract.depends_on ?? []).map(fold).includes(fold(id))
  );
  const sender = inWorkingTree ? t("`handoff run`", " `handoff run` 运行") : t("the next dispatch", "下一次分发");
  return [
    stale.length > 0 && t(
      `Stale, since they ran on an outdated result: ${quoteAll(stale)}. Retry them, upstream first, or resolve them as done.`,
      `依据旧结果运行、现已过时：${quoteAll(stale, "、")}。请从上游起逐个 retry，或 resolve 为 done。`
    ),
    ready.length > 0 && t(
      `Now ready for ${sender.en}: ${quoteAll(ready)}.`,
      `现已就绪，等待${sender.zh}：${quoteAll(ready, "、")}。`
    )
  ].flatMap((text) => text || []);
}
function logText({ log, attempts }) {
  const indented = (text) => text.replace(/^/gm, "    ");
  return log.flatMap(({ at, event, attempt, detail = "", kept }) => {
    const [first = "", ...more] = detail.split("\n");
    const receipt = attempts.find(({ number }) => number === attempt)?.receipt;
    const stored = event === "reused" || event === "reported" && receipt?.status === detail ? receipt : void 0;
    const quoted = [
      ...stored ? [JSON.stringify(stored, void 0, 2)] : [],
      ...kept ? [kept.trim()] : []
    ];
    const line = `${at.replace(/\.\d+Z$/, "Z")}  #${attempt}  ${event}  ${first}`.trimEnd();
    return [line, ...[...more, ...quoted.map((text) => fenced(text))].map(indented)];
  }).join("\n");
}

// src/views/graph.ts
function linksOf({ parent, depends_on, reviews }) {
  return [depends_on, reviews ?? [], parent ?? []].flat();
}
var COLOURS = {
  draft: "#eaeef2",
  waiting: "#fff8c5",
  ready: "#ddf4ff",
  claimed: "#b6e3ff",
  dispatched: "#b6e3ff",
  running: "#ecd8ff",
  done: "#aceebb",
  unknown: "#ffd8b5",
  blocked: "#ffd8b5",
  failed: "#ffcecb",
  invalid: "#ffcecb",
  cancelled: "#d0d7de"
};
function mermaid(nodes) {
  const names = new Map(nodes.map((node, index) => [fold(node.id), `n${index}`]));
  const edge = (from, arrow, to) => {
    const start = names.get(from);
    return start ? [`${start} ${arrow} ${names.get(fold(to))}`] : [];
  };
  const box = ({ id, to, state, stale }, index) => {
    const caption = [label(to), state, stale && "stale"].filter(Boolean).join(" · ");
    return `n${index}["${label(id)}${caption && `<br>${caption}`}"]${state ? `:::${state}` : ""}`;
  };
  const states = new Set(nodes.flatMap(({ state }) => state ?? []));
  const lines = [
    ...nodes.map(box),
    ...nodes.flatMap(({ id, parent, depends_on, reviews }) => {
      const arrows = new Map([
        [fold(parent ?? ""), "-.->"],
        ...depends_on.map((needed) => [fold(needed), "-->"]),
        [fold(reviews ?? ""), "-- review -->"]
      ]);
      return [...arrows].flatMap(([from, arrow]) => edge(from, arrow, id));
    }),
    ...[...states].map((state) => `classDef ${state} fill:${COLOURS[state]},stroke:#57606a,color:#1f2328`)
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}
function label(text) {
  return text.replace(/[^\p{L}\p{N} .-]/gu, (character) => `#${character.codePointAt(0)};`);
}

// src/views/verification.ts
function verificationJson(verification) {
  const { passed, checks, changed, changed_count, forbidden, forbidden_count, error = null } = verification;
  return {
    passed,
    checks: checks.map(({ name, outcome, detail = null, output = null }) => ({
      name,
      outcome,
      detail,
      output
    })),
    changed,
    changed_count,
    forbidden: forbidden.map(({ path, glob = null }) => ({ path, glob })),
    forbidden_count,
    error
  };
}

// src/views/ledger-json.ts
function dispatchJson(run, language) {
  return {
    dry_run: run.dryRun,
    commit: run.commit,
    dispatched: dispatchedIds(run),
    ready: readyIds(run.statuses),
    sent: run.sent.map((sent) => sentJson(sent, language)),
    reused: run.reused.map(({ id, from }) => ({ id, from })),
    refused: run.refused.map(({ id, why }) => ({ id, message: why[language] })),
    packets: run.statuses.map((status) => statusJson(status, language)),
    findings: blockingFindings(run.statuses).map((finding) => findingJson(finding, language)),
    notices: run.notices.map((notice) => notice[language])
  };
}
function statusJson(status, language) {
  const { id, state, attempt, to, path = null, waits, reused } = status;
  const note = statusNote(status)[language];
  return { id, state, attempt, to, path, waits: waits.map(waitJson), reused, note };
}
function boardJson({ rows }, language) {
  const packets = rows.map((row) => ({
    ...statusJson(row, language),
    task: row.task ?? null,
    summary: row.summary ?? null,
    pull_request: row.pull ?? null,
    corrections: row.corrections,
    verified: row.verified ?? null,
    stale: row.stale ? { on: row.stale.on } : null,
    usage: sumUsage(row.spent) ?? null
  }));
  packets.sort((a, b) => a.id < b.id ? -1 : Number(a.id > b.id));
  return { packets, usage: sumUsage(rows.flatMap(({ spent }) => spent)) ?? null };
}
function receivedJson({ id, attempt, lease, model, prompt }) {
  return { id, attempt, lease, model: model ?? null, prompt, receipt_schema: receiptJsonSchema() };
}
function reportedJson({ id, attempt, state, refusal, verification }, language, failure) {
  const cause = refusal ? { code: "receipt-refused", text: refusal } : failure;
  return {
    id,
    attempt,
    state,
    verification: verification && verificationJson(verification),
    error: cause && { code: cause.code, message: cause.text[language] }
  };
}
function logJson({ id, attempts, log }) {
  return { id, attempts: attempts.map(({ labels: _, ...attempt }) => attempt), events: log };
}
function graphJson(nodes) {
  const packets = nodes.map(({ id, to, state, parent, depends_on, reviews }) => ({
    id,
    to,
    state,
    parent,
    depends_on,
    reviews
  }));
  return { packets, mermaid: mermaid(nodes) };
}
function blockingFindings(statuses) {
  return statuses.flatMap(({ verdict }) => verdict?.findings.filter((finding) => finding.blocks) ?? []);
}
function readyIds(statuses) {
  return statuses.filter(({ state }) => state === "ready").map(({ id }) => id);
}
function dispatchedIds({ sent, dryRun }) {
  return dryRun ? [] : [...new Set(sent.map(({ id }) => id))];
}
function sentJson(sent, language) {
  const { id, path, to, target, attempt, model, state, file, issue, trouble } = sent;
  return { id, path, to, target, attempt, model, state, file, issue, message: trouble?.[language] };
}
function waitJson(wait) {
  const { kind } = wait;
  switch (kind) {
    case "dependency":
      return { kind, id: wait.id, stuck: wait.stuck && { id: wait.stuck.id, state: wait.stuck.state } };
    case "pull-request":
      return { kind, id: wait.id, number: wait.number, closed: wait.closed };
    case "ancestor":
      return { kind, id: wait.id, draft: wait.draft };
    case "renamed":
      return { kind, earlier: wait.earlier };
    case "changed":
    case "local-only":
    case "unmerged":
    case "ran-here":
      return { kind };
    case "unsendable":
      return { kind, why: { en: wait.why.en, zh: wait.why.zh } };
    case "max-per-run":
    case "max-running":
      return { kind, limit: wait.limit };
    case "other-sender":
      return { kind, sender: wait.sender, target: wait.target };
    case "send":
    case "receiver":
    case "receipt":
      return { kind, since: wait.since };
    case "issue":
      return { kind, number: wait.number };
    case "person":
      return { kind, changed: wait.changed, gone: wait.gone && { asked: wait.gone.asked } };
  }
}

// src/views/board.ts
var TERMINAL_COLUMNS = 80;
var MAX_QUESTION = 1e3;
var STATES = {
  invalid: { zh: "无效", tone: "red" },
  failed: { zh: "失败", tone: "red" },
  blocked: { zh: "受阻", tone: "red" },
  unknown: { zh: "存疑", tone: "red" },
  running: { zh: "执行中", tone: "cyan" },
  dispatched: { zh: "已发出", tone: "cyan" },
  claimed: { zh: "已认领", tone: "cyan" },
  ready: { zh: "就绪", tone: "green" },
  waiting: { zh: "等待", tone: "yellow" },
  draft: { zh: "草稿", tone: "dim" },
  done: { zh: "完成", tone: "green" },
  cancelled: { zh: "已取消", tone: "dim" }
};
var TITLES = {
  task: t("Task", "任务"),
  result: t("Result", "结果"),
  question: t("Question", "问题"),
  stopped: t("Stopped", "已中止"),
  finding: t("Change requested", "要求修改"),
  correction: t("Correction", "更正"),
  note: t("Note", "说明")
};
function stateName(state, language) {
  return t(state, `${STATES[state].zh} ${state}`)[language];
}
function paintState(state, language, paint) {
  return paint(STATES[state].tone, stateName(state, language));
}
var MOVED_ON = t("changed since verified", "验证后有变动");
function shortColumns(language, show) {
  const [yes, no] = [t("yes", "通过")[language], t("no", "未通过")[language]];
  const verdictOf = ({ verified, hasMoved }) => hasMoved ? MOVED_ON[language] : verified === void 0 ? "" : verified ? yes : no;
  return [
    [t("Packet", "交接包"), ({ id }) => show(id)],
    [t("State", "状态"), ({ state }) => stateName(state, language)],
    [t("To", "接收方"), ({ to }) => show(to)],
    [t("Attempt", "尝试"), ({ attempt }) => String(attempt || "-")],
    [t("PR", "PR"), ({ pull }) => pull ? `#${pull.number}` : ""],
    [t("Verified", "验证"), verdictOf],
    [t("Time", "用时"), ({ spent }) => timeSpent(spent)],
    [t("Tokens", "Token"), ({ spent }) => tokensSpent(spent)],
    [t("Cost", "费用"), ({ spent }) => costSpent(spent)]
  ];
}
function toCells(rows, columns, language) {
  const used = columns.filter(([, cell]) => rows.some(cell));
  return [used.map(([title]) => title[language]), ...rows.map((row) => used.map(([, cell]) => cell(row)))];
}
function boardText({ rows }, language, paint) {
  if (rows.length === 0) return "";
  const [header = [], ...lines] = align(toCells(rows, shortColumns(language, oneLine), language));
  const body = rows.flatMap((row, index) => {
    const [id = "", state = "", ...rest] = lines[index] ?? [];
    const figures = [id, paint(STATES[row.state].tone, state), ...rest].join("  ").trimEnd();
    return [figures, ...sentences(row, language, paint)];
  });
  return [paint("bold", header.join("  ").trimEnd()), ...body].join("\n");
}
function sentences(row, language, paint) {
  const line = (title, text, columns) => {
    const label2 = `${title[language]}:`;
    return text ? [`  ${paint("dim", label2)} ${shorten(oneLine(text), columns - width(label2) - 3)}`] : [];
  };
  return [
    ...line(TITLES.task, row.task, TERMINAL_COLUMNS),
    ...row.state === "blocked" ? line(row.wasStopped ? TITLES.stopped : TITLES.question, row.summary, MAX_QUESTION) : line(TITLES.result, row.summary, TERMINAL_COLUMNS),
    ...row.findings.flatMap((each) => line(TITLES.finding, each, MAX_QUESTION)),
    ...row.corrections.flatMap(
      (each) => line(TITLES.correction, describeCorrection(each)[language], MAX_QUESTION)
    ),
    ...line(TITLES.note, statusNote(row)[language], Number.POSITIVE_INFINITY)
  ];
}
function oneLine(text) {
  return escapeForLog(maskSecrets(text).replace(/\s+/g, " "));
}
function boardTotal({ rows, statuses }) {
  if (statuses.length === 0) return t("There are no packets.", "没有交接包。");
  const { en, zh } = spentText(rows.flatMap(({ spent: spent2 }) => spent2));
  if (en === "") return stateCounts(statuses);
  const spent = rows.length < statuses.length ? t(`The ${rows.length} shown took ${en}.`, `所列 ${rows.length} 个共用 ${zh}。`) : t(`Spent: ${en}.`, `共用 ${zh}。`);
  const gaps = en.includes("+") ? [t("(+: not known for every attempt)", "（+：部分尝试的用量未知）")] : [];
  return joinTexts([stateCounts(statuses), joinTexts([spent, ...gaps], " ")]);
}
function stateCounts(statuses) {
  const counts = STATE_ORDER.map((state) => ({
    state,
    count: statuses.filter((each) => each.state === state).length
  })).filter(({ count }) => count > 0);
  return t(
    `${plural(statuses.length, "packet")}: ${counts.map(({ state, count }) => `${count} ${state}`).join(", ")}.`,
    `共 ${statuses.length} 个交接包：${counts.map(({ state, count }) => `${STATES[state].zh} ${count}`).join("，")}。`
  );
}

export {
  listCorrections,
  listWaivers,
  indexRevisions,
  readBoard,
  asPlan,
  joinBoards,
  statusNote,
  refusalText,
  runEvents,
  runTotal,
  nextStepTexts,
  logText,
  linksOf,
  verificationJson,
  dispatchJson,
  boardJson,
  receivedJson,
  reportedJson,
  logJson,
  graphJson,
  blockingFindings,
  MAX_QUESTION,
  paintState,
  boardText,
  boardTotal
};
