import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { NOTES_PATH, notesAfter } from "../../authoring/setup/agent-notes.js";
import { type BundledAction, setupFiles, ZIZMOR_PATH } from "../../authoring/setup/files.js";
import { RECEIVERS } from "../../authoring/setup/receiver.js";
import type { ReceiverName, Setup } from "../../authoring/setup/setup.js";
import { CHECK_NAME } from "../../authoring/setup/workflows.js";
import { guessDefaultBranch, ignoredAmong } from "../../git/clone.js";
import { authoringWords } from "../../messages/authoring.js";
import { initFailures, initSteps, initWords } from "../../messages/init.js";
import { type Text, t } from "../../messages/text.js";
import { agentNamed, type Config, defaultConfig } from "../../packet/config.js";
import { requireConfig } from "../../rules/config.js";
import { Project } from "../../rules/project.js";
import type { Outcome } from "../output.js";
import type { Workspace } from "../workspace.js";

export interface InitOptions {
  agent?: ReceiverName;
  action?: string;
}

const ACTION_REFERENCE = /^\w[\w-]*(\/[\w.-]+)+@[\w./-]+$/;
/** Where else zizmor looks. A file of ours would hide the one that is there. */
const OTHER_ZIZMOR_PATHS = [".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"];

export function initCommand(workspace: Workspace, options: InitOptions): Outcome {
  const { tree, root, configPath } = workspace;
  if (options.action !== undefined && !ACTION_REFERENCE.test(options.action))
    throw initFailures.badAction(options.action);
  if (configPath.startsWith("../")) throw initFailures.configOutside(configPath);
  // A config that is named and absent is about to be written.
  const isNew = workspace.options.config !== undefined && !tree.kindOf(configPath);
  const config = isNew ? defaultConfig() : requireConfig(tree, configPath);
  const setup = setupOf(workspace, config, options);
  const files = setupFiles(setup, bundledAction());
  if (OTHER_ZIZMOR_PATHS.some((path) => tree.kindOf(path))) files.delete(ZIZMOR_PATH);
  for (const path of files.keys()) requireFoldersOf(workspace, path);

  // The tree remembers its first answer, so it goes on describing the folder as it was found.
  const done: Record<"written" | "appended" | "kept", string[]> = { written: [], appended: [], kept: [] };
  for (const [path, text] of files) {
    done[tree.kindOf(path) ? "kept" : "written"].push(path);
    if (tree.kindOf(path)) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: "wx" });
  }
  const notes = existingNotes(workspace);
  const addition = notes === undefined ? "" : notesAfter(notes, setup);
  done[addition === "" ? "kept" : tree.kindOf(NOTES_PATH) ? "appended" : "written"].push(NOTES_PATH);
  if (addition !== "") appendFileSync(join(root, NOTES_PATH), addition);

  const steps = Object.entries({
    notes: notes === undefined && initSteps.notes(NOTES_PATH),
    ...stepsLeft(workspace, config, setup, done.written),
  }).filter((step): step is [code: string, text: Text] => Boolean(step[1]));
  const { language } = setup;
  return {
    ok: true,
    language,
    json: { ...done, todo: steps.map(([code, text]) => ({ code, message: text[language] })) },
    text: [
      ...done.written.map(authoringWords.wrote),
      ...done.appended.map(initWords.appended),
      ...done.kept.map(initWords.kept),
      initWords.leftToDo,
      ...steps.map(([, { en, zh }], index) => t(`${index + 1}. ${en}`, `${index + 1}. ${zh}`)),
    ],
  };
}

/** A config that is kept decides where packets live and how they go out. */
function setupOf(workspace: Workspace, config: Config, { agent, action }: InitOptions): Setup {
  const { tree, git, configPath } = workspace;
  const targets = [config.default_target, ...Object.values(config.agents).map(({ target }) => target)];
  return {
    language: workspace.languageFor(),
    branch: guessDefaultBranch(git),
    configPath,
    packets: config.packets,
    issues: tree.kindOf(configPath) ? targets.includes("issue") : agent === undefined,
    agent,
    action,
  };
}

/** This code runs from dist/chunks/. */
function bundledAction(): BundledAction {
  const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
  return {
    manifest: read("../../action.yml"),
    code: read("../action.js"),
    licences: read("../licenses.txt"),
  };
}

function requireFoldersOf(workspace: Workspace, path: string): void {
  const folder = posix.dirname(path);
  if (folder === ".") return;
  requireFoldersOf(workspace, folder);
  if ((workspace.tree.kindOf(folder) ?? "folder") !== "folder") throw initFailures.notAFolder(folder);
}

/** Undefined when appending would write through a link, or mix two encodings. */
function existingNotes({ tree, root }: Workspace): string | undefined {
  const kind = tree.kindOf(NOTES_PATH);
  if (kind !== "file") return kind === undefined ? "" : undefined;
  const text = readFileSync(join(root, NOTES_PATH), "utf8");
  return text.includes("\uFFFD") ? undefined : text;
}

/** By code, in the order to do them. One that does not apply is empty. */
function stepsLeft(
  workspace: Workspace,
  config: Config,
  { agent, branch, configPath }: Setup,
  written: string[],
): Record<string, Text | false | undefined> {
  const { tree, git } = workspace;
  const ignored = ignoredAmong(git, written);
  const listed = agent && agentNamed(config, agent);
  const isHeard =
    listed && (listed.target ?? config.default_target ?? "repository_dispatch") === "repository_dispatch";
  const hasPackets = new Project(tree, config).paths.length > 0;
  return {
    repository: !tree.kindOf(".git") && initSteps.repository,
    ignored: ignored.length > 0 && initSteps.ignored(ignored),
    agent: agent && !isHeard && !written.includes(configPath) && initSteps.agent(agent, configPath),
    secret: agent && initSteps.secret(RECEIVERS[agent].secret),
    "pull-requests": agent && initSteps.pullRequests,
    ledger: hasPackets && !workspace.lastSeenLedger.manifest && initSteps.ledger,
    merge: initSteps.merge(branch),
    "required-check": initSteps.requiredCheck(CHECK_NAME, branch),
    pin: initSteps.pin,
    packet: !hasPackets && initSteps.packet(agent ?? "someone"),
  };
}
