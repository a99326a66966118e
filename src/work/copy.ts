// An agent's copy is a repository of its own. It borrows the user's objects and settings, and shares nothing else.
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../git/git.js";
import { copyPath } from "./files.js";

const IDENTITY = {
  GIT_AUTHOR_NAME: "handoff",
  GIT_AUTHOR_EMAIL: "handoff@invalid",
  GIT_COMMITTER_NAME: "handoff",
  GIT_COMMITTER_EMAIL: "handoff@invalid",
};

/** Settings that describe one repository or its disk, and those that only lead to more settings. */
const NOT_COPIED =
  /^(core\.(repositoryformatversion|bare|worktree|filemode|ignorecase|symlinks|sparsecheckout\w*|fsmonitor|splitindex)$|(extensions|include|includeif|index|submodule|safe)\.)/;

/** Makes a repository in an empty folder, with the user's branches, tags and settings, and no files yet. */
export function createCopy(home: Git, folder: string): void {
  const query = ["rev-parse", "--path-format=absolute", "--git-common-dir", "--show-object-format"];
  const [shared = "", format] = home.text(query).split("\n");
  const [copy, own] = [home.at(folder), join(folder, ".git")];
  copy.text(["init", "--quiet", "--template=", `--object-format=${format}`]);
  writeFileSync(join(own, "objects/info/alternates"), `${join(shared, "objects")}\n`);
  for (const name of ["shallow", "hooks", "info/exclude", "info/attributes"])
    if (existsSync(join(shared, name))) copyPath(join(shared, name), join(own, name));
  // As git resolves them there, since an `includeIf` would not match here.
  const settings = home.records(["config", "--list", "-z"]).map((entry) => entry.split(/\n(.*)/s, 2));
  const lines = [["lfs.storage", join(shared, "lfs")], ...settings].map(([key = "", value]) =>
    NOT_COPIED.test(key) ? "" : settingText(key, value),
  );
  appendFileSync(join(own, "config"), lines.join(""));
  const refs = ["refs/heads", "refs/tags", "refs/remotes"];
  const updates = home.bytes(["for-each-ref", "--format=create %(refname) %(objectname)", ...refs]);
  copy.text(["update-ref", "--stdin"], updates);
}

/** Puts the copy at a new commit of a tree that the user's repository holds. Gives the commit. */
export function checkOutInCopy(home: Git, folder: string, tree: string, parent: string | undefined): string {
  const parents = parent ? ["-p", parent] : [];
  const message = ["-m", "The working tree when the work began"];
  const isSame = parent && home.text(["rev-parse", `${parent}^{tree}`]) === tree;
  const commit = isSame
    ? parent
    : home.with(IDENTITY).text(["commit-tree", "--no-gpg-sign", ...parents, ...message, tree]);
  home.at(folder).text(["checkout", "--quiet", "--force", "--detach", "--no-recurse-submodules", commit]);
  return commit;
}

/** The user's repository with the copy's files as its working tree, so nothing that the agent does to git matters. */
export function seenFromHome(home: Git, folder: string): Git {
  return home
    .at(folder)
    .with({ GIT_DIR: home.text(["rev-parse", "--absolute-git-dir"]), GIT_WORK_TREE: folder });
}

function settingText(key: string, value = "true"): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === undefined ? "" : ` ${quoted(subsection)}`}]\n\t${name} = ${quoted(value)}\n`;
}
