import { setTimeout as sleep } from "node:timers/promises";
import { originUrl } from "./clone.js";
import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { isComplete } from "./objects.js";
import { type Advertisement, RefListing } from "./ref-listing.js";
import { CLONE_IS_BUSY, FETCH, readRemote } from "./remote-read.js";

export type { Advertisement };

export interface RefUpdate {
  ref: string;
  /** What the ref must hold now. Undefined: it must not exist. */
  expected: string | undefined;
}

/** Where refs are shared: the remote, or the clone itself when there is none. */
export interface RefHost {
  advertise(refs: string[]): Promise<Advertisement>;
  /** Makes commits readable here. `depth` applies only to a clone that is already shallow. */
  fetch(commits: string[], depth?: number): Promise<void>;
  /** Points all the refs at the commit, or none. Returns git's error, if any: a push may have landed despite one. */
  swap(updates: RefUpdate[], commit: string): Promise<string | undefined>;
}

export interface Credentials {
  token: string;
  serverUrl: string;
}

const FETCH_TRIES = 30;

export class Origin implements RefHost {
  private isShallow: boolean | undefined;
  private readonly listing: RefListing;

  private constructor(
    /** Carries the credentials. A partial clone may need them to read any object. */
    readonly git: Git,
  ) {
    this.listing = new RefListing(git);
  }

  static of(git: Git, credentials?: Credentials): Origin | undefined {
    const url = originUrl(git);
    if (url !== undefined) return new Origin(git.with(credentials ? credentialEnv(url, credentials) : {}));
    // Taken for a repository with no remote, such a clone would start a ledger of its own and send everything again.
    const [other] = git.maybe(["remote"])?.split("\n") ?? [];
    if (other) throw gitFailures.noOrigin(other);
    return undefined;
  }

  advertise(refs: string[]): Promise<Advertisement> {
    return this.listing.read(refs);
  }

  async fetch(commits: string[], depth?: number): Promise<void> {
    const deepens = depth !== undefined && depth > 1;
    const wanted = commits.filter((commit) => (deepens && this.shallow()) || !isComplete(this.git, commit));
    if (wanted.length === 0) return;
    // A depth would turn a full clone shallow.
    const limit = depth !== undefined && this.shallow() ? [`--depth=${depth}`] : [];
    for (let tries = 1; ; tries++) {
      const { ok, error } = await readRemote(this.git, [...FETCH, ...limit, "origin", ...wanted]);
      if (ok) return;
      if (!CLONE_IS_BUSY.test(error) || tries === FETCH_TRIES)
        throw gitFailures.fetch(wanted[0] ?? "", error);
      await sleep(Math.random() * 50 * tries);
    }
  }

  async swap(updates: RefUpdate[], commit: string): Promise<string | undefined> {
    const leases = updates.map(({ ref, expected }) => `--force-with-lease=${ref}:${expected ?? ""}`);
    const atomic = updates.length > 1 ? ["--atomic"] : [];
    const only = [...atomic, "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    const refspecs = updates.map(({ ref }) => `${commit}:${ref}`);
    const { ok, error } = await this.git.tryRunAsync([
      "push",
      "--quiet",
      ...only,
      ...leases,
      "origin",
      ...refspecs,
    ]);
    if (ok)
      this.listing.noteMoved(
        updates.map(({ ref }) => ref),
        commit,
      );
    else this.listing.forget();
    return ok ? undefined : error;
  }

  shallow(): boolean {
    this.isShallow ??= this.git.text(["rev-parse", "--is-shallow-repository"]) === "true";
    return this.isShallow;
  }
}

/** The token goes through the environment, so that it is in no argument and no file, and only to its own server. */
function credentialEnv(url: string, { token, serverUrl }: Credentials): Record<string, string> {
  const neverAsk = { GIT_TERMINAL_PROMPT: "0" };
  if (!/^https?:/.test(url) || new URL(url).hostname !== new URL(serverUrl).hostname) return neverAsk;
  const { origin, pathname } = new URL(url);
  const key = `http.${origin}${pathname}.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    ...neverAsk,
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value clears the header that actions/checkout stored. GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  };
}
