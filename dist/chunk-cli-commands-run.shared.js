import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  ParseCache
} from "./chunk-reader-fix.shared.js";
import {
  jobsOption
} from "./chunk-cli-jobs-option.shared.js";
import {
  TEMPLATE_NAME,
  fromTemplate,
  packetText
} from "./chunk-authoring-template.shared.js";
import {
  recallFailures,
  recallWords
} from "./chunk-recall-messages.shared.js";
import {
  Option,
  paint
} from "./chunk-cli-output.shared.js";
import {
  cacheFolder
} from "./chunk-system-cache-folder.shared.js";
import {
  require_node_v8
} from "./chunk-v8.shared.js";
import {
  makeLocal,
  makeUpId,
  noteWhereWritten,
  resultJson,
  resultText,
  runWords,
  sketchTyped,
  toResult
} from "./chunk-session-take.shared.js";
import {
  blockingFindings,
  indexRevisions,
  listCorrections,
  listWaivers,
  readBoard,
  refusalText
} from "./chunk-views-board.shared.js";
import {
  authoringFailures,
  authoringWords
} from "./chunk-authoring-messages.shared.js";
import {
  requirePrompt,
  requireSendable
} from "./chunk-check-sendable.shared.js";
import {
  findingJson,
  packetJson
} from "./chunk-views-json.shared.js";
import {
  ledgersOf
} from "./chunk-cli-connect.shared.js";
import {
  cliFailures
} from "./chunk-cli-messages.shared.js";
import {
  nameVersion
} from "./chunk-operations-working-tip.shared.js";
import {
  requestTimeout
} from "./chunk-operations-workspace-folder-tree.shared.js";
import {
  dispatch,
  dispatchWords,
  findProse,
  gatherPromptInput,
  keptWords
} from "./chunk-operations-first-use.shared.js";
import {
  packetVersion
} from "./chunk-ledger-results-files.shared.js";
import {
  isEdited,
  writeAtomically
} from "./chunk-dispatch-conflict.shared.js";
import {
  digest
} from "./chunk-packet-verification.shared.js";
import {
  check
} from "./chunk-check-check.shared.js";
import {
  readOne
} from "./chunk-packet-tree.shared.js";
import {
  judge,
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  Project,
  readOptions
} from "./chunk-check-project.shared.js";
import {
  describeProblem,
  findWhileUnsent,
  findingText,
  notInheritedNote,
  upstreamIds
} from "./chunk-check-config.shared.js";
import {
  CORRECTABLE,
  FIELDS,
  decodeText,
  fold,
  idFromPath,
  isMarkdown,
  isPlaceholder,
  isSkippedPath,
  languageOf,
  reportedItems,
  require_dist
} from "./chunk-prompt-results.shared.js";
import {
  readInput
} from "./chunk-system-input.shared.js";
import {
  Failure,
  escapeForLog,
  findSecrets,
  maskTexts,
  quote,
  shellLine,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/cli/packet-files.ts
var NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_. -]{0,79}$/u;
function chooseTemplate({ tree, config }, sketch, asked) {
  const path = `${config.packets}/${TEMPLATE_NAME}`;
  const own = !sketch.light && tree.kindOf(path) === "file" ? decodeText(readOne(tree, path)) : void 0;
  return own && (!asked || languageOf(own) === asked) ? fromTemplate(own, sketch) : packetText(sketch);
}
function resolvePacketPath({ tree, config }, id) {
  const name = isMarkdown(id) ? id : `${id}.md`;
  if (isSkippedPath(name) || !id.split("/").every((part) => NAME.test(part)))
    throw authoringFailures.badId(id);
  const [existing] = new Project(tree, config).findPaths(idFromPath(name));
  const path = existing ?? `${config.packets}/${name.normalize("NFC")}`;
  if (tree.kindOf(path) === "link") throw authoringFailures.behindLink(path);
  if (tree.kindOf(path) === "folder") throw authoringFailures.taken(path);
  return { path, exists: existing !== void 0 };
}
function refuseUsedId(workspace, id) {
  if (workspace.lastSeenLedger.entry(id)) throw authoringFailures.used(id);
}
function refuseSecrets({ config }, text) {
  const [secret] = readOptions(config).keepSecrets ? [] : findSecrets(text);
  if (secret)
    throw authoringFailures.notWritten(
      describeProblem({ kind: "secret", credential: secret.kind, file: void 0 })
    );
}
function createPackets(workspace, texts, language, notes) {
  const files = [...texts].map(([id, text]) => ({ ...resolvePacketPath(workspace, id), text }));
  const taken = files.find(({ exists }) => exists);
  if (taken) throw authoringFailures.taken(taken.path);
  for (const { path } of files) refuseUsedId(workspace, idFromPath(path));
  for (const { path, text } of files) workspace.write(path, text);
  noteWhereWritten(
    workspace,
    files.map(({ path }) => path)
  );
  return {
    ok: true,
    language,
    json: { packets: files.map(({ path }) => ({ id: idFromPath(path), path })) },
    text: [...files.map(({ path }) => authoringWords.wrote(path)), ...notes]
  };
}
function deadEndsJson(entries) {
  const dead_ends = entries.map(({ id, text, revisions }) => ({ id, text, corrections: revisions }));
  return dead_ends.length > 0 ? { dead_ends } : {};
}

