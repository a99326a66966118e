// A delegation to a sub-agent: let through, denied, or given its packet.
import { loadConfig } from "../check/config.js";
import { PacketRefused } from "../check/messages/refusals.js";
import { Project } from "../check/project.js";
import { type Config, defaultConfig } from "../config/schema.js";
import { receivePacket } from "../operations/lifecycle.js";
import { RunRepository } from "../operations/run-repository.js";
import { awaitSubAgent } from "../operations/taken/received-work.js";
import type { Workspace } from "../operations/workspace/workspace.js";
import { fold, idFromPath } from "../packet/model.js";
import { languageOf } from "../reader/read.js";
import { fenced } from "../text/markdown.js";
import { asFailure, joinTexts } from "../text/text.js";
import { type Glimpse, glimpseWork } from "../work/holder.js";
import type { Delegating, Reply, SessionEvent } from "./event.js";
import { openWorkspace } from "./holding.js";
import { hookWords } from "./messages.js";
import { readRequest } from "./request.js";
import { claimHere } from "./take.js";

/** Undefined lets it through as it is. `callers` are the attempts of the agent that delegates. */
export async function delegate(
  { cwd, client, session }: SessionEvent,
  { call, text, taskName, isIsolated, canEdit }: Delegating,
  callers: Glimpse[],
): Promise<Reply | undefined> {
  const workspace = openWorkspace(cwd);
  // A config that cannot be read stops only a delegation that names a packet.
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  const { named, words, isNarrative } = readRequest(text);
  const name = named ?? findByTaskName(workspace, config ?? defaultConfig(), taskName);
  if (isNarrative && canEdit && config?.deny_narratives) {
    const denial = name ? hookWords.longAddition(name) : hookWords.narrative(client);
    return { deny: denial[workspace.chooseLanguage([{ language: languageOf(words) }])] };
  }
  if (name === undefined) return undefined;

  try {
    if (isIsolated) return { deny: hookWords.isolated[workspace.chooseLanguage()] };
    const caller = callers.findLast(({ end }) => !end)?.id;
    const { repository, id, language, notes, attempt, refusal } = await claimHere(workspace, name, caller);
    const tellUser = joinTexts(notes)[language] || undefined;
    if (refusal) return { tellUser, deny: refusal.text[language] };
    repository.answers.followLedger();
    if (glimpseWork(workspace.root).some(({ holder }) => holder?.call === call))
      return { tellUser, deny: hookWords.nameInUse[language] };
    if (client === "codex") {
      // Codex gives the prompt when the sub-agent starts. If it never does, the packet is still free to be taken.
      await awaitSubAgent(repository, id, attempt, call);
      return { tellUser };
    }
    const { prompt } = await receivePacket(repository, { id }, { client, session, call });
    const addition = words && `\n${hookWords.addition[language]}\n\n${fenced(words)}\n`;
    return { tellUser, prompt: prompt + addition };
  } catch (error) {
    const language = workspace.chooseLanguage(error instanceof PacketRefused ? [error.verdict.packet] : []);
    return { deny: asFailure(error).text[language] };
  }
}

/** Codex's sub-agent has started, and cannot be denied any more. */
export async function start(
  { client, session }: SessionEvent,
  { id, root, language }: Glimpse,
  call: string,
): Promise<Reply> {
  try {
    const repository = new RunRepository(openWorkspace(root), []);
    return { context: (await receivePacket(repository, { id }, { client, session, call })).prompt };
  } catch (error) {
    return { context: hookWords.notGiven(id, asFailure(error).text)[language] };
  }
}

/** A task name has only lower-case letters, digits and `_`. */
function findByTaskName({ tree }: Workspace, config: Config, taskName?: string): string | undefined {
  if (!taskName) return undefined;
  const ids = new Project(tree, config).paths.map(idFromPath);
  return (
    ids.find((id) => fold(id) === taskName) ?? ids.find((id) => fold(id).replace(/[-.]/g, "_") === taskName)
  );
}
