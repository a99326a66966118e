import type { Fault, ProblemKind } from "../packet/fault.js";
import { idFromPath, type Packet } from "../packet/model.js";
import type { FindReceipts } from "./learned.js";
import type { Project } from "./project.js";
import { agentUnknown, needsIdempotency, routeMismatch, summaryTooLong } from "./rules/contract.js";
import {
  conclusionCount,
  criterionNotOptional,
  evidenceMissing,
  historyUnused,
  lightTooHeavy,
  reasonMissing,
} from "./rules/fields.js";
import { artifactsUnusable, overBudget, sourceMissing } from "./rules/files.js";
import { loopGuard, waivers } from "./rules/lineage.js";
import { dependencyCycle, idDuplicate, referenceUnknown } from "./rules/references.js";
import { stepsInvalid } from "./rules/steps.js";
import { checkUnknown, globInvalid, globWaivers, unverifiable } from "./rules/verification.js";
import { judge, type Verdict } from "./verdict.js";

type Rule = (packet: Packet, project: Project) => Fault[];

const RULES: Rule[] = [
  summaryTooLong,
  needsIdempotency,
  routeMismatch,
  stepsInvalid,
  reasonMissing,
  evidenceMissing,
  conclusionCount,
  criterionNotOptional,
  lightTooHeavy,
  historyUnused,
  referenceUnknown,
  dependencyCycle,
  loopGuard,
  globWaivers,
  globInvalid,
];

/** Rules for unsent packets only. A later change to the config or to other files does not invalidate a sent one. */
const UNSENT_RULES: Rule[] = [
  agentUnknown,
  checkUnknown,
  unverifiable,
  artifactsUnusable,
  sourceMissing,
  overBudget,
];

export type HasGoneOut = (id: string) => boolean;

/** Asked only when the answer would change a verdict, since it may cost a read of the ledger. */
export interface LedgerFacts {
  has: HasGoneOut;
  receipts: FindReceipts;
}

const NO_LEDGER: LedgerFacts = { has: () => false, receipts: () => [] };

const memo = new WeakMap<Project, Map<string, { always: Fault[]; whileUnsent: Fault[] }>>();

export function check(project: Project, path: string, sent: LedgerFacts = NO_LEDGER): Verdict {
  const known = memo.get(project) ?? new Map<string, { always: Fault[]; whileUnsent: Fault[] }>();
  memo.set(project, known);
  const { packet, faults: read, refused = [] } = project.reading(path);
  let faults = known.get(path);
  const run = (rules: Rule[]): Fault[] =>
    packet
      ? rules.flatMap((rule) => rule(packet, project)).filter((each) => !isConsequence(each, read, refused))
      : [];
  if (!faults) {
    faults = {
      always: [...read, ...idDuplicate(path, project), ...run(RULES)],
      whileUnsent: run(UNSENT_RULES),
    };
    known.set(path, faults);
  }
  const { always, whileUnsent } = faults;
  const unsent = whileUnsent.length === 0 || sent.has(idFromPath(path)) ? [] : whileUnsent;
  // A waiver may quote a receipt, so its faults change with the ledger and are not remembered.
  const ofWaivers = run([(each) => waivers(each, project, sent.receipts)]);
  return judge(path, packet, [...always, ...ofWaivers, ...unsent], project.config);
}

const ancestorMemo = new WeakMap<Project, { sent?: LedgerFacts; known: Map<Packet, Verdict | undefined> }>();

/** The nearest ancestor that is invalid or a draft. Its constraints cannot be trusted, so the packet waits. */
export function findBlockingAncestor(
  project: Project,
  packet: Packet,
  sent?: LedgerFacts,
): Verdict | undefined {
  const last = ancestorMemo.get(project);
  const known = last && last.sent === sent ? last.known : new Map<Packet, Verdict | undefined>();
  ancestorMemo.set(project, { sent, known });
  return project.deriveFromParent(packet, known, ({ contract: { parent } }, above) => {
    const [path] = parent === undefined ? [] : project.findPaths(parent);
    const verdict = path === undefined ? undefined : check(project, path, sent);
    return verdict && (!verdict.valid || verdict.draft) ? verdict : above;
  });
}

/** Problems that a missing or invalid value of one of these keys can cause. */
const KEYS_BEHIND_PROBLEM: Partial<Record<ProblemKind, string[]>> = {
  "key-invalid/cache": ["idempotency"],
  "step-invalid/none": ["steps"],
  "route-mismatch/chain": ["steps"],
  "waiver-invalid/unmatched": ["parent", "depends_on"],
  "waiver-invalid/glob": ["parent", "must_not_edit"],
  "unverifiable/inherited": ["waives"],
  "loop-guard/hops": ["waives"],
  "loop-guard/visits": ["waives", "loop_guard", "to"],
  "conclusion-count": ["kind"],
};

/** Whether a fault only follows from one that the reader has already reported. */
function isConsequence({ kind }: Fault, read: Fault[], refused: string[]): boolean {
  const isNarrative = (field: string): boolean =>
    read.some((each) => each.kind === "field-narrative" && each.field === field);
  if (kind === "reason-missing") return isNarrative("ruled_out");
  if ((kind === "conclusion-count" || kind === "evidence-missing") && isNarrative("conclusions")) return true;
  return (KEYS_BEHIND_PROBLEM[kind] ?? []).some(
    (key) => refused.includes(key) || read.some((each) => each.kind === "key-missing" && each.key === key),
  );
}
