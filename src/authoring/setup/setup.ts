import { stringify } from "yaml";
import type { Language } from "../../text/text.js";
import { setupWords } from "./messages.js";

export type ReceiverName = "claude" | "codex";

/** All that the files of a new set-up depend on. */
export interface Setup {
  language: Language;
  /** The default branch. */
  branch: string;
  configPath: string;
  /** The packets folder. */
  packets: string;
  /** Whether any packet goes out as an issue. */
  issues: boolean;
  agent?: ReceiverName;
  /** OWNER/REPO@REF. Without it the workflows run a copy in the repository. */
  action?: string;
}

/** Pinned by tag, since a commit hash fixed at our release would be out of date when a user runs `init`. */
export const ACTIONS = {
  checkout: "actions/checkout@v6",
  upload: "actions/upload-artifact@v7",
  download: "actions/download-artifact@v8",
  claude: "anthropics/claude-code-action@v1",
  // v1.12 can hang once the work is done: openai/codex-action#169.
  codex: "openai/codex-action@v1.11",
};

export const COPY_FOLDER = ".github/actions/handoff";

export function setupTranslator({
  language,
}: Pick<Setup, "language">): (key: keyof typeof setupWords) => string {
  return (key) => setupWords[key][language];
}

/** A value on one line, quoted only where YAML needs it. */
export function scalar(value: string): string {
  return stringify(value, { lineWidth: 0, blockQuote: false }).trimEnd();
}

export const DISPATCH_WORKFLOW = "handoff-dispatch.yml";
