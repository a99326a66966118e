// The structure is over [a limit](format.md#limits). Fence pasted output.
//
//   ## Log
// + ```
//   >>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>
// + ```

import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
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
} satisfies Words;
