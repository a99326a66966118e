import { InvalidConfig } from "../check/config.js";
import { describeProblem } from "../check/messages/findings.js";
import { PacketRefused } from "../check/messages/refusals.js";
import type { Finding, Verdict } from "../check/verdict.js";
import { type Item, mapLists, type Packet } from "../packet/model.js";
import { asFailure, type Language } from "../text/text.js";
import type * as Public from "./public.js";

// Packets, findings and failures as the JSON that other programs rely on.

export type ErrorJson = { code: string; message: string };

export function findingJson({ path, severity, code, fault }: Finding, language: Language): Public.Finding {
  const { line, column, edits } = fault;
  const message = describeProblem(fault)[language];
  return { path, line, column, severity, code, message, fixable: edits !== undefined };
}

export function checkJson(
  verdicts: Verdict[],
  chooseLanguage: (verdict: Verdict) => Language,
): Public.CheckResult {
  return {
    ok: verdicts.every((verdict) => verdict.valid),
    packets: verdicts.map(({ id, path, valid, draft }) => ({ id, path, valid, draft })),
    findings: verdicts.flatMap((verdict) =>
      verdict.findings.map((finding) => findingJson(finding, chooseLanguage(verdict))),
    ),
  };
}

const ITEM_KEYS: string[] = ["text", "line", "reason", "checked"] satisfies (keyof Public.Item)[];

/** Only the public keys, in the order that the reader set them. */
function itemJson(item: Item): Public.Item {
  const entries = Object.entries(item).filter(([key]) => ITEM_KEYS.includes(key));
  return Object.fromEntries(entries) as Pick<Item, keyof Public.Item>;
}

export function packetJson(packet: Packet): Public.Packet {
  const { id, path, language, contract, lists, history, otherSections, otherKeys } = packet;
  const items = (list: Item[]): Public.Item[] => list.map(itemJson);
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
    not_inherited: packet.localSections,
  };
}

export function failureJson(error: unknown, language: Language): Public.CheckResult & { error: ErrorJson } {
  const { code, text } = asFailure(error);
  const source =
    error instanceof PacketRefused ? error.verdict : error instanceof InvalidConfig ? error : undefined;
  const findings = source?.findings.map((each) => findingJson(each, language)) ?? [];
  return { ok: false, error: { code, message: text[language] }, packets: [], findings };
}
