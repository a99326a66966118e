import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Failure,
  codeSpan,
  joinTexts,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/git/messages.ts
var detail = (error) => quote(error, 400);
var READ_ONLY = t(
  "An agent's sandbox may make `.git` read-only. Use the tools of `handoff mcp`, or have this command run outside the sandbox.",
  "智能体的沙箱可能把 `.git` 设为只读。请改用 `handoff mcp` 的工具，或请人在沙箱外运行此命令。"
);
var gitFailures = {
  notInstalled: () => new Failure(
    "git-missing",
    t(
      "git is not on the PATH. Install git 2.38 or later.",
      "PATH 中找不到 git。请安装 git 2.38 或更高版本。"
    )
  ),
  noRepository: () => new Failure(
    "no-repository",
    t(
      "This is not a git repository. Run `git init`, or in a workflow run `actions/checkout` first.",
      "这里不是 git 仓库。请运行 `git init`；在工作流中请先运行 `actions/checkout`。"
    )
  ),
  noCommit: () => new Failure(
    "no-commit",
    t(
      "There is no commit yet, and only committed packets go out. Commit them first.",
      "还没有任何提交，而只有已提交的交接包才会发出。请先提交。"
    )
  ),
  noOrigin: (other) => new Failure(
    "no-origin",
    t(
      `The ledger is shared through the remote \`origin\`, and this clone has none. Run ${quote(`git remote rename ${other} origin`)}, or rehearse with \`--local\`.`,
      `账本通过远程仓库 \`origin\` 共享，而本克隆没有这个远程。请运行 ${quote(`git remote rename ${other} origin`)}，或用 \`--local\` 演练。`
    )
  ),
  noDefaultBranch: () => new Failure(
    "no-default-branch",
    t(
      "`origin` has no default branch, and no other branch is ever dispatched. Push one, or rehearse with `--local`.",
      "`origin` 没有默认分支，而其他分支永远不会被分发。请先推送，或用 `--local` 演练。"
    )
  ),
  unknownRevision: (revision) => new Failure(
    "usage",
    t(
      `${quote(revision)} is not a commit here. Name a branch such as \`origin/main\`.`,
      `${quote(revision)} 不是这里的提交。请写分支名，如 \`origin/main\`。`
    )
  ),
  unreachable: (error) => new Failure(
    "git-failed",
    t(
      `\`origin\` cannot be read: ${detail(error)}. Check the connection, which an agent's sandbox may lack, and that the token is valid and may read the repository.`,
      `无法读取 \`origin\`：${detail(error)}。请检查网络连接（智能体的沙箱可能没有网络），并确认令牌有效且有读取权限。`
    )
  ),
  fetch: (commit, error) => new Failure(
    "git-failed",
    t(
      `Commit ${quote(commit)} cannot be fetched from \`origin\`: ${detail(error)}. Check that it exists and that the token may read the repository.`,
      `无法从 \`origin\` 获取提交 ${quote(commit)}：${detail(error)}。请确认它存在，且令牌有读取权限。`
    )
  ),
  merge: (error) => new Failure(
    "git-failed",
    t(
      `The merge result cannot be computed: ${detail(error)}. This needs git 2.38 or later.`,
      `无法计算合并结果：${detail(error)}。此操作需要 git 2.38 或更高版本。`
    )
  ),
  patchRefused: (base, error) => new Failure(
    "git-failed",
    t(
      `The patch does not apply to ${quote(base)}, where the work started: ${detail(error)}. The file is untouched. Apply it by hand with \`git apply --reject\`.`,
      `补丁无法应用到工作的起点 ${quote(base)}：${detail(error)}。补丁文件未被改动，请用 \`git apply --reject\` 手动应用。`
    )
  ),
  failed: (command, error) => {
    const what = t(
      `${quote(`git ${command}`)} failed: ${detail(error)}`,
      `${quote(`git ${command}`)} 失败：${detail(error)}`
    );
    return new Failure(
      "git-failed",
      error.includes("Read-only file system") ? joinTexts([what, READ_ONLY]) : what
    );
  }
};
var unwritable = (en, zh) => new Failure("ledger-unwritable", t(en, zh));
var TURN_OFF_MIRROR = quote("git push origin HEAD:refs/heads/handoff-no-mirror");
var pushFailures = {
  secretFound: (link) => unwritable(
    `The ledger cannot be written: push protection found a secret in the receipt or prompt that was to be stored. Take it out and run this again.${link ? ` If it is no secret, allow it at ${codeSpan(link)}.` : ""}`,
    `无法写入账本：推送保护在待保存的回执或提示词中发现了密钥。请删除后重新运行。${link ? `如果它不是密钥，请在 ${codeSpan(link)} 放行。` : ""}`
  ),
  noAnswer: (error) => unwritable(
    `The ledger cannot be written, because the push got no answer or a server error: ${detail(error)}. Check the connection and run this again. For a slow host, raise \`HANDOFF_TIMEOUT_MS\`.`,
    `无法写入账本，推送没有得到响应或遇到服务器错误：${detail(error)}。请检查网络连接后重新运行。如果服务器较慢，请调大 \`HANDOFF_TIMEOUT_MS\`。`
  ),
  mirrorRefused: (refusal) => unwritable(
    `The ledger cannot be written, because the host refuses its mirror, \`refs/handoff/ledger\`: ${detail(refusal)}. Allow that ref, or run ${TURN_OFF_MIRROR} to do without it. A fresh checkout then cannot tell that \`handoff-ledger\` was rewound, so block force pushes and deletion on that branch.`,
    `无法写入账本，服务器拒绝了它的镜像 \`refs/handoff/ledger\`：${detail(refusal)}。请允许该引用，或运行 ${TURN_OFF_MIRROR} 停用镜像。停用后，全新的检出无法发现 \`handoff-ledger\` 被回退，因此请禁止强制推送和删除该分支。`
  )
};

export {
  READ_ONLY,
  gitFailures,
  pushFailures
};
