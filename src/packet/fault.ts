import { location } from "vfile-location";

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

/**
 * Everything that can be wrong with a file: each kind, and the data that goes with it. The part of a kind before the
 * slash is its rule's code. The rules declare their own kinds, and `check/rules/rule.ts` adds them here.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Problems {}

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
