import { Failure, quote, type Text, t } from "../../text/text.js";

export const flawWords = {
  notText: t("it is not UTF-8 or UTF-16 text", "它不是 UTF-8 或 UTF-16 文本"),
  notFile: t("it is not a regular file", "它不是普通文件"),
  tooLarge: (megabytes: number): Text => t(`it is over ${megabytes} MB`, `它超过了 ${megabytes} MB`),
  conflict: (line: number): Text => t(`line ${line} has a merge conflict`, `第 ${line} 行有合并冲突`),
  noFrontMatter: t(
    "it does not start with front matter between two `---` lines",
    "它的开头没有位于两行 `---` 之间的元数据",
  ),
  notYaml: (line: number): Text => t(`line ${line} is not valid YAML`, `第 ${line} 行不是有效的 YAML`),
  badKey: (key: string): Text => t(`${quote(key)} is missing or invalid`, `${quote(key)} 缺失或无效`),
  sectionMissing: (title: Text): Text => t(`it lacks the section "${title.en}"`, `它缺少“${title.zh}”一节`),
  sectionRepeated: (title: Text): Text =>
    t(`it has the section "${title.en}" twice`, `它有两个“${title.zh}”小节`),
  badItem: (item: string): Text => t(`the item ${quote(item)} is incomplete`, `条目 ${quote(item)} 不完整`),
  laterFormat: (format: number): Text =>
    t(
      `it is in format ${format}, which needs a later handoff-packets`,
      `它使用格式 ${format}，需要更新版本的 handoff-packets`,
    ),
};

export const resultWords = {
  unreadable: (path: string, flaw: Text): Text =>
    t(
      `Its result ${quote(path, 300)} cannot be read: ${flaw.en}. Mend it, or restore it from git. If you delete it, the clone that ran the packet writes it again, and any other clone runs the packet again.`,
      `它的结果 ${quote(path, 300)} 无法读取：${flaw.zh}。请修复它，或从 git 恢复。如果删除它，运行过该交接包的克隆会重新写出，其他克隆则会再次运行该交接包。`,
    ),
  notMarked: (path: string): Text =>
    t(
      `${quote(path, 300)} says that it has run, but only a \`local_only\` packet has a result file. Put \`local_only: true\` back, or delete the result to have the packet sent.`,
      `${quote(path, 300)} 表明它已经运行过，但只有 \`local_only\` 的交接包才有结果文件。请恢复 \`local_only: true\`，或删除该结果以发送此交接包。`,
    ),
  notWritten: (id: string, path: string, cause: Text): Text =>
    t(
      `The result of ${quote(id)} is in this clone's ledger, but not in ${quote(path, 300)}: ${cause.en}. \`handoff run\` writes it once that is mended.`,
      `${quote(id)} 的结果已存入本克隆的账本，但未能写入 ${quote(path, 300)}：${cause.zh}。问题解决后，\`handoff run\` 会补写。`,
    ),
};

export function ranElsewhere(id: string, path: string): Failure {
  const text = t(
    `${quote(id)} is \`local_only\`, and its result is ${quote(path, 300)}. Run this command in a working tree that has that file.`,
    `${quote(id)} 是 \`local_only\`，它的结果在 ${quote(path, 300)}。请在有该文件的工作区中运行此命令。`,
  );
  return new Failure("not-dispatched", text, 1);
}

/** Why a result file cannot be read. */
export class Flaw extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}
