// MCP and the hook run outside the agent's sandbox, where the agent can edit the config. So they run only what HEAD's has.
import { isDeepStrictEqual } from "node:util";
import { loadConfig } from "../check/config.js";
import { localAgent } from "../config/presets.js";
import { type Agent, defaultConfig, PRESETS } from "../config/schema.js";
import { CommitTree } from "../git/commit-tree.js";
import type { Requirements, Setup } from "../packet/verification.js";
import { gatherSetup } from "../prompt/requirements.js";
import { quote, quoteAll, type Text, t } from "../text/text.js";
import { ledgerGit } from "../work/places.js";
import type { Workspace } from "./workspace/workspace.js";

/** What an attempt would run. */
export interface Commands {
  agent?: Agent;
  requires?: Requirements;
  setup?: Setup;
}

/** Why an agent's request may not run these, if it may not. */
export function findUncommitted(
  workspace: Workspace,
  { agent, requires, setup }: Commands,
): Text | undefined {
  const { configPath, options } = workspace;
  // Only the user can name a config outside the repository.
  if (!options.forAgent || configPath.startsWith("../")) return undefined;
  // An agent may commit in its copy.
  const git = ledgerGit(workspace.git);
  const head = git.commitAt("HEAD");
  const config = (head && loadConfig(new CommitTree(git, head), configPath).config) || defaultConfig();

  const programOf = (each?: Agent): unknown => [each?.command, each?.preset, each?.args, each?.models];
  const programs = [...Object.keys(config.agents), ...PRESETS].map((name) =>
    programOf(localAgent(config, name)),
  );
  const isOwnSetup = (each?: Setup): boolean => {
    const own = gatherSetup(config);
    return !each?.setup || isDeepStrictEqual([each.setup, each.setup_env], [own.setup, own.setup_env]);
  };
  const keys = [
    ...(agent && !programs.some((each) => isDeepStrictEqual(each, programOf(agent))) ? ["agents"] : []),
    ...(requires?.checks ?? [])
      .filter(({ name, command, env }) => {
        const own = config.checks[name];
        return !isDeepStrictEqual([command, env], [own?.command, own?.env]);
      })
      .map(({ name }) => `checks.${name}`),
    ...(isOwnSetup(requires) && isOwnSetup(setup) ? [] : ["setup"]),
  ];
  if (keys.length === 0) return undefined;
  return t(
    `MCP and the hook run only commands that are committed, and ${quoteAll(keys)} in ${quote(configPath)} is not. Ask the user to review and commit that file, or to run \`handoff\` in a terminal.`,
    `MCP 和钩子只运行已提交的命令，而 ${quote(configPath)} 中的 ${quoteAll(keys, "、")} 尚未提交。请让用户审阅并提交该文件，或在终端里运行 \`handoff\`。`,
  );
}
