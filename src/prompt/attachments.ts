import type { Packet } from "../packet/model.js";
import { codeSpan, fenced } from "../text/markdown.js";
import { castHistory, castSummary } from "./history.js";
import { prompt as words } from "./messages.js";
import type { PromptInput } from "./prompt.js";

/** A part of the prompt that a budget may shrink to its pointer. */
export interface Attachment {
  kind: "file" | "history";
  text: string;
  /** `path@commit` */
  pointer: string;
  /** The lowest goes first: ancestors' history from the oldest, files from the largest, and then the rest. */
  keep: number;
}

export function collectAttachments({ packet, ancestors, artifacts, commit }: PromptInput): Attachment[] {
  const { language, contract } = packet;
  const files = artifacts.map(({ entry, text }): Attachment => {
    const pointer = `${entry}@${commit}`;
    return {
      kind: "file",
      pointer,
      text: `${codeSpan(pointer)}:\n\n${fenced(text)}`,
      keep: 1 / (text.length + 2),
    };
  });
  if (contract.history_strategy === "none") return files;

  const history = (source: Packet, lines: string[], keep: number): Attachment[] => {
    if (lines.length === 0) return [];
    const pointer = `${source.path}@${commit}`;
    const text = `${words.historyOf(pointer)[language]}\n\n${fenced(lines.join("\n"))}`;
    return [{ kind: "history", pointer, text, keep }];
  };
  const full = contract.history_strategy === "full";
  const earlier = (full ? ancestors : ancestors.slice(-1)).flatMap((ancestor, index) => {
    const lines = [castSummary(ancestor, language), ...(full ? castHistory(ancestor, language) : [])];
    return history(ancestor, lines, full ? index - ancestors.length : 2);
  });
  return [...files, ...earlier, ...history(packet, castHistory(packet, language), 1)];
}
