import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createWorkingTip
} from "./chunk-operations-working-tip.shared.js";
import {
  FolderTree
} from "./chunk-operations-workspace-folder-tree.shared.js";
import {
  POLICIES,
  Rehearsal,
  Repository,
  plan,
  planInput,
  removeAsOwn,
  status,
  writeAsOwn
} from "./chunk-operations-first-use.shared.js";
import {
  CommitTree
} from "./chunk-git-commit-tree.shared.js";
import {
  Flaw,
  LEDGER,
  REHEARSAL,
  flawWords,
  isUnderWay,
  packetVersion,
  readResult,
  resultWords,
  writeResult
} from "./chunk-ledger-results-files.shared.js";
import {
  findLastAnswer,
  isElsewhere
} from "./chunk-packet-verification.shared.js";
import {
  readOne
} from "./chunk-packet-tree.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  gatherSetup,
  loadConfig
} from "./chunk-check-config.shared.js";
import {
  ANYONE,
  PRESETS,
  defaultConfig,
  fold,
  idFromPath,
  localAgent
} from "./chunk-prompt-results.shared.js";
import {
  require_node_util
} from "./chunk-util.shared.js";
import {
  ledgerGit
} from "./chunk-work-places.shared.js";
import {
  Failure,
  asFailure,
  quote,
  quoteAll,
  t
} from "./chunk-text-text.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/operations/committed-commands.ts
var import_node_util = __toESM(require_node_util(), 1);
function findUncommitted(workspace, { agent, requires, setup }) {
  const { configPath, options } = workspace;
  if (!options.forAgent || configPath.startsWith("../")) return void 0;
  const git = ledgerGit(workspace.git);
  const head = git.commitAt("HEAD");
  const config = head && loadConfig(new CommitTree(git, head), configPath).config || defaultConfig();
  const programOf = (each) => [each?.command, each?.preset, each?.args, each?.models];
  const programs = [...Object.keys(config.agents), ...PRESETS].map(
    (name) => programOf(localAgent(config, name))
  );
  const isOwnSetup = (each) => {
    const own = gatherSetup(config);
    return !each?.setup || (0, import_node_util.isDeepStrictEqual)([each.setup, each.setup_env], [own.setup, own.setup_env]);
  };
  const keys = [
    ...agent && !programs.some((each) => (0, import_node_util.isDeepStrictEqual)(each, programOf(agent))) ? ["agents"] : [],
    ...(requires?.checks ?? []).filter(({ name, command, env }) => {
      const own = config.checks[name];
      return !(0, import_node_util.isDeepStrictEqual)([command, env], [own?.command, own?.env]);
    }).map(({ name }) => `checks.${name}`),
    ...isOwnSetup(requires) && isOwnSetup(setup) ? [] : ["setup"]
  ];
  if (keys.length === 0) return void 0;
  return t(
    `MCP and the hook run only commands that are committed, and ${quoteAll(keys)} in ${quote(configPath)} is not. Ask the user to review and commit that file, or to run \`handoff\` in a terminal.`,
    `MCP 和钩子只运行已提交的命令，而 ${quote(configPath)} 中的 ${quoteAll(keys, "、")} 尚未提交。请让用户审阅并提交该文件，或在终端里运行 \`handoff\`。`
  );
}

// src/operations/result-files.ts
var import_node_util2 = __toESM(require_node_util(), 1);
function saveResult(git, path, record, tip) {
  const last = record.attempts.at(-1);
  const root = git.directory;
  try {
    if (record.log.at(-1)?.event === "released" && new FolderTree(root).kindOf(path) === "file")
      removeBeginning(git, path, last);
    if (!last || isUnderWay(last) || isElsewhere(last, root) && last.settled_by !== "person")
      return void 0;
    const tree = new FolderTree(root);
    const kind = tree.kindOf(path);
    if (kind !== void 0 && kind !== "file") throw new Flaw(flawWords.notFile);
    const before = kind && readResult(readOne(tree, path));
    const attempt = { ...last, version: last.version ?? findUnchangedVersion(record.id, last, tip) };
    const text = writeResult({ attempt, report: findLastAnswer(record), added: before?.added });
    const [was, now] = [before, readResult(Buffer.from(text))].map((each) => ({
      ...each?.attempt,
      receipt: void 0
    }));
    if (!(0, import_node_util2.isDeepStrictEqual)(was, now)) writeAsOwn(git, path, Buffer.from(text));
    return void 0;
  } catch (error) {
    return resultWords.notWritten(
      record.id,
      path,
      error instanceof Flaw ? error.text : asFailure(error).text
    );
  }
}
function saveBeginning(git, path, { id, attempts }) {
  const last = attempts.at(-1);
  if (!last || last.idempotent || new FolderTree(git.directory).kindOf(path)) return void 0;
  try {
    writeAsOwn(git, path, Buffer.from(writeResult({ attempt: { ...last, state: "unknown" } })));
    return void 0;
  } catch (error) {
    return resultWords.notWritten(id, path, asFailure(error).text);
  }
}
function removeBeginning(git, path, last) {
  const { state, number } = readResult(readOne(new FolderTree(git.directory), path)).attempt;
  if (state === "unknown" && number > (last?.number ?? 0)) removeAsOwn(git, path);
}
function findUnchangedVersion(id, { blob }, tip) {
  const packet = tip.project.find(id);
  return packet && tip.blobId(packet.path) === blob ? packetVersion(packet) : void 0;
}

