import { q, type Text, t } from "./text.js";

/** A command that can be pasted into a POSIX shell, whatever its words hold. */
export function shellLine(words: string[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quote).join(" ");
}

export function reportLine(id: string, lease: string, flags: string[] = []): string {
  return shellLine(["handoff", "report", id, "--lease", lease, "--file", "receipt.json", ...flags]);
}

export function correctionAdvice(id: string, lease: string, flags: string[] = []): Text {
  const command = q(reportLine(id, lease, flags), 1000);
  return t(`To give a corrected receipt, run ${command}.`, `要提交更正后的回执，请运行 ${command}。`);
}
