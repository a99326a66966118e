import type { TargetName } from "../config/schema.js";
import type { Field, Item, ListName, Packet } from "../packet/model.js";
import type { Receipt } from "../packet/receipt.js";
import { fieldTitle } from "../packet/titles.js";
import type { Requirements } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import type { Text } from "../text/text.js";
import { type Attachment, collectAttachments } from "./attachments.js";
import { inheritance } from "./inheritance.js";
import { prompt as words } from "./messages.js";
import { type Exchange, renderExchanges, replyWords } from "./replies.js";
import { renderRequirements } from "./requirements.js";
import {
  type EarlierAttempt,
  quoteReceipt,
  RECEIPT_CUTS,
  type StoredReceipt,
  type Upstream,
} from "./results.js";
import { chooseRoute, groupIntoStages } from "./route.js";
import { estimateTokens } from "./tokens.js";

/** All that a prompt is made from. */
export interface PromptInput {
  packet: Packet;
  /** Root first. */
  ancestors: Packet[];
  artifacts: { entry: string; text: string }[];
  /** The commit in each `path@commit` reference. */
  commit: string;
  /** Decides how the agent is told to hand its work back. */
  target: TargetName;
  requires?: Requirements;
  upstream?: Upstream[];
  earlier?: EarlierAttempt[];
  /** The earlier attempts that were answered or sent back. These are not among `earlier`. */
  exchanges?: Exchange[];
}

export interface Prompt {
  text: string;
  tokens: number;
  /** References to the parts that were cut to fit the budget. */
  shrunk: string[];
  /** False when even the smallest prompt, which this one then is, exceeds `budget_tokens`. */
  fits: boolean;
}

/**
 * Renders the prompt in the packet's language. The same input gives the same bytes. Receipts arrive after review, when
 * no author can shorten them, so they are cut until the prompt fits the budget and the target's `hasRoom`.
 */
export function renderPrompt(input: PromptInput, hasRoom: (text: string) => boolean = () => true): Prompt {
  const { upstream = [], earlier = [], exchanges = [] } = input;
  let prompt = renderWithinBudget(input);
  for (const cut of upstream.length + earlier.length + exchanges.length > 0 ? RECEIPT_CUTS : []) {
    if (prompt.fits && hasRoom(prompt.text)) break;
    prompt = renderWithinBudget(input, cut);
  }
  return prompt;
}

function renderWithinBudget(input: PromptInput, receiptCut?: Partial<Receipt>): Prompt {
  const { language, contract } = input.packet;
  const budget = contract.budget_tokens ?? Infinity;
  const shortened = new Set<string>();
  const core = renderCore(input, (receipt, reference) => {
    const { text, shrunk } = quoteReceipt(receipt, reference, receiptCut, language);
    for (const each of shrunk) shortened.add(each);
    return text;
  });
  const attachments = collectAttachments(input);
  const answer = section(words.answerTitle[language], [
    words.handBack(input.target, input.packet.id)[language],
    renderAnswerFormat(input.packet),
  ]);

  const render = (cut: Attachment[]): Prompt => {
    const part = (kind: Attachment["kind"], title: Text, preamble: Text): string[] => {
      const pieces = attachments.filter((attachment) => attachment.kind === kind);
      const texts = pieces.map((piece) =>
        cut.includes(piece) ? words.leftOut(piece.reference)[language] : piece.text,
      );
      return section(
        title[language],
        pieces.some((piece) => !cut.includes(piece)) ? [preamble[language], ...texts] : texts,
      );
    };
    const files = part("file", words.filesTitle, words.quotedData);
    const history = part("history", fieldTitle("history"), words.historyPreamble);
    const text = `${[...core, ...files, ...history, ...answer].join("\n\n")}\n`;
    const tokens = estimateTokens(text);
    return {
      text,
      tokens,
      shrunk: [...cut.map((piece) => piece.reference), ...shortened],
      fits: tokens <= budget,
    };
  };

  const order = attachments.toSorted((a, b) => a.priority - b.priority);
  let best = render([]);
  const cut: Attachment[] = [];
  for (const attachment of order) {
    if (best.fits) break;
    // A reference can be longer than the text that it replaces.
    const smaller = render([...cut, attachment]);
    if (smaller.tokens >= best.tokens) continue;
    cut.push(attachment);
    best = smaller;
  }
  const least = best.fits ? best : render(order);
  return least.tokens < best.tokens ? least : best;
}

