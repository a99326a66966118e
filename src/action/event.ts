import { readFileSync } from "node:fs";
import { VERIFY_EVENT } from "../authoring/setup/receiver.js";
import { lifecycleFailures } from "../dispatch/messages/lifecycle.js";
import { type Pointer, parsePointer } from "../dispatch/pointer.js";
import type { WrittenJson } from "../github/activity.js";
import { actionFailures } from "./messages.js";

/** The parts of the webhook payloads that are read. */
export interface Payload {
  action?: string;
  ref?: string;
  after?: string;
  deleted?: boolean;
  repository?: { default_branch?: string; full_name?: string };
  pull_request?: {
    number: number;
    merged?: boolean;
    body?: string | null;
    head: { sha: string; ref?: string; repo?: { full_name: string } | null };
    base: { sha: string; ref: string };
  };
  issue?: { number: number };
  comment?: WrittenJson & { created_at: string };
  review?: WrittenJson & { state: string; submitted_at: string };
  merge_group?: { base_sha: string; head_sha: string };
  client_payload?: Record<string, unknown> | null;
  inputs?: { handoff?: string } | null;
}

/** The run, as the runner describes it. */
export interface RunEvent {
  name: string;
  payload: Payload;
  sha: string;
  repository: string;
  serverUrl: string;
  /** Tells a re-run from the run that it repeats. */
  run: { id: string; attempt: number };
}

export function readEvent(env: NodeJS.ProcessEnv): RunEvent {
  return {
    name: env.GITHUB_EVENT_NAME ?? "",
    payload: env.GITHUB_EVENT_PATH
      ? (JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) as Payload)
      : {},
    sha: env.GITHUB_SHA ?? "HEAD",
    repository: env.GITHUB_REPOSITORY ?? "",
    serverUrl: env.GITHUB_SERVER_URL ?? "https://github.com",
    run: { id: env.GITHUB_RUN_ID ?? "", attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1) },
  };
}

/** The event's pointer to a claim, not yet validated. */
export function offeredPointer({ name, payload }: RunEvent): unknown {
  const sent =
    name === "repository_dispatch" &&
    (payload.action === "handoff" || payload.client_payload?.claim !== undefined);
  return sent ? (payload.client_payload ?? {}) : payload.inputs?.handoff || undefined;
}

export function requiredPointer(event: RunEvent): Pointer {
  const pointer = parsePointer(offeredPointer(event));
  if (!pointer) throw lifecycleFailures.forged();
  return pointer;
}

/** The commit that `/handoff verify` asked about, if that started this run. */
export function findCommitToVerify({ payload }: RunEvent): string | undefined {
  return payload.action === VERIFY_EVENT ? String(payload.client_payload?.verify) : undefined;
}

export function runUrl({ serverUrl, repository, run }: RunEvent): string {
  return `${serverUrl}/${repository}/actions/runs/${run.id}`;
}

export function autoMode(
  event: RunEvent,
  defaultBranch: string,
): "check" | "dispatch" | "receive" | undefined {
  const { name, payload } = event;
  if (offeredPointer(event) !== undefined) return "receive";
  switch (name) {
    case "pull_request":
    case "pull_request_target": {
      if (payload.action !== "closed") return "check";
      // A fork's token cannot write the ledger. The push that follows the merge can.
      const head = payload.pull_request?.head.repo?.full_name ?? event.repository;
      const canWrite = name === "pull_request_target" || head === event.repository;
      return payload.pull_request?.merged && canWrite ? "dispatch" : undefined;
    }
    case "merge_group":
      return "check";
    case "push": {
      const branch = /^refs\/heads\/(.*)/.exec(payload.ref ?? "")?.[1];
      if (payload.deleted || branch === undefined || branch === "handoff-ledger") return undefined;
      return branch === defaultBranch ? "dispatch" : "check";
    }
    case "schedule":
    case "issues":
    case "issue_comment":
    case "pull_request_review":
    case "workflow_dispatch":
    case "repository_dispatch":
      return "dispatch";
    default:
      throw actionFailures.unknownEvent(name);
  }
}

/** Tells a run from every other, its own re-runs included. */
export function runKey({ run }: RunEvent): string {
  return `${run.id}/${run.attempt}`;
}
