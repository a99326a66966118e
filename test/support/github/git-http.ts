import { spawn } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { isolatedEnv } from "../environment.js";
import { Refusal, type Reply } from "./route.js";
import type { State } from "./state.js";
import { gitToken, type Tokens } from "./tokens.js";
import type { Effect, Recorded } from "./traffic.js";

type Host = State & { tokens: Tokens };

/** The part of a path that follows the repository, when the request comes from git. */
export function gitService(repository: string, path: string): string | undefined {
  const match = /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)$/.exec(path);
  return match?.[1] === repository ? match[2] : undefined;
}

export function admitGitCall(host: Host, request: Recorded, message: IncomingMessage, raw: Buffer): Effect {
  const service = gitService(host.repository, request.path);
  // Before a large push git probes with an empty packet, which must not use up a fault meant for the push.
  const opening = service === "/info/refs" || raw.equals(Buffer.from("0000"));
  const pushing = service === "/git-receive-pack" || request.query.service === "git-receive-pack";
  request.route = opening ? "gitRefs" : pushing ? "gitPush" : "gitFetch";
  request.write = pushing;
  if (request.route === "gitFetch") request.body = readCommand(raw, request.headers["content-encoding"]);
  request.token = gitToken(request.headers.authorization);

  if ((message.headersDistinct.authorization?.length ?? 0) > 1) {
    throw new Refusal(400, 'Duplicate header: "Authorization"');
  }
  const grant = host.tokens.grant(request.token);
  if (!grant) {
    const headers = { "www-authenticate": 'Basic realm="GitHub"' };
    throw new Refusal(401, "Invalid username or token.", { headers });
  }
  if (pushing && !grant.writes) throw new Refusal(403, "Write access to repository not granted.");

  return () =>
    runBackend(raw, {
      ...isolatedEnv(host.origin.dir),
      GIT_PROJECT_ROOT: host.origin.dir,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: grant.user.login,
      PATH_INFO: service,
      REQUEST_METHOD: request.method,
      QUERY_STRING: `${new URLSearchParams(request.query)}`,
      CONTENT_TYPE: request.headers["content-type"],
      CONTENT_LENGTH: `${raw.length}`,
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      HTTP_GIT_PROTOCOL: message.headersDistinct["git-protocol"]?.[0],
    });
}

/** In git's protocol 2 one route serves `ls-refs` and `fetch`. A listing with no prefix gets every ref. */
function readCommand(raw: Buffer, encoding: string | undefined) {
  const text = (encoding === "gzip" ? gunzipSync(raw) : raw).toString();
  return {
    command: /command=(ls-refs|fetch)/.exec(text)?.[1],
    wants: text.match(/(?<=want )\w+/g) ?? [],
    prefixes: text.match(/(?<=ref-prefix )\S+/g) ?? [],
  };
}

/** What the reads among some requests cost the host. A round of negotiation counts as a fetch. */
export function countGitReads(requests: Recorded[]): { fetches: number; fullListings: number } {
  const reads = requests.filter(({ route }) => route === "gitFetch");
  return {
    fetches: reads.filter(({ body }) => body?.command === "fetch").length,
    fullListings: reads.filter(({ body }) => body?.command === "ls-refs" && body.prefixes.length === 0)
      .length,
  };
}

/** The whole answer is held back, so that a fault can replace it after a push has landed. */
async function runBackend(input: Buffer, env: NodeJS.ProcessEnv): Promise<Reply> {
  const child = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  // The backend may refuse without reading its input; its answer says why.
  child.stdin.on("error", () => {}).end(input);
  const output = await buffer(child.stdout);
  const end = output.indexOf("\r\n\r\n");
  if (end < 0) throw new Refusal(500, "git http-backend gave no answer");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(end + 4) };
}
