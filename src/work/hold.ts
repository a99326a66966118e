// An edit to what judges work holds up all work in its tree, until a person commits it, reverts it or resolves its attempt.
import { join, relative, sep } from "node:path";
import type { Git } from "../git/git.js";
import type { Guards } from "../packet/verification.js";
import { readBlob } from "./evidence.js";
import type { WorkRecord } from "./record.js";
import type { Change } from "./tree/compare.js";
import { ABSENT, fingerprint, fingerprintIn, followLinks, readIfPresent } from "./tree/files.js";
import { storedPrints } from "./tree/snapshot.js";
import { isRecipe, scriptsOf } from "./verdict/guards.js";

type Hold = WorkRecord["held"][number];

/** `committed` is the tree of HEAD when the work began. */
export function holdFor(git: Git, guards: Guards, change: Change, committed: string): Hold {
  const { before } = change;
  // After a write through a link, it is the link's target that a person commits or reverts.
  const isLink =
    fingerprintIn(git.directory, change.path) === `120000:${blobAt(git, committed, change.path)}`;
  const path = isLink
    ? relative(git.directory, followLinks(join(git.directory, change.path))).replaceAll(sep, "/")
    : change.path;
  const scripts = isRecipe(guards, path)
    ? scriptsOf(path, before === ABSENT ? "" : readBlob(git)(before))
    : undefined;
  const head = blobAt(git, "HEAD", path);
  return { path, was: scripts ?? before, head, isCommitted: head !== blobAt(git, committed, path) };
}

export function stillHolds(git: Git, { path, was, head, isCommitted }: Hold): boolean {
  const print = fingerprint(followLinks(join(git.directory, path)));
  const [stored = ABSENT] = storedPrints(git, [path]);
  const scripts = scriptsOf(path, readIfPresent(join(git.directory, path)).toString());
  const isBack = [print, scripts, stored].includes(was);
  const now = blobAt(git, "HEAD", path);
  // A commit that the agent made itself vouches for nothing.
  return now === head ? !isBack || isCommitted : !isBack && now !== stored.slice(7);
}

function blobAt(git: Git, revision: string, path: string): string {
  return git.maybe(["rev-parse", "--verify", "--quiet", `${revision}:${path}`]) ?? "";
}
