import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  checkSkipped,
  checkStranded
} from "./chunk-check-skipped.shared.js";
import {
  ANY_SENDER,
  createTip,
  plan,
  resultsAt
} from "./chunk-operations-first-use.shared.js";
import {
  CommitTree
} from "./chunk-git-commit-tree.shared.js";
import "./chunk-smol-toml-dist-index.shared.js";
import "./chunk-operations-setup-record.shared.js";
import {
  LedgerView,
  sentPackets
} from "./chunk-ledger-results-files.shared.js";
import {
  changedFiles,
  sentFaults
} from "./chunk-dispatch-conflict.shared.js";
import "./chunk-git-own-refs.shared.js";
import "./chunk-git-remote-url.shared.js";
import "./chunk-ledger-layout.shared.js";
import {
  ledgerWords
} from "./chunk-packet-verification.shared.js";
import {
  check
} from "./chunk-check-check.shared.js";
import "./chunk-packet-tree.shared.js";
import {
  judge
} from "./chunk-check-verdict.shared.js";
import {
  Project
} from "./chunk-check-project.shared.js";
import {
  InvalidConfig,
  LINK_KEY,
  linkedIds,
  loadConfig,
  resemblesConfig,
  upstreamIds,
  waivedTexts
} from "./chunk-check-config.shared.js";
import {
  CONFIG_PATH,
  collapseSpace,
  defaultConfig,
  fault,
  findAgent,
  fold,
  idFromPath
} from "./chunk-prompt-results.shared.js";
import "./chunk-timers-promises.shared.js";
import "./chunk-child_process.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-util.shared.js";
import "./chunk-work-holder.shared.js";
import "./chunk-work-places.shared.js";
import "./chunk-system-input.shared.js";
import "./chunk-work-tree-files.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  asFailure
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import "./chunk-runtime.shared.js";

