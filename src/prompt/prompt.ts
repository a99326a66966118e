import type { TargetName } from "../config/schema.js";
import type { Field, ListName, Packet } from "../packet/model.js";
import type { Receipt } from "../packet/receipt.js";
import { fieldTitle } from "../packet/titles.js";
import type { Requirements } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import type { Text } from "../text/text.js";
import { type Attachment, collectAttachments } from "./attachments.js";
import { fieldText } from "./field-text.js";
import { inheritance, waivedTexts } from "./inheritance.js";
import { type Learned, PASSED_ON, type PassedOn, renderLearned, Stated } from "./learned.js";
import { prompt as words } from "./messages.js";
import { type Exchange, renderExchanges, replyWords } from "./replies.js";
import { renderRequirements } from "./requirements.js";
import { type EarlierAttempt, quoteReceipt, RECEIPT_CUTS, type StoredReceipt } from "./results.js";
import { chooseRoute, groupIntoStages } from "./route.js";
import { estimateTokens } from "./tokens.js";
import { renderUpstream, type Upstream } from "./upstream.js";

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
  /** From all receipts upstream, less what is waived. */
  learned?: Learned[];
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
  const core = renderCore(input, receiptCut, shortened);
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

/** Everything that no budget may cut, and the receipts after `cut`. Adds those that it shortens to `shortened`. */
function renderCore(input: PromptInput, cut: Partial<Receipt> | undefined, shortened: Set<string>): string[] {
  const { packet, ancestors, upstream = [], earlier = [] } = input;
  const { language, contract, lists } = packet;
  const stated = new Stated();
  // An item under a subheading or an introduction takes its meaning from that, so it is never taken for a repeat.
  const withoutRepeats = (name: PassedOn, field: Field): Field =>
    field.notes.length > 0
      ? field
      : { ...field, items: field.items.filter(({ text }) => stated.add(name, text)) };
  for (const name of PASSED_ON) withoutRepeats(name, lists[name]);
  const passedDown = inheritance(ancestors, packet).map(({ origin, constraints, ruled_out }) => ({
    origin,
    constraints: withoutRepeats("constraints", constraints),
    ruled_out: withoutRepeats("ruled_out", ruled_out),
  }));
  const learned = renderLearned(input.learned ?? [], stated, language);
  // What is waived must not come back inside a quoted result.
  for (const text of [...ancestors, packet].flatMap(waivedTexts)) stated.add("constraints", text);

  const quote = (receipt: StoredReceipt, reference: string | undefined): string => {
    const { text, shrunk } = quoteReceipt(stated.omitFrom(receipt), reference, cut, language);
    for (const each of shrunk) shortened.add(each);
    return text;
  };
  const list = (name: ListName, guide: Text, more: string[] = []): string[] => {
    const own = fieldText(lists[name], name === "acceptance_criteria");
    const content = [...own, ...more];
    const none = lists[name].state === "none" ? [words.none[language]] : [];
    return section(fieldTitle(name)[language], content.length > 0 ? [guide[language], ...content] : none);
  };
  const inherited = (name: PassedOn): string[] =>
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
  const summarised = contract.history_strategy === "none" ? undefined : ancestors.at(-1);
  const results = upstream.flatMap((each) => {
    const { blocks, shrunk } = renderUpstream(each, { stated, ancestors, summarised, cut }, language);
    for (const reference of shrunk) shortened.add(reference);
    return blocks;
  });
  const keys = packet.otherKeys.map((key) => key.text).join("\n");

  return [
    `# ${words.title(packet.id)[language]}`,
    words.roles(contract.from, contract.to)[language],
    ...section(words.taskTitle[language], [contract.task_summary]),
    ...list("constraints", words.constraintsGuide, inherited("constraints")),
    ...section(words.learnedTitle[language], learned),
    ...list("acceptance_criteria", words.criteriaGuide),
    ...renderRequirements(packet, input.ancestors, input.requires),
    ...section(replyWords.title[language], renderExchanges(input.exchanges ?? [], quote, language)),
    ...renderSteps(packet),
    ...list("conclusions", words.conclusionsGuide),
    ...list("ruled_out", words.ruledOutGuide, [...inherited("ruled_out"), ...failures]),
    ...list("to_verify", words.toVerifyGuide),
    ...section(
      words.upstreamTitle[language],
      results.length > 0 ? [words.upstreamGuide[language], ...results] : [],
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
