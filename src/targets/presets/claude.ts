import * as z from "zod";
import { sumUsage, type Usage } from "../../packet/usage.js";
import { shellLine } from "../../text/terminal.js";
import { t } from "../../text/text.js";
import { causeOfStatus, type Preset, type ProgramEvent, type Stop, type Transcript } from "./preset.js";

const count = z.int().nonnegative().catch(0);
const text = z.string().catch("");

const resultSchema = z.object({
  type: z.literal("result"),
  subtype: text,
  is_error: z.boolean().catch(false),
  result: text,
  errors: z.array(z.string()).catch([]),
  structured_output: z.unknown().optional(),
  stop_reason: text,
  api_error: text,
  api_error_status: count,
  total_cost_usd: z.number().nonnegative().optional().catch(undefined),
  // Unlike `usage`, this includes sub-agents.
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: count,
        cacheReadInputTokens: count,
        cacheCreationInputTokens: count,
        outputTokens: count,
      }),
    )
    .catch({}),
  permission_denials: z
    .array(z.object({ tool_name: text, tool_input: z.object({ command: text, file_path: text }) }))
    .catch([]),
});
type Result = z.output<typeof resultSchema>;

const replySchema = z.object({
  type: z.literal("assistant"),
  parent_tool_use_id: text,
  /** Set on a message that the program made up to report an API error. */
  error: text,
  message: z.object({
    id: text,
    content: z.array(z.object({ text })),
    usage: z.object({
      input_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
    }),
  }),
});
type Reply = z.output<typeof replySchema>;

const startSchema = z.object({ type: z.literal("system"), subtype: z.literal("init") });
const retrySchema = z.object({ type: z.literal("system"), subtype: z.literal("api_retry"), error: text });

/** By a reply's `error` or the result's `api_error`. */
const CAUSES = new Map<string, Stop["cause"]>([
  ["authentication_failed", "login"],
  ["no_credential", "login"],
  ["model_not_found", "model"],
  ["rate_limit", "outage"],
  ["billing_error", "outage"],
  ["server_error", "outage"],
  ["connection_failed", "outage"],
]);

/** It names no id, since a file name could be read as more rules. */
const VERIFY_RULE = "Bash(handoff verify *)";

export const claude: Preset = {
  title: "Claude Code",
  install: "npm install -g @anthropic-ai/claude-code",
  login: t(
    "Run `claude auth login`, or set `ANTHROPIC_API_KEY`.",
    "请运行 `claude auth login`，或设置 `ANTHROPIC_API_KEY`。",
  ),
  // With background sub-agents it gives several results, of which only the first may be the receipt.
  env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
  command: ({ args, model, schema, checks }) => [
    ...["claude", "-p", "--permission-mode", "acceptEdits"],
    ...(checks ? ["--allowedTools", VERIFY_RULE, ...allowRules(checks)] : []),
    ...(model ? ["--model", model] : []),
    ...["--json-schema", schema, ...args],
    ...["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
  ],
  // `client_composed` delivers the text as it is: no `@path` is attached, and no slash command is run.
  input: (content) =>
    `${JSON.stringify({ type: "user", client_composed: true, message: { role: "user", content } })}\n`,
  isOwnEvent: (event) => "session_id" in event,
  read,
};

/** The permission rules that let it run these commands, and no others. */
export function allowRules(commands: string[][]): string[] {
  return [...new Set(commands.flatMap(rulesFor))];
}

/** A rule matches the text of a command, which the agent may write with or without the quotes in the prompt. */
function rulesFor(command: string[]): string[] {
  const needsNoQuotes = command.every((word) => /^[\w@%+=:,./-]+$/.test(word));
  const lines = [shellLine(command), ...(needsNoQuotes ? [command.join(" ")] : [])];
  return lines.map((line) => `Bash(${line.replace(/[\\()]/g, "\\$&")})`);
}

function read(events: ProgramEvent[]): Transcript {
  const all = <T>(schema: z.ZodType<T>): T[] => events.flatMap((event) => schema.safeParse(event).data ?? []);
  const [replies, result] = [all(replySchema), all(resultSchema).at(-1)];
  const said = replies
    .filter(({ parent_tool_use_id, error }) => !parent_tool_use_id && !error)
    .flatMap(({ message }) => message.content.flatMap((block) => block.text || []));
  const isWhole = all(startSchema).length > 0;
  if (!result) {
    const retry = retrySchema.safeParse(events.at(-1)).data;
    const stop: Stop | undefined = retry && { cause: "outage", detail: retry.error };
    return { answer: "", remarks: said, usage: isWhole ? inputSoFar(replies) : undefined, stop, idle: false };
  }

  const stop = result.is_error ? findStop(result, replies.at(-1)) : undefined;
  const answer = result.structured_output ? JSON.stringify(result.structured_output) : result.result;
  const denied = result.permission_denials.map(
    ({ tool_name, tool_input: { command, file_path } }) =>
      `Permission denied: ${tool_name}(${command || file_path})`,
  );
  return {
    answer: stop ? "" : answer,
    remarks: [...said.filter((each) => each !== answer), ...denied],
    usage: totalUsage(result),
    stop,
    idle: isWhole && replies.every(({ error }) => error) && Object.keys(result.modelUsage).length === 0,
  };
}

function findStop(result: Result, last: Reply | undefined): Stop {
  const detail = result.result || result.errors.join("\n") || result.subtype;
  if (result.stop_reason === "refusal") return { cause: "task", detail };
  const named = CAUSES.get(result.api_error) ?? CAUSES.get(last?.error ?? "");
  return { cause: named ?? causeOfStatus(result.api_error_status), detail };
}

function totalUsage({ modelUsage, total_cost_usd }: Result): Usage | undefined {
  const tokens = Object.values(modelUsage).map((each) => ({
    input_tokens: each.inputTokens + each.cacheReadInputTokens + each.cacheCreationInputTokens,
    output_tokens: each.outputTokens,
  }));
  return sumUsage([...tokens, { cost_usd: total_cost_usd }]);
}

/** A reply is printed once for each of its blocks, and before its output has been counted. */
function inputSoFar(replies: Reply[]): Usage | undefined {
  const usages = new Map(replies.map(({ message }) => [message.id, message.usage]));
  return sumUsage(
    [...usages.values()].map((each) => ({
      input_tokens: each.input_tokens + each.cache_read_input_tokens + each.cache_creation_input_tokens,
    })),
  );
}
