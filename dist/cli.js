#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  cacheFolder
} from "./chunk-system-cache-folder.shared.js";
import {
  findUpward
} from "./chunk-system-find-upward.shared.js";
import {
  learnSecrets
} from "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import "./chunk-fs.shared.js";
import "./chunk-runtime.shared.js";

// src/cli/main.ts
import module from "node:module";
import { join } from "node:path";
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
}
async function start() {
  learnSecrets(process.env);
  const argv = process.argv.slice(2);
  if (argv[0] === "hook" && [void 0, ";"].includes(argv[1]))
    return (await import("./chunk-cli-hook-hook.js")).runHook();
  keepCompiledCode();
  const status = await (await import("./chunk-cli-command-line.js")).main(argv, process);
  if (status !== 0) process.exitCode = status;
}
function keepCompiledCode() {
  const folder = cacheFolder(findUpward(".git", process.cwd()) ?? process.cwd());
  if (folder)
    module.enableCompileCache?.(join(folder, "code"));
}
await start();
export {
  start
};
