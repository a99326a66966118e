import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CommitTree
} from "./chunk-git-commit-tree.shared.js";
import {
  parse,
  parse2
} from "./chunk-smol-toml-dist-index.shared.js";
import {
  wasSetUpElsewhere
} from "./chunk-operations-setup-record.shared.js";
import {
  GitStore,
  LEDGER,
  LedgerView,
  NEW_ATTEMPT,
  Origin,
  REHEARSAL,
  RUNS,
  ResultFiles,
  THIS_PROCESS,
  annotate,
  askRetry,
  claim,
  currentAttempt,
  endProcessTree,
  findPull,
  haltIfInterrupted,
  holdAsRename,
  isAlive,
  isMarkRunning,
  isOverdue,
  land,
  leaseForComment,
  mayReport,
  mayRetryUnasked,
  maySendAgain,
  noteStoredAnswer,
  noteWork,
  onInterrupt,
  packetVersion,
  ranElsewhere,
  recordEdits,
  recordIssue,
  recordOutage,
  recordPull,
  recordSend,
  recoverLanding,
  release,
  sentPackets,
  settle,
  stagingOf,
  timeOut,
  withLandingLock,
  workFailures,
  workWords
} from "./chunk-ledger-results-files.shared.js";
import {
  findCollision,
  findConflict,
  hasUnclearedEdit,
  isAncestor,
  isEdited,
  listHistoricalPaths,
  readObjects,
  readParents,
  renamedPaths,
  writeAtomically
} from "./chunk-dispatch-conflict.shared.js";
import {
  OwnRefs
} from "./chunk-git-own-refs.shared.js";
import {
  gitDirectory,
  listUncommitted
} from "./chunk-git-remote-url.shared.js";
import {
  ledgerPath,
  recordKey
} from "./chunk-ledger-layout.shared.js";
import {
  MAX_RECEIPT_BYTES,
  NO_LIMITS,
  bareReceipt,
  digest,
  findAnswer,
  findEndOfWork,
  guardsSchema,
  isAskedByPerson,
  isElsewhere,
  isInFlight,
  isOutage,
  isRetryAsked,
  isSettled,
  isUnfinished,
  isUnverified,
  lastAttempt,
  ledgerFailures,
  leftFailureUnchanged,
  looksLikeReceipt,
  readReceipt,
  receiptJsonSchema,
  requirementsSchema,
  stripReceipt,
  sumUsage,
  usageSchema,
  verificationSchema,
  watchesIssue
} from "./chunk-packet-verification.shared.js";
import {
  check,
  findBlockingAncestor
} from "./chunk-check-check.shared.js";
import {
  packetFailures
} from "./chunk-check-verdict.shared.js";
import {
  Project,
  readOptions
} from "./chunk-check-project.shared.js";
import {
  asSent,
  describeProblem,
  gatherSetup,
  globMatcher,
  inheritance,
  linkedIds,
  loadConfig,
  neededIds,
  plainGlob,
  renderPrompt,
  requireConfig
} from "./chunk-check-config.shared.js";
import {
  DEFAULT_GUARD,
  KEY_NAMES,
  KEY_SPECS,
  PRESETS,
  SILENT_KEY,
  _enum,
  array,
  boolean,
  canonicalKey,
  collapseSpace,
  decodeText,
  fallbacksOf,
  findAgent,
  fold,
  hasWords,
  idFromPath,
  int,
  isMarkdown,
  isResultPath,
  isSkippedPath,
  languageOf,
  literal,
  localAgent,
  mapLists,
  milliseconds,
  number,
  object,
  record,
  resolveCorrections,
  string,
  union,
  unknown
} from "./chunk-prompt-results.shared.js";
import {
  require_promises
} from "./chunk-timers-promises.shared.js";
import {
  require_node_util
} from "./chunk-util.shared.js";
import {
  HOLDER_FILES,
  holderFile,
  noteCall,
  releasedHookFolder
} from "./chunk-work-holder.shared.js";
import {
  ACTIVITY,
  RECORD,
  commonFolderOf,
  gitFolderOf,
  ledgerGit,
  linkToHome,
  noteActivity,
  stateFolderOf,
  workFolderOf
} from "./chunk-work-places.shared.js";
import {
  readWithinLimit
} from "./chunk-system-input.shared.js";
import {
  ABSENT,
  blobId,
  copyPath,
  findObstacle,
  fingerprint,
  fingerprintIn,
  foldersAbove,
  followLinks,
  isCache,
  isToolData,
  listFiles,
  look,
  readIfPresent,
  removePath,
  withScratchFolder
} from "./chunk-work-tree-files.shared.js";
import {
  gitFailures,
  pushFailures
} from "./chunk-git-messages.shared.js";
import {
  TooLarge
} from "./chunk-text-input.shared.js";
import {
  Failure,
  asFailure,
  escapeControls,
  fenced,
  findLeaks,
  joinTexts,
  maskSecrets,
  plural,
  quote,
  quoteAll,
  shellLine,
  t,
  withoutMarkers
} from "./chunk-text-text.shared.js";
import {
  isCredentialName
} from "./chunk-text-known-secrets.shared.js";
import {
  require_node_os
} from "./chunk-os.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-runtime.shared.js";

// on-demand:node:fs/promises
var require_promises2 = __commonJS({
  "on-demand:node:fs/promises"(exports, module) {
    var loaded;
    module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? void 0 : (loaded ??= __require("node:fs/promises"))[name] }));
  }
});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports) {
    "use strict";
    var a = (t2, e) => () => (e || t2((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = require_node_fs(), x = require_promises2(), q = async (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t2), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t2), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t2, e) => t2.isFile() && A(t2, e), A = (t2, e) => {
        let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t2.mode, S = t2.uid, P = t2.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require_node_fs(), I = require_promises2(), D = __require("node:path"), F = async (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t2), t2, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t2, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t2), t2, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t2, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t2.substring(t2.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t2, e, r) => t2.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports && exports.__createBinding || (Object.create ? (function(t2, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t2, s, n);
    }) : (function(t2, e, r, s) {
      s === void 0 && (s = r), t2[s] = e[r];
    }));
    var G = exports && exports.__setModuleDefault || (Object.create ? (function(t2, e) {
      Object.defineProperty(t2, "default", { enumerable: true, value: e });
    }) : function(t2, e) {
      t2.default = e;
    });
    var w = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var t2 = function(e) {
        return t2 = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t2(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t2(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports && exports.__exportStar || function(t2, e) {
      for (var r in t2) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t2, r);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.sync = exports.isexe = exports.posix = exports.win32 = void 0;
    var E = w(_());
    exports.posix = E;
    var O = w(g());
    exports.win32 = O;
    X(p(), exports);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports.isexe = b.isexe;
    exports.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib = __commonJS({
  "node_modules/which/lib/index.js"(exports, module) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join: join23, delimiter, sep: sep3, posix: posix4 } = __require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix4.sep}${sep3 === posix4.sep ? "" : sep3}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join23(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module.exports = which2;
    which2.sync = whichSync;
  }
});

// src/ledger/stale.ts
var staleByView = /* @__PURE__ */ new WeakMap();
function currentResults(view, ids) {
  const results = [...new Set(ids.map((id) => view.entry(id)))].flatMap(
    (entry) => entry?.last ? { id: entry.id, attempt: entry.last.number } : []
  );
  return results.length > 0 ? results : void 0;
}
function findStaleBasis(view, id) {
  if (!view.entry(id)?.last?.built_on) return void 0;
  const { results } = view;
  const known = staleByView.get(view);
  const stale = known && known.results === results ? known.stale : /* @__PURE__ */ new Map();
  staleByView.set(view, { results, stale });
  if (!stale.has(fold(id))) judgeUpstream(view, id, stale);
  return stale.get(fold(id));
}
function stillStands(view, basis) {
  return !isReplaced(view, basis) && findStaleBasis(view, basis.id) === void 0;
}
function isReplaced(view, { id, attempt }) {
  const entry = view.entry(id);
  return entry?.last?.state !== "done" || entry.last.number !== attempt || entry.open;
}
function judgeUpstream(view, start2, stale) {
  const pending = [start2];
  for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
    const last = view.entry(id)?.last;
    const bases = last?.state !== "cancelled" && last?.built_on || [];
    if (stale.has(fold(id))) {
      const outdated = bases.findLast((basis) => isReplaced(view, basis) || stale.get(fold(basis.id)));
      stale.set(fold(id), outdated?.id);
    } else {
      stale.set(fold(id), void 0);
      pending.push(id, ...bases.map((basis) => basis.id).filter((each) => !stale.has(fold(each))));
    }
  }
}

// src/dispatch/attempts/reviews.ts
var reviewersByView = /* @__PURE__ */ new WeakMap();
function findReviewers({ project }, view, id) {
  let known = reviewersByView.get(view);
  if (known?.project !== project) {
    const paths = project.paths.filter((path) => {
      const key = fold(idFromPath(path));
      const entry = view.entries.get(key) ?? view.fallback?.entries.get(key);
      return !entry?.last || entry.open || entry.last.reviews !== void 0;
    });
    known = { project, reviewers: project.findReviewers(paths) };
    reviewersByView.set(view, known);
  }
  return known.reviewers.get(fold(id)) ?? [];
}
function isReviewOutdated(view, last) {
  if (!last || isInFlight(last) || last.state === "cancelled") return false;
  const basis = findReviewedResult(last);
  return basis !== void 0 && isReplaced(view, basis);
}
function findReviewedResult({
  reviews,
  built_on
}) {
  return reviews === void 0 ? void 0 : built_on?.find(({ id }) => fold(id) === fold(reviews));
}
function countRoundsLeft(project, packet, record2) {
  const pair = [packet, project.find(packet.contract.reviews ?? "") ?? packet];
  const stated = pair.flatMap((each) => [each, ...project.lineage(each).ancestors]).flatMap(({ statedGuard }) => statedGuard.max_visits ?? []);
  const limit = stated.length > 0 ? Math.min(...stated) : DEFAULT_GUARD.max_visits;
  const earlier = record2 && !isAskedByPerson(record2) ? record2.attempts.at(-1) : void 0;
  return Math.min(limit, (earlier?.rounds_left ?? limit) - (earlier?.sent_back ? 1 : 0));
}
function sendBack(transaction, reviewer, review, findings) {
  const basis = findReviewedResult(review);
  const last = basis && transaction.lastAttempt(basis.id);
  if (!basis || last?.number !== basis.attempt || last.state !== "done") return false;
  const detail = findings.map((finding) => `- ${finding.trim().replaceAll("\n", "\n  ")}`).join("\n");
  const record2 = transaction.change(basis.id, "changes-requested", last.number, { detail });
  if ((review.rounds_left ?? 0) < 1) return false;
  if (!isRetryAsked(record2)) askRetry(record2, reviewer);
  return true;
}
function gatherReviewed(project, { id, contract }, view) {
  const record2 = contract.reviews === void 0 ? void 0 : view.record(contract.reviews);
  if (!record2) return void 0;
  const file = project.find(record2.id);
  const lineage = file && project.lineageInForce(file);
  return {
    inherited: lineage ? inheritance(lineage.ancestors, lineage.packet) : [],
    reference: view.reference(record2.id),
    diffs: record2.log.flatMap(
      ({ event, attempt, kept }) => event === "changed" && kept ? { attempt, text: kept } : []
    ),
    findings: view.record(id)?.attempts.findLast(({ sent_back }) => sent_back !== void 0)?.receipt?.changes_requested ?? []
  };
}

// src/dispatch/attempts/takeover.ts
var MAX_PREDECESSORS = 3;
var isSame = (a, b) => fold(a) === fold(b);
function readdress(packet, input) {
  const { tip, view, unavailable } = input;
  const record2 = view.entries.has(fold(packet.id)) ? view.record(packet.id) : void 0;
  let to = findHolder(packet.contract.to, record2);
  while (unavailable?.has(fold(to))) {
    const { fallback } = findAgent(tip.project.config, to) ?? {};
    if (fallback === void 0 || !canStart(fallback, input)) break;
    to = fallback;
  }
  return addressTo(packet, to);
}
function addressTo(packet, to) {
  return to === packet.contract.to ? packet : { ...packet, contract: { ...packet.contract, to } };
}
function findHolder(written, record2) {
  const { assigned, attempts = [] } = record2 ?? {};
  const chosen = assigned && isSame(assigned.in_place_of, written) ? assigned : void 0;
  const last = attempts.slice(chosen?.after).at(-1);
  const keepsIt = last?.in_place_of !== void 0 && isSame(last.in_place_of, written) && !isOutage(last);
  return keepsIt ? last.to : chosen?.to ?? written;
}
function canStart(agent, { tip, policy, usualTarget }) {
  const { config } = tip.project;
  const servedBy = findAgent(config, agent)?.runs_in ?? "cli";
  return policy.chooseTarget(agent, config, usualTarget) === "command" && (policy.serves ?? servedBy) === servedBy;
}
function suggestOther(agent, config, inWorkingTree) {
  const other = PRESETS.some((each) => isSame(each, agent)) && PRESETS.find((each) => !isSame(each, agent));
  const isKnown = other && (inWorkingTree || findAgent(config, other));
  return findAgent(config, agent)?.fallback ?? (isKnown ? other : void 0);
}
function findPredecessors(record2, to, reference) {
  if (!record2) return [];
  const { attempts } = record2;
  return attempts.slice(attempts.findLastIndex((attempt) => !isUnfinished(attempt)) + 1).filter((attempt) => attempt.number > 0 && (isOutage(attempt) || !isSame(attempt.to, to))).slice(-MAX_PREDECESSORS).map((attempt) => {
    const { number: number2, receipt } = attempt;
    const words = attempt.settled_by === "receipt" ? void 0 : findAnswer(record2, number2)?.trim();
    return {
      number: number2,
      agent: attempt.to,
      cause: causeOf(attempt),
      detail: receipt?.summary,
      words,
      reference
    };
  });
}
function causeOf(attempt) {
  if (isOutage(attempt)) return "outage";
  if (attempt.settled_by === "person") return "person";
  if (attempt.settled_by === "receipt") return attempt.state === "failed" ? "failed" : "blocked";
  return attempt.timed_out ? "timeout" : "silent";
}

// src/dispatch/status.ts
function packetStatus(path, input) {
  const { tip, view } = input;
  const id = idFromPath(path);
  const entry = view.entry(id);
  const why = view.findResultHold(id);
  if (why) {
    const { to = tip.project.find(id)?.contract.to ?? "", number: attempt = 0 } = entry?.last ?? {};
    return { id, path, to, attempt, state: "waiting", waits: [{ kind: "unsendable", why }] };
  }
  if (!entry?.last || tip.project.findPaths(id).length > 1) return statusToSend(path, entry, input);
  const verdict = findConflict(id, tip, view);
  if (verdict) {
    const { to, number: attempt } = entry.last;
    const waits = findCollision(id, tip, view) ? [] : [{ kind: "changed" }];
    return { id, path, to, attempt, verdict, state: verdict.valid ? "draft" : "invalid", waits };
  }
  const record2 = entry.open ? view.record(id) : void 0;
  const isOwn = input.policy.inWorkingTree || !view.hasResultFile(id);
  const hasNewWork = isReviewOutdated(view, entry.last) && !isEdited(entry, path, tip);
  const due = isOwn && (hasNewWork || record2 && maySendAgain(record2, tip.blobId(path), input.now));
  return due ? statusToSend(path, entry, input) : recordedStatus(entry, path, input);
}
function recordedStatus(entry, path, { tip, view, now }) {
  const { state: indexed = "ready", number: number2 = 0, to = "", reused } = entry.last ?? {};
  const edited = number2 > 0 && path !== void 0 && isEdited(entry, path, tip);
  const record2 = entry.open ? view.record(entry.id) : void 0;
  const [last] = record2?.attempts.slice(-1).map((stored) => currentAttempt(stored, now)) ?? [];
  const state = last?.state ?? indexed;
  const asked = record2 !== void 0 && isRetryAsked(record2);
  const person = {
    kind: "person",
    changed: last !== void 0 && (mayRetryUnasked(last) || asked && path !== void 0),
    ...state === "blocked" && entry.last?.reviews && view.lastAttempt(entry.id)?.sent_back !== void 0 && { objectsTo: entry.last.reviews },
    ...path === void 0 && { gone: { asked } }
  };
  const waits = needsPerson(state) || asked ? [person] : last ? waitsInFlight(last) : [];
  const on = findStaleBasis(view, entry.id);
  const stale = on === void 0 ? void 0 : { on };
  return { id: entry.id, path, to, attempt: number2, reused, edited, stale, state, waits };
}
function needsPerson(state) {
  return state === "failed" || state === "blocked" || state === "unknown";
}
function waitsInFlight(attempt) {
  const { state, issue: issue2, claimed_at: since } = attempt;
  if (!isInFlight(attempt)) return [];
  if (issue2 !== void 0) return [{ kind: "issue", number: issue2 }];
  return [{ kind: state === "claimed" ? "send" : state === "running" ? "receipt" : "receiver", since }];
}
function statusToSend(path, entry, input) {
  const sent = sentPackets(input.view);
  const verdict = check(input.tip.project, path, { ...sent, has: () => false });
  const { id, packet } = verdict;
  const status2 = { id, path, to: packet?.contract.to ?? "", attempt: entry?.last?.number ?? 0, verdict };
  if (packet?.contract.local_only && !input.policy.inWorkingTree)
    return {
      ...status2,
      verdict: { ...verdict, findings: [] },
      state: "waiting",
      waits: [{ kind: "local-only" }]
    };
  if (!packet || !verdict.valid) return { ...status2, state: "invalid", waits: [] };
  if (verdict.draft) return { ...status2, state: "draft", waits: [] };
  const ancestor = findBlockingAncestor(input.tip.project, packet, sent) ?? findChangedAncestor(packet, input);
  const earlier = entry?.open || entry?.last ? void 0 : sent.renamedFrom(packet, input.tip.project);
  const waits = [
    ...ancestor ? [{ kind: "ancestor", id: ancestor.id, draft: ancestor.draft }] : [],
    ...earlier === void 0 ? [] : [{ kind: "renamed", earlier }],
    ...!entry?.last && input.ranHere?.(id) ? [{ kind: "ran-here" }] : [],
    ...dependencyWaits(packet, input)
  ];
  return { ...status2, state: waits.length > 0 ? "waiting" : "ready", waits };
}
function findChangedAncestor(packet, { tip, view }) {
  const changed = tip.project.lineage(packet).ancestors.findLast(({ id }) => findConflict(id, tip, view));
  return changed && findConflict(changed.id, tip, view);
}
function awaitedBy(packet, { tip, view }) {
  return tip.project.findAwaited(packet, (id) => findReviewers(tip, view, id));
}
function dependencyWaits(packet, input) {
  const { tip, view, policy } = input;
  const awaited = awaitedBy(packet, input);
  view.preload(awaited.filter((id) => view.entry(id)?.last?.state === "done"));
  return awaited.flatMap((id) => {
    const entry = view.entry(id);
    if (view.findResultHold(id)) return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    if (!policy.inWorkingTree && !entry?.last && tip.project.find(id)?.contract.local_only)
      return [{ kind: "dependency", id, stuck: { id, state: "local-only" } }];
    if (entry?.last?.state !== "done" || entry.open || findStaleBasis(view, id))
      return [{ kind: "dependency", id }];
    if (tip.project.findPaths(id).length > 1 || findConflict(id, tip, view))
      return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    const last = view.lastAttempt(id);
    if (view.sourceOf(id) !== "shared")
      return last && isElsewhere(last, tip.root) && !view.results?.isDone(id) ? [{ kind: "dependency", id, stuck: { id, state: "elsewhere" } }] : [];
    if (last && isUnverified(last)) return [{ kind: "dependency", id, stuck: { id, state: "unverified" } }];
    if (fold(id) === fold(packet.contract.reviews ?? "")) return [];
    const { receipt, pull } = last ?? {};
    if (!receipt?.pull_request || pull === "merged" || pull === "waived") return [];
    return [{ kind: "pull-request", id, number: receipt.pull_request, closed: pull === "closed" }];
  });
}

// src/dispatch/plan.ts
function plan(input) {
  const { tip, view, policy, skip, sentSoFar = 0 } = input;
  const { config } = tip.project;
  const running = countRunningByAgent(input);
  const paths = input.only ?? unsettledPaths(tip, view);
  view.preload(paths.map(idFromPath).filter((id) => view.hasResultFile(id)));
  const edited = paths.filter((path) => isEdited(view.entry(idFromPath(path)), path, tip));
  tip.project.preload([...edited, ...paths.filter((path) => !view.entry(idFromPath(path))?.last)]);
  view.preload(edited.map(idFromPath));
  const statuses = paths.map((path) => packetStatus(path, input));
  const sends = [];
  for (const status2 of readyInSendOrder(statuses, view)) {
    if (!status2.verdict?.packet) continue;
    const packet = readdress(status2.verdict.packet, input);
    status2.to = packet.contract.to;
    const agent = findAgent(config, status2.to);
    const target = input.target ?? policy.chooseTarget(status2.to, config, input.usualTarget);
    status2.target = target;
    if (skip?.has(fold(status2.id)) || input.unavailable?.has(fold(status2.to))) continue;
    const send = { packet, target, attempt: status2.attempt + 1 };
    const why = input.findRefusal?.(send);
    if (why) {
      status2.state = "waiting";
      status2.waits.push({ kind: "unsendable", why });
      continue;
    }
    const servedBy = agent?.runs_in ?? (target === "command" || target === "outbox" ? "cli" : "action");
    const busy = running.get(fold(status2.to)) ?? 0;
    if (policy.serves && policy.serves !== servedBy) {
      status2.waits.push({ kind: "other-sender", sender: servedBy, target });
    } else if (agent?.max_running !== void 0 && busy >= agent.max_running) {
      status2.waits.push({ kind: "max-running", limit: agent.max_running });
    } else if (sentSoFar + sends.length >= policy.sendLimit(config)) {
      status2.waits.push({ kind: "max-per-run", limit: policy.sendLimit(config) });
    } else {
      running.set(fold(status2.to), busy + 1);
      sends.push(send);
    }
  }
  markStuck(statuses, view);
  return { statuses, sends };
}
function allStatuses(input) {
  const { tip, view, policy } = input;
  const isListed = (id) => !(policy.onRunner && view.hasResultFile(id));
  const known = /* @__PURE__ */ new Set([...view.entries.keys(), ...view.results?.ids.map(fold) ?? []]);
  const deleted = [...known].filter((key) => !tip.project.ids.has(key) && isListed(key)).flatMap((key) => view.entry(key) ?? []).filter(({ last }) => last).map((entry) => recordedStatus(entry, void 0, input));
  const paths = policy.inWorkingTree ? runPaths(tip, view) : tip.project.paths;
  const { statuses } = plan({ ...input, only: paths.filter((path) => isListed(idFromPath(path))) });
  return [...statuses, ...deleted].sort((a, b) => a.id < b.id ? -1 : Number(a.id > b.id));
}
function runPaths({ project }, view) {
  const parsed = new Set(project.preloadMatching(project.paths, /local.?only/i));
  return project.paths.filter(
    (path) => view.entries.has(fold(idFromPath(path))) || view.hasResultFile(idFromPath(path)) || parsed.has(path) && project.reading(path).packet?.contract.local_only && !view.entry(idFromPath(path))
  );
}
function unsettledPaths(tip, view) {
  const unsettled = [];
  for (const [key, paths] of tip.project.ids) {
    const entry = view.entries.get(key);
    const [path = "", duplicate] = paths;
    if (!entry?.last && !duplicate && view.hasResultFile(key)) continue;
    if (!entry?.last || entry.open || duplicate || hasUnclearedEdit(entry, path, tip) || isReviewOutdated(view, entry.last))
      unsettled.push(...paths);
  }
  return unsettled.sort();
}
function readyInSendOrder(statuses, view) {
  const ready = statuses.filter(({ state }) => state === "ready");
  view.preload(ready.map(({ id }) => id));
  const countRefusals = ({ id }) => view.record(id)?.log.filter(({ event }) => event === "released").length ?? 0;
  const refusals = new Map(ready.map((status2) => [status2, countRefusals(status2)]));
  return ready.sort((a, b) => (refusals.get(a) ?? 0) - (refusals.get(b) ?? 0));
}
function countRunningByAgent({ view, now, going }) {
  const running = /* @__PURE__ */ new Map();
  for (const record2 of view.openRecords()) {
    const [attempt] = record2.attempts.slice(-1).map((last) => currentAttempt(last, now));
    const replaced = isRetryAsked(record2);
    if (!attempt) continue;
    if (!going?.has(fold(record2.id)) && (!isInFlight(attempt) || attempt.timed_out || replaced)) continue;
    running.set(fold(attempt.to), (running.get(fold(attempt.to)) ?? 0) + 1);
  }
  return running;
}
var NEEDS_A_PERSON = ["failed", "blocked", "cancelled", "invalid", "draft"];
function markStuck(statuses, view) {
  const byId = new Map(statuses.map((status2) => [fold(status2.id), status2]));
  const waiting = /* @__PURE__ */ new Map();
  for (const status2 of statuses) {
    for (const wait of status2.waits) {
      if (wait.kind !== "dependency") continue;
      const others = waiting.get(fold(wait.id)) ?? [];
      others.push({ status: status2, wait });
      waiting.set(fold(wait.id), others);
    }
  }
  const stuck = /* @__PURE__ */ new Map();
  for (const [key, [first]] of waiting) {
    const status2 = byId.get(key);
    const entry = view.entry(key);
    const state = status2?.state ?? (entry?.open ? void 0 : entry?.last?.state);
    const held = status2?.waits.some(
      (wait) => ["renamed", "ran-here", "ancestor", "unsendable"].includes(wait.kind) || "closed" in wait && wait.closed
    );
    if (first && state && (held || NEEDS_A_PERSON.includes(state)))
      stuck.set(key, { id: first.wait.id, state });
    else if (first && state === "done" && findStaleBasis(view, key))
      stuck.set(key, { id: first.wait.id, state: "stale" });
    else if (first?.wait.stuck) stuck.set(key, first.wait.stuck);
  }
  for (const [key, cause] of stuck) {
    for (const { status: status2, wait } of waiting.get(key) ?? []) {
      wait.stuck = cause;
      if (!stuck.has(fold(status2.id))) stuck.set(fold(status2.id), cause);
    }
  }
}

// src/dispatch/policy.ts
var ANY_SENDER = {
  ledger: "shared",
  chooseTarget: (to, config, usual) => findAgent(config, to)?.target ?? config.default_target ?? usual,
  sendLimit: (config) => config.max_per_run,
  inWorkingTree: false,
  onRunner: false
};
var POLICIES = {
  action: { ...ANY_SENDER, serves: "action", onRunner: true },
  cli: { ...ANY_SENDER, serves: "cli" },
  rehearsal: { ...ANY_SENDER, ledger: "rehearsal", redirect: "outbox" },
  run: {
    ledger: "run",
    chooseTarget: (to, config) => localAgent(config, to) ? "command" : "outbox",
    sendLimit: () => Infinity,
    inWorkingTree: true,
    onRunner: false
  }
};

// src/github/client.ts
var import_promises = __toESM(require_promises(), 1);

// src/github/messages.ts
var githubWords = {
  answered: (status2, message) => t(
    `GitHub answered ${status2}: ${quote(message, 300)}.`,
    `GitHub 返回 ${status2}：${quote(message, 300)}。`
  ),
  noAnswer: (message) => t(`GitHub gave no answer: ${quote(message, 300)}.`, `GitHub 没有响应：${quote(message, 300)}。`),
  rateLimited: (seconds) => t(
    `GitHub's rate limit lifts in ${seconds} s. A later run will go on from here.`,
    `GitHub 的速率限制将在 ${seconds} 秒后解除，之后的运行会继续处理。`
  )
};

// src/github/client.ts
var API_VERSION = "2022-11-28";
var LONGEST_WAIT_MS = 9e4;
var TRIES = 3;
var RequestFailure = class extends Failure {
  constructor(httpStatus, isRateLimit, text2) {
    super("github-failed", text2);
    this.httpStatus = httpStatus;
    this.isRateLimit = isRateLimit;
  }
  httpStatus;
  isRateLimit;
  /** GitHub rejected the request, so it had no effect. */
  get isRefusal() {
    const status2 = this.httpStatus ?? 500;
    return status2 >= 400 && status2 < 500 && status2 !== 408;
  }
};
var GitHub = class {
  constructor(options) {
    this.options = options;
    const [owner = "", repo = ""] = options.repository.split("/");
    this.repository = { owner, repo };
  }
  options;
  repository;
  octokit;
  login;
  pausedUntil = 0;
  /** An Actions or app token, as opposed to a person's. */
  get hasInstallationToken() {
    return this.options.token.startsWith("ghs_");
  }
  /** The message to show while a rate limit lasts too long to wait for. */
  outOfQuota() {
    const wait = this.pausedUntil - Date.now();
    return wait > LONGEST_WAIT_MS ? githubWords.rateLimited(Math.ceil(wait / 1e3)) : void 0;
  }
  /** For a request that must never be repeated. */
  async once(request) {
    const exhausted = this.outOfQuota();
    if (exhausted) throw new RequestFailure(429, true, exhausted);
    while (this.pausedUntil > Date.now()) await (0, import_promises.setTimeout)(this.pausedUntil - Date.now());
    this.octokit ??= this.connect();
    const octokit = await this.octokit;
    try {
      return await request(octokit);
    } catch (error) {
      throw this.toRequestFailure(error);
    }
  }
  /** Repeated only after a rate limit, which proves that it had no effect. */
  write(request) {
    return this.withRetries(request, (failure) => failure.isRateLimit);
  }
  read(request) {
    return this.withRetries(request, (failure) => failure.isRateLimit || !failure.isRefusal);
  }
  /** Whether `author` is this token's account. GraphQL is tried first: `GET /user` refuses Actions and app tokens. */
  async isSelf(author) {
    this.login ??= this.read(
      (octokit) => octokit.graphql("query { viewer { login } }")
    ).then(({ viewer }) => viewer.login).catch(
      () => this.read((octokit) => octokit.rest.users.getAuthenticated()).then(({ data }) => data.login)
    ).catch(() => "github-actions[bot]");
    const login = await this.login;
    return author?.login === login || author?.login === `${login}[bot]`;
  }
  async withRetries(request, mayRepeat) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.once(request);
      } catch (error) {
        if (!(error instanceof RequestFailure) || !mayRepeat(error) || tries === TRIES) throw error;
        if (!error.isRateLimit) await (0, import_promises.setTimeout)(250 * tries);
      }
    }
  }
  /** Loaded on first use: it is slow to load, and most commands never call the API. */
  async connect() {
    const { getOctokit } = await import("./chunk-actions-github-lib-github.js");
    const octokit = getOctokit(this.options.token, {
      baseUrl: process.env.GITHUB_API_URL || "https://api.github.com"
    });
    octokit.hook.before("request", (options) => {
      options.headers["x-github-api-version"] = API_VERSION;
      options.request = { ...options.request, signal: AbortSignal.timeout(this.options.timeoutMs) };
    });
    return octokit;
  }
  toRequestFailure(error) {
    const { message, response } = error;
    const { status: status2, headers = {} } = response ?? {};
    const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3 : Number.NaN;
    const asked = [Number(headers["retry-after"]), reset].find((seconds) => !Number.isNaN(seconds));
    const isRateLimit = status2 === 429 || status2 === 403 && (asked !== void 0 || /rate limit/i.test(message));
    if (isRateLimit) this.pausedUntil = Date.now() + 1e3 * (asked ?? 60);
    return new RequestFailure(
      status2,
      isRateLimit,
      status2 ? githubWords.answered(status2, message) : githubWords.noAnswer(message)
    );
  }
};
function ifAbsent(otherwise) {
  return (error) => {
    if (error instanceof RequestFailure && (error.httpStatus === 404 || error.httpStatus === 410))
      return otherwise;
    throw error;
  };
}

// src/operations/repository.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_promises3 = __toESM(require_promises(), 1);
import { join as join22 } from "node:path";

// src/dispatch/messages/command-lines.ts
function reportLine(id, lease, flags = []) {
  return shellLine(["handoff", "report", id, "--lease", lease, "--file", "receipt.json", ...flags]);
}
function correctionAdvice(id, lease, flags = []) {
  const command2 = quote(reportLine(id, lease, flags), 1e3);
  return t(`To give a corrected receipt, run ${command2}.`, `要提交更正后的回执，请运行 ${command2}。`);
}

