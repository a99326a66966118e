import { invalid, issueOf, type Json, Refusal, type Route, text } from "../route.js";
import { labelsJson } from "../shapes/issue.js";

const same = (one: string, other = "") => one.toLowerCase() === other.toLowerCase();

export function withLabels(present: string[], added: Json[]): string[] {
  const all = [...present, ...added.map((label) => text("name", label?.name ?? label, 50))];
  const labels = all.filter((name, at) => all.findIndex((other) => same(name, other)) === at);
  if (labels.length > 100) throw invalid("labels", "Issues cannot have more than 100 labels");
  return labels;
}

export const labelRoutes = {
  addLabels: {
    at: "POST ~/issues/{number}/labels",
    answer(call) {
      const issue = issueOf(call);
      const added = call.body.labels ?? call.body;
      if (!Array.isArray(added) || added.length === 0) throw invalid("labels", "At least 1 item is required");
      const labels = withLabels(issue.labels, added);
      for (const name of labels.slice(issue.labels.length).map((each) => each.toLowerCase())) {
        if (!call.state.labels.has(name) && !call.createsLabels)
          throw new Refusal(403, "You do not have permission to create labels on this repository.");
        call.state.labels.add(name);
      }
      Object.assign(issue, { labels, updatedAt: call.state.now() });
      return { status: 200, body: labelsJson(call.state, issue) };
    },
  },
  removeLabel: {
    at: "DELETE ~/issues/{number}/labels/{name}",
    answer(call) {
      const issue = issueOf(call);
      const labels = issue.labels.filter((name) => !same(name, call.params.name));
      if (labels.length === issue.labels.length) throw new Refusal(404, "Label does not exist");
      Object.assign(issue, { labels, updatedAt: call.state.now() });
      return { status: 200, body: labelsJson(call.state, issue) };
    },
  },
} satisfies Record<string, Route>;
