import * as z from "zod";
import type { Contract } from "./contract.js";
import { choice, duration, flag, listOf, mapOf, text, whole } from "./scalars.js";

export const PACKET_FORMAT = 1;
const MAX_HOPS = 50;
const DEFAULT_VISITS = 3;

const name = text.max(100).regex(/^[^\n]*$/);
const hops = whole(1, MAX_HOPS);
const sentences = listOf(text);

/** One schema a key, so that a bad value never hides the next. */
export const KEYS = {
  from: name.describe("The agent that hands the work over."),
  to: name.describe("The agent that receives it."),
  task_summary: text.describe("The task, in at most 500 characters."),
  provenance: z
    .union([
      z.array(text).min(1),
      text.transform((only) => [only]),
      z
        .record(z.string(), z.union([text, z.array(text)]))
        .refine((sources) => Object.keys(sources).length > 0),
    ])
    .describe("Where the findings came from: paths, URLs, commits."),
  conclusions: sentences.describe("Established facts. Usually a body section."),
  constraints: sentences.describe("Hard conditions and prohibitions. Merged with the body section."),
  ruled_out: sentences.describe("Paths that failed, each with its reason. Usually a body section."),
  to_verify: sentences.describe("Doubts that the receiver must check. Usually a body section."),
  acceptance_criteria: sentences.describe("What done means. Numbered A1, A2… Merged with the body section."),
  history_strategy: choice("none", "summary+pointer", "full").describe("How much history the prompt holds."),
  idempotency: z
    .union([
      mapOf({ idempotent: flag, max_retries: whole(0, 10).default(0) }),
      flag.transform((idempotent) => ({ idempotent, max_retries: 0 })),
    ])
    .describe("Whether the task is safe to run twice, and how often to retry it unasked."),
  loop_guard: z
    .union([
      mapOf({ max_hops: hops, max_visits: hops.default(DEFAULT_VISITS) }),
      hops.transform((max_hops) => ({ max_hops, max_visits: DEFAULT_VISITS })),
    ])
    .describe("The most packets in a chain, and the most that one agent may receive."),
  parent: text.describe("The id of the packet whose work produced this one."),
  waives: listOf(
    mapOf({
      constraint: text.optional(),
      loop_guard: choice("reset").optional(),
      reason: z.string().trim().optional(),
    }),
  ).describe("Inherited constraints that no longer apply, each quoted and with a reason."),
  depends_on: listOf(text).describe("Ids that must be done before this packet goes out."),
  steps: listOf(mapOf({ id: name, do: text, depends_on: listOf(text).default([]) })).describe(
    "A graph of steps inside this one task.",
  ),
  route: choice("auto", "dag", "prose").describe("Whether the prompt shows the steps as a graph."),
  task_type: choice("chain", "parallel", "verifiable", "open").describe("Informs the router."),
  include_contents: listOf(text)
    .transform((paths) => (paths.every((path) => /^(none|无)$/i.test(path)) ? ("none" as const) : paths))
    .describe("Repository files to inline: path, or path#L10-L40."),
  budget_tokens: whole(1).describe("Ceiling for the rendered prompt."),
  timeout: duration.describe("How long an attempt may take: 90m, 6h, 2d."),
  cache_ttl: duration.describe("How long an equal packet's receipt may be reused."),
  draft: flag.describe("A draft is never dispatched."),
  kind: choice("full", "light").describe("A light packet needs only from, to and task_summary."),
  id: text.describe("The file name without its extension."),
  format: whole(1, PACKET_FORMAT).describe("The packet format."),
};

export type Key = keyof typeof KEYS;
export type KeyValues = { [K in Key]?: z.output<(typeof KEYS)[K]> };

export const NESTED_KEYS: Record<string, Key> = {
  idempotent: "idempotency",
  max_retries: "idempotency",
  max_hops: "loop_guard",
  max_visits: "loop_guard",
};

export function isKey(key: string): key is Key {
  return Object.hasOwn(KEYS, key);
}

/** Fills in the defaults. A key that is absent or invalid gets a value that causes no finding of its own. */
export function contractOf(values: KeyValues): Contract {
  const { id, conclusions, constraints, ruled_out, to_verify, acceptance_criteria, ...written } = values;
  return {
    format: PACKET_FORMAT,
    kind: "full",
    draft: false,
    from: "",
    to: "",
    task_summary: "",
    provenance: [],
    history_strategy: "summary+pointer",
    idempotency: { idempotent: false, max_retries: 0 },
    loop_guard: { max_hops: values.kind === "light" ? 5 : MAX_HOPS, max_visits: DEFAULT_VISITS },
    waives: [],
    depends_on: [],
    steps: [],
    route: "auto",
    include_contents: "none",
    ...written,
  };
}

/** The front matter as one schema, for editors. The task may be a body section, so it is not required here. */
export function frontMatterSchema(): z.ZodType {
  return z.looseObject(KEYS).partial().required({ from: true, to: true });
}
