import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  agentNotes,
  initFailures,
  initWords
} from "./chunk-authoring-setup-messages.shared.js";
import {
  Failure,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";

// src/operations/setup/files.ts
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
var ACTION_REFERENCE = /^\w[\w-]*(\/[\w.-]+)+@[\w./-]+$/;
function requireValidOptions({ configPath }, options) {
  if (options.action !== void 0 && !ACTION_REFERENCE.test(options.action))
    throw initFailures.badAction(options.action);
  if (configPath.startsWith("../")) throw initFailures.configOutside(configPath);
}
function sendsIssues({ default_target, agents }) {
  return default_target === "issue" || Object.values(agents).some(({ target }) => target === "issue");
}
function bundledAction() {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  return {
    manifest: read("../action.yml"),
    code: read("action.js"),
    licences: read("licenses.txt")
  };
}
function requireParentFolders(workspace, path) {
  const folder = posix.dirname(path);
  if (folder === ".") return;
  requireParentFolders(workspace, folder);
  if ((workspace.tree.kindOf(folder) ?? "folder") !== "folder") throw initFailures.notAFolder(folder);
}
function readText({ tree, root }, path) {
  const kind = tree.kindOf(path);
  if (kind !== "file") return kind === void 0 ? "" : void 0;
  const text = readFileSync(join(root, path), "utf8");
  return text.includes("�") ? void 0 : text;
}
function listSteps(byCode, language) {
  const steps = Object.entries(byCode).filter((step) => Boolean(step[1]));
  const numbered = steps.map(([, { en, zh }], index) => t(`${index + 1}. ${en}`, `${index + 1}. ${zh}`));
  return {
    todo: steps.map(([code, text]) => ({ code, message: text[language] })),
    text: steps.length > 0 ? [initWords.leftToDo, ...numbered] : []
  };
}

// src/authoring/setup/client-messages.ts
var clientSteps = {
  path: t(
    "See that `handoff` is on the PATH of everyone who uses these settings: they call it by name.",
    "确认使用这些设置的每个人的 PATH 中都有 `handoff`：设置按名称调用它。"
  ),
  trustClaude: t(
    "Start `claude` here and trust the folder. Until then `claude -p` needs `--allowedTools mcp__handoff`.",
    "在此目录启动 `claude` 并信任该目录。在此之前，`claude -p` 需要加上 `--allowedTools mcp__handoff`。"
  ),
  trustCodex: t(
    "Start `codex` here, trust the project, and trust the hooks with `/hooks`. Until then Codex skips them without a word.",
    "在此目录启动 `codex`，信任该项目，再用 `/hooks` 信任这些钩子。在此之前，Codex 会跳过它们且不作提示。"
  ),
  outsideSandbox: (paths) => t(
    `Decide whether you accept this: the hooks and tools run the config's checks and agents outside the client's sandbox, without asking. To withhold the tool \`run\`, remove \`--allow-run\` from ${quoteAll(paths)}.`,
    `请确认你接受这一点：钩子和工具会在客户端的沙箱之外运行配置中的检查和智能体，且不会询问。不想提供 \`run\` 工具，请从 ${quoteAll(paths, "、")} 中删去 \`--allow-run\`。`
  ),
  withoutRun: (paths) => t(
    `The server \`handoff\` in ${quoteAll(paths)} was kept as it is. For the tool \`run\`, add \`--allow-run\` to its \`args\`.`,
    `${quoteAll(paths, "、")} 中已有的 \`handoff\` 服务器保持不变。如需 \`run\` 工具，请在其 \`args\` 中加上 \`--allow-run\`。`
  )
};
function cannotMerge(path, why) {
  return new Failure(
    "unreadable",
    t(
      `Cannot add to ${quote(path)}, so nothing was written. ${why.en}`,
      `无法向 ${quote(path)} 添加设置，未写入任何内容。${why.zh}`
    ),
    1
  );
}
var clientFailures = {
  badSyntax: (path, format, line) => cannotMerge(
    path,
    t(
      `Line ${line} is not valid ${format}. Correct it, and run this again.`,
      `第 ${line} 行不是有效的 ${format}。请改正后重新运行。`
    )
  ),
  repeatedKey: (path, key, line) => cannotMerge(
    path,
    t(
      `Line ${line} repeats the key ${quote(key)}. Join the two, and run this again.`,
      `第 ${line} 行重复了键 ${quote(key)}。请合并两处后重新运行。`
    )
  ),
  badShape: (path, key) => cannotMerge(
    path,
    key === "" ? t("It must hold one JSON object.", "文件内容必须是一个 JSON 对象。") : t(
      `${quote(key)} is missing, or not of the type that the client reads there. Correct it, and run this again.`,
      `${quote(key)} 缺失，或其类型不是客户端所要求的。请改正后重新运行。`
    )
  ),
  closedTable: (path, key) => cannotMerge(
    path,
    t(
      `\`${key}\` is written as one value, which TOML lets nothing extend. Write each entry as a table \`[${key}.NAME]\`, and run this again.`,
      `\`${key}\` 写成了单个值，TOML 不允许再扩展它。请把每一项写成 \`[${key}.名称]\` 表后重新运行。`
    )
  ),
  notText: (path) => cannotMerge(
    path,
    t(
      "It is a link, a folder, or not UTF-8 text. Make it a plain UTF-8 file, and run this again.",
      "它是符号链接、目录，或不是 UTF-8 文本。请改为普通的 UTF-8 文件后重新运行。"
    )
  ),
  otherConfig: (path) => new Failure(
    "usage",
    t(
      `The hooks read the config at ${quote(path)} alone. Keep it there, and leave out \`--config\`.`,
      `钩子只读取 ${quote(path)} 处的配置。请把配置放在那里，并去掉 \`--config\`。`
    )
  )
};

// src/authoring/setup/hooks.ts
var HOOK_COMMAND = "handoff hook";
var BRIEF = { type: "command", command: HOOK_COMMAND, timeout: 120 };
var WITH_CHECKS = { ...BRIEF, timeout: 2 * 60 * 60 };
var WITH_PROMPT = { ...BRIEF, additionalContextLimit: 0 };
var HOOK_FILES = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json"
};
var HOOK_SETTINGS = {
  claude: {
    hooks: {
      PreToolUse: [{ matcher: "Agent|Edit|Write|NotebookEdit|Bash|mcp__.*", hooks: [BRIEF] }],
      PostToolUseFailure: [{ matcher: "Agent", hooks: [BRIEF] }],
      SubagentStop: [{ hooks: [WITH_CHECKS] }],
      SessionStart: [{ matcher: "compact", hooks: [BRIEF] }]
    }
  },
  codex: {
    hooks: {
      PreToolUse: [{ matcher: ".*spawn_agent|apply_patch|Bash|mcp__.*", hooks: [BRIEF] }],
      SubagentStart: [{ hooks: [WITH_PROMPT] }],
      SubagentStop: [{ hooks: [WITH_CHECKS] }],
      // No event of a compaction can add to a sub-agent's context, so its next tool call does.
      PostCompact: [{ hooks: [BRIEF] }],
      PostToolUse: [{ hooks: [WITH_PROMPT] }]
    }
  }
};

