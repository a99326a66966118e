import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { answerPacket, readLog, reportReceipt } from "../../operations/lifecycle.js";
import { type CommonOptions, Workspace } from "../../operations/workspace/workspace.js";
import { takePacket } from "../../session/take.js";
import type { Language } from "../../text/text.js";
import { failureJson } from "../../views/json.js";
import { logJson, receivedJson, reportedJson } from "../../views/ledger-json.js";
import { ledgersOf } from "../connect.js";
import type { EndpointOptions } from "../endpoint.js";
import type { CommandResult } from "../output.js";
import { chooseTemplate } from "../packet-files.js";
import type { LedgerOptions } from "../registry.js";
import { mcpWords } from "./messages.js";
import { checkTool, createRunTool, listTool, recallTool, renderTool, writeTool } from "./tools.js";

type ServerOptions = CommonOptions & LedgerOptions & EndpointOptions & { allowRun?: boolean };

/** Serves until standard input closes. */
export function serve(options: ServerOptions, version: string): Promise<undefined> {
  const language = new Workspace(options).chooseLanguage();
  serveStdio(() => createServer(options, version, language));
  return Promise.resolve(undefined);
}

function createServer(options: ServerOptions, version: string, language: Language): McpServer {
  const words = (key: keyof typeof mcpWords): string => mcpWords[key][language];
  const instructions = [words("instructions"), ...(options.allowRun ? [words("runInstructions")] : [])].join(
    "\n",
  );
  const server = new McpServer({ name: "handoff-packets", version }, { instructions });

  const tool = <Shape extends z.ZodRawShape>(
    name: keyof typeof mcpWords,
    shape: Shape,
    run: (
      workspace: Workspace,
      input: z.output<z.ZodObject<Shape>>,
      cancelled: AbortSignal,
    ) => CommandResult | Promise<CommandResult>,
  ): void => {
    const readOnlyHint = !["write", "receive", "report", "answer", "run"].includes(name);
    const inputSchema: z.ZodObject = z.object(shape);
    server.registerTool(
      name,
      { description: words(name), inputSchema, annotations: { readOnlyHint } },
      async (input, { mcpReq }) => {
        try {
          // A workspace for each call, since files change between calls.
          const result = await run(
            new Workspace({ ...options, forAgent: true }),
            input as z.output<z.ZodObject<Shape>>,
            mcpReq.signal,
          );
          return toToolResult(result, name);
        } catch (error) {
          return { ...jsonResult(failureJson(error, language)), isError: true };
        }
      },
    );
  };

  const id = z.string().describe(words("id"));
  const content = z.string().describe(words("content"));
  const party = z.string().optional();
  const written = new Map<string, string>();
  tool(
    "template",
    { from: party, to: party, light: z.boolean().optional(), language: z.enum(["en", "zh"]).optional() },
    (workspace, input) => {
      const template = chooseTemplate(
        workspace,
        { ...input, language: input.language ?? language },
        input.language ?? options.lang,
      );
      return { ok: true, json: { template }, text: [], document: template };
    },
  );
  tool("check", { id: id.optional(), content: content.optional() }, checkTool);
  tool(
    "write",
    { id, content, overwrite: z.boolean().optional().describe(words("overwrite")) },
    (workspace, input) => writeTool(workspace, input, written),
  );
  tool("list", {}, listTool);
  tool("render", { id }, renderTool);
  tool(
    "recall",
    { query: z.string().optional(), like: id.optional(), limit: z.int().min(1).optional() },
    (workspace, input) => recallTool(workspace, input, options),
  );
  tool("receive", { id }, async (workspace, input) => {
    const received = await takePacket(workspace, ledgersOf(workspace, options.local), input.id);
    return { ok: true, json: receivedJson(received), text: [] };
  });
  // Any shape is let through, so that a bad receipt is kept and answered with every cause.
  const receipt = z.union([z.string(), z.record(z.string(), z.unknown())]).describe(words("receipt"));
  tool("report", { id, lease: z.string(), receipt }, async (workspace, input) => {
    const answer = typeof input.receipt === "string" ? input.receipt : JSON.stringify(input.receipt);
    const report = { id: input.id, lease: input.lease, answer };
    const { ok, stored } = await reportReceipt(
      ledgersOf(workspace, options.local).openHolding(input.id),
      report,
      {
        dispatchReleased: false,
      },
    );
    const isAccepted = ok && stored.verification?.passed !== false;
    return { ok: isAccepted, json: reportedJson(stored, workspace.chooseLanguage()), text: [] };
  });
  tool("log", { id }, async (workspace, input) => {
    const record = await readLog(ledgersOf(workspace, options.local).openHolding(input.id), input.id, {
      allowUnsent: true,
    });
    return { ok: true, json: logJson(record), text: [] };
  });
  tool("answer", { id, text: z.string() }, async (workspace, input) => {
    const answered = await answerPacket(ledgersOf(workspace, options.local).openHolding(input.id), input, {
      dispatchReleased: false,
    });
    return { ok: true, json: { id: answered.id }, text: [] };
  });
  if (options.allowRun) tool("run", { id: id.optional(), content: content.optional() }, createRunTool());

  return server;
}

/** A check with findings is a normal result. Only a refused or overruled receipt is marked as an error. */
function toToolResult({ ok, json, document }: CommandResult, name: string): CallToolResult {
  const result = jsonResult({ ok, ...json });
  const content = typeof document === "string" ? [{ type: "text" as const, text: document }] : result.content;
  return { ...result, content, isError: !ok && name === "report" };
}

function jsonResult(value: object): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
}
