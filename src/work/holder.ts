// The files of an attempt that an agent took for itself. The hook reads them at every tool call, so without zod or git.
import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gitFolderOf, RECORD, workFolderOf } from "./places.js";
import type { WorkRecord } from "./record.js";
import { readIfPresent } from "./tree/files.js";

/** Beside the record. Hooks run side by side, so what they add at any time is appended and never rewritten. */
export const HOLDER_FILES = { prompt: "prompt.md", calls: "calls.jsonl", cutOff: "cut-off" };

/** A record as it is on the disk, unchecked. To change it, open it with `Work.find`. */
export type Glimpse = Readonly<WorkRecord>;

/** A sub-agent that is about to take the attempt or helps its holder, or a session that began during a command. */
interface Call {
  call: string;
  isHelper?: boolean;
}

type Place = Pick<Glimpse, "root" | "claim">;

/** The attempts of every working tree of the clone. */
export function glimpseWork(root: string): Glimpse[] {
  const all = workFolderOf(root);
  return (existsSync(all) ? readdirSync(all) : []).flatMap((name) => {
    const text = readIfPresent(join(all, name, RECORD)).toString();
    const record = text ? (JSON.parse(text) as Glimpse) : undefined;
    const home = record && resolve(all, name, record.root);
    return home && existsSync(home) ? { ...record, root: home } : [];
  });
}

export function holderFile({ root, claim }: Place, name: keyof typeof HOLDER_FILES): string {
  return join(workFolderOf(root, claim), HOLDER_FILES[name]);
}

export function noteCall(attempt: Place, call: Call): void {
  appendFileSync(holderFile(attempt, "calls"), `${JSON.stringify(call)}\n`);
}

export function readCalls(attempt: Place): Call[] {
  const lines = readIfPresent(holderFile(attempt, "calls")).toString().split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line) as Call);
}

/** Its holder stopped without a receipt. A client gives a closing session little time, so this comes before the ledger. */
export function markCutOff(attempt: Place): void {
  writeFileSync(holderFile(attempt, "cutOff"), "");
}

export const isCutOff = (attempt: Place): boolean => existsSync(holderFile(attempt, "cutOff"));

/** Where release 0.1 kept its delegations. */
export const releasedHookFolder = (root: string): string => join(gitFolderOf(root), "handoff", "hook");