// src/check/affected.ts
function affectedPackets(change, after) {
  const { base, files, reconfigured, sent } = change;
  const altered = files.filter(({ before }) => before !== void 0);
  if (altered.length === 0 && !reconfigured) return [];
  const ids = altered.filter(({ path }) => base.has(path)).map(({ path }) => idFromPath(path));
  const deleted = ids.filter((id) => after.findPaths(id).length === 0);
  const unsent = after.paths.filter((path) => !sent.has(idFromPath(path)));
  return [.../* @__PURE__ */ new Set([...referrers(change, deleted), ...unsent])];
}
function referrers({ merged, mayName }, ids) {
  if (ids.length === 0) return [];
  const wanted = new Set(ids.map(fold));
  const candidates = mayName(ids).filter((path) => merged.has(path));
  merged.preload(candidates);
  return candidates.filter((path) => {
    const {
      parent = "",
      reviews = "",
      reuse_result_of = "",
      depends_on = [],
      include_contents = [],
      provenance = []
    } = merged.reading(path).packet?.contract ?? {};
    const cited = [include_contents, Object.values(provenance)].flat(2).map((entry) => idFromPath(entry.replace(/[#:][^/]*$/, "")));
    return [parent, reviews, reuse_result_of, ...depends_on, ...cited].some((id) => wanted.has(fold(id)));
  });
}

// src/check/change.ts
function checkChange(change) {
  const { base, merged, sent, files } = change;
  const after = change.reconfigured ?? merged;
  const newlyIncluded = change.reconfigured?.paths.filter((path) => !base.has(path)) ?? [];
  const touched = [.../* @__PURE__ */ new Set([...files.map(({ path }) => path), ...newlyIncluded])].filter(
    (path) => merged.has(path)
  );
  merged.preload(touched);
  after.preload(touched.filter((path) => after.has(path)));
  const checkUnder = (project, path) => {
    const { packet, findings } = check(project, path, sent);
    const faults = [
      ...findings.map((finding) => blameConfigOrder(finding.fault, after.config)),
      ...packet ? sentFaults(packet, change) : []
    ];
    return judge(path, packet, faults, project.config);
  };
  const changed = touched.map((path) => {
    const verdict = checkUnder(merged, path);
    const later = verdict.valid && after !== merged && after.has(path) ? checkUnder(after, path) : verdict;
    return later.valid ? verdict : later;
  });
  const isTouched = new Set(touched);
  const affected = affectedPackets(change, after).filter((path) => after.has(path) && !isTouched.has(path));
  after.preload(affected);
  const faulty = affected.sort().map((path) => check(after, path, sent)).filter((verdict) => !verdict.valid);
  base.preload(faulty.map(({ path }) => path).filter((path) => base.has(path)));
  const broken = faulty.flatMap((verdict) => {
    const old = base.has(verdict.path) ? check(base, verdict.path, sent).findings.filter((each) => each.blocks) : [];
    const findings = verdict.findings.filter(
      (each) => each.blocks && !old.some((was) => isSameFinding(was, each))
    );
    return findings.length > 0 ? [{ ...verdict, findings }] : [];
  });
  return { changed, broken };
}
function blameConfigOrder(found, proposed) {
  if (found.kind === "agent-unknown" && findAgent(proposed, found.agent))
    return fault(found, { kind: "agent-unknown/unmerged", name: found.agent });
  if (found.kind === "check-unknown" && Object.hasOwn(proposed.checks, found.name))
    return fault(found, { kind: "check-unknown/unmerged", name: found.name });
  return found;
}
function isSameFinding(a, b) {
  return a.fault.kind === b.fault.kind && a.fault.line === b.fault.line && a.fault.column === b.fault.column;
}

// src/git/merge.ts
var DEPTHS = [1, 64, 1024, 2 ** 31 - 1];
async function merge(git, host, base, head) {
  for (const depth of DEPTHS) {
    await host?.fetch([base, head], depth);
    const common = git.maybe(["merge-base", base, head]);
    if (common === base) return { base, result: head };
    if (common !== void 0) break;
  }
  const { status, stdout, error } = git.tryRun([
    "merge-tree",
    "--write-tree",
    "--allow-unrelated-histories",
    base,
    head
  ]);
  const result = /^[\da-f]{40,}/.exec(stdout.toString())?.[0];
  if (result === void 0 || status !== 0 && status !== 1) throw gitFailures.merge(error);
  return { base, result };
}

// src/operations/withdrawals.ts
function findWithdrawals(touched, base, view) {
  const added = touched.flatMap((packet) => {
    const texts = new Set(waivedTexts(packet));
    const before = texts.size > 0 ? base.find(packet.id) : void 0;
    if (!before) return [];
    return [...texts].filter((text) => !waivedTexts(before).includes(text)).map((text) => ({ before, text }));
  });
  if (added.length === 0) return [];
  const followers = groupFollowers(base);
  return added.map(({ before, text }) => ({
    id: before.id,
    constraint: text,
    sentUnder: findSentUnder(before, text, { base, view, followers })
  }));
}
function groupFollowers(project) {
  const followers = /* @__PURE__ */ new Map();
  for (const path of project.preloadMatching(project.paths, LINK_KEY)) {
    const packet = project.find(idFromPath(path));
    if (!packet) continue;
    for (const id of linkedIds(packet).map(fold)) {
      if (!followers.has(id)) followers.set(id, []);
      followers.get(id)?.push(packet);
    }
  }
  return followers;
}
function findSentUnder(start, text, { base, view, followers }) {
  const isWritten = [...base.lineage(start).ancestors, start].some(
    ({ lists }) => lists.constraints.items.some((item) => collapseSpace(item.text) === text)
  );
  const reached = /* @__PURE__ */ new Set([start]);
  for (const { id } of reached) {
    for (const next of followers.get(fold(id)) ?? []) {
      const isChild = fold(next.contract.parent ?? "") === fold(id);
      if ((isChild || !isWritten) && !waivedTexts(next).includes(text)) reached.add(next);
    }
  }
  const ids = [...reached].map(({ id }) => id).filter((id) => (view.entry(id)?.last?.number ?? 0) > 0);
  if (isWritten) return ids;
  view.preload(ids);
  const since = upstreamIds(base, start).flatMap((id) => view.record(id)?.attempts ?? []).filter(({ receipt }) => receipt?.constraints.some((each) => collapseSpace(each) === text)).map(({ settled_at = "" }) => settled_at).sort()[0];
  return since === void 0 ? [] : ids.filter((id) => (view.lastAttempt(id)?.claimed_at ?? "") >= since);
}

// src/operations/review.ts
async function reviewHead(repository, revision) {
  const [base, head] = [repository.git.commitAt(revision), repository.git.commitAt("HEAD")];
  if (!head) throw gitFailures.noCommit();
  if (!base) throw gitFailures.unknownRevision(revision);
  return reviewMerge(repository, await merge(repository.git, void 0, base, head));
}
async function reviewMerge(repository, { base, result }) {
  const { git, configPath, ledger, usualTarget } = repository;
  const notices = [];
  const stored = await ledger.read().catch((error) => {
    notices.push(ledgerWords.unavailable(asFailure(error).text));
    return LedgerView.absent();
  });
  const [before, after] = [new CommitTree(git, base), new CommitTree(git, result)];
  const files = changedFiles(git, base, result);
  const old = loadConfig(before, configPath);
  const touchesConfig = files.some(
    ({ path }) => path === configPath || configPath === CONFIG_PATH && resemblesConfig(path)
  );
  if (!touchesConfig && old.findings.some((each) => each.fault.kind === "config-invalid/absent"))
    throw new InvalidConfig(old.findings);
  const proposed = touchesConfig ? loadConfig(after, configPath) : old;
  const first = before.kindOf(configPath) ? void 0 : proposed.config;
  const config = (first && { ...first, packets: old.config?.packets ?? first.packets }) ?? old.config ?? {
    ...defaultConfig(),
    packets: proposed.config?.packets ?? defaultConfig().packets
  };
  const reconfigured = touchesConfig && proposed.config ? createTip(after, proposed.config) : void 0;
  const extra = reconfigured?.project.config.packets === config.packets ? [] : reconfigured?.project.paths;
  const merged = createTip(after, config);
  if (extra?.length) merged.project = new Project(after, config, { extra });
  const results = resultsAt(reconfigured ?? merged);
  const view = stored.withSources({ findResults: () => results });
  const sent = sentPackets(view);
  const baseProject = new Project(before, old.config ?? config);
  const { changed, broken } = checkChange({
    base: baseProject,
    merged: merged.project,
    reconfigured: reconfigured?.project,
    files,
    mayName: (ids) => after.mayContain(config.packets, ids),
    sent
  });
  const verdicts = [...changed, ...broken];
  const tip = reconfigured ?? merged;
  const only = changed.map(({ path }) => path).filter((path) => proposed.config && tip.project.has(path));
  const statuses = plan({
    tip,
    view,
    now: ledger.clock.now(),
    only,
    usualTarget,
    policy: ANY_SENDER
  }).statuses;
  const removesConfig = proposed.config && before.kindOf(configPath) && !after.kindOf(configPath);
  const movesFolder = tip.project.config.packets !== config.packets;
  const touched = new Set(files.map(({ path }) => path));
  const skipped = tip.project.skipped.filter((path) => movesFolder || touched.has(path));
  const others = [
    // A config that was broken before is no reason to fail a change that has nothing to do with packets.
    ...touchesConfig || verdicts.length > 0 ? proposed.findings : [],
    ...removesConfig ? judge(configPath, void 0, [fault(1, { kind: "config-removed" })], config).findings : [],
    ...movesFolder ? checkStranded(merged.project, tip.project, sent.has) : [],
    ...checkSkipped(tip.project, skipped, sent.has)
  ];
  const findings = [...others, ...verdicts.flatMap((verdict) => verdict.findings)];
  const ok = !findings.some((finding) => finding.blocks);
  const withdrawals = findWithdrawals(
    changed.flatMap(({ packet }) => packet ?? []),
    baseProject,
    view
  );
  return { merged, view, verdicts, broken, withdrawals, statuses, others, findings, notices, ok };
}
export {
  reviewHead,
  reviewMerge
};
