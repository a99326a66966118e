import { stringify } from "yaml";
import { check } from "../../check/check.js";
import { findingText } from "../../check/messages/findings.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { findWhileUnsent as artifactsUnusable } from "../../check/rules/inputs/artifact-missing.js";
import { requirePrompt, requireSendable } from "../../check/sendable.js";
import { judge } from "../../check/verdict.js";
import { gatherPromptInput } from "../../dispatch/prepare/prepare.js";
import { findRevisions } from "../../operations/recall.js";
import { nameVersion } from "../../operations/working-tip.js";
import type { Located, Workspace } from "../../operations/workspace/workspace.js";
import { notInheritedNote } from "../../packet/other-sections.js";
import { maskTexts } from "../../text/secrets.js";
import { escapeForLog } from "../../text/terminal.js";
import { findingJson, packetJson } from "../../views/json.js";
import { type CommandResult, paint } from "../output.js";
import type { Registry } from "../registry.js";

export function registerRead({ command, help, run }: Registry): void {
  const packet = ["<packet>", help("an id or a path", "id 或路径")] as const;
  command("show", help("Show a packet as it was understood", "显示交接包被解析后的样子"))
    .argument(...packet)
    .action(run((workspace, name) => showCommand(workspace, workspace.locate(name))));
  command(
    "render",
    help(
      "Print the prompt that the receiver gets; an invalid packet is refused",
      "输出接收方将得到的提示词；无效的交接包会被拒绝",
    ),
  )
    .argument(...packet)
    .action(run((workspace, name) => renderCommand(workspace, workspace.locate(name))));
}

function showCommand(workspace: Workspace, { project, path }: Located): CommandResult {
  const verdict = check(project, path, workspace.sent);
  if (!verdict.packet) throw packetFailures.notSendable(verdict);
  const language = workspace.chooseLanguage([verdict.packet]);
  const shown = packetJson(verdict.packet);
  const corrections = maskTexts(findRevisions(workspace, project, verdict.packet));
  return {
    ok: verdict.valid,
    language,
    json: {
      ...shown,
      corrections,
      findings: verdict.findings.map((finding) => findingJson(finding, language)),
    },
    text: [
      ...verdict.findings.map((finding) => findingText(finding, language, paint)),
      ...notInheritedNote(shown.not_inherited),
    ],
    document: escapeForLog(stringify({ ...shown, corrections }, { lineWidth: 0 })),
  };
}

export function renderCommand(workspace: Workspace, { project, path }: Located): CommandResult {
  const packet = requireSendable(project, path, workspace.sent);
  // `check` ignores the included files of a sent packet, but here one could be missing or hold a credential.
  const files = judge(path, packet, artifactsUnusable(packet, project), project.config);
  if (!files.valid) throw packetFailures.notSendable(files);
  const commit = nameVersion(workspace.git, project, packet);
  const input = gatherPromptInput(project, packet, commit, workspace.lastSeenLedger);
  const { text: prompt, tokens, shrunk } = requirePrompt(input);
  return { ok: true, json: { id: packet.id, prompt, tokens, shrunk }, text: [], document: prompt };
}
