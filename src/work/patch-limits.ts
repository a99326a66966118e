// Edits that a patch must not, or cannot, hold.
import { join } from "node:path";
import type { Git } from "../git/git.js";
import { decodeText } from "../packet/decode.js";
import { findLeaks } from "../text/secrets.js";
import type { Change } from "./tree/compare.js";
import { ABSENT, look, readIfPresent } from "./tree/files.js";

const PIECE_BYTES = 2 ** 26;
const OVERLAP_BYTES = 2 ** 16;

/** A patch gets passed around, so it must gain no credential. `folder` has the files as the agent left them. */
export function addsCredential(git: Git, { path, before, after }: Change, folder: string): boolean {
  if (after === ABSENT) return false;
  const stored = (print: string): Buffer =>
    /^1[02]/.test(print) ? git.bytes(["cat-file", "blob", print.slice(7)]) : Buffer.alloc(0);
  const file = join(folder, path);
  const leaks = findLeaksIn(path, look(file)?.isFile() ? readIfPresent(file) : stored(after));
  const old = new Set(leaks.length > 0 && before !== ABSENT ? findLeaksIn(path, stored(before)) : []);
  return leaks.some((leak) => !old.has(leak));
}

/** A file may be longer than a string can be, so it is read in pieces that overlap by more than a credential. */
function findLeaksIn(path: string, bytes: Buffer): string[] {
  const starts = Array.from(
    { length: Math.floor(bytes.length / PIECE_BYTES) + 1 },
    (_, at) => at * PIECE_BYTES,
  );
  return starts.flatMap((from) => {
    const piece = bytes.subarray(from, from + PIECE_BYTES + OVERLAP_BYTES);
    const text = `${path}\n${decodeText(piece) ?? piece.toString()}`;
    return findLeaks(text).map(({ start, end }) => text.slice(start, end));
  });
}

/** The name of the filter, such as `lfs`, of each path that has one. A patch has only what the filter lets through. */
export function findFilters(git: Git, paths: string[]): Map<string, string> {
  const listing =
    paths.length > 0 ? git.text(["check-attr", "-z", "--stdin", "filter"], paths.join("\0")) : "";
  const all = [...listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)];
  return new Map(all.flatMap(([, path = "", name = ""]) => (name === "unspecified" ? [] : [[path, name]])));
}
