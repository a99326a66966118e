import { quote, type Text, t } from "../text/text.js";

export const githubWords = {
  answered: (status: number, message: string): Text =>
    t(
      `GitHub answered ${status}: ${quote(message, 300)}.`,
      `GitHub 返回 ${status}：${quote(message, 300)}。`,
    ),
  noAnswer: (message: string): Text =>
    t(`GitHub gave no answer: ${quote(message, 300)}.`, `GitHub 没有响应：${quote(message, 300)}。`),
  rateLimited: (seconds: number): Text =>
    t(
      `GitHub's rate limit lifts in ${seconds} s. A later run will go on from here.`,
      `GitHub 的速率限制将在 ${seconds} 秒后解除，之后的运行会继续处理。`,
    ),
};
