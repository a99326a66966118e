// Conflict markers outside a code fence.
//
//   ## Constraints
// - <<<<<<< HEAD
//   - Use the replica.
// - =======
// - - Use the primary.
// - >>>>>>> topic

import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "merge-conflict": () => ({
    en: [
      "The file still has merge conflict markers, so it says two things at once.",
      "Keep the right side and delete the markers.",
    ],
    zh: ["文件中还有合并冲突标记，两个版本同时存在。", "请保留正确的一方并删除标记。"],
  }),
} satisfies Words;
