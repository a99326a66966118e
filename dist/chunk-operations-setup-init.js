import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CHECK_NAME,
  CLAUDE_NOTES_PATHS,
  NOTES_PATH,
  RECEIVERS,
  clientFiles,
  githubFiles,
  isEditable,
  localFiles,
  readText,
  requireParentFolders,
  requireValidOptions,
  sendsIssues,
  withNotes,
  workflowPath
} from "./chunk-operations-setup-client-files.shared.js";
import "./chunk-authoring-template.shared.js";
import "./chunk-authoring-messages.shared.js";
import "./chunk-smol-toml-dist-index.shared.js";
import {
  RECORD_PATH,
  choicesOf,
  initSteps,
  readRecord,
  recordText,
  repositoryToRecord,
  requireCurrentSetup
} from "./chunk-operations-setup-record.shared.js";
import {
  OwnRefs
} from "./chunk-git-own-refs.shared.js";
import {
  filterIgnored,
  originUrl
} from "./chunk-git-remote-url.shared.js";
import "./chunk-packet-verification.shared.js";
import "./chunk-packet-tree.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  requireConfig
} from "./chunk-check-config.shared.js";
import {
  defaultConfig,
  findAgent
} from "./chunk-prompt-results.shared.js";
import "./chunk-child_process.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-util.shared.js";
import "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/operations/setup/init.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { join } from "node:path";
function init(workspace, options) {
  const { tree, git, configPath } = workspace;
  requireValidOptions(workspace, options);
  const isNew = workspace.options.config !== void 0 && !tree.kindOf(configPath);
  const config = isNew ? defaultConfig() : requireConfig(tree, configPath);
  const record = readRecord(tree);
  const setup = chooseSetup(workspace, config, record, options);
  const hooks = [...new Set(options.hooks)];
  const onlyHooks = hooks.length > 0 && tree.kindOf(configPath) && !options.agent && !options.action;
  const skipsWorkflows = options.local || onlyHooks;
  if (!skipsWorkflows) requireCurrentSetup(tree);
  const clients = hooks.length > 0 ? clientFiles(workspace, hooks, setup) : void 0;
  const files = new Map([
    ...skipsWorkflows ? localFiles(setup) : githubFiles(workspace, setup),
    ...clients?.skills ?? []
  ]);
  for (const path of [...files.keys(), RECORD_PATH]) requireParentFolders(workspace, path);
  const done = { written: [], appended: [], merged: [], kept: [] };
  for (const [path, text] of files) {
    done[tree.kindOf(path) ? "kept" : "written"].push(path);
    if (!tree.kindOf(path)) workspace.write(path, text);
  }
  const extend = (path, text, outcome) => {
    const isChanged = text !== void 0 && text !== readText(workspace, path);
    done[isChanged ? tree.kindOf(path) ? outcome : "written" : "kept"].push(path);
    if (isChanged) workspace.write(path, text);
  };
  for (const [path, text] of clients?.settings ?? []) extend(path, text, "merged");
  const notes = findNotes(workspace);
  for (const [path, text] of notes)
    extend(path, text === void 0 ? void 0 : withNotes(path, text, setup), "appended");
  const isFirst = !skipsWorkflows && !tree.kindOf(workflowPath("dispatch"));
  const bases = [...files].filter(([path]) => isEditable(path) && !tree.kindOf(path));
  const next = recordText({
    ...record,
    repository: repositoryToRecord(git, record),
    workflows: record?.workflows ?? (isFirst ? choicesOf(setup) : void 0),
    written: { ...record?.written, ...Object.fromEntries(bases) }
  });
  extend(RECORD_PATH, record && next === recordText(record) ? void 0 : next, "merged");
  const [unwritable] = notes.find(([, text]) => text === void 0) ?? [];
  const ignored = filterIgnored(git, done.written);
  const hasPackets = new Project(tree, config).paths.length > 0;
  const { language, agent = "someone" } = setup;
  const steps = {
    notes: unwritable !== void 0 && initSteps.notes(unwritable),
    repository: !tree.kindOf(".git") && initSteps.repository,
    ignored: ignored.length > 0 && initSteps.ignored(ignored),
    ...clients?.steps,
    ...!skipsWorkflows && workflowSteps(workspace, config, setup, { written: done.written, hasPackets }),
    packet: !hasPackets && (skipsWorkflows ? initSteps.run(hooks[0] ?? "claude") : initSteps.packet(agent))
  };
  return { language, done, steps };
}
function chooseSetup(workspace, config, record, { agent, action }) {
  const { tree, git, configPath } = workspace;
  return {
    language: workspace.options.lang ?? record?.workflows?.language ?? workspace.chooseLanguage(),
    branch: record?.workflows?.branch ?? new OwnRefs(git).defaultBranch(),
    configPath,
    packets: config.packets,
    issues: tree.kindOf(configPath) ? sendsIssues(config) : agent === void 0,
    agent,
    action: action ?? record?.workflows?.action
  };
}
function findNotes(workspace) {
  const { tree, root } = workspace;
  const paths = [NOTES_PATH, ...CLAUDE_NOTES_PATHS.filter((path) => tree.kindOf(path)).slice(0, 1)];
  const target = (path) => (0, import_node_fs.existsSync)(join(root, path)) && (0, import_node_fs.realpathSync)(join(root, path));
  const linksToOther = (path) => tree.kindOf(path) === "link" && paths.some((other) => tree.kindOf(other) === "file" && target(other) === target(path));
  return paths.filter((path) => !linksToOther(path)).map((path) => [path, readText(workspace, path)]);
}
function workflowSteps(workspace, config, { agent, branch, configPath }, { written, hasPackets }) {
  const listed = agent && findAgent(config, agent);
  const reachesWorkflow = listed && (listed.target ?? config.default_target ?? "repository_dispatch") === "repository_dispatch";
  return {
    agent: agent && !reachesWorkflow && !written.includes(configPath) && initSteps.agent(agent, configPath),
    secret: agent && initSteps.secret(RECEIVERS[agent].secret),
    "pull-requests": agent && initSteps.pullRequests,
    origin: !originUrl(workspace.git) && initSteps.origin,
    ledger: hasPackets && !workspace.seen.shared.manifest && initSteps.ledger,
    merge: initSteps.merge(branch),
    "required-check": initSteps.requiredCheck(CHECK_NAME, branch),
    pin: initSteps.pin
  };
}
export {
  init
};
