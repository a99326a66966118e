import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  blanks,
  templateWords
} from "./chunk-authoring-messages.shared.js";
import {
  DEFAULT_GUARD,
  FIELDS,
  KEYS,
  collapseSpace,
  fieldTitle,
  require_dist
} from "./chunk-prompt-results.shared.js";
import {
  fenced
} from "./chunk-text-text.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/authoring/template.ts
var import_yaml = __toESM(require_dist(), 1);
var TEMPLATE_NAME = "_template.md";
function keyLine(key, value) {
  return (0, import_yaml.stringify)({ [key]: value }, { lineWidth: 0 }).trimEnd();
}
function sectionText(name, items, language) {
  return listText(fieldTitle(name)[language], items);
}
function listText(title, items) {
  return `## ${title}

${items.map(bullet).join("\n")}
`;
}
function bullet(item) {
  const text = item.trim().replace(/\r\n?/g, "\n");
  return `- ${/\n ?\S/.test(text) ? text.replace(/\n(?=.)/g, "\n  ") : text}`;
}
function packetText(sketch) {
  const { language, light, parent, depends_on = [], lists = {}, typed = {} } = sketch;
  const { summary, body } = splitTask((sketch.task ?? blanks.task_summary)[language], language);
  const keys = [
    ...sketch.local_only ? ["local_only: true"] : [],
    ...light ? ["kind: light"] : [],
    keyLine("from", sketch.from ?? blanks.from[language]),
    keyLine("to", sketch.to ?? blanks.to[language]),
    keyLine("task_summary", summary),
    ...parent === void 0 ? [] : [keyLine("parent", parent)],
    ...sketch.reviews === void 0 ? [] : [keyLine("reviews", sketch.reviews)],
    ...listKeys(sketch).map(([key, items]) => keyLine(key, items)),
    ...sketch.debate ? [`debate: true  # ${templateWords.debate[language]}`] : []
  ];
  const guard = parent === void 0 && sketch.loop_guard && keyLine("loop_guard", sketch.loop_guard);
  if (light) return `---
${[...keys, ...guard ? [guard] : []].join("\n")}
---
${body}`;
  const contract = [
    keyLine("provenance", sketch.provenance ?? [blanks.provenance[language]]),
    `idempotency: false  # ${templateWords.idempotency[language]}`,
    parent === void 0 ? guard || `loop_guard: ${DEFAULT_GUARD.max_hops}  # ${templateWords.loopGuard[language]}` : `# ${collapseSpace(templateWords.inherits(parent)[language])}`
  ];
  const follows = parent !== void 0 || depends_on.length > 0;
  const sections = ["acceptance_criteria", ...FIELDS].filter((name) => !typed[name]?.length).map((name) => {
    const blanks2 = listPlaceholders(name, follows).map((blank) => blank[language]);
    return sectionText(name, lists[name]?.length ? lists[name] : blanks2, language);
  });
  return `---
${[...keys, ...contract].join("\n")}
---

${sections.join("\n")}${body}`;
}
function splitTask(task, language) {
  const [characters, limit] = [[...task.normalize("NFC")], KEYS.task_summary.maxLength];
  if (characters.length <= limit) return { summary: task, body: "" };
  const { title, pointer } = templateWords.wholeTask;
  return {
    summary: characters.slice(0, limit - pointer[language].length).join("") + pointer[language],
    body: `
## ${title[language]}

${fenced(task)}
`
  };
}
function listKeys({ depends_on, must_pass, typed }) {
  return Object.entries({ depends_on, must_pass, ...typed }).flatMap(
    ([key, items]) => items?.length ? [[key, items]] : []
  );
}
function listPlaceholders(name, follows) {
  if (name !== "conclusions") return [blanks[name]];
  return follows ? [templateWords.newConclusion] : [blanks.conclusions, ...templateWords.moreConclusions];
}
function fromTemplate(template, sketch) {
  const { from, to, parent, local_only } = sketch;
  const [, front = "", body = `
${template}`] = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)([\s\S]*)/.exec(template) ?? [];
  const fill = (keys, [key, value]) => {
    if (value === void 0) return keys;
    const entry = new RegExp(`^${key}:.*(?:\\n+(?:[ \\t]+\\S|- ).*)*$`, "m");
    if (!entry.test(keys)) return `${keyLine(key, value)}
${keys}`;
    return keys.replace(entry, (old) => {
      if (!Array.isArray(value)) return keyLine(key, value);
      return keyLine(key, [(0, import_yaml.parseDocument)(old, { schema: "failsafe" }).toJS()[key] || [], value].flat());
    });
  };
  const entries = [...listKeys(sketch), ...Object.entries({ parent, to, from, local_only })];
  return `---
${entries.reduce(fill, front)}---
${body}`;
}

export {
  TEMPLATE_NAME,
  keyLine,
  sectionText,
  listText,
  packetText,
  fromTemplate
};
