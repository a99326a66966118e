import { shellLine } from "../../text/terminal.js";
import { quote, type Text, t } from "../../text/text.js";

export function reportLine(id: string, lease: string, flags: string[] = []): string {
  return shellLine(["handoff", "report", id, "--lease", lease, "--file", "receipt.json", ...flags]);
}

export function correctionAdvice(id: string, lease: string, flags: string[] = []): Text {
  const command = quote(reportLine(id, lease, flags), 1000);
  return t(`To give a corrected receipt, run ${command}.`, `要提交更正后的回执，请运行 ${command}。`);
}
