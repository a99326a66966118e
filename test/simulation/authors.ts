import type { Config } from "../../src/config/schema.js";
import { AGENTS, type Commit, commitOf, configWith, type Spec } from "./branch.js";
import type { Chance } from "./chance.js";

const TASKS = 4;
const CONFIGS = [configWith(20, undefined), configWith(20, 1), configWith(2, undefined), configWith(1, 2)];
const SAFETY = [
  { idempotent: false, retries: 0 },
  { idempotent: false, retries: 0 },
  { idempotent: true, retries: 0 },
  { idempotent: true, retries: 1 },
  { idempotent: true, retries: 2 },
];

/** The default branch, and the people who keep changing it. */
export class Authors {
  readonly commits: Commit[] = [];
  readonly config: Config;
  readonly reviewers: Spec[] = [];
  /** The latest version of each task, also while it is not in the tree. */
  private readonly tasks: Spec[];
  private readonly specs = new Map<string, Spec>();

  constructor(
    private readonly chance: Chance,
    rules: Config["rules"],
    private readonly localOnly: boolean,
  ) {
    const config = chance.pick(CONFIGS);
    this.config = { ...config, rules: { ...config.rules, ...rules } };
    this.tasks = Array.from({ length: TASKS }, (_, task) => ({
      id: `p${task}`,
      task,
      to: chance.pick(AGENTS),
      ...chance.pick(SAFETY),
      timeout: chance.odds(0.5),
      needs: task > 0 && chance.odds(0.4) ? [`p${chance.below(task)}`] : [],
      revision: 0,
    }));
    // An issue cannot be verified.
    for (const spec of this.tasks) spec.verified = spec.to !== "tracked" && chance.odds(0.5);
    for (const spec of this.tasks) if (chance.odds(0.75)) this.write(spec);
    this.commit();
  }

  get tip(): Commit {
    return this.commits.at(-1) as Commit;
  }

  anyId(): string {
    return this.chance.pick(this.tasks).id;
  }

  merge(): void {
    const { chance, specs } = this;
    const spec = chance.pick(this.tasks);
    const [path, copy] = [`packets/${spec.id}.md`, `packets/copies/${spec.id}.md`];
    const isPresent = specs.delete(path);
    specs.delete(copy);
    const change = isPresent
      ? chance.pick(["edited", "edited", "edited", "renamed", "renamed", "deleted", "duplicated"] as const)
      : "merged";
    if (change === "merged") this.write(spec);
    if (change === "edited") this.write({ ...spec, ...chance.pick(SAFETY), revision: 1 - spec.revision });
    if (change === "renamed") {
      // A second rename only takes the file back to its first name.
      this.write({ ...spec, id: spec.id.startsWith("p") ? `任务${spec.task}` : `p${spec.task}` });
    }
    if (change === "duplicated") specs.set(path, spec).set(copy, spec);
    chance.count(`packet ${change}`);
    this.commit();
  }

  /** Gives an id to other work, along with a new packet that needs that work. */
  reuseId(): void {
    const spec = this.chance.pick(this.tasks);
    this.specs.delete(`packets/copies/${spec.id}.md`);
    this.write({ ...spec, reuses: (spec.reuses ?? 0) + 1 });
    this.follow(spec);
    this.chance.count("id reused");
  }

  /** Adds a new packet that needs this one. */
  follow({ id, to, idempotent, retries, timeout, verified }: Spec): void {
    const task = TASKS + this.commits.length;
    this.add({
      id: `after${task}`,
      task,
      to,
      idempotent,
      retries,
      timeout,
      verified,
      needs: [id],
      revision: 0,
    });
  }

  /** Adds one or two reviewers of a new packet or an old one, and a packet that needs the work. */
  addReviews(): void {
    const { chance } = this;
    const create = (name: string, more: Partial<Spec>): Spec => {
      const task = TASKS + this.commits.length;
      const to = chance.pick(["event", "flow", "local"] as const);
      const plain = { idempotent: false, retries: 0, timeout: false, needs: [], revision: 0 };
      const spec = { id: `${name}${task}`, task, to, ...plain, ...more };
      this.add(spec);
      return spec;
    };
    const work = chance.odds(0.7) ? create("work", chance.pick(SAFETY)) : chance.pick(this.tasks);
    for (let count = chance.pick([1, 1, 2]); count > 0; count--)
      this.reviewers.push(create("review", { reviews: work.id, rounds: chance.pick([1, 2]) }));
    create("after", { needs: [work.id] });
  }

  /** Asks an idempotent packet's question again under a new id, or one that only looks like it. */
  repeat(original: Spec): void {
    const repeats = this.chance.pick(["same", "same", "reversed"] as const);
    const verified = original.verified || (original.to !== "tracked" && this.chance.odds(0.15));
    this.add({ ...original, id: `again${this.commits.length}`, repeats, verified });
    this.chance.count(repeats === "same" ? "packet repeated" : "packet reversed");
  }

  private add(spec: Spec): void {
    this.specs.set(`packets/${spec.id}.md`, { ...spec, flaw: undefined });
    this.commit();
  }

  private write(spec: Spec): void {
    const flaw = this.chance.odds(0.15) ? this.chance.pick(["invalid", "draft"] as const) : undefined;
    if (flaw) this.chance.count(`packet ${flaw}`);
    const written = { ...spec, flaw };
    this.tasks[spec.task] = written;
    this.specs.set(`packets/${spec.id}.md`, written);
  }

  private commit(): void {
    const specs = new Map(
      [...this.specs].map(([path, spec]) => [path, { ...spec, localOnly: this.localOnly }]),
    );
    this.commits.push(commitOf(String(this.commits.length), specs, this.config));
  }
}