// src/authoring/setup/agent-notes.ts
var NOTES_PATH = "AGENTS.md";
var CLAUDE_NOTES_PATHS = ["CLAUDE.md", ".claude/CLAUDE.md"];
var START = "<!-- handoff:start -->";
var END = "<!-- handoff:end -->";
var IMPORTS_NOTES = /(^|\s)@(\.\.?\/)?AGENTS\.md(\s|$)/;
function withNotes(path, existing, { packets, language }) {
  if (existing.includes(START) || path !== NOTES_PATH && IMPORTS_NOTES.test(existing)) return existing;
  return appendBlock(existing, `${START}
${agentNotes(packets)[language]}
${END}
`);
}
function appendBlock(existing, block) {
  const gap = /(^|\n\r?\n)$/.test(existing) ? "" : existing.endsWith("\n") ? "\n" : "\n\n";
  return existing + `${gap}${block}`.replaceAll("\n", existing.includes("\r\n") ? "\r\n" : "\n");
}

export {
  NOTES_PATH,
  CLAUDE_NOTES_PATHS,
  withNotes,
  appendBlock,
  requireValidOptions,
  sendsIssues,
  bundledAction,
  requireParentFolders,
  readText,
  listSteps,
  clientSteps,
  clientFailures,
  HOOK_COMMAND,
  HOOK_FILES,
  HOOK_SETTINGS
};
