// An agent's copy is a repository of its own. It borrows the user's objects and settings, and shares nothing else.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Git } from "../../git/git.js";
import { commitTree } from "../commits.js";
import { gitFolderOf, linkToHome } from "../places.js";
import { copyPath, findObstacle, isCache, look, removePath } from "../tree/files.js";
import { listIgnored } from "../tree/ignore-rules.js";
import type { TreeSnapshot } from "../tree/snapshot.js";

const PREFIX = "handoff-copy-";
const MAX_LENT_BYTES = 2 ** 30;

/** Settings that describe one repository or its disk, and those that only lead to more settings. */
const NOT_COPIED =
  /^(core\.(repositoryformatversion|bare|worktree|filemode|ignorecase|symlinks|sparsecheckout\w*|fsmonitor|splitindex)$|(extensions|include|includeif|index|submodule|safe)\.)/;

/** Makes a repository in an empty folder, with the user's branches, tags and settings, and no files yet. */
export function createCopy(home: Git, folder: string): void {
  const query = [
    "rev-parse",
    "--path-format=absolute",
    "--git-common-dir",
    "--git-path",
    "objects",
    "--show-object-format",
  ];
  const [shared = "", objects, format] = home.text(query).split("\n");
  const [copy, own] = [home.at(folder), join(folder, ".git")];
  copy.text(["init", "--quiet", "--template=", `--object-format=${format}`]);
  // The two differ while new objects go to a temporary folder.
  writeFileSync(
    join(own, "objects/info/alternates"),
    [...new Set([objects, join(shared, "objects")]), ""].join("\n"),
  );
  for (const name of ["shallow", "hooks", "info/exclude", "info/attributes"])
    if (existsSync(join(shared, name))) copyPath(join(shared, name), join(own, name));
  // As git resolves them there, since an `includeIf` would not match here.
  const settings = home.records(["config", "--list", "-z"]).map((entry) => entry.split(/\n(.*)/s, 2));
  const lines = [["lfs.storage", join(shared, "lfs")], ...settings].map(([key = "", value]) =>
    NOT_COPIED.test(key) ? "" : settingText(key, value),
  );
  appendFileSync(join(own, "config"), lines.join(""));
  linkToHome(folder, shared);
  const refs = ["refs/heads", "refs/tags", "refs/remotes"];
  const updates = home.bytes(["for-each-ref", "--format=create %(refname) %(objectname)", ...refs]);
  copy.text(["update-ref", "--stdin"], updates);
}

/** Puts the copy at a commit of a tree that the user's repository holds. */
export function checkOutInCopy(home: Git, folder: string, tree: string, parent: string | undefined): string {
  const isSame = parent && home.text(["rev-parse", `${parent}^{tree}`]) === tree;
  const commit = isSame
    ? parent
    : commitTree(home, tree, parent ? [parent] : [], "The working tree when the work began");
  home.at(folder).text(["checkout", "--quiet", "--force", "--detach", "--no-recurse-submodules", commit]);
  return commit;
}

/** For a copy whose commit holds files that the user never chose to publish. */
export function forbidPushes(copy: Git): void {
  const nowhere = "this copy holds the user's uncommitted work, and cannot be pushed/";
  copy.text(["config", `url.${nowhere}.pushInsteadOf`, ""]);
  // A remote's own `pushurl` outranks that, as does the user's `pushInsteadOf`.
  for (const remote of copy.text(["remote"]).split("\n").filter(Boolean))
    copy.text(["config", "--replace-all", `remote.${remote}.pushurl`, nowhere]);
}

/** The user's repository with the copy's files as its working tree, so nothing that the agent does to git matters. */
export function seenFromHome(home: Git, folder: string): Git {
  return home.at(folder).with({ GIT_DIR: gitFolderOf(home.directory), GIT_WORK_TREE: folder });
}

/** What a copy lacks: ignored files, submodules and nested repositories. */
export function listMissing(home: Git, { nested = [] }: TreeSnapshot): string[] {
  return [...listIgnored(home), ...nested];
}

/** Copies the user's files under these paths into a copy, where it has none. Gives the paths that added any. */
export function lendMissingFiles(home: Git, folder: string, missing: string[]): string[] {
  let room = MAX_LENT_BYTES;
  // Files first, so that one large folder does not crowd out a settings file.
  const isFolder = (path: string): number => Number(look(join(home.directory, path))?.isDirectory());
  return missing
    .toSorted((a, b) => isFolder(a) - isFolder(b))
    .filter((path) => {
      const before = room;
      if (findObstacle(folder, path) !== undefined || !look(join(home.directory, path))) return false;
      copyPath(join(home.directory, path), join(folder, path), (from, to) => {
        const [stats, present] = [look(from), look(to)];
        if (room < 0 || basename(from) === ".git") return false;
        if (stats?.isDirectory()) return !present || (present.isDirectory() && !isCache(to));
        if (present || !(stats?.isFile() || stats?.isSymbolicLink())) return false;
        room -= Math.max(stats.size, 4096);
        return room >= 0;
      });
      return room < before;
    });
}

/** Links the folders that lie beside the user's tree into the place beside a copy. Says whether there were any. */
export function lendNeighbours(home: Git, folder: string): boolean {
  const [from, to] = [dirname(home.directory), dirname(folder)];
  const names = readdirSync(from, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && entry.name !== basename(home.directory))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith(PREFIX) && !look(join(to, name)));
  for (const name of names) symlinkSync(join(from, name), join(to, name), "junction");
  return names.length > 0;
}

/** Alone in a folder of its own, and not under `.git`, which an agent's sandbox may make read-only. */
export function makeCopyFolder(): string {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), PREFIX)));
  const folder = join(outer, basename(outer));
  mkdirSync(folder);
  return folder;
}

/** Whatever an agent has put beside its copy stays. */
export function removeCopy(folder: string): void {
  removePath(folder);
  const outer = dirname(folder);
  if (basename(outer) !== basename(folder) || !existsSync(outer)) return;
  for (const entry of readdirSync(outer, { withFileTypes: true }))
    if (entry.isSymbolicLink()) unlinkSync(join(outer, entry.name));
  if (readdirSync(outer).length === 0) rmdirSync(outer);
}

function settingText(key: string, value = "true"): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === undefined ? "" : ` ${quoted(subsection)}`}]\n\t${name} = ${quoted(value)}\n`;
}
