import type { ListName, Packet, SectionPlace } from "../packet/model.js";
import { guessField, parseTitle } from "../reader/markdown/titles.js";
import type { PacketReader } from "../reader/read.js";
import { numberLines, splitFrontMatter } from "../reader/split.js";

/** A section, label or key that was not read as a field, and may hold it. */
export interface LikelySection extends SectionPlace {
  field: ListName;
}

/** What may hold constraints or dead ends is inherited where it stands, so nobody is asked to move it. */
const MOVABLE: ListName[] = ["conclusions", "to_verify", "acceptance_criteria"];

/** Whatever may answer for a field that is `missing`. */
export function findLikelySections(
  draft: string,
  packet: Packet | undefined,
  missing: string[],
  reader: PacketReader,
): LikelySection[] {
  const { sections } = reader.readBody(splitFrontMatter(numberLines(draft)).body);
  const titles = sections
    .flatMap(({ name, lines }) => (name ? [] : lines))
    .map((line) => ({ title: parseTitle(line, reader.names)?.title ?? "", line: line.number }));
  const keys = (packet?.otherKeys ?? []).map(({ text, line }) => ({ title: text.split(":")[0] ?? "", line }));
  return [...keys, ...titles].flatMap((place) => {
    const guess = place.title && guessField(place.title, reader.names);
    const field = MOVABLE.find((name) => name === guess);
    return field && missing.includes(field) ? { ...place, field } : [];
  });
}
