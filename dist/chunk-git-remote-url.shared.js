import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/git/clone.ts
function gitDirectory(git) {
  const { ok, stdout, error } = git.tryRun(["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  if (ok) return stdout.toString().trim();
  if (/not a git repository/i.test(error)) return void 0;
  throw gitFailures.failed("rev-parse", error);
}
function originUrl(git) {
  return git.maybe(["remote", "get-url", "origin"]);
}
function deleteRef(git, ref) {
  git.text(["update-ref", "-d", ref]);
}
function moveRef(git, ref, commit, previous) {
  return git.tryRun(["update-ref", ref, commit, previous ?? ""]).ok;
}
function hasWorkBeyond(git, commit, folder) {
  const differsFrom = (base) => !git.tryRun(["diff-index", "--quiet", "--cached", "--diff-filter=AM", base, "--", folder]).ok;
  if (differsFrom(commit) && differsFrom(git.maybe(["merge-base", "HEAD", commit]) ?? commit)) return true;
  return Boolean(git.maybe(["ls-files", "--others", "--modified", "--exclude-standard", "--", folder]));
}
function filterIgnored(git, paths) {
  const { stdout } = git.with({ GIT_LITERAL_PATHSPECS: "0" }).tryRun(["check-ignore", "-z", "--stdin"], paths.join("\0"));
  return stdout.toString().split("\0").filter(Boolean);
}
function listUncommitted(git) {
  const status = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"];
  const entries = git.tryRun(["--no-optional-locks", ...status]).stdout.toString().split("\0");
  return entries.filter(Boolean).map((entry) => entry.slice(3));
}

// src/git/remote-url.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
function parseRemoteUrl(url) {
  const { scheme, host, path } = (/^(?<scheme>[\w+]+):\/\/(?:[^/]*@)?(?<host>\[.*?\]|[^/:]*)(?::\d*)?(?<path>.*)$/.exec(url) ?? /^(?:[^/:]*@)?(?<host>[^/:]{2,}):(?<path>.*)$/.exec(url))?.groups ?? { path: url };
  return {
    host: host || void 0,
    isSsh: Boolean(host) && (scheme ?? "ssh").includes("ssh"),
    path: (path ?? "").replace(/^\/+|(\/?\.git)?\/*$/g, "")
  };
}
function resolveSshAlias(alias) {
  const { stdout } = (0, import_node_child_process.spawnSync)("ssh", ["-G", "--", alias], { encoding: "utf8", timeout: 5e3 });
  return /^hostname (.+)$/m.exec(stdout ?? "")?.[1] ?? alias;
}
function pushesElsewhere(git) {
  const listing = git.text(["remote", "--verbose"]);
  const paths = (use) => [...listing.matchAll(new RegExp(`^origin\\t(.*) \\(${use}\\)`, "gm"))].map(
    ([, url = ""]) => parseRemoteUrl(url).path.toLowerCase()
  );
  const [read] = paths("fetch");
  return read !== void 0 && !paths("push").includes(read);
}

export {
  gitDirectory,
  originUrl,
  deleteRef,
  moveRef,
  hasWorkBeyond,
  filterIgnored,
  listUncommitted,
  parseRemoteUrl,
  resolveSshAlias,
  pushesElsewhere
};
