import { Refusal, type Route } from "../route.js";
import { profileJson } from "../shapes/repository.js";

export const identityRoutes = {
  getUser: {
    at: "GET /user",
    answer({ state, user }) {
      if (user.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
      return { status: 200, body: profileJson(state, user) };
    },
  },
  getPermission: {
    at: "GET ~/collaborators/{login}/permission",
    answer({ state, params: { login = "" } }) {
      if (login.endsWith("[bot]")) throw new Refusal(404, `${login} is not a user`);
      const permission = state.permissions[login] ?? "read";
      return { status: 200, body: { permission, role_name: permission, user: null } };
    },
  },
} satisfies Record<string, Route>;
