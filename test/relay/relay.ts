// Runs the cases that the results file lacks, until all are done or the time is up.

import { ARM_NAMES, ARMS, type ArmName, type Ask, buildQuestion } from "./arms.js";
import { complete, type ModelOptions, type Reply } from "./model.js";
import { type ArmResult, appendResult, type Case, type CaseResult, openResults } from "./results.js";
import { REFUSED, scoreRelay } from "./score.js";
import { createTask } from "./task.js";
import type { Language } from "./words.js";

export interface RelayOptions extends ModelOptions {
  results: string;
  seeds: number;
  languages: readonly Language[];
  onResult?: (result: CaseResult) => void;
}

/** Gives every result in the file. A case counts only once all three arms have finished it. */
export async function runRelay(options: RelayOptions): Promise<CaseResult[]> {
  const { model, maxTokens, signal } = options;
  const results = openResults(options.results);
  if (results.some((each) => each.model !== model || each.maxTokens !== maxTokens))
    throw new Error(`${options.results} is from another --model or --max-tokens. Name a new --results file.`);

  try {
    for (const next of listCases(options)) {
      if (results.some((each) => isSameCase(each, next))) continue;
      const start = Date.now();
      const arms = {} as CaseResult["arms"];
      for (const arm of ARM_NAMES) arms[arm] = await runArm(options, arm, next);
      const result = { ...next, model, maxTokens, seconds: Math.round((Date.now() - start) / 1000), arms };
      appendResult(options.results, result);
      results.push(result);
      options.onResult?.(result);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return results;
}

/** Seed by seed, so that a short run has as many cases of one kind as of another. */
function* listCases({ seeds, languages }: RelayOptions): Generator<Case> {
  for (let seed = 1; seed <= seeds; seed++)
    for (const language of languages) for (const hops of [1, 5]) yield { seed, language, hops };
}

function isSameCase(a: Case, b: Case): boolean {
  return a.seed === b.seed && a.language === b.language && a.hops === b.hops;
}

async function runArm(model: ModelOptions, arm: ArmName, { seed, language, hops }: Case): Promise<ArmResult> {
  const task = createTask(seed, language);
  const replies: Reply[] = [];
  const ask: Ask = async (messages) => {
    const reply = await complete(model, messages);
    replies.push(reply);
    return reply.text;
  };
  // One sender learns all five notes, or five senders learn one each.
  const handoff = await ARMS[arm](ask, language, hops === 1 ? [task.notes.join("\n")] : task.notes);
  const score =
    handoff === undefined ? REFUSED : scoreRelay(task, handoff, await ask(buildQuestion(task, handoff)));
  return { ...score, tokens: replies.reduce((sum, { tokens }) => sum + tokens, 0), handoff, replies };
}
