import { Failure, quote, quoteAll, type Text, t } from "../../text/text.js";

/** What `handoff init` says that it did. */
export const initWords = {
  appended: (path: string): Text =>
    t(`Added a block to ${quote(path)}.`, `已在 ${quote(path)} 末尾添加一段说明。`),
  merged: (path: string): Text => t(`Added settings to ${quote(path)}.`, `已向 ${quote(path)} 添加设置。`),
  kept: (path: string): Text =>
    t(`Kept ${quote(path, 300)}, which exists already.`, `${quote(path, 300)} 已存在，保持不变。`),
  leftToDo: t("\nLeft to do:", "\n接下来："),
};

/** What only a person can do. The keys are the codes in the JSON. */
export const initSteps = {
  repository: t(
    "Run `git init`: this folder is not a git repository yet.",
    "运行 `git init`：此目录还不是 git 仓库。",
  ),
  ignored: (paths: string[]): Text =>
    t(
      `Git ignores ${quoteAll(paths)}. Add them with \`git add --force\`.`,
      `git 会忽略 ${quoteAll(paths, "、")}。请用 \`git add --force\` 添加。`,
    ),
  notes: (path: string): Text =>
    t(
      `${quote(path)} is a link or not UTF-8 text, so nothing was added to it. Copy the block from the package's \`docs/agents.md\`.`,
      `${quote(path)} 是符号链接或不是 UTF-8 文本，因此未添加内容。请从本软件包的 \`docs/agents.md\` 复制该段说明。`,
    ),
  agent: (agent: string, path: string): Text =>
    t(
      `Add \`${agent}: { target: repository_dispatch }\` under \`agents\` in ${quote(path)}, and list every other receiver there too.`,
      `在 ${quote(path)} 的 \`agents\` 下添加 \`${agent}: { target: repository_dispatch }\`，并把其他接收方也列在那里。`,
    ),
  secret: (name: string): Text =>
    t(
      `Add the secret \`${name}\` to an environment named \`handoff\` (Settings → Environments), or to the repository.`,
      `把密钥 \`${name}\` 添加到名为 \`handoff\` 的环境（Settings → Environments），或添加到仓库。`,
    ),
  pullRequests: t(
    "Turn on “Allow GitHub Actions to create and approve pull requests” (Settings → Actions → General), so that the agent's edits can become one.",
    "开启“Allow GitHub Actions to create and approve pull requests”（Settings → Actions → General），智能体的修改才能成为拉取请求。",
  ),
  merge: (branch: string): Text =>
    t(
      `Commit these files and merge them into ${quote(branch)}. If that is not the default branch, correct it in the dispatch workflow.`,
      `提交这些文件并合并到 ${quote(branch)}。如果它不是默认分支，请在分发工作流中改正。`,
    ),
  origin: t(
    "Add the remote `origin`, and run `handoff init` again so that it records the repository. Otherwise the first dispatch takes this for a copy, and asks before it sends.",
    "添加远程仓库 `origin` 后再运行一次 `handoff init`，让它记下这个仓库。否则首次分发会把这里当作副本，发送前先询问。",
  ),
  ledger: t(
    "There are packets but no ledger, and dispatch starts one by itself only when the default branch had no packets before the merge. " +
      "If it has some, run `handoff ledger init --adopt` (never send them) or `--send`.",
    "仓库里已有交接包，但还没有账本；只有合并前默认分支上没有交接包时，分发才会自行创建账本。" +
      "如果已经有，请运行 `handoff ledger init --adopt`（永不发送它们）或 `--send`。",
  ),
  requiredCheck: (check: string, branch: string): Text =>
    t(
      `Require a review and the check \`${check}\` on ${quote(branch)} (Settings → Rules). Until then, anyone who can push can send work.`,
      `为 ${quote(branch)} 要求评审和 \`${check}\` 检查（Settings → Rules）。在此之前，任何能推送的人都能发出任务。`,
    ),
  pin: t(
    "The workflows name other actions by version tag, which their owners can move. Pin them to commits if your policy asks for that.",
    "工作流通过版本标签引用其他 Action，而标签可被其所有者移动。如有需要，请固定到具体的提交。",
  ),
  packet: (to: string): Text =>
    t(
      `Write a packet: \`handoff new first-task --to ${to} --task "…"\`.`,
      `写一个交接包：\`handoff new first-task --to ${to} --task "…"\`。`,
    ),
  run: (to: string): Text =>
    t(
      `Run a task: \`handoff run --to ${to} --task "…"\`.`,
      `运行一项任务：\`handoff run --to ${to} --task "…"\`。`,
    ),
};

