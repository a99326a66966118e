// Preloaded into `handoff`. FAULT is "KIND STEP": at that write of a landing, the disk fills or a signal comes.
const fs = require("node:fs");

const [kind, step] = process.env.FAULT.split(" ");
const { appendFileSync, existsSync } = fs;
let left = Number(step);
let hasBegun = false;

for (const name of ["renameSync", "mkdirSync", "writeFileSync", "copyFileSync", "rmdirSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    hasBegun ||= existsSync(".git/handoff-landing");
    if (hasBegun && left-- === 0) {
      appendFileSync(`${process.env.T}/fault`, name);
      if (kind === "ENOSPC")
        throw Object.assign(new Error("ENOSPC: no space left on device"), { code: kind });
      process.kill(process.pid, kind);
    }
    return real(...args);
  };
}
require("node:module").syncBuiltinESMExports();
