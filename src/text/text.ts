import { codeSpan } from "./markdown.js";
import { maskSecrets } from "./secrets.js";
import { escapeControls } from "./terminal.js";

export type Language = "en" | "zh";

/** A sentence in every language, so that a missing translation is a compile error. */
export type Text = Record<Language, string>;

export function t(en: string, zh: string): Text {
  return { en, zh };
}

/**
 * Quotes text from a packet, a file name or another program as a code span on one line, with secrets masked. It cannot
 * then act as markup or as a command in a comment, a log or a terminal.
 */
export function quote(text: string, limit = 120): string {
  const characters = [...maskSecrets(text).replace(/\s+/g, " ").trim()];
  const cut = characters.length > limit ? `${characters.slice(0, limit).join("")}…` : characters.join("");
  return codeSpan(escapeControls(cut) || " ");
}

/** For text that the reader is told to copy, where a cut would lose its end. */
export function quoteWhole(text: string): string {
  return quote(text, 4000);
}

export function quoteAll(texts: readonly string[], separator = ", "): string {
  const shown = texts.slice(0, 60).map((text) => quote(text));
  return [...shown, ...(texts.length > shown.length ? ["…"] : [])].join(separator);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function joinTexts(texts: Text[], separator = "\n"): Text {
  return t(texts.map((text) => text.en).join(separator), texts.map((text) => text.zh).join(separator));
}

/** Ends a command. Status 1: something was refused. Status 2: wrong usage, or the tool could not run. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    readonly text: Text,
    readonly status: 1 | 2 = 2,
  ) {
    super(text.en);
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const detail = quote(error instanceof Error ? error.message : String(error), 600);
  return new Failure("unexpected", t(`The command could not finish: ${detail}`, `命令未能完成：${detail}`));
}
