import { oversize, type RequestTarget } from "./request.js";

const MAX_INPUT_BYTES = 65_000;

export function workflowDispatch(defaultBranch: () => string): RequestTarget {
  return {
    permission: "actions: write",
    preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_INPUT_BYTES),
    async post(octokit, { pointer, agent }, { repository }) {
      await octokit.rest.actions.createWorkflowDispatch({
        ...repository,
        workflow_id: agent?.workflow?.split("/").at(-1) ?? "",
        ref: defaultBranch(),
        inputs: { handoff: JSON.stringify(pointer) },
      });
      return {};
    },
  };
}
