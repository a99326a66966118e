// What a run says of the agents that could not work.
import { joinTexts, type Text } from "../text/text.js";
import type { DispatchRun } from "./dispatch.js";
import { dispatchWords } from "./messages/run.js";
import { takeoverWords } from "./messages/takeover.js";
import type { DispatchPorts } from "./ports.js";

type Events = Pick<DispatchRun, "sent" | "refused" | "notices">;

/** An outage that a fallback has made up for is only a notice. Any other trouble with an agent gets the ways on. */
export function explainTakeovers(_ports: DispatchPorts, run: Events & Pick<DispatchRun, "view">): Events {
  const notices = [...run.notices];
  const latest = new Map(run.sent.map((each) => [each.id, each]));
  const isTakenOver = (id: string, from: string, why: Text): boolean => {
    const to = latest.get(id)?.to ?? from;
    if (to !== from) notices.push(joinTexts([why, takeoverWords.tookOver(id, from, to)]));
    return to !== from;
  };

  const refused = run.refused.flatMap((each) => {
    const { id, to = "", why, agent } = each;
    if (agent === "out" && isTakenOver(id, to, why)) return [];
    return each;
  });
  const sent = run.sent.map((each) => {
    const { id, to, outage, trouble } = each;
    if (!outage || !trouble) return each;
    if (isTakenOver(id, to, trouble)) return { ...each, trouble: undefined, summary: undefined };
    const next = dispatchWords.afterOutage(id, run.view.lastAttempt(id)?.idempotent === true);
    return { ...each, trouble: joinTexts([trouble, next]) };
  });
  return { sent, refused, notices };
}
