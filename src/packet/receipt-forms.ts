// The forms in which an agent with no schema to hold it writes a receipt.

import { findReason, hasWords, saysNone } from "../text/phrases.js";
import { canonicalKey } from "../text/spelling.js";
import { FIELDS } from "./model.js";

type Words = Record<string, RegExp>;

/** A pattern for the key by which a receipt is found. */
export const STATUS_KEY = "(?:status|[状狀][态態])";

const RECEIPT_KEYS: Words = {
  status: new RegExp(`^${STATUS_KEY}$`),
  summary: /^(摘要|[总總][结結])$/,
  pull_request: /^拉取[请請]求$/,
  criteria: /^([验驗]收[标標][准準]|acceptance_criteria)$/,
  conclusions: /^[结結][论論]$/,
  constraints: /^[约約]束$/,
  ruled_out: /^已排除$/,
  to_verify: /^待[验驗][证證]$/,
  corrections: /^(更正|[纠糾]正|correction)$/,
  changes_requested: /^(要求的?修改|修改意[见見]|requested_changes)$/,
};
const ENTRY_KEYS: Words = {
  id: /^[编編][号號]$/,
  met: /^(是否)?([满滿]足|[达達]成)$/,
  evidence: /^[证證依][据據]$/,
  text: /^(方案|做法)$/,
  reason: /^(原因|理由)$/,
};
const CORRECTION_KEYS: Words = {
  item: /^([条條]目|[编編][号號]|[标標][签籤]|id|label)$/,
  finding: /^([发發][现現]|更正|correction|reason)$/,
};
const STATUSES: Words = {
  done: /^已?完成$/,
  failed: /^失[败敗]$/,
  blocked: /^(受阻|阻塞)$/,
  cancelled: /^(已?取消|canceled)$/,
};

const hasKey = (name: string): RegExp => new RegExp(`[{,，]\\s*["'“]?${name}["'”]?\\s*[:：]`, "i");
const STATUS_GIVEN = hasKey(STATUS_KEY);
const RECEIPT_SIGN = new RegExp(
  `${hasKey("(?:summary|criteria|摘要|[总總][结結])").source}|["'“](?:${[...Object.keys(STATUSES), "已?完成", "失[败敗]", "受阻"].join("|")})["'”]`,
  "i",
);

/** Whether free text holds a try at a receipt, however broken. Other JSON that has a `status` does not count. */
export function looksLikeReceipt(text: string): boolean {
  return STATUS_GIVEN.test(text) && RECEIPT_SIGN.test(text);
}

/** Rewrites those forms as the schema has them. Anything else stays as it is, for the schema to refuse. */
export function normaliseReceipt(written: object): { value: Record<string, unknown>; repeated: string[] } {
  const repeated: string[] = [];
  const rename = (object: object, words: Words): Record<string, unknown> => {
    const entries = new Map<string, unknown>();
    for (const [key, held] of Object.entries(object)) {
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
    const number = /(?:^#?|\/pull\/)(\d+)\/?$/.exec(value.pull_request.trim())?.[1];
    if (number) value.pull_request = Number(number);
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
    // Half a correction changes nothing, and is no reason to refuse finished work.
    value.corrections = corrections
      .map((entry) => (typeof entry === "string" ? splitLabel(entry) : entry))
      .map((entry) => (isMap(entry) ? { item: "", finding: "", ...rename(entry, CORRECTION_KEYS) } : entry))
      .filter((entry) => !isMap(entry) || hasWords(Object.values(entry).join(" ")));
  }
  return { value, repeated };
}

function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function splitLabel(entry: string): { item: string; finding: string } {
  const [label = "", item = ""] = /^\s*([a-z]\d+)\b[\s:：—–]*/i.exec(entry) ?? [];
  return { item, finding: entry.slice(label.length) };
}

function translate(word: string, words: Words): string | undefined {
  return Object.keys(words).find((name) => name === word || words[name]?.test(word));
}

/** A list may be its only entry, and an empty one may be `null` or `None`. */
function toList(value: unknown): unknown[] | undefined {
  const list = typeof value === "string" ? [value] : value === null ? [] : value;
  if (!Array.isArray(list)) return undefined;
  const [only] = list;
  return list.length === 1 && typeof only === "string" && saysNone(only.trim()) === "bare" ? [] : list;
}

/** The path is cut from its reason only at a mark or a "because", so that no word is lost. */
function splitReason(entry: string): { text: string; reason: string } {
  const reason = findReason(entry) ?? "";
  const before = reason && entry.endsWith(reason) ? entry.slice(0, -reason.length).trimEnd() : "";
  const separator = /(?:[—–:：,，;；→]|\s--?|\sbecause|因[为為]|由[于於]){1,3}$/.exec(before);
  return { text: before.slice(0, separator?.index ?? 0).trim() || entry, reason };
}
