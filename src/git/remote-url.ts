import { spawnSync } from "node:child_process";
import type { Git } from "./git.js";

export interface RemoteAddress {
  /** Absent for a folder on this machine. */
  host: string | undefined;
  isSsh: boolean;
  /** Without outer slashes or `.git`. On GitHub it is `owner/name`. */
  path: string;
}

/** Reads `scheme://user@host:port/path`, `user@host:path` or a folder's path. */
export function parseRemoteUrl(url: string): RemoteAddress {
  const { scheme, host, path } = (
    /^(?<scheme>[\w+]+):\/\/(?:[^/]*@)?(?<host>\[.*?\]|[^/:]*)(?::\d*)?(?<path>.*)$/.exec(url) ??
    /^(?:[^/:]*@)?(?<host>[^/:]{2,}):(?<path>.*)$/.exec(url)
  )?.groups ?? { path: url };
  return {
    host: host || undefined,
    isSsh: Boolean(host) && (scheme ?? "ssh").includes("ssh"),
    path: (path ?? "").replace(/^\/+|(\/?\.git)?\/*$/g, ""),
  };
}

/** The host that an alias in the user's SSH config stands for. `ssh -G` prints settings and connects to nothing. */
export function resolveSshAlias(alias: string): string {
  const { stdout } = spawnSync("ssh", ["-G", "--", alias], { encoding: "utf8", timeout: 5000 });
  return /^hostname (.+)$/m.exec(stdout ?? "")?.[1] ?? alias;
}

/** Whether `origin` pushes to another repository than it fetches from. Protocol and host name are ignored. */
export function pushesElsewhere(git: Git): boolean {
  const listing = git.text(["remote", "--verbose"]);
  const paths = (use: string): string[] =>
    [...listing.matchAll(new RegExp(`^origin\\t(.*) \\(${use}\\)`, "gm"))].map(([, url = ""]) =>
      parseRemoteUrl(url).path.toLowerCase(),
    );
  const [read] = paths("fetch");
  return read !== undefined && !paths("push").includes(read);
}
