// What a person does at a terminal or through the form, where a refusal is thrown.
import { ledgerFailures } from "../ledger/messages.js";
import { settle } from "../ledger/transitions.js";
import { idFromPath } from "../packet/model.js";
import type { ReceiptStatus } from "../packet/receipt.js";
import { type DispatchRun, dispatch } from "./dispatch.js";
import type { DispatchPorts } from "./ports.js";
import { unsentAttempt } from "./prepare/prepare.js";
import { type Handled, handleRequest } from "./requests/handle.js";

/** Asks for the tip's version to be sent, and sends it if this sender serves its agent. */
export async function retry(
  ports: DispatchPorts,
  id: string,
  force: boolean,
  note?: string,
  to?: string,
): Promise<DispatchRun> {
  const { remarks = [] } = await handleRequest(ports, { kind: "retry", id, force, text: note, to });
  const run = await dispatch(ports, { only: [id] });
  return { ...run, notices: [...remarks, ...run.notices] };
}

/** Stores the answer to a blocked packet, which the next dispatch then sends. */
export function answer(ports: DispatchPorts, id: string, text: string): Promise<Handled> {
  return handleRequest(ports, { kind: "answer", id, text });
}

/** Settles a packet in any state, sent or not. Gives its id as the ledger spells it. */
export async function resolve(
  ports: DispatchPorts,
  id: string,
  state: ReceiptStatus,
  reason: string,
): Promise<string> {
  return (await handleRequest(ports, { kind: "resolve", id, state, reason })).ids[0] ?? id;
}

/** Starts a ledger. `adopt` records every packet as done, but for drafts and those with a result file; otherwise the next dispatch sends them. */
export function startLedger(
  ports: DispatchPorts,
  choice: "adopt" | "send" | undefined,
): Promise<{ adopted: string[] }> {
  return ports.ledger.update(
    (transaction) => {
      if (transaction.view.exists) throw ledgerFailures.exists();
      const tip = ports.tip();
      const { project } = tip;
      if (!choice && project.paths.length > 0) throw ledgerFailures.missing();
      if (choice !== "adopt") return { adopted: [] };
      project.preload(project.paths);
      const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
      const adopted = ids.filter(
        (id) => !project.find(id)?.contract.draft && !transaction.view.hasResultFile(id),
      );
      for (const id of adopted) {
        const record = transaction.change(id, "adopted", 0);
        settle(transaction, record, "done", "adoption", { unsent: unsentAttempt(id, tip, transaction) });
      }
      return { adopted };
    },
    { mayStart: () => true },
  );
}
