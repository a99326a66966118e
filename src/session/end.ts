// A sub-agent's end: its receipt is stored, or it is sent back. One that never started, or was cut off, is settled.

import { RunRepository } from "../operations/run-repository.js";
import { releaseUnstarted, settleCutOff } from "../operations/taken/cut-off.js";
import { reportForSubAgent } from "../operations/taken/sub-agent.js";
import { asFailure, joinTexts, type Text } from "../text/text.js";
import { type Glimpse, markCutOff } from "../work/holder.js";
import { unverified } from "../work/verdict/judge.js";
import { explainOverruling } from "../work/verdict/messages.js";
import type { Action, Reply, Returned, SessionEvent } from "./event.js";
import { changeHolder, findWork, openWorkspace, restorePrompts } from "./holding.js";
import { hookWords } from "./messages.js";

const MAX_SENT_BACK = 2;

const openRuns = (root: string): RunRepository => new RunRepository(openWorkspace(root), []);

export const settleIn = (root: string): Promise<void> => settleCutOff(openRuns(root));

export async function end(
  { cwd }: SessionEvent,
  { answer, wasSentBack }: Action & { kind: "ending" },
  own: Glimpse,
): Promise<Reply> {
  try {
    return await storeOrSendBack(cwd, answer, own);
  } catch (error) {
    // The caller hears only what the sub-agent says.
    const why = hookWords.notStored(own.id, asFailure(error).text);
    const sendBack = joinTexts([why, hookWords.sayAgain])[own.language];
    return { tellUser: why[own.language], sendBack: wasSentBack ? undefined : sendBack };
  }
}

/** The call that was to run the sub-agent is over, and no receipt was stored. */
export async function settleReturned(own: Glimpse, { said, isFailure, findStart }: Returned): Promise<void> {
  const repository = openRuns(own.root);
  const [start, work] = [findStart(), findWork(own)];
  // The traces are undocumented, so their absence counts only if no agent at all was seen to act.
  const isStill = work?.activity().every(({ kind }) => kind === "handoff");
  if (work && (start === "refused" || (start === "unseen" && isStill)))
    return releaseUnstarted(repository, work, said);
  if (!isFailure) {
    markCutOff(own);
    return settleCutOff(repository);
  }
  const report = { id: own.id, lease: own.holder?.lease ?? "", answer: "", failure: said };
  await reportForSubAgent(repository, report, { maySendBack: false });
}

async function storeOrSendBack(cwd: string, answer: string, own: Glimpse): Promise<Reply> {
  const { id, root, language, holder: { lease = "", timesSentBack = 0, lacksPrompt } = {} } = own;
  const repository = openRuns(root);
  // An agent's definition can give it a tree of its own, which the start's snapshot knows nothing of.
  const isElsewhere = openWorkspace(cwd).root !== root;
  const result = await reportForSubAgent(
    repository,
    { id, lease, answer, verification: isElsewhere ? unverified(hookWords.elsewhere[language]) : undefined },
    { maySendBack: timesSentBack < MAX_SENT_BACK },
  );
  if ("objection" in result) {
    changeHolder(own, { timesSentBack: timesSentBack + 1 });
    const prompt = lacksPrompt ? [restorePrompts([own])] : [];
    return { sendBack: [result.objection[language], hookWords.mend[language], ...prompt].join("\n\n") };
  }

  const { stored } = result;
  findWork(own)?.dropHolder();
  const outcome = hookWords.stored(id, stored.state);
  const overruling =
    stored.verification?.passed === false ? explainOverruling(stored.verification) : undefined;
  const why: Text | undefined = stored.refusal ?? overruling;
  // Otherwise the caller would take the sub-agent's word for the result.
  const sendBack = why && joinTexts([why, outcome, hookWords.tellCaller])[language];
  return { tellUser: outcome[language], sendBack };
}
