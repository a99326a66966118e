import { localAgent } from "../config/presets.js";
import { type Config, findAgent, type TargetName } from "../config/schema.js";

/** All that differs between the ways to send. Dispatch reads these fields, and never asks who is sending. */
export interface Policy {
  /** The ledger that it writes. */
  ledger: "shared" | "rehearsal" | "run";
  /** It leaves the other side's agents alone. Absent: it serves every agent. */
  serves?: "action" | "cli";
  /** `usual` is for an agent that names no target, where the config names none either. */
  chooseTarget(to: string, config: Config, usual: TargetName): TargetName;
  /** Gets every packet in the chosen target's place, with the prompt that the chosen target would get. */
  redirect?: TargetName;
  /** How many packets one run may send. */
  sendLimit(config: Config): number;
  /** The tip is the working tree, where the agents work too. `local_only` packets run, and only when they are named. */
  inWorkingTree: boolean;
  /** The clone is thrown away after the job, and the process holds a token that can write. */
  onRunner: boolean;
}

/** What the Action and the CLI have in common, and so what a review shows. */
export const ANY_SENDER: Policy = {
  ledger: "shared",
  chooseTarget: (to, config, usual) => findAgent(config, to)?.target ?? config.default_target ?? usual,
  sendLimit: (config) => config.max_per_run,
  inWorkingTree: false,
  onRunner: false,
};

export const POLICIES = {
  action: { ...ANY_SENDER, serves: "action", onRunner: true },
  cli: { ...ANY_SENDER, serves: "cli" },
  rehearsal: { ...ANY_SENDER, ledger: "rehearsal", redirect: "outbox" },
  run: {
    ledger: "run",
    chooseTarget: (to, config) => (localAgent(config, to) ? "command" : "outbox"),
    sendLimit: () => Infinity,
    inWorkingTree: true,
    onRunner: false,
  },
} satisfies Record<string, Policy>;
