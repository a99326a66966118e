import { fold } from "../packet/model.js";
import { type Agent, agentSchema, type Config, findAgent, PRESETS } from "./schema.js";

/** Codex waits for a lost network for ever, so a preset always has a limit. */
const PRESET_TIMEOUT = "30m";

/**
 * An agent as it runs on this machine, whatever its `target`: by its `command`, by its `preset`, or by the preset of
 * its own name, listed or not. Undefined if it has no program.
 */
export function localAgent(config: Config, name: string): Agent | undefined {
  const agent = findAgent(config, name) ?? agentSchema.parse({});
  const preset = agent.command ? undefined : (agent.preset ?? PRESETS.find((each) => each === fold(name)));
  if (!agent.command && !preset) return undefined;
  const timeout = agent.timeout ?? (preset && PRESET_TIMEOUT);
  return { ...agent, target: "command", preset, timeout };
}

/** The receiver of a `local_only` packet that is for whichever session takes it. */
export const ANYONE = "anyone";

export const isForAnyone = (to = ""): boolean => fold(to) === ANYONE;