// src/cli/commands/read.ts
var import_yaml = __toESM(require_dist(), 1);

// src/recall/entries.ts
var PASSAGE = /\S(?:(?!\n\s*\n)[\s\S]){0,599}[^\s\p{sc=Han}]{0,40}/gu;
function collectEntries(project, ledger) {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const records = ids.flatMap((id) => ledger.record(id) ?? []);
  const packets = /* @__PURE__ */ new Map();
  const written = [];
  const revisions = records.flatMap(listCorrections);
  for (const packet of project.eachPacket()) {
    packets.set(fold(packet.id), { language: packet.language, debate: packet.contract.debate });
    const sentAt = ledger.record(packet.id)?.attempts[0]?.claimed_at;
    for (const entry of packetEntries(inForce(project, packet), sentAt)) written.push(entry);
    revisions.push(...listWaivers(project, packet, ledger));
  }
  const entries = [
    ...written,
    ...records.filter(({ id }) => !packets.has(fold(id))).flatMap((record) => deletedPacketEntries(record, ledger.reference(record.id))),
    ...records.flatMap((record) => receiptEntries(record, ledger.reference(record.id)))
  ].filter(({ text }) => text !== "" && !isPlaceholder(text));
  return { entries: revisions.length > 0 ? markRevised(entries, revisions, ledger) : entries, packets };
}
function markRevised(entries, all, ledger) {
  const revisionsOf = indexRevisions(all);
  const unmatched = new Set(all);
  const mark = (entry) => {
    const field = CORRECTABLE.find((name) => name === entry.field);
    const revisions = field ? revisionsOf(field, entry.text) : [];
    for (const each of revisions) unmatched.delete(each);
    return revisions.length > 0 ? { ...entry, revisions } : entry;
  };
  const marked = entries.map(mark);
  for (const { by: id, origin, field, text } of unmatched) {
    const { claimed_at: date, state: status } = ledger.lastAttempt(id) ?? {};
    if (origin === "receipt")
      marked.push(mark({ id, origin, field, text, path: ledger.reference(id), date, status }));
  }
  return marked;
}
function inForce(project, packet) {
  return packet.contract.waives.length > 0 ? project.lineageInForce(packet).packet : packet;
}
function packetEntries({ id, path, contract, positions, lists }, date) {
  const entry = (field, text, line) => ({
    id,
    origin: "packet",
    field,
    text,
    path,
    line,
    date
  });
  return [
    entry("task", contract.task_summary, positions.task_summary?.line ?? 1),
    ...FIELDS.flatMap((field) => lists[field].items.map(({ text, line }) => entry(field, text, line)))
  ];
}
function deletedPacketEntries({ id, attempts }, path) {
  const last = attempts.at(-1);
  if (!last) return [];
  const source = { id, origin: "packet", path, date: attempts[0]?.claimed_at };
  return [
    { ...source, field: "task", text: last.task },
    ...last.constraints.map((text) => ({ ...source, field: "constraints", text }))
  ];
}
function receiptEntries(record, path) {
  const { id, attempts } = record;
  const said = ({ number, receipt, reused, claimed_at, settled_at: date = claimed_at }) => {
    if (!receipt || reused !== void 0) return [];
    const { status, summary } = receipt;
    const entries = (field, texts) => texts.map((text) => ({ id, origin: "receipt", field, text, path, date, status }));
    return [
      ...entries("summary", [summary]),
      ...FIELDS.flatMap((field) => entries(field, reportedItems(receipt, field))),
      ...entries("report", findProse(record, number)?.match(PASSAGE) ?? [])
    ];
  };
  return [...new Map(attempts.flatMap(said).map((entry) => [entry.field + entry.text, entry])).values()];
}

