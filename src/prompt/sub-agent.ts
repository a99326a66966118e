import { t } from "../text/text.js";
import { prompt as words } from "./messages.js";

const HAND_BACK = t(
  "Leave edits in the working tree, which other agents may share. The receipt is read from your last message.",
  "把修改留在工作区，其他智能体可能也在使用它。回执从你的最后一条消息中读取。",
);

/**
 * A prompt for the outbox ends by telling its agent to run `receive` and `report`, which a hook does for a sub-agent.
 * Who will take it is not known at the claim, since `handoff answer` and `retry` claim too.
 */
export function forSubAgent(prompt: string, id: string): string {
  const outbox = words.handBack("outbox", id);
  const lastSection = prompt.lastIndexOf("\n## ");
  const ending = prompt.slice(lastSection).replace(outbox.en, HAND_BACK.en).replace(outbox.zh, HAND_BACK.zh);
  return prompt.slice(0, lastSection) + ending;
}
