// Reads a `/handoff` command from a comment.
import type { Request } from "../../dispatch/requests/request.js";
import { fold } from "../../packet/model.js";
import { RECEIPT_STATUSES } from "../../packet/receipt.js";
import { findLeaks } from "../../text/secrets.js";
import { nearMiss } from "../../text/spelling.js";
import type { Text } from "../../text/text.js";
import { commandWords } from "./messages.js";

export type Command = Request | { kind: "verify"; id: string };

/** Where a comment was written. */
export interface Place {
  /** The packets that the pull request or issue is about. */
  ids: string[];
  /** A reviewer of that work, if it alone has a question. */
  asking?: string;
  isPacket(id: string): boolean;
}

/** A Chinese input method may give the full-width slash. */
const COMMAND = /^ {0,3}[/／]handoff(?:[:：]|(?=[\s\p{sc=Han}]|$))/iu;
/** A fence may open on a list item's own line. */
const FENCE = /^ {0,3}((?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const HTML_EDGES = /<!--|-->|<\/?(?:pre|code|blockquote)\b/gi;
/** With the punctuation that ends it. A full-width mark needs no space after it. */
const WORD =
  /^\s*(?:`([^`\n]+)`|"([^"\n]+)"|[“「]([^”」\n]+)[”」]|(\S+?)(?=[，。：；！、]|[,.:;!]?(?:\s|$)))(?:[，。：；！、]|[,.:;!](?=\s|$))?/;
/** Such a word is more likely a misspelt id than the start of a sentence. */
const LIKE_AN_ID = /^(?=.*\p{L})([a-z\d]+|\p{sc=Han}+)([-_]([a-z\d]+|\p{sc=Han}+))+$/iu;

/** What follows each `/handoff` that starts a line. Quotes, code and HTML comments give no command. */
export function findCommands(comment: string): string[] {
  // With a person's token, our own comments have a writer for their author.
  if (comment.startsWith("<!-- handoff-packets")) return [];
  // GitHub hides the addresses in a reply by email, whose quote is the whole notification and none of the reply.
  const isEmail = comment.includes("***@***");
  const commands: string[] = [];
  let fence: string | undefined;
  let isHidden = false;
  for (const line of comment.split(/\r\n?|\n/)) {
    const [, bullet, marks = "", after = ""] = FENCE.exec(line) ?? [];
    const isCode = fence !== undefined;
    if (!fence) fence = marks || undefined;
    else if (marks.startsWith(fence) && !bullet && !after.trim()) fence = undefined;
    if (isEmail && /^ {0,3}>/.test(line)) continue;
    if (!isCode && !isHidden && COMMAND.test(line)) commands.push(line.replace(COMMAND, ""));
    else if (commands.length > 0) commands.push(`${commands.pop()}\n${line}`);
    const edge = isCode
      ? undefined
      : line
          .replace(/`[^`]*`/g, "")
          .match(HTML_EDGES)
          ?.at(-1);
    if (edge) isHidden = /^<[^/]/.test(edge);
  }
  return commands;
}

/** A command that cannot be understood comes back as a refusal that says what to write. */
export function readCommand([written = "", ...more]: string[], place: Place): Command {
  const [secret] = findLeaks([written, ...more].join("\n"));
  if (secret) return refusal(commandWords.credential(secret.kind));
  if (more.length > 0) return refusal(commandWords.several);
  const [name, rest] = splitWord(written);
  const kind = name.toLowerCase();
  if (kind === "cancel") return readCancel(rest, place);
  if (kind !== "answer" && kind !== "retry" && kind !== "resolve" && kind !== "verify")
    return refusal(commandWords.unknown(name));

  // An id stands on the command's own line.
  const [first, afterFirst] = /^[^\S\n]*\n/.test(rest) ? ["", rest] : splitId(rest, place);
  const isState = kind === "resolve" && toState(first) && !toState(splitWord(afterFirst)[0]);
  const isNamed = first !== "" && !isState && place.isPacket(first);
  const [only, another] = place.ids;
  const usual = (kind === "answer" && place.asking) || only;
  const id = isNamed ? first : another === undefined ? usual : undefined;
  const text = (isNamed ? afterFirst : rest).trim();
  const isTypo = kind === "retry" && afterFirst.trim() === "" && nearMiss(fold(first), place.ids.map(fold));
  const mustBeId = first !== "" && !isState && (kind === "verify" || isTypo || LIKE_AN_ID.test(first));
  if (!isNamed && mustBeId) return refusal(commandWords.unknownId(first, kind, place.ids));
  if (id === undefined) return refusal(commandWords.whichPacket(kind, place.ids));

  // Such an option, or the placeholder of a reply that we suggested, would otherwise go to the agent as a note.
  const [option] = /^--(force|to|note|as|reason)\b/.exec(text) ?? [];
  if (option) return refusal(commandWords.noOptions(option));
  if (text === "TEXT") return refusal(commandWords.placeholder);
  if (kind === "verify") return { kind, id };
  if (kind === "resolve") {
    const [word, reason] = splitWord(text);
    const state = toState(word);
    return state
      ? { kind, id, state, reason: reason.trim() || commandWords.byComment }
      : refusal(commandWords.whichState(id));
  }
  // In "retry tests are failing", `tests` may be another packet or the first word of the note.
  const isElsewhere =
    only !== undefined && ![...place.ids, usual ?? ""].some((each) => fold(each) === fold(id));
  if (isElsewhere && text && /^\s*\p{L}+[\s,，]/u.test(rest))
    return refusal(commandWords.idOrText(id, kind, only));
  if (kind === "retry") return { kind, id, text: text || undefined };
  return text ? { kind, id, text } : refusal(commandWords.noAnswer(id));
}

/** Every word of the line is an id. Any lines after it give the reason. */
function readCancel(written: string, place: Place): Command {
  const [line = "", ...reason] = written.split("\n");
  const named: string[] = [];
  let rest = line.replace(/,(?=\S)/g, ", ");
  while (rest.trim()) {
    const [id, after] = splitId(rest, place);
    named.push(id);
    rest = after;
  }
  const unknown = named.find((id) => !place.isPacket(id));
  if (unknown !== undefined) return refusal(commandWords.unknownId(unknown, "cancel", place.ids));
  if (named.length === 0 && place.ids.length !== 1)
    return refusal(commandWords.whichPacket("cancel", place.ids));
  return { kind: "cancel", ids: named.length > 0 ? named : place.ids, reason: reason.join("\n") };
}

function splitWord(text: string): [word: string, rest: string] {
  const [all = "", ...forms] = WORD.exec(text) ?? [];
  return [forms.find(Boolean) ?? "", text.slice(all.length)];
}

/** An id may itself hold punctuation. */
function splitId(text: string, place: Place): [id: string, rest: string] {
  const [all = "", whole = ""] = /^\s*(\S+)/.exec(text) ?? [];
  return whole && place.isPacket(whole) ? [whole, text.slice(all.length)] : splitWord(text);
}

function toState(word: string): (typeof RECEIPT_STATUSES)[number] | undefined {
  return RECEIPT_STATUSES.find((state) => state === word.toLowerCase());
}

export function refusal(words: Text): Request {
  return { kind: "other", ok: false, words };
}