/** Everything that no budget may cut, and the receipts as `quote` gives them. */
function renderCore(
  input: PromptInput,
  quote: (receipt: StoredReceipt, reference: string | undefined) => string,
): string[] {
  const { packet, upstream = [], earlier = [] } = input;
  const { language, contract, lists } = packet;
  const passedDown = inheritance(input.ancestors, packet);
  const list = (name: ListName, guide: Text, more: string[] = []): string[] => {
    const own = fieldText(lists[name], name === "acceptance_criteria");
    const content = [...own, ...more];
    const none = lists[name].state === "none" ? [words.none[language]] : [];
    return section(fieldTitle(name)[language], content.length > 0 ? [guide[language], ...content] : none);
  };
  const inherited = (name: "constraints" | "ruled_out"): string[] =>
    passedDown.flatMap(({ origin, [name]: field }) => {
      const text = fieldText(field);
      const { from, to } = origin.contract;
      return text.length > 0 ? [words.inherited(origin.id, from, to)[language], ...text] : [];
    });
  const failures = earlier.flatMap(({ number, model, receipt, reference }) =>
    receipt
      ? [words.earlierAttempt(number, model, receipt.status)[language], quote(receipt, reference)]
      : [words.attemptWithoutReceipt(number, model)[language]],
  );
  const results = upstream.flatMap(({ id, agent, receipt, issue, reference }) =>
    receipt
      ? [words.resultHeading(id, agent)[language], quote(receipt, reference)]
      : [(issue ? words.resultInIssue(id, issue) : words.noResult(id))[language]],
  );
  const keys = packet.otherKeys.map((key) => key.text).join("\n");

  return [
    `# ${words.title(packet.id)[language]}`,
    words.roles(contract.from, contract.to)[language],
    ...section(words.taskTitle[language], [contract.task_summary]),
    ...list("constraints", words.constraintsGuide, inherited("constraints")),
    ...list("acceptance_criteria", words.criteriaGuide),
    ...renderRequirements(packet, input.ancestors, input.requires),
    ...section(replyWords.title[language], renderExchanges(input.exchanges ?? [], quote, language)),
    ...renderSteps(packet),
    ...list("conclusions", words.conclusionsGuide),
    ...list("ruled_out", words.ruledOutGuide, [...inherited("ruled_out"), ...failures]),
    ...list("to_verify", words.toVerifyGuide),
    ...section(
      words.upstreamTitle[language],
      results.length > 0 ? [words.quotedData[language], ...results] : [],
    ),
    ...section(words.sourcesTitle[language], renderSources(packet)),
    ...section(words.otherTitle[language], [
      ...packet.otherSections.map((passage) => passage.text),
      ...(keys ? [fenced(keys, "yaml")] : []),
    ]),
  ];
}

function section(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`## ${title}`, ...blocks] : [];
}

/** Items and notes in the order they were written, each exactly as written. */
function fieldText({ items, notes }: Field, numbered = false): string[] {
  const itemText = ({ text, checked, columns }: Item, index: number): string => {
    const content = `${numbered ? `A${index + 1}: ` : ""}${checked ? "[x] " : ""}${text}`;
    return columns ? `| ${content} |\n` : `- ${content}\n`;
  };
  // A table's header needs its delimiter row, with the rows right below it.
  const noteText = ({ text, columns }: Item): string =>
    `\n${text}\n${columns ? `${"| --- ".repeat(columns)}|` : ""}\n`;
  const parts = [
    ...notes.map((note) => ({ line: note.line, text: noteText(note) })),
    ...items.map((item, index) => ({ line: item.line, text: itemText(item, index) })),
  ].sort((a, b) => a.line - b.line);
  return parts.length > 0
    ? [
        parts
          .map((part) => part.text)
          .join("")
          .trim(),
      ]
    : [];
}

function renderSteps({ contract, language }: Packet): string[] {
  const steps = groupIntoStages(contract.steps).flat();
  if (steps.length === 0) return [];
  if (chooseRoute(contract).format === "prose") {
    return section(words.outlineTitle[language], [steps.map((step) => `- ${step.do}`).join("\n")]);
  }
  const nodes = steps.map(
    (step, index) => `${index + 1}. ${words.step(step.id, step.do, step.depends_on)[language]}`,
  );
  return section(words.graphTitle[language], [words.executor[language], nodes.join("\n")]);
}

function renderSources({ contract: { provenance } }: Packet): string[] {
  const sources = Array.isArray(provenance)
    ? provenance
    : Object.entries(provenance).map(([name, source]) => `${name}: ${[source].flat().join(", ")}`);
  return sources.length > 0 ? [sources.map((source) => `- ${source}`).join("\n")] : [];
}

function renderAnswerFormat({ lists, language }: Packet): string {
  // The example's status is invalid on purpose, so that a copy of the prompt is never accepted as a receipt.
  const example = [
    '{"status": "done|failed|blocked", "summary": "…", "pull_request": null,',
    ` "criteria": [${lists.acceptance_criteria.items.length > 0 ? '{"id": "A1", "met": true, "evidence": "…"}' : ""}],`,
    ' "conclusions": [], "constraints": [], "ruled_out": [{"text": "…", "reason": "…"}], "to_verify": []}',
  ];
  return `${words.answer[language]}\n\n${fenced(example.join("\n"), "json")}`;
}
