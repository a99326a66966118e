import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/system/endpoint.ts
async function askModel({ url, model, key, timeoutMs }, { path, body, parse, failures }) {
  const withoutKey = (text2) => key ? text2.replaceAll(key, "[secret]") : text2;
  let text;
  try {
    const address = new URL(url);
    address.pathname = address.pathname.replace(/(\/chat\/completions|\/embeddings)?\/*$/, path);
    const response = await fetch(address, {
      method: "POST",
      headers: { "content-type": "application/json", ...key && { authorization: `Bearer ${key}` } },
      body: JSON.stringify({ model, ...body }),
      // A redirect would take the text to an address that the user did not name.
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs)
    });
    text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${text}`);
  } catch (error) {
    const { name, message, cause } = error;
    const detail = name === "TimeoutError" ? `timeout after ${timeoutMs} ms (HANDOFF_TIMEOUT_MS)` : cause instanceof Error && cause.message || message;
    throw failures.unreachable(withoutKey(detail));
  }
  const answer = parse(text);
  if (answer === void 0) throw failures.unclear(withoutKey(text));
  return answer;
}

export {
  askModel
};
