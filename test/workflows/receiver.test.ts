import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createHub, type Hub, packet, receipt } from "../support/index.js";
import { act, PUBLISHED_ACTION, rerun } from "./act.js";
import { expectJobs, land, lastAttempt, proposeInit } from "./story.js";

const ALL_WELL = { receive: "success", agent: "success", save: "success", report: "success" };
const ANSWER = `echo '${receipt()}'`;
const QUOTED_LOG = "The CI log ends at `##[add-matcher]gone.json` (`ci.log`).";

/** A repository in which `first` has been sent to the agent, and `second` waits for it. */
async function sentTo(agent: string, { args = [] as string[], idempotency = false as unknown } = {}) {
  const hub = await createHub();
  const pull = await proposeInit(hub, [["--agent", agent, ...args]], {
    "packets/first.md": packet({ id: "first", to: agent, idempotency, conclusions: [QUOTED_LOG] }),
    "packets/second.md": packet({ id: "second", to: agent, depends_on: ["first"] }),
  });
  await land(hub, pull);
  expect(sentIds(hub)).toEqual(["first"]);
  return hub;
}

function sentIds(hub: Hub): unknown[] {
  return hub.github.dispatches.map((each) => "payload" in each && each.payload.id);
}

test.each(["claude", "codex"])(
  "%s: from pull request to receipt, with the edits in a pull request",
  async (name) => {
    const hub = await sentTo(name);
    const agent = `
    cat > prompt.txt
    test -z "$SUB_AGENT" || touch "$SUB_AGENT"
    git -c user.name=a -c user.email=a@example.com commit --quiet --all --allow-empty --message 'Its own commit'
    printf '\\0\\1' > 图.bin
    rm README.md
    echo 'process.exit(1)' > .github/actions/handoff/action.mjs
    ${ANSWER}`;
    const delivery = hub.events.delivery();
    hub.commit({
      ".github/workflows/handoff-check.yml": `${hub.origin.read("main", ".github/workflows/handoff-check.yml")}# Changed\n`,
    });
    const run = await act(hub, `handoff-${name}`, delivery, { agent });
    expectJobs(run, ALL_WELL);

    const work = hub.github.pulls[1];
    expect(work).toMatchObject({ branch: "handoff-work/first", base: "main" });
    expect(
      hub.origin.git("-c", "core.quotePath=false", "diff", "--name-status", "main", work.headSha).split("\n"),
    ).toEqual(["M\t.github/actions/handoff/action.mjs", "D\tREADME.md", "A\tprompt.txt", "A\t图.bin"]);
    expect(hub.origin.read(work.headSha, "prompt.txt")).toContain("Do not call the paid search API");
    expect(await lastAttempt(hub, "first")).toMatchObject({
      state: "done",
      receipt: { pull_request: work.number },
    });
    expect(sentIds(hub)).toEqual(["first"]);

    expectJobs(await rerun(hub, run), { receive: "failure" });

    hub.updatePull(work, {
      ".github/actions/handoff/action.mjs":
        hub.origin.read("main", ".github/actions/handoff/action.mjs") ?? "",
    });
    await land(hub, work);
    expect(sentIds(hub)).toEqual(["first", "second"]);
  },
);

test("an agent that dies fails the attempt, keeps its edits, and does not work again on a re-run", async () => {
  const hub = await sentTo("claude");
  const starts = join(hub.dir, "starts");
  const agent = `echo started >> ${starts}; echo half > half.txt; exit 3`;
  const run = await act(hub, "handoff-claude", hub.events.delivery(), { agent });
  expectJobs(run, { receive: "success", agent: "failure", report: "success" });
  const { lease, ...attempt } = await lastAttempt(hub, "first");
  expect(attempt).toMatchObject({ number: 1, state: "failed", receipt: { status: "failed" } });
  expect(readFileSync(join(run.artifacts, "handoff-result/edits.patch"), "utf8")).toContain("+half");

  expect((await rerun(hub, run, { receive: { lease, checks: "0" } })).results.agent).toBe("failure");
  expect(readFileSync(starts, "utf8")).toBe("started\n");
  expect(sentIds(hub)).toEqual(["first"]);
  expect(hub.github.pulls).toHaveLength(1);
});

