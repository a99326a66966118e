import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resolveCorrections } from "../../src/packet/corrections.js";
import { readReceipt } from "../../src/packet/receipt.js";
import { graphOf } from "../dispatch/flow-graph.js";

const read = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const firstBlock = (page: string, language: string) =>
  new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "ms").exec(page)?.[1] ?? "";
const PROMPT = /(?<=^````text\n)# Handoff: .*?(?=^````$)/ms;

test("the prompts in the docs are what their packets and receipt give (run this test with -u to renew them)", async () => {
  const [format, prompt] = [read("format.md"), read("prompt.md")];
  const texts = {
    "cache-quota": firstBlock(format, "markdown"),
    "raise-ttl": firstBlock(prompt, "markdown"),
  };
  const first = graphOf(texts).render("cache-quota");
  const { receipt } = readReceipt(firstBlock(prompt, "json"), 1);
  const stored = { ...receipt, corrections: resolveCorrections(receipt.corrections, first.labels) };
  const second = graphOf(texts, { "cache-quota": [stored] }).render("raise-ttl");

  for (const page of [format, prompt]) expect(page).toMatch(PROMPT);
  await expect(format.replace(PROMPT, () => first.text)).toMatchFileSnapshot("../../docs/format.md");
  await expect(prompt.replace(PROMPT, () => second.text)).toMatchFileSnapshot("../../docs/prompt.md");
});
