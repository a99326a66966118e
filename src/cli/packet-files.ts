import { authoringFailures, authoringWords } from "../authoring/messages.js";
import { fromTemplate, packetText, type Sketch, TEMPLATE_NAME } from "../authoring/template.js";
import { describeProblem } from "../check/messages/findings.js";
import { Project, readOptions } from "../check/project.js";
import { noteWhereWritten } from "../operations/taken/since-written.js";
import type { Workspace } from "../operations/workspace/workspace.js";
import { decodeText } from "../packet/decode.js";
import { idFromPath, isMarkdown, isSkippedPath } from "../packet/model.js";
import { readOne } from "../packet/tree.js";
import { languageOf } from "../reader/read.js";
import type { Entry } from "../recall/entries.js";
import { findSecrets } from "../text/secrets.js";
import type { Language, Text } from "../text/text.js";
import type { CommandResult } from "./output.js";

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_. -]{0,79}$/u;

/** The project's own template, unless a light packet or another language was `asked` for. Else the built-in one. */
export function chooseTemplate(
  { tree, config }: Workspace,
  sketch: Sketch,
  asked: Language | undefined,
): string {
  const path = `${config.packets}/${TEMPLATE_NAME}`;
  const own = !sketch.light && tree.kindOf(path) === "file" ? decodeText(readOne(tree, path)) : undefined;
  return own && (!asked || languageOf(own) === asked) ? fromTemplate(own, sketch) : packetText(sketch);
}

/** The file that an id has or would get, which is always inside the packets folder. An id may name a subfolder. */
export function resolvePacketPath(
  { tree, config }: Workspace,
  id: string,
): { path: string; exists: boolean } {
  const name = isMarkdown(id) ? id : `${id}.md`;
  if (isSkippedPath(name) || !id.split("/").every((part) => NAME.test(part)))
    throw authoringFailures.badId(id);
  const [existing] = new Project(tree, config).findPaths(idFromPath(name));
  const path = existing ?? `${config.packets}/${name.normalize("NFC")}`;
  if (tree.kindOf(path) === "link") throw authoringFailures.behindLink(path);
  if (tree.kindOf(path) === "folder") throw authoringFailures.taken(path);
  return { path, exists: existing !== undefined };
}

/** The ledger remembers an id after its file has gone, and would take a new packet for the old one. */
export function refuseUsedId(workspace: Workspace, id: string): void {
  if (workspace.lastSeenLedger.entry(id)) throw authoringFailures.used(id);
}

export function refuseSecrets({ config }: Workspace, text: string): void {
  const [secret] = readOptions(config).keepSecrets ? [] : findSecrets(text);
  if (secret)
    throw authoringFailures.notWritten(
      describeProblem({ kind: "secret", credential: secret.kind, file: undefined }),
    );
}

/** Writes new packets by id: all of them, or none if any id is taken. */
export function createPackets(
  workspace: Workspace,
  texts: ReadonlyMap<string, string>,
  language: Language,
  notes: Text[],
): CommandResult {
  const files = [...texts].map(([id, text]) => ({ ...resolvePacketPath(workspace, id), text }));
  const taken = files.find(({ exists }) => exists);
  if (taken) throw authoringFailures.taken(taken.path);
  for (const { path } of files) refuseUsedId(workspace, idFromPath(path));
  for (const { path, text } of files) workspace.write(path, text);
  noteWhereWritten(
    workspace,
    files.map(({ path }) => path),
  );
  return {
    ok: true,
    language,
    json: { packets: files.map(({ path }) => ({ id: idFromPath(path), path })) },
    text: [...files.map(({ path }) => authoringWords.wrote(path)), ...notes],
  };
}

/** Nothing where there are none, so that an agent's usual answer stays short. */
export function deadEndsJson(entries: Entry[]): { dead_ends?: object[] } {
  const dead_ends = entries.map(({ id, text, revisions }) => ({ id, text, corrections: revisions }));
  return dead_ends.length > 0 ? { dead_ends } : {};
}
