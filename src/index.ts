import { check as checkPacket } from "./check/check.js";
import { requireConfig } from "./check/config.js";
import { PacketRefused } from "./check/messages/refusals.js";
import { Project } from "./check/project.js";
import { requirePrompt, requireSendable } from "./check/sendable.js";
import { chooseLanguage, judge, type Verdict } from "./check/verdict.js";
import { CONFIG_PATH } from "./config/schema.js";
import { overlay } from "./packet/tree.js";
import { NO_FILE } from "./reader/read.js";
import { checkJson, packetJson } from "./views/json.js";
import type { CheckResult, Finding, Packet } from "./views/public.js";

export type { Contract } from "./packet/contract.js";
export type { CheckResult, Finding, Item, Packet } from "./views/public.js";

export interface Options {
  /** Where the packet lives, such as `packets/cache-quota.md`. Its file name is the packet's id. */
  path?: string;
  /** The rest of the repository, by path: other packets, included files, `.github/handoff.yml`. No disk is read. */
  files?: Record<string, string | Uint8Array>;
  /** Of the messages. By default, the packet's own. */
  language?: "en" | "zh";
  /** Warnings make a packet invalid too. */
  strict?: boolean;
}

/** Reads one packet. The findings are those of reading alone; `check` gives the verdict. */
export function parse(
  source: string | Uint8Array,
  options: Options = {},
): { packet: Packet | undefined; findings: Finding[] } {
  const { project, path } = buildProject(source, options);
  const { packet, faults } = project.reading(path);
  const { findings } = toCheckResult(judge(path, packet, faults, project.config), project);
  return { packet: packet && packetJson(packet), findings };
}

/** Applies every rule to one packet. It throws only for an invalid config among `files`. */
export function check(source: string | Uint8Array, options: Options = {}): CheckResult {
  const { project, path } = buildProject(source, options);
  return toCheckResult(checkPacket(project, path), project);
}

/** The prompt for one packet. Throws, with the findings in its message, when the packet is invalid. */
export function render(source: string | Uint8Array, options: Options & { commit?: string } = {}): string {
  const { project, path } = buildProject(source, options);
  try {
    return requirePrompt(project.promptInput(requireSendable(project, path), options.commit ?? "HEAD")).text;
  } catch (error) {
    if (error instanceof PacketRefused)
      error.message = error.text[chooseLanguage([error.verdict.packet], project.config.language)];
    throw error;
  }
}

function buildProject(
  source: string | Uint8Array,
  { path = NO_FILE, files, language, strict }: Options,
): { project: Project; path: string } {
  const contents = Object.entries({ ...files, [path]: source });
  const tree = overlay(
    new Map(
      contents.map(([name, content]) => [name, typeof content === "string" ? Buffer.from(content) : content]),
    ),
  );
  const stored = requireConfig(tree, CONFIG_PATH);
  const config = { ...stored, language: language ?? stored.language, strict: strict ?? stored.strict };
  return { project: new Project(tree, config, { extra: [path] }), path };
}

function toCheckResult(verdict: Verdict, { config }: Project): CheckResult {
  return checkJson([verdict], ({ packet }) => chooseLanguage([packet], config.language));
}
