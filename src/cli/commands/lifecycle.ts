import { Option } from "commander";
import { type DispatchRun, planInput } from "../../dispatch/dispatch.js";
import { correctionAdvice } from "../../dispatch/messages/command-lines.js";
import { lifecycleFailures, receiptWords } from "../../dispatch/messages/lifecycle.js";
import { answerStored } from "../../dispatch/messages/replies.js";
import { allStatuses } from "../../dispatch/plan.js";
import { leaseToCorrect } from "../../dispatch/report.js";
import {
  answerPacket,
  readLog,
  reportReceipt,
  resolvePacket,
  retryPacket,
} from "../../operations/lifecycle.js";
import type { Repository } from "../../operations/repository.js";
import { excuseReceiptFile } from "../../operations/taken/received-work.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { decodeText } from "../../packet/decode.js";
import { RECEIPT_STATUSES, type ReceiptStatus } from "../../packet/receipt.js";
import { takePacket } from "../../session/take.js";
import { readInput } from "../../system/input.js";
import { escapeForLog } from "../../text/terminal.js";
import type { Text } from "../../text/text.js";
import { logText, nextStepTexts } from "../../views/dispatch.js";
import { logJson, receivedJson, reportedJson } from "../../views/ledger-json.js";
import { explainOverruling } from "../../work/verdict/messages.js";
import { ledgersOf } from "../connect.js";
import { cliFailures } from "../messages.js";
import type { CommandResult } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";
import { runResult } from "./dispatch.js";

export function registerLifecycle({ ledgerCommand, help, run }: Registry): void {
  const id = ["<id>", help("the packet's id", "交接包的 id")] as const;
  ledgerCommand("log", help("Show a packet's events and receipts", "显示交接包的事件和回执"))
    .argument(...id)
    .action(run(logCommand));
  ledgerCommand(
    "receive",
    help(
      "Take a sent packet, or one of the working tree, once: prints its prompt and a lease",
      "领取已发出的或工作区中的交接包（仅一次）：输出提示词和租约",
    ),
  )
    .argument(...id)
    .action(run(receiveCommand));
  ledgerCommand(
    "report",
    help("Store a receipt, then dispatch what it unblocks", "保存回执，然后分发因此解除阻塞的交接包"),
  )
    .argument(...id)
    .requiredOption("--lease <lease>", help("the lease that receive gave", "receive 给出的租约"))
    .requiredOption("--file <file>", help("the receipt; - for standard input", "回执文件；- 表示标准输入"))
    .action(run(reportCommand));
  ledgerCommand("retry", help("Send a packet again, as it now stands", "按交接包现在的内容重新发送"))
    .argument(...id)
    .option("--force", help("although its last attempt was not idempotent", "即使上一次尝试不是幂等的"))
    .option("--note <text>", help("why the work goes back, for the agent", "退回的原因，供智能体阅读"))
    .option("--to <agent>", help("another agent takes over the work so far", "由另一个智能体接手已有的工作"))
    .action(run(retryCommand));
  ledgerCommand("answer", help("Answer a blocked packet, and send it again", "回答受阻的交接包，并重新发送"))
    .argument(...id)
    .argument("<text>", help("the answer", "回答"))
    .action(run(answerCommand));
  ledgerCommand(
    "resolve",
    help("Settle a packet by hand, whatever its state", "手动了结交接包，无论其状态如何"),
  )
    .argument(...id)
    .addOption(
      new Option("--as <state>", help("the state to give it", "要设定的状态"))
        .choices(RECEIPT_STATUSES)
        .makeOptionMandatory(),
    )
    .requiredOption("--reason <text>", help("why, for the log", "原因，记入日志"))
    .action(run(resolveCommand));
}

async function logCommand(
  workspace: Workspace,
  id: string,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const record = await readLog(ledgersOf(workspace, local).openHolding(id), id, { allowUnsent: true });
  const lease = leaseToCorrect(record);
  const log = record.log.length > 0 ? escapeForLog(logText(record)) : lifecycleFailures.neverSent(id).text;
  const advice = lease ? [correctionAdvice(record.id, lease, flagsToRepeat(workspace, local))] : [];
  return { ok: true, json: logJson(record), text: [log, ...advice] };
}

