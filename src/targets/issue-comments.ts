import type { ReceiptComment } from "../dispatch/ports.js";
import type { Writers } from "../github/writers.js";
import { looksLikeReceipt } from "../packet/receipt-forms.js";

export interface Comment {
  id: number;
  body?: string;
  issue_url: string;
  user: { login: string } | null;
}

/** Anyone may comment, so only the receipts of an assignee or a writer count. */
export async function findLastReceipt(
  oldestFirst: Comment[],
  assignees: string[],
  writers: Writers,
): Promise<ReceiptComment | undefined> {
  for (const { id, body = "", user } of oldestFirst.toReversed()) {
    // A reply may quote an earlier receipt.
    const text = body.replace(/^ {0,3}>.*$/gm, "");
    const isOther = /^(<!-- handoff-packets|\s*\/handoff\s)/i.test(text);
    if (!user || isOther || !looksLikeReceipt(text)) continue;
    const isAssignee = assignees.some((login) => account(login) === account(user.login));
    if (isAssignee || (await writers.has(user.login))) return { id, author: user.login, text };
  }
  return undefined;
}

/** GitHub gives Copilot either of two names. */
function account(login: string): string {
  return login.toLowerCase().replace(/^copilot-swe-agent\[bot\]$/, "copilot");
}
