import { expect, test } from "vitest";
import type { DispatchRun } from "../../src/dispatch/dispatch.js";
import { runTotal } from "../../src/views/dispatch.js";

test("a packet that is retried counts once in the total", () => {
  const run = { sent: [{ id: "a" }, { id: "a" }, { id: "b" }], statuses: [] } as unknown as DispatchRun;
  expect(runTotal(run)).toEqual({ en: "2 packets went out.", zh: "已发出 2 个交接包。" });
});
