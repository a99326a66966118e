import { Option } from "commander";
import { startLedger } from "../../dispatch/intervene.js";
import { repairLedger } from "../../dispatch/repair.js";
import { ledgerWords } from "../../ledger/messages.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { ledgersOf } from "../connect.js";
import type { CommandResult } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";

export function registerLedger({ program, ledgerCommand, help, run }: Registry): void {
  const parent = program
    .command("ledger")
    .description(help("Start or recover the ledger", "创建或恢复账本"))
    .helpCommand(false);
  ledgerCommand(
    "init",
    help("Start a ledger where there are packets already", "在已有交接包的仓库中创建账本"),
    { parent },
  )
    .addOption(
      new Option(
        "--adopt",
        help("treat the packets as settled, and never send them", "把现有交接包视为已了结，永不发送"),
      ).conflicts("send"),
    )
    .option("--send", help("let the next dispatch send them", "让下次分发发送它们"))
    .action(run(ledgerInitCommand));
  ledgerCommand(
    "repair",
    help(
      "Rebuild a deleted, rewound or corrupt ledger from what survives",
      "用残存的内容重建被删除、回退或损坏的账本",
    ),
    { parent },
  ).action(run(ledgerRepairCommand));
}

async function ledgerInitCommand(
  workspace: Workspace,
  { local, adopt, send }: LedgerOptions & { adopt?: boolean; send?: boolean },
): Promise<CommandResult> {
  const repository = ledgersOf(workspace, local).openForDispatch();
  const choice = adopt ? "adopt" : send ? "send" : undefined;
  const { branch, mirror, seen, hostIsClone } = await repository.store.readHeads();
  if (choice && seen && !branch && (!mirror || hostIsClone)) repository.store.forget();
  const { adopted } = await startLedger(repository, choice);
  return { ok: true, json: { adopted }, text: [ledgerWords.started(adopted.length)] };
}

async function ledgerRepairCommand(workspace: Workspace, { local }: LedgerOptions): Promise<CommandResult> {
  const repository = ledgersOf(workspace, local).openForDispatch();
  const { packets, inDoubt } = await repairLedger(
    repository.store,
    () => repository.tip(),
    repository.ledger.clock,
  );
  return {
    ok: true,
    json: { records: packets, in_doubt: inDoubt },
    text: [ledgerWords.repaired(packets), ...(inDoubt.length > 0 ? [ledgerWords.inDoubt(inDoubt)] : [])],
  };
}
