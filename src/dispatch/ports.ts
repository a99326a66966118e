import type { Project } from "../check/project.js";
import type { Agent, TargetName } from "../config/schema.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Packet } from "../packet/model.js";
import type { Usage } from "../packet/usage.js";
import type { Guards, Requirements, Setup, Verification } from "../packet/verification.js";
import type { Text } from "../text/text.js";
import type { Pointer } from "./pointer.js";
import type { Policy } from "./policy.js";

/** One commit of the branch that is dispatched. */
export interface Tip {
  commit: string;
  project: Project;
  /** The folder, if this is a working tree. */
  root?: string;
  blobId(path: string): string;
  /** One hash of all the files outside the packets folder. */
  hashOutsidePackets(): string;
  /** For a tip with uncommitted files: makes a commit that holds what this packet's prompt is made from. */
  commitFor?(packet: Packet): string;
}

/** Everything that a target is given. */
export interface SendRequest {
  pointer: Pointer;
  packet: Packet;
  agent: Agent | undefined;
  prompt: string;
  timeout: string | undefined;
  requires?: Requirements;
  guards: Guards;
  /** An earlier attempt left the work unfinished. */
  isRetry?: boolean;
  /** Where that attempt's edits are, if not in the working tree. */
  keptEdits?: string;
  /** Other commands may run at the same time, so this one needs a copy of the working tree. */
  inParallel?: boolean;
  setup: Setup;
  /** Its ancestors, whose agents may be waiting for it. */
  callers: string[];
}

export interface Answer {
  /** The receipt, or output that ends with one. */
  answer: string;
  /** What the agent printed, where it wrote its answer to a file. */
  output?: string;
  /** What the work cost, as measured by whatever ran the agent. */
  usage?: Usage;
  /** How the work measured up to the attempt's `requires`. Without it, a `done` that has any releases nothing. */
  verification?: Verification;
  /** The patch, or failing that the copy, that holds edits which are not in the working tree. */
  keptEdits?: string;
  /** Why the edits could not be put there. With either key, a `done` releases nothing. */
  notApplied?: Text;
  /** The folder that holds what the agent made and neither the working tree nor a patch could take. */
  keptFiles?: string;
  /** What the attempt changed, where another packet reviews it. */
  diff?: string;
  /** It changed files, so its result is not one for the cache. */
  changedFiles?: boolean;
}

/** How a target that runs the agent itself has finished. `failure` says how the agent died. */
export type CommandEnd = Answer &
  (
    | { kind: "answered"; failure?: string }
    | { kind: "timed-out" }
    /** Its provider stopped serving it, which says nothing about the task. Part of the work may be done. */
    | { kind: "outage"; why: Text }
    /** Its run died while it was still preparing, so the agent certainly never began. */
    | { kind: "not-started"; why: Text }
  );

export type Delivery =
  | { kind: "accepted"; issue?: number; file?: string }
  /** It certainly did not arrive. `agent`: the fault is the agent's, so another could do the work. */
  | { kind: "refused"; why: Text; agent?: "missing" | "out" }
  /** It may have arrived. */
  | { kind: "unknown"; why: Text }
  | CommandEnd;

export interface KeptAnswer {
  id: string;
  claim: string;
  delivery: CommandEnd;
}

/** Holds commands' answers until the ledger has them. It outlasts the process, and one clone's runs share it. */
export interface KeptAnswers {
  keep(answer: KeptAnswer): Promise<void>;
  /** Those that were kept, and those of commands that ended after the run that started them had died. */
  list(dryRun?: boolean): Promise<KeptAnswer[]>;
  drop(claim: string): Promise<void>;
}

export interface Target {
  /** It runs the agent itself and waits, so nobody else may receive the attempt. */
  receives?: true;
  /** Why this request cannot be sent, if it cannot. Called before the claim. */
  preflight?(request: SendRequest): Text | undefined;
  /** The reason, if the prompt is too large for the target. It needs no token. */
  oversize?(request: SendRequest): Text | undefined;
  /** Called before a claim is written, even one that then loses a race. Gives the reason if it failed. */
  reserve?(request: SendRequest): Text | undefined;
  /** Called at most once for a claim. `isCancelled` asks the ledger whether a person has cancelled it since. */
  send(request: SendRequest, isCancelled?: () => Promise<boolean>): Promise<Delivery>;
}

/** `merged` is into the default branch. One that was merged elsewhere is `closed`. */
export type PullState = "open" | "merged" | "closed";

export interface IssueQuery {
  id: string;
  claim: string;
  /** Unknown when the send was never recorded as accepted. */
  number: number | undefined;
  since: string;
}

export interface ReceiptComment {
  id: number;
  author: string;
  text: string;
}

export interface SeenIssue {
  id: string;
  claim: string;
  number: number;
  /** How it was closed, if it was. */
  outcome?: "done" | "cancelled";
  /** The last receipt, valid or not, from someone who may report. */
  comment?: ReceiptComment;
}

/** What has happened on GitHub that the ledger waits for. */
export interface Tracker {
  pull(number: number): Promise<PullState>;
  /** Finds many pull requests in a few requests. Any that it leaves out must be asked for singly. */
  listPulls(numbers: number[]): Promise<Map<number, PullState>>;
  issues(queries: IssueQuery[]): Promise<SeenIssue[]>;
  /** Comments on an issue, unless an earlier run has done so under this key. */
  replyOnce(issue: number, key: string, text: string): Promise<void>;
}

/** All that dispatch and the lifecycle touch. Tests and the simulation bring their own. */
export interface DispatchPorts {
  ledger: Ledger;
  /** As of the latest read of the ledger, so that a claim never rests on a tip older than the ledger it changes. */
  tip(): Tip;
  /** Whether a missing ledger is plain first use, and not a copy of a repository whose packets went out elsewhere. */
  isFirstUse(): Promise<boolean>;
  /** Whether the working tree differs from the tip outside the packets folder. Absent where there is none. */
  hasLocalChanges?(): boolean;
  /** Whether a packet's checks pass in the working tree as it is. Absent where there is none. */
  passesChecks?(requires: Requirements): Promise<boolean>;
  /** Why nothing may run in the working tree. Absent where there is none. */
  findHold?(): Text | undefined;
  /** A commit that the packet needs, and that the working tree's HEAD lacks. Absent where there is no working tree. */
  findMissingCommit?(packet: Packet): string | undefined;
  /** Whether `handoff run` has started this packet in this clone. Absent where that is not known. */
  ranHere?(id: string): boolean;
  policy: Policy;
  configPath: string;
  /** For agents that name no target, where the config names none either. */
  usualTarget: TargetName;
  targets: Record<TargetName, Target>;
  /** Absent without a token. */
  tracker: Tracker | undefined;
  /** Absent where no command runs. */
  answers?: KeptAnswers;
  /** Awaited before each claim. After Ctrl-C it does not return. */
  haltIfInterrupted?(): Promise<void>;
  onSend?(request: SendRequest): void;
  onSent?(request: SendRequest): void;
}
