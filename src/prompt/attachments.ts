// Files and history: the parts of a prompt that give way first, each to its `path@commit`.

import type { Packet } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import { codeSpan, fenced } from "../text/markdown.js";
import type { Text } from "../text/text.js";
import type { IsCut } from "./budget.js";
import { section } from "./field-text.js";
import { attributeHistory, attributeSummary } from "./history.js";
import { prompt as words } from "./messages.js";
import type { PromptInput } from "./prompt.js";

interface Attachment {
  text: string;
  reference: string;
  /** The lowest is cut first: ancestors' history from the oldest, files from the largest, and then the packet's own. */
  priority: number;
}

/** `told` has the packets whose task is stated already. */
export function renderAttachments(input: PromptInput, told: Packet[], isCut: IsCut): string[] {
  const { packet, ancestors, artifacts, commit } = input;
  const { language, contract } = packet;
  const part = (title: Text, preamble: Text, pieces: Attachment[]): string[] => {
    const texts = pieces.map(({ text, reference, priority }) => {
      const short = words.leftOut(reference)[language];
      const offer = { name: reference, reference, priority, whole: text, short };
      return isCut({ ...offer, stage: "attachment" }) ? short : text;
    });
    const isQuoting = pieces.some(({ text }, index) => texts[index] === text);
    return section(title[language], isQuoting ? [preamble[language], ...texts] : texts);
  };

  const files = artifacts.map(({ entry, text }): Attachment => {
    const reference = `${entry}@${commit}`;
    return { reference, text: `${codeSpan(reference)}:\n\n${fenced(text)}`, priority: 1 / (text.length + 2) };
  });
  const sources = { none: [], "summary+pointer": [packet], full: [...ancestors, packet] };
  const history = sources[contract.history_strategy].flatMap((source, index): Attachment[] => {
    const isOwn = source === packet;
    const isTold = isOwn || source === ancestors.at(-1) || told.some(({ id }) => id === source.id);
    const lines = [
      ...(isTold ? [] : [attributeSummary(source, language)]),
      ...attributeHistory(source, language),
    ];
    if (lines.length === 0) return [];
    const reference = `${source.path}@${commit}`;
    const text = `${words.historyHeading(reference)[language]}\n\n${fenced(lines.join("\n"))}`;
    return [{ reference, text, priority: isOwn ? 1 : index - ancestors.length }];
  });
  return [
    ...part(words.filesTitle, words.quotedData, files),
    ...part(fieldTitle("history"), words.historyPreamble, history),
  ];
}
