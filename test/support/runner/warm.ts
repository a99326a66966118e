// Four fifths of a command's time go to starting Node and to running code for the first time. So a process that has
// run the bundle is kept, and runs the next command too.
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { isolatedEnv } from "../environment.js";
import type { Exit, Launch } from "./process.js";

const PROGRAM = new URL("warm-process.js", import.meta.url);
const MAX_IDLE = 2;
/** Node reads these only as it starts. */
const READ_AT_START = /^(NODE_|LANG|LC_|TZ$)/;

const idle = new Map<string, ChildProcess[]>();

export function canRunWarm({ env, input }: Launch): boolean {
  const usual = isolatedEnv("");
  return (
    input !== null && Object.keys(env).every((name) => !READ_AT_START.test(name) || env[name] === usual[name])
  );
}

/** `isTaken` says whether the test has laid hands on the process, which then serves no other command. */
export function runWarm(entry: string, args: string[], launch: Launch, isTaken: () => boolean) {
  const waiting = idle.get(entry) ?? [];
  idle.set(entry, waiting);
  const child = waiting.pop() ?? startProcess(entry, launch);
  const mark = randomUUID();
  child.send({ ...launch, args, mark });

  const exit = Promise.all([readUntil(child.stdout, mark), readUntil(child.stderr, mark)]).then(
    async ([[stdout, status], [stderr, alsoStatus]]): Promise<Exit> => {
      if (status === undefined || alsoStatus === undefined) {
        if (child.exitCode === null && child.signalCode === null) await once(child, "exit");
        return { code: child.exitCode, signal: child.signalCode, stdout, stderr };
      }
      if (isTaken() || waiting.length >= MAX_IDLE) child.disconnect();
      else waiting.push(child);
      return { code: Number(status), signal: null, stdout, stderr };
    },
  );
  return { child, exit };
}

/** It ends with the test runner, whose channel is all that it waits for. */
function startProcess(entry: string, { cwd, env }: Launch): ChildProcess {
  return fork(PROGRAM, [entry], {
    cwd,
    env,
    execArgv: ["--max-semi-space-size=2"],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    serialization: "advanced",
    detached: true,
  });
}

/** The output of one command, and the exit status that follows the mark. There is none if the process ends. */
function readUntil(stream: Readable, mark: string): Promise<[output: string, status?: string]> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let tail = "";
    const finish = () => {
      stream.off("data", read).off("end", finish);
      resolve(`${Buffer.concat(chunks)}`.split(mark) as [string, string?]);
    };
    const read = (chunk: Buffer) => {
      chunks.push(chunk);
      tail = (tail + chunk.toString("latin1")).slice(-2 * mark.length);
      if (tail.includes(mark) && tail.endsWith("\n")) finish();
    };
    stream.on("data", read).on("end", finish);
  });
}