// src/operations/run-repository.ts
var RunRepository = class extends Repository {
  /** `extra` are packets wherever they are. */
  constructor(workspace, extra) {
    const { git, configPath, seen } = workspace;
    super({ git, configPath, policy: POLICIES.run, fallback: seen.shared });
    this.workspace = workspace;
    this.extra = extra;
    for (const name of ["command", "outbox"]) {
      const { preflight } = this.targets[name];
      this.targets[name].preflight = (request) => {
        const { agent, requires, setup, keptEdits } = request;
        const commands = name === "command" ? { agent, requires, setup: keptEdits ? setup : {} } : { requires };
        return this.findUncommitted(commands) ?? preflight?.(request);
      };
    }
  }
  workspace;
  extra;
  workingTip;
  findUncommitted(commands) {
    return findUncommitted(this.workspace, commands);
  }
  async passesChecks(requires) {
    return !this.findUncommitted({ requires }) && super.passesChecks(requires);
  }
  /** It is made once, so no agent can change the config or a packet that has been read. */
  tip() {
    const { git, root, config } = this.workspace;
    this.workingTip ??= { ...createWorkingTip(git, new FolderTree(root), config, this.extra), root };
    return this.workingTip;
  }
  isFirstUse() {
    return Promise.resolve(true);
  }
  advertise(refs) {
    return this.host.advertise(refs);
  }
  afterBegin(id) {
    const record = this.ledger.lastKnown.record(id);
    if (record) this.save(record, saveBeginning);
  }
  /** Writes the result file of each record whose last attempt has ended. */
  afterWrite(records) {
    for (const record of records) this.save(record, saveResult);
  }
  save(record, write) {
    const path = this.findResults()?.pathOf(record.id);
    const trouble = path && write(this.workspace.git, path, record, this.tip());
    if (trouble) this.onNotice?.(trouble);
  }
};

// src/operations/unsent.ts
function findUnsent({ tree, configPath }, known) {
  const { config } = loadConfig(tree, configPath);
  if (!config) return [];
  const ids = new Set(known.map(({ id }) => fold(id)));
  return new Project(tree, config).paths.filter((path) => !ids.has(fold(idFromPath(path))));
}
function withUnsent({ repository, view, statuses }, paths) {
  const listed = new Set(statuses.map(({ path }) => path));
  const only = paths.filter((path) => !listed.has(path));
  const added = plan({ ...planInput(repository, view), only }).statuses;
  const head = added.length > 0 ? repository.git.commitAt("HEAD") : void 0;
  const committed = head === void 0 ? void 0 : new CommitTree(repository.git, head);
  return [...statuses, ...added].map((status2) => {
    const { state, attempt, verdict, path = "", to } = status2;
    if (state !== "ready" || attempt > 0 || fold(to) === ANYONE) return status2;
    if (verdict?.packet?.contract.local_only) return { ...status2, waits: [{ kind: "local-only" }] };
    const mayRun = localAgent(repository.tip().project.config, to) !== void 0 && !committed?.findBlob(path);
    return { ...status2, waits: [{ kind: "unmerged", mayRun }] };
  });
}

