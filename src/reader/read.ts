import { readableText } from "../packet/decode.js";
import { type Fault, fault, Unreadable } from "../packet/fault.js";
import {
  collapseSpace,
  fold,
  idFromPath,
  LISTS,
  mapLists,
  type Packet,
  type Reading,
} from "../packet/model.js";
import { withDefaults } from "../packet/schema.js";
import { isPlaceholder } from "../text/phrases.js";
import { findSecrets, maskSecrets } from "../text/secrets.js";
import type { Language } from "../text/text.js";
import { withDeadline } from "./deadline.js";
import { gatherField } from "./fields.js";
import { type FrontMatter, findKeysInBody, readFrontMatter } from "./front-matter.js";
import { type Line, readBlocks } from "./markdown/blocks.js";
import { dropComments } from "./markdown/comments.js";
import { passagesOf, verbatim } from "./markdown/items.js";
import { type Aliases, SectionNames } from "./markdown/names.js";
import { outline, type Section } from "./markdown/outline.js";
import { missingPartFaults } from "./required.js";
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
  private readonly names: SectionNames;
  private readonly limits: Limits;

  constructor(private readonly options: ReadOptions = {}) {
    this.names = new SectionNames(options.aliases);
    this.limits = options.limits ?? DEFAULT_LIMITS;
  }

  /** Never throws for what is in the file. */
  read(path: string, bytes: Uint8Array): Reading {
    try {
      const text = this.decode(bytes);
      return withDeadline(text, () => this.readText(path, text), this.scale());
    } catch (error) {
      if (error instanceof Unreadable) return { faults: [error.fault] };
      throw error;
    }
  }

  decode(bytes: Uint8Array): string {
    return readableText(bytes, this.limits.file_bytes);
  }

  /** The body's lines with their roles, and without comments. */
  readBody(source: SourceLine[]): { lines: Line[]; sections: Section[]; faults: Fault[] } {
    const blocks = readBlocks(source, MAX_STRUCTURE_CHANGES * this.scale());
    const { lines, faults } = dropComments(blocks.lines);
    // A conflict quoted in a code fence is somebody's evidence.
    refuseConflict(lines.filter((line) => line.role !== "code"));
    const sections = outline(lines, this.names);
    if (sections.length > MAX_STRUCTURE_CHANGES * this.scale())
      throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
    return { lines, sections, faults: [...blocks.faults, ...faults] };
  }

  private scale(): number {
    return Math.max(1, this.limits.file_bytes / DEFAULT_LIMITS.file_bytes);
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
    const { lines, sections, faults: markup } = this.readBody(body);
    const found: Fault[] = [];
    const lists = mapLists((name) => gatherField(name, matter, sections, found));
    const entries = LISTS.reduce((sum, name) => sum + lists[name].items.length, 0);
    if (entries > MAX_ITEMS * this.scale()) throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
    const { title, ...task } = taskOf(matter, sections, found);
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
      positions: matter.positions,
      lists,
      history: sections.filter((section) => section.name === "history").flatMap(passagesOf),
      otherSections: [
        ...title,
        ...sections.flatMap((section) => (section.name ? [] : (verbatim(section.lines) ?? []))),
      ],
      otherKeys: matter.otherKeys,
    };
    const bodyCutShort = markup.some(({ kind }) => kind.startsWith("markup-unclosed"));
    const missing = missingPartFaults(packet, { matter, lines, names: this.names, bodyCutShort });
    return {
      packet,
      faults: [faults, matter.faults, findKeysInBody(lines, matter), markup, found, missing].flat(),
      refused: [...matter.refused],
    };
  }
}

/** The task may be a key or a section. Where it is both, they must agree. */
function taskOf(
  matter: FrontMatter,
  sections: Section[],
  faults: Fault[],
): { task_summary: string; title: Packet["history"] } {
  let task = matter.values.task_summary ?? "";
  const own = sections.filter((section) => section.name === "task_summary");
  for (const section of own) {
    const below = verbatim(section.lines.filter((line) => line.role !== "rule" && line.role !== "underline"));
    const text = `${section.value?.text ?? ""}\n${below?.text ?? ""}`.trim();
    const { line, column } = section.value ?? below ?? section;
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
  return { task_summary: task, title: own.flatMap((section) => section.title ?? []) };
}

/** Chinese prose is full of English identifiers, so its characters are weighed against whole words. */
export function languageOf(text: string): Language {
  const prose = text.replace(/`[^`\n]*`|https?:[!-~]*/g, "");
  const characters = prose.match(/\p{sc=Han}/gu)?.length ?? 0;
  return characters > 0 && characters >= (prose.match(/[A-Za-z]+/g)?.length ?? 0) ? "zh" : "en";
}
