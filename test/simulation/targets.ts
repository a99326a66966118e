import type { Delivery, DispatchPorts, SendRequest, Target, Tracker } from "../../src/dispatch/ports.js";
import { t } from "../../src/text/text.js";
import { answerTo, closeIssue, startJobs } from "./agents.js";
import { TIMEOUT_MINUTES } from "./branch.js";
import type { Step } from "./scheduler.js";
import type { Stage } from "./stage.js";
import type { Start, Words } from "./witness.js";

const REFUSED: Delivery = { kind: "refused", why: t("403", "403") };
const IN_DOUBT: Delivery = { kind: "unknown", why: t("502", "502") };
const OVERLOADED = t("529", "529");

/** The targets as one process meets them. `onAnswer` hears what each of its commands says. */
export function targetsFor(
  stage: Stage,
  step: Step,
  start: Start,
  onAnswer: (answer: Words) => void,
): DispatchPorts["targets"] {
  const { chance, witness } = stage;

  const byRequest = (deliver: (request: SendRequest) => Delivery): Target => ({
    async send(request) {
      await step("before a send");
      const sighting = witness.sees(request, start, stage.minutes);
      countSend(request);
      if (chance.fires("send refused", 0.12)) return REFUSED;
      if (chance.fires("send lost and answered 5xx", 0.05)) return IN_DOUBT;
      witness.arrives(sighting);
      const delivery = deliver(request);
      await step("after a send");
      if (chance.fires("send threw", 0.03)) throw new Error("socket hang up");
      return chance.fires("send arrived but answered 5xx", 0.1) ? IN_DOUBT : delivery;
    },
  });

  const countSend = ({ pointer }: SendRequest): void => {
    const sent = (stage.sentInRun.get(step) ?? 0) + 1;
    stage.sentInRun.set(step, sent);
    witness.expect(
      stage.inWorkingTree || sent <= stage.authors.config.max_per_run,
      "sent past max_per_run",
      pointer.id,
    );
  };

  const event = byRequest(({ pointer }) => {
    startJobs(stage, pointer);
    return { kind: "accepted" };
  });

  const issue = byRequest((request) => {
    const number = stage.unique();
    stage.issues.set(request.pointer.claim, { number });
    closeIssue(stage, request);
    return { kind: "accepted", issue: number };
  });

  const command: Target = {
    receives: true,
    async send(request) {
      const { id, attempt } = request.pointer;
      await step("before a send");
      const sighting = witness.sees(request, start, stage.minutes);
      countSend(request);
      if (chance.fires("send refused", 0.12)) return REFUSED;
      witness.arrives(sighting);
      witness.works(id, attempt, request.prompt);
      await step("during the work");
      if (request.timeout && chance.fires("command timed out", 0.2)) {
        stage.minutes += TIMEOUT_MINUTES;
        const words = `Output number ${stage.unique()}.`;
        onAnswer({ id, words });
        return { kind: "timed-out", answer: words };
      }
      if (chance.fires("provider outage", 0.2)) {
        const words = `Output number ${stage.unique()}.`;
        witness.ends(id, attempt, "outage");
        onAnswer({ id, words });
        return { kind: "outage", why: OVERLOADED, answer: words };
      }
      const { answer, failure, verification, words } = answerTo(stage, id, attempt);
      onAnswer({ id, words });
      return { kind: "answered", answer, failure, verification };
    },
  };

  return { repository_dispatch: event, workflow_dispatch: event, outbox: event, issue, command };
}

export function trackerFor({ chance, issues, pulls }: Stage, step: Step): Tracker {
  // The answer is taken first, so that it can be stale by the time it is used.
  const answer = async <T>(value: T): Promise<T> => {
    await step();
    if (chance.fires("tracker failed", 0.1)) throw new Error("502");
    return value;
  };
  return {
    pull: (number) => answer(pulls.get(number) ?? "closed"),
    // A listing may miss some.
    listPulls: (numbers) =>
      answer(new Map([...pulls].filter(([number]) => numbers.includes(number) && chance.odds(0.5)))),
    replyOnce: () => answer(undefined),
    issues: (queries) =>
      answer(
        queries.flatMap(({ id, claim }) => {
          const issue = issues.get(claim);
          return issue ? { id, claim, ...issue } : [];
        }),
      ),
  };
}
