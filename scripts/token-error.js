// Measures estimateTokens against real tokenizers, on the corpus and on any files named.
// Usage: node scripts/token-error.js [file...]
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const TOKENIZER = "gpt-tokenizer@4.1.2";
const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(path, "utf8");

// The vocabularies are large and only this script needs them, so they stay out of package.json.
const cache = join(tmpdir(), `handoff-packets-${userInfo().username}-${TOKENIZER}`);
if (!existsSync(join(cache, "node_modules", "gpt-tokenizer"))) {
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  writeFileSync(join(cache, "package.json"), "{}");
  execSync(`npm install --ignore-scripts --no-audit --no-fund ${TOKENIZER}`, {
    cwd: cache,
    stdio: ["ignore", 2, 2],
  });
}
const load = createRequire(join(cache, "package.json"));

const { code } = transformSync(read(join(root, "src/context/tokens.ts")), { loader: "ts" });
const { estimateTokens } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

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
