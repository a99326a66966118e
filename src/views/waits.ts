import type { State, Wait } from "../dispatch/status.js";
import { quote, type Text, t } from "../text/text.js";

/** Why a packet stands where it does, and the way on. */
export function waitText(wait: Wait, own: State): Text {
  switch (wait.kind) {
    case "dependency": {
      if (!wait.stuck) return t(`waits for ${quote(wait.id)}`, `等待 ${quote(wait.id)}`);
      const { id, state } = wait.stuck;
      if (state === "local-only")
        return t(
          `waits for ${quote(wait.id)}, and cannot go, since ${quote(id)} is \`local_only\`: merge its result file, or use \`handoff run\` for both`,
          `等待 ${quote(wait.id)}；${quote(id)} 是 \`local_only\`，因此无法发出：请合并它的结果文件，或两者都用 \`handoff run\` 运行`,
        );
      if (state === "elsewhere")
        return t(
          `waits for ${quote(wait.id)}: the edits of ${quote(id)} are in another working tree or in a kept patch; bring them here with its result file, or resolve it as done`,
          `等待 ${quote(wait.id)}：${quote(id)} 的修改在另一个工作区或保留的补丁中；请连同它的结果文件一起带到这里，或把它 resolve 为 done`,
        );
      const first = state === "blocked" ? t("answer", " answer") : t("mend", "修复");
      return t(
        `waits for ${quote(wait.id)}, and can never go while ${quote(id)} is ${state}: ${first.en}, retry or resolve that`,
        `等待 ${quote(wait.id)}；只要 ${quote(id)} 仍是 ${state} 就永远无法发出，请${first.zh}、retry 或 resolve 它`,
      );
    }
    case "pull-request":
      return wait.closed
        ? t(
            `can never go: pull request #${wait.number} of ${quote(wait.id)} was closed without a merge into the default branch; bring its edits there, and resolve ${quote(wait.id)} as done`,
            `永远无法发出：${quote(wait.id)} 的拉取请求 #${wait.number} 已关闭，但未合并到默认分支；请把其中的修改合入默认分支，再把 ${quote(wait.id)} resolve 为 done`,
          )
        : t(
            `waits for the merge of pull request #${wait.number}, from ${quote(wait.id)}`,
            `等待 ${quote(wait.id)} 的拉取请求 #${wait.number} 合并`,
          );
    case "ancestor":
      return t(
        `waits until its ancestor ${quote(wait.id)} is no longer ${wait.draft ? "a draft" : "invalid"}`,
        `等待上游 ${quote(wait.id)} 不再是${wait.draft ? "草稿" : "无效状态"}`,
      );
    case "renamed":
      return t(
        `held as a rename of ${quote(wait.earlier)}, which has gone out; \`handoff retry\` sends it`,
        `被视为已发出的 ${quote(wait.earlier)} 改名而暂扣；可用 \`handoff retry\` 发送`,
      );
    case "changed":
      return t(
        "is not what went out under this id: restore it, or give new work a new id; `handoff retry` sends this version, and `handoff resolve` lets the earlier result stand for it",
        "与此 id 发出时的内容不符：请恢复它，或为新任务换一个 id；`handoff retry` 会发送此版本，`handoff resolve` 则让之前的结果对它生效",
      );
    case "local-only":
      return t(
        "is `local_only`, so dispatch never sends it; `handoff run` runs it",
        "是 `local_only`，永远不会被分发；可用 `handoff run` 运行",
      );
    case "unmerged":
      return wait.mayRun
        ? t(
            "not sent: `handoff run` runs it here, or dispatch sends it once it is merged",
            "尚未发出：可用 `handoff run` 在本机运行，或合并后由分发发出",
          )
        : t("not sent: dispatch sends it once it is merged", "尚未发出：合并后由分发发出");
    case "ran-here":
      return t(
        "held, since `handoff run` has run it here: put `local_only: true` back, or the Action or another clone may run it again; new work needs a new id",
        "已由 `handoff run` 在此运行过，因此暂扣：请恢复 `local_only: true`，否则 Action 或其他克隆可能再次运行它；新任务请换一个 id",
      );
    case "unsendable":
      return t(`cannot go as it is. ${wait.why.en}`, `目前无法发出。${wait.why.zh}`);
    case "max-per-run":
      return t(
        `held back for a later run by \`max_per_run\` (${wait.limit})`,
        `受 \`max_per_run\`（${wait.limit}）限制，留待下次运行`,
      );
    case "max-running":
      return t(
        `held back by its agent's \`max_running\` (${wait.limit})`,
        `受该智能体的 \`max_running\`（${wait.limit}）限制而暂缓`,
      );
    case "other-sender":
      return wait.sender === "cli"
        ? t(
            `left for \`handoff dispatch\`, which serves its target (${wait.target})`,
            `其目标（${wait.target}）由 \`handoff dispatch\` 负责发送`,
          )
        : t(
            `left for the Action, which serves its target (${wait.target})`,
            `其目标（${wait.target}）由 Action 负责发送`,
          );
    case "send":
      return t(
        `being sent since ${minute(wait.since)}; if that run died, retry or resolve it`,
        `自 ${minute(wait.since)} 起正在发送；如果那次运行已中断，请 retry 或 resolve`,
      );
    case "receiver":
      return t(`waits for a receiver since ${minute(wait.since)}`, `自 ${minute(wait.since)} 起等待领取`);
    case "receipt":
      return t(`waits for a receipt; sent ${minute(wait.since)}`, `等待回执；发出于 ${minute(wait.since)}`);
    case "issue":
      return t(`waits for issue #${wait.number} to be closed`, `等待 issue #${wait.number} 关闭`);
    case "person":
      if (wait.gone?.asked)
        return t(
          "a retry was asked for, and goes out if its file returns; `handoff resolve` withdraws it",
          "已要求重试，文件恢复后就会发出；可用 `handoff resolve` 撤回",
        );
      if (wait.gone) return t("waits for `handoff resolve`", "等待 `handoff resolve`");
      if (wait.objectsTo)
        return t(
          `still requests changes, and has no round left: retry ${quote(wait.objectsTo)} to have them made, or resolve this review as done`,
          `仍要求修改，但轮数已用完：可 retry ${quote(wait.objectsTo)} 让它照改，或把此评审 resolve 为 done`,
        );
      if (wait.cause === "outage" && !wait.changed)
        return t(
          "waits for `handoff resolve` or `handoff retry`, whose `--to` gives it to another agent",
          "等待 `handoff resolve` 或 `handoff retry`；后者加 `--to` 可交给另一个智能体",
        );
      if (wait.cause === "timeout" && !wait.changed)
        return t(
          "ran out of time, and waits for `handoff retry` or `handoff resolve`",
          "已超时，等待 `handoff retry` 或 `handoff resolve`",
        );
      if (own === "blocked" && !wait.changed)
        return t(
          "waits for `handoff answer`, `handoff retry` or `handoff resolve`",
          "等待 `handoff answer`、`handoff retry` 或 `handoff resolve`",
        );
      return wait.changed
        ? t(
            "changed since it was sent, so it waits for `handoff retry` or `handoff resolve`",
            "发出后有改动，因此等待 `handoff retry` 或 `handoff resolve`",
          )
        : t("waits for `handoff retry` or `handoff resolve`", "等待 `handoff retry` 或 `handoff resolve`");
  }
}

function minute(time: string): string {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}
