import { findingsText } from "../messages/findings.js";
import { Failure } from "../messages/text.js";
import { type Config, readConfig } from "../packet/config.js";
import { fault } from "../packet/fault.js";
import { readOne, type Tree } from "../packet/tree.js";
import type { Finding } from "./verdict.js";

export class InvalidConfig extends Failure {
  constructor(readonly findings: Finding[]) {
    super("config-invalid", findingsText(findings));
  }
}

/** A tree's config, or else what is wrong with it. */
export function configIn(tree: Tree, path: string): { config?: Config; findings: Finding[] } {
  const kind = tree.kindOf(path);
  const { config, faults } =
    kind === undefined || kind === "file"
      ? readConfig(kind && readOne(tree, path))
      : { config: undefined, faults: [fault(1, { kind: "unreadable/link" })] };
  const findings = faults.map(
    (each): Finding => ({ path, code: "config-invalid", severity: "error", blocks: true, fault: each }),
  );
  return { config, findings };
}

export function requireConfig(tree: Tree, path: string): Config {
  const { config, findings } = configIn(tree, path);
  if (!config) throw new InvalidConfig(findings);
  return config;
}
