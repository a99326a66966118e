// Runs, states and receipts as the JSON that other programs rely on. It only ever gains keys. Each field is copied by
// name, so that a change to an internal type cannot change the JSON unnoticed.
import type { Finding } from "../check/verdict.js";
import type { DispatchRun } from "../dispatch/dispatch.js";
import type { Received } from "../dispatch/receive.js";
import type { ReportResult } from "../dispatch/report.js";
import type { SendResult } from "../dispatch/send.js";
import type { PacketStatus, Wait } from "../dispatch/status.js";
import type { PacketRecord } from "../ledger/record.js";
import type { Correction } from "../packet/corrections.js";
import { receiptJsonSchema } from "../packet/receipt.js";
import { sumUsage, type Usage } from "../packet/usage.js";
import type { Failure, Language } from "../text/text.js";
import type { Board } from "./board-rows.js";
import { statusNote } from "./dispatch.js";
import { type GraphNode, mermaid } from "./graph.js";
import { type ErrorJson, findingJson } from "./json.js";
import type * as Public from "./public.js";
import { type VerificationJson, verificationJson } from "./verification.js";

type WaitJson =
  | { kind: "dependency"; id: string; stuck?: { id: string; state: string } }
  | { kind: "pull-request"; id: string; number: number; closed: boolean }
  | { kind: "ancestor"; id: string; draft: boolean }
  | { kind: "renamed"; earlier: string }
  | { kind: "changed" | "local-only" | "unmerged" | "ran-here" }
  | { kind: "unsendable"; why: { en: string; zh: string } }
  | { kind: "max-per-run" | "max-running"; limit: number }
  | { kind: "other-sender"; sender: "action" | "cli"; target: string }
  | { kind: "send" | "receiver" | "receipt"; since: string }
  | { kind: "issue"; number: number }
  | { kind: "person"; changed: boolean; gone?: { asked: boolean } };

type AttemptJson = { id: string; attempt: number; state: string };
type StatusJson = AttemptJson & {
  to: string;
  path: string | null;
  waits: WaitJson[];
  reused?: string;
  note: string;
};
type RowJson = StatusJson & {
  task: string | null;
  summary: string | null;
  pull_request: { number: number; state: string } | null;
  corrections: Correction[];
  verified: boolean | null;
  stale: { on: string } | null;
  usage: Usage | null;
};
type SentJson = AttemptJson & {
  path: string;
  to: string;
  target: string;
  model?: string;
  file?: string;
  issue?: number;
  message?: string;
};
type ReceivedJson = {
  id: string;
  attempt: number;
  lease: string;
  model: string | null;
  prompt: string;
  receipt_schema: object;
};
type NodeJson = {
  id: string;
  to: string;
  state?: string;
  parent?: string;
  depends_on: string[];
  reviews?: string;
};

interface DispatchJson {
  dry_run: boolean;
  commit: string;
  dispatched: string[];
  ready: string[];
  sent: SentJson[];
  reused: { id: string; from: string }[];
  refused: { id: string; message: string }[];
  packets: StatusJson[];
  findings: Public.Finding[];
  notices: string[];
}

export function dispatchJson(run: DispatchRun, language: Language): DispatchJson {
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
    notices: run.notices.map((notice) => notice[language]),
  };
}

export function statusJson(status: PacketStatus, language: Language): StatusJson {
  const { id, state, attempt, to, path = null, waits, reused } = status;
  const note = statusNote(status)[language];
  return { id, state, attempt, to, path, waits: waits.map(waitJson), reused, note };
}

/** `usage` is the sum over a packet's attempts. Null is for what is not known, or does not apply. */
export function boardJson({ rows }: Board, language: Language): { packets: RowJson[]; usage: Usage | null } {
  const packets = rows.map((row) => ({
    ...statusJson(row, language),
    task: row.task ?? null,
    summary: row.summary ?? null,
    pull_request: row.pull ?? null,
    corrections: row.corrections,
    verified: row.verified ?? null,
    stale: row.stale ? { on: row.stale.on } : null,
    usage: sumUsage(row.spent) ?? null,
  }));
  packets.sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  return { packets, usage: sumUsage(rows.flatMap(({ spent }) => spent)) ?? null };
}

export function receivedJson({ id, attempt, lease, model, prompt }: Received): ReceivedJson {
  return { id, attempt, lease, model: model ?? null, prompt, receipt_schema: receiptJsonSchema() };
}

/** `failure` is that of the dispatch after the receipt was stored. */
export function reportedJson(
  { id, attempt, state, refusal, verification }: ReportResult,
  language: Language,
  failure?: Failure,
): AttemptJson & { verification?: VerificationJson; error?: ErrorJson } {
  const cause = refusal ? { code: "receipt-refused", text: refusal } : failure;
  return {
    id,
    attempt,
    state,
    verification: verification && verificationJson(verification),
    error: cause && { code: cause.code, message: cause.text[language] },
  };
}

/** Attempts and events are a stored format, so they are printed as they are, less the labels that repeat the prompt. */
export function logJson({ id, attempts, log }: PacketRecord): {
  id: string;
  attempts: object[];
  events: object[];
} {
  return { id, attempts: attempts.map(({ labels: _, ...attempt }) => attempt), events: log };
}

export function graphJson(nodes: GraphNode[]): { packets: NodeJson[]; mermaid: string } {
  const packets = nodes.map(({ id, to, state, parent, depends_on, reviews }) => ({
    id,
    to,
    state,
    parent,
    depends_on,
    reviews,
  }));
  return { packets, mermaid: mermaid(nodes) };
}

/** What keeps packets from going out. */
export function blockingFindings(statuses: PacketStatus[]): Finding[] {
  return statuses.flatMap(({ verdict }) => verdict?.findings.filter((finding) => finding.blocks) ?? []);
}

export function readyIds(statuses: PacketStatus[]): string[] {
  return statuses.filter(({ state }) => state === "ready").map(({ id }) => id);
}

/** The ids that a run sent, or may have. */
export function dispatchedIds({ sent, dryRun }: DispatchRun): string[] {
  return dryRun ? [] : [...new Set(sent.map(({ id }) => id))];
}

function sentJson(sent: SendResult, language: Language): SentJson {
  const { id, path, to, target, attempt, model, state, file, issue, trouble } = sent;
  return { id, path, to, target, attempt, model, state, file, issue, message: trouble?.[language] };
}

function waitJson(wait: Wait): WaitJson {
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
