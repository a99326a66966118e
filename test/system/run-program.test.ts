import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { type Program, runProgram } from "../../src/system/run-program.js";

function shell(script: string, more: Partial<Program> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "handoff-program-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { PATH: process.env.PATH, PWD: "/" };
  const result = runProgram({ command: ["sh", "-c", script], cwd: folder, folder, env, ...more });
  return { folder, result };
}

/** Moves the clock past any time limit once the program has written the file `ready`. */
async function expireWhenReady(folder: string) {
  while (!existsSync(join(folder, "ready"))) await new Promise((resolve) => setTimeout(resolve, 20));
  const now = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + 2 * HOUR);
  onTestFinished(() => clock.mockRestore());
}

const HOUR = 3_600_000;

test("programs run side by side, each with its own input, output and status", async () => {
  const runs = ["甲", "b"].map((input) => shell("cat; echo oops >&2; exit 3", { input }).result);
  expect(await Promise.all(runs)).toEqual(
    ["甲", "b"].map((stdout) => ({ kind: "exited", status: 3, stdout, stderr: "oops\n" })),
  );
  expect(process.listeners("SIGHUP").map(({ name }) => name)).not.toContain("interrupt");
});

test("a stale PWD is replaced by the real directory", async () => {
  const { folder, result } = shell("", { command: ["printenv", "PWD"] });
  expect(await result).toMatchObject({ stdout: `${folder}\n` });
});

test("at its time limit a program gets SIGTERM, and time to finish", async () => {
  const script = "trap 'sleep 0.2; echo saved; exit 0' TERM; touch ready; sleep 600 & wait";
  const { folder, result } = shell(script, { timeoutMs: HOUR, graceMs: 30_000 });
  await expireWhenReady(folder);
  expect(await result).toMatchObject({ kind: "timed-out", status: 0, stdout: "saved\n" });
});

test("a child that has its own process group and ignores SIGTERM is killed after its parent has gone", async () => {
  const child = "trap '' TERM; echo $$ > pid; touch ready; exec sleep 600";
  const parent = `child_process.spawn("sh", ["-c", ${JSON.stringify(child)}], { detached: true })`;
  const { folder, result } = shell("", {
    command: [process.execPath, "-e", parent],
    timeoutMs: HOUR,
    graceMs: 200,
  });
  await expireWhenReady(folder);
  expect(await result).toMatchObject({ kind: "timed-out", status: "SIGTERM" });
  const pid = Number(readFileSync(join(folder, "pid"), "utf8"));
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 30_000 });
});

test("a process that has ended is not running, though its parent never collects it", async () => {
  const parent = spawn("sh", ["-c", "sleep 0.5 & echo $!; exec sleep 600"]);
  onTestFinished(() => void parent.kill());
  const child = Number(await once(parent.stdout, "data"));
  await vi.waitFor(() => expect(isRunning(child)).toBe(false), { timeout: 10_000 });
  expect(isRunning(Number(parent.pid))).toBe(true);
});

test("a program that prints without end is stopped, and the tail of its output is kept", async () => {
  const result = await shell("exec yes").result;
  expect(result.kind).toBe("too-much-output");
  expect(result).toHaveProperty("stdout.length", 1024 * 1024);
});
