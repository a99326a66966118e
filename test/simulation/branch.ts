import { createReader, Project } from "../../src/check/project.js";
import { type Config, configSchema, defaultConfig } from "../../src/config/schema.js";
import type { Tip } from "../../src/dispatch/ports.js";
import { digest } from "../../src/ledger/record.js";
import { idFromPath, type Reading } from "../../src/packet/model.js";
import { overlay } from "../../src/packet/tree.js";
import { light } from "../support/packets.js";

export const AGENTS = ["event", "flow", "tracked", "local"] as const;

/** What a packet's author meant. The judges go by this, and never by what the reader made of the file. */
export interface Spec {
  id: string;
  /** Stays the same through edits and renames. */
  task: number;
  to: (typeof AGENTS)[number];
  idempotent: boolean;
  retries: number;
  timeout: boolean;
  needs: string[];
  reviews?: string;
  /** Its `max_visits`. */
  rounds?: number;
  /** It has a check to pass and paths to leave alone. */
  verified?: boolean;
  localOnly?: boolean;
  flaw?: "invalid" | "draft";
  /** Changes the text and nothing else. */
  revision: number;
  /** How often its id has been given to other work. */
  reuses?: number;
  /** It repeats another packet and asks for the cached result, in the same words or with its constraints reversed. */
  repeats?: "same" | "reversed";
}

export interface Commit extends Tip {
  /** By path. */
  specs: ReadonlyMap<string, Spec>;
}

export const TIMEOUT_MINUTES = 60;

/** The command of the one check. */
export const CHECK = "run-the-tests";

export function configWith(maxPerRun: number, maxRunning: number | undefined): Config {
  return configSchema.parse({
    max_per_run: maxPerRun,
    // Light packets keep the prompts short, and these need both criteria and constraints.
    rules: { "light-too-heavy": "off" },
    checks: { tests: [CHECK] },
    agents: {
      event: { target: "repository_dispatch", models: ["small", "large"], max_running: maxRunning },
      flow: { target: "workflow_dispatch", workflow: "agent.yml" },
      tracked: { target: "issue" },
      local: { target: "command", command: ["agent"], models: ["small", "large"], max_running: maxRunning },
    },
  });
}

export function taskOf({ task, reuses = 0, to }: Spec): string {
  return `Do task ${task}.${reuses} as ${to}.`;
}

function writeConstraints({ repeats }: Spec): string {
  const [doomed, spared] = repeats === "reversed" ? ["archive", "staging"] : ["staging", "archive"];
  return `### Delete\n\n- ${doomed}\n\n### Never delete\n\n- ${spared}`;
}

export function criterionOf({ revision }: Spec): string {
  return `The report follows revision ${revision}.`;
}

/** Whether a file may be sent at all. */
export function isSound(spec: Spec, { specs }: Commit): boolean {
  const copies = (id: string): number => [...specs.values()].filter((each) => each.id === id).length;
  return (
    !spec.flaw &&
    copies(spec.id) === 1 &&
    [spec.needs, spec.reviews ?? []].flat().every((id) => copies(id) > 0)
  );
}

export function commitOf(name: string, specs: ReadonlyMap<string, Spec>, config: Config): Commit {
  const files = new Map([...specs].map(([path, spec]) => [path, fileOf(spec)]));
  const tree = overlay(new Map([...files].map(([path, { bytes }]) => [path, bytes])));
  return {
    commit: name,
    specs,
    project: new Project(tree, config, { read }),
    blobId: (path) => files.get(path)?.blob ?? "",
    hashOutsidePackets: () => "",
  };
}

// The same files come up in schedule after schedule, so each is written and parsed once.
const written = new Map<string, { bytes: Uint8Array; blob: string }>();
const readings = new Map<Uint8Array, Reading>();
const parse = createReader(defaultConfig());

function fileOf(spec: Spec): { bytes: Uint8Array; blob: string } {
  const { to, idempotent, retries, timeout, needs, flaw, repeats, verified, localOnly } = spec;
  const key = JSON.stringify({ ...spec, id: undefined });
  const known = written.get(key);
  if (known) return known;
  const text = light({
    from: flaw === "invalid" ? null : "planner",
    to,
    task_summary: taskOf(spec),
    acceptance_criteria: [criterionOf(spec)],
    idempotency: { idempotent, max_retries: retries },
    timeout: timeout ? `${TIMEOUT_MINUTES}m` : null,
    depends_on: needs.length > 0 ? needs : null,
    reviews: spec.reviews ?? null,
    loop_guard: spec.rounds ? { max_hops: 20, max_visits: spec.rounds } : null,
    constraints: writeConstraints(spec),
    must_pass: verified ? ["tests"] : null,
    must_not_edit: verified ? ["config/**"] : null,
    cache_ttl: repeats ? "1d" : null,
    local_only: localOnly || null,
    draft: flaw === "draft" || null,
  });
  const file = { bytes: Buffer.from(text), blob: digest(text) };
  written.set(key, file);
  return file;
}

/** These files state no id, so their path changes nothing else in what is read. */
function read(path: string, bytes: Uint8Array): Reading {
  const reading = readings.get(bytes) ?? parse(path, bytes);
  readings.set(bytes, reading);
  return { ...reading, packet: reading.packet && { ...reading.packet, path, id: idFromPath(path) } };
}
