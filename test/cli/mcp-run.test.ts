import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { createHub, packet, receipt } from "../support/index.js";
import { connect } from "./mcp-client.js";

/** Notes its start and end, prints on both streams, and is blocked while it has no answer to "Which?". */
const SCRIPT = `echo "start $HANDOFF_ID" >> .git/log; echo noise; echo noise >&2
while [ -e .git/hold ]; do sleep 0.05; done
echo "end $HANDOFF_ID" >> .git/log
if [ "$HANDOFF_ID" = asks ] && ! grep -q "The blue one"; then printf '%s' "$1"; else printf '%s' "$0"; fi`;
const command = ["sh", "-c", SCRIPT, receipt(), receipt({ status: "blocked", summary: "Which?" })];

async function serve(files: object) {
  const hub = await createHub();
  const repo = hub.repo(config({ agents: { codex: { target: "command", command } } }));
  repo.write({ ...files, ".git/log": "" });
  const log = () => repo.read(".git/log").trim().split("\n");
  return { hub, repo, log, ...(await connect(hub, repo, undefined, ["--allow-run"])) };
}

test("run takes content or an id, refuses a bad packet, and prints nothing but protocol", async () => {
  const { repo, log, client, call } = await serve({ "notes/outside.md": packet() });
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  expect(client.getInstructions()).toContain("`run`");
  expect(await call("run", { content: packet({ ruled_out: ["Redis"] }) })).toMatchObject({
    isError: true,
    findings: [{ code: "reason-missing" }],
  });
  for (const input of [{}, { id: "a", content: packet() }, { id: "notes/outside.md" }])
    expect((await call("run", input)).isError).toBe(true);
  expect(repo.has("packets")).toBe(false);

  const { ok, results } = await call("run", { content: packet() });
  expect([ok, results]).toMatchObject([true, [{ state: "done", receipt: { status: "done" } }]]);
  const [{ id }] = results;
  expect(repo.read(`packets/${id}.md`)).toContain("local_only: true");
  expect((await call("run", { id })).results).toEqual(results);
  expect([log(), errors]).toEqual([[`start ${id}`, `end ${id}`], []]);
});

test("answer starts nothing, and only a server with --allow-run sends the packet again", async () => {
  const { hub, repo, log, call } = await serve(packets({ asks: NOT_IDEMPOTENT }));
  expect(await call("run", { id: "asks" })).toMatchObject({ ok: false, results: [{ state: "blocked" }] });
  const plain = await connect(hub, repo);
  expect(plain.client.getInstructions()).not.toContain("`run`");
  expect((await plain.call("answer", { id: "asks", text: "The blue one." })).ok).toBe(true);
  await expect(plain.call("run", { id: "asks" })).rejects.toThrow("run");
  expect(log()).toHaveLength(2);
  expect((await call("run", { id: "asks" })).results).toMatchObject([{ state: "done", attempt: 2 }]);
});

test("a client that gave up gets the result by asking again, and a call cancelled in the queue never starts", async () => {
  const { repo, log, client, call } = await serve({
    ...packets({ slow: NOT_IDEMPOTENT, dropped: {}, next: {} }),
    ".git/hold": "",
  });
  const giveUp = new AbortController();
  const abandoned = ["slow", "dropped"].map((id) =>
    client.callTool({ name: "run", arguments: { id } }, { signal: giveUp.signal }).catch(() => "gave up"),
  );
  await expect.poll(log, { timeout: 30_000 }).toEqual(["start slow"]);
  giveUp.abort();
  expect(await Promise.all(abandoned)).toEqual(["gave up", "gave up"]);

  const later = Promise.all([call("run", { id: "slow" }), call("run", { id: "next" })]);
  expect((await call("list")).packets).toContainEqual(
    expect.objectContaining({ id: "next", state: "unsent" }),
  );
  repo.write({ ".git/hold": null });
  expect(await later).toMatchObject([{ results: [{ state: "done", attempt: 1 }] }, { ok: true }]);
  expect(log()).toEqual(["start slow", "end slow", "start next", "end next"]);
});
