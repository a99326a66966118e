import type { SendRequest } from "../dispatch/ports.js";
import { collapseSpace } from "../packet/model.js";
import { fenced, withoutMarkers } from "../text/markdown.js";
import { escapeControls } from "../text/terminal.js";
import { targetWords } from "./messages.js";
import { oversize, type RequestTarget } from "./request.js";
import { issueMarker } from "./tracker.js";

const MAX_BODY = 65_536;
const MAX_TITLE = 120;

export const issue: RequestTarget = {
  permission: "issues: write",
  preflight(request, github) {
    const needsUser = request.agent?.assignees.some((login) => /^copilot/i.test(login));
    return needsUser && github.hasInstallationToken ? targetWords.needsUserToken : undefined;
  },
  oversize: (request) => oversize(renderBody(request).length, MAX_BODY),
  async post(octokit, request, { repository }) {
    const { labels = [], assignees = [] } = request.agent ?? {};
    const { data } = await octokit.rest.issues.create({
      ...repository,
      title: renderTitle(request),
      body: renderBody(request),
      ...(labels.length > 0 && { labels }),
      ...(assignees.length > 0 && { assignees }),
    });
    return { issue: data.number };
  },
};

/** A title cannot use code spans, so an invisible word joiner keeps `@name` and `#12` from becoming links. */
function renderTitle({ packet }: SendRequest): string {
  const characters = [...escapeControls(collapseSpace(`[${packet.id}] ${packet.contract.task_summary}`))];
  const title = characters.slice(0, MAX_TITLE).join("") + (characters.length > MAX_TITLE ? "…" : "");
  return title.replace(/[@#](?=\w)/g, "$&\u2060");
}

function renderBody({ packet, pointer, prompt }: SendRequest): string {
  const preamble = targetWords.issuePreamble(packet.path, packet.contract.to)[packet.language];
  return `${issueMarker(pointer.claim)}\n${withoutMarkers(`${preamble}\n\n${fenced(prompt.trimEnd(), "markdown")}`)}\n`;
}
