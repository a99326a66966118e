import { CONFIG_PATH, type Config } from "../config/schema.js";
import { type Fault, fault, type Problem } from "../packet/fault.js";
import type { Tree } from "../packet/tree.js";
import { DEFAULT_LIMITS } from "../reader/read.js";
import { TooLarge } from "../text/input.js";
import { nearMiss } from "../text/spelling.js";
import { Failure } from "../text/text.js";
import { findingsText } from "./messages/findings.js";
import { readConfig } from "./read-config.js";
import type { Finding } from "./verdict.js";

export class InvalidConfig extends Failure {
  constructor(readonly findings: Finding[]) {
    super("config-invalid", findingsText(findings));
  }
}

const ROOT_LOOKALIKES = ["handoff.yml", "handoff.yaml", ".handoff.yml", ".handoff.yaml"];
const GITHUB_LOOKALIKE =
  /^\.github\/\.?([a-z_-]+?)(?:[-_./](?:packets|config))?(?:\.(?:ya?ml|yam|ym|json|toml)(?:\.txt|\.ya?ml)?)?$/;

/** Whether someone who wrote a file at this path probably meant the default config. */
export function resemblesConfig(path: string): boolean {
  const name = GITHUB_LOOKALIKE.exec(path.toLowerCase())?.[1];
  return name === undefined ? ROOT_LOOKALIKES.includes(path) : nearMiss(name, ["handoff"]) !== undefined;
}

/** A tree's config, or else what is wrong with it. Only the default config may be absent. */
export function loadConfig(tree: Tree, path: string): { config?: Config; findings: Finding[] } {
  const refusal = (where: string, problem: Problem): { findings: Finding[] } => ({
    findings: [configFinding(where, fault(1, problem))],
  });
  const kind = tree.kindOf(path);
  if (kind === undefined) {
    if (path !== CONFIG_PATH) return refusal(path, { kind: "config-invalid/absent" });
    const misnamed = findLookalike(tree);
    if (misnamed) return refusal(misnamed, { kind: "config-invalid/misnamed", meant: path });
  } else if (kind !== "file") return refusal(path, { kind: "unreadable/link" });
  const [bytes] = kind ? tree.read([path]) : [];
  if (bytes instanceof TooLarge)
    return refusal(path, { kind: "too-large/file", bytes: bytes.bytes, limit: DEFAULT_LIMITS.file_bytes });
  if (bytes instanceof Error) throw bytes;
  const { config, faults } = readConfig(bytes);
  return { config, findings: faults.map((each) => configFinding(path, each)) };
}

export function requireConfig(tree: Tree, path: string): Config {
  const { config, findings } = loadConfig(tree, path);
  if (!config) throw new InvalidConfig(findings);
  return config;
}

function findLookalike(tree: Tree): string | undefined {
  const inGitHub = tree.list(".github").map(({ path }) => path);
  return inGitHub.find(resemblesConfig) ?? ROOT_LOOKALIKES.find((path) => tree.kindOf(path) === "file");
}

function configFinding(path: string, fault: Fault): Finding {
  return { path, code: "config-invalid", severity: "error", blocks: true, fault };
}
