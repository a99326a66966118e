// A full packet lacks one of the four fields.
//
// + ## To verify
// + None.

import type { ListName } from "../../../packet/model.js";
import { fieldTitle } from "../../../packet/titles.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";

type Missing = { field: ListName; hiddenAt: number | undefined; similar: string | undefined };

export const words = {
  "field-missing": ({ field, hiddenAt, similar }: Missing) => {
    const { en, zh } = fieldTitle(field);
    const alias = quote(`aliases: { ${field}: [${similar}] }`);
    return {
      en: [
        `The field ${en} is missing${hiddenAt ? `: the one on line ${hiddenAt} is inside a code fence` : ", so the receiver cannot tell none from forgotten"}.`,
        `Add ${quote(`## ${en}`)} with its items, or with \`None\`.${similar ? ` If ${quote(similar)} means this field, add ${alias} to the config.` : ""}`,
      ],
      zh: [
        `缺少字段「${zh}」${hiddenAt ? `：第 ${hiddenAt} 行的那个位于代码围栏之内` : "，接收方无法分辨是没有还是漏写"}。`,
        `请添加 ${quote(`## ${zh}`)} 并列出条目，没有则写 \`无\`。${similar ? `如果 ${quote(similar)} 就是这个字段，请在配置中加入 ${alias}。` : ""}`,
      ],
    };
  },
} satisfies Words;
