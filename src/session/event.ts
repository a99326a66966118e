// What happens in a session, in the same terms for every client. `cli/hook/protocol.ts` translates.

export type Client = "claude" | "codex";

export interface SessionEvent {
  client: Client;
  session: string;
  cwd: string;
  /** The folder that the session was started in, where `cwd` may have left it. */
  project: string;
  isSubAgent: boolean;
  /** The call that started the sub-agent in which this happens. */
  findOwnCall(): Promise<string | undefined>;
  action: Action;
}

export interface Delegating {
  kind: "delegating";
  /** Names this call, in a way that the sub-agent's own events lead back to. */
  call: string;
  /** Undefined if it is encrypted. */
  text: string | undefined;
  taskName?: string;
  /** The sub-agent is to work in another tree. */
  isIsolated: boolean;
  canEdit: boolean;
}

/** A delegation whose caller has stopped waiting for it. */
export interface Returned {
  call: string;
  /** What the caller was told. */
  said: string;
  isFailure: boolean;
  /** `refused`: the client says that it started no sub-agent. `unseen`: it says nothing, and left no trace of one. */
  findStart(): "started" | "refused" | "unseen";
}

/** What some tool calls have done. All paths in an action are absolute. */
export interface Done {
  kind: "done";
  edited: string[];
  returned: Returned[];
  /** The output of each call that may have been a `receive`. */
  received: string[];
}

export type Action =
  | Delegating
  | Done
  | { kind: "editing"; paths: string[] }
  | { kind: "ending"; answer: string; wasSentBack: boolean }
  | { kind: "starting" | "running-command" | "compacted" | "may-restore" | "opening" | "closing" };

export type Reply = Partial<Record<"deny" | "prompt" | "context" | "sendBack" | "tellUser", string>>;
