import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  FIELDS,
  _enum,
  array,
  boolean,
  canonicalKey,
  collapseSpace,
  displayValue,
  dottedPath,
  findReason,
  fold,
  hasWords,
  int,
  isPlaceholder,
  looseObject,
  mismatches,
  number,
  object,
  preprocess,
  record,
  saysNone,
  strictObject,
  string,
  toJSONSchema
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  findSecrets,
  maskTexts,
  plural,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/ledger/messages.ts
var stopped = (code, en, zh) => new Failure(`ledger-${code}`, t(en, zh));
var ledgerFailures = {
  missing: () => stopped(
    "missing",
    "There is no ledger, and this looks like a fork or a copy, whose packets may have gone out elsewhere. Nothing was sent. Run `handoff ledger init --adopt` to treat them as settled, or `handoff ledger init --send` to send them. If this repository had a ledger, run `handoff ledger repair` in a clone that used it instead.",
    "这里没有账本，看起来是复刻或复制的仓库，其中的交接包可能已在别处发出，因此没有发送任何内容。运行 `handoff ledger init --adopt` 将它们视为已了结，或运行 `handoff ledger init --send` 发送它们。如果本仓库曾经有账本，请改为在用过它的克隆中运行 `handoff ledger repair`。"
  ),
  exists: () => stopped(
    "exists",
    "There is a ledger already, and it was left as it is. See `handoff status`.",
    "账本已经存在，未作改动。请查看 `handoff status`。"
  ),
  deleted: (mirrored) => stopped(
    "deleted",
    `The branch \`handoff-ledger\` was deleted${mirrored ? "" : " or never pushed"}, so what has gone out is unknown. Run \`handoff ledger repair\` to restore it${mirrored ? "" : " from this clone, or `handoff ledger init --adopt` or `--send` if this is a new repository"}.`,
    `分支 \`handoff-ledger\` 已被删除${mirrored ? "" : "或从未推送"}，无法得知哪些已经发出。请运行 \`handoff ledger repair\` 恢复${mirrored ? "" : "（使用本克隆中的副本）；如果这是新仓库，请运行 `handoff ledger init --adopt` 或 `--send`"}。`
  ),
  moved: () => stopped(
    "rewound",
    "The ledger was rewound or edited by hand, so it may have forgotten what has gone out. Run `handoff ledger repair`.",
    "账本被回退或被手工修改过，可能丢失了已发出的记录。请运行 `handoff ledger repair`。"
  ),
  corrupt: (path) => stopped(
    "corrupt",
    `The ledger is corrupt at ${quote(path)}. Run \`handoff ledger repair\`.`,
    `账本在 ${quote(path)} 处已损坏。请运行 \`handoff ledger repair\`。`
  ),
  laterFormat: (format) => stopped(
    "format",
    `The ledger is in format ${format}, and this version reads format 1. Upgrade handoff-packets; or, if the number was changed by hand, run \`handoff ledger repair\`.`,
    `账本使用格式 ${format}，当前版本只能读取格式 1。请升级 handoff-packets；如果这个数字是手工改的，请运行 \`handoff ledger repair\`。`
  ),
  laterState: (state2) => stopped(
    "format",
    `The ledger has an attempt in the state ${quote(state2)}, which this version does not know. Upgrade handoff-packets; or, if the state was changed by hand, run \`handoff ledger repair\`.`,
    `账本中有一次尝试处于 ${quote(state2)} 状态，当前版本不认识它。请升级 handoff-packets；如果这个状态是手工改的，请运行 \`handoff ledger repair\`。`
  ),
  beyondRepair: () => stopped(
    "corrupt",
    "No readable version of the ledger survives here. Run `handoff ledger repair` in a clone that has used it; or delete `handoff-ledger` and `refs/handoff/ledger`, and run `handoff ledger init --adopt`.",
    "这里找不到任何可读的账本版本。请在用过它的克隆中运行 `handoff ledger repair`；或删除 `handoff-ledger` 和 `refs/handoff/ledger` 后运行 `handoff ledger init --adopt`。"
  ),
  unwritable: (error) => stopped(
    "unwritable",
    `The ledger cannot be written: ${quote(error, 400)}. The job needs \`contents: write\`, and no rule may require pull requests on \`handoff-ledger\`.`,
    `无法写入账本：${quote(error, 400)}。任务需要 \`contents: write\` 权限，且不能有规则要求 \`handoff-ledger\` 必须经过拉取请求。`
  ),
  pushesElsewhere: () => stopped(
    "unwritable",
    "`origin` is read from one repository and pushed to another, so nobody else would learn what has gone out. Remove `remote.origin.pushurl` or `url.*.pushInsteadOf`, and push to your fork through a remote of its own.",
    "`origin` 从一个仓库读取，却推送到另一个仓库，别人将无从得知哪些已经发出。请删除 `remote.origin.pushurl` 或 `url.*.pushInsteadOf`，并为你的复刻单独添加一个远程。"
  ),
  busy: () => stopped(
    "busy",
    "Other runs kept writing the ledger first. Run this again.",
    "其他运行一直抢先写入账本。请重新运行。"
  )
};
var ledgerWords = {
  started: (adopted) => adopted > 0 ? t(
    `Started the ledger, with ${plural(adopted, "packet")} adopted as done.`,
    `账本已创建，${adopted} 个交接包被视为已完成。`
  ) : t(
    "Started an empty ledger. The next dispatch sends every valid packet.",
    "已创建空账本。下次分发会发送所有有效的交接包。"
  ),
  repaired: (packets) => t(`Rebuilt the ledger with ${plural(packets, "packet")}.`, `账本已重建，共 ${packets} 个交接包。`),
  inDoubt: (ids) => t(
    `These may have gone out, and are \`unknown\` until you \`resolve\` or \`retry\` them: ${quoteAll(ids)}`,
    `以下交接包可能已经发出，在你 \`resolve\` 或 \`retry\` 之前保持 \`unknown\`：${quoteAll(ids, "、")}`
  ),
  none: t(
    "There is no ledger, so nothing is known to have gone out. If there was one, run `handoff ledger repair` in a clone that used it.",
    "没有账本，因此没有任何发送记录。如果曾经有账本，请在用过它的克隆中运行 `handoff ledger repair`。"
  ),
  unavailable: (cause) => t(
    `Packets were checked without the ledger, so edits to sent ones are not noticed. ${cause.en}`,
    `检查时没有使用账本，因此无法发现对已发出交接包的修改。${cause.zh}`
  )
};

