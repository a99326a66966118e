import { type Context, createContext, Script } from "node:vm";
import { fault, Unreadable } from "./fault.js";

let runner: { script: Script; context: Context } | undefined;

/**
 * The last guard, for slow input that no limit foresaw. A timer cannot interrupt synchronous work, but the
 * timeout of a script that calls it can.
 */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  runner ??= { script: new Script("work()"), context: createContext({}) };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: Math.ceil(milliseconds) }) as T;
  } catch (error) {
    const timedOut = (error as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (timedOut) throw new Unreadable(fault(1, { kind: "too-complex/deadline" }));
    if (error instanceof RangeError) throw new Unreadable(fault(1, { kind: "too-complex/nesting" }));
    throw error;
  } finally {
    runner.context.work = undefined;
  }
}
