// Hands seeded tasks along a chain of agents in three ways, on your own model, and scores what arrives.
// Usage: npm run bench:relay -- run relay.jsonl --endpoint http://127.0.0.1:8080/v1 --model NAME
//        npm run bench:relay -- report relay.jsonl
import { InvalidArgumentError, Option, program } from "commander";
import { runRelay } from "../test/relay/relay.js";
import { formatReport } from "../test/relay/report.js";
import { readResults } from "../test/relay/results.js";
import { LANGUAGES } from "../test/relay/words.js";

function parseCount(text) {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 9999.");
  return Number(text);
}

program
  .command("run")
  .description("run the cases that the file lacks, and print the report")
  .argument("<results>", "a file that takes each case as it finishes")
  .requiredOption(
    "--endpoint <url>",
    "an OpenAI-compatible API; it is sent HANDOFF_RELAY_KEY, if that is set",
  )
  .requiredOption("--model <name>", "the model of every agent")
  .option("--seeds <count>", "tasks, each run for one hop and for five in each language", parseCount, 50)
  .addOption(new Option("--languages <code...>", "of the tasks").choices(LANGUAGES).default(LANGUAGES))
  .option("--minutes <count>", "stop after this long", parseCount, 60)
  .option("--max-tokens <count>", "of each reply; a model that reasons needs far more", parseCount, 400)
  .action(async (results, { minutes, ...options }) => {
    const finished = await runRelay({
      ...options,
      results,
      key: process.env.HANDOFF_RELAY_KEY,
      signal: AbortSignal.timeout(minutes * 60_000),
      onResult: ({ seed, language, hops, seconds }) =>
        console.error(`Finished seed ${seed}, ${language}, hops: ${hops}, in ${seconds} s`),
    });
    console.log(formatReport(finished));
  });

program
  .command("report")
  .description("print the report of a run, finished or not")
  .argument("<results>", "the run's file")
  .action((results) => console.log(formatReport(readResults(results))));

await program.parseAsync().catch((error) => program.error(error.message));
