import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/packet/tree.ts
function readOne(tree, path) {
  const [content = new Error(path)] = tree.read([path]);
  if (content instanceof Error) throw content;
  return content;
}
var EMPTY = {
  list: () => [],
  children: () => [],
  kindOf: () => void 0,
  read: (paths) => paths.map((path) => new Error(path))
};
function overlay(files, below = EMPTY) {
  const within = (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
  return {
    list: (folder) => [
      ...below.list(folder).filter(({ path }) => !files.has(path)),
      ...within(folder).map((path) => ({ path, kind: "file" }))
    ],
    children: (folder) => {
      const start = folder === "." ? "" : `${folder}/`;
      const own = (start ? within(folder) : [...files.keys()]).map((path) => {
        const end = path.indexOf("/", start.length);
        return end < 0 ? { path, kind: "file" } : { path: path.slice(0, end), kind: "folder" };
      });
      return [...new Map([...below.children(folder), ...own].map((entry) => [entry.path, entry])).values()];
    },
    kindOf: (path) => files.has(path) ? "file" : below.kindOf(path) ?? (within(path).length > 0 ? "folder" : void 0),
    read: (paths) => paths.flatMap((path) => files.get(path) ?? below.read([path]))
  };
}

export {
  readOne,
  overlay
};
