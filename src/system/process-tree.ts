import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;

/**
 * Ends a process that leads its own group, and all that it started: SIGTERM, then SIGKILL for what outlasts the grace.
 * Windows has no such signals, so there the tree is ended at once.
 */
export async function endProcessTree(leader: number, graceMs: number): Promise<void> {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  // Listed before any signal, since a child whose parent has ended can no longer be traced.
  let groups = withDescendantGroups([leader]);
  for (const group of groups) sendSignal(-group, "SIGTERM");
  for (const deadline = Date.now() + graceMs; groups.length > 0 && Date.now() < deadline; ) {
    await sleep(POLL_MS);
    groups = groups.filter((group) => sendSignal(-group, 0));
  }
  if (groups.length > 0) for (const group of withDescendantGroups(groups)) sendSignal(-group, "SIGKILL");
}

/** A process that has ended stays listed as a zombie until it is collected, which many containers never do. */
export function isRunning(pid: number): boolean {
  return sendSignal(pid, 0) && !ps("-o", "stat=", "-p", String(pid)).trim().startsWith("Z");
}

/** An agent's shell often has a process group of its own, which a signal to the agent's group would miss. */
function withDescendantGroups(roots: number[]): number[] {
  const listing = ps("-A", "-o", "pid=,ppid=,pgid=");
  const processes = [...listing.matchAll(/(\d+) +(\d+) +(\d+)/g)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
  }));
  const groups = new Set(roots);
  for (const group of groups) {
    const members = new Set(processes.filter((each) => each.group === group).map(({ pid }) => pid));
    for (const child of processes) if (members.has(child.parent)) groups.add(child.group);
  }
  return [...groups];
}

function ps(...args: string[]): string {
  return spawnSync("ps", args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).stdout ?? "";
}

/** Returns whether the process or group exists. Signal 0 only tests for that. */
function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
