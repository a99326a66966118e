// Keeps snapshots from git's garbage collection. A ref would too, but a snapshot holds files that were never meant to
// be committed, and `git push --mirror` publishes every ref.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../../git/git.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { commonFolderOf } from "../places.js";
import { removePath } from "./files.js";
import type { TreeSnapshot } from "./snapshot.js";

/** Protects these snapshots, in place of any under the same name. What is not committed goes into a pack that git keeps. */
export function protectSnapshots(git: Git, name: string, snapshots: TreeSnapshot[]): void {
  const ref = `refs/handoff/attempts/${name}`;
  const folder = join(commonFolderOf(git.directory), "objects/pack");
  const prefix = `handoff-${name}`;
  const isOwn = (file: string): boolean => file.startsWith(`${prefix}-`) && file.endsWith(".keep");
  const stale = new Set(existsSync(folder) ? readdirSync(folder).filter(isOwn) : []);

  const committed = [...new Set(snapshots.map((each) => each.committed))];
  const joined = (): string =>
    git.text(["mktree"], committed.map((tree, index) => `040000 tree ${tree}\t${index}\n`).join(""));
  if (committed[0]) git.text(["update-ref", ref, committed.length > 1 ? joined() : committed[0]]);
  else git.tryRun(["update-ref", "-d", ref]);
  const dirty = snapshots.filter((each) => each.files !== each.committed);
  if (dirty.length > 0) {
    const trees = dirty.map((each) => `${each.files}\n^${each.committed}\n`).join("");
    const hashes = git.text(["pack-objects", "--quiet", "--revs", "--window=0", join(folder, prefix)], trees);
    for (const keep of hashes.split("\n").map((hash) => `${prefix}-${hash}.keep`)) {
      writeAtomically(join(folder, keep), "");
      stale.delete(keep);
    }
  }
  // The pack itself is left to git, which may by now hold an object nowhere else.
  for (const keep of stale) removePath(join(folder, keep));
}
