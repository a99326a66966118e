import { type Imported, importHandoff } from "../../authoring/import.js";
import { authoringFailures, authoringWords } from "../../authoring/messages.js";
import { sentence } from "../../check/messages/findings.js";
import { readOptions } from "../../check/project.js";
import { Unreadable } from "../../packet/fault.js";
import { idFromPath } from "../../packet/model.js";
import { languageOf, NO_FILE, PacketReader } from "../../reader/read.js";
import { readInput } from "../input.js";
import type { CommandResult } from "../output.js";
import { createPackets, refuseSecrets } from "../packet-files.js";
import type { Workspace } from "../workspace.js";

export interface ImportOptions {
  id?: string;
  from?: string;
  to?: string;
  stdout?: boolean;
}

export async function importCommand(
  workspace: Workspace,
  file: string,
  { id, from, to, stdout }: ImportOptions,
): Promise<CommandResult> {
  const reader = new PacketReader(readOptions(workspace.config));
  let imported: Imported;
  try {
    const source = reader.decode(await readInput(file));
    refuseSecrets(workspace, source);
    imported = importHandoff(source, reader, { from, to });
    // The draft is longer than its source, and is of no use if that takes it past a limit.
    const { packet, faults } = reader.read(NO_FILE, Buffer.from(imported.text));
    if (!packet && faults[0]) throw new Unreadable(faults[0]);
  } catch (error) {
    throw error instanceof Unreadable ? authoringFailures.notWritten(sentence(error.fault)) : error;
  }
  const { text, mapped, missing } = imported;
  const language = workspace.languageFor([{ language: languageOf(text) }]);
  const summary = authoringWords.imported(mapped, missing);
  if (stdout) return { ok: true, language, json: { text, mapped, missing }, text: [summary], document: text };

  const name =
    id ??
    (file === "-"
      ? "handoff"
      : idFromPath(workspace.pathOf(file))
          .toLowerCase()
          .replace(/^[_.]+|\.txt$/g, ""));
  const outcome = createPackets(workspace, new Map([[name, text]]), language, [summary]);
  return { ...outcome, json: { ...outcome.json, mapped, missing } };
}
