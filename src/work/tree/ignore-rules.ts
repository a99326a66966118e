// The ignore rules at the start of some work decide what is in sight, so an agent hides nothing by changing them.
import { homedir } from "node:os";
import { join, posix } from "node:path";
import type { Git } from "../../git/git.js";
import { readIfPresent } from "./files.js";

export const IGNORE_FILE = /(^|\/)\.gitignore$/;

/** All the rules as one exclude file, in Latin-1. `files` has each `.gitignore` by its path, in Latin-1 too. */
export function joinIgnoreRules(git: Git, files: Map<string, Buffer>): string {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "info/exclude"]);
  const personal =
    git.maybe(["config", "--type=path", "core.excludesFile"]) ??
    join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
  const sources: [string, Buffer][] = [
    [".gitignore", readIfPresent(personal)],
    [".gitignore", readIfPresent(own)],
    // The last match wins, so the deeper files come later.
    ...[...files].sort(([a], [b]) => a.length - b.length),
  ];
  return sources
    .flatMap(([path, bytes]) => fromRoot(posix.dirname(path), bytes.toString("latin1")))
    .join("\n");
}

function fromRoot(folder: string, text: string): string[] {
  const patterns = text
    .replace(/^\xef\xbb\xbf/, "")
    .split(/\r?\n/)
    .filter((line) => /^[^#]/.test(line) && line.trim());
  if (folder === ".") return patterns;
  const prefix = folder.replace(/[\\*?[]/g, "\\$&").replaceAll("\n", "?");
  return patterns.map((line) => {
    const [, negation, pattern = ""] = /^(!?)(.*)$/s.exec(line) ?? [];
    const isAnchored = /\/./.test(pattern.trimEnd());
    return `${negation}/${prefix}/${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
  });
}

/** Ignored files, and folders that hold nothing else. By default the rules are those on the disk. */
export function listIgnored(git: Git, rules = "--exclude-standard"): string[] {
  const listed = git.records(["ls-files", "-z", "--others", "--ignored", "--directory", rules]).sort();
  const outermost: string[] = [];
  for (const path of listed.map((each) => each.replace(/\/$/, "")))
    if (!path.startsWith(`${outermost.at(-1)}/`)) outermost.push(path);
  return outermost;
}
