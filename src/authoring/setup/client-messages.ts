import { Failure, quote, quoteAll, type Text, t } from "../../text/text.js";

/** What only a person can do after `handoff init --hooks`. */
export const clientSteps = {
  path: t(
    "See that `handoff` is on the PATH of everyone who uses these settings: they call it by name.",
    "确认使用这些设置的每个人的 PATH 中都有 `handoff`：设置按名称调用它。",
  ),
  trustClaude: t(
    "Start `claude` here and trust the folder. Until then `claude -p` needs `--allowedTools mcp__handoff`.",
    "在此目录启动 `claude` 并信任该目录。在此之前，`claude -p` 需要加上 `--allowedTools mcp__handoff`。",
  ),
  trustCodex: t(
    "Start `codex` here, trust the project, and trust the hooks with `/hooks`. Until then Codex skips them without a word.",
    "在此目录启动 `codex`，信任该项目，再用 `/hooks` 信任这些钩子。在此之前，Codex 会跳过它们且不作提示。",
  ),
  outsideSandbox: (paths: string[]): Text =>
    t(
      `Decide whether you accept this: the hooks and tools run the config's checks and agents outside the client's sandbox, without asking. To withhold the tool \`run\`, remove \`--allow-run\` from ${quoteAll(paths)}.`,
      `请确认你接受这一点：钩子和工具会在客户端的沙箱之外运行配置中的检查和智能体，且不会询问。不想提供 \`run\` 工具，请从 ${quoteAll(paths, "、")} 中删去 \`--allow-run\`。`,
    ),
  withoutRun: (paths: string[]): Text =>
    t(
      `The server \`handoff\` in ${quoteAll(paths)} was kept as it is. For the tool \`run\`, add \`--allow-run\` to its \`args\`.`,
      `${quoteAll(paths, "、")} 中已有的 \`handoff\` 服务器保持不变。如需 \`run\` 工具，请在其 \`args\` 中加上 \`--allow-run\`。`,
    ),
};

function cannotMerge(path: string, why: Text): Failure {
  return new Failure(
    "unreadable",
    t(
      `Cannot add to ${quote(path)}, so nothing was written. ${why.en}`,
      `无法向 ${quote(path)} 添加设置，未写入任何内容。${why.zh}`,
    ),
    1,
  );
}

export const clientFailures = {
  badSyntax: (path: string, format: "JSON" | "TOML", line: number): Failure =>
    cannotMerge(
      path,
      t(
        `Line ${line} is not valid ${format}. Correct it, and run this again.`,
        `第 ${line} 行不是有效的 ${format}。请改正后重新运行。`,
      ),
    ),
  repeatedKey: (path: string, key: string, line: number): Failure =>
    cannotMerge(
      path,
      t(
        `Line ${line} repeats the key ${quote(key)}. Join the two, and run this again.`,
        `第 ${line} 行重复了键 ${quote(key)}。请合并两处后重新运行。`,
      ),
    ),
  badShape: (path: string, key: string): Failure =>
    cannotMerge(
      path,
      key === ""
        ? t("It must hold one JSON object.", "文件内容必须是一个 JSON 对象。")
        : t(
            `${quote(key)} is missing, or not of the type that the client reads there. Correct it, and run this again.`,
            `${quote(key)} 缺失，或其类型不是客户端所要求的。请改正后重新运行。`,
          ),
    ),
  closedTable: (path: string, key: string): Failure =>
    cannotMerge(
      path,
      t(
        `\`${key}\` is written as one value, which TOML lets nothing extend. Write each entry as a table \`[${key}.NAME]\`, and run this again.`,
        `\`${key}\` 写成了单个值，TOML 不允许再扩展它。请把每一项写成 \`[${key}.名称]\` 表后重新运行。`,
      ),
    ),
  notText: (path: string): Failure =>
    cannotMerge(
      path,
      t(
        "It is a link, a folder, or not UTF-8 text. Make it a plain UTF-8 file, and run this again.",
        "它是符号链接、目录，或不是 UTF-8 文本。请改为普通的 UTF-8 文件后重新运行。",
      ),
    ),
  otherConfig: (path: string): Failure =>
    new Failure(
      "usage",
      t(
        `The hooks read the config at ${quote(path)} alone. Keep it there, and leave out \`--config\`.`,
        `钩子只读取 ${quote(path)} 处的配置。请把配置放在那里，并去掉 \`--config\`。`,
      ),
    ),
};
