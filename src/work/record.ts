// The one record of an attempt on this machine. It has a folder to itself, from the claim until nothing is left to do.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import * as z from "zod";
import type { Git } from "../git/git.js";
import { guardsSchema, requirementsSchema, verificationSchema } from "../packet/verification.js";
import { writeAtomically } from "../system/atomic-write.js";
import { HOLDER_FILES } from "./holder.js";
import { workFailures } from "./messages.js";
import { ACTIVITY, noteActivity, RECORD, workFolderOf } from "./places.js";
import { type Change, changeSchema } from "./tree/compare.js";
import { ABSENT, blobId, fingerprintIn, readIfPresent, removePath } from "./tree/files.js";
import { protectSnapshots } from "./tree/protect.js";
import { snapshotSchema } from "./tree/snapshot.js";
import { type Activity, activitySchema } from "./verdict/attribution.js";

/** Edits in the user's tree. `print` is what the file was when its attempt ended. */
const editsSchema = z.array(changeSchema.extend({ print: z.string(), isDoubtful: z.boolean().optional() }));

const recordSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  claim: z.string(),
  /** Which of the clone's ledgers has the attempt. Unknown for work that an earlier release began with `receive`. */
  ledger: z.string().optional(),
  /** The working tree that the work is for. On the disk it is relative, so that the clone can be moved. */
  root: z.string(),
  language: z.enum(["en", "zh"]),
  requires: requirementsSchema.optional(),
  guards: guardsSchema.optional(),

  /** What the edits are measured from. Absent until the agent is about to start, and once no verdict can follow. */
  start: snapshotSchema.optional(),
  /** As the agent left it. */
  end: snapshotSchema.optional(),
  /** The edits of earlier attempts that it answers for, and those that it leaves for a retry to answer for. */
  owed: editsSchema.default([]),
  left: editsSchema.optional(),
  /** Its edits to what judges work, which hold up all other work here. See `hold.ts`. */
  held: z
    .array(z.object({ path: z.string(), was: z.string(), head: z.string(), isCommitted: z.boolean() }))
    .default([]),
  verification: verificationSchema.optional(),

  /** The packets whose agents wait for this one. */
  callers: z.array(z.string()).optional(),

  /** Where an agent took the attempt for itself, until the ledger has its receipt. See `holder.ts`. */
  holder: z
    .object({
      /** Unknown until the hook has seen who took it. */
      session: z.string(),
      client: z.enum(["claude", "codex"]),
      /** The call that started it, if it is a sub-agent. */
      call: z.string(),
      lease: z.string(),
      timesSentBack: z.int(),
      /** It was compacted, and has not had its prompt since. */
      lacksPrompt: z.boolean(),
    })
    .partial()
    .optional(),

  /** Where the agent has a copy of the working tree. */
  copy: z
    .object({
      folder: z.string(),
      /** Where its edits go if they do not land. */
      patch: z.string(),
      /** The patch of the attempt before, from which it starts. */
      earlier: z.string().optional(),
      /** The user's tree when it was copied, the copy's first commit, and when `setup` had ended. */
      home: snapshotSchema.optional(),
      commit: z.string().optional(),
      began: z.number().optional(),
      /** Ignored files and empty folders that are to land, and what the agent made that cannot. */
      ignored: z.array(z.string()).optional(),
      folders: z.array(z.string()).optional(),
      setAside: z.array(z.string()).optional(),
    })
    .optional(),

  /** Where `handoff` runs the agent itself, until the ledger has the answer. */
  command: z
    .object({
      /** The dispatcher and the agent, as `isAlive` takes them. */
      processes: z.array(z.string()),
      /** While `starting`, the agent may be running though `processes` lacks it. */
      stage: z.enum(["preparing", "starting", "started"]),
      /** Holds the receipt file. It is not under `.git`, which an agent's sandbox may make read-only. */
      scratch: z.string().optional(),
      /** How it ended, and the same once the work is judged. Dispatch defines the form, and compares it as text. */
      ended: z.record(z.string(), z.unknown()).optional(),
      answer: z.record(z.string(), z.unknown()).optional(),
    })
    .optional(),
});

export type WorkRecord = z.output<typeof recordSchema>;
export type NewWork = Omit<z.input<typeof recordSchema>, "format" | "root">;

