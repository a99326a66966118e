#!/usr/bin/env node

// From Node 22 on, this keeps the compiled code between runs. It covers only what is loaded after it.
const modules = process.getBuiltinModule?.("node:module") as { enableCompileCache?(): void } | undefined;
modules?.enableCompileCache?.();
await import("./run.js");

export {};
