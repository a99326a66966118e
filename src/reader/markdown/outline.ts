import type { Position } from "../../packet/fault.js";
import type { Passage, SectionName } from "../../packet/model.js";
import { saysNone } from "../../text/phrases.js";
import type { Line } from "./blocks.js";
import { bareName, endsBullet, endsLabel, type Label, labelIn, nextWritten } from "./labels.js";
import type { NameMatch, SectionNames } from "./names.js";

/** A run of body lines under one heading or label. One without a name is not a known section. */
export interface Section extends Position {
  name?: SectionName;
  /** The heading or label, when it says more than the name. */
  title?: Passage;
  /** The heading or label, whatever it says. */
  opening?: Passage;
  /** What follows the colon on a label's own line. */
  value?: Passage;
  lines: Line[];
}

/** An open section, and how far it reaches. */
type Scope = Headed | { by: "bullet" | "label"; section: Section; opener: Line };

interface Headed {
  by: "heading";
  section: Section;
  depth: number;
  subheaded?: true;
  /** The section whose heading stands above this one's. */
  outer?: Headed;
}

/** Lines that only fold a section away. */
const FOLD = /^\s*(?:<\/?details(?: open)?>\s*)+$/i;
const HTML_TITLE = /^\s*(?:<details(?: open)?>\s*)?<(summary|h[1-6])(?: [^<>]{1,80})?>(.{1,160})<\/\1>\s*$/i;
/** A `<summary>` is a heading below every other. */
const FOLD_DEPTH = 7;
/** These go on after a subheading that named another field. `# Findings` may just be the title of it all. */
const RESUMES = new Set<SectionName | undefined>(["constraints", "acceptance_criteria"]);

/** Cuts the body into sections. Every line ends up in exactly one, or is the name that opens it. */
export function outline(lines: Line[], names: SectionNames): Section[] {
  return new Outliner(lines, names).cut();
}

class Outliner {
  private readonly sections: Section[] = [];
  /** The sections that have a heading somewhere in the body. */
  private readonly headed: Set<SectionName | undefined>;
  private scope: Scope | undefined;
  /** The section that a bulleted label interrupted. */
  private interrupted: Scope | undefined;
  /** Past the opening lines, where a label speaks for the whole packet. */
  private belowTitle = false;
  /** The indentation of the list item that is open, whose children are never labels. */
  private itemIndent: number | undefined;

  constructor(
    private readonly lines: Line[],
    private readonly names: SectionNames,
  ) {
    const headings = lines.filter((line) => line.role === "heading");
    this.headed = new Set(headings.map((line) => names.match(titleOf(line))?.section));
  }

  cut(): Section[] {
    for (const [index, line] of this.lines.entries()) {
      if (line.role === "text" && FOLD.test(line.text)) {
        const closesOwn = this.scope?.by === "heading" && this.scope.depth === FOLD_DEPTH;
        if (closesOwn && line.text.includes("/")) this.scope = undefined;
        continue;
      }
      if (this.scope?.by === "bullet" && endsBullet(this.scope, line, this.lines[index - 1]))
        [this.scope, this.itemIndent] = [this.interrupted, undefined];
      const isChild = this.itemIndent !== undefined && line.indent >= this.itemIndent + 2;
      const heading = headingIn(line);
      if (heading) {
        this.belowTitle ||= heading.depth > 1;
        if (this.opensByHeading(index, heading)) continue;
        if (!isChild && heading.depth !== FOLD_DEPTH && !this.keepsHeading(index, heading.depth))
          this.scope = undefined;
      } else if (line.role === "text" && !(isChild && (this.scope || line.bullet === undefined))) {
        if (this.opensByLabel(index)) continue;
        if (this.scope?.by === "label" && endsLabel(this.scope, this.lines, index, this.names))
          this.scope = undefined;
      }

      if (line.role !== "blank" && !isChild)
        this.itemIndent = line.bullet === undefined ? undefined : line.indent;
      // One blank line at the top of a section is enough, and keeps the search for its first words short.
      const own = this.scope?.section.lines;
      if (line.role === "blank" && own?.length === 1 && own[0]?.role === "blank") continue;
      const last = this.sections.at(-1);
      (this.scope?.section ?? (last && !last.name ? last : this.open(line))).lines.push(line);
    }
    return this.sections;
  }

  private open(line: Line, match: Partial<NameMatch> = {}, title = ""): Section {
    const at = { line: line.number, column: 1 };
    const section: Section = { ...at, name: match.section, opening: { ...at, text: title }, lines: [] };
    if (match.telling) section.title = section.opening;
    this.sections.push(section);
    this.itemIndent = undefined;
    return section;
  }

