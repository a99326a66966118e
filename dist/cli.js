#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  learnSecrets
} from "./chunk-text-known-secrets.shared.js";
import "./chunk-runtime.shared.js";

// src/cli/main.ts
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
  const status = await (await import("./chunk-cli-command-line.js")).main(argv, process);
  if (status !== 0) process.exitCode = status;
}
await start();
export {
  start
};
