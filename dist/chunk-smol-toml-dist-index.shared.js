import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  digest
} from "./chunk-ledger-messages.shared.js";
import {
  decodeText,
  describeSections,
  readOne,
  require_dist
} from "./chunk-packet-tree.shared.js";
import {
  _enum,
  fieldTitle,
  looseObject,
  record,
  string
} from "./chunk-prompt-results.shared.js";
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  Failure,
  quote,
  quoteAll,
  shellLine,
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

1. Run \`handoff new ID --from YOU --to THEM\`, or copy \`${folder}/_template.md\` to \`${folder}/ID.md\`. Add \`--light\` for a small task. To follow on from a packet, run \`handoff next PARENT ID\`.
2. Replace every \`<…>\`. The receiver has not seen your conversation.
   - Acceptance criteria: what is checkably true when the work is done.
   - Conclusions: 3 to 5 established facts, each with its source.
   - Constraints: hard conditions and prohibitions, word for word.
   - Ruled out: each path that failed, with the reason.
   - To verify: what you doubt.
3. Write \`None\` in a field that has nothing. Never invent a fact or a reason, and never paste a credential.
4. Leave \`idempotency: false\` unless the task is safe to run twice.
5. Run \`handoff check\` and mend what it finds. Editing a packet that has gone out does not send it again: write a new one.`,
  `## 把工作交给另一个智能体

请写一个交接包：\`${folder}/\` 下的一个 Markdown 文件。它只发出一次：在拉取请求合并之后，或用 \`handoff run ID\` 立即运行。

动笔之前，先运行 \`handoff recall "关键词"\`，查看以往的交接包和回执得出了什么、排除了什么。沿用之前请先核实。如果你有 \`handoff\` 技能，请先阅读：其中说明了子智能体和 MCP 工具的用法。

1. 运行 \`handoff new ID --from 你 --to 对方\`，或把 \`${folder}/_template.md\` 复制为 \`${folder}/ID.md\`。小任务可加 \`--light\`。接续已有的交接包时，运行 \`handoff next 上一跳 ID\`。
2. 替换所有 \`<…>\`。接收方没有看过你的对话。
   - 验收标准：工作完成时成立、可以检验的事。
   - 结论：3 到 5 条已确认的事实，每条附上依据。
   - 约束：硬性条件和禁止事项，照原话写。
   - 已排除：每个失败的做法及其原因。
   - 待验证：你拿不准的地方。
3. 没有内容的字段写 \`无\`。不要编造事实或原因，也不要粘贴凭据。
4. 除非任务可以安全地重复执行，否则保留 \`idempotency: false\`。
5. 运行 \`handoff check\` 并修正它指出的问题。修改已发出的交接包不会再次发送，请另写一个。`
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

