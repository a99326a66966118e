import { LISTS, type ListName, type Reading } from "../packet/model.js";
import type { SectionPlace } from "../packet/other-sections.js";
import { guessField, parseTitle } from "../reader/not-inherited.js";
import type { PacketReader } from "../reader/read.js";
import { numberLines, splitFrontMatter } from "../reader/split.js";

/** A section, label or key that was not read as a field, and may hold it. */
export interface LikelySection extends SectionPlace {
  field: ListName;
}

/** All that the check would report as not inherited, and whatever may answer for a field that is `missing`. */
export function findLikelySections(
  draft: string,
  { packet, faults }: Reading,
  missing: string[],
  reader: PacketReader,
): LikelySection[] {
  const reported = faults.flatMap((each) =>
    each.kind === "section-not-inherited" ? { title: each.title, line: each.line, field: each.field } : [],
  );
  const { sections } = reader.readBody(splitFrontMatter(numberLines(draft)).body);
  const titles = sections
    .flatMap(({ name, lines }) => (name ? [] : lines))
    .flatMap((line) => ({ title: parseTitle(line, reader.names)?.title ?? "", line: line.number }));
  const keys = (packet?.otherKeys ?? []).map(({ text, line }) => ({ title: text.split(":")[0] ?? "", line }));
  const guessed = [...keys, ...titles].flatMap((place) => {
    const guess = place.title && guessField(place.title, reader.names);
    const field = LISTS.find((name) => name === guess);
    const isInherited = field === "constraints" || field === "ruled_out";
    // The check reads no meaning into an unknown key, so such a key is named here even beside the real field.
    const matters = field && (missing.includes(field) || (isInherited && keys.includes(place)));
    return matters && !reported.some(({ line }) => line === place.line) ? { ...place, field } : [];
  });
  return [...reported, ...guessed].sort((a, b) => a.line - b.line);
}
