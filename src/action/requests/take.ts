// Acts on commands and reviews before a dispatch, and replies to each after it.
import type { DispatchRun } from "../../dispatch/dispatch.js";
import { handleRequest } from "../../dispatch/requests/handle.js";
import type { Request } from "../../dispatch/requests/request.js";
import { readUnresolvedThreads } from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import { PullRequest } from "../../github/pull-request.js";
import { Writers } from "../../github/writers.js";
import type { Outcome } from "../../ledger/record.js";
import { fold } from "../../packet/model.js";
import { asFailure, joinTexts, quote } from "../../text/text.js";
import { refusalText } from "../../views/dispatch.js";
import type { ActionContext } from "../context.js";
import { planVerify, startVerify } from "../verify-again.js";
import { recordPulls, warnOfMovedBranches } from "../work-pulls.js";
import { findCommands, type Place, readCommand, refusal } from "./command.js";
import { type Activity, type Asked, findActivity } from "./find.js";
import { commandWords } from "./messages.js";

/** Nobody replies to an outsider, so every run would ask about each one again. This keeps that cost flat. */
const MAX_OUTSIDERS = 4;

export class Requests {
  /** False once something that a person asked for could not be handled. */
  ok = true;
  private readonly handled: { asked: Asked; outcome: Outcome }[] = [];
  private readonly writers: Writers;
  private followed: string[] = [];
  private activity: Activity | undefined;

  constructor(
    private readonly context: ActionContext,
    private readonly github: GitHub,
  ) {
    this.writers = new Writers(github);
  }

  /** The packets that were changed, or whose pull requests were. */
  get ids(): string[] {
    return [...this.followed, ...this.handled.flatMap(({ outcome }) => outcome.ids)];
  }

  /** A failure stops it, so that no request overtakes an earlier one. The dispatch goes on. */
  async take(): Promise<void> {
    const { context, github } = this;
    const view = await context.repository.ledger.read();
    try {
      this.activity = await findActivity(context, github, view);
      const { asked, pulls, lacksReply } = this.activity;
      this.followed = await recordPulls(context, pulls);
      const outcomes = view.findOutcomes(asked.map(({ key }) => key));
      const allowed = await this.keepWriters(asked.filter((_, at) => !outcomes[at]));
      for (const [at, each] of asked.entries()) {
        const earlier = outcomes[at];
        // A run that died may have acted and not replied.
        if (earlier && (each.isEvent || lacksReply(each)))
          this.handled.push({ asked: each, outcome: { ...earlier, ids: [] } });
        if (allowed.includes(each)) this.handled.push({ asked: each, outcome: await this.act(each) });
      }
    } catch (error) {
      this.ok = !["issue_comment", "pull_request_review"].includes(context.event.name);
      context.warn(commandWords.unread(asFailure(error).text));
    }
  }

  /** Without a `run`, the dispatch has failed. What was stored is then sent by a later one. */
  async reply(run?: DispatchRun): Promise<void> {
    const { context, github } = this;
    for (const { asked, outcome } of this.handled) {
      context.useLanguageOf(outcome.ids[0] ?? this.activity?.findIdByThread(asked.number));
      const unsent = (run?.refused ?? []).filter(({ id }) => outcome.ids.includes(id)).map(refusalText);
      const sent = run?.sent.find(({ id, trouble }) => outcome.ids.includes(id) && !trouble);
      const words = joinTexts([outcome.words, ...(sent ? [commandWords.sent(sent.to)] : []), ...unsent]);
      context.say(words);
      const text = `${outcome.ok ? "✅" : "❌"} [${quote(asked.author ?? "")}](${asked.url}): ${words[context.language]}`;
      await context.bestEffort(() => new PullRequest(github, asked.number).commentOnce(asked.key, text));
    }
    await context.bestEffort(() => warnOfMovedBranches(context, github, this.activity?.pulls ?? []));
  }

  private async keepWriters(asked: Asked[]): Promise<Asked[]> {
    const { writers } = this;
    const likelihood = ({ isEvent, isMember }: Asked): number => 2 * Number(isEvent) + Number(isMember);
    const kept: Asked[] = [];
    for (const each of asked.toReversed().sort((a, b) => likelihood(b) - likelihood(a))) {
      const { author = "" } = each;
      const mayAsk = writers.isKnown(author) || writers.refusals < MAX_OUTSIDERS;
      if (mayAsk && (await writers.has(author))) kept.push(each);
      else if (each.isEvent) this.context.say(commandWords.notAWriter(author));
    }
    return kept;
  }

  private async act(asked: Asked): Promise<Outcome> {
    const { context, github } = this;
    const origin = { key: asked.key, author: asked.author ?? "", at: asked.at };
    const command =
      asked.kind === "review"
        ? await this.readReview(asked)
        : readCommand(findCommands(asked.text), await this.findPlace(asked));
    if (command.kind !== "verify") return handleRequest(context.repository, command, origin);
    const { request, payload } = await planVerify(context, github, command.id);
    const outcome = await handleRequest(context.repository, request, origin);
    const doubt = payload && !outcome.isRepeat && (await startVerify(github, payload));
    return doubt ? { ...outcome, ok: false, words: doubt } : outcome;
  }

  /** Anyone may write in a thread, and only what writers say goes to the agent. */
  private async readReview(asked: Asked): Promise<Request> {
    const pull = this.activity?.pulls.find(({ number }) => number === asked.number);
    if (!pull) return refusal(commandWords.notOurs);
    const { id } = pull.record;
    if (pull.state !== "open") return refusal(commandWords.notOpen(id));
    const threads = [];
    for (const thread of await readUnresolvedThreads(this.github, asked.number)) {
      const comments = [];
      for (const { author, text } of thread.comments)
        if (author && (await this.writers.has(author))) comments.push({ author, text });
      if (comments.length > 0) threads.push({ ...thread, comments });
    }
    return { kind: "review", id, text: asked.text, threads, url: asked.url };
  }

  private async findPlace(asked: Asked): Promise<Place> {
    const { repository } = this.context;
    const view = repository.ledger.lastKnown;
    const own = this.activity?.findIdByThread(asked.number);
    const ids = own ? [own] : ((await new PullRequest(this.github, asked.number).stickyComment())?.ids ?? []);
    const isPacket = (id: string): boolean =>
      view.entry(id) !== undefined || repository.tip().project.findPaths(id).length > 0;
    const [asking, another] = [...view.entries.values()]
      .filter(({ last }) => own && last?.state === "blocked")
      .map(({ id }) => id)
      .filter((id) => fold(view.lastAttempt(id)?.reviews ?? id) === fold(own ?? ""));
    return { ids, asking: another ? undefined : asking, isPacket };
  }
}
