import { onTestFinished, TestRunner } from "vitest";
import { type Hub, type HubOptions, openHub } from "./hub.js";

export type { Hub } from "./hub.js";
export { light, packet, receipt } from "./packets.js";
export { ZERO_SHA } from "./runner/events.js";
export { killGroup } from "./runner/process.js";

/** A hub that closes with the test. `npm run test:fast` skips a test that asks for one. */
export async function createHub(options?: HubOptions): Promise<Hub> {
  if (process.env.TEST_MODE === "fast") TestRunner.getCurrentTest()?.context.skip();
  const hub = await openHub({ keepWarm: process.env.TEST_MODE !== "versions", ...options });
  onTestFinished(() => hub.close());
  return hub;
}
