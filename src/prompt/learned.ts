import { collapseSpace } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import { fenced } from "../text/markdown.js";
import type { Language } from "../text/text.js";
import { prompt as words } from "./messages.js";
import { listLines, pathText, type StoredReceipt } from "./results.js";

/** The lists that travel further than one hop. */
export const PASSED_ON = ["constraints", "ruled_out"] as const;
export type PassedOn = (typeof PASSED_ON)[number];

/** What the receipts of one packet pass on. */
export interface Learned extends Record<PassedOn, string[]> {
  id: string;
  agent: string;
}

/** Tells whether an item is new to a prompt, and remembers it. Only white space may differ between two copies. */
export class Stated {
  private readonly texts = { constraints: new Set<string>(), ruled_out: new Set<string>() };

  has(name: PassedOn, text: string): boolean {
    return this.texts[name].has(collapseSpace(text));
  }

  /** False if it was there already. */
  add(name: PassedOn, text: string): boolean {
    const isNew = !this.has(name, text);
    this.texts[name].add(collapseSpace(text));
    return isNew;
  }

  /** The receipt without the items that are stated elsewhere. */
  omitFrom(receipt: StoredReceipt): StoredReceipt {
    return {
      ...receipt,
      constraints: receipt.constraints.filter((text) => !this.has("constraints", text)),
      ruled_out: receipt.ruled_out.filter((path) => !this.has("ruled_out", pathText(path))),
    };
  }
}

/** Nobody reviewed these items, so they stay inside a fence, under a guide that lets them only restrict. */
export function renderLearned(learned: Learned[], stated: Stated, language: Language): string[] {
  const blocks = learned.flatMap((origin) => {
    const lines = PASSED_ON.flatMap((name) =>
      listLines(
        fieldTitle(name)[language],
        origin[name].filter((text) => stated.add(name, text)),
      ),
    );
    return lines.length > 0
      ? [words.learnedBy(origin.id, origin.agent)[language], fenced(lines.join("\n"))]
      : [];
  });
  return blocks.length > 0 ? [words.learnedGuide[language], ...blocks] : [];
}
