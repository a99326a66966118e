import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AUTHOR } from "./git/command.js";
import type { Files } from "./git/files.js";
import { type CommitOptions, Origin } from "./git/origin.js";
import { Repo } from "./git/repo.js";
import { mergePull, openPull, type PullOptions, updatePull } from "./github/pull-lifecycle.js";
import { StandIn } from "./github/stand-in.js";
import type { Pull } from "./github/state.js";
import { type ActionOptions, runAction } from "./runner/action.js";
import { storeCredentials, workingFolder } from "./runner/checkout.js";
import { type CliOptions, runCli } from "./runner/cli.js";
import { Events } from "./runner/events.js";
import { install, projectRoot } from "./runner/install.js";
import type { Job } from "./runner/job.js";
import { Processes } from "./runner/process.js";

export interface HubOptions {
  /** Added to the first commit, beside the README. */
  files?: Files;
  repository?: string;
  port?: number;
  /** The folder that holds action.yml and dist/. */
  project?: string;
  /** Let commands share Node processes, as `runner/warm.ts` describes. */
  keepWarm?: boolean;
}

/** For scripts, which must call `close`. Tests use `createHub`. */
export async function openHub(options: HubOptions = {}): Promise<Hub> {
  const hub = new Hub(options);
  await hub.github.listen(options.port);
  return hub;
}

/** One repository on GitHub, with the people and the runners that work on it. Only the runners need `await`. */
export class Hub {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), "handoff-hub-")));
  /** HOME for every CLI run, so that a second run finds the first one's cache. */
  readonly home = this.tempDir("home");
  readonly origin = new Origin(this.tempDir("origin"));
  readonly processes: Processes;
  readonly jobs: Job[] = [];
  readonly github: StandIn;
  readonly events: Events;
  readonly #project: string | undefined;
  #product: string | undefined;

  constructor({ files, repository = "acme/app", project, keepWarm }: HubOptions) {
    this.processes = new Processes(keepWarm);
    this.#project = project;
    this.github = new StandIn(this.origin, repository);
    this.events = new Events(this.github);
    this.commit({ "README.md": "# App\n", ...files }, { message: "Start" });
  }

  get product(): string {
    const shared = this.#project === undefined ? process.env.TEST_PRODUCT : undefined;
    this.#product ??= shared ?? install(this.#project ?? projectRoot(), this.tempDir("product"));
    return this.#product;
  }

  tempDir(name: string): string {
    return mkdtempSync(join(this.dir, `${name}-`));
  }

  commit(files: Files, options?: CommitOptions): string {
    return this.origin.commit(files, options);
  }

  openPull(files: Files, options?: PullOptions): Pull {
    return openPull(this.github, files, options);
  }

  updatePull(pull: Pull, files?: Files, options: { from?: string } = {}): Pull {
    return updatePull(this.github, pull, files, options.from);
  }

  merge(pull: Pull, method?: "merge" | "squash"): string {
    return mergePull(this.github, pull, method);
  }

  /** A person's full clone. Over HTTP it holds `token`, the personal one unless given, or none for `null`. */
  clone({
    http = false,
    token = this.github.tokens.personal,
  }: {
    http?: boolean;
    token?: string | null;
  } = {}) {
    const repo = workingFolder(this.github, this.tempDir("clone"));
    repo.git("clone", "--quiet", ...IDENTITY, http ? this.github.gitUrl : this.origin.url, ".");
    if (http && token !== null) storeCredentials(this.github, repo, token);
    return repo;
  }

  /** A repository with no remote: a first commit with a README, and then one with `files`. */
  repo(files?: Files): Repo {
    const repo = this.folder();
    repo.git("init", "--quiet", "--initial-branch=main");
    repo.git("config", "user.name", AUTHOR.name);
    repo.git("config", "user.email", AUTHOR.email);
    repo.commit({ "README.md": "# App\n" }, "Start");
    if (files) repo.commit(files);
    return repo;
  }

  /** A folder that is no git repository. */
  folder(files: Files = {}): Repo {
    return new Repo(this.tempDir("folder")).write(files);
  }

  cli(cwd: Repo | string, args: string[], options: CliOptions = {}) {
    return runCli(this, typeof cwd === "string" ? cwd : cwd.dir, args, options);
  }

  action(options: ActionOptions = {}) {
    return runAction(this, options);
  }

  async close(): Promise<void> {
    try {
      await this.processes.killAll();
      await this.github.close();
    } finally {
      rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}

const IDENTITY = ["-c", `user.name=${AUTHOR.name}`, "-c", `user.email=${AUTHOR.email}`];
