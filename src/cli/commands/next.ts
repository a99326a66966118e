import { authoringWords } from "../../authoring/messages.js";
import { sketchNext } from "../../authoring/next.js";
import { packetText } from "../../authoring/template.js";
import { requireReadable } from "../../check/sendable.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import type { StoredReceipt } from "../../prompt/results.js";
import { asFailure, type Text } from "../../text/text.js";
import { ledgersOf } from "../connect.js";
import type { CommandResult } from "../output.js";
import { createPackets } from "../packet-files.js";
import type { LedgerOptions, Registry } from "../registry.js";

export function registerNext({ ledgerCommand, help, run }: Registry): void {
  ledgerCommand(
    "next",
    help(
      "Write the next hop, prefilled from its parent and the parent's receipt",
      "生成下一跳，并用上一跳及其回执预先填写",
    ),
  )
    .argument("<parent>", help("the packet whose work produced this one", "产生此交接包的上一跳"))
    .argument("<id>", help("the packet's id", "交接包的 id"))
    .option("--to <agent>", help("the agent that receives it", "接收任务的智能体"))
    .action(run(nextCommand));
}

async function nextCommand(
  workspace: Workspace,
  argument: string,
  id: string,
  { local, to }: LedgerOptions & { to?: string },
): Promise<CommandResult> {
  const { project, path } = workspace.locate(argument);
  const parent = requireReadable(project, path);

  const notes: Text[] = [];
  let receipt: StoredReceipt | undefined;
  try {
    receipt = (await ledgersOf(workspace, local).openHolding(parent.id).ledger.read())
      .record(parent.id)
      ?.attempts.at(-1)?.receipt;
  } catch (error) {
    // This must work offline, so without the ledger the packet is prefilled from the parent alone.
    notes.push(asFailure(error).text);
  }
  if (!receipt) notes.push(authoringWords.noReceipt(parent.id));

  const sketch = sketchNext(parent, receipt, workspace.chooseLanguage([parent]));
  const text = packetText({ ...sketch, to: to ?? sketch.to });
  return createPackets(workspace, new Map([[id, text]]), sketch.language, [...notes, authoringWords.fillIn]);
}
