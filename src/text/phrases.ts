// What a piece of running text says, judged without parsing its inline Markdown.

const CODE_SPAN = /(?<!`)(`{1,12})(?!`).*?(?<!`)\1(?!`)/gs;
const URL = /(?:https?|ftp|file|ssh):\/\/[!#-'*-;=?-~]*[\w/=#]/g;
const ENTITY = /&#?\w{1,8};/g;
const ABBREVIATION = /\b(e\.g|i\.e|etc|vs|cf|approx|no|fig|dr|mrs?|ms)\./gi;
const LIST_NUMBER = /(?<=^|[\s;；])\d\.(?= )/g;
const OPENERS = "([{（【「『“《";
const CLOSERS = ")]}）】」』”》";

/** The same text at the same length, with code spans made opaque. */
export function hideCode(text: string): string {
  return text.includes("`") ? text.replace(CODE_SPAN, opaque) : text;
}

/** Also hides URLs and entities, whose punctuation is not the sentence's. */
function hideLiterals(text: string): string {
  return hideCode(text).replace(URL, opaque).replace(ENTITY, opaque);
}

/** Hides literals, and what stands inside brackets and quotation marks. */
function hideAsides(text: string): string {
  const plain = hideLiterals(text).replace(/"[^"\n]*"/g, opaque);
  const open: number[] = [];
  const asides: [start: number, end: number][] = [];
  for (const { 0: mark, index } of plain.matchAll(/[()[\]{}（）【】「」『』“”《》]/g)) {
    if (OPENERS.includes(mark)) open.push(index + 1);
    const start = CLOSERS.includes(mark) ? open.pop() : undefined;
    if (start === undefined) continue;
    while ((asides.at(-1)?.[0] ?? -1) > start) asides.pop();
    asides.push([start, index]);
  }
  let hidden = "";
  for (const [start, end] of asides) hidden += plain.slice(hidden.length, start) + "x".repeat(end - start);
  return hidden + plain.slice(hidden.length);
}

function opaque(match: string): string {
  return "x".repeat(match.length);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** The parts of `甲；乙；丙` or of `1. 甲 2. 乙 3. 丙`, each with its offset. */
export function splitInlineList(text: string): { text: string; offset: number }[] {
  let count = 0;
  const numbered = hideAsides(text).replace(
    /(?<=^|[\s;；，。])(\d\d?)(?:[.)](?!\d)|[、）])/g,
    (mark, number) => (Number(number) === count + 1 && ++count ? ";".repeat(mark.length) : mark),
  );
  const plain = count > 1 && numbered.startsWith(";") ? numbered : hideAsides(text);
  return [...plain.matchAll(/[^;；\s][^;；]*/g)].map(({ 0: part, index }) => ({
    text: text.slice(index, index + part.length).trimEnd(),
    offset: index,
  }));
}

export function countSentences(text: string): number {
  const plain = hideAsides(text).replace(ABBREVIATION, opaque).replace(LIST_NUMBER, opaque);
  return plain.split(/[。！？]|[.!?](?=\s|$)/).filter(hasWords).length;
}

const NONE_IN_ENGLISH =
  "(?:none|nothing)(?: (?:yet|so far|known|identified|currently|for now|at this time|to verify|ruled out)){0,2}|" +
  "no (?:known )?(?:constraints|conclusions|open questions)|no response|n/a|n\\.a|nil|not applicable";
const NONE_IN_CHINESE =
  "(?:[暂暫][时時]?|目前|尚)?(?:[无無]|[没沒]有)(?:(?:特殊|[额額]外)?[约約]束)?|不[适適]用";
/** A remark may follow, but not the rest of a sentence or a name: `Nothing, not even…`, `None.py`. */
const AFTER_NONE =
  "\\s*$|\\.(?!\\w)|(?<!nothing),|[。!！，;；:：—–\\n]| +[-—–]| *[(（][^()（）]*[)）][.。]?\\s*(?:$|\\n)";
const NONE = new RegExp(
  `^[*_(（[\`]{0,3}(?:${NONE_IN_ENGLISH}|${NONE_IN_CHINESE})[*_)）\\]\`]{0,3}(?=${AFTER_NONE})`,
  "i",
);

