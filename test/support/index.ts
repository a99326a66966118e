import { onTestFinished } from "vitest";
import { type Hub, type HubOptions, openHub } from "./hub.js";

export type { Hub } from "./hub.js";
export { light, packet, receipt } from "./packets.js";
export { ZERO_SHA } from "./runner/events.js";
export { killGroup } from "./runner/process.js";

/** A hub that closes with the test. This is the only support file that needs vitest. */
export async function createHub(options?: HubOptions): Promise<Hub> {
  const hub = await openHub(options);
  onTestFinished(() => hub.close());
  return hub;
}
