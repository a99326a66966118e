import { routerPrompt, routerVerdict } from "../../authoring/route/advice.js";
import { routeFailures, routeWords } from "../../authoring/route/messages.js";
import { setKey } from "../../authoring/set-key.js";
import { check } from "../../check/check.js";
import { findingsText } from "../../check/messages/findings.js";
import { createReader, Project } from "../../check/project.js";
import { requireSendable } from "../../check/sendable.js";
import type { Located, Workspace } from "../../operations/workspace/workspace.js";
import { overlay, readOne } from "../../packet/tree.js";
import { chooseRoute, type Format } from "../../prompt/route.js";
import { askModel, type Endpoint } from "../../system/endpoint.js";
import { type EndpointOptions, namedEndpoint } from "../endpoint.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

interface RouteOptions extends EndpointOptions {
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
        "also ask this OpenAI-compatible API (key: HANDOFF_ROUTER_KEY)",
        "同时询问此 OpenAI 兼容接口（密钥：HANDOFF_ROUTER_KEY）",
      ),
    )
    .option("--model <name>", help("the model to ask", "要询问的模型"))
    .option("--write", help("pin the answer in the packet", "把结果写入交接包"))
    .action(run(routeCommand));
}

async function routeCommand(
  workspace: Workspace,
  argument: string,
  { write, ...options }: RouteOptions,
): Promise<CommandResult> {
  const endpoint = namedEndpoint(options);
  const { project, path } = workspace.locate(argument);
  const packet = requireSendable(project, path, workspace.sent);
  const language = workspace.chooseLanguage([packet]);
  const { format, formatReason, protocol, protocolReason } = chooseRoute(packet.contract);
  const advice = endpoint && {
    model: endpoint.model,
    route: await ask(endpoint, routerPrompt(packet.contract)),
  };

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
  const bytes = setKey(readOne(tree, path), "route", route, (each) => read(path, each));
  if (!bytes) throw routeFailures.cannotPin(path, route);
  const edited = new Project(overlay(new Map([[path, bytes]]), tree), config, { extra: [path] });
  const { valid, findings } = check(edited, path, workspace.sent);
  if (!valid) throw routeFailures.wouldBreak(route, findingsText(findings.filter((each) => each.blocks)));
  return bytes;
}

function ask(endpoint: Endpoint, content: string): Promise<Format> {
  return askModel(endpoint, {
    path: "/chat/completions",
    body: { messages: [{ role: "user", content }] },
    parse: routerVerdict,
    failures: routeFailures,
  });
}
