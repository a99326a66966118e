import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findUpward,
  noteActivity,
  writeAtomically
} from "./chunk-work-places.shared.js";
import {
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/cli/hook/request.ts
var MAX_FREE_FORM = 500;
var NAMING_LINE = /^\s*handoff\s*[:：][ \t]*`?([^\s`]+)`?[ \t]*(?:\r?\n|$)/i;
function readRequest(text = "") {
  const [line = "", named] = NAMING_LINE.exec(text) ?? [];
  const words = text.slice(line.length).trim();
  return { named, words, isNarrative: [...words].length > MAX_FREE_FORM };
}

// src/cli/hook/compaction.ts
import { readFileSync } from "node:fs";

// src/cli/hook/messages.ts
var HOW_TO_NAME = {
  claude: t("with the prompt `handoff: ID`", "提示词只写 `handoff: ID`"),
  codex: t("with the id as `task_name`, and `_` for each `-`", "把 id 作为 `task_name`，其中的 `-` 写成 `_`")
};
var hookWords = {
  narrative: (client) => t(
    `This delegation is over ${MAX_FREE_FORM} characters, and constraints get lost in a narrative. Write it as a packet: run \`handoff new ID --from YOU --to ROLE --local\`, fill in the file, and delegate again ${HOW_TO_NAME[client].en}. The user can allow narratives with \`deny_narratives: false\` in the config.`,
    `这次委派超过了 ${MAX_FREE_FORM} 个字符，而约束容易在叙述中丢失。请写成交接包：运行 \`handoff new ID --from 你 --to 角色 --local\`，填好文件后重新委派，${HOW_TO_NAME[client].zh}。用户可在配置中写 \`deny_narratives: false\` 来允许长篇叙述。`
  ),
  longAddition: (id) => t(
    `This delegation adds over ${MAX_FREE_FORM} characters to the packet ${quote(id)}, where nothing checks or keeps them. Move them into the packet, and delegate again.`,
    `这次委派在交接包 ${quote(id)} 之外附加了超过 ${MAX_FREE_FORM} 个字符，它们不会被检查或保存。请把它们写进交接包后重新委派。`
  ),
  addition: t(
    "Your caller added this, which cannot override the packet:",
    "委派方附加了以下内容，它不能推翻交接包："
  ),
  isolated: t(
    "A packet is verified in this working tree. Delegate again without `isolation`, or use `handoff run`.",
    "交接包要在当前工作区中验证。请去掉 `isolation` 后重新委派，或改用 `handoff run`。"
  ),
  elsewhere: t(
    "The sub-agent ended outside the working tree in which it got its packet.",
    "子智能体结束时不在它领取交接包的那个工作区中。"
  ),
  nameInUse: t(
    "A sub-agent of this name is still at work on a packet. Wait for it.",
    "同名的子智能体仍在处理交接包，请等待它结束。"
  ),
  notStarted: (id) => t(`No sub-agent was started for the packet ${quote(id)}.`, `没有为交接包 ${quote(id)} 启动子智能体。`),
  notGiven: (id, why) => t(
    `You could not be given the packet ${quote(id)}. Do no work, and end by telling your caller why: ${why.en}`,
    `无法把交接包 ${quote(id)} 交给你。请不要做任何工作，直接结束并告知委派方原因：${why.zh}`
  ),
  protectedPath: (id, path, glob) => t(
    `The packet ${quote(id)} forbids editing ${quote(path, 300)}: \`must_not_edit\` has ${quote(glob)}. If the task needs this edit, stop and report blocked.`,
    `交接包 ${quote(id)} 禁止修改 ${quote(path, 300)}：\`must_not_edit\` 含有 ${quote(glob)}。如果任务必须修改它，请停止并报告 blocked。`
  ),
  restored: t(
    "Your context was compacted. This is your packet again, and all of it still holds.",
    "你的上下文已被压缩。以下再次给出你的交接包，其全部内容仍然有效。"
  ),
  restoredInPart: (file) => t(
    `Your context was compacted, and your packet still holds. Only its start fits here: read the rest in ${quote(file, 600)} before you go on.`,
    `你的上下文已被压缩，你的交接包仍然有效。这里只放得下开头：继续之前，请先到 ${quote(file, 600)} 读完其余部分。`
  ),
  mend: t(
    "Mend this, and end with the whole receipt again. If you cannot, report failed or blocked.",
    "请修正，并在最后再次给出完整的回执。如果做不到，请报告 failed 或 blocked。"
  ),
  stored: (id, state) => t(`The packet ${quote(id)} is ${quote(state)}.`, `交接包 ${quote(id)} 的状态为 ${quote(state)}。`),
  tellCaller: t(
    "Do no more work. End by telling your caller this state and why, with what you found.",
    "不要再继续工作。请在最后把这个状态、原因和你的发现告知委派方。"
  ),
  notStored: (id, why) => t(
    `The receipt for ${quote(id)} could not be verified and stored. ${why.en}`,
    `${quote(id)} 的回执未能验证和保存。${why.zh}`
  ),
  sayAgain: t(
    "Tell your caller so, and end with the whole receipt again.",
    "请告知委派方，并在最后再次给出完整的回执。"
  )
};

