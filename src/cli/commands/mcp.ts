import type { Registry } from "../registry.js";

export function registerMcp({ program, ledgerCommand, help, run }: Registry): void {
  // The SDK is large, so only this command loads it.
  ledgerCommand(
    "mcp",
    help(
      "Serve the tools that an agent needs, over MCP on standard input and output",
      "通过标准输入输出上的 MCP 提供智能体所需的工具",
    ),
  )
    .option(
      "--allow-run",
      help("also offer the tool run, which starts agents", "同时提供会启动智能体的 run 工具"),
    )
    .option(
      "--endpoint <url>",
      help("for the recall tool, as for `handoff recall`", "供 recall 工具使用，同 `handoff recall`"),
    )
    .option("--model <name>", help("the embedding model", "向量模型"))
    .action(
      run(async (_, options) => (await import("../mcp/server.js")).serve(options, program.version() ?? "")),
    );
}
