import { routerPrompt, routerVerdict } from "../../authoring/route/advice.js";
import { routeFailures, routeWords } from "../../authoring/route/messages.js";
import { pinRoute } from "../../authoring/route/pin.js";
import { check } from "../../check/check.js";
import { findingsText } from "../../check/messages/findings.js";
import { createReader, Project } from "../../check/project.js";
import { requireSendable } from "../../check/sendable.js";
import { requestTimeout } from "../../operations/timeout.js";
import { overlay, readOne } from "../../packet/tree.js";
import { chooseRoute, type Format } from "../../prompt/route.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";
import type { Located, Workspace } from "../workspace.js";

interface RouteOptions {
  endpoint?: string;
  model?: string;
  write?: boolean;
}

export function registerRoute({ command, help, run }: Registry): void {
  command(
    "route",
    help(
      "Advise on the prompt's format and on a protocol, with reasons",
      "就提示词格式和协作方式给出建议及理由",
    ),
  )
    .argument("<packet>", help("an id or a path", "id 或路径"))
    .option(
      "--endpoint <url>",
      help(
        "also ask this OpenAI-compatible API (key: HANDOFF_ROUTER_KEY or OPENAI_API_KEY)",
        "同时询问此 OpenAI 兼容接口（密钥：HANDOFF_ROUTER_KEY 或 OPENAI_API_KEY）",
      ),
    )
    .option("--model <name>", help("the model to ask", "要询问的模型"))
    .option("--write", help("pin the answer in the packet", "把结果写入交接包"))
    .action(run(routeCommand));
}

async function routeCommand(
  workspace: Workspace,
  argument: string,
  { endpoint, model, write }: RouteOptions,
): Promise<CommandResult> {
  if ((endpoint === undefined) !== (model === undefined)) throw routeFailures.needsBoth();
  const { project, path } = workspace.locate(argument);
  const packet = requireSendable(project, path, workspace.hasGoneOut);
  const language = workspace.chooseLanguage([packet]);
  const { format, formatReason, protocol, protocolReason } = chooseRoute(packet.contract);
  const advice =
    endpoint !== undefined && model !== undefined
      ? { model, route: await ask(endpoint, model, routerPrompt(packet.contract)) }
      : undefined;

  const pinned = write ? (advice?.route ?? format) : undefined;
  if (pinned === "dag" && packet.contract.steps.length === 0) throw routeFailures.noSteps();
  if (pinned) workspace.write(path, withRoute(workspace, { project, path }, pinned));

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

/** The packet with its route pinned. It is checked again, since a `dag` prompt can break a rule or the budget. */
function withRoute(
  workspace: Workspace,
  { project: { tree, config }, path }: Located,
  route: Format,
): Uint8Array {
  const read = createReader(config);
  const bytes = pinRoute(readOne(tree, path), route, (each) => read(path, each));
  if (!bytes) throw routeFailures.cannotPin(path, route);
  const edited = new Project(overlay(new Map([[path, bytes]]), tree), config, { extra: [path] });
  const { valid, findings } = check(edited, path, workspace.hasGoneOut);
  if (!valid) throw routeFailures.wouldBreak(route, findingsText(findings.filter((each) => each.blocks)));
  return bytes;
}

/** One request to an OpenAI-compatible endpoint. The key goes only to the URL that the user gave. */
async function ask(endpoint: string, model: string, content: string): Promise<Format> {
  const key = process.env.HANDOFF_ROUTER_KEY || process.env.OPENAI_API_KEY;
  const withoutKey = (text: string): string => (key ? text.replaceAll(key, "[secret]") : text);
  let body: string;
  try {
    const url = new URL(endpoint);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages: [{ role: "user", content }] }),
      signal: AbortSignal.timeout(requestTimeout(process.env)),
    });
    body = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${body}`);
  } catch (error) {
    const { message, cause } = error as Error;
    throw routeFailures.unreachable(withoutKey((cause instanceof Error && cause.message) || message));
  }
  const verdict = routerVerdict(body);
  if (!verdict) throw routeFailures.unclear(withoutKey(body));
  return verdict;
}
