import { type Fault, FILE_START, fault, type Position } from "../packet/fault.js";
import type { Field, Item, ListName } from "../packet/model.js";
import { countSentences, findReason, isPlaceholder, saysNone } from "../text/phrases.js";
import type { FrontMatter } from "./front-matter.js";
import { type Content, readContent } from "./markdown/items.js";
import { measureLines } from "./markdown/lines.js";
import type { Section } from "./markdown/outline.js";

/** Gathers one list from the front matter and from every section that has its name. */
export function gatherField(
  name: ListName,
  matter: FrontMatter,
  sections: Section[],
  faults: Fault[],
): Field {
  const own = sections.filter((section) => section.name === name);
  const where: Position | undefined = own[0] ?? matter.positions[name];
  const { line, column } = where ?? FILE_START;
  const field: Field = { state: where ? "empty" : "missing", items: [], notes: [], line, column };
  if (matter.values[name]?.length === 0) field.state = "none";

  const seen = new Set<string>();
  for (const [index, content] of [keyContent(name, matter), ...own.map(readContent)].entries()) {
    const { items, notes, prose } = content;
    // What follows "Do not touch" in the prompt needs its own name, or it would be read as more of the same.
    const section = own[index - 1];
    if (section && !section.showsTitle && field.notes.length > 0) field.notes.push(section.title);
    for (const note of notes) field.notes.push(note);
    // Under two subheadings, the same words say two things.
    const mayRepeat = notes.length > 1;
    for (const item of items) {
      const none = saysNone(item.text);
      // Among other items, "None: it returns null" is about None.
      if (none === "bare" || (none && items.length === 1)) {
        field.state = "none";
        const saysMore = none === "qualified" || items.length > 1 || notes.length > 0;
        if (saysMore) field.notes.push({ text: item.text, line: item.line, column: item.column });
      } else if (mayRepeat || !seen.has(item.text)) {
        seen.add(item.text);
        field.items.push(withReason(name, item));
      }
    }
    const narrative = name === "acceptance_criteria" ? undefined : prose.find(isNarrative);
    if (narrative)
      faults.push(
        fault(narrative, { kind: "field-narrative", field: name, sentences: countSentences(narrative.text) }),
      );
  }
  // A label that stands above a code block has nothing else to list.
  if (field.state === "empty" && field.items.length === 0 && name === "conclusions")
    field.items = field.notes.splice(0, Number(/^(?:```|~~~)/.test(field.notes[0]?.text ?? "")));
  if (field.items.length > 0) field.state = "filled";
  for (const item of field.items) {
    const text = [item.text, item.reason ?? ""].find(isPlaceholder);
    if (text) faults.push(fault(item, { kind: "placeholder", text }));
  }
  return field;
}

/** Whether a section can be read as its field without an error, which its author never asked to be held to. */
export function fitsField(section: Section): boolean {
  const { items, prose } = readContent(section);
  const isSound = (item: Item): boolean =>
    ![item.text, item.reason ?? ""].some(isPlaceholder) &&
    (section.name !== "ruled_out" || item.reason !== undefined || saysNone(item.text) === "bare");
  return (
    items.length > 0 &&
    !prose.some(isNarrative) &&
    items.every((item) => isSound(withReason(section.name, item)))
  );
}

function isNarrative({ text }: Item): boolean {
  return countSentences(text) >= 3 && !saysNone(text);
}

function keyContent(name: ListName, { values, positions }: FrontMatter): Content {
  const [only = "", ...more] = values[name] ?? [];
  // After `key: |`, a Markdown list is one YAML string.
  if (more.length === 0 && only.includes("\n") && !positions[`${name}.0`]) {
    const at = positions[name] ?? FILE_START;
    const lines = measureLines(
      only.split("\n").map((text, index) => ({ number: at.line + 1 + index, text })),
    );
    if (lines[0]?.bullet !== undefined) return readContent({ ...at, title: { ...at, text: name }, lines });
  }
  const items = (values[name] ?? []).map((text, index) => ({
    text,
    ...(positions[`${name}.${index}`] ?? positions[name] ?? FILE_START),
  }));
  return { items, notes: [], prose: [] };
}

function withReason(name: Section["name"], { reason: given, ...item }: Item): Item {
  const reason = name === "ruled_out" ? (given ?? findReason(item.text)) : undefined;
  return reason === undefined ? item : { ...item, reason };
}