// src/dispatch/messages/lifecycle.ts
var refused = (code, en, zh) => new Failure(code, t(en, zh), 1);
var lifecycleFailures = {
  onlyInWorkingTree: (path) => refused(
    "not-dispatched",
    `Nothing was cancelled: ${quote(path, 300)} has not been run or merged. Delete it, or give it \`draft: true\`.`,
    `未取消任何交接包：${quote(path, 300)} 尚未运行，也未合并。请删除它，或加上 \`draft: true\`。`
  ),
  neverSent: (id) => refused(
    "not-dispatched",
    `${quote(id)} has not gone out. \`handoff status\` says why.`,
    `${quote(id)} 尚未发出。原因见 \`handoff status\`。`
  ),
  forged: () => refused(
    "pointer-invalid",
    "The event's pointer matches no claim in the ledger, so there is no prompt. Only dispatch can send a packet.",
    "事件中的指针与账本中的任何认领都不符，因此没有提示词。只有 dispatch 才能发送交接包。"
  ),
  superseded: (id, attempt) => refused(
    "attempt-superseded",
    `Attempt ${attempt} of ${quote(id)} has been replaced by a later one, so there is no prompt.`,
    `${quote(id)} 的第 ${attempt} 次尝试已被后续尝试取代，因此没有提示词。`
  ),
  taken: (id, state) => refused(
    "attempt-taken",
    `${quote(id)} was already received or settled (it is ${quote(state)}), so there is no second prompt. To run it again, use \`handoff retry\`.`,
    `${quote(id)} 已被领取或已了结（状态为 ${quote(state)}），不会再次给出提示词。若要重新执行，请使用 \`handoff retry\`。`
  ),
  otherRun: (id) => refused(
    "attempt-taken",
    `This run attempt does not hold ${quote(id)}, so there is no prompt: a re-run could do the work twice. Use \`handoff retry\`.`,
    `本次运行并未持有 ${quote(id)}，因此没有提示词：重新运行可能把工作做两遍。请使用 \`handoff retry\`。`
  ),
  unknownLease: () => refused(
    "lease-invalid",
    "The lease belongs to no packet, so the receipt was not stored. Pass the lease that receive gave.",
    "此租约不属于任何交接包，回执未被保存。请传入 receive 给出的租约。"
  ),
  needsForce: (id, state) => refused(
    "needs-force",
    `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may have done some of the work. Check, then add \`--force\`.`,
    `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能已完成部分工作。请核实后加上 \`--force\`。`
  )
};
function problemText(problem) {
  switch (problem.kind) {
    case "absent":
      return t(
        "There is no receipt. End the answer with one JSON object.",
        "没有回执。请在回复末尾给出一个 JSON 对象。"
      );
    case "garbled":
      return t(
        "It is not UTF-8, so its text is garbled. Save it as UTF-8; if the character U+FFFD is meant, write `\\ufffd`.",
        "回执不是 UTF-8 编码，文字已成乱码。请另存为 UTF-8；如果确实要写 U+FFFD 这个字符，请写成 `\\ufffd`。"
      );
    case "not-json": {
      const where = problem.detail && ` (${problem.detail})`;
      return t(
        `The answer holds no valid JSON object${where}. End the answer with one JSON object.`,
        `回复中没有有效的 JSON 对象${where}。请在回复末尾给出一个 JSON 对象。`
      );
    }
    case "too-large":
      return t(
        `It is over ${problem.limit} bytes. Cite long output instead of pasting it.`,
        `回执超过了 ${problem.limit} 字节。长输出请引用，不要粘贴。`
      );
    case "secret":
      return t(
        `It holds what looks like a credential (${problem.credential}). Remove and revoke it.`,
        `回执疑似含有凭据（${problem.credential}）。请删除并吊销。`
      );
    case "key-missing":
      return t(`${quote(problem.key)} is missing.`, `缺少 ${quote(problem.key)}。`);
    case "key-unknown":
      return t(
        `${quote(problem.key)} is not a key of a receipt. Put it in \`summary\` or a list.`,
        `${quote(problem.key)} 不是回执的键。请写入 \`summary\` 或某个列表。`
      );
    case "key-repeated":
      return t(
        `${quote(problem.key)} is given twice, so one value would be lost. Merge them.`,
        `${quote(problem.key)} 出现了两次，其中一个值会丢失。请合并。`
      );
    case "blank":
      return t(
        `${quote(problem.key)} is blank or a placeholder. Fill it in.`,
        `${quote(problem.key)} 是空的或只是占位文字，请填写。`
      );
    case "key-invalid": {
      const { key, found, choices } = problem;
      const hint = choices.length > 0 ? t(`Write one of ${quoteAll(choices)}.`, `请写 ${quoteAll(choices, "、")} 之一。`) : t("See `handoff schema receipt`.", "请参阅 `handoff schema receipt`。");
      return t(
        `${quote(key)} cannot be ${quote(found)}. ${hint.en}`,
        `${quote(key)} 不能是 ${quote(found)}。${hint.zh}`
      );
    }
    case "criterion-unknown":
      return t(
        `The packet has no criterion ${quote(problem.id)}.`,
        `交接包中没有验收标准 ${quote(problem.id)}。`
      );
    case "criterion-repeated":
      return t(
        `Criterion ${quote(problem.id)} is answered twice.`,
        `验收标准 ${quote(problem.id)} 被回答了两次。`
      );
    case "criterion-unanswered":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not answered.`,
        `状态是 \`done\`，但没有回答验收标准 ${quote(problem.id)}。`
      );
    case "criterion-unmet":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not met. Report \`failed\` or \`blocked\`.`,
        `状态是 \`done\`，但验收标准 ${quote(problem.id)} 未满足。请报告 \`failed\` 或 \`blocked\`。`
      );
  }
}
var receiptWords = {
  reportWith: (id, lease, flags = []) => {
    const command2 = reportLine(id, lease, flags);
    return t(`When the work is over, run
  ${command2}`, `工作结束后请运行
  ${command2}`);
  },
  refused: (problems) => joinTexts(
    [
      t("The receipt was refused, and is kept in the log:", "回执被拒绝，已保存在日志中："),
      ...problems.map(problemText)
    ],
    "\n- "
  ),
  commentRefused: (author, problems) => joinTexts(
    [
      t(
        `The receipt from ${quote(author)} was refused. Edit that comment, or post a corrected one:`,
        `${quote(author)} 的回执被拒绝。请编辑该评论，或另发一份更正后的回执：`
      ),
      ...problems.slice(0, 50).map(problemText)
    ],
    "\n- "
  ),
  late: (attempt, state) => t(
    `The receipt for attempt ${attempt} is late: the packet has moved on and is ${quote(state)}. It is kept in the log; \`handoff resolve\` can act on it.`,
    `第 ${attempt} 次尝试的回执来晚了：交接包已变为 ${quote(state)}。回执已保存在日志中，可用 \`handoff resolve\` 处理。`
  ),
  wrongLease: t(
    "The lease is not one that receive gave for this packet. The receipt is kept in the log, and changes nothing.",
    "此租约不是 receive 为这个交接包给出的。回执已保存在日志中，不会改变任何状态。"
  ),
  stored: (id, state) => t(
    `Stored the receipt: ${quote(id)} is ${quote(state)}.`,
    `回执已保存：${quote(id)} 现在是 ${quote(state)}。`
  ),
  received: (id, attempt) => t(`Received attempt ${attempt} of ${quote(id)}.`, `已领取 ${quote(id)} 的第 ${attempt} 次尝试。`),
  resolved: (id, state) => t(`${quote(id)} is now ${quote(state)}.`, `${quote(id)} 现在是 ${quote(state)}。`),
  resolvedWithKeptEdits: (place) => t(
    `Its edits did not land, and are kept in ${quote(place, 500)}. Unless you have applied them, its dependants will start without them.`,
    `它的修改未能应用，保存在 ${quote(place, 500)}。如果你还没有应用这些修改，依赖它的交接包开始时就不会有它们。`
  )
};

// src/dispatch/messages/run.ts
var dispatchWords = {
  afterOutage: (id, idempotent) => {
    const retry = quote(shellLine(["handoff", "retry", id, "--force"]), 300);
    return idempotent ? t("No retry was spent, and a later run sends it again.", "没有消耗重试次数，之后的运行会再次发送。") : t(
      `Part of the work may be done, and the task is not idempotent. Look at what it did, then run ${retry} or \`handoff resolve\`.`,
      `工作可能已完成一部分，而任务不是幂等的。请先查看它已做了什么，再运行 ${retry} 或 \`handoff resolve\`。`
    );
  },
  doneButNotApplied: (id, why) => t(
    `Reported done, but the edits were not applied. ${why ? `${why.en} ` : ""}Retry ${quote(id)}, or merge them by hand and resolve it. The agent said:`,
    `报告为 done，但修改未能应用。${why?.zh ?? ""}请重试 ${quote(id)}，或手动合并后用 resolve 了结。智能体的说法：`
  ),
  headIsBehind: (commit) => t(
    `Its agent would work in this working tree, whose \`HEAD\` lacks the default branch's commit ${commit.slice(0, 12)}. Pull or merge the default branch, then try again. No attempt was spent.`,
    `它的智能体会在当前工作区中工作，但 \`HEAD\` 不包含默认分支的提交 ${commit.slice(0, 12)}。请先拉取或合并默认分支，然后再试。没有消耗尝试次数。`
  ),
  changedSinceRun: (id, idempotent) => {
    const retry = quote(shellLine(["handoff", "retry", id, ...idempotent ? [] : ["--force"]]), 300);
    const accept = quote(shellLine(["handoff", "resolve", id, "--as", "done", "--reason", "TEXT"]), 300);
    return t(
      `${quote(id)} has changed since it ran, so that result is for an earlier version. ${retry} runs this version, and ${accept} lets the result stand for it.`,
      `${quote(id)} 在运行之后有改动，以上结果对应的是之前的版本。${retry} 会运行当前版本，${accept} 则让该结果对当前版本生效。`
    );
  },
  secretInPrompt: (credential) => t(
    `The whole prompt holds what looks like a credential (${credential}). Remove it from the packet, its ancestors or its included files.`,
    `完整的提示词中疑似含有凭据（${credential}）。请从交接包、其上游或内联文件中删除。`
  ),
  editedAfterSending: (ids) => t(
    `Edited after going out: ${quoteAll(ids)}. The receiver has the earlier version; \`handoff retry\` sends the new one. Descendants not yet sent inherit from the new one.`,
    `发出之后被修改：${quoteAll(ids, "、")}。接收方拿到的是修改前的版本；可用 \`handoff retry\` 发送新版本。尚未发出的后代会继承新版本。`
  ),
  unobserved: (cause) => t(
    `An issue or a pull request could not be reached. ${cause.en}`,
    `无法访问某个 issue 或拉取请求。${cause.zh}`
  ),
  needsTokenToSee: t(
    "Without `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, a merge is known only once the Action has seen it.",
    "没有 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY` 时，只有 Action 看到合并之后这里才会知道。"
  ),
  notFollowedUp: (cause) => t(
    `The receipt is stored, but what it unblocks was not dispatched. ${cause.en}`,
    `回执已保存，但它解除阻塞的交接包未能分发。${cause.zh}`
  )
};
function keptWords(id, { keptEdits, keptFiles }) {
  const [packet, edits, files] = [quote(id), quote(keptEdits ?? "", 500), quote(keptFiles ?? "", 500)];
  const inPatch = t(
    `The edits of ${packet} are not in the working tree. They are kept in ${edits}, for a retry to start from, or for \`git apply --reject\` at the repository's root.`,
    `${packet} 的修改不在工作区中，已保存在 ${edits}。重试会从这些修改继续，也可以在仓库根目录用 \`git apply --reject\` 应用。`
  );
  const inCopy = t(
    `The edits of ${packet} are still in its copy, ${edits}. Take what you need, then delete that folder.`,
    `${packet} 的修改仍在它的副本 ${edits} 中。取出所需内容后，请删除该目录。`
  );
  const beside = t(
    `The agent of ${packet} also made files that are not in the working tree, such as ignored ones. They are kept in ${files}.`,
    `${packet} 的智能体还生成了一些不在工作区中的文件（例如被忽略的文件），已保存在 ${files}。`
  );
  return [
    ...keptEdits ? [keptEdits.endsWith(".patch") ? inPatch : inCopy] : [],
    ...keptFiles ? [beside] : []
  ];
}

// src/dispatch/messages/unrecorded.ts
var quoteAnswer = (answer) => quote(maskSecrets(answer).slice(-MAX_RECEIPT_BYTES), MAX_RECEIPT_BYTES);
var unrecordedWords = {
  cutShort: (cause) => t(
    `The run stopped early. What it sent is recorded, and the next dispatch sends the rest. ${cause.en}`,
    `本次运行提前结束。已发出的都已记录，其余的由下次分发发送。${cause.zh}`
  ),
  earlierSends: (ids) => t(
    `Before that, this run sent and recorded ${quoteAll(ids)}.`,
    `在此之前，本次运行已发出并记录了 ${quoteAll(ids, "、")}。`
  ),
  send: (id) => t(
    `${quote(id)} may have gone out, but the ledger shows only its claim. Look at its receiver before any \`retry\`.`,
    `${quote(id)} 可能已经发出，但账本只记录了认领。执行 \`retry\` 之前请先查看接收方。`
  ),
  refusal: (id, why) => t(
    `${quote(id)} did not go out, but its claim could not be released, so it needs \`handoff retry\`. ${why.en}`,
    `${quote(id)} 没有发出，但其认领未能释放，需要执行 \`handoff retry\`。${why.zh}`
  ),
  kept: (id, answer) => t(
    `The command for ${quote(id)} has run. Its answer is kept in this clone, and the next \`handoff dispatch\` here stores it: ${quoteAnswer(answer)}`,
    `${quote(id)} 的命令已运行。其回答已暂存在本克隆中，下次在此运行 \`handoff dispatch\` 时会存入账本：${quoteAnswer(answer)}`
  ),
  storedAtLast: (id) => t(
    `Stored the answer of ${quote(id)}, which an earlier run left in this clone.`,
    `已保存 ${quote(id)} 的回答，它是之前的一次运行留在本克隆中的。`
  ),
  answer: (id, lease, answer, failure) => {
    const shown = quoteAnswer(answer);
    const ran = t(
      `The command for ${quote(id)} has run, but its answer could not be stored. This is the only copy: ${shown}`,
      `${quote(id)} 的命令已运行，但其回答未能保存。这是唯一的副本：${shown}`
    );
    const next = failure === void 0 ? receiptWords.reportWith(id, lease) : t(
      `It failed: ${quote(failure, 600)}. Settle it with \`handoff resolve\`.`,
      `命令失败：${quote(failure, 600)}。请用 \`handoff resolve\` 了结。`
    );
    return joinTexts([ran, next]);
  }
};

// src/system/run-program.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_which = __toESM(require_lib(), 1);
import { join, resolve } from "node:path";
var MAX_OUTPUT_MIB = 256;
var MIB = 1024 * 1024;
var TAIL_BYTES = MIB;
var GRACE_MS = 5e3;
var WATCH_MS = 100;
async function runProgram(program) {
  const files = [];
  const stopListening = onInterrupt({});
  try {
    let started;
    try {
      const open = (name, flags) => files.push((0, import_node_fs.openSync)(join(program.folder, name), flags));
      writeAtomically(join(program.folder, "stdin"), program.input ?? "");
      open("stdin", "r");
      open("stdout", "w+");
      open("stderr", "w+");
      started = await start(program, files);
    } catch (error) {
      return { kind: "not-started", reason: error.message };
    }
    return await supervise(program, started, files);
  } finally {
    stopListening();
    for (const file of files) (0, import_node_fs.closeSync)(file);
  }
}
function readStandardOutput(folder) {
  const file = (0, import_node_fs.openSync)(join(folder, "stdout"), "a+");
  try {
    return readTail(file);
  } finally {
    (0, import_node_fs.closeSync)(file);
  }
}
async function start({ command: [file = "", ...args], cwd, env, mark = (0, import_node_crypto.randomUUID)(), beforeStart }, stdio) {
  const { execa } = await import("./chunk-execa-index.js");
  await haltIfInterrupted();
  beforeStart?.();
  if (process.platform === "win32") import_which.default.sync(/[\\/]/.test(file) ? resolve(cwd, file) : file);
  const child = execa(file, args, {
    cwd,
    // Some programs trust `PWD` over their real directory.
    env: { ...env, PWD: resolve(cwd), HANDOFF_PROCESSES: `${env.HANDOFF_PROCESSES ?? ""}${mark}` },
    extendEnv: false,
    // execa's types know only the descriptors up to 9.
    stdio,
    detached: process.platform !== "win32",
    reject: false
  });
  if (child.pid === void 0) throw new Error((await child).originalMessage);
  return { pid: child.pid, mark, status: child.then(({ signal, exitCode }) => signal ?? exitCode ?? 1) };
}
async function supervise({ timeoutMs = Infinity, graceMs = GRACE_MS, mayLeaveDaemons, onStart }, { pid, mark, status: exit }, [, stdout, stderr]) {
  let limit;
  let ending;
  const end = () => {
    ending ??= endProcessTree(pid, mark, graceMs);
    return ending;
  };
  const deadline = Date.now() + timeoutMs;
  const watch = setInterval(() => {
    if (Date.now() >= deadline) limit ??= "timed-out";
    if ((0, import_node_fs.fstatSync)(stdout).size + (0, import_node_fs.fstatSync)(stderr).size > MAX_OUTPUT_MIB * MIB) limit ??= "too-much-output";
    if (limit) void end();
  }, WATCH_MS);
  const stopWatching = onInterrupt({ stop: end });
  onStart?.(pid);
  const status2 = await exit;
  clearInterval(watch);
  await (mayLeaveDaemons ? ending : end());
  await haltIfInterrupted();
  stopWatching();
  return { kind: limit ?? "exited", status: status2, stdout: readTail(stdout), stderr: readTail(stderr) };
}
function readTail(file) {
  const { size } = (0, import_node_fs.fstatSync)(file);
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  return tail.toString("utf8", 0, (0, import_node_fs.readSync)(file, tail, 0, tail.length, size - tail.length));
}

// src/work/verdict/messages.ts
var EDITS_SHOWN = 20;
function describeCheck({ name, outcome, detail = "" }) {
  const check2 = quote(name);
  switch (outcome) {
    case "passed":
      return t(`The check ${check2} passed.`, `检查 ${check2} 已通过。`);
    case "timed-out":
      return t(
        `The check ${check2} was stopped at its \`timeout\` of ${quote(detail)}.`,
        `检查 ${check2} 超过了 \`timeout\`（${quote(detail)}），已被终止。`
      );
    case "too-much-output":
      return t(
        `The check ${check2} was stopped for printing over ${MAX_OUTPUT_MIB} MiB.`,
        `检查 ${check2} 的输出超过 ${MAX_OUTPUT_MIB} MiB，已被终止。`
      );
    case "not-started":
      return t(
        `The check ${check2} could not start (${quote(detail, 300)}). Install its program, or correct the config.`,
        `检查 ${check2} 无法启动（${quote(detail, 300)}）。请安装所需程序，或更正配置。`
      );
    default:
      return detail ? t(
        `The check ${check2} failed with status ${quote(detail)}.`,
        `检查 ${check2} 失败，退出状态为 ${quote(detail)}。`
      ) : t(`The check ${check2} failed.`, `检查 ${check2} 失败。`);
  }
}
function describeEdit({ path, glob }) {
  const file = quote(path, 300);
  return glob === void 0 ? t(`${file} was edited, and is outside \`may_edit\`.`, `${file} 被修改，但不在 \`may_edit\` 之内。`) : t(
    `${file} was edited, and \`must_not_edit\` has ${quote(glob)}.`,
    `${file} 被修改，但 \`must_not_edit\` 含有 ${quote(glob)}。`
  );
}
function explainCheck(check2) {
  const output = check2.output?.replace(/^/gm, "    ");
  return joinTexts([
    describeCheck(check2),
    ...output?.trim() ? [t(output, output)] : [],
    ...checkNotes(check2)
  ]);
}
var AT_START = {
  passed: t("It passes without these edits.", "没有这些修改时，它可以通过。"),
  failed: t(
    "It also fails without these edits, in another way.",
    "没有这些修改时它也会失败，但失败方式不同。"
  ),
  same: t("It failed in the same way before the work began.", "在工作开始之前，它就以同样的方式失败。")
};
function checkNotes({ at_start = "", merged, withheld = [] }) {
  const notes = [
    merged && t(
      "It passed in the agent's copy, and fails once the edits are merged with changes made meanwhile.",
      "它在智能体的副本中可以通过，但与其间的其他改动合并后失败。"
    ),
    AT_START[at_start],
    withheld.length > 0 && t(
      `It was not given ${quoteAll(withheld)}. If it needs one of them, a person can list that under its \`env\` in the config.`,
      `它没有得到环境变量 ${quoteAll(withheld, "、")}。如果需要，请人在配置中把变量名写入它的 \`env\`。`
    )
  ];
  return notes.flatMap((note) => note || []);
}
function explainVerification({ error, forbidden, forbidden_count, checks }) {
  if (error !== void 0) return t(error, error);
  const shown = forbidden.slice(0, EDITS_SHOWN);
  const more = forbidden_count - shown.length;
  return joinTexts([
    ...shown.map(describeEdit),
    ...more > 0 ? [t(`So were ${plural(more, "more path")}.`, `另有 ${more} 个路径也是如此。`)] : [],
    ...checks.filter(({ outcome }) => outcome !== "passed").map(explainCheck)
  ]);
}
function explainOverruling(verification) {
  const headline = verification.error === void 0 ? t("Reported done, but verification failed.", "报告为 done，但验证未通过。") : t("Reported done, but could not be verified.", "报告为 done，但无法验证。");
  return joinTexts([headline, explainVerification(verification)]);
}
var verifyWords = {
  notRun: (check2) => "outcome" in check2 ? describeCheck(check2) : t(`The check ${quote(check2.name)} was not run.`, `检查 ${quote(check2.name)} 没有运行。`),
  notGiven: t("No verification came with the receipt.", "回执没有附带验证结果。"),
  receivedElsewhere: t(
    "This clone has no record of the tree that the work started from. Report again from the clone that ran `handoff receive`.",
    "此克隆中没有工作开始时的记录。请回到运行过 `handoff receive` 的克隆中重新提交回执。"
  ),
  whoseEdits: (paths) => t(
    `The packet does not allow the edits to ${quoteAll(paths.slice(0, EDITS_SHOWN))}. They may be the doing of another agent, a check or a person, so leave them as they are unless they are yours.`,
    `交接包不允许对 ${quoteAll(paths.slice(0, EDITS_SHOWN), "、")} 的修改。它们可能出自其他智能体、某项检查或某个人，如果不是你做的，请不要改动。`
  ),
  sharedTree: t(
    "Others worked in this tree meanwhile, so this may be their doing. Leave their edits as they are.",
    "其间有其他智能体或人在同一工作区中工作，这可能是他们造成的。请不要改动他们的修改。"
  ),
  changedJudge: (paths) => t(
    `The work changed what judges work: ${quoteAll(paths)}. A person must review that. To allow such an edit, name the path in \`may_edit\`, with no wildcard.`,
    `这项工作修改了用来评判工作的内容：${quoteAll(paths, "、")}。这需要人来审查。如果要允许这类修改，请在 \`may_edit\` 中写出该路径，不要用通配符。`
  ),
  held: (id, paths) => t(
    `Nothing runs here while ${quoteAll(paths)} is as the attempt at ${quote(id)} left it, since that decides how work is judged. Review the change, then commit it, revert it, or accept it by settling the attempt with ${quote(shellLine(["handoff", "resolve", id, "--as", "failed", "--reason", "TEXT"]), 300)}.`,
    `${quote(id)} 的尝试修改了 ${quoteAll(paths, "、")}，而它决定了如何评判工作，因此这里暂不运行任何任务。请审查这项修改，然后提交、还原，或用 ${quote(shellLine(["handoff", "resolve", id, "--as", "failed", "--reason", "TEXT"]), 300)} 了结该尝试并接受修改。`
  ),
  changedOutside: (paths) => t(
    `While the agent worked in its copy, ${quoteAll(paths)} changed in the real working tree, where the packet allows no edit. If that was you, retry.`,
    `智能体在副本中工作期间，真实工作区中的 ${quoteAll(paths, "、")} 发生了变化，而交接包不允许修改那里。如果是你改的，请重试。`
  ),
  copyLacks: (paths) => t(
    `The checks pass once the copy has what git does not hold: ${quoteAll(paths)}. Have \`setup\` provide what they need, then retry.`,
    `副本补上 git 中没有的内容之后，检查就能通过：${quoteAll(paths, "、")}。请让 \`setup\` 准备好所需内容，然后重试。`
  ),
  setAside: (paths) => t(
    `The checks ran without the agent's ${quoteAll(paths)}, which cannot be brought into the working tree.`,
    `检查运行时没有用到智能体的 ${quoteAll(paths, "、")}，因为它们无法带回工作区。`
  ),
  cutOff: t("`handoff` was stopped before it had verified the work.", "`handoff` 在验证完成之前被终止。"),
  statusUnknown: t(
    "`handoff` was stopped while the agent ran, so its exit status is not known.",
    "`handoff` 在智能体运行期间被终止，因此无法得知它的退出状态。"
  ),
  /** Without a `base`, edits count from the start of the attempt. */
  verdict: (id, { passed, error, changed_count: count2 }, base) => {
    const since = base === void 0 ? t("the attempt started", "本次尝试开始") : t(quote(base), ` ${quote(base)} `);
    const failure = error === void 0 ? t("fails", "未通过验证") : t("could not be verified", "无法验证");
    const verdict = passed ? t("passes", "通过了验证") : failure;
    return t(
      `${quote(id)} ${verdict.en}. ${plural(count2, "path")} changed since ${since.en}.`,
      `${quote(id)} ${verdict.zh}。自${since.zh}以来有 ${count2} 个路径被修改。`
    );
  },
  /** The summary of a `done` that did not pass. */
  overruled: (verification, summary) => joinTexts([explainOverruling(verification), t(`The agent said: ${summary}`, `智能体的说法：${summary}`)])
};
var verifyFailures = {
  nothingAsked: (id) => new Failure(
    "nothing-to-verify",
    t(
      `${quote(id)} has nothing to verify. Give it \`must_pass\`, \`may_edit\` or \`must_not_edit\`.`,
      `${quote(id)} 没有可验证的内容。请为它写上 \`must_pass\`、\`may_edit\` 或 \`must_not_edit\`。`
    )
  ),
  noSuchBase: (revision) => new Failure(
    "usage",
    t(
      `${quote(revision)} is not a commit here, so edits cannot be measured from it. Name one with \`--base\`.`,
      `${quote(revision)} 不是此仓库中的提交，无法据此计算修改。请用 \`--base\` 指定一个提交。`
    )
  )
};

