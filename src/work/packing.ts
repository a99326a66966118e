// An agent's edits on a runner, as the patch in which they leave its job.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Git } from "../git/git.js";
import { decodeText } from "../packet/decode.js";
import { writeAtomically } from "../system/atomic-write.js";
import { maskSecrets } from "../text/secrets.js";
import { diffTrees } from "./commits.js";
import { addsCredential, findFilters } from "./patch-limits.js";
import { type Change, diff, pathsOf } from "./tree/compare.js";
import { ABSENT, copyPath, fingerprintIn, look, readIfPresent } from "./tree/files.js";
import { takeSnapshotSince } from "./tree/snapshot.js";

/** GitHub refuses a push that holds a larger file. */
export const MAX_FILE_MIB = 100;

const paths = z.array(z.string());

/** What the agent made that is not in the patch, by the reason. */
export const leftOutSchema = z.object({ credential: paths, large: paths, nested: paths });
export type LeftOut = z.output<typeof leftOutSchema>;

/** Every difference between a commit and the working tree. */
export function changesSince(git: Git, commit: string): Change[] {
  return diff(git, commit, takeSnapshotSince(git, commit).files);
}

/** What `setup` made is not the agent's, unless it has changed since. Files that are left out are kept in `aside`. */
export function packEdits(
  git: Git,
  commit: string,
  bySetup: Change[],
  aside: string,
): { patch: Buffer; leftOut: LeftOut } {
  const root = git.directory;
  const { files, nested = [] } = takeSnapshotSince(git, commit);
  const all = diff(git, commit, files);
  const prepared = new Map(bySetup.map(({ path, after }) => [path, after]));
  const own = all.filter(({ path, after }) => prepared.get(path) !== after);

  // A nested repository is a link to a commit once the agent has added it. Only a submodule's can be checked out.
  const links = own.filter(({ after }) => after.startsWith("160000"));
  const strays = links.filter(({ path }) => !nested.includes(path));
  const isLinked = (path: string): boolean => git.text(["ls-tree", files, "--", path]) !== "";
  const repositories = [...pathsOf(strays), ...nested.filter((path) => !isLinked(path))];

  const written = own.filter(({ after }) => after !== ABSENT);
  const isHuge = ({ path }: Change): boolean => (look(join(root, path))?.size ?? 0) > MAX_FILE_MIB * 2 ** 20;
  const secret = written.filter((change) => addsCredential(git, change, root));
  const filters = findFilters(git, pathsOf(written));
  // Git has only a pointer to such a file, and its bytes would end with the runner.
  const isLfs = ({ path, after }: Change): boolean =>
    filters.get(path) === "lfs" && after !== fingerprintIn(root, path);
  const large = written.filter((change) => !secret.includes(change) && (isHuge(change) || isLfs(change)));

  for (const { path } of large) copyPath(join(root, path), join(aside, path));
  for (const { path } of secret.filter((change) => !isHuge(change)))
    keepMasked(join(root, path), join(aside, maskSecrets(path)));
  const withheld = new Set([...strays, ...secret, ...large]);
  const kept = new Set(own.filter((change) => !withheld.has(change)));
  return {
    patch: diffTrees(
      git,
      commit,
      files,
      all.filter((change) => !kept.has(change)),
    ),
    leftOut: { credential: pathsOf(secret), large: pathsOf(large), nested: repositories.sort() },
  };
}

/** Only text can be masked. */
function keepMasked(from: string, to: string): void {
  const text = look(from)?.isFile() ? decodeText(readIfPresent(from)) : undefined;
  if (text === undefined) return;
  mkdirSync(dirname(to), { recursive: true });
  writeAtomically(to, maskSecrets(text));
}
