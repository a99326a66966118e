const OPENING = /\{\s*["}]/g;
/** A string ends at the end of its line, so that an unmatched quote in earlier output affects only that line. */
const TOKEN = /[{}]|"(?:[^"\\\n]|\\.)*"?/g;
/** Deeper than any receipt, and it keeps the search linear. */
const MAX_NESTING = 8;

export interface FoundObject {
  value: object;
  repeated: string | undefined;
  /** The text on either side of it. */
  before: string;
  after: string;
}

/**
 * The last JSON object in the text that has this key, whatever prose, fences or other output surround it. If it is
 * invalid, no earlier one is used instead: that could be a draft, or a copy of the prompt's example.
 */
export function lastObject(text: string, key: string): FoundObject | { broken: string } {
  const spans = objectSpans(text);
  const mention = [...text.matchAll(new RegExp(`[{,]\\s*["']${key}["']\\s*:|\\{\\s*${key}\\s*:`, "g"))].at(
    -1,
  );
  const at = mention?.index ?? spans.at(-1)?.start ?? 0;
  const around = spans.filter(({ start, end }) => start <= at && at < end).slice(0, MAX_NESTING);
  let broken = "";
  for (const { start, end } of around.reverse()) {
    try {
      const json = text.slice(start, end);
      const value = JSON.parse(json) as object;
      return { value, repeated: repeatedKey(json), before: text.slice(0, start), after: text.slice(end) };
    } catch (error) {
      // The parser may quote the text, which may hold a credential.
      broken = /position \d+|end of JSON/.exec((error as Error).message)?.[0] ?? "";
    }
  }
  return { broken };
}

/** `JSON.parse` keeps the last value of a key that one object has twice, and drops the others without a word. */
function repeatedKey(json: string): string | undefined {
  const objects: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!key || !colon) continue;
    if (objects.at(-1)?.has(key)) return key.slice(1, -1);
    objects.at(-1)?.add(key);
  }
  return undefined;
}

/** Balanced pairs of braces, in the order that they close. */
function objectSpans(text: string): { start: number; end: number }[] {
  const spans: { start: number; end: number }[] = [];
  const open: number[] = [];
  for (let from = 0; ; ) {
    const pattern = open.length === 0 ? OPENING : TOKEN;
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return spans;
    const [first] = match[0];
    from = match.index + (first === '"' ? match[0].length : 1);
    if (first === "{") open.push(match.index);
    if (first === "}") spans.push({ start: open.pop() as number, end: from });
  }
}
