import { describe, expect, it } from "vitest";
import { receipt } from "../support/index.js";
import { answer, CLIENTS, type Client, createRig, inTurn, type Script, write } from "./rig/index.js";

const DONE = answer(receipt({ criteria: [] }));

const light = (to: Client) =>
  `---\nkind: light\nfrom: me\nto: ${to}\ntask_summary: Write a greeting to ${to}.txt.\nmay_edit: [${to}.txt]\n---\n`;

async function newRepository(script: Script, clients: Client[]) {
  const rig = await createRig(script);
  const repo = rig.hub.folder(Object.fromEntries(clients.map((to) => [`packets/${to}.md`, light(to)])));
  repo.git("init", "--quiet", "--initial-branch", "main");
  return { rig, repo, person: rig.person(repo) };
}

const done = { state: "done", verified: true, usage: { input_tokens: 2000, output_tokens: 100 } };

describe.each(CLIENTS)("handoff run with %s", (client) => {
  it("takes a packet to done in a new repository, and merging the packet sends nothing", async () => {
    const script = inTurn(write(`${client}.txt`, "Hello\n"), DONE);
    const { rig, repo, person } = await newRepository(script, [client]);
    const { code, json } = await person.run("run", client);
    expect(json.results).toMatchObject([done]);
    expect([code, repo.read(`${client}.txt`)]).toEqual([0, "Hello\n"]);

    const asked = rig.model.requests.length;
    const path = `packets/${client}.md`;
    rig.hub.merge(rig.hub.openPull({ [path]: repo.read(path), [`${client}.txt`]: "Hello\n" }));
    expect((await rig.hub.action()).outputs.dispatched).toBe("[]");
    repo.commit({});
    expect(await person.dispatch()).toEqual([]);
    expect(rig.hub.github.dispatches).toEqual([]);
    expect(rig.model.requests).toHaveLength(asked);
  });
});

it("runs both programs at once with --jobs 2, and applies both edits", async () => {
  const scripts = {
    claude: inTurn(write("claude.txt", "Hello\n"), DONE),
    codex: inTurn(write("codex.txt", "你好\n"), DONE),
  };
  const arrived = new Set<Client>();
  let release = () => {};
  const both = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { repo, person } = await newRepository(async (request) => {
    if (arrived.add(request.client).size === 2) release();
    await both;
    return scripts[request.client](request);
  }, CLIENTS);
  expect((await person.run("run", ...CLIENTS, "--jobs", "2")).json.results).toMatchObject([done, done]);
  expect(repo.read("claude.txt") + repo.read("codex.txt")).toBe("Hello\n你好\n");
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
});
