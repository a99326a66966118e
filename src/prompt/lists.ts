// What the chain knows, as one list for each field. Nobody has reviewed a receipt, so its items stay inside a fence.

import { LABEL_LETTERS, type Labels } from "../packet/corrections.js";
import { collapseSpace, type FieldName, type Packet } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import { fenced } from "../text/markdown.js";
import type { Language } from "../text/text.js";
import type { IsCut, Stage } from "./budget.js";
import { fieldText, section } from "./field-text.js";
import type { Corrected, Knowledge, Reported, Written } from "./knowledge.js";
import { listWords as words } from "./list-messages.js";

/** Renders the lists of one prompt, and numbers their items as it goes. */
export class Lists {
  readonly labels: Labels = {};
  private readonly counts = { conclusions: 0, ruled_out: 0, to_verify: 0 };
  private readonly language: Language;

  constructor(
    private readonly packet: Packet,
    private readonly known: Knowledge,
    private readonly isCut: IsCut,
  ) {
    this.language = packet.language;
  }

  /** `more` ends the section. */
  field(name: FieldName, more: string[] = []): string[] {
    const { packet, language } = this;
    const all = { written: this.known.written[name], reported: this.known.reported[name] };
    const cut = this.chooseCut(name, all.written, all.reported);
    const written = this.written(
      name,
      all.written.filter(({ origin }) => origin === packet.id || !cut.has(origin)),
    );
    const reported = this.reported(
      name,
      all.reported.filter(({ origin }) => !cut.has(origin)),
    );
    const blocks = [
      ...(written.length > 0 ? [words.written[name][language], ...written] : []),
      ...(reported.length > 0 ? [words.reported[name][language], ...reported] : []),
      ...this.pointer(cut),
      ...more,
    ];
    const none = packet.lists[name].state === "none" ? [words.none[language]] : [];
    return section(fieldTitle(name)[language], blocks.length > 0 ? blocks : none);
  }

  arguments(): string[] {
    const list = this.reported("ruled_out", this.known.reported.arguments);
    const { argumentsTitle, argumentsGuide } = words;
    return section(
      argumentsTitle[this.language],
      list.length > 0 ? [argumentsGuide[this.language], ...list] : [],
    );
  }

  corrected(): string[] {
    const { language } = this;
    const originOf = ({ findings }: Corrected): string => findings.at(-1)?.origin ?? "";
    const cut = this.offer(
      "corrections",
      this.known.corrected.flatMap((entry) =>
        [entry, ...entry.findings].map(({ text }) => ({ origin: originOf(entry), text })),
      ),
    );
    const lines = this.known.corrected
      .filter((entry) => !cut.has(originOf(entry)))
      .flatMap(({ field, text, findings }) => [
        indent(`${words.was[field][language]}${text}`),
        ...findings.map(({ origin, kind, text }) => {
          const start =
            kind === "found" ? `${this.label("conclusions", text)}: ` : words.finding[kind][language];
          return indent(`- [${origin}] ${start}${text}`);
        }),
      ]);
    return section(words.correctedTitle[language], [
      ...(lines.length > 0 ? [words.correctedGuide[language], fenced(lines.join("\n"))] : []),
      ...this.pointer(cut),
    ]);
  }

  /** Ancestors' sections that may hold rules, whole. */
  inheritedSections(): string[] {
    const { language } = this;
    const blocks = this.known.sections.flatMap(({ origin, sections }) =>
      sections.flatMap(({ title, text }) => [`### ${collapseSpace(title)} [${origin.id}]`, text]),
    );
    return section(
      words.sectionsTitle[language],
      blocks.length > 0 ? [words.sectionsGuide[language], ...blocks] : [],
    );
  }

  /** The titles of ancestors' other sections, and where to read them. */
  otherSections(commit: string): string[] {
    const { language } = this;
    const lines = this.known.sections.flatMap(({ origin, others }) => {
      if (others.length === 0) return [];
      const reference = `${origin.path}@${commit}`;
      const whole = words.titles(
        origin.path,
        others.map(({ title }) => collapseSpace(title)),
      )[language];
      const short = words.titles(origin.path, [])[language];
      return this.isCut({ stage: "titles", name: origin.id, reference, whole, short }) ? short : whole;
    });
    return lines.length > 0 ? [words.otherSections(commit)[language], lines.join("\n")] : [];
  }

  private label(name: keyof typeof LABEL_LETTERS, text: string): string {
    const label = `${LABEL_LETTERS[name]}${++this.counts[name]}`;
    this.labels[label] = text;
    return label;
  }

  /** Lists with notes are kept apart, since an item would take its meaning from the note above it. */
  private written(name: FieldName, lists: Written[]): string[] {
    const blocks: string[] = [];
    let canContinue = false;
    for (const { origin, list } of lists) {
      const isOwn = origin === this.packet.id;
      // A remark beside no item may still be a rule.
      if (!isOwn && list.items.length === 0 && (name === "conclusions" || name === "to_verify")) continue;
      const [text] = fieldText(list, (item) => {
        const tag = isOwn ? "" : `[${origin}] `;
        return name === "constraints" ? tag : `${this.label(name, item.text)}: ${tag}`;
      });
      if (text === undefined) continue;
      const isPlain = list.notes.length === 0;
      if (canContinue && isPlain) blocks.push(`${blocks.pop()}\n${text}`);
      else if (isOwn || (isPlain && blocks.length === 0)) blocks.push(text);
      else blocks.push((isPlain ? words.inherited : words.sectionFrom(origin))[this.language], text);
      canContinue = isPlain;
    }
    return blocks;
  }

  /** One tag serves all the items below it. */
  private reported(name: FieldName, items: Reported[]): string[] {
    const tagOf = (item?: Reported): string =>
      item ? `[${item.origin}${item.isEarlier ? words.earlier[this.language] : ""}]` : "";
    const lines = items.flatMap((item, index) => [
      ...(tagOf(item) === tagOf(items[index - 1]) ? [] : [tagOf(item)]),
      indent(`${name === "constraints" ? "-" : `${this.label(name, item.text)}:`} ${item.text}`),
    ]);
    return lines.length > 0 ? [fenced(lines.join("\n"))] : [];
  }

  /** The packets whose items are left out. Of the limits, only this packet's own failed paths may be. */
  private chooseCut(name: FieldName, written: Written[], reported: Reported[]): Set<string> {
    const isOwn = ({ origin }: { origin: string }): boolean => origin === this.packet.id;
    if (name === "ruled_out") return this.offer("own paths", reported.filter(isOwn));
    if (name !== "conclusions") return new Set();
    const inherited = written
      .filter((each) => !isOwn(each))
      .flatMap(({ origin, list }) => list.items.map(({ text }) => ({ origin, text })));
    return this.offer("conclusions", [...inherited, ...reported]);
  }

  private offer(stage: Stage, items: { origin: string; text: string }[]): Set<string> {
    const texts = new Map<string, string>();
    for (const { origin, text } of items)
      texts.set(origin, `${texts.get(origin) ?? `[${origin}]\n`}F1: ${text}\n`);
    return new Set(
      this.known.order.filter((id) => {
        const whole = texts.get(id);
        return (
          whole !== undefined && this.isCut({ stage, name: id, reference: id, whole, short: `\`${id}\`, ` })
        );
      }),
    );
  }

  private pointer(ids: Set<string>): string[] {
    return ids.size > 0 ? [words.leftOut([...ids])[this.language]] : [];
  }
}

/** Later lines are indented, so that none can pass for a label or a tag. */
function indent(text: string): string {
  return text.replace(/\r\n?|[\n\u2028\u2029]/g, "\n  ");
}
