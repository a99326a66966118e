import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Hub } from "../support/hub.js";
import type { Exit } from "../support/runner/process.js";

export interface Sample {
  ms: number;
  /** The largest resident set of the process or any child. */
  megabytes: number;
  calls?: number;
}

/** Times the one program that `run` starts through the hub, leaving out set-up such as a runner's checkout. */
export async function timed<T extends Exit>(
  hub: Hub,
  run: () => Promise<T>,
): Promise<Sample & { result: T }> {
  const { processes } = hub;
  const start = processes.start;
  const file = join(hub.dir, "peak");
  let ms = 0;
  processes.start = (program, args, launch) => {
    const began = performance.now();
    const running = start.call(
      processes,
      "/usr/bin/time",
      ["-f", "%M", "-o", file, program, ...args],
      launch,
    );
    running.child.on("close", () => {
      ms = performance.now() - began;
    });
    return running;
  };
  try {
    const result = await run();
    if (result.code !== 0)
      throw new Error(`A timed run failed:\n${result.stdout.slice(-2000)}${result.stderr}`);
    return { ms, megabytes: Number(readFileSync(file, "utf8")) / 1024, result };
  } finally {
    processes.start = start;
  }
}