test("the runner vouches that work which is not idempotent did not start", async () => {
  const hub = await createHub();
  const files = { "packets/first.md": packet({ id: "first", to: "claude", idempotency: false }) };
  hub.merge(await proposeInit(hub, [["--agent", "claude"]], files));
  await hub.action({ http: true });
  const run = await act(hub, "handoff-claude", hub.events.delivery(), { secrets: { ANTHROPIC_API_KEY: "" } });
  expectJobs(run, { receive: "success", agent: "failure", report: "failure" });
  expect(await lastAttempt(hub, "first")).toBeUndefined();
});

test("no key spends no attempt, a rate limit spends no retry, and a receipt in plain text counts", async () => {
  const hub = await createHub();
  const pull = await proposeInit(hub, [["--agent", "claude"]], {
    ".github/handoff.yml": `agents: { claude: { models: [small, dear] } }
setup: [sh, -c, "echo ready > .installed; echo changed >> README.md"]
checks: { unit: { command: [test, -e, .installed] } }
`,
    ".gitignore": ".installed\n",
    "packets/first.md": packet({ id: "first", to: "claude", must_pass: ["unit"] }),
  });
  hub.merge(pull);
  await hub.action({ http: true });
  const receive = (options) => act(hub, "handoff-claude", hub.events.delivery(), options);
  const stopped = { receive: "success", agent: "failure", report: "failure" };

  const keyless = await receive({ secrets: { ANTHROPIC_API_KEY: "" } });
  expectJobs(keyless, stopped);
  expect(keyless.log).toContain("API key is empty");
  expect(await lastAttempt(hub, "first")).toBeUndefined();

  await hub.action({ event: hub.events.schedule() });
  expectJobs(await receive({ agent: `echo 429 > "$API_STATUS"; echo 'API Error: 429'` }), stopped);
  expect(await lastAttempt(hub, "first")).toMatchObject({ number: 1, state: "blocked" });
  expect(sentIds(hub)).toEqual(["first", "first"]);

  await hub.action({ event: hub.events.schedule() });
  const agent = `
    test $MODEL = small -a "$ALLOWED" = 'Bash(test -e .installed)'
    test -e .installed
    if grep 'handoff verify'; then exit 1; fi
    touch work
    echo "All done."; ${ANSWER}`;
  expectJobs(await receive({ agent }), { ...ALL_WELL, verify: "success" });
  expect(await lastAttempt(hub, "first")).toMatchObject({ number: 2, state: "done" });
  expect(hub.origin.git("diff", "--name-only", "main", hub.github.pulls[1].headSha)).toBe("work");
});

test("edits that get no pull request stay on a branch, and block the packet until a re-run opens one", async () => {
  const hub = await sentTo("codex", {
    args: ["--lang", "zh"],
    idempotency: { idempotent: true, max_retries: 2 },
  });
  hub.github.fault("createPull", { status: 403 });
  const run = await act(hub, "handoff-codex", hub.events.delivery(), {
    agent: `echo work > work.txt; ${ANSWER}`,
  });
  expectJobs(run, { ...ALL_WELL, save: "failure" });
  const branch = "handoff-work/first";
  expect(hub.origin.read(branch, "work.txt")).toBe("work\n");
  const { lease, ...attempt } = await lastAttempt(hub, "first");
  expect(attempt).toMatchObject({
    state: "blocked",
    receipt: { conclusions: JSON.parse(receipt()).conclusions },
  });
  expect(attempt.receipt.summary).toContain(branch);

  expectJobs(await rerun(hub, run, { receive: { lease, checks: "0" }, agent: {} }), ALL_WELL);
  expect(hub.github.pulls[1]).toMatchObject({ branch, body: expect.stringContaining("已完成") });
  expect(await lastAttempt(hub, "first")).toMatchObject({ state: "done", receipt: { pull_request: 2 } });
  expect(sentIds(hub)).toEqual(["first"]);
});

