// Merges edits into a working tree by the bytes on the disk, so what git does not store survives too.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../../git/git.js";
import {
  ABSENT,
  copyPath,
  findObstacle,
  fingerprint,
  fingerprintIn,
  listFiles,
  look,
  withScratchFolder,
} from "../tree/files.js";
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
  const deleted = new Set(edits.paths.filter((path) => fingerprintIn(edits.after, path) === ABSENT));
  const steps: Step[] = [];
  const collisions: string[] = [];
  mkdirSync(staging, { recursive: true });
  for (const path of edits.paths) {
    const sides = { base: join(edits.before, path), ours: join(root, path), theirs: join(edits.after, path) };
    const [base = ABSENT, before = ABSENT, theirs] = [edits.before, root, edits.after].map((side) =>
      fingerprintIn(side, path),
    );
    if (before === theirs) continue;
    const staged = join(staging, String(steps.length));
    const fits =
      theirs === ABSENT
        ? before === base || differsOnlyInLineEnds(sides)
        : before === ABSENT
          ? base === ABSENT && whatIsInTheWay(root, path).every((each) => deleted.has(each))
          : before === base || [before, base, theirs].every((print) => print?.startsWith("100"));
    if (fits && (theirs === ABSENT || stage(git, sides, staged, before === base)))
      steps.push({ path, before, after: fingerprint(staged) });
    else collisions.push(path);
  }
  return { steps, collisions };
}

type Sides = Record<"base" | "ours" | "theirs", string>;

const readText = (path: string): string => readFileSync(path, "latin1");

function differsOnlyInLineEnds({ base, ours }: Sides): boolean {
  const plain = (path: string): string => readText(path).replaceAll("\r\n", "\n");
  return [base, ours].every((path) => look(path)?.isFile()) && plain(base) === plain(ours);
}

function whatIsInTheWay(root: string, path: string): string[] {
  const obstacle = findObstacle(root, path);
  return obstacle === undefined ? listFiles(root, path) : [obstacle];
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
