import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  isCutOff,
  readCalls
} from "./chunk-work-holder.shared.js";
import {
  gitFolderOf,
  noteActivity,
  stateFolderOf
} from "./chunk-work-places.shared.js";
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/session/attempts.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
async function findActor(event, attempts) {
  const call = attempts.some(({ holder }) => holder) ? await event.findOwnCall() : void 0;
  const isDelegated = (attempt) => attempt.holder?.call === call || readCalls(attempt).some((each) => each.isHelper && each.call === call);
  const delegated = call === void 0 ? [] : attempts.filter(isDelegated);
  const held = delegated.length > 0 ? delegated : attempts.filter(({ holder }) => holder && !holder.call && holder.session === event.session);
  const run = attempts.filter(({ id, command }) => command && id === process.env.HANDOFF_ID);
  return { session: event.session, call, held, own: [...held, ...run] };
}
function noteAction(attempts, actor, root, edited) {
  for (const attempt of attempts.filter(({ start, copy }) => start && !copy)) {
    const paths = edited && pathsInside(attempt.root, edited);
    if (paths ? paths.length === 0 : attempt.root !== root) continue;
    if (actor.own.some((each) => each === attempt || each.callers?.includes(attempt.id))) {
      if (paths) noteActivity(root, attempt.claim, { kind: "own-edit", paths });
    } else if (!attempt.end) {
      noteActivity(
        root,
        attempt.claim,
        paths && isStranger(actor, attempt) ? { kind: "other-edit", paths } : { kind: "other-agent" }
      );
    }
  }
}
function isStranger({ own, session }, attempt) {
  if (own.length > 0) return true;
  if (attempt.command) return !readCalls(attempt).some(({ call }) => call === session);
  return attempt.holder?.call !== void 0 && !isCutOff(attempt);
}
function pathsInside(root, paths) {
  return paths.map((path) => relative(followLinks(root), followLinks(path))).filter((path) => !isAbsolute(path) && path.split(sep)[0] !== "..").map((path) => path.split(sep).join("/"));
}
function followLinks(path) {
  if ((0, import_node_fs.existsSync)(path)) return (0, import_node_fs.realpathSync)(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}

// src/session/quiet.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { dirname as dirname2, join as join2 } from "node:path";
var fileOf = (root) => join2(gitFolderOf(root), "handoff", "nothing-waits");
function isQuiet(root) {
  const [stamp, ...paths] = readIfPresent(fileOf(root)).toString().split("\n");
  return paths.length > 0 && stamp === takeStamp(root, paths);
}
function watchQuiet(root, paths) {
  const stamp = takeStamp(root, paths);
  return () => {
    (0, import_node_fs2.mkdirSync)(dirname2(fileOf(root)), { recursive: true });
    (0, import_node_fs2.writeFileSync)(fileOf(root), [stamp, ...paths].join("\n"));
  };
}
function takeStamp(root, paths) {
  const ledger = ["refs/handoff/run", "reftable"].map((path) => join2(stateFolderOf(root), "..", path));
  let [count, latest] = [0, 0];
  const visit = (path, isDeep) => {
    const stats = (0, import_node_fs2.lstatSync)(path, { throwIfNoEntry: false });
    if (!stats) return;
    [count, latest] = [count + 1, Math.max(latest, stats.ctimeMs)];
    if (!isDeep || !stats.isDirectory()) return;
    for (const name of (0, import_node_fs2.readdirSync)(path)) visit(`${path}/${name}`, !name.startsWith("_"));
  };
  for (const path of ledger) visit(path, false);
  for (const path of paths) visit(join2(root, path), true);
  return `${count} ${latest}`;
}

export {
  findActor,
  noteAction,
  pathsInside,
  isQuiet,
  watchQuiet
};
