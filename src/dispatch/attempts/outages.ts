// What a run says of the agents that could not work.
import { fallbacksOf } from "../../config/schema.js";
import { fold } from "../../packet/model.js";
import { joinTexts, type Text } from "../../text/text.js";
import type { DispatchRun } from "../dispatch.js";
import { dispatchWords } from "../messages/run.js";
import { takeoverWords } from "../messages/takeover.js";
import type { DispatchPorts } from "../ports.js";
import { suggestOther } from "./takeover.js";

type Events = Pick<DispatchRun, "sent" | "refused" | "notices">;

/** An outage that a fallback has made up for is only a notice. Any other trouble with an agent gets the ways on. */
export function explainTakeovers(ports: DispatchPorts, run: Events & Pick<DispatchRun, "view">): Events {
  const notices = [...run.notices];
  const latest = new Map(run.sent.map((each) => [each.id, each]));
  const out = new Set(
    [...run.sent.filter(({ outage }) => outage), ...run.refused].map(
      ({ id, to = "" }) => `${id} ${fold(to)}`,
    ),
  );
  const isTakenOver = (id: string, from: string, why: Text): boolean => {
    const to = latest.get(id)?.to ?? from;
    const hasTakenOver = fallbacksOf(ports.tip().project.config, from).has(fold(to));
    if (hasTakenOver) notices.push(joinTexts([why, takeoverWords.tookOver(id, from, to)]));
    return hasTakenOver;
  };
  const offerOther = (id: string, agent: string): Text[] => {
    const other = suggestOther(agent, ports.tip().project.config, ports.policy.inWorkingTree);
    return other === undefined || out.has(`${id} ${fold(other)}`) ? [] : [takeoverWords.handOver(id, other)];
  };

  const refused = run.refused.flatMap((each) => {
    const { id, to = "", why, agent } = each;
    if (agent === "out" && isTakenOver(id, to, why)) return [];
    return agent ? { ...each, why: joinTexts([why, ...offerOther(id, to)]) } : each;
  });
  const sent = run.sent.map((each) => {
    const { id, to, outage, trouble } = each;
    if (!outage || !trouble) return each;
    if (isTakenOver(id, to, trouble)) return { ...each, trouble: undefined, summary: undefined };
    const next = dispatchWords.afterOutage(id, run.view.lastAttempt(id)?.idempotent === true);
    return { ...each, trouble: joinTexts([trouble, next, ...offerOther(id, to)]) };
  });
  return { sent, refused, notices };
}