test("the workflows that the first release wrote work with this Action, a re-run of `save` included", async () => {
  const folder = new URL("released/", import.meta.url);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [`.github/workflows/${name}`, readFileSync(new URL(name, folder))]),
  );
  const hub = await createHub({ files });
  const pull = hub.openPull({ "packets/first.md": packet({ id: "first", to: "claude" }) });
  expectJobs(await act(hub, "handoff-check", hub.events.pullRequest(pull)), { "handoff-check": "success" });
  hub.merge(pull);
  expectJobs(await act(hub, "handoff-dispatch", hub.events.push()), { dispatch: "success" });

  hub.github.fault("createPull", { status: 403 });
  const run = await act(hub, "handoff-claude", hub.events.delivery(), {
    agent: `touch work; ${ANSWER}`,
    steadyArtifacts: true,
  });
  expectJobs(run, { ...ALL_WELL, save: "failure" });
  const { state, lease } = await lastAttempt(hub, "first");
  expect(state).toBe("blocked");
  expectJobs(await rerun(hub, run, { receive: { lease }, agent: {} }), ALL_WELL);
  expect(await lastAttempt(hub, "first")).toMatchObject({ state: "done", receipt: { pull_request: 2 } });
});

test("a report that could not be stored is finished by a re-run, from the artifact", async () => {
  const hub = await sentTo("codex");
  let allowPushes = () => {};
  const refusePushes = () => {
    allowPushes = hub.origin.refusePushes();
  };
  hub.github.fault("createPull", { after: true, run: refusePushes });
  const run = await act(hub, "handoff-codex", hub.events.delivery(), { agent: `touch work; ${ANSWER}` });
  expectJobs(run, { ...ALL_WELL, report: "failure" });
  const { state, lease } = await lastAttempt(hub, "first");
  expect(state).toBe("running");

  allowPushes();
  expectJobs(
    await rerun(hub, run, {
      receive: { lease, checks: "0" },
      agent: {},
      save: { "pull-request": "2", commit: hub.github.pulls[1].headSha },
    }),
    ALL_WELL,
  );
  expect(await lastAttempt(hub, "first")).toMatchObject({ state: "done", receipt: { pull_request: 2 } });
});

test("two receivers take only their own packets, on the configured model, through a published Action", async () => {
  const hub = await createHub();
  const id = "缓存 $(touch x) @all";
  const pull = await proposeInit(
    hub,
    ["claude", "codex"].map((agent) => ["--agent", agent, "--action", PUBLISHED_ACTION]),
    {
      ".github/handoff.yml": "agents:\n  claude: { models: [small] }\n  codex: { models: [large] }\n",
      [`packets/${id}.md`]: packet({ to: "Claude" }),
      "packets/review.md": packet({ id: "review", to: "codex" }),
    },
  );
  await land(hub, pull);
  const [forClaude, forCodex] = [id, "review"].map((each) => hub.events.delivery(sentIds(hub).indexOf(each)));
  expectJobs(await act(hub, "handoff-codex", forClaude), {});
  expectJobs(await act(hub, "handoff-claude", forCodex), {});

  expectJobs(
    await act(hub, "handoff-claude", forClaude, { agent: `test $MODEL = small; touch new; ${ANSWER}` }),
    ALL_WELL,
  );
  expectJobs(
    await act(hub, "handoff-codex", forCodex, { agent: `test $MODEL = large; ${ANSWER}` }),
    ALL_WELL,
  );
  expect(hub.github.pulls.slice(1).map(({ branch }) => branch)).toEqual([
    expect.stringMatching(/^handoff-work\/缓存---touch-x---all-\w{8}$/),
  ]);
  expect(await lastAttempt(hub, "review")).toMatchObject({ state: "done", receipt: { pull_request: null } });
});