// src/work/verdict/judge.ts
var PATHS_KEPT = 100;
function judgeWork(requires, changed, checks, language = "en") {
  const forbidden = findForbiddenEdits(requires, changed);
  const hasFailed = forbidden.length > 0 || checks.some(({ outcome }) => outcome !== "passed" && outcome !== "not-started");
  const notRun = checks.find(({ outcome }) => outcome === "not-started") ?? requires.checks.find(({ name }) => !checks.some((result) => result.name === name));
  return {
    passed: !hasFailed && !notRun,
    checks,
    changed: changed.slice(0, PATHS_KEPT).map((path) => maskSecrets(path)),
    changed_count: changed.length,
    forbidden: forbidden.slice(0, PATHS_KEPT).map((edit) => ({ ...edit, path: maskSecrets(edit.path) })),
    forbidden_count: forbidden.length,
    ...notRun && !hasFailed && { error: verifyWords.notRun(notRun)[language] }
  };
}
var hasPassed = ({ outcome }) => outcome === "passed";
function isSameFailure(a, b) {
  const passing = /\d[\d.,]*\s?(m?s|secs?|seconds|m)\b|\d+\.\d{3,}|\d[\dT_:.-]*[:_]\d\d[\d.]*Z?|0x[\da-f]+|(?<![\w.])\/[^\s:'"]*\//gi;
  const essence = ({ outcome, detail, output = "" }) => `${outcome} ${detail} ${output.replace(passing, "")}`;
  return essence(a) === essence(b);
}
function unverified(why) {
  const error = maskSecrets(why);
  return {
    passed: false,
    checks: [],
    changed: [],
    changed_count: 0,
    forbidden: [],
    forbidden_count: 0,
    error
  };
}
function findForbiddenEdits({ may_edit, must_not_edit }, paths) {
  const allowed = may_edit?.map(globMatcher);
  const denied = must_not_edit.map((glob) => ({ glob, matches: globMatcher(glob) }));
  return paths.flatMap((path) => {
    const glob = denied.find(({ matches }) => matches(path))?.glob;
    if (glob !== void 0) return { path, glob };
    return !allowed || allowed.some((matches) => matches(path)) ? [] : { path };
  });
}

// src/dispatch/report.ts
var MAX_KEPT = 4 * MAX_RECEIPT_BYTES;
var MAX_DIFF = 6e4;
function storeReport(transaction, report) {
  const result = storeReceipt(transaction, report);
  const usage = sumUsage([report.usage]) ?? sumUsage([readReceipt(report.answer, 0).usage]);
  const record2 = transaction.record(result.id);
  const own = record2?.attempts.find(({ lease }) => lease === report.lease);
  annotate(own, { usage, edits: report.edits });
  if (record2 && own?.start && report.edits && report.pullRequest)
    noteWork(record2, report.edits.branch, report.pullRequest);
  return result;
}
function storeReceipt(transaction, report) {
  const id = report.id ?? transaction.view.findIdByLease(report.lease);
  if (id === void 0) throw lifecycleFailures.unknownLease();
  const { attempts = [] } = transaction.record(id) ?? {};
  const last = attempts.at(-1);
  if (!last) throw lifecycleFailures.neverSent(id);
  const own = attempts.find(({ lease }) => lease === report.lease);
  const kept = answerForLog(report);
  if (!mayReport(last, report.lease, report.saved)) {
    const refusal = own ? receiptWords.late(own.number, last.state) : receiptWords.wrongLease;
    transaction.change(id, own ? "receipt-late" : "receipt-refused", own?.number ?? 0, {
      detail: [refusal.en, report.failure].filter(Boolean).join("\n"),
      kept
    });
    const isCancelled2 = own === last && last.state === "cancelled" && last.settled_by === "person";
    return { id, attempt: own?.number ?? last.number, state: last.state, ...!isCancelled2 && { refusal } };
  }
  const { receipt: read3, problems } = readReceipt(report.answer, last.criteria);
  const failed = report.failure === void 0 ? void 0 : bareReceipt("failed", maskSecrets(report.failure));
  const receipt = failed && (!read3 || read3.status === "done") ? failed : read3;
  if (!receipt) {
    const refusal = receiptWords.refused(problems);
    const record3 = transaction.change(id, "receipt-refused", last.number, { detail: refusal.en, kept });
    const { state } = report.final ? settle(transaction, record3, "blocked", "no-receipt") : last;
    return { id, attempt: last.number, state, refusal };
  }
  const { verification, ...judged } = report.notApplied && !report.verification ? { ...receipt, verification: void 0 } : applyVerification(last, receipt, report.verification);
  const hold = report.hold ?? (judged.status === "done" ? explainUnapplied(id, last, report) : void 0);
  const findings = receipt.changes_requested.filter((finding) => hasWords(finding));
  const objects = last.reviews !== void 0 && findings.length > 0 && hold === void 0 && receipt.status !== "cancelled";
  const status2 = hold === void 0 && !objects ? judged.status : "blocked";
  const summary = hold === void 0 ? judged.summary : `${hold} ${judged.summary}`;
  if (last.receipt)
    transaction.change(id, "receipt-replaced", last.number, { kept: JSON.stringify(last.receipt) });
  const record2 = transaction.change(id, "reported", last.number, {
    detail: status2,
    kept: receipt === read3 ? answerForLog({ ...report, answer: stripReceipt(report.answer) }) : kept
  });
  const pull_request = last.reviews === void 0 ? report.pullRequest ?? receipt.pull_request : null;
  if (report.diff && last.guards?.reviewed && status2 === "done")
    transaction.change(id, "changed", last.number, { kept: shortenDiff(report.diff) });
  const corrections = resolveCorrections(receipt.corrections, last.labels);
  settle(transaction, record2, status2, "receipt", {
    receipt: {
      ...receipt,
      status: status2,
      summary,
      pull_request,
      corrections,
      changes_requested: findings
    },
    sent_back: objects ? sendBack(transaction, id, last, findings) : void 0,
    verification,
    stalled: [verification, attempts.at(-2)?.verification].every(leftFailureUnchanged) || void 0,
    // The key describes the files before the work, so wherever it matches, the edits are missing.
    cache_key: report.changedFiles && !pull_request ? void 0 : last.cache_key
  });
  return { id, attempt: last.number, state: status2, verification };
}
function explainUnapplied(id, last, { keptEdits, notApplied }) {
  if (!(keptEdits ?? last.kept_edits ?? notApplied)) return void 0;
  return dispatchWords.doneButNotApplied(id, notApplied)[languageOf(last.task)];
}
function applyVerification({ requires, task }, { status: status2, summary }, given) {
  if (!(requires || given) || status2 !== "done") return { status: status2, summary };
  const language = languageOf(task);
  const verification = given ?? unverified(verifyWords.notGiven[language]);
  if (verification.passed) return { status: status2, summary, verification };
  return {
    status: verification.error === void 0 ? "failed" : "blocked",
    summary: verifyWords.overruled(verification, summary)[language],
    verification
  };
}
function changedFiles(ports, { cache_key }, verification) {
  if (cache_key === void 0) return void 0;
  return verification ? verification.changed_count > 0 : ports.hasLocalChanges?.();
}
function answerForLog({ answer, output }) {
  const text2 = maskSecrets([output, answer].filter((part) => part?.trim()).join("\n"));
  return text2.length > MAX_KEPT ? `[The start is cut off.]
${text2.slice(-MAX_KEPT)}` : text2;
}
function shortenDiff(diff2) {
  const text2 = maskSecrets(diff2);
  const end = text2.lastIndexOf("\n", MAX_DIFF) + 1;
  return text2.length > MAX_DIFF ? `${text2.slice(0, end)}[The rest is cut off. Read the files themselves.]` : text2;
}
function leaseToCorrect({ attempts, log }) {
  const last = attempts.at(-1);
  if (!last || !mayReport(last, last.lease)) return void 0;
  const refused3 = log.some(({ event, attempt }) => event === "receipt-refused" && attempt === last.number);
  return refused3 ? last.lease : void 0;
}

// src/dispatch/answers.ts
async function storeKeptAnswers(ports, view, dryRun) {
  const kept = view.exists && await ports.answers?.list(dryRun) || [];
  if (kept.length === 0) return { view, notices: [] };
  const recordEach = (transaction) => kept.filter((answer) => !isStored(transaction, answer)).map((answer) => {
    const refusal = recordAnswer(transaction, answer);
    const { id, delivery } = answer;
    if (delivery.kind === "not-started") return delivery.why;
    const reasons = [refusal, delivery.notApplied].flatMap((each) => each ?? []);
    return joinTexts([unrecordedWords.storedAtLast(id), ...reasons, ...keptWords(id, delivery)]);
  });
  if (dryRun) return { view: ports.ledger.preview(view, recordEach), notices: [] };
  const notices = await ports.ledger.update(recordEach);
  for (const { claim: claim2 } of kept) await dropAnswer(ports, claim2);
  return { view: await ports.ledger.read(), notices };
}
async function keepAnswer({ answers }, answer) {
  try {
    await answers?.keep(answer);
    return answers !== void 0;
  } catch {
    return false;
  }
}
async function dropAnswer({ answers }, claim2) {
  await answers?.drop(claim2).catch(() => void 0);
}
function recordAnswer(transaction, answer) {
  if (isStored(transaction, answer)) return void 0;
  const refusal = recordCommandEnd(transaction, answer);
  const record2 = transaction.record(answer.id);
  if (record2) noteStoredAnswer(record2, fingerprint2(answer));
  const own = record2?.attempts.find(({ claim: claim2 }) => claim2 === answer.claim);
  annotate(own, { kept_edits: answer.delivery.keptEdits, kept_files: answer.delivery.keptFiles });
  const lease = record2 && leaseToCorrect(record2);
  return refusal && lease ? joinTexts([refusal, correctionAdvice(answer.id, lease)]) : refusal;
}
function recordCommandEnd(transaction, { id, claim: claim2, delivery }) {
  const attempts = transaction.record(id)?.attempts ?? [];
  const own = attempts.find((each) => each.claim === claim2);
  if (own?.lease === void 0) {
    const refusal = receiptWords.wrongLease;
    transaction.change(id, "receipt-refused", 0, { detail: refusal.en, kept: answerForLog(delivery) });
    return refusal;
  }
  if (delivery.kind === "answered")
    return storeReport(transaction, { ...delivery, id, lease: own.lease, final: true }).refusal;
  if (delivery.kind === "not-started" && isInFlight(own)) {
    release(transaction, id, own, delivery.why.en);
    return void 0;
  }
  const kept = answerForLog(delivery);
  const isCurrent = own === attempts.at(-1) && own.state === "running";
  const why = delivery.kind === "outage" ? delivery.why : void 0;
  if (!isCurrent) transaction.change(id, "output-kept", own.number, { detail: why?.en, kept });
  else if (why) recordOutage(transaction, id, own, why[languageOf(own.task)], kept);
  else timeOut(transaction, id, own, kept);
  const changed = transaction.record(id)?.attempts.find((each) => each.claim === claim2);
  annotate(changed, { usage: delivery.usage });
  return why;
}
function isStored(transaction, answer) {
  return transaction.record(answer.id)?.stored_answers?.includes(fingerprint2(answer)) ?? false;
}
function fingerprint2({ claim: claim2, delivery }) {
  return digest(JSON.stringify([claim2, delivery]), 16);
}

// src/dispatch/messages/takeover.ts
var takeoverWords = {
  tookOver: (id, from, to) => t(
    `${quote(to)} took over ${quote(id)} as the fallback of ${quote(from)}. No retry was spent.`,
    `${quote(to)} 作为 ${quote(from)} 的后备接手了 ${quote(id)}。没有消耗重试次数。`
  ),
  handOver: (id, to) => {
    const retry = quote(shellLine(["handoff", "retry", id, "--to", to]), 300);
    return t(`${retry} lets ${quote(to)} take over now.`, `${retry} 可让 ${quote(to)} 立即接手。`);
  }
};
var takeoverFailures = {
  unknownAgent: (agent, known) => new Failure(
    "usage",
    t(
      `${quote(agent)} is not an agent that can be given this packet, so nothing was changed.${known.length > 0 ? ` Choose one of ${quoteAll(known)}, or add it to the config.` : ""}`,
      `${quote(agent)} 不是可以接手此交接包的智能体，因此没有做任何更改。${known.length > 0 ? `请从 ${quoteAll(known, "、")} 中选择，或把它加入配置。` : ""}`
    )
  )
};

// src/dispatch/attempts/outages.ts
function explainTakeovers(ports, run) {
  const notices = [...run.notices];
  const latest = new Map(run.sent.map((each) => [each.id, each]));
  const out = new Set(
    [...run.sent.filter(({ outage }) => outage), ...run.refused].map(
      ({ id, to = "" }) => `${id} ${fold(to)}`
    )
  );
  const isTakenOver = (id, from, why) => {
    const to = latest.get(id)?.to ?? from;
    const hasTakenOver = fallbacksOf(ports.tip().project.config, from).has(fold(to));
    if (hasTakenOver) notices.push(joinTexts([why, takeoverWords.tookOver(id, from, to)]));
    return hasTakenOver;
  };
  const offerOther = (id, agent) => {
    const other = suggestOther(agent, ports.tip().project.config, ports.policy.inWorkingTree);
    return other === void 0 || out.has(`${id} ${fold(other)}`) ? [] : [takeoverWords.handOver(id, other)];
  };
  const refused3 = run.refused.flatMap((each) => {
    const { id, to = "", why, agent } = each;
    if (agent === "out" && isTakenOver(id, to, why)) return [];
    return agent ? { ...each, why: joinTexts([why, ...offerOther(id, to)]) } : each;
  });
  const sent = run.sent.map((each) => {
    const { id, to, outage, trouble } = each;
    if (!outage || !trouble) return each;
    if (isTakenOver(id, to, trouble)) return { ...each, trouble: void 0, summary: void 0 };
    const next = dispatchWords.afterOutage(id, run.view.lastAttempt(id)?.idempotent === true);
    return { ...each, trouble: joinTexts([trouble, next, ...offerOther(id, to)]) };
  });
  return { sent, refused: refused3, notices };
}

// src/ledger/prose.ts
var ECHOED_PROMPT = /^# (?:Handoff: |交接：).*\{"status": "done\|failed\|blocked".*?^```\r?$/msu;
function findProse(record2, number2) {
  const reported = record2?.log.findLast(({ event, attempt }) => event === "reported" && attempt === number2);
  return reported?.kept?.replace(ECHOED_PROMPT, "").trim() || void 0;
}

// src/dispatch/pointer.ts
var POINTER_FORMAT = 1;
var pointerSchema = object({
  /** Events that 0.1.0 sent may say 2, with the same fields. */
  format: literal([POINTER_FORMAT, 2]).transform(() => POINTER_FORMAT),
  id: string(),
  path: string(),
  commit: string(),
  attempt: int(),
  claim: string(),
  to: string(),
  model: string().nullable()
});
function pointerTo(id, { path, commit, number: number2, claim: claim2, to, model }) {
  return { format: POINTER_FORMAT, id, path, commit, attempt: number2, claim: claim2, to, model: model ?? null };
}

// src/dispatch/messages/replies.ts
var refused2 = (code, en, zh) => new Failure(code, t(en, zh), 1);
function commandLine(name, id, rest = "", isElsewhere2 = false) {
  const needsQuotes = /\s/.test(id) || isElsewhere2 && new RegExp("^\\p{L}+$", "u").test(id);
  return escapeControls(`/handoff ${name} ${needsQuotes ? `"${id}"` : id} ${rest}`.trimEnd());
}
var retryAdvice = (id, isComment) => quote(isComment ? commandLine("retry", id, "TEXT") : "handoff retry --note", 300);
var replyFailures = {
  blank: () => new Failure(
    "usage",
    t("The text is blank. Write what the agent should know.", "内容为空。请写下智能体需要知道的事。")
  ),
  tooLong: (limit) => refused2(
    "reply-refused",
    `The text is over ${limit} characters, so nothing was stored. Merge it as a file, and name that.`,
    `内容超过 ${limit} 个字符，未保存。请把它作为文件合并，再注明文件名。`
  ),
  secret: (kind) => refused2(
    "reply-refused",
    `The text holds what looks like a credential (${kind}), so nothing was stored. Give it to the agent as a secret, and name that.`,
    `内容疑似含有凭据（${kind}），未保存。请把它作为密钥提供给智能体，再注明密钥名称。`
  ),
  unsendable: (id, why) => refused2(
    "reply-refused",
    `With this text ${quote(id)} could not go out, so nothing was stored. ${why.en}`,
    `加上这段内容后 ${quote(id)} 将无法发出，未保存。${why.zh}`
  ),
  unsent: (id) => refused2(
    "not-dispatched",
    `${quote(id)} has not gone out, so there is nothing to reply to. Write this in the packet.`,
    `${quote(id)} 尚未发出，无从答复。请把这段内容写进交接包。`
  ),
  notBlocked: (id, state, isComment) => refused2(
    "not-blocked",
    `${quote(id)} is ${quote(state)}, so it has no open question. To send finished work back, use ${retryAdvice(id, isComment)}.`,
    `${quote(id)} 的状态是 ${quote(state)}，没有待回答的问题。要退回已结束的工作，请使用 ${retryAdvice(id, isComment)}。`
  ),
  unsettled: (id, state) => refused2(
    "attempt-open",
    `${quote(id)} is ${quote(state)}, so there is no result to send back. Wait for its receipt, or \`handoff resolve\` it first.`,
    `${quote(id)} 的状态是 ${quote(state)}，还没有可退回的结果。请等待回执，或先用 \`handoff resolve\` 了结。`
  ),
  needsForce: (id, state) => refused2(
    "needs-force",
    `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may still be at work. Once it has stopped, comment ${quote(commandLine("resolve", id, "failed"), 300)}, and then ask again.`,
    `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能仍在进行。确认它已停止后，请评论 ${quote(commandLine("resolve", id, "failed"), 300)}，然后再次提出。`
  ),
  overtaken: (id, state) => refused2(
    "request-overtaken",
    `${quote(id)} has moved on since this was written, and is now ${quote(state)}, so nothing was done. If it still applies, write it again.`,
    `写下这条内容之后 ${quote(id)} 已有变化，现在是 ${quote(state)}，因此未作处理。如仍然适用，请再写一次。`
  ),
  cancelled: (id) => refused2(
    "request-overtaken",
    `${quote(id)} is cancelled, so the review was not sent. To take the work up again, comment ${quote(commandLine("retry", id), 300)} with what to change.`,
    `${quote(id)} 已取消，评审未发出。要继续这项工作，请评论 ${quote(commandLine("retry", id), 300)} 并写明要改什么。`
  )
};
var requestWords = {
  noReason: t("Cancelled.", "已取消。"),
  cancelledWith(ids, reason) {
    const { en, zh } = typeof reason === "string" ? t(reason, reason) : reason;
    return t(`With ${ids.join(", ")}: ${en}`, `随 ${ids.join("、")} 一并取消：${zh}`);
  },
  asked: (id, attempt) => t(`${quote(id)} will go out as attempt ${attempt}.`, `${quote(id)} 将作为第 ${attempt} 次尝试发出。`),
  forLater: (id, state) => t(
    `${quote(id)} is ${quote(state)}. This is stored, and sends the work back when that attempt ends.`,
    `${quote(id)} 的状态是 ${quote(state)}。内容已保存，该次尝试结束后会据此退回。`
  ),
  threads: (sent, left) => t(
    `The agent gets ${plural(sent, "thread")}.${left > 0 ? ` There was no room for ${left} more: resolve those that are done, and request changes again.` : ""}`,
    `智能体会收到 ${sent} 条讨论。${left > 0 ? `另有 ${left} 条放不下：请把已处理的标为已解决，再次请求修改。` : ""}`
  ),
  masked: (kind) => t(
    `The review holds what looks like a credential (${kind}). The agent gets it masked. Revoke it, and delete it from the comment.`,
    `评审疑似含有凭据（${kind}），发给智能体时已遮盖。请吊销它，并从评论中删除。`
  ),
  liftsNothing: (path, constraint) => {
    const key = constraint.startsWith("must_not_edit: ") ? "must_not_edit" : "constraint";
    const waiver = quote(
      `waives: [{${key}: ${JSON.stringify(constraint.replace(/^must_not_edit: /, ""))}, reason: …}]`,
      2e3
    );
    return t(
      `A reply cannot lift a constraint, so the agent is still bound by ${quote(constraint)}. If you meant to lift it, add ${waiver} to ${quote(path, 300)}, merge that unless the packet is \`local_only\`, and retry.`,
      `答复不能解除约束，智能体仍须遵守 ${quote(constraint)}。如果确实要解除，请在 ${quote(path, 300)} 中加入 ${waiver}，合并（\`local_only\` 的交接包无需合并）后再重试。`
    );
  },
  cancelled: (ids, waiting) => t(
    `Cancelled ${quoteAll(ids)}${waiting.length > 0 ? `, and what waited: ${quoteAll(waiting)}` : ""}.`,
    `已取消 ${quoteAll(ids, "、")}${waiting.length > 0 ? `，以及在等待的 ${quoteAll(waiting, "、")}` : ""}。`
  ),
  finished: (id) => t(
    `${quote(id)} is finished, so there is nothing to cancel. To withdraw its result, resolve it as \`cancelled\`.`,
    `${quote(id)} 已经完成，无需取消。要撤回它的结果，请用 resolve 把它设为 \`cancelled\`。`
  )
};
function answerStored(id) {
  return t(`Stored the answer to ${quote(id)}.`, `已保存对 ${quote(id)} 的回答。`);
}

// src/dispatch/replies.ts
var EVENTS = {
  answer: "answered",
  note: "sent-back",
  findings: "changes-requested"
};
var MAX_REPLY_LENGTH = 8e3;
function logReply(transaction, id, { kind, text: text2, threads }, forLater) {
  if (text2.trim() === "" && !threads) throw replyFailures.blank();
  if (text2.length > MAX_REPLY_LENGTH) throw replyFailures.tooLong(MAX_REPLY_LENGTH);
  const [secret] = findLeaks(text2);
  if (secret) throw replyFailures.secret(secret.kind);
  const last = transaction.lastAttempt(id);
  if (!last) throw replyFailures.unsent(id);
  if (kind === "answer" && last.state !== "blocked")
    throw replyFailures.notBlocked(id, last.state, transaction.origin !== void 0);
  if (!isSettled(last) && !forLater) throw replyFailures.unsettled(id, last.state);
  transaction.change(id, EVENTS[kind], last.number, { detail: text2.trim(), kept: threads });
}
function findExchanges(record2, reference) {
  return (record2?.attempts ?? []).flatMap(({ number: number2, state, receipt }) => {
    const replies = repliesTo(record2, number2);
    return replies.length > 0 ? { number: number2, state, receipt, prose: findProse(record2, number2), reference, replies } : [];
  });
}
function isAnsweredQuestion(record2, attempt) {
  const { number: number2, state, settled_by, verification } = attempt;
  const isQuestion = state === "blocked" && settled_by === "receipt" && verification === void 0;
  return isQuestion && repliesTo(record2, number2).length > 0;
}
function repliesTo(record2, number2) {
  return (record2?.log ?? []).flatMap(({ event, attempt, detail = "", kept }) => {
    const kind = Object.keys(EVENTS).find((each) => EVENTS[each] === event);
    return kind && attempt === number2 ? [{ kind, text: detail, threads: kept }] : [];
  });
}

// src/dispatch/prepare/guards.ts
function gatherGuards(ports, packet, view, requires) {
  const { project } = ports.tip();
  const { checks, packets } = project.config;
  const isUnfinished2 = (path) => view.entry(idFromPath(path))?.last?.state !== "done";
  const others = Object.keys(checks).length > 0 ? project.preloadMatching(project.paths.filter(isUnfinished2), /must.?pass/i) : [];
  const names = new Set(others.flatMap((path) => project.reading(path).packet?.contract.must_pass ?? []));
  const required = [
    ...requires?.checks ?? [],
    ...[...names].flatMap((name) => Object.hasOwn(checks, name) ? checks[name] ?? [] : [])
  ];
  const commands = new Map(required.map(({ command: command2 }) => [JSON.stringify(command2), command2]));
  const reviewed = findReviewers(ports.tip(), view, packet.id).length > 0 || void 0;
  return {
    reviewed,
    config: ports.configPath,
    packet: packet.path,
    packets,
    commands: [...commands.values()]
  };
}

// src/dispatch/prepare/result-cache.ts
function cacheKey({ packet, ancestors, artifacts, requires, upstream = [], known }, outside) {
  const { contract, lists, otherKeys, otherSections } = packet;
  const historySources = { none: [], "summary+pointer": ancestors.slice(-1), full: ancestors };
  const values = {
    ...contract,
    ...mapLists((name) => listInOrder(lists[name])),
    to: fold(contract.to),
    task_summary: normalise(contract.task_summary)
  };
  const question = {
    contract: KEY_NAMES.filter((key) => KEY_SPECS[key].countsForCache).map((key) => values[key]),
    inherited: knownForKey(known, packet.id),
    history: [...historySources[contract.history_strategy], packet].map((source) => [
      normalise(source.contract.task_summary),
      ...source.history.map(({ text: text2 }) => normalise(text2))
    ]),
    keys: otherKeys.map(({ text: text2 }) => text2).filter((text2) => !SILENT_KEY.test(canonicalKey(text2.split(":")[0] ?? ""))),
    sections: otherSections.map(({ text: text2 }) => normalise(text2.replace(/^# .*/, ""))).filter(Boolean),
    artifacts,
    requires,
    // A result with no receipt is known only by whose it is.
    upstream: upstream.map(({ id, receipt }) => receipt ?? fold(id)),
    outside,
    asked: upstream.map(({ asked, prose }) => [asked && askedForKey(asked), prose])
  };
  return digest(JSON.stringify(question));
}
function findReusable(view, key, ttl, now, among = [...view.entries.values()]) {
  const doneAt = (record2) => Date.parse(record2.attempts.at(-1)?.settled_at ?? "");
  return among.filter((entry) => entry.last?.cache_key === key && !entry.open && !findStaleBasis(view, entry.id)).flatMap((entry) => view.record(entry.id) ?? []).filter((record2) => !isUnverified(lastAttempt(record2))).filter((record2) => ["open", "waived"].includes(record2.attempts.at(-1)?.pull ?? "open")).filter((record2) => now.getTime() - doneAt(record2) <= milliseconds(ttl)).sort((a, b) => doneAt(b) - doneAt(a))[0];
}
function findPinned(view, input, tip, now) {
  const { packet } = input;
  const { reuse_result_of: id, cache_ttl } = packet.contract;
  if (id === void 0 || cache_ttl === void 0) return void 0;
  const [earlier, entry] = [tip.project.find(id), view.entry(id)];
  if (!earlier || !entry) return void 0;
  const contract = { ...packet.contract, task_summary: earlier.contract.task_summary };
  const key = cacheKey({ ...input, packet: { ...packet, contract } }, tip.hashOutsidePackets());
  return findReusable(view, key, cache_ttl, now, [entry]);
}
function knownForKey({ goal, written, reported, corrected, sections }, id) {
  const upstream = (all) => all.filter(({ origin }) => origin !== id);
  return [
    normalise(goal?.contract.task_summary ?? ""),
    Object.values(written).map((all) => upstream(all).flatMap(({ list }) => listInOrder(list))),
    Object.values(reported).map((all) => upstream(all).map(({ text: text2 }) => text2)),
    corrected.flatMap((item) => upstream(item.findings).map(({ kind, text: text2 }) => [item.text, kind, text2])),
    sections.flatMap((each) => each.sections.map(({ title, text: text2 }) => [title, text2]))
  ];
}
function askedForKey({ contract, lists }) {
  const { acceptance_criteria, constraints, ruled_out } = lists;
  return [normalise(contract.task_summary), [acceptance_criteria, constraints, ruled_out].map(listInOrder)];
}
function listInOrder({ items, notes }) {
  return [
    ...notes.map(({ line, text: text2 }) => ({ line, text: `note ${normalise(text2)}` })),
    ...items.map(({ line, text: text2, checked }) => ({
      line,
      text: `${checked ? "done" : "item"} ${normalise(text2)}`
    }))
  ].sort((a, b) => a.line - b.line).map(({ text: text2 }) => text2);
}
function normalise(text2) {
  const plainWord = new RegExp("`[^`]*`|(?<![^\\s(])\\p{L}+(?=[,.;:!?)]?(?:\\s|$))", "gu");
  const lowered = (word) => new RegExp("^`|\\p{Ll}\\p{Lu}", "u").test(word) ? word : word.toLowerCase();
  return collapseSpace(text2).replace(plainWord, lowered);
}

// src/dispatch/prepare/upstream.ts
function gatherUpstream(project, packet, view) {
  const ids = [...new Map(linkedIds(packet).map((id) => [fold(id), id])).values()];
  const awaited = new Set(neededIds(packet.contract).map(fold));
  view.preload(ids);
  const own = view.record(packet.id)?.attempts ?? [];
  const { built_on = [] } = own.findLast(({ state }) => state === "done") ?? own.at(-1) ?? {};
  return ids.flatMap((id) => {
    const last = view.lastAttempt(id);
    if (!last || (awaited.has(fold(id)) ? last.state !== "done" : !last.receipt)) return [];
    const file = project.find(id);
    return {
      id,
      agent: last.to,
      // A person may have overruled the receipt's own status.
      receipt: last.receipt && { ...last.receipt, status: last.state },
      issue: last.issue,
      reference: view.reference(id),
      asked: file && asSent(file.contract.waives.length > 0 ? project.lineageInForce(file).packet : file, last),
      prose: findProse(view.record(id), last.number),
      isNewer: built_on.some((basis) => fold(basis.id) === fold(id) && basis.attempt !== last.number),
      verification: last.verification,
      sentAs: last.path && last.commit ? `${last.path}@${last.commit}` : void 0
    };
  });
}
function findFarReports({ known }, near, view) {
  const shown = new Set(near.map(({ id }) => fold(id)));
  return known.order.slice(0, -1).filter((id) => {
    const last = view.lastAttempt(id);
    return last && !shown.has(fold(id)) && findProse(view.record(id), last.number) !== void 0;
  });
}

// src/dispatch/prepare/prepare.ts
function gatherPromptInput(project, packet, commit, view) {
  const reference = view.reference(packet.id);
  const exchanges = findExchanges(view.record(packet.id), reference);
  const earlier = (view.record(packet.id)?.attempts ?? []).filter((attempt) => !isOutage(attempt) && attempt.sent_back === void 0).filter(({ number: number2 }) => !exchanges.some((exchange) => exchange.number === number2)).filter(
    ({ number: number2, state, timed_out }) => number2 > 0 && (state === "failed" || state === "blocked" || timed_out && state === "unknown")
  ).map(({ number: number2, model = null, receipt }) => {
    return { number: number2, model, receipt, prose: findProse(view.record(packet.id), number2), reference };
  });
  const input = project.promptInput(packet, commit, sentPackets(view).receipts);
  input.predecessors = findPredecessors(view.record(packet.id), packet.contract.to, reference);
  const upstream = gatherUpstream(project, packet, view);
  const reviewed = gatherReviewed(project, packet, view);
  return {
    ...input,
    upstream,
    farReports: findFarReports(input, upstream, view),
    reviewed,
    earlier,
    exchanges
  };
}
function unsentAttempt(id, tip, { now, nonce }) {
  const [path = ""] = tip.project.findPaths(id);
  const packet = tip.project.find(id);
  return {
    ...NEW_ATTEMPT,
    claim: digest(`${nonce} ${id}`),
    claimed_at: now.toISOString(),
    path,
    commit: tip.commit,
    blob: path && tip.blobId(path),
    version: packet && packetVersion(packet),
    to: packet?.contract.to ?? "",
    task: packet?.contract.task_summary ?? "",
    constraints: packet?.lists.constraints.items.map((item) => item.text) ?? [],
    must_not_edit: packet?.contract.must_not_edit,
    sections: packet?.ruleSections.length ? packet.ruleSections.map(({ title, text: text2 }) => ({ title, text: text2 })) : void 0,
    reviews: packet?.contract.reviews,
    criteria: packet?.lists.acceptance_criteria.items.length ?? 0,
    idempotent: packet?.contract.idempotency.idempotent ?? false,
    max_retries: packet?.contract.idempotency.max_retries ?? 0
  };
}
function prepare(ports, { packet, target, attempt: number2, mustRun }, transaction, commit = ports.tip().commit) {
  const { view, now } = transaction;
  const tip = ports.tip();
  const { id, contract } = packet;
  const input = gatherPromptInput(tip.project, packet, commit, view);
  input.requires = keepRequirements(view.record(id), input.requires);
  if (!ports.policy.redirect) input.target = target;
  const worksHere = target === "command" || ports.policy.inWorkingTree;
  const hold = (worksHere || target === "outbox" && !ports.policy.redirect) && ports.findHold?.();
  if (hold) return { kind: "refusal", why: hold };
  const isCacheable = contract.idempotency.idempotent && contract.reviews === void 0 && !(worksHere && ports.hasLocalChanges?.());
  const cache_key = isCacheable && !input.exchanges?.length ? cacheKey(input, tip.hashOutsidePackets()) : void 0;
  const unsent = {
    ...unsentAttempt(id, tip, transaction),
    commit,
    built_on: currentResults(view, neededIds(contract)),
    rounds_left: contract.reviews === void 0 ? void 0 : countRoundsLeft(tip.project, packet, view.record(id))
  };
  const record2 = view.record(id);
  const isFirst = !record2 || record2.attempts.length === 0 && !isRetryAsked(record2);
  const source = isFirst && !mustRun && cache_key && contract.cache_ttl && (findPinned(view, input, tip, now) ?? findReusable(view, cache_key, contract.cache_ttl, now));
  if (source) {
    const built_on = currentResults(view, [...contract.depends_on, source.id]);
    const recheck = worksHere && input.requires?.checks.length ? input.requires : void 0;
    return { kind: "reuse", attempt: { ...unsent, built_on }, source, recheck };
  }
  const agent = (target === "command" ? localAgent : findAgent)(tip.project.config, contract.to);
  const uncounted = record2?.attempts.filter((each) => isUncounted(record2, each)).length || void 0;
  const byOthers = record2?.attempts.filter(
    (each) => each.number > 0 && fold(each.to) !== fold(contract.to) && !isUncounted(record2, each)
  );
  const model = agent?.models[number2 - 1 - (uncounted ?? 0) - (byOthers?.length ?? 0)] ?? agent?.models.at(-1);
  const timeout = contract.timeout ?? agent?.timeout;
  const guards = gatherGuards(ports, packet, view, input.requires);
  const attempt = {
    ...unsent,
    to: contract.to,
    in_place_of: contract.to === unsent.to ? void 0 : unsent.to,
    number: number2,
    uncounted,
    target,
    model,
    timeout,
    cache_key,
    requires: input.requires,
    guards,
    worked_in: tip.root
  };
  const pointer = pointerTo(id, attempt);
  const earlier = record2?.attempts.at(-1);
  const toRequest = (prompt2) => ({
    pointer,
    packet,
    agent,
    prompt: prompt2,
    timeout,
    requires: attempt.requires,
    isRetry: isUnfinished(earlier),
    keptEdits: isUnfinished(earlier) ? earlier?.kept_edits : void 0,
    guards,
    setup: gatherSetup(tip.project.config),
    callers: input.ancestors.map((ancestor) => ancestor.id)
  });
  const oversize2 = (prompt2) => ports.targets[target].oversize?.(toRequest(prompt2));
  const { text: prompt, labels, overBudget } = renderPrompt(input, (text2) => !oversize2(text2));
  const [secret] = readOptions(tip.project.config).keepSecrets ? [] : findLeaks(prompt);
  const flaw = overBudget && describeProblem({ kind: "over-budget", ...overBudget }) || secret && dispatchWords.secretInPrompt(secret.kind) || oversize2(prompt);
  if (flaw) return { kind: "refusal", why: flaw, lasting: true };
  const request = toRequest(prompt);
  const missing = target === "command" ? ports.findMissingCommit?.(packet) : void 0;
  const why = missing ? dispatchWords.headIsBehind(missing) : ports.targets[target].preflight?.(request);
  if (why) return { kind: "refusal", why };
  return { kind: "send", request, attempt: { ...attempt, labels }, target: ports.targets[target] };
}
function isVerdict({ reviews, state, sent_back }) {
  return reviews !== void 0 && (state === "done" || sent_back !== void 0);
}
function isUncounted(record2, attempt) {
  return isOutage(attempt) || isAnsweredQuestion(record2, attempt) || isVerdict(attempt);
}
function keepRequirements(record2, now) {
  const earlier = record2 && !isAskedByPerson(record2) ? record2.attempts.at(-1)?.requires : void 0;
  if (!earlier) return now;
  return {
    ...earlier,
    must_not_edit: [.../* @__PURE__ */ new Set([...earlier.must_not_edit, ...now?.must_not_edit ?? []])]
  };
}
function findLastingRefusal(ports, send, view) {
  const hasReceipts = send.attempt > 1 || linkedIds(send.packet).length > 0;
  if (!hasReceipts && !ports.targets[send.target].oversize) return void 0;
  const prepared = prepare(ports, send, { view, now: ports.ledger.clock.now(), nonce: "status" });
  return prepared.kind === "refusal" && prepared.lasting ? prepared.why : void 0;
}

// src/dispatch/claim.ts
function claimBatch(ports, transaction, sends, rechecked) {
  const goesAlone = ({ packet, target }) => !packet.contract.idempotency.idempotent || ports.targets[target].receives === true;
  const batch = { claims: [], reused: [], toRecheck: [], refused: [] };
  for (const send of sends) {
    if (batch.claims.length > 0 && goesAlone(send)) continue;
    const { id } = send.packet;
    const mustRun = rechecked.get(id) === false;
    const prepared = prepare(ports, { ...send, mustRun }, transaction, ports.tip().commitFor?.(send.packet));
    const why = prepared.kind === "send" ? prepared.target.reserve?.(prepared.request) : "why" in prepared && prepared.why;
    if (why) {
      batch.refused.push({ id, why });
    } else if (prepared.kind === "reuse" && prepared.recheck && !rechecked.has(id)) {
      batch.toRecheck.push({ id, requires: prepared.recheck });
    } else if (prepared.kind === "reuse") {
      const from = prepared.source.id;
      const { receipt, pull, verification } = lastAttempt(prepared.source);
      const record2 = transaction.change(id, "reused", 0, { detail: from });
      const unsent = { ...prepared.attempt, reused: from };
      settle(transaction, record2, "done", "cache", { unsent, receipt, pull, verification });
      batch.reused.push({ id, from });
    } else if (prepared.kind === "send") {
      const replaced = transaction.lastAttempt(id);
      const replacedPrompt = replaced && isInFlight(replaced) ? transaction.view.findPrompt(id) : void 0;
      const prompt = prepared.target.receives ? void 0 : prepared.request.prompt;
      const attempt = claim(transaction, id, prepared.attempt, prompt);
      batch.claims.push({ ...prepared, attempt, replacedPrompt });
      if (goesAlone(send)) break;
    }
  }
  return batch;
}

// src/dispatch/send.ts
async function sendAll(ports, claims) {
  if (claims.length === 0) return { sent: [], refused: [] };
  const deliveries = [];
  for (const claim2 of claims) deliveries.push(await deliver(ports, claim2));
  return recordSends(ports, deliveries);
}
async function deliver(ports, claim2) {
  ports.onSend?.(claim2.request);
  const delivery = await claim2.target.send(claim2.request, () => isCancelled(ports, claim2)).catch((error) => ({ kind: "unknown", why: asFailure(error).text }));
  ports.onSent?.(claim2.request);
  if (!("answer" in delivery)) return { claim: claim2, delivery, isKept: false };
  if (delivery.kind === "answered")
    delivery.changedFiles = changedFiles(ports, claim2.attempt, delivery.verification);
  const answer = { id: claim2.request.packet.id, claim: claim2.attempt.claim, delivery };
  return { claim: claim2, delivery, isKept: await keepAnswer(ports, answer) && !ports.policy.onRunner };
}
async function isCancelled({ ledger }, { request, attempt }) {
  const view = await ledger.read().catch(() => ledger.lastKnown);
  const own = view.record(request.packet.id)?.attempts.find(({ claim: claim2 }) => claim2 === attempt.claim);
  return own?.state === "cancelled";
}
async function recordSends(ports, deliveries) {
  const sends = await ports.ledger.update((transaction) => recordAll(transaction, deliveries)).catch((error) => Promise.reject(explainUnrecorded(asFailure(error), deliveries)));
  for (const { claim: claim2, delivery } of deliveries)
    if (claim2.target.receives && delivery.kind !== "unknown") await dropAnswer(ports, claim2.attempt.claim);
  return sends;
}
function toSendResult({ request, attempt }, state) {
  const { id, language } = request.packet;
  const { path, to, target, number: number2, model } = attempt;
  return { id, path, to, target, attempt: number2, model, state, language };
}
function recordAll(transaction, deliveries) {
  const sends = { sent: [], refused: [] };
  for (const { claim: claim2, delivery } of deliveries) {
    const { id } = claim2.request.packet;
    const trouble = recordDelivery(transaction, claim2, delivery);
    const own = transaction.record(id)?.attempts.find((each) => each.claim === claim2.attempt.claim);
    const where = delivery.kind === "accepted" ? { file: delivery.file, issue: delivery.issue } : {};
    const outcome = {
      trouble,
      summary: own?.receipt?.summary,
      findings: own?.receipt?.changes_requested,
      sentBack: own?.sent_back,
      outage: delivery.kind === "outage",
      verification: own?.verification,
      keptEdits: own?.kept_edits,
      keptFiles: own?.kept_files
    };
    if (delivery.kind === "refused")
      sends.refused.push({ id, why: delivery.why, to: claim2.attempt.to, agent: delivery.agent });
    else sends.sent.push({ ...toSendResult(claim2, own?.state ?? "unknown"), ...where, ...outcome });
  }
  return sends;
}
function recordDelivery(transaction, claimed, delivery) {
  const { request, attempt, replacedPrompt } = claimed;
  const { id } = request.packet;
  if ("answer" in delivery) return recordAnswer(transaction, { id, claim: attempt.claim, delivery });
  if (delivery.kind === "accepted") {
    recordSend(transaction, id, attempt);
    const own = transaction.record(id)?.attempts.find(({ claim: claim2 }) => claim2 === attempt.claim);
    annotate(own, { issue: delivery.issue });
    return void 0;
  }
  if (delivery.kind === "refused") release(transaction, id, attempt, delivery.why.en, replacedPrompt);
  else recordSend(transaction, id, attempt, delivery.why.en);
  return delivery.why;
}
function explainUnrecorded(cause, deliveries) {
  const lines = deliveries.map(({ claim: claim2, delivery, isKept }) => {
    const { request, attempt } = claim2;
    const { id } = request.packet;
    if (delivery.kind === "refused") return unrecordedWords.refusal(id, delivery.why);
    if (!("answer" in delivery)) return unrecordedWords.send(id);
    const { receipt } = readReceipt(delivery.answer, attempt.criteria);
    const answer = receipt ? JSON.stringify(receipt) : delivery.answer;
    if (isKept) return unrecordedWords.kept(id, answer);
    const stopped = delivery.kind === "outage" ? delivery.why.en : `timeout: ${attempt.timeout}`;
    const failure = delivery.kind === "answered" ? delivery.failure : stopped;
    return unrecordedWords.answer(id, attempt.lease ?? "", answer, failure);
  });
  return new Failure(cause.code, joinTexts([cause.text, ...lines]), cause.status);
}

// src/dispatch/jobs.ts
var RunningAgents = class {
  constructor(ports, limit) {
    this.ports = ports;
    this.limit = limit;
  }
  ports;
  limit;
  running = /* @__PURE__ */ new Map();
  ended = /* @__PURE__ */ new Map();
  /** Folded ids, from their start until their end is recorded. */
  get ids() {
    return new Set(this.running.keys());
  }
  get isFull() {
    return this.running.size >= this.limit;
  }
  get isIdle() {
    return this.running.size === 0;
  }
  start(claim2) {
    const id = fold(claim2.request.packet.id);
    const delivered = deliver(this.ports, { ...claim2, request: { ...claim2.request, inParallel: true } });
    this.running.set(
      id,
      delivered.then((each) => void this.ended.set(id, each))
    );
  }
  /** Waits until one has ended, and records all that have in one write. */
  async recordNext() {
    await Promise.race(this.running.values());
    const ended = [...this.ended.values()];
    for (const id of this.ended.keys()) this.running.delete(id);
    this.ended.clear();
    return recordSends(this.ports, ended);
  }
};

// src/dispatch/issues.ts
function issueQueries(view) {
  return view.openRecords().flatMap((record2) => {
    const last = record2.attempts.at(-1);
    if (!last || !watchesIssue(record2)) return [];
    return { id: record2.id, claim: last.claim, number: last.issue, since: last.claimed_at };
  });
}
function recordSeenIssue(transaction, issue2) {
  const { id, claim: claim2, number: number2, outcome, comment } = issue2;
  const record2 = transaction.record(id);
  const last = record2?.attempts.at(-1);
  if (!record2 || last?.claim !== claim2 || !watchesIssue(record2)) return;
  if (!comment || !outcome && !readReceipt(comment.text, last.criteria).receipt) {
    recordIssue(transaction, issue2);
    return;
  }
  const fingerprint3 = digest(JSON.stringify([claim2, comment.id, comment.text, outcome]), 16);
  if (!isInFlight(last) && record2.stored_answers?.includes(fingerprint3)) return;
  const leased = leaseForComment(transaction, id, number2, comment.author);
  storeReport(transaction, { id, lease: leased.lease, answer: comment.text, final: true });
  noteStoredAnswer(leased.record, fingerprint3);
  if (outcome === "cancelled") {
    const closed = transaction.change(id, "issue-closed", last.number, { detail: `#${number2}` });
    settle(transaction, closed, "cancelled", "issue");
  }
}
async function replyIfInvalid(tracker, view, issue2) {
  const { id, number: number2, comment } = issue2;
  const last = view.lastAttempt(id);
  if (!comment || !last) return;
  const { problems } = readReceipt(comment.text, last.criteria);
  if (problems.length === 0) return;
  const reply = receiptWords.commentRefused(comment.author, problems)[languageOf(last.task)];
  await tracker.replyOnce(number2, `receipt ${comment.id} ${digest(comment.text, 16)}`, reply);
}

// src/dispatch/observe.ts
async function observe(tracker, view, statusesAfter) {
  const notices = [];
  const ask = async (question) => {
    try {
      return tracker && await question(tracker);
    } catch (error) {
      notices.push(dispatchWords.unobserved(asFailure(error).text));
      return void 0;
    }
  };
  const queries = issueQueries(view);
  const issues = queries.length > 0 && await ask((github) => github.issues(queries)) || [];
  const applyIssues = (transaction) => {
    for (const issue2 of issues) recordSeenIssue(transaction, issue2);
  };
  const awaited = new Map(
    statusesAfter(applyIssues).flatMap(
      ({ waits }) => waits.flatMap((wait) => wait.kind === "pull-request" ? [[wait.id, wait.number]] : [])
    )
  );
  const pulls = [];
  const numbers = [...new Set(awaited.values())];
  const states = new Map(numbers.length > 0 ? await ask((github) => github.listPulls(numbers)) : []);
  for (const [id, number2] of awaited) {
    const state = states.get(number2) ?? await ask((github) => github.pull(number2));
    if (!state) continue;
    states.set(number2, state);
    pulls.push({ id, number: number2, state });
  }
  if (!tracker && awaited.size > 0) notices.push(dispatchWords.needsTokenToSee);
  const apply = (transaction) => {
    applyIssues(transaction);
    for (const pull of pulls) recordPull(transaction, pull);
  };
  const reply = async () => {
    for (const issue2 of issues) await ask((github) => replyIfInvalid(github, view, issue2));
  };
  return { apply, reply, notices };
}

// src/dispatch/dispatch.ts
async function dispatch(ports, options = {}) {
  const { policy } = ports;
  const { dryRun = false, only = policy.inWorkingTree ? [] : void 0, target = policy.redirect } = options;
  const stored = await ports.ledger.read();
  if (!stored.exists && !await ports.isFirstUse()) throw ledgerFailures.missing();
  const kept = await storeKeptAnswers(ports, stored, dryRun);
  const run = {
    ...kept,
    only,
    target,
    sent: [],
    reused: [],
    refused: [],
    claimed: 0,
    edited: /* @__PURE__ */ new Set(),
    rechecked: /* @__PURE__ */ new Map(),
    jobs: new RunningAgents(ports, options.jobs ?? 1)
  };
  const seen = await observe(
    ports.tracker,
    run.view,
    (change) => plan(nextInput(ports, { ...run, view: ports.ledger.preview(run.view, change) })).statuses
  );
  if (!dryRun) await seen.reply();
  run.notices.push(...seen.notices);
  const observed = ports.ledger.preview(run.view, seen.apply);
  if (dryRun) {
    run.view = observed;
    previewSends(ports, run);
  } else {
    if (observed !== run.view) await ports.ledger.update(seen.apply);
    await sendBatches(ports, run).catch((error) => finishJobsAndFail(run, error));
  }
  const { sent, refused: refused3, notices } = explainTakeovers(ports, run);
  const { reused, cutShort, view, edited } = run;
  for (const { id } of sent) edited.delete(id);
  if (edited.size > 0) notices.push(dispatchWords.editedAfterSending([...edited]));
  for (const each of new Map(sent.map((last) => [last.id, last])).values())
    notices.push(...keptWords(each.id, each));
  const result = { sent, reused, refused: refused3, cutShort, dryRun, notices, view, commit: ports.tip().commit };
  return { ...result, statuses: plan(nextInput(ports, run)).statuses };
}
async function sendBatches(ports, run) {
  const { jobs } = run;
  while (!run.cutShort) {
    await ports.haltIfInterrupted?.();
    const batch = await ports.ledger.update((transaction) => recordOrClaim(ports, run, transaction), { mayStart: () => ports.isFirstUse() }).catch((error) => stopEarly(ports, run, error));
    if (!batch) continue;
    const { claims, reused, toRecheck, refused: refused3 } = batch;
    const isEmpty = claims.length + reused.length + toRecheck.length + refused3.length === 0;
    if (isEmpty && jobs.isIdle) return;
    run.claimed += claims.length;
    run.reused.push(...reused);
    run.refused.push(...refused3);
    if (jobs.limit > 1 && claims[0]?.target.receives) jobs.start(claims[0]);
    else addSends(run, await sendAll(ports, claims));
    for (const { id, requires } of toRecheck)
      run.rechecked.set(id, await ports.passesChecks?.(requires) === true);
    if (isEmpty || jobs.isFull) addSends(run, await jobs.recordNext());
  }
  while (!jobs.isIdle) {
    addSends(run, await jobs.recordNext());
    run.view = ports.ledger.lastKnown;
  }
}
function addSends(run, { sent, refused: refused3 }) {
  run.sent.push(...sent);
  run.refused.push(...refused3);
}
async function finishJobsAndFail(run, error) {
  const later = [];
  while (!run.jobs.isIdle)
    await run.jobs.recordNext().then(
      (sends) => addSends(run, sends),
      (each) => later.push(asFailure(each).text)
    );
  if (!(error instanceof Failure)) throw error;
  const sent = run.sent.length > 0 ? [unrecordedWords.earlierSends(run.sent.map(({ id }) => id))] : [];
  if (later.length + sent.length === 0) throw error;
  throw new Failure(error.code, joinTexts([error.text, ...later, ...sent]), error.status);
}
function recordOrClaim(ports, run, transaction) {
  run.view = transaction.view;
  recordTimeouts(transaction, run.jobs.ids);
  if (!transaction.isEmpty) return void 0;
  for (const id of recordEdits(transaction, ports.tip())) run.edited.add(id);
  if (!transaction.isEmpty) return void 0;
  const planned = plan(nextInput(ports, run));
  recordRenames(transaction, planned.statuses);
  return transaction.isEmpty ? claimBatch(ports, transaction, planned.sends, run.rechecked) : void 0;
}
function recordTimeouts(transaction, going) {
  for (const { id, attempts } of transaction.view.openRecords()) {
    const last = attempts.at(-1);
    if (last && !going.has(fold(id)) && isOverdue(last, transaction.now)) timeOut(transaction, id, last);
  }
}
function recordRenames(transaction, statuses) {
  for (const { id, waits } of statuses) {
    const earlier = waits.find((wait) => wait.kind === "renamed")?.earlier;
    if (earlier === void 0 || transaction.view.entry(id)?.rename_of !== void 0) continue;
    holdAsRename(transaction, id, earlier);
  }
}
function stopEarly(ports, run, error) {
  if (!(error instanceof Failure && error.code === "git-failed") || run.sent.length === 0) throw error;
  run.cutShort = true;
  run.notices.push(unrecordedWords.cutShort(error.text));
  run.view = ports.ledger.lastKnown;
}
function nextInput(ports, { view, only, target, claimed, refused: refused3, sent, jobs }) {
  const out = [...sent.filter(({ outage }) => outage), ...refused3.filter(({ agent }) => agent === "out")];
  const unavailable = new Set(out.map(({ to = "" }) => fold(to)));
  const givenUp = refused3.filter(({ agent }) => agent !== "out");
  const skip = /* @__PURE__ */ new Set([...givenUp.map(({ id }) => fold(id)), ...jobs.ids]);
  return {
    ...planInput(ports, view),
    policy: ports.policy,
    sentSoFar: claimed,
    skip,
    going: jobs.ids,
    unavailable,
    target,
    only: only && [...new Set(only.flatMap((id) => withWorkSentBack(ports, view, id)))]
  };
}
function withWorkSentBack(ports, view, id) {
  const { reviews, sent_back } = view.entry(id)?.last?.reviews && view.lastAttempt(id) || {};
  return [id, sent_back && reviews || []].flat().flatMap((each) => ports.tip().project.findPaths(each));
}
async function status(ports) {
  const { view } = await storeKeptAnswers(ports, await ports.ledger.read(), true);
  const { apply, notices } = await observe(
    ports.tracker,
    view,
    (change) => plan(planInput(ports, ports.ledger.preview(view, change))).statuses
  );
  const observed = ports.ledger.preview(view, apply);
  const findRefusal = (send) => findLastingRefusal(ports, send, observed);
  return { statuses: allStatuses({ ...planInput(ports, observed), findRefusal }), notices, view };
}
function allSendsSucceeded({ sent, refused: refused3, cutShort }) {
  return !cutShort && refused3.length === 0 && sent.every(({ trouble }) => !trouble);
}
function isClean(run) {
  return allSendsSucceeded(run) && run.statuses.every(({ state }) => state !== "invalid");
}
function languageSources(run) {
  return [...run.sent, ...run.statuses.map(({ verdict }) => verdict?.packet)];
}
function planInput(ports, view) {
  return {
    tip: ports.tip(),
    view,
    now: ports.ledger.clock.now(),
    usualTarget: ports.usualTarget,
    policy: { ...ports.policy, serves: void 0 },
    ranHere: ports.ranHere
  };
}
function previewSends(ports, run) {
  const input = nextInput(ports, run);
  for (const send of plan(input).sends) {
    const prepared = prepare(ports, send, { ...input, nonce: "dry-run" });
    const { id } = send.packet;
    if (prepared.kind === "refusal") run.refused.push({ id, why: prepared.why });
    else if (prepared.kind === "reuse") run.reused.push({ id, from: prepared.source.id });
    else run.sent.push(toSendResult(prepared, "ready"));
  }
}

// src/dispatch/requests/overtaken.ts
var SETTLING = ["resolved"];
var SENDING = ["retry-asked", "answered", "sent-back"];
function refuseIfOvertaken(transaction, id, request) {
  const { origin } = transaction;
  const record2 = transaction.record(id);
  const last = record2?.attempts.at(-1);
  if (!origin || !record2 || !last) return;
  const isLater = (time) => Date.parse(time) >= Date.parse(origin.at) + 1e3;
  const settles = request.kind === "cancel" || request.kind === "resolve";
  const contrary = settles ? [...SETTLING, ...SENDING] : SETTLING;
  const isUndoing = record2.log.some(
    ({ event, at, written_at = at }) => contrary.includes(event) && isLater(written_at)
  );
  const isAboutEnd = request.kind === "answer" || request.kind === "retry" && request.text === void 0;
  const seen = isAboutEnd ? findEndOfWork(last) ?? last.claimed_at : last.claimed_at;
  const isUnseen = (isAboutEnd || request.kind === "resolve") && last.number > 0 && isLater(seen);
  if (isUndoing || isUnseen) throw replyFailures.overtaken(record2.id, last.state);
}

// src/dispatch/requests/settle.ts
function resolve2(ports, transaction, request) {
  refuseIfOvertaken(transaction, request.id, request);
  const id = settleByHand(ports, transaction, request.id, request.state, request.reason);
  return { ok: true, words: receiptWords.resolved(id, request.state), ids: [id], pulls: [] };
}
function cancel(ports, transaction, request) {
  const named = [...new Map(request.ids.map((id) => [fold(id), id])).values()];
  for (const id of named) refuseIfOvertaken(transaction, id, request);
  const finished = named.filter((id) => isFinished(transaction, id));
  const chosen = named.filter((id) => !finished.includes(id));
  const pulls = chosen.flatMap((id) => findUnmergedPull(transaction, id) ?? []);
  const reason = request.reason?.trim() || requestWords.noReason;
  const ids = chosen.map((id) => settleByHand(ports, transaction, id, "cancelled", reason));
  const waiting = findWaiting(ports, transaction, ids);
  pulls.push(...waiting.flatMap((id) => findUnmergedPull(transaction, id) ?? []));
  for (const id of waiting)
    settleByHand(ports, transaction, id, "cancelled", requestWords.cancelledWith(ids, reason));
  const words = joinTexts([
    ...ids.length > 0 ? [requestWords.cancelled(ids, waiting)] : [],
    ...finished.map(requestWords.finished)
  ]);
  return { ok: finished.length === 0, words, ids: [...ids, ...waiting], pulls };
}
function isFinished(transaction, id) {
  const record2 = transaction.record(id);
  return record2?.attempts.at(-1)?.state === "done" && !isRetryAsked(record2) && !findUnmergedPull(transaction, id);
}
function findUnmergedPull(transaction, id) {
  const pull = findPull(transaction.record(id));
  return pull?.state === "open" ? pull.number : void 0;
}
function findWaiting(ports, transaction, ids) {
  if (ids.length === 0 || !findTip(ports)) return [];
  const input = planInput(ports, transaction.result().at(transaction.view.version));
  const dependants = /* @__PURE__ */ new Map();
  for (const { id, verdict, state } of plan(input).statuses) {
    const packet = verdict?.packet;
    if (!packet || Boolean(packet.contract.local_only) !== ports.policy.inWorkingTree) continue;
    if (state !== "waiting" && input.view.entry(id)?.last) continue;
    for (const needed of awaitedBy(packet, input))
      dependants.set(fold(needed), [...dependants.get(fold(needed)) ?? [], id]);
  }
  for (const { id, attempts } of input.view.openRecords()) {
    const key = fold(attempts.at(-1)?.reviews ?? "");
    dependants.set(key, [...dependants.get(key) ?? [], id]);
  }
  const found = new Set(ids);
  for (const id of found) for (const each of dependants.get(fold(id)) ?? []) found.add(each);
  return [...found].slice(ids.length);
}
function settleByHand(ports, transaction, id, state, why) {
  const known = transaction.record(id);
  const last = known?.attempts.at(-1);
  const [path] = last ? [last.path] : ports.tip().project.findPaths(id);
  if (path === void 0) throw packetFailures.unknownPacket(id);
  const tip = findTip(ports);
  const collision = tip && findCollision(id, tip, transaction.view);
  if (collision) throw packetFailures.notSendable(collision);
  const attempt = last ?? unsentAttempt(id, ports.tip(), transaction);
  const reason = typeof why === "string" ? why : why[languageOf(attempt.task)];
  const record2 = transaction.change(known?.id ?? idFromPath(path), "resolved", last?.number ?? 0, {
    detail: `${state}: ${reason}`,
    // A receipt that the person overrules would otherwise be lost.
    kept: last?.receipt && last.receipt.status !== state ? JSON.stringify(last.receipt) : void 0
  });
  const { receipt, built_on, pull } = attempt;
  settle(transaction, record2, state, "person", {
    unsent: last ? void 0 : attempt,
    // Resolving also accepts any edit, so the file no longer conflicts with what was sent.
    accepted: (tip && toAccepted(unsentAttempt(id, tip, transaction), attempt)) ?? attempt.accepted,
    receipt: receipt?.status === state ? receipt : bareReceipt(state, maskSecrets(reason)),
    // The person vouches for the result, whatever became of those that it was built on.
    built_on: built_on?.filter((basis) => state !== "done" || stillStands(transaction.view, basis)),
    pull: pull === "merged" ? pull : "waived"
  });
  return record2.id;
}
function toAccepted({ blob, task, constraints, must_not_edit, sections, version }, sent) {
  return task && blob !== sent.blob ? { task, constraints, must_not_edit, sections, version } : void 0;
}
function findTip(ports) {
  try {
    return ports.tip();
  } catch (error) {
    if (error instanceof Failure) return void 0;
    throw error;
  }
}

// src/ledger/transaction.ts
var Transaction = class {
  constructor(view, now, nonce) {
    this.view = view;
    this.now = now;
    this.nonce = nonce;
  }
  view;
  now;
  nonce;
  changed = /* @__PURE__ */ new Map();
  files = /* @__PURE__ */ new Map();
  events = [];
  handled;
  /** The comment or review that asks for its changes. */
  origin;
  /** A record as this transaction has it. */
  record(id) {
    return this.changed.get(fold(id)) ?? this.view.record(id);
  }
  lastAttempt(id) {
    return this.record(id)?.attempts.at(-1);
  }
  /** Logs an event and gives the record to change, so that no change goes unlogged. */
  change(id, event, attempt, more = {}) {
    if (!this.view.fallback && this.view.sourceOf(id) === "file")
      throw ranElsewhere(id, this.view.reference(id));
    const record2 = this.changed.get(fold(id)) ?? structuredClone(this.view.record(id)) ?? { id, attempts: [], log: [] };
    const [detail, kept] = [more.detail, more.kept].map((text2) => text2 ? maskSecrets(text2) : void 0);
    const asked = this.origin && { author: this.origin.author, written_at: this.origin.at };
    record2.log.push({
      at: this.now.toISOString(),
      event,
      attempt,
      detail,
      kept,
      ...asked,
      nonce: this.nonce
    });
    this.changed.set(fold(id), record2);
    this.events.push(`${event} ${JSON.stringify(id)}`);
    return record2;
  }
  /** Keeps the prompt that was checked at the claim, for the receiver. Undefined drops it. */
  setPrompt(id, text2) {
    this.files.set(ledgerPath.prompt(recordKey(id)), text2);
  }
  /** Marks a comment or a review as handled, in the same write as its effect. */
  setOutcome(key, { ok, words, ids, pulls }) {
    const stored = { key, ok, words, ids, pulls, nonce: this.nonce };
    this.files.set(ledgerPath.outcome(key), `${JSON.stringify(stored, void 0, 2)}
`);
    this.handled = key;
    if (this.events.length === 0) this.events.push(`handled ${JSON.stringify(key)}`);
  }
  discardChanges() {
    this.changed.clear();
    this.files.clear();
    this.events.length = 0;
  }
  get changedRecords() {
    return [...this.changed.values()];
  }
  get isEmpty() {
    return this.events.length === 0;
  }
  /** Whether a later view holds this transaction. */
  landedIn(view) {
    if (this.handled !== void 0) return view.findOutcomes([this.handled])[0]?.nonce === this.nonce;
    const [first] = this.changed.keys();
    if (first === void 0) return view.manifest?.id === this.nonce;
    return view.record(first)?.log.some((event) => event.nonce === this.nonce) ?? false;
  }
  result() {
    const { files, at } = this.view.with(this.changedRecords, { id: this.nonce, sequence: 0 });
    const [first = "start the ledger", ...rest] = this.events;
    const message = rest.length > 0 ? `${first}, and ${rest.length} more` : first;
    return { message, files: new Map([...files, ...this.files]), at };
  }
};

// src/ledger/write-failure.ts
var SECRET_FOUND = /push protection|cannot contain secrets|GH009/i;
var NO_ANSWER = /timed out|too slow|(?:error:|HTTP) (?:5\d\d|429)|Could not resolve|(?:Failed to|Couldn't|Could not) connect|Connection (?:reset|refused|closed)|Empty reply/i;
function explainFailedWrite(error) {
  if (SECRET_FOUND.test(error))
    return pushFailures.secretFound(/https:\/\/\S+\/unblock-secret\/\w+/.exec(error)?.[0]);
  if (NO_ANSWER.test(error)) return pushFailures.noAnswer(error);
  const refusal = findMirrorRefusal(error);
  return refusal ? pushFailures.mirrorRefused(refusal) : ledgerFailures.unwritable(error);
}
function findMirrorRefusal(error) {
  const objections = error.split("\n").filter((line) => !/\((?:atomic \w+ fail\w+|pre-receive hook declined)\)|cannot lock/.test(line));
  if (objections.some((line) => /(?:refs\/heads\/|-> )handoff-ledger/.test(line))) return void 0;
  return objections.find((line) => /refs\/handoff\/|not support --atomic/.test(line));
}

// src/ledger/ledger.ts
var MAX_RACES = 80;
var MAX_REFUSALS = 4;
var REFUSAL_WAIT_MS = 200;
function raceWaitMs(lostRaces, tryMs) {
  return Math.min(Math.max(tryMs, 50) * Math.min(4 ** lostRaces, 40), 12e4);
}
var Ledger = class {
  constructor(store, clock, options = {}) {
    this.store = store;
    this.clock = clock;
    this.options = options;
    this.latest = this.open(void 0);
  }
  store;
  clock;
  options;
  latest;
  /** As of the last read or write that succeeded. */
  get lastKnown() {
    return this.latest;
  }
  async read() {
    const version = await this.store.load();
    if (version?.commit !== this.latest.version?.commit) {
      this.latest = this.open(version);
    }
    return this.latest;
  }
  /**
   * Applies `decide` to the current ledger, again and again until its write wins. `decide` must have no effect
   * outside its transaction. Only the result of the try that landed is returned.
   */
  async update(decide, { mayStart } = {}) {
    let unconfirmed = [];
    let error = "";
    let tryMs = 0;
    for (let lostRaces = 0; ; ) {
      const began = this.clock.now().getTime();
      const view = await this.read();
      const landed = unconfirmed.find(({ transaction: transaction2 }) => transaction2.landedIn(view));
      if (landed) {
        this.options.onWritten?.(landed.transaction);
        return landed.result;
      }
      if (unconfirmed.some(({ transaction: transaction2 }) => transaction2.view !== view)) {
        unconfirmed = [];
        if (++lostRaces >= MAX_RACES) throw ledgerFailures.busy();
        await this.clock.backOff(raceWaitMs(lostRaces, tryMs));
        continue;
      }
      if (unconfirmed.length >= MAX_REFUSALS) throw explainFailedWrite(error);
      const starts = !view.exists && mayStart !== void 0;
      if (starts && !await mayStart()) throw ledgerFailures.missing();
      const transaction = new Transaction(view, this.clock.now(), this.clock.nonce());
      const result = decide(transaction);
      if (transaction.isEmpty && !starts) return result;
      if (!view.exists && !starts) throw ledgerFailures.missing();
      const { files, message, at } = transaction.result();
      const written = await this.store.write(view.version, files, message, transaction.now);
      if (!("error" in written)) {
        this.latest = at(written);
        this.options.onWritten?.(transaction);
        return result;
      }
      error = written.error;
      unconfirmed.push({ transaction, result });
      tryMs = this.clock.now().getTime() - began;
      await this.clock.backOff(REFUSAL_WAIT_MS * unconfirmed.length);
    }
  }
  /** The view that `decide` would make. Nothing is written. */
  preview(view, decide) {
    const transaction = new Transaction(view, this.clock.now(), "preview");
    decide(transaction);
    return transaction.isEmpty ? view : transaction.result().at(view.version);
  }
  open(version) {
    const { open = LedgerView.open, sources = {} } = this.options;
    return (version ? open(version) : LedgerView.absent()).withSources(sources);
  }
};

// src/targets/command.ts
var import_node_fs16 = __toESM(require_node_fs(), 1);
var import_node_os5 = __toESM(require_node_os(), 1);
import { join as join20 } from "node:path";

// src/system/depth.ts
function attemptDepth() {
  return Number(process.env.HANDOFF_DEPTH) || 0;
}

// src/system/environment.ts
function environmentWithoutInputs() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_")));
}

// src/work/copy/in-copy.ts
var import_node_fs7 = __toESM(require_node_fs(), 1);
import { basename as basename2, dirname as dirname3, join as join10, relative } from "node:path";

// src/work/tree/snapshot.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
import { join as join4 } from "node:path";

// src/work/tree/ignore-rules.ts
var import_node_os = __toESM(require_node_os(), 1);
import { join as join2, posix } from "node:path";
var IGNORE_FILE = /(^|\/)\.gitignore$/;
function joinIgnoreRules(git, files) {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "info/exclude"]);
  const personal = git.maybe(["config", "--type=path", "core.excludesFile"]) ?? join2(process.env.XDG_CONFIG_HOME || join2((0, import_node_os.homedir)(), ".config"), "git/ignore");
  const sources = [
    [".gitignore", readIfPresent(personal)],
    [".gitignore", readIfPresent(own)],
    // The last match wins, so the deeper files come later.
    ...[...files].sort(([a], [b]) => a.length - b.length)
  ];
  return sources.flatMap(([path, bytes]) => fromRoot(posix.dirname(path), bytes.toString("latin1"))).join("\n");
}
function fromRoot(folder, text2) {
  const patterns = text2.replace(/^\xef\xbb\xbf/, "").split(/\r?\n/).filter((line) => /^[^#]/.test(line) && line.trim());
  if (folder === ".") return patterns;
  const prefix = folder.replace(/[\\*?[]/g, "\\$&").replaceAll("\n", "?");
  return patterns.map((line) => {
    const [, negation, pattern = ""] = /^(!?)(.*)$/s.exec(line) ?? [];
    const isAnchored = /\/./.test(pattern.trimEnd());
    return `${negation}/${prefix}/${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
  });
}
function listIgnored(git, rules = "--exclude-standard") {
  const listed = git.records(["ls-files", "-z", "--others", "--ignored", "--directory", rules]).sort();
  const outermost = [];
  for (const path of listed.map((each) => each.replace(/\/$/, "")))
    if (!path.startsWith(`${outermost.at(-1)}/`)) outermost.push(path);
  return outermost;
}

// src/work/tree/watched.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { join as join3, posix as posix2, sep } from "node:path";
function fingerprintWatched(indexed, { paths, globs }) {
  const root = indexed.directory;
  const inTree = new Set(globs.length > 0 ? indexed.records(["ls-files", "-z"]) : []);
  const matched = globs.flatMap((glob) => {
    const fixedPart = plainGlob(glob).replace(/(^|\/)[^/]*[*?[{].*|^\.$/s, "");
    const matches = globMatcher(glob);
    return locateFiles(root, fixedPart).filter(
      ([path, place]) => matches(path) && !(inTree.has(path) && place === join3(root, path))
    );
  });
  return [...paths.flatMap((path) => locateFiles(root, path)), ...matched].map(([path, place]) => [
    path,
    isReadable(place) ? fingerprint(place) : "unreadable"
  ]);
}
function locateFiles(root, named) {
  const start2 = join3(root, named);
  const top = look(start2)?.isSymbolicLink() ? followLinks(start2) : start2;
  const inside = `${followLinks(root)}${sep}`;
  const isSkipped = (entry, path) => isToolData(top)(entry, path) || entry.isDirectory() && !isReadable(join3(top, path));
  return listFiles(top, "", isSkipped).map((inner) => {
    const place = join3(top, inner);
    const target = look(place)?.isSymbolicLink() ? followLinks(place) : place;
    return [posix2.join(named, inner), !target.startsWith(inside) && look(target)?.isFile() ? target : place];
  });
}
function isReadable(path) {
  try {
    (0, import_node_fs2.accessSync)(path, import_node_fs2.constants.R_OK);
    return true;
  } catch (error) {
    return error.code !== "EACCES";
  }
}
function fingerprintNested(git, folder) {
  const inner = git.at(join3(git.directory, folder));
  if (!look(inner.directory)?.isDirectory() || !look(join3(inner.directory, ".git"))) return [];
  return [
    [folder, `160000:${inner.commitAt("HEAD") ?? ""}`],
    ...listUncommitted(inner).flatMap((path) => {
      const whole = `${folder}/${path.replace(/\/$/, "")}`;
      return [
        [whole, fingerprint(join3(git.directory, whole)) || "no file"],
        ...fingerprintNested(git, whole)
      ];
    })
  ];
}

// src/work/tree/snapshot.ts
var snapshotSchema = object({
  /** The git tree of every file that is not ignored, tracked or not. Absent if only watched files were looked at. */
  files: string().optional(),
  /** The git tree of HEAD. */
  committed: string(),
  /** What was ignored. */
  rules: string().optional(),
  /** Fingerprints by path. */
  watched: record(string(), string()).optional(),
  /** Repositories inside this one, whose files the tree leaves out. */
  nested: array(string()).optional()
});
var PLAIN_INDEX = ["fsmonitor", "ignoreStat", "splitIndex", "safecrlf"].flatMap((key) => [
  "-c",
  `core.${key}=false`
]);
function takeSnapshot(git, { watch, since, index, saveIndex, committed: given } = {}) {
  const isSaved = index !== void 0 && (0, import_node_fs3.existsSync)(index);
  const { ownIndex, committed } = isSaved && given ? { ownIndex: index, committed: given } : readHead(git);
  return withTemporaryIndex(git, (indexed, path) => {
    const seed = isSaved ? index : ownIndex;
    if ((0, import_node_fs3.existsSync)(seed)) (0, import_node_fs3.cpSync)(seed, path, { preserveTimestamps: true });
    if (since?.files && !isSaved)
      indexed.text([...PLAIN_INDEX, "read-tree", "--reset", "--no-recurse-submodules", since.files]);
    const rules = isSaved && since?.rules !== void 0 ? since.rules : prepareIndex(indexed, since?.rules);
    indexed.text([...PLAIN_INDEX, "add", "--update", "--sparse"]);
    const untracked = listUntracked(indexed, rules);
    updateIndex(
      indexed,
      ["--add", "--replace", "--remove"],
      untracked.filter((each) => !each.endsWith("/"))
    );
    const files = indexed.text([...PLAIN_INDEX, "write-tree"]);
    if (saveIndex) (0, import_node_fs3.cpSync)(path, saveIndex, { preserveTimestamps: true });
    const repositories = untracked.filter((each) => each.endsWith("/")).map((each) => toUtf8(each.slice(0, -1)));
    const submodules = listSubmodules(git);
    const counted = [
      ...submodules,
      ...repositories.filter((each) => look(join4(git.directory, each, ".git"))?.isDirectory())
    ];
    const pinned = submodules.length > 0 ? git.records(["ls-tree", "-z", files, "--", ...submodules]) : [];
    const watched = [
      ...counted.flatMap((folder) => fingerprintNested(git, folder)).filter(([path2, print]) => !pinned.includes(`${print.replace(":", " commit ")}	${path2}`)),
      ...watch ? fingerprintWatched(indexed, watch) : []
    ];
    return {
      files,
      committed: given ?? committed,
      rules,
      watched: Object.fromEntries(watched),
      nested: [...repositories, ...submodules]
    };
  });
}
function takeNarrowSnapshot(git, paths) {
  const watched = Object.fromEntries(fingerprintWatched(git, { paths, globs: [] }));
  return { committed: readHead(git).committed, watched };
}
function listDirty(git) {
  const { ownIndex } = readHead(git);
  return withTemporaryIndex(git, (indexed, path) => {
    if ((0, import_node_fs3.existsSync)(ownIndex)) (0, import_node_fs3.cpSync)(ownIndex, path, { preserveTimestamps: true });
    clearMarks(indexed);
    const settings = [...PLAIN_INDEX, "-c", "status.showUntrackedFiles=all", "--no-optional-locks"];
    const status2 = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=none"];
    return indexed.records([...settings, ...status2]).map((entry) => entry.slice(3));
  });
}
function snapshotOfCommit(git, commit) {
  const tree = git.text(["rev-parse", `${commit}^{tree}`]);
  return { files: tree, committed: tree };
}
function takeSnapshotSince(git, commit) {
  const paths = readList(git, ["ls-tree", "-r", "-z", "--name-only", commit]).filter(
    (path) => IGNORE_FILE.test(path)
  );
  const texts = readObjects(
    git,
    paths.map((path) => `${commit}:${toUtf8(path)}`)
  );
  const rules = joinIgnoreRules(git, new Map(paths.map((path, at) => [path, Buffer.from(texts[at] ?? "")])));
  return withScratchFolder((folder) => {
    const index = join4(folder, "index");
    return takeSnapshot(git, { index, since: { ...takeSnapshot(git, { saveIndex: index }), rules } });
  });
}
function listLeftOut(git, { files, rules = "" }) {
  return withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", files]);
    const folders = indexed.records(["ls-files", "-z", "--others", "--directory"]).filter((path) => path.endsWith("/"));
    const empty = folders.map((path) => path.slice(0, -1)).filter((path) => !isCache(join4(git.directory, path)) && listFiles(git.directory, path).length === 0);
    return { ignored: withRules(rules, (option) => listIgnored(indexed, option)), empty };
  });
}
function unpack(git, tree, paths, folder) {
  if (paths.length === 0) return;
  withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", tree]);
    indexed.text(["checkout-index", "--force", `--prefix=${folder}/`, "-z", "--stdin"], paths.join("\0"));
  });
}
function storedPrints(git, paths) {
  const prints = paths.map((path) => fingerprintIn(git.directory, path));
  const files = paths.filter((_, at) => prints[at]?.startsWith("100"));
  const quoted = files.map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"
`).join("");
  const blobs = files.length > 0 ? git.text([...PLAIN_INDEX, "hash-object", "--stdin-paths"], quoted).split("\n").reverse() : [];
  return prints.map((print) => print.startsWith("100") ? `${print.slice(0, 7)}${blobs.pop()}` : print);
}
function withTemporaryIndex(git, use) {
  return withScratchFolder(
    (folder) => use(git.with({ GIT_INDEX_FILE: join4(folder, "index") }), join4(folder, "index"))
  );
}
function withObjectsIn(git, folder) {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  return git.with({ GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(own) });
}
function readHead(git) {
  const locate = ["rev-parse", "--path-format=absolute", "--git-path", "index"];
  const both = git.maybe([...locate, "--verify", "--quiet", "HEAD^{tree}"])?.split(/\n(?=\w+$)/);
  const [ownIndex = git.text(locate), committed = git.text(["mktree"], "")] = both ?? [];
  return { ownIndex, committed };
}
function prepareIndex(indexed, known) {
  const ignoreFiles = known === void 0 ? ["--others", "--exclude-standard", "--exclude=!.gitignore"] : [];
  const paths = clearMarks(indexed, ignoreFiles).filter((path) => IGNORE_FILE.test(path));
  const read3 = (path) => [
    path,
    readIfPresent(join4(indexed.directory, toUtf8(path)))
  ];
  return known ?? joinIgnoreRules(indexed, new Map(paths.map(read3)));
}
function clearMarks(indexed, alsoList = []) {
  const entries = readList(indexed, ["ls-files", "-v", "-z", "--cached", ...alsoList]);
  const tagged = (tag) => entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
  updateIndex(indexed, ["--no-assume-unchanged"], tagged(/^[hs] /));
  const skipped = tagged(/^s /i);
  if (skipped.length > 0 && indexed.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true")
    updateIndex(indexed, ["--no-skip-worktree"], skipped);
  return entries.map((entry) => entry.slice(2));
}
function listUntracked(indexed, rules) {
  const list = (option) => readList(indexed, ["ls-files", "-z", "--others", option]);
  const paths = withRules(rules, list);
  const caches = new Set(
    [...new Set(paths.flatMap(foldersAbove))].filter(
      (folder) => isCache(join4(indexed.directory, toUtf8(folder)))
    )
  );
  if (caches.size === 0) return paths;
  const visible = new Set(list("--exclude-standard"));
  return paths.filter(
    (path) => visible.has(path) || !foldersAbove(path).some((folder) => caches.has(folder))
  );
}
function listSubmodules(git) {
  if (!(0, import_node_fs3.existsSync)(join4(git.directory, ".gitmodules"))) return [];
  const listed = git.maybe([
    "config",
    "-z",
    "--file",
    ".gitmodules",
    "--get-regexp",
    "^submodule\\..*\\.path$"
  ]);
  return [...(listed ?? "").matchAll(/\n([^\0]+)/g)].map(([, path = ""]) => path).filter((path) => !path.split("/").includes(".."));
}
function withRules(rules, use) {
  return withScratchFolder((folder) => {
    (0, import_node_fs3.writeFileSync)(join4(folder, "rules"), rules, "latin1");
    return use(`--exclude-from=${join4(folder, "rules")}`);
  });
}
var toUtf8 = (path) => Buffer.from(path, "latin1").toString();
function readList(git, args) {
  return git.bytes(args).toString("latin1").split("\0").filter(Boolean);
}
function updateIndex(indexed, flags, paths) {
  if (paths.length > 0)
    indexed.text(
      [...PLAIN_INDEX, "update-index", ...flags, "-z", "--stdin"],
      Buffer.from(paths.join("\0"), "latin1")
    );
}

// src/work/tree/compare.ts
var changeSchema = object({ path: string(), before: string(), after: string() });
function compare(git, before, after) {
  const committed = diff(git, before.committed, after.committed);
  const uncommitted = committed.length > 0 && before.files && diff(git, before.files, after.committed);
  const isNew = new Set(pathsOf(uncommitted || committed));
  const watched = committed.filter(({ path }) => before.watched?.[path] !== void 0);
  for (const [at, stored] of storedPrints(git, pathsOf(watched)).entries())
    if (stored.slice(7) === watched[at]?.after.slice(7)) isNew.delete(watched[at].path);
  const changes = [
    ...committed.filter(({ path }) => isNew.has(path)),
    ...before.files && after.files ? diff(git, before.files, after.files) : [],
    ...before.watched && after.watched ? diffWatched(before.watched, after.watched) : []
  ];
  return sortByPath([...new Map(changes.map((change) => [change.path, change])).values()]);
}
function joinChanges(earlier, later) {
  const joined = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later)
    joined.set(change.path, { ...change, before: (joined.get(change.path) ?? change).before });
  return sortByPath([...joined.values()].filter(({ before, after }) => before !== after));
}
function differsOutside(git, commit, folder) {
  const changed = [...pathsOf(diff(git, commit, "HEAD")), ...listDirty(git)];
  return changed.some((path) => !path.startsWith(`${folder}/`));
}
var pathsOf = (changes) => changes.map(({ path }) => path);
function diff(git, from, to) {
  if (from === to) return [];
  const listing = listDifferences(git, from, to);
  const print = (mode = "", blob = "") => Number(mode) === 0 ? ABSENT : `${mode}:${blob}`;
  return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, modeA, modeB, blobA, blobB, path = ""]) => ({
      path,
      before: print(modeA, blobA),
      after: print(modeB, blobB)
    })
  );
}
var recentListings = /* @__PURE__ */ new Map();
var LISTINGS_KEPT = 8;
function listDifferences(git, from, to) {
  const pair = `${from} ${to}`;
  const listing = recentListings.get(pair) ?? git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  if (recentListings.size === LISTINGS_KEPT) recentListings.clear();
  if (/^[\da-f]{40,} [\da-f]{40,}$/.test(pair)) recentListings.set(pair, listing);
  return listing;
}
function diffWatched(before, after) {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [.../* @__PURE__ */ new Set([...old.keys(), ...now.keys()])].map((path) => ({ path, before: old.get(path) ?? ABSENT, after: now.get(path) ?? ABSENT })).filter((change) => change.before !== change.after);
}
function sortByPath(changes) {
  return changes.sort((a, b) => a.path < b.path ? -1 : 1);
}

// src/work/commits.ts
var BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };
function diffTrees(git, from, to, except = [], binary = true) {
  const end = except.length > 0 ? undoChanges(git, to, except) : to;
  return git.bytes([
    "diff-tree",
    "-r",
    "--patch",
    ...binary ? ["--binary"] : [],
    "--ignore-submodules=none",
    from,
    end
  ]);
}
function undoChanges(git, tree, changes) {
  const lines = changes.map(
    ({ path, before, after }) => `${before.replace(":", " ") || `0 ${after.slice(7)}`}	${path}\0`
  );
  return withTemporaryIndex(git, (indexed) => {
    indexed.text(["read-tree", tree]);
    indexed.text(["update-index", "-z", "--index-info"], lines.join(""));
    return indexed.text(["write-tree"]);
  });
}
function restoreEdits(git, patch) {
  const apply = (part) => git.tryRun(["apply", "--whitespace=nowarn", "--no-ignore-whitespace", "--allow-empty"], part).ok;
  if (apply(patch)) return true;
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --git )/))
    apply(Buffer.from(part, "latin1"));
  return false;
}
function commitTree(git, tree, parents, message) {
  return git.with({
    GIT_AUTHOR_NAME: BOT.name,
    GIT_AUTHOR_EMAIL: BOT.email,
    GIT_COMMITTER_NAME: BOT.name,
    GIT_COMMITTER_EMAIL: BOT.email
  }).text([
    "commit-tree",
    "--no-gpg-sign",
    ...parents.flatMap((parent) => ["-p", parent]),
    "-m",
    message,
    tree
  ]);
}

