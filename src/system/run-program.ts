import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Options } from "execa";
import which from "which";
import { writeAtomically } from "./atomic-write.js";
import { haltIfInterrupted, onInterrupt } from "./interrupt.js";
import { endProcessTree } from "./process-tree.js";

export interface Program {
  /** The program and its arguments. No shell reads them. */
  command: string[];
  cwd: string;
  /** Its whole environment. */
  env: NodeJS.ProcessEnv;
  input?: string;
  /**
   * An existing folder for the files `stdin`, `stdout` and `stderr`. Unlike pipes they outlast this process, and a
   * daemon that the program leaves behind cannot keep anyone waiting on them.
   */
  folder: string;
  timeoutMs?: number;
  /** How long it has between SIGTERM and SIGKILL. */
  graceMs?: number;
  /** What it leaves running is otherwise ended when it exits. */
  mayLeaveDaemons?: boolean;
  /** Goes into the environment of all that it starts, by which those are found. Random by default. */
  mark?: string;
  /** If it throws, the program is not started. */
  beforeStart?(): void;
  onStart?(pid: number): void;
}

type Limit = "timed-out" | "too-much-output";

export type ProgramResult =
  | { kind: "not-started"; reason: string }
  /** `status` is the exit code, or the name of the signal that ended it. Of the output there is only the tail. */
  | { kind: "exited" | Limit; status: number | string; stdout: string; stderr: string };

/** A program that prints in a loop is ended before it fills the disk. */
export const MAX_OUTPUT_MIB = 256;
const MIB = 1024 * 1024;
const TAIL_BYTES = MIB;
const GRACE_MS = 5000;
const WATCH_MS = 100;

/** Runs a program until it exits or passes a limit. Then, or at an interrupt, its whole process tree is ended. */
export async function runProgram(program: Program): Promise<ProgramResult> {
  const files: number[] = [];
  // Listening from before the start leaves no moment at which Ctrl-C ends this process and not the program.
  const stopListening = onInterrupt({});
  try {
    let started: Started;
    try {
      const open = (name: string, flags: string): number =>
        files.push(openSync(join(program.folder, name), flags));
      writeAtomically(join(program.folder, "stdin"), program.input ?? "");
      open("stdin", "r");
      // Not in append mode, in which Git Bash's programs cannot write.
      open("stdout", "w+");
      open("stderr", "w+");
      started = await start(program, files as StandardFiles);
    } catch (error) {
      return { kind: "not-started", reason: (error as Error).message };
    }
    return await supervise(program, started, files as StandardFiles);
  } finally {
    stopListening();
    for (const file of files) closeSync(file);
  }
}

/** The tail of what a program has printed, for when the process that ran it is gone. */
export function readStandardOutput(folder: string): string {
  const file = openSync(join(folder, "stdout"), "a+");
  try {
    return readTail(file);
  } finally {
    closeSync(file);
  }
}

type StandardFiles = [stdin: number, stdout: number, stderr: number];

interface Started {
  pid: number;
  mark: string;
  status: Promise<number | string>;
}

async function start(
  { command: [file = "", ...args], cwd, env, mark = randomUUID(), beforeStart }: Program,
  stdio: StandardFiles,
): Promise<Started> {
  // Imported on first use, because loading execa takes longer than checking a packet.
  const { execa } = await import("execa");
  await haltIfInterrupted();
  beforeStart?.();
  // On Windows, execa leaves a missing program to cmd.exe, which starts and then exits with 1.
  if (process.platform === "win32") which.sync(/[\\/]/.test(file) ? resolve(cwd, file) : file);
  const child = execa(file, args, {
    cwd,
    // Some programs trust `PWD` over their real directory.
    env: { ...env, PWD: resolve(cwd), HANDOFF_PROCESSES: `${env.HANDOFF_PROCESSES ?? ""}${mark}` },
    extendEnv: false,
    // execa's types know only the descriptors up to 9.
    stdio: stdio as Options["stdio"],
    detached: process.platform !== "win32",
    reject: false,
  });
  if (child.pid === undefined) throw new Error((await child).originalMessage);
  return { pid: child.pid, mark, status: child.then(({ signal, exitCode }) => signal ?? exitCode ?? 1) };
}

async function supervise(
  { timeoutMs = Infinity, graceMs = GRACE_MS, mayLeaveDaemons, onStart }: Program,
  { pid, mark, status: exit }: Started,
  [, stdout, stderr]: StandardFiles,
): Promise<ProgramResult> {
  let limit: Limit | undefined;
  let ending: Promise<void> | undefined;
  const end = (): Promise<void> => {
    ending ??= endProcessTree(pid, mark, graceMs);
    return ending;
  };
  const deadline = Date.now() + timeoutMs;
  const watch = setInterval(() => {
    if (Date.now() >= deadline) limit ??= "timed-out";
    if (fstatSync(stdout).size + fstatSync(stderr).size > MAX_OUTPUT_MIB * MIB) limit ??= "too-much-output";
    if (limit) void end();
  }, WATCH_MS);
  const stopWatching = onInterrupt({ stop: end });
  onStart?.(pid);

  const status = await exit;
  clearInterval(watch);
  await (mayLeaveDaemons ? ending : end());
  await haltIfInterrupted();
  stopWatching();
  return { kind: limit ?? "exited", status, stdout: readTail(stdout), stderr: readTail(stderr) };
}

function readTail(file: number): string {
  const { size } = fstatSync(file);
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  return tail.toString("utf8", 0, readSync(file, tail, 0, tail.length, size - tail.length));
}