// src/operations/recall.ts
function readEntries({ root, tree, config, lastSeenLedger }) {
  const cache = ParseCache.open(root, config);
  const collection = collectEntries(new Project(tree, config, { read: cache?.read }), lastSeenLedger);
  cache?.save();
  return collection;
}
async function findDeadEnds(workspace, id, task) {
  const { matchDeadEnds } = await import("./chunk-recall-search.js");
  const { entries, packets } = readEntries(workspace);
  const isArgument = ({ id: id2, origin }) => origin === "receipt" && packets.get(fold(id2))?.debate === true;
  return matchDeadEnds(
    task,
    entries.filter((entry) => fold(entry.id) !== fold(id) && !isArgument(entry))
  );
}
function findRevisions({ lastSeenLedger: ledger }, project, packet) {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const all = [
    ...ids.flatMap((id) => ledger.record(id) ?? []).flatMap(listCorrections),
    ...project.preloadMatching(project.paths, /waives/i).flatMap((path) => project.reading(path).packet ?? []).flatMap((each) => listWaivers(project, each, ledger))
  ];
  const upstream = new Set(upstreamIds(project, packet).map(fold));
  const receipts = (ledger.record(packet.id)?.attempts ?? []).flatMap(({ receipt }) => receipt ?? []);
  const revisionsOf = indexRevisions(all);
  const ofOwnItems = CORRECTABLE.flatMap(
    (field) => [
      ...packet.lists[field].items.map(({ text }) => text),
      ...receipts.flatMap((receipt) => reportedItems(receipt, field))
    ].flatMap((text) => revisionsOf(field, text))
  );
  return [.../* @__PURE__ */ new Set([...all.filter(({ by }) => upstream.has(fold(by))), ...ofOwnItems])];
}

// src/cli/commands/read.ts
function registerRead({ command, help, run }) {
  const packet = ["<packet>", help("an id or a path", "id 或路径")];
  command("show", help("Show a packet as it was understood", "显示交接包被解析后的样子")).argument(...packet).action(run((workspace, name) => showCommand(workspace, workspace.locate(name))));
  command(
    "render",
    help(
      "Print the prompt that the receiver gets; an invalid packet is refused",
      "输出接收方将得到的提示词；无效的交接包会被拒绝"
    )
  ).argument(...packet).action(run((workspace, name) => renderCommand(workspace, workspace.locate(name))));
}
function showCommand(workspace, { project, path }) {
  const verdict = check(project, path, workspace.sent);
  if (!verdict.packet) throw packetFailures.notSendable(verdict);
  const language = workspace.chooseLanguage([verdict.packet]);
  const shown = packetJson(verdict.packet);
  const corrections = maskTexts(findRevisions(workspace, project, verdict.packet));
  return {
    ok: verdict.valid,
    language,
    json: {
      ...shown,
      corrections,
      findings: verdict.findings.map((finding) => findingJson(finding, language))
    },
    text: [
      ...verdict.findings.map((finding) => findingText(finding, language, paint)),
      ...notInheritedNote(shown.not_inherited)
    ],
    document: escapeForLog((0, import_yaml.stringify)({ ...shown, corrections }, { lineWidth: 0 }))
  };
}
function renderCommand(workspace, { project, path }) {
  const packet = requireSendable(project, path, workspace.sent);
  const files = judge(path, packet, findWhileUnsent(packet, project), project.config);
  if (!files.valid) throw packetFailures.notSendable(files);
  const commit = nameVersion(workspace.git, project, packet);
  const input = gatherPromptInput(project, packet, commit, workspace.lastSeenLedger);
  const { text: prompt, tokens, shrunk } = requirePrompt(input);
  return { ok: true, json: { id: packet.id, prompt, tokens, shrunk }, text: [], document: prompt };
}

