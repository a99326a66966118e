// What descendants get of the sections outside the fields.

import { quote, type Text, t } from "../text/text.js";
import { collapseSpace, fold, type Packet, type RuleSection, type SectionPlace } from "./model.js";

/** What one ancestor passes down: its sections that may hold rules, and the titles of the others. */
export interface PassedSections {
  origin: Packet;
  sections: RuleSection[];
  others: SectionPlace[];
}

export interface WrittenSection {
  origin: Packet;
  section: RuleSection;
}

export type SectionText = Pick<RuleSection, "title" | "text">;

const MAX_LISTED = 30;

/** Ancestors come root first. A section that several packets repeat is passed on once. */
export function inheritedSections(ancestors: Packet[], child: Packet): PassedSections[] {
  const passed = new Map(
    ancestors.map((origin): [Packet, PassedSections] => [
      origin,
      { origin, sections: [], others: origin.localSections },
    ]),
  );
  const seen = new Set(child.ruleSections.map(contentOf));
  for (const { origin, section } of sectionsInForce([...ancestors, child])) {
    if (!seen.has(contentOf(section))) passed.get(origin)?.sections.push(section);
    seen.add(contentOf(section));
  }
  return [...passed.values()];
}

/** The rule sections of a lineage, root first, that no waiver in it has dropped. */
export function sectionsInForce(lineage: Packet[]): WrittenSection[] {
  const inForce = new Set<WrittenSection>();
  for (const origin of lineage) {
    const own = ownSections(origin);
    const waived = origin.contract.waives.flatMap(({ section }) =>
      section === undefined ? [] : matchSections(section, [...inForce], own),
    );
    for (const each of own) inForce.add(each);
    for (const each of waived) inForce.delete(each);
  }
  return [...inForce];
}

export function ownSections(origin: Packet): WrittenSection[] {
  return origin.ruleSections.map((section) => ({ origin, section }));
}

/**
 * The sections that a waiver names: by `ID#TITLE`, by title, or else by the last part of a title. Inherited ones come
 * before the packet's own, so that a packet can waive a section and write it anew.
 */
export function matchSections(
  written: string,
  inherited: WrittenSection[],
  own: WrittenSection[],
): WrittenSection[] {
  const plain = (name: string): string => fold(collapseSpace(name.replace(/^#+/, "")));
  const namings: ((each: WrittenSection) => string)[] = [
    qualifiedTitle,
    ({ section }) => section.title,
    ({ section }) => section.title.split(" › ").at(-1) ?? "",
  ];
  const matches = [inherited, own].flatMap((candidates) =>
    namings.map((name) => candidates.filter((each) => plain(name(each)) === plain(written))),
  );
  return matches.find((found) => found.length > 0) ?? [];
}

export function qualifiedTitle({ origin, section }: WrittenSection): string {
  return `${origin.id}#${section.title}`;
}

/** Equal for sections that say the same. */
export function contentOf({ title, text }: RuleSection): string {
  return collapseSpace(`${title}\n${text}`);
}

/** Whether the packet still passes down all that a section said. More text, new wrapping and ticked boxes lose nothing. */
export function keepsSection({ ruleSections }: Packet, { title, text }: SectionText): boolean {
  const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, "");
  const plain = (words: string): string => words.replace(/\s+|\[[ xX]\]/g, "");
  const lines = text.split("\n").map(plain);
  return ruleSections.some((each) => {
    if (unnumbered(each.title) !== unnumbered(title)) return false;
    const now = plain(each.text);
    let from = 0;
    return lines.every((line) => {
      const at = now.indexOf(line, from);
      from = at + line.length;
      return at >= 0;
    });
  });
}

export function describeSections(sections: SectionPlace[]): Text {
  const listed = sections.slice(0, MAX_LISTED);
  const more = sections.length > listed.length ? ["…"] : [];
  return t(
    [...listed.map(({ title, line }) => `${quote(title)} (line ${line})`), ...more].join(", "),
    [...listed.map(({ title, line }) => `${quote(title)}（第 ${line} 行）`), ...more].join("、"),
  );
}

/** One sentence that names the sections that are not inherited, or none if there are none. */
export function notInheritedNote(sections: SectionPlace[], id?: string): Text[] {
  if (sections.length === 0) return [];
  const { en, zh } = describeSections(sections);
  return [
    t(
      `Descendants${id ? ` of ${quote(id)}` : ""} get only the titles of these sections, in which no rule was seen: ${en}.`,
      `这些章节中没有发现规则，${id ? `${quote(id)} 的` : ""}下游交接包只会得到它们的标题：${zh}。`,
    ),
  ];
}
