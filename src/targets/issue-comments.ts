import type { ReceiptComment } from "../dispatch/ports.js";
import { type GitHub, ifAbsent } from "../github/client.js";
import { looksLikeReceipt } from "../packet/receipt-forms.js";

export interface Comment {
  id: number;
  body?: string;
  issue_url: string;
  user: { login: string } | null;
}

/** Reads receipts from comments. Anyone may comment, so only those of an assignee or a writer count. */
export class ReceiptFinder {
  private readonly writers = new Map<string, Promise<boolean>>();

  constructor(private readonly github: GitHub) {}

  /** `comments` has the oldest first. */
  async findLast(comments: Comment[], assignees: string[]): Promise<ReceiptComment | undefined> {
    for (const { id, body = "", user } of comments.toReversed()) {
      // A reply may quote an earlier receipt.
      const text = body.replace(/^ {0,3}>.*$/gm, "");
      if (!user || body.startsWith("<!-- handoff-packets") || !looksLikeReceipt(text)) continue;
      const isAssignee = assignees.some((login) => account(login) === account(user.login));
      if (isAssignee || (await this.mayWrite(user.login))) return { id, author: user.login, text };
    }
    return undefined;
  }

  /** Not by `author_association`, which misses an organisation's private members and includes those who only read. */
  private mayWrite(username: string): Promise<boolean> {
    const { github, writers } = this;
    const answer =
      writers.get(username) ??
      github
        .read(({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username }))
        .then(({ data }) => ["admin", "write"].includes(data.permission), ifAbsent(false));
    writers.set(username, answer);
    return answer;
  }
}

/** GitHub gives Copilot either of two names. */
function account(login: string): string {
  return login.toLowerCase().replace(/^copilot-swe-agent\[bot\]$/, "copilot");
}
