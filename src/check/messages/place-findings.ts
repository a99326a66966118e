import { quote } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

/** Files that are not where they would be read: a config, or a packet. */
export const placeFindings = {
  "config-invalid/absent": () => ({
    en: [
      "This config was asked for and does not exist, so none of its rules could apply.",
      "Correct `--config` or the `config` input, or commit the file. Dispatch reads it from the default branch.",
    ],
    zh: [
      "指定的配置文件不存在，其中的规则都无法生效。",
      "请更正 `--config` 或 `config` 输入，或提交该文件。分发时从默认分支读取它。",
    ],
  }),
  "config-invalid/misnamed": ({ meant }) => ({
    en: [
      `This looks like the config, but only ${quote(meant)} is read, so none of its rules would apply.`,
      `Rename it, or name it with \`--config\` or the \`config\` input. If it is something else, add an empty ${quote(meant)}.`,
    ],
    zh: [
      `这像是配置文件，但只有 ${quote(meant)} 会被读取，其中的规则都不会生效。`,
      `请重命名，或用 \`--config\` 或 \`config\` 输入指定它。如果它另有用途，请添加一个空的 ${quote(meant)}。`,
    ],
  }),
  "config-removed": () => ({
    en: [
      "This change removes the config. After the merge its rules, agents and targets give way to the defaults.",
      "Restore it, unless that is what you want.",
    ],
    zh: [
      "此次改动删除了配置文件。合并后，其中的规则、智能体和发送目标都将恢复为默认值。",
      "若非有意如此，请恢复它。",
    ],
  }),
  "packet-skipped/name": () => ({
    en: [
      "This file holds a contract but will never be sent: its name starts with `README`, or it or a folder above it starts with `_` or `.`.",
      "Rename it. To keep it unsent, write `draft: true`.",
    ],
    zh: [
      "此文件含有契约，却永远不会发出：它的名称以 `README` 开头，或它（或上级目录）的名称以 `_` 或 `.` 开头。",
      "请重命名。若本就不想发送，请写上 `draft: true`。",
    ],
  }),
  "packet-skipped/extension": () => ({
    en: [
      "This file holds a contract but will never be sent: its name does not end in `.md` or `.markdown`.",
      "Rename it. To keep it unsent, write `draft: true`.",
    ],
    zh: [
      "此文件含有契约，却永远不会发出：它的名称不以 `.md` 或 `.markdown` 结尾。",
      "请重命名。若本就不想发送，请写上 `draft: true`。",
    ],
  }),
  "packet-skipped/folder": ({ folder }) => ({
    en: [
      `This packet has not gone out, and never will once the packets folder is ${quote(folder)}.`,
      "Move it there, or delete it.",
    ],
    zh: [
      `此交接包尚未发出；交接包目录改为 ${quote(folder)} 之后，它永远不会发出。`,
      "请把它移过去，或删除它。",
    ],
  }),
} satisfies Partial<Catalogue>;
