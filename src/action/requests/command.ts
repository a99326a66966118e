// Reads a `/handoff` command from a comment.
import type { Request } from "../../dispatch/requests/request.js";
import { fold } from "../../packet/model.js";
import { RECEIPT_STATUSES } from "../../packet/receipt.js";
import { findLeaks } from "../../text/secrets.js";
import type { Text } from "../../text/text.js";
import { commandWords } from "./messages.js";

export type Command = Request | { kind: "verify"; id: string };

/** Where a comment was written. */
export interface Place {
  /** The packets that the pull request or issue is about. */
  ids: string[];
  isPacket(id: string): boolean;
}

const COMMAND = /^ {0,3}\/handoff(?=\s|$)/i;
const WORD = /^\s*(?:`([^`\n]+)`|"([^"\n]+)"|(\S+))/;
/** Such a word is more likely a misspelt id than the start of a sentence. */
const LIKE_AN_ID = /^(?=.*[a-z])[a-z\d]+([-_][a-z\d]+)+$/i;

/** What follows each `/handoff` that starts a line. Quoted lines are dropped, and code and HTML comments give no command. */
export function findCommands(comment: string): string[] {
  // With a person's token, our own comments have a writer for their author.
  if (comment.startsWith("<!-- handoff-packets")) return [];
  const commands: string[] = [];
  let fence: string | undefined;
  let isHidden = false;
  for (const line of comment.split(/\r\n?|\n/)) {
    const [, marks = "", after = ""] = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(line) ?? [];
    const isCode = fence !== undefined;
    if (!fence) fence = marks || undefined;
    else if (marks.startsWith(fence) && !after.trim()) fence = undefined;
    if (!isCode && /^ {0,3}>/.test(line)) continue;
    if (!isCode && !isHidden && COMMAND.test(line)) commands.push(line.replace(COMMAND, ""));
    else if (commands.length > 0) commands.push(`${commands.pop()}\n${line}`);
    if (!isCode && /<!--|-->/.test(line)) isHidden = line.lastIndexOf("<!--") > line.lastIndexOf("-->");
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
  const [first, afterFirst] = /^[^\S\n]*\n/.test(rest) ? ["", rest] : splitWord(rest);
  const isState = kind === "resolve" && toState(first) && !toState(splitWord(afterFirst)[0]);
  const isNamed = first !== "" && !isState && place.isPacket(first);
  const [only, another] = place.ids;
  const id = isNamed ? first : another === undefined ? only : undefined;
  const text = (isNamed ? afterFirst : rest).trim();
  const mustBeId = first !== "" && !isState && (kind === "verify" || LIKE_AN_ID.test(first));
  if (!isNamed && mustBeId) return refusal(commandWords.unknownId(first, kind, place.ids));
  if (id === undefined) return refusal(commandWords.whichPacket(kind, place.ids));

  if (kind === "verify") return { kind, id };
  if (kind === "resolve") {
    const [word, reason] = splitWord(text);
    const state = toState(word);
    return state
      ? { kind, id, state, reason: reason.trim() || commandWords.byComment }
      : refusal(commandWords.whichState(id));
  }
  // In "retry tests are failing", `tests` may be another packet or the first word of the note.
  const isElsewhere = only !== undefined && !place.ids.some((each) => fold(each) === fold(id));
  if (isElsewhere && text && /^\s*\p{L}+\s/u.test(rest))
    return refusal(commandWords.idOrText(id, kind, only));
  if (kind === "retry") return { kind, id, text: text || undefined };
  return text ? { kind, id, text } : refusal(commandWords.noAnswer(id));
}

/** Every word of the line is an id. Any lines after it give the reason. */
function readCancel(written: string, place: Place): Command {
  const [line = "", ...reason] = written.split("\n");
  const named = [...line.matchAll(/`([^`]+)`|"([^"]+)"|[^\s,，、]+/g)].map(([all, a, b]) => a ?? b ?? all);
  const unknown = named.find((id) => !place.isPacket(id));
  if (unknown !== undefined) return refusal(commandWords.unknownId(unknown, "cancel", place.ids));
  if (named.length === 0 && place.ids.length !== 1)
    return refusal(commandWords.whichPacket("cancel", place.ids));
  return { kind: "cancel", ids: named.length > 0 ? named : place.ids, reason: reason.join("\n") };
}

function splitWord(text: string): [word: string, rest: string] {
  const [all = "", ticked, quoted, bare = ""] = WORD.exec(text) ?? [];
  return [ticked ?? quoted ?? bare, text.slice(all.length)];
}

function toState(word: string): (typeof RECEIPT_STATUSES)[number] | undefined {
  return RECEIPT_STATUSES.find((state) => state === word.toLowerCase());
}

export function refusal(words: Text): Request {
  return { kind: "other", ok: false, words };
}
