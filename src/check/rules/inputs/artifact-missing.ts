// An `include_contents` entry is absent, binary, a link, over 1 MiB or outside the repository, or names lines that
// the file lacks.
//
// - include_contents: [config/cache.yml#L1-L40]
// + include_contents: [config/cache.yml#L1]
//   @@ config/cache.yml
//   ttl: 15m

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { readArtifacts } from "../../../prompt/artifacts.js";
import { findSecrets } from "../../../text/secrets.js";
import { quote, t } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

const WHY = {
  absent: t("is not a file in the repository", "不是仓库中的文件"),
  binary: t("is binary, or not UTF-8", "是二进制文件，或不是 UTF-8 编码"),
  link: t("is a symbolic link, or lies behind one", "是符号链接，或位于符号链接之后"),
  outside: t("is outside the repository", "在仓库之外"),
  range: t("names lines that the file does not have", "指定的行不在文件范围内"),
  large: t("is larger than 1 MiB", "超过了 1 MiB"),
};

export const words = {
  "artifact-missing": ({ entry, why }: { entry: string; why: keyof typeof WHY }) => ({
    en: [
      `${quote(entry)} cannot be included: it ${WHY[why].en}.`,
      "Name a text file by its path from the repository's root, or part of one as `path#L10-L40`.",
    ],
    zh: [
      `无法内联 ${quote(entry)}：它${WHY[why].zh}。`,
      "请写出文本文件从仓库根目录起的路径，或用 `path#L10-L40` 选取一部分。",
    ],
  }),
} satisfies Words;

/** The included files are read once, so this looks for credentials in them too. */
export function findWhileUnsent(packet: Packet, { tree }: Project): Fault[] {
  return readArtifacts(packet, tree).flatMap((artifact, index): Fault[] => {
    const where = packet.positions[`include_contents.${index}`] ?? packet.positions.include_contents;
    const { entry } = artifact;
    if ("missing" in artifact)
      return [fault(where, { kind: "artifact-missing", entry, why: artifact.missing })];
    const [secret] = findSecrets(artifact.text);
    return secret ? [fault(where, { kind: "secret", credential: secret.kind, file: entry })] : [];
  });
}
