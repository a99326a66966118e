// A waiver quotes nothing that the packet states or gets from upstream, could mean two items, or gives no reason.
// It may leave out a conclusion's source or a ruled-out path's reason. A constraint is quoted whole. A section is named
// by its title, or as `ID#TITLE`.
//
//   parent: plan
//   waives:
// -   - constraint: No staging.
// +   - constraint: Stay off the staging cluster.
//       reason: The freeze has ended.
//   @@ packets/plan.md
//   ## Constraints
//   - Stay off the staging cluster.

import { type Fault, fault, type Problem } from "../../../packet/fault.js";
import { collapseSpace, type FieldName, type Packet } from "../../../packet/model.js";
import {
  contentOf,
  matchSections,
  ownSections,
  qualifiedTitle,
  sectionsInForce,
} from "../../../packet/other-sections.js";
import { isMisquoteOf, listQuotes, namesItem, WAIVER_KEYS } from "../../../packet/waivers.js";
import { inheritance, waivedTexts } from "../../../prompt/inheritance.js";
import { protectedGlobs } from "../../../prompt/requirements.js";
import { quote, quoteAll, quoteWhole } from "../../../text/text.js";
import {
  type FindReceipts,
  findQuoted,
  type Hop,
  listStatements,
  type Statement,
  walkUpstream,
} from "../../learned.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = {
  "waiver-invalid/unmatched": ["parent", "depends_on"],
  "waiver-invalid/glob": ["parent", "must_not_edit"],
  "waiver-invalid/section": ["parent"],
};

/** `intended` is the one item that the quote is plainly a slip for. */
type Unmatched = { key: string; quoted: string; intended: { key: string; text: string } | undefined };

