import { type Fault, fault } from "../../packet/fault.js";
import { LISTS, type Packet } from "../../packet/model.js";
import { isPlaceholder } from "../../text/phrases.js";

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

export function reasonMissing({ lists }: Packet): Fault[] {
  return lists.ruled_out.items
    .filter((item) => item.reason === undefined && !isPlaceholder(item.text))
    .map((item) => fault(item, { kind: "reason-missing", text: item.text }));
}

export function evidenceMissing({ lists }: Packet): Fault[] {
  return lists.conclusions.items
    .filter((item) => !EVIDENCE.test(item.text) && !isPlaceholder(item.text))
    .map((item) => fault(item, { kind: "evidence-missing", text: item.text }));
}

export function conclusionCount({ lists: { conclusions }, contract }: Packet): Fault[] {
  const count = conclusions.items.length;
  const isUnfinished = conclusions.items.some((item) => isPlaceholder(item.text));
  const judged = contract.kind === "full" && conclusions.state === "filled" && !isUnfinished;
  return judged && (count < 3 || count > 5) ? [fault(conclusions, { kind: "conclusion-count", count })] : [];
}

const OPTIONAL =
  /^[^\p{L}]*(?:nice.to.haves?|optional|stretch|bonus|could.have|if time|可[选選]|加分|锦上添花|非必[须需])/iu;

export function criterionNotOptional({ lists }: Packet): Fault[] {
  const { notes, items } = lists.acceptance_criteria;
  return [...notes, ...items.filter(({ text }) => text.includes("\n"))]
    .filter(({ text, line }) => OPTIONAL.test(text) && items.some((item) => item.line >= line))
    .map((note) => fault(note, { kind: "criterion-not-optional", title: note.text.split("\n")[0] ?? "" }));
}

export function lightTooHeavy({ contract, lists, positions }: Packet): Fault[] {
  const fields = LISTS.filter((name) => lists[name].state === "filled");
  return contract.kind === "light" && fields.length > 1
    ? [fault(positions.kind, { kind: "light-too-heavy", fields })]
    : [];
}

export function historyUnused({ contract, history }: Packet): Fault[] {
  return contract.history_strategy === "none" && history[0]
    ? [fault(history[0], { kind: "history-unused" })]
    : [];
}
