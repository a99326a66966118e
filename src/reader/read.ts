import { readableText } from "../packet/decode.js";
import { type Fault, fault, Unreadable } from "../packet/fault.js";
import {
  collapseSpace,
  fold,
  idFromPath,
  LISTS,
  MAX_LIGHT_FIELDS,
  mapLists,
  type OtherSection,
  type Packet,
  type Reading,
} from "../packet/model.js";
import { withDefaults } from "../packet/schema.js";
import { isPlaceholder } from "../text/phrases.js";
import { findSecrets, maskSecrets } from "../text/secrets.js";
import type { Language } from "../text/text.js";
import { bodyKeyFaults } from "./body-keys.js";
import { withDeadline } from "./deadline.js";
import { fitsField, gatherField } from "./fields.js";
import { type FrontMatter, findKeysInBody, readFrontMatter } from "./front-matter.js";
import { readBlocks } from "./markdown/blocks.js";
import { readPassages, verbatim } from "./markdown/items.js";
import { firstWritten, type Line, lineContent } from "./markdown/lines.js";
import { type Aliases, SectionNames } from "./markdown/names.js";
import { Outline, type Section } from "./markdown/outline.js";
import { parseTitle } from "./markdown/titles.js";
import { missingPartFaults } from "./required.js";
import { findNotInherited, sortSections } from "./rule-sections.js";
import { dropEditsOnSecrets, locateSecrets } from "./secret-lines.js";
import { numberLines, refuseConflict, type SourceLine, splitFrontMatter } from "./split.js";

export interface Limits {
  file_bytes: number;
  front_matter_bytes: number;
}

export const DEFAULT_LIMITS: Limits = { file_bytes: 128 * 1024, front_matter_bytes: 32 * 1024 };

export interface ReadOptions {
  aliases?: Aliases;
  limits?: Limits;
  /** Leave credentials in the text, for a project that has lowered the `secret` rule. */
  keepSecrets?: boolean;
}

/** A packet read from standard input has no file name, and takes the id that it states. */
export const NO_FILE = "<stdin>";

/** At the default size limit. Each of these costs far more than a byte of text does. */
const MAX_STRUCTURE_CHANGES = 2500;
const MAX_ITEMS = 4000;

export class PacketReader {
  readonly names: SectionNames;
  private readonly limits: Limits;
  /** How far the counts and the deadline grow with a raised size limit. */
  private readonly scale: number;

  constructor(private readonly options: ReadOptions = {}) {
    this.names = new SectionNames(options.aliases);
    this.limits = options.limits ?? DEFAULT_LIMITS;
    this.scale = Math.max(1, this.limits.file_bytes / DEFAULT_LIMITS.file_bytes);
  }

  /** Never throws for what is in the file. */
  read(path: string, bytes: Uint8Array): Reading {
    try {
      const text = this.decode(bytes);
      return withDeadline(text, () => this.readText(path, text), this.scale);
    } catch (error) {
      if (error instanceof Unreadable) return { faults: [error.fault] };
      throw error;
    }
  }

  decode(bytes: Uint8Array): string {
    return readableText(bytes, this.limits.file_bytes);
  }

  /** The body's lines with their roles and without comments, and the sections that they make. */
  readBody(
    source: SourceLine[],
    matter?: FrontMatter,
  ): { lines: Line[]; sections: Section[]; faults: Fault[] } {
    const { lines, faults } = readBlocks(source, MAX_STRUCTURE_CHANGES * this.scale);
    // A conflict quoted in a code fence is somebody's evidence.
    refuseConflict(lines.filter((line) => line.role !== "code"));
    // A title that only resembles a field's name must not make the packet invalid, so it may have to open none.
    for (const declined = new Set<number>(); ; ) {
      const { sections } = new Outline(lines, this.names, declined);
      const lists = LISTS.filter(
        (list) => matter?.values[list]?.length || sections.some(({ name }) => name === list),
      );
      const isTooHeavy = matter?.values.kind === "light" && lists.length > MAX_LIGHT_FIELDS;
      const misfits = sections.filter((each) => each.loose && (isTooHeavy || !fitsField(each)));
      for (const { line } of misfits) declined.add(line);
      if (misfits.length > 0) continue;
      if (sections.filter(({ name }) => name).length > MAX_STRUCTURE_CHANGES * this.scale)
        throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
      return { lines, sections, faults };
    }
  }

  private readOtherSection({ name, lines }: Section): OtherSection[] {
    const [text, first] = name ? [] : [verbatim(lines), firstWritten(lines)];
    return text && first ? [{ ...text, title: parseTitle(first, this.names)?.title }] : [];
  }

