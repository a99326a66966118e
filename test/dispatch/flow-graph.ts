import { Project } from "../../src/check/project.js";
import { requireSendable } from "../../src/check/sendable.js";
import { defaultConfig } from "../../src/config/schema.js";
import { gatherPromptInput, unsentAttempt } from "../../src/dispatch/prepare/prepare.js";
import { sentPackets } from "../../src/dispatch/sent.js";
import { LedgerView } from "../../src/ledger/view.js";
import { bareReceipt } from "../../src/packet/receipt.js";
import { overlay } from "../../src/packet/tree.js";
import { renderPrompt } from "../../src/prompt/prompt.js";
import { COMMIT } from "../check/project.js";

/** Packets and a ledger in memory. `receipts` has the parts of each attempt's receipt, and its `prose`, by id. */
export function graphOf(texts: Record<string, string>, receipts: Record<string, object[]> = {}) {
  const files = new Map(Object.entries(texts).map(([id, text]) => [`packets/${id}.md`, Buffer.from(text)]));
  const project = new Project(overlay(files), defaultConfig());
  const tip = { project, commit: COMMIT, blobId: () => "b", hashOutsidePackets: () => "" };
  const records = Object.entries(receipts).map(([id, all]) => ({
    id,
    log: all.flatMap(({ prose: kept }, index) =>
      kept ? { at: "", event: "reported", attempt: index + 1, kept, nonce: "n" } : [],
    ),
    attempts: all.map(({ verification, prose: _, ...parts }, index) => {
      const receipt = { ...bareReceipt("done", `Finished ${id}.`), ...parts };
      const unsent = unsentAttempt(id, tip, { now: new Date(0), nonce: "n" });
      return {
        ...unsent,
        number: index + 1,
        state: receipt.status,
        settled_by: "receipt",
        receipt,
        verification,
      };
    }),
  }));
  const stored = LedgerView.absent().with(records, { id: "n", sequence: 0 }).files;
  const recordsRead: string[] = [];
  const view = LedgerView.open({
    version: "1",
    read: (paths) => {
      recordsRead.push(...paths.filter((path) => path.startsWith("records/")));
      return paths.map((path) => stored.get(path));
    },
  });
  const input = (id: string) =>
    gatherPromptInput(project, requireSendable(project, `packets/${id}.md`, sentPackets(view)), COMMIT, view);
  return { project, view, recordsRead, input, render: (id: string) => renderPrompt(input(id)) };
}

export const section = (prompt: string, title: string): string =>
  prompt.split(/^## /m).find((part) => part.startsWith(`${title}\n`)) ?? "";
export const count = (prompt: string, text: string): number => prompt.split(text).length - 1;
