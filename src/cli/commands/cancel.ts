import { cancelPackets } from "../../operations/cancel.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { ledgersOf } from "../connect.js";
import type { CommandResult } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";

export function registerCancel({ ledgerCommand, help, run }: Registry): void {
  ledgerCommand(
    "cancel",
    help("Cancel packets, and whatever waits on them", "取消交接包，以及所有在等待它们的交接包"),
  )
    .argument("<ids...>", help("the packets' ids", "交接包的 id"))
    .option("--reason <text>", help("why, for the log", "原因，记入日志"))
    .action(run(cancelCommand));
}

async function cancelCommand(
  workspace: Workspace,
  ids: string[],
  { local, reason }: LedgerOptions & { reason?: string },
): Promise<CommandResult> {
  const { ok, cancelled, said } = await cancelPackets(workspace, ledgersOf(workspace, local), {
    ids,
    reason,
    rehearse: local,
  });
  return { ok, json: { cancelled }, text: said };
}
