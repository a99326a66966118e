// Corners that the simulation reaches only now and then, each played out step by step.
import { expect, it } from "vitest";
import { dispatch, status } from "../../src/dispatch/dispatch.js";
import { resolve, retry } from "../../src/dispatch/intervene.js";
import type { Delivery } from "../../src/dispatch/ports.js";
import { receive } from "../../src/dispatch/receive.js";
import { storeReport } from "../../src/dispatch/report.js";
import { type Failure, t } from "../../src/text/text.js";
import { receipt } from "../support/packets.js";
import { TIMEOUT_MINUTES } from "./branch.js";
import { InMemory, spec } from "./in-memory.js";

const REFUSED: Delivery = { kind: "refused", why: t("Forbidden.", "禁止访问。") };

function failAfterSend(world: InMemory, delivery: Delivery): Promise<Failure> {
  world.onRequest = () => {
    world.writable = false;
    return delivery;
  };
  return dispatch(world).then(
    () => expect.unreachable(),
    (failure) => failure,
  );
}

it("still gives an attempt its own prompt after the retry that was to replace it is refused", async () => {
  const world = new InMemory(spec("a", { idempotent: true, retries: 1, timeout: true }));
  await dispatch(world);
  world.minutes = TIMEOUT_MINUTES;
  world.onRequest = () => REFUSED;
  await dispatch(world);

  const [first, second] = world.requests;
  expect(second?.prompt).not.toBe(first?.prompt);
  const received = await receive(world.ledger, { id: "a", pointer: first?.pointer });
  expect(received).toMatchObject({ attempt: 1, prompt: first?.prompt });
});

it("shows a command's receipt when it cannot be stored, with a lease that stores it later", async () => {
  const world = new InMemory(spec("a", { to: "local" }));
  const { code, text } = await failAfterSend(world, { kind: "answered", answer: `Working…\n${receipt()}` });
  expect(code).toBe("ledger-unwritable");
  expect(text.zh).toContain(receipt());

  world.writable = true;
  const [answer = "", lease = ""] = [/\{.*\}/.exec(text.en)?.[0], /--lease (\S+)/.exec(text.en)?.[1]];
  await world.ledger.update((transaction) => storeReport(transaction, { id: "a", lease, answer }));
  expect((await status(world)).statuses).toMatchObject([{ id: "a", state: "done" }]);
});

it.each([
  [{ kind: "accepted" }, "`a` may have gone out"],
  [REFUSED, "`a` did not go out"],
] as const)("says how a send went when that cannot be recorded: %#", async (delivery, words) => {
  const { text } = await failAfterSend(new InMemory(spec("a")), delivery);
  expect(text.en).toContain(words);
});

it("keeps a receipt that could not be verified when its lease reports again", async () => {
  const world = new InMemory(spec("a", { verified: true }));
  await dispatch(world);
  const { lease } = await receive(world.ledger, { id: "a" });
  for (const summary of ["The first finding.", "The second finding."])
    await world.ledger.update((transaction) =>
      storeReport(transaction, { lease, answer: receipt({ summary }) }),
    );
  expect(JSON.stringify(world.ledger.lastKnown.record("a"))).toMatch(/second finding.*first finding/);
});

it("lets a person resolve or retry before the first dispatch, but not in a copy", async () => {
  const [cancelled, retried, copy] = [0, 1, 2].map(() => new InMemory(spec("a")));
  await resolve(cancelled, "a", "cancelled", "No longer needed.");
  expect((await dispatch(cancelled)).sent).toEqual([]);
  expect((await retry(retried, "a", false)).sent).toMatchObject([{ id: "a", attempt: 1 }]);

  copy.firstUse = false;
  await expect(resolve(copy, "a", "done", "Done by hand.")).rejects.toMatchObject({ code: "ledger-missing" });
  await expect(retry(copy, "a", true)).rejects.toMatchObject({ code: "ledger-missing" });
  expect((await copy.ledger.read()).exists).toBe(false);
});