  private opensByHeading(index: number, { title, depth }: Heading): boolean {
    const { names, scope } = this;
    const line = this.lines[index] as Line;
    // The file's own title may well begin with a section's name.
    const labelled = depth > 1 ? labelIn({ ...line, text: title, bullet: undefined }, names) : undefined;
    const isNone = labelled?.section && saysNone(labelled.value.text);
    const match = isNone
      ? undefined
      : (names.match(title) ?? (depth > 1 ? names.matchQualified(title) : undefined));
    const label = match ? undefined : labelled;
    const name = (match ?? label)?.section;
    if (!name) return false;
    const above = scope?.by === "heading" ? [scope, scope.outer] : [];
    const outer = above.find((each) => each && each.depth < depth && each.section.name !== name);
    // Among `### Login` and `### Search`, `### History` is one more topic.
    if (name === "history" && outer?.subheaded) return false;
    // `### Do not` under `## Constraints` is one subheading among others.
    const isInside = scope?.by === "heading" && scope.section.name === name && depth > scope.depth;
    const section = this.open(line, match ?? label, label?.title ?? title);
    if (label) {
      // `## 约束：无` gives the value, and `## Constraints: production only` narrows the items below.
      const narrows = nextWritten(this.lines, index)?.bullet !== undefined;
      if (narrows) section.title = { line: line.number, column: 1, text: title };
      else section.value = label.value;
    }
    this.scope = isInside ? { ...scope, section } : { by: "heading", depth, section, outer };
    return true;
  }

  /** Whether a heading that names no section belongs to the open one. */
  private keepsHeading(index: number, depth: number): boolean {
    const { scope } = this;
    const line = this.lines[index] as Line;
    if (scope?.by === "heading" && depth > scope.depth) {
      scope.subheaded = true;
      return true;
    }
    const outer = scope?.by === "heading" ? scope.outer : undefined;
    if (outer && depth > outer.depth && RESUMES.has(outer.section.name)) {
      const { name, title, opening } = outer.section;
      const section = this.open(
        line,
        { section: name, telling: title !== undefined },
        (title ?? opening)?.text,
      );
      this.scope = { ...outer, section, subheaded: true };
      return true;
    }
    // A field's only words, with `---` right below them, are text above a rule.
    const isFirst =
      scope && !scope.section.value && scope.section.lines.every(({ role }) => role === "blank");
    const leadsList = nextWritten(this.lines, index + 1)?.bullet !== undefined;
    if (!isFirst || leadsList || /^\s*[#<]/.test(line.text) || depth === 1) return false;
    line.role = "text";
    return true;
  }

  private opensByLabel(index: number): boolean {
    const { scope } = this;
    const line = this.lines[index] as Line;
    const label = labelIn(line, this.names) ?? bareName(this.lines, index, this.names);
    if (!label?.section || this.isContent(line, label)) return false;
    const section = this.open(line, label, label.title);
    if (label.value.text) section.value = label.value;
    if (scope?.by !== "bullet") this.interrupted = scope?.by === "heading" ? scope : undefined;
    const isInside = scope?.by === "heading" && scope.section.name === label.section;
    if (line.bullet !== undefined) this.scope = { by: "bullet", opener: line, section };
    else this.scope = isInside ? { ...scope, section } : { by: "label", opener: line, section };
    return true;
  }

  /** `结论：太慢` in an item, another section or the history is part of it, if conclusions have a heading of their own. */
  private isContent(line: Line, label: Label): boolean {
    const { scope } = this;
    if (!label.value.text) return false;
    // `- History: do not rebase` is an item of its list. Nothing would report it as missing from there.
    const isListed = line.bullet !== undefined && scope !== undefined && scope.by !== "bullet";
    if (label.section === "history" && isListed) return true;
    if (!this.headed.has(label.section)) return false;
    // A constraint is safer inherited than passed over.
    if (!scope) return this.belowTitle && label.section !== "constraints";
    if (scope.by !== "heading") return false;
    return line.bullet !== undefined || scope.subheaded === true || scope.section.name === "history";
  }
}

interface Heading {
  title: string;
  depth: number;
}

function headingIn(line: Line): Heading | undefined {
  if (line.role === "heading") return { title: titleOf(line), depth: line.depth ?? 6 };
  const [, tag, title] = (line.role === "text" && HTML_TITLE.exec(line.text)) || [];
  return title ? { title: title.replace(/<\/?\w+>/g, ""), depth: Number(tag?.[1]) || FOLD_DEPTH } : undefined;
}

export function titleOf(heading: Line): string {
  const title = heading.text.trim().replace(/^\u200b*#{1,6}/, "");
  return (title.endsWith("#") ? title.replace(/\s#{1,6}$/, "") : title).trim();
}
