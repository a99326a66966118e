import { createHash } from "node:crypto";
import { posix } from "node:path";
import { isMarkdown } from "../packet/model.js";
import type { Tree, TreeEntry } from "../packet/tree.js";
import { MAX_INPUT_BYTES, TooLarge } from "../text/input.js";
import type { Git } from "./git.js";
import { type ListedObject, listObjects, readObjects, readSizes } from "./objects.js";
import { fetchMissingFiles } from "./partial-clone.js";

const KINDS: Record<string, TreeEntry["kind"]> = { "040000": "folder", "120000": "link", "160000": "other" };

/** A call to git takes about as long as reading this many more files in it. */
const FILES_PER_CALL = 200;
const CALLS_BEFORE_READING_AHEAD = 16;
const MAX_BYTES_READ_AHEAD = 32 * 1024;

/** The files of a commit or a tree object. Nothing is checked out, so nothing in it can run. */
export class CommitTree implements Tree {
  private readonly objects = new Map<string, ListedObject>();
  private readonly folders = new Map<string, ListedObject[]>();
  private readonly listings = new Map<string, TreeEntry[]>();
  private readonly digests = new Map<string, string>();
  private readonly ahead = new Map<string, Uint8Array>();
  private calls = 0;

  constructor(
    private readonly git: Git,
    readonly commit: string,
  ) {}

  list(folder: string): TreeEntry[] {
    const known = this.listings.get(folder);
    if (known) return known;
    const [, above] = [...this.listings].find(([listed]) => folder.startsWith(`${listed}/`)) ?? [];
    if (above) return above.filter(({ path }) => `${path}/`.startsWith(`${folder}/`));
    // Without a closing slash, a link that stands in the folder's place is listed too.
    const listed = this.remember(listObjects(this.git, this.commit, folder, { recursive: true }));
    const entries = listed.map(toEntry);
    this.listings.set(folder, entries);
    return entries;
  }

  children(folder: string): TreeEntry[] {
    return this.listChildren(folder).map(toEntry);
  }

  kindOf(path: string): TreeEntry["kind"] | undefined {
    if (path === ".") return "folder";
    const entry = this.entry(path);
    if (entry) return KINDS[entry.mode] ?? "file";
    return this.kindOf(posix.dirname(path)) === "link" ? "link" : undefined;
  }

  read(paths: string[]): (Uint8Array | Error)[] {
    const known = paths.flatMap((path) => this.ahead.get(path) ?? []);
    if (known.length === paths.length) return known;
    if (++this.calls === CALLS_BEFORE_READING_AHEAD + Math.floor(this.objects.size / FILES_PER_CALL))
      this.readAhead();
    return this.readWithin(paths, MAX_INPUT_BYTES);
  }

  /** A chain gives away its files one by one. Once that has cost as much as reading all that are listed, do that. */
  private readAhead(): void {
    const paths = [...this.listings.values()]
      .flat()
      .flatMap(({ path, kind }) => (kind === "file" && isMarkdown(path) ? path : []));
    for (const [index, content] of this.readWithin(paths, MAX_BYTES_READ_AHEAD).entries())
      if (!(content instanceof Error)) this.ahead.set(paths[index] as string, content);
  }

  private readWithin(paths: string[], maxBytes: number): (Uint8Array | Error)[] {
    const blobs = paths.map((path) => this.findBlob(path) ?? "0");
    const folders = paths
      .filter((path) => this.entry(path))
      .map((path) => this.treeName(posix.dirname(path)));
    fetchMissingFiles(this.git, folders, new Set(blobs));
    const sizes = readSizes(this.git, blobs);
    const isHuge = (index: number): boolean => (sizes[index] ?? 0) > maxBytes;
    const contents = readObjects(
      this.git,
      blobs.map((blob, index) => (isHuge(index) ? "0" : blob)),
    );
    return paths.map((path, index) =>
      isHuge(index)
        ? new TooLarge(path, sizes[index] ?? 0)
        : (contents[index] ?? new Error(`${path}: not in ${this.commit}`)),
    );
  }

  findBlob(path: string): string | undefined {
    return this.entry(path)?.object;
  }

  /** A hash of everything outside one folder. */
  digestOutside(folder: string): string {
    const known = this.digests.get(folder);
    if (known) return known;
    const hash = createHash("sha256");
    const parts = folder.split("/");
    for (const depth of parts.keys()) {
      const ancestor = parts.slice(0, depth + 1).join("/");
      hash.update(
        JSON.stringify(this.listChildren(posix.dirname(ancestor)).filter(({ path }) => path !== ancestor)),
      );
    }
    const digest = hash.digest("hex");
    this.digests.set(folder, digest);
    return digest;
  }

  /** Files below a folder that may hold one of these names, in any letter case, normal form or encoding. */
  mayContain(folder: string, names: string[]): string[] {
    const needles = names.map(searchablePart);
    if (names.length > 50 || needles.includes("")) return this.list(folder).map(({ path }) => path);
    // Ids are often numbered, and `task-3` must not bring up every `task-3…`.
    const ended = needles.map((needle) => `${needle.replaceAll(".", "\\.")}([^0-9]|$)\n`);
    // A search cannot match text in UTF-16, so any file with a UTF-16 byte order mark matches too.
    const patterns = Buffer.concat([
      Buffer.from(ended.join("")),
      Buffer.from("\xff\xfe\n\xfe\xff\n", "latin1"),
    ]);
    if (this.kindOf(folder)) fetchMissingFiles(this.git, [this.treeName(folder)]);
    const search = ["grep", "-l", "-z", "-i", "-E", "--full-name", "--no-color", "-f", "-"];
    const { status, stdout } = this.git.tryRun([...search, this.commit, "--", folder], patterns);
    if (status !== 0 && status !== 1) return this.list(folder).map(({ path }) => path);
    return stdout
      .toString()
      .split("\0")
      .filter(Boolean)
      .map((match) => match.slice(this.commit.length + 1));
  }

  private treeName(folder: string): string {
    return this.entry(folder)?.object ?? `${this.commit}^{tree}`;
  }

  private entry(path: string): ListedObject | undefined {
    if (!this.objects.has(path)) this.listChildren(posix.dirname(path));
    return this.objects.get(path);
  }

  private listChildren(folder: string): ListedObject[] {
    const children =
      this.folders.get(folder) ??
      this.remember(listObjects(this.git, this.commit, folder === "." ? "" : `${folder}/`));
    this.folders.set(folder, children);
    return children;
  }

  private remember(listed: ListedObject[]): ListedObject[] {
    for (const entry of listed) this.objects.set(entry.path, entry);
    return listed;
  }
}

function toEntry({ path, mode }: ListedObject): TreeEntry {
  return { path, kind: KINDS[mode] ?? "file" };
}

/** The longest part of a name whose bytes no change of case, normal form or YAML quoting can alter. */
function searchablePart(name: string): string {
  const parts = name.normalize("NFC").match(/[\w.\-\p{sc=Han}]+/gu) ?? [];
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest), "");
}
