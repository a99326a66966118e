import type { SendRequest } from "../../src/dispatch/ports.js";
import type { ReceiptStatus } from "../../src/packet/receipt.js";
import { CHECK, type Commit, criterionOf, isSound, type Spec, TIMEOUT_MINUTES, taskOf } from "./branch.js";
import { Results } from "./results.js";
import { countNewResults, countSendBacks } from "./rounds.js";

export type Breach =
  | "sent twice"
  | "worked on twice"
  | "sent again unasked"
  | "sent though unsound"
  | "sent from a stale tip"
  | "sent ahead of a dependency"
  | "sent past max_per_run"
  | "done without the work"
  | "wrong result reused"
  | "wrong prompt"
  | "receipt lost"
  | "reply left out"
  | "sent on a result that was sent back"
  | "stale result unmarked"
  | "marked stale wrongly"
  | "outage counted as a failure"
  | "comment acted twice"
  | "comment lost"
  | "two replies to one comment"
  | "sent ahead of a review"
  | "left unexplained"
  | "unexpected error";

/** Noted when it begins, since it may take effect even if its process dies. Withdrawn if it is turned down. */
export interface Deed {
  id: string;
  kind: "retry" | "forced retry" | "answer" | "done" | "objection";
  /** For `objection`: who made it. */
  reviewer?: Spec;
  /** For `done`: the pull request that holds the work. */
  pull?: number;
  /** For `done`: what the agent was asked. A person speaks of whatever the file says. */
  prompt?: string;
  withdrawn?: boolean;
}

/** How things stood when a process started. */
export interface Start {
  tip: Commit;
  minutes: number;
  /** The answers and notes that had been stored, and any that this process gives. */
  replies: Words[];
  /** How many results had been sent back. */
  sentBack: number;
}

type Ending = "failed" | "blocked" | "outage";

/** What one receipt says and no other does. */
export interface Words {
  id: string;
  words: string;
}

export interface Sighting {
  id: string;
  attempt: number;
  spec: Spec;
  commit: Commit;
  blob: string;
  prompt: string;
  minutes: number;
  runStarted: number;
  /** How many deeds had begun. */
  deeds: number;
  merged: ReadonlySet<number>;
  model: string | null | undefined;
  /** Those of the packet's attempts that had ended other than `done`. An agent may report more than once. */
  endings: { attempt: number; ending: Ending }[];
}

const nameOf = (id: string, attempt: number): string => `${id} attempt ${attempt}`;

/** What targets, agents and people saw and did. It never reads the ledger. */
export class Witness {
  readonly breaches: { breach: Breach; detail: string }[] = [];
  readonly merged = new Set<number>();
  /** The attempts that reached a target, by name. */
  readonly arrived = new Map<string, Sighting>();
  /** Of each report that returned, and each answer that a command gave. */
  readonly receipts: Words[] = [];
  readonly replies: Words[] = [];
  readonly results = new Results();
  private readonly sightings: Sighting[] = [];
  private readonly deeds: Deed[] = [];
  private readonly endings: { id: string; attempt: number; ending: Ending }[] = [];
  private readonly resolvedAsBlocked = new Set<string>();
  private readonly worked = new Map<string, string>();

  constructor(private readonly commits: readonly Commit[]) {}

  expect(holds: unknown, breach: Breach, detail: string): void {
    if (!holds) this.breaches.push({ breach, detail });
  }

  begins(deed: Deed): Deed {
    this.deeds.push(deed);
    return deed;
  }

  ends(id: string, attempt: number, ending: Ending): void {
    this.endings.push({ id, attempt, ending });
  }

  blockedIds(): string[] {
    return this.endings.filter(({ ending }) => ending !== "failed").map(({ id }) => id);
  }

  resolves(id: string, outcome: ReceiptStatus): void {
    this.results.resolved.add(id);
    if (outcome === "done") this.begins({ id, kind: "done" });
    if (outcome === "blocked") this.resolvedAsBlocked.add(id);
  }

  /** An answer or a note was stored. */
  replied(reply: Words): void {
    this.replies.push(reply);
    this.receipts.push(reply);
  }

