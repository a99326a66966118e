import { createLocator, type Fault, type Position } from "../packet/fault.js";
import type { Secret } from "../text/secrets.js";

export interface SecretPlace extends Position {
  kind: string;
  lastLine: number;
}

/** The position of each secret in the text, and its last line. */
export function locateSecrets(secrets: Secret[], text: string): SecretPlace[] {
  const locate = createLocator(text);
  return secrets.map(({ kind, start, end }) => ({ kind, ...locate(start), lastLine: locate(end - 1).line }));
}

/** Drops fixes that touch a line with a secret: they would overwrite it with the mask, or repeat it in a suggestion. */
export function dropEditsOnSecrets(faults: Fault[], places: SecretPlace[]): Fault[] {
  const secretLines = new Set<number>();
  for (const { line, lastLine } of places) for (let at = line; at <= lastLine; at++) secretLines.add(at);
  return faults.map((each) =>
    each.edits?.some(({ line }) => secretLines.has(line)) ? { ...each, edits: undefined } : each,
  );
}
