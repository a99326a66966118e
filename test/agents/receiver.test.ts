import { expect, test } from "vitest";
import { parse } from "yaml";
import { receiverWorkflow } from "../../src/authoring/setup/receiver.js";
import { config, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import { createRig, inTurn, say, shell, write } from "./rig/index.js";

test("with a receiver's arguments, Claude has the packet, may edit and run its check without the key, and may run nothing else", async () => {
  const check = `node -e 'console.log(["check","ran",typeof process.env.ANTHROPIC_API_KEY].join())'`;
  const steps = [write("a.txt", "Hello\n"), shell(check), shell("node -p process.env.ANTHROPIC_API_KEY")];
  const rig = await createRig(inTurn(...steps, say(`All done.\n${receipt()}`)));
  const { hub, model } = rig;
  hub.commit({
    ...config({
      checks: {
        unit: ["node", "-e", 'console.log(["check","ran",typeof process.env.ANTHROPIC_API_KEY].join())'],
      },
    }),
    ...packets({ job: { to: "claude", must_pass: ["unit"] } }),
  });
  await hub.action();
  const { outputs, job } = await hub.action({ event: hub.events.delivery() });

  const setup = { language: "en", branch: "main", configPath: "", packets: "packets", issues: false };
  const inputs = parse(receiverWorkflow(setup, "claude")).jobs.agent.steps.find(
    ({ id }) => id === "agent",
  ).with;
  const args = inputs.claude_args.replace(
    /\$\{\{ steps\.handoff\.outputs\.([\w-]+).*?\}\}/g,
    (_, name) => outputs[name],
  );
  const line = `claude -p --output-format json --verbose ${args.replaceAll("\n", " ")}`;
  const { stdout } = await rig.start(job.workspace, ["sh", "-c", line], inputs.prompt);

  const { body, results } = model.requests.at(-1);
  expect(JSON.stringify(body.system)).toContain("Do not call the paid search API");
  expect(results.slice(1, 3)).toEqual(["check,ran,undefined", expect.stringMatching(/approv|permission/i)]);

  // claude-code-action's execution file is this same list of events.
  const folder = hub.folder({ execution: stdout });
  const files = Object.fromEntries(
    ["execution", "result", "patch"].map((name) => [`${name}-file`, folder.path(name)]),
  );
  expect((await hub.action({ job, inputs: { mode: "pack", outcome: "failure", ...files } })).code).toBe(0);
  expect(JSON.parse(folder.read("result")).answer).toContain(receipt());
  expect(folder.read("patch")).toContain("+Hello");
});
