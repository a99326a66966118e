import { execFileSync } from "node:child_process";
import { tryGit } from "./git/command.js";
import type { Hub } from "./hub.js";
import { projectRoot } from "./runner/install.js";

/** The folder of a released product, taken from the history. Pass it as `product`. */
export function unpackRelease(hub: Hub, commit: string): string {
  const folder = hub.tempDir("released");
  const root = projectRoot();
  if (!tryGit(root, ["rev-parse", "--verify", `${commit}^{commit}`]))
    throw new Error(
      `This test runs the release ${commit}, which this clone lacks. Run: git fetch --unshallow`,
    );
  const archive = [
    "archive",
    "--output",
    `${folder}/release.tar`,
    commit,
    "dist",
    "action.yml",
    "package.json",
  ];
  execFileSync("git", archive, { cwd: root });
  execFileSync("tar", ["-xf", "release.tar"], { cwd: folder });
  return folder;
}
