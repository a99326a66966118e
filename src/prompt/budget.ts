// Fits a prompt to its budget. Rendering offers each part that could be shorter, and the least needed are taken first.

import { estimateTokens } from "./tokens.js";

/** In the order that they are cut. */
const STAGES = [
  "attachment",
  "evidence",
  "titles",
  "conclusions",
  "corrections",
  "summary",
  "own paths",
] as const;
export type Stage = (typeof STAGES)[number];

export interface Offer {
  stage: Stage;
  /** Tells it from the others of its stage. */
  name: string;
  /** Where the whole can be read. */
  reference: string;
  /** The lowest in a stage goes first, and among equals the first offered. */
  priority?: number;
  whole: string;
  short: string;
}

/** Records an offer, and says whether the part is to be short. */
export type IsCut = (offer: Offer) => boolean;

export interface Fitted<Rendered> {
  rendered: Rendered;
  tokens: number;
  /** References to the parts that were cut. */
  shrunk: string[];
}

/** Receipts arrive when no author can shorten them, so they are also cut until the target `hasRoom`. */
export function fitToBudget<Rendered extends { text: string }>(
  render: (isCut: IsCut) => Rendered,
  budget: number,
  hasRoom: (text: string) => boolean,
): Fitted<Rendered> {
  const offers = new Map<string, Offer>();
  const nameOf = ({ stage, name }: Offer): string => `${stage} ${name}`;
  type Attempt = Fitted<Rendered> & { taken: Offer[]; isEnough: boolean };
  const attempt = (taken: Offer[]): Attempt => {
    const names = new Set(taken.map(nameOf));
    const rendered = render((offer) => {
      if (taken.length === 0) offers.set(nameOf(offer), offer);
      return names.has(nameOf(offer));
    });
    const tokens = estimateTokens(rendered.text);
    const shrunk = [...new Set(taken.map(({ reference }) => reference))];
    return { rendered, tokens, shrunk, taken, isEnough: tokens <= budget && hasRoom(rendered.text) };
  };

  // Each round takes as many offers as should cover the excess, so that a long chain is rendered only a few times.
  const cutFrom = (start: Attempt, queue: Offer[]): Attempt => {
    let [last, least, next] = [start, start, 0];
    while (!last.isEnough && next < queue.length) {
      const taken = [...last.taken];
      const isOverBudget = last.tokens > budget;
      let excess = isOverBudget ? last.tokens - budget : last.tokens / 20;
      while (excess > 0 && next < queue.length) {
        const offer = queue[next++] as Offer;
        if (offer.stage === "attachment" && !isOverBudget) continue;
        // A reference can be longer than the text that it replaces.
        const saving = estimateTokens(offer.whole) - estimateTokens(offer.short);
        if (saving <= 0) continue;
        taken.push(offer);
        excess -= saving;
      }
      last = attempt(taken);
      if (last.isEnough || last.tokens < least.tokens) least = last;
    }
    return least;
  };

  const whole = attempt([]);
  if (whole.isEnough) return whole;
  const queue = [...offers.values()].sort(
    (a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) || (a.priority ?? 0) - (b.priority ?? 0),
  );
  const cut = cutFrom(whole, queue);
  // One large receipt may have been the whole excess, and the files then have room after all.
  const isAttachment = ({ stage }: Offer): boolean => stage === "attachment";
  if (!cut.isEnough || cut.taken.every(isAttachment) || !cut.taken.some(isAttachment)) return cut;
  const fuller = cutFrom(
    attempt(cut.taken.filter((each) => !isAttachment(each))),
    queue.filter(isAttachment),
  );
  return fuller.isEnough ? fuller : cut;
}
