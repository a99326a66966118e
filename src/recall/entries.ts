import type { Project } from "../check/project.js";
import { findProse } from "../ledger/prose.js";
import type { Attempt, PacketRecord } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { CORRECTABLE } from "../packet/corrections.js";
import { FIELDS, type FieldName, fold, type Packet } from "../packet/model.js";
import { reportedItems } from "../prompt/results.js";
import { isPlaceholder } from "../text/phrases.js";
import { indexRevisions, listCorrections, listWaivers, type Revision } from "./revisions.js";

/** A report is searched in passages, so that a hit is short enough to print. */
const PASSAGE = /\S(?:(?!\n\s*\n)[\s\S]){0,599}[^\s\p{sc=Han}]{0,40}/gu;

/** One statement that can be recalled. */
export interface Entry {
  id: string;
  origin: "packet" | "receipt";
  /** Only a packet has a `task`, and only a receipt a `summary` and the `report` around it. */
  field: "task" | "summary" | "report" | FieldName;
  text: string;
  /** A packet's file, or a record in the ledger. */
  path: string;
  line?: number;
  /** When the packet first went out, or the receipt came in. */
  date?: string;
  /** A receipt's. */
  status?: string;
  /** Absent for an item that nobody has corrected or waived. */
  revisions?: Revision[];
}

export interface Hit extends Entry {
  score: number;
}

export interface Collection {
  entries: Entry[];
  /** The packets that were read, by folded id. */
  packets: Map<string, Pick<Packet, "language"> & { debate?: boolean }>;
}

/** What the packets in a tree and the records in a ledger say. An invalid packet counts, as far as it can be read. */
export function collectEntries(project: Project, ledger: LedgerView): Collection {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const records = ids.flatMap((id) => ledger.record(id) ?? []);
  const packets: Collection["packets"] = new Map();
  const written: Entry[] = [];
  const revisions = records.flatMap(listCorrections);
  for (const packet of project.eachPacket()) {
    packets.set(fold(packet.id), { language: packet.language, debate: packet.contract.debate });
    const sentAt = ledger.record(packet.id)?.attempts[0]?.claimed_at;
    for (const entry of packetEntries(inForce(project, packet), sentAt)) written.push(entry);
    revisions.push(...listWaivers(project, packet, ledger));
  }
  const entries = [
    ...written,
    ...records
      .filter(({ id }) => !packets.has(fold(id)))
      .flatMap((record) => deletedPacketEntries(record, ledger.reference(record.id))),
    ...records.flatMap((record) => receiptEntries(record, ledger.reference(record.id))),
  ].filter(({ text }) => text !== "" && !isPlaceholder(text));
  return { entries: revisions.length > 0 ? markRevised(entries, revisions, ledger) : entries, packets };
}

/** A correction holds its item's text, so both are found even after the item's file has gone. */
function markRevised(entries: Entry[], all: Revision[], ledger: LedgerView): Entry[] {
  const revisionsOf = indexRevisions(all);
  const unmatched = new Set(all);
  const mark = (entry: Entry): Entry => {
    const field = CORRECTABLE.find((name) => name === entry.field);
    const revisions = field ? revisionsOf(field, entry.text) : [];
    for (const each of revisions) unmatched.delete(each);
    return revisions.length > 0 ? { ...entry, revisions } : entry;
  };
  const marked = entries.map(mark);
  for (const { by: id, origin, field, text } of unmatched) {
    const { claimed_at: date, state: status } = ledger.lastAttempt(id) ?? {};
    if (origin === "receipt")
      marked.push(mark({ id, origin, field, text, path: ledger.reference(id), date, status }));
  }
  return marked;
}

/** A withdrawn constraint stays written as the record, and must not be carried into a new packet. */
function inForce(project: Project, packet: Packet): Packet {
  return packet.contract.waives.length > 0 ? project.lineageInForce(packet).packet : packet;
}

function packetEntries({ id, path, contract, positions, lists }: Packet, date: string | undefined): Entry[] {
  const entry = (field: Entry["field"], text: string, line: number): Entry => ({
    id,
    origin: "packet",
    field,
    text,
    path,
    line,
    date,
  });
  return [
    entry("task", contract.task_summary, positions.task_summary?.line ?? 1),
    ...FIELDS.flatMap((field) => lists[field].items.map(({ text, line }) => entry(field, text, line))),
  ];
}

/** The ledger keeps the task and the constraints that a packet went out with. */
function deletedPacketEntries({ id, attempts }: PacketRecord, path: string): Entry[] {
  const last = attempts.at(-1);
  if (!last) return [];
  const source = { id, origin: "packet", path, date: attempts[0]?.claimed_at } as const;
  return [
    { ...source, field: "task", text: last.task },
    ...last.constraints.map((text): Entry => ({ ...source, field: "constraints", text })),
  ];
}

/** What several attempts said is given once, from the latest. A reused receipt is left to the packet that earned it. */
function receiptEntries(record: PacketRecord, path: string): Entry[] {
  const { id, attempts } = record;
  const said = ({ number, receipt, reused, claimed_at, settled_at: date = claimed_at }: Attempt): Entry[] => {
    if (!receipt || reused !== undefined) return [];
    const { status, summary } = receipt;
    const entries = (field: Entry["field"], texts: string[]): Entry[] =>
      texts.map((text) => ({ id, origin: "receipt", field, text, path, date, status }));
    return [
      ...entries("summary", [summary]),
      ...FIELDS.flatMap((field) => entries(field, reportedItems(receipt, field))),
      ...entries("report", findProse(record, number)?.match(PASSAGE) ?? []),
    ];
  };
  return [...new Map(attempts.flatMap(said).map((entry) => [entry.field + entry.text, entry])).values()];
}
