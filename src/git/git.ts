import { spawnSync } from "node:child_process";
import { gitFailures } from "../messages/git.js";

export interface GitResult {
  ok: boolean;
  status: number | null;
  stdout: Buffer;
  /** Why it failed, in git's words. */
  error: string;
}

export interface GitOptions {
  timeoutMs: number;
  /** For git alone, over the process's own. */
  env?: Record<string, string>;
}

/** A user's hooks are for the user's own commits, refs and pushes. */
const NO_HOOKS = ["-c", "core.hooksPath=/dev/null"];

/** Runs git in one repository. It never goes through a shell, and never waits without end. */
export class Git {
  constructor(
    readonly directory: string,
    private readonly options: GitOptions,
  ) {}

  with(env: Record<string, string>): Git {
    return new Git(this.directory, { ...this.options, env: { ...this.options.env, ...env } });
  }

  attempt(args: string[], input?: string | Buffer): GitResult {
    const { timeoutMs, env } = this.options;
    const { status, stdout, stderr, error } = spawnSync("git", [...NO_HOOKS, ...args], {
      cwd: this.directory,
      input: input ?? "",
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
    });
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === "ENOENT") throw gitFailures.notInstalled();
    const words =
      code === "ETIMEDOUT" ? `timed out after ${timeoutMs / 1000} s` : String(stderr || error || "");
    return { ok: status === 0, status, stdout: stdout ?? Buffer.alloc(0), error: words.trim() };
  }

  bytes(args: string[], input?: string | Buffer): Buffer {
    const { ok, stdout, error } = this.attempt(args, input);
    if (!ok)
      throw gitFailures.failed(args.find((arg) => /^[a-z-]+$/.test(arg) && arg[0] !== "-") ?? "", error);
    return stdout;
  }

  text(args: string[], input?: string | Buffer): string {
    return this.bytes(args, input).toString().replace(/\n$/, "");
  }

  /** For questions where failing means "there is none". */
  maybe(args: string[]): string | undefined {
    const { ok, stdout } = this.attempt(args);
    return ok ? stdout.toString().trim() : undefined;
  }

  commitAt(revision: string): string | undefined {
    return this.maybe(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }

  /** Output made with `-z`. */
  records(args: string[]): string[] {
    return this.bytes(args).toString().split("\0").filter(Boolean);
  }
}
