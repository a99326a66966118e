import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  cliWords
} from "./chunk-cli-messages.shared.js";
import {
  Ledgers,
  align,
  duration,
  shorten
} from "./chunk-views-spent.shared.js";
import {
  requestTimeout
} from "./chunk-operations-workspace-folder-tree.shared.js";
import {
  GitHub
} from "./chunk-operations-first-use.shared.js";
import {
  originUrl,
  parseRemoteUrl,
  resolveSshAlias
} from "./chunk-git-remote-url.shared.js";
import {
  escapeForLog
} from "./chunk-text-text.shared.js";

// src/cli/progress.ts
var REDRAW_MS = 500;
var Progress = class {
  constructor(terminal, now = Date.now) {
    this.terminal = terminal;
    this.now = now;
  }
  terminal;
  now;
  running = /* @__PURE__ */ new Map();
  linesShown = 0;
  timer;
  start({ pointer, packet }) {
    const cells = [packet.id, packet.contract.to].map(escapeForLog);
    this.running.set(pointer.claim, { cells, since: this.now() });
    this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    this.draw();
  }
  end({ pointer }) {
    this.running.delete(pointer.claim);
    if (this.running.size === 0) this.clear();
    else this.draw();
  }
  clear() {
    clearInterval(this.timer);
    this.timer = void 0;
    this.running.clear();
    this.draw();
  }
  /** `above` is printed over the list, and stays. */
  draw(above = "") {
    const rows = [...this.running.values()].map(({ cells, since }) => [
      duration((this.now() - since) / 1e3).padStart(6),
      ...cells
    ]);
    const room = Math.max(1, (this.terminal.rows || 24) - 2);
    const shown = align(rows.slice(0, room)).map((row) => row.join("  ").trimEnd());
    if (rows.length > room) shown.push(`  +${rows.length - room}`);
    const lines = shown.map((line) => `${shorten(line, (this.terminal.columns || 80) - 1)}
`);
    const erase = this.linesShown > 0 ? `\r\x1B[${this.linesShown}A\x1B[J` : "";
    this.terminal.write(erase + above + lines.join(""));
    this.linesShown = lines.length;
  }
};

// src/cli/connect.ts
var GITHUB_COM = /^(ssh\.|www\.)?github\.com$/i;
function ledgersOf(workspace, rehearse = false) {
  const wiring = {
    findAccess: () => findAccess(workspace),
    watch: (repository) => showSends(workspace, repository)
  };
  return new Ledgers(workspace, wiring, rehearse);
}
function findAccess(workspace) {
  const { env } = process;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) return {};
  const name = repositoryName(workspace);
  return {
    github: name ? new GitHub({ token, repository: name, timeoutMs: requestTimeout(env) }) : void 0,
    // On a person's machine git has credentials of its own.
    credentials: env.GITHUB_ACTIONS && env.GITHUB_SERVER_URL ? { token, serverUrl: env.GITHUB_SERVER_URL } : void 0
  };
}
function showSends(workspace, repository) {
  const { stderr, env } = process;
  const progress = stderr.isTTY && env.TERM !== "dumb" ? new Progress(stderr) : void 0;
  const say = (text, packet) => {
    const line = `${escapeForLog(text[workspace.chooseLanguage([packet])])}
`;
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
function repositoryName({ git }) {
  const { env } = process;
  const { host, isSsh, path } = parseRemoteUrl(originUrl(git) ?? "");
  if (host === void 0) return env.GITHUB_REPOSITORY;
  const isApiHost = env.GITHUB_API_URL || GITHUB_COM.test(host) || isSsh && GITHUB_COM.test(resolveSshAlias(host));
  return isApiHost ? env.GITHUB_REPOSITORY || /^[^/]+\/[^/]+$/.exec(path)?.[0] : void 0;
}

export {
  ledgersOf
};
