import { Project } from "../check/project.js";
import { originUrl } from "../git/clone.js";
import { parseRemoteUrl, resolveSshAlias } from "../git/remote-url.js";
import { GitHub } from "../github/client.js";
import { LEDGER, REHEARSAL } from "../ledger/refs.js";
import { LocalRepository } from "../operations/local-repository.js";
import { Repository } from "../operations/repository.js";
import { requestTimeout } from "../operations/timeout.js";
import { fold, type Packet } from "../packet/model.js";
import { escapeForLog } from "../text/terminal.js";
import type { Text } from "../text/text.js";
import { FolderTree } from "./folder-tree.js";
import { cliWords } from "./messages.js";
import { Progress } from "./progress.js";
import type { Workspace } from "./workspace.js";

const GITHUB_COM = /^(ssh\.|www\.)?github\.com$/i;

/** Opens the repository and its shared ledger or, with `local`, this clone's rehearsal ledger. */
export function connect(workspace: Workspace, local = false): Repository {
  const { env } = process;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  const name = token && !local ? repositoryName(workspace) : undefined;
  const repository = new Repository({
    git: workspace.git,
    configPath: workspace.configPath,
    sender: local ? "rehearsal" : "cli",
    github:
      token && name ? new GitHub({ token, repository: name, timeoutMs: requestTimeout(env) }) : undefined,
    // On a person's machine git has credentials of its own.
    credentials:
      token && env.GITHUB_ACTIONS && env.GITHUB_SERVER_URL
        ? { token, serverUrl: env.GITHUB_SERVER_URL }
        : undefined,
  });
  if (!local) repository.ranHere = (id) => workspace.runLedger.entry(id)?.last !== undefined;
  return showSends(workspace, repository);
}

/** Opens the working tree and the ledger of `handoff run`. `extra` are packets wherever they are. */
export function connectLocally(workspace: Workspace, extra: string[] = []): LocalRepository {
  const { git, configPath, sharedLedger: shared } = workspace;
  const readProject = (): Project => new Project(new FolderTree(workspace.root), workspace.config, { extra });
  return showSends(workspace, new LocalRepository({ git, configPath, readProject, shared }));
}

/** Opens whichever ledger holds this packet's attempts. */
export function connectFor(workspace: Workspace, id: string, local = false): Repository {
  const { runLedger: runs, tree } = workspace;
  if (local || !runs.entries.has(fold(id)) || workspace.sharedLedger.entry(id)?.last)
    return connectToExisting(workspace, local);
  const path = runs.lastAttempt(id)?.path;
  return connectLocally(workspace, path && tree.kindOf(path) ? [path] : []);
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
  repository.onInterrupted = (notice) => {
    progress?.clear();
    say(notice);
  };
  return repository;
}

/** Like `connect`, but opens the rehearsal if there is no remote and the rehearsal's is the only ledger. */
export function connectToExisting(workspace: Workspace, local = false): Repository {
  const repository = connect(workspace, local);
  const { git } = workspace;
  const onlyRehearsed =
    !local &&
    !repository.hasRemote &&
    git.commitAt(REHEARSAL.branch) &&
    !git.commitAt(LEDGER.seen) &&
    !git.commitAt(LEDGER.mirror);
  return onlyRehearsed ? connect(workspace, true) : repository;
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
