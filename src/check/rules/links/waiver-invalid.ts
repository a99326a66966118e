// A waiver quotes no own, inherited or learned constraint, quotes only once what is stated under several
// subheadings, or gives no reason. Only white space may differ from the original.
//
//   parent: plan
//   waives:
// -   - constraint: No staging.
// +   - constraint: Stay off the staging cluster.
//       reason: The freeze has ended.
//   @@ packets/plan.md
//   ## Constraints
//   - Stay off the staging cluster.

import { closest } from "fastest-levenshtein";
import { type Fault, fault } from "../../../packet/fault.js";
import { collapseSpace, type Packet } from "../../../packet/model.js";
import { waivedTexts } from "../../../prompt/inheritance.js";
import { protectedGlobs } from "../../../prompt/requirements.js";
import { quote, quoteAll } from "../../../text/text.js";
import { type FindReceipts, reportedConstraints } from "../../learned.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = {
  "waiver-invalid/unmatched": ["parent", "depends_on"],
  "waiver-invalid/glob": ["parent", "must_not_edit"],
};

type Unmatched = { constraint: string; similar: string | undefined };

export const words = {
  "waiver-invalid/unmatched": ({ constraint, similar }: Unmatched) => ({
    en: [
      `The waiver quotes ${constraint ? quote(constraint) : "nothing"}, which is not a constraint of this packet, of an ancestor or of a fetched receipt upstream, so it would waive nothing.`,
      similar
        ? `Quote it exactly: ${quote(similar, 300)}`
        : "Quote the constraint exactly, under `constraint`. If a receipt gave it, run `git fetch` first.",
    ],
    zh: [
      `豁免引用的${constraint ? ` ${quote(constraint)} ` : "内容"}不是本交接包、其祖先或已获取的上游回执中的约束，因此不会生效。`,
      similar
        ? `请逐字引用：${quote(similar, 300)}`
        : "请在 `constraint` 中逐字引用该约束。如果它出自回执，请先运行 `git fetch`。",
    ],
  }),
  "waiver-invalid/ambiguous": ({ constraint, count }: { constraint: string; count: number }) => ({
    en: [
      `${quote(constraint)} stands under ${count} subheadings, and this waiver would drop it under all of them.`,
      "Waive it once for each, and state again under Constraints any that still holds.",
    ],
    zh: [
      `${quote(constraint)} 在 ${count} 个小标题下都出现，这条豁免会把它们全部去掉。`,
      "请为每一处各写一条豁免，并在“约束”中重新写明仍然有效的那些。",
    ],
  }),
  "waiver-invalid/reason": () => ({
    en: [
      "The waiver gives no reason, so a reviewer cannot judge it.",
      "Add `reason: <why it no longer applies>`.",
    ],
    zh: ["豁免没有写原因，评审者无法判断。", "请加上 `reason: <为何不再适用>`。"],
  }),
  "waiver-invalid/glob": ({ glob, known }: { glob: string; known: string[] }) => ({
    en: [
      `The waiver quotes ${quote(glob)}, which no \`must_not_edit\` in force has, so it would waive nothing.`,
      known.length > 0 ? `Quote one of these exactly: ${quoteAll(known)}` : "Remove the waiver.",
    ],
    zh: [
      `豁免引用的 ${quote(glob)} 不在任何生效的 \`must_not_edit\` 中，因此不会生效。`,
      known.length > 0 ? `请逐字引用其中之一：${quoteAll(known, "、")}` : "请删除这条豁免。",
    ],
  }),
} satisfies Words;

/** The most inherited constraints, nearest first, among which a misquoted one is looked for. */
const CONSTRAINTS_COMPARED = 100;

/** What a packet and its ancestors state and waive, as it is compared. It is made once, from its parent's. */
interface Link {
  above: Link | undefined;
  /** Somewhere above, a parent is missing or the chain loops. */
  broken: boolean;
  constraints: string[];
  waived: string[];
}

const links = new WeakMap<Project, Map<Packet, Link>>();

export function find(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  if (contract.waives.every((waiver) => waiver.must_not_edit === undefined)) return [];
  const { ancestors, brokenAt } = project.lineage(packet);
  if (brokenAt !== undefined) return [];
  const known = [...new Set([...protectedGlobs(ancestors).keys(), ...(contract.must_not_edit ?? [])])];
  return contract.waives.flatMap(({ must_not_edit: glob }, index) =>
    glob === undefined || known.includes(glob)
      ? []
      : fault(positions[`waives.${index}`] ?? positions.waives, { kind: "waiver-invalid/glob", glob, known }),
  );
}

export function findWithReceipts(packet: Packet, project: Project, findReceipts: FindReceipts): Fault[] {
  let reported: string[] | undefined;
  return packet.contract.waives.flatMap((waiver, index): Fault[] => {
    const link = findLink(packet, project);
    const where = packet.positions[`waives.${index}`] ?? packet.positions.waives;
    const { constraint = "", loop_guard, reason } = waiver;
    const quotes = waiver.constraint !== undefined || !(loop_guard || waiver.must_not_edit);
    const text = collapseSpace(constraint);
    const count = waiver.constraint === undefined ? 0 : countWrittenCopies(link, text);
    if (quotes && !link.broken && count === 0) {
      reported ??= reportedConstraints(project, packet, findReceipts);
      if (!text || !reported.includes(text)) {
        const similar = constraint ? closestConstraint(link, reported, text) : undefined;
        return [fault(where, { kind: "waiver-invalid/unmatched", constraint, similar })];
      }
    }
    // A constraint repeated under different subheadings has different meanings, so one waiver cannot cover both.
    if (count > 1 && link.waived.filter((each) => each === text).length < count)
      return [fault(where, { kind: "waiver-invalid/ambiguous", constraint, count })];
    return reason ? [] : [fault(where, { kind: "waiver-invalid/reason" })];
  });
}

function findLink(packet: Packet, project: Project): Link {
  const known = links.get(project) ?? new Map<Packet, Link>();
  links.set(project, known);
  return project.deriveFromParent(packet, known, (each, above) => ({
    above,
    broken: above ? above.broken : each.contract.parent !== undefined,
    constraints: each.lists.constraints.items.map(({ text }) => collapseSpace(text)),
    waived: waivedTexts(each),
  }));
}

/** How many copies the packet's waivers of a text reach: the inherited ones, and its own if there are waivers to spare. */
function countWrittenCopies(link: Link, text: string): number {
  const count = (texts: string[]): number => texts.filter((each) => each === text).length;
  const inherited = countInheritedCopies(link, text);
  return count(link.waived) > inherited ? inherited + count(link.constraints) : inherited;
}

/** The most times that any one ancestor passes this constraint down. */
function countInheritedCopies({ above }: Link, text: string): number {
  let most = 0;
  for (let link = above; link; link = link.waived.includes(text) ? undefined : link.above) {
    most = Math.max(most, link.constraints.filter((each) => each === text).length);
  }
  return most;
}

function closestConstraint(
  { above, constraints }: Link,
  reported: string[],
  text: string,
): string | undefined {
  const inherited: string[] = [];
  const waived = new Set<string>();
  for (let link = above; link && inherited.length < CONSTRAINTS_COMPARED; link = link.above) {
    inherited.push(...link.constraints.filter((each) => !waived.has(each)).map((each) => each.slice(0, 300)));
    for (const each of link.waived) waived.add(each);
  }
  const others = [...constraints, ...reported].slice(-CONSTRAINTS_COMPARED).map((each) => each.slice(0, 300));
  const candidates = [...inherited, ...others];
  return candidates.length > 0 ? closest(text.slice(0, 300), candidates) : undefined;
}
