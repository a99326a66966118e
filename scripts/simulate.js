// Runs the simulation in test/simulation at length: npm run simulate -- [schedules] [first-seed] [threads]
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { root } from "./root.js";

/** Seeds that a thread takes at a time. */
const BATCH = 100;

if (isMainThread) await main();
else {
  const { simulate } = await import(workerData);
  parentPort.on("message", async ({ first, count }) => parentPort.postMessage(await simulate(first, count)));
}

async function main() {
  const [schedules = 10_000, first = 1, threads = availableParallelism()] = process.argv.slice(2).map(Number);
  if (![schedules, first, threads].every((value) => Number.isSafeInteger(value) && value > 0)) {
    console.error("Usage: npm run simulate -- [schedules] [first-seed] [threads], all whole numbers from 1.");
    process.exit(2);
  }
  const end = first + schedules;
  const bundle = await bundleSimulation();
  const tallies = [];
  let next = first;

  const started = process.cpuUsage();
  const work = async () => {
    // Nearly all that a schedule allocates is short-lived.
    const worker = new Worker(new URL(import.meta.url), {
      workerData: bundle,
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    while (next < end) {
      worker.postMessage({ first: next, count: Math.min(BATCH, end - next) });
      next += BATCH;
      const [tally] = await once(worker, "message");
      tallies.push(tally);
      if (process.stderr.isTTY) process.stderr.write(`${Math.min(tallies.length * BATCH, schedules)}\r`);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, Math.ceil(schedules / BATCH)) }, work));
  const { user, system } = process.cpuUsage(started);
  report(tallies, `Seeds ${first} to ${end - 1}`, (user + system) / 1000 / schedules);
}

/** A bundle runs faster than the same code under a TypeScript loader. Gives its URL. */
async function bundleSimulation() {
  const { build } = await import("esbuild");
  const outfile = join(root, "node_modules/.cache/simulation.mjs");
  await build({
    entryPoints: [join(root, "test/simulation/simulate.ts")],
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outfile,
  });
  return pathToFileURL(outfile).href;
}

function report(tallies, range, milliseconds) {
  const total = (pick) => tallies.reduce((sum, tally) => sum + pick(tally), 0).toLocaleString("en");
  for (const fault of Object.keys(tallies[0].faults))
    console.log(`${total(({ faults }) => faults[fault]).padStart(10)}  ${fault}`);
  const counts = ["steps", "sends", "receipts"].map((name) => `${total((tally) => tally[name])} ${name}`);
  console.log(`\n${range}: ${counts.join(", ")}, ${milliseconds.toFixed(1)} ms of CPU a schedule.`);

  const breaches = tallies.flatMap((tally) => tally.breaches).sort((a, b) => a.seed - b.seed);
  for (const { seed, breach, detail } of breaches.slice(0, 20))
    console.log(`Seed ${seed}: ${breach}: ${detail}`);
  if (breaches.length === 0) return console.log("Every invariant held.");
  const failed = new Set(breaches.map(({ seed }) => seed)).size;
  console.log(`${failed} failed. Replay one with: npm run simulate -- 1 ${breaches[0].seed}`);
  process.exitCode = 1;
}
