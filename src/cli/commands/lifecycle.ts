import { packetFailures } from "../../check/messages/refusals.js";
import { allSendsSucceeded, dispatch } from "../../dispatch/dispatch.js";
import { resolve, retry } from "../../dispatch/intervene.js";
import { correctionAdvice } from "../../dispatch/messages/command-lines.js";
import { lifecycleFailures, receiptWords } from "../../dispatch/messages/lifecycle.js";
import { dispatchWords } from "../../dispatch/messages/run.js";
import { receive } from "../../dispatch/receive.js";
import { leaseToCorrect, storeReport } from "../../dispatch/report.js";
import type { Repository } from "../../operations/repository.js";
import { decodeText } from "../../packet/decode.js";
import { receiptJsonSchema, type ReceiptStatus as Settlement } from "../../packet/receipt.js";
import { inert } from "../../text/terminal.js";
import { asFailure } from "../../text/text.js";
import { logText } from "../../views/dispatch.js";
import { reconnect } from "../connect.js";
import { readInput } from "../input.js";
import { cliFailures } from "../messages.js";
import type { CommandResult } from "../output.js";
import type { Workspace } from "../workspace.js";
import { type LedgerChoice, runOutcome } from "./dispatch.js";

export async function receiveCommand(
  workspace: Workspace,
  id: string,
  { local }: LedgerChoice,
): Promise<CommandResult> {
  const received = await receive(reconnect(workspace, local).ledger, { id });
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { ...received, model: received.model ?? null, receipt_schema: receiptJsonSchema() },
    text: [
      receiptWords.received(received.id, received.attempt),
      receiptWords.reportWith(received.id, received.lease, flagsToRepeat(workspace, local)),
    ],
    document: received.prompt,
  };
}

/** Stores a receipt, and dispatches nothing. */
export async function storeReceipt(
  workspace: Workspace,
  repository: Repository,
  report: { id: string; lease: string; answer: string },
): Promise<CommandResult> {
  const { refusal, ...stored } = await repository.ledger.update((transaction) =>
    storeReport(transaction, report),
  );
  const language = workspace.languageFor();
  const error = refusal && { code: "receipt-refused", message: refusal[language] };
  return {
    ok: !refusal,
    language,
    json: { ...stored, error },
    text: [refusal ?? receiptWords.stored(stored.id, stored.state)],
  };
}

export async function reportCommand(
  workspace: Workspace,
  id: string,
  { local, lease, file }: LedgerChoice & { lease: string; file: string },
): Promise<CommandResult> {
  const bytes = await readInput(file);
  const repository = reconnect(workspace, local);
  const stored = await storeReceipt(workspace, repository, {
    id,
    lease,
    answer: decodeText(bytes) ?? bytes.toString(),
  });
  return stored.ok ? followUp(workspace, repository, stored) : stored;
}

export async function retryCommand(
  workspace: Workspace,
  id: string,
  { local, force }: LedgerChoice & { force?: boolean },
): Promise<CommandResult> {
  const run = await retry(reconnect(workspace, local), id, force === true);
  return { ...runOutcome(workspace, run), ok: allSendsSucceeded(run) };
}

export async function resolveCommand(
  workspace: Workspace,
  argument: string,
  { local, as: state, reason }: LedgerChoice & { as: Settlement; reason: string },
): Promise<CommandResult> {
  if (reason.trim() === "") throw cliFailures.blankReason();
  const id = await resolve(reconnect(workspace, local), argument, state, reason);
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { id, state },
    text: [receiptWords.resolved(id, state)],
  };
}

export async function logCommand(
  workspace: Workspace,
  id: string,
  { local }: LedgerChoice,
): Promise<CommandResult> {
  const repository = reconnect(workspace, local);
  const record = (await repository.ledger.read()).record(id);
  if (!record && repository.tip().project.pathsOf(id).length === 0) throw packetFailures.unknownPacket(id);
  const lease = record && leaseToCorrect(record);
  return {
    ok: true,
    language: workspace.languageFor(),
    json: { id: record?.id ?? id, attempts: record?.attempts ?? [], events: record?.log ?? [] },
    text: [
      record ? inert(logText(record)) : lifecycleFailures.neverSent(id).text,
      ...(lease ? [correctionAdvice(record.id, lease, flagsToRepeat(workspace, local))] : []),
    ],
  };
}

/** An advised command needs these to reach the same ledger under the same config. */
function flagsToRepeat({ options: { config } }: Workspace, local: boolean | undefined): string[] {
  return [...(local ? ["--local"] : []), ...(config === undefined ? [] : ["--config", config])];
}

async function followUp(
  workspace: Workspace,
  repository: Repository,
  stored: CommandResult,
): Promise<CommandResult> {
  try {
    const run = await dispatch(repository);
    const { json, text } = runOutcome(workspace, run);
    return {
      ...stored,
      ok: allSendsSucceeded(run),
      json: { ...json, ...stored.json },
      text: [...stored.text, ...text],
    };
  } catch (cause) {
    const { code, text } = asFailure(cause);
    const why = dispatchWords.notFollowedUp(text);
    return {
      ...stored,
      ok: false,
      json: { ...stored.json, error: { code, message: why[stored.language] } },
      text: [...stored.text, why],
    };
  }
}
