// Measures estimateTokens against real tokenizers, on the corpus and on any files named.
// Usage: npx tsx scripts/token-error.js [file...]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "../src/prompt/tokens.js";
import { installOnDemand } from "./on-demand.js";
import { root } from "./root.js";

const read = (path) => readFileSync(path, "utf8");
const { require: load } = installOnDemand(["gpt-tokenizer@4.1.2"]);

const groups = new Map();
for (const language of ["en", "zh"]) {
  const folder = join(root, "test/fixtures/token-corpus", language);
  groups.set(
    `corpus ${language}`,
    readdirSync(folder).map((name) => read(join(folder, name))),
  );
}
for (const text of process.argv.slice(2).map(read).filter(Boolean)) {
  const chinese = (text.match(/\p{Script=Han}/gu)?.length ?? 0) > text.length / 20;
  const group = `files ${chinese ? "zh" : "en"}`;
  groups.set(group, [...(groups.get(group) ?? []), text]);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (value) => `${value > 0 ? "+" : ""}${(value * 100).toFixed(1)}%`;

console.log("Error of the estimate; a positive one is too high.\n");
console.log(
  "| Encoding | Texts | Count | Mean | Mean absolute | Lowest | Highest |\n|---|---|---|---|---|---|---|",
);
for (const encoding of ["o200k_base", "cl100k_base"]) {
  const { countTokens } = load(`gpt-tokenizer/encoding/${encoding}`);
  for (const [group, texts] of groups) {
    const errors = texts.map(
      (text) => estimateTokens(text) / countTokens(text, { disallowedSpecial: new Set() }) - 1,
    );
    const absolute = percent(mean(errors.map(Math.abs))).replace("+", "");
    const range = [Math.min(...errors), Math.max(...errors)].map(percent);
    console.log(
      `| ${[encoding, group, texts.length, percent(mean(errors)), absolute, ...range].join(" | ")} |`,
    );
  }
}
