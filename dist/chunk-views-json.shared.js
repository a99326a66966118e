import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  PacketRefused
} from "./chunk-check-verdict.shared.js";
import {
  InvalidConfig,
  describeProblem
} from "./chunk-check-config.shared.js";
import {
  mapLists
} from "./chunk-prompt-results.shared.js";
import {
  asFailure
} from "./chunk-text-text.shared.js";

// src/views/json.ts
function findingJson({ path, severity, code, fault }, language) {
  const { line, column, edits } = fault;
  const message = describeProblem(fault)[language];
  return { path, line, column, severity, code, message, fixable: edits !== void 0 };
}
function checkJson(verdicts, chooseLanguage) {
  return {
    ok: verdicts.every((verdict) => verdict.valid),
    packets: verdicts.map(({ id, path, valid, draft }) => ({ id, path, valid, draft })),
    findings: verdicts.flatMap(
      (verdict) => verdict.findings.map((finding) => findingJson(finding, chooseLanguage(verdict)))
    )
  };
}
var ITEM_KEYS = ["text", "line", "reason", "checked"];
function itemJson(item) {
  const entries = Object.entries(item).filter(([key]) => ITEM_KEYS.includes(key));
  return Object.fromEntries(entries);
}
function packetJson(packet) {
  const { id, path, language, contract, lists, history, otherSections, otherKeys } = packet;
  const items = (list) => list.map(itemJson);
  return {
    id,
    path,
    language,
    ...contract,
    ...mapLists((name) => items(lists[name].items)),
    fields: mapLists((name) => ({ state: lists[name].state, notes: items(lists[name].notes) })),
    history: items(history),
    other_sections: items(otherSections),
    other_keys: items(otherKeys),
    inherited_sections: packet.ruleSections.map(({ title, line }) => ({ title, line })),
    not_inherited: packet.localSections
  };
}
function failureJson(error, language) {
  const { code, text } = asFailure(error);
  const source = error instanceof PacketRefused ? error.verdict : error instanceof InvalidConfig ? error : void 0;
  const findings = source?.findings.map((each) => findingJson(each, language)) ?? [];
  return { ok: false, error: { code, message: text[language] }, packets: [], findings };
}

export {
  findingJson,
  checkJson,
  packetJson,
  failureJson
};
