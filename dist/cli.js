#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/cli/main.ts
if (process.argv.length === 3 && process.argv[2] === "hook") await (await import("./chunk-cli-hook-hook.js")).runHook();
else await import("./chunk-cli-command-line.js");
