import type { Delivery, SendRequest, Target } from "../dispatch/ports.js";
import type { Git } from "../git/git.js";
import type { Snapshot } from "../git/snapshot.js";
import { readReceipt } from "../packet/receipt.js";
import { asFailure } from "../text/text.js";
import { verifyWords } from "../verify/messages.js";
import { forgetWork, type StartedWork, startWork } from "../verify/started-work.js";
import { finishWork } from "../verify/verify.js";

/**
 * Wraps a target that runs its agent in the working tree of `git`, so that a `done` comes back with its verification.
 * `taken` has any snapshots that the caller takes itself, before and after the agent.
 */
export function verified(target: Target, git: Git, taken: { start?: Snapshot; end?: Snapshot } = {}): Target {
  return {
    ...target,
    async send(request) {
      const { requires, isRetry = false, pointer, packet, packets } = request;
      if (!requires) return target.send(request);
      let work: StartedWork;
      try {
        work = startWork(
          git,
          { id: packet.id, claim: pointer.claim, requires, packets },
          isRetry,
          taken.start,
        );
      } catch (error) {
        return { kind: "refused", why: verifyWords.noSnapshot(asFailure(error).text) };
      }
      const delivery = await target.send(request);
      const verification = await finishWork(git, work, saysDone(delivery, request), packet.language, {
        taken: taken.end,
      });
      if (verification?.passed) forgetWork(git, packet.id);
      return verification ? { ...delivery, verification } : delivery;
    },
  };
}

export function saysDone(delivery: Delivery, { packet }: SendRequest): boolean {
  return (
    delivery.kind === "answered" &&
    delivery.failure === undefined &&
    readReceipt(delivery.answer, packet.lists.acceptance_criteria.items.length).receipt?.status === "done"
  );
}
