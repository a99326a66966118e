// `result-file` takes how an agent ended from its job to `report`. It is masked in the agent's job, the only one that
// knows that job's credentials.
import { resolve } from "node:path";
import * as core from "@actions/core";
import * as z from "zod";
import type { CommandEnd } from "../dispatch/ports.js";
import { usageSchema } from "../packet/usage.js";
import { type Ended, findSetupFault, readCommandEnd } from "../targets/command-end.js";
import { claude } from "../targets/presets/claude.js";
import { openEnvelope } from "../targets/presets/envelope.js";
import { maskTexts } from "../text/secrets.js";
import { joinTexts, type Text } from "../text/text.js";
import { type LeftOut, leftOutSchema, MAX_FILE_MIB } from "../work/packing.js";
import { readIfPresent } from "../work/tree/files.js";
import { type ActionContext, resultInput } from "./context.js";
import { readInputFile, readInputJson, writeInputFile } from "./files.js";
import { actionWords } from "./messages.js";

const said = {
  answer: z.string(),
  output: z.string().optional(),
  usage: usageSchema.optional(),
  leftOut: leftOutSchema.optional(),
};
const text = z.object({ en: z.string(), zh: z.string() });

/** The agent can write to the file, so only these keys are read: none of them vouches for its work. */
const resultSchema = z.union([
  z.object({ kind: z.literal("answered"), ...said, failure: z.string().optional() }),
  z.object({ kind: z.literal("outage"), ...said, why: text }),
  z.object({ kind: z.literal("not-started"), ...said, why: text }),
]);

export type AgentResult = z.output<typeof resultSchema>;

export function writeResult(context: ActionContext, result: CommandEnd & { leftOut?: LeftOut }): void {
  writeInputFile(context, "result-file", JSON.stringify(maskTexts(result)));
}

/** Undefined if the agent's job left none. */
export function readResult(context: ActionContext): AgentResult | undefined {
  return resultSchema.safeParse(readInputJson(context, "result-file")).data;
}

/** Reads the files that the agent's step left, as a preset's output is read. */
export function readAgentEnd(context: ActionContext): CommandEnd {
  // A long run's events may be far over the limit for other inputs.
  const stdout = readIfPresent(
    resolve(context.repository.git.directory, core.getInput("execution-file")),
  ).toString();
  // claude-code-action fails its step for an answer in plain text, which may hold a receipt all the same.
  const hasFinished = (resultInput("outcome") ?? "success") === "success" || openEnvelope(stdout)?.answer;
  const ended: Ended = { kind: "exited", status: hasFinished ? 0 : 1, stdout, stderr: "" };
  const why = findSetupFault({ ...claude, login: actionWords.replaceKey }, ended);
  return why
    ? { kind: "not-started", answer: "", why }
    : readCommandEnd(ended, readInputFile(context, "receipt-file"), context.language);
}

/** Why the patch is not the whole of the work, if it is not. A person must then look. */
export function explainWithheld(leftOut: LeftOut | undefined): Text | undefined {
  const { credential = [], large = [] } = leftOut ?? {};
  const reasons = [
    ...(credential.length > 0 ? [actionWords.credentialLeftOut(credential)] : []),
    ...(large.length > 0 ? [actionWords.largeLeftOut(large, MAX_FILE_MIB)] : []),
  ];
  return reasons.length > 0 ? joinTexts([...reasons, actionWords.afterLeftOut], " ") : undefined;
}

export function explainNested(leftOut: LeftOut | undefined): Text | undefined {
  return leftOut?.nested.length ? actionWords.nestedLeftOut(leftOut.nested) : undefined;
}