// src/cli/commands/recall.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { join } from "node:path";

// src/recall/vector-cache.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_v8 = __toESM(require_node_v8(), 1);
import { dirname } from "node:path";
var VectorCache = class {
  constructor(file) {
    this.file = file;
    try {
      this.vectors = new Map(file ? (0, import_node_v8.deserialize)((0, import_node_fs.readFileSync)(file)) : []);
    } catch {
      this.vectors = /* @__PURE__ */ new Map();
    }
  }
  file;
  vectors;
  changed = false;
  get(text) {
    return this.vectors.get(digest(text));
  }
  set(text, vector) {
    this.vectors.set(digest(text), vector);
    this.changed = true;
  }
  save() {
    if (!this.file || !this.changed) return;
    try {
      (0, import_node_fs.mkdirSync)(dirname(this.file), { recursive: true, mode: 448 });
      writeAtomically(this.file, (0, import_node_v8.serialize)(this.vectors));
    } catch {
    }
  }
};

// src/authoring/route/messages.ts
var routeWords = {
  format: {
    pinned: t("The packet's `route` says so.", "交接包的 `route` 已指定。"),
    open: t(
      "The task is open, and a fixed graph hinders exploring.",
      "这是开放式任务，固定的步骤图会妨碍探索。"
    ),
    dependent: t("Its steps depend on each other, so the order matters.", "各步骤相互依赖，顺序很重要。"),
    independent: t(
      "No step depends on another, so a graph would add nothing.",
      "步骤之间没有依赖，步骤图没有额外价值。"
    ),
    "no-steps": t("It lists no steps.", "没有列出步骤。")
  },
  protocol: {
    verifiable: t(
      "The output can be checked, so a second agent can challenge it: `handoff new ID --from A --to B,C,D --pattern debate`.",
      "产出可以检验，可由另一个智能体来质疑：`handoff new ID --from A --to B,C,D --pattern debate`。"
    ),
    parts: t(
      "The parts are independent, so agents can take one each: `handoff new ID --from A --to B,C,D --pattern parallel`.",
      "各部分相互独立，可分别交给不同智能体：`handoff new ID --from A --to B,C,D --pattern parallel`。"
    ),
    chain: t(
      "It is a long chain, so each stage can be a packet: `handoff new ID --from A --to B,C,D --pattern pipeline`.",
      "这是一条长链，每个阶段可各成一个交接包：`handoff new ID --from A --to B,C,D --pattern pipeline`。"
    ),
    default: t(
      "Nothing here calls for more than one agent, and every handoff costs context.",
      "没有理由使用多个智能体，而每次交接都会损耗上下文。"
    )
  },
  formatIs: (format, why) => t(`Format: ${format}. ${why.en}`, `格式：${format}。${why.zh}`),
  protocolIs: (protocol, why) => t(`Protocol: ${protocol}. ${why.en}`, `协作方式：${protocol}。${why.zh}`),
  modelSays: (model, format) => t(`The model ${quote(model)} advises ${format}.`, `模型 ${quote(model)} 建议使用 ${format}。`),
  pinned: (path, format) => t(`Wrote \`route: ${format}\` to ${quote(path)}.`, `已在 ${quote(path)} 中写入 \`route: ${format}\`。`)
};
var routeFailures = {
  needsBoth: () => new Failure(
    "usage",
    t("Give `--endpoint` and `--model` together.", "`--endpoint` 和 `--model` 必须同时给出。")
  ),
  noSteps: () => new Failure(
    "step-invalid",
    t(
      "The advice is `dag`, but the packet has no `steps`, so nothing was written. List them first.",
      "建议使用 `dag`，但交接包没有 `steps`，因此未写入。请先列出步骤。"
    ),
    1
  ),
  cannotPin: (path, format) => new Failure(
    "not-written",
    t(
      `The front matter of ${quote(path)} cannot be edited safely, so nothing was written. Write \`route: ${format}\` in it yourself.`,
      `无法安全地修改 ${quote(path)} 的 front matter，因此未写入。请自行写入 \`route: ${format}\`。`
    ),
    1
  ),
  wouldBreak: (format, findings) => new Failure(
    "not-written",
    t(
      `\`route: ${format}\` would make the packet invalid, so nothing was written:
${findings.en}`,
      `\`route: ${format}\` 会使交接包无效，因此未写入：
${findings.zh}`
    ),
    1
  ),
  unreachable: (detail) => new Failure(
    "router-failed",
    t(
      `The model could not be asked: ${quote(detail, 300)}. Check \`--endpoint\`, \`--model\` and \`HANDOFF_ROUTER_KEY\`.`,
      `无法询问模型：${quote(detail, 300)}。请检查 \`--endpoint\`、\`--model\` 和 \`HANDOFF_ROUTER_KEY\`。`
    )
  ),
  unclear: (answer) => new Failure(
    "router-failed",
    t(
      `The model answered neither dag nor prose, so nothing was written: ${quote(answer, 300)}`,
      `模型的回答既不是 dag 也不是 prose，因此未写入：${quote(answer, 300)}`
    )
  )
};

