import { expect, test } from "vitest";
import { Progress } from "../../src/cli/progress.js";

const request = (id: string) =>
  ({ pointer: { claim: id }, packet: { id, contract: { to: "claude" } } }) as never;

test("progress lists who is running and for how long, within the terminal, and erases itself", () => {
  let [now, last] = [0, ""];
  const write = (text: unknown) => {
    last = String(text);
    return true;
  };
  const progress = new Progress({ write, columns: 24, rows: 4 }, () => now);
  progress.start(request("a"));
  now = 65_000;
  progress.start(request("缓存配额"));
  expect(last).toBe("\r\x1b[1A\x1b[J 1m05s  a         clau…\n    0s  缓存配额  clau…\n");
  progress.start(request("c"));
  expect(last).toMatch(/\n {2}\+1\n$/);
  progress.end(request("缓存配额"));
  progress.end(request("a"));
  expect(last).toBe("\r\x1b[2A\x1b[J    0s  c  claude\n");
  progress.end(request("c"));
  expect(last).toBe("\r\x1b[1A\x1b[J");
});
