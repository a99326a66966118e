import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Format, routeOf } from "../../context/route.js";
import { routerPrompt, routerVerdict } from "../../context/router.js";
import { requestTimeout } from "../../dispatch/timeout.js";
import { routeFailures, routeWords } from "../../messages/route.js";
import { pinRoute } from "../../packet/pin-route.js";
import { readOne } from "../../packet/tree.js";
import { requireSound } from "../../rules/sound.js";
import type { Outcome } from "../output.js";
import type { Workspace } from "../workspace.js";

export interface RouteOptions {
  endpoint?: string;
  model?: string;
  write?: boolean;
}

export async function routeCommand(
  workspace: Workspace,
  argument: string,
  { endpoint, model, write }: RouteOptions,
): Promise<Outcome> {
  if ((endpoint === undefined) !== (model === undefined)) throw routeFailures.needsBoth();
  const { project, path } = workspace.locate(argument);
  const packet = requireSound(project, path, workspace.hasGoneOut);
  const language = workspace.languageFor([packet]);
  const { format, formatReason, protocol, protocolReason } = routeOf(packet.contract);
  const advice =
    endpoint && model
      ? { model, route: await ask(endpoint, model, routerPrompt(packet.contract)) }
      : undefined;

  const pinned = write ? (advice?.route ?? format) : undefined;
  if (pinned === "dag" && packet.contract.steps.length === 0) throw routeFailures.noSteps();
  if (pinned)
    writeFileSync(join(workspace.root, path), pinRoute(readOne(project.tree, path), packet, pinned));

  const reasons = [routeWords.format[formatReason], routeWords.protocol[protocolReason]] as const;
  return {
    ok: true,
    language,
    json: {
      id: packet.id,
      route: format,
      protocol,
      reasons: reasons.map((reason) => reason[language]),
      advice,
      pinned,
    },
    text: [
      routeWords.formatIs(format, reasons[0]),
      routeWords.protocolIs(protocol, reasons[1]),
      ...(advice ? [routeWords.modelSays(advice.model, advice.route)] : []),
      ...(pinned ? [routeWords.pinned(path, pinned)] : []),
    ],
  };
}

/** One request to an OpenAI-compatible endpoint. The key goes only where the user has pointed it. */
async function ask(endpoint: string, model: string, content: string): Promise<Format> {
  const base = endpoint.replace(/\/+$/, "");
  const key = process.env.HANDOFF_ROUTER_KEY || process.env.OPENAI_API_KEY;
  let body: string;
  try {
    const response = await fetch(base.endsWith("/chat/completions") ? base : `${base}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages: [{ role: "user", content }] }),
      signal: AbortSignal.timeout(requestTimeout(process.env)),
    });
    body = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${body}`);
  } catch (error) {
    const { message, cause } = error as Error;
    throw routeFailures.unreachable(
      (cause instanceof Error ? cause.message : message).replaceAll(key || "\0", "[secret]"),
    );
  }
  const verdict = routerVerdict(body);
  if (!verdict) throw routeFailures.unclear(body);
  return verdict;
}
