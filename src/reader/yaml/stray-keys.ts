import { type Fault, fault, type LineEdit, type Position } from "../../packet/fault.js";
import { dottedPath, type Mismatch } from "../../packet/mismatch.js";
import { canonicalKey, isSureSlip, nearMiss } from "../../text/spelling.js";
import type { Yaml } from "./parse.js";

export function strayKey(yaml: Yaml, { path, key, choices }: Mismatch & { kind: "stray" }): Fault {
  const where = yaml.locate([...path, key]);
  const meant = nearMiss(key, choices);
  if (!meant)
    return fault(where, { kind: "key-invalid/unexpected", key: dottedPath([...path, key]), choices });
  const taken = JSON.stringify(yaml.locate([...path, meant])) !== JSON.stringify(yaml.locate(path));
  const edits = !taken && isSureSlip(key, meant) ? renameKey(yaml, where, key, meant) : [];
  return fault(where, { kind: "key-misspelt", key, meant }, edits);
}

export function renameKey(yaml: Yaml, where: Position | undefined, key: string, meant: string): LineEdit[] {
  if (!where) return [];
  const line = yaml.lineText(where.line);
  const start = where.column - 1;
  const written = /^[\w -]*\w/.exec(line.slice(start))?.[0] ?? "";
  if (canonicalKey(written) !== canonicalKey(key)) return [];
  return [
    { line: where.line, replacement: [line.slice(0, start) + meant + line.slice(start + written.length)] },
  ];
}