async function receiveCommand(
  workspace: Workspace,
  id: string,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const received = await takePacket(workspace, ledgersOf(workspace, local), id);
  const text = [
    ...received.notes,
    receiptWords.received(received.id, received.attempt),
    receiptWords.reportWith(received.id, received.lease, flagsToRepeat(workspace, local)),
  ];
  return { ok: true, json: receivedJson(received), text, document: received.prompt };
}

async function reportCommand(
  workspace: Workspace,
  id: string,
  { local, lease, file }: LedgerOptions & { lease: string; file: string },
): Promise<CommandResult> {
  const bytes = await readInput(file);
  excuseReceiptFile(workspace.git, lease, workspace.toTreePath(file));
  const report = { id, lease, answer: decodeText(bytes) ?? bytes.toString() };
  const { ok, stored, run, failure } = await reportReceipt(
    ledgersOf(workspace, local).openHolding(id),
    report,
    {
      dispatchReleased: true,
    },
  );
  const { json, text = [] } = run ? runResult(workspace, run) : {};
  // The last line is the total, which says nothing where the receipt released nothing.
  const followed = run?.sent.length === 0 ? text.slice(0, -1) : text;
  const overruling = stored.verification?.passed === false ? [explainOverruling(stored.verification)] : [];
  return {
    ok: ok && overruling.length === 0,
    json: { ...json, ...reportedJson(stored, workspace.chooseLanguage(), failure) },
    text: [
      stored.refusal ?? receiptWords.stored(stored.id, stored.state),
      ...overruling,
      ...(failure ? [failure.text] : followed),
    ],
  };
}

async function retryCommand(
  workspace: Workspace,
  id: string,
  { local, force, note, to }: LedgerOptions & { force?: boolean; note?: string; to?: string },
): Promise<CommandResult> {
  const repository = ledgersOf(workspace, local).openHolding(id);
  const { ok, run } = await retryPacket(repository, id, { force, note, to });
  const result = runResult(workspace, run);
  return { ...result, ok, text: [...result.text, ...nextSteps(repository, run, id)] };
}

async function answerCommand(
  workspace: Workspace,
  argument: string,
  answer: string,
  { local }: LedgerOptions,
): Promise<CommandResult> {
  const asked = { id: argument, text: answer };
  const repository = ledgersOf(workspace, local).openHolding(argument);
  const { ok, id, run, failure } = await answerPacket(repository, asked, {
    dispatchReleased: true,
  });
  const { language = workspace.chooseLanguage(), json, text = [] } = run ? runResult(workspace, run) : {};
  return {
    ok,
    language,
    json: { ...json, id, error: failure && { code: failure.code, message: failure.text[language] } },
    text: [
      answerStored(id),
      ...(failure ? [failure.text] : text),
      ...(run ? nextSteps(repository, run, id) : []),
    ],
  };
}

function nextSteps(repository: Repository, { view }: DispatchRun, id: string): Text[] {
  const input = planInput(repository, view);
  return nextStepTexts(allStatuses(input), id, input.policy.inWorkingTree);
}

async function resolveCommand(
  workspace: Workspace,
  argument: string,
  { local, as: state, reason }: LedgerOptions & { as: ReceiptStatus; reason: string },
): Promise<CommandResult> {
  if (reason.trim() === "") throw cliFailures.blankReason();
  const asked = { id: argument, state, reason };
  const repository = ledgersOf(workspace, local).openHolding(argument);
  const { ok, id } = await resolvePacket(repository, asked, { dispatchReleased: false });
  const kept = state === "done" ? repository.ledger.lastKnown.lastAttempt(id)?.kept_edits : undefined;
  const warning = kept ? [receiptWords.resolvedWithKeptEdits(kept)] : [];
  return { ok, json: { id, state }, text: [receiptWords.resolved(id, state), ...warning] };
}

/** A command that we suggest needs these flags to reach the same ledger under the same config. */
function flagsToRepeat({ options: { config } }: Workspace, local: boolean | undefined): string[] {
  return [...(local ? ["--local"] : []), ...(config === undefined ? [] : ["--config", config])];
}
