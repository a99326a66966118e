// A handoff that was written as a JSON object, rewritten as front matter and sections.

import { parseDocument } from "yaml";
import { createLocator } from "../packet/fault.js";
import { LISTS, type ListName } from "../packet/model.js";
import { isKey } from "../packet/schema.js";
import { fieldTitle } from "../packet/titles.js";
import type { SectionNames } from "../reader/markdown/names.js";
import { languageOf } from "../reader/read.js";
import { canonicalKey } from "../text/spelling.js";
import type { Language } from "../text/text.js";
import type { Parts } from "./own-keys.js";
import { keyLine, listText } from "./template.js";

type Entry = [key: string, value: unknown];

/** The whole file, bare or in a fence. A comment above it is an error, but shows that JSON was meant. */
const JSON_OBJECT = /^(\s*(?:(`{3,}|~{3,})\w*\s+)?)(?=(?:\/\/.*\n+)?\{\s*["'/])/;
const CHINESE_KEYS: Record<string, RegExp> = {
  from: /^([来來]自|(交接|交出|[发發]送|[发發]起)[人方者])$/,
  to: /^(交[给給]|(接收|接手)[人方者])$/,
  provenance: /^([来來]源|溯源|出[处處])$/,
  idempotency: /^[幂冪]等性?$/,
  loop_guard: /^(循[环環](保[护護]|防[护護])|最大跳[数數])$/,
  history_strategy: /^[历歷]史策略$/,
  task_type: /^任[务務][类類]型$/,
  depends_on: /^依[赖賴]$/,
};
const REASON_KEY = /^(reason|why|because|原因|理由)$/i;

/** Nothing if the file is no JSON object; the line of the first error if it only starts like one. */
export function takeJson(
  source: string,
  names: SectionNames,
): { parts?: Parts; language?: Language; brokenAt?: number } {
  const [, lead, fence] = JSON_OBJECT.exec(source) ?? [];
  if (lead === undefined) return {};
  const end = fence && source.trimEnd().endsWith(fence) ? source.lastIndexOf(fence) : undefined;
  // Unlike `JSON.parse`, this keeps long numbers whole and refuses a key that is written twice.
  const document = parseDocument(source.slice(lead.length, end), { schema: "json", intAsBigInt: true });
  const [error] = document.errors;
  if (error) return { brokenAt: createLocator(source)(lead.length + error.pos[0]).line };

  const entries = unwrap(document.toJS(), names);
  // The keys are often English whatever the language, so only the values count.
  const language = languageOf(entries.flatMap(([, value]) => itemTexts(value)).join("\n"));
  const keys: Entry[] = [];
  const sections: string[] = [];
  for (const [key, value] of entries) {
    const match = names.match(key);
    const list = LISTS.find((name) => name === match?.section);
    if (!list) {
      keys.push([contractKey(key, names) ?? key, value]);
      continue;
    }
    const items = itemTexts(value);
    // In the body, a comment would be hidden from the receiver.
    if (items.some((item) => item.includes("<!--"))) keys.push([list, items]);
    else sections.push(listSection(match?.showsTitle ? key : fieldTitle(list)[language], items, language));
  }
  const ownKeys = keys.map(([key, value]) => ({
    name: canonicalKey(key),
    lines: keyLine(key, value).split("\n"),
  }));
  return { language, parts: { ownKeys, body: sections.join("\n") } };
}

function contractKey(key: string, names: SectionNames): string | undefined {
  if (isKey(canonicalKey(key))) return canonicalKey(key);
  if (names.match(key)?.section === "task_summary") return "task_summary";
  return Object.keys(CHINESE_KEYS).find((name) => CHINESE_KEYS[name]?.test(key));
}

/** Opens an object that groups the fields or the contract, as `prior_findings` or `handoff` might. */
function unwrap(object: object, names: SectionNames): Entry[] {
  const isField = (key: string): boolean => LISTS.includes(names.match(key)?.section as ListName);
  return Object.entries(object).flatMap(([key, value]): Entry[] => {
    const inner = isObject(value) ? Object.keys(value) : [];
    const holdsFields = inner.some(isField) && (isField(key) || !contractKey(key, names));
    const holdsContract =
      !contractKey(key, names) && inner.filter((each) => contractKey(each, names)).length > 2;
    return holdsFields || holdsContract ? unwrap(value, names) : [[key, value]];
  });
}

function listSection(title: string, items: string[], language: Language): string {
  return listText(title, items.length > 0 ? items : [language === "zh" ? "无" : "None"]);
}

function itemTexts(value: unknown): string[] {
  if (isObject(value) && !Object.keys(value).some((key) => REASON_KEY.test(key)))
    return Object.entries(value).map(labelled);
  return [value ?? []]
    .flat()
    .map(itemText)
    .filter((text) => text.trim() !== "");
}

/** `{"path": "Redis", "reason": "too slow"}` is `Redis — too slow`. Any further key keeps its name. */
function itemText(value: unknown): string {
  if (Array.isArray(value)) return value.map(itemText).join(", ");
  if (!isObject(value)) return String(value ?? "");
  const entries = Object.entries(value);
  const reason = entries.find(([key]) => REASON_KEY.test(key));
  const [first, ...rest] = entries.filter((entry) => entry !== reason);
  if (!reason || !first) return entries.map(labelled).join("; ");
  const detail = rest.length > 0 ? ` (${rest.map(labelled).join("; ")})` : "";
  return `${itemText(first[1])}${detail} — ${itemText(reason[1])}`;
}

function labelled([key, value]: Entry): string {
  return key === "text" ? itemText(value) : `${key}: ${itemText(value)}`;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
