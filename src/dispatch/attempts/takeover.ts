// Who gets a packet's next attempt, when that is not the agent that its file names, and what they are told.
import { type Config, findAgent, PRESETS } from "../../config/schema.js";
import { type Attempt, findAnswer, isOutage, isUnfinished, type PacketRecord } from "../../ledger/record.js";
import { fold, type Packet } from "../../packet/model.js";
import type { Predecessor } from "../../prompt/takeover.js";
import type { PlanInput } from "../status.js";

/** Outages may repeat without end, so a prompt tells of the latest few only. */
const MAX_PREDECESSORS = 3;

const isSame = (a: string, b: string): boolean => fold(a) === fold(b);

/** The packet as it is sent: addressed to whoever has taken it over, or to a fallback of an agent that is out. */
export function readdress(packet: Packet, input: PlanInput): Packet {
  const { tip, view, unavailable } = input;
  const record = view.entries.has(fold(packet.id)) ? view.record(packet.id) : undefined;
  let to = findHolder(packet.contract.to, record);
  // The config has no cycle of fallbacks.
  while (unavailable?.has(fold(to))) {
    const { fallback } = findAgent(tip.project.config, to) ?? {};
    if (fallback === undefined || !canStart(fallback, input)) break;
    to = fallback;
  }
  return addressTo(packet, to);
}

export function addressTo(packet: Packet, to: string): Packet {
  return to === packet.contract.to ? packet : { ...packet, contract: { ...packet.contract, to } };
}

/** An agent keeps what it has taken over, unless it met an outage too. An edit of `to` in the file outranks all this. */
export function findHolder(written: string, record: PacketRecord | undefined): string {
  const { assigned, attempts = [] } = record ?? {};
  const chosen = assigned && isSame(assigned.in_place_of, written) ? assigned : undefined;
  const last = attempts.slice(chosen?.after).at(-1);
  const keepsIt = last?.in_place_of !== undefined && isSame(last.in_place_of, written) && !isOutage(last);
  return keepsIt ? last.to : (chosen?.to ?? written);
}

/** Only this run knows of the outage, so a fallback must be a program that it can start itself. */
function canStart(agent: string, { tip, policy, usualTarget }: PlanInput): boolean {
  const { config } = tip.project;
  const servedBy = findAgent(config, agent)?.runs_in ?? "cli";
  return (
    policy.chooseTarget(agent, config, usualTarget) === "command" && (policy.serves ?? servedBy) === servedBy
  );
}

/** An agent that a person may want in place of this one: its fallback, or the other client. */
export function suggestOther(agent: string, config: Config, inWorkingTree: boolean): string | undefined {
  const other = PRESETS.some((each) => isSame(each, agent)) && PRESETS.find((each) => !isSame(each, agent));
  const isKnown = other && (inWorkingTree || findAgent(config, other));
  return findAgent(config, agent)?.fallback ?? (isKnown ? other : undefined);
}

/** The attempts since the last finished one that another agent made, or that an outage cut off. */
export function findPredecessors(
  record: PacketRecord | undefined,
  to: string,
  reference: string,
): Predecessor[] {
  if (!record) return [];
  const { attempts } = record;
  return attempts
    .slice(attempts.findLastIndex((attempt) => !isUnfinished(attempt)) + 1)
    .filter((attempt) => attempt.number > 0 && (isOutage(attempt) || !isSame(attempt.to, to)))
    .slice(-MAX_PREDECESSORS)
    .map((attempt) => {
      const { number, receipt } = attempt;
      // The report that came with a receipt is in the prompt already.
      const words = attempt.settled_by === "receipt" ? undefined : findAnswer(record, number)?.trim();
      return {
        number,
        agent: attempt.to,
        cause: causeOf(attempt),
        detail: receipt?.summary,
        words,
        reference,
      };
    });
}

function causeOf(attempt: Attempt): Predecessor["cause"] {
  if (isOutage(attempt)) return "outage";
  if (attempt.settled_by === "person") return "person";
  if (attempt.settled_by === "receipt") return attempt.state === "failed" ? "failed" : "blocked";
  return attempt.timed_out ? "timeout" : "silent";
}
