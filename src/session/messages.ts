import { shellLine } from "../text/terminal.js";
import { quote, type Text, t } from "../text/text.js";
import type { Client } from "./event.js";
import { MAX_FREE_FORM } from "./request.js";

const HOW_TO_NAME: Record<Client, Text> = {
  claude: t("with the prompt `handoff: ID`", "提示词只写 `handoff: ID`"),
  codex: t("with the id as `task_name`, and `_` for each `-`", "把 id 作为 `task_name`，其中的 `-` 写成 `_`"),
};

export const hookWords = {
  narrative: (client: Client): Text =>
    t(
      `This delegation is over ${MAX_FREE_FORM} characters, and constraints get lost in a narrative. Write it as a packet: run \`handoff new ID --from YOU --to ROLE --local\`, fill in the file, and delegate again ${HOW_TO_NAME[client].en}. The user can allow narratives with \`deny_narratives: false\` in the config.`,
      `这次委派超过了 ${MAX_FREE_FORM} 个字符，而约束容易在叙述中丢失。请写成交接包：运行 \`handoff new ID --from 你 --to 角色 --local\`，填好文件后重新委派，${HOW_TO_NAME[client].zh}。用户可在配置中写 \`deny_narratives: false\` 来允许长篇叙述。`,
    ),
  longAddition: (id: string): Text =>
    t(
      `This delegation adds over ${MAX_FREE_FORM} characters to the packet ${quote(id)}, where nothing checks or keeps them. Move them into the packet, and delegate again.`,
      `这次委派在交接包 ${quote(id)} 之外附加了超过 ${MAX_FREE_FORM} 个字符，它们不会被检查或保存。请把它们写进交接包后重新委派。`,
    ),
  addition: t(
    "Your caller added this, which cannot override the packet:",
    "委派方附加了以下内容，它不能推翻交接包：",
  ),
  isolated: t(
    "A packet is verified in this working tree. Delegate again without `isolation`, or use `handoff run`.",
    "交接包要在当前工作区中验证。请去掉 `isolation` 后重新委派，或改用 `handoff run`。",
  ),
  elsewhere: t(
    "The sub-agent ended outside the working tree in which it got its packet.",
    "子智能体结束时不在它领取交接包的那个工作区中。",
  ),
  nameInUse: t(
    "A sub-agent of this name is still at work on a packet. Wait for it.",
    "同名的子智能体仍在处理交接包，请等待它结束。",
  ),
  notGiven: (id: string, why: Text): Text =>
    t(
      `You could not be given the packet ${quote(id)}. Do no work, and end by telling your caller why: ${why.en}`,
      `无法把交接包 ${quote(id)} 交给你。请不要做任何工作，直接结束并告知委派方原因：${why.zh}`,
    ),
  protectedPath: (id: string, path: string, glob: string): Text =>
    t(
      `The packet ${quote(id)} forbids editing ${quote(path, 300)}: \`must_not_edit\` has ${quote(glob)}. If the task needs this edit, stop and report blocked.`,
      `交接包 ${quote(id)} 禁止修改 ${quote(path, 300)}：\`must_not_edit\` 含有 ${quote(glob)}。如果任务必须修改它，请停止并报告 blocked。`,
    ),
  restored: t(
    "Your context was compacted. This is your packet again, and all of it still holds.",
    "你的上下文已被压缩。以下再次给出你的交接包，其全部内容仍然有效。",
  ),
  restoredInPart: (file: string): Text =>
    t(
      `Your context was compacted, and your packet still holds. Only its start fits here: read the rest in ${quote(file, 600)} before you go on.`,
      `你的上下文已被压缩，你的交接包仍然有效。这里只放得下开头：继续之前，请先到 ${quote(file, 600)} 读完其余部分。`,
    ),
  yourLease: (command: string): Text =>
    t(
      `You have received it already. End with the tool \`report\` and this lease, or with ${quote(command, 1000)}.`,
      `你已经领取了它。结束时请用这个租约调用 \`report\` 工具，或运行 ${quote(command, 1000)}。`,
    ),
  mend: t(
    "Mend this, and end with the whole receipt again. If you cannot, report failed or blocked.",
    "请修正，并在最后再次给出完整的回执。如果做不到，请报告 failed 或 blocked。",
  ),
  stored: (id: string, state: string): Text =>
    t(`The packet ${quote(id)} is ${quote(state)}.`, `交接包 ${quote(id)} 的状态为 ${quote(state)}。`),
  tellCaller: t(
    "Do no more work. End by telling your caller this state and why, with what you found.",
    "不要再继续工作。请在最后把这个状态、原因和你的发现告知委派方。",
  ),
  notStored: (id: string, why: Text): Text =>
    t(
      `The receipt for ${quote(id)} could not be verified and stored. ${why.en}`,
      `${quote(id)} 的回执未能验证和保存。${why.zh}`,
    ),
  sayAgain: t(
    "Tell your caller so, and end with the whole receipt again.",
    "请告知委派方，并在最后再次给出完整的回执。",
  ),
};

const command = (...words: string[]): string => quote(shellLine(["handoff", ...words]), 300);

export const sessionWords = {
  waiting: t("Handoff packets wait in this working tree:", "这个工作区里有交接包在等待："),
  waitingLine: (id: string, task: string, remarks: Text[]): Text =>
    t(
      [`- ${quote(id)}: ${quote(task, 160)}`, ...remarks.map(({ en }) => en)].join(" "),
      [`- ${quote(id)}：${quote(task, 160)}`, ...remarks.map(({ zh }) => zh)].join(" "),
    ),
  addressedTo: (agent: string): Text => t(`For ${quote(agent)}.`, `接收方是 ${quote(agent)}。`),
  writtenOn: (branch: string): Text =>
    t(
      `Written on the branch ${quote(branch)}; to go on there, switch before taking it.`,
      `写于分支 ${quote(branch)}；要在那里继续，请先切换再领取。`,
    ),
  needsMending: (id: string): Text =>
    t(`It needs mending first: see ${command("check", id)}.`, `需要先修正：见 ${command("check", id)}。`),
  more: (count: number): Text =>
    t(`- And ${count} more, which \`handoff status\` lists.`, `- 另有 ${count} 个，见 \`handoff status\`。`),
  howToTake: t(
    "Take one only if the user asks for it, or asks you to carry on. Use the tool `receive` of the MCP server `handoff`, or `handoff receive ID`, and end with `report`.",
    "只有用户要求处理它，或让你接着做时才领取。请用 MCP 服务器 `handoff` 的 `receive` 工具或 `handoff receive ID` 领取，结束时用 `report` 提交回执。",
  ),
  notTaken: (id: string): Text =>
    t(`The packet ${quote(id)} cannot be taken now.`, `现在不能领取交接包 ${quote(id)}。`),
  ifGone: (id: string, since: string): Text => {
    const [time, retry] = [`${since.slice(0, 16).replace("T", " ")} UTC`, command("retry", id, "--force")];
    return t(
      `Another agent has had it since ${time}. If the user says that this agent is gone, ${retry} allows a new attempt.`,
      `另一个智能体自 ${time} 起持有它。如果用户确认该智能体已不在，${retry} 可以开始新的尝试。`,
    );
  },
  afterCutOff: (id: string): Text =>
    t(
      `It was cut off, and part of it may be done. If the user agrees, ${command("retry", id, "--force")} or the tool \`answer\` allows a new attempt.`,
      `它中途被打断，可能已经完成了一部分。用户同意后，${command("retry", id, "--force")} 或 \`answer\` 工具可以开始新的尝试。`,
    ),
};
