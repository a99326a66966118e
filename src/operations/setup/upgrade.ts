// `init --upgrade`. It changes only what git can give back, and writes nothing if it must refuse one file.
import { clientSteps } from "../../authoring/setup/client-messages.js";
import { HOOK_FILES } from "../../authoring/setup/hooks.js";
import { initSteps } from "../../authoring/setup/messages.js";
import { RECEIVERS } from "../../authoring/setup/receiver.js";
import { COPY_FOLDER, type ReceiverName, type Setup } from "../../authoring/setup/setup.js";
import { loadConfig, requireConfig } from "../../check/config.js";
import { defaultConfig } from "../../config/schema.js";
import { filterIgnored } from "../../git/clone.js";
import { isCommitted } from "../../git/committed.js";
import { OwnRefs } from "../../git/own-refs.js";
import { decodeText } from "../../packet/decode.js";
import { readOne } from "../../packet/tree.js";
import type { Workspace } from "../workspace/workspace.js";
import { upgradedClientFiles } from "./client-files.js";
import {
  githubFiles,
  type InitOptions,
  isCopyPath,
  isEditable,
  readText,
  requireParentFolders,
  requireValidOptions,
  type SetupResult,
  sendsIssues,
  workflowPath,
} from "./files.js";
import { findBase, mergeEdits } from "./merge.js";
import { setupFailures, upgradeSteps } from "./messages.js";
import {
  choicesOf,
  compareVersions,
  RECORD_PATH,
  readRecord,
  recordText,
  repositoryToRecord,
  requireCurrentSetup,
  type SetupRecord,
} from "./record.js";

export type UpgradeOutcome = "written" | "replaced" | "conflicts" | "kept";

/** Beside a file that could not be merged. While it is there, that file is not upgraded. */
const UNMERGED = ".unmerged";
const AGENTS = Object.keys(RECEIVERS) as ReceiverName[];

/** Nothing for a file that needs no change. `base` is what the record is to hold for the file from now on. */
type Change = { outcome?: UpgradeOutcome; write?: [path: string, text: string]; base?: string };

export function upgrade(workspace: Workspace, options: InitOptions): SetupResult<UpgradeOutcome> {
  const { tree, git } = workspace;
  requireValidOptions(workspace, options);
  if (workspace.options.config !== undefined) requireConfig(tree, workspace.configPath);
  if (compareVersions(tree).is === "newer") requireCurrentSetup(tree);
  const record = readRecord(tree);
  const setup = chooseSetup(workspace, record, options);
  const hasWorkflows = record?.workflows !== undefined || findEarlierWorkflows(workspace, setup);
  const agents = AGENTS.filter((agent) => tree.kindOf(workflowPath(agent)));
  const forGitHub = [undefined, ...agents].flatMap((agent) =>
    hasWorkflows ? [...githubFiles(workspace, { ...setup, agent })] : [],
  );
  const files = new Map([
    ...forGitHub.filter(([path]) => isEditable(path) || isCopyPath(path)),
    ...upgradedClientFiles(workspace, setup.packets),
  ]);
  if (files.size === 0) throw setupFailures.notSetUp();

  const changes = [...files].map(([path, next]) => ({
    path,
    ...planChange(workspace, path, next, record?.written[path], setup),
  }));
  const pathsOf = (wanted: UpgradeOutcome): string[] =>
    changes.filter(({ outcome }) => outcome === wanted).map(({ path }) => path);
  const done = {
    written: pathsOf("written"),
    replaced: pathsOf("replaced"),
    conflicts: pathsOf("conflicts"),
    kept: pathsOf("kept"),
  };
  const uncommitted = done.replaced.filter((path) => !isCommitted(git, path));
  if (uncommitted.length > 0) throw setupFailures.uncommitted(uncommitted);

  for (const { write } of changes) if (write) workspace.write(...write);
  const bases = changes.flatMap(({ path, base }) => (base === undefined ? [] : [[path, base]]));
  const text = recordText({
    ...record,
    repository: repositoryToRecord(git, record),
    workflows: hasWorkflows ? choicesOf(setup) : undefined,
    written: { ...record?.written, ...Object.fromEntries(bases) },
  });
  if (!record || text !== recordText(record)) {
    workspace.write(RECORD_PATH, text);
    done[record ? "replaced" : "written"].push(RECORD_PATH);
  }

  const changed = [...done.written, ...done.replaced];
  const ignored = filterIgnored(git, done.written);
  const steps = {
    conflicts: done.conflicts.length > 0 && upgradeSteps.conflicts(done.conflicts, UNMERGED),
    action: options.action === undefined && setup.action !== undefined && upgradeSteps.action(setup.action),
    ignored: ignored.length > 0 && initSteps.ignored(ignored),
    "trust-codex": changed.includes(HOOK_FILES.codex) && clientSteps.trustCodex,
    review: changed.length > 0 && upgradeSteps.review,
  };
  return { language: setup.language, done, steps };
}

