import type { Project } from "../../check/project.js";
import { fold, idFromPath, isMarkdown, RESULTS_FOLDER } from "../../packet/model.js";
import type { Tree, TreeEntry } from "../../packet/tree.js";
import { asFailure, type Text } from "../../text/text.js";
import { packetVersion } from "../packet-version.js";
import { type Attempt, isInFlight, type PacketRecord } from "../record.js";
import { type Result, readResult } from "./format.js";
import { Flaw, flawWords, resultWords } from "./messages.js";

/** The tree that results are read from. */
export interface ResultSource {
  tree: Tree;
  /** The packets folder. */
  folder: string;
  /** Asked for only when a result is opened. */
  readProject(): Project;
  blobId?(path: string): string;
}

/** The result files of one tree. Ids come from the listing, so a file is opened only when something needs it. */
export class ResultFiles {
  /** By folded id. */
  private readonly listed = new Map<string, TreeEntry>();
  private readonly opened = new Map<string, Result | { flaw: Text }>();
  private readonly folder: string;
  private knownProject: Project | undefined;

  constructor(private readonly source: ResultSource) {
    this.folder = `${source.folder}/${RESULTS_FOLDER}`;
    for (const entry of source.tree.list(this.folder))
      if (isMarkdown(entry.path)) this.listed.set(fold(idFromPath(entry.path)), entry);
  }

  get ids(): string[] {
    return [...this.listed.values()].map(({ path }) => idFromPath(path));
  }

  has(id: string): boolean {
    return this.listed.size > 0 && this.listed.has(fold(id));
  }

  /** Whether its file tells of finished work, whose edits are then in the same tree. */
  isDone(id: string): boolean {
    const result = this.find(id);
    return result !== undefined && "attempt" in result && result.attempt.state === "done";
  }

  /** Where the packet's result is, or would be written. */
  pathOf(id: string): string {
    return this.listed.get(fold(id))?.path ?? `${this.folder}/${id}.md`;
  }

  /** Reads many results and their packets in few calls. */
  preload(ids: string[]): void {
    const unread = ids.filter((id) => this.has(id) && !this.opened.has(fold(id)));
    if (unread.length === 0) return;
    this.project.preload(unread.flatMap((id) => this.project.findPaths(id)));
    const contents = this.source.tree.read(unread.map((id) => this.pathOf(id)));
    for (const [index, id] of unread.entries())
      this.opened.set(fold(id), this.open(id, contents[index] as Uint8Array | Error));
  }

  /** The record that the file makes of `own`, the ledger's record, if the file counts and is the later of the two. */
  overrule(id: string, own: PacketRecord | undefined): PacketRecord | undefined {
    const result = this.find(id);
    if (!result || "flaw" in result || this.lacksMark(id)) return undefined;
    const { attempt, report } = result;
    const last = own?.attempts.at(-1);
    if (last && !isLater(attempt, last)) return undefined;
    const { number, state, claim, claimed_at, settled_at: at = claimed_at } = attempt;
    const reported = { at, event: "reported", attempt: number, detail: state, kept: report, nonce: claim };
    return {
      ...own,
      id: own?.id ?? idFromPath(this.project.findPaths(id)[0] ?? this.pathOf(id)),
      attempts: [...(own?.attempts.filter((each) => each.number < number) ?? []), attempt],
      log: [...(own?.log ?? []), reported],
    };
  }

  /** Why the file holds its packet, if it does. `last` is the ledger's own last attempt. */
  findHold(id: string, last: Attempt | undefined): Text | undefined {
    const result = this.find(id);
    if (!result || (last && isUnderWay(last))) return undefined;
    if ("flaw" in result) return resultWords.unreadable(this.pathOf(id), result.flaw);
    return !last && this.lacksMark(id) ? resultWords.notMarked(this.pathOf(id)) : undefined;
  }

  private get project(): Project {
    this.knownProject ??= this.source.readProject();
    return this.knownProject;
  }

  private find(id: string): Result | { flaw: Text } | undefined {
    this.preload([id]);
    return this.opened.get(fold(id));
  }

  private lacksMark(id: string): boolean {
    const packet = this.project.find(id);
    return packet !== undefined && !packet.contract.local_only;
  }

  private open(id: string, content: Uint8Array | Error): Result | { flaw: Text } {
    try {
      if (this.listed.get(fold(id))?.kind !== "file") throw new Flaw(flawWords.notFile);
      if (content instanceof Error) throw content;
      const { attempt, report } = readResult(content);
      const packet = this.project.find(id);
      // Another clone may hold the same packet in other bytes, such as with CRLF line ends.
      const isSame = packet && packetVersion(packet) === attempt.version;
      const blob = (isSame && this.source.blobId?.(packet.path)) || attempt.blob;
      return { attempt: { ...attempt, path: packet?.path ?? attempt.path, blob }, report };
    } catch (error) {
      return { flaw: error instanceof Flaw ? error.text : asFailure(error).text };
    }
  }
}

/** Whether its agent may be at work here. It could write any result file, so none overrules it. */
export function isUnderWay(attempt: Attempt): boolean {
  return isInFlight(attempt) && attempt.state !== "unknown";
}

/** Of two attempts with one number, such as one that was resolved in another clone, the one settled last counts. */
function isLater(filed: Attempt, own: Attempt): boolean {
  if (isUnderWay(own)) return false;
  if (filed.number !== own.number) return filed.number > own.number;
  return Date.parse(filed.settled_at ?? "") > Date.parse(own.settled_at ?? own.claimed_at);
}
