#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/cli/main.ts
var modules = process.getBuiltinModule?.("node:module");
modules?.enableCompileCache?.();
await import("./chunks/cli-run.js");
