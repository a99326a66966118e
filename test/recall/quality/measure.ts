import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { Project } from "../../../src/check/project.js";
import { defaultConfig } from "../../../src/config/schema.js";
import { LedgerView } from "../../../src/ledger/view.js";
import { overlay } from "../../../src/packet/tree.js";
import { scoreByEmbeddings } from "../../../src/recall/embeddings.js";
import { collectEntries, type Entry } from "../../../src/recall/entries.js";
import { search } from "../../../src/recall/search.js";
import { VectorCache } from "../../../src/recall/vector-cache.js";
import type { Endpoint } from "../../../src/system/endpoint.js";
import { packet } from "../../support/packets.js";
import { doneRecord } from "../records.js";

const load = (name: string) => parse(readFileSync(new URL(`${name}.yml`, import.meta.url), "utf8"));

/** Prints how often the right item is in the top five and, with an endpoint, how near opposite tasks come. */
export async function measure(endpoint?: Endpoint): Promise<void> {
  const entries = loadEntries();
  const cache = new VectorCache();
  const ways = { words: undefined, ...(endpoint && { embeddings: { endpoint, cache } }) };
  const names = Object.keys(ways).map((name) => `By ${name}`);
  console.log(`| Top five of ${entries.length} | Queries | ${names.join(" | ")} |`);
  console.log(`|---|--:|${"--:|".repeat(names.length)}`);
  for (const [kind, languages] of Object.entries<object>(load("queries"))) {
    for (const [language, labels] of Object.entries<object>(languages)) {
      const counts = [];
      for (const [name, embeddings] of Object.entries(ways)) {
        let found = 0;
        for (const [query, label] of Object.entries(labels)) {
          const hits = await search(query, entries, 5, embeddings);
          if (hits.some(({ id, origin, field }) => `${id} ${origin} ${field}` === label)) found++;
          else console.error(`Missed by ${name}: ${query}`);
        }
        counts.push(found);
      }
      console.log(`| ${kind}, ${language} | ${Object.keys(labels).length} | ${counts.join(" | ")} |`);
    }
  }
  if (endpoint) await compareOpposites(endpoint);
}

/** The packets go through the real reader. */
function loadEntries(): Entry[] {
  const files = new Map<string, Uint8Array>();
  const records = [];
  for (const [id, { task, conclusions, constraints, ruled_out, receipt }] of Object.entries(load("store"))) {
    const lists = {
      conclusions: [conclusions],
      constraints: [constraints],
      ruled_out: [ruled_out.join(" — ")],
    };
    files.set(`packets/${id}.md`, Buffer.from(packet({ task_summary: task, ...lists })));
    if (!receipt) continue;
    const [text, reason] = receipt.ruled_out ?? [];
    records.push(
      doneRecord(id, {
        summary: receipt.summary,
        conclusions: receipt.conclusions ? [receipt.conclusions] : [],
        constraints: receipt.constraints ? [receipt.constraints] : [],
        ruled_out: text ? [{ text, reason }] : [],
      }),
    );
  }
  const ledger = LedgerView.absent().with(records, { id: "quality", sequence: 0 }).at(undefined);
  return collectEntries(new Project(overlay(files), defaultConfig()), ledger).entries;
}

async function compareOpposites(endpoint: Endpoint): Promise<void> {
  const pairs = [];
  for (const [task, ...others] of load("pairs")) {
    const [reworded, opposite] = await scoreByEmbeddings(task, others, {
      endpoint,
      cache: new VectorCache(),
    });
    pairs.push({ reworded, opposite });
  }
  const lowest = Math.min(...pairs.map(({ reworded }) => reworded));
  const asHigh = pairs.filter(({ reworded, opposite }) => opposite >= reworded);
  const admitted = pairs.filter(({ opposite }) => opposite >= lowest);
  console.log(`\nOf ${pairs.length} opposites, ${asHigh.length} score as high as the same task's rewording.`);
  console.log(`A threshold that admits every rewording (${lowest.toFixed(2)}) admits ${admitted.length}.`);
}
