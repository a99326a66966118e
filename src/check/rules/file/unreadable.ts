// The file is binary, in [another encoding](format.md#accepted-forms), a link or a submodule.
//
// - @@ packets/task.md (saved as Latin-1)
// + @@ packets/task.md
//   to: café

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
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
  "unreadable/file": ({ detail }: { detail: string }) => ({
    en: [`The file cannot be read: ${quote(detail)}.`, "Check that it exists and that you may read it."],
    zh: [`无法读取文件：${quote(detail)}。`, "请确认文件存在且有读取权限。"],
  }),
} satisfies Words;
