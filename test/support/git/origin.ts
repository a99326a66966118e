import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AUTHOR, git, tryGit } from "./command.js";
import { type Files, importCommands } from "./files.js";

export interface CommitOptions {
  /** A branch, made from main if it is new, or a full ref name. */
  branch?: string;
  message?: string;
  /** The parent. Anything but the tip acts as a force push, and `null` makes a root commit. */
  from?: string | null;
}

// As on GitHub: any commit can be fetched by id, and nobody can push to a pull request's refs.
const CONFIG = `[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
[receive]
hideRefs = refs/pull
autogc = false
`;

/** The bare repository that GitHub would hold. */
export class Origin {
  readonly dir: string;
  readonly url: string;
  #commits = 0;

  constructor(dir: string) {
    this.dir = dir;
    this.url = pathToFileURL(dir).href;
    mkdirSync(join(dir, "hooks"), { recursive: true });
    this.git("init", "--bare", "--template=", "--initial-branch=main");
    appendFileSync(join(dir, "config"), CONFIG);
  }

  git(...args: string[]): string {
    return git(this.dir, args).trimEnd();
  }

  sha(rev = "main"): string | undefined {
    return tryGit(this.dir, ["rev-parse", "--verify", "--end-of-options", `${rev}^{commit}`])?.trim();
  }

  tip(rev = "main"): string {
    const sha = this.sha(rev);
    if (!sha) throw new Error(`The origin has no ${rev}`);
    return sha;
  }

  read(rev: string, path: string): string | undefined {
    return tryGit(this.dir, ["cat-file", "blob", `${rev}:${path}`]);
  }

  files(rev = "main"): string[] {
    return this.git("ls-tree", "-r", "-z", "--name-only", rev).split("\0").filter(Boolean);
  }

  refs(): Record<string, string> {
    const lines = this.git("for-each-ref", "--format=%(refname) %(objectname)").split("\n").filter(Boolean);
    return Object.fromEntries(lines.map((line) => line.split(" ")));
  }

  commit(files: Files, { branch = "main", message, from }: CommitOptions = {}): string {
    const ref = branch.startsWith("refs/") ? branch : `refs/heads/${branch}`;
    const parent = from === undefined ? (this.sha(ref) ?? this.sha()) : from && this.tip(from);
    // Numbered, so that the same change made twice within a second is still two commits.
    const text = `${message ?? `Change ${++this.#commits}`}\n`;
    const head = [
      `commit ${ref}`,
      `committer ${AUTHOR.name} <${AUTHOR.email}> now`,
      `data ${Buffer.byteLength(text)}`,
      `${text}${parent ? `from ${parent}\n` : ""}`,
    ].join("\n");
    const stream = Buffer.concat([Buffer.from(head), ...importCommands(files)]);
    git(this.dir, ["fast-import", "--quiet", "--force", "--date-format=now"], stream);
    return this.tip(ref);
  }

  /** Makes the commit and moves no ref. Gives `undefined` on a conflict. Needs git 2.38. */
  mergeCommit(base: string, head: string, message: string, squash = false): string | undefined {
    const tree = tryGit(this.dir, ["merge-tree", "--write-tree", base, head])?.trim();
    return tree && this.git("commit-tree", tree, "-m", message, "-p", base, ...(squash ? [] : ["-p", head]));
  }

  /** Refuses every push, as a ruleset would, until the returned function is called. */
  refusePushes(): () => void {
    const hook = join(this.dir, "hooks", "pre-receive");
    const script = "#!/bin/sh\necho 'error: GH013: Repository rule violations found' >&2\nexit 1\n";
    writeFileSync(hook, script, { mode: 0o755 });
    return () => rmSync(hook);
  }
}
