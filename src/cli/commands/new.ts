import { Option } from "commander";
import { authoringWords } from "../../authoring/messages.js";
import { type Pattern, sketchPattern } from "../../authoring/patterns.js";
import { packetText, type Sketch } from "../../authoring/template.js";
import { requireReadable } from "../../check/sendable.js";
import { findDeadEnds } from "../../operations/recall.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { languageOf } from "../../reader/read.js";
import { recallWords } from "../../recall/messages.js";
import { t } from "../../text/text.js";
import type { CommandResult } from "../output.js";
import { chooseTemplate, createPackets, deadEndsJson, refuseSecrets } from "../packet-files.js";
import type { Registry } from "../registry.js";

interface NewOptions {
  from: string;
  local?: boolean;
  to: string;
  light?: boolean;
  pattern?: Pattern;
  parent?: string;
  task?: string;
}

export function registerNew({ command, help, run }: Registry): void {
  command(
    "new",
    help(
      "Write a packet to fill in, or a linked set of them",
      "生成一个待填写的交接包，或一组相互关联的交接包",
    ),
  )
    .argument("<id>", help("the packet's id", "交接包的 id"))
    .option("--local", help("for `handoff run`: dispatch never sends it", "供 `handoff run` 使用：永不分发"))
    .requiredOption("--from <agent>", help("the agent that hands the work over", "交出任务的智能体"))
    .requiredOption("--to <agent>", help("the agent that receives it", "接收任务的智能体"))
    .option(
      "--task <text>",
      help(
        "what to do; a recorded dead end that is close to it is printed",
        "要做什么；与之相近的已排除做法会被列出",
      ),
    )
    .option("--light", help("a light packet: from, to and the task", "轻量交接包：只有 from、to 和任务"))
    .option("--parent <id>", help("the packet to inherit from", "要继承的交接包"))
    .addOption(
      new Option("--pattern <pattern>", help("write a linked set", "生成一组相互关联的交接包")).choices([
        "pipeline",
        "parallel",
        "debate",
      ]),
    )
    .action(run(newCommand));
}

async function newCommand(
  workspace: Workspace,
  id: string,
  { from, to, light, local, pattern, parent, task: given }: NewOptions,
): Promise<CommandResult> {
  const task = given?.trim() || undefined;
  if (task) refuseSecrets(workspace, task);
  const located = parent === undefined ? undefined : workspace.locate(parent);
  const above = located && requireReadable(located.project, located.path);
  const sketch: Sketch = {
    language: workspace.chooseLanguage(task ? [{ language: languageOf(task) }] : [above]),
    task: task ? t(task, task) : undefined,
    from,
    to,
    light,
    local_only: local,
    parent: above?.id,
  };
  const texts = pattern
    ? [...sketchPattern(pattern, id, sketch)].map(([member, each]) => [member, packetText(each)] as const)
    : [[id, chooseTemplate(workspace, sketch, workspace.options.lang)] as const];
  const deadEnds = task ? await findDeadEnds(workspace, id, task) : [];
  const isFilled = light && task && !pattern;
  const notes = [...deadEnds.map(recallWords.deadEnd), ...(isFilled ? [] : [authoringWords.fillIn])];
  const result = createPackets(workspace, new Map(texts), sketch.language, notes);
  return { ...result, json: { ...result.json, ...deadEndsJson(deadEnds) } };
}
