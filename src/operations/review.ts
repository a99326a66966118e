import { checkChange } from "../check/change.js";
import { InvalidConfig, loadConfig, resemblesConfig } from "../check/config.js";
import { Project } from "../check/project.js";
import { checkSkipped, checkStranded } from "../check/skipped.js";
import { type Finding, judge, type Verdict } from "../check/verdict.js";
import { CONFIG_PATH, defaultConfig } from "../config/schema.js";
import { plan } from "../dispatch/plan.js";
import { ANY_SENDER } from "../dispatch/policy.js";
import type { Tip } from "../dispatch/ports.js";
import { sentPackets } from "../dispatch/sent.js";
import type { PacketStatus } from "../dispatch/status.js";
import { CommitTree } from "../git/commit-tree.js";
import { type Merge, merge } from "../git/merge.js";
import { gitFailures } from "../git/messages.js";
import { changedFiles } from "../git/objects.js";
import { ledgerWords } from "../ledger/messages.js";
import { LedgerView } from "../ledger/view.js";
import { fault } from "../packet/fault.js";
import { asFailure, type Text } from "../text/text.js";
import { createTip, type Repository, resultsAt } from "./repository.js";
import { findWithdrawals, type Withdrawal } from "./withdrawals.js";

/** What a merge would do to the packets. */
export interface Review {
  /** The merge's result, under the base's config. */
  merged: Tip;
  view: LedgerView;
  /** The packets that the change touches, then those that it breaks. */
  verdicts: Verdict[];
  broken: Verdict[];
  withdrawals: Withdrawal[];
  /** Where each touched packet would stand after the merge. */
  statuses: PacketStatus[];
  /** The findings that belong to no verdict: on the config, and on files that will not be sent. */
  others: Finding[];
  /** `others`, then the findings of the verdicts. */
  findings: Finding[];
  notices: Text[];
  ok: boolean;
}

/** The review that a pull request from HEAD into `revision` would get. */
export async function reviewHead(repository: Repository, revision: string): Promise<Review> {
  const [base, head] = [repository.git.commitAt(revision), repository.git.commitAt("HEAD")];
  if (!head) throw gitFailures.noCommit();
  if (!base) throw gitFailures.unknownRevision(revision);
  return reviewMerge(repository, await merge(repository.git, undefined, base, head));
}

export async function reviewMerge(repository: Repository, { base, result }: Merge): Promise<Review> {
  const { git, configPath, ledger, usualTarget } = repository;
  const notices: Text[] = [];
  // Dispatch refuses a damaged ledger anyway, so here it is only a notice and does not block the merge.
  const stored = await ledger.read().catch((error) => {
    notices.push(ledgerWords.unavailable(asFailure(error).text));
    return LedgerView.absent();
  });
  const [before, after] = [new CommitTree(git, base), new CommitTree(git, result)];
  const files = changedFiles(git, base, result);
  const old = loadConfig(before, configPath);
  const touchesConfig = files.some(
    ({ path }) => path === configPath || (configPath === CONFIG_PATH && resemblesConfig(path)),
  );
  // The config that was asked for does not exist. That is wrong usage, and not a fault of the change.
  if (!touchesConfig && old.findings.some((each) => each.fault.kind === "config-invalid/absent"))
    throw new InvalidConfig(old.findings);
  const proposed = touchesConfig ? loadConfig(after, configPath) : old;
  // Judge by the base's config, so that a change cannot relax its own check. If that is broken, use the defaults.
  // The first config relaxes nothing that anyone chose, and so judges its own change.
  const first = before.kindOf(configPath) ? undefined : proposed.config;
  const config = (first && { ...first, packets: old.config?.packets ?? first.packets }) ??
    old.config ?? {
      ...defaultConfig(),
      packets: proposed.config?.packets ?? defaultConfig().packets,
    };

  const reconfigured = touchesConfig && proposed.config ? createTip(after, proposed.config) : undefined;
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
    sent,
  });
  const verdicts = [...changed, ...broken];
  // Sends are planned under the merged config. If that is broken, none is planned.
  const tip = reconfigured ?? merged;
  const only = changed.map(({ path }) => path).filter((path) => proposed.config && tip.project.has(path));
  const statuses = plan({
    tip,
    view,
    now: ledger.clock.now(),
    only,
    usualTarget,
    policy: ANY_SENDER,
  }).statuses;
  const removesConfig = proposed.config && before.kindOf(configPath) && !after.kindOf(configPath);
  const movesFolder = tip.project.config.packets !== config.packets;
  const touched = new Set(files.map(({ path }) => path));
  const skipped = tip.project.skipped.filter((path) => movesFolder || touched.has(path));
  const others = [
    // A config that was broken before is no reason to fail a change that has nothing to do with packets.
    ...(touchesConfig || verdicts.length > 0 ? proposed.findings : []),
    ...(removesConfig
      ? judge(configPath, undefined, [fault(1, { kind: "config-removed" })], config).findings
      : []),
    ...(movesFolder ? checkStranded(merged.project, tip.project, sent.has) : []),
    ...checkSkipped(tip.project, skipped, sent.has),
  ];
  const findings = [...others, ...verdicts.flatMap((verdict) => verdict.findings)];
  const ok = !findings.some((finding) => finding.blocks);
  const withdrawals = findWithdrawals(
    changed.flatMap(({ packet }) => packet ?? []),
    baseProject,
    view,
  );
  return { merged, view, verdicts, broken, withdrawals, statuses, others, findings, notices, ok };
}