/** The recorded choices, unless a flag gives another. Without a record they are made as `init` makes them. */
function chooseSetup(workspace: Workspace, record: SetupRecord | undefined, { action }: InitOptions): Setup {
  const { tree, git, options } = workspace;
  const chosen = record?.workflows;
  const configPath = (options.config === undefined && chosen?.config) || workspace.configPath;
  // A broken config does not stop the upgrade. `check` reports it.
  const { config = defaultConfig() } = loadConfig(tree, configPath);
  return {
    language: options.lang ?? chosen?.language ?? workspace.chooseLanguage(),
    branch: chosen?.branch ?? new OwnRefs(git).defaultBranch(),
    configPath,
    packets: config.packets,
    issues: sendsIssues(config),
    action: action ?? chosen?.action,
  };
}

/** Whether a release that kept no record wrote workflows. A flag that it was given then must be given again. */
function findEarlierWorkflows(workspace: Workspace, setup: Setup): boolean {
  const texts = ["check", "dispatch", ...AGENTS]
    .map((name) => readText(workspace, workflowPath(name)) ?? "")
    .filter((text) => /id: handoff\r?$/m.test(text));
  const hasCopy = workspace.tree.kindOf(COPY_FOLDER) !== undefined;
  if (texts.length > 0 && !hasCopy && !setup.action)
    throw setupFailures.flagNeeded("--action OWNER/REPO@REF");
  if (workspace.options.config === undefined && texts.some((text) => /^ +config: /m.test(text)))
    throw setupFailures.flagNeeded("--config FILE");
  return texts.length > 0 || hasCopy;
}

function planChange(
  workspace: Workspace,
  path: string,
  next: string,
  recorded: string | undefined,
  setup: Setup,
): Change {
  const { tree, git } = workspace;
  requireParentFolders(workspace, path);
  const kind = tree.kindOf(path);
  const nextBase = isEditable(path) ? next : undefined;
  // To delete a file is an edit too.
  if (kind === undefined) return recorded ? {} : { outcome: "written", write: [path, next], base: nextBase };
  if (kind !== "file" && !nextBase) throw setupFailures.notAFile(path);
  const bytes = kind === "file" ? Buffer.from(readOne(tree, path)) : undefined;
  const yours = bytes && decodeText(bytes);
  if (!nextBase)
    return yours === decodeText(Buffer.from(next)) ? {} : { outcome: "replaced", write: [path, next] };

  if (tree.kindOf(path + UNMERGED)) return { outcome: "conflicts" };
  const base = yours === undefined ? undefined : (recorded ?? findBase(path, yours, next, setup));
  if (yours === undefined || base === undefined) return { outcome: "kept" };
  const { text, isClean } = mergeEdits(git, path, { base, yours, next });
  if (isClean && text === yours) return { base: next };
  const saved = bytes?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  return isClean
    ? { outcome: "replaced", write: [path, saved], base: next }
    : { outcome: "conflicts", write: [path + UNMERGED, saved], base: next };
}
