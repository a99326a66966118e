import { type Fault, FILE_START, fault, type Position } from "../packet/fault.js";
import type { Field, Item, ListName } from "../packet/model.js";
import { isPlaceholder, reasonIn, saysNone } from "../text/phrases.js";
import type { FrontMatter } from "./front-matter.js";
import { describeAll } from "./markdown/blocks.js";
import { type Content, contentOf } from "./markdown/items.js";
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
  for (const [index, content] of [keyContent(name, matter), ...own.map(contentOf)].entries()) {
    const { items, notes, narrative } = content;
    // What follows "Do not touch" in the prompt needs its own name, or it would be read as more of the same.
    const section = own[index - 1];
    if (section?.opening && !section.title && field.notes.length > 0) field.notes.push(section.opening);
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
    if (narrative && name !== "acceptance_criteria" && !saysNone(narrative.text)) {
      faults.push(fault(narrative, { kind: "field-narrative", field: name, sentences: narrative.sentences }));
    }
  }
  if (field.items.length > 0) field.state = "filled";
  for (const item of field.items) {
    const text = [item.text, item.reason ?? ""].find(isPlaceholder);
    if (text) faults.push(fault(item, { kind: "placeholder", text }));
  }
  return field;
}

function keyContent(name: ListName, { values, positions }: FrontMatter): Content {
  const [only = "", ...more] = values[name] ?? [];
  // After `key: |`, a Markdown list is one YAML string.
  if (more.length === 0 && only.includes("\n") && !positions[`${name}.0`]) {
    const at = positions[name] ?? FILE_START;
    const lines = describeAll(only.split("\n").map((text, index) => ({ number: at.line + 1 + index, text })));
    if (lines[0]?.bullet !== undefined) return contentOf({ ...at, lines });
  }
  const items = (values[name] ?? []).map((text, index) => ({
    text,
    ...(positions[`${name}.${index}`] ?? positions[name] ?? FILE_START),
  }));
  return { items, notes: [] };
}

function withReason(name: ListName, { reason: given, ...item }: Item): Item {
  const reason = name === "ruled_out" ? (given ?? reasonIn(item.text)) : undefined;
  return reason === undefined ? item : { ...item, reason };
}
