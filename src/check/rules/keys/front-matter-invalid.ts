// The YAML is broken or would be misread. `check --fix` mends the mechanical cases.
//
// - task_summary: Close issue #12.
// + task_summary: "Close issue #12."

import { quote, quoteWhole } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "fixed";

const SYNTAX = {
  indent: ["is not lined up with the keys around it", "与前后的键没有对齐"],
  unclosed: ["is at or after a quote or bracket that is never closed", "所在位置或之前有未闭合的引号或括号"],
  escape: [
    "has a backslash inside double quotes, where it starts an escape",
    "在双引号内含有反斜杠，会被当作转义符",
  ],
  other: ["is not a `key: value` pair or a `- item`", "既不是 `key: value`，也不是 `- 条目`"],
} as const;

type Unquoted = { character: string; write: string | undefined };

export const words = {
  "front-matter-invalid/wrapped": () => ({
    en: [
      "The whole packet is wrapped in a code fence, as a chat window shows it.",
      "Delete the fence's first and last lines.",
    ],
    zh: ["整个交接包被包在代码围栏里（从聊天窗口复制时常见）。", "请删除围栏的首尾两行。"],
  }),
  "front-matter-invalid/fenced": () => ({
    en: ["The keys are inside a code fence, which is not YAML.", "Delete the fence's first and last lines."],
    zh: ["这些键被包在代码围栏里，而围栏不是 YAML。", "请删除围栏的首尾两行。"],
  }),
  "front-matter-invalid/doubled": () => ({
    en: ["A second `---` closes the front matter before its first key.", "Delete this line."],
    zh: ["第二个 `---` 使 front matter 在第一个键之前就结束了。", "请删除这一行。"],
  }),
  "front-matter-invalid/preamble": ({ opensAt }: { opensAt: number }) => ({
    en: [
      `There is text above the front matter, which opens on line ${opensAt} but must come first.`,
      "Move it into the body. Delete it only if it tells the receiver nothing.",
    ],
    zh: [
      `front matter 从第 ${opensAt} 行才开始，之前还有文字；它必须位于文件开头。`,
      "请把它移入正文。只有它对接收方毫无用处时才删除。",
    ],
  }),
  "front-matter-invalid/unclosed": ({ after }: { after: number }) => ({
    en: ["The front matter is never closed.", `Add a \`---\` line after line ${after}.`],
    zh: ["front matter 没有闭合。", `请在第 ${after} 行之后加一行 \`---\`。`],
  }),
  "front-matter-invalid/not-a-map": () => ({
    en: ["The YAML is a list or plain text where keys are expected.", "Write one `key: value` to a line."],
    zh: ["这里应当是键值对，实际却是列表或纯文本。", "请每行写一个 `key: value`。"],
  }),
  "front-matter-invalid/indent": ({ tab }: { tab: boolean }) => ({
    en: [
      `The line is indented with ${tab ? "a tab" : "a full-width or no-break space"}, which YAML does not take for indentation.`,
      "Indent it, and any others like it, with plain spaces.",
    ],
    zh: [
      `此行用${tab ? "制表符（Tab）" : "全角空格或不换行空格"}缩进，YAML 不把它当作缩进。`,
      "请把此行和其他同类行改用半角空格缩进。",
    ],
  }),
  "front-matter-invalid/colon": ({ write }: { write: string }) => ({
    en: [
      "A key needs an ASCII colon and a plain space. With a full-width colon, a no-break space or no space, the line is only text.",
      `Write: ${quoteWhole(write)}`,
    ],
    zh: [
      "键后面需要半角冒号加空格；用全角冒号、特殊空格或缺少空格时，整行只是普通文字。",
      `请写成：${quoteWhole(write)}`,
    ],
  }),
  "front-matter-invalid/comma": ({ write }: { write: string }) => ({
    en: [
      "A full-width comma or colon separates nothing in YAML, so these brackets hold a single entry.",
      `Write ${quoteWhole(write)}, or put the entry in quotes if it is one.`,
    ],
    zh: [
      "全角逗号和冒号在 YAML 中不是分隔符，括号里会被读成一项。",
      `请写成 ${quoteWhole(write)}；如果确实只有一项，请加引号。`,
    ],
  }),
  "front-matter-invalid/sentence": ({ write }: { write: string }) => ({
    en: [
      "A full-width comma separates nothing in YAML, so these brackets hold a single entry.",
      `Write ${quoteWhole(write)}. If they are several entries, give each its own line, in words that stand alone.`,
    ],
    zh: [
      "全角逗号和顿号在 YAML 中不是分隔符，括号里会被读成一项。",
      `请写成 ${quoteWhole(write)}；如果确实是多项，请每项单独一行，并写成完整的句子。`,
    ],
  }),
  "front-matter-invalid/bullet": ({ write }: { write: string }) => ({
    en: [
      "A YAML list needs a dash and a space before each entry, or its entries run together.",
      `Write: ${quoteWhole(write)}`,
    ],
    zh: ["YAML 列表的每一项都要以半角短横线加空格开头，否则各项会连成一项。", `请写成：${quoteWhole(write)}`],
  }),
  "front-matter-invalid/backslash": ({ write }: { write: string }) => ({
    en: [
      "Inside double quotes a backslash starts an escape, so this text would be altered.",
      `Use single quotes: ${quoteWhole(write)}`,
    ],
    zh: ["双引号内的反斜杠会被当作转义符，这段文字会被改变。", `请改用单引号：${quoteWhole(write)}`],
  }),
  "front-matter-invalid/split": ({ write }: { write: string }) => ({
    en: [
      "Inside brackets, the comma in this number would split the entry in two.",
      `Quote the entry: ${quoteWhole(write)}`,
    ],
    zh: ["在方括号里，数字中的逗号会把这一项拆成两项。", `请给该项加引号：${quoteWhole(write)}`],
  }),
  "front-matter-invalid/cut": ({ lost, write }: { lost: string; write: string | undefined }) => ({
    en: [
      `YAML takes \`#\` for the start of a comment, so ${quote(lost)} would be cut off.`,
      write ? `Quote the value: ${quoteWhole(write)}` : "Put the whole value in quotes.",
    ],
    zh: [
      `YAML 把 \`#\` 当作注释的开头，${quote(lost)} 会被截掉。`,
      write ? `请加引号：${quoteWhole(write)}` : "请给整个值加引号。",
    ],
  }),
  "front-matter-invalid/unquoted": ({ character, write }: Unquoted) => {
    const mark =
      character === ": "
        ? ["colon and space (`: `)", "冒号加空格（`: `）"]
        : [`leading ${quote(character)}`, `开头的 ${quote(character)} `];
    return {
      en: [
        `The ${mark[0]} in this unquoted value has a meaning of its own in YAML.`,
        write ? `Quote the value: ${quoteWhole(write)}` : "Put the whole value in quotes.",
      ],
      zh: [
        `这个值没有加引号，其中${mark[1]}在 YAML 里有特殊含义。`,
        write ? `请加引号：${quoteWhole(write)}` : "请给整个值加引号。",
      ],
    };
  },
  "front-matter-invalid/repeated": ({ key, firstLine }: { key: string; firstLine: number }) => ({
    en: [
      `The key ${quote(key)} is repeated (first on line ${firstLine}), so one of its values would be lost.`,
      "Merge the values under one key.",
    ],
    zh: [
      `键 ${quote(key)} 重复出现（首次在第 ${firstLine} 行），其中一个值会丢失。`,
      "请把这些值合并到一个键下。",
    ],
  }),
  "front-matter-invalid/syntax": ({ cause, text }: { cause: keyof typeof SYNTAX; text: string }) => ({
    en: [
      `The YAML cannot be read: ${quote(text)} ${SYNTAX[cause][0]}.`,
      "Indent each level by two spaces, close what you open, and put free text in single quotes.",
    ],
    zh: [
      `无法读取 YAML：${quote(text)} ${SYNTAX[cause][1]}。`,
      "请每层缩进两个空格，闭合引号和括号，并给自由文本加单引号。",
    ],
  }),
} satisfies Words;
