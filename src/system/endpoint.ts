import type { Failure } from "../text/text.js";

/** A model behind an OpenAI-compatible API, as the user named it. */
export interface Endpoint {
  url: string;
  model: string;
  /** Sent as a bearer token, to this URL alone. */
  key: string | undefined;
  timeoutMs: number;
}

export interface ModelRequest<Answer> {
  path: "/chat/completions" | "/embeddings";
  body: object;
  /** Gives nothing for a response that is no answer. */
  parse(response: string): Answer | undefined;
  failures: Record<"unreachable" | "unclear", (detail: string) => Failure>;
}

/** Makes one request. A failure never repeats the key, which some servers quote when they refuse it. */
export async function askModel<Answer>(
  { url, model, key, timeoutMs }: Endpoint,
  { path, body, parse, failures }: ModelRequest<Answer>,
): Promise<Answer> {
  const withoutKey = (text: string): string => (key ? text.replaceAll(key, "[secret]") : text);
  let text: string;
  try {
    const address = new URL(url);
    address.pathname = address.pathname.replace(/(\/chat\/completions|\/embeddings)?\/*$/, path);
    const response = await fetch(address, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, ...body }),
      // A redirect would take the text to an address that the user did not name.
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${text}`);
  } catch (error) {
    const { name, message, cause } = error as Error;
    const detail =
      name === "TimeoutError"
        ? `timeout after ${timeoutMs} ms (HANDOFF_TIMEOUT_MS)`
        : (cause instanceof Error && cause.message) || message;
    throw failures.unreachable(withoutKey(detail));
  }
  const answer = parse(text);
  if (answer === undefined) throw failures.unclear(withoutKey(text));
  return answer;
}
