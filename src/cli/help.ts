import { type Text, t } from "../text/text.js";

export const help = {
  program: t(
    "Typed handoffs between AI agents: check packets, and dispatch each at most once.",
    "AI 智能体之间的类型化交接：检查交接包，并保证每个至多发出一次。",
  ),
  epilogue: t(
    "\nStart with `handoff init`, then `handoff new ID --from A --to B`.\nExit status: 0 fine; 1 a packet, receipt or send was refused; 2 wrong usage, or the tool could not run.",
    "\n先运行 `handoff init`，再运行 `handoff new ID --from A --to B`。\n退出码：0 正常；1 交接包、回执或发送被拒绝；2 用法错误或工具无法运行。",
  ),
  help: t("show help", "显示帮助"),
  version: t("show the version", "显示版本"),
  format: t("how to print the result", "输出格式"),
  lang: t("language of the messages", "消息的语言"),
  config: t("the config file (default: .github/handoff.yml)", "配置文件（默认为 .github/handoff.yml）"),
  local: t(
    "use this clone's rehearsal: HEAD, a private ledger, everything to the outbox",
    "使用本克隆的演练：HEAD、私有账本，全部写入发件箱",
  ),
  packet: t("an id or a path", "id 或路径"),
  id: t("the packet's id", "交接包的 id"),

  check: t("Check packets, and report every finding with its fix", "检查交接包，报告每个问题及其修复方法"),
  checkPaths: t(
    "files, folders or ids; - for standard input (default: the packets folder)",
    "文件、目录或 id；- 表示标准输入（默认为交接包目录）",
  ),
  strict: t("fail on warnings too", "警告也算失败"),
  fix: t(
    "make the mechanical fixes; with -, print the fixed text",
    "执行机械性的修复；与 - 同用时输出修复后的文本",
  ),
  noCache: t("parse every file again", "重新解析每个文件"),
  base: t(
    "check HEAD as a pull request into this branch would be checked",
    "把 HEAD 当作指向该分支的拉取请求来检查",
  ),
  stdinPath: t(
    "where the packet on standard input would live, which gives its id",
    "标准输入中的交接包所在的路径，用来确定其 id",
  ),
  show: t("Show a packet as it was understood", "显示交接包被解析后的样子"),
  render: t(
    "Print the prompt that the receiver gets; an invalid packet is refused",
    "输出接收方将得到的提示词；无效的交接包会被拒绝",
  ),
  route: t(
    "Advise on the prompt's format and on a protocol, with reasons",
    "就提示词格式和协作方式给出建议及理由",
  ),
  endpoint: t(
    "also ask this OpenAI-compatible API (key: HANDOFF_ROUTER_KEY or OPENAI_API_KEY)",
    "同时询问此 OpenAI 兼容接口（密钥：HANDOFF_ROUTER_KEY 或 OPENAI_API_KEY）",
  ),
  model: t("the model to ask", "要询问的模型"),
  write: t("pin the answer in the packet", "把结果写入交接包"),

  dispatch: t(
    "Send the default branch's ready packets to their command and outbox agents",
    "把默认分支上就绪的交接包发给 command 和 outbox 类型的智能体",
  ),
  dryRun: t("say what would go out; write and send nothing", "只说明将发出什么，不写入也不发送"),
  fresh: t("with --local, forget the last rehearsal first", "与 --local 同用：先清空上一次演练"),
  status: t("Show where every packet stands, and what it waits for", "显示每个交接包的状态及其等待的内容"),
  graph: t(
    "Print the packets and their links as Mermaid, coloured by state",
    "以 Mermaid 输出交接包及其关联，按状态着色",
  ),
  log: t("Show a packet's events and receipts", "显示交接包的事件和回执"),
  receive: t(
    "Take a sent packet, once: prints its prompt and a lease",
    "领取已发出的交接包（仅一次）：输出提示词和租约",
  ),
  report: t("Store a receipt, then dispatch what it unblocks", "保存回执，然后分发因此解除阻塞的交接包"),
  lease: t("the lease that receive gave", "receive 给出的租约"),
  file: t("the receipt; - for standard input", "回执文件；- 表示标准输入"),
  retry: t("Send the default branch's version of a packet again", "重新发送交接包在默认分支上的版本"),
  force: t("although its last attempt was not idempotent", "即使上一次尝试不是幂等的"),
  resolve: t("Settle a packet by hand, whatever its state", "手动了结交接包，无论其状态如何"),
  as: t("the state to give it", "要设定的状态"),
  reason: t("why, for the log", "原因，记入日志"),
  ledger: t("Start or recover the ledger", "创建或恢复账本"),
  ledgerInit: t("Start a ledger where there are packets already", "在已有交接包的仓库中创建账本"),
  adopt: t("treat the packets as settled, and never send them", "把现有交接包视为已了结，永不发送"),
  send: t("let the next dispatch send them", "让下次分发发送它们"),
  ledgerRepair: t(
    "Rebuild a deleted, rewound or corrupt ledger from what survives",
    "用残存的内容重建被删除、回退或损坏的账本",
  ),

  init: t(
    "Write the config, a template, workflows and notes for agents; overwrites nothing",
    "写入配置、模板、工作流和给智能体的说明；不覆盖任何文件",
  ),
  agent: t(
    "add a receiver workflow for this agent (default: packets go out as issues)",
    "为该智能体添加接收工作流（默认以 issue 形式发出）",
  ),
  action: t(
    "refer to the Action at OWNER/REPO@REF instead of copying it in",
    "引用 OWNER/REPO@REF 处的 Action，而不是复制进来",
  ),
  upgrade: t(
    "replace the copied Action and the workflows with this version's; uncommitted edits stop it",
    "把复制的 Action 和工作流替换为当前版本；有未提交的修改时会拒绝",
  ),
  new: t(
    "Write a packet to fill in, or a linked set of them",
    "生成一个待填写的交接包，或一组相互关联的交接包",
  ),
  from: t("the agent that hands the work over", "交出任务的智能体"),
  to: t("the agent that receives it", "接收任务的智能体"),
  light: t("a light packet: from, to and the task", "轻量交接包：只有 from、to 和任务"),
  pattern: t("write a linked set", "生成一组相互关联的交接包"),
  next: t(
    "Write the next hop, prefilled from its parent and the parent's receipt",
    "生成下一跳，并用上一跳及其回执预先填写",
  ),
  parent: t("the packet whose work produced this one", "产生此交接包的上一跳"),
  import: t(
    "Turn a free-form handoff file into a draft packet, losing nothing",
    "把自由格式的交接文件转换为草稿交接包，不丢失任何内容",
  ),
  importFile: t(
    "the file, such as HANDOFF.md; - for standard input",
    "要转换的文件，如 HANDOFF.md；- 表示标准输入",
  ),
  importId: t("the new packet's id (default: from the file's name)", "新交接包的 id（默认取自文件名）"),
  stdout: t("print the packet instead of writing it", "输出交接包，不写入文件"),
  schema: t(
    "Print JSON Schema for editors and for structured output",
    "输出 JSON Schema，供编辑器和结构化输出使用",
  ),
  schemaName: t("which one (default: all three, by name)", "要输出哪一个（默认按名称输出全部三个）"),
  mcp: t(
    "Serve the tools that an agent needs, over MCP on standard input and output",
    "通过标准输入输出上的 MCP 提供智能体所需的工具",
  ),
};

/** What commander writes into the help by itself. */
export const commanderWords: Text[] = [
  t("Usage:", "用法："),
  t("Arguments:", "参数："),
  t("Options:", "选项："),
  t("Commands:", "命令："),
  t("(choices: ", "(可选："),
  t(", default: ", "，默认："),
];