// src/packet/usage.ts
var FIGURE = /^\s*\$?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?\s*$/;
var amount = (schema) => preprocess(
  (value) => typeof value === "string" && FIGURE.test(value) ? Number(value.replace(/[$,]/g, "")) : value,
  schema.nonnegative().optional().catch(void 0)
);
var usageSchema = object({
  input_tokens: amount(number().int()).optional(),
  output_tokens: amount(number().int()).optional(),
  cost_usd: amount(number()).optional()
});
function sumUsage(all) {
  const total = {};
  for (const key of ["input_tokens", "output_tokens", "cost_usd"]) {
    const known = all.flatMap((usage) => usage?.[key] ?? []);
    if (known.length > 0) total[key] = Number(known.reduce((sum, each) => sum + each).toFixed(9));
  }
  return Object.keys(total).length > 0 ? total : void 0;
}

// src/packet/last-object.ts
var OPENING = /\{\s*["}]/g;
var TOKEN = /[{}]|"(?:[^"\\\n]|\\.)*"?/g;
var MAX_NESTING = 8;
function lastObject(text, key) {
  const spans = objectSpans(text);
  const mention = [...text.matchAll(new RegExp(`[{,]\\s*["']${key}["']\\s*:|\\{\\s*${key}\\s*:`, "g"))].at(
    -1
  );
  const at = mention?.index ?? spans.at(-1)?.start ?? 0;
  const around = spans.filter(({ start, end }) => start <= at && at < end).slice(0, MAX_NESTING);
  let broken = "";
  for (const { start, end } of around.reverse()) {
    try {
      const json = text.slice(start, end);
      const value = JSON.parse(json);
      return { value, repeated: repeatedKey(json), before: text.slice(0, start), after: text.slice(end) };
    } catch (error) {
      broken = /position \d+|end of JSON/.exec(error.message)?.[0] ?? "";
    }
  }
  return { broken };
}
function repeatedKey(json) {
  const objects = [];
  for (const [token, key, colon] of json.matchAll(/[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (token === "{") objects.push(/* @__PURE__ */ new Set());
    if (token === "}") objects.pop();
    if (!key || !colon) continue;
    if (objects.at(-1)?.has(key)) return key.slice(1, -1);
    objects.at(-1)?.add(key);
  }
  return void 0;
}
function objectSpans(text) {
  const spans = [];
  const open = [];
  for (let from = 0; ; ) {
    const pattern = open.length === 0 ? OPENING : TOKEN;
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return spans;
    const [first] = match[0];
    from = match.index + (first === '"' ? match[0].length : 1);
    if (first === "{") open.push(match.index);
    if (first === "}") spans.push({ start: open.pop(), end: from });
  }
}

// src/packet/receipt-forms.ts
var STATUS_KEY = "(?:status|[状狀][态態])";
var RECEIPT_KEYS = {
  status: new RegExp(`^${STATUS_KEY}$`),
  summary: /^(摘要|[总總][结結])$/,
  pull_request: /^拉取[请請]求$/,
  criteria: /^([验驗]收[标標][准準]|acceptance_criteria)$/,
  conclusions: /^[结結][论論]$/,
  constraints: /^[约約]束$/,
  ruled_out: /^已排除$/,
  to_verify: /^待[验驗][证證]$/,
  corrections: /^(更正|[纠糾]正|correction)$/,
  changes_requested: /^(要求的?修改|修改意[见見]|requested_changes)$/
};
var ENTRY_KEYS = {
  id: /^[编編][号號]$/,
  met: /^(是否)?([满滿]足|[达達]成)$/,
  evidence: /^[证證依][据據]$/,
  text: /^(方案|做法)$/,
  reason: /^(原因|理由)$/
};
var CORRECTION_KEYS = {
  item: /^([条條]目|[编編][号號]|[标標][签籤]|id|label)$/,
  finding: /^([发發][现現]|更正|correction|reason)$/
};
var STATUSES = {
  done: /^已?完成$/,
  failed: /^失[败敗]$/,
  blocked: /^(受阻|阻塞)$/,
  cancelled: /^(已?取消|canceled)$/
};
var hasKey = (name) => new RegExp(`[{,，]\\s*["'“]?${name}["'”]?\\s*[:：]`, "i");
var STATUS_GIVEN = hasKey(STATUS_KEY);
var RECEIPT_SIGN = new RegExp(
  `${hasKey("(?:summary|criteria|摘要|[总總][结結])").source}|["'“](?:${[...Object.keys(STATUSES), "已?完成", "失[败敗]", "受阻"].join("|")})["'”]`,
  "i"
);
function looksLikeReceipt(text) {
  return STATUS_GIVEN.test(text) && RECEIPT_SIGN.test(text);
}
function normaliseReceipt(written) {
  const repeated = [];
  const rename = (object2, words) => {
    const entries = /* @__PURE__ */ new Map();
    for (const [key, held] of Object.entries(object2)) {
      const name = translate(canonicalKey(key), words) ?? key;
      if (entries.has(name)) repeated.push(name);
      entries.set(name, held);
    }
    return Object.fromEntries(entries);
  };
  const value = rename(written, RECEIPT_KEYS);
  if (typeof value.status === "string") {
    const status = value.status.normalize("NFKC").trim().toLowerCase();
    value.status = translate(status, STATUSES) ?? status;
  }
  if (typeof value.pull_request === "string") {
    const number2 = /(?:^#?|\/pull\/)(\d+)\/?$/.exec(value.pull_request.trim())?.[1];
    if (number2) value.pull_request = Number(number2);
  }
  for (const name of [...FIELDS, "criteria", "changes_requested"]) {
    const list = toList(value[name]);
    if (!list) continue;
    value[name] = list.map((entry) => {
      if (name === "ruled_out" && typeof entry === "string") return splitReason(entry);
      return isMap(entry) ? rename(entry, ENTRY_KEYS) : entry;
    });
  }
  const corrections = isMap(value.corrections) ? [value.corrections] : toList(value.corrections);
  if (corrections) {
    value.corrections = corrections.map((entry) => typeof entry === "string" ? splitLabel(entry) : entry).map((entry) => isMap(entry) ? { item: "", finding: "", ...rename(entry, CORRECTION_KEYS) } : entry).filter((entry) => !isMap(entry) || hasWords(Object.values(entry).join(" ")));
  }
  return { value, repeated };
}
function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function splitLabel(entry) {
  const [label = "", item = ""] = /^\s*([a-z]\d+)\b[\s:：—–]*/i.exec(entry) ?? [];
  return { item, finding: entry.slice(label.length) };
}
function translate(word, words) {
  return Object.keys(words).find((name) => name === word || words[name]?.test(word));
}
function toList(value) {
  const list = typeof value === "string" ? [value] : value === null ? [] : value;
  if (!Array.isArray(list)) return void 0;
  const [only] = list;
  return list.length === 1 && typeof only === "string" && saysNone(only.trim()) === "bare" ? [] : list;
}
function splitReason(entry) {
  const reason = findReason(entry) ?? "";
  const before = reason && entry.endsWith(reason) ? entry.slice(0, -reason.length).trimEnd() : "";
  const separator = /(?:[—–:：,，;；→]|\s--?|\sbecause|因[为為]|由[于於]){1,3}$/.exec(before);
  return { text: before.slice(0, separator?.index ?? 0).trim() || entry, reason };
}

// src/packet/receipt.ts
var RECEIPT_STATUSES = ["done", "failed", "blocked", "cancelled"];
var statements = (description) => array(string()).describe(description);
var receiptSchema = strictObject({
  status: _enum(RECEIPT_STATUSES).describe("done only when every criterion is met; blocked when a person must act or answer."),
  summary: string().describe("What happened, in a few sentences. When blocked, your question."),
  pull_request: number().nullable().describe("The number of the pull request that holds the work, or null."),
  criteria: array(strictObject({ id: string(), met: boolean(), evidence: string() })).describe("One entry for each acceptance criterion: A1, A2…"),
  conclusions: statements("Facts established, each with its source."),
  constraints: statements("Hard conditions discovered."),
  ruled_out: array(strictObject({ text: string(), reason: string() })).describe("Paths that failed, and why."),
  to_verify: statements("New doubts that remain."),
  corrections: array(strictObject({ item: string(), finding: string() })).describe(
    "By its label in the prompt, each doubt settled (V1), conclusion found wrong (F1) or ruled-out path found open (R1), and what you found, with its source."
  ),
  changes_requested: statements(
    "Only when you review another packet's work: each change that it needs, with status blocked. Otherwise empty."
  )
});
var MAX_RECEIPT_BYTES = 64 * 1024;
var RECEIPT_DEFAULTS = {
  pull_request: null,
  criteria: [],
  conclusions: [],
  constraints: [],
  ruled_out: [],
  to_verify: [],
  corrections: [],
  changes_requested: []
};
function bareReceipt(status, summary) {
  return { status, summary, ...RECEIPT_DEFAULTS };
}
function receiptJsonSchema() {
  const { $schema, ...schema } = toJSONSchema(receiptSchema);
  return schema;
}
function readReceipt(answer, criteria) {
  const found = findReceipt(answer);
  if ("kind" in found) return { problems: [found] };
  const json = JSON.stringify(found.value);
  if (Buffer.byteLength(json) > MAX_RECEIPT_BYTES)
    return { problems: [{ kind: "too-large", limit: MAX_RECEIPT_BYTES }] };
  const { value: given, repeated } = normaliseReceipt(maskTexts(found.value));
  const { usage: spent, ...value } = { ...RECEIPT_DEFAULTS, ...given };
  const usage = usageSchema.safeParse(spent).data;
  const parsed = receiptSchema.safeParse(value, { reportInput: true });
  const problems = [
    ...mismatches(parsed.error?.issues ?? []).map((each) => {
      if (each.kind === "stray") return { kind: "key-unknown", key: dottedPath([...each.path, each.key]) };
      if (each.kind === "absent") return { kind: "key-missing", key: dottedPath(each.path) };
      return {
        kind: "key-invalid",
        key: dottedPath(each.path),
        found: each.found === null ? "null" : displayValue(each.found),
        choices: each.choices
      };
    }),
    ...[found.repeated ?? [], repeated].flat().map((key) => ({ kind: "key-repeated", key })),
    ...contentProblems(value, criteria),
    ...findSecrets(json).map(({ kind }) => ({ kind: "secret", credential: kind }))
  ];
  return { receipt: problems.length > 0 ? void 0 : parsed.data, usage, problems };
}
function stripReceipt(answer) {
  const found = findReceipt(answer);
  if ("kind" in found) return answer;
  const before = (answer.slice(0, -4 * MAX_RECEIPT_BYTES) + found.before).trimEnd();
  const after = found.after.trimStart();
  const lastLine = before.lastIndexOf("\n") + 1;
  const fence = /^(`{3,}|~{3,})\w*$/.exec(before.slice(lastLine).trim())?.[1];
  const parts = fence && after.startsWith(fence) ? [before.slice(0, lastLine), after.slice(fence.length)] : [before, after];
  return parts.map((part) => part.trim()).filter(Boolean).join("\n\n");
}
function contentProblems(value, count) {
  const problems = [];
  const requireText = (key, text) => {
    if (typeof text === "string" && (!hasWords(text) || isPlaceholder(text)))
      problems.push({ kind: "blank", key });
  };
  const entries = (list) => Array.isArray(list) ? list.map(Object) : [];
  requireText("summary", value.summary);
  for (const [index, path] of entries(value.ruled_out).entries())
    requireText(`ruled_out.${index}.reason`, path.reason);
  const pull = value.pull_request;
  if (typeof pull === "number" && !(Number.isSafeInteger(pull) && pull > 0)) {
    problems.push({ kind: "key-invalid", key: "pull_request", found: String(pull), choices: [] });
  }
  const asked = Array.from({ length: count }, (_, index) => `A${index + 1}`);
  const answered = /* @__PURE__ */ new Set();
  for (const [index, criterion] of entries(value.criteria).entries()) {
    if (typeof criterion.id !== "string") continue;
    const id = criterion.id.trim().toUpperCase();
    if (!asked.includes(id)) problems.push({ kind: "criterion-unknown", id });
    else if (answered.has(id)) problems.push({ kind: "criterion-repeated", id });
    else if (criterion.met === true) requireText(`criteria.${index}.evidence`, criterion.evidence);
    else if (criterion.met === false && value.status === "done")
      problems.push({ kind: "criterion-unmet", id });
    answered.add(id);
  }
  if (value.status !== "done") return problems;
  const unanswered = asked.filter((id) => !answered.has(id));
  return [...problems, ...unanswered.map((id) => ({ kind: "criterion-unanswered", id }))];
}
function findReceipt(answer) {
  const text = answer.slice(-4 * MAX_RECEIPT_BYTES);
  if (text.trim() === "") return { kind: "absent" };
  const found = lastObject(text, /["']status["']\s*:|\{\s*status\s*:/.test(text) ? "status" : STATUS_KEY);
  const cutOff = answer.length > text.length && answer.trimStart().startsWith("{");
  if (cutOff && !("value" in found && "status" in found.value))
    return { kind: "too-large", limit: MAX_RECEIPT_BYTES };
  if (!("value" in found)) return { kind: "not-json", detail: found.broken };
  const isGarbled = text.slice(found.before.length, text.length - found.after.length).includes("�");
  return isGarbled ? { kind: "garbled" } : found;
}

// src/ledger/record.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);

// src/packet/verification.ts
var NO_LIMITS = { checks: [], must_not_edit: [] };
function leftFailureUnchanged(verification) {
  const failed = verification?.checks.filter(({ outcome }) => outcome !== "passed") ?? [];
  return failed.length > 0 && failed.every(({ at_start }) => at_start === "same");
}
var strings = array(string());
var requirementsSchema = looseObject({
  checks: array(
    looseObject({
      name: string(),
      command: strings,
      timeout: string().optional(),
      env: strings.optional()
    })
  ),
  setup: strings.optional(),
  setup_env: strings.optional(),
  may_edit: strings.optional(),
  must_not_edit: strings
});
var guardsSchema = looseObject({
  config: string(),
  packet: string(),
  packets: string(),
  commands: array(strings),
  reviewed: boolean().optional()
});
var verificationSchema = looseObject({
  passed: boolean(),
  checks: array(
    looseObject({
      name: string(),
      outcome: string(),
      detail: string().optional(),
      output: string().optional(),
      withheld: strings.optional(),
      at_start: string().optional(),
      merged: boolean().optional()
    })
  ),
  changed: strings,
  changed_count: int(),
  forbidden: array(looseObject({ path: string(), glob: string().optional() })),
  forbidden_count: int(),
  error: string().optional()
});

// src/ledger/record.ts
var LEDGER_FORMAT = 1;
var IN_FLIGHT = ["claimed", "dispatched", "unknown", "running"];
var state = _enum([...IN_FLIGHT, ...RECEIPT_STATUSES]);
var openEnum = () => string();
function refuseLaterState(text) {
  const states = [...(text ?? "").matchAll(/"state": ?"([\w-]+)"/g)].map(([, name = ""]) => name);
  const later = states.find((name) => !state.safeParse(name).success);
  if (later) throw ledgerFailures.laterState(later);
}
var storedReceiptSchema = looseObject({
  status: string(),
  summary: string(),
  pull_request: number().nullable(),
  criteria: array(looseObject({ id: string(), met: boolean(), evidence: string() })),
  conclusions: array(string()),
  constraints: array(string()),
  ruled_out: array(looseObject({ text: string(), reason: string() })),
  to_verify: array(string()),
  corrections: array(
    looseObject({
      item: string(),
      finding: string(),
      field: string().optional(),
      text: string().optional()
    })
  ).optional(),
  changes_requested: array(string()).optional()
});
var builtOnSchema = array(looseObject({ id: string(), attempt: int() })).optional();
var strings2 = array(string());
var sections = array(looseObject({ title: string(), text: string() }));
var attemptSchema = looseObject({
  /** 0 for a packet that was settled without being sent. */
  number: int(),
  state,
  /** Identifies the claim. A pointer or an issue carries it. */
  claim: string(),
  claimed_at: string(),
  path: string(),
  commit: string(),
  blob: string(),
  /** What the packet asked: its `packetVersion`. */
  version: string().optional(),
  /** The latest edit of its file that does not conflict with what was sent. */
  edited_blob: string().optional(),
  /** What its file said when a person resolved it, where that is not what was sent. */
  accepted: looseObject({
    task: string(),
    constraints: array(string()),
    must_not_edit: strings2.optional(),
    sections: sections.optional(),
    version: string().optional()
  }).optional(),
  to: string(),
  /** The agent that the packet names, where another took over. */
  in_place_of: string().optional(),
  task: string(),
  constraints: array(string()),
  /** The packet's own. `requires` has the inherited ones too. */
  must_not_edit: strings2.optional(),
  /** Its own sections that descendants inherit, if it has any. */
  sections: sections.optional(),
  /** How many acceptance criteria a receipt must answer. */
  criteria: int(),
  /** The text of each item that its prompt labels, for as long as a receipt may correct one. */
  labels: record(string(), string()).optional(),
  idempotent: boolean(),
  max_retries: int(),
  /** How many earlier attempts an outage, an answered question or a verdict on other work ended. They spend no retry and no model. */
  uncounted: int().optional(),
  target: openEnum().optional(),
  model: string().optional(),
  timeout: string().optional(),
  cache_key: string().optional(),
  /** The results that it started from: those of its dependencies, and the one that it reused. */
  built_on: builtOnSchema,
  /** The packet that it reviews, and how often it may still send that work back unasked. */
  reviews: string().optional(),
  rounds_left: int().optional(),
  /** Present on a review that requested changes: whether the work went back for them. */
  sent_back: boolean().optional(),
  /** What a `done` must meet, as it was at the claim. */
  requires: requirementsSchema.optional(),
  guards: guardsSchema.optional(),
  /** In the run ledger: the working tree that gets its edits. */
  worked_in: string().optional(),
  /** No retry follows unasked: it and the attempt before both left a check failing as they found it, or a person's `verify` failed it. */
  stalled: boolean().optional(),
  issue: int().optional(),
  lease: string().optional(),
  /** The workflow run and run attempt that received it. */
  run: string().optional(),
  timed_out: boolean().optional(),
  /** Its provider stopped serving it. */
  outage: boolean().optional(),
  settled_at: string().optional(),
  /** When its work had ended, where a person settled it again afterwards. */
  ran_until: string().optional(),
  settled_by: openEnum().optional(),
  receipt: storedReceiptSchema.optional(),
  /** Of a receipt that said `done`, where the attempt has `requires`. */
  verification: verificationSchema.optional(),
  usage: looseObject({ input_tokens: number(), output_tokens: number(), cost_usd: number() }).partial().optional(),
  /** The branch that a receiver works on or reviews, and its head then. With no `commit`, it starts from the default branch. */
  start: looseObject({ branch: string(), commit: string().optional() }).optional(),
  /** Where a receiver saved the edits, and the commit that was judged. Null when it found none to save. */
  edits: looseObject({ branch: string(), commit: string() }).nullish(),
  /** The head of the pull request, when it was last seen to differ from the verified commit or to return to it. */
  seen_head: string().optional(),
  /** Where its edits are, on the machine that ran it, if they did not reach the working tree. */
  kept_edits: string().optional(),
  kept_files: string().optional(),
  /** The packet whose receipt this is. */
  reused: string().optional(),
  /** What became of the receipt's pull request. `waived`: a person said not to wait for it. */
  pull: openEnum().optional()
});
var eventSchema = looseObject({
  at: string(),
  event: string(),
  attempt: int(),
  detail: string().optional(),
  /** A late or invalid receipt as it came, or a review's threads. */
  kept: string().optional(),
  /** For what was asked in a comment or a review: by whom, and when, which may be long before `at`. */
  author: string().optional(),
  written_at: string().optional(),
  /** Identifies the write, so that its writer can find out whether it landed. */
  nonce: string()
});
var recordSchema = looseObject({
  id: string(),
  attempts: array(attemptSchema),
  /** A person asked for a retry when there were this many attempts. The next claim uses it up. */
  retry_asked_after: int().optional(),
  /** The reviewer that asked for it, if no person did. */
  retry_asked_by: string().optional(),
  /** A person gave it to another agent than its file names, when there were `after` attempts. */
  assigned: looseObject({ to: string(), in_place_of: string(), after: int() }).optional(),
  /** The task keys that its file was edited to after it went out. A rename may follow any of them. */
  edited_keys: array(string()).optional(),
  /** The sent packet that it was taken for a rename of. It is held until a person asks for it. */
  rename_of: string().optional(),
  /** Digests of the commands' answers that the log holds, so that a kept answer is stored only once. */
  stored_answers: array(string()).optional(),
  /** The branch that receivers save its edits on, and the latest pull request of that branch. */
  work: looseObject({ branch: string(), pull: int(), state: openEnum() }).optional(),
  log: array(eventSchema)
});
var outcomeSchema = object({
  ok: boolean(),
  words: object({ en: string(), zh: string() }),
  /** The packets that it changed. */
  ids: strings2,
  /** The pull requests of the work that it cancelled. */
  pulls: array(int()),
  /** Identifies the write that stored it. */
  nonce: string().optional()
});
var entrySchema = looseObject({
  id: string(),
  /** The packet is in flight or may be retried, so a run must read its record. */
  open: boolean(),
  /** The open pull request of its `work`. */
  pull: int().optional(),
  rename_of: string().optional(),
  last: looseObject({
    number: int(),
    state,
    to: string(),
    /** The start of the git blob id of the file that was sent. */
    blob: string(),
    edited_blob: string().optional(),
    /** Receiver and task, as sent and as edited since, by which a rename is recognised. */
    task_keys: array(string()),
    cache_key: string().optional(),
    reused: string().optional(),
    built_on: builtOnSchema,
    reviews: string().optional()
  }).optional()
});
function digest(text, length = 32) {
  return (0, import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, length);
}
function taskKey(to, task) {
  return digest(fold(`${to}
${collapseSpace(task.replace(new RegExp("\\p{P}", "gu"), " "))}`), 16);
}
function toIndexEntry(record2) {
  const attempt = record2.attempts.at(-1);
  const mayMove = attempt && (!isSettled(attempt) || attempt.idempotent && hasRetryLeft(attempt));
  const open = isRetryAsked(record2) || mayMove === true || watchesIssue(record2);
  if (!attempt) return { id: record2.id, open, rename_of: record2.rename_of };
  const { number: number2, state: state2, to, task, reused, built_on, reviews } = attempt;
  const cache_key = state2 === "done" && attempt.settled_by === "receipt" ? attempt.cache_key : void 0;
  const task_keys = [taskKey(attempt.in_place_of ?? to, task), ...record2.edited_keys ?? []];
  const [blob, edited_blob] = [attempt.blob.slice(0, 12), attempt.edited_blob?.slice(0, 12)];
  return {
    id: record2.id,
    open,
    pull: record2.work?.state === "open" ? record2.work.pull : void 0,
    last: { number: number2, state: state2, to, blob, edited_blob, task_keys, cache_key, reused, built_on, reviews }
  };
}
function isInFlight({ state: state2 }) {
  return IN_FLIGHT.some((known) => known === state2);
}
function isSettled({ state: state2 }) {
  return RECEIPT_STATUSES.some((known) => known === state2);
}
function isUnverified({ state: state2, requires, settled_by, verification }) {
  return state2 === "done" && requires !== void 0 && settled_by === "receipt" && !verification?.passed;
}
function watchesIssue({ attempts, stored_answers }) {
  const last = attempts.at(-1);
  if (last?.target !== "issue") return false;
  const isShort = (last.state === "blocked" || last.state === "failed") && last.settled_by !== "person";
  return isInFlight(last) || isShort && stored_answers !== void 0;
}
function isElsewhere({ worked_in, verification }, root) {
  return worked_in !== void 0 && worked_in !== root && verification?.changed_count !== 0;
}
function isRetryAsked(record2) {
  return record2.retry_asked_after === record2.attempts.length;
}
function isAskedByPerson(record2) {
  return isRetryAsked(record2) && record2.retry_asked_by === void 0;
}
function isUnfinished(earlier) {
  return earlier !== void 0 && earlier.state !== "done";
}
function findEndOfWork({ settled_by, settled_at, ran_until }) {
  return settled_by === "person" ? ran_until : settled_at;
}
var ANSWER_EVENTS = ["reported", "receipt-refused", "timed-out", "outage", "output-kept"];
function findLastAnswer(record2) {
  return findAnswer(record2, record2.attempts.at(-1)?.number);
}
function findAnswer({ log }, number2) {
  return log.findLast(({ attempt, event }) => attempt === number2 && ANSWER_EVENTS.includes(event))?.kept;
}
function lastAttempt(record2) {
  return record2.attempts.at(-1);
}
function isOutage({ outage, state: state2, settled_by }) {
  return outage === true && state2 === "blocked" && settled_by === "no-receipt";
}
function hasRetryLeft(attempt) {
  if (isOutage(attempt)) return true;
  const failed = attempt.state === "failed" && attempt.settled_by === "receipt" && !attempt.stalled;
  const timedOut = attempt.state === "unknown" && attempt.timed_out === true;
  return attempt.number - (attempt.uncounted ?? 0) <= attempt.max_retries && (failed || timedOut);
}

export {
  looksLikeReceipt,
  usageSchema,
  sumUsage,
  RECEIPT_STATUSES,
  MAX_RECEIPT_BYTES,
  bareReceipt,
  receiptJsonSchema,
  readReceipt,
  stripReceipt,
  NO_LIMITS,
  leftFailureUnchanged,
  requirementsSchema,
  guardsSchema,
  verificationSchema,
  ledgerFailures,
  ledgerWords,
  LEDGER_FORMAT,
  refuseLaterState,
  attemptSchema,
  recordSchema,
  outcomeSchema,
  entrySchema,
  digest,
  taskKey,
  toIndexEntry,
  isInFlight,
  isSettled,
  isUnverified,
  watchesIssue,
  isElsewhere,
  isRetryAsked,
  isAskedByPerson,
  isUnfinished,
  findEndOfWork,
  findLastAnswer,
  findAnswer,
  lastAttempt,
  isOutage,
  hasRetryLeft
};
