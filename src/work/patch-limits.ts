// Edits that a patch must not, or cannot, hold.
import { join } from "node:path";
import type { Git } from "../git/git.js";
import { decodeText } from "../packet/decode.js";
import { findLeaks } from "../text/secrets.js";
import type { Change } from "./tree/compare.js";
import { ABSENT, look, readIfPresent } from "./tree/files.js";

/** A patch gets passed around, so it must gain no credential. `folder` has the files as the agent left them. */
export function addsCredential(git: Git, { path, before, after }: Change, folder: string): boolean {
  if (after === ABSENT) return false;
  const stored = (print: string): Buffer =>
    /^1[02]/.test(print) ? git.bytes(["cat-file", "blob", print.slice(7)]) : Buffer.alloc(0);
  const textOf = (name: string, bytes: Buffer): string => `${name}\n${decodeText(bytes) ?? bytes.toString()}`;
  const file = join(folder, path);
  const text = textOf(path, look(file)?.isFile() ? readIfPresent(file) : stored(after));
  const leaks = findLeaks(text);
  const old = leaks.length > 0 && before !== ABSENT ? textOf(path, stored(before)) : "";
  return leaks.some(({ start, end }) => !old.includes(text.slice(start, end)));
}

/** The name of the filter, such as `lfs`, of each path that has one. A patch has only what the filter lets through. */
export function findFilters(git: Git, paths: string[]): Map<string, string> {
  const listing =
    paths.length > 0 ? git.text(["check-attr", "-z", "--stdin", "filter"], paths.join("\0")) : "";
  const all = [...listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)];
  return new Map(all.flatMap(([, path = "", name = ""]) => (name === "unspecified" ? [] : [[path, name]])));
}
