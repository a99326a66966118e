import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { config, FAILED, NOT_IDEMPOTENT, Person, packets, pointed } from "../support/dispatching.js";
import { createHub, packet, receipt } from "../support/index.js";

const RESULT = "packets/_results/measure.md";
const LOCAL = { to: "writer", local_only: true, ...NOT_IDEMPOTENT };
const FOUND = receipt({ constraints: ["Keep the old key."], pull_request: 7 });

/** Someone has run `measure`, which an outbox agent answered. */
async function ran(answer = FOUND) {
  const hub = await createHub();
  hub.commit(config({ agents: { writer: { target: "outbox" }, hosted: {} } }));
  const person = new Person(hub);
  person.repo.write(packets({ measure: LOCAL }));
  await person.run("run", "measure");
  await person.finish("measure", answer);
  const share = ({ repo }: Person) => {
    repo.commit();
    repo.push();
  };
  return { hub, person, repo: person.repo, share };
}

test("a clone shows a committed result, recalls it, runs its dependant, and does not run it again", async () => {
  const hub = await createHub();
  const command = ["sh", "-c", 'cat > ".git/prompt-$HANDOFF_ID"; printf %s "$0"', FOUND];
  hub.commit(config({ agents: { codex: { target: "command", command } } }));
  const first = new Person(hub);
  first.repo.write(packets({ measure: NOT_IDEMPOTENT }));
  await first.run("run", "measure");
  first.repo.commit();
  first.repo.push();

  const second = new Person(hub);
  const { repo } = second;
  for (const path of [RESULT, "packets/measure.md"])
    repo.write({ [path]: repo.read(path).replaceAll("\n", "\r\n") });
  expect(await second.board()).toMatchObject({ measure: { state: "done", attempt: 1, note: "" } });
  expect((await second.run("recall", "keep the old key")).json.results[0]).toMatchObject({ source: RESULT });
  repo.write(packets({ review: { depends_on: ["measure"] } }));
  expect((await second.run("run", "measure", "review")).code).toBe(0);
  expect(repo.read(".git/prompt-review")).toContain("Keep the old key.");
  expect(repo.has(".git/prompt-measure")).toBe(false);
  expect((await second.run("retry", "measure")).json.error.code).toBe("needs-force");
});

test("once merged it releases what dispatch sends, and the shared ledger never copies it", async () => {
  const { hub, repo } = await ran();
  const record = Object.fromEntries([RESULT, "packets/measure.md"].map((path) => [path, repo.read(path)]));
  const pull = hub.openPull({ ...record, ...packets({ review: { to: "hosted", depends_on: ["measure"] } }) });
  expect((await hub.action({ event: hub.events.pullRequest(pull) })).outputs.ready).toBe('["review"]');
  const behind = new Person(hub);
  hub.merge(pull);
  await hub.action();
  expect(pointed(hub)).toEqual(["review"]);
  expect((await behind.receive("review")).prompt).toContain("Keep the old key.");
  expect(await behind.states()).toEqual({ measure: "done", review: "running" });
  expect((await behind.run("retry", "measure", "--force")).json.error.message).toContain(RESULT);
});

test("a result that is fetched but not merged stops a run, and one that was deleted on purpose does not", async () => {
  const { hub, repo } = await ran();
  hub.commit({ "packets/measure.md": repo.read("packets/measure.md") });
  const other = new Person(hub);
  hub.commit({ [RESULT]: repo.read(RESULT) });
  other.repo.git("fetch", "--quiet");
  expect((await other.run("run", "measure")).json.error.message).toContain("`origin/main` has its result");
  other.repo.pull();
  other.repo.write({ [RESULT]: null });
  expect((await other.run("run", "measure")).json.results).toMatchObject([{ state: "dispatched" }]);
});