  /** A target was called, whatever then became of the request. */
  sees({ pointer, prompt }: SendRequest, start: Start, minutes: number): Sighting {
    const { id, attempt, path, model } = pointer;
    const name = nameOf(id, attempt);
    const commit = this.commits[Number(pointer.commit)] as Commit;
    const spec = commit.specs.get(path) as Spec;
    this.expect(Number(commit.commit) >= Number(start.tip.commit), "sent from a stale tip", name);
    this.expect(isSound(spec, commit), "sent though unsound", name);
    this.expect(prompt.includes(taskOf(spec)) && prompt.includes(criterionOf(spec)), "wrong prompt", name);
    this.expect(prompt.includes(CHECK) === Boolean(spec.verified), "wrong prompt", `${name}: its check`);
    for (const reply of start.replies)
      this.expect(
        reply.id !== id || prompt.includes(reply.words),
        "reply left out",
        `${name}: ${reply.words}`,
      );
    const isOutdated = start.sentBack > 0 && this.results.restsOnSentBack(id, prompt, start.sentBack);
    this.expect(!isOutdated, "sent on a result that was sent back", name);
    const sighting = {
      id,
      attempt,
      spec,
      commit,
      blob: commit.blobId(path),
      prompt,
      minutes,
      runStarted: start.minutes,
      deeds: this.deeds.length,
      merged: new Set(this.merged),
      model,
      endings: this.endings.filter((each) => each.id === id),
    };
    this.sightings.push(sighting);
    return sighting;
  }

  arrives(sighting: Sighting): void {
    const name = nameOf(sighting.id, sighting.attempt);
    this.expect(!this.arrived.has(name), "sent twice", name);
    this.arrived.set(name, sighting);
  }

  works(id: string, attempt: number, prompt: string): void {
    const name = nameOf(id, attempt);
    this.expect(!this.worked.has(name), "worked on twice", name);
    this.worked.set(name, prompt);
  }

  wasSent(id: string, words: string): boolean {
    return this.sightings.some((each) => each.id === id && each.prompt.includes(words));
  }

  findPrompt(id: string, attempt: number): string | undefined {
    return this.worked.get(nameOf(id, attempt));
  }

  /** A packet is shown as done, by its own work or with the result of `donor`. */
  judgeDone(spec: Spec, donor: string | undefined): void {
    const done = this.deeds.filter(({ kind, withdrawn }) => kind === "done" && !withdrawn);
    if (donor === undefined) {
      const isDone = done.some((deed) => deed.id === spec.id && isAbout(deed, spec));
      this.expect(isDone, "done without the work", spec.id);
      return;
    }
    const isSameQuestion = (prompt = ""): boolean =>
      prompt.includes(taskOf(spec)) &&
      prompt.includes(criterionOf(spec)) &&
      prompt.includes(CHECK) === Boolean(spec.verified) &&
      !prompt.includes("## Replies to earlier attempts") &&
      prompt.indexOf("- archive") < prompt.indexOf("- staging") === (spec.repeats === "reversed");
    const isAnswered = done.some(({ id, prompt }) => id === donor && isSameQuestion(prompt));
    this.expect(spec.repeats && isAnswered, "wrong result reused", `${spec.id}, from ${donor}`);
  }

  /** A packet is shown as blocked at the end, with this file. After an outage, an idempotent one goes again by itself. */
  judgeBlocked(id: string, attempt: number, blob: string): void {
    const name = nameOf(id, attempt);
    const sent = this.arrived.get(name);
    const wasOutage = this.endings.some(
      (each) => each.id === id && each.attempt === attempt && each.ending === "outage",
    );
    const isDue = wasOutage && sent?.spec.idempotent && sent.blob === blob && !this.results.resolved.has(id);
    this.expect(!isDue, "outage counted as a failure", name);
  }

  /** What can be judged only in hindsight, once it is known which deeds were turned down. */
  concludes(): void {
    for (const sighting of this.sightings) {
      this.judgeDependencies(sighting);
      this.judgeReviews(sighting);
      this.judgeOutages(sighting);
    }
    const arrivals = [...this.arrived.values()].sort((a, b) => a.attempt - b.attempt);
    for (const id of new Set(arrivals.map((each) => each.id)))
      this.judgeRepeats(arrivals.filter((each) => each.id === id));
    const originals = arrivals.filter(({ spec }) => !spec.repeats);
    for (const first of originals.filter(({ attempt }) => attempt === 1)) {
      const twin = originals.find((each) => taskOf(each.spec) === taskOf(first.spec) && each.id !== first.id);
      const asked = this.deeds.some(
        ({ id, kind, withdrawn }) => (id === first.id || id === twin?.id) && kind !== "done" && !withdrawn,
      );
      this.expect(!twin || asked, "sent again unasked", `${first.id}, under two names`);
    }
    for (const [name, prompt] of this.worked)
      this.expect(prompt === (this.arrived.get(name)?.prompt ?? prompt), "wrong prompt", name);
  }

  private judgeDependencies(sighting: Sighting): void {
    for (const id of sighting.spec.needs) {
      const needed = [...sighting.commit.specs.values()].find((spec) => spec.id === id);
      const isOver = this.deedsBefore(sighting, id)
        .filter((deed) => needed && isAbout(deed, needed))
        .some(({ kind, pull }) => kind === "done" && (pull === undefined || sighting.merged.has(pull)));
      this.expect(isOver, "sent ahead of a dependency", `${sighting.id} before ${id}`);
    }
  }

