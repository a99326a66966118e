import { type Fault, type Position, positionsIn } from "../packet/fault.js";
import type { Secret } from "../text/secrets.js";

export interface SecretPlace extends Position {
  kind: string;
  lastLine: number;
}

/** Where each of a text's secrets, which are in order, starts and ends. */
export function placesOf(secrets: Secret[], text: string): SecretPlace[] {
  const moveTo = positionsIn(text);
  return secrets.map(({ kind, start, end }) => ({ kind, ...moveTo(start), lastLine: moveTo(end - 1).line }));
}

/** An edit to a line with a secret would either write its mask over it, or repeat it in a suggestion. */
export function sparingSecrets(faults: Fault[], places: SecretPlace[]): Fault[] {
  const spared = new Set<number>();
  for (const { line, lastLine } of places) for (let at = line; at <= lastLine; at++) spared.add(at);
  return faults.map((each) =>
    each.edits?.some(({ line }) => spared.has(line)) ? { ...each, edits: undefined } : each,
  );
}
