import type * as z from "zod";
import { nearMiss } from "../text/spelling.js";

/** One place where a value does not fit its schema, in terms that a message can use. */
export type Mismatch = { path: PropertyKey[]; choices: string[] } & (
  | { kind: "stray"; key: string }
  | { kind: "absent" }
  | { kind: "value"; found: unknown }
);

/** Parse with `reportInput`, or every value looks absent. */
export function mismatches(issues: readonly z.core.$ZodIssue[], above: PropertyKey[] = []): Mismatch[] {
  const all = issues.flatMap((issue): Mismatch[] => {
    const path = [...above, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => ({ kind: "stray", path, key, choices: issue.message.split(" ") }));
    }
    // Report the errors of the union's branch that accepts the value's type, since the writer meant that one.
    const meant = issue.code === "invalid_union" ? issue.errors.find(hasRightType) : undefined;
    if (meant) return mismatches(meant, path);
    const choices = issue.code === "invalid_value" ? issue.values.map(String) : [];
    return [
      issue.input === undefined
        ? { kind: "absent", path, choices }
        : { kind: "value", path, choices, found: issue.input },
    ];
  });
  // A misspelt key also makes the right key look absent. Report only the misspelling.
  const misspelt = new Set(
    all.flatMap((each) =>
      each.kind === "stray" ? [dottedPath([...each.path, nearMiss(each.key, each.choices) ?? ""])] : [],
    ),
  );
  return all.filter((each) => each.kind !== "absent" || !misspelt.has(dottedPath(each.path)));
}

function hasRightType(issues: readonly z.core.$ZodIssue[]): boolean {
  return !issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" || (issue.code === "invalid_union" && !issue.errors.some(hasRightType))),
  );
}

export function dottedPath(path: readonly PropertyKey[]): string {
  return path.map(String).join(".");
}

export function displayValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? "");
}
