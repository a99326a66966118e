import { packetText } from "../../authoring/template.js";
import { findingText } from "../../check/messages/findings.js";
import { dispatchWords, keptWords } from "../../dispatch/messages/run.js";
import { findDeadEnds } from "../../operations/recall.js";
import { runPackets } from "../../operations/run.js";
import { makeLocal } from "../../operations/run-once/make-local.js";
import { runWords } from "../../operations/run-once/messages.js";
import { makeUpId, type Typed } from "../../operations/typed-packet.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { fold, idFromPath } from "../../packet/model.js";
import { recallWords } from "../../recall/messages.js";
import { readInput } from "../../system/input.js";
import { escapeForLog, shellLine } from "../../text/terminal.js";
import { Failure, type Text } from "../../text/text.js";
import { readBoard } from "../../views/board-rows.js";
import { refusalText } from "../../views/dispatch.js";
import { findingJson } from "../../views/json.js";
import { blockingFindings } from "../../views/ledger-json.js";
import { resultJson, resultText, toResult } from "../../views/results.js";
import { ledgersOf } from "../connect.js";
import { jobsOption } from "../jobs-option.js";
import { cliFailures } from "../messages.js";
import { type CommandResult, paint } from "../output.js";
import { deadEndsJson } from "../packet-files.js";
import type { Registry } from "../registry.js";
import { readTyped, typedOptions } from "../typed-options.js";

export function registerRun({ command, help, run }: Registry): void {
  const declared = command(
    "run",
    help(
      "Run a task or packets on this machine, and print the verified result",
      "在本机运行一项任务或交接包，并输出经过验证的结果",
    ),
  ).argument("[packets...]", help("ids or files; - for standard input", "id 或文件；- 表示标准输入"));
  for (const option of [...typedOptions(help), jobsOption(help)]) declared.addOption(option);
  declared.action(run(runCommand));
}

type RunOptions = Partial<Typed> & { jobs?: number };

async function runCommand(
  workspace: Workspace,
  given: string[],
  options: RunOptions,
): Promise<CommandResult> {
  const { task, to, from, constraint, criterion, mustPass, dependsOn, jobs } = options;
  if (given.length === 0) return runTask(workspace, options);
  if (task ?? to ?? from ?? constraint ?? criterion ?? mustPass ?? dependsOn)
    throw cliFailures.packetAndTask();
  const packets = await Promise.all(
    [...new Set(given)].map(async (each) => (each === "-" ? readInput(each) : each)),
  );
  return runAndReport(workspace, packets, jobs).catch((error: unknown) => {
    const isUnknown = error instanceof Failure && error.code === "packet-unknown";
    throw isUnknown ? cliFailures.taskWithoutFlag(error) : error;
  });
}

async function runTask(workspace: Workspace, options: RunOptions): Promise<CommandResult> {
  if (options.task === undefined) throw cliFailures.needsPacket();
  const sketch = readTyped(workspace, options);
  const packet = Buffer.from(packetText(sketch));
  const deadEnds = await findDeadEnds(workspace, makeUpId(workspace, packet), options.task);
  // Said at once, while Ctrl-C still saves the work.
  for (const each of deadEnds)
    process.stderr.write(`${escapeForLog(recallWords.deadEnd(each)[sketch.language])}\n`);
  const result = await runAndReport(workspace, [packet], options.jobs);
  return { ...result, json: { ...result.json, ...deadEndsJson(deadEnds) } };
}

export async function runAndReport(
  workspace: Workspace,
  packets: (string | Uint8Array)[],
  jobs?: number,
): Promise<CommandResult> {
  const { paths, notes, warnings } = makeLocal(workspace, { packets, caller: process.env.HANDOFF_ID });
  const repository = ledgersOf(workspace).openForRun(paths);
  const { project } = repository.tip();
  // Said at once, since the agents may take long.
  const language = workspace.chooseLanguage(paths.map((path) => project.reading(path).packet));
  for (const note of notes) process.stderr.write(`${escapeForLog(note[language])}\n`);
  for (const warning of warnings) process.stderr.write(`${findingText(warning, language)}\n`);

  const ids = paths.map(idFromPath);
  const run = await runPackets(repository, ids, jobs);
  const { rows } = readBoard(run.statuses, run.view);
  const results = ids.flatMap((id) => rows.filter((row) => fold(row.id) === fold(id)));
  const shown = results.map((row) => toResult(row, run.view));
  const findings = blockingFindings(run.statuses);
  const ran = new Set([...run.sent, ...run.reused, ...run.refused].map(({ id }) => fold(id)));
  const notices: Text[] = [
    ...shown
      .filter(({ id, last }) => last && !ran.has(fold(id)))
      .map(({ id, last }) =>
        last?.state === "running"
          ? runWords.stillRunning(id)
          : run.changed.some((each) => fold(each) === fold(id))
            ? dispatchWords.changedSinceRun(id, last?.idempotent === true)
            : runWords.notAgain(
                id,
                shellLine(["handoff", "retry", id, ...(last?.idempotent ? [] : ["--force"])]),
              ),
      ),
    ...run.refused.map(refusalText),
    ...run.sent.flatMap(({ trouble }) => trouble ?? []),
    ...run.notices,
    ...shown
      .flatMap(({ id, state, last }) =>
        keptWords(id, {
          keptEdits: state === "done" ? undefined : last?.kept_edits,
          keptFiles: last?.kept_files,
        }),
      )
      .filter((kept) => !run.notices.some(({ en }) => en.includes(kept.en))),
  ];
  return {
    ok: run.changed.length === 0 && results.every(({ state, stale }) => state === "done" && !stale),
    language,
    json: {
      results: shown.map((result) => resultJson(result, language)),
      findings: [...findings, ...warnings].map((finding) => findingJson(finding, language)),
      notices: [...notes, ...notices].map((notice) => notice[language]),
    },
    text: [
      ...findings.map((finding) => findingText(finding, language, paint)),
      shown.map((result) => resultText(result, language, paint)).join("\n\n") +
        (notices.length > 0 ? "\n" : ""),
      ...notices,
    ],
  };
}
