import { stringify } from "yaml";
import type { Files } from "./git/files.js";
import type { Repo } from "./git/repo.js";
import { createHub, type Hub, packet } from "./index.js";
import type { PacketParts } from "./packets.js";
import type { CliOptions } from "./runner/cli.js";

export const NOT_IDEMPOTENT = { idempotency: false };
export const FAILED = { status: "failed", summary: "The replay server was down.", criteria: [] };
/** Made up, and assembled here so that scanners pass this file. */
export const SECRET = ["ghp", "Zq7Lm2Xc9Vb4Nk8Rt5Yw3Hd6Fs1Gj0PaUe2o"].join("_");

export function packets(parts: Record<string, PacketParts>): Files {
  return Object.fromEntries(
    Object.entries(parts).map(([id, each]) => [`packets/${id}.md`, packet({ id, ...each })]),
  );
}

export function config(settings: object): Files {
  return { ".github/handoff.yml": stringify(settings) };
}

/** Someone at a terminal in one repository. Every command answers in JSON, except through `text`. */
export class Person {
  constructor(
    readonly hub: Hub,
    readonly repo: Repo = hub.clone(),
    private readonly options: CliOptions = {},
  ) {}

  text(...args: string[]) {
    return this.hub.cli(this.repo, args, this.options);
  }

  run(...args: string[]) {
    return this.text(...args, "--format", "json");
  }

  async dispatch(...args: string[]): Promise<string[]> {
    const { json } = await this.run("dispatch", ...args);
    if (json.error) throw new Error(json.error.message);
    return json.dispatched;
  }

  async board(...args: string[]): Promise<Record<string, { state: string; attempt: number; note: string }>> {
    const { json } = await this.run("status", ...args);
    if (json.error) throw new Error(json.error.message);
    return Object.fromEntries(json.packets.map((each: { id: string }) => [each.id, each]));
  }

  async states(...args: string[]): Promise<Record<string, string>> {
    return Object.fromEntries(
      Object.entries(await this.board(...args)).map(([id, { state }]) => [id, state]),
    );
  }

  async receive(id: string): Promise<{ lease: string; prompt: string; attempt: number }> {
    const { json } = await this.run("receive", id);
    if (json.error) throw new Error(json.error.message);
    return json;
  }

  report(id: string, lease: string, input: string | Buffer) {
    const args = ["report", id, "--lease", lease, "--file", "-", "--format", "json"];
    return this.hub.cli(this.repo, args, { ...this.options, input });
  }

  async finish(id: string, answer: string) {
    return this.report(id, (await this.receive(id)).lease, answer);
  }
}

/** A repository whose first packets have just been merged, and someone with a clone of it. */
export async function scene(files: Files, options?: CliOptions): Promise<{ hub: Hub; person: Person }> {
  const hub = await createHub();
  hub.commit(files);
  return { hub, person: new Person(hub, hub.clone(), options) };
}

/** The same, where every agent is served by the CLI through the outbox. */
export function outboxScene(parts: Record<string, PacketParts>, settings: object = {}, options?: CliOptions) {
  return scene({ ...config({ default_target: "outbox", ...settings }), ...packets(parts) }, options);
}

/** The ids in the pointers that GitHub took, in order. */
export function pointed(hub: Hub): string[] {
  return hub.github.dispatches.map((each) =>
    each.kind === "repository_dispatch" ? each.payload.id : JSON.parse(each.inputs.handoff ?? "").id,
  );
}
