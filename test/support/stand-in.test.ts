import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isolatedEnv } from "./environment.js";
import { gitAuthorization } from "./github/tokens.js";
import { createHub, type Hub, killGroup, packet } from "./index.js";

const lines = (...changed: number[]) =>
  Array.from({ length: 40 }, (_, at) => `${changed.includes(at + 1) ? "new" : "old"} ${at}\n`).join("");

describe("the API", () => {
  test("pages and limits comments and labels", async () => {
    const hub = await createHub();
    const pull = hub.openPull({ "packets/a.md": packet() });
    const status = async (line: string, body?: unknown) => (await hub.github.api(line, body)).status;
    for (let at = 0; at < 100; at++) hub.github.comment(pull, `Remark ${at}`);
    expect(await status("POST ~/issues/1/comments", { body: "x".repeat(65_537) })).toBe(422);
    expect(await status("POST ~/issues/1/comments", { body: "界".repeat(65_536) })).toBe(201);
    expect(await status(`PATCH ~/issues/comments/${pull.comments[0]?.id}`, { body: "Edited" })).toBe(200);
    const first = await hub.github.api("GET ~/issues/1/comments?per_page=500");
    expect([first.json.length, first.json[0].body]).toEqual([100, "Edited"]);
    expect(first.headers.get("link")).toContain('page=2>; rel="next"');
    expect(await status("POST ~/issues/1/labels", { labels: ["x".repeat(51)] })).toBe(422);
    expect(await status("POST ~/issues/1/labels", { labels: ["a:b", "c"] })).toBe(200);
    expect(await status("DELETE ~/issues/1/labels/a%3Ab")).toBe(200);
    expect(await status("DELETE ~/issues/1/labels/a%3Ab")).toBe(404);
    expect((await hub.github.api("GET ~/pulls/1")).json.labels).toMatchObject([{ name: "c" }]);
  });

  test("posts a review whole or not at all", async () => {
    const hub = await createHub({ files: { "é a.md": lines() } });
    const pull = hub.openPull({ "é a.md": lines(5, 30) });
    const review = async (...anchors: object[]) => {
      const comments = anchors.map((anchor) => ({ path: "é a.md", body: "Here", ...anchor }));
      return (await hub.github.api("POST ~/pulls/1/reviews", { event: "COMMENT", body: "See", comments }))
        .status;
    };
    expect(await review({ line: 5 }, { line: 9 })).toBe(422);
    expect(await review({ start_line: 5, line: 30 })).toBe(422);
    expect(await review({ path: "README.md", line: 1 })).toBe(422);
    expect(pull.reviews).toEqual([]);
    expect(await review({ start_line: 2, line: 8 }, { line: 30 })).toBe(200);
    expect((await hub.github.api("GET ~/pulls/1/comments")).json).toMatchObject([{ line: 8 }, { line: 30 }]);
  });

  test.each(["merge", "squash"] as const)("leads from a file to its pull request after a %s", async (how) => {
    const hub = await createHub();
    hub.commit({ "packets/a.md": packet() }, { branch: "work" });
    const create = () => hub.github.api("POST ~/pulls", { head: "work", base: "main", title: "Work" });
    expect([(await create()).status, (await create()).status]).toEqual([201, 422]);
    for (const pull of hub.github.pulls) hub.merge(pull, how);
    hub.github.commitPullsLag = 1;
    const [commit] = (await hub.github.api("GET ~/commits?path=packets/a.md&sha=main&per_page=1")).json;
    expect((await hub.github.api(`GET ~/commits/${commit.sha}/pulls`)).json).toEqual([]);
    expect((await hub.github.api(`GET ~/commits/${commit.sha}/pulls`)).json).toMatchObject([{ number: 1 }]);
    expect((await hub.github.api("GET ~/pulls/1")).json).toMatchObject({ state: "closed", merged: true });
  });

  test("limits dispatches", async () => {
    const { github, origin } = await createHub();
    const send = async (client_payload: object) =>
      (await github.api("POST ~/dispatches", { event_type: "handoff", client_payload })).status;
    expect(await send({ ...Array(11).fill(0) })).toBe(422);
    expect(await send({ text: "界".repeat(22_000) })).toBe(422);
    expect(await send({ id: "a" })).toBe(204);
    const start = async (body: object) =>
      (await github.api("POST ~/actions/workflows/agent.yml/dispatches", { ref: "main", ...body })).status;
    expect(await start({})).toBe(404);
    github.workflows["agent.yml"] = ["handoff"];
    expect(await start({ inputs: { other: "1" } })).toBe(422);
    expect(await start({ ref: origin.tip() })).toBe(422);
    expect(await start({ inputs: { handoff: "{}" } })).toBe(204);
    expect(await start({ return_run_details: true })).toBe(200);
    expect(github.dispatches).toHaveLength(3);
  });

  test("lists issues among pull requests, with the reason for closing", async () => {
    const hub = await createHub();
    const { github } = hub;
    hub.merge(hub.openPull({ a: "a" }));
    expect((await github.api("POST ~/issues", { title: "x".repeat(257) })).status).toBe(422);
    await github.api("POST ~/issues", { title: "Task", body: "Prompt", labels: ["handoff"] });
    github.clock = () => new Date("2099-01-01");
    await github.api("PATCH ~/issues/2", { state: "closed", state_reason: "not_planned" });
    expect((await github.api("GET ~/issues/2")).json.state_reason).toBe("not_planned");
    expect((await github.api("GET ~/issues?state=closed")).json).toMatchObject([{}, { pull_request: {} }]);
    expect((await github.api("GET ~/issues?state=all&since=2099-01-01T00:00:00Z")).json).toHaveLength(1);
  });

  test("tells tokens apart, and limits their rate", async () => {
    const { github } = await createHub();
    const { actions, app, personal, readOnly } = github.tokens;
    const user = async (token: string) => (await github.api("GET /user", undefined, token)).status;
    expect(await Promise.all([actions, app, personal, "wrong"].map(user))).toEqual([403, 403, 200, 401]);
    const viewer = await github.api("POST /graphql", { query: "query { viewer { login } }" }, readOnly);
    expect(viewer.json.data.viewer.login).toBe("github-actions[bot]");
    expect((await github.api("POST ~/issues", { title: "Task" }, readOnly)).status).toBe(403);
    github.limits.creationsPerMinute = 0;
    expect((await github.api("POST ~/issues", { title: "Task" })).headers.get("retry-after")).toBe("60");
  });

  test("fails before or after the effect", async () => {
    const { github } = await createHub();
    const send = () => github.api("POST ~/dispatches", { event_type: "handoff" });
    github.fault("repositoryDispatch", { retryAfter: 2 });
    github.fault("repositoryDispatch", { status: 502, after: true });
    github.fault("repositoryDispatch", { drop: true, after: true });
    expect([(await send()).status, github.dispatches.length]).toEqual([403, 0]);
    expect([(await send()).status, github.dispatches.length]).toEqual([502, 1]);
    await expect(send()).rejects.toThrow();
    expect([(await send()).status, github.dispatches.length]).toEqual([204, 3]);
  });
});

