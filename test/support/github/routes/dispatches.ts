import { found, Refusal, type Route, text } from "../route.js";
import { apiUrl, webUrl } from "../shapes/repository.js";

function properties(field: string, value: unknown, limit: number): string[] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Refusal(422, `Invalid request.\n\n${field} is not an object.`);
  }
  const keys = Object.keys(value);
  if (keys.length > limit) {
    throw new Refusal(422, `Invalid request.\n\nNo more than ${limit} properties are allowed.`);
  }
  return keys;
}

export const dispatchRoutes = {
  repositoryDispatch: {
    at: "POST ~/dispatches",
    answer({ state, body: { event_type, client_payload: payload = {} } }) {
      const eventType = text("event_type", event_type, 100);
      properties("client_payload", payload, 10);
      if (Buffer.byteLength(JSON.stringify(payload)) > 65_535) {
        throw new Refusal(422, "client_payload is too large.");
      }
      state.dispatches.push({ kind: "repository_dispatch", eventType, payload });
      return { status: 204 };
    },
  },
  workflowDispatch: {
    at: "POST ~/actions/workflows/{workflow}/dispatches",
    answer({ state, params: { workflow = "" }, body: { ref, inputs = {}, return_run_details } }) {
      const declared = found(state.workflows[workflow]);
      const full = [text("ref", ref), `refs/heads/${ref}`, `refs/tags/${ref}`];
      const refs = state.origin.refs();
      if (!full.some((name) => Object.hasOwn(refs, name))) throw new Refusal(422, `No ref found for: ${ref}`);
      const unexpected = properties("inputs", inputs, 25).filter((name) => !declared.includes(name));
      if (unexpected.length > 0) {
        throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
      }
      if (Object.values(inputs).some((value) => typeof value === "object")) {
        throw new Refusal(422, "Invalid value for input");
      }
      if (JSON.stringify(inputs).length > 65_535) throw new Refusal(422, "inputs are too large.");
      state.dispatches.push({ kind: "workflow_dispatch", workflow, ref, inputs });
      if (!return_run_details) return { status: 204 };
      const id = state.nextId();
      const run = `actions/runs/${id}`;
      const urls = { run_url: `${apiUrl(state)}/${run}`, html_url: `${webUrl(state)}/${run}` };
      return { status: 200, body: { workflow_run_id: id, ...urls } };
    },
  },
} satisfies Record<string, Route>;
