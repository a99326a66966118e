export interface TreeEntry {
  path: string;
  /** A submodule is `other`. */
  kind: "file" | "folder" | "link" | "other";
}

/** The core's only access to files, in a folder or a commit. Paths use `/` and start at the repository's root. */
export interface Tree {
  /** Everything below a folder, at any depth, except the folders themselves. */
  list(folder: string): TreeEntry[];
  /** What is directly in a folder. The root is `.`. */
  children(folder: string): TreeEntry[];
  /** What is at a path, without following links. A path through a link is a link. */
  kindOf(path: string): TreeEntry["kind"] | undefined;
  /** Takes many paths, because each call on a commit starts a git process. A huge file gives `TooLarge`. */
  read(paths: string[]): (Uint8Array | Error)[];
}

export function readOne(tree: Tree, path: string): Uint8Array {
  const [content = new Error(path)] = tree.read([path]);
  if (content instanceof Error) throw content;
  return content;
}

const EMPTY: Tree = {
  list: () => [],
  children: () => [],
  kindOf: () => undefined,
  read: (paths) => paths.map((path) => new Error(path)),
};

/** Files held in memory, laid over another tree or over nothing. */
export function overlay(files: ReadonlyMap<string, Uint8Array>, below: Tree = EMPTY): Tree {
  const within = (folder: string): string[] =>
    [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
  return {
    list: (folder) => [
      ...below.list(folder).filter(({ path }) => !files.has(path)),
      ...within(folder).map((path): TreeEntry => ({ path, kind: "file" })),
    ],
    children: (folder) => {
      const start = folder === "." ? "" : `${folder}/`;
      const own = (start ? within(folder) : [...files.keys()]).map((path): TreeEntry => {
        const end = path.indexOf("/", start.length);
        return end < 0 ? { path, kind: "file" } : { path: path.slice(0, end), kind: "folder" };
      });
      return [...new Map([...below.children(folder), ...own].map((entry) => [entry.path, entry])).values()];
    },
    kindOf: (path) =>
      files.has(path) ? "file" : (below.kindOf(path) ?? (within(path).length > 0 ? "folder" : undefined)),
    read: (paths) => paths.flatMap((path) => files.get(path) ?? below.read([path])),
  };
}
