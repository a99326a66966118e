import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  originUrl,
  parseRemoteUrl
} from "./chunk-git-remote-url.shared.js";
import {
  digest
} from "./chunk-packet-verification.shared.js";
import {
  readOne
} from "./chunk-packet-tree.shared.js";
import {
  _enum,
  decodeText,
  looseObject,
  record,
  require_dist,
  string
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/authoring/setup/messages.ts
var initWords = {
  appended: (path) => t(`Added a block to ${quote(path)}.`, `已在 ${quote(path)} 末尾添加一段说明。`),
  merged: (path) => t(`Added settings to ${quote(path)}.`, `已向 ${quote(path)} 添加设置。`),
  kept: (path) => t(`Kept ${quote(path, 300)}, which exists already.`, `${quote(path, 300)} 已存在，保持不变。`),
  leftToDo: t("\nLeft to do:", "\n接下来：")
};
var initSteps = {
  repository: t(
    "Run `git init`: this folder is not a git repository yet.",
    "运行 `git init`：此目录还不是 git 仓库。"
  ),
  ignored: (paths) => t(
    `Git ignores ${quoteAll(paths)}. Add them with \`git add --force\`.`,
    `git 会忽略 ${quoteAll(paths, "、")}。请用 \`git add --force\` 添加。`
  ),
  notes: (path) => t(
    `${quote(path)} is a link or not UTF-8 text, so nothing was added to it. Copy the block from the package's \`docs/agents.md\`.`,
    `${quote(path)} 是符号链接或不是 UTF-8 文本，因此未添加内容。请从本软件包的 \`docs/agents.md\` 复制该段说明。`
  ),
  agent: (agent, path) => t(
    `Add \`${agent}: { target: repository_dispatch }\` under \`agents\` in ${quote(path)}, and list every other receiver there too.`,
    `在 ${quote(path)} 的 \`agents\` 下添加 \`${agent}: { target: repository_dispatch }\`，并把其他接收方也列在那里。`
  ),
  secret: (name) => t(
    `Add the secret \`${name}\` to an environment named \`handoff\` (Settings → Environments), or to the repository.`,
    `把密钥 \`${name}\` 添加到名为 \`handoff\` 的环境（Settings → Environments），或添加到仓库。`
  ),
  pullRequests: t(
    "Turn on “Allow GitHub Actions to create and approve pull requests” (Settings → Actions → General), so that the agent's edits can become one.",
    "开启“Allow GitHub Actions to create and approve pull requests”（Settings → Actions → General），智能体的修改才能成为拉取请求。"
  ),
  merge: (branch) => t(
    `Commit these files and merge them into ${quote(branch)}. If that is not the default branch, correct it in the dispatch workflow.`,
    `提交这些文件并合并到 ${quote(branch)}。如果它不是默认分支，请在分发工作流中改正。`
  ),
  origin: t(
    "Add the remote `origin`, and run `handoff init` again so that it records the repository. Otherwise the first dispatch takes this for a copy, and asks before it sends.",
    "添加远程仓库 `origin` 后再运行一次 `handoff init`，让它记下这个仓库。否则首次分发会把这里当作副本，发送前先询问。"
  ),
  ledger: t(
    "There are packets but no ledger, and dispatch starts one by itself only when the default branch had no packets before the merge. If it has some, run `handoff ledger init --adopt` (never send them) or `--send`.",
    "仓库里已有交接包，但还没有账本；只有合并前默认分支上没有交接包时，分发才会自行创建账本。如果已经有，请运行 `handoff ledger init --adopt`（永不发送它们）或 `--send`。"
  ),
  requiredCheck: (check, branch) => t(
    `Require a review and the check \`${check}\` on ${quote(branch)} (Settings → Rules). Until then, anyone who can push can send work.`,
    `为 ${quote(branch)} 要求评审和 \`${check}\` 检查（Settings → Rules）。在此之前，任何能推送的人都能发出任务。`
  ),
  pin: t(
    "The workflows name other actions by version tag, which their owners can move. Pin them to commits if your policy asks for that.",
    "工作流通过版本标签引用其他 Action，而标签可被其所有者移动。如有需要，请固定到具体的提交。"
  ),
  packet: (to) => t(
    `Write a packet: \`handoff new first-task --to ${to} --task "…"\`.`,
    `写一个交接包：\`handoff new first-task --to ${to} --task "…"\`。`
  ),
  run: (to) => t(
    `Run a task: \`handoff run --to ${to} --task "…"\`.`,
    `运行一项任务：\`handoff run --to ${to} --task "…"\`。`
  )
};
var initFailures = {
  badAction: (reference) => new Failure(
    "usage",
    t(
      `${quote(reference)} does not name an Action. Write \`--action OWNER/REPO@REF\`.`,
      `${quote(reference)} 不是有效的 Action 引用。请写成 \`--action OWNER/REPO@REF\`。`
    )
  ),
  configOutside: (path) => new Failure(
    "usage",
    t(
      `${quote(path, 300)} is outside the repository, where a workflow cannot read it. Choose a path inside.`,
      `${quote(path, 300)} 不在仓库内，工作流无法读取。请选择仓库内的路径。`
    )
  ),
  notAFolder: (path) => new Failure(
    "unreadable",
    t(
      `${quote(path, 300)} is a link or a file where a folder is needed, so nothing was written.`,
      `${quote(path, 300)} 是符号链接或文件，而这里需要目录，未写入任何内容。`
    ),
    1
  )
};
var setupWords = {
  config: t("`handoff schema config` describes every key.", "`handoff schema config` 会说明每个键。"),
  asIssues: t(
    "Each packet that is dispatched becomes an issue. Closing the issue settles the packet.",
    "每个被分发的交接包会成为一个 issue，关闭 issue 即了结该交接包。"
  ),
  issueTokens: t(
    "An issue opened with GITHUB_TOKEN starts no workflow. If one should, give dispatch an app's token as `token`.",
    "用 GITHUB_TOKEN 创建的 issue 不会触发工作流。如需触发，请把应用的令牌作为 `token` 传给分发步骤。"
  ),
  agents: t(
    "A packet to anyone who is not listed here fails the check.",
    "接收方不在此列的交接包无法通过检查。"
  ),
  timeout: t(
    "Longer than the receiver's own limit, so that it only catches a run that never reports.",
    "比接收工作流自身的时限更长，只用于发现始终没有回报的运行。"
  ),
  tags: t(
    "The handoff workflows name these actions by version tag. Every other action needs a commit hash.",
    "交接工作流通过版本标签引用以下 Action。其他 Action 仍须固定到提交哈希。"
  ),
  noPaths: t(
    "No paths filter: a required check that is skipped would block every other pull request.",
    "不要加 paths 过滤：必需的检查一旦被跳过，其他拉取请求都会无法合并。"
  ),
  comments: t(
    "A comment only wakes dispatch, which runs the default branch's code and checks who wrote each receipt.",
    "评论只会唤醒分发；分发运行的是默认分支的代码，并会核对每份回执的作者。"
  ),
  commands: t(
    "Acts on `/handoff` comments, and on reviews that request changes, from people with write access.",
    "处理有写权限的人发出的 `/handoff` 评论，以及要求修改的评审。"
  ),
  notAgents: t(
    "Never an agent's branch, where its edits may have replaced the Action.",
    "绝不检出智能体的分支：它的修改可能已替换掉本 Action。"
  ),
  verifyEvent: t(
    "The second comes from `/handoff verify`, and runs only the last two jobs.",
    "第二种事件来自 `/handoff verify`，只运行最后两个任务。"
  ),
  toComment: t("for the comment and the label", "用于评论和标签"),
  toLedger: t("for the ledger branch", "用于账本分支"),
  toLabels: t("to create the labels", "用于创建标签"),
  toIssues: t(
    "to create the labels, and for packets that go out as issues",
    "用于创建标签，以及以 issue 形式发出的交接包"
  ),
  toBranch: t("for the branch that holds the edits", "用于存放修改的分支"),
  toOpen: t("to open the pull request", "用于创建拉取请求"),
  schedule: t("Catches a lost run, and attempts that timed out.", "用于补上丢失的运行，并发现超时的尝试。"),
  formMode: t(
    "Answer a blocked packet, send one again, or settle one by hand",
    "回答受阻的交接包、重新发送，或手动了结"
  ),
  formId: t("The packet's id", "交接包的 id"),
  formText: t(
    "The answer, the note for a retry, or the reason to resolve",
    "回答、重试时的说明，或了结的原因"
  ),
  formAs: t("For resolve, the state to give it", "用于 resolve：要设定的状态"),
  formTo: t("For retry: another agent that takes over", "用于 retry：改由哪个智能体接手"),
  formForce: t("For retry, although it is not idempotent", "用于 retry：即使它不是幂等的"),
  noQueue: t(
    "No concurrency group: GitHub replaces a run that is waiting in one, and its text would be lost.",
    "不要设置并发组：GitHub 会替换在其中排队的运行，填写的内容会随之丢失。"
  ),
  ownFile: t(
    "In a file of its own, since GitHub disables a whole workflow that has a schedule: in a fork, or after 60 idle days.",
    "单独成一个文件：在复刻中或闲置 60 天后，GitHub 会停用带有定时触发的整个工作流。"
  ),
  ownPackets: t(
    "Every receiver hears every packet, and takes only its own.",
    "每个接收工作流都会收到全部事件，但只领取发给自己的交接包。"
  ),
  readOnly: t("The agent gets a token that can write nothing.", "智能体拿到的令牌没有任何写权限。"),
  render: t(
    "Refuses a re-run, so that the work is never done twice.",
    "重新运行时会被拒绝，因此工作不会执行两次。"
  ),
  environment: t(
    "Keep the key in this environment and limit it to the default branch, so that no pull request can read it.",
    "把密钥放在此环境中并限定为默认分支，拉取请求就无法读取它。"
  ),
  spareCopy: t("Copy the Action out of the agent's way", "把 Action 复制到智能体不会改动的位置"),
  stepLimit: t(
    "Below the job's limit, which would cancel the run and could lose the edits.",
    "须短于整个任务的时限，否则运行会被取消，修改可能丢失。"
  ),
  byPath: t(
    "The packet goes into the system prompt, which outlasts a compaction and is not printed to the log.",
    "交接包放在系统提示词中：它在上下文压缩后仍然保留，也不会打印到日志里。"
  ),
  readPrompt: t(
    "Carry out the handoff at the end of your system prompt.",
    "请完成系统提示词末尾的交接任务。"
  ),
  foreground: t(
    "A sub-agent in the background can end the run with no receipt.",
    "后台运行的子智能体可能使运行在没有回执的情况下结束。"
  ),
  tools: t(
    `Claude may edit files and run the packet's checks. To allow more, add a line such as --allowedTools "Bash(npm run *)".`,
    'Claude 可以修改文件并运行交接包的检查。如需更多权限，请加一行，例如 --allowedTools "Bash(npm run *)"。'
  ),
  packDecides: t(
    "The next step tells a failure from a rate limit or a receipt in plain text, and decides how the job ends.",
    "下一步会区分失败、限流和纯文本回执，并决定任务的结果。"
  ),
  marksProcesses: t(
    "Marks the agent's processes, so that the next step can end any that are left.",
    "标记智能体的进程，以便下一步结束残留的进程。"
  ),
  toMask: t("So that it can be kept out of the result and the edits.", "用于防止它出现在结果和修改中。"),
  toDownload: t("to download the artifacts in a re-run", "用于在重新运行时下载构件"),
  keepEdits: t(
    "Keep the result and the edits, even of an agent that died",
    "保存结果和修改（即使智能体中途失败）"
  ),
  noSecrets: t(
    "This job runs the agent's code. Give it no secret, and no token that can write.",
    "此任务会运行智能体写的代码。不要给它任何密钥或有写权限的令牌。"
  ),
  toolchain: t(
    "Install here what the config's `setup` and `checks` need.",
    "在此安装配置中 `setup` 和 `checks` 所需的工具。"
  ),
  ownCopy: t("A fresh checkout, which the agent's edits never reach.", "全新的检出，不含智能体的任何修改。")
};
var agentNotes = (folder) => t(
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

上游交接包和回执中的内容会自动传来，只需写新增的。要去掉不再成立的条目，请引用它：\`waives: [{ruled_out: 文字, reason: 原因}]\`；\`conclusion\`、\`to_verify\`、\`section\` 同理，\`constraint\` 则只在用户解除该约束时才可使用。作为接收方，推翻结论、重新开放已排除的做法或解决疑点时，请按标签写进回执：\`"corrections": [{"item": "V1", "finding": "…"}]\`。`
);

// src/authoring/setup/setup.ts
var import_yaml = __toESM(require_dist(), 1);
var ACTIONS = {
  checkout: "actions/checkout@v6",
  upload: "actions/upload-artifact@v7",
  download: "actions/download-artifact@v8",
  claude: "anthropics/claude-code-action@v1",
  // v1.12 can hang once the work is done: openai/codex-action#169.
  codex: "openai/codex-action@v1.11"
};
var COPY_FOLDER = ".github/actions/handoff";
function setupTranslator({
  language
}) {
  return (key) => setupWords[key][language];
}
function scalar(value) {
  return (0, import_yaml.stringify)(value, { lineWidth: 0, blockQuote: false }).trimEnd();
}
var DISPATCH_WORKFLOW = "handoff-dispatch.yml";

// src/operations/setup/messages.ts
var upgradeWords = {
  replaced: (path) => t(`Upgraded ${quote(path, 300)}.`, `已升级 ${quote(path, 300)}。`),
  conflict: (path) => t(
    `Left ${quote(path, 300)} as it is: the upgrade changes lines that you edited.`,
    `${quote(path, 300)} 保持不变：升级要改动的行你也修改过。`
  ),
  foreign: (path) => t(
    `Kept ${quote(path, 300)}, which \`handoff init\` did not write.`,
    `${quote(path, 300)} 不是 \`handoff init\` 写入的，保持不变。`
  ),
  upToDate: t("Everything is up to date.", "所有文件都已是最新。")
};
var upgradeSteps = {
  review: t("Read `git diff`, and commit these files.", "查看 `git diff`，然后提交这些文件。"),
  conflicts: (paths, suffix) => t(
    `Beside ${quoteAll(paths)} is a file ending in \`${suffix}\`, with your edits and the upgrade. Settle its conflicts and move it over the original, or delete it to go without the upgrade.`,
    `${quoteAll(paths, "、")} 旁边有一个以 \`${suffix}\` 结尾的文件，包含你的修改和升级内容。请解决其中的冲突后用它覆盖原文件；如不需要这次升级，删除它即可。`
  ),
  action: (reference) => t(
    `The workflows still run ${quote(reference)}. If that is older than this version, run \`handoff init --upgrade --action OWNER/REPO@REF\`.`,
    `工作流仍在使用 ${quote(reference)}。如果它比当前版本旧，请运行 \`handoff init --upgrade --action OWNER/REPO@REF\`。`
  )
};
var setupFailures = {
  older: (setUpBy, own) => new Failure(
    "setup-outdated",
    t(
      `This repository's workflows and Action are from handoff ${setUpBy}, and this is ${own}. They would pass over what is new, such as a limit in a packet. Run \`handoff init --upgrade\` and commit the result.`,
      `本仓库的工作流和 Action 来自 handoff ${setUpBy}，而当前版本是 ${own}。它们会忽略新增的内容，例如交接包里的限制。请运行 \`handoff init --upgrade\` 并提交结果。`
    )
  ),
  newer: (setUpBy, own) => new Failure(
    "program-outdated",
    t(
      `This repository was set up by handoff ${quote(setUpBy)}, and this is ${own}. Install that version or a later one.`,
      `本仓库由 handoff ${quote(setUpBy)} 设置，而当前版本是 ${own}。请安装该版本或更新的版本。`
    )
  ),
  damagedRecord: (path) => new Failure(
    "unreadable",
    t(
      `${quote(path)} is damaged, or has a merge conflict. Restore it from git, taking either side of a conflict.`,
      `${quote(path)} 已损坏或存在合并冲突。请从 git 还原；如有冲突，任取一方即可。`
    )
  ),
  flagNeeded: (flag) => new Failure(
    "usage",
    t(
      `These workflows were written with \`${flag}\`, by a version that did not record it. Run \`handoff init --upgrade\` with that option once.`,
      `这些工作流写入时用了 \`${flag}\`，而当时的版本没有记录它。请带上该选项运行一次 \`handoff init --upgrade\`。`
    )
  ),
  notSetUp: () => new Failure(
    "usage",
    t(
      "There is no workflow, hook or skill here that `handoff init` wrote, so there is nothing to upgrade. Run `handoff init`.",
      "这里没有 `handoff init` 写入的工作流、钩子或技能，因此无可升级。请运行 `handoff init`。"
    )
  ),
  uncommitted: (paths) => new Failure(
    "uncommitted",
    t(
      `An upgrade would overwrite what is not committed in ${quoteAll(paths)}, so nothing was written. Commit, restore or delete that first.`,
      `升级会覆盖 ${quoteAll(paths, "、")} 中尚未提交的内容，因此未写入任何文件。请先提交、还原或删除。`
    ),
    1
  ),
  notAFile: (path) => new Failure(
    "unreadable",
    t(
      `${quote(path, 300)} is a link or a folder where a file is needed, so nothing was written. Move it away first.`,
      `${quote(path, 300)} 是符号链接或目录，而这里需要文件，未写入任何内容。请先把它移走。`
    ),
    1
  )
};

// src/operations/setup/record.ts
var RECORD_PATH = ".github/handoff-setup.json";
var BEFORE_RECORDS = "0.1.0";
var FOLDER = "folder:";
var workflowsSchema = looseObject({
  /** Of the `handoff` that last wrote them, and the copy of the Action. */
  version: string().regex(/^\d+\.\d+\.\d+/),
  language: _enum(["en", "zh"]),
  branch: string(),
  config: string(),
  action: string().optional()
});
var recordSchema = looseObject({
  /** One of `identities`. */
  repository: string(),
  workflows: workflowsSchema.optional(),
  /** Each workflow and skill as it was written, by path. An upgrade tells the user's edits from these. */
  written: record(string(), string())
});
function readRecord(tree) {
  if (!tree.kindOf(RECORD_PATH)) return void 0;
  try {
    return recordSchema.parse(JSON.parse(decodeText(readOne(tree, RECORD_PATH)) ?? ""));
  } catch {
    throw setupFailures.damagedRecord(RECORD_PATH);
  }
}
function recordText(record2) {
  const { repository, workflows, written, ...unknown } = record2;
  return `${JSON.stringify({ repository, workflows, ...unknown, written }, void 0, 2)}
`;
}
function choicesOf({ language, branch, configPath, action }) {
  return { version: "0.2.0", language, branch, config: configPath, action };
}
function compareVersions(tree) {
  const version = readRecord(tree)?.workflows?.version ?? (tree.kindOf(COPY_FOLDER) ? BEFORE_RECORDS : "0.2.0");
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const [ownMajor = 0, ownMinor = 0] = "0.2.0".split(".").map(Number);
  const order = major - ownMajor || minor - ownMinor;
  return { version, is: order < 0 ? "older" : order > 0 ? "newer" : "current" };
}
function requireCurrentSetup(tree) {
  const { version, is } = compareVersions(tree);
  if (is !== "current") throw setupFailures[is](version, "0.2.0");
}
function identities(git) {
  const url = originUrl(git);
  const name = url && parseRemoteUrl(url).path.split(/[/\\]/).slice(-2).join("/").toLowerCase();
  return [...name ? [name] : [], `${FOLDER}${digest(git.directory, 12)}`];
}
function repositoryToRecord(git, record2) {
  const own = identities(git);
  return !record2 || own.includes(record2.repository) ? own[0] : record2.repository;
}
function wasSetUpElsewhere(git, tree, hasPackets) {
  const repository = readRecord(tree)?.repository;
  if (!repository || identities(git).includes(repository)) return false;
  return hasPackets || !repository.startsWith(FOLDER);
}

export {
  initWords,
  initSteps,
  initFailures,
  agentNotes,
  ACTIONS,
  COPY_FOLDER,
  setupTranslator,
  scalar,
  DISPATCH_WORKFLOW,
  upgradeWords,
  upgradeSteps,
  setupFailures,
  RECORD_PATH,
  readRecord,
  recordText,
  choicesOf,
  compareVersions,
  requireCurrentSetup,
  repositoryToRecord,
  wasSetUpElsewhere
};
