import * as z from "zod";
import { fold, SECTIONS, type SectionName } from "../packet/model.js";
import { choice, duration, EXPECTS, flag, listOf, mapOf, text, wholeNumber } from "../packet/scalars.js";
import { DEFAULT_LIMITS } from "../reader/read.js";
import { type Text, t } from "../text/text.js";

export const CONFIG_PATH = ".github/handoff.yml";
export const TARGETS = ["repository_dispatch", "workflow_dispatch", "issue", "command", "outbox"] as const;
export type TargetName = (typeof TARGETS)[number];
export const PRESETS = ["claude", "codex"] as const;
export type PresetName = (typeof PRESETS)[number];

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
  max_running: wholeNumber(1).optional().describe("The most attempts under way at once."),
  fallback: text.optional().describe("The agent that takes over after a rate limit or an outage."),
  timeout: duration.optional().describe("For packets that state none."),
  workflow: text.optional().describe("For workflow_dispatch: the workflow's file name."),
  command: z.array(z.string()).min(1).optional().describe("For command: the program and its arguments."),
  preset: choice(...PRESETS)
    .optional()
    .describe("The program that runs it on this machine, in place of a command."),
  args: z.array(z.string()).optional().describe("More arguments for the preset."),
  labels: listOf(label).default([]).describe("For issue."),
  assignees: listOf(text).default([]).describe("For issue."),
};
export const AGENT_KEYS = Object.keys(agentShape);
export const agentSchema = mapOf(agentShape);
export type Agent = z.output<typeof agentSchema>;

const program = z.array(z.string()).min(1);
const env = listOf(text)
  .optional()
  .describe("Variables that it gets although they are named like credentials.");
const checkSchema: z.ZodType<{ command: string[]; timeout?: string; env?: string[] }> = z.union([
  program.transform((command) => ({ command })),
  mapOf({ command: program, timeout: duration.optional(), env }),
]);
const setupSchema: z.ZodType<{ command: string[]; env?: string[] }> = z.union([
  program.transform((command) => ({ command })),
  mapOf({ command: program, env }),
]);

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
    file_bytes: wholeNumber(1024, 16 * 1024 * 1024).default(DEFAULT_LIMITS.file_bytes),
    front_matter_bytes: wholeNumber(256, 1024 * 1024).default(DEFAULT_LIMITS.front_matter_bytes),
  }).prefault({}),
  max_per_run: wholeNumber(1).default(20).describe("The most packets that one run sends."),
  default_target: choice("repository_dispatch", "issue", "outbox")
    .optional()
    .describe("For agents that name none."),
  checks: z
    .record(z.string(), checkSchema)
    .default({})
    .describe("Programs that a packet's must_pass may name."),
  setup: setupSchema.optional().describe("Prepares a fresh checkout or a copy for the checks."),
  deny_narratives: flag.default(true).describe("The hook denies a long delegation that names no packet."),
  agents: z
    .record(
      z.string(),
      agentSchema.nullable().transform((agent): Agent => {
        if (!agent) return agentSchema.parse({});
        return agent.preset ? { ...agent, target: agent.target ?? "command" } : agent;
      }),
    )
    .default({}),
});

export type Config = z.output<typeof configSchema>;

const NAMES = t("a name, or a list of names", "名称或名称列表");
const LABEL = t("a label of at most 50 characters", "不超过 50 个字符的标签名");

/** Completes "Write …" in the message about a bad value, by the last part of the key's name. */
export const CONFIG_EXPECTS: Record<string, Text> = {
  packets: t("a folder inside the repository", "仓库内的一个目录"),
  strict: EXPECTS.flag,
  deny_narratives: EXPECTS.flag,
  rules: t(
    "a map from rule code to `off`, `warning` or `error`",
    "从规则代码到 `off`、`warning` 或 `error` 的映射",
  ),
  aliases: t("a map such as `{constraints: [Red lines]}`", "映射，如 `{constraints: [红线]}`"),
  labels: t("label names of at most 50 characters", "不超过 50 个字符的标签名"),
  ready: LABEL,
  invalid: LABEL,
  dispatched: LABEL,
  limits: t(
    "a map of `file_bytes` and `front_matter_bytes`",
    "含 `file_bytes` 和 `front_matter_bytes` 的映射",
  ),
  file_bytes: t("a whole number from 1024 to 16777216", "1024 到 16777216 的整数"),
  front_matter_bytes: t("a whole number from 256 to 1048576", "256 到 1048576 的整数"),
  max_per_run: EXPECTS.count,
  max_running: EXPECTS.count,
  agents: t("a map such as `{codex: {target: issue}}`", "映射，如 `{codex: {target: issue}}`"),
  command: t(
    "the program and its arguments as a list, as in `[claude, -p, --permission-mode, acceptEdits]`",
    "程序及其参数组成的列表，如 `[claude, -p, --permission-mode, acceptEdits]`",
  ),
  checks: t(
    "a map from a name to a program and its arguments, as in `{tests: [npm, test]}`",
    "从名称到程序及其参数的映射，如 `{tests: [npm, test]}`",
  ),
  setup: t(
    "the program and its arguments as a list, as in `[npm, ci]`",
    "程序及其参数组成的列表，如 `[npm, ci]`",
  ),
  args: t("a list of arguments, as in `[--effort, high]`", "参数列表，如 `[--effort, high]`"),
  env: NAMES,
  models: NAMES,
  assignees: NAMES,
};

export function defaultConfig(): Config {
  return configSchema.parse({});
}

/** The folded names of an agent's fallback, of that one's, and so on. */
export function fallbacksOf(config: Config, name: string): Set<string> {
  const next = (each: string): string[] => [findAgent(config, each)?.fallback ?? []].flat().map(fold);
  const chain = new Set(next(name));
  for (const each of chain) for (const fallback of next(each)) chain.add(fallback);
  return chain;
}

export function findAgent(config: Config, name: string): Agent | undefined {
  return Object.entries(config.agents).find(([known]) => fold(known) === fold(name))?.[1];
}
