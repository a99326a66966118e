// Where a clone keeps what it knows of work. No git is started here, since the hook asks at every tool call.
import { appendFileSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Git } from "../git/git.js";
import { readIfPresent } from "./tree/files.js";
import type { Activity } from "./verdict/attribution.js";

export const RECORD = "attempt.json";
export const ACTIVITY = "activity.jsonl";
const HOME_LINK = "handoff-home";

const readLine = (path: string): string => readIfPresent(path).toString().trim();

/** A working tree's own git directory. In a linked worktree or a submodule, `.git` is a file that names it. */
export function gitFolderOf(root: string): string {
  const marker = join(root, ".git");
  const isFile = statSync(marker, { throwIfNoEntry: false })?.isFile();
  return isFile ? resolve(root, readLine(marker).replace("gitdir:", "").trim()) : marker;
}

/** The git that holds the ledgers. What runs in an agent's copy is recorded in the user's clone, and so runs once. */
export function ledgerGit(git: Git): Git {
  const home = findHome(git.directory);
  return home ? git.with({ GIT_DIR: home }) : git;
}

function findHome(root: string): string | undefined {
  return readLine(join(gitFolderOf(root), HOME_LINK)) || undefined;
}

export function linkToHome(copy: string, shared: string): void {
  mkdirSync(gitFolderOf(copy), { recursive: true });
  writeFileSync(join(gitFolderOf(copy), HOME_LINK), readLine(join(shared, HOME_LINK)) || shared);
}

/** The git directory that a working tree shares with its linked worktrees. */
export function commonFolderOf(root: string): string {
  const own = gitFolderOf(root);
  return resolve(own, readLine(join(own, "commondir")));
}

/** One folder serves a clone, its linked worktrees and its agents' copies. */
export function stateFolderOf(root: string): string {
  return join(findHome(root) ?? commonFolderOf(root), "handoff");
}

/** An attempt's folder or, without a claim, the folder of them all. */
export function workFolderOf(root: string, claim = ""): string {
  return join(stateFolderOf(root), "work", encodeURIComponent(claim));
}

/** Processes note things side by side, and one append does not mix with another. */
export function noteActivity(root: string, claim: string, activity: Activity): void {
  const folder = workFolderOf(root, claim);
  if (existsSync(folder)) appendFileSync(join(folder, ACTIVITY), `${JSON.stringify(activity)}\n`);
}
