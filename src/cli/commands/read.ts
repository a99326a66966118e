import { stringify } from "yaml";
import { check } from "../../check/check.js";
import { findingText, sentence } from "../../check/messages/findings.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { artifactsUnusable } from "../../check/rules/files.js";
import { requireSound } from "../../check/sound.js";
import { judge } from "../../check/verdict.js";
import { gatherPromptInput } from "../../dispatch/prepare.js";
import { renderPrompt } from "../../prompt/prompt.js";
import { inert } from "../../text/terminal.js";
import { Failure } from "../../text/text.js";
import { findingJson, packetJson } from "../../views/json.js";
import { type CommandResult, paint } from "../output.js";
import type { Located, Workspace } from "../workspace.js";

export function showCommand(workspace: Workspace, { project, path }: Located): CommandResult {
  const verdict = check(project, path, workspace.hasGoneOut);
  if (!verdict.packet) throw packetFailures.notSendable(verdict);
  const language = workspace.languageFor([verdict.packet]);
  const shown = packetJson(verdict.packet);
  return {
    ok: verdict.valid,
    language,
    json: { ...shown, findings: verdict.findings.map((finding) => findingJson(finding, language)) },
    text: verdict.findings.map((finding) => findingText(finding, language, paint)),
    document: inert(stringify(shown, { lineWidth: 0 })),
  };
}

export function renderCommand(workspace: Workspace, { project, path }: Located): CommandResult {
  const packet = requireSound(project, path, workspace.hasGoneOut);
  // `check` spares a packet that has gone out, but this prompt would lack the file, or repeat its credential.
  const files = judge(path, packet, artifactsUnusable(packet, project), project.config);
  if (!files.valid) throw packetFailures.notSendable(files);
  const commit = workspace.git.commitAt("HEAD") ?? "HEAD";
  const {
    text: prompt,
    tokens,
    shrunk,
    fits,
  } = renderPrompt(gatherPromptInput(project, packet, commit, workspace.lastSeenLedger));
  if (!fits)
    throw new Failure(
      "over-budget",
      sentence({ kind: "over-budget", tokens, budget: packet.contract.budget_tokens ?? 0 }),
      1,
    );
  return {
    ok: true,
    language: packet.language,
    json: { id: packet.id, prompt, tokens, shrunk },
    text: [],
    document: prompt,
  };
}
