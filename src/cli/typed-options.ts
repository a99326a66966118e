import { Option } from "commander";
import type { Sketch } from "../authoring/template.js";
import { sketchTyped, type Typed } from "../operations/typed-packet.js";
import type { Workspace } from "../operations/workspace/workspace.js";
import { cliFailures } from "./messages.js";
import { refuseSecrets } from "./packet-files.js";
import type { Registry } from "./registry.js";

/** The flags that write a packet with no editor. commander gives them as a `Typed`. */
export function typedOptions(help: Registry["help"]): Option[] {
  const repeatable = (flags: string, en: string, zh: string): Option =>
    new Option(flags, help(`${en}; may be repeated`, `${zh}；可重复`)).argParser(
      (value: string, earlier: string[] = []) => [...earlier, value],
    );
  return [
    new Option("--task <text>", help("what to do; makes a light packet", "要做什么；会生成轻量交接包")),
    new Option("--to <agent>", help("who does it, such as claude or codex", "由谁来做，如 claude 或 codex")),
    new Option("--from <agent>", help("who hands it over (default: user)", "由谁交出（默认为 user）")),
    repeatable("--constraint <text>", "a rule that the agent must keep", "智能体必须遵守的约束"),
    repeatable("--criterion <text>", "something that is true when it is done", "完成时应当成立的验收标准"),
    repeatable("--must-pass <check>", "a check from the config", "配置中定义的检查"),
    repeatable("--depends-on <id>", "a packet that must be done first", "必须先完成的交接包"),
  ];
}

export function readTyped(workspace: Workspace, { to, ...typed }: Partial<Typed>): Sketch {
  if (!to?.trim()) throw cliFailures.needsReceiver();
  refuseSecrets(workspace, [to, ...Object.values(typed)].flat().join("\n"));
  return sketchTyped(workspace, { ...typed, to }, process.env.HANDOFF_ID);
}
