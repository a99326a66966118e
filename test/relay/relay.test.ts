import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import type { Message } from "./model.js";
import { type RelayOptions, runRelay } from "./relay.js";
import { formatReport, wilsonInterval } from "./report.js";
import { readResults } from "./results.js";
import { scoreRelay } from "./score.js";
import { createTask, listFeasible, satisfies } from "./task.js";
import { LANGUAGES, WORDS } from "./words.js";

/** Serves `script` as a model on loopback. Every reply costs ten tokens. */
async function serve(script: (messages: Message[]) => string): Promise<RelayOptions> {
  const server = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: Message[] };
    const choices = [{ message: { content: script(messages) }, finish_reason: "stop" }];
    response.end(JSON.stringify({ choices, usage: { prompt_tokens: 7, completion_tokens: 3 } }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "handoff-relay-"));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    model: "scripted",
    maxTokens: 200,
    signal: new AbortController().signal,
    results: join(folder, "results.jsonl"),
    seeds: 1,
    languages: LANGUAGES,
  };
}

/** Passes on its own notes and nothing that it received, and chooses wrongly whenever what it sees allows that. */
function forgetfulModel(messages: Message[]): string {
  const language = messages[0].content.startsWith(WORDS.en.task) ? "en" : "zh";
  const { labels, write, choose } = WORDS[language];
  const { notes, constraints, offers } = createTask(1, language);
  const request = messages[1].content;
  if (request.endsWith(choose)) {
    const known = constraints.filter((_, index) => request.includes(notes[index]));
    const allowed = offers.filter((offer) => known.every((each) => satisfies(offer, each)));
    const wrong = allowed.find((offer) => !constraints.every((each) => satisfies(offer, each)));
    return (wrong ?? allowed[0]).code;
  }
  const own = notes.filter((note) => request.slice(request.lastIndexOf(labels.notes)).includes(note));
  if (!request.endsWith(write.packet)) return own.join(" ");
  const fields = `## Conclusions\nNone\n## Constraints\n- ${own.join("\n- ")}\n## Ruled out\nNone`;
  return messages.length === 2 ? fields : `${fields}\n## To verify\nNone`;
}

test("every task has one feasible offer, and needs each of its constraints", () => {
  for (const language of LANGUAGES)
    for (let seed = 1; seed <= 200; seed++) {
      const task = createTask(seed, language);
      expect(listFeasible(task)).toHaveLength(1);
      for (const index of task.constraints.keys()) {
        expect(listFeasible({ ...task, constraints: task.constraints.toSpliced(index, 1) })).toHaveLength(2);
        expect(scoreRelay(task, task.notes[index], "").reached).toBe(0.2);
      }
    }
});

test("a scripted model is scored on what reaches the last agent, and on every token", async () => {
  const repairs: string[] = [];
  const options = await serve((messages) => {
    if (messages.length > 2) repairs.push(messages[3].content);
    return forgetfulModel(messages);
  });
  const results = await runRelay(options);

  const whole = { reached: 1, outcome: "feasible" };
  const expected = LANGUAGES.flatMap((language) => [
    {
      language,
      hops: 1,
      arms: {
        narrative: { ...whole, tokens: 20 },
        trace: { ...whole, tokens: 20 },
        packet: { ...whole, tokens: 30 },
      },
    },
    {
      language,
      hops: 5,
      arms: {
        narrative: { reached: 0.2, outcome: "infeasible", tokens: 60 },
        trace: { ...whole, tokens: 60 },
        packet: { ...whole, tokens: 110 },
      },
    },
  ]);
  expect(results).toMatchObject(expected);
  expect(repairs[0]).toContain("To verify");
  expect(repairs.at(-1)).toContain("待验证");
  expect(formatReport(results)).toContain(
    "| zh | 5 | narrative | 1 | 20% (1–87) | 0% (0–79) | 60 (60–60) | 0 | 0 | 0 |",
  );
});

test("a packet that stays invalid delivers nothing, and an answer must name one offer", async () => {
  const [{ arms }] = await runRelay(await serve(() => "P1 or P2"));
  expect(arms.packet).toMatchObject({ reached: 0, outcome: "refused", tokens: 30 });
  expect(arms.narrative).toMatchObject({ reached: 0, outcome: "unclear" });
  expect(arms.trace).toMatchObject({ reached: 1, outcome: "unclear" });
});

test("a run that is cut short keeps its finished cases, and the next goes on from there", async () => {
  const timeLimit = new AbortController();
  let requests = 0;
  const options = await serve((messages) => {
    if (++requests === 10) timeLimit.abort();
    return forgetfulModel(messages);
  });
  expect(await runRelay({ ...options, signal: timeLimit.signal })).toHaveLength(1);
  const rows = formatReport(readResults(options.results)).match(/^\| (en|zh) \| \d \| \w+ \| \d+/gm);
  expect(rows).toEqual(["narrative", "trace", "packet"].map((arm) => `| en | 1 | ${arm} | 1`));

  await runRelay(options);
  const cases = readResults(options.results).map(({ language, hops }) => `${language} ${hops}`);
  expect(cases).toEqual(["en 1", "en 5", "zh 1", "zh 5"]);
  await expect(runRelay({ ...options, model: "other" })).rejects.toThrow("Name a new --results file");
});

test("the interval for 8 of 10 is Wilson's", () => {
  const [low, high] = wilsonInterval([1, 1, 1, 1, 1, 1, 1, 1, 0, 0]);
  expect(low).toBeCloseTo(0.4902, 3);
  expect(high).toBeCloseTo(0.9433, 3);
});
