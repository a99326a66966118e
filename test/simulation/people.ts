// What people do to the ledger by hand.
import { dispatch } from "../../src/dispatch/dispatch.js";
import { answer, resolve, retry } from "../../src/dispatch/intervene.js";
import { RECEIPT_STATUSES } from "../../src/packet/receipt.js";
import { Failure } from "../../src/text/text.js";
import type { Stage } from "./stage.js";

/** These are decided before anything is written, so the request has certainly had no effect. */
const TURNED_DOWN = ["needs-force", "not-blocked", "not-dispatched", "attempt-open"];

function isTurnedDown(error: unknown): boolean {
  return error instanceof Failure && TURNED_DOWN.includes(error.code);
}

export function askRetry(stage: Stage): void {
  retryBy(stage, stage.authors.anyId(), stage.chance.odds(0.5));
}

/** Sends back work that another packet has used, where there is any, and has a new packet wait for that one. */
export function sendBack(stage: Stage): void {
  const { authors, chance, witness } = stage;
  const dependants = [...witness.arrived.values()].filter(({ spec }) => spec.needs.length > 0);
  const dependant = dependants.length > 0 ? chance.pick(dependants).spec : undefined;
  retryBy(
    stage,
    dependant?.needs[0] ?? authors.anyId(),
    chance.odds(0.8),
    `Note number ${stage.unique()}.`,
    () => {
      if (dependant) authors.follow(dependant);
    },
  );
}

function retryBy(stage: Stage, id: string, force: boolean, note?: string, afterwards = (): void => {}): void {
  const { chance, witness } = stage;
  stage.launch(chance.pick(["action", "cli"]), async (world, _, start) => {
    const deed = witness.begins({ id, kind: force || note ? "forced retry" : "retry" });
    const replaced = witness.results.acceptedFrom(id);
    if (note) start.replies.push({ id, words: note });
    try {
      await retry(world, id, force, note);
    } catch (error) {
      deed.withdrawn = isTurnedDown(error);
      throw error;
    }
    chance.count(note ? "person sent work back" : force ? "person forced a retry" : "person retried");
    witness.results.sentBack.push(...replaced);
    if (note) witness.replied({ id, words: note });
    afterwards();
  });
}

/** Mostly of a packet that has been blocked at some time, though it may have moved on since. */
export function giveAnswer(stage: Stage): void {
  const { chance, witness, safeguards } = stage;
  const blocked = witness.blockedIds();
  const id = blocked.length > 0 && chance.odds(0.8) ? chance.pick(blocked) : stage.authors.anyId();
  const reply = { id, words: `Reply number ${stage.unique()}.` };
  stage.launch(chance.pick(["action", "cli"]), async (world, _, start) => {
    const deed = witness.begins({ id, kind: "answer" });
    start.replies.push(reply);
    try {
      if (safeguards.answersOnlyBlocked === false) await retry(world, id, true, reply.words);
      else await answer(world, id, reply.words);
    } catch (error) {
      deed.withdrawn = isTurnedDown(error);
      if (deed.withdrawn) chance.count("answer turned down");
      throw error;
    }
    chance.count("person answered");
    witness.replied(reply);
    await dispatch(world, { only: [id] });
  });
}

export function askResolve(stage: Stage): void {
  const { chance, witness } = stage;
  const [id, outcome] = [stage.authors.anyId(), chance.pick(RECEIPT_STATUSES)];
  stage.launch("cli", async (world) => {
    witness.resolves(id, outcome);
    await resolve(world, id, outcome, "Looked into it by hand.");
    chance.count("person resolved");
  });
}
