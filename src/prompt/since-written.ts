// What the receiver of a working-tree packet is told about the time between its writing and now.
import type { Labels } from "../packet/corrections.js";
import { codeSpan } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { type Language, quote, quoteAll, type Text, t } from "../text/text.js";

interface Head {
  branch?: string;
  commit?: string;
}

export interface SinceWritten {
  written: Head;
  now: Head;
  /** The files that were not committed then. */
  uncommitted: string[];
  /** Undefined if that commit is gone, so that nothing can be compared. */
  changed: string[] | undefined;
}

const MAX_NAMED = 30;

const name = ({ branch, commit }: Head): string =>
  [branch && quote(branch), commit && codeSpan(commit.slice(0, 7))].filter(Boolean).join(" @ ");
const list = (paths: string[], separator?: string): string =>
  quoteAll(paths.slice(0, MAX_NAMED), separator) +
  (paths.length > MAX_NAMED ? ` (+${paths.length - MAX_NAMED})` : "");

const words = {
  title: t("Since this was written", "写下之后的变化"),
  heads: (written: Head, now: Head): Text =>
    name(written) === name(now)
      ? t(`It was written at ${name(now)}, where you are now.`, `它写于 ${name(now)}，也就是你现在的位置。`)
      : t(
          `It was written at ${name(written)}, and you are at ${name(now)}.`,
          `它写于 ${name(written)}，而你现在位于 ${name(now)}。`,
        ),
  otherBranch: t(
    "That is another branch. If the earlier work is missing here, report blocked and ask the user to switch back: a switch of your own counts as your edits.",
    "这是另一个分支。如果这里缺少之前的工作，请报告 blocked 并请用户切换回去：你自己切换分支会算作你的修改。",
  ),
  uncommitted: (paths: string[]): Text =>
    t(`Not committed then: ${list(paths)}`, `当时尚未提交：${list(paths, "、")}`),
  changed: (paths: string[]): Text =>
    paths.length > 0
      ? t(`Changed since: ${list(paths)}`, `此后有改动：${list(paths, "、")}`)
      : t("No file has changed since.", "此后没有文件改动。"),
  gone: t(
    "That commit is no longer in this clone, so any file may have changed. Check each conclusion before you rely on it.",
    "该提交已不在本克隆中，任何文件都可能已经改动。依据每条结论之前请先核实。",
  ),
  mark: (paths: string[]): Text =>
    t(`(check again: ${list(paths)} changed) `, `（请重新核实：${list(paths, "、")} 已改动）`),
};

/** Adds a section before the last, and marks each conclusion that cites a changed file. */
export function withSinceWritten(
  prompt: string,
  { written, now, uncommitted, changed }: SinceWritten,
  labels: Labels,
  language: Language,
): string {
  const lines = [
    words.heads(written, now),
    ...(written.branch && written.branch !== now.branch ? [words.otherBranch] : []),
    ...(uncommitted.length > 0 ? [words.uncommitted(uncommitted)] : []),
    changed ? words.changed(changed) : words.gone,
  ];
  const marked = prompt.replace(/^[-| ]*(F\d+): /gm, (start, label: string) => {
    const cited = (changed ?? []).filter((path) => cites(labels[label] ?? "", path));
    return cited.length > 0 ? start + words.mark(cited)[language] : start;
  });
  const section = `\n## ${words.title[language]}\n\n${lines.map((line) => `- ${line[language]}`).join("\n")}\n`;
  const last = marked.lastIndexOf("\n## ");
  return marked.slice(0, last) + maskSecrets(section) + marked.slice(last);
}

/** By its path, by the end of its path as in `key.ts:14`, or by a folder above it as in `src/cache/`. */
function cites(text: string, path: string): boolean {
  const steps = path.split("/");
  const names = [
    ...steps.map((_, index) => steps.slice(index).join("/")),
    ...steps.slice(1).map((_, index) => `${steps.slice(0, index + 1).join("/")}/`),
  ];
  return names.some((each) => {
    const parts = text.split(each);
    return parts
      .slice(1)
      .some((after, index) => !/(?:[\w.-]|\w\/)$/.test(parts[index] ?? "") && !/^\.?[\w/-]/.test(after));
  });
}
