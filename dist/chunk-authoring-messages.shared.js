import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  describeSections
} from "./chunk-check-config.shared.js";
import {
  fieldTitle
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  quote,
  quoteAll,
  shellLine,
  t
} from "./chunk-text-text.shared.js";

// src/authoring/messages.ts
var blanks = {
  from: t("<the agent that hands over>", "<交出任务的智能体>"),
  to: t("<the agent that receives>", "<接收任务的智能体>"),
  task_summary: t("<what to do, in a sentence or two>", "<要做什么，一两句话>"),
  provenance: t("<a path, URL or commit that the findings came from>", "<结论所依据的路径、URL 或提交>"),
  idempotency: t(
    "<true if the task is safe to run twice, else false>",
    "<可安全重复执行写 true，否则写 false>"
  ),
  loop_guard: t("<the most hops in this chain, such as 20>", "<链条的最大跳数，如 20>"),
  acceptance_criteria: t(
    "<something checkable that is true when the work is done>",
    "<工作完成时成立、可以检验的一件事>"
  ),
  conclusions: t("<an established fact and its source; give 3 to 5>", "<已确认的事实及其依据，写 3 到 5 条>"),
  constraints: t("<a hard condition or a prohibition, or None>", "<硬性条件或禁止事项，没有则写“无”>"),
  ruled_out: t("<a path that failed> — <why it failed>", "<失败的做法>：<失败的原因>"),
  to_verify: t("<a doubt that the receiver must check, or None>", "<接收方需要核实的疑点，没有则写“无”>")
};
function blankBeside(sections) {
  const titles = sections.slice(0, 3).map(({ title }) => title.replace(/[<>]/g, "").slice(0, 80));
  return t(
    `<move here what belongs here from: ${titles.join("; ")}>`,
    `<请把这些部分中属于此处的内容移过来：${titles.join("；")}>`
  );
}
var blankBesideRules = t(
  "<None, or more to add; sections above that hold rules are inherited as they stand>",
  "<没有补充则写“无”；上文含有规则的章节会原样继承>"
);
var templateWords = {
  idempotency: t("true only if the task is safe to run twice", "只有可安全重复执行时才写 true"),
  loopGuard: t("the most hops in this chain", "链条的最大跳数"),
  wholeTask: {
    title: t("Full instructions", "完整说明"),
    pointer: t("… (the rest is under “Full instructions”)", "……（其余见“完整说明”）")
  },
  moreConclusions: [
    t("<a second fact and its source>", "<第二条事实及其依据>"),
    t("<a third fact and its source>", "<第三条事实及其依据>")
  ],
  newConclusion: t("<a new fact and its source, or None>", "<新确认的事实及其依据，没有则写“无”>"),
  debate: t(
    "what the agent rules out is only an argument; what you list below still binds",
    "智能体排除的做法只是论点；你在下面列出的仍有约束力"
  ),
  inherits: (parent) => t(
    `All four fields come from ${parent}, its ancestors and their receipts by themselves: list only new items.`,
    `四个字段都会自动从 ${parent}、其上游及它们的回执传来，这里只写新增的条目。`
  ),
  review: (id) => t(
    `Review the work of ${id}. Request changes only for what is wrong, unsafe or short of its task.`,
    `评审 ${id} 的工作。只在有错误、不安全或未完成任务之处要求修改。`
  ),
  roles: {
    stage: t(
      "<this stage's work; it gets the results of the stage before>",
      "<本阶段的工作，它会收到上一阶段的结果>"
    ),
    part: t("<one part that needs no other part>", "<不依赖其他部分的一项工作>"),
    merge: t("<how to combine the results of the parts>", "<如何汇总各部分的结果>"),
    proposal: t("<the question to answer, with evidence>", "<需要给出答案和依据的问题>"),
    challenge: t(
      "<what to attack in the proposal, and how to test it>",
      "<要质疑方案的哪些地方，以及如何检验>"
    ),
    verdict: t("<how to decide between the proposal and the challenge>", "<如何在方案和质疑之间裁决>")
  }
};
var authoringWords = {
  wrote: (path) => t(`Wrote ${quote(path, 300)}.`, `已写入 ${quote(path, 300)}。`),
  fillIn: t("Replace every `<…>`, then run `handoff check`.", "请替换所有 `<…>`，然后运行 `handoff check`。"),
  runIt: (...ids) => {
    const command = quote(shellLine(["handoff", "run", ...ids]), 300);
    return t(`${command} runs it on this machine.`, `${command} 可在本机运行它。`);
  },
  takeIt: (id) => {
    const command = quote(shellLine(["handoff", "receive", id]), 300);
    return t(`The next session takes it with ${command}.`, `下一个会话可用 ${command} 领取它。`);
  },
  mergeIt: t("Dispatch sends it once it is merged.", "合并之后，分发会把它发出。"),
  noReceipt: (id) => t(
    `${quote(id)} has no receipt yet, so only the packet itself was used.`,
    `${quote(id)} 还没有回执，因此只使用了交接包本身。`
  ),
  imported: (mapped, missing) => t(
    `Mapped: ${quoteAll(mapped) || "nothing"}. Left as placeholders: ${quoteAll(missing) || "nothing"}.
It is a draft, and holds the whole original. Finish it, then remove \`draft: true\`.`,
    `已对应：${quoteAll(mapped, "、") || "无"}。留作占位：${quoteAll(missing, "、") || "无"}。
这是一份草稿，原文已完整保留。完成后请删除 \`draft: true\`。`
  ),
  likely: (field, sections) => t(
    `May belong under ${fieldTitle(field).en}, and was not read as that: ${describeSections(sections).en}.`,
    `可能属于“${fieldTitle(field).zh}”，但没有按此读取：${describeSections(sections).zh}。`
  ),
  brokenJson: (line) => t(
    `The file starts like JSON, but line ${line} is not valid JSON or repeats a key, so it was kept as text. Mend that and import it again.`,
    `文件看起来是 JSON，但第 ${line} 行不是有效的 JSON 或有重复的键，因此只作为文字保留。请改正后重新导入。`
  )
};
var authoringFailures = {
  blankText: () => new Failure(
    "usage",
    t(
      "`--task`, `--constraint` and `--criterion` need some text, and one was empty.",
      "`--task`、`--constraint` 和 `--criterion` 都需要文字，但其中有一个是空的。"
    )
  ),
  badId: (id) => new Failure(
    "usage",
    t(
      `${quote(id)} cannot be an id. It becomes a file name inside the packets folder, so use letters, digits, \`-\` and \`_\`, and do not start with \`README\`, \`_\`, \`-\` or \`.\`.`,
      `${quote(id)} 不能用作 id。它会成为交接包目录中的文件名，请使用文字、数字、\`-\` 和 \`_\`，且不要以 \`README\`、\`_\`、\`-\` 或 \`.\` 开头。`
    )
  ),
  used: (id) => new Failure(
    "id-duplicate",
    t(
      `The ledger knows an earlier packet as ${quote(id)}, so a new one would not go out. Nothing was written. Choose another id.`,
      `账本中已有名为 ${quote(id)} 的交接包，新的同名交接包不会发出。未写入任何内容，请换一个 id。`
    )
  ),
  taken: (path) => new Failure(
    "id-duplicate",
    t(
      `${quote(path, 300)} exists already, and nothing was written. Choose another id.`,
      `${quote(path, 300)} 已存在，未写入任何内容。请换一个 id。`
    ),
    1
  ),
  behindLink: (path) => new Failure(
    "unreadable",
    t(
      `${quote(path, 300)} is a link or lies behind one, so nothing was written. Use a real folder.`,
      `${quote(path, 300)} 是符号链接或位于其后，未写入任何内容。请使用真实目录。`
    ),
    1
  ),
  notWritten: (cause) => new Failure("packet-invalid", t(`Nothing was written. ${cause.en}`, `未写入任何内容。${cause.zh}`), 1)
};

export {
  blanks,
  blankBeside,
  blankBesideRules,
  templateWords,
  authoringWords,
  authoringFailures
};
