// Tells a sentence that forbids from one that only denies, by its wording alone.

import { hideQuotations } from "./phrases.js";

/** Where a sentence, a clause or an aside starts, with any emphasis or linking word. */
const CLAUSE =
  /(?:^|[.!;:,|][*_]* |[。！；：，—(（])[^\p{L}]{0,12}(?:(?:so|but|you|please) |因此|所以|[但也且])?/u;
/** These forbid at the start of a clause. `never returned` and `never fails` describe, and 别人 is a noun. */
const IMPERATIVE = [
  /(?:do not|don['’]t|never)\b(?! forget| know| worry| mind| need| have| \w+(?:[^e]ed|[^su]s)\b)/u,
  /[请千万绝切]{0,2}(?:不要(?!忘)|不准(?!确)|不允?[许許]|不可(?![能用靠见逆])|禁止|[別别](?![人的处名忘]))/u,
];
/** These forbid after a subject too. `should not matter` expects, and 不能 alone says that something fails. */
const MODAL = [
  /\b(?:must|shall)(?:n['’]t|[*_ ]+(?:not|never))(?![a-z])(?! have (?:been|\w+ed)\b)/u,
  /\bshould(?:n['’]t|[*_ ]+(?:not|never))(?![a-z])(?![*_]* (?:have|need|matter|happen|occur|affect|take|see|be (?:needed|necessary|an? |too |hard)))/u,
  /不得(?![不已而到了])|[严嚴]禁|勿|不[应應该該](?![该該]?[有是会]|[该該]?出现|答)|[绝決决万]不[能可]/u,
  /不能(?:再|直接|[随擅]|[作当][为作成]|[改删动碰]|修改|提交|推送|[泄跳绕省])/u,
];
const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");
const PROHIBITION = new RegExp(`${CLAUSE.source}(?:${anyOf(IMPERATIVE)})|${anyOf(MODAL)}`, "iu");
const QUESTION = /^(?:whether|why|check (?:whether|if))\b|是否|[?？]$/i;

/** What is quoted or asked forbids nothing. A wrapped sentence may have left its verb on the line `before`. */
export function prohibits(text: string, before = ""): boolean {
  const line = /\b(?:must|shall|should|do)$/i.test(before.slice(-7)) ? `${before} ${text}` : text;
  return PROHIBITION.test(line) && !QUESTION.test(line) && PROHIBITION.test(hideQuotations(line));
}
