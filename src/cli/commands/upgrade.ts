import { authoringWords } from "../../authoring/messages.js";
import { clientSteps } from "../../authoring/setup/client-messages.js";
import { HOOK_FILES } from "../../authoring/setup/hooks.js";
import { initSteps } from "../../authoring/setup/messages.js";
import type { Setup } from "../../authoring/setup/setup.js";
import { type Choices, isWorkflowPath, readChoices, upgradedFiles } from "../../authoring/setup/upgrade.js";
import { upgradeFailures, upgradeSteps, upgradeWords } from "../../authoring/setup/upgrade-messages.js";
import { loadConfig, requireConfig } from "../../check/config.js";
import { defaultConfig } from "../../config/schema.js";
import { filterIgnored } from "../../git/clone.js";
import { isCommitted } from "../../git/committed.js";
import { OwnRefs } from "../../git/own-refs.js";
import {
  bundledAction,
  type InitOptions,
  listSteps,
  requireParentFolders,
  requireValidOptions,
  sendsIssues,
} from "../../operations/setup/files.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { decodeText } from "../../packet/decode.js";
import { readOne, type Tree } from "../../packet/tree.js";
import type { CommandResult } from "../output.js";

/** `init --upgrade`. It overwrites only what git can give back, and writes nothing if it must refuse one file. */
export async function upgradeCommand(workspace: Workspace, options: InitOptions): Promise<CommandResult> {
  const { tree, git } = workspace;
  requireValidOptions(workspace, options);
  if (workspace.options.config !== undefined) requireConfig(tree, workspace.configPath);
  const found = findWorkflows(tree);
  const { common, own = new Map<string, Setup>() } = recoverSetups(workspace, found, options.action) ?? {};
  const { packets } = common ?? loadConfig(tree, workspace.configPath).config ?? defaultConfig();
  const files = new Map([
    ...(common ? upgradedFiles(common, own, bundledAction()) : []),
    ...(await import("../../operations/setup/client-files.js")).upgradedClientFiles(workspace, packets),
  ]);
  if (files.size === 0) throw upgradeFailures.notSetUp();
  const language = common?.language ?? workspace.chooseLanguage();

  const done: Record<"written" | "replaced" | "kept", string[]> = { written: [], replaced: [], kept: [] };
  for (const [path, text] of files) {
    requireParentFolders(workspace, path);
    const kind = tree.kindOf(path);
    if (kind === undefined) done.written.push(path);
    else if (isWorkflowPath(path) && !found.has(path)) done.kept.push(path);
    else if (kind !== "file") throw upgradeFailures.notAFile(path);
    else if (decodeText(readOne(tree, path)) !== decodeText(Buffer.from(text))) done.replaced.push(path);
  }
  const uncommitted = done.replaced.filter((path) => !isCommitted(git, path));
  if (uncommitted.length > 0) throw upgradeFailures.uncommitted(uncommitted);
  const changed = [...done.written, ...done.replaced];
  for (const [path, text] of files) if (changed.includes(path)) workspace.write(path, text);

  const ignored = filterIgnored(git, done.written);
  const references = [...new Set([...own.values()].flatMap(({ action }) => action ?? []))];
  const steps = listSteps(
    {
      action: options.action === undefined && references.length > 0 && upgradeSteps.action(references),
      ignored: ignored.length > 0 && initSteps.ignored(ignored),
      "trust-codex": changed.includes(HOOK_FILES.codex) && clientSteps.trustCodex,
      review: changed.length > 0 && upgradeSteps.review,
    },
    language,
  );
  return {
    ok: true,
    language,
    json: { ...done, todo: steps.todo },
    text: [
      ...done.written.map(authoringWords.wrote),
      ...done.replaced.map(upgradeWords.replaced),
      ...done.kept.map(upgradeWords.foreign),
      ...(changed.length === 0 ? [upgradeWords.upToDate] : []),
      ...steps.text,
    ],
  };
}

/** The workflows that `init` wrote, by path. */
function findWorkflows(tree: Tree): Map<string, Choices> {
  const found = new Map<string, Choices>();
  for (const { path, kind } of tree.list(".github/workflows")) {
    if (kind !== "file" || !isWorkflowPath(path)) continue;
    const choices = readChoices(path, decodeText(readOne(tree, path)) ?? "");
    if (choices) found.set(path, choices);
  }
  return found;
}

/** Each workflow's set-up, and the one for a workflow that is new. A flag overrides what was chosen before. */
function recoverSetups(
  workspace: Workspace,
  found: ReadonlyMap<string, Choices>,
  action: string | undefined,
): { common: Setup; own: Map<string, Setup> } | undefined {
  const { tree, git, options } = workspace;
  const all = [...found.values()];
  const main = all.find(({ branch }) => branch !== undefined) ?? all[0];
  if (!main) return undefined;
  const branch = main.branch ?? new OwnRefs(git).defaultBranch();
  const complete = (choices: Choices): Setup => {
    const configPath = options.config === undefined ? choices.configPath : workspace.configPath;
    // A broken config does not stop the upgrade. `check` reports it.
    const { config = defaultConfig() } = loadConfig(tree, configPath);
    return {
      language: options.lang ?? choices.language,
      branch,
      configPath,
      packets: config.packets,
      issues: main.issues === true || sendsIssues(config),
      agent: choices.agent,
      action: action ?? choices.action,
    };
  };
  return { common: complete(main), own: new Map([...found].map(([path, each]) => [path, complete(each)])) };
}
