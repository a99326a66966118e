// The three ways to hand a task on. Each gets the same notes at the same hops, and the same model.
//
// What is not equal:
// - Only a packet can be refused, and only its writer gets further tries, whose tokens count.
// - `render` carries earlier constraints forward, so a packet is asked for the new ones only. A narrative must repeat
//   them all. That is the product, and the reason to expect a gap at five hops.
// - The benchmark writes the packet's front matter, which holds the task and none of the notes.
// - The rendered prompt asks for a receipt, which the last question has to override.
// - The trace is a few hundred tokens with no tool output, so it is shorter and cleaner than a real one.

import { check, render } from "handoff-packets";
import type { Message } from "./model.js";
import type { Task } from "./task.js";
import { type Language, WORDS } from "./words.js";

export type Ask = (messages: Message[]) => Promise<string>;

/** Takes each hop's notes. Gives what the last agent receives, or nothing if the chain was stopped. */
type Arm = (ask: Ask, language: Language, hops: string[]) => Promise<string | undefined>;

const REPAIRS = 2;

const narrative: Arm = async (ask, language, hops) => {
  let handoff = "";
  for (const notes of hops) handoff = await ask(buildRequest(language, "narrative", handoff, notes));
  return handoff;
};

const trace: Arm = async (ask, language, hops) => {
  const { labels } = WORDS[language];
  let handoff = "";
  for (const notes of hops) {
    const reply = await ask(buildRequest(language, "trace", handoff, notes));
    handoff = joinParagraphs(handoff, `${labels.notes}\n${notes}`, `${labels.reply}\n${reply}`);
  }
  return handoff;
};

const packet: Arm = async (ask, language, hops) => {
  const files: Record<string, string> = {};
  let handoff = "";
  for (const [index, notes] of hops.entries()) {
    const options = { path: `packets/hop-${index + 1}.md`, files, language };
    const request = buildRequest(language, "packet", handoff, notes);
    const source = await writePacket(ask, request, buildFrontMatter(language, index + 1), options);
    if (source === undefined) return undefined;
    handoff = render(source, options);
    files[options.path] = source;
  }
  return handoff;
};

export const ARMS = { narrative, trace, packet };
export type ArmName = keyof typeof ARMS;
export const ARM_NAMES = Object.keys(ARMS) as ArmName[];

/** The last agent's question. Nobody before it has seen the offers. */
export function buildQuestion({ language, offers }: Task, handoff: string): Message[] {
  const { task, labels, offer, choose } = WORDS[language];
  const list = [labels.offers, ...offers.map(offer)].join("\n");
  return [
    { role: "system", content: task },
    { role: "user", content: joinParagraphs(`${labels.received}\n${handoff}`, list, choose) },
  ];
}

/** The model writes the whole body, with no example and no grammar. It is shown `check`'s errors and nothing else. */
async function writePacket(
  ask: Ask,
  request: Message[],
  frontMatter: string,
  options: { path: string; files: Record<string, string>; language: Language },
): Promise<string | undefined> {
  const messages = [...request];
  for (let repairs = 0; repairs <= REPAIRS; repairs++) {
    const body = await ask(messages);
    const source = `${frontMatter}\n${body}\n`;
    const { ok, findings } = check(source, options);
    if (ok) return source;
    const errors = findings
      .filter(({ severity }) => severity === "error")
      .map(({ message }) => `- ${message}`);
    messages.push(
      { role: "assistant", content: body },
      { role: "user", content: [WORDS[options.language].repair, ...errors].join("\n") },
    );
  }
  return undefined;
}

function buildFrontMatter(language: Language, hop: number): string {
  const { task, criterion } = WORDS[language];
  return [
    "---",
    `from: agent-${hop}`,
    `to: agent-${hop + 1}`,
    ...(hop > 1 ? [`parent: hop-${hop - 1}`] : []),
    `task_summary: ${task}`,
    `acceptance_criteria: ${criterion}`,
    "provenance: https://example.com/notes",
    "idempotency: true",
    "loop_guard: 5",
    "---",
  ].join("\n");
}

function buildRequest(language: Language, arm: ArmName, handoff: string, notes: string): Message[] {
  const { task, role, labels, write } = WORDS[language];
  const received = handoff && `${labels.received}\n${handoff}`;
  return [
    { role: "system", content: `${task}\n${role}` },
    { role: "user", content: joinParagraphs(received, `${labels.notes}\n${notes}`, write[arm]) },
  ];
}

function joinParagraphs(...paragraphs: string[]): string {
  return paragraphs.filter(Boolean).join("\n\n");
}
