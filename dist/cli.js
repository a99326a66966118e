#!/usr/bin/env node
const require = process.getBuiltinModule ?? (await import("node:module")).createRequire(import.meta.url);

// src/cli/main.ts
var modules = process.getBuiltinModule?.("node:module");
modules?.enableCompileCache?.();
await import("./chunks/cli-run.js");
