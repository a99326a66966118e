// Carries a user's edits over to the new version of a file that `init` wrote.
import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseDocument } from "yaml";
import { COPY_FOLDER, type Setup } from "../../authoring/setup/setup.js";
import type { Git } from "../../git/git.js";
import { gitFailures } from "../../git/messages.js";
import { withScratchFolder } from "../../work/tree/files.js";
// What the releases that kept no record wrote, with the default choices. It never changes.
import released from "./released.json" with { type: "json" };

export interface Sides {
  /** As `init` wrote it. */
  base: string;
  yours: string;
  next: string;
}

/** Where it is not clean, the text has git's conflict markers. */
export function mergeEdits(
  git: Git,
  path: string,
  { base, yours, next }: Sides,
): { text: string; isClean: boolean } {
  if (yours === base || next === base) return { text: yours === base ? next : yours, isClean: true };
  const { status, stdout, error } = withScratchFolder((folder) => {
    const files = [yours, base, next].map((text, index) => {
      writeFileSync(join(folder, String(index)), text);
      return join(folder, String(index));
    });
    return git.tryRun(["merge-file", "--stdout", "--diff3", "-Lyours", "-Lbefore", "-Lupgrade", ...files]);
  });
  // The status counts the conflicts, up to 127.
  if (status === null || status > 127) throw gitFailures.failed("merge-file", error);
  const text = stdout.toString();
  // Each side may have added the same key, on lines far apart.
  return { text, isClean: status === 0 && !(path.endsWith(".yml") && parseDocument(text).errors.length > 0) };
}

/** For a file that no record holds: the version that it is nearest to. Nothing if it is someone else's file. */
export function findBase(path: string, yours: string, next: string, setup: Setup): string | undefined {
  const action = /id: handoff\n +uses: (\S+)/.exec(yours)?.[1] ?? `./${COPY_FOLDER}`;
  const earlier = released
    .filter(({ name, issues = setup.issues }) => name === posix.basename(path) && issues === setup.issues)
    .map(({ text }) =>
      text
        .replace('branches: ["main"]', () => /branches: .*/.exec(next)?.[0] ?? "")
        .replaceAll(`uses: ./${COPY_FOLDER}`, () => `uses: ${action}`)
        .replaceAll("`packets/", () => `\`${setup.packets}/`),
    );
  const lines = (text: string): Set<string> => new Set(text.split("\n").filter(Boolean));
  const own = lines(yours);
  const [nearest] = [...earlier, next]
    .map((text) => {
      const all = [...lines(text)];
      const shared = all.filter((line) => own.has(line)).length;
      return { text, likeness: (2 * shared) / (all.length + own.size), kept: shared / all.length };
    })
    .sort((a, b) => b.likeness - a.likeness);
  return nearest && nearest.kept > 0.5 ? nearest.text : undefined;
}
