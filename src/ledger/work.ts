// Where a packet's edits are on GitHub: one branch, and its latest pull request.
import { type Attempt, digest, type PacketRecord } from "./record.js";

export type Work = NonNullable<PacketRecord["work"]>;

export const WORK_BRANCHES = "handoff-work/";

export function workBranch(id: string): string {
  return WORK_BRANCHES + toRefName(id);
}

/** For edits that cannot go on the packet's branch. */
export function spareBranch(id: string, attempt: number): string {
  return `handoff-kept/${toRefName(id)}-${attempt}`;
}

/** 0.1.0 gave each attempt a branch of its own, and stored it only there. The last of those is carried on. */
export function findWork(record: PacketRecord | undefined): Work | undefined {
  if (record?.work) return record.work;
  const { edits, receipt, pull } =
    record?.attempts.findLast((each) => each.edits && each.receipt?.pull_request && !each.start) ?? {};
  const state = pull === "merged" || pull === "closed" ? pull : "open";
  return edits && receipt?.pull_request
    ? { branch: edits.branch, pull: receipt.pull_request, state }
    : undefined;
}

/** The latest pull request that holds a packet's work, whether a receiver or the agent itself opened it. */
export function findPull(record: PacketRecord | undefined): { number: number; state: string } | undefined {
  if (record?.work) return { number: record.work.pull, state: record.work.state };
  const { receipt, pull = "open" } = record?.attempts.findLast((each) => each.receipt?.pull_request) ?? {};
  return receipt?.pull_request ? { number: receipt.pull_request, state: pull } : undefined;
}

export function findOpenPull(record: PacketRecord | undefined): number | undefined {
  const work = findWork(record);
  return work?.state === "open" ? work.pull : undefined;
}

/** Whether the attempt was verified, at another commit than `head`. */
export function hasMovedOn(attempt: Attempt | undefined, head = attempt?.seen_head): boolean {
  const verified = attempt?.verification?.passed && attempt.edits?.commit;
  return Boolean(verified && head && head !== verified);
}

/** An id is a file name, which may hold what a ref may not. The digest keeps two such ids apart. */
function toRefName(id: string): string {
  const plain = [...id.normalize("NFC").replace(/[^\p{L}\p{N}_.-]|^\.|\.(?=\.|lock$|$)/gu, "-")];
  const name = plain.slice(0, 60).join("");
  return name === id ? name : `${name}-${digest(id, 8)}`;
}
