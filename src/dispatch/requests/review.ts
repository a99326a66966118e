import type { Reply } from "../../prompt/replies.js";
import { maskSecrets } from "../../text/secrets.js";
import { MAX_REPLY_LENGTH } from "../replies.js";
import type { Review, Thread } from "./request.js";

// In characters. No budget cuts a reply, so even a review of hundreds of threads must leave room for the task.
const MAX_THREAD = 2000;
const MAX_THREADS = 20_000;

/** A review as the agent gets it. The threads that are `left` out stay unresolved, and so come with the next one. */
export function toReply({ text, threads, url = "" }: Review): { reply: Reply; left: number } {
  // Masked before it is cut, since the mask would not know half a credential.
  const shorten = (whole: string, limit: number, rest = url): string => {
    const masked = maskSecrets(whole.trim());
    const mark = ` […] ${rest}`;
    return masked.length > limit ? masked.slice(0, limit - mark.length) + mark : masked;
  };
  const shown: string[] = [];
  let room = MAX_THREADS;
  for (const thread of threads) {
    const each = shorten(threadText(thread), MAX_THREAD);
    room -= each.length;
    if (room < 0) break;
    shown.push(each);
  }
  const counts = new Map<string, number>();
  for (const { path } of threads.slice(shown.length)) counts.set(path, (counts.get(path) ?? 0) + 1);
  const left = threads.length - shown.length;
  const files = [...counts].map(([path, count]) => `${path} (${count})`).join(", ");
  const rest = left > 0 ? [`[…] +${left}: ${shorten(files, MAX_THREAD, "")}\n${url}`] : [];
  const all = [...shown, ...rest].join("\n\n").trim();
  return { reply: { kind: "note", text: shorten(text, MAX_REPLY_LENGTH), threads: all }, left };
}

function threadText({ path, line, comments }: Thread): string {
  const said = comments.map(({ author, text }) => `${author}: ${text.trim()}`.replace(/^/gm, "  "));
  return [line === undefined ? path : `${path}:${line}`, ...said].join("\n");
}
