import { collapseSpace, type Packet } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import type { Verification } from "../packet/verification.js";
import { codeSpan, fenced } from "../text/markdown.js";
import type { Language } from "../text/text.js";
import type { IsCut } from "./budget.js";
import { criteriaText, fieldText, section } from "./field-text.js";
import { prompt as words } from "./messages.js";
import type { PromptInput } from "./prompt.js";
import { chooseForm, listLines, type Result, resultForms } from "./results.js";

/** The result of a packet's parent, or of one that it depends on. One that was adopted has no receipt. */
export interface Upstream extends Result {
  id: string;
  agent: string;
  /** The issue that it went out as. */
  issue?: number;
  /** The packet, with the task and the constraints that it went out with. */
  asked?: Packet;
  /** An earlier attempt at the prompt's own packet ran on a result that this one replaces. */
  isNewer?: boolean;
  /** `path@commit` of the packet as it went out. */
  sentAs?: string;
  /** The changed files are recorded only for work that was verified. */
  verification?: Pick<Verification, "changed" | "changed_count">;
}

const MAX_FILES_LISTED = 50;

/** The results one hop away, and a pointer to the reports beyond. `told` has the packets whose task is stated already. */
export function renderUpstream(input: PromptInput, told: Packet[], isCut: IsCut): string[] {
  const { packet, upstream = [], farReports = [] } = input;
  const { language } = packet;
  const leftOut = [...farReports];
  const blocks = upstream.flatMap((each) => {
    const { id, reference, receipt, isNewer } = each;
    const forms = upstreamForms(each, input, told, language);
    // Among hundreds of results, a pointer each would be too long. One that needs a warning keeps its own.
    const name = [codeSpan(id)];
    const summary = receipt?.status === "done" && !isNewer ? name : forms.summary;
    const chosen = chooseForm({ ...forms, summary }, { name: id, reference }, isCut);
    if (chosen !== name) return chosen;
    leftOut.push(id);
    return [];
  });
  return section(words.upstreamTitle[language], [
    ...(blocks.length > 0 ? [words.upstreamGuide[language], ...blocks] : []),
    ...(leftOut.length > 0 ? [words.reportsElsewhere(leftOut)[language]] : []),
  ]);
}

function upstreamForms(
  upstream: Upstream,
  input: PromptInput,
  told: Packet[],
  language: Language,
): ReturnType<typeof resultForms> {
  const { id, agent, receipt, issue, reference, asked, sentAs, verification, isNewer } = upstream;
  const { changed = [], changed_count = 0 } = verification ?? {};
  const files = changed.slice(0, MAX_FILES_LISTED);
  if (changed_count > files.length) files.push(words.moreFiles(changed_count - files.length)[language]);

  const pointer = [words.shortened(reference)[language]];
  const report = receipt
    ? resultForms({ ...upstream, receipt }, language, listLines(words.changedFiles[language], files))
    : { whole: [], evidence: pointer, summary: pointer };
  const heading = receipt
    ? words.resultHeading(id, agent, receipt.status)
    : issue
      ? words.resultInIssue(id, issue)
      : words.noResult(id);
  const form = (request: string[], blocks: string[]): string[] => [
    ...(isNewer ? [words.newerResult(id)[language]] : []),
    ...(request.length > 0 ? [words.askedHeading(id, agent)[language], fenced(request.join("\n"))] : []),
    heading[language],
    ...blocks,
  ];
  const task = asked && !told.some((each) => each.id === asked.id) ? [asked.contract.task_summary] : [];
  return {
    whole: form(
      [...task, ...(asked ? askedLists(asked, input) : [])],
      [...report.whole, ...(sentAs ? [words.sentAs(sentAs)[language]] : [])],
    ),
    evidence: form(task, report.evidence),
    summary: form([], report.summary),
  };
}

/** A dependency's limits do not bind this packet, but explain its result. */
function askedLists(
  { id, lists }: Packet,
  { packet: { language }, ancestors, known }: PromptInput,
): string[] {
  const titled = (title: string, text: string[]): string[] => (text.length > 0 ? [`${title}:`, ...text] : []);
  const isInherited = ancestors.some((ancestor) => ancestor.id === id);
  return [
    ...titled(fieldTitle("acceptance_criteria")[language], criteriaText(lists.acceptance_criteria)),
    ...(isInherited ? [] : (["constraints", "ruled_out"] as const)).flatMap((name) => {
      const items = lists[name].items.filter(({ text }) => !known.covers(name, text));
      return items.length > 0 ? titled(fieldTitle(name)[language], fieldText({ ...lists[name], items })) : [];
    }),
  ];
}

/** A packet's file, less what was added to its task and constraints after it went out. */
export function asSent(packet: Packet, sent: { task: string; constraints: string[] }): Packet {
  const given = new Set(sent.constraints.map(collapseSpace));
  const { contract, lists } = packet;
  const items = lists.constraints.items.filter(({ text }) => given.has(collapseSpace(text)));
  return {
    ...packet,
    contract: { ...contract, task_summary: sent.task || contract.task_summary },
    lists: { ...lists, constraints: { ...lists.constraints, items } },
  };
}
