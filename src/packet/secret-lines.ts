import type { Fault, Position } from "./fault.js";
import type { Secret } from "./secrets.js";

export interface SecretPlace extends Position {
  kind: string;
  lastLine: number;
}

/** Where each of a text's secrets, which are in order, starts and ends. */
export function placesOf(secrets: Secret[], text: string): SecretPlace[] {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  const moveTo = (offset: number): Position => {
    while (lineEnd >= 0 && lineEnd < offset) {
      [line, lineStart] = [line + 1, lineEnd + 1];
      lineEnd = text.indexOf("\n", lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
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
