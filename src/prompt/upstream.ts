import { collapseSpace, type Packet } from "../packet/model.js";
import type { Receipt } from "../packet/receipt.js";
import { fieldTitle } from "../packet/titles.js";
import type { Verification } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import type { Language } from "../text/text.js";
import { fieldText } from "./field-text.js";
import { PASSED_ON, type Stated } from "./learned.js";
import { prompt as words } from "./messages.js";
import { type Exchange, exchangeLines } from "./replies.js";
import { listLines, receiptText, type StoredReceipt } from "./results.js";

/** The result of a packet's parent, or of one that it depends on. One that was adopted has no receipt. */
export interface Upstream {
  id: string;
  agent: string;
  receipt: StoredReceipt | undefined;
  /** The issue that it went out as. */
  issue?: number;
  /** Where the whole receipt can be read. */
  reference: string;
  /** The packet, with the task and the constraints that it went out with. */
  asked?: Packet;
  /** Its answers and notes, which are part of what it was asked. */
  exchanges?: Exchange[];
  /** An earlier attempt at the prompt's own packet ran on a result that this one replaces. */
  isNewer?: boolean;
  /** `path@commit` of the packet as it went out. */
  sentAs?: string;
  /** The changed files are recorded only for work that was verified. */
  verification?: Pick<Verification, "changed" | "changed_count">;
}

/** What to leave out of a result, because the prompt says it elsewhere or must be shorter. */
export interface Omissions {
  stated: Stated;
  /** The prompt's own lineage, whose lists are inherited or waived. */
  ancestors: Packet[];
  /** The packet whose task is under History. */
  summarised: Packet | undefined;
  cut: Partial<Receipt> | undefined;
}

const MAX_FILES_LISTED = 50;

/** One hop's result. The first cut keeps the task and the findings; any later one leaves a pointer. */
export function renderUpstream(
  upstream: Upstream,
  omit: Omissions,
  language: Language,
): { blocks: string[]; shrunk: string[] } {
  const {
    id,
    agent,
    receipt,
    issue,
    reference,
    asked,
    sentAs,
    verification,
    exchanges = [],
    isNewer,
  } = upstream;
  const { cut } = omit;
  const quoted = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, fenced(lines.join("\n"))] : [];
  const request = (lines: string[]): string[] => quoted(words.askedHeading(id, agent)[language], lines);
  const report = (parts: Partial<Receipt>, more: string[]): string[] => {
    if (!receipt) return [(issue ? words.resultInIssue(id, issue) : words.noResult(id))[language]];
    // Its constraints and ruled-out paths travel as learned items.
    const text = receiptText({ ...receipt, constraints: [], ruled_out: [], ...parts }, language).trim();
    const heading = words.resultHeading(id, agent, receipt.status)[language];
    return text ? quoted(heading, [text, ...more]) : [heading];
  };
  const task = asked && asked.id !== omit.summarised?.id ? [asked.contract.task_summary] : [];

  const { changed = [], changed_count = 0 } = verification ?? {};
  const files = changed.slice(0, MAX_FILES_LISTED);
  if (changed_count > files.length) files.push(words.moreFiles(changed_count - files.length)[language]);
  const newer = isNewer ? [words.newerResult(id)[language]] : [];
  const lists = asked ? askedLists(asked, omit, language) : [];
  const whole = [
    ...newer,
    ...request([...task, ...lists, ...exchangeLines(exchanges, language)]),
    ...report({}, listLines(words.changedFiles[language], files)),
    ...(sentAs ? [words.sentAs(sentAs)[language]] : []),
  ];
  const short = cut && [
    ...newer,
    ...request(cut.summary === undefined ? task : []),
    ...report(cut, []),
    words.shortened(reference)[language],
  ];
  return short && short.join().length < whole.join().length
    ? { blocks: short, shrunk: [reference] }
    : { blocks: whole, shrunk: [] };
}

function askedLists({ id, lists }: Packet, { stated, ancestors }: Omissions, language: Language): string[] {
  const titled = (title: string, text: string[]): string[] => (text.length > 0 ? [`${title}:`, ...text] : []);
  const isInherited = ancestors.some((ancestor) => ancestor.id === id);
  return [
    ...titled(fieldTitle("acceptance_criteria")[language], fieldText(lists.acceptance_criteria, true)),
    ...(isInherited ? [] : PASSED_ON).flatMap((name) => {
      const items = lists[name].items.filter(({ text }) => !stated.has(name, text));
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
