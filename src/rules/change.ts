import { type Fault, fault } from "../packet/fault.js";
import { collapseSpace, fold, idOf, type Packet } from "../packet/model.js";
import { check, type HasGoneOut } from "./check.js";
import type { Project } from "./project.js";
import { type Finding, judge, type Verdict } from "./verdict.js";

/** What the ledger knows, as far as a review needs it. */
export interface SentPackets {
  has: HasGoneOut;
  versionOf(id: string): { state: string; task: string; constraints: string[] } | undefined;
  /** The id of a sent packet that has left the project and had this one's receiver and task. */
  renamedFrom(packet: Packet, project: Project): string | undefined;
}

export interface Change {
  base: Project;
  /** The tree as it would be merged, under the base's config. It holds the packets of `reconfigured` too. */
  merged: Project;
  /** The same tree under its own config, where the change brings another valid one. */
  reconfigured: Project | undefined;
  /** Every path that differs. `before` and `after` name its content, and are absent where it has none. */
  files: { path: string; before: string | undefined; after: string | undefined }[];
  /** Paths in the merged packets folder that may name one of these ids. It errs toward too many. */
  mayName(ids: string[]): string[];
  sent: SentPackets;
}

/** Verdicts on the packets that a change touches, and on those that it breaks. Old faults elsewhere are left out. */
export function checkChange(change: Change): { changed: Verdict[]; broken: Verdict[] } {
  const { base, merged, sent, files } = change;
  const after = change.reconfigured ?? merged;
  // A config that names another folder makes packets of files that have not changed.
  const arrivals = change.reconfigured?.paths.filter((path) => !base.has(path)) ?? [];
  const touched = [...new Set([...files.map(({ path }) => path), ...arrivals])].filter((path) =>
    merged.has(path),
  );
  merged.preload(touched);
  after.preload(touched.filter((path) => after.has(path)));
  const verdictIn = (project: Project, path: string): Verdict => {
    const { packet, findings } = check(project, path, sent.has);
    const faults = [
      ...findings.map((finding) => finding.fault),
      ...(packet ? sentFaults(packet, change) : []),
    ];
    return judge(path, packet, faults, project.config);
  };
  // A packet must pass the base's gate, and then the one that dispatch will apply.
  const changed = touched.map((path) => {
    const verdict = verdictIn(merged, path);
    const later = verdict.valid && after !== merged && after.has(path) ? verdictIn(after, path) : verdict;
    return later.valid ? verdict : later;
  });

  const isTouched = new Set(touched);
  const suspects = [...new Set([...dependants(change), ...exposed(change, after)])].filter(
    (path) => after.has(path) && !isTouched.has(path),
  );
  after.preload(suspects);
  const faulty = suspects
    .sort()
    .map((path) => check(after, path, sent.has))
    .filter((verdict) => !verdict.valid);
  base.preload(faulty.map(({ path }) => path).filter((path) => base.has(path)));
  const broken = faulty.flatMap((verdict) => {
    const old = base.has(verdict.path)
      ? check(base, verdict.path, sent.has).findings.filter((each) => each.blocks)
      : [];
    const findings = verdict.findings.filter((each) => each.blocks && !old.some((was) => isSame(was, each)));
    return findings.length > 0 ? [{ ...verdict, findings }] : [];
  });
  return { changed, broken };
}

function isSame(a: Finding, b: Finding): boolean {
  return a.fault.kind === b.fault.kind && a.fault.line === b.fault.line && a.fault.column === b.fault.column;
}

/** Packets that name or may include an edited or deleted one, and all their descendants. A new packet has none to break. */
function dependants({ base, merged, files, mayName }: Change): string[] {
  const found = new Set<string>();
  let ids = files.filter(({ path }) => base.has(path)).map(({ path }) => idOf(path));
  while (ids.length > 0) {
    const wanted = new Set(ids.map(fold));
    const candidates = mayName(ids).filter((path) => merged.has(path) && !found.has(path));
    merged.preload(candidates);
    ids = [];
    for (const path of candidates) {
      const { parent = "", depends_on = [], include_contents } = merged.reading(path).packet?.contract ?? {};
      if (wanted.has(fold(parent))) ids.push(idOf(path));
      if (Array.isArray(include_contents) || [parent, ...depends_on].some((id) => wanted.has(fold(id))))
        found.add(path);
    }
  }
  return [...found];
}

/** Packets yet to go out, when a file that they may cite or the config has changed. */
function exposed({ base, files, reconfigured, sent }: Change, after: Project): string[] {
  const moved = files.some(
    ({ path, before, after }) => before !== undefined && (after === undefined || !base.has(path)),
  );
  return moved || reconfigured ? after.paths.filter((path) => !sent.has(idOf(path))) : [];
}

function sentFaults(packet: Packet, { base, merged, sent, files }: Change): Fault[] {
  const { id } = packet;
  const version = sent.versionOf(id);
  if (!version) {
    const earlier = sent.renamedFrom(packet, merged);
    return earlier === undefined ? [] : [fault(1, { kind: "already-dispatched/renamed", id, earlier })];
  }
  // Moving a file to another folder keeps its id, and is how a packet is archived.
  const content = files.find(({ path }) => path === packet.path)?.after;
  if (
    merged.pathsOf(id).length > 1 ||
    files.some(({ path, before }) => before === content && base.pathsOf(id).includes(path))
  ) {
    return [];
  }

  const before = base.find(id);
  const hasTask = (each: Packet): boolean =>
    collapseSpace(each.contract.task_summary) === collapseSpace(version.task);
  const keeps = (each: Packet, constraint: string): boolean =>
    each.lists.constraints.items.some((item) => collapseSpace(item.text) === collapseSpace(constraint));
  const retasked = !hasTask(packet) && packet.contract.task_summary !== before?.contract.task_summary;
  const dropped = version.constraints.filter(
    (each) => !keeps(packet, each) && (!before || keeps(before, each)),
  );
  const faults = [
    ...(retasked ? [fault(packet.positions.task_summary, { kind: "sent-packet-changed/task" })] : []),
    ...dropped.map((constraint) =>
      fault(packet.lists.constraints, { kind: "sent-packet-changed/constraint", constraint }),
    ),
  ];
  const awaitsRetry = version.state === "failed" || version.state === "blocked";
  return faults.length > 0 && !awaitsRetry
    ? faults
    : [fault(1, { kind: "already-dispatched/edited", id, state: version.state })];
}
