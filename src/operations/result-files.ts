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
import { writeAsOwn } from "../work/record.js";
import { FolderTree } from "./workspace/folder-tree.js";

/**
 * Brings the file at `path` up to date with a record's last attempt, once that has ended. What a person has added to
 * the file stays, and a file that cannot be read is left alone. Gives the reason if it could not be written.
 */
export function saveResult(git: Git, path: string, record: PacketRecord, tip: Tip): Text | undefined {
  const last = record.attempts.at(-1);
  const root = git.directory;
  // A result file tells dependants that the edits are in its tree.
  if (!last || isUnderWay(last) || (isElsewhere(last, root) && last.settled_by !== "person"))
    return undefined;
  try {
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

/** For an attempt that 0.1.0 stored, which has only a blob. */
function findUnchangedVersion(id: string, { blob }: Attempt, tip: Tip): string | undefined {
  const packet = tip.project.find(id);
  return packet && tip.blobId(packet.path) === blob ? packetVersion(packet) : undefined;
}