// src/cli/endpoint.ts
var OPENAI_ORIGIN = /^https:\/\/([a-z]{2}\.)?api\.openai\.com$/;
function namedEndpoint({ endpoint: url, model }) {
  if (url === void 0 && model === void 0) return void 0;
  if (url === void 0 || model === void 0) throw routeFailures.needsBoth();
  const { env } = process;
  const isOpenAi = URL.canParse(url) && OPENAI_ORIGIN.test(new URL(url).origin);
  return {
    url,
    model,
    key: env.HANDOFF_ROUTER_KEY || (isOpenAi ? env.OPENAI_API_KEY : void 0),
    timeoutMs: requestTimeout(env)
  };
}

// src/cli/commands/recall.ts
var DEFAULT_LIMIT = 10;
function registerRecall({ command, help, run }) {
  command(
    "recall",
    help(
      "Search what every packet and receipt asked, found and ruled out",
      "搜索所有交接包和回执中的任务、结论、约束和已排除的方案"
    )
  ).argument("[query...]", help("what to search for", "要搜索的内容")).option("--like <packet>", help("search for this packet's task instead", "改为搜索此交接包的任务")).option(
    "--limit <count>",
    help("the most results (default: 10)", "最多显示几条结果（默认为 10）"),
    Number
  ).option(
    "--endpoint <url>",
    help(
      "rank by embeddings from this OpenAI-compatible API, which is sent all the text (key: HANDOFF_ROUTER_KEY)",
      "按此 OpenAI 兼容接口的向量排序，全部文本都会发给它（密钥：HANDOFF_ROUTER_KEY）"
    )
  ).option("--model <name>", help("the embedding model", "向量模型")).action(
    run(
      (workspace, words, options) => recallCommand(workspace, words.join(" "), {
        ...options,
        like: options.like === void 0 ? void 0 : workspace.locate(options.like)
      })
    )
  );
}
async function recallCommand(workspace, words, { like, limit = DEFAULT_LIMIT, ...options }) {
  if (words.trim() === "" === (like === void 0)) throw recallFailures.needsOneQuery();
  if (!Number.isInteger(limit) || limit < 1) throw recallFailures.badLimit();
  const endpoint = namedEndpoint(options);
  const packet = like?.project.reading(like.path).packet;
  if (like && !packet?.contract.task_summary) throw recallFailures.noTask(like.path);
  const { root, tree, config, lastSeenLedger: ledger } = workspace;
  const { paths } = new Project(tree, config);
  const { entries: all, packets } = readEntries(workspace);
  const entries = packet ? all.filter(({ id }) => fold(id) !== fold(packet.id)) : all;
  const { search } = await import("./chunk-recall-search.js");
  const embeddings = endpoint && { endpoint, cache: openVectorCache(root, endpoint) };
  const hits = await search(packet?.contract.task_summary ?? words, entries, limit, embeddings);
  const dated = hits.map((hit) => ({
    hit,
    source: hit.line === void 0 ? hit.path : `${hit.path}:${hit.line}`,
    // A packet that has not gone out is as old as its file.
    date: hit.date ?? (0, import_node_fs2.statSync)(join(root, hit.path)).mtime.toISOString()
  }));
  const results = dated.map(
    ({ hit: { id, field, text, origin, score, status, revisions }, source, date }) => ({
      id,
      field,
      text,
      origin,
      score,
      source,
      date,
      status,
      corrections: revisions ?? []
    })
  );
  return {
    ok: true,
    language: workspace.chooseLanguage(packet ? [packet] : hits.map(({ id }) => packets.get(fold(id)))),
    json: { results },
    text: [
      ...dated.map(({ hit, source, date }) => recallWords.hit(hit, source, Date.now() - Date.parse(date))),
      recallWords.total(hits.length, paths.length, ledger.allIds().length)
    ]
  };
}
function openVectorCache(root, { url, model }) {
  const folder = cacheFolder(root);
  return new VectorCache(folder && join(folder, `${digest(JSON.stringify([root, url, model]))}.vectors`));
}

