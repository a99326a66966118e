import type { Config, TargetName } from "../config/schema.js";
import type { Packet } from "../packet/model.js";
import type { Requirements, Setup } from "../packet/verification.js";
import { codeSpan } from "../text/markdown.js";
import { shellLine } from "../text/terminal.js";
import { type Text, t } from "../text/text.js";

/** Undefined for a packet that asks for no verification. `ancestors` has the root first. */
export function gatherRequirements(
  packet: Packet,
  ancestors: Packet[],
  config: Config,
): Requirements | undefined {
  const { must_pass = [], reviews } = packet.contract;
  const may_edit = reviews === undefined ? packet.contract.may_edit : [];
  const must_not_edit = [...protectedGlobs([...ancestors, packet]).keys()];
  if (must_pass.length + must_not_edit.length === 0 && !may_edit) return undefined;
  const checks = Object.entries(config.checks)
    .filter(([name]) => must_pass.includes(name))
    .map(([name, check]) => ({ name, ...check }));
  return { checks, ...(checks.length > 0 && gatherSetup(config)), may_edit, must_not_edit };
}

export function gatherSetup({ setup }: Config): Setup {
  return { setup: setup?.command, setup_env: setup?.env };
}

/** The `must_not_edit` globs in force at the end of a chain of parents, each with the first packet that set it. */
export function protectedGlobs(chain: Packet[]): Map<string, Packet> {
  const globs = new Map<string, Packet>();
  for (const packet of chain) {
    const { must_not_edit = [], waives } = packet.contract;
    for (const glob of must_not_edit) if (!globs.has(glob)) globs.set(glob, packet);
    for (const waiver of waives) if (waiver.must_not_edit !== undefined) globs.delete(waiver.must_not_edit);
  }
  return globs;
}

const words = {
  title: t("Verification", "验证"),
  guide: t(
    "A done is verified, and becomes failed unless all of this holds. Adding, deleting and renaming are edits too, committed or not. So is what an earlier attempt left in the working tree.",
    "done 会经过验证，以下各条只要有一条不成立，就会改为 failed。新增、删除和重命名也算修改，无论是否提交；之前的尝试留在工作区里的修改同样计入。",
  ),
  check: (name: string, command: string): Text =>
    t(`The check ${name} passes: ${command}`, `检查 ${name} 通过：${command}`),
  mayEdit: (globs: string[]): Text =>
    globs.length > 0
      ? t(`You edit only ${globs.join(", ")}`, `只修改 ${globs.join("、")}`)
      : t("You edit no file", "不修改任何文件"),
  mustNotEdit: (glob: string, origin?: string): Text =>
    origin
      ? t(`You do not edit ${glob} (inherited from ${origin})`, `不修改 ${glob}（继承自 ${origin}）`)
      : t(`You do not edit ${glob}`, `不修改 ${glob}`),
  tryFirst: (command: string): Text =>
    t(
      `Where \`handoff\` is installed, ${command} tries this before you answer.`,
      `如果装有 \`handoff\`，回复前可用 ${command} 先试一遍。`,
    ),
};

/** The prompt's section on what will be verified. */
export function renderRequirements(
  packet: Packet,
  ancestors: Packet[],
  target: TargetName,
  requires?: Requirements,
): string[] {
  if (!requires) return [];
  const { checks, may_edit, must_not_edit } = requires;
  const origins = protectedGlobs([...ancestors, packet]);
  const lines = [
    ...checks.map(({ name, command }) => words.check(codeSpan(name), codeSpan(shellLine(command)))),
    ...(may_edit ? [words.mayEdit(may_edit.map((glob) => codeSpan(glob)))] : []),
    ...must_not_edit.map((glob) => {
      const origin = origins.get(glob) ?? packet;
      return words.mustNotEdit(codeSpan(glob), origin === packet ? undefined : codeSpan(origin.id));
    }),
  ];
  const { language, id } = packet;
  // A workflow's runner has the Action, and no `handoff` command.
  const isOnRunner = target === "repository_dispatch" || target === "workflow_dispatch";
  return [
    `## ${words.title[language]}`,
    words.guide[language],
    lines.map((line) => `- ${line[language]}`).join("\n"),
    ...(isOnRunner ? [] : [words.tryFirst(codeSpan(shellLine(["handoff", "verify", id])))[language]]),
  ];
}
