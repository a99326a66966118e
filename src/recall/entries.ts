import type { Project } from "../check/project.js";
import type { Attempt, PacketRecord } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, type Packet } from "../packet/model.js";
import { isPlaceholder } from "../text/phrases.js";

const LISTS = ["conclusions", "constraints", "ruled_out"] as const;

/** One statement that can be recalled. */
export interface Entry {
  id: string;
  origin: "packet" | "receipt";
  /** Only a packet has a `task`, and only a receipt a `summary`. */
  field: "task" | "summary" | (typeof LISTS)[number];
  text: string;
  /** A packet's file, or a record in the ledger. */
  path: string;
  line?: number;
  /** When the packet first went out, or the receipt came in. */
  date?: string;
  /** A receipt's. */
  status?: string;
}

export interface Hit extends Entry {
  score: number;
}

export interface Collection {
  entries: Entry[];
  /** The packets that were read, by folded id. */
  packets: Map<string, Pick<Packet, "language">>;
}

/** What the packets in a tree and the records in a ledger say. An invalid packet counts, as far as it can be read. */
export function collectEntries(project: Project, ledger: LedgerView): Collection {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const records = ids.flatMap((id) => ledger.record(id) ?? []);
  const packets: Collection["packets"] = new Map();
  const written: Entry[] = [];
  for (const packet of project.eachPacket()) {
    packets.set(fold(packet.id), { language: packet.language });
    const sentAt = ledger.record(packet.id)?.attempts[0]?.claimed_at;
    for (const entry of packetEntries(inForce(project, packet), sentAt)) written.push(entry);
  }
  const entries = [
    ...written,
    ...records
      .filter(({ id }) => !packets.has(fold(id)))
      .flatMap((record) => deletedPacketEntries(record, ledger.reference(record.id))),
    ...records.flatMap((record) => receiptEntries(record, ledger.reference(record.id))),
  ].filter(({ text }) => text !== "" && !isPlaceholder(text));
  return { entries, packets };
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
    ...LISTS.flatMap((field) => lists[field].items.map(({ text, line }) => entry(field, text, line))),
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
function receiptEntries({ id, attempts }: PacketRecord, path: string): Entry[] {
  const said = ({ receipt, reused, claimed_at, settled_at: date = claimed_at }: Attempt): Entry[] => {
    if (!receipt || reused !== undefined) return [];
    const { status, summary, conclusions, constraints, ruled_out } = receipt;
    const entries = (field: Entry["field"], texts: string[]): Entry[] =>
      texts.map((text) => ({ id, origin: "receipt", field, text, path, date, status }));
    const failedPaths = ruled_out.map(({ text, reason }) => `${text} — ${reason}`);
    return [
      ...entries("summary", [summary]),
      ...entries("conclusions", conclusions),
      ...entries("constraints", constraints),
      ...entries("ruled_out", failedPaths),
    ];
  };
  return [...new Map(attempts.flatMap(said).map((entry) => [entry.field + entry.text, entry])).values()];
}
