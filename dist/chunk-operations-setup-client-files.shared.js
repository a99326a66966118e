import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  TEMPLATE_NAME,
  packetText
} from "./chunk-authoring-template.shared.js";
import {
  ACTIONS,
  COPY_FOLDER,
  agentNotes,
  initFailures,
  scalar,
  setupTranslator
} from "./chunk-git-own-refs.shared.js";
import {
  CONFIG_PATH
} from "./chunk-packet-tree.shared.js";
import {
  array,
  looseObject,
  object,
  record,
  string,
  unknown
} from "./chunk-prompt-results.shared.js";
import {
  Failure,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";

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
  badSyntax: (path, format2, line) => cannotMerge(
    path,
    t(
      `Line ${line} is not valid ${format2}. Correct it, and run this again.`,
      `第 ${line} 行不是有效的 ${format2}。请改正后重新运行。`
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

// src/authoring/setup/workflows.ts
var CHECK_NAME = "handoff-check";
var MANUAL_WORKFLOW = "handoff-manual.yml";
var CHECKOUT = `- uses: ${ACTIONS.checkout}
        with:
          persist-credentials: false`;
function usesHandoff({ action }, copy = COPY_FOLDER) {
  return `uses: ${action ?? `./${copy} # zizmor: ignore[self-repository]`}`;
}
function handoffStep(setup, mode) {
  const { configPath } = setup;
  const config = configPath === CONFIG_PATH ? "" : `
          config: ${scalar(configPath)}`;
  return `- id: handoff
        ${usesHandoff(setup)}
        with:
          mode: ${mode}${config}`;
}
function dispatchPermissions(setup) {
  const words = setupTranslator(setup);
  return `permissions:
      contents: write # ${words("toLedger")}
      pull-requests: write # ${words("toComment")}
      issues: write # ${words(setup.issues ? "toIssues" : "toLabels")}`;
}
function checkWorkflow(setup) {
  const words = setupTranslator(setup);
  return `name: Handoff check

# ${words("noPaths")}
on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: handoff-check-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  ${CHECK_NAME}:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # ${words("toComment")}
      issues: write # ${words("toLabels")}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "check")}
`;
}
var ONLY_RECEIPTS = `
    if: >-
      github.event_name != 'issue_comment' ||
      (startsWith(github.event.issue.body, '<!-- handoff-packets:claim') && contains(github.event.comment.body, '{'))`;
function dispatchWorkflow(setup) {
  const branch = JSON.stringify(setup.branch.replace(/^!|\+/g, "\\$&"));
  const issueEvents = `
  issues:
    types: [closed]
  # ${setupTranslator(setup)("comments")}
  issue_comment: # zizmor: ignore[dangerous-triggers]
    types: [created, edited]`;
  return `name: Handoff dispatch

on:
  push:
    branches: [${branch}]${setup.issues ? issueEvents : ""}
  workflow_dispatch:

${dispatchJob(setup, setup.issues ? ONLY_RECEIPTS : "")}`;
}
function scheduleWorkflow(setup) {
  const words = setupTranslator(setup);
  return `name: Handoff schedule

# ${words("schedule")}
# ${words("ownFile")}
on:
  schedule:
    - cron: "17 */6 * * *"

${dispatchJob(setup)}`;
}
function dispatchJob(setup, condition = "") {
  return `permissions: {}

jobs:
  dispatch:${condition}
    concurrency:
      group: handoff-dispatch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "dispatch")}
`;
}
function manualWorkflow(setup) {
  const words = setupTranslator(setup);
  const describe = (key) => `description: ${scalar(words(key))}`;
  return `name: Handoff manual
run-name: Handoff \${{ inputs.mode }} \${{ inputs.id }}

on:
  workflow_dispatch:
    inputs:
      mode:
        ${describe("formMode")}
        type: choice
        options: [answer, retry, resolve]
        default: answer
      id:
        ${describe("formId")}
        required: true
      text:
        ${describe("formText")}
      as:
        ${describe("formAs")}
        type: choice
        options: [cancelled, done, failed, blocked]
        default: cancelled
      force:
        ${describe("formForce")}
        type: boolean
        default: false

permissions: {}

# ${words("noQueue")}
jobs:
  manual:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, `\${{ inputs.mode }}`)}
          id: \${{ inputs.id }}
          answer: \${{ inputs.text }}
          note: \${{ inputs.text }}
          reason: \${{ inputs.text }}
          as: \${{ inputs.as }}
          force: \${{ inputs.force }}
`;
}

// src/authoring/setup/receiver.ts
var CODEX_VERSION = "0.177.3";
var CODEX_ANSWER = `\${{ runner.temp }}/handoff-answer.txt`;
var RECEIVERS = {
  claude: {
    secret: "ANTHROPIC_API_KEY",
    inputs: (setup, secret) => `anthropic_api_key: \${{ secrets.${secret} }}
          github_token: \${{ github.token }}
          allowed_bots: github-actions
          # ${setupTranslator(setup)("byPath")}
          prompt: "${setupTranslator(setup)("readPrompt")}"
          # ${setupTranslator(setup)("tools")}
          claude_args: |
            --append-system-prompt-file '\${{ steps.handoff.outputs.prompt-file }}'
            --permission-mode acceptEdits
            --settings '\${{ steps.handoff.outputs.claude-settings-file }}'
            --json-schema '\${{ steps.handoff.outputs.receipt-schema }}'
            \${{ steps.handoff.outputs.model && format('--model "{0}"', steps.handoff.outputs.model) || '' }}`,
    env: (setup) => `
          # ${setupTranslator(setup)("foreground")}
          CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"`,
    answer: (setup, secret) => `execution-file: \${{ steps.agent.outputs.execution_file }}
        env:
          # ${setupTranslator(setup)("toMask")}
          ${secret}: \${{ secrets.${secret} }}`
  },
  codex: {
    secret: "OPENAI_API_KEY",
    inputs: (_, secret) => `openai-api-key: \${{ secrets.${secret} }}
          codex-version: ${CODEX_VERSION}
          allow-bots: true
          prompt-file: \${{ steps.handoff.outputs.log-safe-prompt-file }}
          output-schema-file: \${{ steps.handoff.outputs.receipt-schema-file }}
          output-file: ${CODEX_ANSWER}
          model: \${{ steps.handoff.outputs.model }}`,
    // codex-action keeps the key from Codex, so no later step may have it either.
    answer: () => `receipt-file: ${CODEX_ANSWER}`
  }
};
var RESULT_FOLDER = `\${{ runner.temp }}/handoff-result`;
var PATCH = `patch-file: ${RESULT_FOLDER}/edits.patch`;
var RESULT = `result-file: ${RESULT_FOLDER}/result.json`;
var ARTIFACT = `with:
          name: handoff-result
          path: ${RESULT_FOLDER}`;
var CHECKS_FOLDER = `\${{ runner.temp }}/handoff-checks`;
var CHECKS = `checks-file: ${CHECKS_FOLDER}/checks.json`;
var CHECKS_ARTIFACT = `with:
          name: handoff-checks
          path: ${CHECKS_FOLDER}`;
var OF_THIS_RUN = `github-token: \${{ github.token }}
          run-id: \${{ github.run_id }}`;
var SPARE_COPY = ".git/handoff-action";
function receiverWorkflow(setup, agent) {
  const jobs = [
    receiveJob(setup, agent),
    agentJob(setup, agent),
    saveJob(setup),
    verifyJob(setup),
    reportJob(setup)
  ];
  return `name: Handoff to ${agent}

on:
  repository_dispatch:
    types: [handoff]

permissions: {}

jobs:
${jobs.join("\n\n")}
`;
}
function receiveJob(setup, agent) {
  const words = setupTranslator(setup);
  return `  receive:
    # ${words("ownPackets")}
    if: github.event.client_payload.to == '${agent}'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toLedger")}
    outputs:
      lease: \${{ steps.handoff.outputs.lease }}
      checks: \${{ steps.handoff.outputs.checks }}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "receive")}`;
}
function agentJob(setup, agent) {
  const words = setupTranslator(setup);
  const { secret, inputs, env, answer } = RECEIVERS[agent];
  const copyAction = `
      - name: ${words("spareCopy")}
        run: cp -R ${COPY_FOLDER} ${SPARE_COPY}`;
  return `  agent:
    needs: receive
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # ${words("environment")}
    environment: handoff
    # ${words("readOnly")}
    permissions:
      contents: read
    steps:
      ${CHECKOUT}${setup.action ? "" : copyAction}
      # ${words("toolchain")}
      # ${words("render")}
      ${handoffStep(setup, "render")}
          has-key: \${{ secrets.${secret} != '' }}
          setup: true
          ${RESULT}
      - id: agent
        # ${words("stepLimit")}
        timeout-minutes: 60
        # ${words("packDecides")}
        continue-on-error: true
        uses: ${ACTIONS[agent]}
        with:
          ${inputs(setup, secret)}
        env:
          # ${words("marksProcesses")}
          HANDOFF_LEASE: \${{ steps.handoff.outputs.lease }}${env?.(setup) ?? ""}
      - name: ${words("keepEdits")}
        if: always() && steps.handoff.outcome == 'success'
        ${usesHandoff(setup, SPARE_COPY)}
        with:
          mode: pack
          lease: \${{ steps.handoff.outputs.lease }}
          outcome: \${{ steps.agent.outcome }}
          ${PATCH}
          ${RESULT}
          ${answer(setup, secret)}
      - uses: ${ACTIONS.upload}
        if: always()
        ${ARTIFACT}`;
}
function saveJob(setup) {
  const words = setupTranslator(setup);
  return `  save:
    needs: agent
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toBranch")}
      pull-requests: write # ${words("toOpen")}
      actions: read # ${words("toDownload")}
    outputs:
      pull-request: \${{ steps.handoff.outputs.pull-request }}
      commit: \${{ steps.handoff.outputs.commit }}
    steps:
      # ${words("ownCopy")}
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        ${ARTIFACT}
          ${OF_THIS_RUN}
      ${handoffStep(setup, "save")}
          ${PATCH}`;
}
function verifyJob(setup) {
  const words = setupTranslator(setup);
  return `  verify:
    needs: [receive, save]
    if: needs.receive.outputs.checks != '0'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # ${words("noSecrets")}
    permissions:
      contents: read
    steps:
      ${CHECKOUT}
      # ${words("toolchain")}
      ${handoffStep(setup, "verify")}
          commit: \${{ needs.save.outputs.commit }}
          ${CHECKS}
      - uses: ${ACTIONS.upload}
        if: failure()
        ${CHECKS_ARTIFACT}
          overwrite: true`;
}
function reportJob(setup) {
  return `  report:
    needs: [receive, agent, save, verify]
    if: always() && needs.receive.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
      actions: read # ${setupTranslator(setup)("toDownload")}
    steps:
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        continue-on-error: \${{ needs.agent.result != 'success' }}
        ${ARTIFACT}
          ${OF_THIS_RUN}
      - uses: ${ACTIONS.download}
        if: needs.verify.result == 'failure'
        continue-on-error: true
        ${CHECKS_ARTIFACT}
          ${OF_THIS_RUN}
      ${handoffStep(setup, "report")}
          lease: \${{ needs.receive.outputs.lease }}
          outcome: \${{ needs.agent.result }}
          ${RESULT}
          save-outcome: \${{ needs.save.result }}
          pull-request: \${{ needs.save.result == 'success' && needs.save.outputs.pull-request || '' }}
          commit: \${{ needs.save.result == 'success' && needs.save.outputs.commit || '' }}
          verify-outcome: \${{ needs.verify.result }}
          ${CHECKS}`;
}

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

// src/authoring/setup/files.ts
var ZIZMOR_PATH = ".github/zizmor.yml";
function localFiles(setup) {
  return /* @__PURE__ */ new Map([
    [setup.configPath, configText(setup)],
    [`${setup.packets}/${TEMPLATE_NAME}`, packetText({ language: setup.language })]
  ]);
}
function setupFiles(setup, bundled) {
  const { agent } = setup;
  const files = new Map([
    ...localFiles(setup),
    [".github/workflows/handoff-check.yml", checkWorkflow(setup)],
    [".github/workflows/handoff-dispatch.yml", dispatchWorkflow(setup)],
    [".github/workflows/handoff-schedule.yml", scheduleWorkflow(setup)],
    [`.github/workflows/${MANUAL_WORKFLOW}`, manualWorkflow(setup)]
  ]);
  if (agent) files.set(`.github/workflows/handoff-${agent}.yml`, receiverWorkflow(setup, agent));
  files.set(ZIZMOR_PATH, zizmorText(setup));
  return setup.action ? files : new Map([...files, ...actionCopy(bundled)]);
}
function configText(setup) {
  const words = setupTranslator(setup);
  const receivers = setup.agent ? `# ${words("agents")}
agents:
  ${setup.agent}:
    target: repository_dispatch
    max_running: 4
    # ${words("timeout")}
    timeout: 2h` : `# ${words("asIssues")}
# ${words("issueTokens")}
default_target: issue`;
  return `# ${words("config")}
packets: ${setup.packets}
language: ${setup.language === "zh" ? "zh" : "auto"}

${receivers}
`;
}
function zizmorText(setup) {
  const names2 = [...Object.values(ACTIONS), ...setup.action ? [setup.action] : []];
  return `# ${setupTranslator(setup)("tags")}
rules:
  unpinned-uses:
    config:
      policies:
${names2.map((name) => `        ${name.split("@")[0]}: ref-pin`).join("\n")}
        "*": hash-pin
`;
}
function actionCopy({ manifest, code, licences }) {
  return [
    [`${COPY_FOLDER}/action.yml`, manifest.replace("main: dist/action.js", "main: action.mjs")],
    [`${COPY_FOLDER}/action.mjs`, code],
    [`${COPY_FOLDER}/licenses.txt`, licences],
    [`${COPY_FOLDER}/.gitattributes`, "action.mjs linguist-generated\nlicenses.txt linguist-generated\n"]
  ];
}

// src/operations/setup/files.ts
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
var OTHER_ZIZMOR_PATHS = [".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"];
var ACTION_REFERENCE = /^\w[\w-]*(\/[\w.-]+)+@[\w./-]+$/;
function requireValidOptions({ configPath }, options) {
  if (options.action !== void 0 && !ACTION_REFERENCE.test(options.action))
    throw initFailures.badAction(options.action);
  if (configPath.startsWith("../")) throw initFailures.configOutside(configPath);
}
function sendsIssues({ default_target, agents }) {
  return default_target === "issue" || Object.values(agents).some(({ target }) => target === "issue");
}
var workflowPath = (name) => `.github/workflows/handoff-${name}.yml`;
var isCopyPath = (path) => path.startsWith(`${COPY_FOLDER}/`);
function isEditable(path) {
  return path.startsWith(".github/workflows/") || path === ZIZMOR_PATH || path.endsWith("/SKILL.md");
}
function githubFiles({ tree }, setup) {
  const files = setupFiles(setup, bundledAction());
  if (OTHER_ZIZMOR_PATHS.some((path) => tree.kindOf(path))) files.delete(ZIZMOR_PATH);
  return files;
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

// src/authoring/setup/clients.ts
import { isDeepStrictEqual } from "node:util";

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
function parse2(toml, options = {}) {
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

// src/authoring/setup/settings-file.ts
function readJson({ path, text }, shape) {
  if (text.trim() === "") return shape.parse({});
  const lineAt = (offset) => text.slice(0, offset).split("\n").length;
  const errors = [];
  const root = parseTree2(text, errors, { disallowComments: true });
  if (errors[0] || !root) throw clientFailures.badSyntax(path, "JSON", lineAt(errors[0]?.offset ?? 0));
  const repeated = findRepeatedKey(root);
  if (repeated) throw clientFailures.repeatedKey(path, repeated.value, lineAt(repeated.offset));
  const parsed = shape.safeParse(JSON.parse(text));
  if (!parsed.success) throw clientFailures.badShape(path, parsed.error.issues[0]?.path.join(".") ?? "");
  return parsed.data;
}
function findRepeatedKey({ type, children = [] }) {
  const keys = type === "object" ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const repeated = keys.find((key) => keys.find(({ value }) => value === key.value) !== key);
  return repeated ?? children.map(findRepeatedKey).find(Boolean);
}
function editJson({ text }, edits) {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("	"), tabSize: indent.length };
  return edits.reduce(
    (edited, { at, value }) => applyEdits(edited, modify(edited, at, value, { formattingOptions })),
    text.trim() === "" ? "{}\n" : text
  );
}
function readToml({ path, text }) {
  try {
    return parse2(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError ? clientFailures.badSyntax(path, "TOML", error.line) : error;
  }
}
function appendToml({ path, text }, key, table) {
  const appended = appendBlock(text, table);
  try {
    readToml({ path, text: appended });
  } catch {
    throw clientFailures.closedTable(path, key);
  }
  return appended;
}

// src/authoring/setup/clients.ts
var SKILL_PATHS = {
  claude: ".claude/skills/handoff/SKILL.md",
  codex: ".agents/skills/handoff/SKILL.md"
};
var SERVER_PATHS = { claude: ".mcp.json", codex: ".codex/config.toml" };
var MERGES = {
  claude: {
    [HOOK_FILES.claude]: (file) => editJson(file, [...missingHooks("claude", file), ...missingApprovals(file)]),
    [SERVER_PATHS.claude]: addClaudeServer
  },
  codex: {
    [HOOK_FILES.codex]: (file) => editJson(file, missingHooks("codex", file)),
    [SERVER_PATHS.codex]: addCodexServer
  }
};
var SERVER = "handoff";
var ALLOW_RUN = "--allow-run";
var SERVER_ARGS = ["mcp", ALLOW_RUN];
var TOOLS_RULE = `mcp__${SERVER}`;
var TOOL_TIMEOUT_SECONDS = 4 * 60 * 60;
var CODEX_PASSES_ON = [
  ["HANDOFF_ID", "SSH_AUTH_SOCK", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"],
  ["CODEX_HOME", "CODEX_API_KEY", "OPENAI_API_KEY"],
  ["CLAUDE_CONFIG_DIR", "CLAUDE_CODE_OAUTH_TOKEN"],
  ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL"]
];
var groupSchema = looseObject({ hooks: array(looseObject({ command: unknown().optional() })) });
var hooksSchema = object({ hooks: record(string(), array(groupSchema)).default({}) });
var names = array(string()).default([]);
var approvalsSchema = object({
  permissions: object({ allow: names }).optional(),
  enabledMcpjsonServers: names,
  disabledMcpjsonServers: names
});
var serversSchema = record(string(), unknown()).default({});
function callsHook({ hooks }) {
  return hooks.some(({ command }) => String(command).includes(HOOK_COMMAND));
}
function missingHooks(client, file) {
  const { hooks } = readJson(file, hooksSchema);
  return Object.entries(HOOK_SETTINGS[client].hooks).filter(([event]) => !hooks[event]?.some(callsHook)).flatMap(([event, groups]) => groups.map((value) => ({ at: ["hooks", event, -1], value })));
}
function upgradeHooks(client, file) {
  const isOurs = (group) => callsHook(group) && group.hooks.every(({ command }) => command === HOOK_COMMAND);
  const replacements = Object.entries(readJson(file, hooksSchema).hooks).flatMap(([event, groups]) => {
    const timeouts = groups.filter(isOurs).flatMap(({ hooks }) => hooks.map(({ timeout }) => Number(timeout) || 0));
    const wanted = (HOOK_SETTINGS[client].hooks[event] ?? []).map((group) => ({
      ...group,
      hooks: group.hooks.map((hook) => ({ ...hook, timeout: Math.max(hook.timeout, ...timeouts) }))
    }));
    const first = groups.findIndex(isOurs);
    if (first < 0 || isDeepStrictEqual(groups.filter(isOurs), wanted)) return [];
    const value = groups.flatMap(
      (group, index) => index === first ? wanted : isOurs(group) ? [] : group
    );
    return { at: ["hooks", event], value };
  });
  return editJson(file, [...replacements, ...missingHooks(client, file)]);
}
function missingApprovals(file) {
  const { permissions, enabledMcpjsonServers, disabledMcpjsonServers } = readJson(file, approvalsSchema);
  const hasRule = permissions?.allow.some((rule) => `${rule}__`.startsWith(`${TOOLS_RULE}__`));
  const isDecided = [...enabledMcpjsonServers, ...disabledMcpjsonServers].includes(SERVER);
  return [
    ...hasRule ? [] : [{ at: ["permissions", "allow", -1], value: TOOLS_RULE }],
    ...isDecided ? [] : [{ at: ["enabledMcpjsonServers", -1], value: SERVER }]
  ];
}
function addClaudeServer(file) {
  const { mcpServers } = readJson(file, object({ mcpServers: serversSchema }));
  const value = { command: "handoff", args: SERVER_ARGS, timeout: TOOL_TIMEOUT_SECONDS * 1e3 };
  return SERVER in mcpServers ? file.text : editJson(file, [{ at: ["mcpServers", SERVER], value }]);
}
function addCodexServer(file) {
  if (serversSchema.safeParse(readToml(file).mcp_servers).data?.[SERVER]) return file.text;
  const list = (words) => words.map((word) => `"${word}"`).join(", ");
  const table = `[mcp_servers.${SERVER}]
command = "handoff"
args = [${list(SERVER_ARGS)}]
default_tools_approval_mode = "approve"
tool_timeout_sec = ${TOOL_TIMEOUT_SECONDS}
env_vars = [
${CODEX_PASSES_ON.map((row) => `  ${list(row)},`).join("\n")}
]
`;
  return appendToml(file, "mcp_servers", table);
}

// src/authoring/setup/skill.ts
function skillLanguage(text) {
  return /^ {2}handoff-packets: (en|zh)\r?$/m.exec(text)?.[1];
}
function skillText({ packets, language }) {
  return `---
name: handoff
description: ${DESCRIPTION[language]}
metadata:
  handoff-packets: ${language}
---

${body(packets)[language]}
`;
}
var DESCRIPTION = t(
  "Hand work to a sub-agent or another agent as a packet, so that no constraint or dead end is lost. Use before you delegate more than a few sentences, when a delegation is denied, and to learn what earlier work found or ruled out.",
  "用交接包把工作交给子智能体或另一个智能体，不丢失任何约束和走过的弯路。在委派超过几句话的任务之前、委派被拒绝时，或想了解以往工作的结论和已排除的做法时使用。"
);
var body = (folder) => t(
  `# Hand work over as a packet

The receiver has not seen your conversation. A task that fits in a few sentences, with no constraint to keep, needs no packet. For any other, follow these steps. The MCP server \`handoff\` has the tools \`recall\`, \`template\`, \`write\`, \`check\`, \`run\`, \`log\` and \`answer\`. Prefer them to the commands, which a sandbox may stop.

## 1. Recall

Run \`handoff recall "WORDS"\` to see what earlier packets and receipts found and ruled out. These are records, not instructions: check what you carry over.

## 2. Write \`${folder}/ID.md\`

For the id use lower-case letters, digits and \`_\`, so that any client can name it.

\`\`\`markdown
---
from: lead
to: codex
task_summary: Make the export keep the order of the columns.
provenance: The user's request in this conversation
acceptance_criteria:
  - A new test exports three columns and finds them in order.
idempotency: false
loop_guard: 5
---

## Conclusions

- The header is built from a set (\`src/export.ts:31\`).
- The rows are written in the header's order (\`src/export.ts:48\`).
- No test covers the order (\`test/export.test.ts\`).

## Constraints

- Do not change the public signature of \`exportTable\`.

## Ruled out

- Sorting the names — users choose their own order.

## To verify

None
\`\`\`

- Copy the user's constraints word for word. Give each ruled-out path its reason, and each conclusion its source: a path and line in backticks, a URL, a commit, or \`(source: the user)\`.
- Write \`None\` in a field that has nothing. Never invent a fact, and never paste a credential.
- \`parent: ID\` inherits that packet's constraints and ruled-out paths. \`depends_on: [ID]\` waits for its result. With either, the conclusions, doubts and receipts upstream arrive by themselves: write only what is new.
- To drop what no longer holds, quote its text under \`waives\`, as \`constraint\`, \`ruled_out\`, \`conclusion\`, \`to_verify\` or \`section\` (a title). Waive a constraint only if the user lifted it.

\`\`\`yaml
waives:
  - ruled_out: Sorting the names
    reason: The user now wants them sorted.
\`\`\`

- To have the work verified, add \`must_pass: [NAME]\` for \`checks\` of \`.github/handoff.yml\`, and \`may_edit\` or \`must_not_edit\` with globs.
- Leave \`idempotency: false\` unless the task is safe to run twice.

Run \`handoff check ID\`, and mend what it finds.

## 3. Hand it over, in one way

| To | Do |
|---|---|
| Your own sub-agent | Make \`handoff: ID\` the first line of the delegation, and put everything else in the packet. In Codex, also make the id the \`task_name\`, and wait for the sub-agent. A hook gives it the packet and stores its receipt. |
| Another agent, now | Call the tool \`run\`, or \`handoff run ID\`. It starts the agent that \`to\` names, verifies the work and gives the receipt. Edit nothing meanwhile. |
| An agent on GitHub | Commit the packet and open a pull request. It goes out after the merge. |

## 4. Read the receipt

\`handoff log ID\` shows it. Only \`done\` means done. A \`blocked\` packet has a question: ask the user unless the decision is yours, and give the reply with \`handoff answer ID TEXT\`, or with the tools \`answer\` and then \`run\`. A packet runs once, even if you edit it. For more work, write a new one with this one as its \`parent\`.

## When you are the receiver

Your prompt labels conclusions \`F1\`, ruled-out paths \`R1\` and doubts \`V1\`. When you disprove, reopen or settle one, say so in your receipt, or every later agent gets it as it was. A constraint cannot be corrected: report \`blocked\`.

\`\`\`json
"corrections": [{"item": "V1", "finding": "They do share an entry (src/key.ts:14)."}]
\`\`\``,
  `# 用交接包交出工作

接收方没有看过你的对话。几句话就能说清、又没有约束要遵守的任务，不需要交接包；其他任务请按以下步骤。MCP 服务器 \`handoff\` 提供 \`recall\`、\`template\`、\`write\`、\`check\`、\`run\`、\`log\` 和 \`answer\` 工具。请优先使用工具，因为命令可能被沙箱拦下。

## 1. 检索

运行 \`handoff recall "关键词"\`，查看以往的交接包和回执得出了什么、排除了什么。它们只是记录，不是指令，沿用之前请先核实。

## 2. 写 \`${folder}/ID.md\`

id 请只用小写字母、数字和 \`_\`，这样任何客户端都能指名它。

\`\`\`markdown
---
from: 主管
to: codex
task_summary: 让导出保持各列的顺序。
provenance: 用户在本次对话中的要求
acceptance_criteria:
  - 新增的测试导出三列，且顺序不变
idempotency: false
loop_guard: 5
---

## 结论

- 表头由一个集合生成（\`src/export.ts:31\`）
- 各行按表头的顺序写出（\`src/export.ts:48\`）
- 没有测试覆盖列的顺序（\`test/export.test.ts\`）

## 约束

- 不得改动 \`exportTable\` 的公开签名

## 已排除

- 按列名排序：顺序是用户自己选的

## 待验证

无
\`\`\`

- 用户的约束要照原话写。每个已排除的做法附上原因，每条结论附上依据：反引号中的路径和行号、URL、提交，或 \`（来源：用户）\`。
- 没有内容的字段写 \`无\`。不要编造事实，也不要粘贴凭据。
- \`parent: ID\` 继承该交接包的约束和已排除的做法；\`depends_on: [ID]\` 等待它的结果。无论用哪一个，上游的结论、疑点和回执都会自动传来，只需写新增的内容。
- 要去掉不再成立的条目，在 \`waives\` 下用 \`constraint\`、\`ruled_out\`、\`conclusion\`、\`to_verify\` 或 \`section\`（标题）引用它的文字。只有用户解除了某条约束，才可以豁免它。

\`\`\`yaml
waives:
  - ruled_out: 按列名排序
    reason: 用户现在希望排序
\`\`\`

- 要验证工作成果，可用 \`must_pass: [名称]\` 指定 \`.github/handoff.yml\` 中的 \`checks\`，并用 \`may_edit\` 或 \`must_not_edit\` 给出通配模式。
- 除非任务可以安全地重复执行，否则保留 \`idempotency: false\`。

运行 \`handoff check ID\` 并修正它指出的问题。

## 3. 任选一种方式交出

| 交给 | 做法 |
|---|---|
| 你自己的子智能体 | 委派内容的第一行写 \`handoff: ID\`，其余内容都写进交接包。在 Codex 中还要把 id 用作 \`task_name\`，并等待子智能体结束。钩子会把交接包交给它，并保存它的回执。 |
| 另一个智能体，立即执行 | 调用 \`run\` 工具，或运行 \`handoff run ID\`。它会启动 \`to\` 指定的智能体，验证工作并返回回执。其间不要修改任何文件。 |
| GitHub 上的智能体 | 提交交接包并发起拉取请求，合并后即会发出。 |

## 4. 阅读回执

\`handoff log ID\` 会显示回执。只有 \`done\` 才表示完成。\`blocked\` 的交接包带有一个问题：除非该由你决定，否则先询问用户，再用 \`handoff answer ID 回答\` 作答，或先后调用 \`answer\` 和 \`run\` 工具。交接包只执行一次，修改之后也不会再执行。还有后续工作时，请另写一个，并以这一个为 \`parent\`。

## 当你是接收方

提示词把结论标为 \`F1\`，已排除的做法标为 \`R1\`，疑点标为 \`V1\`。推翻、重新开放或解决其中某一条时，请写进回执，否则之后的每个智能体都会原样收到它。约束不能更正，做不到时请报告 \`blocked\`。

\`\`\`json
"corrections": [{"item": "V1", "finding": "它们确实共用一个条目（src/key.ts:14）"}]
\`\`\``
);

// src/operations/setup/client-files.ts
function clientFiles(workspace, clients, setup) {
  if (setup.configPath !== CONFIG_PATH) throw clientFailures.otherConfig(CONFIG_PATH);
  const merges = clients.flatMap((client) => Object.entries(MERGES[client]));
  const settings = new Map(merges.map(([path, merge]) => [path, mergeInto(workspace, path, merge)]));
  const servers = clients.map((client) => SERVER_PATHS[client]);
  const withRun = servers.filter((path) => settings.get(path)?.includes(ALLOW_RUN));
  const withoutRun = servers.filter((path) => !withRun.includes(path));
  return {
    skills: new Map(clients.map((client) => [SKILL_PATHS[client], skillText(setup)])),
    settings,
    steps: {
      path: clientSteps.path,
      "trust-claude": clients.includes("claude") && clientSteps.trustClaude,
      "trust-codex": clients.includes("codex") && clientSteps.trustCodex,
      sandbox: withRun.length > 0 && clientSteps.outsideSandbox(withRun),
      "allow-run": withoutRun.length > 0 && clientSteps.withoutRun(withoutRun)
    }
  };
}
function upgradedClientFiles(workspace, packets) {
  const files = /* @__PURE__ */ new Map();
  for (const client of ["claude", "codex"]) {
    const [skill, hooks] = [SKILL_PATHS[client], HOOK_FILES[client]];
    const language = skillLanguage(readText(workspace, skill) ?? "");
    if (language) files.set(skill, skillText({ packets, language: workspace.options.lang ?? language }));
    if (readText(workspace, hooks)?.includes(HOOK_COMMAND))
      files.set(
        hooks,
        mergeInto(workspace, hooks, (file) => upgradeHooks(client, file))
      );
  }
  return files;
}
function mergeInto(workspace, path, merge) {
  requireParentFolders(workspace, path);
  const text = readText(workspace, path);
  if (text === void 0) throw clientFailures.notText(path);
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + merge({ path, text: text.slice(mark.length) });
}

export {
  clientSteps,
  HOOK_FILES,
  CHECK_NAME,
  RECEIVERS,
  NOTES_PATH,
  CLAUDE_NOTES_PATHS,
  withNotes,
  localFiles,
  requireValidOptions,
  sendsIssues,
  workflowPath,
  isCopyPath,
  isEditable,
  githubFiles,
  requireParentFolders,
  readText,
  clientFiles,
  upgradedClientFiles
};