export const initFailures = {
  badAction: (reference: string): Failure =>
    new Failure(
      "usage",
      t(
        `${quote(reference)} does not name an Action. Write \`--action OWNER/REPO@REF\`.`,
        `${quote(reference)} 不是有效的 Action 引用。请写成 \`--action OWNER/REPO@REF\`。`,
      ),
    ),
  configOutside: (path: string): Failure =>
    new Failure(
      "usage",
      t(
        `${quote(path, 300)} is outside the repository, where a workflow cannot read it. Choose a path inside.`,
        `${quote(path, 300)} 不在仓库内，工作流无法读取。请选择仓库内的路径。`,
      ),
    ),
  notAFolder: (path: string): Failure =>
    new Failure(
      "unreadable",
      t(
        `${quote(path, 300)} is a link or a file where a folder is needed, so nothing was written.`,
        `${quote(path, 300)} 是符号链接或文件，而这里需要目录，未写入任何内容。`,
      ),
      1,
    ),
};

/** Comments and sentences inside the files that `handoff init` writes. */
export const setupWords = {
  config: t("`handoff schema config` describes every key.", "`handoff schema config` 会说明每个键。"),
  asIssues: t(
    "Each packet that is dispatched becomes an issue. Closing the issue settles the packet.",
    "每个被分发的交接包会成为一个 issue，关闭 issue 即了结该交接包。",
  ),
  issueTokens: t(
    "An issue opened with GITHUB_TOKEN starts no workflow. If one should, give dispatch an app's token as `token`.",
    "用 GITHUB_TOKEN 创建的 issue 不会触发工作流。如需触发，请把应用的令牌作为 `token` 传给分发步骤。",
  ),
  agents: t(
    "A packet to anyone who is not listed here fails the check.",
    "接收方不在此列的交接包无法通过检查。",
  ),
  timeout: t(
    "Longer than the receiver's own limit, so that it only catches a run that never reports.",
    "比接收工作流自身的时限更长，只用于发现始终没有回报的运行。",
  ),
  tags: t(
    "The handoff workflows name these actions by version tag. Every other action needs a commit hash.",
    "交接工作流通过版本标签引用以下 Action。其他 Action 仍须固定到提交哈希。",
  ),
  noPaths: t(
    "No paths filter: a required check that is skipped would block every other pull request.",
    "不要加 paths 过滤：必需的检查一旦被跳过，其他拉取请求都会无法合并。",
  ),
  comments: t(
    "A comment only wakes dispatch, which runs the default branch's code and checks who wrote each receipt.",
    "评论只会唤醒分发；分发运行的是默认分支的代码，并会核对每份回执的作者。",
  ),
  commands: t(
    "Acts on `/handoff` comments, and on reviews that request changes, from people with write access.",
    "处理有写权限的人发出的 `/handoff` 评论，以及要求修改的评审。",
  ),
  notAgents: t(
    "Never an agent's branch, where its edits may have replaced the Action.",
    "绝不检出智能体的分支：它的修改可能已替换掉本 Action。",
  ),
  verifyEvent: t(
    "The second comes from `/handoff verify`, and runs only the last two jobs.",
    "第二种事件来自 `/handoff verify`，只运行最后两个任务。",
  ),
  toComment: t("for the comment and the label", "用于评论和标签"),
  toLedger: t("for the ledger branch", "用于账本分支"),
  toLabels: t("to create the labels", "用于创建标签"),
  toIssues: t(
    "to create the labels, and for packets that go out as issues",
    "用于创建标签，以及以 issue 形式发出的交接包",
  ),
  toBranch: t("for the branch that holds the edits", "用于存放修改的分支"),
  toOpen: t("to open the pull request", "用于创建拉取请求"),
  schedule: t("Catches a lost run, and attempts that timed out.", "用于补上丢失的运行，并发现超时的尝试。"),
  formMode: t(
    "Answer a blocked packet, send one again, or settle one by hand",
    "回答受阻的交接包、重新发送，或手动了结",
  ),
  formId: t("The packet's id", "交接包的 id"),
  formText: t(
    "The answer, the note for a retry, or the reason to resolve",
    "回答、重试时的说明，或了结的原因",
  ),
  formAs: t("For resolve, the state to give it", "用于 resolve：要设定的状态"),
  formTo: t("For retry: another agent that takes over", "用于 retry：改由哪个智能体接手"),
  formForce: t("For retry, although it is not idempotent", "用于 retry：即使它不是幂等的"),
  noQueue: t(
    "No concurrency group: GitHub replaces a run that is waiting in one, and its text would be lost.",
    "不要设置并发组：GitHub 会替换在其中排队的运行，填写的内容会随之丢失。",
  ),
  ownFile: t(
    "In a file of its own, since GitHub disables a whole workflow that has a schedule: in a fork, or after 60 idle days.",
    "单独成一个文件：在复刻中或闲置 60 天后，GitHub 会停用带有定时触发的整个工作流。",
  ),
  ownPackets: t(
    "Every receiver hears every packet, and takes only its own.",
    "每个接收工作流都会收到全部事件，但只领取发给自己的交接包。",
  ),
  readOnly: t("The agent gets a token that can write nothing.", "智能体拿到的令牌没有任何写权限。"),
  render: t(
    "Refuses a re-run, so that the work is never done twice.",
    "重新运行时会被拒绝，因此工作不会执行两次。",
  ),
  environment: t(
    "Keep the key in this environment and limit it to the default branch, so that no pull request can read it.",
    "把密钥放在此环境中并限定为默认分支，拉取请求就无法读取它。",
  ),
  spareCopy: t("Copy the Action out of the agent's way", "把 Action 复制到智能体不会改动的位置"),
  stepLimit: t(
    "Below the job's limit, which would cancel the run and could lose the edits.",
    "须短于整个任务的时限，否则运行会被取消，修改可能丢失。",
  ),
  byPath: t(
    "The packet goes into the system prompt, which outlasts a compaction and is not printed to the log.",
    "交接包放在系统提示词中：它在上下文压缩后仍然保留，也不会打印到日志里。",
  ),
  readPrompt: t(
    "Carry out the handoff at the end of your system prompt.",
    "请完成系统提示词末尾的交接任务。",
  ),
  foreground: t(
    "A sub-agent in the background can end the run with no receipt.",
    "后台运行的子智能体可能使运行在没有回执的情况下结束。",
  ),
  tools: t(
    `Claude may edit files and run the packet's checks. To allow more, add a line such as --allowedTools "Bash(npm run *)".`,
    'Claude 可以修改文件并运行交接包的检查。如需更多权限，请加一行，例如 --allowedTools "Bash(npm run *)"。',
  ),
  packDecides: t(
    "The next step tells a failure from a rate limit or a receipt in plain text, and decides how the job ends.",
    "下一步会区分失败、限流和纯文本回执，并决定任务的结果。",
  ),
  marksProcesses: t(
    "Marks the agent's processes, so that the next step can end any that are left.",
    "标记智能体的进程，以便下一步结束残留的进程。",
  ),
  toMask: t("So that it can be kept out of the result and the edits.", "用于防止它出现在结果和修改中。"),
  toDownload: t("to download the artifacts in a re-run", "用于在重新运行时下载构件"),
  keepEdits: t(
    "Keep the result and the edits, even of an agent that died",
    "保存结果和修改（即使智能体中途失败）",
  ),
  noSecrets: t(
    "This job runs the agent's code. Give it no secret, and no token that can write.",
    "此任务会运行智能体写的代码。不要给它任何密钥或有写权限的令牌。",
  ),
  toolchain: t(
    "Install here what the config's `setup` and `checks` need.",
    "在此安装配置中 `setup` 和 `checks` 所需的工具。",
  ),
  ownCopy: t("A fresh checkout, which the agent's edits never reach.", "全新的检出，不含智能体的任何修改。"),
};

