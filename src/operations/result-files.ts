// Every result file is written here, whether `run`, the hook, `report` or `resolve` ended the attempt.
import { isDeepStrictEqual } from "node:util";
import type { Tip } from "../dispatch/ports.js";
import type { Git } from "../git/git.js";
import { packetVersion } from "../ledger/packet-version.js";
import { type Attempt, findLastAnswer, isElsewhere, type PacketRecord } from "../ledger/record.js";
import { isUnderWay } from "../ledger/results/files.js";
import { readResult, writeResult } from "../ledger/results/format.js";
import { Flaw, flawWords, resultWords } from "../ledger/results/messages.js";
import { readOne } from "../packet/tree.js";
import { asFailure, type Text } from "../text/text.js";
import { removeAsOwn, writeAsOwn } from "../work/record.js";
import { FolderTree } from "./workspace/folder-tree.js";

/**
 * Brings the file at `path` up to date with a record's last attempt, once that has ended. What a person has added to
 * the file stays, and a file that cannot be read is left alone. Gives the reason if it could not be written.
 */
export function saveResult(git: Git, path: string, record: PacketRecord, tip: Tip): Text | undefined {
  const last = record.attempts.at(-1);
  const root = git.directory;
  try {
    if (record.log.at(-1)?.event === "released" && new FolderTree(root).kindOf(path) === "file")
      removeBeginning(git, path, last);
    // A result file tells dependants that the edits are in its tree.
    if (!last || isUnderWay(last) || (isElsewhere(last, root) && last.settled_by !== "person"))
      return undefined;
    const tree = new FolderTree(root);
    const kind = tree.kindOf(path);
    if (kind !== undefined && kind !== "file") throw new Flaw(flawWords.notFile);
    const before = kind && readResult(readOne(tree, path));
    const attempt = { ...last, version: last.version ?? findUnchangedVersion(record.id, last, tip) };
    const text = writeResult({ attempt, report: findLastAnswer(record), added: before?.added });
    const [was, now] = [before, readResult(Buffer.from(text))].map((each) => ({
      ...each?.attempt,
      receipt: undefined,
    }));
    if (!isDeepStrictEqual(was, now)) writeAsOwn(git, path, Buffer.from(text));
    return undefined;
  } catch (error) {
    return resultWords.notWritten(
      record.id,
      path,
      error instanceof Flaw ? error.text : asFailure(error).text,
    );
  }
}

/**
 * Call it as an agent begins, once the start of its work is recorded, so that an agent that cleans the file away has
 * changed nothing. If the attempt never ends, the file keeps another clone from running the packet again. An earlier
 * attempt's file does that too, and stays.
 */
export function saveBeginning(git: Git, path: string, { id, attempts }: PacketRecord): Text | undefined {
  const last = attempts.at(-1);
  if (!last || last.idempotent || new FolderTree(git.directory).kindOf(path)) return undefined;
  try {
    writeAsOwn(git, path, Buffer.from(writeResult({ attempt: { ...last, state: "unknown" } })));
    return undefined;
  } catch (error) {
    return resultWords.notWritten(id, path, asFailure(error).text);
  }
}

/** For an attempt that was taken back, since its agent never got to work. `last` is the one before it. */
function removeBeginning(git: Git, path: string, last: Attempt | undefined): void {
  const { state, number } = readResult(readOne(new FolderTree(git.directory), path)).attempt;
  if (state === "unknown" && number > (last?.number ?? 0)) removeAsOwn(git, path);
}

/** For an attempt that 0.1.0 stored, which has only a blob. */
function findUnchangedVersion(id: string, { blob }: Attempt, tip: Tip): string | undefined {
  const packet = tip.project.find(id);
  return packet && tip.blobId(packet.path) === blob ? packetVersion(packet) : undefined;
}
