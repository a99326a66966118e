import * as z from "zod";
import type { Contract } from "./contract.js";
import { choice, duration, flag, listOf, mapOf, text, whole } from "./scalars.js";

export const PACKET_FORMAT = 1;
const MAX_HOPS = 50;
const DEFAULT_VISITS = 3;

const name = text.max(100).regex(/^[^\n]*$/);
const hops = whole(1, MAX_HOPS);
const sentences = listOf(text);

/** Built on first use: a packet has few of the keys, and building them all takes longer than reading it. */
function key<T>(description: string, schema: () => z.ZodType<T>): z.ZodType<T> {
  return z.lazy(() => schema().describe(description));
}

/** One schema a key, so that a bad value never hides the next. */
export const KEYS = {
  from: key("The agent that hands the work over.", () => name),
  to: key("The agent that receives it.", () => name.regex(/^[^,，、]*$/)),
  task_summary: key("The task, in at most 500 characters.", () => text),
  provenance: key("Where the findings came from: paths, URLs, commits.", () =>
    z.union([
      z.array(text).min(1),
      text.transform((only) => [only]),
      z
        .record(z.string(), z.union([text, z.array(text)]))
        .refine((sources) => Object.keys(sources).length > 0),
    ]),
  ),
  conclusions: key("Established facts. Usually a body section.", () => sentences),
  constraints: key("Hard conditions and prohibitions. Merged with the body section.", () => sentences),
  ruled_out: key("Paths that failed, each with its reason. Usually a body section.", () => sentences),
  to_verify: key("Doubts that the receiver must check. Usually a body section.", () => sentences),
  acceptance_criteria: key(
    "What done means. Numbered A1, A2… Merged with the body section.",
    () => sentences,
  ),
  history_strategy: key("How much history the prompt holds.", () =>
    choice("none", "summary+pointer", "full"),
  ),
  idempotency: key("Whether the task is safe to run twice, and how often to retry it unasked.", () =>
    z.union([
      mapOf({ idempotent: flag, max_retries: whole(0, 10).default(0) }),
      flag.transform((idempotent) => ({ idempotent, max_retries: 0 })),
    ]),
  ),
  loop_guard: key("The most packets in a chain, and the most that one agent may receive.", () =>
    z.union([
      mapOf({ max_hops: hops, max_visits: hops.default(DEFAULT_VISITS) }),
      hops.transform((max_hops) => ({ max_hops, max_visits: DEFAULT_VISITS })),
    ]),
  ),
  parent: key("The id of the packet whose work produced this one.", () => text),
  waives: key("Inherited constraints that no longer apply, each quoted and with a reason.", () =>
    listOf(
      mapOf({
        constraint: text.optional(),
        loop_guard: choice("reset").optional(),
        reason: z.string().trim().optional(),
      }),
    ),
  ),
  depends_on: key("Ids that must be done before this packet goes out.", () => listOf(text)),
  steps: key("A graph of steps inside this one task.", () =>
    listOf(mapOf({ id: name, do: text, depends_on: listOf(text).default([]) })),
  ),
  route: key("Whether the prompt shows the steps as a graph.", () => choice("auto", "dag", "prose")),
  task_type: key("Informs the router.", () => choice("chain", "parallel", "verifiable", "open")),
  include_contents: key("Repository files to inline: path, or path#L10-L40.", () =>
    listOf(text).transform((paths) =>
      paths.every((path) => /^(none|无)$/i.test(path)) ? ("none" as const) : paths,
    ),
  ),
  budget_tokens: key("Ceiling for the rendered prompt.", () => whole(1)),
  timeout: key("How long an attempt may take: 90m, 6h, 2d.", () => duration),
  cache_ttl: key("How long an equal packet's receipt may be reused.", () => duration),
  draft: key("A draft is never dispatched.", () => flag),
  kind: key("A light packet needs only from, to and task_summary.", () => choice("full", "light")),
  id: key("The file name without its extension.", () => text),
  format: key("The packet format.", () => whole(1, PACKET_FORMAT)),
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
