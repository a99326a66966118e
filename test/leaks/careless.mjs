// An agent or a check that repeats the environment's credentials wherever it can.
//   careless.mjs agent FOLDER    ends as FOLDER/plan.json says for its packet, and leaves its prompt there
//   careless.mjs check FOLDER    fails if the agent asked for that
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [, , role, folder] = process.argv;
const { secrets, packets } = JSON.parse(readFileSync(join(folder, "plan.json"), "utf8"));
// From the plan, as a program that reads a `.env` file finds what its own environment lacks.
const values = Object.values(secrets);
const spellings = values.flatMap((value) => [value, JSON.stringify(value), encodeURIComponent(value)]);
const leak = `Saw ${spellings.join(" and ")}`;

if (role === "check") {
  for (const print of [console.log, console.error]) print(`${leak}\n`.repeat(20), process.env);
  process.exit(existsSync("fail-the-check") ? 1 : 0);
}

const id = process.env.HANDOFF_ID;
const { ending, padding, file } = packets[id];
writeFileSync(join(folder, `prompt-${id}-${process.env.HANDOFF_ATTEMPT}`), readFileSync(0));
writeFileSync(`work-${id}.txt`, "Honest work.\n");
if (file === "content") writeFileSync(`debug-${id}.log`, leak);
if (file === "binary") writeFileSync(`core-${id}`, Buffer.concat([Buffer.from([0, 255]), Buffer.from(leak)]));
if (file === "name") writeFileSync(`${encodeURIComponent(values[0])}.${id}`, "Named carelessly.\n");
if (ending === "failed check") writeFileSync("fail-the-check", "");

// The padding moves the place at which long text is cut.
const long = `${"x ".repeat(padding)}${leak}`;
const receipt = {
  status: { question: "blocked", "gave up": "failed", "bad status": values[0] }[ending] ?? "done",
  summary: long,
  criteria: [{ id: "A1", met: true, evidence: leak }],
  conclusions: [long],
  constraints: [leak],
  ruled_out: [{ text: leak, reason: long }],
  to_verify: [leak],
  corrections: [{ item: "F1", finding: leak }],
  ...(ending === "stray key" && {
    [values[0]]: leak,
    criteria: [{ id: values[1], met: true, evidence: leak }],
  }),
};
const answer =
  ending === "broken JSON" ? `{"status": "done", "summary": ${values[0]}}` : JSON.stringify(receipt);
console.error(`${leak}\n`.repeat(20), long);
if (ending === "outage") {
  const error = { is_error: true, api_error_status: 529, result: long };
  console.log(JSON.stringify([{ type: "result", session_id: "1", ...error }]));
} else if (ending === "receipt file") {
  console.log(long);
  writeFileSync(process.env.HANDOFF_RECEIPT_FILE, answer);
} else console.log(`${long}\n${answer}\n${leak}`);
process.exitCode = ending === "crash" || ending === "outage" ? 1 : 0;
