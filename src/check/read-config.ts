import {
  AGENT_KEYS,
  type Config,
  configSchema,
  defaultConfig,
  fallbacksOf,
  PRESETS,
} from "../config/schema.js";
import { readableText } from "../packet/decode.js";
import { type Fault, fault, type RuleCode, Unreadable } from "../packet/fault.js";
import { displayValue, dottedPath, mismatches } from "../packet/mismatch.js";
import { fold, SECTIONS, type SectionName } from "../packet/model.js";
import { withDeadline } from "../reader/deadline.js";
import { nameKey } from "../reader/markdown/names.js";
import { DEFAULT_LIMITS } from "../reader/read.js";
import { dropEditsOnSecrets, locateSecrets } from "../reader/secret-lines.js";
import { numberLines, refuseConflict, type SourceLine } from "../reader/split.js";
import { readYaml, type Yaml } from "../reader/yaml/parse.js";
import type { Vocabulary } from "../reader/yaml/repair.js";
import { strayKey } from "../reader/yaml/stray-keys.js";
import { findSecrets } from "../text/secrets.js";
import { canonicalKey, nearMiss } from "../text/spelling.js";
import { RULES } from "./rules/rule.js";

const VOCABULARY: Vocabulary = {
  nested: new Set(
    [...AGENT_KEYS, ...SECTIONS, ...Object.keys(RULES), "ready", "invalid", "dispatched"].map(canonicalKey),
  ),
  prose: new Set(),
  sentenceLists: new Set(),
};

/** Gives the config, or else its faults. No file means the defaults. */
export function readConfig(bytes: Uint8Array | undefined): { config?: Config; faults: Fault[] } {
  if (!bytes) return { config: defaultConfig(), faults: [] };
  try {
    const source = readableText(bytes, DEFAULT_LIMITS.file_bytes);
    const lines = blankDocumentMarkers(numberLines(source));
    refuseConflict(lines);
    const { config, faults } = withDeadline(source, () => validate(readYaml(lines, VOCABULARY)));
    return config
      ? { config, faults }
      : { faults: dropEditsOnSecrets(faults, locateSecrets(findSecrets(source), source)) };
  } catch (error) {
    if (error instanceof Unreadable) return { faults: [error.fault] };
    throw error;
  }
}

/** Blanks out `---` above and below the config, which people copy from front matter. */
function blankDocumentMarkers(lines: SourceLine[]): SourceLine[] {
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
  const schemaFaults = mismatches(error?.issues ?? []).map((each) => {
    if (each.kind === "stray") return strayKey(yaml, each);
    const found = each.kind === "value" ? displayValue(each.found) : "";
    return fault(yaml.locate(each.path), {
      kind: "config-invalid/value",
      key: dottedPath(each.path),
      found,
      choices: each.choices,
    });
  });
  const faults = [...yaml.faults, ...schemaFaults, ...(config ? findContradictions(config, yaml) : [])];
  return faults.length > 0 ? { faults } : { config, faults };
}

/** Each fallback must be an agent, and following them must come to an end. */
function findFallbackFaults(config: Config, yaml: Yaml): Fault[] {
  const known = [...new Set([...Object.keys(config.agents), ...PRESETS])];
  return Object.entries(config.agents).flatMap(([agent, { fallback }]): Fault[] => {
    if (fallback === undefined) return [];
    const where = yaml.locate(["agents", agent, "fallback"]);
    if (!known.map(fold).includes(fold(fallback)))
      return [fault(where, { kind: "config-invalid/fallback-unknown", fallback, known })];
    return fallbacksOf(config, agent).has(fold(agent))
      ? [fault(where, { kind: "config-invalid/fallback-cycle", agent })]
      : [];
  });
}

function findContradictions(config: Config, yaml: Yaml): Fault[] {
  const { rules, agents, aliases } = config;
  const faults = findFallbackFaults(config, yaml);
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
    const choices = Object.keys(RULES);
    const meant = nearMiss(code, choices);
    if (!meant) faults.push(fault(where, { kind: "key-invalid/unexpected", key: `rules.${code}`, choices }));
    else if (meant !== code) faults.push(fault(where, { kind: "key-misspelt", key: code, meant }));
    else if (RULES[code as RuleCode].level === "fixed" && level !== "error") {
      faults.push(fault(where, { kind: "config-invalid/fixed-rule", code }));
    }
  }
  for (const [agent, { target, command, workflow, preset, args }] of Object.entries(agents)) {
    if (preset ? command : args) {
      const key = preset ? "command" : "args";
      faults.push(fault(yaml.locate(["agents", agent, key]), { kind: "config-invalid/preset", agent, key }));
      continue;
    }
    // Without its `target`, the agent's packets would silently go out as events that no workflow receives.
    const needs = [
      !preset && (target === "command") !== (command !== undefined) && "command",
      (target === "workflow_dispatch") !== (workflow !== undefined) && "workflow_dispatch",
    ].find((each) => each !== false);
    if (needs)
      faults.push(
        fault(yaml.locate(["agents", agent]), { kind: "config-invalid/needs", agent, target: needs }),
      );
  }
  return faults;
}
