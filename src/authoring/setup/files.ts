import { packetText, TEMPLATE_NAME } from "../template.js";
import { receiverWorkflow } from "./receiver.js";
import { ACTIONS, COPY_FOLDER, type Setup, setupTranslator } from "./setup.js";
import {
  COMMANDS_WORKFLOW,
  checkWorkflow,
  commandsWorkflow,
  dispatchWorkflow,
  MANUAL_WORKFLOW,
  manualWorkflow,
  scheduleWorkflow,
} from "./workflows.js";

export const ZIZMOR_PATH = ".github/zizmor.yml";

/** The Action as the package ships it. */
export interface BundledAction {
  manifest: string;
  code: string;
  licences: string;
}

/** The files that need no GitHub, by path. The config is the same, so that the workflows can follow later. */
export function localFiles(setup: Setup): Map<string, string> {
  return new Map([
    [setup.configPath, configText(setup)],
    [`${setup.packets}/${TEMPLATE_NAME}`, packetText({ language: setup.language })],
  ]);
}

/** Every file of a new set-up but AGENTS.md and the clients' own, by path. */
export function setupFiles(setup: Setup, bundled: BundledAction): Map<string, string> {
  const { agent } = setup;
  const files = new Map([
    ...localFiles(setup),
    [".github/workflows/handoff-check.yml", checkWorkflow(setup)],
    [".github/workflows/handoff-dispatch.yml", dispatchWorkflow(setup)],
    [".github/workflows/handoff-schedule.yml", scheduleWorkflow(setup)],
    [`.github/workflows/${COMMANDS_WORKFLOW}`, commandsWorkflow(setup)],
    [`.github/workflows/${MANUAL_WORKFLOW}`, manualWorkflow(setup)],
  ]);
  if (agent) files.set(`.github/workflows/handoff-${agent}.yml`, receiverWorkflow(setup, agent));
  files.set(ZIZMOR_PATH, zizmorText(setup));
  return setup.action ? files : new Map([...files, ...actionCopy(bundled)]);
}

function configText(setup: Setup): string {
  const words = setupTranslator(setup);
  const receivers = setup.agent
    ? `# ${words("agents")}
agents:
  ${setup.agent}:
    target: repository_dispatch
    max_running: 4
    # ${words("timeout")}
    timeout: 2h`
    : `# ${words("asIssues")}
# ${words("issueTokens")}
default_target: issue`;
  return `# ${words("config")}
packets: ${setup.packets}
language: ${setup.language === "zh" ? "zh" : "auto"}

${receivers}
`;
}

/** It names both agents' actions, since a later `init --agent` leaves this file alone. */
function zizmorText(setup: Setup): string {
  const names = [...Object.values(ACTIONS), ...(setup.action ? [setup.action] : [])];
  return `# ${setupTranslator(setup)("tags")}
rules:
  unpinned-uses:
    config:
      policies:
${names.map((name) => `        ${name.split("@")[0]}: ref-pin`).join("\n")}
        "*": hash-pin
`;
}

/** `.mjs` is a module whatever the user's package.json says, and no `dist` folder is there for git to ignore. */
function actionCopy({ manifest, code, licences }: BundledAction): [path: string, text: string][] {
  return [
    [`${COPY_FOLDER}/action.yml`, manifest.replace("main: dist/action.js", "main: action.mjs")],
    [`${COPY_FOLDER}/action.mjs`, code],
    [`${COPY_FOLDER}/licenses.txt`, licences],
    [`${COPY_FOLDER}/.gitattributes`, "action.mjs linguist-generated\nlicenses.txt linguist-generated\n"],
  ];
}
