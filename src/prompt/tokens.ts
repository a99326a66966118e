// Tokens for each kind of piece: a least-squares fit to o200k_base, rounded up because a prompt that overruns its budget
// does more harm than one that is trimmed early. scripts/token-error.js measures the result.
const WORD = 1.1;
const DIGITS = 1.4;
const HEX_DIGIT = 0.625;
const SYMBOLS = 0.95;
const BREAK = 0.75;
const IDEOGRAPH = 0.9;
// The fit had too little of other scripts to go by. An emoji is two UTF-16 units and so counts twice.
const OTHER = 0.7;

// A single space matches nothing, since tokenizers fold it into the next word.
const PIECE = /([A-Za-z\d]+)|([!-/:-@[-`{-~]+)|(\s\s+|[\n\r\t])|([\u3400-\u9fff]+)|[^ ]/g;
const WORD_PART = /[A-Z]?[a-z]+|[A-Z]+|(\d\d?\d?)/g;

/** A run is one token up to the length that vocabularies tend to hold, then one more every four characters. */
function tokensInRun(length: number, whole: number): number {
  return 1 + Math.max(0, length - whole) / 4;
}

function alphanumericCost(run: string): number {
  // By length alone, so that a new commit id never changes what fits in a budget.
  if (run.length >= 20 && !/[g-z]/i.test(run)) return run.length * HEX_DIGIT;
  let cost = 0;
  for (let part = WORD_PART.exec(run); part; part = WORD_PART.exec(run)) {
    cost += part[1] ? DIGITS : WORD * tokensInRun(part[0].length, 8);
  }
  return cost;
}

/**
 * Splits `text` into words, groups of three digits, runs of punctuation, line breaks and Chinese
 * characters, and adds up a fixed weight for each. Long runs and hexadecimal ids pay by their length.
 */
export function estimateTokens(text: string): number {
  let cost = 0;
  for (const [, alphanumeric, symbols, space, ideographs] of text.matchAll(PIECE)) {
    if (alphanumeric) cost += alphanumericCost(alphanumeric);
    else if (symbols) cost += SYMBOLS * tokensInRun(symbols.length, 3);
    else if (space) cost += BREAK * Math.ceil(space.length / 16);
    else if (ideographs) cost += IDEOGRAPH * ideographs.length;
    else cost += OTHER;
  }
  return Math.ceil(cost);
}
