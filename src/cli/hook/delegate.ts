// A delegation to a sub-agent: let through, denied, or given its packet.
import { loadConfig } from "../../check/config.js";
import { findingsText } from "../../check/messages/findings.js";
import { PacketRefused } from "../../check/messages/refusals.js";
import { Project } from "../../check/project.js";
import { type Config, defaultConfig } from "../../config/schema.js";
import type { DispatchRun } from "../../dispatch/dispatch.js";
import { isInFlight } from "../../ledger/record.js";
import { makeLocal } from "../../operations/run-once/make-local.js";
import { claimForSubAgent, receiveForSubAgent } from "../../operations/sub-agent.js";
import { Workspace } from "../../operations/workspace/workspace.js";
import { fold, idFromPath } from "../../packet/model.js";
import { languageOf } from "../../reader/read.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { fenced } from "../../text/markdown.js";
import { plain } from "../../text/terminal.js";
import { asFailure, joinTexts, type Language } from "../../text/text.js";
import { readBoard } from "../../views/board-rows.js";
import { refusalText } from "../../views/dispatch.js";
import { blockingFindings } from "../../views/ledger-json.js";
import { resultText, toResult } from "../../views/results.js";
import { ledgersOf } from "../connect.js";
import type { Delegation, Delegations } from "./delegations.js";
import { hookWords } from "./messages.js";
import type { Delegating, HookEvent, Reply } from "./protocol.js";
import { readRequest } from "./request.js";

/** Undefined lets it through as it is. `caller` is the delegation of the agent that delegates. */
export async function delegate(
  event: HookEvent,
  action: Delegating,
  delegations: Delegations,
  caller: Delegation | undefined,
): Promise<Reply | undefined> {
  const workspace = new Workspace({}, event.cwd);
  // A config that cannot be read stops only a delegation that names a packet.
  const { config } = loadConfig(workspace.tree, workspace.configPath);
  const { named, words, isNarrative } = readRequest(action.text);
  const name = named ?? findByTaskName(workspace, config ?? defaultConfig(), action.taskName);
  if (isNarrative && config?.deny_narratives) {
    const denial = name ? hookWords.longAddition(name) : hookWords.narrative(event.client);
    return { deny: denial[workspace.chooseLanguage([{ language: languageOf(words) }])] };
  }
  if (name === undefined) return undefined;

  try {
    if (action.isIsolated) return { deny: hookWords.isolated[workspace.chooseLanguage()] };
    closeSettled(workspace, delegations);
    if (delegations.all().some(({ call, lease }) => call === action.call && lease))
      return { deny: hookWords.nameInUse[workspace.chooseLanguage()] };
    const { delegation, ...reply } = await claim(
      workspace,
      { name, call: action.call },
      delegations,
      caller?.id,
    );
    // Codex gives the prompt when the sub-agent starts. If it never does, the packet is still free to be taken.
    if (!delegation || event.client === "codex") return reply;
    const prompt = await receive(workspace, delegation, delegations);
    const addition = words && `\n${hookWords.addition[delegation.language]}\n\n${fenced(words)}\n`;
    return { ...reply, prompt: prompt + addition };
  } catch (error) {
    const language = workspace.chooseLanguage(error instanceof PacketRefused ? [error.verdict.packet] : []);
    return { deny: asFailure(error).text[language] };
  }
}

/** Codex's sub-agent has started, and cannot be denied any more. */
export async function start(own: Delegation, delegations: Delegations): Promise<Reply> {
  try {
    return { context: await receive(new Workspace({}, own.root), own, delegations) };
  } catch (error) {
    return { context: hookWords.notGiven(own.id, asFailure(error).text)[own.language] };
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

/** Forgets the sub-agents that were cut off, once a person has settled or replaced their attempts. */
function closeSettled({ cwd, root }: Workspace, delegations: Delegations): void {
  // The ledger is read after the list, so that it knows every claim in it.
  const known = delegations.all().filter((each) => each.root === root);
  const { lastSeenLedger } = new Workspace({}, cwd);
  for (const delegation of known) {
    const last = lastSeenLedger.lastAttempt(delegation.id);
    if (last && (last.claim !== delegation.claim || !isInFlight(last))) delegations.close(delegation);
  }
}

async function claim(
  workspace: Workspace,
  { name, call }: { name: string; call: string },
  delegations: Delegations,
  caller = process.env.HANDOFF_ID,
): Promise<Reply & { delegation?: Delegation }> {
  const { paths, notes, warnings } = makeLocal(workspace, { packets: [name], caller, takenByCaller: true });
  const [path = ""] = paths;
  const id = idFromPath(path);
  const repository = ledgersOf(workspace).openForRun(paths);
  const language = workspace.chooseLanguage([repository.tip().project.reading(path).packet]);
  const tellUser = joinTexts([...notes, findingsText(warnings)])[language].trim() || undefined;
  const { run, attempt } = await claimForSubAgent(repository, id);
  if (!attempt) return { tellUser, deny: explainNoClaim(run, id, language) };
  const { claim } = attempt;
  const { root } = workspace;
  const delegation = {
    call,
    id,
    claim,
    root,
    path,
    language,
    timesSentBack: 0,
  };
  delegations.save(delegation);
  return { tellUser, delegation };
}

/** With the stored result, if there is one, as a second `handoff run` gives it. */
function explainNoClaim(run: DispatchRun, id: string, language: Language): string {
  const findings = blockingFindings(run.statuses);
  return [
    hookWords.notStarted(id)[language],
    ...(findings.length > 0 ? [findingsText(findings)[language]] : []),
    ...readBoard(run.statuses, run.view).rows.map((row) =>
      resultText(toResult(row, run.view), language, plain),
    ),
    ...run.refused.map((refusal) => refusalText(refusal)[language]),
  ].join("\n");
}

async function receive(
  workspace: Workspace,
  delegation: Delegation,
  delegations: Delegations,
): Promise<string> {
  const { id, path } = delegation;
  try {
    const { lease, prompt } = await receiveForSubAgent(ledgersOf(workspace).openForRun([path]), id);
    writeAtomically(delegations.promptFile(id), prompt);
    delegations.save({ ...delegation, lease });
    return prompt;
  } catch (error) {
    delegations.forget(delegation);
    throw error;
  }
}
