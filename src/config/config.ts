import * as z from "zod";
import { readableText } from "../packet/decode.js";
import { type Fault, fault, type RuleCode, Unreadable } from "../packet/fault.js";
import { dotted, mismatches, shown } from "../packet/mismatch.js";
import { fold, SECTIONS, type SectionName } from "../packet/model.js";
import { choice, duration, flag, listOf, mapOf, text, whole } from "../packet/scalars.js";
import { withDeadline } from "../reader/deadline.js";
import { numberLines, refuseConflict, type SourceLine } from "../reader/envelope.js";
import { nameKey } from "../reader/markdown/names.js";
import { DEFAULT_LIMITS } from "../reader/read.js";
import { placesOf, sparingSecrets } from "../reader/secret-lines.js";
import { readYaml, type Yaml } from "../reader/yaml/parse.js";
import type { Vocabulary } from "../reader/yaml/repair.js";
import { strayKey } from "../reader/yaml/stray-keys.js";
import { findSecrets } from "../text/secrets.js";
import { canonicalKey, nearMiss } from "../text/spelling.js";
import { LEVELS } from "./levels.js";

export const CONFIG_PATH = ".github/handoff.yml";
export const TARGETS = ["repository_dispatch", "workflow_dispatch", "issue", "command", "outbox"] as const;
export type TargetName = (typeof TARGETS)[number];

const label = text.max(50);
const folder = text
  .transform((path) => path.replaceAll("\\", "/").replace(/^(\.\/)+|\/+$/g, ""))
  .refine((path) => path.split("/").every((part) => !["", ".", "..", ".git"].includes(part)));

const agentShape = {
  target: choice(...TARGETS).optional(),
  runs_in: choice("action", "cli")
    .optional()
    .describe("Who sends to this agent, if not its target's usual sender."),
  models: listOf(text).default([]).describe("Attempt N uses the Nth; the last repeats."),
  max_running: whole(1).optional().describe("The most attempts under way at once."),
  timeout: duration.optional().describe("For packets that state none."),
  workflow: text.optional().describe("For workflow_dispatch: the workflow's file name."),
  command: z.array(z.string()).min(1).optional().describe("For command: the program and its arguments."),
  labels: listOf(label).default([]).describe("For issue."),
  assignees: listOf(text).default([]).describe("For issue."),
};
const agentSchema = mapOf(agentShape);
export type Agent = z.output<typeof agentSchema>;

const aliasNames: z.ZodType<string[]> = z.union([
  z.array(text),
  text.transform((names) => names.split(/[,，、] */)),
]);
const aliasShape = Object.fromEntries(SECTIONS.map((name) => [name, aliasNames.optional()]));

export const configSchema = mapOf({
  packets: folder.default("packets").describe("The folder that holds the packets."),
  language: choice("auto", "en", "zh").default("auto").describe("Of messages. auto follows each packet."),
  strict: flag.default(false).describe("Warnings block dispatch too."),
  rules: z
    .record(z.string(), choice("off", "warning", "error"))
    .default({})
    .describe("Levels by rule code."),
  aliases: mapOf(aliasShape as Record<SectionName, z.ZodOptional<z.ZodType<string[]>>>)
    .prefault({})
    .describe("More names for the sections."),
  labels: mapOf({
    ready: label.default("handoff:ready"),
    invalid: label.default("handoff:invalid"),
    dispatched: label.default("handoff:dispatched"),
  }).prefault({}),
  limits: mapOf({
    file_bytes: whole(1024, 16 * 1024 * 1024).default(DEFAULT_LIMITS.file_bytes),
    front_matter_bytes: whole(256, 1024 * 1024).default(DEFAULT_LIMITS.front_matter_bytes),
  }).prefault({}),
  max_per_run: whole(1).default(20).describe("The most packets that one run sends."),
  default_target: choice("repository_dispatch", "issue", "outbox")
    .optional()
    .describe("For agents that name none."),
  agents: z
    .record(
      z.string(),
      agentSchema.nullable().transform((agent) => agent ?? agentSchema.parse({})),
    )
    .default({}),
});

export type Config = z.output<typeof configSchema>;

