// The pull request of a packet's branch. Only a marked part of its body is ours, so that a person may write there too.
import { withoutMarkers } from "../text/markdown.js";
import { type GitHub, RequestFailure } from "./client.js";

export interface BranchPull {
  number: number;
  state: "open" | "merged" | "closed";
  head: string;
}

const OURS = /<!-- handoff-packets:work (\w*) ?-->.*<!-- handoff-packets:end -->/s;
const MOVED = "<!-- handoff-packets:moved -->";

/** `verified` is the commit that the text vouches for. */
export function withOwnPart(body: string, text: string, verified = ""): string {
  const part = `<!-- handoff-packets:work ${verified} -->\n${withoutMarkers(text)}\n\n<!-- handoff-packets:end -->`;
  return OURS.test(body) ? body.replace(OURS, () => part) : `${body}\n\n${part}`.trim();
}

/** The commit that a body calls verified, if the branch has moved on from it and the body does not say so yet. */
export function findOutdatedCommit(body: string, head: string): string | undefined {
  const [part, verified] = OURS.exec(body) ?? [];
  return verified && verified !== head && !part?.includes(MOVED) ? verified : undefined;
}

export function withMovedNote(body: string, note: string): string {
  return body.replace(OURS, (part) => part.replace("-->", () => `-->\n${MOVED}\n> [!WARNING]\n> ${note}\n`));
}

export async function findLatestPull(github: GitHub, branch: string): Promise<BranchPull | undefined> {
  const { repository } = github;
  const query = { ...repository, head: `${repository.owner}:${branch}`, state: "all" } as const;
  const { data } = await github.read(({ rest }) => rest.pulls.list(query));
  const pull = data.find(({ state }) => state === "open") ?? data[0];
  if (!pull) return undefined;
  const isMerged = pull.merged_at && pull.base.ref === pull.base.repo.default_branch;
  const state = pull.state === "open" ? "open" : isMerged ? "merged" : "closed";
  return { number: pull.number, state, head: pull.head.sha };
}

/** Reopens the branch's closed pull request where GitHub can, so that its threads go on. */
export async function openPull(
  github: GitHub,
  latest: BranchPull | undefined,
  pull: { head: string; base: string; title: string; body: string },
): Promise<number> {
  if (latest?.state === "open" || (latest?.state === "closed" && (await reopen(github, latest.number))))
    return latest.number;
  const { repository } = github;
  // Safe to repeat after an unclear answer, since it then looks first.
  let isRepeat = false;
  return github.read(async ({ rest }) => {
    const head = `${repository.owner}:${pull.head}`;
    const [opened] = isRepeat ? (await rest.pulls.list({ ...repository, head })).data : [];
    isRepeat = true;
    return (opened ?? (await rest.pulls.create({ ...repository, ...pull })).data).number;
  });
}

/** GitHub refuses when the branch was made anew or rewritten. */
function reopen(github: GitHub, pull_number: number): Promise<boolean> {
  return github
    .read(({ rest }) => rest.pulls.update({ ...github.repository, pull_number, state: "open" }))
    .then(
      () => true,
      (error: unknown) => {
        if (error instanceof RequestFailure && error.httpStatus === 422) return false;
        throw error;
      },
    );
}
