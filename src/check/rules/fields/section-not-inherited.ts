// A title that suggests constraints or dead ends stands inside the task, the criteria or the history, which
// descendants do not inherit. As [a section of its own](format.md#other-sections) it is inherited whole.
//
//   ## History
//   - researcher: The cache is warm by noon.
// - ### Lessons learned
// + ## Lessons learned
//   - The proxy log is sampled.

import type { SectionName } from "../../../packet/model.js";
import { fieldTitle } from "../../../packet/titles.js";
import { quote, quoteWhole } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "section-not-inherited": ({ title, inside }: { title: string; inside: SectionName }) => ({
    en: [
      `${quote(title)} may hold rules, but it stands inside ${fieldTitle(inside).en}, which later packets do not inherit.`,
      `Move it, with its lines, to a section of its own: ${quoteWhole(`## ${title}`)}. If it is about this packet alone, end its title with \`(note)\`.`,
    ],
    zh: [
      `${quote(title)} 可能含有规则，但它位于「${fieldTitle(inside).zh}」之中，后续的交接包不会继承。`,
      `请把它连同其下各行移到单独的一节：${quoteWhole(`## ${title}`)}。如果只与本交接包有关，请在标题末尾加上 \`（备注）\`。`,
    ],
  }),
} satisfies Words;
