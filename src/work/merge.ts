// Merges edits into a working tree by the bytes on the disk, so what git does not store survives too.
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../git/git.js";
import { ABSENT, copyPath, fingerprint, foldersAbove, look, withScratchFolder } from "./files.js";
import type { Step } from "./land.js";

/** Some paths before and after they were edited. Each side is a folder, which lacks a path that was absent. */
export interface Edits {
  paths: string[];
  before: string;
  after: string;
}

/** Writes the new files into `staging`, each named by its step's index. The tree of `git` is only read. */
export function planMerge(git: Git, edits: Edits, staging: string): { steps: Step[]; collisions: string[] } {
  const root = git.directory;
  const deleted = new Set(edits.paths.filter((path) => fingerprint(join(edits.after, path)) === ABSENT));
  const steps: Step[] = [];
  const collisions: string[] = [];
  mkdirSync(staging, { recursive: true });
  for (const path of edits.paths) {
    const sides = { base: join(edits.before, path), ours: join(root, path), theirs: join(edits.after, path) };
    // A path that leads through a link is somewhere else.
    const obstacle = foldersAbove(path).find((folder) => look(join(root, folder))?.isDirectory() === false);
    const before = obstacle ? ABSENT : fingerprint(sides.ours);
    const [base, theirs] = [fingerprint(sides.base), fingerprint(sides.theirs)];
    if (before === theirs) continue;
    const staged = join(staging, String(steps.length));
    const hasRoom = obstacle
      ? deleted.has(obstacle)
      : filesUnder(root, path).every((each) => deleted.has(each));
    const fits =
      before === ABSENT || theirs === ABSENT
        ? (before === base || (before !== ABSENT && differsOnlyInLineEnds(sides))) && hasRoom
        : before === base || (base !== ABSENT && [before, base, theirs].every(isPlainFile));
    if (fits && (theirs === ABSENT || stage(git, sides, staged, before === base)))
      steps.push({ path, before, after: fingerprint(staged) });
    else collisions.push(path);
  }
  return { steps, collisions };
}

type Sides = Record<"base" | "ours" | "theirs", string>;

const isPlainFile = (print: string): boolean => print.startsWith("100");
const readText = (path: string): string => readFileSync(path, "latin1");

function differsOnlyInLineEnds({ base, ours }: Sides): boolean {
  const plain = (path: string): string => readText(path).replaceAll("\r\n", "\n");
  return [base, ours].every((path) => look(path)?.isFile()) && plain(base) === plain(ours);
}

function filesUnder(root: string, path: string): string[] {
  if (!look(join(root, path))?.isDirectory()) return [];
  return readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${path}/${entry.name}`) : `${path}/${entry.name}`,
  );
}

/** Says whether the two sides could be joined. The file keeps our permissions, but for a change of its `x` bit. */
function stage(git: Git, sides: Sides, staged: string, isUntouched: boolean): boolean {
  const merged = isUntouched ? undefined : mergeContent(git, sides);
  if (!isUntouched && !merged) return false;
  if (merged) writeFileSync(staged, merged);
  else copyPath(sides.theirs, staged);
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(look);
  if (base?.isFile() && ours?.isFile() && theirs?.isFile()) {
    const executable = theirs.mode & 0o100 ? (ours.mode & 0o444) >> 2 : 0;
    chmodSync(staged, (base.mode ^ theirs.mode) & 0o100 ? (ours.mode & ~0o111) | executable : ours.mode);
  }
  return true;
}

function mergeContent(git: Git, sides: Sides): Buffer | undefined {
  const [base, ours, theirs] = [readText(sides.base), readText(sides.ours), readText(sides.theirs)];
  if (base === ours || base === theirs) return Buffer.from(base === ours ? theirs : ours, "latin1");
  // A checkout may give a file other line ends than it has here.
  const lineEnd = (text: string): string => (/(?<!\r)\n/.test(text) || !text.includes("\n") ? "\n" : "\r\n");
  const adapt = (text: string): string =>
    lineEnd(ours) === lineEnd(base) || text.includes("\0") ? text : text.replace(/\r?\n/g, lineEnd(ours));
  return withScratchFolder((folder) => {
    const files = [ours, adapt(base), adapt(theirs)].map((text, index) => {
      writeFileSync(join(folder, String(index)), text, "latin1");
      return join(folder, String(index));
    });
    const { ok, stdout } = git.tryRun(["merge-file", "--stdout", "--quiet", ...files]);
    return ok ? stdout : undefined;
  });
}
