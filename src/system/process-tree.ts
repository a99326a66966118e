import { spawnSync } from "node:child_process";
import { uptime } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;
const MAX_ROUNDS = 40;

/**
 * Ends a process that leads its own group, and all that it started: SIGTERM, then SIGKILL for what outlasts the grace.
 * `mark` is text in their environment, which finds one that has left both its parent and its group.
 * Windows has no such signals, so there the tree is ended at once.
 */
export async function endProcessTree(leader: number, mark: string, graceMs: number): Promise<void> {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  // Listed before any signal, since a child whose parent has ended can no longer be traced.
  let groups = findGroups([leader], mark);
  for (const group of groups) sendSignal(-group, "SIGTERM");
  for (const deadline = Date.now() + graceMs; groups.length > 0 && Date.now() < deadline; ) {
    await sleep(POLL_MS);
    groups = findGroups(groups, mark);
  }
  for (const group of groups) sendSignal(-group, "SIGKILL");
}

/** A process that has ended stays listed as a zombie until it is collected, which many containers never do. */
export function isRunning(pid: number): boolean {
  return (
    sendSignal(pid, 0) && !ps("-o", "stat=", "-p", String(pid)).trim().startsWith("Z") && sendSignal(pid, 0)
  );
}

/** Whether any process has this text in its environment. */
export function isMarkRunning(mark: string): boolean {
  return findGroups([], mark).length > 0;
}

/** This process's id and start. In a container, or after a restart, another process may get the same id. */
export const THIS_PROCESS = `${process.pid} ${Math.round(performance.timeOrigin)}`;

/** For what `THIS_PROCESS` was in some process, or a bare id. */
export function isAlive(identity: string): boolean {
  const [pid = 0, began = Infinity] = identity.split(" ").map(Number);
  if (pid === process.pid) return identity === THIS_PROCESS;
  return pid > 0 && began > Date.now() - uptime() * 1000 && isRunning(pid);
}

/** Kills each process whose environment has this `NAME=value`. Their groups are spared, as a runner may share them. */
export async function killMarked(variable: string): Promise<void> {
  // A process may start another between the listing and its end.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const marked = listProcesses(`${variable} `).filter(
      ({ isMarked, pid }) => isMarked && pid !== process.pid,
    );
    if (marked.filter(({ pid }) => sendSignal(pid, "SIGKILL")).length === 0) return;
    await sleep(POLL_MS);
  }
}

interface Listed {
  pid: number;
  parent: number;
  group: number;
  isZombie: boolean;
  isMarked: boolean;
}

function listProcesses(mark: string): Listed[] {
  const listing = ps("axeww", "-o", "pid=,ppid=,pgid=,stat=,command=");
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S)(.*)/gm)].map(
    ([, pid, parent, group, state, rest]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      isZombie: state === "Z",
      isMarked: `${rest} `.includes(mark),
    }),
  );
}

/** Those of the groups that still run anything, with those of their descendants and of marked processes. */
function findGroups(roots: number[], mark: string): number[] {
  const processes = listProcesses(mark);
  const groups = new Set([
    ...roots,
    ...processes.filter(({ isMarked }) => isMarked).map(({ group }) => group),
  ]);
  // An agent's shell often has a process group of its own, which a signal to the agent's group would miss.
  for (const group of groups) {
    const members = new Set(processes.filter((each) => each.group === group).map(({ pid }) => pid));
    for (const child of processes) if (members.has(child.parent)) groups.add(child.group);
  }
  return [...groups].filter((group) => {
    const members = processes.filter((each) => each.group === group);
    return members.length > 0 ? members.some(({ isZombie }) => !isZombie) : sendSignal(-group, 0);
  });
}

function ps(...args: string[]): string {
  // In a session of its own, so that Ctrl-C cannot cut a listing short.
  const options = { maxBuffer: Infinity, detached: true };
  return (
    spawnSync("ps", args, { ...options, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).stdout ?? ""
  );
}

/** Returns whether the process or group exists. Signal 0 only tests for that. */
function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
