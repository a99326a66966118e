// The clients' files for `init --hooks` and `init --upgrade`. Nothing here writes.
import { clientFailures, clientSteps } from "../../authoring/setup/client-messages.js";
import {
  ALLOW_RUN,
  MERGES,
  type Merge,
  SERVER_PATHS,
  SKILL_PATHS,
  upgradeHooks,
} from "../../authoring/setup/clients.js";
import { HOOK_COMMAND, HOOK_FILES, type HookClient } from "../../authoring/setup/hooks.js";
import type { Setup } from "../../authoring/setup/setup.js";
import { skillLanguage, skillText } from "../../authoring/setup/skill.js";
import { CONFIG_PATH } from "../../config/schema.js";
import type { Text } from "../../text/text.js";
import type { Workspace } from "../workspace/workspace.js";
import { readText, requireParentFolders } from "./files.js";

export interface ClientFiles {
  /** Written only where there is no file. */
  skills: Map<string, string>;
  /** Each file's whole text after the merge. */
  settings: Map<string, string>;
  steps: Record<string, Text | false>;
}

export function clientFiles(workspace: Workspace, clients: HookClient[], setup: Setup): ClientFiles {
  if (setup.configPath !== CONFIG_PATH) throw clientFailures.otherConfig(CONFIG_PATH);
  const merges = clients.flatMap((client) => Object.entries(MERGES[client]));
  const settings = new Map(merges.map(([path, merge]) => [path, mergeInto(workspace, path, merge)]));
  const servers = clients.map((client) => SERVER_PATHS[client]);
  const withRun = servers.filter((path) => settings.get(path)?.includes(ALLOW_RUN));
  const withoutRun = servers.filter((path) => !withRun.includes(path));
  return {
    skills: new Map(clients.map((client) => [SKILL_PATHS[client], skillText(setup)])),
    settings,
    steps: {
      path: clientSteps.path,
      "trust-claude": clients.includes("claude") && clientSteps.trustClaude,
      "trust-codex": clients.includes("codex") && clientSteps.trustCodex,
      sandbox: withRun.length > 0 && clientSteps.outsideSandbox(withRun),
      "allow-run": withoutRun.length > 0 && clientSteps.withoutRun(withoutRun),
    },
  };
}

/** This version of each skill and hook that is installed. The server and its approvals are the user's choices. */
export function upgradedClientFiles(workspace: Workspace, packets: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const client of ["claude", "codex"] as const) {
    const [skill, hooks] = [SKILL_PATHS[client], HOOK_FILES[client]];
    const language = skillLanguage(readText(workspace, skill) ?? "");
    if (language) files.set(skill, skillText({ packets, language: workspace.options.lang ?? language }));
    if (readText(workspace, hooks)?.includes(HOOK_COMMAND))
      files.set(
        hooks,
        mergeInto(workspace, hooks, (file) => upgradeHooks(client, file)),
      );
  }
  return files;
}

function mergeInto(workspace: Workspace, path: string, merge: Merge): string {
  requireParentFolders(workspace, path);
  const text = readText(workspace, path);
  if (text === undefined) throw clientFailures.notText(path);
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + merge({ path, text: text.slice(mark.length) });
}