// src/work/evidence.ts
import { join as join7 } from "node:path";

// src/work/copy/repository.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_os2 = __toESM(require_node_os(), 1);
import { basename, dirname, join as join5 } from "node:path";
var PREFIX = "handoff-copy-";
var MAX_LENT_BYTES = 2 ** 30;
var NOT_COPIED = /^(core\.(repositoryformatversion|bare|worktree|filemode|ignorecase|symlinks|sparsecheckout\w*|fsmonitor|splitindex)$|(extensions|include|includeif|index|submodule|safe)\.)/;
function createCopy(home, folder) {
  const query = [
    "rev-parse",
    "--path-format=absolute",
    "--git-common-dir",
    "--git-path",
    "objects",
    "--show-object-format"
  ];
  const [shared = "", objects, format] = home.text(query).split("\n");
  const [copy, own] = [home.at(folder), join5(folder, ".git")];
  copy.text(["init", "--quiet", "--template=", `--object-format=${format}`]);
  (0, import_node_fs4.writeFileSync)(
    join5(own, "objects/info/alternates"),
    [.../* @__PURE__ */ new Set([objects, join5(shared, "objects")]), ""].join("\n")
  );
  for (const name of ["shallow", "hooks", "info/exclude", "info/attributes"])
    if ((0, import_node_fs4.existsSync)(join5(shared, name))) copyPath(join5(shared, name), join5(own, name));
  const settings = home.records(["config", "--list", "-z"]).map((entry) => entry.split(/\n(.*)/s, 2));
  const lines = [["lfs.storage", join5(shared, "lfs")], ...settings].map(
    ([key = "", value]) => NOT_COPIED.test(key) ? "" : settingText(key, value)
  );
  (0, import_node_fs4.appendFileSync)(join5(own, "config"), lines.join(""));
  linkToHome(folder, shared);
  const refs = ["refs/heads", "refs/tags", "refs/remotes"];
  const updates = home.bytes(["for-each-ref", "--format=create %(refname) %(objectname)", ...refs]);
  copy.text(["update-ref", "--stdin"], updates);
}
function checkOutInCopy(home, folder, tree, parent) {
  const isSame2 = parent && home.text(["rev-parse", `${parent}^{tree}`]) === tree;
  const commit = isSame2 ? parent : commitTree(home, tree, parent ? [parent] : [], "The working tree when the work began");
  home.at(folder).text(["checkout", "--quiet", "--force", "--detach", "--no-recurse-submodules", commit]);
  return commit;
}
function forbidPushes(copy) {
  const nowhere = "this copy holds the user's uncommitted work, and cannot be pushed/";
  copy.text(["config", `url.${nowhere}.pushInsteadOf`, ""]);
  for (const remote of copy.text(["remote"]).split("\n").filter(Boolean))
    copy.text(["config", "--replace-all", `remote.${remote}.pushurl`, nowhere]);
}
function seenFromHome(home, folder) {
  return home.at(folder).with({ GIT_DIR: gitFolderOf(home.directory), GIT_WORK_TREE: folder });
}
function listMissing(home, { nested = [] }) {
  return [...listIgnored(home), ...nested];
}
function lendMissingFiles(home, folder, missing) {
  let room = MAX_LENT_BYTES;
  const isFolder = (path) => Number(look(join5(home.directory, path))?.isDirectory());
  return missing.toSorted((a, b) => isFolder(a) - isFolder(b)).filter((path) => {
    const before = room;
    if (findObstacle(folder, path) !== void 0 || !look(join5(home.directory, path))) return false;
    copyPath(join5(home.directory, path), join5(folder, path), (from, to) => {
      const [stats, present] = [look(from), look(to)];
      if (room < 0 || basename(from) === ".git") return false;
      if (stats?.isDirectory()) return !present || present.isDirectory() && !isCache(to);
      if (present || !(stats?.isFile() || stats?.isSymbolicLink())) return false;
      room -= Math.max(stats.size, 4096);
      return room >= 0;
    });
    return room < before;
  });
}
function lendNeighbours(home, folder) {
  const [from, to] = [dirname(home.directory), dirname(folder)];
  const names = (0, import_node_fs4.readdirSync)(from, { withFileTypes: true }).filter((entry) => !entry.isFile() && entry.name !== basename(home.directory)).map(({ name }) => name).filter((name) => !name.startsWith(PREFIX) && !look(join5(to, name)));
  for (const name of names) (0, import_node_fs4.symlinkSync)(join5(from, name), join5(to, name), "junction");
  return names.length > 0;
}
function makeCopyFolder() {
  const outer = (0, import_node_fs4.realpathSync)((0, import_node_fs4.mkdtempSync)(join5((0, import_node_os2.tmpdir)(), PREFIX)));
  const folder = join5(outer, basename(outer));
  (0, import_node_fs4.mkdirSync)(folder);
  return folder;
}
function removeCopy(folder) {
  removePath(folder);
  const outer = dirname(folder);
  if (basename(outer) !== basename(folder) || !(0, import_node_fs4.existsSync)(outer)) return;
  for (const entry of (0, import_node_fs4.readdirSync)(outer, { withFileTypes: true }))
    if (entry.isSymbolicLink()) (0, import_node_fs4.unlinkSync)(join5(outer, entry.name));
  if ((0, import_node_fs4.readdirSync)(outer).length === 0) (0, import_node_fs4.rmdirSync)(outer);
}
function settingText(key, value = "true") {
  const quoted = (text2) => `"${text2.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === void 0 ? "" : ` ${quoted(subsection)}`}]
	${name} = ${quoted(value)}
`;
}

