// A conclusion has no link, path, code span, commit, issue number or source note.
//
//   ## Conclusions
//   - The key is the query alone (`src/cache/key.ts:14`).
//   - Entries expire after 15 minutes (`config/cache.yml`).
// - - Most queries repeat.
// + - Most queries repeat (source: the November billing export).

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { isPlaceholder } from "../../../text/phrases.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";
export const reliesOn = { "evidence-missing": ["conclusions"] };

export const words = {
  "evidence-missing": ({ text }: { text: string }) => ({
    en: [
      `${quote(text)} cites nothing, so the receiver cannot check it.`,
      "Add a link, path, commit or issue number, or `(source: …)`.",
    ],
    zh: [
      `${quote(text)} 没有注明依据，接收方无法核实。`,
      "请加上链接、路径、提交、issue 编号或 `（来源：…）`。",
    ],
  }),
} satisfies Words;

const EVIDENCE = new RegExp(
  [
    /`|:\/\/|\]\(|\[\[|\[\^?\d+\]|#\d/, // code, links, footnotes, issue numbers
    /[a-z_.][/\\][\w.]|[\w\p{sc=Han}]{2}\.[a-z][a-z\d]{0,4}\b/u, // paths and file names
    /\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b|\b[A-Z]{2,10}-\d/, // commits and tickets
    /\b(?:[Ss]ources?|[Ee]vidence|[Rr]efs?) ?[:：]|\b(?:[Aa]ccording to|[Ss]ee|cf\.) |\((?:per|from|via) /,
    /\b(?:PR|[Ii]ssue|[Cc]ommit|[Rr]un|RFC) \d|来源|來源|依据|依據|证据|證據|出处|根据|[参详參詳（(][见見]/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "u",
);

export function find({ lists }: Packet): Fault[] {
  return lists.conclusions.items
    .filter((item) => !EVIDENCE.test(item.text) && !isPlaceholder(item.text))
    .map((item) => fault(item, { kind: "evidence-missing", text: item.text }));
}
