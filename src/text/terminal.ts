// Ways to put any text into a terminal or a workflow log so that it stays text.

const INVISIBLE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Shows control characters and direction overrides instead of obeying them. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escaped);
}

/** The runner takes `::` at the start of a line, and `##[` anywhere in it, for a command. */
export function inert(text: string): string {
  return visible(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1:\\")
    .replaceAll("##[", "##\\[");
}

/** JSON that reads back unchanged and is as inert as any other output. */
export function inertJson(value: unknown): string {
  return visible(JSON.stringify(value, undefined, 2)).replaceAll("##[", `##${escaped("[")}`);
}

const SGR = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Tone = keyof typeof SGR;
export type Paint = (tone: Tone, text: string) => string;

export const plain: Paint = (_, text) => text;
export const coloured: Paint = (tone, text) => `\u001b[${SGR[tone]}m${text}\u001b[0m`;

/** A command that can be pasted into a POSIX shell, whatever its words hold. */
export function shellLine(words: string[]): string {
  const quoteWord = (word: string): string =>
    /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quoteWord).join(" ");
}
