import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { merge } from "../../src/git/merge.js";
import { explainFailedWrite } from "../../src/ledger/write-failure.js";
import { NOT_IDEMPOTENT, outboxScene, Person, packets, pointed } from "../support/dispatching.js";
import { isolatedEnv } from "../support/environment.js";
import { countGitReads } from "../support/github/git-http.js";
import type { Recorded } from "../support/github/traffic.js";
import { createHub, receipt } from "../support/index.js";

const isFetch = ({ body }: Recorded) => body?.command === "fetch";

test("a listing or a fetch that fails twice is tried a third time", async () => {
  const { hub } = await outboxScene({ first: {} });
  const person = new Person(hub, hub.clone({ http: true }));
  hub.commit(packets({ second: {} }));
  const faults = [
    hub.github.fault("gitRefs", { status: 502, times: 2 }),
    hub.github.fault("gitFetch", { status: 503, when: isFetch }),
    hub.github.fault("gitFetch", { drop: true, when: isFetch }),
  ];
  expect(await person.states()).toEqual({ first: "ready", second: "ready" });
  expect(faults.map(({ hits }) => hits)).toEqual([2, 1, 1]);
});

test("when the remote can no longer be read, a run still says what went out", async () => {
  const hub = await createHub();
  hub.commit(packets({ first: NOT_IDEMPOTENT, second: NOT_IDEMPOTENT }));
  const isRecorded = () => hub.github.calls("gitPush").length >= 2;
  const outage = hub.github.fault("gitRefs", { status: 502, times: Infinity, when: isRecorded });
  const run = await hub.action({ http: true });
  expect(run.outputs).toMatchObject({ ok: "false", dispatched: '["first"]', ready: '["second"]' });
  expect(run.stdout).toMatch(/Sent `first`[\s\S]*stopped early.*502/);

  outage.clear();
  await hub.action({ http: true });
  expect(pointed(hub)).toEqual(["first", "second"]);
});

test("a partial clone fetches files in bulk, and a run lists the pull requests' refs once", async () => {
  const hub = await createHub();
  const many = (name: string) =>
    packets(Object.fromEntries([...Array(12).keys()].map((n) => [name + n, {}])));
  hub.commit(many("old"));
  await new Person(hub).run("ledger", "init", "--adopt");
  hub.commit(many("new"));
  const run = await hub.action({ http: true, sparse: true });
  expect(run.outputs.count).toBe("12");
  const { fetches, fullListings } = countGitReads(run.requests);
  expect(fetches).toBeLessThanOrEqual(8);
  expect(fullListings).toBe(1);

  const wantsFiles = ({ body }: Recorded) => body.wants.length > 2;
  const outage = hub.github.fault("gitFetch", { status: 502, times: Infinity, when: wantsFiles });
  const failed = await hub.action({ http: true, sparse: true });
  expect(failed.annotations[0]?.message, "files that did not arrive are no damage").toContain(
    "cannot be read",
  );
  expect(outage.hits).toBe(3);
});

test("a merge in a partial clone survives a fetch that fails", async () => {
  const hub = await createHub();
  const lines = (first: string, last: string) => ({ "notes.txt": `${first}\n2\n3\n4\n${last}\n` });
  hub.commit(lines("1", "5"));
  const head = hub.commit(lines("one", "5"), { branch: "topic" });
  const base = hub.commit(lines("1", "five"));
  const repo = hub.folder();
  repo.git("clone", "--quiet", "--bare", "--filter=blob:none", hub.origin.url, ".");
  const failed = repo.path("failed");
  repo.git("config", "remote.origin.uploadpack", `mkdir '${failed}' 2>/dev/null || git-upload-pack`);
  const git = new Git(repo.dir, { timeoutMs: 60_000, env: isolatedEnv(repo.dir) as Record<string, string> });
  const { result } = await merge(git, undefined, base, head);
  expect([repo.has("failed"), repo.git("show", `${result}:notes.txt`)]).toEqual([true, "one\n2\n3\n4\nfive"]);
});

test("a host that refuses the mirror is named, and the advised command is a way on", async () => {
  const { hub, person } = await outboxScene({ first: {} });
  const onlyBranches = '#!/bin/sh\ncase "$1" in refs/heads/*) ;; *) exit 1 ;; esac\n';
  writeFileSync(join(hub.origin.dir, "hooks/update"), onlyBranches, { mode: 0o755 });
  const { error } = (await person.run("dispatch")).json;
  expect(error.message).toContain("refuses its mirror, `refs/handoff/ledger`");

  person.repo.git(...(/`git (push .*?)`/.exec(error.message)?.[1] ?? "").split(" "));
  expect(await person.dispatch()).toEqual(["first"]);
  expect((await new Person(hub).finish("first", receipt())).json.state).toBe("done");
  expect(hub.origin.sha("refs/handoff/ledger")).toBeUndefined();

  hub.origin.git("update-ref", "refs/heads/handoff-ledger", "handoff-ledger~3");
  expect((await person.run("dispatch")).json.error.code).toBe("ledger-rewound");
});

const UNBLOCK =
  "https://github.com/acme/app/security/secret-scanning/unblock-secret/2Zq7Lm2Xc9Vb4Nk8Rt5Yw3Hd6Fs";
const rejected = (branch: string, mirror = branch) =>
  ` ! [remote rejected] 1a2b -> handoff-ledger (${branch})\n ! [remote rejected] 1a2b -> refs/handoff/ledger (${mirror})`;
const DECLINED = rejected("pre-receive hook declined");

test.each([
  [
    `remote: error: GH013: Repository rule violations\nremote: - GITHUB PUSH PROTECTION\nremote: ${UNBLOCK}`,
    UNBLOCK,
  ],
  ["timed out after 120 s", "HANDOFF_TIMEOUT_MS"],
  ["error: RPC failed; HTTP 502 curl 22 The requested URL returned error: 502", "HANDOFF_TIMEOUT_MS"],
  [rejected("atomic push failure", "deny updating a hidden ref"), "handoff-no-mirror"],
  [`remote: refs/handoff/ledger is no allowed name\n${DECLINED}`, "handoff-no-mirror"],
  ["fatal: the receiving end does not support --atomic push", "handoff-no-mirror"],
  [DECLINED, "contents: write"],
  [
    rejected("push declined due to repository rule violations", "atomic transaction failed"),
    "contents: write",
  ],
  ["fatal: unable to access: The requested URL returned error: 403", "contents: write"],
])("a failed push gets the advice for its cause: %#", (error, advice) => {
  const { code, text } = explainFailedWrite(error);
  expect(code).toBe("ledger-unwritable");
  for (const words of [text.en, text.zh]) {
    expect(words).toContain(advice);
    expect(words.includes("contents: write")).toBe(advice === "contents: write");
  }
});
