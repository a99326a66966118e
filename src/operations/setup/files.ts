import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type BundledAction, setupFiles, ZIZMOR_PATH } from "../../authoring/setup/files.js";
import type { HookClient } from "../../authoring/setup/hooks.js";
import { initFailures } from "../../authoring/setup/messages.js";
import { COPY_FOLDER, type ReceiverName, type Setup } from "../../authoring/setup/setup.js";
import type { Config } from "../../config/schema.js";
import type { Language, Text } from "../../text/text.js";
import type { Workspace } from "../workspace/workspace.js";

// What `init` and `init --upgrade` share.

export interface InitOptions {
  agent?: ReceiverName;
  action?: string;
  hooks?: HookClient[];
  local?: boolean;
  upgrade?: boolean;
}

export interface SetupResult<Outcome extends string> {
  language: Language;
  /** The paths, by what became of them. */
  done: Record<Outcome, string[]>;
  /** What is left for a person to do, in order, by code. A step that does not apply is falsy. */
  steps: Record<string, Text | false | undefined>;
}

/** Where else zizmor looks. A file of ours would hide the one that is there. */
const OTHER_ZIZMOR_PATHS = [".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"];
const ACTION_REFERENCE = /^\w[\w-]*(\/[\w.-]+)+@[\w./-]+$/;

export function requireValidOptions({ configPath }: Workspace, options: InitOptions): void {
  if (options.action !== undefined && !ACTION_REFERENCE.test(options.action))
    throw initFailures.badAction(options.action);
  if (configPath.startsWith("../")) throw initFailures.configOutside(configPath);
}

export function sendsIssues({ default_target, agents }: Config): boolean {
  return default_target === "issue" || Object.values(agents).some(({ target }) => target === "issue");
}

export const workflowPath = (name: string): string => `.github/workflows/handoff-${name}.yml`;
export const isCopyPath = (path: string): boolean => path.startsWith(`${COPY_FOLDER}/`);

/** Whether both the user and an upgrade may change this file, so that their changes are merged. */
export function isEditable(path: string): boolean {
  return path.startsWith(".github/workflows/") || path === ZIZMOR_PATH || path.endsWith("/SKILL.md");
}

/** The files of a set-up that works on GitHub, by path. */
export function githubFiles({ tree }: Workspace, setup: Setup): Map<string, string> {
  const files = setupFiles(setup, bundledAction());
  if (OTHER_ZIZMOR_PATHS.some((path) => tree.kindOf(path))) files.delete(ZIZMOR_PATH);
  return files;
}

/** Reads the Action's files, by paths relative to dist/, where this code runs. */
function bundledAction(): BundledAction {
  const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
  return {
    manifest: read("../action.yml"),
    code: read("action.js"),
    licences: read("licenses.txt"),
  };
}

export function requireParentFolders(workspace: Workspace, path: string): void {
  const folder = posix.dirname(path);
  if (folder === ".") return;
  requireParentFolders(workspace, folder);
  if ((workspace.tree.kindOf(folder) ?? "folder") !== "folder") throw initFailures.notAFolder(folder);
}

/** Empty for a file that is absent. Undefined when adding to it would write through a link, or mix two encodings. */
export function readText({ tree, root }: Workspace, path: string): string | undefined {
  const kind = tree.kindOf(path);
  if (kind !== "file") return kind === undefined ? "" : undefined;
  const text = readFileSync(join(root, path), "utf8");
  return text.includes("\uFFFD") ? undefined : text;
}
