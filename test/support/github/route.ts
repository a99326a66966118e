import { type Issue, isPull, type Pull, type State } from "./state.js";
import type { User } from "./tokens.js";

// biome-ignore lint/suspicious/noExplicitAny: tests reach into JSON whose shape is what they assert
export type Json = any;

export interface Call {
  state: State;
  url: URL;
  params: Record<string, string | undefined>;
  body: Json;
  user: User;
  createsLabels: boolean;
}

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Route {
  /** Method and path. `~` stands for /repos/{owner}/{repo}. */
  at: string;
  /** Counts toward the secondary limit on creating content. */
  creates?: boolean;
  answer(call: Call): Reply;
}

export class Refusal extends Error {
  readonly reply: Reply;

  constructor(
    status: number,
    message: string,
    more: { errors?: unknown[]; headers?: Reply["headers"] } = {},
  ) {
    super(message);
    this.reply = {
      status,
      body: { message, errors: more.errors, status: `${status}` },
      headers: more.headers,
    };
  }
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal(422, "Validation Failed", { errors: [{ code: "custom", field, message }] });
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

export function issueOf({ state, params }: Call): Issue {
  return found(state.threads[Number(params.number) - 1]);
}

export function pullOf(call: Call): Pull {
  const issue = issueOf(call);
  return found(isPull(issue) ? issue : undefined);
}

export const BODY_LIMIT = 65_536;

export function text(field: string, value: unknown, limit = BODY_LIMIT): string {
  if (typeof value !== "string" || value.trim() === "") throw invalid(field, `${field} cannot be blank`);
  if ([...value].length > limit)
    throw invalid(field, `${field} is too long (maximum is ${limit} characters)`);
  return value;
}

export function optionalText(field: string, value: unknown): string {
  return value ? text(field, value) : "";
}

export function page<T>({ url }: Call, items: T[], toJson: (item: T) => unknown): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page")) || 30, 100);
  const current = Number(url.searchParams.get("page")) || 1;
  const last = Math.ceil(items.length / size);
  const others = {
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  };
  const link = Object.entries(others).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", `${number}`);
    return `<${target}>; rel="${rel}"`;
  });
  const body = items.slice((current - 1) * size, current * size).map(toJson);
  return { status: 200, body, headers: link.length > 0 ? { link: link.join(", ") } : {} };
}

export function updatedSince<T extends { updatedAt: string }>({ url }: Call, items: T[]): T[] {
  const since = Date.parse(url.searchParams.get("since") ?? "1970-01-01");
  if (Number.isNaN(since)) throw invalid("since", "The since parameter needs to be in ISO 8601 format");
  return items.filter((item) => Date.parse(item.updatedAt) >= since);
}
