import { withoutMarkers } from "../text/markdown.js";
import type { PullRequest } from "./pull-request.js";

export interface InlineComment {
  path: string;
  line: number;
  text: string;
  /** The same for the same remark on the same text, wherever a later push moves it. */
  fingerprint: string;
}

/** Larger reviews have been seen to time out after being posted. */
const MAX_COMMENTS = 30;
const MARKER = /^<!-- handoff-packets:remark (\w+) -->/;

/** Posts, as one review, the comments that have not been posted before. */
export async function postReview(
  pull: PullRequest,
  head: string,
  comments: InlineComment[],
  summary: string,
): Promise<void> {
  if (comments.length === 0) return;
  const { github, number: pull_number } = pull;
  const earlier = await github.read((octokit) =>
    octokit.paginate(octokit.rest.pulls.listReviewComments, {
      ...github.repository,
      pull_number,
      per_page: 100,
    }),
  );
  const posted = new Set<string>();
  for (const { body, user } of earlier) {
    const fingerprint = MARKER.exec(body)?.[1];
    if (fingerprint && (await github.isSelf(user))) posted.add(fingerprint);
  }
  const fresh = comments.filter(({ fingerprint }) => !posted.has(fingerprint)).slice(0, MAX_COMMENTS);
  if (fresh.length === 0) return;
  await github.write((octokit) =>
    octokit.rest.pulls.createReview({
      ...github.repository,
      pull_number,
      commit_id: head,
      event: "COMMENT",
      body: withoutMarkers(summary),
      comments: fresh.map(({ path, line, text, fingerprint }) => ({
        path,
        line,
        side: "RIGHT",
        // A suggestion must stay byte for byte, and the marker counts only at the very start.
        body: `<!-- handoff-packets:remark ${fingerprint} -->\n${text}`,
      })),
    }),
  );
}