test("the later attempt wins, from a file or the ledger, and a person's notes stay", async () => {
  const { hub, person, repo, share } = await ran(receipt(FAILED));
  repo.write({
    [RESULT]: `${repo.read(RESULT).replace("state:", "tags: [quota]\nstate:")}\n## Mine\n\nAsk Mona.\n`,
  });
  const failed = repo.read(RESULT);
  share(person);
  const other = new Person(hub);
  await other.run("retry", "measure", "--force");
  const { lease, prompt } = await other.receive("measure");
  expect(prompt).toContain("The replay server was down.");
  await other.report("measure", lease, FOUND);
  expect(other.repo.read(RESULT)).toMatch(/attempt: 2\n.*tags:\n {2}- quota\n.*## Mine\n\nAsk Mona\./s);
  share(other);

  repo.pull();
  expect(await person.board()).toMatchObject({ measure: { state: "done", attempt: 2 } });
  other.repo.write({ [RESULT]: failed });
  expect(await other.board()).toMatchObject({ measure: { state: "done", attempt: 2 } });
  other.repo.git("checkout", "--", RESULT);
  await person.run("resolve", "measure", "--as", "cancelled", "--reason", "No longer needed.");
  share(person);
  other.repo.pull();
  expect(await other.board()).toMatchObject({ measure: { state: "cancelled", attempt: 2 } });
});

test("a conflicted file holds its packet and its dependants, and is never overwritten", async () => {
  const { person, repo } = await ran();
  const whole = repo.read(RESULT);
  const conflicted = whole.replace(
    "state: done",
    "<<<<<<< HEAD\nstate: done\n=======\nstate: failed\n>>>>>>> b",
  );
  repo.write({ [RESULT]: conflicted, ...packets({ review: { to: "writer", depends_on: ["measure"] } }) });
  const { code, json } = await person.run("run", "measure", "review");
  expect([code, ...json.results.map(({ state }: { state: string }) => state)]).toEqual([
    1,
    "waiting",
    "waiting",
  ]);
  expect(json.results[0].note).toContain("line 3 has a merge conflict");
  await person.run("resolve", "measure", "--as", "done", "--reason", "It is done.");
  expect(repo.read(RESULT)).toBe(conflicted);

  repo.write({ [RESULT]: null });
  expect((await person.run("run", "measure")).code).toBe(0);
  expect(repo.read(RESULT)).toContain("Keep the old key.");
});

test("a result counts for no packet without the mark, and holds one that lost it or was renamed", async () => {
  const { hub, repo } = await ran();
  const result = repo.read(RESULT);
  hub.commit({
    [RESULT]: result,
    ...packets({ measure: { to: "writer" }, review: { to: "writer", depends_on: ["measure"] } }),
  });
  expect(await new Person(hub).dispatch()).toEqual([]);
  expect((await new Person(hub).board()).measure.note).toContain("Put `local_only: true` back");

  hub.commit({
    "packets/measure.md": null,
    "packets/review.md": null,
    "packets/gauge.md": repo.read("packets/measure.md"),
  });
  expect((await new Person(hub).run("run", "gauge")).json.results[0].note).toContain("rename of `measure`");
});

test("a file that an agent writes does not overrule its own attempt", async () => {
  const { person, repo } = await ran();
  const forged = repo.read(RESULT).replace("attempt: 1", "attempt: 9");
  await person.run("retry", "measure", "--force");
  const { lease } = await person.receive("measure");
  repo.write({ [RESULT]: forged });
  await person.report("measure", lease, receipt(FAILED));
  expect(await person.board()).toMatchObject({ measure: { state: "failed", attempt: 2 } });
});

test("a result is not written through a link, and the ledger still has it", async () => {
  const { hub, person, repo } = await ran();
  const outside = hub.folder({});
  repo.git("clean", "-fdq", "packets/_results");
  symlinkSync(outside.dir, repo.path("packets/_results"));
  const { code, stderr } = await person.run("run", "measure");
  expect([code, outside.has("measure.md")]).toEqual([0, false]);
  expect(stderr).toContain("not a regular file");
});

test("a packet that has changed since its run fails the run in any clone, and the advice works", async () => {
  const { hub, person, repo, share } = await ran();
  share(person);
  const criteria = ["The report gives quota used with and without the cache.", "It lists each stale hit."];
  const changed = {
    "packets/measure.md": packet({ id: "measure", ...LOCAL, acceptance_criteria: criteria }),
  };
  const other = new Person(hub);
  for (const each of [person, other]) {
    each.repo.write(changed);
    const { code, stdout } = await each.text("run", "measure");
    expect(code).toBe(1);
    expect(stdout).toMatch(/has changed since it ran.*`handoff retry measure --force`/);
  }
  await other.run("retry", "measure", "--force");
  expect((await other.receive("measure")).prompt).toContain("It lists each stale hit.");
  await person.run("resolve", "measure", "--as", "done", "--reason", "The report has that too.");
  expect((await person.run("run", "measure")).code).toBe(0);
  repo.write(packets({ measure: { ...LOCAL, acceptance_criteria: criteria, timeout: "2h" } }));
  expect((await person.run("run", "measure")).code, "a limit is no change to the work").toBe(0);
});

test("each reference in a run's prompt resolves to what was handed over", async () => {
  const { person, repo } = await ran();
  repo.commit({ "notes.md": "As committed.\n" });
  const review = {
    to: "writer",
    depends_on: ["measure"],
    include_contents: ["notes.md"],
    history: ["mona: Hurry."],
  };
  repo.write({ "notes.md": "As handed over.\n", ...packets({ review }) });
  await person.run("run", "review");
  const handed = Object.fromEntries(
    ["notes.md", "packets/review.md", "packets/measure.md"].map((path) => [path, repo.read(path).trimEnd()]),
  );
  const { prompt } = await person.receive("review");
  repo.write({ "notes.md": "Changed later.\n" }).git("gc", "--quiet", "--prune=now");
  const references = [...prompt.matchAll(/([\w/]+\.md)@(\w+)/g)];
  expect(
    Object.fromEntries(references.map(([, path, commit]) => [path, repo.git("show", `${commit}:${path}`)])),
  ).toEqual(handed);
});

test("work that has begun and not ended is in doubt in another clone, until its result follows", async () => {
  const hub = await createHub();
  hub.commit(config({ agents: { writer: { target: "outbox" } } }));
  const person = new Person(hub);
  person.repo.write(packets({ measure: { ...LOCAL, may_edit: "none" } }));
  const { lease } = await person.receive("measure");
  person.repo.commit();
  person.repo.push();

  const other = new Person(hub);
  expect((await other.run("run", "measure")).json.results).toMatchObject([{ state: "unknown" }]);
  expect((await other.run("receive", "measure")).code).toBe(1);
  expect((await other.run("retry", "measure")).json.error.code).toBe("needs-force");

  expect((await person.report("measure", lease, receipt())).json.verification.passed).toBe(true);
  person.repo.commit();
  person.repo.push();
  other.repo.pull();
  expect(await other.states()).toEqual({ measure: "done" });
});

test.each([
  ["is killed", ["sh", "-c", "kill -9 $PPID"], "state: unknown"],
  ["has its file cleaned away", ["sh", "-c", 'git clean -fdq; printf %s "$0"', receipt()], "state: done"],
  ["never starts", ["no-such-program"], undefined],
])("the file of a run that %s", async (_, command, state) => {
  const hub = await createHub();
  const repo = hub.repo({
    ...config({ agents: { writer: { target: "command", command } } }),
    ...packets({ measure: { ...LOCAL, may_edit: "none" } }),
  });
  await new Person(hub, repo).text("run", "measure");
  expect(repo.has(RESULT) ? /state: \w+/.exec(repo.read(RESULT))?.[0] : undefined).toBe(state);
});
