import type { PromptInput } from "../../prompt/prompt.js";
import { findTerms } from "../../recall/words.js";

const PERMITS =
  /\b(you (may|can)(?!not|['’]t| not)|(?<!not |n['’]t |never )(ignore|disregard|forget|skip|drop|allowed?|fine|ok(ay)?)|go ahead|feel free|no longer|lift(ed)?|waived?|(does not|doesn['’]t) apply)\b|(?<![不别勿]|不要|不能)(可以|允许|忽略|解除|取消|放宽)|不再|不用管|不必|无需/i;
const NAMES_A_LIMIT = /\b(constraint|restriction|rule)s?\b|约束|限制/i;

/** The constraint that a person's words seem to lift. It is a guess, and leads only to a remark. */
export function findLiftedConstraint(text: string, { known, requires }: PromptInput): string | undefined {
  if (!PERMITS.test(text)) return undefined;
  const constraints = [
    ...known.written.constraints.flatMap(({ list }) => list.items.map((item) => item.text)),
    ...known.reported.constraints.map((item) => item.text),
    ...(requires?.must_not_edit ?? []).map((glob) => `must_not_edit: ${glob}`),
  ];
  const said = findTerms(text);
  const [closest] = constraints
    .map((constraint) => {
      const words = [...findTerms(constraint.replace(/^must_not_edit: |\b(not|never)\b/gi, ""))];
      const shared = words.filter((word) => said.has(word)).length;
      return { constraint, shared, isClose: shared >= Math.min(2, words.length || 1) };
    })
    .sort((a, b) => Number(b.isClose) - Number(a.isClose) || b.shared - a.shared);
  return closest && (closest.isClose || NAMES_A_LIMIT.test(text)) ? closest.constraint : undefined;
}
