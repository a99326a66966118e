import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  describeCorrection,
  fieldTitle
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  plural,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/recall/messages.ts
var DAY_MS = 864e5;
var TITLES = {
  task: fieldTitle("task_summary"),
  summary: t("Summary", "摘要"),
  report: t("Report", "报告")
};
function describeRevision({ by, origin, field, text, finding }) {
  const [item, reason] = [quote(text, 300), quote(finding, 1e3)];
  if (origin === "waiver")
    return t(
      `${quote(by)} waives ${item}. Reason: ${reason}`,
      `${quote(by)} 豁免了 ${item}。原因：${reason}`
    );
  const { en, zh } = describeCorrection({ item: "", finding, field, text });
  return t(`Corrected by ${quote(by)}. ${en}`, `由 ${quote(by)} 更正。${zh}`);
}
function revisionLines({ revisions = [] }, language) {
  return revisions.map((each) => `
    ${describeRevision(each)[language]}`).join("");
}
var recallWords = {
  /** The text stands on a line of its own, indented, so that it cannot pass for another hit. */
  hit: (entry, source, ageMs) => {
    const { id, field, text, status } = entry;
    const title = field === "task" || field === "summary" || field === "report" ? TITLES[field] : fieldTitle(field);
    const origin = status ? t(`receipt (${status})`, `回执（${status}）`) : t("packet", "交接包");
    const days = Math.floor(ageMs / DAY_MS);
    const age = days > 0 ? t(`${plural(days, "day")} old`, `${days} 天前`) : t("under a day old", "一天之内");
    const line = (language) => `${[id, title[language], origin[language], age[language], source].join(" · ")}
  ${text.replace(/\s+/g, " ")}${revisionLines(entry, language)}
`;
    return t(line("en"), line("zh"));
  },
  deadEnd: (entry) => {
    const [id, text] = [quote(entry.id), quote(entry.text, 1e3)];
    return t(
      `This task is close to a path that ${id} ruled out: ${text}${revisionLines(entry, "en")}`,
      `此任务与 ${id} 已排除的做法相近：${text}${revisionLines(entry, "zh")}`
    );
  },
  total: (hits, packets, records) => t(
    `${plural(hits, "result")} from ${plural(packets, "packet")} and ${plural(records, "ledger record")}.`,
    `在 ${packets} 个交接包和 ${records} 条账本记录中找到 ${hits} 条结果。`
  )
};
var recallFailures = {
  needsOneQuery: () => new Failure(
    "usage",
    t(
      "Give either words to search for or `--like PACKET`.",
      "请给出要搜索的词，或使用 `--like 交接包`，二者取其一。"
    )
  ),
  badLimit: () => new Failure("usage", t("`--limit` takes a whole number, 1 or more.", "`--limit` 须为不小于 1 的整数。")),
  noTask: (path) => new Failure(
    "usage",
    t(
      `${quote(path, 300)} has no task to search for. Write its \`task_summary\` first.`,
      `${quote(path, 300)} 没有可供搜索的任务。请先填写 \`task_summary\`。`
    )
  ),
  unreachable: (detail) => new Failure(
    "embeddings-failed",
    t(
      `The endpoint gave no embeddings: ${quote(detail, 300)}. Check \`--endpoint\`, \`--model\` and \`HANDOFF_ROUTER_KEY\`, or leave them out to search by words.`,
      `接口没有返回向量：${quote(detail, 300)}。请检查 \`--endpoint\`、\`--model\` 和 \`HANDOFF_ROUTER_KEY\`，或去掉它们改为按词搜索。`
    )
  ),
  unclear: (answer) => new Failure(
    "embeddings-failed",
    t(
      `The endpoint's answer is not one vector for each text: ${quote(answer, 200)}. Check that \`--endpoint\` is an OpenAI-compatible API, which usually ends in \`/v1\`, and \`--model\` an embedding model.`,
      `接口的回答不是每段文本一个向量：${quote(answer, 200)}。请确认 \`--endpoint\` 是 OpenAI 兼容接口（通常以 \`/v1\` 结尾），且 \`--model\` 是向量模型。`
    )
  )
};

export {
  describeRevision,
  recallWords,
  recallFailures
};
