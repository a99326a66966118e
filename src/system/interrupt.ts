// Ctrl-C ends every program, then saves what must be saved, and then ends this process by the same signal.
import { setImmediate as nextTurn } from "node:timers/promises";

export interface Cleanup {
  /** Ctrl-C does not reach a program in its own process group, so this must end it. */
  stop?(): Promise<void>;
  /** Called when every program has ended. */
  save?(): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const cleanups = new Set<Cleanup>();
let interruption: Promise<void> | undefined;

/** Gives the function that takes the cleanup back. */
export function onInterrupt(cleanup: Cleanup): () => void {
  if (cleanups.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) stopListening();
  };
}

/** After an interrupt, the process ends before this returns. Await it before starting anything. */
export async function haltIfInterrupted(): Promise<void> {
  // A signal that came during synchronous work is seen only after a whole turn of the event loop.
  await nextTurn();
  await nextTurn();
  await interruption;
}

function interrupt(signal: NodeJS.Signals): void {
  interruption ??= Promise.all([...cleanups].map(({ stop }) => stop?.())).then(() => {
    for (const { save } of cleanups) save?.();
    stopListening();
    interruption = undefined;
    process.kill(process.pid, signal);
    // The first process of a container ignores a signal that it does not handle.
    if (process.pid === 1) process.exit(130);
  });
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, interrupt);
}
