import { verifyPacket } from "../../operations/verify.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { verificationJson } from "../../views/verification.js";
import { describeCheck, explainVerification, verifyWords } from "../../work/verdict/messages.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

export function registerVerify({ command, help, run }: Registry): void {
  command(
    "verify",
    help(
      "Run a packet's checks on the working tree, and judge the edits",
      "在工作区运行交接包的检查，并核对修改范围",
    ),
  )
    .argument("<packet>", help("an id or a path", "id 或路径"))
    .option(
      "--base <rev>",
      help(
        "measure edits from this commit; by default from the running attempt's start, or else HEAD",
        "从这个提交起计算修改；默认从进行中的尝试开始时算起，否则从 HEAD 算起",
      ),
    )
    .action(run(verifyCommand));
}

async function verifyCommand(
  workspace: Workspace,
  name: string,
  { base }: { base?: string },
): Promise<CommandResult> {
  const { id, language, base: revision, verification } = await verifyPacket(workspace, name, base);
  return {
    ok: verification.passed,
    language,
    json: { id, base: revision ?? null, verification: verificationJson(verification) },
    text: [
      ...verification.checks.filter(({ outcome }) => outcome === "passed").map(describeCheck),
      explainVerification(verification),
      verifyWords.verdict(id, verification, revision),
    ],
  };
}