// src/operations/run.ts
async function runPackets(repository, ids, jobs) {
  const run = await dispatch(repository, { only: ids, jobs });
  const { view, sent } = run;
  const earlier = ids.filter(
    (id) => view.sourceOf(id) === "run" && !view.findResultHold(id) && !sent.some((each) => each.id === id)
  );
  repository.afterWrite(earlier.flatMap((id) => view.record(id) ?? []));
  return { ...run, changed: ids.filter((id) => hasChanged(repository, view, id)) };
}
function hasChanged(repository, view, id) {
  const tip = repository.tip();
  const [packet, last] = [tip.project.find(id), view.lastAttempt(id)];
  if (!packet || last?.state !== "done" || !isEdited(view.entry(id), packet.path, tip)) return false;
  return packetVersion(packet) !== (last.accepted ?? last).version;
}

// src/cli/typed-options.ts
function typedOptions(help) {
  const repeatable = (flags, en, zh) => new Option(flags, help(`${en}; may be repeated`, `${zh}；可重复`)).argParser(
    (value, earlier = []) => [...earlier, value]
  );
  return [
    new Option("--task <text>", help("what to do; makes a light packet", "要做什么；会生成轻量交接包")),
    new Option("--to <agent>", help("who does it, such as claude or codex", "由谁来做，如 claude 或 codex")),
    new Option("--from <agent>", help("who hands it over (default: user)", "由谁交出（默认为 user）")),
    repeatable("--constraint <text>", "a rule that the agent must keep", "智能体必须遵守的约束"),
    repeatable("--criterion <text>", "something that is true when it is done", "完成时应当成立的验收标准"),
    repeatable("--must-pass <check>", "a check from the config", "配置中定义的检查"),
    repeatable("--depends-on <id>", "a packet that must be done first", "必须先完成的交接包")
  ];
}
function readTyped(workspace, { to, ...typed }) {
  if (!to?.trim()) throw cliFailures.needsReceiver();
  refuseSecrets(workspace, [to, ...Object.values(typed)].flat().join("\n"));
  return sketchTyped(workspace, { ...typed, to }, process.env.HANDOFF_ID);
}

