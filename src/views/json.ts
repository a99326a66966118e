import { sentence } from "../check/messages/findings.js";
import type { Finding, Verdict } from "../check/verdict.js";
import type { DispatchRun } from "../dispatch/dispatch.js";
import type { PacketStatus } from "../dispatch/status.js";
import { type Item, mapLists, type Packet } from "../packet/model.js";
import type { Language } from "../text/text.js";
import { standingNote } from "./dispatch.js";
import type * as Public from "./public.js";

// Internal values as the JSON that other programs rely on.

export function findingJson({ path, severity, code, fault }: Finding, language: Language): Public.Finding {
  const { line, column, edits } = fault;
  return {
    path,
    line,
    column,
    severity,
    code,
    message: sentence(fault)[language],
    fixable: edits !== undefined,
  };
}

export function checkJson(
  verdicts: Verdict[],
  languageOf: (verdict: Verdict) => Language,
): Public.CheckResult {
  return {
    ok: verdicts.every((verdict) => verdict.valid),
    packets: verdicts.map(({ id, path, valid, draft }) => ({ id, path, valid, draft })),
    findings: verdicts.flatMap((verdict) =>
      verdict.findings.map((finding) => findingJson(finding, languageOf(verdict))),
    ),
  };
}

export function packetJson({
  id,
  path,
  language,
  contract,
  lists,
  history,
  otherSections,
  otherKeys,
}: Packet): Public.Packet {
  const items = (list: Item[]): Public.Item[] => list.map(({ column, ...item }) => item);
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
  };
}

export function standingJson(standing: PacketStatus, language: Language): object {
  const { id, state, attempt, to, path = null, waits, reused } = standing;
  return { id, state, attempt, to, path, waits, reused, note: standingNote(standing)[language] };
}

/** What keeps packets from going out. */
export function blockingFindings(standings: PacketStatus[]): Finding[] {
  return standings.flatMap(({ verdict }) => verdict?.findings.filter((finding) => finding.blocks) ?? []);
}

export function readyIds(standings: PacketStatus[]): string[] {
  return standings.filter(({ state }) => state === "ready").map(({ id }) => id);
}

/** The ids that a run sent, or may have. */
export function dispatchedIds({ sent, dryRun }: DispatchRun): string[] {
  return dryRun ? [] : [...new Set(sent.map(({ id }) => id))];
}

export function dispatchJson(run: DispatchRun, language: Language): object {
  return {
    dry_run: run.dryRun,
    commit: run.commit,
    dispatched: dispatchedIds(run),
    ready: readyIds(run.standings),
    sent: run.sent.map(({ trouble, language: _, ...sent }) => ({ ...sent, message: trouble?.[language] })),
    reused: run.reused,
    refused: run.refused.map(({ id, why }) => ({ id, message: why[language] })),
    packets: run.standings.map((standing) => standingJson(standing, language)),
    findings: blockingFindings(run.standings).map((finding) => findingJson(finding, language)),
    notices: run.notices.map((notice) => notice[language]),
  };
}
