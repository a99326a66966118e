import { location } from "vfile-location";
import type { ListName } from "./model.js";

export interface Position {
  line: number;
  column: number;
}

export const FILE_START: Position = { line: 1, column: 1 };

/** Turns offsets into a text that begins at `start` into positions. */
export function createLocator(text: string, start: Position = FILE_START): (offset: number) => Position {
  const { toPoint } = location(text);
  return (offset) => {
    const { line, column } = toPoint(offset) ?? FILE_START;
    return { line: start.line + line - 1, column: line === 1 ? start.column + column - 1 : column };
  };
}

/** Replaces one source line. An empty list deletes it. */
export interface LineEdit {
  line: number;
  replacement: string[];
}

type Nothing = Record<never, never>;

/**
 * Everything that can be wrong with a file, as data. The part of a kind before the slash is its rule code;
 * `messages/` turns each kind into sentences.
 */
export interface Problems {
  "unreadable/encoding": Nothing;
  "unreadable/binary": Nothing;
  "unreadable/link": Nothing;
  "unreadable/file": { detail: string };
  "too-large/file": { bytes: number; limit: number };
  "too-large/front-matter": { bytes: number; limit: number };
  "too-complex/nesting": Nothing;
  "too-complex/blocks": Nothing;
  "too-complex/deadline": Nothing;
  "merge-conflict": Nothing;
  "markup-unclosed/fence": { marker: string };
  "markup-unclosed/comment": Nothing;
  "front-matter-missing": Nothing;
  "front-matter-invalid/wrapped": Nothing;
  "front-matter-invalid/fenced": Nothing;
  "front-matter-invalid/doubled": Nothing;
  "front-matter-invalid/preamble": { opensAt: number };
  "front-matter-invalid/unclosed": { after: number };
  "front-matter-invalid/not-a-map": Nothing;
  "front-matter-invalid/indent": { tab: boolean };
  "front-matter-invalid/colon": { write: string };
  "front-matter-invalid/comma": { write: string };
  "front-matter-invalid/bullet": { write: string };
  "front-matter-invalid/backslash": { write: string };
  "front-matter-invalid/split": { write: string };
  "front-matter-invalid/cut": { lost: string; write: string | undefined };
  "front-matter-invalid/unquoted": { character: string; write: string | undefined };
  "front-matter-invalid/repeated": { key: string; firstLine: number };
  "front-matter-invalid/syntax": { cause: "indent" | "unclosed" | "escape" | "other"; text: string };
  "comment-ambiguous": { comment: string };
  "comment-ambiguous/html": { comment: string };
  "key-missing": { key: string };
  "key-invalid": { key: string; found: string; choices: string[] };
  "key-invalid/unexpected": { key: string; choices: string[] };
  "key-invalid/format": { found: string };
  "key-invalid/summaries": { otherLine: number };
  "key-invalid/cache": Nothing;
  "key-invalid/glob-outside": { glob: string };
  "key-invalid/glob-backslash": { glob: string };
  "key-invalid/glob-negated": { glob: string };
  "key-invalid/glob-list": { glob: string };
  "key-misspelt": { key: string; meant: string };
  "key-misspelt/misplaced": { key: string; parent: string };
  "key-misspelt/outside": { key: string };
  "key-unknown": { key: string };
  "key-in-body": { key: string };
  "summary-too-long": { count: number; limit: number };
  "retries-not-idempotent": { retries: number };
  "field-missing": { field: ListName; hiddenAt: number | undefined; similar: string | undefined };
  "field-empty": { field: ListName };
  "field-narrative": { field: ListName; sentences: number };
  "section-not-inherited": {
    title: string;
    field: "constraints" | "ruled_out";
    prohibitionAt: number | undefined;
  };
  "section-not-inherited/item": { field: "conclusions" | "to_verify" };
  "criterion-not-optional": { title: string };
  "reason-missing": { text: string };
  placeholder: { text: string };
  "light-too-heavy": { fields: string[] };
  "id-duplicate": { id: string; other: string };
  "id-mismatch": { written: string; id: string };
  "reference-unknown": { key: string; id: string; similar: string | undefined };
  "dependency-cycle": { among: "depends_on" | "parent" | "steps"; cycle: string[] };
  "step-invalid/repeated": { id: string };
  "step-invalid/unknown": { id: string; needs: string };
  "step-invalid/none": Nothing;
  /** `chain` holds the latest of the `count` hops. */
  "loop-guard/hops": { chain: Hop[]; count: number; limit: number; setBy: string };
  "loop-guard/visits": { chain: Hop[]; count: number; limit: number; setBy: string; agent: string };
  "loop-guard-waived": { reason: string };
  "waiver-invalid/unmatched": { constraint: string; similar: string | undefined };
  "waiver-invalid/ambiguous": { constraint: string; count: number };
  "waiver-invalid/reason": Nothing;
  "waiver-invalid/glob": { glob: string; known: string[] };
  "check-unknown": { name: string; known: string[] };
  unverifiable: { key: string; agent: string };
  "unverifiable/inherited": { glob: string; origin: string; agent: string };
  "artifact-missing": { entry: string; why: "absent" | "binary" | "link" | "outside" | "range" | "large" };
  "over-budget": { tokens: number; budget: number };
  "agent-unknown": { agent: string; known: string[]; canRunHere: boolean };
  secret: { credential: string; file: string | undefined };
  "sent-packet-changed/task": Nothing;
  "sent-packet-changed/constraint": { constraint: string };
  "conclusion-count": { count: number };
  "evidence-missing": { text: string };
  "source-missing": { source: string; local: boolean };
  "route-mismatch/open": Nothing;
  "route-mismatch/chain": Nothing;
  "history-unused": Nothing;
  "already-dispatched/edited": { id: string; state: string };
  "already-dispatched/copied": { original: string };
  "already-dispatched/renamed": { id: string; earlier: string };
  "config-invalid/value": { key: string; found: string; choices: string[] };
  "config-invalid/needs": { agent: string; target: string };
  "config-invalid/preset": { agent: string; key: "command" | "args" };
  "config-invalid/alias": { alias: string; other: string };
  "config-invalid/fixed-rule": { code: string };
  "config-invalid/absent": Nothing;
  "config-invalid/misnamed": { meant: string };
  "config-removed": Nothing;
  "packet-skipped/name": Nothing;
  "packet-skipped/extension": Nothing;
  "packet-skipped/folder": { folder: string };
}

export interface Hop {
  id: string;
  from: string;
  to: string;
}

export type ProblemKind = keyof Problems;
export type Problem<K extends ProblemKind = ProblemKind> = { [P in K]: { kind: P } & Problems[P] }[K];

type BeforeSlash<K> = K extends `${infer Code}/${string}` ? Code : K;
export type RuleCode = BeforeSlash<ProblemKind>;

/** A problem and its position, with the edits that fix it if `--fix` can. */
export type Fault = Problem & Position & { edits?: LineEdit[] };

export function fault(where: Position | number | undefined, problem: Problem, edits?: LineEdit[]): Fault {
  const { line, column } = typeof where === "number" ? { line: where, column: 1 } : (where ?? FILE_START);
  return { ...problem, line, column, ...(edits?.length ? { edits } : {}) };
}

export function ruleCode(problem: Problem): RuleCode {
  return problem.kind.split("/")[0] as RuleCode;
}

/** Ends the reading of a file that cannot be read any further. */
export class Unreadable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}