/** Whether the text says that there is nothing to list: just that, or that and something more. */
export function saysNone(text: string): "bare" | "qualified" | undefined {
  if (/^[-—–]{1,2}$/.test(text)) return "bare";
  const none = NONE.exec(text)?.[0];
  if (none === undefined) return undefined;
  return hasWords(text.slice(none.length)) ? "qualified" : "bare";
}

/** Tags that nobody uses as a slot, which `<source>` and `<a hard condition>` could be. */
const HTML_TAG =
  /^<(?:!--.*|\/\w+|\w+ [\w-]+=.*|\w+ ?\/|[bh]r|div|p|pre|span|kbd|img|script|style|iframe|details|center|h[1-6])>$/i;

export function isPlaceholder(text: string): boolean {
  if (text.length > 400) return false;
  if (
    /^[*_[(（【]*((todo|tbd)([-:： ]{1,3}fill( this| me)? in)?|fixme|\{\{[\w ]+\}\}|待定|待填写?|待[补補]充|\.{3}|…+)[*_\])）】.。:：!！]*$/i.test(
      text.trim(),
    )
  )
    return true;
  // Nothing but `<…>` slots. An autolink is a source, and `<5 ms, >1 ms` is a range.
  const rest = text.replace(/<(?![a-z]+:\/\/|[\d =])[^<>\n]+>/gi, (slot) =>
    HTML_TAG.test(slot) ? slot : "",
  );
  return rest !== text && !hasWords(rest);
}

/** From the most telling separator to the least; the first that leaves words on both sides wins. */
const REASON_SEPARATORS = [
  /—+|\s(?:–|--?|\|)\s|[－｜→⇒⟶➜➔]|\s[-=]>\s|：(?:\*\*(?![^*]*\*\*))?|:(?=\s|[^\0-\x7f]|\*\*)|(?<=[^\0-\x7f]):(?!\d)|\n\s{0,40}(?:[-*+•]|\d{1,3}[.)、])\s/g,
  /\s(?:because|since|due to)\s|因为|因為|由于|由於|原因是|[导導]致|\s因(?![为為子此])(?=\p{sc=Han})/giu,
  /[，；。]|[,;](?!\d)|\.\s|\n\s{0,40}\n|[-=]>/g,
  /\sbut\s|(?<![不非])但是?|可是|却/g,
  // With no separator, the reason starts at a word that passes judgement.
  /\s(?=too \w|(?:is|are|was|were|does|do|did|can|could|wo)(?: ?not|n['’]t) \w|(?:breaks|broke|fails|failed|crashe[sd]) \w)|(?=(?<![以亚犹])太(?![阳空平])\p{sc=Han}|过于|不支持|不兼容|不稳定|无法)/gu,
];

/** `Redis, Memcached` is two paths. A capitalised word that could be a verdict, as in `Redis, Deprecated`, is a reason. */
const LIST_OF_NAMES =
  /^[A-Z][\w.]*(?:[,，] ?(?:and |or )?(?!Slow|Flaky|Broken|Buggy|Costly|Overkill|Timeout|Un|In|Obsolete|Expensive|\w*[^h]ed\b)[A-Z][a-z]\w*)+\.?$/;

/** The part of a ruled-out item that says why. */
export function findReason(text: string): string | undefined {
  const plain = hideAsides(text).replace(ABBREVIATION, opaque);
  const firstWord = text.search(/[\p{L}\p{N}]/u);
  if (firstWord < 0 || LIST_OF_NAMES.test(text)) return undefined;
  for (const separator of REASON_SEPARATORS) {
    const match = [...plain.matchAll(separator)].find(({ index }) => index > firstWord);
    const reason =
      match && text.slice(match.index + match[0].length).replace(/^(\*\*(?=\s))?\s*([-*+•] )?/, "");
    if (reason && (hasWords(reason) || isPlaceholder(reason))) return reason;
  }
  for (const { 0: aside, index } of plain.matchAll(/[(（【]x+[)）】]/g)) {
    const reason = text.slice(index + 1, index + aside.length - 1).trim();
    // Brackets that belong to a call or a link hold no reason.
    const isAttached = /^(?:\]|\w(?!.\p{sc=Han}))(?=\()/u.test(text.slice(index - 1, index + 2));
    if (index > firstWord && !isAttached && hasWords(reason)) return reason;
  }
  return /^(?:because |因[为為]|由[于於])(.+)/is.exec(text)?.[1];
}
