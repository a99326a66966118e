// Times the built bundles against their targets. Needs GNU time, for peak memory.
// Usage: npm run bench [-- rounds [only rows whose name matches this pattern]]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { benchmark } from "../test/bench/benchmark.js";
import { installOnDemand } from "./on-demand.js";
import { root } from "./root.js";

let installed;
function peers() {
  installed ??= installOnDemand(["markdownlint-cli2@0.22.1", "rumdl@0.2.75"]);
  const modules = join(installed.folder, "node_modules");
  // The binary itself: the package's own launcher would add a start of Node to it.
  const binary = readdirSync(join(modules, "@rumdl"))[0];
  return {
    markdownlint: join(modules, "markdownlint-cli2/markdownlint-cli2-bin.mjs"),
    rumdl: join(modules, "@rumdl", binary, "rumdl"),
  };
}

const [rounds = "7", only = ""] = process.argv.slice(2);
process.exitCode = (await benchmark({ project: root, peers, rounds: Number(rounds), only })) ? 0 : 1;
