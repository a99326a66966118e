// One chat completion from an OpenAI-compatible endpoint.

import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import * as z from "zod";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Reply {
  text: string;
  /** Prompt and completion together, as the server counts them, cached or not. */
  tokens: number;
  /** The reply was stopped at `maxTokens`. */
  cut: boolean;
}

export interface ModelOptions {
  endpoint: string;
  model: string;
  key?: string;
  maxTokens: number;
  signal: AbortSignal;
}

const completion = z.object({
  choices: z.tuple(
    [z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: z.string().nullish() })],
    z.unknown(),
  ),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }),
});

export async function complete(
  { endpoint, model, key, maxTokens, signal }: ModelOptions,
  messages: Message[],
): Promise<Reply> {
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/\/*$/, "/chat/completions");
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  try {
    // Not `fetch`, which gives up after five minutes: a model on a busy processor can take longer.
    const request = (url.protocol === "https:" ? https : http).request(url, {
      method: "POST",
      headers,
      signal,
    });
    request.end(JSON.stringify({ model, messages, temperature: 0, max_tokens: maxTokens }));
    const [response] = await once(request, "response");
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`${response.statusCode} ${body}`);
    const { choices, usage } = completion.parse(JSON.parse(body));
    return {
      text: (choices[0].message.content ?? "").replace(/^.*<\/think>/s, "").trim(),
      tokens: usage.prompt_tokens + usage.completion_tokens,
      cut: choices[0].finish_reason === "length",
    };
  } catch (cause) {
    throw new Error(`${url.origin} gave no chat completion: ${(cause as Error).message}`, { cause });
  }
}
