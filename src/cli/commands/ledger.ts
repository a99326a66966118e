import { startLedger } from "../../dispatch/intervene.js";
import { repairLedger } from "../../dispatch/repair.js";
import { ledgerWords } from "../../ledger/messages.js";
import { connect } from "../connect.js";
import type { CommandResult } from "../output.js";
import type { Workspace } from "../workspace.js";
import type { LedgerChoice } from "./dispatch.js";

export async function ledgerInitCommand(
  workspace: Workspace,
  { local, adopt, send }: LedgerChoice & { adopt?: boolean; send?: boolean },
): Promise<CommandResult> {
  const repository = connect(workspace, local);
  const choice = adopt ? "adopt" : send ? "send" : undefined;
  const { branch, mirror, seen, hostIsClone } = await repository.store.readHeads();
  if (choice && seen && !branch && (!mirror || hostIsClone)) repository.store.forget();
  const { adopted } = await startLedger(repository, choice);
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { adopted },
    text: [ledgerWords.started(adopted.length)],
  };
}

export async function ledgerRepairCommand(
  workspace: Workspace,
  { local }: LedgerChoice,
): Promise<CommandResult> {
  const repository = connect(workspace, local);
  const { packets, inDoubt } = await repairLedger(
    repository.store,
    () => repository.tip(),
    repository.ledger.clock,
  );
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { records: packets, in_doubt: inDoubt },
    text: [ledgerWords.repaired(packets), ...(inDoubt.length > 0 ? [ledgerWords.inDoubt(inDoubt)] : [])],
  };
}