  /** A reviewer comes after the work, and a dependant after each reviewer has approved the very result that it gets. */
  private judgeReviews(sighting: Sighting): void {
    const { id, spec, commit, prompt } = sighting;
    const findDone = (other: string): Deed[] =>
      this.deedsBefore(sighting, other).filter(({ kind }) => kind === "done");
    if (spec.reviews) this.expect(findDone(spec.reviews).length > 0, "sent ahead of a dependency", id);
    for (const reviewer of [...commit.specs.values()].filter(({ reviews = "" }) =>
      spec.needs.includes(reviews),
    )) {
      const used = this.results.quotedIn(id, prompt).filter(([, result]) => result.id === reviewer.reviews);
      const approves = (deed: Deed): boolean => used.every(([words]) => deed.prompt?.includes(words) ?? true);
      this.expect(
        findDone(reviewer.id).some(approves),
        "sent ahead of a review",
        `${id} before ${reviewer.id}`,
      );
    }
  }

  /** An attempt that only outages came before gets the first model, and hears of no failure. */
  private judgeOutages({ id, attempt, spec, model, prompt, endings }: Sighting): void {
    // An outage is not recorded as one if a timeout or a person got there first.
    if (attempt === 1 || spec.timeout || this.wasTouched(id)) return;
    if (endings.filter(({ ending }) => ending === "outage").length < attempt - 1) return;
    this.expect(
      model === "small" && !prompt.includes("at this task"),
      "outage counted as a failure",
      nameOf(id, attempt),
    );
  }

  private wasTouched(id: string): boolean {
    return this.results.resolved.has(id) || this.deeds.some((deed) => deed.id === id && deed.kind !== "done");
  }

  /** Each repeat that the packet does not allow by itself uses up one request from a person, or one round of a review. */
  private judgeRepeats(arrivals: Sighting[]): void {
    const needed = { any: 0, forced: 0, answers: 0 };
    for (const sighting of arrivals) {
      const { id, attempt } = sighting;
      // Absent when its sender died between the claim and the send.
      const before = this.arrived.get(nameOf(id, attempt - 1));
      if (attempt === 1 || mayRepeat(sighting, before)) continue;
      const deeds = this.deedsBefore(sighting, id);
      // An answer counts only for an attempt that may have been blocked.
      const wasBlocked =
        this.resolvedAsBlocked.has(id) || endedIn(sighting, "blocked") || endedIn(sighting, "outage");
      if (wasBlocked && deeds.filter(({ kind }) => kind === "answer").length > needed.answers) {
        needed.answers++;
        continue;
      }
      needed.any++;
      if (before && !before.spec.idempotent) needed.forced++;
      const asks = deeds.filter(({ kind }) => kind === "retry" || kind === "forced retry");
      const forced = asks.filter(({ kind }) => kind === "forced retry");
      const rounds = countSendBacks(sighting, this.deeds) + countNewResults(sighting, this.deeds);
      const asked = asks.length + rounds >= needed.any && forced.length + rounds >= needed.forced;
      this.expect(asked, "sent again unasked", nameOf(id, attempt));
    }
  }

  private deedsBefore({ deeds }: Sighting, id: string): Deed[] {
    return this.deeds.slice(0, deeds).filter((deed) => deed.id === id && !deed.withdrawn);
  }
}

function isAbout({ prompt }: Deed, spec: Spec): boolean {
  return prompt === undefined || prompt.includes(taskOf(spec));
}

/** Whether the attempt before this one ended so. */
function endedIn({ attempt, endings }: Sighting, ending: Ending): boolean {
  return endings.some((each) => each.attempt === attempt - 1 && each.ending === ending);
}

function mayRepeat(sighting: Sighting, before?: Sighting): boolean {
  const { attempt, spec, blob, minutes, endings, prompt } = sighting;
  if (!spec.idempotent || blob !== (before?.blob ?? blob)) return false;
  if (endedIn(sighting, "outage")) return true;
  // A timeout runs from the claim, which no target sees.
  const earliest = before?.runStarted ?? 0;
  const hasEnded = endedIn(sighting, "failed") || (spec.timeout && minutes >= earliest + TIMEOUT_MINUTES);
  const outages = endings.filter(({ ending }) => ending === "outage").length;
  // A question is free only once a person has replied to it.
  const answered = endings.filter(
    (each) => each.ending === "blocked" && prompt.includes(`Attempt ${each.attempt} was blocked, and asked`),
  ).length;
  return hasEnded && attempt - 1 - outages - answered <= spec.retries;
}
