import { findingsText } from "../check/messages/findings.js";
import type { Finding } from "../check/verdict.js";
import { maskSecrets } from "../text/secrets.js";
import { Failure, joinTexts, plural, quote, quoteAll, type Text, t } from "../text/text.js";

export const cliWords = {
  mended: (path: string, count: number): Text =>
    t(
      `Fixed ${plural(count, "finding")} in ${quote(path, 300)}.`,
      `已修复 ${quote(path, 300)} 中的 ${count} 个问题。`,
    ),
  sending: (id: string, to: string): Text =>
    t(`Sending ${quote(id)} to ${quote(to)}…`, `正在把 ${quote(id)} 发给 ${quote(to)}…`),
  rehearsed: (folder: string): Text =>
    t(
      `This was a rehearsal: nothing left this clone, and \`--fresh\` starts it over. A rehearsal writes its prompts to\n  ${folder}`,
      `这是一次演练：没有任何内容离开本克隆，\`--fresh\` 可重新开始。演练会把提示词写到\n  ${folder}`,
    ),
  firstPacket: t(
    'Start with `handoff run --to claude --task "…"`, or `--to codex`.',
    '可以从 `handoff run --to claude --task "…"` 开始，或改用 `--to codex`。',
  ),
  showsRehearsal: t("This is the rehearsal's ledger.", "这是演练用的账本。"),
  notOnBranch: (branch: string): Text =>
    t(
      `The packets folder has changes that are not in ${quote(branch)}. Dispatch sees them only once they are committed or merged there.`,
      `交接包目录有尚未进入 ${quote(branch)} 的改动。提交或合并到那里之后，分发才看得到它们。`,
    ),
};

/** The argument parser speaks only English. A phrase that is not here stays so. */
const PARSER_PHRASES: [RegExp, string][] = [
  [/^unknown command/, "没有命令"],
  [/^unknown option/, "没有选项"],
  [/^missing required argument/, "缺少参数"],
  [/^required option (.*) not specified/, "缺少选项 $1"],
  [/^option (.*) argument missing/, "选项 $1 缺少取值"],
  [/^option (.*) cannot be used with option (.*)/, "选项 $1 不能与 $2 同用"],
  [/^option (.*) argument (.*) is invalid\. /, "选项 $1 不能是 $2。"],
  [/^command-argument value (.*) is invalid for argument (.*?)\. /, "参数 $2 不能是 $1。"],
  [/Allowed choices are (.*)\./, "可选值：$1。"],
  [/^too many arguments.*Expected (\d+).* got (\d+).*/, "参数过多：需要 $1 个，给了 $2 个。"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "（是不是想写 $1？）"],
];

const usage = (en: string, zh: string): Failure => new Failure("usage", t(en, zh));

export const cliFailures = {
  wrongUsage: (complaint: string): Failure => {
    const detail = maskSecrets(complaint).replace(/^error: /, "");
    const zh = PARSER_PHRASES.reduce((text, [phrase, chinese]) => text.replace(phrase, chinese), detail);
    return usage(
      `Wrong usage: ${detail}\nSee \`handoff --help\`.`,
      `用法错误：${zh}\n请参阅 \`handoff --help\`。`,
    );
  },
  noPackets: (places: string[], skipped: Finding[]): Failure =>
    new Failure(
      "no-packets",
      joinTexts([
        t(
          `There is no packet in ${quoteAll(places)}, so nothing was checked. A packet is a \`.md\` file whose name does not start with \`README\`, \`_\` or \`.\`; \`handoff new\` writes one.`,
          `${quoteAll(places, "、")} 中没有交接包，因此没有检查任何内容。交接包是名称不以 \`README\`、\`_\` 或 \`.\` 开头的 \`.md\` 文件，可用 \`handoff new\` 创建。`,
        ),
        ...(skipped.length > 0 ? [findingsText(skipped)] : []),
      ]),
    ),
  needsReceiver: (): Failure =>
    usage(
      "Say who does the work, as in `--to claude` or `--to codex`.",
      "请指明由谁来做，如 `--to claude` 或 `--to codex`。",
    ),
  needsPacket: (): Failure =>
    usage(
      'Name a packet, or write one on the spot with `--to AGENT --task "…"`.',
      '请指定交接包，或用 `--to AGENT --task "…"` 当场写一个。',
    ),
  taskWithoutFlag: ({ code, text }: Failure): Failure =>
    new Failure(
      code,
      t(
        `${text.en} To run a new task, write \`handoff run --to claude --task "…"\`.`,
        `${text.zh}要运行新任务，请写 \`handoff run --to claude --task "…"\`。`,
      ),
    ),
  packetAndTask: (): Failure =>
    usage(
      '`run` takes either existing packets or a new `--task "…"`, in quotes, with its flags. `handoff new ID --task "…"` chooses the id, and `handoff retry ID --to AGENT` another agent.',
      '`run` 要么运行已有的交接包，要么运行新的 `--task "…"`（请加引号）及其选项。`handoff new ID --task "…"` 可指定 id，`handoff retry ID --to AGENT` 可更换智能体。',
    ),
  freshNeedsLocal: (): Failure =>
    usage(
      "`--fresh` goes with `--local` and without `--dry-run`: only a rehearsal may be forgotten.",
      "`--fresh` 必须与 `--local` 同用，且不能带 `--dry-run`：只有演练才可以清空。",
    ),
  baseTakesNoPaths: (): Failure =>
    usage(
      "`--base` checks what HEAD changes, so it takes no paths.",
      "`--base` 检查的是 HEAD 的改动，不能再指定路径。",
    ),
  blankReason: (): Failure =>
    usage(
      "`--reason` must say why, for whoever reads the log.",
      "`--reason` 必须写明原因，供查看日志的人参考。",
    ),
};
