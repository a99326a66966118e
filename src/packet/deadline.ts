import { type Context, createContext, Script } from "node:vm";
import { fault, Unreadable } from "./fault.js";

const DEADLINE_MS = 1500;
/** No text this short is slow, and arming the deadline costs as much as reading it. */
const ALWAYS_QUICK = 4096;

let runner: { script: Script; context: Context } | undefined;

/**
 * The last guard, for slow input that no limit foresaw. A timer cannot interrupt synchronous work, but the
 * timeout of a script that calls it can.
 */
export function withDeadline<T>(text: string, work: () => T, scale = 1): T {
  if (text.length <= ALWAYS_QUICK) return work();
  const milliseconds = DEADLINE_MS * scale;
  for (let allowed = milliseconds; ; allowed *= 2) {
    const before = process.cpuUsage();
    const done = runFor(allowed, work);
    if (done) return done.result;
    // On a busy machine the time may have gone to other programs, which says nothing about the file.
    const wasBusy = process.cpuUsage(before).user / 1000 < milliseconds * 0.8;
    if (!wasBusy || allowed >= milliseconds * 8)
      throw new Unreadable(fault(1, { kind: "too-complex/deadline" }));
  }
}

function runFor<T>(milliseconds: number, work: () => T): { result: T } | undefined {
  runner ??= { script: new Script("work()"), context: createContext({}) };
  runner.context.work = work;
  try {
    return { result: runner.script.runInContext(runner.context, { timeout: Math.ceil(milliseconds) }) as T };
  } catch (error) {
    const timedOut = (error as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (timedOut) return undefined;
    if (error instanceof RangeError) throw new Unreadable(fault(1, { kind: "too-complex/nesting" }));
    throw error;
  } finally {
    runner.context.work = undefined;
  }
}
