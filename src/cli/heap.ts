import { setFlagsFromString } from "node:v8";

const MANY_PACKETS = 2000;

/**
 * Reading a packet leaves about 30 KB that only a full garbage collection frees, and V8 puts that off until the heap
 * has grown fourfold. For many packets, this asks it to collect sooner.
 */
export function boundHeap(packets: number): void {
  if (packets >= MANY_PACKETS) setFlagsFromString("--heap-growing-percent=20");
}
