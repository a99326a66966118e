import type { Position } from "../../packet/fault.js";
import type { Passage, SectionName } from "../../packet/model.js";
import { saysNone } from "../../text/phrases.js";
import { parseHeading, SUMMARY_DEPTH } from "./headings.js";
import {
  endsBulletSection,
  endsLabelSection,
  isDatedMetadata,
  type Label,
  parseBareName,
  parseLabel,
} from "./labels.js";
import { firstWritten, type Line } from "./lines.js";
import type { NameMatch, SectionNames } from "./names.js";

/** The body lines under one heading or label. A section without a name keeps its heading among its lines. */
export interface Section extends Position, Omit<Partial<NameMatch>, "section"> {
  name?: SectionName;
  /** The heading or label that gave the name. */
  title: Passage;
  /** A label's own line, if more follows the colon. Its `bullet` is the length of the label. */
  value?: Line;
  /** For a section without a name, the level of its heading. */
  depth?: number;
  /** Its heading ended the constraints, though on GitHub they go on. */
  cutsConstraints?: boolean;
  lines: Line[];
}

/** The named section that is open, and what opened it. */
export type Scope = HeadingScope | { by: "bullet" | "label"; section: Section; opener: Line };

interface HeadingScope {
  by: "heading";
  section: Section;
  opener: Line;
  depth: number;
  hasSubheadings?: true;
  /** The section whose heading stands above this one's. */
  outer?: HeadingScope;
}

const DETAILS_TAGS = /^\s*(?:<\/?details(?: open)?>\s*)+$/i;
const HASH_WORD = /^\s*#[^#\s]/;
/** These go on after a subheading that named another field. `# Findings` may just be the file's title. */
const RESUMES = new Set<SectionName | undefined>(["constraints", "acceptance_criteria"]);

/** Cuts the body into sections. Every line ends up in exactly one, or is the name that opens it. */
export class Outline {
  readonly sections: Section[] = [];
  /** The sections that have a heading somewhere in the body. */
  private readonly headed = new Set<SectionName | undefined>();
  private scope: Scope | undefined;
  /** The section that a bulleted label interrupted. */
  private beforeBullet: Scope | undefined;
  /** Past the opening lines, where a label speaks for the whole packet. */
  private belowTitle = false;
  /** The indentation of the open list item, whose children are never labels. */
  private itemIndent: number | undefined;

  /** On the `declined` lines, a title that only resembles a field's name opens no field. */
  constructor(
    private readonly lines: Line[],
    private readonly names: SectionNames,
    private readonly declined: ReadonlySet<number>,
  ) {
    let lastHeading: Line | undefined;
    for (const [index, line] of lines.entries()) {
      if (line.role !== "heading") continue;
      const match = names.match(parseHeading(line)?.title ?? "");
      // Right below text, `#General` is a wrapped line, unless it names a section or headings here are written so.
      const mayWrap = HASH_WORD.test(line.text) && lines[index - 1]?.role === "text";
      if (mayWrap && (line.indent > 0 || !(match || HASH_WORD.test(lastHeading?.text ?? "")))) {
        line.role = "text";
        continue;
      }
      lastHeading = line;
      if (!match?.loose) this.headed.add(match?.section);
    }
    for (const [index, line] of lines.entries()) this.read(line, index);
  }

  private read(line: Line, index: number): void {
    const closesTag = line.text.startsWith("</") && line.text.replace("/", "") === this.scope?.opener.text;
    if (line.role === "text" && (closesTag || DETAILS_TAGS.test(line.text))) {
      const isFolded = this.scope?.by === "heading" && this.scope.depth === SUMMARY_DEPTH;
      if (closesTag || (isFolded && line.text.includes("/"))) this.scope = undefined;
      return;
    }
    if (this.scope?.by === "bullet" && endsBulletSection(this.scope, line, this.lines[index - 1]))
      [this.scope, this.itemIndent] = [this.beforeBullet, undefined];
    const isChild = this.itemIndent !== undefined && line.indent >= this.itemIndent + 2;
    // A tag right below a field's name wraps that field, or is a placeholder.
    const heading = /^<[\p{L}_]+>\s*$/u.test(line.text) && this.isEmpty() ? undefined : parseHeading(line);
    if (heading) {
      this.belowTitle ||= heading.depth > 1;
      if (this.opensByHeading(line, index, heading.title, heading.depth)) return;
      if (!isChild && heading.depth !== SUMMARY_DEPTH && !this.keepsHeading(line, index, heading.depth)) {
        // Below the file's title, a section without a name keeps its subheadings.
        const { depth = 1 } = this.sections.at(-1) ?? {};
        const isSubheading = !this.scope && depth > 1 && heading.depth > depth;
        const cutsConstraints =
          this.scope?.section.name === "constraints" &&
          ((line.informal && !this.scope.opener.informal) || heading.title.startsWith("<"));
        if (!isSubheading) Object.assign(this.open(line), { cutsConstraints, depth: heading.depth });
        this.scope = undefined;
      }
    } else if (line.role === "text" && !(isChild && (this.scope || line.bullet === undefined))) {
      if (this.opensByLabel(line, index)) return;
      if (this.scope?.by === "label" && endsLabelSection(this.scope, this.lines, index, this.names)) {
        this.scope = undefined;
        if (this.opensByLabel(line, index)) return;
      }
    }

    if (line.role !== "blank" && !isChild)
      this.itemIndent = line.bullet === undefined ? undefined : line.indent;
    // One blank line at the top of a section is enough, and keeps the search for its first words short.
    const own = this.scope?.section.lines;
    if (line.role === "blank" && own?.length === 1 && own[0]?.role === "blank") return;
    const last = this.sections.at(-1);
    (this.scope?.section ?? (last && !last.name ? last : this.open(line))).lines.push(line);
  }

