import type { Registry } from "../registry.js";

/** For the help. `main.ts` starts the hook without the parser. */
export function registerHook({ program, help }: Registry): void {
  program
    .command("hook")
    .description(
      help(
        "Answer a hook event of Claude Code or Codex on standard input; `init --hooks` installs it",
        "响应标准输入上来自 Claude Code 或 Codex 的钩子事件；由 `init --hooks` 安装",
      ),
    )
    .action(async () => (await import("../hook/hook.js")).runHook());
}
