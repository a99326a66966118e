import { join } from "node:path";
import { expect } from "vitest";
import { Person } from "../support/dispatching.js";
import { writeFiles } from "../support/git/files.js";
import { createHub, receipt } from "../support/index.js";

/** Plays a client: it sends the events, and keeps the files that lead from a sub-agent to its call. */
export async function session(files: object, committed: object = {}) {
  const hub = await createHub();
  const repo = hub.repo({ "README.md": "# App\n", ...committed });
  repo.write({ ...files });
  const home = hub.tempDir("client");
  /** A test sets `product` to have a release answer. */
  const options: { product?: string; env?: Record<string, string> } = {};
  const send = async (hook_event_name: string, more: object = {}) => {
    const event = { hook_event_name, session_id: "s", cwd: repo.dir, transcript_path: join(home, "s.jsonl") };
    const run = await hub.cli(repo, ["hook"], { ...options, input: JSON.stringify({ ...event, ...more }) });
    expect([run.code, run.stderr]).toEqual([0, ""]);
    const { hookSpecificOutput: specific, reason: sentBack } = run.json ?? {};
    const { permissionDecisionReason: denial, updatedInput, additionalContext: context } = specific ?? {};
    return { denial, sentBack, context, prompt: updatedInput?.prompt, stdout: run.stdout };
  };
  const tool = (tool_name: string, tool_input: object, more = {}) =>
    send("PreToolUse", { tool_name, tool_input, ...more });
  const claude = {
    delegate(name: string, prompt = `handoff: ${name}`, by?: string, more = {}) {
      writeFiles(home, { [`s/subagents/agent-${name}.meta.json`]: JSON.stringify({ toolUseId: name }) });
      return tool("Agent", { prompt, ...more }, { tool_use_id: name, agent_id: by });
    },
    async write(agent_id: string | undefined, path: string) {
      const reply = await tool("Write", { file_path: join(repo.dir, path) }, { agent_id });
      if (!reply.denial) repo.write({ [path]: "Edited\n" });
      return reply;
    },
    end: (agent_id: string, answer = receipt()) =>
      send("SubagentStop", { agent_id, last_assistant_message: answer }),
  };
  const codex = {
    spawn: (task_name: string, message = `gAAAAA${"B-_x".repeat(200)}==`) =>
      tool("collaborationspawn_agent", { task_name, message }, { turn_id: "t" }),
    inside(name: string, event: string, more = {}) {
      const payload = { parent_thread_id: "s", agent_path: `/root/${name}` };
      writeFiles(home, { [`${name}.jsonl`]: `${JSON.stringify({ payload })}\n{}\n` });
      return send(event, {
        turn_id: "t",
        agent_id: name,
        transcript_path: join(home, `${name}.jsonl`),
        ...more,
      });
    },
  };
  const person = new Person(hub, repo);
  const attempts = async (id: string) => (await person.run("log", id)).json.attempts;
  const open = async (session_id: string, source = "startup") =>
    (await send("SessionStart", { session_id, source })).context;
  /** The session runs `handoff receive` in its shell. */
  const take = async (session_id: string, id: string) => {
    const received = await person.receive(id);
    const call = {
      tool_name: "Bash",
      tool_input: { command: `handoff receive ${id}` },
      tool_response: received.prompt,
    };
    await send("PostToolBatch", { session_id, tool_calls: [call] });
    return received;
  };
  return { hub, repo, person, claude, codex, options, send, tool, open, take, attempts };
}
