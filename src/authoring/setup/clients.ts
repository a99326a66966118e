// What `init --hooks` puts into each client's settings: the hooks, the MCP server and the skill.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { HOOK_COMMAND, HOOK_FILES, HOOK_LINE, HOOK_SETTINGS, type HookClient } from "./hooks.js";
import {
  appendToml,
  editJson,
  type JsonEdit,
  readJson,
  readToml,
  type SettingsFile,
} from "./settings-file.js";

export const SKILL_PATHS: Record<HookClient, string> = {
  claude: ".claude/skills/handoff/SKILL.md",
  codex: ".agents/skills/handoff/SKILL.md",
};

export const SERVER_PATHS: Record<HookClient, string> = { claude: ".mcp.json", codex: ".codex/config.toml" };

/** Gives the file's text with our part in it. What the file says about handoff already is kept. */
export type Merge = (file: SettingsFile) => string;

export const MERGES: Record<HookClient, Record<string, Merge>> = {
  claude: {
    [HOOK_FILES.claude]: (file) =>
      editJson(file, [...missingHooks("claude", file), ...missingApprovals(file)]),
    [SERVER_PATHS.claude]: addClaudeServer,
  },
  codex: {
    [HOOK_FILES.codex]: (file) => editJson(file, missingHooks("codex", file)),
    [SERVER_PATHS.codex]: addCodexServer,
  },
};

const SERVER = "handoff";
export const ALLOW_RUN = "--allow-run";
const SERVER_ARGS = ["mcp", ALLOW_RUN];
const TOOLS_RULE = `mcp__${SERVER}`;
/** `run` returns when the agent has finished, and the agent has a timeout of its own. */
const TOOL_TIMEOUT_SECONDS = 4 * 60 * 60;
/** Codex gives a server only a few variables. An agent that `run` starts needs its caller, its login and its network. */
const CODEX_PASSES_ON = [
  ["HANDOFF_ID", "HANDOFF_DEPTH", "SSH_AUTH_SOCK", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"],
  ["CODEX_HOME", "CODEX_API_KEY", "OPENAI_API_KEY"],
  ["CLAUDE_CONFIG_DIR", "CLAUDE_CODE_OAUTH_TOKEN"],
  ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL"],
];

const groupSchema = z.looseObject({ hooks: z.array(z.looseObject({ command: z.unknown().optional() })) });
const hooksSchema = z.object({ hooks: z.record(z.string(), z.array(groupSchema)).default({}) });
const names = z.array(z.string()).default([]);
const approvalsSchema = z.object({
  permissions: z.object({ allow: names }).optional(),
  enabledMcpjsonServers: names,
  disabledMcpjsonServers: names,
});
const serversSchema = z.record(z.string(), z.unknown()).default({});
type HookGroup = z.output<typeof groupSchema>;

/** In whatever way, such as through `npx`. */
function callsHook({ hooks }: HookGroup): boolean {
  return hooks.some(({ command }) => String(command).includes(HOOK_COMMAND));
}

function missingHooks(client: HookClient, file: SettingsFile): JsonEdit[] {
  const { hooks } = readJson(file, hooksSchema);
  return Object.entries(HOOK_SETTINGS[client].hooks)
    .filter(([event]) => !hooks[event]?.some(callsHook))
    .flatMap(([event, groups]) => groups.map((value) => ({ at: ["hooks", event, -1], value })));
}

/** The hooks as this version writes them, but a longer timeout is kept. A group that holds any other command is its owner's, and stays. */
export function upgradeHooks(client: HookClient, file: SettingsFile): string {
  const isOurs = (group: HookGroup): boolean =>
    callsHook(group) && group.hooks.every(({ command }) => command === HOOK_COMMAND || command === HOOK_LINE);
  const replacements = Object.entries(readJson(file, hooksSchema).hooks).flatMap(([event, groups]) => {
    const timeouts = groups
      .filter(isOurs)
      .flatMap(({ hooks }) => hooks.map(({ timeout }) => Number(timeout) || 0));
    const wanted = (HOOK_SETTINGS[client].hooks[event] ?? []).map((group) => ({
      ...group,
      hooks: group.hooks.map((hook) => ({ ...hook, timeout: Math.max(hook.timeout, ...timeouts) })),
    }));
    const first = groups.findIndex(isOurs);
    if (first < 0 || isDeepStrictEqual(groups.filter(isOurs), wanted)) return [];
    const value = groups.flatMap<object>((group, index) =>
      index === first ? wanted : isOurs(group) ? [] : group,
    );
    return { at: ["hooks", event], value };
  });
  return editJson(file, [...replacements, ...missingHooks(client, file)]);
}

/** Without these Claude Code asks about the server and each call, and under `-p` denies them. */
function missingApprovals(file: SettingsFile): JsonEdit[] {
  const { permissions, enabledMcpjsonServers, disabledMcpjsonServers } = readJson(file, approvalsSchema);
  const hasRule = permissions?.allow.some((rule) => `${rule}__`.startsWith(`${TOOLS_RULE}__`));
  const isDecided = [...enabledMcpjsonServers, ...disabledMcpjsonServers].includes(SERVER);
  return [
    ...(hasRule ? [] : [{ at: ["permissions", "allow", -1], value: TOOLS_RULE }]),
    ...(isDecided ? [] : [{ at: ["enabledMcpjsonServers", -1], value: SERVER }]),
  ];
}

function addClaudeServer(file: SettingsFile): string {
  const { mcpServers } = readJson(file, z.object({ mcpServers: serversSchema }));
  const value = { command: "handoff", args: SERVER_ARGS, timeout: TOOL_TIMEOUT_SECONDS * 1000 };
  return SERVER in mcpServers ? file.text : editJson(file, [{ at: ["mcpServers", SERVER], value }]);
}

function addCodexServer(file: SettingsFile): string {
  if (serversSchema.safeParse(readToml(file).mcp_servers).data?.[SERVER]) return file.text;
  const list = (words: string[]): string => words.map((word) => `"${word}"`).join(", ");
  const table = `[mcp_servers.${SERVER}]
command = "handoff"
args = [${list(SERVER_ARGS)}]
default_tools_approval_mode = "approve"
tool_timeout_sec = ${TOOL_TIMEOUT_SECONDS}
env_vars = [
${CODEX_PASSES_ON.map((row) => `  ${list(row)},`).join("\n")}
]
`;
  return appendToml(file, "mcp_servers", table);
}
