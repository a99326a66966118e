// A packet that is typed on the command line, with no editor.
import { authoringFailures } from "../authoring/messages.js";
import type { Sketch } from "../authoring/template.js";
import { createReader, Project } from "../check/project.js";
import { requireReadable } from "../check/sendable.js";
import { digest } from "../ledger/record.js";
import { isSkippedPath } from "../packet/model.js";
import { languageOf, NO_FILE } from "../reader/read.js";
import { shorten } from "../text/columns.js";
import { t } from "../text/text.js";
import type { Workspace } from "./workspace/workspace.js";

export interface Typed {
  from?: string;
  to: string;
  task?: string;
  parent?: string;
  constraint?: string[];
  criterion?: string[];
  mustPass?: string[];
  dependsOn?: string[];
}

const DEFAULT_SENDER = "user";
const ID_COLUMNS = 24;

/** `caller` is the packet inside whose attempt this is typed. Its agent, or the parent's, is who hands over. */
export function sketchTyped(workspace: Workspace, typed: Typed, caller?: string): Sketch {
  const { from, to, task, parent, constraint = [], criterion = [], mustPass, dependsOn } = typed;
  const texts = [task ?? [], constraint, criterion].flat();
  if (texts.some((text) => text.trim() === "")) throw authoringFailures.blankText();
  const located = parent === undefined ? undefined : workspace.locate(parent);
  const above = located && requireReadable(located.project, located.path);
  const before = above ?? (caller ? new Project(workspace.tree, workspace.config).find(caller) : undefined);
  return {
    language: workspace.chooseLanguage(task ? [{ language: languageOf(texts.join("\n")) }] : [above]),
    light: task !== undefined,
    task: task === undefined ? undefined : t(task.trim(), task.trim()),
    from: from ?? before?.contract.to ?? DEFAULT_SENDER,
    to,
    parent: above?.id,
    depends_on: dependsOn,
    must_pass: mustPass,
    typed: { acceptance_criteria: criterion, constraints: constraint },
  };
}

/** The task's first words and a digest. The same text always gets the same id, so giving it twice does not run it twice. */
export function makeUpId({ config, lastSeenLedger }: Workspace, bytes: Uint8Array): string {
  const end = `-${digest(Buffer.from(bytes).toString("base64"), 8)}`;
  const task = createReader(config)(NO_FILE, bytes).packet?.contract.task_summary ?? "";
  const words = (task.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).slice(0, 4);
  const start = shorten(words.join("-").slice(0, 2 * ID_COLUMNS), ID_COLUMNS + 1).replace(/-?…$/, "");
  const fresh = `${start === "" || isSkippedPath(start) ? `packet-${start}`.replace(/-$/, "") : start}${end}`;
  // The digest alone says which packet it is, however its first words were once cut.
  return lastSeenLedger.allIds().find((id) => id.endsWith(end)) ?? fresh;
}
