import { Repo } from "../git/repo.js";
import type { StandIn } from "../github/stand-in.js";
import { gitAuthorization } from "../github/tokens.js";
import type { Event } from "./events.js";

export interface CheckoutOptions {
  /** Point `origin` at the stand-in. Tokens, faults and recording apply to git only then. */
  http?: boolean;
  /** Over HTTP, leave the token in the clone's config. On by default, as in actions/checkout. */
  persistCredentials?: boolean;
  /** 1 unless given; 0 fetches every branch in full. */
  depth?: number;
  /** Check out only the top folder's files, from a `blob:none` fetch, as `sparse-checkout` does. */
  sparse?: boolean;
}

export function workingFolder(github: StandIn, dir: string): Repo {
  return new Repo(dir, { from: github.gitUrl, to: github.origin.url });
}

export function storeCredentials(github: StandIn, repo: Repo, token: string): void {
  repo.git("config", `http.${github.url}/.extraheader`, gitAuthorization(token));
}

/** The steps of actions/checkout, so that the clone has the same few refs and objects as on a runner. */
export function checkout(github: StandIn, repo: Repo, event: Event, token: string, options: CheckoutOptions) {
  const { http = false, persistCredentials = true, depth = 1 } = options;
  const branch = /^refs\/heads\/(.+)/.exec(event.ref)?.[1];
  const local = branch
    ? `refs/remotes/origin/${branch}`
    : event.ref.replace("refs/pull", "refs/remotes/pull");
  repo.git("init", "--quiet", "--template=", "--initial-branch=master");
  repo.git("remote", "add", "origin", http ? github.gitUrl : github.origin.url);
  repo.git("config", "gc.auto", "0");
  if (http && persistCredentials) storeCredentials(github, repo, token);
  if (depth === 0) repo.git("fetch", "--quiet", "origin");
  const limit = depth === 0 ? [] : [`--depth=${depth}`];
  const filter = options.sparse ? ["--filter=blob:none"] : [];
  if (options.sparse) repo.git("sparse-checkout", "set");
  repo.git("fetch", "--quiet", "--no-tags", ...limit, ...filter, "origin", `+${event.sha}:${local}`);
  repo.git("checkout", "--quiet", "--force", ...(branch ? ["-B", branch] : []), local);
}
