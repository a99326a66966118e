import { oversize, type RequestTarget } from "./request.js";

const EVENT_TYPE = "handoff";
const MAX_PAYLOAD_BYTES = 64_000;

export const repositoryDispatch: RequestTarget = {
  permission: "contents: write",
  preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_PAYLOAD_BYTES),
  async post(octokit, { pointer }, { repository }) {
    await octokit.rest.repos.createDispatchEvent({
      ...repository,
      event_type: EVENT_TYPE,
      client_payload: pointer,
    });
    return {};
  },
};
