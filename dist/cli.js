#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  learnSecrets
} from "./chunk-text-known-secrets.shared.js";
import "./chunk-runtime.shared.js";

// src/cli/main.ts
learnSecrets(process.env);
if (process.argv.length === 3 && process.argv[2] === "hook") await (await import("./chunk-cli-hook-hook.js")).runHook();
else await import("./chunk-cli-command-line.js");
