import { join } from "node:path";
import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { isolatedEnv } from "../support/environment.js";
import type { Repo } from "../support/git/repo.js";
import type { Json } from "../support/github/route.js";
import type { Hub } from "../support/index.js";

export async function connect(
  hub: Hub,
  repo: Repo,
  options?: ClientOptions,
  flags: string[] = [],
  more = {},
) {
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  const env = { ...isolatedEnv(hub.home), ...hub.github.env, ...more } as Record<string, string>;
  const args = [join(hub.product, "dist/cli.js"), "mcp", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: repo.dir, env }));
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown> = {}): Promise<Json> => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return { isError, text: (content as Json)[0].text, ...(structuredContent as object) };
  };
  return { client, call };
}
