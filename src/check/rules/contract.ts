import { localAgent } from "../../config/presets.js";
import { findAgent } from "../../config/schema.js";
import { type Fault, fault } from "../../packet/fault.js";
import { KEYS } from "../../packet/keys.js";
import type { Packet } from "../../packet/model.js";
import type { Project } from "../project.js";

export function summaryTooLong({ contract, positions }: Packet): Fault[] {
  const limit = KEYS.task_summary.maxLength;
  const count = [...contract.task_summary].length;
  return count > limit ? [fault(positions.task_summary, { kind: "summary-too-long", count, limit })] : [];
}

/** Retries and the cache both assume that running twice is the same as running once. */
export function needsIdempotency({ contract, positions }: Packet): Fault[] {
  const { idempotent, max_retries: retries } = contract.idempotency;
  if (idempotent) return [];
  return [
    ...(retries > 0 ? [fault(positions.idempotency, { kind: "retries-not-idempotent", retries })] : []),
    ...(contract.cache_ttl ? [fault(positions.cache_ttl, { kind: "key-invalid/cache" })] : []),
  ];
}

export function routeMismatch({ contract, positions }: Packet): Fault[] {
  const { route, task_type } = contract;
  if (route === "dag" && task_type === "open")
    return [fault(positions.route, { kind: "route-mismatch/open" })];
  // With `route: dag`, having no steps is already an error.
  const bare = task_type === "chain" && route !== "dag" && contract.steps.length === 0;
  return bare ? [fault(positions.task_type, { kind: "route-mismatch/chain" })] : [];
}

export function agentUnknown({ contract, positions }: Packet, { config }: Project): Fault[] {
  const known = Object.keys(config.agents);
  if (known.length === 0 || contract.to === "" || findAgent(config, contract.to)) return [];
  const canRunHere = localAgent(config, contract.to) !== undefined;
  if (contract.local_only && canRunHere) return [];
  return [fault(positions.to, { kind: "agent-unknown", agent: contract.to, known, canRunHere })];
}
