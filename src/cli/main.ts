#!/usr/bin/env node
import { learnSecrets } from "../text/known-secrets.js";

// A reader such as `head` may leave early, which is no error of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

/** Exported so that tests can run many commands in one process. */
export async function start(): Promise<void> {
  learnSecrets(process.env);
  const argv = process.argv.slice(2);
  // An agent calls the hook at each tool call, and most calls need none of the rest of the program.
  // cmd.exe passes on the `; exit 0` that follows it in the clients' settings.
  if (argv[0] === "hook" && [undefined, ";"].includes(argv[1]))
    return (await import("./hook/hook.js")).runHook();
  const status = await (await import("./command-line.js")).main(argv, process);
  if (status !== 0) process.exitCode = status;
}

await start();
