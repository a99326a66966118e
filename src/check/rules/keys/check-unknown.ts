// `must_pass` names a check that the config does not have.
//
// - must_pass: [npm test]
// + must_pass: [tests]
//   @@ .github/handoff.yml
//   checks: { tests: [npm, test] }

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote, quoteAll } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "check-unknown": ({ name, known }: { name: string; known: string[] }) => ({
    en: [
      `The config has no check named ${quote(name)}, so the work could not be verified.`,
      known.length > 0
        ? `Write one of ${quoteAll(known)}, or add it under \`checks\` in the config.`
        : "Add it to the config, as in `checks: {tests: [npm, test]}`. A packet names checks, and holds no command.",
    ],
    zh: [
      `配置中没有名为 ${quote(name)} 的检查，工作将无法验证。`,
      known.length > 0
        ? `请写 ${quoteAll(known, "、")} 之一，或把它加到配置的 \`checks\` 下。`
        : "请把它加入配置，如 `checks: {tests: [npm, test]}`。交接包只写检查的名称，不写命令。",
    ],
  }),
  "check-unknown/unmerged": ({ name }: { name: string }) => ({
    en: [
      `The check ${quote(name)} comes with this same change, and a change is judged by the config that it is merged into.`,
      "Merge the config first, in a pull request of its own.",
    ],
    zh: [
      `检查 ${quote(name)} 是此次改动才加入的，而改动按合并前的配置来检查。`,
      "请先用单独的拉取请求合并配置。",
    ],
  }),
} satisfies Words;

export function findWhileUnsent({ contract, positions }: Packet, { config }: Project): Fault[] {
  const known = Object.keys(config.checks);
  return (contract.must_pass ?? []).flatMap((name, index) =>
    known.includes(name)
      ? []
      : fault(positions[`must_pass.${index}`] ?? positions.must_pass, { kind: "check-unknown", name, known }),
  );
}
