import { type Dirent, lstatSync, readdirSync, type Stats } from "node:fs";
import { posix, resolve } from "node:path";
import type { Tree, TreeEntry } from "../../packet/tree.js";
import { readWithinLimit } from "../../system/input.js";

/** The working tree. Like a commit, it never follows a link. */
export class FolderTree implements Tree {
  private readonly kinds = new Map<string, TreeEntry["kind"] | undefined>();

  constructor(private readonly root: string) {}

  list(folder: string): TreeEntry[] {
    const kind = this.kindOf(folder);
    return kind === "folder" ? this.walk(folder) : kind ? [{ path: folder, kind }] : [];
  }

  children(folder: string): TreeEntry[] {
    if (this.kindOf(folder) !== "folder") return [];
    return readdirSync(resolve(this.root, folder), { withFileTypes: true }).map((entry) => ({
      path: folder === "." ? entry.name : `${folder}/${entry.name}`,
      kind: kindOf(entry),
    }));
  }

  kindOf(path: string): TreeEntry["kind"] | undefined {
    if (!this.kinds.has(path)) {
      const parent = posix.dirname(path);
      // A path through a linked folder counts as a link, unless it is outside the repository.
      const behindLink =
        parent !== path && parent !== "." && !path.startsWith("..") && this.kindOf(parent) === "link";
      this.kinds.set(path, behindLink ? "link" : this.readKind(path));
    }
    return this.kinds.get(path);
  }

  read(paths: string[]): (Uint8Array | Error)[] {
    return paths.map((path) => {
      try {
        return readWithinLimit(resolve(this.root, path), path);
      } catch (error) {
        return error as Error;
      }
    });
  }

  private walk(folder: string): TreeEntry[] {
    return this.children(folder).flatMap((entry) =>
      entry.kind === "folder" ? this.walk(entry.path) : entry,
    );
  }

  private readKind(path: string): TreeEntry["kind"] | undefined {
    try {
      return kindOf(lstatSync(resolve(this.root, path)));
    } catch {
      return undefined;
    }
  }
}

function kindOf(entry: Dirent | Stats): TreeEntry["kind"] {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
}
