import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, outboxScene, Person, packets } from "../support/dispatching.js";
import { createHub, packet } from "../support/index.js";

const MIRROR = "refs/handoff/ledger";
const SEEN = "refs/handoff/seen";

const refusal = async (person: Person, ...args: string[]) => (await person.run(...args)).json.error?.code;

test("a clone of a working clone stops as a fork does, whichever release used that clone", async () => {
  const { hub, person } = await outboxScene({ first: NOT_IDEMPOTENT });
  await person.dispatch();
  hub.commit(packets({ second: NOT_IDEMPOTENT }));
  expect(await new Person(hub).dispatch()).toEqual(["second"]);
  const copy = new Person(hub, hub.folder());
  copy.repo.git("clone", "--quiet", person.repo.dir, ".");
  expect(await refusal(copy, "dispatch"), "at the commit with the first packets").toBe("ledger-missing");

  person.repo.pull();
  expect(await refusal(copy, "ledger", "repair")).toBe("ledger-missing");
  // The first release kept a clone's last sight of the ledger under the mirror's name.
  person.repo.git("update-ref", MIRROR, SEEN);
  person.repo.git("update-ref", "-d", SEEN);
  expect(await refusal(copy, "dispatch")).toBe("ledger-missing");
  expect(await refusal(copy, "ledger", "repair")).toBe("ledger-missing");

  // That sight still shows the clone itself that the host has lost the ledger.
  for (const ref of ["refs/heads/handoff-ledger", MIRROR]) hub.origin.git("update-ref", "-d", ref);
  expect((await person.run("ledger", "repair")).json.in_doubt).toEqual(["first", "second"]);
});

test("packets that moved, or came back, are not the first packets", async () => {
  const text = packet();
  const hub = await createHub({ files: { ...config({ default_target: "outbox" }), "packets/old.md": text } });
  const [start, person] = [hub.origin.tip(), new Person(hub)];
  const elsewhere = config({ default_target: "outbox", packets: "handoffs" });
  const moved = { "packets/old.md": null, "handoffs/old.md": text };
  const histories = {
    "with the config": [{ ...elsewhere, ...moved }],
    "the config alone so far": [elsewhere],
    "after the config": [elsewhere, moved],
    "deleted and restored": [{ "packets/old.md": null }, { "packets/old.md": text }],
  };
  for (const [name, commits] of Object.entries(histories)) {
    hub.origin.git("update-ref", "refs/heads/main", start);
    for (const files of commits) hub.commit(files);
    expect(await refusal(person, "dispatch"), name).toBe("ledger-missing");
  }
});

test("a clone that loses its remote, or gets another, does not start over", async () => {
  const { hub, person } = await outboxScene({ first: NOT_IDEMPOTENT });
  await person.dispatch();
  const [removed, repointed] = [new Person(hub), new Person(hub)];
  removed.repo.git("remote", "remove", "origin");
  expect(await refusal(removed, "dispatch")).toBe("ledger-missing");

  const fork = hub.folder();
  fork.git("clone", "--quiet", "--bare", "--single-branch", hub.origin.url, ".");
  repointed.repo.git("remote", "set-url", "origin", fork.dir);
  expect(await refusal(repointed, "dispatch")).toBe("ledger-missing");

  hub.commit(packets({ second: NOT_IDEMPOTENT }));
  person.repo.pull();
  person.repo.git("remote", "remove", "origin");
  expect(await refusal(person, "dispatch")).toBe("ledger-deleted");
  expect((await person.run("ledger", "repair")).json.in_doubt).toEqual(["first", "second"]);
});

test("nothing is claimed in a fork that `origin` pushes to, but another address of the same repository works", async () => {
  const { hub, person } = await outboxScene({ first: NOT_IDEMPOTENT });
  const fork = hub.folder();
  fork.git("clone", "--quiet", "--bare", hub.origin.url, ".");
  person.repo.git("remote", "set-url", "--push", "origin", fork.dir);
  expect((await person.run("dispatch")).json.error?.message).toContain("remote.origin.pushurl");
  expect(fork.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");

  person.repo.git("remote", "set-url", "--push", "origin", `${hub.origin.dir}/`);
  expect(await person.dispatch()).toEqual(["first"]);
});

/** A repository's files as `init` left them, with a packet. */
async function setUpFiles(person: Person) {
  person.repo.write(config({ default_target: "outbox" }));
  await person.run("init", "--action", "acme/handoff@v1");
  person.repo.commit(packets({ first: NOT_IDEMPOTENT }));
  const paths = person.repo.git("ls-files").split("\n");
  return Object.fromEntries(paths.map((path) => [path, person.repo.read(path)]));
}

test("files copied into another repository are not sent unasked, even after init runs there", async () => {
  const original = new Person(await createHub());
  const files = await setUpFiles(original);
  original.repo.push();
  expect(await original.dispatch()).toEqual(["first"]);

  const hub = await createHub();
  hub.commit({ ...files, "packets/first.md": null });
  const copy = new Person(hub);
  expect(await refusal(copy, "dispatch"), "before the packets follow").toBe("ledger-missing");
  await copy.run("init");
  await copy.run("init", "--upgrade");
  copy.repo.commit(packets({ first: NOT_IDEMPOTENT }));
  copy.repo.push();
  expect(await refusal(copy, "dispatch")).toBe("ledger-missing");
  expect((await hub.action()).stdout).toContain("handoff ledger init --adopt");
  expect(await refusal(new Person(hub, hub.repo(files)), "dispatch"), "with no remote").toBe(
    "ledger-missing",
  );

  await copy.run("ledger", "init", "--send");
  expect(await copy.dispatch()).toEqual(["first"]);
});

test("a set-up made before there was a remote is known by its folder, until init runs again", async () => {
  const hub = await createHub();
  const person = new Person(hub, hub.clone());
  person.repo.git("remote", "remove", "origin");
  await setUpFiles(person);
  person.repo.git("remote", "add", "origin", hub.origin.url);
  person.repo.push();
  expect(await refusal(new Person(hub), "dispatch")).toBe("ledger-missing");
  expect(await refusal(person, "dispatch", "--dry-run")).toBeUndefined();

  await person.run("init");
  person.repo.git("commit", "--all", "--amend", "--no-edit");
  person.repo.git("push", "--force", "origin", "HEAD");
  expect(await new Person(hub).dispatch()).toEqual(["first"]);
});
