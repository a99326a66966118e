import type { Call, Client, ModelRequest } from "./script.js";

// As much of Anthropic's Messages API and OpenAI's Responses API as the two programs need.

export interface Message {
  id: number;
  model: string;
  parts: ({ text: string } | Call)[];
  tokens: { input: number; output: number };
}

type ServerEvent = { type: string; [key: string]: unknown };
type Received = Pick<ModelRequest, "body" | "headers">;

export interface Api {
  client: Client;
  read(received: Received): Pick<ModelRequest, "conversation" | "subAgent" | "prompt" | "results" | "tools">;
  stream(message: Message): ServerEvent[];
}

const CACHED_TOKENS = 200;

/** Content is a string, or a list of blocks of which some have text. */
function joinText(content): string {
  return typeof content === "string" ? content : (content ?? []).flatMap(({ text }) => text ?? []).join("\n");
}

const messages: Api = {
  client: "claude",
  read({ body, headers }) {
    const heard = body.messages.filter(({ role }) => role !== "assistant").map(({ content }) => content);
    const agent = headers["x-claude-code-agent-id"];
    return {
      conversation: String(agent ?? headers["x-claude-code-session-id"]),
      subAgent: agent !== undefined,
      prompt: heard.map(joinText).join("\n"),
      results: heard.flat().flatMap((block) => (block.type === "tool_result" ? joinText(block.content) : [])),
      tools: (body.tools ?? []).map(({ name }) => name),
    };
  },
  stream({ id, model, parts, tokens }) {
    const usage = {
      input_tokens: tokens.input - CACHED_TOKENS,
      cache_read_input_tokens: CACHED_TOKENS,
      output_tokens: 0,
    };
    const blocks = parts.flatMap((part, index) => {
      const [content_block, delta] =
        "tool" in part
          ? [
              { type: "tool_use", id: `toolu_${id}_${index}`, name: part.tool, input: {} },
              { type: "input_json_delta", partial_json: JSON.stringify(part.input) },
            ]
          : [
              { type: "text", text: "" },
              { type: "text_delta", text: part.text },
            ];
      return [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    });
    const ending = parts.length > 0 ? "end_turn" : "refusal";
    const stop_reason = parts.some((part) => "tool" in part) ? "tool_use" : ending;
    return [
      {
        type: "message_start",
        message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
      },
      ...blocks,
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: tokens.output } },
      { type: "message_stop" },
    ];
  },
};

const responses: Api = {
  client: "codex",
  read({ body, headers }) {
    const offered = [body, ...body.input].flatMap(({ tools }) => tools ?? []);
    const heard = body.input.filter(({ role, content }) => content && role !== "assistant");
    return {
      conversation: String(headers["thread-id"]),
      subAgent: headers["x-openai-subagent"] !== undefined,
      prompt: heard.map(({ content }) => joinText(content)).join("\n"),
      results: body.input.flatMap(({ output }) => (output === undefined ? [] : joinText(output))),
      tools: offered.flatMap(({ type, name, tools }) =>
        tools ? tools.map((tool) => `${name}.${tool.name}`) : (name ?? type),
      ),
    };
  },
  stream({ id, model, parts, tokens }) {
    const items = parts.map((part, index) => {
      const key = `${id}_${index}`;
      if ("text" in part) {
        const content = [{ type: "output_text", text: part.text }];
        return { type: "message", id: `msg_${key}`, role: "assistant", content };
      }
      const call = { id: `fc_${key}`, call_id: `call_${key}`, name: part.tool, namespace: part.namespace };
      return typeof part.input === "string"
        ? { type: "custom_tool_call", ...call, input: part.input }
        : { type: "function_call", ...call, arguments: JSON.stringify(part.input) };
    });
    const usage = {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: CACHED_TOKENS },
      output_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
    };
    return [
      { type: "response.created", response: { id: `resp_${id}`, model } },
      ...items.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },
};

export const APIS: Record<string, Api | undefined> = { "/v1/messages": messages, "/v1/responses": responses };
