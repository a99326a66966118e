import type { Packet } from "../packet/model.js";
import { codeSpan, fenced } from "../text/markdown.js";
import { attributeHistory, attributeSummary } from "./history.js";
import { prompt as words } from "./messages.js";
import type { PromptInput } from "./prompt.js";

/** A part of the prompt that is replaced by its reference when the budget is too small. */
export interface Attachment {
  kind: "file" | "history";
  text: string;
  /** `path@commit` */
  reference: string;
  /** The lowest is cut first: ancestors' history from the oldest, files from the largest, and then the rest. */
  priority: number;
}

export function collectAttachments({ packet, ancestors, artifacts, commit }: PromptInput): Attachment[] {
  const { language, contract } = packet;
  const files = artifacts.map(({ entry, text }): Attachment => {
    const reference = `${entry}@${commit}`;
    return {
      kind: "file",
      reference,
      text: `${codeSpan(reference)}:\n\n${fenced(text)}`,
      priority: 1 / (text.length + 2),
    };
  });
  if (contract.history_strategy === "none") return files;

  const history = (source: Packet, lines: string[], priority: number): Attachment[] => {
    if (lines.length === 0) return [];
    const reference = `${source.path}@${commit}`;
    const text = `${words.historyHeading(reference)[language]}\n\n${fenced(lines.join("\n"))}`;
    return [{ kind: "history", reference, text, priority }];
  };
  const full = contract.history_strategy === "full";
  const earlier = (full ? ancestors : ancestors.slice(-1)).flatMap((ancestor, index) => {
    const lines = [
      attributeSummary(ancestor, language),
      ...(full ? attributeHistory(ancestor, language) : []),
    ];
    return history(ancestor, lines, full ? index - ancestors.length : 2);
  });
  return [...files, ...earlier, ...history(packet, attributeHistory(packet, language), 1)];
}