export const words = {
  "waiver-invalid/unmatched": ({ key, quoted, intended }: Unmatched) => ({
    en: [
      `The waiver quotes ${quoted ? quote(quoted) : "nothing"}, which is not a ${quote(key)} of this packet, or of a packet or fetched receipt upstream, so it would waive nothing.`,
      intended
        ? `If you mean this \`${intended.key}\`, quote it under that key exactly: ${quoteWhole(intended.text)}`
        : "Quote the item's text, not its label, under `constraint`, `ruled_out`, `conclusion` or `to_verify`. If a receipt gave it, run `git fetch` first.",
    ],
    zh: [
      `豁免引用的${quoted ? ` ${quote(quoted)} ` : "内容"}不是本交接包、上游交接包或已获取的上游回执中的 ${quote(key)}，因此不会生效。`,
      intended
        ? `如果指的是这条 \`${intended.key}\`，请在该键下逐字引用：${quoteWhole(intended.text)}`
        : "请在 `constraint`、`ruled_out`、`conclusion` 或 `to_verify` 中引用条目的文字，而不是标签。如果它出自回执，请先运行 `git fetch`。",
    ],
  }),
  "waiver-invalid/several": ({ quoted, items }: { quoted: string; items: string[] }) => ({
    en: [
      `${quote(quoted)} could mean ${items.length} items, so it waives none: ${quoteAll(items)}.`,
      "Quote enough of the one that you mean to tell it apart. Give each item its own waiver.",
    ],
    zh: [
      `${quote(quoted)} 可以指 ${items.length} 个条目，因此一个都不豁免：${quoteAll(items, "、")}。`,
      "请多引用一些文字，足以区分你所指的那一条。每个条目各写一条豁免。",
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
  "waiver-invalid/section": ({ title }: { title: string }) => ({
    en: [
      `${quote(title)} is not the title of a section that this packet inherits or passes on, so it would waive nothing.`,
      "Give the title as `handoff show` lists it under `inherited_sections` for the packet that has it, or remove the waiver.",
    ],
    zh: [
      `${quote(title)} 不是本交接包继承或传给下游的章节的标题，因此不会生效。`,
      "请对含有该章节的交接包运行 `handoff show`，照 `inherited_sections` 中的标题填写，或删除这条豁免。",
    ],
  }),
  "waiver-invalid/sections": ({ title, choices }: { title: string; choices: string[] }) => ({
    en: [
      `${quote(title)} is the title of ${choices.length} sections that say different things.`,
      `Name the one that you mean: ${quoteAll(choices)}. Give each section its own waiver.`,
    ],
    zh: [
      `${quote(title)} 是 ${choices.length} 个内容不同的章节的标题。`,
      `请写明所指的那一个：${quoteAll(choices, "、")}。每个章节各写一条豁免。`,
    ],
  }),
} satisfies Words;

/** What a packet and its ancestors state and waive, as it is compared. It is made once, from its parent's. */
interface Link {
  above: Link | undefined;
  /** Somewhere above, a parent is missing or the chain loops. */
  broken: boolean;
  constraints: string[];
  waived: string[];
}

const links = new WeakMap<Project, Map<Packet, Link>>();

/** The waivers of globs and of sections, which come down the chain of parents alone. */
export function find(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  if (contract.waives.every((waiver) => (waiver.must_not_edit ?? waiver.section) === undefined)) return [];
  const { ancestors, brokenAt } = project.lineage(packet);
  if (brokenAt !== undefined) return [];
  const known = [...new Set([...protectedGlobs(ancestors).keys(), ...(contract.must_not_edit ?? [])])];
  const inherited = sectionsInForce(ancestors);
  const checkSection = (title: string): Problem | undefined => {
    const found = matchSections(title, inherited, ownSections(packet));
    if (found.length === 0) return { kind: "waiver-invalid/section", title };
    const differ = new Set(found.map(({ section }) => contentOf(section))).size > 1;
    return differ
      ? { kind: "waiver-invalid/sections", title, choices: found.map(qualifiedTitle) }
      : undefined;
  };
  return contract.waives.flatMap(({ must_not_edit: glob, section }, index) => {
    const where = positions[`waives.${index}`] ?? positions.waives;
    if (glob !== undefined && !known.includes(glob))
      return fault(where, { kind: "waiver-invalid/glob", glob, known });
    const problem = section === undefined ? undefined : checkSection(section);
    return problem ? fault(where, problem) : [];
  });
}

export function findWithReceipts(packet: Packet, project: Project, findReceipts: FindReceipts): Fault[] {
  let upstream: { self: Hop; statements: Statement[] } | undefined;
  const checkQuote = (field: FieldName, quoted: string): Problem | undefined => {
    const link = findLink(packet, project);
    const count = field === "constraints" ? countWrittenCopies(link, quoted) : 0;
    // A constraint repeated under different subheadings has different meanings, so one waiver cannot cover both.
    if (count > 1 && link.waived.filter((each) => each === quoted).length < count)
      return { kind: "waiver-invalid/ambiguous", constraint: quoted, count };
    if (count > 0 || link.broken) return undefined;

    upstream ??= findWaivable(packet, project, findReceipts);
    const items = findQuoted(upstream.statements, upstream.self, field, quoted);
    if (items.length > 1) return { kind: "waiver-invalid/several", quoted, items };
    if (items.length === 1) return undefined;
    const intended = findIntended(upstream.statements, field, quoted);
    return { kind: "waiver-invalid/unmatched", key: WAIVER_KEYS[field], quoted, intended };
  };
  return packet.contract.waives.flatMap((waiver, index): Fault[] => {
    const where = packet.positions[`waives.${index}`] ?? packet.positions.waives;
    const isEmpty = Object.entries(waiver).every(([key, value]) => key === "reason" || value === undefined);
    const [problem] = isEmpty
      ? [checkQuote("constraints", "")]
      : listQuotes(waiver).flatMap(({ field, quote }) => checkQuote(field, quote) ?? []);
    if (problem) return [fault(where, problem)];
    return waiver.reason ? [] : [fault(where, { kind: "waiver-invalid/reason" })];
  });
}

/** All that is stated upstream, less the written constraints that do not bind the packet. */
function findWaivable(
  packet: Packet,
  project: Project,
  findReceipts: FindReceipts,
): { self: Hop; statements: Statement[] } {
  const hops = walkUpstream(project, packet);
  const { ancestors } = project.lineageInForce(packet);
  const lists = [packet.lists.constraints, ...inheritance(ancestors).map((each) => each.constraints)];
  const binding = new Set(lists.flatMap(({ items }) => items.map(({ text }) => collapseSpace(text))));
  const statements = listStatements(hops, findReceipts).filter(
    ({ field, source, plain }) => field !== "constraints" || source || binding.has(plain),
  );
  return { self: hops.at(-1) as Hop, statements };
}

/** The item that is quoted under the wrong key, or with a slip. Where two could be meant, neither is offered. */
function findIntended(statements: Statement[], field: FieldName, quoted: string): Unmatched["intended"] {
  const misfiled = statements.filter((each) => namesItem(each.field, quoted, each.plain));
  const misquoted = statements.filter((each) => each.field === field && isMisquoteOf(quoted, each.plain));
  const [first, ...others] = misquoted.length > 0 ? misquoted : misfiled;
  return first && others.every(({ plain }) => plain === first.plain)
    ? { key: WAIVER_KEYS[first.field], text: first.plain }
    : undefined;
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
