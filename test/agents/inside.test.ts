import { expect, it } from "vitest";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import { answer, CLIENTS, codexTool, createRig, inTurn, say, shell, write } from "./rig/index.js";

// What an agent can do from inside its own sandbox and permissions.

const CHECKS = {
  plain: ["node", "check.js", "unit:fast"],
  quoted: ["node", "-e", "console.log('quoted', (20 + 22))"],
};

it.each(CLIENTS)("%s may run the packet's checks and `handoff verify`", async (preset) => {
  const rig = await createRig(
    inTurn(
      write("a.txt", "Hello\n"),
      shell("node check.js unit:fast"),
      shell(`node -e 'console.log('\\''quoted'\\'', (20 + 22))'`),
      shell("handoff verify job"),
      shell("node other.js"),
      answer(receipt()),
    ),
  );
  const repo = rig.hub.repo({
    ...config({ checks: CHECKS, agents: { worker: { preset } } }),
    ...packets({
      job: { to: "worker", must_pass: ["plain", "quoted"], may_edit: ["a.txt"], ...NOT_IDEMPOTENT },
    }),
    "check.js": "console.log('read', require('fs').readFileSync('a.txt', 'utf8'))",
    "other.js": "console.log('other', 'ran')",
  });
  await rig.person(repo).text("dispatch");
  const [, plain, quoted, verified, other] = rig.model.requests.at(-1)?.results ?? [];
  expect(plain).toContain("read Hello");
  expect(quoted).toContain("quoted 42");
  expect(verified).toMatch(/plain.*passed/);
  expect(other.includes("other ran")).toBe(preset === "codex");
  expect(await rig.person(repo).states()).toEqual({ job: "done" });
});

it("Codex's sandbox stops `handoff report`, which names the MCP tool that works", async () => {
  const codexConfig = `[mcp_servers.handoff]
command = "handoff"
args = ["mcp"]
default_tools_approval_mode = "approve"`;
  const rig = await createRig(inTurn(), { codexConfig });
  const repo = rig.hub.repo(packets({ job: {} }));
  const person = rig.person(repo);
  await person.dispatch();
  const { lease } = await person.receive("job");
  repo.write({ "receipt.json": receipt() });
  rig.model.script = inTurn(
    shell(`handoff report job --lease ${lease} --file receipt.json`),
    codexTool("mcp__handoff__report", { id: "job", lease, receipt: JSON.parse(receipt()) }),
    say("Done."),
  );
  await rig.start(repo, "codex exec --sandbox workspace-write".split(" "), "Report.");
  const results = rig.model.requests.at(-1)?.results;
  expect(results?.[0]).toContain("Use the tools of `handoff mcp`");
  expect(await person.states(), results?.[1]).toEqual({ job: "done" });
});
