import * as z from "zod";
import { sumUsage, usageSchema } from "../../packet/usage.js";
import { t } from "../../text/text.js";
import { causeOfStatus, type Preset, type ProgramEvent, type Stop, type Transcript } from "./preset.js";

const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);

const eventSchema = z.object({
  type: z.string(),
  item: optional(z.object({ type: z.string(), text: optional(z.string()) })),
  usage: optional(usageSchema),
  message: optional(z.string()),
  error: optional(z.object({ message: z.string() })),
});

// Codex reports a failure in words alone.
const STATUS = /^(?:unexpected status|exceeded retry limit, last status:) (\d{3})/;
const NO_LOGIN = /^Missing environment variable|access token could not be refreshed|(log|sign) in again/i;
const OUTAGE =
  /^(Reconnecting|Connection failed|stream disconnected|Quota exceeded|rate limit)|high demand|at capacity|usage limit/i;

export const codex: Preset = {
  title: "Codex",
  install: "npm install -g @openai/codex",
  login: t("Run `codex login`, or set `CODEX_API_KEY`.", "请运行 `codex login`，或设置 `CODEX_API_KEY`。"),
  env: {},
  // Its sandbox runs any command, so the checks need no rule.
  command: ({ args, model, schemaFile }) => [
    ...["codex", "exec", "--sandbox", "workspace-write"],
    ...(model ? ["--model", model] : []),
    ...[...args, "--json", "--output-schema", schemaFile],
  ],
  input: (prompt) => prompt,
  isOwnEvent: ({ type }) => /^(thread|turn|item)\.\w+$|^error$/.test(type),
  read,
};

function read(printed: ProgramEvent[]): Transcript {
  const events = printed.map((event) => eventSchema.parse(event));
  const said = events.flatMap(({ type, item }) =>
    type === "item.completed" && item?.type === "agent_message" ? (item.text ?? []) : [],
  );
  const last = events.at(-1);
  // Any message may have the schema's shape, so only the last of a finished turn is the answer.
  const isFinished = last?.type === "turn.completed";
  const answer = isFinished ? (said.pop() ?? "") : "";
  const error = last?.error?.message ?? last?.message;
  const silence: Stop | undefined =
    isFinished && !answer
      ? { cause: "task", detail: "Codex ended with no message, as it does when the model refuses." }
      : undefined;
  return {
    answer,
    remarks: said,
    usage: sumUsage(events.map(({ usage }) => usage)),
    stop: error === undefined ? silence : { cause: causeOf(error), detail: error },
    // Items of type `error` are warnings.
    idle: events[0]?.type === "thread.started" && events.every(({ item }) => !item || item.type === "error"),
  };
}

function causeOf(message: string): Stop["cause"] {
  const [, status] = STATUS.exec(message) ?? [];
  if (status) return causeOfStatus(Number(status));
  return OUTAGE.test(message) ? "outage" : NO_LOGIN.test(message) ? "login" : "task";
}
