import { createReader, Project, type Read } from "../check/project.js";
import type { Config } from "../config/schema.js";
import type { Tip } from "../dispatch/ports.js";
import { CommitTree } from "../git/commit-tree.js";
import type { Git } from "../git/git.js";
import { writeCommit } from "../git/objects.js";
import type { Packet } from "../packet/model.js";
import { readOne, type Tree } from "../packet/tree.js";
import { insideRepository } from "../prompt/artifacts.js";
import { blobId } from "../work/tree/files.js";

/** Keeps each commit that a prompt refers to from `git gc`. */
const HANDED_OVER = "refs/handoff/run/sent";

/** The working tree as the tip. `extra` are packets wherever they are. */
export function createWorkingTip(
  git: Git,
  tree: Tree,
  config: Config,
  extra: string[],
  parse: Read = createReader(config),
): Tip {
  const head = git.commitAt("HEAD");
  const committed = head === undefined ? undefined : new CommitTree(git, head);
  // A packet is read once, so these are the bytes that count, whatever an agent does to its file later.
  const packets = new Map<string, Uint8Array>();
  const project = new Project(tree, config, {
    extra,
    read(path, bytes) {
      packets.set(path, bytes);
      return parse(path, bytes);
    },
  });
  const read = (path: string): Uint8Array => packets.get(path) ?? readOne(tree, path);
  const blobs = new Map<string, string>();
  return {
    commit: head ?? "HEAD",
    project,
    blobId(path) {
      const blob = blobs.get(path) ?? (tree.kindOf(path) === "file" ? blobId(read(path)) : "");
      blobs.set(path, blob);
      return blob;
    },
    hashOutsidePackets: () => committed?.digestOutside(config.packets) ?? "",
    commitFor(packet) {
      const uncommitted = readUncommitted(project, packet, committed, read);
      if (head && uncommitted.length === 0) return head;
      // With a fixed date, a claim that is tried again makes the same commit.
      const content = { files: new Map(uncommitted), message: "what was handed over", at: new Date(0) };
      const commit = writeCommit(git, { ...content, parents: head ? [head] : [] });
      git.text(["update-ref", `${HANDED_OVER}/${commit}`, commit]);
      return commit;
    },
  };
}

/** What follows the `@` in the references of a prompt that is only shown, for which no commit is made. */
export function nameVersion(git: Git, project: Project, packet: Packet): string {
  const head = git.commitAt("HEAD");
  const read = (path: string): Uint8Array => readOne(project.tree, path);
  const isCommitted = head && readUncommitted(project, packet, new CommitTree(git, head), read).length === 0;
  return isCommitted ? head : "working-tree";
}

/** The files that a packet's prompt refers to, where they differ from a commit's. */
function readUncommitted(
  project: Project,
  packet: Packet,
  committed: CommitTree | undefined,
  read: (path: string) => Uint8Array,
): (readonly [path: string, bytes: Uint8Array])[] {
  const { include_contents: included } = packet.contract;
  const named = [
    ...[packet, ...project.lineage(packet).ancestors].map(({ path }) => path),
    ...(included === "none" ? [] : included.map((entry) => entry.replace(/#L[\dL-]+$/, ""))),
  ];
  return named
    .flatMap((each) => insideRepository(each) ?? [])
    .filter((path) => project.tree.kindOf(path) === "file")
    .map((path) => [path, read(path)] as const)
    .filter(([path, bytes]) => committed?.findBlob(path) !== blobId(bytes));
}
