// A `provenance` path is not in the repository, or is local to one machine.
//
// - provenance: ~/Desktop/quota.csv
// + provenance: data/quota.csv
//   @@ data/quota.csv
//   day,calls

import { posix } from "node:path";
import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { insideRepository } from "../../../prompt/artifacts.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "source-missing": ({ source, local }: { source: string; local: boolean }) => ({
    en: [
      `The source ${quote(source)} ${local ? "is local to one machine" : "is not in the repository"}, so the receiver cannot open it.`,
      "Commit it and give its path from the repository's root, or give a URL.",
    ],
    zh: [
      `来源 ${quote(source)} ${local ? "只存在于某一台机器上" : "不在仓库中"}，接收方无法打开。`,
      "请提交它并写出从仓库根目录起的路径，或改用 URL。",
    ],
  }),
} satisfies Words;

const LOCAL = /^(?:\/\S|~[/\\]|[a-z]:[/\\]|\\\\|file:\/\/|\$HOME\b|%\w+%)/i;
const PATH =
  /^(?![\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|ai|cn)(?:\/|$))[^\s:#@]*(?:\/[^\s:#@]*|\.[a-z]\w{0,7})$/i;
const PLACE_IN_FILE = /(?::\d+(?:[-:]\d+)?|#(?!\d)[^#]{0,100})$/;
/** In a map of sources, these name something that only looks like a path. */
const NOT_A_PATH = /branch|ref|repo|model|tag/i;

export function findWhileUnsent(
  { contract: { provenance }, positions, path: own }: Packet,
  { tree }: Project,
): Fault[] {
  const sources = Array.isArray(provenance)
    ? provenance
    : Object.entries(provenance).flatMap(([name, source]) => (NOT_A_PATH.test(name) ? [] : source));
  const exists = (written: string): boolean => {
    const path = insideRepository(written);
    return path !== undefined && tree.kindOf(path) !== undefined;
  };
  return sources.flatMap((source, index): Fault[] => {
    const where = positions[`provenance.${index}`] ?? positions.provenance;
    if (LOCAL.test(source)) return [fault(where, { kind: "source-missing", source, local: true })];
    const path = source.replace(PLACE_IN_FILE, "");
    const isPath = path.length < 300 && PATH.test(path) && !path.includes("*");
    if (!isPath || exists(path) || exists(posix.join(posix.dirname(own), path))) return [];
    return [fault(where, { kind: "source-missing", source, local: false })];
  });
}
