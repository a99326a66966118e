// A sub-agent's end: its receipt is stored, or it is sent back.
import type { RunRepository } from "../../operations/run-repository.js";
import { reportForSubAgent } from "../../operations/sub-agent.js";
import { Workspace } from "../../operations/workspace/workspace.js";
import { asFailure, joinTexts, type Text } from "../../text/text.js";
import { unverified } from "../../work/verdict/judge.js";
import { explainOverruling } from "../../work/verdict/messages.js";
import { ledgersOf } from "../connect.js";
import { restorePrompt } from "./compaction.js";
import type { Delegation, Delegations } from "./delegations.js";
import { hookWords } from "./messages.js";
import type { Action, HookEvent, Reply } from "./protocol.js";

const MAX_SENT_BACK = 2;

export async function end(
  event: HookEvent,
  { answer, wasSentBack }: Action & { kind: "ending" },
  own: Delegation,
  delegations: Delegations,
): Promise<Reply> {
  try {
    return await storeOrSendBack(event, answer, own, delegations);
  } catch (error) {
    // The caller hears only what the sub-agent says.
    const why = hookWords.notStored(own.id, asFailure(error).text);
    const sendBack = joinTexts([why, hookWords.sayAgain])[own.language];
    return { tellUser: why[own.language], sendBack: wasSentBack ? undefined : sendBack };
  }
}

/** The call that was to run the sub-agent failed, perhaps after part of the work. */
export async function abandon(
  own: Delegation,
  failure: string,
  delegations: Delegations,
): Promise<undefined> {
  const report = { id: own.id, lease: own.lease ?? "", answer: "", failure };
  await reportForSubAgent(connect(own), report, { maySendBack: false });
  delegations.close(own);
}

async function storeOrSendBack(
  event: HookEvent,
  answer: string,
  own: Delegation,
  delegations: Delegations,
): Promise<Reply> {
  const { id, lease = "", language, timesSentBack } = own;
  // An agent's definition can give it a tree of its own, which the start's snapshot knows nothing of.
  const isElsewhere = new Workspace({}, event.cwd).root !== own.root;
  const result = await reportForSubAgent(
    connect(own),
    { id, lease, answer, verification: isElsewhere ? unverified(hookWords.elsewhere[language]) : undefined },
    { maySendBack: timesSentBack < MAX_SENT_BACK },
  );
  if ("objection" in result) {
    const next = { ...own, timesSentBack: timesSentBack + 1 };
    delegations.save(next);
    const prompt = own.lacksPrompt ? [restorePrompt(event, next, delegations)] : [];
    return { sendBack: [result.objection[language], hookWords.mend[language], ...prompt].join("\n\n") };
  }

  const { stored } = result;
  delegations.close(own);
  const outcome = hookWords.stored(id, stored.state);
  const overruling =
    stored.verification?.passed === false ? explainOverruling(stored.verification) : undefined;
  const why: Text | undefined = stored.refusal ?? overruling;
  // Otherwise the caller would take the sub-agent's word for the result.
  const sendBack = why && joinTexts([why, outcome, hookWords.tellCaller])[language];
  return { tellUser: outcome[language], sendBack };
}

function connect({ root }: Delegation): RunRepository {
  return ledgersOf(new Workspace({}, root)).openForRun();
}