/** The block for AGENTS.md. An agent reads it in every session, so it is short. */
export const agentNotes = (folder: string): Text =>
  t(
    `## Handing work to another agent

Write a packet: one Markdown file in \`${folder}/\`. It goes out once, after its pull request is merged, or now with \`handoff run ID\`.

Before you write, run \`handoff recall "WORDS"\` to see what earlier packets and receipts found and ruled out. Check what you carry over. If you have the skill \`handoff\`, read it first: it covers sub-agents and the MCP tools.

1. Run \`handoff new ID --from YOU --to THEM\`, or copy \`${folder}/_template.md\` to \`${folder}/ID.md\`. For a small task, add \`--task "…"\`, and there is nothing to fill in. To follow on from a packet, run \`handoff next PARENT ID\`.
2. Replace every \`<…>\`. The receiver has not seen your conversation.
   - Acceptance criteria: what is checkably true when the work is done.
   - Conclusions: 3 to 5 established facts, each with its source: a path and line in backticks, a URL, a commit, or \`(source: the user)\`.
   - Constraints: hard conditions and prohibitions, word for word.
   - Ruled out: each path that failed, with the reason.
   - To verify: what you doubt.
3. Write \`None\` in a field that has nothing. Never invent a fact or a reason, and never paste a credential.
4. Leave \`idempotency: false\` unless the task is safe to run twice.
5. Run \`handoff check\` and mend what it finds. Editing a packet that has gone out does not send it again: write a new one.

What upstream packets and receipts know reaches a packet by itself, so write only what is new. To drop an item that no longer holds, quote it: \`waives: [{ruled_out: TEXT, reason: WHY}]\`, or likewise \`conclusion\`, \`to_verify\`, \`section\` and, only if the user lifted it, \`constraint\`. As a receiver, put each conclusion, ruled-out path or doubt that you disprove, reopen or settle in your receipt, by its label: \`"corrections": [{"item": "V1", "finding": "…"}]\`.`,
    `## 把工作交给另一个智能体

请写一个交接包：\`${folder}/\` 下的一个 Markdown 文件。它只发出一次：在拉取请求合并之后，或用 \`handoff run ID\` 立即运行。

动笔之前，先运行 \`handoff recall "关键词"\`，查看以往的交接包和回执得出了什么、排除了什么。沿用之前请先核实。如果你有 \`handoff\` 技能，请先阅读：其中说明了子智能体和 MCP 工具的用法。

1. 运行 \`handoff new ID --from 你 --to 对方\`，或把 \`${folder}/_template.md\` 复制为 \`${folder}/ID.md\`。小任务加上 \`--task "…"\` 即可，无需再填写。接续已有的交接包时，运行 \`handoff next 上一跳 ID\`。
2. 替换所有 \`<…>\`。接收方没有看过你的对话。
   - 验收标准：工作完成时成立、可以检验的事。
   - 结论：3 到 5 条已确认的事实，每条附上依据：反引号中的路径和行号、URL、提交，或 \`（来源：用户）\`。
   - 约束：硬性条件和禁止事项，照原话写。
   - 已排除：每个失败的做法及其原因。
   - 待验证：你拿不准的地方。
3. 没有内容的字段写 \`无\`。不要编造事实或原因，也不要粘贴凭据。
4. 除非任务可以安全地重复执行，否则保留 \`idempotency: false\`。
5. 运行 \`handoff check\` 并修正它指出的问题。修改已发出的交接包不会再次发送，请另写一个。

上游交接包和回执中的内容会自动传来，只需写新增的。要去掉不再成立的条目，请引用它：\`waives: [{ruled_out: 文字, reason: 原因}]\`；\`conclusion\`、\`to_verify\`、\`section\` 同理，\`constraint\` 则只在用户解除该约束时才可使用。作为接收方，推翻结论、重新开放已排除的做法或解决疑点时，请按标签写进回执：\`"corrections": [{"item": "V1", "finding": "…"}]\`。`,
  );
