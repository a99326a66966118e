import { Script } from "node:vm";
import { fault, Unreadable } from "../packet/fault.js";

/** Many times what any file within the limits takes, so that a busy machine does not change a verdict. */
const DEADLINE_MS = 30_000;
/** No text this short is slow, and setting the deadline costs as much as reading it. */
const ALWAYS_QUICK = 4096;

const call = new Script("work()");

/**
 * The last guard, for slow input that no limit foresaw. A timer cannot interrupt synchronous work, but the
 * timeout of a script that calls it can.
 */
export function withDeadline<T>(text: string, work: () => T, scale = 1): T {
  if (text.length <= ALWAYS_QUICK) return work();
  try {
    return call.runInNewContext({ work }, { timeout: Math.ceil(DEADLINE_MS * scale) }) as T;
  } catch (error) {
    const timedOut = (error as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (timedOut) throw new Unreadable(fault(1, { kind: "too-complex/deadline" }));
    if (error instanceof RangeError) throw new Unreadable(fault(1, { kind: "too-complex/nesting" }));
    throw error;
  }
}
