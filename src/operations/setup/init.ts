// `init`. It adds what is missing and overwrites nothing.
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CLAUDE_NOTES_PATHS, NOTES_PATH, withNotes } from "../../authoring/setup/agent-notes.js";
import { localFiles } from "../../authoring/setup/files.js";
import { initSteps } from "../../authoring/setup/messages.js";
import { RECEIVERS } from "../../authoring/setup/receiver.js";
import type { Setup } from "../../authoring/setup/setup.js";
import { CHECK_NAME } from "../../authoring/setup/workflows.js";
import { requireConfig } from "../../check/config.js";
import { Project } from "../../check/project.js";
import { type Config, defaultConfig, findAgent } from "../../config/schema.js";
import { filterIgnored, originUrl } from "../../git/clone.js";
import { OwnRefs } from "../../git/own-refs.js";
import type { Text } from "../../text/text.js";
import type { Workspace } from "../workspace/workspace.js";
import { clientFiles } from "./client-files.js";
import {
  githubFiles,
  type InitOptions,
  isEditable,
  readText,
  requireParentFolders,
  requireValidOptions,
  type SetupResult,
  sendsIssues,
  workflowPath,
} from "./files.js";
import {
  choicesOf,
  RECORD_PATH,
  readRecord,
  recordText,
  repositoryToRecord,
  requireCurrentSetup,
  type SetupRecord,
} from "./record.js";

type Outcome = "written" | "appended" | "merged" | "kept";

export function init(workspace: Workspace, options: InitOptions): SetupResult<Outcome> {
  const { tree, git, configPath } = workspace;
  requireValidOptions(workspace, options);
  // A config that is named and absent is about to be written.
  const isNew = workspace.options.config !== undefined && !tree.kindOf(configPath);
  const config = isNew ? defaultConfig() : requireConfig(tree, configPath);
  const record = readRecord(tree);
  const setup = chooseSetup(workspace, config, record, options);
  const hooks = [...new Set(options.hooks)];
  // Hooks that are added to an existing set-up bring no workflows with it.
  const onlyHooks = hooks.length > 0 && tree.kindOf(configPath) && !options.agent && !options.action;
  const skipsWorkflows = options.local || onlyHooks;
  // A new workflow would not fit an Action of another version.
  if (!skipsWorkflows) requireCurrentSetup(tree);
  const clients = hooks.length > 0 ? clientFiles(workspace, hooks, setup) : undefined;
  const files = new Map([
    ...(skipsWorkflows ? localFiles(setup) : githubFiles(workspace, setup)),
    ...(clients?.skills ?? []),
  ]);
  for (const path of [...files.keys(), RECORD_PATH]) requireParentFolders(workspace, path);

  // `tree.kindOf` is cached, so after a write it still says whether the file existed before.
  const done: Record<Outcome, string[]> = { written: [], appended: [], merged: [], kept: [] };
  for (const [path, text] of files) {
    done[tree.kindOf(path) ? "kept" : "written"].push(path);
    if (!tree.kindOf(path)) workspace.write(path, text);
  }
  const extend = (path: string, text: string | undefined, outcome: Outcome): void => {
    const isChanged = text !== undefined && text !== readText(workspace, path);
    done[isChanged ? (tree.kindOf(path) ? outcome : "written") : "kept"].push(path);
    if (isChanged) workspace.write(path, text);
  };
  for (const [path, text] of clients?.settings ?? []) extend(path, text, "merged");
  const notes = findNotes(workspace);
  for (const [path, text] of notes)
    extend(path, text === undefined ? undefined : withNotes(path, text, setup), "appended");

  // Workflows of a release that kept no record are left for `--upgrade` to record.
  const isFirst = !skipsWorkflows && !tree.kindOf(workflowPath("dispatch"));
  const bases = [...files].filter(([path]) => isEditable(path) && !tree.kindOf(path));
  const next = recordText({
    ...record,
    repository: repositoryToRecord(git, record),
    workflows: record?.workflows ?? (isFirst ? choicesOf(setup) : undefined),
    written: { ...record?.written, ...Object.fromEntries(bases) },
  });
  extend(RECORD_PATH, record && next === recordText(record) ? undefined : next, "merged");

  const [unwritable] = notes.find(([, text]) => text === undefined) ?? [];
  const ignored = filterIgnored(git, done.written);
  const hasPackets = new Project(tree, config).paths.length > 0;
  const { language, agent = "someone" } = setup;
  const steps = {
    notes: unwritable !== undefined && initSteps.notes(unwritable),
    repository: !tree.kindOf(".git") && initSteps.repository,
    ignored: ignored.length > 0 && initSteps.ignored(ignored),
    ...clients?.steps,
    ...(!skipsWorkflows && workflowSteps(workspace, config, setup, { written: done.written, hasPackets })),
    packet: !hasPackets && (skipsWorkflows ? initSteps.run(hooks[0] ?? "claude") : initSteps.packet(agent)),
  };
  return { language, done, steps };
}

/** An existing config decides where packets live and how they go out, and the record what else was chosen. */
function chooseSetup(
  workspace: Workspace,
  config: Config,
  record: SetupRecord | undefined,
  { agent, action }: InitOptions,
): Setup {
  const { tree, git, configPath } = workspace;
  return {
    language: workspace.options.lang ?? record?.workflows?.language ?? workspace.chooseLanguage(),
    branch: record?.workflows?.branch ?? new OwnRefs(git).defaultBranch(),
    configPath,
    packets: config.packets,
    issues: tree.kindOf(configPath) ? sendsIssues(config) : agent === undefined,
    agent,
    action: action ?? record?.workflows?.action,
  };
}

/** The files of instructions that agents read here, with their text. Where one links to the other, only the other. */
function findNotes(workspace: Workspace): [path: string, text: string | undefined][] {
  const { tree, root } = workspace;
  const paths = [NOTES_PATH, ...CLAUDE_NOTES_PATHS.filter((path) => tree.kindOf(path)).slice(0, 1)];
  const target = (path: string): string | false =>
    existsSync(join(root, path)) && realpathSync(join(root, path));
  const linksToOther = (path: string): boolean =>
    tree.kindOf(path) === "link" &&
    paths.some((other) => tree.kindOf(other) === "file" && target(other) === target(path));
  return paths.filter((path) => !linksToOther(path)).map((path) => [path, readText(workspace, path)]);
}

/** What the user still has to do for the workflows, in order, by code. A step that does not apply is falsy. */
function workflowSteps(
  workspace: Workspace,
  config: Config,
  { agent, branch, configPath }: Setup,
  { written, hasPackets }: { written: string[]; hasPackets: boolean },
): Record<string, Text | false | undefined> {
  const listed = agent && findAgent(config, agent);
  const reachesWorkflow =
    listed && (listed.target ?? config.default_target ?? "repository_dispatch") === "repository_dispatch";
  return {
    agent: agent && !reachesWorkflow && !written.includes(configPath) && initSteps.agent(agent, configPath),
    secret: agent && initSteps.secret(RECEIVERS[agent].secret),
    "pull-requests": agent && initSteps.pullRequests,
    origin: !originUrl(workspace.git) && initSteps.origin,
    ledger: hasPackets && !workspace.seen.shared.manifest && initSteps.ledger,
    merge: initSteps.merge(branch),
    "required-check": initSteps.requiredCheck(CHECK_NAME, branch),
    pin: initSteps.pin,
  };
}
