import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 20;
const MAX_ROUNDS = 100;

/**
 * Kills every process that inherited `NAME=value`, which finds those whose parent has gone too. Only Linux shows
 * another process's environment; elsewhere nothing is found.
 */
export async function killMarkedProcesses(variable: string): Promise<void> {
  const killIfMarked = (pid: string): boolean => {
    try {
      const isMarked = readFileSync(`/proc/${pid}/environ`, "latin1").split("\0").includes(variable);
      return isMarked && Number(pid) !== process.pid && process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  };
  // A process may start another between the listing and its end.
  for (let round = 0; round < MAX_ROUNDS && existsSync("/proc"); round++) {
    const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    if (pids.filter(killIfMarked).length === 0) return;
    await sleep(POLL_MS);
  }
}