  /** Credentials are masked before anything is parsed, so that nothing made from a packet can repeat one. */
  private readText(path: string, text: string): Reading {
    const secrets = findSecrets(text);
    if (secrets.length === 0) return this.parse(path, text);
    const shown = this.options.keepSecrets ? text : maskSecrets(text).replaceAll("[secret]", "(secret)");
    const { faults, ...reading } = this.parse(path, shown);
    const places = locateSecrets(secrets, text);
    const found = places.map(({ kind: credential, ...where }) =>
      fault(where, { kind: "secret", credential, file: undefined }),
    );
    return { ...reading, faults: [...dropEditsOnSecrets(faults, places), ...found] };
  }

  private parse(path: string, text: string): Reading {
    const { frontMatter, body, faults } = splitFrontMatter(numberLines(text));
    if (!frontMatter) return { faults: [fault(1, { kind: "front-matter-missing" })] };
    const bytes = frontMatter.reduce((sum, line) => sum + Buffer.byteLength(line.text) + 1, 0);
    const limit = this.limits.front_matter_bytes;
    if (bytes > limit) throw new Unreadable(fault(1, { kind: "too-large/front-matter", bytes, limit }));
    refuseConflict(frontMatter);

    const matter = readFrontMatter(frontMatter);
    const { lines, sections, faults: markup } = this.readBody(body, matter);
    const found: Fault[] = [];
    const lists = mapLists((name) => gatherField(name, matter, sections, found));
    const entries = LISTS.reduce((sum, name) => sum + lists[name].items.length, 0);
    if (entries > MAX_ITEMS * this.scale) throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
    const { title, ...task } = readTask(matter, sections, found);
    const contract = withDefaults({ ...matter.values, ...task });
    const id = path === NO_FILE ? (matter.values.id ?? "stdin") : idFromPath(path);
    if (matter.values.id !== undefined && fold(matter.values.id) !== fold(id)) {
      found.push(fault(matter.positions.id, { kind: "id-mismatch", written: matter.values.id, id }));
    }
    const prose = [
      contract.task_summary,
      ...LISTS.flatMap((name) => lists[name].items.map((item) => item.text)),
    ];
    const packet: Packet = {
      id,
      path,
      language: languageOf(prose.join("\n").trim() || text),
      contract,
      statedGuard: matter.values.loop_guard ?? {},
      positions: matter.positions,
      lists,
      history: sections.filter((section) => section.name === "history").flatMap(readPassages),
      otherSections: [...title, ...sections.flatMap((section) => this.readOtherSection(section))],
      otherKeys: matter.otherKeys,
      ...sortSections(sections, matter.otherKeys, this.names),
    };
    const bodyCutShort = markup.some(({ kind }) => kind.startsWith("markup-unclosed"));
    const notInherited = sections.flatMap((section) => findNotInherited(section, this.names));
    const misplaced = findKeysInBody(lines, matter);
    const inBody = bodyKeyFaults(lines, this.names, misplaced);
    const missing = missingPartFaults(packet, { matter, lines, names: this.names, bodyCutShort });
    return {
      packet,
      faults: [faults, matter.faults, misplaced, inBody, markup, found, missing, notInherited].flat(),
      refused: [...matter.refused],
    };
  }
}

/** The task may be a key or a section. Where it is both, they must agree. */
function readTask(
  matter: FrontMatter,
  sections: Section[],
  faults: Fault[],
): { task_summary: string; title: OtherSection[] } {
  let task = matter.values.task_summary ?? "";
  const own = sections.filter((section) => section.name === "task_summary");
  for (const section of own) {
    const below = verbatim(section.lines.filter((line) => line.role !== "rule" && line.role !== "underline"));
    const text = `${section.value ? lineContent(section.value) : ""}\n${below?.text ?? ""}`.trim();
    const { line, column } = (section.value ? undefined : below) ?? section;
    if (isPlaceholder(text)) {
      faults.push(fault({ line, column }, { kind: "placeholder", text }));
      matter.refused.add("task_summary");
    } else if (task === "") {
      task = text;
      matter.positions.task_summary = { line, column };
    } else if (text !== "" && collapseSpace(text) !== collapseSpace(task)) {
      const otherLine = matter.positions.task_summary?.line ?? 1;
      faults.push(fault({ line, column }, { kind: "key-invalid/summaries", otherLine }));
    }
  }
  return {
    task_summary: task,
    title: own.flatMap(({ showsTitle, title }) => (showsTitle ? { ...title, title: title.text } : [])),
  };
}

/** Chinese prose is full of English identifiers, so its characters are weighed against whole words. */
export function languageOf(text: string): Language {
  const prose = text.replace(/`[^`\n]*`|https?:[!-~]*/g, "");
  const characters = prose.match(/\p{sc=Han}/gu)?.length ?? 0;
  return characters > 0 && characters >= (prose.match(/[A-Za-z]+/g)?.length ?? 0) ? "zh" : "en";
}