test("git over HTTP wants one token that can write, and can fail after a push lands", async () => {
  const hub = await createHub();
  const { actions, readOnly } = hub.github.tokens;
  const clone = hub.clone({ http: true, token: null });
  const sha = clone.commit({ a: "a" });
  const git = (command: string, ...tokens: string[]) => {
    const headers = tokens.flatMap((token) => ["-c", `http.extraheader=${gitAuthorization(token)}`]);
    return hub.processes.start("git", [...headers, command], { cwd: clone.dir, env: isolatedEnv(hub.home) });
  };
  expect((await git("fetch")).code).toBe(128);
  expect((await git("fetch", actions, actions)).stderr).toContain("Duplicate header");
  hub.commit({ b: "b" }, { branch: "other" });
  expect((await git("fetch", readOnly)).code).toBe(0);
  expect((await git("push", readOnly)).stderr).toContain("403");
  hub.github.fault("gitPush", { status: 502, after: true });
  expect((await git("push", actions)).stderr).toContain("502");
  expect(hub.origin.tip()).toBe(sha);
});

describe("the runners", () => {
  // Shows what a runner gave it, so that these tests do not depend on the product.
  const PROBE = `import { appendFileSync } from "node:fs";
    const { env } = process;
    const headers = { authorization: "token " + env.INPUT_TOKEN };
    await fetch(env.GITHUB_API_URL + "/repos/acme/app/dispatches", { method: "POST", headers, body: '{"event_type":"a"}' });
    appendFileSync(env.GITHUB_OUTPUT, "seen<<END\\n" + env.INPUT_MODE + "\\n" + env["INPUT_DRY-RUN"] + "\\nEND\\n");
    console.log("::error file=a%2Cb.md,line=3::One%0Atwo");`;

  async function probeHub(): Promise<Hub> {
    const project = (await createHub()).folder({
      "action.yml": readFileSync(new URL("../../action.yml", import.meta.url)),
      "package.json": '{ "type": "module" }',
      "dist/action.js": PROBE,
      "dist/cli.js": "process.stdin.pipe(process.stdout);",
    });
    return createHub({ project: project.dir });
  }

  test("check out each event as a runner does, and keep racing runs apart", async () => {
    const hub = await probeHub();
    const pull = hub.openPull({ 'a "b".md': Buffer.from([0, 1]), link: { symlink: "x" } }, { fork: true });
    hub.updatePull(pull, { "README.md": null });
    const [fork, push] = await Promise.all([
      hub.action({ event: hub.events.pullRequest(pull, "synchronize"), inputs: { "dry-run": true } }),
      hub.action({ http: true }),
    ]);
    expect(fork.outputs).toEqual({ seen: "auto\ntrue" });
    expect(fork.annotations).toEqual([{ level: "error", file: "a,b.md", line: 3, message: "One\ntwo" }]);
    expect([fork.writes, push.writes]).toMatchObject([[{ status: 403 }], [{ status: 204 }]]);
    expect(fork.job.workspace.git("log", "--format=%H")).toBe(pull.mergeSha);
    expect(hub.origin.files(pull.headSha)).toEqual(['a "b".md', "link"]);
    expect(push.job.workspace.read(".git/config")).toContain("extraheader");

    const { events, github } = hub;
    const others = [events.mergeGroup(pull), events.schedule(), events.delivery()];
    hub.merge(pull);
    for (const event of [...others, events.pullRequest(pull), events.issueClosed(github.openIssue("Task"))]) {
      expect((await hub.action({ event })).job.workspace.git("rev-parse", "HEAD")).toBe(event.sha);
    }
  });

  test("feed the CLI, and kill a run that is mid-send", async () => {
    const hub = await probeHub();
    expect((await hub.cli(hub.repo({ a: "a" }), [], { input: "[1]" })).json).toEqual([1]);
    const fault = hub.github.fault("repositoryDispatch", { hang: true, after: true });
    const run = hub.action();
    await fault.reached;
    killGroup(run.child);
    expect([(await run).signal, hub.github.dispatches.length]).toEqual(["SIGKILL", 1]);
  });
});
