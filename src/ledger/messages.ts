import { Failure, plural, quote, quoteAll, type Text, t } from "../text/text.js";

const stopped = (code: string, en: string, zh: string): Failure => new Failure(`ledger-${code}`, t(en, zh));

export const ledgerFailures = {
  missing: (): Failure =>
    stopped(
      "missing",
      "There is no ledger, and this looks like a fork or a copy, whose packets may have gone out elsewhere. Nothing was sent. " +
        "Run `handoff ledger init --adopt` to treat them as settled, or `handoff ledger init --send` to send them. " +
        "If this repository had a ledger, run `handoff ledger repair` in a clone that used it instead.",
      "这里没有账本，看起来是复刻或复制的仓库，其中的交接包可能已在别处发出，因此没有发送任何内容。" +
        "运行 `handoff ledger init --adopt` 将它们视为已了结，或运行 `handoff ledger init --send` 发送它们。" +
        "如果本仓库曾经有账本，请改为在用过它的克隆中运行 `handoff ledger repair`。",
    ),
  exists: (): Failure =>
    stopped(
      "exists",
      "There is a ledger already, and it was left as it is. See `handoff status`.",
      "账本已经存在，未作改动。请查看 `handoff status`。",
    ),
  deleted: (mirrored: boolean): Failure =>
    stopped(
      "deleted",
      `The branch \`handoff-ledger\` was deleted${mirrored ? "" : " or never pushed"}, so what has gone out is unknown. Run \`handoff ledger repair\` to restore it${mirrored ? "" : " from this clone, or `handoff ledger init --adopt` or `--send` if this is a new repository"}.`,
      `分支 \`handoff-ledger\` 已被删除${mirrored ? "" : "或从未推送"}，无法得知哪些已经发出。请运行 \`handoff ledger repair\` 恢复${mirrored ? "" : "（使用本克隆中的副本）；如果这是新仓库，请运行 `handoff ledger init --adopt` 或 `--send`"}。`,
    ),
  moved: (): Failure =>
    stopped(
      "rewound",
      "The ledger was rewound or edited by hand, so it may have forgotten what has gone out. Run `handoff ledger repair`.",
      "账本被回退或被手工修改过，可能丢失了已发出的记录。请运行 `handoff ledger repair`。",
    ),
  corrupt: (path: string): Failure =>
    stopped(
      "corrupt",
      `The ledger is corrupt at ${quote(path)}. Run \`handoff ledger repair\`.`,
      `账本在 ${quote(path)} 处已损坏。请运行 \`handoff ledger repair\`。`,
    ),
  laterFormat: (format: number): Failure =>
    stopped(
      "format",
      `The ledger is in format ${format}, and this version reads format 1. Upgrade handoff-packets; or, if the number was changed by hand, run \`handoff ledger repair\`.`,
      `账本使用格式 ${format}，当前版本只能读取格式 1。请升级 handoff-packets；如果这个数字是手工改的，请运行 \`handoff ledger repair\`。`,
    ),
  laterState: (state: string): Failure =>
    stopped(
      "format",
      `The ledger has an attempt in the state ${quote(state)}, which this version does not know. Upgrade handoff-packets; or, if the state was changed by hand, run \`handoff ledger repair\`.`,
      `账本中有一次尝试处于 ${quote(state)} 状态，当前版本不认识它。请升级 handoff-packets；如果这个状态是手工改的，请运行 \`handoff ledger repair\`。`,
    ),
  beyondRepair: (): Failure =>
    stopped(
      "corrupt",
      "No readable version of the ledger survives here. Run `handoff ledger repair` in a clone that has used it; " +
        "or delete `handoff-ledger` and `refs/handoff/ledger`, and run `handoff ledger init --adopt`.",
      "这里找不到任何可读的账本版本。请在用过它的克隆中运行 `handoff ledger repair`；" +
        "或删除 `handoff-ledger` 和 `refs/handoff/ledger` 后运行 `handoff ledger init --adopt`。",
    ),
  unwritable: (error: string): Failure =>
    stopped(
      "unwritable",
      `The ledger cannot be written: ${quote(error, 400)}. The job needs \`contents: write\`, and no rule may require pull requests on \`handoff-ledger\`.`,
      `无法写入账本：${quote(error, 400)}。任务需要 \`contents: write\` 权限，且不能有规则要求 \`handoff-ledger\` 必须经过拉取请求。`,
    ),
  pushesElsewhere: (): Failure =>
    stopped(
      "unwritable",
      "`origin` is read from one repository and pushed to another, so nobody else would learn what has gone out. " +
        "Remove `remote.origin.pushurl` or `url.*.pushInsteadOf`, and push to your fork through a remote of its own.",
      "`origin` 从一个仓库读取，却推送到另一个仓库，别人将无从得知哪些已经发出。" +
        "请删除 `remote.origin.pushurl` 或 `url.*.pushInsteadOf`，并为你的复刻单独添加一个远程。",
    ),
  busy: (): Failure =>
    stopped(
      "busy",
      "Other runs kept writing the ledger first. Run this again.",
      "其他运行一直抢先写入账本。请重新运行。",
    ),
};

export const ledgerWords = {
  started: (adopted: number): Text =>
    adopted > 0
      ? t(
          `Started the ledger, with ${plural(adopted, "packet")} adopted as done.`,
          `账本已创建，${adopted} 个交接包被视为已完成。`,
        )
      : t(
          "Started an empty ledger. The next dispatch sends every valid packet.",
          "已创建空账本。下次分发会发送所有有效的交接包。",
        ),
  repaired: (packets: number): Text =>
    t(`Rebuilt the ledger with ${plural(packets, "packet")}.`, `账本已重建，共 ${packets} 个交接包。`),
  inDoubt: (ids: string[]): Text =>
    t(
      `These may have gone out, and are \`unknown\` until you \`resolve\` or \`retry\` them: ${quoteAll(ids)}`,
      `以下交接包可能已经发出，在你 \`resolve\` 或 \`retry\` 之前保持 \`unknown\`：${quoteAll(ids, "、")}`,
    ),
  none: t(
    "There is no ledger, so nothing is known to have gone out. If there was one, run `handoff ledger repair` in a clone that used it.",
    "没有账本，因此没有任何发送记录。如果曾经有账本，请在用过它的克隆中运行 `handoff ledger repair`。",
  ),
  unavailable: (cause: Text): Text =>
    t(
      `Packets were checked without the ledger, so edits to sent ones are not noticed. ${cause.en}`,
      `检查时没有使用账本，因此无法发现对已发出交接包的修改。${cause.zh}`,
    ),
};
