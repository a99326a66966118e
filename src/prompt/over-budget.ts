import { WAIVER_KEYS } from "../packet/waivers.js";
import type { Knowledge } from "./knowledge.js";
import { estimateTokens } from "./tokens.js";

/** Why a prompt cannot go. */
export type OverBudget = {
  tokens: number;
  budget: number;
  /** The largest items from upstream that no budget cuts, each as a waiver would name it. */
  largest: { key: string; name: string; origin: string; size: number }[];
};

const ITEMS_NAMED = 3;

export function findLargest({ written, reported, sections }: Knowledge): OverBudget["largest"] {
  const items = (["constraints", "ruled_out", "to_verify"] as const).flatMap((field) =>
    [
      ...written[field]
        .slice(1)
        .flatMap(({ origin, list }) => list.items.map(({ text }) => ({ origin, text }))),
      ...reported[field],
      ...(field === "ruled_out" ? reported.arguments : []),
    ].map(({ origin, text }) => ({ key: WAIVER_KEYS[field], name: text, origin, text })),
  );
  const inherited = sections.flatMap(({ origin, sections }) =>
    sections.map(({ title, text }) => ({
      key: "section",
      name: `${origin.id}#${title}`,
      origin: origin.id,
      text,
    })),
  );
  return [...items, ...inherited]
    .map(({ text, ...item }) => ({ ...item, size: estimateTokens(text) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, ITEMS_NAMED);
}
