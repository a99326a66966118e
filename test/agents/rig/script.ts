// What the scripted model says. A script is a function from a request to a reply, and serves either program:
//
//   inTurn(write("a.txt", "Hello\n"), shell("npm test"), answer(receipt()))
//
// A reply is one step, a list of steps for one message (calls in parallel), or a fault:
//
//   inTurn(write("a.txt", "…"), RATE_LIMIT)                        a 429 after an edit
//   inTurn(shell("sleep 1"), HANG)                                 a request that is never answered
//   inTurn([shell("ls"), tokens(195_000, 50)], say("Done."))       token counts, as for forcing a compaction
//
// Sub-agents are told apart by `request.subAgent`, and each has its own place in an `inTurn`:
//
//   const parent = inTurn([delegate("a", "handoff: a"), delegate("b", "handoff: b")], say("Done."));
//   const child = inTurn(say("Not a receipt."), say(receipt()));
//   const script = (request) => (request.subAgent ? child : parent)(request);

export type Client = "claude" | "codex";

export interface ModelRequest {
  client: Client;
  model: string;
  /** Differs for each run of a program, and for each sub-agent. */
  conversation: string;
  subAgent: boolean;
  /** The whole request as JSON, for asking whether something reached the model at all. */
  raw: string;
  /** What the user's side has said, hooks' additions included. */
  prompt: string;
  /** What each tool call so far gave back. */
  results: string[];
  tools: string[];
  headers: Record<string, string | string[] | undefined>;
  // biome-ignore lint/suspicious/noExplicitAny: either vendor's request
  body: any;
}

/** `input` is text for one of Codex's custom tools. */
export interface Call {
  tool: string;
  namespace?: string;
  input: object | string;
}
export type Part = { text: string } | Call | { tokens: { input: number; output: number } };
export type Step = Part | ((request: ModelRequest) => Part);
export type Fault = { status: number; type: string; message: string; headers?: Record<string, string> };
export type Reply = Step | Step[] | Fault | typeof HANG;
export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export const HANG = Symbol("hang");
/** The model declines, and says nothing. */
export const REFUSE: Reply = [];
export const RATE_LIMIT: Fault = { status: 429, type: "rate_limit_error", message: "Too many requests." };
export const SERVER_ERROR: Fault = { status: 500, type: "api_error", message: "Something broke." };
export const WRONG_KEY: Fault = { status: 401, type: "authentication_error", message: "Invalid API key." };

/** Gives each conversation these replies, one a request. The last repeats. */
export function inTurn(...replies: Reply[]): Script {
  const asked = new Map<string, number>();
  return ({ conversation }) => {
    const count = asked.get(conversation) ?? 0;
    asked.set(conversation, count + 1);
    return replies[Math.min(count, replies.length - 1)];
  };
}

export const say = (text: string): Step => ({ text });

/** Without this, a message reports 1,000 tokens in, 200 of them cached, and 50 out. */
export const tokens = (input: number, output: number): Step => ({ tokens: { input, output } });

/** The final answer: through Claude's tool for structured output where a schema was given, and otherwise as text. */
export function answer(json: string): Step {
  return ({ tools }) =>
    tools.includes("StructuredOutput")
      ? { tool: "StructuredOutput", input: JSON.parse(json) }
      : { text: json };
}

/** Creates a file, at a path that is absolute or relative to the agent's folder. `content` ends with a newline. */
export function write(path: string, content: string): Step {
  const lines = content.replace(/\n$/, "").replace(/^/gm, "+");
  const patch = `*** Begin Patch\n*** Add File: ${path}\n${lines}\n*** End Patch`;
  return ({ client }) =>
    client === "claude"
      ? { tool: "Write", input: { file_path: path, content } }
      : codexTool("apply_patch", patch);
}

export function shell(command: string): Step {
  return ({ client }) =>
    client === "claude"
      ? { tool: "Bash", input: { command } }
      : codexTool("exec_command", { cmd: command, login: false, yield_time_ms: 30_000 });
}

/** Starts a sub-agent. Codex goes on at once, and cuts it off unless a later step is `WAIT_FOR_SUB_AGENT`. */
export function delegate(name: string, prompt: string): Step {
  return ({ client }) =>
    client === "claude"
      ? { tool: "Agent", input: { description: name, prompt, run_in_background: false } }
      : { tool: "spawn_agent", namespace: "collaboration", input: { task_name: name, message: prompt } };
}

/** For Codex alone. It returns when one sub-agent has news. */
export const WAIT_FOR_SUB_AGENT: Step = { tool: "wait_agent", namespace: "collaboration", input: {} };

/** Codex's default model reaches most tools through a script. */
export function codexTool(name: string, input: unknown): Call {
  return {
    tool: "exec",
    namespace: "functions",
    input: `text(await tools.${name}(${JSON.stringify(input)}))`,
  };
}

/** Calls a tool of `handoff mcp`. */
export function tool(name: string, input: object): (request: ModelRequest) => Call {
  return ({ client }) =>
    client === "claude"
      ? { tool: `mcp__handoff__${name}`, input }
      : codexTool(`mcp__handoff__${name}`, input);
}
