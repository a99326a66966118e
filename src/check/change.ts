import { type Config, findAgent } from "../config/schema.js";
import { type Fault, fault } from "../packet/fault.js";
import { affectedPackets } from "./affected.js";
import { check } from "./check.js";
import type { Project } from "./project.js";
import { type SentPackets, sentFaults } from "./rules/sent.js";
import { type Finding, judge, type Verdict } from "./verdict.js";

export interface Change {
  base: Project;
  /** The tree as it would be merged, under the base's config. It holds the packets of `reconfigured` too. */
  merged: Project;
  /** The same tree under its own config, where the change brings another valid one. */
  reconfigured: Project | undefined;
  /** Every path that differs. `before` and `after` name its content, and are absent where it has none. */
  files: { path: string; before: string | undefined; after: string | undefined }[];
  /** Paths in the merged packets folder that may name one of these ids. It may include some that do not. */
  mayName(ids: string[]): string[];
  sent: SentPackets;
}

/** Verdicts on the packets that a change touches, and on those that it breaks. Old faults elsewhere are left out. */
export function checkChange(change: Change): { changed: Verdict[]; broken: Verdict[] } {
  const { base, merged, sent, files } = change;
  const after = change.reconfigured ?? merged;
  // A config that names another folder makes packets of files that have not changed.
  const newlyIncluded = change.reconfigured?.paths.filter((path) => !base.has(path)) ?? [];
  const touched = [...new Set([...files.map(({ path }) => path), ...newlyIncluded])].filter((path) =>
    merged.has(path),
  );
  merged.preload(touched);
  after.preload(touched.filter((path) => after.has(path)));
  const checkUnder = (project: Project, path: string): Verdict => {
    const { packet, findings } = check(project, path, sent);
    const faults = [
      ...findings.map((finding) => blameConfigOrder(finding.fault, after.config)),
      ...(packet ? sentFaults(packet, change) : []),
    ];
    return judge(path, packet, faults, project.config);
  };
  // A packet must pass under the base's config, and then under the new config, which dispatch will use.
  const changed = touched.map((path) => {
    const verdict = checkUnder(merged, path);
    const later = verdict.valid && after !== merged && after.has(path) ? checkUnder(after, path) : verdict;
    return later.valid ? verdict : later;
  });

  const isTouched = new Set(touched);
  const affected = affectedPackets(change, after).filter((path) => after.has(path) && !isTouched.has(path));
  after.preload(affected);
  const faulty = affected
    .sort()
    .map((path) => check(after, path, sent))
    .filter((verdict) => !verdict.valid);
  base.preload(faulty.map(({ path }) => path).filter((path) => base.has(path)));
  const broken = faulty.flatMap((verdict) => {
    const old = base.has(verdict.path)
      ? check(base, verdict.path, sent).findings.filter((each) => each.blocks)
      : [];
    const findings = verdict.findings.filter(
      (each) => each.blocks && !old.some((was) => isSameFinding(was, each)),
    );
    return findings.length > 0 ? [{ ...verdict, findings }] : [];
  });
  return { changed, broken };
}

/** The author of a change that adds both an agent or a check and its first use needs other advice than to add it. */
function blameConfigOrder(found: Fault, proposed: Config): Fault {
  if (found.kind === "agent-unknown" && findAgent(proposed, found.agent))
    return fault(found, { kind: "agent-unknown/unmerged", name: found.agent });
  if (found.kind === "check-unknown" && Object.hasOwn(proposed.checks, found.name))
    return fault(found, { kind: "check-unknown/unmerged", name: found.name });
  return found;
}

function isSameFinding(a: Finding, b: Finding): boolean {
  return a.fault.kind === b.fault.kind && a.fault.line === b.fault.line && a.fault.column === b.fault.column;
}
