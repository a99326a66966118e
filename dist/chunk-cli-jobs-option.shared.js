import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Option
} from "./chunk-cli-output.shared.js";
import {
  itemKey,
  resolveWaivers
} from "./chunk-check-project.shared.js";
import {
  listStatements,
  walkUpstream
} from "./chunk-check-config.shared.js";
import {
  correctedItem,
  listQuotes
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/recall/revisions.ts
function listCorrections({ id, attempts }) {
  return attempts.flatMap(({ receipt, reused }) => reused === void 0 && receipt?.corrections || []).flatMap((correction) => {
    const item = correctedItem(correction);
    return item ? [{ by: id, origin: "receipt", ...item, finding: correction.finding }] : [];
  });
}
function listWaivers(project, packet, ledger) {
  if (packet.contract.waives.flatMap(listQuotes).every(({ field }) => field === "constraints")) return [];
  const findReceipts = (ids) => {
    ledger.preload(ids);
    return ids.map(
      (id) => (ledger.record(id)?.attempts ?? []).flatMap(
        ({ to, receipt }) => receipt ? { agent: to, receipt } : []
      )
    );
  };
  const hops = walkUpstream(project, packet);
  return resolveWaivers(hops.slice(-1), listStatements(hops, findReceipts)).flatMap(
    ({ field, plain, reason }) => field === "constraints" ? [] : { by: packet.id, origin: "waiver", field, text: plain, finding: reason }
  );
}
function indexRevisions(all) {
  const byItem = /* @__PURE__ */ new Map();
  for (const each of all) {
    const key = itemKey(each.field, each.text);
    byItem.set(key, [...byItem.get(key) ?? [], each]);
  }
  return (field, text) => {
    const found = new Set(byItem.size > 0 ? byItem.get(itemKey(field, text)) : []);
    for (const { finding } of found)
      for (const later of byItem.get(itemKey("conclusions", finding)) ?? []) found.add(later);
    return [...found];
  };
}

// src/cli/jobs-option.ts
function jobsOption(help) {
  return new Option(
    "-j, --jobs <n>",
    help(
      "run up to this many agents at once, each in its own copy of the working tree",
      "最多同时运行这么多个智能体，每个使用独立的工作区副本"
    )
  ).argParser(readJobs);
}
function readJobs(given) {
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  throw new Failure(
    "usage",
    t(
      `\`--jobs\` needs a whole number from 1 up, not ${quote(given)}.`,
      `\`--jobs\` 需要一个不小于 1 的整数，而不是 ${quote(given)}。`
    )
  );
}

export {
  listCorrections,
  listWaivers,
  indexRevisions,
  jobsOption
};
