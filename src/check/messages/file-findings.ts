import { quote } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

const SYNTAX = {
  indent: ["is not lined up with the keys around it", "与前后的键没有对齐"],
  unclosed: ["is at or after a quote or bracket that is never closed", "所在位置或之前有未闭合的引号或括号"],
  escape: [
    "has a backslash inside double quotes, where it starts an escape",
    "在双引号内含有反斜杠，会被当作转义符",
  ],
  other: ["is not a `key: value` pair or a `- item`", "既不是 `key: value`，也不是 `- 条目`"],
} as const;

/** Faults that stop a file, or its YAML, from being read as it was meant. */
export const fileFindings = {
  "unreadable/encoding": () => ({
    en: [
      "The file is not UTF-8, so its text would be garbled.",
      "Open it in an editor, choose Save As, and set the encoding to UTF-8.",
    ],
    zh: ["文件不是 UTF-8 编码，读出来会是乱码。", "请用编辑器打开，选择“另存为”，并把编码设为 UTF-8。"],
  }),
  "unreadable/binary": () => ({
    en: [
      "The file holds NUL bytes: it is binary, or UTF-16 without a byte order mark.",
      "Save it as UTF-8 text.",
    ],
    zh: ["文件含有 NUL 字节：它是二进制文件，或是没有 BOM 的 UTF-16。", "请另存为 UTF-8 文本。"],
  }),
  "unreadable/link": () => ({
    en: [
      "This is a symbolic link or a submodule, so what it holds could change without review.",
      "Put the file itself here.",
    ],
    zh: ["这是符号链接或子模块，其内容可能绕过评审而改变。", "请直接放入文件本身。"],
  }),
  "unreadable/file": ({ detail }) => ({
    en: [`The file cannot be read: ${quote(detail)}.`, "Check that it exists and that you may read it."],
    zh: [`无法读取文件：${quote(detail)}。`, "请确认文件存在且有读取权限。"],
  }),
  "too-large/file": ({ bytes, limit }) => ({
    en: [
      `The file has ${bytes} bytes; the limit is ${limit}.`,
      "Move logs and data to files of their own and cite them, or raise `limits.file_bytes`.",
    ],
    zh: [
      `文件有 ${bytes} 字节，上限是 ${limit}。`,
      "请把日志和数据移到单独的文件再引用，或调高 `limits.file_bytes`。",
    ],
  }),
  "too-large/front-matter": ({ bytes, limit }) => ({
    en: [
      `The front matter has ${bytes} bytes; the limit is ${limit}.`,
      "Move long text to the body, or raise `limits.front_matter_bytes`.",
    ],
    zh: [
      `front matter 有 ${bytes} 字节，上限是 ${limit}。`,
      "请把长文本移到正文，或调高 `limits.front_matter_bytes`。",
    ],
  }),
  "too-complex/nesting": () => ({
    en: [
      "Lists, quotes or brackets are nested too deeply to read safely.",
      "Flatten them, or put pasted output in a code fence.",
    ],
    zh: ["列表、引用或括号嵌套过深，无法安全读取。", "请减少层级，或把粘贴的输出放进代码围栏。"],
  }),
  "too-complex/blocks": () => ({
    en: [
      "The file has too many separate items or blocks to read safely.",
      "Move pasted output to a file of its own and cite it.",
    ],
    zh: ["文件的条目或块数过多，无法安全读取。", "请把粘贴的输出移到单独的文件再引用。"],
  }),
  "too-complex/deadline": () => ({
    en: [
      "Reading the file took too long, and was stopped.",
      "Move pasted output to a file of its own and cite it.",
    ],
    zh: ["读取文件耗时过长，已中止。", "请把粘贴的输出移到单独的文件再引用。"],
  }),
  "merge-conflict": () => ({
    en: [
      "The file still has merge conflict markers, so it says two things at once.",
      "Keep the right side and delete the markers.",
    ],
    zh: ["文件中还有合并冲突标记，两个版本同时存在。", "请保留正确的一方并删除标记。"],
  }),
  "markup-unclosed/fence": ({ marker }) => ({
    en: [
      "This code fence is never closed, so it hides what follows.",
      `Close it with ${quote(marker)} on a line of its own, and indent every line up to there at least like this one.`,
    ],
    zh: [
      "这个代码围栏没有闭合，后面的内容都被遮住了。",
      `请另起一行写 ${quote(marker)}，并让其间各行的缩进不少于本行。`,
    ],
  }),
  "markup-unclosed/comment": () => ({
    en: ["This HTML comment is never closed, so all that follows would be left out.", "Close it with `-->`."],
    zh: ["这个 HTML 注释没有闭合，后面的内容都会被略去。", "请用 `-->` 闭合。"],
  }),
  "front-matter-missing": () => ({
    en: [
      "The file has no front matter, so nobody knows who gets what task.",
      "Start it with `from`, `to` and `task_summary` between two `---` lines, or convert it with `handoff import`.",
    ],
    zh: [
      "文件没有 front matter，无法知道由谁做什么任务。",
      "请在开头两行 `---` 之间写 `from`、`to` 和 `task_summary`，或用 `handoff import` 转换。",
    ],
  }),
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
  "front-matter-invalid/preamble": ({ opensAt }) => ({
    en: [
      `There is text above the front matter, which opens on line ${opensAt} but must come first.`,
      "Delete this preamble, or move it into the body.",
    ],
    zh: [
      `front matter 从第 ${opensAt} 行才开始，之前还有文字；它必须位于文件开头。`,
      "请删除这段开场白，或把它移入正文。",
    ],
  }),
  "front-matter-invalid/unclosed": ({ after }) => ({
    en: ["The front matter is never closed.", `Add a \`---\` line after line ${after}.`],
    zh: ["front matter 没有闭合。", `请在第 ${after} 行之后加一行 \`---\`。`],
  }),
  "front-matter-invalid/not-a-map": () => ({
    en: ["The YAML is a list or plain text where keys are expected.", "Write one `key: value` to a line."],
    zh: ["这里应当是键值对，实际却是列表或纯文本。", "请每行写一个 `key: value`。"],
  }),
  "front-matter-invalid/indent": ({ tab }) => ({
    en: [
      `The line is indented with ${tab ? "a tab" : "a full-width or no-break space"}, which YAML does not take for indentation.`,
      "Indent it, and any others like it, with plain spaces.",
    ],
    zh: [
      `此行用${tab ? "制表符（Tab）" : "全角空格或不换行空格"}缩进，YAML 不把它当作缩进。`,
      "请把此行和其他同类行改用半角空格缩进。",
    ],
  }),
  "front-matter-invalid/colon": ({ write }) => ({
    en: [
      "A key needs an ASCII colon and a plain space. With a full-width colon, a no-break space or no space, the line is only text.",
      `Write: ${quote(write)}`,
    ],
    zh: [
      "键后面需要半角冒号加空格；用全角冒号、特殊空格或缺少空格时，整行只是普通文字。",
      `请写成：${quote(write)}`,
    ],
  }),
  "front-matter-invalid/comma": ({ write }) => ({
    en: [
      "A full-width comma or colon separates nothing in YAML, so these brackets hold a single entry.",
      `Write ${quote(write)}, or put the entry in quotes if it is one.`,
    ],
    zh: [
      "全角逗号和冒号在 YAML 中不是分隔符，括号里会被读成一项。",
      `请写成 ${quote(write)}；如果确实只有一项，请加引号。`,
    ],
  }),
  "front-matter-invalid/bullet": ({ write }) => ({
    en: [
      "A YAML list needs a dash and a space before each entry, or its entries run together.",
      `Write: ${quote(write)}`,
    ],
    zh: ["YAML 列表的每一项都要以半角短横线加空格开头，否则各项会连成一项。", `请写成：${quote(write)}`],
  }),
  "front-matter-invalid/backslash": ({ write }) => ({
    en: [
      "Inside double quotes a backslash starts an escape, so this text would be altered.",
      `Use single quotes: ${quote(write)}`,
    ],
    zh: ["双引号内的反斜杠会被当作转义符，这段文字会被改变。", `请改用单引号：${quote(write)}`],
  }),
  "front-matter-invalid/split": ({ write }) => ({
    en: [
      "Inside brackets, the comma in this number would split the entry in two.",
      `Quote the entry: ${quote(write)}`,
    ],
    zh: ["在方括号里，数字中的逗号会把这一项拆成两项。", `请给该项加引号：${quote(write)}`],
  }),
  "front-matter-invalid/cut": ({ lost, write }) => ({
    en: [
      `YAML takes \`#\` for the start of a comment, so ${quote(lost)} would be cut off.`,
      write ? `Quote the value: ${quote(write)}` : "Put the whole value in quotes.",
    ],
    zh: [
      `YAML 把 \`#\` 当作注释的开头，${quote(lost)} 会被截掉。`,
      write ? `请加引号：${quote(write)}` : "请给整个值加引号。",
    ],
  }),
  "front-matter-invalid/unquoted": ({ character, write }) => {
    const mark =
      character === ": "
        ? ["colon and space (`: `)", "冒号加空格（`: `）"]
        : [`leading ${quote(character)}`, `开头的 ${quote(character)} `];
    return {
      en: [
        `The ${mark[0]} in this unquoted value has a meaning of its own in YAML.`,
        write ? `Quote the value: ${quote(write)}` : "Put the whole value in quotes.",
      ],
      zh: [
        `这个值没有加引号，其中${mark[1]}在 YAML 里有特殊含义。`,
        write ? `请加引号：${quote(write)}` : "请给整个值加引号。",
      ],
    };
  },
  "front-matter-invalid/repeated": ({ key, firstLine }) => ({
    en: [
      `The key ${quote(key)} is repeated (first on line ${firstLine}), so one of its values would be lost.`,
      "Keep one, or merge them.",
    ],
    zh: [
      `键 ${quote(key)} 重复出现（首次在第 ${firstLine} 行），其中一个值会丢失。`,
      "请只保留一个，或合并它们。",
    ],
  }),
  "front-matter-invalid/syntax": ({ cause, text }) => ({
    en: [
      `The YAML cannot be read: ${quote(text)} ${SYNTAX[cause][0]}.`,
      "Indent each level by two spaces, close what you open, and put free text in single quotes.",
    ],
    zh: [
      `无法读取 YAML：${quote(text)} ${SYNTAX[cause][1]}。`,
      "请每层缩进两个空格，闭合引号和括号，并给自由文本加单引号。",
    ],
  }),
  "comment-ambiguous": ({ comment }) => ({
    en: [
      `${quote(comment)} is read as a YAML comment, and does not reach the receiver.`,
      "If it is part of the text, quote the value. If not, put two spaces before the `#`.",
    ],
    zh: [
      `${quote(comment)} 被当作 YAML 注释，不会传给接收方。`,
      "如果它是正文的一部分，请给值加引号；否则请在 `#` 前留两个空格。",
    ],
  }),
  "comment-ambiguous/html": ({ comment }) => ({
    en: [
      `${quote(comment)} is read as an HTML comment, so the sentence reaches the receiver without it.`,
      "If it is part of the text, put it in backticks. If not, move it to the end of the line.",
    ],
    zh: [
      `${quote(comment)} 被当作 HTML 注释，接收方看到的句子里不会有它。`,
      "如果它是正文的一部分，请用反引号括起来；否则请把它移到行尾。",
    ],
  }),
  secret: ({ credential, file }) => ({
    en: [
      `${file ? `The included file ${quote(file)} holds` : "This is"} what looks like a credential (${credential}), and it would go to the receiver.`,
      "Remove it, revoke it if it was ever pushed, and name the variable that holds it instead.",
    ],
    zh: [
      `${file ? `内联的文件 ${quote(file)} 中` : "此处"}疑似含有凭据（${credential}），它会被发给接收方。`,
      "请删除它；如果已推送过，请吊销，并改为写出保存它的变量名。",
    ],
  }),
} satisfies Partial<Catalogue>;
