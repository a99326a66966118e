// The sections that the receiver of a packet gets and its descendants do not.

import { hasWords } from "../text/phrases.js";
import { quote, type Text, t } from "../text/text.js";
import { collapseSpace, type Packet } from "./model.js";

export interface SectionPlace {
  /** Its heading or label, or else its first words. */
  title: string;
  line: number;
}

const MAX_TITLE = 60;
const MAX_LISTED = 30;

/** A heading with nothing under it, such as the file's title, loses nothing and is left out. */
export function listNotInherited({ otherSections }: Packet): SectionPlace[] {
  return otherSections.flatMap(({ title, text, line }) => {
    if (!hasWords(text.replace(title ?? "", ""))) return [];
    const words = [...collapseSpace(text.slice(0, 4 * MAX_TITLE))];
    const opening = words.slice(0, MAX_TITLE).join("") + (words.length > MAX_TITLE ? "…" : "");
    return { title: title || opening, line };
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

/** One sentence that names those sections, or none if there are none. */
export function notInheritedNote(sections: SectionPlace[], id?: string): Text[] {
  if (sections.length === 0) return [];
  const { en, zh } = describeSections(sections);
  return [
    t(
      `Descendants${id ? ` of ${quote(id)}` : ""} inherit constraints and ruled-out paths, and will not get: ${en}.`,
      `${id ? `${quote(id)} 的` : ""}下游交接包只继承约束和已排除的做法，不会得到：${zh}。`,
    ),
  ];
}
