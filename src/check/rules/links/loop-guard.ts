// The [chain of parents](format.md#the-loop-guard) exceeds `max_hops` or `max_visits`.
//
//   parent: plan
//   loop_guard: 50
//   @@ packets/plan.md
// - loop_guard: 1
// + loop_guard: 2

import { type Fault, fault } from "../../../packet/fault.js";
import { fold, type Packet } from "../../../packet/model.js";
import { quote, quoteAll } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = {
  "loop-guard/hops": ["waives"],
  "loop-guard/visits": ["waives", "loop_guard", "to"],
};

type Hop = { id: string; from: string; to: string };
/** `chain` holds the latest of the `count` hops. */
type Excess = Limit & { chain: Hop[]; count: number };

function formatChain(chain: Hop[], count: number): string {
  const hops = chain.map(({ id, from, to }) => `${id} (${from} → ${to})`);
  return `${count > chain.length ? "… → " : ""}${quoteAll(hops, " → ")}`;
}

export const words = {
  "loop-guard/hops": ({ chain, count, limit, setBy }: Excess) => ({
    en: [
      `This is hop ${count}, and ${quote(setBy)} set \`max_hops\` to ${limit}: ${formatChain(chain, count)}.`,
      "Have a person look at why it goes on. To continue, write `waives: [{loop_guard: reset, reason: …}]`.",
    ],
    zh: [
      `这是第 ${count} 跳，而 ${quote(setBy)} 把 \`max_hops\` 设为 ${limit}：${formatChain(chain, count)}。`,
      "请由人来判断为何还未结束。若要继续，请写 `waives: [{loop_guard: reset, reason: …}]`。",
    ],
  }),
  "loop-guard/visits": ({ chain, count, limit, setBy, agent }: Excess & { agent: string }) => ({
    en: [
      `${quote(agent)} would be visited more often than the \`max_visits\` of ${limit} that holds from ${quote(setBy)}: ${formatChain(chain, count)}.`,
      "Have a person look at why it goes round. To continue, write `waives: [{loop_guard: reset, reason: …}]`.",
    ],
    zh: [
      `${quote(agent)} 轮到的次数将超过 ${quote(setBy)} 规定的 \`max_visits\`（${limit}）：${formatChain(chain, count)}。`,
      "请由人来判断为何反复往返。若要继续，请写 `waives: [{loop_guard: reset, reason: …}]`。",
    ],
  }),
} satisfies Words;

/** The most hops that a finding prints. */
const HOPS_SHOWN = 12;

interface Limit {
  limit: number;
  setBy: string;
}

/** A packet's place in its chain of parents. It is made once, from its parent's. */
interface Link {
  packet: Packet;
  above: Link | undefined;
  /** Somewhere above, a parent is missing or the chain loops. */
  broken: boolean;
  /** The receiver, folded. */
  agent: string;
  /** Since the last reset, this one included: all hops, and the times that the chain came to this receiver. */
  hops: number;
  visits: number;
  /** A reset restarts the counts. The limits still come from the whole chain. */
  maxHops: Limit;
  maxVisits: Limit;
}

const links = new WeakMap<Project, Map<Packet, Link>>();

export function find(packet: Packet, project: Project): Fault[] {
  if (packet.contract.parent === undefined) return [];
  const link = findLink(packet, project);
  const { broken, hops: count, visits, maxHops, maxVisits } = link;
  if (broken || (count <= maxHops.limit && visits <= maxVisits.limit)) return [];
  const chain = latestHops(link, Math.min(count, HOPS_SHOWN));
  const where = packet.positions.parent;
  return count > maxHops.limit
    ? [fault(where, { kind: "loop-guard/hops", chain, count, ...maxHops })]
    : [fault(where, { kind: "loop-guard/visits", chain, count, agent: packet.contract.to, ...maxVisits })];
}

/** Whether the chain is over twice `max_hops` long, so that the loop guard is sure to refuse the packet. */
export function isFarPastHopLimit(packet: Packet, project: Project): boolean {
  const { broken, hops, maxHops } = findLink(packet, project);
  return !broken && hops > 2 * maxHops.limit;
}

function findLink(packet: Packet, project: Project): Link {
  const known = links.get(project) ?? new Map<Packet, Link>();
  links.set(project, known);
  return project.deriveFromParent(packet, known, extendChain);
}

function extendChain(packet: Packet, above?: Link): Link {
  const { parent, to, waives, loop_guard } = packet.contract;
  const agent = fold(to);
  const counted = waives.some((waiver) => waiver.loop_guard) ? undefined : above;
  let lastVisit = counted;
  while (lastVisit && lastVisit.agent !== agent) lastVisit = lastVisit.hops > 1 ? lastVisit.above : undefined;
  const strictest = (inherited: Limit | undefined, name: keyof typeof loop_guard): Limit =>
    inherited && inherited.limit <= (packet.statedGuard[name] ?? Infinity)
      ? inherited
      : { limit: loop_guard[name], setBy: packet.id };
  return {
    packet,
    above,
    broken: above ? above.broken : parent !== undefined,
    agent,
    hops: (counted?.hops ?? 0) + 1,
    visits: (lastVisit?.visits ?? 0) + (counted?.agent === agent ? 0 : 1),
    maxHops: strictest(above?.maxHops, "max_hops"),
    maxVisits: strictest(above?.maxVisits, "max_visits"),
  };
}

function latestHops(link: Link | undefined, count: number): Hop[] {
  if (!link || count === 0) return [];
  const { id, contract } = link.packet;
  return [...latestHops(link.above, count - 1), { id, from: contract.from, to: contract.to }];
}
