import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.js";

const APPLY = ["apply", "--whitespace=nowarn", "--no-ignore-whitespace"];

export function diffTrees(git: Git, from: string, to: string): Buffer {
  return git.bytes(["diff-tree", "--patch", "--binary", "--ignore-submodules=none", from, to]);
}

/** Whether there is work in a submodule or another repository inside this one, which the patch does not hold. */
export function hasNestedWork(git: Git, patch: Buffer): boolean {
  if (/^(new file mode|index \S+) 160000$/m.test(patch.toString("latin1"))) return true;
  const status = ["submodule", "--quiet", "foreach", "--recursive", "git status --porcelain"];
  return existsSync(join(git.directory, ".gitmodules")) && git.text(status) !== "";
}

/** Applies a patch to each file that it still fits. Says whether that was all of them. */
export function applyWhatFits(git: Git, patch: Buffer): boolean {
  if (git.tryRun(APPLY, patch).ok) return true;
  // Latin-1 gives every byte back.
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --git )/))
    git.tryRun(APPLY, Buffer.from(part, "latin1"));
  return false;
}
