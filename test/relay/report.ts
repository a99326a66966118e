// The table of results, with 95% intervals.

import { Chance } from "../simulation/chance.js";
import { ARM_NAMES } from "./arms.js";
import type { ArmResult, CaseResult } from "./results.js";

type Interval = [low: number, high: number];

const Z = 1.96;
const RESAMPLES = 2000;

/** The arms of one language and number of hops always have the same cases. */
export function formatReport(results: CaseResult[]): string {
  const [first] = results;
  if (!first) return "No case has finished.";
  const minutes = Math.round(results.reduce((sum, { seconds }) => sum + seconds, 0) / 60);
  const groups = [...new Set(results.map(nameGroup))].sort();
  const rows = groups.flatMap((group) => {
    const cases = results.filter((each) => nameGroup(each) === group);
    return ARM_NAMES.map(
      (arm) => `| ${group} | ${arm} | ${formatCells(cases.map(({ arms }) => arms[arm]))} |`,
    );
  });
  return [
    `Model: ${first.model}. Cases: ${results.length}. Minutes: ${minutes}. Tokens a reply: at most ${first.maxTokens}.`,
    "",
    "| Language | Hops | Arm | Cases | Constraints reached | Feasible | Tokens | Refused | Unclear | Cut |",
    "|---|--:|---|--:|--:|--:|--:|--:|--:|--:|",
    ...rows,
    "",
    "Brackets hold 95% intervals. A blind guess is feasible in 17% of cases.",
    "A refused chain delivers nothing, and an unclear answer is not feasible.",
    "Cut counts the cases with a reply that was stopped at --max-tokens.",
  ].join("\n");
}

/**
 * Wilson's interval for a mean of shares. The sample is the cases and not the constraints, which are lost together, so
 * for constraints the interval errs on the wide side.
 */
export function wilsonInterval(shares: number[]): Interval {
  const share = mean(shares);
  const weight = Z ** 2 / shares.length;
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  const centre = share + weight / 2;
  return [(centre - margin) / (1 + weight), (centre + margin) / (1 + weight)];
}

/** The percentile bootstrap for a mean. It is too narrow below about ten cases. */
function bootstrapInterval(values: number[]): Interval {
  const chance = new Chance(1);
  const means = Array.from({ length: RESAMPLES }, () => mean(values.map(() => chance.pick(values))));
  means.sort((a, b) => a - b);
  return [means[RESAMPLES * 0.025], means[RESAMPLES * 0.975 - 1]] as Interval;
}

function formatCells(results: ArmResult[]): string {
  const tokens = results.map((each) => each.tokens);
  return [
    results.length,
    formatShare(results.map(({ reached }) => reached)),
    formatShare(results.map(({ outcome }) => Number(outcome === "feasible"))),
    `${Math.round(mean(tokens))} (${bootstrapInterval(tokens).map(Math.round).join("–")})`,
    results.filter(({ outcome }) => outcome === "refused").length,
    results.filter(({ outcome }) => outcome === "unclear").length,
    results.filter(({ replies }) => replies.some(({ cut }) => cut)).length,
  ].join(" | ");
}

function formatShare(shares: number[]): string {
  const percent = (share: number): number => Math.round(100 * share);
  return `${percent(mean(shares))}% (${wilsonInterval(shares).map(percent).join("–")})`;
}

function nameGroup({ language, hops }: CaseResult): string {
  return `${language} | ${hops}`;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