export class Work {
  private constructor(
    /** At the root of the working tree that the work is for. */
    readonly home: Git,
    private readonly folder: string,
    readonly record: WorkRecord,
  ) {}

  static create(home: Git, work: NewWork): Work {
    const record = recordSchema.parse({ ...work, format: 1, root: home.directory });
    const folder = workFolderOf(home.directory, record.claim);
    // Nothing in it is masked yet.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return new Work(home, folder, record).save({});
  }

  static find(git: Git, claim: string): Work | undefined {
    const folder = workFolderOf(git.directory, claim);
    const text = readIfPresent(join(folder, RECORD)).toString();
    if (text === "") return undefined;
    try {
      const record = recordSchema.parse(JSON.parse(text));
      record.root = resolve(folder, record.root);
      return new Work(record.root === git.directory ? git : git.at(record.root), folder, record);
    } catch {
      throw workFailures.unreadableRecord(join(folder, RECORD));
    }
  }

  /** In every working tree of the clone. */
  static all(git: Git): Work[] {
    const folder = workFolderOf(git.directory);
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.flatMap((name) => Work.find(git, decodeURIComponent(name)) ?? []);
  }

  /** Where the agent works. */
  get directory(): string {
    return this.record.copy?.folder ?? this.record.root;
  }

  /** Whether its agent may be editing. */
  get isGoing(): boolean {
    return this.record.start !== undefined && this.record.end === undefined;
  }

  /** A place in its folder. */
  file(name = ""): string {
    return join(this.folder, name);
  }

  save(changes: Partial<WorkRecord>): this {
    const record = Object.assign(this.record, changes);
    if ("start" in changes || "end" in changes) {
      const whole = [record.start, record.end, record.copy?.home].flatMap((each) =>
        each?.files ? each : [],
      );
      if (whole.length > 0 || !record.start) protectSnapshots(this.home, record.claim, whole);
    }
    writeAtomically(
      this.file(RECORD),
      JSON.stringify({ ...record, root: relative(this.folder, record.root) }),
    );
    return this;
  }

  note(activity: Activity): void {
    noteActivity(this.record.root, this.record.claim, activity);
  }

  activity(): Activity[] {
    // What follows the last line break is still being written.
    const lines = readIfPresent(this.file(ACTIVITY)).toString().split("\n").slice(0, -1);
    return lines.map((line) => activitySchema.parse(JSON.parse(line)));
  }

  dropHolder(): void {
    this.save({ holder: undefined });
    for (const name of Object.values(HOLDER_FILES)) removePath(this.file(name));
  }

  remove(): void {
    // The record goes first, so that no other process takes what is left for an attempt.
    removePath(this.file(RECORD));
    if (this.record.command?.scratch) removePath(this.record.command.scratch);
    if (this.record.start?.files && existsSync(this.record.root))
      protectSnapshots(this.home, this.record.claim, []);
    removePath(this.folder);
  }
}

/**
 * Writes a file that is nobody's edit. With `takes`, it is a packet that is about to run, and needs no new `content`.
 * The note comes first, so that no attempt sees the write without it.
 */
export function writeAsOwn(git: Git, path: string, content: Uint8Array | undefined, takes?: boolean): void {
  const before = fingerprintIn(git.directory, path);
  const after = content ? `${before.slice(0, 6) || "100644"}:${blobId(content)}` : before;
  noteOwnWrites(git, [{ path, before, after }], takes);
  if (!content) return;
  mkdirSync(dirname(join(git.directory, path)), { recursive: true });
  writeAtomically(join(git.directory, path), content);
}

export function removeAsOwn(git: Git, path: string): void {
  noteOwnWrites(git, [{ path, before: fingerprintIn(git.directory, path), after: ABSENT }]);
  removePath(join(git.directory, path));
}

/** Tells the attempts that concern a folder that `handoff` itself made these changes there. */
export function noteOwnWrites(git: Git, changes: Change[], takes?: boolean): void {
  const folder = git.directory;
  for (const work of changes.length > 0 ? Work.all(git) : []) {
    const { root, start, left, copy } = work.record;
    if ((start || !left) && [root, copy?.folder].includes(folder))
      work.note({ kind: "handoff", folder, changes, takes });
  }
}
