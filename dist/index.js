import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  requirePrompt,
  requireSendable
} from "./chunk-check-sendable.shared.js";
import {
  checkJson,
  packetJson
} from "./chunk-views-json.shared.js";
import {
  check
} from "./chunk-check-check.shared.js";
import {
  overlay
} from "./chunk-packet-tree.shared.js";
import {
  PacketRefused,
  chooseLanguage,
  judge
} from "./chunk-check-verdict.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  requireConfig
} from "./chunk-check-config.shared.js";
import {
  CONFIG_PATH,
  NO_FILE
} from "./chunk-prompt-results.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-text-input.shared.js";
import "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-runtime.shared.js";

// src/index.ts
function parse(source, options = {}) {
  const { project, path } = buildProject(source, options);
  const { packet, faults } = project.reading(path);
  const { findings } = toCheckResult(judge(path, packet, faults, project.config), project);
  return { packet: packet && packetJson(packet), findings };
}
function check2(source, options = {}) {
  const { project, path } = buildProject(source, options);
  return toCheckResult(check(project, path), project);
}
function render(source, options = {}) {
  const { project, path } = buildProject(source, options);
  try {
    return requirePrompt(project.promptInput(requireSendable(project, path), options.commit ?? "HEAD")).text;
  } catch (error) {
    if (error instanceof PacketRefused)
      error.message = error.text[chooseLanguage([error.verdict.packet], project.config.language)];
    throw error;
  }
}
function buildProject(source, { path = NO_FILE, files, language, strict }) {
  const contents = Object.entries({ ...files, [path]: source });
  const tree = overlay(
    new Map(
      contents.map(([name, content]) => [name, typeof content === "string" ? Buffer.from(content) : content])
    )
  );
  const stored = requireConfig(tree, CONFIG_PATH);
  const config = { ...stored, language: language ?? stored.language, strict: strict ?? stored.strict };
  return { project: new Project(tree, config, { extra: [path] }), path };
}
function toCheckResult(verdict, { config }) {
  return checkJson([verdict], ({ packet }) => chooseLanguage([packet], config.language));
}
export {
  check2 as check,
  parse,
  render
};
