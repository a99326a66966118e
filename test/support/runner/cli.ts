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
  { input, env, token, product = host.product }: CliOptions,
): Running<CliResult> {
  const { github } = host;
  const signedIn = token !== undefined && {
    GITHUB_TOKEN: isTokenKind(token) ? github.tokens[token] : token,
    GITHUB_REPOSITORY: github.repository,
  };
  const running = host.processes.start(process.execPath, [join(product, "dist/cli.js"), ...args], {
    cwd,
    input,
    env: { ...isolatedEnv(host.home), ...github.env, ...signedIn, ...env },
  });
  return mapRunning(running, (exit) => ({ ...exit, json: parseJson(exit.stdout) }));
}

function parseJson(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