// src/work/verdict/checks.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_os3 = __toESM(require_node_os(), 1);
var import_node_util = __toESM(require_node_util(), 1);
import { join as join6 } from "node:path";
var DEFAULT_TIMEOUT = "30m";
var KEPT = 2e3;
var MASKED = 32 * KEPT;
async function runChecks(checks, folder) {
  const results = [];
  for (const check2 of checks) results.push(await runCheck(check2, folder));
  return results;
}
async function runSetup({ setup, setup_env }, folder) {
  const result = setup && await runCheck({ name: "setup", command: setup, env: setup_env }, folder, true);
  return result?.outcome === "passed" ? void 0 : result;
}
async function runCheck({ name, command: command2, timeout = DEFAULT_TIMEOUT, env: granted = [] }, cwd, mayLeaveDaemons = false) {
  const folder = (0, import_node_fs5.mkdtempSync)(join6((0, import_node_os3.tmpdir)(), "handoff-check-"));
  const env = environmentWithoutInputs();
  const withheld = Object.keys(env).filter((key) => isCredentialName(key) && !granted.includes(key)).sort();
  for (const key of withheld) delete env[key];
  const stopWatching = onInterrupt({ save: () => removePath(folder) });
  try {
    const result = await runProgram({
      command: command2,
      cwd,
      env,
      folder,
      timeoutMs: milliseconds(timeout),
      mayLeaveDaemons
    });
    if (result.kind === "not-started")
      return { name, outcome: "not-started", detail: maskSecrets(result.reason) };
    if (result.kind === "exited" && result.status === 0) return { name, outcome: "passed" };
    const output = [result.stdout, result.stderr].map(readableEnd).filter(Boolean).join("\n");
    const failure = { name, output, ...withheld.length > 0 && { withheld } };
    if (result.kind === "exited") return { ...failure, outcome: "failed", detail: String(result.status) };
    return { ...failure, outcome: result.kind, ...result.kind === "timed-out" && { detail: timeout } };
  } finally {
    stopWatching();
    removePath(folder);
  }
}
function readableEnd(output) {
  const plain = (0, import_node_util.stripVTControlCharacters)(output.slice(-MASKED)).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
  const masked = maskSecrets(plain).trimEnd();
  if (masked.length <= KEPT) return masked;
  return `…
${masked.slice(-KEPT).replace(/^.{0,200}\n|^[\udc00-\udfff]/, "")}`;
}

