// Escapes text so that a terminal or a workflow log shows it and does not interpret it.

const INVISIBLE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Replaces control characters and direction overrides with visible escapes. */
export function escapeControls(text: string): string {
  return text.replace(INVISIBLE, unicodeEscape);
}

/** Also escapes workflow commands, which the Actions runner sees in `::` at a line's start and `##[` anywhere. */
export function escapeForLog(text: string): string {
  return escapeControls(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1:\\")
    .replaceAll("##[", "##\\[");
}

/** JSON that parses back to the same value, with no control characters or workflow commands in its text. */
export function logSafeJson(value: unknown): string {
  return escapeControls(JSON.stringify(value, undefined, 2)).replaceAll("##[", `##${unicodeEscape("[")}`);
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
