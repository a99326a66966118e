// The config lists agents, and `to` is not among them. Letter case does not matter.
//
// - to: codx
// + to: Codex
//   @@ .github/handoff.yml
//   agents: { codex: { target: issue } }

import { isForAnyone, localAgent } from "../../../config/presets.js";
import { findAgent } from "../../../config/schema.js";
import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote, quoteAll } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "error";

type Unknown = { agent: string; known: string[]; canRunHere: boolean };

export const words = {
  "agent-unknown": ({ agent, known, canRunHere }: Unknown) => ({
    en: [
      `The config lists no agent ${quote(agent)}, so nobody would receive this.`,
      `Write one of ${quoteAll(known)}, or first add the agent to the config in a pull request of its own.${canRunHere ? " If it is for `handoff run`, add `local_only: true`." : ""}`,
    ],
    zh: [
      `配置中没有智能体 ${quote(agent)}，没有人会收到这个交接包。`,
      `请写 ${quoteAll(known, "、")} 之一，或先用单独的拉取请求把它加入配置。${canRunHere ? "如果它是给 `handoff run` 用的，请加上 `local_only: true`。" : ""}`,
    ],
  }),
  "agent-unknown/unmerged": ({ name }: { name: string }) => ({
    en: [
      `The agent ${quote(name)} comes with this same change, and a change is judged by the config that it is merged into.`,
      "Merge the config first, in a pull request of its own.",
    ],
    zh: [
      `智能体 ${quote(name)} 是此次改动才加入的，而改动按合并前的配置来检查。`,
      "请先用单独的拉取请求合并配置。",
    ],
  }),
} satisfies Words;

export function findWhileUnsent({ contract, positions }: Packet, { config }: Project): Fault[] {
  const known = Object.keys(config.agents);
  if (known.length === 0 || contract.to === "" || findAgent(config, contract.to)) return [];
  const canRunHere = isForAnyone(contract.to) || localAgent(config, contract.to) !== undefined;
  if (contract.local_only && canRunHere) return [];
  return [fault(positions.to, { kind: "agent-unknown", agent: contract.to, known, canRunHere })];
}
