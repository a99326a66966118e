import { digest, isUnverified, lastAttempt, type PacketRecord } from "../../ledger/record.js";
import { findStaleBasis } from "../../ledger/stale.js";
import type { LedgerView } from "../../ledger/view.js";
import { collapseSpace, type Field, fold, mapLists, type Packet } from "../../packet/model.js";
import { milliseconds } from "../../packet/scalars.js";
import { KEY_NAMES, KEY_SPECS, type Key } from "../../packet/schema.js";
import type { Knowledge } from "../../prompt/knowledge.js";
import type { PromptInput } from "../../prompt/prompt.js";
import { SILENT_KEY } from "../../reader/front-matter.js";
import { canonicalKey } from "../../text/spelling.js";
import type { Tip } from "../ports.js";

/**
 * Equal for packets that ask the same agent the same thing about the same inputs. A wrong hit is worse than a
 * miss, so only what cannot change the work is left out: the id, title, sender and limits.
 */
export function cacheKey(
  { packet, ancestors, artifacts, requires, upstream = [], known }: PromptInput,
  outside: string,
): string {
  const { contract, lists, otherKeys, otherSections } = packet;
  const historySources = { none: [], "summary+pointer": ancestors.slice(-1), full: ancestors };
  const values: Partial<Record<Key, unknown>> = {
    ...contract,
    ...mapLists((name) => listInOrder(lists[name])),
    to: fold(contract.to),
    task_summary: normalise(contract.task_summary),
  };
  const question = {
    contract: KEY_NAMES.filter((key) => KEY_SPECS[key].countsForCache).map((key) => values[key]),
    inherited: knownForKey(known, packet.id),
    history: [...historySources[contract.history_strategy], packet].map((source) => [
      normalise(source.contract.task_summary),
      ...source.history.map(({ text }) => normalise(text)),
    ]),
    keys: otherKeys
      .map(({ text }) => text)
      .filter((text) => !SILENT_KEY.test(canonicalKey(text.split(":")[0] ?? ""))),
    sections: otherSections.map(({ text }) => normalise(text.replace(/^# .*/, ""))).filter(Boolean),
    artifacts,
    requires,
    // A result with no receipt is known only by whose it is.
    upstream: upstream.map(({ id, receipt }) => receipt ?? fold(id)),
    outside,
    asked: upstream.map(({ asked, prose }) => [asked && askedForKey(asked), prose]),
  };
  return digest(JSON.stringify(question));
}

/** The most recent packet with this key that was done within `ttl`, and whose work was not turned down.
 * The key of a pull request that was merged matches again only once that has been reverted. */
export function findReusable(
  view: LedgerView,
  key: string,
  ttl: string,
  now: Date,
  among = [...view.entries.values()],
): PacketRecord | undefined {
  const doneAt = (record: PacketRecord): number => Date.parse(record.attempts.at(-1)?.settled_at ?? "");
  return among
    .filter((entry) => entry.last?.cache_key === key && !entry.open && !findStaleBasis(view, entry.id))
    .flatMap((entry) => view.record(entry.id) ?? [])
    .filter((record) => !isUnverified(lastAttempt(record)))
    .filter((record) => ["open", "waived"].includes(record.attempts.at(-1)?.pull ?? "open"))
    .filter((record) => now.getTime() - doneAt(record) <= milliseconds(ttl))
    .sort((a, b) => doneAt(b) - doneAt(a))[0];
}

/**
 * The packet that `reuse_result_of` names, if it could be reused but for the wording of its task. That task is taken
 * from its file, which is what the reviewer saw, so nothing matches if it was sent with another.
 */
export function findPinned(
  view: LedgerView,
  input: PromptInput,
  tip: Tip,
  now: Date,
): PacketRecord | undefined {
  const { packet } = input;
  const { reuse_result_of: id, cache_ttl } = packet.contract;
  if (id === undefined || cache_ttl === undefined) return undefined;
  const [earlier, entry] = [tip.project.find(id), view.entry(id)];
  if (!earlier || !entry) return undefined;
  const contract = { ...packet.contract, task_summary: earlier.contract.task_summary };
  const key = cacheKey({ ...input, packet: { ...packet, contract } }, tip.hashOutsidePackets());
  return findReusable(view, key, cache_ttl, now, [entry]);
}

/** What the packet's own earlier attempts reported is no part of the question. */
function knownForKey({ goal, written, reported, corrected, sections }: Knowledge, id: string): unknown[] {
  const upstream = <T extends { origin: string }>(all: T[]): T[] => all.filter(({ origin }) => origin !== id);
  return [
    normalise(goal?.contract.task_summary ?? ""),
    Object.values(written).map((all) => upstream(all).flatMap(({ list }) => listInOrder(list))),
    Object.values(reported).map((all) => upstream(all).map(({ text }) => text)),
    corrected.flatMap((item) => upstream(item.findings).map(({ kind, text }) => [item.text, kind, text])),
    sections.flatMap((each) => each.sections.map(({ title, text }) => [title, text])),
  ];
}

function askedForKey({ contract, lists }: Packet): unknown[] {
  const { acceptance_criteria, constraints, ruled_out } = lists;
  return [normalise(contract.task_summary), [acceptance_criteria, constraints, ruled_out].map(listInOrder)];
}

/** As written, since an item means what the subheading and the items before it make it mean. */
function listInOrder({ items, notes }: Field): string[] {
  return [
    ...notes.map(({ line, text }) => ({ line, text: `note ${normalise(text)}` })),
    ...items.map(({ line, text, checked }) => ({
      line,
      text: `${checked ? "done" : "item"} ${normalise(text)}`,
    })),
  ]
    .sort((a, b) => a.line - b.line)
    .map(({ text }) => text);
}

/** Spacing never matters. Letter case does in code, paths and identifiers, so only plain words lose it. */
function normalise(text: string): string {
  const plainWord = /`[^`]*`|(?<![^\s(])\p{L}+(?=[,.;:!?)]?(?:\s|$))/gu;
  const lowered = (word: string): string => (/^`|\p{Ll}\p{Lu}/u.test(word) ? word : word.toLowerCase());
  return collapseSpace(text).replace(plainWord, lowered);
}
