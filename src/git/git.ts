import { execFile, spawnSync } from "node:child_process";
import { closeSync, realpathSync } from "node:fs";
import { openInputFile } from "./input-file.js";
import { gitFailures } from "./messages.js";

export interface GitResult {
  ok: boolean;
  status: number | null;
  stdout: Buffer;
  /** Why it failed, in git's words. */
  error: string;
}

export interface GitOptions {
  timeoutMs: number;
  /** Added to this process's environment, for git only. */
  env?: Record<string, string | undefined>;
  /** Use the repository even if another user owns it, as the runner's user does in a `container:` job. */
  trusted?: boolean;
}

/**
 * A user's hooks are for the user's own commits, refs and pushes. Recent versions of git also take hooks from the
 * config, and those are turned off by event.
 */
const NO_HOOKS = ["-c", "core.hooksPath=/dev/null", "-c", "hook.reference-transaction.enabled=false"];

/** Runs git in one repository. It never goes through a shell, and never waits without end. */
export class Git {
  private partial: boolean | undefined;

  constructor(
    readonly directory: string,
    private readonly options: GitOptions,
  ) {}

  with(env: Record<string, string>): Git {
    return new Git(this.directory, { ...this.options, env: { ...this.options.env, ...env } });
  }

  /** In another working tree. A git hook's environment would lead back to this one. */
  at(directory: string): Git {
    const names = ["DIR", "WORK_TREE", "INDEX_FILE", "OBJECT_DIRECTORY", "ALTERNATE_OBJECT_DIRECTORIES"];
    const own = Object.fromEntries(names.map((name) => [`GIT_${name}`, undefined]));
    return new Git(directory, { ...this.options, env: { ...this.options.env, ...own } });
  }

  tryRun(args: string[], input?: string | Buffer): GitResult {
    for (let tries = 1; ; tries++) {
      const result = this.spawn(args, input);
      // In a partial clone a diff or a merge reads from the remote too, and gets the three tries of any read.
      if (result.ok || tries === 3 || !result.error.includes("from promisor remote")) return result;
    }
  }

  /** For a call that reaches the network, during which this process must go on serving its agents and timers. */
  tryRunAsync(args: string[]): Promise<GitResult> {
    return new Promise<Parameters<Git["toResult"]>>((resolve) => {
      const options = { ...this.spawnOptions(), encoding: "buffer" } as const;
      const child = execFile("git", this.withSettings(args), options, (error, stdout, stderr) => {
        const code = error?.killed ? "ETIMEDOUT" : error?.code;
        resolve([child.exitCode, stdout, String(stderr) || (error?.message ?? ""), code]);
      });
      child.stdin?.destroy();
    }).then((end) => this.toResult(...end));
  }

  private spawn(args: string[], input: string | Buffer | undefined): GitResult {
    const file = input === undefined ? undefined : openInputFile(input);
    const piped = file === undefined ? input : undefined;
    const { status, stdout, stderr, error } = spawnSync("git", this.withSettings(args), {
      ...this.spawnOptions(),
      input: piped,
      stdio: [file ?? (piped ? "pipe" : "ignore"), "pipe", "pipe"],
    });
    if (file !== undefined) closeSync(file);
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    return this.toResult(status, stdout ?? Buffer.alloc(0), String(stderr || error || ""), code);
  }

  private withSettings(args: string[]): string[] {
    const trust = this.options.trusted ? ["-c", `safe.directory=${realpathSync(this.directory)}`] : [];
    return [...NO_HOOKS, ...trust, ...args];
  }

  private spawnOptions(): { cwd: string; timeout: number; maxBuffer: number; env: NodeJS.ProcessEnv } {
    const { timeoutMs, env } = this.options;
    return {
      cwd: this.directory,
      timeout: timeoutMs,
      maxBuffer: Infinity,
      env: {
        // Killing git leaves its HTTP helper behind, so the helper gets a limit of its own.
        GIT_HTTP_LOW_SPEED_LIMIT: "1",
        GIT_HTTP_LOW_SPEED_TIME: String(Math.ceil(timeoutMs / 1000) + 1),
        ...process.env,
        LC_ALL: "C",
        GIT_LITERAL_PATHSPECS: "1",
        GIT_NO_REPLACE_OBJECTS: "1",
        ...env,
      },
    };
  }

  private toResult(status: number | null, stdout: Buffer, said: string, code: unknown): GitResult {
    if (code === "ENOENT") throw gitFailures.notInstalled();
    const words = code === "ETIMEDOUT" ? `timed out after ${this.options.timeoutMs / 1000} s` : said;
    return { ok: status === 0, status, stdout, error: words.trim() };
  }

  bytes(args: string[], input?: string | Buffer): Buffer {
    const { ok, stdout, error } = this.tryRun(args, input);
    if (!ok)
      throw gitFailures.failed(args.find((arg) => /^[a-z-]+$/.test(arg) && arg[0] !== "-") ?? "", error);
    return stdout;
  }

  text(args: string[], input?: string | Buffer): string {
    return this.bytes(args, input).toString().replace(/\n$/, "");
  }

  /** The output, or undefined if git fails. For queries where failure means "not found". */
  maybe(args: string[]): string | undefined {
    const { ok, stdout } = this.tryRun(args);
    return ok ? stdout.toString().trim() : undefined;
  }

  commitAt(revision: string): string | undefined {
    return this.maybe(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }

  /** Whether the clone was made with `--filter`, so that git fetches what it lacks from `origin` when it is read. */
  isPartialClone(): boolean {
    this.partial ??= this.maybe(["config", "--type=bool", "remote.origin.promisor"]) === "true";
    return this.partial;
  }

  /** Runs a command that has `-z`, and splits its output at the NUL bytes. */
  records(args: string[]): string[] {
    return this.bytes(args).toString().split("\0").filter(Boolean);
  }
}
