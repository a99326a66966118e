#!/usr/bin/env node
import { learnSecrets } from "../text/known-secrets.js";

learnSecrets(process.env);
// An agent calls the hook at each tool call, and most calls need none of the rest of the program.
if (process.argv.length === 3 && process.argv[2] === "hook") await (await import("./hook/hook.js")).runHook();
else await import("./command-line.js");
