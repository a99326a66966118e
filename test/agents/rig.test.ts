import { describe, expect, it } from "vitest";
import {
  answer,
  CLIENTS,
  createRig,
  delegate,
  inTurn,
  RATE_LIMIT,
  say,
  shell,
  tokens,
  WAIT_FOR_SUB_AGENT,
  write,
} from "./rig/index.js";

// The rig itself, with no handoff involved. After a change of version, these say what the programs now do otherwise.

const COMMANDS = {
  claude: "claude -p --output-format json --permission-mode acceptEdits".split(" "),
  codex: "codex exec --json --sandbox workspace-write".split(" "),
};

describe.each(CLIENTS)("%s with a scripted model", (client) => {
  it("edits a file, runs a command and counts tokens", async () => {
    const rig = await createRig(
      inTurn(write("a.txt", "Hello\n"), shell("cat a.txt"), [answer('{"ok":true}'), tokens(3000, 7)]),
    );
    const repo = rig.hub.repo();
    const { code, stdout } = await rig.start(repo, COMMANDS[client], "Say hello.");
    expect(code, stdout).toBe(0);
    expect(rig.model.requests[0].prompt).toContain("Say hello.");
    expect(rig.model.requests[2].results[1]).toContain("Hello");
    expect(repo.read("a.txt")).toBe("Hello\n");
    expect(stdout).toContain('"output_tokens":107');
  });

  it("starts a sub-agent and hears from it", async () => {
    const wait = client === "codex" ? [WAIT_FOR_SUB_AGENT] : [];
    const parent = inTurn(delegate("count", "Count the files."), ...wait, say("Done."));
    const rig = await createRig((request) => (request.subAgent ? say("There are 42.") : parent(request)));
    const { code, stdout } = await rig.start(rig.hub.repo(), COMMANDS[client], "Delegate.");
    expect(code, stdout).toBe(0);
    expect(rig.model.requests.find(({ subAgent }) => subAgent)?.raw).toContain("Count the files.");
    expect(rig.model.requests.at(-1)?.raw).toContain("There are 42.");
  });

  it("fails at a rate limit", async () => {
    const rig = await createRig(inTurn(RATE_LIMIT));
    const { code, stdout } = await rig.start(rig.hub.repo(), COMMANDS[client], "Say hello.");
    expect(code).toBe(1);
    expect(stdout).toContain("429");
  });
});
