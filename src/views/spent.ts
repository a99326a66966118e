// Time, tokens and cost in a few characters. An unknown figure is never shown as zero.
import { type Text, t } from "../text/text.js";
import type { Spent } from "./board-rows.js";

/** The sum over the attempts that have the figure. A `+` says that some do not, so the truth is higher. */
function total(
  spent: Spent[],
  read: (each: Spent) => number | undefined,
  show: (sum: number) => string,
): string {
  const known = spent.flatMap((each) => read(each) ?? []);
  if (known.length === 0) return "";
  return show(known.reduce((sum, each) => sum + each)) + (known.length < spent.length ? "+" : "");
}

export function timeSpent(spent: Spent[]): string {
  return total(spent, ({ seconds }) => seconds, duration);
}

export function tokensSpent(spent: Spent[]): string {
  const tokens = ({ input_tokens, output_tokens }: Spent): number | undefined =>
    input_tokens === undefined ? output_tokens : input_tokens + (output_tokens ?? 0);
  return total(spent, tokens, shortCount);
}

export function costSpent(spent: Spent[]): string {
  const dollars = (cost: number): string => (cost > 0 && cost < 0.005 ? "<$0.01" : `$${cost.toFixed(2)}`);
  return total(spent, ({ cost_usd }) => cost_usd, dollars);
}

/** Such as "3m10s, 12k tokens, $0.41". Empty when nothing is known. */
export function spentText(spent: Spent[]): Text {
  const [time, tokens, cost] = [timeSpent(spent), tokensSpent(spent), costSpent(spent)];
  const list = (unit: string, comma: string): string =>
    [time, tokens && `${tokens} ${unit}`, cost].filter(Boolean).join(comma);
  return t(list("tokens", ", "), list("个 token", "，"));
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  if (minutes === 0) return `${whole}s`;
  if (minutes < 60) return `${minutes}m${twoDigits(whole % 60)}s`;
  return `${Math.floor(minutes / 60)}h${twoDigits(minutes % 60)}m`;
}

function shortCount(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1e3).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}M`;
}
