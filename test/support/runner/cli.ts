import { join } from "node:path";
import { type Env, isolatedEnv } from "../environment.js";
import type { Json } from "../github/route.js";
import { isTokenKind, type TokenKind } from "../github/tokens.js";
import type { Host } from "./host.js";
import { type Exit, type Launch, mapRunning, type Running } from "./process.js";

export interface CliOptions {
  input?: Launch["input"];
  env?: Env;
  /** The folder of another release to run. */
  product?: string;
  /** Start Node for this command alone. */
  ownProcess?: boolean;
  /** A kind or a literal token. Sets GITHUB_TOKEN and GITHUB_REPOSITORY, which are otherwise absent. */
  token?: TokenKind | (string & {});
}

export interface CliResult extends Exit {
  /** Standard output, when it is exactly one JSON document. */
  json: Json;
}

export function runCli(
  host: Host & { home: string },
  cwd: string,
  args: string[],
  { input, env, token, product, ownProcess }: CliOptions,
): Running<CliResult> {
  const { github } = host;
  const signedIn = token !== undefined && {
    GITHUB_TOKEN: isTokenKind(token) ? github.tokens[token] : token,
    GITHUB_REPOSITORY: github.repository,
  };
  const launch = { cwd, input, env: { ...isolatedEnv(host.home), ...github.env, ...signedIn, ...env } };
  const entry = join(product ?? host.product, "dist/cli.js");
  // A server goes on reading its input, and so cannot share a process.
  const running = host.processes.node(entry, args, launch, ownProcess || args[0] === "mcp");
  return mapRunning(running, (exit) => ({ ...exit, json: parseJson(exit.stdout) }));
}

export function parseJson(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
