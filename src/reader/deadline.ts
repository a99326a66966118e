import { Script } from "node:vm";
import { fault, Unreadable } from "../packet/fault.js";

/** Many times what any file within the limits takes, so that a busy machine does not change a verdict. */
const DEADLINE_MS = 30_000;
/** No text this short is slow, and setting the deadline costs as much as reading it. */
const UNGUARDED_LENGTH = 4096;

const call = new Script("work()");

/**
 * Stops work on slow input that the size limits let through. A timer cannot interrupt synchronous code, so it runs in
 * a `vm` script, whose timeout can.
 */
export function withDeadline<T>(text: string, work: () => T, scale = 1): T {
  if (text.length <= UNGUARDED_LENGTH) return work();
  try {
    return call.runInNewContext({ work }, { timeout: Math.ceil(DEADLINE_MS * scale) }) as T;
  } catch (error) {
    const timedOut = (error as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (timedOut) throw new Unreadable(fault(1, { kind: "too-complex/deadline" }));
    if (error instanceof RangeError) throw new Unreadable(fault(1, { kind: "too-complex/nesting" }));
    throw error;
  }
}