// src/operations/ledgers.ts
var NOT_SET_UP = ["no-commit", "no-origin", "no-default-branch"];
var Ledgers = class {
  /** With `rehearse`, the rehearsal's ledger takes the place of the others. */
  constructor(workspace, wiring, rehearse = false) {
    this.workspace = workspace;
    this.wiring = wiring;
    this.rehearse = rehearse;
  }
  workspace;
  wiring;
  rehearse;
  /** The ledger that dispatch writes. */
  openForDispatch() {
    if (this.rehearse) return this.openRehearsal();
    const { git, configPath, seen } = this.workspace;
    const { findAccess, watch } = this.wiring;
    const repository = new Repository({ git, configPath, policy: POLICIES.cli, ...findAccess() });
    repository.ranHere = (id) => seen.runs.entry(id)?.last !== void 0;
    return watch(repository);
  }
  /** The run ledger, with the working tree as its tip. `extra` are packets wherever they are. */
  openForRun(extra = []) {
    return this.wiring.watch(new RunRepository(this.workspace, extra));
  }
  /** The ledger that holds this packet's attempts. */
  openHolding(id) {
    const { seen, tree } = this.workspace;
    const hasRun = seen.runs.entry(id) !== void 0 || seen.both.hasResultFile(id);
    if (this.rehearse || !hasRun || seen.shared.entry(id)?.last) return this.openDispatched();
    const path = seen.both.lastAttempt(id)?.path;
    return this.openForRun(path && tree.kindOf(path) ? [path] : []);
  }
  /**
   * Where every packet stands: in dispatch's ledger, and then in the working tree with its run ledger. Each packet is
   * in one overview. The working tree's are given even if dispatch's ledger cannot be read, with that `failure`.
   */
  async readAll() {
    const read = async (repository) => ({
      ...await status(repository),
      repository
    });
    if (this.rehearse) return { overviews: [await read(this.openRehearsal())] };
    const dispatched = await read(this.openDispatched()).catch((error) => {
      if (error instanceof Failure) return error;
      throw error;
    });
    const known = dispatched instanceof Failure ? void 0 : dispatched;
    const unsent = findUnsent(this.workspace, known?.statuses ?? []);
    if (!this.workspace.seen.hasRuns && unsent.length === 0) {
      if (known) return { overviews: [known] };
      if (dispatched.code !== "no-commit") throw dispatched;
    }
    const runs = await read(this.openForRun());
    if (known?.repository.policy.ledger === "shared")
      runs.statuses = runs.statuses.filter(({ id }) => !known.view.entries.get(fold(id))?.last);
    runs.statuses = withUnsent(runs, unsent);
    if (dispatched instanceof Failure)
      return { overviews: [runs], failure: NOT_SET_UP.includes(dispatched.code) ? void 0 : dispatched };
    const here = new Set(runs.statuses.map(({ id }) => fold(id)));
    dispatched.statuses = dispatched.statuses.filter(({ id }) => !here.has(fold(id)));
    return { overviews: [dispatched, runs] };
  }
  /** The shared ledger, or the rehearsal's if there is no remote and only a rehearsal has been made. */
  openDispatched() {
    const repository = this.openForDispatch();
    const { git } = this.workspace;
    const onlyRehearsed = !repository.hasRemote && git.commitAt(REHEARSAL.branch) && !git.commitAt(LEDGER.seen) && !git.commitAt(LEDGER.mirror);
    return onlyRehearsed ? this.openRehearsal() : repository;
  }
  openRehearsal() {
    const { git, configPath } = this.workspace;
    return this.wiring.watch(new Rehearsal(git, configPath));
  }
};

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// src/text/columns.ts
function width(text) {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")].reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0),
    0
  );
}
function shorten(text, columns) {
  if (width(text) <= columns) return text;
  let kept = "";
  let room = columns - 1;
  for (const character of text) {
    room -= width(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}
function align(rows) {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width(cell));
  }
  return rows.map((row) => row.map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - width(cell))));
}

// src/views/spent.ts
function total(spent, read, show) {
  const known = spent.flatMap((each) => read(each) ?? []);
  if (known.length === 0) return "";
  return show(known.reduce((sum, each) => sum + each)) + (known.length < spent.length ? "+" : "");
}
function timeSpent(spent) {
  return total(spent, ({ seconds }) => seconds, duration);
}
function tokensSpent(spent) {
  const tokens = ({ input_tokens, output_tokens }) => input_tokens === void 0 ? output_tokens : input_tokens + (output_tokens ?? 0);
  return total(spent, tokens, shortCount);
}
function costSpent(spent) {
  const dollars = (cost) => cost > 0 && cost < 5e-3 ? "<$0.01" : `$${cost.toFixed(2)}`;
  return total(spent, ({ cost_usd }) => cost_usd, dollars);
}
function spentText(spent) {
  const [time, tokens, cost] = [timeSpent(spent), tokensSpent(spent), costSpent(spent)];
  const list = (unit, comma) => [time, tokens && `${tokens} ${unit}`, cost].filter(Boolean).join(comma);
  return t(list("tokens", ", "), list("个 token", "，"));
}
function duration(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  const twoDigits = (count) => String(count).padStart(2, "0");
  if (minutes === 0) return `${whole}s`;
  if (minutes < 60) return `${minutes}m${twoDigits(whole % 60)}s`;
  return `${Math.floor(minutes / 60)}h${twoDigits(minutes % 60)}m`;
}
function shortCount(count) {
  if (count < 1e3) return String(count);
  return count < 999950 ? `${(count / 1e3).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}M`;
}

export {
  RunRepository,
  NOT_SET_UP,
  Ledgers,
  width,
  shorten,
  align,
  timeSpent,
  tokensSpent,
  costSpent,
  spentText,
  duration
};