const VOCABULARY: Vocabulary = {
  nested: new Set(
    [...Object.keys(agentShape), ...SECTIONS, ...Object.keys(LEVELS), "ready", "invalid", "dispatched"].map(
      canonicalKey,
    ),
  ),
  prose: new Set(),
  sentenceLists: new Set(),
};

export function defaultConfig(): Config {
  return configSchema.parse({});
}

export function agentNamed(config: Config, name: string): Agent | undefined {
  return Object.entries(config.agents).find(([known]) => fold(known) === fold(name))?.[1];
}

/** Gives the config, or else its faults. No file means the defaults. */
export function readConfig(bytes: Uint8Array | undefined): { config?: Config; faults: Fault[] } {
  if (!bytes) return { config: defaultConfig(), faults: [] };
  try {
    const source = readableText(bytes, DEFAULT_LIMITS.file_bytes);
    const lines = withoutMarkers(numberLines(source));
    refuseConflict(lines);
    const { config, faults } = withDeadline(source, () => validate(readYaml(lines, VOCABULARY)));
    return config
      ? { config, faults }
      : { faults: sparingSecrets(faults, placesOf(findSecrets(source), source)) };
  } catch (error) {
    if (error instanceof Unreadable) return { faults: [error.fault] };
    throw error;
  }
}

/** Out of habit, people put a `---` above the config, and another below it. */
function withoutMarkers(lines: SourceLine[]): SourceLine[] {
  const isContent = ({ text }: SourceLine): boolean => !/^(---|\.\.\.|%YAML [\d.]+)?\s*(#.*)?$/.test(text);
  const [first, last] = [lines.findIndex(isContent), lines.findLastIndex(isContent)];
  return lines.map((line, index) => (index < first || index > last ? { ...line, text: "" } : line));
}

function validate(yaml: Yaml): { config?: Config; faults: Fault[] } {
  if (!yaml.entries) return { faults: yaml.faults };
  // `x-` keys are a place for anchors.
  const own = yaml.entries.filter(({ key }) => !/^x[-_]/i.test(key));
  const written = Object.fromEntries(own.map(({ key, value }) => [key, value]));
  const { data: config, error } = configSchema.safeParse(written, { reportInput: true });
  const misfits = mismatches(error?.issues ?? []).map((each) => {
    if (each.kind === "stray") return strayKey(yaml, each);
    const found = each.kind === "value" ? shown(each.found) : "";
    return fault(yaml.locate(each.path), {
      kind: "config-invalid/value",
      key: dotted(each.path),
      found,
      choices: each.choices,
    });
  });
  const faults = [...yaml.faults, ...misfits, ...(config ? contradictions(config, yaml) : [])];
  return faults.length > 0 ? { faults } : { config, faults };
}

function contradictions({ rules, agents, aliases }: Config, yaml: Yaml): Fault[] {
  const faults: Fault[] = [];
  const aliased = new Map<string, SectionName>();
  for (const section of SECTIONS) {
    for (const alias of aliases[section] ?? []) {
      const other = aliased.get(nameKey(alias)) ?? section;
      aliased.set(nameKey(alias), other);
      if (other !== section)
        faults.push(fault(yaml.locate(["aliases", section]), { kind: "config-invalid/alias", alias, other }));
    }
  }
  for (const [code, level] of Object.entries(rules)) {
    const where = yaml.locate(["rules", code]);
    const choices = Object.keys(LEVELS);
    const meant = nearMiss(code, choices);
    if (!meant) faults.push(fault(where, { kind: "key-invalid/unexpected", key: `rules.${code}`, choices }));
    else if (meant !== code) faults.push(fault(where, { kind: "key-misspelt", key: code, meant }));
    else if (LEVELS[code as RuleCode] === "fixed" && level !== "error") {
      faults.push(fault(where, { kind: "config-invalid/fixed-rule", code }));
    }
  }
  for (const [agent, { target, command, workflow }] of Object.entries(agents)) {
    // A command without its target would silently go out as an event that nobody hears.
    const needs = [
      (target === "command") !== (command !== undefined) && "command",
      (target === "workflow_dispatch") !== (workflow !== undefined) && "workflow_dispatch",
    ].find((each) => each !== false);
    if (needs)
      faults.push(
        fault(yaml.locate(["agents", agent]), { kind: "config-invalid/needs", agent, target: needs }),
      );
  }
  return faults;
}
