import { describe, expect, it } from "vitest";
import { receipt } from "../support/index.js";
import { answer, CLIENTS, createRig, inTurn, RATE_LIMIT, type Script, say, write } from "./rig/index.js";

async function newRepository(script: Script, files = {}) {
  const rig = await createRig(script);
  const repo = rig.hub.folder(files);
  repo.git("init", "--quiet", "--initial-branch", "main");
  return { rig, repo, person: rig.person(repo) };
}

describe.each(CLIENTS)("the first minute with %s", (client) => {
  it("takes a typed task to done, once, with no editor, config or commit", async () => {
    const { rig, repo, person } = await newRepository(inTurn(write("a.txt", "你好\n"), answer(receipt())));
    const flags = ["--constraint", "只改 a.txt # 别的不动", "--criterion", "a.txt 里有问候语"];
    const command = ["run", "--to", client, "--task", "在 a.txt 里写一句问候", ...flags];
    const { code, json } = await person.run(...command);
    expect(json.results).toMatchObject([{ id: expect.stringMatching(/^在-a-txt-里写/), state: "done" }]);
    expect([code, repo.read("a.txt")]).toEqual([0, "你好\n"]);
    expect(rig.model.requests[0].prompt).toContain("只改 a.txt # 别的不动");

    const asked = rig.model.requests.length;
    expect((await person.run(...command)).json.notices.join()).toContain("handoff retry");
    expect(rig.model.requests).toHaveLength(asked);
    expect((await person.run("status")).json.packets).toMatchObject([{ state: "done" }]);
  });
});

describe.each([CLIENTS, CLIENTS.toReversed()])(
  "when %s meets a rate limit, and %s is there",
  (first, second) => {
    const HALF = inTurn([say("a.txt is written; b.txt is next."), write("a.txt", "A\n")], RATE_LIMIT);
    const REST = inTurn(write("b.txt", "B\n"), answer(receipt({ criteria: [] })));
    const fallback = { ".github/handoff.yml": `agents:\n  ${first}: {fallback: ${second}}\n` };
    const scripts =
      (own: Script): Script =>
      (request) =>
        (request.client === first ? own : REST)(request);
    const task = ["run", "--to", first, "--task", "Write a.txt and b.txt."];

    function expectTakeover({ rig, repo }: Awaited<ReturnType<typeof newRepository>>) {
      const { prompt } = rig.model.requests.find(({ client }) => client === second) ?? {};
      expect(prompt).toMatch(
        /was cut off.*429.*a\.txt is written; b\.txt is next\..*hold what it left: `a\.txt`\./s,
      );
      expect([repo.read("a.txt"), repo.read("b.txt")]).toEqual(["A\n", "B\n"]);
    }

    it("the fallback finishes an idempotent packet, and no retry is spent", async () => {
      const keys = `kind: light\nfrom: me\nto: ${first}\nidempotency: {idempotent: true, max_retries: 0}`;
      const packet = `---\n${keys}\ntask_summary: Write a.txt and b.txt.\n---\n`;
      const scene = await newRepository(scripts(HALF), { ...fallback, "packets/job.md": packet });
      const { code, json } = await scene.person.run("run", "job", "--jobs", first === "claude" ? "1" : "2");
      expect([code, json.results]).toMatchObject([0, [{ state: "done", attempt: 2 }]]);
      expect(json.notices.join()).toContain("No retry was spent");
      expectTakeover(scene);
    });

    it("other work waits for the one command that the output gives", async () => {
      const scene = await newRepository(scripts(HALF), fallback);
      const { json } = await scene.person.run(...task);
      expect(json.results).toMatchObject([{ state: "blocked", attempt: 1 }]);
      const [, command = ""] = /`handoff (retry \S+ --to \w+)`/.exec(json.notices.join()) ?? [];
      expect((await scene.person.run(...command.split(" "))).json.sent).toMatchObject([
        { to: second, state: "done" },
      ]);
      expectTakeover(scene);
    });

    it("a fallback that is out too is reported, and nothing is said to have taken over", async () => {
      const agents = `agents:\n  ${first}: {fallback: ${second}}\n  ${second}: {preset: ${second}, fallback: away}\n  away: {target: issue}\n`;
      const packet = `---\nkind: light\nfrom: me\nto: ${first}\nidempotency: true\ntask_summary: Write a.txt.\n---\n`;
      const script: Script = (request) => (request.client === first ? HALF : inTurn(RATE_LIMIT))(request);
      const { person } = await newRepository(script, {
        ".github/handoff.yml": agents,
        "packets/job.md": packet,
      });
      const { code, json } = await person.run("run", "job");
      expect([code, json.results]).toMatchObject([1, [{ attempt: 1 }]]);
      expect(json.notices.join()).toContain("Did not send");
      expect(json.notices.join()).not.toContain("took over");
    });

    it("the fallback takes any work that had not begun", async () => {
      const { person } = await newRepository(scripts(inTurn(RATE_LIMIT)), fallback);
      const { code, json } = await person.run(...task);
      expect([code, json.results]).toMatchObject([0, [{ state: "done", attempt: 1 }]]);
    });
  },
);
