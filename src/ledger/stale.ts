import { fold } from "../packet/model.js";
import type { Attempt } from "./record.js";
import type { LedgerView } from "./view.js";

// A result is stale when a result that it was built on no longer stands. The index alone says so.

type Basis = NonNullable<Attempt["built_on"]>[number];

const staleByView = new WeakMap<LedgerView, Map<string, string>>();

/** The results of these packets as they are now, for the `built_on` of an attempt that starts from them. */
export function currentResults(view: LedgerView, ids: string[]): Attempt["built_on"] {
  const results = [...new Set(ids.map((id) => view.entry(id)))].flatMap((entry) =>
    entry?.last ? { id: entry.id, attempt: entry.last.number } : [],
  );
  return results.length > 0 ? results : undefined;
}

/** If this packet's last attempt is stale, the packet that it was built on whose result was replaced or is stale too. */
export function findStaleBasis(view: LedgerView, id: string): string | undefined {
  if (!view.entry(id)?.last?.built_on) return undefined;
  const stale = staleByView.get(view) ?? findAllStale(view);
  staleByView.set(view, stale);
  return stale.get(fold(id));
}

export function stillStands(view: LedgerView, basis: Basis): boolean {
  return !isReplaced(view, basis) && findStaleBasis(view, basis.id) === undefined;
}

/** A `done` packet is open only while a retry of it is asked for. */
function isReplaced(view: LedgerView, { id, attempt }: Basis): boolean {
  const entry = view.entry(id);
  return entry?.last?.state !== "done" || entry.last.number !== attempt || entry.open;
}

function findAllStale(view: LedgerView): Map<string, string> {
  const stale = new Map<string, string>();
  const dependants = new Map<string, string[]>();
  for (const [key, { last }] of view.entries) {
    if (last?.state === "cancelled") continue;
    for (const basis of last?.built_on ?? []) {
      if (isReplaced(view, basis)) stale.set(key, basis.id);
      const others = dependants.get(basis.id) ?? [];
      others.push(key);
      dependants.set(basis.id, others);
    }
  }
  // The loop also visits the keys that it adds.
  for (const key of stale.keys()) {
    const id = view.entries.get(key)?.id ?? key;
    for (const dependant of dependants.get(id) ?? []) if (!stale.has(dependant)) stale.set(dependant, id);
  }
  return stale;
}
