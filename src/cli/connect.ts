import { originUrl } from "../git/clone.js";
import { parseRemoteUrl, resolveSshAlias } from "../git/remote-url.js";
import { GitHub } from "../github/client.js";
import { Ledgers, type Wiring } from "../operations/ledgers.js";
import type { Repository } from "../operations/repository.js";
import { requestTimeout } from "../operations/timeout.js";
import type { Workspace } from "../operations/workspace/workspace.js";
import type { Packet } from "../packet/model.js";
import { escapeForLog } from "../text/terminal.js";
import type { Text } from "../text/text.js";
import { cliWords } from "./messages.js";
import { Progress } from "./progress.js";

const GITHUB_COM = /^(ssh\.|www\.)?github\.com$/i;

/** The ledgers of the clone that a command was started in. `rehearse` is the flag `--local`. */
export function ledgersOf(workspace: Workspace, rehearse = false): Ledgers {
  const wiring: Wiring = {
    findAccess: () => findAccess(workspace),
    watch: (repository) => showSends(workspace, repository),
  };
  return new Ledgers(workspace, wiring, rehearse);
}

function findAccess(workspace: Workspace): ReturnType<Wiring["findAccess"]> {
  const { env } = process;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) return {};
  const name = repositoryName(workspace);
  return {
    github: name ? new GitHub({ token, repository: name, timeoutMs: requestTimeout(env) }) : undefined,
    // On a person's machine git has credentials of its own.
    credentials:
      env.GITHUB_ACTIONS && env.GITHUB_SERVER_URL ? { token, serverUrl: env.GITHUB_SERVER_URL } : undefined,
  };
}

function showSends<R extends Repository>(workspace: Workspace, repository: R): R {
  const { stderr, env } = process;
  const progress = stderr.isTTY && env.TERM !== "dumb" ? new Progress(stderr) : undefined;
  const say = (text: Text, packet?: Packet): void => {
    const line = `${escapeForLog(text[workspace.chooseLanguage([packet])])}\n`;
    if (progress) progress.draw(line);
    else stderr.write(line);
  };
  repository.onSend = (request) => {
    const { packet } = request;
    if (stderr.isTTY) say(cliWords.sending(packet.id, packet.contract.to), packet);
    progress?.start(request);
  };
  repository.onSent = (request) => progress?.end(request);
  repository.onNotice = say;
  repository.onInterrupted = (notice) => {
    progress?.clear();
    say(notice);
  };
  return repository;
}

/**
 * The `owner/name` to call the API about. The API is github.com's unless `GITHUB_API_URL` names another, so without
 * that an `origin` on any other host gives nothing: the token may be that host's, and must not be sent elsewhere.
 */
function repositoryName({ git }: Workspace): string | undefined {
  const { env } = process;
  const { host, isSsh, path } = parseRemoteUrl(originUrl(git) ?? "");
  if (host === undefined) return env.GITHUB_REPOSITORY;
  const isApiHost =
    env.GITHUB_API_URL || GITHUB_COM.test(host) || (isSsh && GITHUB_COM.test(resolveSshAlias(host)));
  return isApiHost ? env.GITHUB_REPOSITORY || /^[^/]+\/[^/]+$/.exec(path)?.[0] : undefined;
}