// src/git/clone.ts
function gitDirectory(git) {
  const { ok, stdout, error } = git.tryRun(["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  if (ok) return stdout.toString().trim();
  if (/not a git repository/i.test(error)) return void 0;
  throw gitFailures.failed("rev-parse", error);
}
function originUrl(git) {
  return git.maybe(["remote", "get-url", "origin"]);
}
function deleteRef(git, ref) {
  git.text(["update-ref", "-d", ref]);
}
function moveRef(git, ref, commit, previous) {
  return git.tryRun(["update-ref", ref, commit, previous ?? ""]).ok;
}
function hasWorkBeyond(git, commit, folder) {
  const differsFrom = (base) => !git.tryRun(["diff-index", "--quiet", "--cached", "--diff-filter=AM", base, "--", folder]).ok;
  if (differsFrom(commit) && differsFrom(git.maybe(["merge-base", "HEAD", commit]) ?? commit)) return true;
  return Boolean(git.maybe(["ls-files", "--others", "--modified", "--exclude-standard", "--", folder]));
}
function filterIgnored(git, paths) {
  const { stdout } = git.with({ GIT_LITERAL_PATHSPECS: "0" }).tryRun(["check-ignore", "-z", "--stdin"], paths.join("\0"));
  return stdout.toString().split("\0").filter(Boolean);
}

// src/git/own-refs.ts
var OwnRefs = class {
  constructor(git) {
    this.git = git;
  }
  git;
  advertise(refs) {
    return Promise.resolve(this.list(refs));
  }
  list(refs) {
    const listed = this.git.text(["for-each-ref", "--format=%(refname) %(objectname)", ...refs]).split("\n");
    return {
      refs: new Map(listed.filter(Boolean).map((line) => line.split(" "))),
      head: void 0
    };
  }
  fetch() {
    return Promise.resolve();
  }
  swap(updates, commit) {
    const commands = updates.map(
      ({ ref, expected }) => expected ? `update ${ref} ${commit} ${expected}
` : `create ${ref} ${commit}
`
    );
    const { ok, error } = this.git.tryRun(["update-ref", "--stdin"], commands.join(""));
    return Promise.resolve(ok ? void 0 : error);
  }
  /** Candidates for the default branch, without asking a remote: `origin`'s, the usual names, the current branch. */
  defaultBranches() {
    const target = (ref) => this.git.maybe(["symbolic-ref", "--quiet", ref])?.replace(/^refs\/(heads|remotes\/origin)\//, "");
    const usual = [this.git.maybe(["config", "init.defaultBranch"]), "main", "master"];
    return [target("refs/remotes/origin/HEAD"), ...usual, target("HEAD")].flatMap(
      (name) => name ? `refs/heads/${name}` : []
    );
  }
  /** The name of the first candidate that exists here or was fetched. Before any commit, the current branch. */
  defaultBranch() {
    const names = this.defaultBranches().map((ref) => ref.replace("refs/heads/", ""));
    const exists = (name) => this.git.commitAt(`refs/remotes/origin/${name}`) ?? this.git.commitAt(`refs/heads/${name}`);
    return names.find(exists) ?? (this.git.maybe(["branch", "--show-current"]) || "main");
  }
};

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

// src/git/remote-url.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
function parseRemoteUrl(url) {
  const { scheme, host, path } = (/^(?<scheme>[\w+]+):\/\/(?:[^/]*@)?(?<host>\[.*?\]|[^/:]*)(?::\d*)?(?<path>.*)$/.exec(url) ?? /^(?:[^/:]*@)?(?<host>[^/:]{2,}):(?<path>.*)$/.exec(url))?.groups ?? { path: url };
  return {
    host: host || void 0,
    isSsh: Boolean(host) && (scheme ?? "ssh").includes("ssh"),
    path: (path ?? "").replace(/^\/+|(\/?\.git)?\/*$/g, "")
  };
}
function resolveSshAlias(alias) {
  const { stdout } = (0, import_node_child_process.spawnSync)("ssh", ["-G", "--", alias], { encoding: "utf8", timeout: 5e3 });
  return /^hostname (.+)$/m.exec(stdout ?? "")?.[1] ?? alias;
}
function pushesElsewhere(git) {
  const listing = git.text(["remote", "--verbose"]);
  const paths = (use) => [...listing.matchAll(new RegExp(`^origin\\t(.*) \\(${use}\\)`, "gm"))].map(
    ([, url = ""]) => parseRemoteUrl(url).path.toLowerCase()
  );
  const [read] = paths("fetch");
  return read !== void 0 && !paths("push").includes(read);
}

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
  const series = (each) => each.split(".", 2).join(".");
  const order = series(version).localeCompare(series("0.2.0"), "en", { numeric: true });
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
    "what this side rules out is an argument, and forbids nobody",
    "这一方排除的做法只是论点，不对任何人构成禁止"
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

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};
var supportedEols = ["\n", "\r", "\r\n"];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count) {
  let result = "";
  for (let i = 0; i < count; i++) {
    result += s;
  }
  return result;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
  for (let i = 0; i < text.length; i++) {
    const ch = text.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text.length && text.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text, offset) {
  return "\r\n".indexOf(text.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parse(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString2(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString2(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray2() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray2();
      case 1:
        return parseObject();
      case 10:
        return parseString2(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
  const path = originalPath.slice();
  const errors = [];
  const root = parseTree(text, errors);
  let parent = void 0;
  let lastSegment = void 0;
  while (path.length > 0) {
    lastSegment = path.pop();
    parent = findNodeAtLocation(root, path);
    if (parent === void 0 && value !== void 0) {
      if (typeof lastSegment === "string") {
        value = { [lastSegment]: value };
      } else {
        value = [value];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
      }
    } else {
      if (value === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text, edit, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit;
      if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit;
      if (parent.children.length === 1) {
        edit = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text, edit, options);
    } else if (value !== void 0) {
      let edit;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text, edit, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text, edit, options) {
  if (!options.formattingOptions) {
    return [edit];
  }
  let newText = applyEdit(text, edit);
  let begin = edit.offset;
  let end = edit.offset + edit.content.length;
  if (edit.length === 0 || edit.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit2 = edits[i];
    newText = applyEdit(newText, edit2);
    begin = Math.min(begin, edit2.offset);
    end = Math.max(end, edit2.offset + edit2.length);
    end += edit2.content.length - edit2.length;
  }
  const editLength = text.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text, edit) {
  return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parse2 = parse;
var parseTree2 = parseTree;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function modify(text, path, value, options) {
  return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text = applyEdit(text, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text;
}

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string2, ptr) {
  let lines = string2.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string2, line, column) {
  let lines = string2.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit2(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit2(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit2(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit2(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit2(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit2(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t3 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t3, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t3 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t3, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t3 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t3, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t2 = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t2, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t2 = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t2, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t2 = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t2 = hasOwn ? t2[k] : t2[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t2, k)) && (typeof t2[k] !== "object" || seen.has(t2[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t2 = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t2, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t2 && typeof (t2[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t2 = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t2 = hasOwn ? t2[k] : t2[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t2.length - 1;
        t2 = t2[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t2, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t2, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t2[k] = [];
    }
    t2[k].push(t2 = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t2 = hasOwn ? t2[k] : t2[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t2, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse3(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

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
  parse2 as parse,
  parseTree2 as parseTree,
  modify,
  applyEdits,
  TomlError,
  parse3 as parse2,
  gitDirectory,
  originUrl,
  deleteRef,
  moveRef,
  hasWorkBeyond,
  filterIgnored,
  OwnRefs,
  parseRemoteUrl,
  resolveSshAlias,
  pushesElsewhere,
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
  wasSetUpElsewhere,
  blanks,
  blankBeside,
  blankBesideRules,
  templateWords,
  authoringWords,
  authoringFailures
};
