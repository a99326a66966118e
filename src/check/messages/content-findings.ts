import { fieldTitle } from "../../packet/titles.js";
import { maskSecrets } from "../../text/secrets.js";
import { quote, quoteAll, t } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

const ARTIFACT = {
  absent: t("is not a file in the repository", "不是仓库中的文件"),
  binary: t("is binary, or not UTF-8", "是二进制文件，或不是 UTF-8 编码"),
  link: t("is a symbolic link, or lies behind one", "是符号链接，或位于符号链接之后"),
  outside: t("is outside the repository", "在仓库之外"),
  range: t("names lines that the file does not have", "指定的行不在文件范围内"),
  large: t("is larger than 1 MiB", "超过了 1 MiB"),
};

/** Masked first, since half a credential is no longer recognised as one. */
function excerpt(text: string): string {
  return [...maskSecrets(text)].slice(0, 60).join("");
}

/** Faults in what one packet says. */
export const contentFindings = {
  "field-missing": ({ field, hiddenAt, similar }) => {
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
  "field-empty": ({ field }) => ({
    en: [
      `The field ${fieldTitle(field).en} has no items, so the receiver cannot tell none from forgotten.`,
      "List them, or write `None`.",
    ],
    zh: [
      `字段「${fieldTitle(field).zh}」没有条目，接收方无法分辨是没有还是漏写。`,
      "请列出条目，没有则写 `无`。",
    ],
  }),
  "field-narrative": ({ field, sentences }) => ({
    en: [
      `The field ${fieldTitle(field).en} is a paragraph of ${sentences} sentences, and prose is where constraints get lost.`,
      "Write one `- item` for each point.",
    ],
    zh: [
      `字段「${fieldTitle(field).zh}」写成了 ${sentences} 句话的段落，叙述中最容易丢失约束。`,
      "请每个要点写一条 `- 条目`。",
    ],
  }),
  "section-not-inherited": ({ title, field, prohibitionAt }) => {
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
  "section-not-inherited/item": ({ field }) => ({
    en: [
      `This line forbids something, but it stands in ${fieldTitle(field).en}, which later packets do not inherit.`,
      "Move the prohibition to `## Constraints`. If it is only a note, end the line with `(note)`.",
    ],
    zh: [
      `这一行是一条禁令，但它写在「${fieldTitle(field).zh}」中，后续的交接包不会继承。`,
      "请把禁令移到 `## 约束`。如果只是备注，请在行末加上 `（备注）`。",
    ],
  }),
  "criterion-not-optional": ({ title }) => ({
    en: [
      `${quote(title)} stands among the acceptance criteria, and every criterion is mandatory.`,
      "Move what is optional to a section of its own, such as `## Nice to have`.",
    ],
    zh: [
      `${quote(title)} 位于验收标准之中，而每一条标准都必须满足。`,
      "请把可选的内容移到单独的一节，例如 `## 加分项`。",
    ],
  }),
  "reason-missing": ({ text }) => ({
    en: [
      `${quote(text)} is ruled out without a reason, so the next agent may try it again.`,
      `Write: ${quote(`- ${excerpt(text)} — <why it failed>`)}`,
    ],
    zh: [
      `${quote(text)} 被排除却没有写原因，下一个智能体可能会再试一次。`,
      `请写成：${quote(`- ${excerpt(text)}：<失败的原因>`)}`,
    ],
  }),
  placeholder: ({ text }) => ({
    en: [
      `${quote(text)} is a placeholder, and would reach the receiver as it is.`,
      "Replace it with the real content, and leave no `<` and `>` around that.",
    ],
    zh: [`${quote(text)} 是占位文字，会被原样发给接收方。`, "请替换为真实内容，两侧不要保留 `<` 和 `>`。"],
  }),
  "light-too-heavy": ({ fields }) => ({
    en: [
      `A light packet may carry one field, and this one has ${quoteAll(fields)}.`,
      "Remove `kind: light` and complete the contract.",
    ],
    zh: [
      `轻量交接包最多带一个字段，这里却有 ${quoteAll(fields, "、")}。`,
      "请删除 `kind: light` 并补全契约。",
    ],
  }),
  "conclusion-count": ({ count }) => ({
    en: [
      `There ${count === 1 ? "is 1 conclusion" : `are ${count} conclusions`}; 3 to 5 is what a receiver uses best.`,
      count < 3 ? "Add what else you established, but do not pad." : "Keep those that the task needs.",
    ],
    zh: [
      `结论有 ${count} 条，3 到 5 条最便于接收方使用。`,
      count < 3 ? "如有其他已确认的事实请补充，但不要凑数。" : "请只保留任务需要的。",
    ],
  }),
  "evidence-missing": ({ text }) => ({
    en: [
      `${quote(text)} cites nothing, so the receiver cannot check it.`,
      "Add a link, path, commit or issue number, or `(source: …)`.",
    ],
    zh: [
      `${quote(text)} 没有注明依据，接收方无法核实。`,
      "请加上链接、路径、提交、issue 编号或 `（来源：…）`。",
    ],
  }),
  "history-unused": () => ({
    en: [
      "`history_strategy` is `none`, so this History never reaches the receiver.",
      "Remove the section, or write `history_strategy: summary+pointer`.",
    ],
    zh: [
      "`history_strategy` 是 `none`，这段历史不会传给接收方。",
      "请删除此节，或改为 `history_strategy: summary+pointer`。",
    ],
  }),
  "source-missing": ({ source, local }) => ({
    en: [
      `The source ${quote(source)} ${local ? "is local to one machine" : "is not in the repository"}, so the receiver cannot open it.`,
      "Commit it and give its path from the repository's root, or give a URL.",
    ],
    zh: [
      `来源 ${quote(source)} ${local ? "只存在于某一台机器上" : "不在仓库中"}，接收方无法打开。`,
      "请提交它并写出从仓库根目录起的路径，或改用 URL。",
    ],
  }),
  "artifact-missing": ({ entry, why }) => ({
    en: [
      `${quote(entry)} cannot be included: it ${ARTIFACT[why].en}.`,
      "Name a text file by its path from the repository's root, or part of one as `path#L10-L40`.",
    ],
    zh: [
      `无法内联 ${quote(entry)}：它${ARTIFACT[why].zh}。`,
      "请写出文本文件从仓库根目录起的路径，或用 `path#L10-L40` 选取一部分。",
    ],
  }),
  "over-budget": ({ tokens, budget }) => ({
    en: [
      `What may not be cut comes to about ${tokens} tokens, and \`budget_tokens\` is ${budget}.`,
      `Raise it to at least ${tokens}, or split the task.`,
    ],
    zh: [
      `不可删减的部分约有 ${tokens} 个 token，而 \`budget_tokens\` 是 ${budget}。`,
      `请调高到至少 ${tokens}，或拆分任务。`,
    ],
  }),
  "route-mismatch/open": () => ({
    en: [
      "`route: dag` on an `open` task: a fixed graph hinders work that has to explore.",
      "Write `route: auto` or `route: prose`.",
    ],
    zh: [
      "`open` 任务使用了 `route: dag`：固定的步骤图会妨碍需要探索的工作。",
      "请改为 `route: auto` 或 `route: prose`。",
    ],
  }),
  "route-mismatch/chain": () => ({
    en: [
      "`task_type` is `chain`, but there are no `steps` to put in order.",
      "List the `steps`, or remove `task_type`.",
    ],
    zh: ["`task_type` 是 `chain`，却没有可排序的 `steps`。", "请列出 `steps`，或删除 `task_type`。"],
  }),
  "step-invalid/repeated": ({ id }) => ({
    en: [`Two steps have the id ${quote(id)}, so a dependency on it is ambiguous.`, "Rename one."],
    zh: [`有两个步骤的 id 都是 ${quote(id)}，对它的依赖不明确。`, "请重命名其中一个。"],
  }),
  "step-invalid/unknown": ({ id, needs }) => ({
    en: [
      `The step ${quote(id)} depends on ${quote(needs)}, which is not a step.`,
      "Correct the id, or add that step.",
    ],
    zh: [`步骤 ${quote(id)} 依赖 ${quote(needs)}，但没有这个步骤。`, "请更正 id，或添加该步骤。"],
  }),
  "step-invalid/none": () => ({
    en: ["`route: dag` has no `steps` to draw.", "List the `steps`, or remove `route`."],
    zh: ["`route: dag` 没有对应的 `steps`。", "请列出 `steps`，或删除 `route`。"],
  }),
} satisfies Partial<Catalogue>;
