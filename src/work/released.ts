// Release 0.1 kept an attempt in up to five places. This moves what it finds there into the one record.
import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../git/git.js";
import { isMarkdown } from "../packet/model.js";
import { readBlob } from "./evidence.js";
import { holderFile, noteCall, releasedHookFolder } from "./holder.js";
import { stateFolderOf } from "./places.js";
import { type NewWork, Work } from "./record.js";
import { compare } from "./tree/compare.js";
import { fingerprintIn, readIfPresent, removePath } from "./tree/files.js";
import { type TreeSnapshot, takeSnapshot } from "./tree/snapshot.js";

const ANSWER_FOLDERS = { shared: "answers", run: "run/answers" };

export function migrateReleasedWork(git: Git): void {
  const found = new Map<string, { work: NewWork; folder?: string; ref?: string }>();
  for (const ref of git
    .text(["for-each-ref", "--format=%(refname)", "refs/handoff/work"])
    .split("\n")
    .filter(Boolean)) {
    const { id, claim, requires, start, end } = JSON.parse(
      git.text(["cat-file", "blob", `${ref}:work.json`]),
    );
    const withPrint = ({ path }: { path: string }): { print: string } => ({
      print: fingerprintIn(git.directory, path),
    });
    // A file that no longer holds what the attempt left has been changed since, or was edited in a worktree.
    const left =
      end &&
      compare(git, start, end)
        .map((change) => ({ ...change, ...withPrint(change) }))
        .filter(({ print, after }) => print === after);
    found.set(claim, { work: { id, claim, language: "en", requires, start, end, left }, ref });
  }
  for (const [ledger, name] of Object.entries(ANSWER_FOLDERS)) {
    const answers = join(stateFolderOf(git.directory), name);
    for (const claim of existsSync(answers) ? readdirSync(answers) : []) {
      const folder = join(answers, claim);
      const [run, kept, worktree] = ["run", "answer", "worktree"].map((each) =>
        JSON.parse(readIfPresent(join(folder, `${each}.json`)).toString() || "null"),
      );
      if (!run && !kept) continue;
      const { pids = [], isStarting, scratch } = run ?? {};
      const hasStarted = !worktree || worktree.start;
      const work: NewWork = {
        ...found.get(claim)?.work,
        id: (run ?? kept).id,
        claim,
        ledger,
        language: "en",
        command: {
          processes: pids.map(String),
          stage: isStarting ? "starting" : hasStarted ? "started" : "preparing",
          scratch,
          answer: kept?.delivery,
        },
        ...(worktree && { copy: worktree, start: worktree.start, end: worktree.end }),
      };
      found.set(claim, { ...found.get(claim), work, folder });
    }
  }
  for (const { work, folder, ref } of found.values()) {
    const moved = Work.find(git, work.claim) ?? Work.create(git, work).save({ start: work.start });
    // An agent that is still running keeps writing to its output, wherever that is moved.
    if (folder && existsSync(join(folder, "stdout")))
      renameSync(join(folder, "stdout"), moved.file("stdout"));
    if (moved.isGoing && !moved.record.copy) noteMarkedPackets(moved);
    if (folder) removePath(folder);
    if (ref) git.text(["update-ref", "-d", ref]);
  }
  migrateDelegations(git);
}

/** That release noted none of its own writes, which were to make a packet `local_only`. */
function noteMarkedPackets(work: Work): void {
  const { home, record } = work;
  const isMarked = (print: string): boolean => /^local_only: true/m.test(readBlob(home)(print) ?? "");
  const changes = compare(home, record.start as TreeSnapshot, takeSnapshot(home)).filter(
    ({ path, before, after }) => isMarkdown(path) && isMarked(after) && !isMarked(before),
  );
  work.note({ kind: "handoff", folder: record.root, changes });
}

function migrateDelegations(git: Git): void {
  const folder = releasedHookFolder(git.directory);
  if (!existsSync(folder)) return;
  const read = (name: string): string => readIfPresent(join(folder, name)).toString();
  const delegations = readdirSync(folder).flatMap((name) =>
    name.endsWith(".json") ? JSON.parse(read(name) || "[]") : [],
  );
  for (const { id, claim, language, call, lease, isHelper, timesSentBack, lacksPrompt } of delegations) {
    const work = Work.find(git, claim) ?? Work.create(git, { id, claim, language, holder: {} });
    if (isHelper || !lease) {
      noteCall(work.record, { call, isHelper });
      continue;
    }
    const client = call.includes("/") ? "codex" : "claude";
    // Another call of the hook may be moving the same files, and have removed them.
    const prompt = read(`${id}.md`);
    if (prompt) writeFileSync(holderFile(work.record, "prompt"), prompt);
    for (const line of read(`${id}.jsonl`).split("\n").filter(Boolean)) {
      const { kind, paths } = JSON.parse(line);
      work.note({ kind, paths });
    }
    work.save({ ledger: "run", language, holder: { client, call, lease, timesSentBack, lacksPrompt } });
  }
  removePath(folder);
}
