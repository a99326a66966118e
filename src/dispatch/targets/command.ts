import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { targetWords } from "../../messages/targets.js";
import { textOf } from "../../packet/decode.js";
import { receiptJsonSchema } from "../../packet/receipt.js";
import { milliseconds } from "../../packet/scalars.js";
import { maskSecrets } from "../../packet/secrets.js";
import type { Delivery, Parcel, Target } from "../world.js";

const OUTPUT_KEPT = 1024 * 1024;
const ERRORS_QUOTED = 2000;
const LONGEST_TIMER = 2 ** 31 - 1;
/** How long output may trail the exit. A daemon that the agent left behind would hold the pipes for ever. */
const DRAIN_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs the agent's command, without a shell, with the prompt on standard input. */
export function command(directory: string): Target {
  return {
    receives: true,
    async send(parcel) {
      const scratch = await mkdtemp(join(tmpdir(), "handoff-"));
      const files = { receipt: join(scratch, "receipt.json"), schema: join(scratch, "receipt-schema.json") };
      try {
        await writeFile(files.schema, JSON.stringify(receiptJsonSchema()));
        const delivery = await run(parcel, directory, files);
        const written = await readFile(files.receipt).then(
          (bytes) => textOf(bytes) ?? bytes.toString(),
          () => "",
        );
        return "answer" in delivery && written.trim() ? { ...delivery, answer: written } : delivery;
      } finally {
        await rm(scratch, { recursive: true, force: true });
      }
    },
  };
}

async function run(
  { agent, pointer, prompt, timeout }: Parcel,
  cwd: string,
  files: Record<"receipt" | "schema", string>,
): Promise<Delivery> {
  const model = pointer.model ?? "";
  const [program = "", ...args] = (agent?.command ?? []).map((word) => word.replaceAll("{model}", model));
  const env = {
    // The Action's inputs hold a token that can write the ledger, which the agent was not given.
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_"))),
    HANDOFF_ID: pointer.id,
    HANDOFF_ATTEMPT: String(pointer.attempt),
    HANDOFF_MODEL: model,
    HANDOFF_RECEIPT_FILE: files.receipt,
    HANDOFF_RECEIPT_SCHEMA_FILE: files.schema,
  };
  try {
    // In a process group of its own, so that a timeout ends whatever it started too.
    const child = spawn(program, args, { cwd, env, detached: process.platform !== "win32" });
    await once(child, "spawn");
    return supervise(child, prompt, timeout);
  } catch (error) {
    return { kind: "refused", why: targetWords.notRunnable(program, (error as Error).message) };
  }
}

function supervise(
  child: ChildProcessWithoutNullStreams,
  prompt: string,
  timeout: string | undefined,
): Promise<Delivery> {
  return new Promise((resolve) => {
    const [stdout, stderr] = [tail(child.stdout), tail(child.stderr)];
    let timedOut = false;
    const expire = (): void => {
      timedOut = true;
      killGroup(child, "SIGKILL");
    };
    const timer =
      timeout === undefined ? undefined : setTimeout(expire, Math.min(milliseconds(timeout), LONGEST_TIMER));
    // That group no longer hears the terminal, so an interrupt is passed on before it ends this process.
    const passOn = (signal: NodeJS.Signals): void => {
      killGroup(child, signal);
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, passOn);

    child.on("exit", () => {
      clearTimeout(timer);
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], DRAIN_MS).unref();
    });
    child.on("close", (status, signal) => {
      for (const signal of SIGNALS) process.off(signal, passOn);
      const errors = maskSecrets(stderr()).slice(-ERRORS_QUOTED).trim();
      const failure =
        status === 0 ? undefined : `${targetWords.died(String(signal ?? status)).en}\n${errors}`.trim();
      resolve(
        timedOut ? { kind: "timed-out", answer: stdout() } : { kind: "answered", answer: stdout(), failure },
      );
    });
    // An agent that does not read its input closes the pipe, which is its right.
    child.stdin.on("error", () => undefined).end(prompt);
  });
}

function tail(stream: NodeJS.ReadableStream): () => string {
  let text = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    text = (text + chunk).slice(-OUTPUT_KEPT);
  });
  return () => text;
}

function killGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    process.kill(-Number(child.pid), signal);
  } catch {
    child.kill(signal);
  }
}
