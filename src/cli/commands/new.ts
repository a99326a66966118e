import { Option } from "commander";
import { authoringWords } from "../../authoring/messages.js";
import { type Pattern, sketchPattern } from "../../authoring/patterns.js";
import { packetText, type Sketch } from "../../authoring/template.js";
import { check } from "../../check/check.js";
import { findingsText } from "../../check/messages/findings.js";
import { Project } from "../../check/project.js";
import { isForAnyone, localAgent } from "../../config/presets.js";
import { findDeadEnds } from "../../operations/recall.js";
import { makeUpId, type Typed } from "../../operations/typed-packet.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { idFromPath } from "../../packet/model.js";
import { overlay } from "../../packet/tree.js";
import { recallWords } from "../../recall/messages.js";
import type { Text } from "../../text/text.js";
import { cliFailures } from "../messages.js";
import type { CommandResult } from "../output.js";
import { chooseTemplate, createPackets, deadEndsJson, resolvePacketPath } from "../packet-files.js";
import type { Registry } from "../registry.js";
import { readTyped, typedOptions } from "../typed-options.js";

interface NewOptions extends Partial<Typed> {
  local?: boolean;
  light?: boolean;
  pattern?: Pattern;
}

export function registerNew({ command, help, run }: Registry): void {
  const declared = command(
    "new",
    help("Write a packet, or a linked set of them", "生成一个交接包，或一组相互关联的交接包"),
  ).argument(
    "[id]",
    help("the packet's id; with --task, one is made up", "交接包的 id；有 --task 时可自动生成"),
  );
  for (const option of typedOptions(help)) declared.addOption(option);
  declared
    .option("--local", help("for `handoff run`: dispatch never sends it", "供 `handoff run` 使用：永不分发"))
    .option("--light", help("a light packet: from, to and the task", "轻量交接包：只有 from、to 和任务"))
    .option("--parent <id>", help("the packet to inherit from", "要继承的交接包"))
    .addOption(
      new Option("--pattern <pattern>", help("write a linked set", "生成一组相互关联的交接包")).choices([
        "pipeline",
        "parallel",
        "debate",
        "review",
      ]),
    )
    .action(run(newCommand));
}

async function newCommand(
  workspace: Workspace,
  given: string | undefined,
  options: NewOptions,
): Promise<CommandResult> {
  const { task, light, local, pattern } = options;
  if (given === undefined && task === undefined) throw cliFailures.needsPacket();
  const isFilled = task !== undefined && (!pattern || pattern === "review");
  const sketch = {
    ...readTyped(workspace, options),
    light: light || isFilled,
    local_only: local || isForAnyone(options.to) || undefined,
  };
  const id = given ?? makeUpId(workspace, Buffer.from(packetText(sketch)));
  const texts = pattern
    ? [...sketchPattern(pattern, id, sketch)].map(([member, each]) => [member, packetText(each)] as const)
    : [[id, chooseTemplate(workspace, sketch, workspace.options.lang)] as const];
  const deadEnds = task ? await findDeadEnds(workspace, id, task) : [];
  const next = isFilled ? adviseOn(workspace, new Map(texts), sketch) : [authoringWords.fillIn];
  const notes = [...deadEnds.map(recallWords.deadEnd), ...next];
  const result = createPackets(workspace, new Map(texts), sketch.language, notes);
  return { ...result, json: { ...result.json, ...deadEndsJson(deadEnds) } };
}

/** What `check` will say of packets that need no filling in, and the ways to start them. */
function adviseOn(workspace: Workspace, texts: Map<string, string>, sketch: Sketch): Text[] {
  const files = new Map(
    [...texts].map(([id, text]) => [resolvePacketPath(workspace, id).path, Buffer.from(text)]),
  );
  const paths = [...files.keys()];
  const { tree, config, sent } = workspace;
  const project = new Project(overlay(files, tree), config, { extra: paths });
  const verdicts = paths.map((path) => check(project, path, sent));
  const findings = verdicts.flatMap((verdict) => verdict.findings);
  const valid = verdicts.every((verdict) => verdict.valid);
  const runsHere = verdicts.every(({ packet }) => localAgent(config, packet?.contract.to ?? ""));
  return [
    ...(findings.length > 0 ? [findingsText(findings)] : []),
    ...(valid && runsHere ? [authoringWords.runIt(...paths.map(idFromPath))] : []),
    ...(valid && isForAnyone(sketch.to) ? paths.slice(0, 1).map(idFromPath).map(authoringWords.takeIt) : []),
    ...(valid && !sketch.local_only ? [authoringWords.mergeIt] : []),
  ];
}
