// A required key is absent or has no value.
//
// + idempotency: false

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";
import { expected } from "./key-invalid.js";

export const level = "fixed";

export const words = {
  "key-missing": ({ key }: { key: string }) => ({
    en: [`${quote(key)} is required, and is missing or has no value.`, `Give ${expected(key).en}.`],
    zh: [`缺少必填项 ${quote(key)}，或它没有值。`, `请填写：${expected(key).zh}。`],
  }),
} satisfies Words;