// src/work/verdict/guards.ts
import { posix as posix3 } from "node:path";
var RECIPES = [
  [/^(npm|pnpm|yarn|bun|corepack|turbo|--run)$/, /^(package\.json|\.npmrc|\.yarnrc(\.yml)?)$/],
  [/^deno$/, /^(package\.json|deno\.jsonc?)$/],
  [/^composer$/, /^composer\.json$/],
  [/^(pdm|hatch|poetry|rye|uv|poe|pixi)$/, /^(pyproject|hatch|pixi)\.toml$/],
  [/^g?make$/, /^(GNUmakefile|[Mm]akefile|.*\.mk)$/],
  [/^just$/, /^\.?justfile$/i],
  [/^task$/, /^Taskfile\.ya?ml$/i]
];
var MANIFEST = /\.(jsonc?|toml)$/;
var READER = /^([ef]?grep|rg|test|\[\[?|cat|head|tail|sort|uniq|cut|tr|jq|ls|wc|stat|file|du|echo|printf|touch|rm|mkdir)$/;
var INTERPRETER = /^((ba|da|z)?sh|python[\d.]*|node|perl|ruby)$/;
var SHELL = /(^|\/)(ba|da|z)?sh$/;
var LEAD_IN = /^(!|if|then|elif|else|while|until|do|exec|time|env|\w+=.*)$/s;
function findJudgeEdits(changes, { guards, may_edit = [], isClaimed, read: read3 }) {
  const allowed = new Set(may_edit.map(plainGlob));
  const named = new Set(guards.commands.flatMap(namedPaths));
  return changes.filter(({ path, before, after }) => {
    if (allowed.has(path.normalize("NFC"))) return false;
    if (path === guards.config || path === guards.packet || isResultPath(guards.packets, path)) return true;
    if (path.startsWith(`${guards.packets}/`) && isMarkdown(path) && isClaimed(idFromPath(path))) return true;
    if (named.has(path) && before !== ABSENT) return true;
    if (!isRecipe(guards, path) || before === ABSENT && path.includes("/")) return false;
    const [old, now] = [before, after].map((print) => scriptsOf(path, print === ABSENT ? "" : read3(print)));
    return old === void 0 || old !== now;
  });
}
function guardedPaths({ config, packet, packets, commands }, isFile) {
  return [config, packet, packets, ...commands.flatMap(namedPaths).filter(isFile)];
}
function scriptsOf(path, text2) {
  if (text2 === void 0 || !MANIFEST.test(path)) return void 0;
  const collect2 = (value) => Object.entries(typeof value === "object" && value ? value : {}).flatMap(
    ([key, inner]) => ["scripts", "tasks"].includes(key) ? [Object.entries(inner ?? {}).sort()] : collect2(inner)
  );
  try {
    return JSON.stringify(collect2(path.endsWith(".toml") ? parse2(text2) : parse(text2)));
  } catch {
    return void 0;
  }
}
function isRecipe({ commands }, path) {
  const words = commands.flatMap(simpleCommands).flat().map((word) => posix3.basename(word).replace(/\.(cmd|exe)$/, ""));
  return RECIPES.some(
    ([program, file]) => file.test(posix3.basename(path)) && words.some((word) => program.test(word))
  );
}
function namedPaths(command2) {
  const commands = simpleCommands(command2);
  const folders = [
    ".",
    ...commands.flatMap(([program, folder]) => program === "cd" && folder ? folder : [])
  ];
  return commands.filter(([program = ""]) => !READER.test(posix3.basename(program))).flat().map((word) => word.replace(/^-[\w-]+=|^"?\$PWD"?\/|::.*/gs, "")).flatMap((word) => folders.map((folder) => posix3.join(folder, word))).filter((path) => !path.startsWith("../") && path.length < 256 && !path.includes("\0"));
}
function runsItsInput(words) {
  const at = words.findIndex((word) => INTERPRETER.test(posix3.basename(word)));
  const isCode = (word) => /^-\w*[cm]$/.test(word) || /[./\s]/.test(word) && word !== "/dev/stdin";
  return /^(eval|["']?\$)$/.test(words[0] ?? "") || at >= 0 && !words.slice(at + 1).some(isCode);
}
function simpleCommands(command2) {
  const shell = command2.findIndex((word) => SHELL.test(word));
  const flag = command2.findIndex((word, at) => shell >= 0 && at > shell && /^-\w*c$/.test(word));
  const script = flag > 0 && command2[flag + 1];
  if (!script) {
    const program = command2.findIndex((word) => !LEAD_IN.test(word));
    return [command2.slice(Math.max(0, program))];
  }
  const statements = script.replace(/\d*>+&?\s*[^\s;&|]+/g, "").split(/[;&\n]+|\|\|/);
  const inner = statements.flatMap((statement) => {
    const stages = statement.split(/[|(){}`]+/).map(splitWords).flatMap(simpleCommands);
    const isRun = stages.some(runsItsInput);
    return stages.map((words) => isRun && READER.test(words[0] ?? "") ? ["sh", ...words.slice(1)] : words);
  });
  return [command2.toSpliced(flag + 1, 1), ...inner];
}
function splitWords(text2) {
  return [...text2.matchAll(/"([^"]*)"|'([^']*)'|[^\s<]+/g)].map(
    ([word, double, single]) => double ?? single ?? word
  );
}

// src/work/evidence.ts
function watchFor({ requires, guards }, root) {
  const isFile = (path) => look(followLinks(join7(root, path)))?.isDirectory() === false;
  return { paths: guards ? guardedPaths(guards, isFile) : [], globs: requires?.must_not_edit ?? [] };
}
var needsWholeTree = ({ requires, guards }) => Boolean(requires || guards?.commands.length || guards?.reviewed);
function lookAgain(git, terms, since, index) {
  const watch = watchFor(terms, git.directory);
  return since.files ? takeSnapshot(git, { watch, since, index }) : takeNarrowSnapshot(git, watch.paths);
}
function judgeEditsAmong(git, changes, { requires, guards }, isClaimed) {
  return guards ? findJudgeEdits(changes, { guards, may_edit: requires?.may_edit, isClaimed, read: readBlob(git) }) : [];
}
function readBlob(git) {
  return (print) => git.maybe(["cat-file", "blob", print.slice(print.indexOf(":") + 1)]);
}
function evidenceOfStart(home, start2, requires) {
  return {
    findCommitted: (paths) => paths.length > 0 ? home.records(["ls-tree", "-r", "-z", "--name-only", start2.committed, "--", ...paths]) : [],
    async tryOnStart(paths) {
      const folder = makeCopyFolder();
      const stopWatching = onInterrupt({ save: () => removeCopy(folder) });
      try {
        createCopy(home, folder);
        checkOutInCopy(home, folder, start2.files, home.commitAt("HEAD"));
        if (await runSetup(requires, folder)) return void 0;
        lendMissingFiles(home, folder, listMissing(home, start2));
        lendNeighbours(home, folder);
        const listIgnored2 = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...paths];
        const ignored = () => paths.length > 0 ? home.at(folder).records(listIgnored2) : [];
        for (const path of ignored()) removePath(join7(folder, path));
        const changeTime = (path) => look(join7(folder, path))?.ctimeMs;
        const before = paths.map(changeTime);
        const checks = await runChecks(requires.checks, folder);
        const written = paths.filter((path, at) => changeTime(path) !== before[at]);
        return { checks, written, built: ignored() };
      } catch {
        await haltIfInterrupted();
        return void 0;
      } finally {
        stopWatching();
        removeCopy(folder);
      }
    }
  };
}

// src/work/patch-limits.ts
import { join as join8 } from "node:path";
var PIECE_BYTES = 2 ** 26;
var OVERLAP_BYTES = 2 ** 16;
function addsCredential(git, { path, before, after }, folder) {
  if (after === ABSENT) return false;
  const stored = (print) => /^1[02]/.test(print) ? git.bytes(["cat-file", "blob", print.slice(7)]) : Buffer.alloc(0);
  const file = join8(folder, path);
  const leaks = findLeaksIn(path, look(file)?.isFile() ? readIfPresent(file) : stored(after));
  const old = new Set(leaks.length > 0 && before !== ABSENT ? findLeaksIn(path, stored(before)) : []);
  return leaks.some((leak) => !old.has(leak));
}
function findLeaksIn(path, bytes) {
  const starts = Array.from(
    { length: Math.floor(bytes.length / PIECE_BYTES) + 1 },
    (_, at) => at * PIECE_BYTES
  );
  return starts.flatMap((from) => {
    const piece = bytes.subarray(from, from + PIECE_BYTES + OVERLAP_BYTES);
    const text2 = `${path}
${decodeText(piece) ?? piece.toString()}`;
    return findLeaks(text2).map(({ start: start2, end }) => text2.slice(start2, end));
  });
}
function findFilters(git, paths) {
  const listing = paths.length > 0 ? git.text(["check-attr", "-z", "--stdin", "filter"], paths.join("\0")) : "";
  const all = [...listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)];
  return new Map(all.flatMap(([, path = "", name = ""]) => name === "unspecified" ? [] : [[path, name]]));
}

// src/work/verdict/attribution.ts
var activitySchema = union([
  /** By a tool that names its files. */
  object({ kind: _enum(["own-edit", "other-edit"]), paths: array(string()) }),
  /** Another agent could have edited unseen. `changes` are those in its time that its packet's `may_edit` lists. */
  object({
    kind: literal("other-agent"),
    claim: string().optional(),
    changes: array(changeSchema).optional()
  }),
  /** What `handoff` itself wrote in a folder. A packet that it `takes` to run is its own if that is new. */
  object({
    kind: literal("handoff"),
    folder: string(),
    changes: array(changeSchema),
    takes: boolean().optional()
  })
]);
function withoutOwnWrites(changes, activity, folder) {
  const writes = /* @__PURE__ */ new Map();
  for (const each of activity) {
    if (each.kind !== "handoff" || each.folder !== folder) continue;
    for (const write of each.changes)
      writes.set(write.path, [...writes.get(write.path) ?? [], { ...write, takes: each.takes }]);
  }
  return changes.filter(({ path, before, after }) => {
    if (/\.\d+$/.test(path) && writes.has(path.replace(/\.\d+$/, ""))) return false;
    const reached = /* @__PURE__ */ new Set([before]);
    for (const write of writes.get(path) ?? [])
      if (reached.has(write.before) || write.takes && before === ABSENT) reached.add(write.after);
    return !reached.has(after);
  });
}
function attribute(changes, activity) {
  const named = (kind) => new Set(activity.flatMap((each) => each.kind === kind && "paths" in each ? each.paths : []));
  const [ownEdits, otherEdits] = [named("own-edit"), named("other-edit")];
  const agents = activity.filter((each) => each.kind === "other-agent");
  const key = ({ path, after }) => `${after} ${path}`;
  const given = new Set(agents.flatMap((agent) => agent.changes ?? []).map(key));
  const shares = { own: [], others: [], unknown: [] };
  for (const change of changes) {
    if (ownEdits.has(change.path)) shares.own.push(change);
    else if (otherEdits.has(change.path) || given.has(key(change))) shares.others.push(change);
    else shares[agents.length > 0 ? "unknown" : "own"].push(change);
  }
  return shares;
}
function listedIn(may_edit = [], changes) {
  const matchers = may_edit.map(globMatcher);
  return changes.filter(({ path }) => matchers.some((matches) => matches(path)));
}

// src/work/copy/leftovers.ts
var import_node_fs6 = __toESM(require_node_fs(), 1);
import { dirname as dirname2, join as join9 } from "node:path";
function sortLeftovers(home, copy, end, began, aside) {
  const folder = copy.directory;
  const isAgents = (path) => (look(join9(folder, path))?.ctimeMs ?? 0) > began;
  const { ignored, empty } = listLeftOut(copy, end);
  const leftovers = { ignored: [], folders: empty.filter(isAgents), setAside: [] };
  const setAside = (path, files) => {
    for (const file of files) copyPath(join9(folder, file), join9(aside, file));
    for (const file of files) removePath(join9(folder, file));
    leftovers.setAside.push(path);
  };
  const repositories = (end.nested ?? []).filter(
    (path) => look(join9(folder, path, ".git")) && isAgents(`${path}/.git`)
  );
  for (const path of repositories.filter((each) => !isSubmodule(copy, end, each))) setAside(path, [path]);
  for (const path of ignored) {
    if (isCache(join9(folder, path)) || path.endsWith(".DS_Store")) continue;
    const made = listFiles(
      folder,
      path,
      (entry, inner) => entry.name !== ".git" && isToolData(folder)(entry, inner)
    ).filter(
      (file) => isAgents(file) && ![ABSENT, fingerprintIn(home.directory, file)].includes(fingerprintIn(folder, file))
    );
    if (made.some((file) => fingerprintIn(home.directory, file) !== ABSENT)) setAside(path, made);
    else leftovers.ignored.push(...made);
  }
  if (leftovers.setAside.length > 0) lendMissingFiles(home, folder, leftovers.setAside);
  return leftovers;
}
function isSubmodule(git, { files }, path) {
  return git.text(["ls-tree", files, "--", path]).startsWith("160000");
}
function keepStrandedCommits(home, folder, first, file) {
  if (listFiles(folder, ".git/objects", ({ name }) => name === "info").length === 0) return false;
  const copy = home.at(folder);
  const stashes = copy.maybe(["rev-list", "--walk-reflogs", "refs/stash", "--"])?.split("\n") ?? [];
  const known = home.text(["for-each-ref", "--format=^%(objectname)", "refs/heads", "refs/tags"]);
  const log = [
    "log",
    "--ignore-missing",
    "--stdin",
    "--patch",
    "--binary",
    "--root",
    "--diff-merges=first-parent"
  ];
  const plain = ["--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature"];
  const { stdout } = copy.tryRun(
    [...log, ...plain, "--branches", ...stashes, "--not", "HEAD", first, "--remotes", "--"],
    known
  );
  if (stdout.length === 0) return false;
  (0, import_node_fs6.mkdirSync)(dirname2(file), { recursive: true });
  writeAtomically(file, stdout);
  return true;
}

// src/work/copy/in-copy.ts
var FILES = { index: "index", homeIndex: "home-index", edited: "edited", landed: "landed" };
var copyOf = ({ record: record2 }) => record2.copy;
var asideOf = ({ patch }) => patch.replace(/\.patch$/, ".files");
var ownWritesOf = (patch) => patch.replace(/\.patch$/, ".json");
var ownWritesSchema = activitySchema.array();
var patchFolder = (root) => join10(stateFolderOf(root), "patches");
function findEarlierPatch(root, keptEdits) {
  const patch = keptEdits?.endsWith(".patch") ? join10(patchFolder(root), basename2(keptEdits)) : void 0;
  return patch && (0, import_node_fs7.existsSync)(patch) ? patch : void 0;
}
async function beginInCopy(work, attempt, setup, earlier) {
  const { home, record: record2 } = work;
  const folder = makeCopyFolder();
  const patch = join10(patchFolder(record2.root), `${record2.id}-${attempt}-${record2.claim.slice(0, 6)}.patch`);
  work.save({ copy: { folder, patch, earlier } });
  const copied = takeSnapshot(home, {
    watch: watchFor(record2, record2.root),
    saveIndex: work.file(FILES.homeIndex)
  });
  createCopy(home, folder);
  const isPublic = ({ path }) => path.startsWith(`${record2.guards?.packets}/`);
  if (!diff(home, copied.committed, copied.files).every(isPublic)) forbidPushes(home.at(folder));
  let commit = checkOutInCopy(home, folder, copied.files, home.commitAt("HEAD"));
  const index = work.file(FILES.index);
  if ((0, import_node_fs7.existsSync)(join10(folder, ".git/index")))
    (0, import_node_fs7.cpSync)(join10(folder, ".git/index"), index, { preserveTimestamps: true });
  const failed = await runSetup(setup, folder);
  if (failed) throw new Failure("setup-failed", explainCheck(failed));
  const began = Date.now();
  const start2 = snapshotCopy(work, copied, index);
  if (start2.files !== copied.files) commit = checkOutInCopy(home, folder, start2.files, commit);
  const isWhole = !earlier || restoreEdits(home.at(folder), (0, import_node_fs7.readFileSync)(earlier));
  for (const writes of earlier ? ownWritesSchema.parse(JSON.parse(readIfPresent(ownWritesOf(earlier)).toString() || "[]")) : [])
    if (writes.kind === "handoff") work.note({ ...writes, folder });
  const seen = needsWholeTree(record2) ? copied : { ...copied, files: void 0 };
  work.save({ start: start2, copy: { ...copyOf(work), home: seen, commit, began } });
  return isWhole ? void 0 : workWords.partlyRestored(earlier);
}
function snapshotCopy(work, since, saveIndex) {
  const { folder } = copyOf(work);
  const options = { watch: watchFor(work.record, folder), since, index: work.file(FILES.index), saveIndex };
  return takeSnapshot(seenFromHome(work.home, folder), { ...options, committed: since.committed });
}
function endInCopy(work) {
  const { home, record: record2 } = work;
  const copy = copyOf(work);
  const { folder, began, commit } = copy;
  if (record2.end) return;
  if (!(0, import_node_fs7.existsSync)(folder)) throw new Failure("edits-not-applied", workWords.copyGone(folder));
  const [start2, view] = [record2.start, seenFromHome(home, folder)];
  const end = snapshotCopy(work, start2);
  const changes = diff(home, start2.files, end.files);
  const odd = changes.find(({ path }) => path.includes("�") && !look(join10(folder, path)));
  if (odd) throw workFailures.oddName(odd.path);
  const isNewInside = (path) => Object.entries(end.watched ?? {}).some(
    ([inner, print]) => inner.startsWith(`${path}/`) && start2.watched?.[inner] !== print
  );
  const movesSubmodule = changes.some(
    ({ before, after }) => [before, after].some((print) => print.startsWith("160000"))
  );
  if (movesSubmodule || end.nested?.some((path) => isNewInside(path) && isSubmodule(home, end, path)))
    throw workFailures.inSubmodule();
  const leftovers = sortLeftovers(home, view, end, began ?? 0, asideOf(copy));
  if (commit) keepStrandedCommits(home, folder, commit, join10(asideOf(copy), "other-commits.diff"));
  for (const path of [
    ...pathsOf(changes.filter(({ after }) => after !== ABSENT)),
    ...leftovers.ignored,
    ...leftovers.folders
  ])
    copyPath(join10(folder, path), join10(work.file(FILES.edited), path));
  work.save({ end, copy: { ...copy, ...leftovers } });
}
function closeCopy(work) {
  const { root, start: start2 } = work.record;
  const copy = copyOf(work);
  const named = (path) => path && (0, import_node_fs7.existsSync)(path) ? relative(root, path) : void 0;
  const hasLanded = (0, import_node_fs7.existsSync)(work.file(FILES.landed));
  try {
    if (start2 && !hasLanded) {
      endInCopy(work);
      keepEdits(work);
    }
  } catch (error) {
    const keptEdits = (0, import_node_fs7.existsSync)(copy.folder) ? copy.folder : named(copy.earlier);
    return { keptEdits, keptFiles: named(asideOf(copy)), notApplied: asFailure(error).text };
  }
  try {
    removeCopy(copy.folder);
    if (!copy.home) work.home.tryRun(["worktree", "remove", "--force", "--force", copy.folder]);
  } catch {
  }
  return {
    keptEdits: hasLanded ? void 0 : named(start2 ? copy.patch : copy.earlier),
    keptFiles: named(asideOf(copy))
  };
}
function keepEdits(work) {
  const { home, record: record2 } = work;
  const copy = copyOf(work);
  const [from, to] = [record2.start, record2.end].map((snapshot) => snapshot?.files ?? "");
  const edited = (path) => join10(work.file(FILES.edited), path);
  const changes = diff(home, from, to);
  const present = pathsOf(changes).filter((path) => look(edited(path))?.isFile());
  const secret = changes.filter((change) => addsCredential(home, change, work.file(FILES.edited)));
  for (const path of [...copy.ignored ?? [], ...findFilters(home, present).keys(), ...pathsOf(secret)])
    copyPath(edited(path), join10(asideOf(copy), path));
  const patch = changes.length > 0 ? diffTrees(home, from, to, secret) : Buffer.alloc(0);
  if (patch.length === 0) return;
  (0, import_node_fs7.mkdirSync)(dirname3(copy.patch), { recursive: true });
  const ownWrites = work.activity().filter((each) => each.kind === "handoff" && each.folder === copy.folder);
  if (ownWrites.length > 0) writeAtomically(ownWritesOf(copy.patch), JSON.stringify(ownWrites));
  writeAtomically(copy.patch, patch);
}

// src/work/record.ts
var import_node_fs9 = __toESM(require_node_fs(), 1);
import { dirname as dirname4, join as join12, relative as relative2, resolve as resolve3 } from "node:path";

// src/work/tree/protect.ts
var import_node_fs8 = __toESM(require_node_fs(), 1);
import { join as join11 } from "node:path";
function protectSnapshots(git, name, snapshots) {
  const ref = `refs/handoff/attempts/${name}`;
  const folder = join11(commonFolderOf(git.directory), "objects/pack");
  const prefix = `handoff-${name}`;
  const isOwn = (file) => file.startsWith(`${prefix}-`) && file.endsWith(".keep");
  const stale = new Set((0, import_node_fs8.existsSync)(folder) ? (0, import_node_fs8.readdirSync)(folder).filter(isOwn) : []);
  const committed = [...new Set(snapshots.map((each) => each.committed))];
  const joined = () => git.text(["mktree"], committed.map((tree, index) => `040000 tree ${tree}	${index}
`).join(""));
  if (committed[0]) git.text(["update-ref", ref, committed.length > 1 ? joined() : committed[0]]);
  else git.tryRun(["update-ref", "-d", ref]);
  const dirty = snapshots.filter((each) => each.files !== each.committed);
  if (dirty.length > 0) {
    const trees = dirty.map((each) => `${each.files}
^${each.committed}
`).join("");
    const hashes = git.text(["pack-objects", "--quiet", "--revs", "--window=0", join11(folder, prefix)], trees);
    for (const keep of hashes.split("\n").map((hash) => `${prefix}-${hash}.keep`)) {
      writeAtomically(join11(folder, keep), "");
      stale.delete(keep);
    }
  }
  for (const keep of stale) removePath(join11(folder, keep));
}

// src/work/record.ts
var editsSchema = array(changeSchema.extend({ print: string(), isDoubtful: boolean().optional() }));
var recordSchema = object({
  format: literal(1),
  id: string(),
  claim: string(),
  /** Which of the clone's ledgers has the attempt. Unknown for work that an earlier release began with `receive`. */
  ledger: string().optional(),
  /** The working tree that the work is for. On the disk it is relative, so that the clone can be moved. */
  root: string(),
  language: _enum(["en", "zh"]),
  requires: requirementsSchema.optional(),
  guards: guardsSchema.optional(),
  /** What the edits are measured from. Absent until the agent is about to start, and once no verdict can follow. */
  start: snapshotSchema.optional(),
  /** As the agent left it. */
  end: snapshotSchema.optional(),
  /** The edits of earlier attempts that it answers for, and those that it leaves for a retry to answer for. */
  owed: editsSchema.default([]),
  left: editsSchema.optional(),
  /** Its edits to what judges work, which hold up all other work here. See `hold.ts`. */
  held: array(object({ path: string(), was: string(), head: string(), isCommitted: boolean() })).default([]),
  verification: verificationSchema.optional(),
  /** The packets whose agents wait for this one. */
  callers: array(string()).optional(),
  /** Where an agent took the attempt for itself, until the ledger has its receipt. See `holder.ts`. */
  holder: object({
    /** Unknown until the hook has seen who took it. */
    session: string(),
    client: _enum(["claude", "codex"]),
    /** The call that started it, if it is a sub-agent. */
    call: string(),
    lease: string(),
    timesSentBack: int(),
    /** It was compacted, and has not had its prompt since. */
    lacksPrompt: boolean()
  }).partial().optional(),
  /** Where the agent has a copy of the working tree. */
  copy: object({
    folder: string(),
    /** Where its edits go if they do not land. */
    patch: string(),
    /** The patch of the attempt before, from which it starts. */
    earlier: string().optional(),
    /** The user's tree when it was copied, the copy's first commit, and when `setup` had ended. */
    home: snapshotSchema.optional(),
    commit: string().optional(),
    began: number().optional(),
    /** Ignored files and empty folders that are to land, and what the agent made that cannot. */
    ignored: array(string()).optional(),
    folders: array(string()).optional(),
    setAside: array(string()).optional()
  }).optional(),
  /** Where `handoff` runs the agent itself, until the ledger has the answer. */
  command: object({
    /** The dispatcher and the agent, as `isAlive` takes them. */
    processes: array(string()),
    /** While `starting`, the agent may be running though `processes` lacks it. */
    stage: _enum(["preparing", "starting", "started"]),
    /** Holds the receipt file. It is not under `.git`, which an agent's sandbox may make read-only. */
    scratch: string().optional(),
    /** How it ended, and the same once the work is judged. Dispatch defines the form, and compares it as text. */
    ended: record(string(), unknown()).optional(),
    answer: record(string(), unknown()).optional()
  }).optional()
});
var Work = class _Work {
  constructor(home, folder, record2) {
    this.home = home;
    this.folder = folder;
    this.record = record2;
  }
  home;
  folder;
  record;
  static create(home, work) {
    const record2 = recordSchema.parse({ ...work, format: 1, root: home.directory });
    const folder = workFolderOf(home.directory, record2.claim);
    (0, import_node_fs9.mkdirSync)(folder, { recursive: true, mode: 448 });
    return new _Work(home, folder, record2).save({});
  }
  static find(git, claim2) {
    const folder = workFolderOf(git.directory, claim2);
    const text2 = readIfPresent(join12(folder, RECORD)).toString();
    if (text2 === "") return void 0;
    try {
      const record2 = recordSchema.parse(JSON.parse(text2));
      record2.root = resolve3(folder, record2.root);
      return new _Work(record2.root === git.directory ? git : git.at(record2.root), folder, record2);
    } catch {
      throw workFailures.unreadableRecord(join12(folder, RECORD));
    }
  }
  /** In every working tree of the clone. */
  static all(git) {
    const folder = workFolderOf(git.directory);
    const names = (0, import_node_fs9.existsSync)(folder) ? (0, import_node_fs9.readdirSync)(folder) : [];
    return names.flatMap((name) => _Work.find(git, decodeURIComponent(name)) ?? []);
  }
  /** Where the agent works. */
  get directory() {
    return this.record.copy?.folder ?? this.record.root;
  }
  /** Whether its agent may be editing. */
  get isGoing() {
    return this.record.start !== void 0 && this.record.end === void 0;
  }
  /** A place in its folder. */
  file(name = "") {
    return join12(this.folder, name);
  }
  save(changes) {
    const record2 = Object.assign(this.record, changes);
    if ("start" in changes || "end" in changes) {
      const whole = [record2.start, record2.end, record2.copy?.home].flatMap(
        (each) => each?.files ? each : []
      );
      if (whole.length > 0 || !record2.start) protectSnapshots(this.home, record2.claim, whole);
    }
    writeAtomically(
      this.file(RECORD),
      JSON.stringify({ ...record2, root: relative2(this.folder, record2.root) })
    );
    return this;
  }
  note(activity) {
    noteActivity(this.record.root, this.record.claim, activity);
  }
  activity() {
    const lines = readIfPresent(this.file(ACTIVITY)).toString().split("\n").slice(0, -1);
    return lines.map((line) => activitySchema.parse(JSON.parse(line)));
  }
  dropHolder() {
    this.save({ holder: void 0 });
    for (const name of Object.values(HOLDER_FILES)) removePath(this.file(name));
  }
  remove() {
    removePath(this.file(RECORD));
    if (this.record.command?.scratch) removePath(this.record.command.scratch);
    if (this.record.start?.files && (0, import_node_fs9.existsSync)(this.record.root))
      protectSnapshots(this.home, this.record.claim, []);
    removePath(this.folder);
  }
};
function writeAsOwn(git, path, content, takes) {
  const before = fingerprintIn(git.directory, path);
  const after = content ? `${before.slice(0, 6) || "100644"}:${blobId(content)}` : before;
  noteOwnWrites(git, [{ path, before, after }], takes);
  if (!content) return;
  (0, import_node_fs9.mkdirSync)(dirname4(join12(git.directory, path)), { recursive: true });
  writeAtomically(join12(git.directory, path), content);
}
function removeAsOwn(git, path) {
  noteOwnWrites(git, [{ path, before: fingerprintIn(git.directory, path), after: ABSENT }]);
  removePath(join12(git.directory, path));
}
function noteOwnWrites(git, changes, takes) {
  const folder = git.directory;
  for (const work of changes.length > 0 ? Work.all(git) : []) {
    const { root, start: start2, left, copy } = work.record;
    if ((start2 || !left) && [root, copy?.folder].includes(folder))
      work.note({ kind: "handoff", folder, changes, takes });
  }
}

// src/work/work.ts
var import_node_fs13 = __toESM(require_node_fs(), 1);

// src/work/copy/deliver.ts
import { join as join14 } from "node:path";

// src/work/verdict/verdict.ts
var MAX_STRAY = 200;
async function reachVerdict(changes, evidence) {
  const { requires, language } = evidence;
  const ran = requires.checks.length > 0 ? await evidence.runChecks() : { checks: [], changes: [] };
  const [early, late] = [evidence.attribute(changes), evidence.attribute(ran.changes)];
  const forbiddenAmong = (some) => findForbiddenEdits(requires, pathsOf(some));
  const added = new Set(pathsOf(ran.changes.filter(({ before }) => before === ABSENT)));
  const lateEdits = forbiddenAmong([...late.own, ...late.unknown]).filter(
    ({ path, glob }) => glob || !added.has(path)
  );
  const strays = requires.checks.length > 0 ? forbiddenAmong([...early.own, ...early.unknown]) : [];
  const candidates = [...lateEdits, ...strays].slice(0, MAX_STRAY);
  const committed = new Set(evidence.findCommitted(candidates.map(({ path }) => path)));
  const suspects = candidates.filter((edit) => lateEdits.includes(edit) || !committed.has(edit.path)).map(({ path }) => path);
  const hasFailed = ran.checks.some(({ outcome }) => outcome === "failed" || outcome === "timed-out");
  const fault = hasFailed ? await evidence.findFaultOfPlace?.() : void 0;
  const trial = hasFailed && !fault || suspects.length > 0 ? await evidence.tryOnStart(suspects) : void 0;
  const written = new Set(trial?.written);
  const named = new Set(requires.must_not_edit.map(plainGlob));
  const isChecks = ({ path, glob }) => glob ? trial?.built.includes(path) === true && !named.has(path) : written.has(path);
  const rewritten = new Set(pathsOf(ran.changes));
  const isOutput = ({ path }) => !committed.has(path) && strays.some((stray) => stray.path === path && isChecks(stray));
  const isReliedOn = (change) => change.before !== ABSENT && !rewritten.has(change.path) && Boolean(forbiddenAmong([change])[0]?.glob);
  const all = [...early.own, ...early.unknown];
  const counted = new Set(pathsOf(all.filter((change) => !isOutput(change))));
  const unsure = [
    ...early.unknown.filter((change) => !isOutput(change)),
    ...all.filter(isOutput).filter(isReliedOn)
  ];
  const doubtful = new Set(forbiddenAmong(unsure).map(({ path }) => path));
  const isLateOwn = new Set(pathsOf(late.own));
  for (const { path, glob } of lateEdits) {
    if (counted.has(path) || isChecks({ path, glob })) continue;
    const isCertain = trial && isLateOwn.has(path) && !written.has(path) && (glob || committed.has(path));
    (isCertain ? counted : doubtful).add(path);
  }
  const checks = ran.checks.map((check2) => withTrial(check2, trial?.checks));
  const verification = judgeWork(
    requires,
    [...counted].filter((path) => !doubtful.has(path)).sort(),
    checks,
    language
  );
  const output = ran.changes.filter(({ path }) => !counted.has(path) && !doubtful.has(path));
  if (verification.forbidden_count > 0 || verification.error !== void 0) return { verification, output };
  const isShared = early.others.length + early.unknown.length > 0;
  const doubts = [
    ...doubtful.size > 0 && verification.passed ? [verifyWords.whoseEdits([...doubtful])] : [],
    ...verification.passed ? [] : fault ? [fault] : isShared ? [verifyWords.sharedTree] : []
  ];
  return {
    verification: doubts.length > 0 ? inDoubt(verification, joinTexts(doubts), language) : verification,
    output
  };
}
function inDoubt(verification, why, language) {
  const found = explainVerification({ ...verification, error: void 0 })[language];
  return {
    ...verification,
    passed: false,
    error: maskSecrets([found, why[language]].filter(Boolean).join("\n"))
  };
}
function withTrial(check2, trial = []) {
  const start2 = trial.find(({ name, outcome }) => name === check2.name && outcome !== "not-started");
  if (!start2 || hasPassed(check2)) return check2;
  return {
    ...check2,
    at_start: hasPassed(start2) ? "passed" : isSameFailure(check2, start2) ? "same" : "failed"
  };
}

// src/work/copy/merge.ts
var import_node_fs10 = __toESM(require_node_fs(), 1);
import { join as join13 } from "node:path";
function planMerge(git, edits, staging) {
  const root = git.directory;
  const deleted = new Set(edits.paths.filter((path) => fingerprintIn(edits.after, path) === ABSENT));
  const steps = [];
  const collisions = [];
  (0, import_node_fs10.mkdirSync)(staging, { recursive: true });
  for (const path of edits.paths) {
    const sides = { base: join13(edits.before, path), ours: join13(root, path), theirs: join13(edits.after, path) };
    const [base = ABSENT, before = ABSENT, theirs] = [edits.before, root, edits.after].map(
      (side) => fingerprintIn(side, path)
    );
    if (before === theirs) continue;
    const staged = join13(staging, String(steps.length));
    const fits = theirs === ABSENT ? before === base || differsOnlyInLineEnds(sides) : before === ABSENT ? base === ABSENT && whatIsInTheWay(root, path).every((each) => deleted.has(each)) : before === base || [before, base, theirs].every((print) => print?.startsWith("100"));
    if (fits && (theirs === ABSENT || stage(git, sides, staged, before === base)))
      steps.push({ path, before, after: fingerprint(staged) });
    else collisions.push(path);
  }
  return { steps, collisions };
}
var readText = (path) => (0, import_node_fs10.readFileSync)(path, "latin1");
function differsOnlyInLineEnds({ base, ours }) {
  const plain = (path) => readText(path).replaceAll("\r\n", "\n");
  return [base, ours].every((path) => look(path)?.isFile()) && plain(base) === plain(ours);
}
function whatIsInTheWay(root, path) {
  const obstacle = findObstacle(root, path);
  return obstacle === void 0 ? listFiles(root, path) : [obstacle];
}
function stage(git, sides, staged, isUntouched) {
  const merged = isUntouched ? void 0 : mergeContent(git, sides);
  if (!isUntouched && !merged) return false;
  if (merged) (0, import_node_fs10.writeFileSync)(staged, merged);
  else copyPath(sides.theirs, staged);
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(look);
  if (base?.isFile() && ours?.isFile() && theirs?.isFile()) {
    const executable = theirs.mode & 64 ? (ours.mode & 292) >> 2 : 0;
    (0, import_node_fs10.chmodSync)(staged, (base.mode ^ theirs.mode) & 64 ? ours.mode & ~73 | executable : ours.mode);
  }
  return true;
}
function mergeContent(git, sides) {
  const [base, ours, theirs] = [readText(sides.base), readText(sides.ours), readText(sides.theirs)];
  if (base === ours || base === theirs) return Buffer.from(base === ours ? theirs : ours, "latin1");
  const lineEnd = (text2) => /(?<!\r)\n/.test(text2) || !text2.includes("\n") ? "\n" : "\r\n";
  const adapt = (text2) => lineEnd(ours) === lineEnd(base) || text2.includes("\0") ? text2 : text2.replace(/\r?\n/g, lineEnd(ours));
  return withScratchFolder((folder) => {
    const files = [ours, adapt(base), adapt(theirs)].map((text2, index) => {
      (0, import_node_fs10.writeFileSync)(join13(folder, String(index)), text2, "latin1");
      return join13(folder, String(index));
    });
    const { ok, stdout } = git.tryRun(["merge-file", "--stdout", "--quiet", ...files]);
    return ok ? stdout : void 0;
  });
}

// src/work/copy/deliver.ts
async function deliver2(work, isClaimed, isCancelled2) {
  const { home, record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const [start2, end] = [record2.start, record2.end];
  const copy = copyOf(work);
  const copied = copy.home;
  const changes = withoutOwnWrites(compare(home, start2, end), work.activity(), copy.folder);
  const first = await judge(work, changes, { start: { ...copied, files: start2.files }, end }, isClaimed);
  if (!first.passed) return first;
  const stored = diff(home, start2.files, end.files);
  refuseToUndo(work, stored);
  const edits = stageEdits(work, stored);
  refuseOutsideCheckout(home, edits.paths);
  return withLandingLock(record2.root, async (journal) => {
    const now = lookAgain(home, record2, copied, work.file(FILES.homeIndex));
    const moved = compare(home, copied, now);
    const foreign = withoutOwnWrites(moved, work.activity(), record2.root);
    const forbidden = [
      ...findForbiddenEdits(requires, pathsOf(foreign)),
      ...judgeEditsAmong(home, foreign, record2, isClaimed)
    ];
    if (forbidden.length > 0)
      return inDoubt(
        first,
        verifyWords.changedOutside([...new Set(forbidden.map(({ path }) => path))]),
        language
      );
    let verification = first;
    const matters = pathsOf(moved).filter((path) => !path.startsWith(`${record2.guards?.packets}/`));
    if (requires.checks.length > 0 && matters.length > 0) {
      verification = await judgeMerged(work, changes, { now, moved: matters, edits }, isClaimed);
      if (!verification.passed) return verification;
    }
    if (await isCancelled2?.()) return verification;
    await haltIfInterrupted();
    const { steps, collisions } = planMerge(home, edits, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    work.save({ verification });
    const before = storedPrints(home, pathsOf(steps));
    land(record2.root, steps, journal, work.file(FILES.landed));
    for (const path of copy.folders ?? [])
      if (findObstacle(record2.root, `${path}/`) === void 0)
        copyPath(join14(edits.after, path), join14(record2.root, path));
    const landed = storedPrints(home, pathsOf(steps)).map((after, at) => ({
      ...steps[at],
      before: before[at] ?? "",
      after
    }));
    noteOwnWrites(home, [...steps, ...landed]);
    return verification;
  });
}
async function judge(work, changes, { start: start2, end }, isClaimed) {
  const { home, record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const { folder, setAside = [] } = copyOf(work);
  const all = joinChanges(record2.owed, changes);
  const judgeEdits = judgeEditsAmong(home, changes, record2, isClaimed);
  if (judgeEdits.length > 0)
    return inDoubt(
      judgeWork({ ...requires, checks: [] }, pathsOf(all), []),
      verifyWords.changedJudge(pathsOf(judgeEdits)),
      language
    );
  const { verification } = await reachVerdict(all, {
    ...evidenceOfStart(home, start2, requires),
    requires,
    language,
    attribute: (some) => ({ own: some, others: [], unknown: [] }),
    async runChecks() {
      const before = setAside.length > 0 ? snapshotCopy(work, end) : end;
      const checks = await runChecks(requires.checks, folder);
      return { checks, changes: compare(home, before, snapshotCopy(work, end)) };
    },
    async findFaultOfPlace() {
      const lent = lendMissingFiles(home, folder, listMissing(home, start2));
      if (lendNeighbours(home, folder)) lent.push("../");
      if (lent.length > 0 && (await runChecks(requires.checks, folder)).every(hasPassed))
        return verifyWords.copyLacks(lent);
      return setAside.length > 0 ? verifyWords.setAside(setAside) : void 0;
    }
  });
  return verification;
}
async function judgeMerged(work, changes, { now, moved, edits }, isClaimed) {
  const { home, record: record2 } = work;
  const { folder } = copyOf(work);
  const requires = record2.requires ?? NO_LIMITS;
  const journal = work.file("merging");
  const isMoved = new Set(moved);
  const passes = [
    { paths: moved, before: folder, after: record2.root },
    { ...edits, paths: edits.paths.filter((path) => isMoved.has(path)) }
  ];
  for (const pass of passes) {
    const { steps, collisions } = planMerge(home.at(folder), pass, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    land(folder, steps, journal, `${journal}.done`);
    removePath(`${journal}.done`);
  }
  const failed = await runSetup(requires, folder);
  const verification = failed ? judgeWork(requires, pathsOf(changes), [failed], record2.language) : await judge(
    work,
    changes,
    { start: now, end: snapshotCopy(work, record2.end) },
    isClaimed
  );
  return {
    ...verification,
    checks: verification.checks.map((check2) => hasPassed(check2) ? check2 : { ...check2, merged: true })
  };
}
function stageEdits(work, changes) {
  const start2 = work.record.start;
  const before = work.file("unedited");
  unpack(work.home, start2.files, pathsOf(changes.filter((change) => change.before !== ABSENT)), before);
  return {
    paths: [...pathsOf(changes), ...copyOf(work).ignored ?? []],
    before,
    after: work.file(FILES.edited)
  };
}
function refuseOutsideCheckout(home, paths) {
  if (home.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true") return;
  const tagged = new Set(home.records(["ls-files", "-t", "-z"]));
  const outside = paths.filter(
    (path) => tagged.has(`S ${path}`) && fingerprintIn(home.directory, path) === ABSENT
  );
  if (outside.length > 0) throw workFailures.outsideCheckout(outside);
}
function refuseToUndo(work, changes) {
  const { home, record: record2 } = work;
  const { folder, commit = "" } = copyOf(work);
  const start2 = record2.start;
  const uncommitted = new Set(pathsOf(diff(home, start2.committed, start2.files)));
  const edited = pathsOf(changes).filter((path) => uncommitted.has(path));
  if (edited.length === 0 || home.at(folder).tryRun(["merge-base", "--is-ancestor", commit, "HEAD"]).ok)
    return;
  throw workFailures.undoesUncommitted(edited);
}

// src/work/diff.ts
function describeEdits({ home, record: record2 }) {
  const { guards, start: start2, end, owed, left, copy } = record2;
  if (!guards?.reviewed || !start2?.files || !end?.files) return void 0;
  const own = new Set(pathsOf(left ?? []));
  const all = diff(home, start2.files, end.files);
  const changes = copy ? all : joinChanges(owed, all).filter(({ path }) => own.has(path));
  try {
    return diffTrees(home, undoChanges(home, end.files, changes), end.files, [], false).toString();
  } catch {
    return void 0;
  }
}

// src/work/hold.ts
import { join as join15, relative as relative3, sep as sep2 } from "node:path";
function holdFor(git, guards, change, committed) {
  const { before } = change;
  const isLink = fingerprintIn(git.directory, change.path) === `120000:${blobAt(git, committed, change.path)}`;
  const path = isLink ? relative3(git.directory, followLinks(join15(git.directory, change.path))).replaceAll(sep2, "/") : change.path;
  const scripts = isRecipe(guards, path) ? scriptsOf(path, before === ABSENT ? "" : readBlob(git)(before)) : void 0;
  const head = blobAt(git, "HEAD", path);
  return { path, was: scripts ?? before, head, isCommitted: head !== blobAt(git, committed, path) };
}
function stillHolds(git, { path, was, head, isCommitted }) {
  const print = fingerprint(followLinks(join15(git.directory, path)));
  const [stored = ABSENT] = storedPrints(git, [path]);
  const scripts = scriptsOf(path, readIfPresent(join15(git.directory, path)).toString());
  const isBack = [print, scripts, stored].includes(was);
  const now = blobAt(git, "HEAD", path);
  return now === head ? !isBack || isCommitted : !isBack && now !== stored.slice(7);
}
function blobAt(git, revision, path) {
  return git.maybe(["rev-parse", "--verify", "--quiet", `${revision}:${path}`]) ?? "";
}

// src/work/records-in-tree.ts
var import_node_fs11 = __toESM(require_node_fs(), 1);
import { dirname as dirname5, join as join16 } from "node:path";
function withoutLineEnds(changes, root, { guards }) {
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    const isRecord = path.startsWith(`${guards?.packets}/`) && isMarkdown(path);
    if (!isRecord || !after.startsWith("100") || fingerprintIn(root, path) !== after) return change;
    const text2 = readIfPresent(join16(root, path)).toString("latin1");
    const [lf = "", crlf] = ["\n", "\r\n"].map(
      (end) => after.slice(0, 7) + blobId(Buffer.from(text2.replace(/\r?\n/g, end), "latin1"))
    );
    if (before === lf || before === crlf) return [];
    return guards && isResultPath(guards.packets, path) ? { ...change, after: lf } : change;
  });
}
async function withoutOwnResult(git, { claim: claim2, guards }, run) {
  const [path, another] = guards ? listUncommitted(git) : [];
  const file = join16(git.directory, path ?? "");
  const isAlone = guards && path && !another && isResultPath(guards.packets, path);
  const content = isAlone && !git.maybe(["ls-files", "--", path]) ? readIfPresent(file) : void 0;
  if (!content?.includes(claim2)) return run();
  const putBack = () => writeAtomically(file, content);
  const stopWatching = onInterrupt({ save: putBack });
  removePath(file);
  try {
    return await run();
  } finally {
    stopWatching();
    (0, import_node_fs11.mkdirSync)(dirname5(file), { recursive: true });
    putBack();
  }
}

// src/work/in-place.ts
var INDEX = "index";
function beginInPlace(work, callers) {
  const { home, record: record2 } = work;
  const watch = watchFor(record2, home.directory);
  const start2 = needsWholeTree(record2) ? takeSnapshot(home, { watch, saveIndex: work.file(INDEX) }) : takeNarrowSnapshot(home, watch.paths);
  work.save({ start: start2, callers });
  for (const other of neighbours(work).filter((each) => !callers.includes(each.record.id))) {
    other.note({ kind: "other-agent", claim: record2.claim });
    work.note({ kind: "other-agent", claim: other.record.claim });
  }
}
function endInPlace(work, isClaimed, isLate = false) {
  const { home, record: record2 } = work;
  if (isLate) work.note({ kind: "other-agent" });
  const end = lookAgain(home, record2, startOf(work), work.file(INDEX));
  for (const other of neighbours(work))
    if (other.activity().some((each) => each.kind === "other-agent" && each.claim === record2.claim))
      other.note({ kind: "other-agent", claim: record2.claim, changes: listedSince(work, home, end) });
  work.save({ end, ...whatIsLeft(work, end, isClaimed) });
}
async function judgeInPlace(work, isClaimed) {
  const { verification, output, late } = await weigh(
    work,
    work.home,
    work.record.end,
    isClaimed
  );
  noteOwnWrites(work.home, output);
  if (late) work.save(whatIsLeft(work, late, isClaimed));
  return work.record.requires || !verification.passed ? verification : void 0;
}
function previewInPlace(work, git, isClaimed) {
  return weigh(work, git, lookAgain(git, work.record, startOf(work), work.file(INDEX)), isClaimed);
}
async function weigh(work, git, end, isClaimed) {
  const { record: record2 } = work;
  const { requires = NO_LIMITS, language } = record2;
  const start2 = startOf(work);
  const fresh = changesSince(work, git, start2, end);
  const changes = joinChanges(record2.owed, fresh);
  const needsPerson2 = (judge2, verification) => ({
    verification: inDoubt(verification, verifyWords.changedJudge(pathsOf(judge2)), language),
    output: []
  });
  const judgeEdits = judgeEditsAmong(git, fresh, record2, isClaimed);
  if (judgeEdits.length > 0)
    return needsPerson2(judgeEdits, judgeWork({ ...requires, checks: [] }, pathsOf(changes), []));
  let late;
  const verdict = await reachVerdict(changes, {
    ...evidenceOfStart(git, start2, requires),
    requires,
    language,
    attribute: (some) => shareOut(work, git, some, some === changes ? end : late ?? end),
    async runChecks() {
      const checks = await withoutOwnResult(git, record2, () => runChecks(requires.checks, git.directory));
      late = lookAgain(git, record2, start2, work.file(INDEX));
      return { checks, changes: changesSince(work, git, end, late) };
    }
  });
  const lateEdits = late ? judgeEditsAmong(git, changesSince(work, git, end, late), record2, isClaimed) : [];
  return lateEdits.length > 0 ? { ...needsPerson2(lateEdits, verdict.verification), late } : verdict;
}
function whatIsLeft(work, now, isClaimed) {
  const { home, record: record2 } = work;
  const { guards, owed } = record2;
  const fresh = changesSince(work, home, startOf(work), now);
  const { own, unknown: unknown2, others } = shareOut(work, home, joinChanges(owed, fresh), now);
  const [isOthers, isUnknown] = [new Set(pathsOf(others)), new Set(unknown2)];
  const judgeEdits = judgeEditsAmong(home, fresh, record2, isClaimed).filter(
    ({ path }) => !isOthers.has(path)
  );
  const accepted = new Set(record2.held.filter((hold) => !stillHolds(home, hold)).map(({ path }) => path));
  const holds = guards ? judgeEdits.map((change) => holdFor(home, guards, change, startOf(work).committed)) : [];
  return {
    held: holds.filter(({ path, isCommitted }) => !(isCommitted && accepted.has(path))),
    left: [...own, ...unknown2].map((change) => ({
      ...change,
      print: fingerprintIn(home.directory, change.path),
      isDoubtful: isUnknown.has(change)
    }))
  };
}
function shareOut(work, git, changes, now) {
  const activity = work.activity().map((each) => {
    const other = each.kind === "other-agent" && each.claim && !each.changes ? Work.find(work.home, each.claim) : void 0;
    return other?.isGoing ? { kind: "other-agent", changes: listedSince(other, git, now) } : each;
  });
  const shares = attribute(changes, activity);
  const doubtful = new Set(work.record.owed.filter(({ isDoubtful }) => isDoubtful).map(({ path }) => path));
  const own = shares.own.filter(({ path }) => !doubtful.has(path));
  return {
    ...shares,
    own,
    unknown: [...shares.unknown, ...shares.own.filter(({ path }) => doubtful.has(path))]
  };
}
function listedSince(work, git, now) {
  const may_edit = work.record.requires?.may_edit;
  return may_edit ? listedIn(may_edit, compare(git, startOf(work), { ...now, watched: void 0 })) : [];
}
function changesSince(work, git, before, after) {
  const changes = withoutLineEnds(compare(git, before, after), git.directory, work.record);
  return withoutOwnWrites(changes, work.activity(), git.directory);
}
function neighbours({ home, record: record2 }) {
  return Work.all(home).filter(
    (other) => other.isGoing && other.directory === record2.root && other.record.claim !== record2.claim
  );
}
var startOf = ({ record: record2 }) => record2.start;

// src/work/touched.ts
var import_node_fs12 = __toESM(require_node_fs(), 1);
import { dirname as dirname6, join as join17 } from "node:path";
var BEGAN = "began";
function listTouched(work, earlier, patch) {
  const { home, record: record2 } = work;
  const counts = patch && home.maybe(["apply", "--numstat", "-z", patch]) || "";
  const inPatch = counts.split("\0").flatMap((line) => /^[\d-]+\t[\d-]+\t(.+)/s.exec(line)?.[1] ?? []);
  const inPlace = needsWholeTree(record2) ? [] : listNewer(work, earlier);
  return [.../* @__PURE__ */ new Set([...pathsOf(record2.owed), ...inPatch, ...inPlace])].sort();
}
function listNewer(work, earlier) {
  const { root, guards } = work.record;
  const kept = earlier.map((other) => other.file(BEGAN)).find((file) => (0, import_node_fs12.existsSync)(file));
  const began = kept ? Number((0, import_node_fs12.readFileSync)(kept, "utf8")) : Date.now();
  writeAtomically(work.file(BEGAN), String(began));
  const changedAt = (path) => look(path)?.ctimeMs ?? changedAt(dirname6(path));
  return (kept ? listUncommitted(work.home) : []).filter(
    (path) => !path.startsWith(`${guards?.packets}/`) && changedAt(join17(root, path)) >= began
  );
}

// src/work/work.ts
async function beginWork(work, beginning) {
  const { home, record: record2 } = work;
  const { attempt, isRetry, keptEdits, inParallel, setup = {}, callers = [], isClaimed } = beginning;
  const earlier = otherAttempts(work).filter(
    (other) => !other.record.copy && (other.record.start || other.record.left)
  );
  for (const other of earlier) if (other.isGoing) endInPlace(other, isClaimed, true);
  const left = isRetry ? earlier.flatMap((other) => other.record.left ?? []) : [];
  record2.owed = left.filter(({ path, print }) => fingerprintIn(record2.root, path) === print);
  const patch = findEarlierPatch(home.directory, keptEdits);
  const touched = listTouched(work, isRetry ? earlier : [], patch);
  const notes = touched.length > 0 ? [workWords.touched(touched)] : [];
  if (inParallel || patch) notes.push(...[await beginInCopy(work, attempt, setup, patch) ?? []].flat());
  else beginInPlace(work, callers);
  return notes.length > 0 ? joinTexts(notes) : void 0;
}
async function finishWork(work, saysDone, isClaimed, isCancelled2) {
  const { copy, requires, language } = work.record;
  try {
    if (!copy) {
      endInPlace(work, isClaimed);
      return saysDone ? { verification: await judgeInPlace(work, isClaimed), diff: describeEdits(work) } : {};
    }
    endInCopy(work);
    const verification = saysDone ? await deliver2(work, isClaimed, isCancelled2) : void 0;
    return {
      diff: describeEdits(work),
      ...closeCopy(work),
      verification: requires || !verification?.passed ? verification : void 0
    };
  } catch (error) {
    await haltIfInterrupted();
    const why = asFailure(error).text;
    if (!copy) return saysDone ? { verification: unverified(why[language]) } : {};
    return (0, import_node_fs13.existsSync)(work.file(FILES.landed)) ? abandonWork(work, isClaimed) : { notApplied: why, ...closeCopy(work) };
  }
}
function abandonWork(work, isClaimed, isLate = false) {
  const { root, copy, requires, language } = work.record;
  const cutOff = unverified(verifyWords.cutOff[language]);
  if (!(0, import_node_fs13.existsSync)(root))
    return { keptEdits: copy && (0, import_node_fs13.existsSync)(copy.folder) ? copy.folder : void 0, verification: cutOff };
  if (copy) {
    recoverLanding(root);
    const hasLanded = (0, import_node_fs13.existsSync)(work.file(FILES.landed));
    return { ...closeCopy(work), verification: hasLanded ? requires && work.record.verification : cutOff };
  }
  if (work.isGoing) endInPlace(work, isClaimed, isLate);
  return { verification: requires || work.record.held.length > 0 ? cutOff : void 0 };
}
function settleWork(work, standing) {
  const { copy, start: start2, left, command: command2 } = work.record;
  const isInPlace = standing !== "released" && !copy && Boolean(start2 || left);
  if (isInPlace || standing === "done") {
    for (const other of otherAttempts(work)) if (!other.record.command && !other.isGoing) other.remove();
  }
  if (!isInPlace || standing === "done") {
    work.remove();
    return;
  }
  if (command2?.scratch) removePath(command2.scratch);
  for (const name of ["stdin", "stdout", "stderr"]) removePath(work.file(name));
  work.save({
    command: void 0,
    ...standing !== "open" && { start: void 0, end: void 0 },
    ...standing === "resolved" && { held: [] }
  });
  if (standing !== "open") removePath(work.file(FILES.index));
}
function findHold(git) {
  for (const work of Work.all(git).filter(
    ({ record: record2 }) => record2.root === git.directory && record2.held.length > 0
  )) {
    const held = work.record.held.filter((hold) => stillHolds(git, hold));
    if (held.length > 0)
      return verifyWords.held(
        work.record.id,
        held.map(({ path }) => path)
      );
    work.save({ held: [] });
  }
  return void 0;
}
function otherAttempts({ home, record: record2 }) {
  return Work.all(home).filter(
    ({ record: other }) => fold(other.id) === fold(record2.id) && other.root === record2.root && other.claim !== record2.claim
  );
}

// src/targets/messages.ts
var targetWords = {
  noToken: t(
    "This target needs a GitHub token. Give the Action its `token`; for the CLI set `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, and `GITHUB_API_URL` if `origin` is not on github.com.",
    "此目标需要 GitHub 令牌。请为 Action 提供 `token`；使用 CLI 时请设置 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY`；如果 `origin` 不在 github.com 上，还要设置 `GITHUB_API_URL`。"
  ),
  needsUserToken: t(
    "Copilot can be assigned only with a user's token, and this is an Actions or app token. Pass a personal access token as `token`.",
    "只有用户令牌才能指派 Copilot，而这是 Actions 或应用令牌。请把个人访问令牌作为 `token` 传入。"
  ),
  oversize: (size, limit) => t(
    `The message is too large for its target: ${size}, where the limit is ${limit}. Set \`budget_tokens\`, or include fewer files.`,
    `消息大小为 ${size}，超过了目标的上限 ${limit}。请设置 \`budget_tokens\`，或少内联一些文件。`
  ),
  refused: (cause, permission) => t(
    `${cause.en} Nothing went out, and the next run will try again.${permission ? ` Check that the job has ${quote(permission)} and that the target exists.` : ""}`,
    `${cause.zh}没有发出任何内容，下次运行会再试。${permission ? `请确认任务具有 ${quote(permission)} 权限，且目标存在。` : ""}`
  ),
  inDoubt: (cause) => t(
    `${cause.en} It may have gone out all the same, so it is not sent again. If no receiver takes it, run \`handoff retry\`.`,
    `${cause.zh}它仍有可能已经发出，因此不会重发。如果没有接收方领取，请运行 \`handoff retry\`。`
  ),
  notRunnable: (program, detail) => t(
    `The command ${quote(program)} could not be started: ${quote(detail)}. Check the agent's \`command\`.`,
    `无法启动命令 ${quote(program)}：${quote(detail)}。请检查该智能体的 \`command\`。`
  ),
  notInstalled: (title, detail, install) => t(
    `${title} could not be started: ${quote(detail)}. Install it with \`${install}\`, or put it on \`PATH\`.`,
    `无法启动 ${title}：${quote(detail)}。请用 \`${install}\` 安装，或把它加入 \`PATH\`。`
  ),
  presetRejected: (title, detail) => t(
    `${title} did not start: ${quote(detail, 300)}. Check the agent's \`args\` and the program's own settings, or update the program.`,
    `${title} 未能启动：${quote(detail, 300)}。请检查该智能体的 \`args\` 和程序自身的设置，或升级该程序。`
  ),
  noLogin: (title, detail, remedy) => t(
    `${title} has no valid login: ${quote(detail, 300)}. ${remedy.en}`,
    `${title} 没有有效的登录：${quote(detail, 300)}。${remedy.zh}`
  ),
  noModel: (title, detail) => t(
    `${title} could not find its model: ${quote(detail, 300)}. Check the agent's \`models\`.`,
    `${title} 找不到所用的模型：${quote(detail, 300)}。请检查该智能体的 \`models\`。`
  ),
  outage: (title, detail) => t(
    `${title} was stopped by a rate limit or an outage: ${quote(detail, 300)}.`,
    `${title} 因限流或服务中断而停止：${quote(detail, 300)}。`
  ),
  died: (how) => t(`The agent ended with status ${how}.`, `智能体以状态 ${how} 结束。`),
  tooMuchOutput: (mebibytes) => t(
    `The agent was ended after it printed more than ${mebibytes} MiB.`,
    `智能体的输出超过 ${mebibytes} MiB，已被终止。`
  ),
  noRoomForAnswer: (detail) => t(
    `The command was not started, since its answer could not be kept: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
    `命令未启动，因为无法暂存其回答：${quote(detail, 300)}。请检查剩余空间和目录权限。`
  ),
  outboxUnwritable: (detail) => t(
    `The outbox cannot be written: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
    `无法写入发件箱：${quote(detail, 300)}。请检查剩余空间和目录权限。`
  ),
  issuePreamble: (path, to) => t(
    `A handoff for ${quote(to)}, from ${quote(path, 300)}. Post the receipt as a comment; the last one from an assignee or someone with write access counts. Without a receipt, closing this issue as completed means done. Closing it as not planned cancels the work.`,
    `交给 ${quote(to)} 的任务，来自 ${quote(path, 300)}。请把回执作为评论发在这里；以被指派者或有写权限的人发的最后一份为准。没有回执时，以 completed 关闭此 issue 即表示完成。以 not planned 关闭则取消这项工作。`
  )
};

// src/targets/presets/preset.ts
function causeOfStatus(status2) {
  if (status2 === 401 || status2 === 403) return "login";
  if (status2 === 404) return "model";
  return status2 === 402 || status2 === 408 || status2 === 429 || status2 >= 500 ? "outage" : "task";
}

// src/targets/presets/claude.ts
var count = int().nonnegative().catch(0);
var text = string().catch("");
var resultSchema = object({
  type: literal("result"),
  subtype: text,
  is_error: boolean().catch(false),
  result: text,
  errors: array(string()).catch([]),
  structured_output: unknown().optional(),
  stop_reason: text,
  api_error: text,
  api_error_status: count,
  total_cost_usd: number().nonnegative().optional().catch(void 0),
  // Unlike `usage`, this includes sub-agents.
  modelUsage: record(
    string(),
    object({
      inputTokens: count,
      cacheReadInputTokens: count,
      cacheCreationInputTokens: count,
      outputTokens: count
    })
  ).catch({}),
  permission_denials: array(object({ tool_name: text, tool_input: object({ command: text, file_path: text }) })).catch([])
});
var replySchema = object({
  type: literal("assistant"),
  parent_tool_use_id: text,
  /** Set on a message that the program made up to report an API error. */
  error: text,
  message: object({
    id: text,
    content: array(object({ text })),
    usage: object({
      input_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count
    })
  })
});
var startSchema = object({ type: literal("system"), subtype: literal("init") });
var retrySchema = object({ type: literal("system"), subtype: literal("api_retry"), error: text });
var CAUSES = /* @__PURE__ */ new Map([
  ["authentication_failed", "login"],
  ["no_credential", "login"],
  ["model_not_found", "model"],
  ["rate_limit", "outage"],
  ["billing_error", "outage"],
  ["server_error", "outage"],
  ["connection_failed", "outage"]
]);
var VERIFY_RULE = "Bash(handoff verify *)";
var claude = {
  title: "Claude Code",
  install: "npm install -g @anthropic-ai/claude-code",
  login: t(
    "Run `claude auth login`, or set `ANTHROPIC_API_KEY`.",
    "请运行 `claude auth login`，或设置 `ANTHROPIC_API_KEY`。"
  ),
  // With background sub-agents it gives several results, of which only the first may be the receipt.
  env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
  command: ({ args, model, schema, checks }) => [
    ...["claude", "-p", "--permission-mode", "acceptEdits"],
    ...checks ? ["--allowedTools", VERIFY_RULE, ...allowRules(checks)] : [],
    ...model ? ["--model", model] : [],
    ...["--json-schema", schema, ...args],
    ...["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
  ],
  // `client_composed` delivers the text as it is: no `@path` is attached, and no slash command is run.
  input: (content) => `${JSON.stringify({ type: "user", client_composed: true, message: { role: "user", content } })}
`,
  isOwnEvent: (event) => "session_id" in event,
  read
};
function allowRules(commands) {
  return [...new Set(commands.flatMap(rulesFor))];
}
function rulesFor(command2) {
  const needsNoQuotes = command2.every((word) => /^[\w@%+=:,./-]+$/.test(word));
  const lines = [shellLine(command2), ...needsNoQuotes ? [command2.join(" ")] : []];
  return lines.map((line) => `Bash(${line.replace(/[\\()]/g, "\\$&")})`);
}
function read(events) {
  const all = (schema) => events.flatMap((event) => schema.safeParse(event).data ?? []);
  const [replies, result] = [all(replySchema), all(resultSchema).at(-1)];
  const said = replies.filter(({ parent_tool_use_id, error }) => !parent_tool_use_id && !error).flatMap(({ message }) => message.content.flatMap((block) => block.text || []));
  const isWhole = all(startSchema).length > 0;
  if (!result) {
    const retry = retrySchema.safeParse(events.at(-1)).data;
    const stop2 = retry && { cause: "outage", detail: retry.error };
    return { answer: "", remarks: said, usage: isWhole ? inputSoFar(replies) : void 0, stop: stop2, idle: false };
  }
  const stop = result.is_error ? findStop(result, replies.at(-1)) : void 0;
  const answer = result.structured_output ? JSON.stringify(result.structured_output) : result.result;
  const denied = result.permission_denials.map(
    ({ tool_name, tool_input: { command: command2, file_path } }) => `Permission denied: ${tool_name}(${command2 || file_path})`
  );
  return {
    answer: stop ? "" : answer,
    remarks: [...said.filter((each) => each !== answer), ...denied],
    usage: totalUsage(result),
    stop,
    idle: isWhole && replies.every(({ error }) => error) && Object.keys(result.modelUsage).length === 0
  };
}
function findStop(result, last) {
  const detail = result.result || result.errors.join("\n") || result.subtype;
  if (result.stop_reason === "refusal") return { cause: "task", detail };
  const named = CAUSES.get(result.api_error) ?? CAUSES.get(last?.error ?? "");
  return { cause: named ?? causeOfStatus(result.api_error_status), detail };
}
function totalUsage({ modelUsage, total_cost_usd }) {
  const tokens = Object.values(modelUsage).map((each) => ({
    input_tokens: each.inputTokens + each.cacheReadInputTokens + each.cacheCreationInputTokens,
    output_tokens: each.outputTokens
  }));
  return sumUsage([...tokens, { cost_usd: total_cost_usd }]);
}
function inputSoFar(replies) {
  const usages = new Map(replies.map(({ message }) => [message.id, message.usage]));
  return sumUsage(
    [...usages.values()].map((each) => ({
      input_tokens: each.input_tokens + each.cache_read_input_tokens + each.cache_creation_input_tokens
    }))
  );
}

// src/targets/presets/codex.ts
var optional = (schema) => schema.optional().catch(void 0);
var eventSchema = object({
  type: string(),
  item: optional(object({ type: string(), text: optional(string()) })),
  usage: optional(usageSchema),
  message: optional(string()),
  error: optional(object({ message: string() }))
});
var STATUS = /^(?:unexpected status|exceeded retry limit, last status:) (\d{3})/;
var NO_LOGIN = /^Missing environment variable|access token could not be refreshed|(log|sign) in again/i;
var OUTAGE = /^(Reconnecting|Connection failed|stream disconnected|Quota exceeded|rate limit)|high demand|at capacity|usage limit/i;
var codex = {
  title: "Codex",
  install: "npm install -g @openai/codex",
  login: t("Run `codex login`, or set `CODEX_API_KEY`.", "请运行 `codex login`，或设置 `CODEX_API_KEY`。"),
  env: {},
  // Its sandbox runs any command, so the checks need no rule.
  command: ({ args, model, schemaFile }) => [
    ...["codex", "exec", "--sandbox", "workspace-write"],
    ...model ? ["--model", model] : [],
    ...[...args, "--json", "--output-schema", schemaFile]
  ],
  input: (prompt) => prompt,
  isOwnEvent: ({ type }) => /^(thread|turn|item)\.\w+$|^error$/.test(type),
  read: read2
};
function read2(printed) {
  const events = printed.map((event) => eventSchema.parse(event));
  const said = events.flatMap(
    ({ type, item }) => type === "item.completed" && item?.type === "agent_message" ? item.text ?? [] : []
  );
  const last = events.at(-1);
  const isFinished2 = last?.type === "turn.completed";
  const answer = isFinished2 ? said.pop() ?? "" : "";
  const error = last?.error?.message ?? last?.message;
  const silence = isFinished2 && !answer ? { cause: "task", detail: "Codex ended with no message, as it does when the model refuses." } : void 0;
  return {
    answer,
    remarks: said,
    usage: sumUsage(events.map(({ usage }) => usage)),
    stop: error === void 0 ? silence : { cause: causeOf2(error), detail: error },
    // Items of type `error` are warnings.
    idle: events[0]?.type === "thread.started" && events.every(({ item }) => !item || item.type === "error")
  };
}
function causeOf2(message) {
  const [, status2] = STATUS.exec(message) ?? [];
  if (status2) return causeOfStatus(Number(status2));
  return OUTAGE.test(message) ? "outage" : NO_LOGIN.test(message) ? "login" : "task";
}

// src/targets/presets/envelope.ts
var PRESET_PROGRAMS = { claude, codex };
function openEnvelope(stdout) {
  const whole = parse3(stdout);
  const lines = whole === void 0 ? stdout.trim().split("\n") : [];
  const values = whole === void 0 ? lines.map(parse3) : [whole].flat();
  if (values.length > 1 && values.at(-1) === void 0 && lines.at(-1)?.startsWith('{"type":')) values.pop();
  const last = values.at(-1);
  const preset = isEvent(last) && Object.values(PRESET_PROGRAMS).find((each) => each.isOwnEvent(last));
  if (!preset) return void 0;
  const isOwn = (value) => isEvent(value) && preset.isOwnEvent(value);
  const events = values.filter(isOwn);
  if (events.every(({ type }) => type === "error")) return void 0;
  const transcript = preset.read(events);
  const isCut = (index) => index >= values.length || index === 0 && values[0] === void 0 && /\}\s*$/.test(lines[0] ?? "");
  const others = lines.filter((_, index) => !isOwn(values[index]) && !isCut(index));
  return { ...transcript, remarks: [...others, ...transcript.remarks], preset };
}
function isEvent(value) {
  return typeof value?.type === "string";
}
function parse3(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}

// src/targets/command-end.ts
var MAX_ERRORS_KEPT = 2e3;
function readCommandEnd(result, written, language = "en") {
  const envelope = openEnvelope(result.stdout);
  const { answer: printed = result.stdout, remarks = [], usage } = envelope ?? {};
  const hasFile = written.trim() !== "";
  const output = [...remarks, ...hasFile ? [printed] : []].join("\n");
  const answer = { answer: hasFile ? written : printed, ...output && { output }, ...usage && { usage } };
  const succeeded = result.kind === "exited" && result.status === 0;
  const stop = succeeded && hasFile ? void 0 : envelope?.stop;
  if (envelope && stop && stop.cause !== "task")
    return { kind: "outage", ...answer, why: explainStop(envelope.preset, stop) };
  if (result.kind === "timed-out") return { kind: "timed-out", ...answer };
  if (succeeded && !stop) return { kind: "answered", ...answer };
  const how = result.kind === "exited" ? targetWords.died(String(result.status)) : targetWords.tooMuchOutput(MAX_OUTPUT_MIB);
  const lines = [succeeded ? "" : how[language], endOf(stop?.detail ?? result.stderr)];
  return { kind: "answered", ...answer, failure: lines.join("\n").trim() };
}
function findSetupFault(preset, { kind, status: status2, stdout, stderr }) {
  if (kind !== "exited" || typeof status2 !== "number" || status2 === 0) return void 0;
  const complaint = stdout === "" ? /^error\b.*/ims.exec(stderr)?.[0] : void 0;
  if (complaint) return targetWords.presetRejected(preset.title, endOf(complaint));
  const { stop, idle } = openEnvelope(stdout) ?? {};
  return idle && (stop?.cause === "login" || stop?.cause === "model") ? explainStop(preset, stop) : void 0;
}
function explainStop({ title, login }, { cause, detail }) {
  if (cause === "login") return targetWords.noLogin(title, endOf(detail), login);
  return (cause === "model" ? targetWords.noModel : targetWords.outage)(title, endOf(detail));
}
function endOf(errors) {
  return maskSecrets(errors).slice(-MAX_ERRORS_KEPT).trim();
}

// src/targets/kept-answers.ts
var import_node_fs15 = __toESM(require_node_fs(), 1);
var import_node_os4 = __toESM(require_node_os(), 1);
import { join as join19 } from "node:path";

// src/work/released.ts
var import_node_fs14 = __toESM(require_node_fs(), 1);
import { join as join18 } from "node:path";
var ANSWER_FOLDERS = { shared: "answers", run: "run/answers" };
function migrateReleasedWork(git) {
  const found = /* @__PURE__ */ new Map();
  for (const ref of git.text(["for-each-ref", "--format=%(refname)", "refs/handoff/work"]).split("\n").filter(Boolean)) {
    const { id, claim: claim2, requires, start: start2, end } = JSON.parse(
      git.text(["cat-file", "blob", `${ref}:work.json`])
    );
    const withPrint = ({ path }) => ({
      print: fingerprintIn(git.directory, path)
    });
    const left = end && compare(git, start2, end).map((change) => ({ ...change, ...withPrint(change) })).filter(({ print, after }) => print === after);
    found.set(claim2, { work: { id, claim: claim2, language: "en", requires, start: start2, end, left }, ref });
  }
  for (const [ledger, name] of Object.entries(ANSWER_FOLDERS)) {
    const answers = join18(stateFolderOf(git.directory), name);
    for (const claim2 of (0, import_node_fs14.existsSync)(answers) ? (0, import_node_fs14.readdirSync)(answers) : []) {
      const folder = join18(answers, claim2);
      const [run, kept, worktree] = ["run", "answer", "worktree"].map(
        (each) => JSON.parse(readIfPresent(join18(folder, `${each}.json`)).toString() || "null")
      );
      if (!run && !kept) continue;
      const { pids = [], isStarting, scratch } = run ?? {};
      const hasStarted = !worktree || worktree.start;
      const work = {
        ...found.get(claim2)?.work,
        id: (run ?? kept).id,
        claim: claim2,
        ledger,
        language: "en",
        command: {
          processes: pids.map(String),
          stage: isStarting ? "starting" : hasStarted ? "started" : "preparing",
          scratch,
          answer: kept?.delivery
        },
        ...worktree && { copy: worktree, start: worktree.start, end: worktree.end }
      };
      found.set(claim2, { ...found.get(claim2), work, folder });
    }
  }
  for (const { work, folder, ref } of found.values()) {
    const moved = Work.find(git, work.claim) ?? Work.create(git, work).save({ start: work.start });
    if (folder && (0, import_node_fs14.existsSync)(join18(folder, "stdout")))
      (0, import_node_fs14.renameSync)(join18(folder, "stdout"), moved.file("stdout"));
    if (moved.isGoing && !moved.record.copy) noteMarkedPackets(moved);
    if (folder) removePath(folder);
    if (ref) git.text(["update-ref", "-d", ref]);
  }
  migrateDelegations(git);
}
function noteMarkedPackets(work) {
  const { home, record: record2 } = work;
  const isMarked = (print) => /^local_only: true/m.test(readBlob(home)(print) ?? "");
  const changes = compare(home, record2.start, takeSnapshot(home)).filter(
    ({ path, before, after }) => isMarkdown(path) && isMarked(after) && !isMarked(before)
  );
  work.note({ kind: "handoff", folder: record2.root, changes });
}
function migrateDelegations(git) {
  const folder = releasedHookFolder(git.directory);
  if (!(0, import_node_fs14.existsSync)(folder)) return;
  const read3 = (name) => readIfPresent(join18(folder, name)).toString();
  const delegations = (0, import_node_fs14.readdirSync)(folder).flatMap(
    (name) => name.endsWith(".json") ? JSON.parse(read3(name) || "[]") : []
  );
  for (const { id, claim: claim2, language, call, lease, isHelper, timesSentBack, lacksPrompt } of delegations) {
    const work = Work.find(git, claim2) ?? Work.create(git, { id, claim: claim2, language, holder: {} });
    if (isHelper || !lease) {
      noteCall(work.record, { call, isHelper });
      continue;
    }
    const client = call.includes("/") ? "codex" : "claude";
    const prompt = read3(`${id}.md`);
    if (prompt) (0, import_node_fs14.writeFileSync)(holderFile(work.record, "prompt"), prompt);
    for (const line of read3(`${id}.jsonl`).split("\n").filter(Boolean)) {
      const { kind, paths } = JSON.parse(line);
      work.note({ kind, paths });
    }
    work.save({ ledger: "run", language, holder: { client, call, lease, timesSentBack, lacksPrompt } });
  }
  removePath(folder);
}

// src/targets/kept-answers.ts
function keptAnswers(place) {
  const { git, ledger } = place;
  const own = () => Work.all(git).filter(({ record: record2 }) => (record2.ledger ?? ledger) === ledger);
  const follow = () => {
    migrateReleasedWork(git);
    for (const work of own())
      if (!work.record.command && (0, import_node_fs15.existsSync)(work.record.root)) followLedger(work, place);
  };
  return {
    followLedger: follow,
    async keep({ claim: claim2, delivery }) {
      noteCommand(Work.find(git, claim2), { answer: { ...delivery } });
    },
    async list(dryRun = false) {
      if (!dryRun) follow();
      return own().flatMap((work) => collect(work, place, dryRun) ?? []);
    },
    async drop(claim2) {
      const work = Work.find(git, claim2);
      if (work) settleWork(work, standingOf(findAttempt(work, place.view())));
    }
  };
}
function followLedger(work, { view, isClaimed }) {
  const attempt = findAttempt(work, view());
  const record2 = view().record(work.record.id);
  if (!attempt || !record2) return;
  if (!isSettled(attempt) && !isRetryAsked(record2) && attempt === record2.attempts.at(-1)) return;
  if (work.isGoing) abandonWork(work, isClaimed, true);
  const { start: start2, left, held, holder } = work.record;
  const mayResume = isOutage(attempt) && attempt === record2.attempts.at(-1) && !isRetryAsked(record2);
  if (holder && !mayResume) work.dropHolder();
  if (holder && !start2 && !left) work.remove();
  const standing = standingOf(attempt);
  if (standing === "done" || standing !== "open" && start2 || standing === "resolved" && held.length > 0)
    settleWork(work, standing);
}
function noteCommand(work, changes) {
  work.save({ command: { ...work.record.command, ...changes } });
}
var markOf = (claim2) => `attempt:${claim2}`;
var receiptFileIn = (scratch) => join19(scratch, "receipt.json");
function readReceiptFile({ record: { command: command2 } }) {
  try {
    const bytes = readWithinLimit(receiptFileIn(command2?.scratch ?? import_node_os4.devNull));
    return decodeText(bytes) ?? bytes.toString();
  } catch (error) {
    return error instanceof TooLarge ? error.message : "";
  }
}
function collect(work, place, dryRun) {
  const { id, claim: claim2, command: command2, copy, language } = work.record;
  if (!command2) return void 0;
  if (command2.answer) return { id, claim: claim2, delivery: command2.answer };
  if (command2.processes.some(isAlive) || command2.stage === "starting" && isMarkRunning(markOf(claim2)))
    return void 0;
  if (command2.stage === "preparing") {
    work.record.start = void 0;
    const kept = copy && !dryRun ? closeCopy(work) : {};
    if (findAttempt(work, place.view()))
      return {
        id,
        claim: claim2,
        delivery: { kind: "not-started", answer: "", why: workWords.stoppedEarly(id), ...kept }
      };
    if (!dryRun) work.remove();
    return void 0;
  }
  const stdout = (0, import_node_fs15.existsSync)(work.file("stdout")) ? readStandardOutput(work.file()) : "";
  const ended = command2.ended ?? readCutOff(stdout, readReceiptFile(work));
  const outcome = dryRun ? { keptEdits: copy?.folder } : abandonWork(work, place.isClaimed, true);
  const doubt = command2.ended ? {} : { verification: unverified(verifyWords.statusUnknown[language]) };
  const delivery = { ...ended, ...outcome, ...doubt, changedFiles: true };
  if (!dryRun) noteCommand(work, { answer: delivery });
  return { id, claim: claim2, delivery };
}
function readCutOff(stdout, written) {
  const ended = readCommandEnd({ kind: "exited", status: 0, stdout, stderr: "" }, written);
  return ended.kind === "answered" && !ended.failure && !ended.answer.includes("{") ? { ...ended, kind: "outage", why: workWords.cutOff } : ended;
}
function findAttempt({ record: record2 }, view) {
  return view.record(record2.id)?.attempts.find(({ claim: claim2 }) => claim2 === record2.claim);
}
function standingOf(attempt) {
  if (!attempt) return "released";
  if (attempt.state === "done") return "done";
  if (attempt.settled_by === "person") return "resolved";
  return mayReport(attempt, attempt.lease) ? "open" : "closed";
}

// src/targets/command.ts
function command(place, onInterrupted) {
  const { git, ledger, isClaimed } = place;
  return {
    receives: true,
    reserve({ pointer: { id, claim: claim2 }, packet: { language }, requires, guards }) {
      const command2 = { processes: [THIS_PROCESS], stage: "preparing" };
      try {
        Work.create(git, { id, claim: claim2, ledger, language, requires, guards, command: command2 });
        return void 0;
      } catch (error) {
        return targetWords.noRoomForAnswer(error.message);
      }
    },
    async send(request, isCancelled2) {
      const { id, claim: claim2 } = request.pointer;
      const work = Work.find(git, claim2);
      const stopWatching = onInterrupt({
        save() {
          try {
            for (const notice of keptWords(id, abandonWork(work, isClaimed))) onInterrupted(notice);
            if (!work.record.copy && work.record.command?.stage === "started")
              onInterrupted(workWords.leftInPlace(id));
          } catch {
          }
        }
      });
      try {
        return await runAndJudge(request, work, place, isCancelled2);
      } finally {
        stopWatching();
      }
    }
  };
}
async function runAndJudge(request, work, { isClaimed, onBegin }, isCancelled2) {
  const { pointer, packet, isRetry = false } = request;
  const refuse = (why) => {
    work.record.start = void 0;
    if (work.record.copy) closeCopy(work);
    return { kind: "refused", why };
  };
  let files;
  let note;
  try {
    await haltIfInterrupted();
    const scratch = (0, import_node_fs16.mkdtempSync)(join20((0, import_node_os5.tmpdir)(), "handoff-"));
    noteCommand(work, { scratch });
    files = { receipt: receiptFileIn(scratch), schema: join20(scratch, "receipt-schema.json") };
    writeAtomically(files.schema, JSON.stringify(receiptJsonSchema()));
    note = await beginWork(work, { ...request, attempt: pointer.attempt, isRetry, isClaimed });
  } catch (error) {
    await haltIfInterrupted();
    return refuse(workWords.notStarted(asFailure(error).text));
  }
  const prompt = request.prompt + (note ? `
${note[packet.language]}
` : "");
  const ended = await runCommand({ ...request, prompt }, work, files, onBegin);
  if (ended.kind === "refused") return { ...ended, ...refuse(ended.why) };
  noteIfRoom(work, { ended: { ...ended } });
  const { receipt } = readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length);
  const saysDone = ended.kind === "answered" && ended.failure === void 0 && receipt?.status === "done";
  return { ...ended, ...await finishWork(work, saysDone, isClaimed, isCancelled2) };
}
async function runCommand(request, work, files, onBegin) {
  const { agent, pointer, packet, prompt, timeout } = request;
  const preset = agent?.preset && PRESET_PROGRAMS[agent.preset];
  const words = commandLine2(request, preset, files);
  const result = await runProgram({
    command: words,
    cwd: work.directory,
    env: {
      ...environmentWithoutInputs(),
      // Any command may start Claude Code, which would attach each `@path` in the prompt, unchecked.
      CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
      ...preset?.env,
      HANDOFF_ID: pointer.id,
      HANDOFF_DEPTH: String(attemptDepth() + 1),
      HANDOFF_ATTEMPT: String(pointer.attempt),
      HANDOFF_MODEL: pointer.model ?? "",
      HANDOFF_RECEIPT_FILE: files.receipt,
      HANDOFF_RECEIPT_SCHEMA_FILE: files.schema
    },
    input: preset ? preset.input(prompt) : prompt,
    folder: work.file(),
    mark: markOf(pointer.claim),
    timeoutMs: timeout === void 0 ? void 0 : milliseconds(timeout),
    beforeStart() {
      noteCommand(work, { stage: "starting" });
      onBegin(pointer.id);
    },
    onStart: (pid) => noteIfRoom(work, { stage: "started", processes: [THIS_PROCESS, String(pid)] })
  });
  if (result.kind === "not-started") {
    const why2 = preset ? targetWords.notInstalled(preset.title, result.reason, preset.install) : targetWords.notRunnable(words[0] ?? "", result.reason);
    return { kind: "refused", why: why2, agent: "missing" };
  }
  const why = preset && findSetupFault(preset, result);
  if (why) return { kind: "refused", why, agent: "missing" };
  const ended = readCommandEnd(result, readReceiptFile(work), packet.language);
  if (ended.kind === "outage" && preset && agent.fallback && openEnvelope(result.stdout)?.idle)
    return { kind: "refused", why: ended.why, agent: "out" };
  const hasAnswered = ended.kind === "timed-out" && readReceipt(ended.answer, packet.lists.acceptance_criteria.items.length).receipt;
  return hasAnswered ? { ...ended, kind: "answered" } : ended;
}
function noteIfRoom(...args) {
  try {
    noteCommand(...args);
  } catch {
  }
}
function commandLine2(request, preset, files) {
  const { agent, pointer, requires } = request;
  const { model } = pointer;
  const schema = JSON.stringify(receiptJsonSchema());
  const values = { model: model ?? "", schema, schema_file: files.schema, receipt_file: files.receipt };
  const fill = (words = []) => words.map(
    (word) => word.replace(
      /\{(model|schema|schema_file|receipt_file)\}/g,
      (_, name) => values[name]
    )
  );
  if (!preset) return fill(agent?.command);
  return preset.command({
    args: fill(agent?.args),
    model: model ?? void 0,
    schema,
    schemaFile: files.schema,
    checks: requires?.checks.map((check2) => check2.command)
  });
}

// src/targets/request.ts
function createRequestTarget(github, { permission, preflight, oversize: oversize2, post }) {
  return {
    oversize: oversize2,
    preflight: (request) => github ? github.outOfQuota() ?? preflight(request, github) : targetWords.noToken,
    async send(request) {
      if (!github) return { kind: "refused", why: targetWords.noToken };
      try {
        return { kind: "accepted", ...await github.once((octokit) => post(octokit, request, github)) };
      } catch (error) {
        if (!(error instanceof RequestFailure)) throw error;
        if (!error.isRefusal) return { kind: "unknown", why: targetWords.inDoubt(error.text) };
        const missing = error.isRateLimit ? void 0 : permission;
        return { kind: "refused", why: targetWords.refused(error.text, missing) };
      }
    }
  };
}
function oversize(size, limit) {
  return size > limit ? targetWords.oversize(size, limit) : void 0;
}

// src/github/pull-request.ts
var MARKER = "<!-- handoff-packets -->\n";
var IDS = /^<!-- handoff-packets:ids ([\w,-]*) -->\n/;
var MAX_IDS_LENGTH = 8e3;
function onceMarker(key) {
  return `<!-- handoff-packets:once ${Buffer.from(key).toString("base64url")} -->
`;
}
var PullRequest = class {
  constructor(github, number2) {
    this.github = github;
    this.number = number2;
  }
  github;
  number;
  async current() {
    const { github, number: pull_number } = this;
    const { data } = await github.read(
      (octokit) => octokit.rest.pulls.get({ ...github.repository, pull_number })
    );
    return {
      head: data.head.sha,
      open: data.state !== "closed",
      title: data.title,
      body: data.body ?? "",
      labels: data.labels.map((label) => label.name)
    };
  }
  /** Finds our comment by its marker and its author, since a write token could also edit other people's. */
  async findOwnComment(marker) {
    const { github, number: issue_number } = this;
    const comments = await github.read(
      (octokit) => octokit.paginate(octokit.rest.issues.listComments, {
        ...github.repository,
        issue_number,
        per_page: 100
      })
    );
    for (const { id, body = "", user } of comments) {
      if (body.startsWith(marker) && await github.isSelf(user))
        return { id, rest: body.slice(marker.length) };
    }
    return void 0;
  }
  async stickyComment() {
    const found = await this.findOwnComment(MARKER);
    if (!found) return void 0;
    const encoded = IDS.exec(found.rest)?.[1]?.split(",") ?? [];
    const ids = encoded.map((each) => Buffer.from(each, "base64url").toString());
    return { id: found.id, text: found.rest.replace(IDS, ""), ids };
  }
  /** Posts a new comment, unless an earlier run has posted one under this key. */
  async commentOnce(key, text2) {
    const { github, number: issue_number } = this;
    const marker = onceMarker(key);
    if (await this.findOwnComment(marker)) return;
    const body = marker + withoutMarkers(text2);
    await github.write(
      (octokit) => octokit.rest.issues.createComment({ ...github.repository, issue_number, body })
    );
  }
  async setComment(existing, text2, ids = []) {
    const { github, number: issue_number } = this;
    const safe = withoutMarkers(text2);
    if (existing?.text === safe) return;
    const encoded = ids.map((id) => Buffer.from(id).toString("base64url")).join(",");
    const list = encoded.length > MAX_IDS_LENGTH ? encoded.slice(0, encoded.lastIndexOf(",", MAX_IDS_LENGTH)) : encoded;
    const body = `${MARKER}${list && `<!-- handoff-packets:ids ${list} -->
`}${safe}`;
    await github.write(
      (octokit) => existing ? octokit.rest.issues.updateComment({ ...github.repository, comment_id: existing.id, body }) : octokit.rest.issues.createComment({ ...github.repository, issue_number, body })
    );
  }
  async update(changes) {
    const { github, number: pull_number } = this;
    await github.write(({ rest }) => rest.pulls.update({ ...github.repository, pull_number, ...changes }));
  }
  /** Leaves `wanted` as the only one of `ours`. Labels change one at a time, so that one added meanwhile is kept. */
  async setLabel(present, ours, wanted) {
    const { github, number: issue_number } = this;
    const has = (name) => present.some((each) => each.toLowerCase() === name.toLowerCase());
    for (const name of ours.filter((each) => each !== wanted && has(each))) {
      await github.write((octokit) => octokit.rest.issues.removeLabel({ ...github.repository, issue_number, name })).catch(ifAbsent(void 0));
    }
    if (wanted === void 0 || has(wanted)) return;
    await github.write(
      (octokit) => octokit.rest.issues.addLabels({ ...github.repository, issue_number, labels: [wanted] })
    );
  }
};

// src/github/writers.ts
var Writers = class {
  constructor(github) {
    this.github = github;
  }
  github;
  known = /* @__PURE__ */ new Map();
  /** How many of those asked about may not. */
  get refusals() {
    return [...this.known.values()].filter((mayWrite) => !mayWrite).length;
  }
  isKnown(username) {
    return this.known.has(username);
  }
  async has(username) {
    const { github, known } = this;
    const answer = known.get(username) ?? await github.read(({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username })).then(({ data }) => ["admin", "write"].includes(data.permission), ifAbsent(false));
    known.set(username, answer);
    return answer;
  }
};

// src/targets/issue-comments.ts
async function findLastReceipt(oldestFirst, assignees, writers) {
  for (const { id, body = "", user } of oldestFirst.toReversed()) {
    const text2 = body.replace(/^ {0,3}>.*$/gm, "");
    const isOther = /^(<!-- handoff-packets|\s*\/handoff\s)/i.test(text2);
    if (!user || isOther || !looksLikeReceipt(text2)) continue;
    const isAssignee = assignees.some((login) => account(login) === account(user.login));
    if (isAssignee || await writers.has(user.login)) return { id, author: user.login, text: text2 };
  }
  return void 0;
}
function account(login) {
  return login.toLowerCase().replace(/^copilot-swe-agent\[bot\]$/, "copilot");
}

// src/targets/tracker.ts
var MAX_SINGLE_REQUESTS = 5;
var PAGE_SIZE = 100;
var SKEW_MS = 10 * 6e4;
function issueMarker(claim2) {
  return `<!-- handoff-packets:claim ${claim2} -->`;
}
function createTracker(github) {
  return {
    pull: (pull_number) => github.read((octokit) => octokit.rest.pulls.get({ ...github.repository, pull_number })).then(({ data }) => pullState(data), ifAbsent("closed")),
    async listPulls(numbers) {
      const unknown2 = new Set(numbers);
      const states = /* @__PURE__ */ new Map();
      for (const state of ["open", "closed"]) {
        for (let page = 1; unknown2.size > MAX_SINGLE_REQUESTS && page < unknown2.size; page++) {
          const query = { state, sort: "updated", direction: "desc", per_page: PAGE_SIZE, page };
          const { data } = await github.read(
            (octokit) => octokit.rest.pulls.list({ ...github.repository, ...query })
          );
          for (const pull of data) {
            if (unknown2.delete(pull.number)) states.set(pull.number, pullState(pull));
          }
          if (data.length < PAGE_SIZE) break;
        }
      }
      return states;
    },
    async issues(queries) {
      const issues = await fetchIssues(github, queries);
      const own = [];
      for (const query of queries) {
        const { claim: claim2, number: number2 } = query;
        const candidates = issues.filter(
          (each) => number2 ? each.number === number2 : each.body?.startsWith(issueMarker(claim2))
        );
        for (const issue2 of candidates) {
          if (number2 || await github.isSelf(issue2.user)) own.push({ query, issue: issue2 });
        }
      }
      const commented = own.flatMap(({ issue: issue2 }) => issue2.comments > 0 ? issue2.number : []);
      const comments = await fetchComments(github, commented, earliest(queries));
      const writers = new Writers(github);
      const seen = [];
      for (const { query, issue: issue2 } of own) {
        const { number: number2, assignees } = issue2;
        const comment = await findLastReceipt(
          comments.filter(({ issue_url }) => issue_url.endsWith(`/issues/${number2}`)),
          assignees?.map(({ login }) => login) ?? [],
          writers
        );
        seen.push({ id: query.id, claim: query.claim, number: number2, outcome: closingStatus(issue2), comment });
      }
      return seen;
    },
    replyOnce: (number2, key, text2) => new PullRequest(github, number2).commentOnce(key, text2)
  };
}
function pullState({ state, merged_at, base }) {
  if (merged_at && base.ref === base.repo.default_branch) return "merged";
  return state === "open" ? "open" : "closed";
}
function earliest(queries) {
  return new Date(Math.min(...queries.map(({ since }) => Date.parse(since))) - SKEW_MS).toISOString();
}
async function fetchIssues(github, queries) {
  const { repository } = github;
  const numbers = queries.flatMap(({ number: number2 }) => number2 ?? []);
  if (numbers.length < queries.length || numbers.length > MAX_SINGLE_REQUESTS) {
    const query = { ...repository, state: "all", since: earliest(queries), per_page: PAGE_SIZE };
    return github.read((octokit) => octokit.paginate(octokit.rest.issues.listForRepo, query));
  }
  const issues = [];
  for (const issue_number of numbers) {
    const answer = await github.read((octokit) => octokit.rest.issues.get({ ...repository, issue_number })).catch(ifAbsent(void 0));
    if (answer) issues.push(answer.data);
  }
  return issues;
}
async function fetchComments(github, numbers, since) {
  const query = { ...github.repository, per_page: PAGE_SIZE };
  return github.read(async ({ paginate, rest }) => {
    if (numbers.length > MAX_SINGLE_REQUESTS)
      return paginate(rest.issues.listCommentsForRepo, { ...query, since });
    const comments = [];
    for (const issue_number of numbers)
      comments.push(...await paginate(rest.issues.listComments, { ...query, issue_number }));
    return comments;
  });
}
function closingStatus({ state, state_reason }) {
  if (state !== "closed") return void 0;
  return (state_reason ?? "completed") === "completed" ? "done" : "cancelled";
}

// src/targets/issue.ts
var MAX_BODY = 65536;
var MAX_TITLE = 120;
var issue = {
  permission: "issues: write",
  preflight(request, github) {
    const needsUser = request.agent?.assignees.some((login) => /^copilot/i.test(login));
    return needsUser && github.hasInstallationToken ? targetWords.needsUserToken : void 0;
  },
  oversize: (request) => oversize(renderBody(request).length, MAX_BODY),
  async post(octokit, request, { repository }) {
    const { labels = [], assignees = [] } = request.agent ?? {};
    const { data } = await octokit.rest.issues.create({
      ...repository,
      title: renderTitle(request),
      body: renderBody(request),
      ...labels.length > 0 && { labels },
      ...assignees.length > 0 && { assignees }
    });
    return { issue: data.number };
  }
};
function renderTitle({ packet }) {
  const characters = [...escapeControls(collapseSpace(`[${packet.id}] ${packet.contract.task_summary}`))];
  const title = characters.slice(0, MAX_TITLE).join("") + (characters.length > MAX_TITLE ? "…" : "");
  return title.replace(/[@#](?=\w)/g, "$&⁠");
}
function renderBody({ packet, pointer, prompt }) {
  const preamble = targetWords.issuePreamble(packet.path, packet.contract.to)[packet.language];
  return `${issueMarker(pointer.claim)}
${withoutMarkers(`${preamble}

${fenced(prompt.trimEnd(), "markdown")}`)}
`;
}

// src/targets/outbox.ts
var import_promises2 = __toESM(require_promises2(), 1);
import { join as join21 } from "node:path";
function outbox(folder) {
  return {
    async send({ packet, prompt }) {
      const file = join21(folder, `${packet.id}.md`);
      try {
        await (0, import_promises2.mkdir)(folder, { recursive: true });
        writeAtomically(file, prompt);
        return { kind: "accepted", file };
      } catch (error) {
        return { kind: "refused", why: targetWords.outboxUnwritable(String(error)) };
      }
    }
  };
}

// src/targets/repository-dispatch.ts
var EVENT_TYPE = "handoff";
var MAX_PAYLOAD_BYTES = 64e3;
var repositoryDispatch = {
  permission: "contents: write",
  preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_PAYLOAD_BYTES),
  async post(octokit, { pointer }, { repository }) {
    await octokit.rest.repos.createDispatchEvent({
      ...repository,
      event_type: EVENT_TYPE,
      client_payload: pointer
    });
    return {};
  }
};

// src/targets/workflow-dispatch.ts
var MAX_INPUT_BYTES = 65e3;
function workflowDispatch(defaultBranch) {
  return {
    permission: "actions: write",
    preflight: ({ pointer }) => oversize(Buffer.byteLength(JSON.stringify(pointer)), MAX_INPUT_BYTES),
    async post(octokit, { pointer, agent }, { repository }) {
      await octokit.rest.actions.createWorkflowDispatch({
        ...repository,
        workflow_id: agent?.workflow?.split("/").at(-1) ?? "",
        ref: defaultBranch(),
        inputs: { handoff: JSON.stringify(pointer) }
      });
      return {};
    }
  };
}

// src/operations/first-use.ts
function hadPacketsBefore(git, { commit, project }, parent, configPath) {
  const tree = new CommitTree(git, parent);
  const configs = [project.config, loadConfig(tree, configPath).config ?? project.config];
  if (configs.some((config) => new Project(tree, config).paths.length > 0)) return true;
  if (project.paths.length === 0) return false;
  const folder = project.config.packets;
  return renamedPaths(git, parent, commit).some((path) => project.has(path)) || listHistoricalPaths(git, [parent], folder).some(
    (path) => isMarkdown(path) && !isSkippedPath(path.slice(folder.length + 1))
  );
}
function hasFetchedLedger(git) {
  return git.text(["for-each-ref", "refs/remotes/*/handoff-ledger"]) !== "";
}
function hadRemote(git) {
  const entries = git.maybe(["log", "--walk-reflogs", "--all", "--format=%gs"]) ?? "";
  return /^(clone|pull|fetch)\b/m.test(entries) || git.commitAt("FETCH_HEAD") !== void 0;
}

// src/operations/repository.ts
var PLACES = {
  shared: { refs: LEDGER, outbox: "outbox" },
  rehearsal: { refs: REHEARSAL, outbox: "rehearsal" },
  run: { refs: RUNS, outbox: "run/outbox" }
};
var systemClock = {
  now: () => /* @__PURE__ */ new Date(),
  nonce: () => (0, import_node_crypto2.randomBytes)(12).toString("hex"),
  backOff: (milliseconds2) => (0, import_promises3.setTimeout)(Math.random() * milliseconds2)
};
function createTip(tree, config) {
  return {
    commit: tree.commit,
    project: new Project(tree, config),
    blobId: (path) => tree.findBlob(path) ?? "",
    hashOutsidePackets: () => tree.digestOutside(config.packets)
  };
}
function resultsAt({ project, blobId: blobId2 }) {
  return new ResultFiles({
    tree: project.tree,
    folder: project.config.packets,
    readProject: () => project,
    blobId: blobId2
  });
}
var Repository = class {
  git;
  github;
  host;
  store;
  ledger;
  policy;
  usualTarget;
  targets;
  tracker;
  answers;
  workplace;
  hasRemote;
  configPath;
  /** Inside the git directory, so that the working tree stays clean. */
  outboxFolder;
  haltIfInterrupted = haltIfInterrupted;
  ranHere;
  onSend;
  onSent;
  /** For what must be said although Ctrl-C ends the process before it has a result. */
  onInterrupted;
  /** For what went wrong beside the work itself. */
  onNotice;
  results;
  branches;
  head;
  latest;
  constructor(options) {
    const { policy, github, credentials, defaultBranch = "main" } = options;
    const git = ledgerGit(options.git);
    const directory = gitDirectory(git);
    if (directory === void 0) throw gitFailures.noRepository();
    const place = PLACES[policy.ledger];
    this.outboxFolder = join22(directory, "handoff", place.outbox);
    const origin = policy.ledger === "shared" ? Origin.of(git, credentials) : void 0;
    const own = new OwnRefs(git);
    this.git = origin?.git ?? git;
    this.host = origin ?? own;
    this.hasRemote = origin !== void 0;
    this.branches = origin ? [`refs/heads/${defaultBranch}`] : own.defaultBranches();
    this.store = new GitStore(this.git, this.host, place.refs, (refs) => this.advertise(refs));
    this.ledger = new Ledger(this.store, systemClock, {
      sources: { fallback: options.fallback, findResults: () => this.findResults() },
      onWritten: (transaction) => this.afterWrite?.(transaction.changedRecords)
    });
    this.policy = policy;
    this.configPath = options.configPath;
    this.usualTarget = origin ? "repository_dispatch" : "outbox";
    this.github = github;
    this.tracker = github && createTracker(github);
    this.workplace = {
      git: options.git,
      ledger: policy.ledger,
      view: () => this.ledger.lastKnown,
      isClaimed: (id) => this.ledger.lastKnown.entry(id)?.last !== void 0 || this.ranHere?.(id) === true,
      onBegin: (id) => this.afterBegin?.(id)
    };
    this.answers = keptAnswers(this.workplace);
    this.targets = {
      repository_dispatch: createRequestTarget(github, repositoryDispatch),
      workflow_dispatch: createRequestTarget(
        github,
        workflowDispatch(() => this.defaultBranch().branch.replace("refs/heads/", ""))
      ),
      issue: createRequestTarget(github, issue),
      command: command(this.workplace, (notice) => this.onInterrupted?.(notice)),
      outbox: outbox(this.outboxFolder)
    };
  }
  tip() {
    const { commit } = this.defaultBranch();
    if (this.latest?.commit !== commit) {
      const tree = new CommitTree(this.git, commit);
      this.latest = createTip(tree, requireConfig(tree, this.configPath));
    }
    return this.latest;
  }
  /** The tip's. There are none while its config is broken, which must not keep a receipt from being stored. */
  findResults() {
    if (!this.results || this.results.commit !== this.head?.commit) {
      const tip = findTip(this);
      this.results = { commit: this.head?.commit, files: tip && resultsAt(tip) };
    }
    return this.results.files;
  }
  /** A packet that follows others needs their work, which any later commit may have brought. */
  findMissingCommit(packet) {
    const { commit } = this.tip();
    if (this.policy.inWorkingTree || isAncestor(this.git, commit, "HEAD")) return void 0;
    if (linkedIds(packet).length > 0) return commit;
    const own = this.git.text(["rev-list", "-1", "--first-parent", commit, "--", packet.path]);
    return isAncestor(this.git, own, "HEAD") ? void 0 : own;
  }
  async isFirstUse() {
    const tip = this.tip();
    const isEmpty = tip.project.paths.length === 0;
    if (wasSetUpElsewhere(this.git, tip.project.tree, !isEmpty)) return false;
    if (!this.hasRemote) return isEmpty || !hadRemote(this.git);
    if (!isEmpty && (this.store.hostIsClone || hasFetchedLedger(this.git))) return false;
    const parent = await this.firstParentOf(tip.commit);
    return parent === void 0 ? isEmpty : !hadPacketsBefore(this.git, tip, parent, this.configPath);
  }
  findHold() {
    return findHold(this.workplace.git);
  }
  hasLocalChanges() {
    const { commit, project } = this.tip();
    try {
      return differsOutside(this.workplace.git, commit, project.config.packets);
    } catch {
      return true;
    }
  }
  async passesChecks({ checks }) {
    return (await runChecks(checks, this.workplace.git.directory)).every(hasPassed);
  }
  async firstParentOf(commit) {
    const [parent] = readParents(this.git, commit);
    if (parent) await this.host.fetch([parent], 1);
    return parent;
  }
  /** As of the latest `advertise`. */
  defaultBranch() {
    if (!this.head) throw this.hasRemote ? gitFailures.noDefaultBranch() : gitFailures.noCommit();
    return this.head;
  }
  /** One listing gives the ledger's refs and the default branch's tip as of the same moment. */
  async advertise(refs) {
    const listing = await this.host.advertise([...refs, ...this.branches]);
    const named = listing.refs.has("HEAD") ? listing.head : void 0;
    const branch = named ?? this.branches.find((each) => listing.refs.has(each));
    const commit = listing.refs.get(named ? "HEAD" : branch ?? "");
    if (commit && commit !== this.head?.commit)
      await this.host.fetch([commit], this.policy.onRunner ? 1 : void 0);
    this.head = branch && commit ? { branch, commit } : void 0;
    return listing;
  }
};
var Rehearsal = class extends Repository {
  constructor(git, configPath) {
    super({ git, configPath, policy: POLICIES.rehearsal });
  }
  isFirstUse() {
    return Promise.resolve(true);
  }
  advertise(refs) {
    const commit = this.git.commitAt("HEAD");
    this.head = commit ? { branch: "HEAD", commit } : void 0;
    return this.host.advertise(refs);
  }
};

export {
  reportLine,
  correctionAdvice,
  lifecycleFailures,
  receiptWords,
  dispatchWords,
  keptWords,
  describeCheck,
  explainVerification,
  explainOverruling,
  verifyWords,
  verifyFailures,
  unverified,
  findForbiddenEdits,
  storeReport,
  changedFiles,
  answerForLog,
  leaseToCorrect,
  storeKeptAnswers,
  takeoverFailures,
  addressTo,
  findHolder,
  findProse,
  pointerTo,
  replyFailures,
  requestWords,
  answerStored,
  MAX_REPLY_LENGTH,
  logReply,
  gatherPromptInput,
  unsentAttempt,
  prepare,
  plan,
  allStatuses,
  dispatch,
  status,
  allSendsSucceeded,
  isClean,
  languageSources,
  planInput,
  refuseIfOvertaken,
  resolve2 as resolve,
  cancel,
  findTip,
  takeSnapshot,
  snapshotOfCommit,
  takeSnapshotSince,
  withObjectsIn,
  changeSchema,
  compare,
  joinChanges,
  pathsOf,
  diff,
  Work,
  writeAsOwn,
  removeAsOwn,
  noteOwnWrites,
  runChecks,
  watchFor,
  lookAgain,
  evidenceOfStart,
  migrateReleasedWork,
  reachVerdict,
  previewInPlace,
  beginWork,
  finishWork,
  ANY_SENDER,
  POLICIES,
  Transaction,
  explainFailedWrite,
  attemptDepth,
  GitHub,
  createTip,
  resultsAt,
  Repository,
  Rehearsal
};
