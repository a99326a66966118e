import type { Route } from "./route.js";
import { commentRoutes } from "./routes/comments.js";
import { commitRoutes } from "./routes/commits.js";
import { dispatchRoutes } from "./routes/dispatches.js";
import { graphqlRoutes } from "./routes/graphql.js";
import { identityRoutes } from "./routes/identity.js";
import { issueRoutes } from "./routes/issues.js";
import { labelRoutes } from "./routes/labels.js";
import { pullRoutes } from "./routes/pulls.js";
import { reviewRoutes } from "./routes/reviews.js";

const API = {
  ...commentRoutes,
  ...commitRoutes,
  ...dispatchRoutes,
  ...graphqlRoutes,
  ...identityRoutes,
  ...issueRoutes,
  ...labelRoutes,
  ...pullRoutes,
  ...reviewRoutes,
};

/** `gitRefs` opens every fetch and push; the other two carry the data. */
const GIT = ["gitRefs", "gitFetch", "gitPush"] as const;

export type RouteName = keyof typeof API | (typeof GIT)[number];

/** Tests are not type-checked, and a misspelt name would make an assertion of "no calls" pass. */
export function assertRouteName(name: string): void {
  const names = [...Object.keys(API), ...GIT];
  if (!names.includes(name)) throw new Error(`No route is named ${name}. Use one of: ${names.join(", ")}`);
}

export function findRoute(repository: string, method: string, pathname: string) {
  const line = `${method} ${pathname.replace(`/repos/${repository}/`, "~/")}`;
  for (const [name, route] of Object.entries<Route>(API)) {
    const match = new RegExp(`^${route.at.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(line);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)]);
    return { name: name as RouteName, route, params: Object.fromEntries(params) };
  }
  return undefined;
}
