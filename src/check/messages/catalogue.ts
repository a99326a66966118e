import type { ProblemKind, Problems } from "../../packet/fault.js";
import type { Language } from "../../text/text.js";

/** What was found and why it matters, then what to write. */
export type Advice = Record<Language, [cause: string, fix: string]>;

export type Catalogue = { [K in ProblemKind]: (problem: Problems[K]) => Advice };
