import { authoringWords } from "../../authoring/messages.js";
import { type Pattern, sketchPattern } from "../../authoring/patterns.js";
import { packetText, type Sketch } from "../../authoring/template.js";
import type { CommandResult } from "../output.js";
import { createPackets, templateFor } from "../packet-files.js";
import type { Workspace } from "../workspace.js";

export interface NewOptions {
  from: string;
  to: string;
  light?: boolean;
  pattern?: Pattern;
}

export function newCommand(
  workspace: Workspace,
  id: string,
  { from, to, light, pattern }: NewOptions,
): CommandResult {
  const sketch: Sketch = { language: workspace.languageFor(), from, to, light };
  const texts = pattern
    ? [...sketchPattern(pattern, id, sketch)].map(([member, each]) => [member, packetText(each)] as const)
    : [[id, templateFor(workspace, sketch, workspace.options.lang)] as const];
  return createPackets(workspace, new Map(texts), sketch.language, [authoringWords.fillIn]);
}
