// The packet or an included file seems to hold a credential. Lowering this rule lets it into prompts unmasked.
//
//   ## Constraints
// - - Use postgres://report:Tulip47fern@db.internal/orders.
// + - Use `$REPORT_DATABASE_URL`.

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  secret: ({ credential, file }: { credential: string; file: string | undefined }) => ({
    en: [
      `${file ? `The included file ${quote(file)} holds` : "This is"} what looks like a credential (${credential}), and it would go to the receiver.`,
      "Remove it, revoke it if it was ever pushed, and name the variable that holds it instead.",
    ],
    zh: [
      `${file ? `内联的文件 ${quote(file)} 中` : "此处"}疑似含有凭据（${credential}），它会被发给接收方。`,
      "请删除它；如果已推送过，请吊销，并改为写出保存它的变量名。",
    ],
  }),
} satisfies Words;
