// A title suggests constraints or dead ends, or has a prohibition under it, but opens neither field, so
// descendants will not get its text. Rename it, give it an alias, or end it with `(note)` or `（备注）`. A prohibition
// in Conclusions or To verify is reported on its own line, which takes the same mark. The rule goes by wording, so
// it misses some, such as "No secrets here".
//
// - ## Hard rules
// + ## Hard rules (note)
//   - Never push on a Friday.

import { fieldTitle } from "../../../packet/titles.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

type Place = { title: string; field: "constraints" | "ruled_out"; prohibitionAt: number | undefined };

export const words = {
  "section-not-inherited": ({ title, field, prohibitionAt }: Place) => {
    const { en, zh } = fieldTitle(field);
    const alias = quote(`aliases: { ${field}: [${JSON.stringify(title)}] }`);
    return {
      en: [
        `${quote(title)} ${prohibitionAt ? `forbids something on line ${prohibitionAt}` : `may hold what belongs in ${en}`}, but it is not read as that field, so later packets will not inherit it.`,
        `Rename it ${quote(`## ${en}`)} or move those lines there, or add ${alias} to the config. If it is only a note, end its title with \`(note)\`.`,
      ],
      zh: [
        `${quote(title)} ${prohibitionAt ? `的第 ${prohibitionAt} 行是一条禁令` : `可能含有属于「${zh}」的内容`}，但它不会被读作该字段，后续的交接包不会继承。`,
        `请改名为 ${quote(`## ${zh}`)} 或把这些行移过去，或在配置中加入 ${alias}。如果只是备注，请在标题末尾加上 \`（备注）\`。`,
      ],
    };
  },
  "section-not-inherited/item": ({ field }: { field: "conclusions" | "to_verify" }) => ({
    en: [
      `This line forbids something, but it stands in ${fieldTitle(field).en}, which later packets do not inherit.`,
      "Move the prohibition to `## Constraints`. If it is only a note, end the line with `(note)`.",
    ],
    zh: [
      `这一行是一条禁令，但它写在「${fieldTitle(field).zh}」中，后续的交接包不会继承。`,
      "请把禁令移到 `## 约束`。如果只是备注，请在行末加上 `（备注）`。",
    ],
  }),
} satisfies Words;
