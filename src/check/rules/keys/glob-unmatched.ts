// A glob of `must_not_edit` or `may_edit` matches nothing, and a similar one would. It is not reported for a path that
// a `.gitignore` ignores or that the task names, nor where nothing is similar, since the path may be yet to come.
//
// - must_not_edit: ["configs/**"]
// + must_not_edit: ["config/**"]
//   @@ config/cache.yml
//   ttl: 15m

import { posix } from "node:path";
import { decodeText } from "../../../packet/decode.js";
import { type Fault, fault } from "../../../packet/fault.js";
import { globMatcher, plainGlob } from "../../../packet/globs.js";
import { fold, type Packet } from "../../../packet/model.js";
import type { Tree } from "../../../packet/tree.js";
import { insideRepository } from "../../../prompt/artifacts.js";
import { nearMiss } from "../../../text/spelling.js";
import { quote, quoteWhole } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "warning";

type Key = "must_not_edit" | "may_edit";

export const words = {
  "glob-unmatched": ({ key, glob, similar }: { key: Key; glob: string; similar: string }) => ({
    en: [
      `${quote(glob)} matches no file, so it ${key === "may_edit" ? "allows" : "protects"} nothing that exists.`,
      `If you mean ${quoteWhole(similar)}, write that. If the path is yet to be made, name it in the task.`,
    ],
    zh: [
      `${quote(glob)} 匹配不到任何文件，因此没有${key === "may_edit" ? "允许修改" : "保护"}任何现有的文件。`,
      `如果指的是 ${quoteWhole(similar)}，请改成它。如果该路径尚待创建，请在任务中写明。`,
    ],
  }),
} satisfies Words;

/** Bounds the search below a folder. In a commit, each folder costs a git process. */
const FOLDERS_SEARCHED = 30;

export function findWhileUnsent({ contract, positions, lists }: Packet, { tree }: Project): Fault[] {
  const task = [contract.task_summary, ...lists.acceptance_criteria.items.map(({ text }) => text)];
  return (["must_not_edit", "may_edit"] as const).flatMap((key) =>
    (contract[key] ?? []).flatMap((glob, index) => {
      const similar = insideRepository(glob) && findSimilar(tree, plainGlob(glob).split("/"), key, task);
      const where = positions[`${key}.${index}`] ?? positions[key];
      return similar ? fault(where, { kind: "glob-unmatched", key, glob, similar }) : [];
    }),
  );
}

/** A glob that matches something, if this one does not and is likely a slip for it. */
function findSimilar(tree: Tree, parts: string[], key: Key, task: string[]): string | undefined {
  const upTo = (count: number): string => parts.slice(0, count).join("/") || ".";
  // The first part that is no folder: it is a file, a wildcard, or missing.
  const at = parts.findIndex((_, index) => tree.kindOf(upTo(index + 1)) !== "folder");
  const [name = "", ...rest] = parts.slice(at);
  const [folder, path] = [upTo(at), upTo(at + 1)];
  if (at < 0 || tree.kindOf(path) || (name === "**" && rest.length === 0)) return undefined;
  const isNamed = task.some((text) => text.includes(rest.length > 0 ? `${path}/` : path));
  if (isNamed || isIgnored(tree, path)) return undefined;

  const siblings = tree.children(folder).filter(({ kind }) => rest.length === 0 || kind === "folder");
  const names = /[*?{]/.test(name) ? [] : siblings.map((entry) => posix.basename(entry.path));
  // A file that may be edited is often a new one, named much like its neighbours.
  const sibling = findSlip(name, names, key === "must_not_edit" || rest.length > 0);
  if (sibling) return posix.join(folder, sibling, ...rest);
  if (key === "may_edit") return undefined;

  // Unlike a line of `.gitignore`, a glob starts at the root.
  const glob = parts.join("/");
  const deeper = posix.join(folder, "**", name, ...rest);
  const respelt = glob.replace(/\.ya?ml$/, (ending) => (ending === ".yml" ? ".yaml" : ".yml"));
  const nearby = listNearby(tree, folder);
  const matching = [glob, respelt, deeper].find((each) => nearby.some(globMatcher(each)));
  return matching === glob ? undefined : matching;
}

/** The name that differs in case or by a leading dot, or else by a typo. `v2` is no typo for `v1`. */
function findSlip(name: string, names: string[], mayBeTypo: boolean): string | undefined {
  const plain = (text: string): string => fold(text).replace(/^\./, "");
  const digits = (text: string): string => text.replace(/\D/g, "");
  const candidates = mayBeTypo
    ? names.filter((each) => each.length > 2 && digits(each) === digits(name))
    : [];
  const meant = names.some((each) => plain(each) === plain(name))
    ? plain(name)
    : nearMiss(plain(name), candidates.map(plain));
  return names.find((each) => plain(each) === meant);
}

/** The paths below a folder, nearest first. */
function listNearby(tree: Tree, start: string): string[] {
  const folders = [start];
  const paths: string[] = [];
  for (const folder of folders) {
    for (const { path, kind } of tree.children(folder)) {
      paths.push(path);
      if (kind === "folder" && folders.length < FOLDERS_SEARCHED && !isIgnored(tree, path))
        folders.push(path);
    }
  }
  return paths;
}

const ignoreFiles = new WeakMap<Tree, Map<string, ((path: string) => boolean)[]>>();

/** By the `.gitignore` files above the path, which a commit has too. Their exceptions are passed over. */
function isIgnored(tree: Tree, path: string): boolean {
  const known = ignoreFiles.get(tree) ?? new Map<string, ((path: string) => boolean)[]>();
  ignoreFiles.set(tree, known);
  const parts = path.split("/");
  return parts.some((name, depth) => {
    const folder = parts.slice(0, depth).join("/") || ".";
    if (!known.has(folder))
      known.set(folder, readIgnored(tree, posix.join(folder, ".gitignore")).map(globMatcher));
    return name === ".git" || known.get(folder)?.some((matches) => matches(parts.slice(depth).join("/")));
  });
}

function readIgnored(tree: Tree, file: string): string[] {
  const [bytes] = tree.kindOf(file) === "file" ? tree.read([file]) : [];
  const lines = (bytes instanceof Uint8Array && decodeText(bytes)?.match(/^[^\s#!].{0,200}$/gm)) || [];
  return lines
    .map((line) => line.trim().replace(/\/\**$/, ""))
    .filter(Boolean)
    .map((line) => (line.includes("/") ? line.replace(/^\//, "") : `**/${line}`));
}
