import { type ChildProcess, spawn } from "node:child_process";
import type { Env } from "../environment.js";
import { canRunWarm, runWarm } from "./warm.js";

export interface Exit {
  /** `null` when a signal ended it. */
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** Await it for the result, or use `child` while it runs. */
export type Running<T> = Promise<T> & { child: ChildProcess };

export interface Launch {
  cwd: string;
  env: Env;
  /** `null` leaves standard input open for the test to write to. */
  input?: string | Buffer | null;
}

/** Starts programs without blocking, since the stand-in that they call shares this thread. */
export class Processes {
  readonly #live = new Set<Running<Exit>>();

  constructor(private readonly keepWarm = false) {}

  /** Runs an entry of the product, in a process that has run it before where that makes no difference. */
  node(entry: string, args: string[], launch: Launch, ownProcess = false): Running<Exit> {
    if (ownProcess || !this.keepWarm || !canRunWarm(launch))
      return this.start(process.execPath, [entry, ...args], launch);
    let isTaken = false;
    const { child, exit } = runWarm(entry, args, launch, () => isTaken);
    const running = withChild(
      exit.finally(() => this.#live.delete(running)),
      () => {
        isTaken ||= this.#live.has(running);
        if (!isTaken)
          throw new Error("The command has ended. To use `child` even then, pass `ownProcess: true`.");
        return child;
      },
    );
    this.#live.add(running);
    return running;
  }

  start(program: string, args: string[], { cwd, env, input }: Launch): Running<Exit> {
    // Its own process group lets clean-up end whatever it started, too.
    const child = spawn(program, args, { cwd, env, detached: true });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    // A program may exit without reading its input.
    child.stdin.on("error", () => {});
    if (input !== null) child.stdin.end(input);
    const exit = new Promise<Exit>((resolve, reject) => {
      child.on("error", reject);
      child.on("close", (code, signal) => {
        this.#live.delete(running);
        resolve({ code, signal, stdout: `${Buffer.concat(stdout)}`, stderr: `${Buffer.concat(stderr)}` });
      });
    });
    const running = Object.assign(exit, { child });
    this.#live.add(running);
    return running;
  }

  async killAll(): Promise<void> {
    const live = [...this.#live];
    for (const { child } of live) killGroup(child);
    await Promise.allSettled(live);
  }
}

/** Ends a process with all that it started, as the loss of a runner would. */
export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

export function mapRunning<T>(running: Running<Exit>, read: (exit: Exit) => T): Running<T> {
  return withChild(running.then(read), () => running.child);
}

function withChild<T>(result: Promise<T>, get: () => ChildProcess): Running<T> {
  return Object.defineProperty(result, "child", { get }) as Running<T>;
}
