// The file or its front matter is over [the limit](format.md#limits).
//
//   @@ .github/handoff.yml
// - limits: { front_matter_bytes: 256 }
// + limits: { front_matter_bytes: 4096 }

import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "too-large/file": ({ bytes, limit }: { bytes: number; limit: number }) => ({
    en: [
      `The file has ${bytes} bytes; the limit is ${limit}.`,
      "Move logs and data to files of their own and cite them, or raise `limits.file_bytes`.",
    ],
    zh: [
      `文件有 ${bytes} 字节，上限是 ${limit}。`,
      "请把日志和数据移到单独的文件再引用，或调高 `limits.file_bytes`。",
    ],
  }),
  "too-large/front-matter": ({ bytes, limit }: { bytes: number; limit: number }) => ({
    en: [
      `The front matter has ${bytes} bytes; the limit is ${limit}.`,
      "Move long text to the body, or raise `limits.front_matter_bytes`.",
    ],
    zh: [
      `front matter 有 ${bytes} 字节，上限是 ${limit}。`,
      "请把长文本移到正文，或调高 `limits.front_matter_bytes`。",
    ],
  }),
} satisfies Words;
