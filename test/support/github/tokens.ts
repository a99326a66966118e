import { randomBytes } from "node:crypto";

export interface User {
  login: string;
  id: number;
  type: "Bot" | "User";
}

export const PERSON: User = { login: "mona", id: 1001, type: "User" };
const ACTIONS: User = { login: "github-actions[bot]", id: 41898282, type: "Bot" };
const APP: User = { login: "handoff-app[bot]", id: 1002, type: "Bot" };

const KINDS = {
  actions: { prefix: "ghs", user: ACTIONS, writes: true },
  app: { prefix: "ghs", user: APP, writes: true },
  personal: { prefix: "ghp", user: PERSON, writes: true },
  /** A job's token without `issues: write`. */
  noIssues: { prefix: "ghs", user: ACTIONS, writes: true },
  readOnly: { prefix: "ghs", user: ACTIONS, writes: false },
};

export type TokenKind = keyof typeof KINDS;
export type Grant = (typeof KINDS)[TokenKind] & { createsLabels: boolean };

export function isTokenKind(name: string): name is TokenKind {
  return Object.hasOwn(KINDS, name);
}

export class Tokens {
  readonly #grants = new Map<string, Grant>();
  readonly actions = this.issue("actions");
  readonly app = this.issue("app");
  readonly personal = this.issue("personal");
  readonly readOnly = this.issue("readOnly");

  issue(kind: TokenKind, token = `${KINDS[kind].prefix}_${randomBytes(18).toString("hex")}`): string {
    this.#grants.set(token, { ...KINDS[kind], createsLabels: kind !== "noIssues" });
    return token;
  }

  grant(token: string | undefined): Grant | undefined {
    return token === undefined ? undefined : this.#grants.get(token);
  }
}

/** The header that actions/checkout stores in a clone. */
export function gitAuthorization(token: string): string {
  return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

export function apiToken(authorization = ""): string | undefined {
  return /^(?:token|bearer) (.+)$/i.exec(authorization)?.[1];
}

export function gitToken(authorization = ""): string | undefined {
  const encoded = /^basic (.+)$/i.exec(authorization)?.[1] ?? "";
  return /^x-access-token:(.+)$/.exec(Buffer.from(encoded, "base64").toString())?.[1];
}
