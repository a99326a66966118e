import { withoutMarkers } from "../text/markdown.js";
import { type GitHub, ifAbsent } from "./client.js";

export interface StickyComment {
  id: number;
  /** Without the markers. */
  text: string;
  /** The packets that it reported as sent. Used only to update the comment, never to decide what is sent. */
  ids: string[];
}

/** A comment may have 65,536 characters. The rest is for the markers. */
export const MAX_COMMENT_BYTES = 56_000;

const MARKER = "<!-- handoff-packets -->\n";
const IDS = /^<!-- handoff-packets:ids ([\w,-]*) -->\n/;
const MAX_IDS_LENGTH = 8000;

export function onceMarker(key: string): string {
  return `<!-- handoff-packets:once ${Buffer.from(key).toString("base64url")} -->\n`;
}

/** The conversation and labels of one pull request. */
export class PullRequest {
  constructor(
    readonly github: GitHub,
    readonly number: number,
  ) {}

  async current(): Promise<{ head: string; open: boolean; title: string; body: string; labels: string[] }> {
    const { github, number: pull_number } = this;
    const { data } = await github.read((octokit) =>
      octokit.rest.pulls.get({ ...github.repository, pull_number }),
    );
    return {
      head: data.head.sha,
      open: data.state !== "closed",
      title: data.title,
      body: data.body ?? "",
      labels: data.labels.map((label) => label.name),
    };
  }

  /** Finds our comment by its marker and its author, since a write token could also edit other people's. */
  private async findOwnComment(marker: string): Promise<{ id: number; rest: string } | undefined> {
    const { github, number: issue_number } = this;
    const comments = await github.read((octokit) =>
      octokit.paginate(octokit.rest.issues.listComments, {
        ...github.repository,
        issue_number,
        per_page: 100,
      }),
    );
    for (const { id, body = "", user } of comments) {
      if (body.startsWith(marker) && (await github.isSelf(user)))
        return { id, rest: body.slice(marker.length) };
    }
    return undefined;
  }

  async stickyComment(): Promise<StickyComment | undefined> {
    const found = await this.findOwnComment(MARKER);
    if (!found) return undefined;
    const encoded = IDS.exec(found.rest)?.[1]?.split(",") ?? [];
    const ids = encoded.map((each) => Buffer.from(each, "base64url").toString());
    return { id: found.id, text: found.rest.replace(IDS, ""), ids };
  }

  /** Posts a new comment, unless an earlier run has posted one under this key. */
  async commentOnce(key: string, text: string): Promise<void> {
    const { github, number: issue_number } = this;
    const marker = onceMarker(key);
    if (await this.findOwnComment(marker)) return;
    const body = marker + withoutMarkers(text);
    await github.write((octokit) =>
      octokit.rest.issues.createComment({ ...github.repository, issue_number, body }),
    );
  }

  async setComment(existing: StickyComment | undefined, text: string, ids: string[] = []): Promise<void> {
    const { github, number: issue_number } = this;
    const safe = withoutMarkers(text);
    if (existing?.text === safe) return;
    const encoded = ids.map((id) => Buffer.from(id).toString("base64url")).join(",");
    const list =
      encoded.length > MAX_IDS_LENGTH ? encoded.slice(0, encoded.lastIndexOf(",", MAX_IDS_LENGTH)) : encoded;
    const body = `${MARKER}${list && `<!-- handoff-packets:ids ${list} -->\n`}${safe}`;
    await github.write<unknown>((octokit) =>
      existing
        ? octokit.rest.issues.updateComment({ ...github.repository, comment_id: existing.id, body })
        : octokit.rest.issues.createComment({ ...github.repository, issue_number, body }),
    );
  }

  async update(changes: { title?: string; body?: string; state?: "closed" }): Promise<void> {
    const { github, number: pull_number } = this;
    await github.write(({ rest }) => rest.pulls.update({ ...github.repository, pull_number, ...changes }));
  }

  /** Leaves `wanted` as the only one of `ours`. Labels change one at a time, so that one added meanwhile is kept. */
  async setLabel(present: string[], ours: string[], wanted: string | undefined): Promise<void> {
    const { github, number: issue_number } = this;
    const has = (name: string): boolean => present.some((each) => each.toLowerCase() === name.toLowerCase());
    for (const name of ours.filter((each) => each !== wanted && has(each))) {
      await github
        .write((octokit) => octokit.rest.issues.removeLabel({ ...github.repository, issue_number, name }))
        .catch(ifAbsent(undefined));
    }
    if (wanted === undefined || has(wanted)) return;
    await github.write((octokit) =>
      octokit.rest.issues.addLabels({ ...github.repository, issue_number, labels: [wanted] }),
    );
  }
}

/** The merged pull requests that brought a commit. Just after a merge the answer can still be empty. */
export async function findMergedPulls(github: GitHub, commit_sha: string): Promise<number[]> {
  const { data } = await github.read((octokit) =>
    octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...github.repository, commit_sha }),
  );
  return data.filter((pull) => pull.merged_at).map((pull) => pull.number);
}

/** The last commit that touched a file, which a shallow clone cannot tell. */
export async function findLastCommit(github: GitHub, sha: string, path: string): Promise<string | undefined> {
  const answer = await github
    .read((octokit) => octokit.rest.repos.listCommits({ ...github.repository, sha, path, per_page: 1 }))
    .catch(ifAbsent(undefined));
  return answer?.data[0]?.sha;
}
