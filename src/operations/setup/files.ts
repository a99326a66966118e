import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { BundledAction } from "../../authoring/setup/files.js";
import type { HookClient } from "../../authoring/setup/hooks.js";
import { initFailures, initWords } from "../../authoring/setup/messages.js";
import type { ReceiverName } from "../../authoring/setup/setup.js";
import type { Config } from "../../config/schema.js";
import { type Language, type Text, t } from "../../text/text.js";
import type { Workspace } from "../workspace/workspace.js";

// What `init` and `init --upgrade` share.

export interface InitOptions {
  agent?: ReceiverName;
  action?: string;
  hooks?: HookClient[];
  local?: boolean;
}

const ACTION_REFERENCE = /^\w[\w-]*(\/[\w.-]+)+@[\w./-]+$/;

export function requireValidOptions({ configPath }: Workspace, options: InitOptions): void {
  if (options.action !== undefined && !ACTION_REFERENCE.test(options.action))
    throw initFailures.badAction(options.action);
  if (configPath.startsWith("../")) throw initFailures.configOutside(configPath);
}

export function sendsIssues({ default_target, agents }: Config): boolean {
  return default_target === "issue" || Object.values(agents).some(({ target }) => target === "issue");
}

/** Reads the Action's files, by paths relative to dist/, where this code runs. */
export function bundledAction(): BundledAction {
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

/** What is left for a person to do, as JSON and as a numbered list. A step that does not apply is falsy. */
export function listSteps(
  byCode: Record<string, Text | false | undefined>,
  language: Language,
): { todo: { code: string; message: string }[]; text: Text[] } {
  const steps = Object.entries(byCode).filter((step): step is [code: string, text: Text] => Boolean(step[1]));
  const numbered = steps.map(([, { en, zh }], index) => t(`${index + 1}. ${en}`, `${index + 1}. ${zh}`));
  return {
    todo: steps.map(([code, text]) => ({ code, message: text[language] })),
    text: steps.length > 0 ? [initWords.leftToDo, ...numbered] : [],
  };
}