// src/cli/commands/run.ts
function registerRun({ command, help, run }) {
  const declared = command(
    "run",
    help(
      "Run a task or packets on this machine, and print the verified result",
      "在本机运行一项任务或交接包，并输出经过验证的结果"
    )
  ).argument("[packets...]", help("ids or files; - for standard input", "id 或文件；- 表示标准输入"));
  for (const option of [...typedOptions(help), jobsOption(help)]) declared.addOption(option);
  declared.action(run(runCommand));
}
async function runCommand(workspace, given, options) {
  const { task, to, from, constraint, criterion, mustPass, dependsOn, jobs } = options;
  if (given.length === 0) return runTask(workspace, options);
  if (task ?? to ?? from ?? constraint ?? criterion ?? mustPass ?? dependsOn)
    throw cliFailures.packetAndTask();
  const packets = await Promise.all(
    [...new Set(given)].map(async (each) => each === "-" ? readInput(each) : each)
  );
  return runAndReport(workspace, packets, jobs).catch((error) => {
    const isUnknown = error instanceof Failure && error.code === "packet-unknown";
    throw isUnknown ? cliFailures.taskWithoutFlag(error) : error;
  });
}
async function runTask(workspace, options) {
  if (options.task === void 0) throw cliFailures.needsPacket();
  const sketch = readTyped(workspace, options);
  const packet = Buffer.from(packetText(sketch));
  const deadEnds = await findDeadEnds(workspace, makeUpId(workspace, packet), options.task);
  for (const each of deadEnds)
    process.stderr.write(`${escapeForLog(recallWords.deadEnd(each)[sketch.language])}
`);
  const result = await runAndReport(workspace, [packet], options.jobs);
  return { ...result, json: { ...result.json, ...deadEndsJson(deadEnds) } };
}
async function runAndReport(workspace, packets, jobs) {
  const { paths, notes, warnings } = makeLocal(workspace, { packets, caller: process.env.HANDOFF_ID });
  const repository = ledgersOf(workspace).openForRun(paths);
  const { project } = repository.tip();
  const language = workspace.chooseLanguage(paths.map((path) => project.reading(path).packet));
  for (const note of notes) process.stderr.write(`${escapeForLog(note[language])}
`);
  for (const warning of warnings) process.stderr.write(`${findingText(warning, language)}
`);
  const ids = paths.map(idFromPath);
  const run = await runPackets(repository, ids, jobs);
  const { rows } = readBoard(run.statuses, run.view);
  const results = ids.flatMap((id) => rows.filter((row) => fold(row.id) === fold(id)));
  const shown = results.map((row) => toResult(row, run.view));
  const findings = blockingFindings(run.statuses);
  const ran = new Set([...run.sent, ...run.reused, ...run.refused].map(({ id }) => fold(id)));
  const notices = [
    ...shown.filter(({ id, last }) => last && !ran.has(fold(id))).map(
      ({ id, last }) => last?.state === "running" ? runWords.stillRunning(id) : run.changed.some((each) => fold(each) === fold(id)) ? dispatchWords.changedSinceRun(id, last?.idempotent === true) : runWords.notAgain(
        id,
        shellLine(["handoff", "retry", id, ...last?.idempotent ? [] : ["--force"]])
      )
    ),
    ...run.refused.map(refusalText),
    ...run.sent.flatMap(({ trouble }) => trouble ?? []),
    ...run.notices,
    ...shown.flatMap(
      ({ id, state, last }) => keptWords(id, {
        keptEdits: state === "done" ? void 0 : last?.kept_edits,
        keptFiles: last?.kept_files
      })
    ).filter((kept) => !run.notices.some(({ en }) => en.includes(kept.en)))
  ];
  return {
    ok: run.changed.length === 0 && results.every(({ state, stale }) => state === "done" && !stale),
    language,
    json: {
      results: shown.map((result) => resultJson(result, language)),
      findings: [...findings, ...warnings].map((finding) => findingJson(finding, language)),
      notices: [...notes, ...notices].map((notice) => notice[language])
    },
    text: [
      ...findings.map((finding) => findingText(finding, language, paint)),
      shown.map((result) => resultText(result, language, paint)).join("\n\n") + (notices.length > 0 ? "\n" : ""),
      ...notices
    ]
  };
}

export {
  chooseTemplate,
  resolvePacketPath,
  refuseUsedId,
  refuseSecrets,
  createPackets,
  deadEndsJson,
  findDeadEnds,
  registerRead,
  renderCommand,
  routeWords,
  routeFailures,
  namedEndpoint,
  registerRecall,
  recallCommand,
  typedOptions,
  readTyped,
  registerRun,
  runAndReport
};
