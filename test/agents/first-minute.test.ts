import { describe, expect, it } from "vitest";
import { receipt } from "../support/index.js";
import { answer, CLIENTS, createRig, inTurn, type Script, write } from "./rig/index.js";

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
