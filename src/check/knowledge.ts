// What reaches a packet from upstream: the view that its prompt gives.

import { FIELDS, type Field, type FieldName, type Packet } from "../packet/model.js";
import { inheritedSections } from "../packet/other-sections.js";
import { inheritance } from "../prompt/inheritance.js";
import type { Amendment, Corrected, Knowledge, Reported, Written } from "../prompt/knowledge.js";
import { type FindReceipts, type Hop, listStatements, type Statement, walkUpstream } from "./learned.js";
import type { Project } from "./project.js";
import { itemKey, resolveWaivers, traceWaivers, type Waived } from "./waived.js";

/** Written items of these fields bind along `parent` alone. All else flows along both kinds of link. */
const LIMITS: FieldName[] = ["constraints", "ruled_out"];

/** Each packet upstream is visited once, and no other is read. */
export function collectKnowledge(project: Project, packet: Packet, findReceipts: FindReceipts): Knowledge {
  const hops = walkUpstream(project, packet);
  const self = hops.at(-1) as Hop;
  const { packet: own, ancestors } = project.lineageInForce(packet);
  const lineage = new Set([...ancestors, packet].map(({ id }) => id));
  const statements = listStatements(hops, findReceipts);
  const waivers = resolveWaivers(hops, statements);
  const waivedOn = traceWaivers(project, hops, waivers);
  const wasGiven = findGiven(project, statements);

  const arriving = statements.filter((each) => {
    const { hop, field, source } = each;
    if (LIMITS.includes(field) && (source ? wasGiven(each) : !lineage.has(hop.id))) return false;
    return waivedOn(hop, keyOf(each)) !== "every";
  });
  const corrected = gatherCorrections(arriving, waivers, waivedOn);
  const stated = new Set(corrected.keys());
  const isNew = (key: string): boolean => !stated.has(key) && Boolean(stated.add(key));

  // An item under a subheading or an introduction takes its meaning from that, so it is never taken for a repeat.
  const toWritten = (
    origin: string,
    field: FieldName,
    list: Field,
    stands: (key: string) => boolean,
  ): Written => {
    const items = list.items.filter(({ text }) => {
      const key = itemKey(field, text);
      return stands(key) && !corrected.has(key) && (list.notes.length > 0 || isNew(key));
    });
    return { origin, list: { ...list, items } };
  };
  const findWritten = (field: FieldName): Written[] => {
    if (field === "constraints") {
      const lists = [{ origin: own, constraints: own.lists.constraints }, ...inheritance(ancestors, own)];
      return lists.map(({ origin, constraints }) => toWritten(origin.id, field, constraints, () => true));
    }
    return [self, ...hops.slice(0, -1)].flatMap((hop) =>
      hop.packet && (lineage.has(hop.id) || !LIMITS.includes(field))
        ? toWritten(hop.id, field, hop.packet.lists[field], (key) => waivedOn(hop, key) !== "every")
        : [],
    );
  };
  const written = Object.fromEntries(
    FIELDS.map((field) => [field, findWritten(field)]),
  ) as Knowledge["written"];

  const isArgument = ({ hop, field }: Statement): boolean =>
    field === "ruled_out" && hop !== self && hop.packet?.contract.debate === true;
  const findReported = (belongs: (statement: Statement) => boolean): Reported[] => {
    const all = arriving.filter((each) => each.source && !each.corrects && belongs(each));
    const inLast = new Set(
      all.flatMap(({ hop, source, plain }) => (source?.isLast ? `${hop.id} ${plain}` : [])),
    );
    return all
      .filter((each) => isNew(keyOf(each)))
      .map(({ hop, text, plain }) => ({
        origin: hop.id,
        text,
        isEarlier: hop === self || !inLast.has(`${hop.id} ${plain}`),
      }));
  };
  const reported = Object.fromEntries([
    ...FIELDS.map((field) => [field, findReported((each) => each.field === field && !isArgument(each))]),
    ["arguments", findReported(isArgument)],
  ]) as Knowledge["reported"];

  for (const each of waivers)
    if (each.field !== "constraints" || lineage.has(each.hop.id)) stated.add(keyOf(each));
  const [root, another] = hops.filter((hop) => hop !== self && hop.links.length === 0);
  return {
    goal: ancestors[0] ?? (another ? undefined : root?.packet),
    order: hops.map(({ id }) => id),
    written,
    reported,
    corrected: [...new Set(corrected.values())],
    sections: inheritedSections(ancestors, packet),
    covers: (field, text) => stated.has(itemKey(field, text)),
  };
}

function keyOf({ field, plain }: Pick<Statement, "field" | "plain">): string {
  return `${field} ${plain}`;
}

/** By the key of each corrected item. A finding that is itself corrected leads to the entry that holds it. */
function gatherCorrections(
  arriving: Statement[],
  waivers: Waived[],
  waivedOn: ReturnType<typeof traceWaivers>,
): Map<string, Corrected> {
  const entries = new Map<string, Corrected>();
  const findings = new Map<string, { entry: Corrected; finding: Amendment }>();
  const add = (item: Omit<Corrected, "findings">, finding: Amendment): void => {
    const key = itemKey(item.field, item.text);
    const earlier = findings.get(key);
    if (earlier) earlier.finding.kind = "retracted";
    const entry = entries.get(key) ?? earlier?.entry ?? { ...item, findings: [] };
    entries.set(key, entry);
    const isRepeat = ({ kind, text }: Amendment): boolean => kind === finding.kind && text === finding.text;
    if (entry.findings.some(isRepeat)) return;
    entry.findings.push(finding);
    if (finding.kind === "found") findings.set(itemKey("conclusions", finding.text), { entry, finding });
  };

  for (const statement of arriving) {
    const { hop, field, text, source, corrects } = statement;
    const key = keyOf(statement);
    if (field === "constraints") continue;
    if (corrects) {
      if (waivedOn(hop, itemKey(corrects.field, corrects.text)) !== "every")
        add(corrects, { origin: hop.id, kind: "found", text });
    } else if (source && entries.has(key))
      add({ field, text }, { origin: hop.id, kind: "restated", text: "" });
    if (waivedOn(hop, key) !== "some") continue;
    for (const waiver of waivers.filter((each) => keyOf(each) === key))
      add({ field, text }, { origin: waiver.hop.id, kind: "waived", text: waiver.reason });
  }
  return entries;
}

/**
 * An agent that repeats its own written orders has learned nothing, and they must not reach its dependants that way.
 * A lineage is walked only for a text that some packet has.
 */
function findGiven(project: Project, statements: Statement[]): (statement: Statement) => boolean {
  const writers = new Map<string, Set<Packet | undefined>>();
  for (const each of statements.filter(({ source }) => !source))
    writers.set(
      keyOf(each),
      (writers.get(keyOf(each)) ?? new Set<Packet | undefined>()).add(each.hop.packet),
    );
  return (statement) => {
    const [{ packet }, found] = [statement.hop, writers.get(keyOf(statement))];
    if (!packet || !found) return false;
    return found.has(packet) || project.lineage(packet).ancestors.some((each) => found.has(each));
  };
}
