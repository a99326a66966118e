import { appendFile } from "node:fs/promises";
import * as core from "@actions/core";
import { describeProblem, findingText } from "../check/messages/findings.js";
import { chooseLanguage, type Finding } from "../check/verdict.js";
import { type GitHub, isForbidden } from "../github/client.js";
import type { PullRequest } from "../github/pull-request.js";
import type { Repository } from "../operations/repository.js";
import { joinWithinLimit } from "../text/markdown.js";
import { escapeForLog } from "../text/terminal.js";
import { asFailure, type Language, type Text } from "../text/text.js";
import { commentWords } from "../views/comment.js";
import type { RunEvent } from "./event.js";
import { actionFailures, actionWords } from "./messages.js";

const MAX_SUMMARY_BYTES = 900_000;
/** The runner shows only this many of each level. The log and the summary have them all. */
const MAX_ANNOTATIONS = 10;

/** One step of a workflow: its event and repository, and its output to the runner. */
export class ActionContext {
  /** English, until a mode has read the config and the packets. */
  language: Language = "en";

  constructor(
    readonly event: RunEvent,
    readonly repository: Repository,
    readonly github: GitHub | undefined,
  ) {}

  /** Switches to the config's language or the packet's. If neither can be read, the language stays as it is. */
  useLanguageOf(id = ""): void {
    try {
      const { project } = this.repository.tip();
      this.language = chooseLanguage([project.find(id)], project.config.language, this.language);
    } catch {
      return;
    }
  }

  get defaultBranch(): string {
    return this.repository.defaultBranch().branch.replace("refs/heads/", "");
  }

  say(text: Text): void {
    core.info(escapeForLog(text[this.language]));
  }

  warn(text: Text): void {
    core.warning(escapeForLog(text[this.language]));
  }

  error(text: Text): void {
    core.error(escapeForLog(text[this.language]));
  }

  annotate(findings: Finding[]): void {
    const shown = { error: 0, warning: 0 };
    for (const finding of findings) {
      const { path, code, fault, blocks } = finding;
      core.info(findingText(finding, this.language));
      const level = blocks ? "error" : "warning";
      if (++shown[level] > MAX_ANNOTATIONS) continue;
      const place = {
        title: code,
        file: escapeForLog(path),
        startLine: fault.line,
        startColumn: fault.column,
      };
      (blocks ? core.error : core.warning)(escapeForLog(describeProblem(fault)[this.language]), place);
    }
  }

  summarise(blocks: string[]): Promise<void> {
    return writeSummary(blocks, this.language);
  }

  linkTo(commit: string, path: string, line: number): string {
    const encoded = path
      .split("/")
      .map(encodeURIComponent)
      .join("/")
      .replaceAll("(", "%28")
      .replaceAll(")", "%29");
    return `${this.event.serverUrl}/${this.event.repository}/blob/${commit}/${encoded}?plain=1#L${line}`;
  }

  /** For writes that only inform: their failure is reported, and changes no verdict. Returns whether to try more. */
  async bestEffort(write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      if (isForbidden(error)) this.say(actionWords.readOnly);
      else this.warn(actionWords.notPosted(asFailure(error).text));
      return !isForbidden(error) && !this.github?.outOfQuota();
    }
  }

  /** A token that may comment can still be refused a label that does not exist yet. */
  async label(pull: PullRequest, ...change: Parameters<PullRequest["setLabel"]>): Promise<void> {
    try {
      await pull.setLabel(...change);
    } catch (error) {
      if (!isForbidden(error)) throw error;
      this.say(actionWords.labelRefused);
    }
  }
}

/** Not a method of `ActionContext`, so that a step that cannot even start has a summary too. */
export async function writeSummary(blocks: string[], language: Language): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  const summary = joinWithinLimit(MAX_SUMMARY_BYTES, blocks, commentWords.shortened[language]);
  if (path) await appendFile(path, `${summary}\n`);
}

export interface ModeResult {
  ok: boolean;
  outputs?: Record<string, string | number | string[]>;
}

export function requiredInput(name: string): string {
  const value = core.getInput(name);
  if (value === "") throw actionFailures.missingInput(name);
  return value;
}

/** An empty input is the first choice, since an unset expression arrives empty. */
export function chosenInput<const T extends readonly [string, ...string[]]>(
  name: string,
  choices: T,
): T[number] {
  const value = core.getInput(name).toLowerCase() || choices[0];
  if (!choices.includes(value)) throw actionFailures.badInput(name, value, choices);
  return value;
}

const JOB_RESULTS = ["success", "failure", "cancelled", "skipped"] as const;
export type JobResult = (typeof JOB_RESULTS)[number];

/** How another job ended, or undefined if the workflow does not say. */
export function resultInput(name: string): JobResult | undefined {
  return core.getInput(name) ? chosenInput(name, JOB_RESULTS) : undefined;
}

export function flagInput(name: string): boolean {
  return chosenInput(name, ["false", "true"]) === "true";
}