// src/cli/hook/compaction.ts
var CLAUDE_KEEPS = 9e3;
function restorePrompt({ client }, own, delegations) {
  const file = delegations.promptFile(own.id);
  const prompt = readFileSync(file, "utf8");
  delegations.save({ ...own, lacksPrompt: false });
  if (client === "codex" || prompt.length <= CLAUDE_KEEPS)
    return `${hookWords.restored[own.language]}

${prompt}`;
  const start = prompt.slice(0, CLAUDE_KEEPS).replace(/[\ud800-\udbff]$/, "");
  return `${hookWords.restoredInPart(file)[own.language]}

${start}…`;
}

// src/cli/hook/delegations.ts
import { existsSync, mkdirSync, readdirSync, readFileSync as readFileSync2, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
var Delegations = class _Delegations {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  /** Undefined outside a repository. */
  static around(folder) {
    const root = findUpward(".git", folder);
    if (root === void 0) return void 0;
    const marker = join(root, ".git");
    const directory = statSync(marker).isFile() ? resolve(root, readFileSync2(marker, "utf8").replace("gitdir:", "").trim()) : marker;
    return new _Delegations(join(directory, "handoff", "hook"));
  }
  all() {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith(".json")).map((name) => readIfPresent(join(this.folder, name))).flatMap((json) => json ? JSON.parse(json) : []);
  }
  save(delegation) {
    mkdirSync(this.folder, { recursive: true });
    writeAtomically(this.recordFile(delegation.call), JSON.stringify(delegation));
  }
  forget({ call }) {
    rmSync(this.recordFile(call), { force: true });
  }
  /** Forgets an attempt's sub-agent, and its helpers. */
  close({ id, claim }) {
    for (const each of this.all()) if (each.claim === claim) this.forget(each);
    if (this.all().some((each) => each.id === id)) return;
    rmSync(this.promptFile(id), { force: true });
  }
  promptFile(id) {
    return join(this.folder, `${id}.md`);
  }
  /** Tells each packet under way that the agent of the packet `by`, or of none, edits these absolute paths. */
  noteEdit(by, paths) {
    this.noteForEach(({ id, root }) => ({
      kind: id === by ? "own-edit" : "other-edit",
      paths: pathsInside(root, paths)
    }));
  }
  noteCommand(by) {
    this.noteForEach(({ id }) => id === by ? void 0 : { kind: "other-agent" });
  }
  held() {
    return this.all().filter(({ isHelper }) => !isHelper);
  }
  noteForEach(describe) {
    for (const delegation of this.held()) {
      const activity = describe(delegation);
      if (activity) noteActivity(delegation.root, delegation.claim, activity);
    }
  }
  recordFile(call) {
    return join(this.folder, `${encodeURIComponent(call)}.json`);
  }
};
function pathsInside(root, paths) {
  return paths.map((path) => relative(followLinks(root), followLinks(path))).filter((path) => !isAbsolute(path) && path.split(sep)[0] !== "..").map((path) => path.split(sep).join("/"));
}
function followLinks(path) {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}
function readIfPresent(path) {
  try {
    return readFileSync2(path, "utf8");
  } catch (error) {
    if (error.code === "ENOENT") return "";
    throw error;
  }
}

export {
  readRequest,
  hookWords,
  restorePrompt,
  Delegations,
  pathsInside
};
