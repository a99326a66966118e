import { upstreamIds } from "../check/learned.js";
import { Project } from "../check/project.js";
import { CORRECTABLE } from "../packet/corrections.js";
import { fold, type Packet } from "../packet/model.js";
import { reportedItems } from "../prompt/results.js";
import { type Collection, collectEntries, type Entry } from "../recall/entries.js";
import { indexRevisions, listCorrections, listWaivers, type Revision } from "../recall/revisions.js";
import { ParseCache } from "./workspace/parse-cache.js";
import type { Workspace } from "./workspace/workspace.js";

/** The parse cache is large, and is let go before the search starts. */
export function readEntries({ root, tree, config, lastSeenLedger }: Workspace): Collection {
  const cache = ParseCache.open(root, config);
  const collection = collectEntries(new Project(tree, config, { read: cache?.read }), lastSeenLedger);
  cache?.save();
  return collection;
}

/** The paths that other packets and receipts ruled out, and that a new packet's task seems about to take. */
export async function findDeadEnds(workspace: Workspace, id: string, task: string): Promise<Entry[]> {
  // Loaded here, so that no other command pays for the search library.
  const { matchDeadEnds } = await import("../recall/search.js");
  const { entries, packets } = readEntries(workspace);
  const isArgument = ({ id, origin }: Entry): boolean =>
    origin === "receipt" && packets.get(fold(id))?.debate === true;
  return matchDeadEnds(
    task,
    entries.filter((entry) => fold(entry.id) !== fold(id) && !isArgument(entry)),
  );
}

/** The revisions that reach a packet from upstream, and those of its own items and its agent's, wherever they were made. */
export function findRevisions(
  { lastSeenLedger: ledger }: Workspace,
  project: Project,
  packet: Packet,
): Revision[] {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const all = [
    ...ids.flatMap((id) => ledger.record(id) ?? []).flatMap(listCorrections),
    ...project
      .preloadMatching(project.paths, /waives/i)
      .flatMap((path) => project.reading(path).packet ?? [])
      .flatMap((each) => listWaivers(project, each, ledger)),
  ];
  const upstream = new Set(upstreamIds(project, packet).map(fold));
  const receipts = (ledger.record(packet.id)?.attempts ?? []).flatMap(({ receipt }) => receipt ?? []);
  const revisionsOf = indexRevisions(all);
  const ofOwnItems = CORRECTABLE.flatMap((field) =>
    [
      ...packet.lists[field].items.map(({ text }) => text),
      ...receipts.flatMap((receipt) => reportedItems(receipt, field)),
    ].flatMap((text) => revisionsOf(field, text)),
  );
  return [...new Set([...all.filter(({ by }) => upstream.has(fold(by))), ...ofOwnItems])];
}
