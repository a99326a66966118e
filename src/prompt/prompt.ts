import type { TargetName } from "../config/schema.js";
import type { Labels } from "../packet/corrections.js";
import { collapseSpace, type Packet } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import type { Requirements } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import { renderAttachments } from "./attachments.js";
import { fitToBudget, type IsCut } from "./budget.js";
import { criteriaText, section } from "./field-text.js";
import type { Knowledge } from "./knowledge.js";
import { Lists } from "./lists.js";
import { prompt as words } from "./messages.js";
import { findLargest, type OverBudget } from "./over-budget.js";
import { type Exchange, renderExchanges, replyWords } from "./replies.js";
import { renderRequirements } from "./requirements.js";
import { chooseForm, type EarlierAttempt, type Result, resultForms } from "./results.js";
import { type Reviewed, renderReview } from "./review.js";
import { chooseRoute, groupIntoStages } from "./route.js";
import { type Predecessor, renderTakeover } from "./takeover.js";
import { renderUpstream, type Upstream } from "./upstream.js";

const DEFAULT_BUDGET = 50_000;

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
  known: Knowledge;
  upstream?: Upstream[];
  /** The packets further upstream whose agents wrote more than a receipt. */
  farReports?: string[];
  earlier?: EarlierAttempt[];
  predecessors?: Predecessor[];
  /** The earlier attempts that were answered or sent back. These are not among `earlier`. */
  exchanges?: Exchange[];
  reviewed?: Reviewed;
}

export interface Prompt {
  text: string;
  tokens: number;
  /** References to the parts that were cut to fit the budget. */
  shrunk: string[];
  labels: Labels;
  /** Set when even the smallest prompt, which this one then is, exceeds `budget_tokens`. */
  overBudget: OverBudget | undefined;
}

/** Renders the prompt in the packet's language, within its budget and the target's room. The same input gives the same bytes. */
export function renderPrompt(input: PromptInput, hasRoom: (text: string) => boolean = () => true): Prompt {
  const budget = input.packet.contract.budget_tokens ?? DEFAULT_BUDGET;
  const { rendered, tokens, shrunk } = fitToBudget((isCut) => render(input, isCut), budget, hasRoom);
  const overBudget = tokens > budget ? { tokens, budget, largest: findLargest(input.known) } : undefined;
  return { ...rendered, tokens, shrunk, overBudget };
}

function render(input: PromptInput, isCut: IsCut): Pick<Prompt, "text" | "labels"> {
  const { packet, ancestors, known, earlier = [], exchanges = [] } = input;
  const { language, contract } = packet;
  const lists = new Lists(packet, known, isCut);
  const quote = ({ number, receipt, ...result }: Result & { number: number }): string[] => {
    if (!receipt) return [];
    const source = { name: `attempt ${number}`, reference: result.reference };
    return chooseForm(resultForms({ ...result, receipt }, language), source, isCut);
  };
  const failures = earlier.flatMap((attempt) => {
    const { number, model, receipt } = attempt;
    return receipt
      ? [words.earlierAttempt(number, model, receipt.status)[language], ...quote(attempt)]
      : [words.attemptWithoutReceipt(number, model)[language]];
  });
  const context = findContext(input);
  const criteria = criteriaText(packet.lists.acceptance_criteria);
  const keys = packet.otherKeys.map((key) => key.text).join("\n");

  const blocks = [
    `# ${words.title(packet.id)[language]}`,
    words.roles(contract.from, contract.to)[language],
    ...section(words.taskTitle[language], [
      contract.task_summary,
      ...context.map((each) => {
        const line = each === known.goal ? words.goal : words.stepBefore;
        return line(each.id, collapseSpace(each.contract.task_summary))[language];
      }),
    ]),
    ...lists.field("constraints"),
    ...lists.inheritedSections(),
    ...section(
      fieldTitle("acceptance_criteria")[language],
      criteria.length > 0 ? [words.criteriaGuide[language], ...criteria] : [],
    ),
    ...renderRequirements(packet, ancestors, input.target, input.requires),
    ...section(replyWords.title[language], renderExchanges(exchanges, quote, language)),
    ...renderTakeover(input.predecessors ?? [], language, isCut),
    ...renderSteps(packet),
    ...lists.field("conclusions"),
    ...lists.field("ruled_out", failures),
    ...lists.arguments(),
    ...lists.field("to_verify"),
    ...lists.corrected(),
    ...renderUpstream(input, context, isCut),
    ...renderReview(input, isCut),
    ...section(words.sourcesTitle[language], [
      ...renderSources(packet),
      ...lists.otherSections(input.commit),
    ]),
    ...section(words.otherTitle[language], [
      ...packet.otherSections.map((passage) => passage.text),
      ...(keys ? [fenced(keys, "yaml")] : []),
    ]),
    ...renderAttachments(input, context, isCut),
    ...section(words.answerTitle[language], [
      words.handBack(input.target, packet.id)[language],
      ...renderAnswerFormat(packet, lists.labels),
    ]),
  ];
  return { text: `${blocks.join("\n\n")}\n`, labels: lists.labels };
}

/** The packets whose task is stated below this one's: the root and the parent, unless a result says what they asked. */
function findContext({ packet, ancestors, known: { goal }, upstream = [] }: PromptInput): Packet[] {
  const parent = packet.contract.history_strategy === "none" ? undefined : ancestors.at(-1);
  const hasResult = ({ id }: Packet): boolean => upstream.some(({ asked }) => asked?.id === id);
  return [
    ...(goal && (ancestors.length > 0 || !hasResult(goal)) ? [goal] : []),
    ...(parent && parent.id !== goal?.id && !hasResult(parent) ? [parent] : []),
  ];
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

function renderAnswerFormat({ lists, language, contract }: Packet, labels: Labels): string[] {
  const hasLabels = Object.keys(labels).length > 0;
  // The example's status is invalid on purpose, so that a copy of the prompt is never accepted as a receipt.
  const example = [
    '{"status": "done|failed|blocked", "summary": "…", "pull_request": null,',
    ` "criteria": [${lists.acceptance_criteria.items.length > 0 ? '{"id": "A1", "met": true, "evidence": "…"}' : ""}],`,
    ' "conclusions": [], "constraints": [], "ruled_out": [{"text": "…", "reason": "…"}], "to_verify": [],',
    ` "corrections": [${hasLabels ? '{"item": "…", "finding": "…"}' : ""}]${contract.reviews === undefined ? "" : ', "changes_requested": []'}}`,
  ];
  return [
    words.answer[language],
    ...(hasLabels ? [words.howToCorrect[language]] : []),
    fenced(example.join("\n"), "json"),
  ];
}
