#!/usr/bin/env node
import module from "node:module";
import { join } from "node:path";
import { cacheFolder } from "../system/cache-folder.js";
import { findUpward } from "../system/find-upward.js";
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
  keepCompiledCode();
  const status = await (await import("./command-line.js")).main(argv, process);
  if (status !== 0) process.exitCode = status;
}

/** From Node 22.8. Its own choice of folder is a temporary one, where an agent's sandbox may write. */
function keepCompiledCode(): void {
  const folder = cacheFolder(findUpward(".git", process.cwd()) ?? process.cwd());
  if (folder)
    (module as { enableCompileCache?(folder: string): void }).enableCompileCache?.(join(folder, "code"));
}

await start();
