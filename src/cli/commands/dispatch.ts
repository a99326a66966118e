import { findingText } from "../../check/messages/findings.js";
import { type DispatchRun, languageSources } from "../../dispatch/dispatch.js";
import { hasWorkBeyond } from "../../git/clone.js";
import { dispatchPackets, forgetRehearsal } from "../../operations/dispatch.js";
import type { Repository } from "../../operations/repository.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import type { Text } from "../../text/text.js";
import { boardText } from "../../views/board.js";
import { readBoard } from "../../views/board-rows.js";
import { runEvents, runTotal } from "../../views/dispatch.js";
import { blockingFindings, dispatchJson } from "../../views/ledger-json.js";
import { ledgersOf } from "../connect.js";
import { jobsOption } from "../jobs-option.js";
import { cliFailures, cliWords } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import type { LedgerOptions, Registry } from "../registry.js";

export function registerDispatch({ ledgerCommand, help, run }: Registry): void {
  ledgerCommand(
    "dispatch",
    help(
      "Send the default branch's ready packets to their command and outbox agents",
      "把默认分支上就绪的交接包发给 command 和 outbox 类型的智能体",
    ),
  )
    .option(
      "--dry-run",
      help("say what would go out; write and send nothing", "只说明将发出什么，不写入也不发送"),
    )
    .option(
      "--fresh",
      help("with --local, forget the last rehearsal first", "与 --local 同用：先清空上一次演练"),
    )
    .addOption(jobsOption(help))
    .action(run(dispatchCommand));
}

async function dispatchCommand(
  workspace: Workspace,
  { local, dryRun, fresh, jobs }: LedgerOptions & { dryRun?: boolean; fresh?: boolean; jobs?: number },
): Promise<CommandResult> {
  if (fresh && (!local || dryRun)) throw cliFailures.freshNeedsLocal();
  const repository = ledgersOf(workspace, local).openForDispatch();
  if (fresh) forgetRehearsal(repository);
  const { ok, run, skipped } = await dispatchPackets(repository, { dryRun, jobs });
  const { language, json, text } = runResult(workspace, run);
  const outbox = local && !dryRun ? repository.outboxFolder : undefined;
  const notes = [...(outbox ? [cliWords.rehearsed(outbox)] : []), ...unmergedWorkNote(workspace, repository)];
  const findings = skipped.map((finding) => findingText(finding, language, paint));
  return { ok, language, json: { ...json, outbox }, text: [...findings, ...text, ...notes] };
}

export function runResult(
  workspace: Workspace,
  run: DispatchRun,
): Required<Pick<CommandResult, "language" | "json" | "text">> {
  const language = workspace.chooseLanguage(languageSources(run));
  const mentioned = new Set([...run.sent, ...run.refused, ...run.reused].map(({ id }) => id));
  const heldBack = run.statuses.filter(({ id, verdict }) => verdict && !mentioned.has(id));
  const findings = blockingFindings(run.statuses).map((finding) => findingText(finding, language, paint));
  return {
    language,
    json: dispatchJson(run, language),
    text: [
      ...findings,
      ...runEvents(run),
      boardText(readBoard(heldBack, run.view), language, paint),
      runTotal(run),
    ],
  };
}

/** Warns of packets that are in the working tree but not on the branch that is dispatched. */
export function unmergedWorkNote({ git }: Workspace, repository: Repository): Text[] {
  const { commit, project } = repository.tip();
  const branch = repository
    .defaultBranch()
    .branch.replace("refs/heads/", repository.hasRemote ? "origin/" : "");
  return hasWorkBeyond(git, commit, project.config.packets) ? [cliWords.notOnBranch(branch)] : [];
}