  private open(line: Line, { section: name, showsTitle, loose }: Partial<NameMatch> = {}, text = "") {
    const at = { line: line.number, column: 1 };
    const section: Section = { ...at, name, showsTitle, loose, title: { ...at, text }, lines: [] };
    this.sections.push(section);
    this.itemIndent = undefined;
    return section;
  }

  private isEmpty(): boolean {
    return !!this.scope && !this.scope.section.value && !firstWritten(this.scope.section.lines);
  }

  private opensByHeading(line: Line, index: number, title: string, depth: number): boolean {
    const { names, scope } = this;
    // The file's own title may well begin with a section's name.
    const labelled = depth > 1 ? parseLabel({ ...line, text: title, bullet: undefined }, names) : undefined;
    const isNone = labelled?.section && saysNone(labelled.value);
    const whole = isNone ? [] : [names.match(title), depth > 1 ? names.matchBeforeDash(title) : undefined];
    const above = (scope?.by === "heading" ? [scope, scope.outer] : []).filter(
      (each) => each && each.depth < depth,
    );
    const matches = [...whole, labelled].filter((each) => each?.section);
    const mayBeLoose = above.length === 0 && !this.declined.has(line.number);
    const match = matches.find((each) => !each?.loose) ?? (mayBeLoose ? matches[0] : undefined);
    if (!match) return false;
    const outer = above.find((each) => each?.section.name !== match.section);
    // Among `### Login` and `### Search`, `### History` is one more topic.
    if (match.section === "history" && outer?.hasSubheadings) return false;
    const label = match === labelled ? labelled : undefined;
    // `## 约束：无` gives the value, and `## Constraints: production only` narrows the items below.
    const narrows = label && firstWritten(this.lines, index + 1)?.bullet !== undefined;
    const section = this.open(
      line,
      narrows ? { ...match, showsTitle: true } : match,
      narrows || !label ? title : label.title,
    );
    if (label?.value && !narrows) section.value = valueLine({ ...line, text: title }, label);
    // `### Do not` under `## Constraints` is one subheading among others.
    const isInside = scope?.by === "heading" && scope.section.name === section.name && depth > scope.depth;
    this.scope = isInside ? { ...scope, section } : { by: "heading", opener: line, depth, section, outer };
    return true;
  }

  /** Whether a heading that names no section belongs to the open one. */
  private keepsHeading(line: Line, index: number, depth: number): boolean {
    const { scope } = this;
    if (scope?.by === "heading" && depth > scope.depth) {
      scope.hasSubheadings = true;
      return true;
    }
    const outer = scope?.by === "heading" ? scope.outer : undefined;
    if (outer && depth > outer.depth && RESUMES.has(outer.section.name)) {
      const section = this.open(
        line,
        { section: outer.section.name, showsTitle: outer.section.showsTitle },
        outer.section.title.text,
      );
      this.scope = { ...outer, section, hasSubheadings: true };
      return true;
    }
    // A field's only words, with `---` right below them, are text above a rule.
    const leadsList = firstWritten(this.lines, index + 2)?.bullet !== undefined;
    if (!this.isEmpty() || leadsList || /^\s*[#<]/.test(line.text) || depth === 1) return false;
    line.role = "text";
    return true;
  }

  private opensByLabel(line: Line, index: number): boolean {
    const { scope } = this;
    const label = parseLabel(line, this.names) ?? parseBareName(this.lines, index, this.names);
    if (!label?.section || this.isContent(line, label)) return false;
    if (!scope && isDatedMetadata(label, this.lines, index, this.names)) return false;
    if (label.loose && (scope || this.declined.has(line.number))) return false;
    const section = this.open(line, label, label.title);
    // Behind a checkbox the value is one item, whatever semicolons it has.
    if (label.value && line.checked !== undefined) section.lines.push(valueLine(line, label));
    else if (label.value) section.value = valueLine(line, label);
    if (scope?.by !== "bullet") this.beforeBullet = scope?.by === "heading" ? scope : undefined;
    const isInside = scope?.by === "heading" && scope.section.name === label.section;
    if (line.bullet !== undefined) this.scope = { by: "bullet", opener: line, section };
    else this.scope = isInside ? { ...scope, section } : { by: "label", opener: line, section };
    return true;
  }

  /** `结论：太慢` in an item, another section or the history is part of it, if conclusions have a heading of their own. */
  private isContent(line: Line, label: Label): boolean {
    const { scope } = this;
    if (!label.value) return false;
    // `- History: do not rebase` is an item of its list. Nothing would report it as missing from there.
    const isListed = line.bullet !== undefined && scope !== undefined && scope.by !== "bullet";
    if (label.section === "history" && isListed) return true;
    if (!this.headed.has(label.section)) return false;
    // A constraint is safer inherited than passed over.
    if (!scope) return this.belowTitle && label.section !== "constraints";
    if (scope.by !== "heading") return false;
    return line.bullet !== undefined || scope.hasSubheadings === true || scope.section.name === "history";
  }
}

function valueLine(line: Line, { value }: Label): Line {
  return { ...line, bullet: line.text.trimEnd().length - value.length };
}
