import { type GitHub, ifAbsent } from "./client.js";

/**
 * Says who may write to the repository, with one request a person. `author_association` cannot: it misses an
 * organisation's private members, and includes those who only read.
 */
export class Writers {
  private readonly known = new Map<string, boolean>();

  constructor(private readonly github: GitHub) {}

  /** How many of those asked about may not. */
  get refusals(): number {
    return [...this.known.values()].filter((mayWrite) => !mayWrite).length;
  }

  isKnown(username: string): boolean {
    return this.known.has(username);
  }

  async has(username: string): Promise<boolean> {
    const { github, known } = this;
    const answer =
      known.get(username) ??
      (await github
        .read(({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username }))
        .then(({ data }) => ["admin", "write"].includes(data.permission), ifAbsent(false)));
    known.set(username, answer);
    return answer;
  }
}
