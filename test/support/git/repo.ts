import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "./command.js";
import { type Files, writeFiles } from "./files.js";

/** A working folder: a person's clone, a repository with no remote, or a job's workspace. */
export class Repo {
  readonly dir: string;
  readonly #settings: string[];

  /** `detour` sends the test's own git calls straight to the origin's folder when the remote is HTTP. */
  constructor(dir: string, detour?: { from: string; to: string }) {
    this.dir = dir;
    this.#settings = detour ? ["-c", `url.${detour.to}.insteadOf=${detour.from}`] : [];
  }

  git(...args: string[]): string {
    return git(this.dir, [...this.#settings, ...args]).trimEnd();
  }

  path(path: string): string {
    return join(this.dir, path);
  }

  read(path: string): string {
    return readFileSync(this.path(path), "utf8");
  }

  has(path: string): boolean {
    return existsSync(this.path(path));
  }

  write(files: Files): this {
    writeFiles(this.dir, files);
    return this;
  }

  /** Writes `files` and commits everything in the folder. */
  commit(files: Files = {}, message = "Change"): string {
    this.write(files).git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  push(): void {
    this.git("push", "--quiet", "origin", "HEAD");
  }

  pull(): void {
    this.git("pull", "--quiet", "--ff-only");
  }
}
