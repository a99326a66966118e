import type { Packet } from "../packet/model.js";
import type { Language } from "../text/text.js";
import { prompt as words } from "./messages.js";

const CONTEXT = "[For context]:";
const ALREADY_ATTRIBUTED = /^\[For context\][:：]/i;
const CALLED = /^(\S[^:：\n]{0,60}?)(?: called| ?调用了?) ?(?:tool )?([^\s:：]{1,80})\s?[:：]\s*(.*)$/s;
const RETURNED = /^([^\s:：]{1,80}?)(?: returned| ?返回了?)\s?[:：]\s*(.*)$/s;
const SAID = /^([\p{L}\p{N}][\p{L}\p{N}_ .-]{0,39}?)(?: said| ?说)?(?::\s|\s?：|:(?=[^\0-\x7f]))\s*(.*)$/su;

/** A packet's History as attributed context, so that the receiver takes none of it for its own words. */
export function attributeHistory(packet: Packet, language: Language): string[] {
  const callers = new Map<string, string>();
  const attribute = (text: string): string => {
    const [, caller = "", tool = "", input] = CALLED.exec(text) ?? [];
    if (input !== undefined) {
      callers.set(tool, caller);
      return words.called(caller, tool, input)[language];
    }
    const [, source = "", result] = RETURNED.exec(text) ?? [];
    if (result !== undefined)
      return words.returned(callers.get(source) ?? packet.contract.from, source, result)[language];
    const [, speaker = packet.contract.from, speech = text] = SAID.exec(text) ?? [];
    return words.said(speaker, speech)[language];
  };
  return packet.history.flatMap(({ text }) => {
    // Turns written one to a line without bullets are one paragraph to Markdown.
    const turns = /^\s*(```|~~~)/m.test(text)
      ? [text]
      : text.split(/\n(?=[\p{L}\p{N}][^\n:：]{0,60}(?:: |：))/u);
    return turns.map((turn) => (ALREADY_ATTRIBUTED.test(turn) ? turn : `${CONTEXT} ${attribute(turn)}`));
  });
}

export function attributeSummary(parent: Packet, language: Language): string {
  const { from, to, task_summary } = parent.contract;
  return `${CONTEXT} ${words.asked(from, to, task_summary)[language]}`;
}
