import { posix } from "node:path";
import { decodeText } from "../packet/decode.js";
import type { Problems } from "../packet/fault.js";
import type { Packet } from "../packet/model.js";
import type { Tree } from "../packet/tree.js";
import { TooLarge } from "../text/input.js";

/** One entry of `include_contents`: its text, or why it has none. */
export type Artifact = { entry: string } & (
  | { text: string }
  | { missing: Problems["artifact-missing"]["why"] }
);

const MAX_ARTIFACT_BYTES = 1024 * 1024;

export function readArtifacts({ contract }: Packet, tree: Tree): Artifact[] {
  return contract.include_contents === "none"
    ? []
    : contract.include_contents.map((entry) => readArtifact(entry, tree));
}

/** A path as the tree spells it, or nothing when it leads out of the repository. */
export function insideRepository(written: string): string | undefined {
  const path = posix.normalize(written.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
  return /^(\/|~|\.\.(\/|$)|[a-z]+:\/)|(^|\/)\.git(\/|$)|[\0\n]/i.test(path) ? undefined : path;
}

function readArtifact(entry: string, tree: Tree): Artifact {
  const range = /#L(\d+)(?:-L?(\d+))?$/.exec(entry);
  const path = insideRepository(entry.slice(0, range?.index));
  if (path === undefined) return { entry, missing: "outside" };
  const kind = tree.kindOf(path);
  if (kind !== "file") return { entry, missing: kind === "link" ? "link" : "absent" };
  const [bytes] = tree.read([path]);
  if (bytes instanceof TooLarge) return { entry, missing: "large" };
  if (!bytes || bytes instanceof Error) return { entry, missing: "absent" };
  let text = decodeText(bytes)?.replace(/\n$/, "");
  if (text === undefined) return { entry, missing: "binary" };

  if (range) {
    const lines = text.split("\n");
    const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (first < 1 || last < first || last > lines.length) return { entry, missing: "range" };
    text = lines.slice(first - 1, last).join("\n");
  }
  return Buffer.byteLength(text) > MAX_ARTIFACT_BYTES ? { entry, missing: "large" } : { entry, text };
}
