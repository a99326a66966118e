// The contract's values as people say them, in Chinese or in a phrase.

import { canonicalKey } from "../text/spelling.js";

const CHINESE_CHOICES: Record<string, RegExp> = {
  full: /^(完整|全量|全部)$/,
  light: /^[轻輕]量[级級]?$/,
  none: /^[无無]$/,
  "summary+pointer": /^摘要[+加]指[针針]$/,
  reset: /^重[置设設]$/,
  auto: /^自[动動]$/,
  dag: /^(有向[无無][环環]|依[赖賴])?[图圖]$/,
  prose: /^(文字|散文|自然[语語]言)$/,
  chain: /^(依[赖賴][链鏈]|[链鏈][式条條]|串行)型?$/,
  parallel: /^可?[并並]行型?$/,
  verifiable: /^可[验驗][证證]型?$/,
  open: /^[开開]放([式型]|探索)?$/,
};

/** The choice that a Chinese word stands for, or else the word. */
export function translateChoice(word: string, choices: readonly string[]): string {
  return choices.find((choice) => CHINESE_CHOICES[choice]?.test(word)) ?? word;
}

const SEPARATORS = /[\s,;、()]+/;
const SETTING = /([a-z_-]+) ?[=:] ?(\w+)/gi;
const WORDS: [words: RegExp, setting: string][] = [
  [/^(?:(?:非|不是?)[幂冪]等|no[nt][- ]?idempotent\b|false\b|no\b|否)/i, "idempotent=false "],
  [/^(?:[幂冪]等|idempotent\b(?! ?[=:])|true\b|yes\b|是)/i, "idempotent=true "],
  [/(?:最多)?重[试試] ?(\d+) ?次/, " max_retries=$1 "],
  [/不重[试試]/, " max_retries=0 "],
  [/^(?:最多)? ?(\d+) ?(?:跳|hops?\b)/i, "max_hops=$1 "],
];

/**
 * The map that a phrase such as `非幂等 max_retries=0` or `最多 5 跳` stands for. These are safety limits, so a phrase
 * with any other word in it, or with a setting given twice, is left as it is, to be refused.
 */
export function settingsFromPhrase(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const phrase = WORDS.reduce(
    (text, [words, setting]) => text.replace(words, setting),
    value.normalize("NFKC").trim(),
  );
  const settings = [...phrase.matchAll(SETTING)].map(([, key = "", held]) => [canonicalKey(key), held]);
  const map = Object.fromEntries(settings);
  const isWhole = phrase.replace(SETTING, " ").split(SEPARATORS).join("") === "";
  return isWhole && settings.length > 0 && Object.keys(map).length === settings.length ? map : value;
}
