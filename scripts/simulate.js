// Runs the simulation in test/simulation at length: npm run simulate -- [schedules] [first-seed]
import { simulate } from "../test/simulation/simulate.js";

const [schedules = 10_000, first = 1] = process.argv.slice(2).map(Number);
if (![schedules, first].every((value) => Number.isSafeInteger(value) && value > 0)) {
  console.error("Usage: npm run simulate -- [schedules] [first-seed], both whole numbers from 1.");
  process.exit(2);
}

const started = process.cpuUsage();
const { steps, sends, receipts, faults, breaches } = await simulate(first, schedules);
const { user, system } = process.cpuUsage(started);

const figure = (count) => count.toLocaleString("en");
for (const [fault, count] of Object.entries(faults)) console.log(`${figure(count).padStart(10)}  ${fault}`);
console.log(
  `\nSeeds ${first} to ${first + schedules - 1}: ${figure(steps)} steps, ${figure(sends)} sends, ` +
    `${figure(receipts)} receipts, ${((user + system) / 1000 / schedules).toFixed(1)} ms of CPU a schedule.`,
);
for (const { seed, breach, detail } of breaches.slice(0, 20))
  console.log(`Seed ${seed}: ${breach}: ${detail}`);
if (breaches.length === 0) {
  console.log("Every invariant held.");
} else {
  const failed = new Set(breaches.map(({ seed }) => seed)).size;
  console.log(`${figure(failed)} failed. Replay one with: npm run simulate -- 1 ${breaches[0].seed}`);
  process.exitCode = 1;
}
