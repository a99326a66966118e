import type { SendRequest } from "../dispatch/ports.js";
import { collapseSpace } from "../packet/model.js";
import { fenced, withoutMarkers } from "../text/markdown.js";
import { visible } from "../text/terminal.js";
import { targetWords } from "./messages.js";
import { oversize, type RequestTarget } from "./request.js";
import { issueMarker } from "./tracker.js";

const MAX_BODY = 65_536;
const MAX_TITLE = 120;

export const issue: RequestTarget = {
  permission: "issues: write",
  preflight(parcel, github) {
    const needsUser = parcel.agent?.assignees.some((login) => /^copilot/i.test(login));
    return needsUser && github.hasInstallationToken ? targetWords.needsUserToken : undefined;
  },
  oversize: (parcel) => oversize(bodyOf(parcel).length, MAX_BODY),
  async request(octokit, parcel, { repository }) {
    const { labels = [], assignees = [] } = parcel.agent ?? {};
    const { data } = await octokit.rest.issues.create({
      ...repository,
      title: titleOf(parcel),
      body: bodyOf(parcel),
      ...(labels.length > 0 && { labels }),
      ...(assignees.length > 0 && { assignees }),
    });
    return { issue: data.number };
  },
};

/** A title has no code spans to hide in, so a joiner keeps `@name` and `#12` from meaning anything. */
function titleOf({ packet }: SendRequest): string {
  const characters = [...visible(collapseSpace(`[${packet.id}] ${packet.contract.task_summary}`))];
  const title =
    characters.length > MAX_TITLE ? `${characters.slice(0, MAX_TITLE).join("")}…` : characters.join("");
  return title.replace(/[@#](?=\w)/g, "$&\u2060");
}

function bodyOf({ packet, pointer, prompt }: SendRequest): string {
  const preamble = targetWords.issuePreamble(packet.path, packet.contract.to)[packet.language];
  return `${issueMarker(pointer.claim)}\n${withoutMarkers(`${preamble}\n\n${fenced(prompt.trimEnd(), "markdown")}`)}\n`;
}
