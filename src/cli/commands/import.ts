import { type Imported, importHandoff } from "../../authoring/import.js";
import { authoringFailures, authoringWords } from "../../authoring/messages.js";
import { describeProblem } from "../../check/messages/findings.js";
import { readOptions } from "../../check/project.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { Unreadable } from "../../packet/fault.js";
import { idFromPath, LISTS } from "../../packet/model.js";
import { notInheritedNote } from "../../packet/other-sections.js";
import { languageOf, NO_FILE, PacketReader } from "../../reader/read.js";
import { readInput } from "../../system/input.js";
import type { Text } from "../../text/text.js";
import type { CommandResult } from "../output.js";
import { createPackets, refuseSecrets } from "../packet-files.js";
import type { Registry } from "../registry.js";

interface ImportOptions {
  id?: string;
  from?: string;
  to?: string;
  stdout?: boolean;
}

export function registerImport({ command, help, run }: Registry): void {
  command(
    "import",
    help(
      "Turn a free-form handoff file into a draft packet, losing nothing",
      "把自由格式的交接文件转换为草稿交接包，不丢失任何内容",
    ),
  )
    .argument(
      "<file>",
      help(
        "the file, such as HANDOFF.md, or JSON; - for standard input",
        "要转换的文件，如 HANDOFF.md，也可以是 JSON；- 表示标准输入",
      ),
    )
    .option(
      "--id <id>",
      help("the new packet's id (default: from the file's name)", "新交接包的 id（默认取自文件名）"),
    )
    .option("--from <agent>", help("the agent that hands the work over", "交出任务的智能体"))
    .option("--to <agent>", help("the agent that receives it", "接收任务的智能体"))
    .option("--stdout", help("print the packet instead of writing it", "输出交接包，不写入文件"))
    .action(run(importCommand));
}

async function importCommand(
  workspace: Workspace,
  file: string,
  { id, from, to, stdout }: ImportOptions,
): Promise<CommandResult> {
  const reader = new PacketReader(readOptions(workspace.config));
  let imported: Imported;
  try {
    const source = reader.decode(await readInput(file));
    refuseSecrets(workspace, source);
    imported = importHandoff(source, reader, { from, to });
    // An escape in JSON can hide a credential from the search above.
    refuseSecrets(workspace, imported.text);
    // The draft is longer than its source, and is of no use if that takes it past a limit.
    const { packet, faults } = reader.read(NO_FILE, Buffer.from(imported.text));
    if (!packet && faults[0]) throw new Unreadable(faults[0]);
  } catch (error) {
    throw error instanceof Unreadable ? authoringFailures.notWritten(describeProblem(error.fault)) : error;
  }
  const { text, mapped, missing, likely, not_inherited, brokenJsonAt } = imported;
  const report = {
    mapped,
    missing,
    likely,
    not_inherited,
    ...(brokenJsonAt && { invalid_json_line: brokenJsonAt }),
  };
  const language = workspace.chooseLanguage([{ language: languageOf(text) }]);
  const summary = summarise(imported);
  if (stdout) return { ok: true, language, json: { text, ...report }, text: summary, document: text };

  const name =
    id ??
    (file === "-"
      ? "handoff"
      : idFromPath(workspace.toTreePath(file))
          .toLowerCase()
          .replace(/^[_.]+|\.(txt|json)$/g, ""));
  const result = createPackets(workspace, new Map([[name, text]]), language, summary);
  return { ...result, json: { ...result.json, ...report } };
}

function summarise({ mapped, missing, likely, not_inherited, brokenJsonAt }: Imported): Text[] {
  return [
    ...(brokenJsonAt ? [authoringWords.brokenJson(brokenJsonAt)] : []),
    authoringWords.imported(mapped, missing),
    ...LISTS.flatMap((name) => {
      const sections = likely.filter(({ field }) => field === name);
      return sections.length > 0 ? [authoringWords.likely(name, sections)] : [];
    }),
    ...notInheritedNote(not_inherited),
  ];
}
