// What the hook remembers between its calls. It reads no config and starts no git, since every call needs it.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { writeAtomically } from "../../system/atomic-write.js";
import { findUpward } from "../../system/find-upward.js";
import type { Language } from "../../text/text.js";
import { noteActivity } from "../../work/places.js";
import type { Activity } from "../../work/verdict/attribution.js";

/** A sub-agent's hold on a packet, from the claim until its receipt is stored. */
export interface Delegation {
  call: string;
  id: string;
  claim: string;
  /** The working tree. */
  root: string;
  path: string;
  language: Language;
  /** Absent until the sub-agent has the packet. */
  lease?: string;
  /** The packet's sub-agent started this one free-form, and answers for it. */
  isHelper?: true;
  timesSentBack: number;
  /** It was compacted, and has not had its prompt since. */
  lacksPrompt?: boolean;
}

export class Delegations {
  private constructor(private readonly folder: string) {}

  /** Undefined outside a repository. */
  static around(folder: string): Delegations | undefined {
    const root = findUpward(".git", folder);
    if (root === undefined) return undefined;
    const marker = join(root, ".git");
    // In a worktree or a submodule, `.git` is a file that names the directory.
    const directory = statSync(marker).isFile()
      ? resolve(root, readFileSync(marker, "utf8").replace("gitdir:", "").trim())
      : marker;
    return new Delegations(join(directory, "handoff", "hook"));
  }

  all(): Delegation[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith(".json"))
      .map((name) => readIfPresent(join(this.folder, name)))
      .flatMap((json) => (json ? (JSON.parse(json) as Delegation) : []));
  }

  save(delegation: Delegation): void {
    mkdirSync(this.folder, { recursive: true });
    writeAtomically(this.recordFile(delegation.call), JSON.stringify(delegation));
  }

  forget({ call }: Delegation): void {
    rmSync(this.recordFile(call), { force: true });
  }

  /** Forgets an attempt's sub-agent, and its helpers. */
  close({ id, claim }: Delegation): void {
    for (const each of this.all()) if (each.claim === claim) this.forget(each);
    if (this.all().some((each) => each.id === id)) return;
    rmSync(this.promptFile(id), { force: true });
  }

  promptFile(id: string): string {
    return join(this.folder, `${id}.md`);
  }

  /** Tells each packet under way that the agent of the packet `by`, or of none, edits these absolute paths. */
  noteEdit(by: string | undefined, paths: string[]): void {
    this.noteForEach(({ id, root }) => ({
      kind: id === by ? "own-edit" : "other-edit",
      paths: pathsInside(root, paths),
    }));
  }

  noteCommand(by: string | undefined): void {
    this.noteForEach(({ id }) => (id === by ? undefined : { kind: "other-agent" }));
  }

  private held(): Delegation[] {
    return this.all().filter(({ isHelper }) => !isHelper);
  }

  private noteForEach(describe: (delegation: Delegation) => Activity | undefined): void {
    for (const delegation of this.held()) {
      const activity = describe(delegation);
      if (activity) noteActivity(delegation.root, delegation.claim, activity);
    }
  }

  private recordFile(call: string): string {
    return join(this.folder, `${encodeURIComponent(call)}.json`);
  }
}

/** Those of the absolute paths that lead into a tree, as git would name them. */
export function pathsInside(root: string, paths: string[]): string[] {
  return paths
    .map((path) => relative(followLinks(root), followLinks(path)))
    .filter((path) => !isAbsolute(path) && path.split(sep)[0] !== "..")
    .map((path) => path.split(sep).join("/"));
}

/** The file need not exist yet. */
function followLinks(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}

/** Another call of the hook may remove a file at any moment. */
function readIfPresent(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw error;
  }
}
