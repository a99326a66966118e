import { authoringWords } from "../../authoring/messages.js";
import { sketchNext } from "../../authoring/next.js";
import { packetText } from "../../authoring/template.js";
import { check } from "../../check/check.js";
import { packetFailures } from "../../check/messages/refusals.js";
import type { StoredReceipt } from "../../prompt/results.js";
import { asFailure, type Text } from "../../text/text.js";
import { reconnect } from "../connect.js";
import type { CommandResult } from "../output.js";
import { createPackets } from "../packet-files.js";
import type { Workspace } from "../workspace.js";
import type { LedgerChoice } from "./dispatch.js";

export async function nextCommand(
  workspace: Workspace,
  argument: string,
  id: string,
  { local, to }: LedgerChoice & { to?: string },
): Promise<CommandResult> {
  const { project, path } = workspace.locate(argument);
  const { packet: parent } = project.reading(path);
  if (!parent) throw packetFailures.notSendable(check(project, path));

  const notes: Text[] = [];
  let receipt: StoredReceipt | undefined;
  try {
    receipt = (await reconnect(workspace, local).ledger.read()).record(parent.id)?.attempts.at(-1)?.receipt;
  } catch (error) {
    // Writing needs no network. The parent alone is still a start.
    notes.push(asFailure(error).text);
  }
  if (!receipt) notes.push(authoringWords.noReceipt(parent.id));

  const sketch = sketchNext(parent, receipt, workspace.languageFor([parent]));
  const text = packetText({ ...sketch, to: to ?? sketch.to });
  return createPackets(workspace, new Map([[id, text]]), sketch.language, [...notes, authoringWords.fillIn]);
}
