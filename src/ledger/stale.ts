import { fold } from "../packet/model.js";
import type { Attempt } from "./record.js";
import type { LedgerView } from "./view.js";

// A result is stale when a result that it was built on no longer stands. The index alone says so.

type Basis = NonNullable<Attempt["built_on"]>[number];

/** By folded id, for as long as the view has the same result files. */
const staleByView = new WeakMap<LedgerView, { results: unknown; stale: Map<string, string | undefined> }>();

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
  const { results } = view;
  const known = staleByView.get(view);
  const stale = known && known.results === results ? known.stale : new Map();
  staleByView.set(view, { results, stale });
  if (!stale.has(fold(id))) judgeUpstream(view, id, stale);
  return stale.get(fold(id));
}

export function stillStands(view: LedgerView, basis: Basis): boolean {
  return !isReplaced(view, basis) && findStaleBasis(view, basis.id) === undefined;
}

/** A `done` packet is open only while a retry of it is asked for. */
export function isReplaced(view: LedgerView, { id, attempt }: Basis): boolean {
  const entry = view.entry(id);
  return entry?.last?.state !== "done" || entry.last.number !== attempt || entry.open;
}

/** Judges a packet after all that it was built on. It does not recurse, since a chain may be very long. */
function judgeUpstream(view: LedgerView, start: string, stale: Map<string, string | undefined>): void {
  const pending = [start];
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    const last = view.entry(id)?.last;
    const bases = (last?.state !== "cancelled" && last?.built_on) || [];
    if (stale.has(fold(id))) {
      const outdated = bases.findLast((basis) => isReplaced(view, basis) || stale.get(fold(basis.id)));
      stale.set(fold(id), outdated?.id);
    } else {
      stale.set(fold(id), undefined);
      pending.push(id, ...bases.map((basis) => basis.id).filter((each) => !stale.has(fold(each))));
    }
  }
}
