import { type Fault, ruleCode } from "../packet/fault.js";
import { idFromPath, type Packet, type Reading } from "../packet/model.js";
import type { FindReceipts } from "./learned.js";
import type { Project } from "./project.js";
import { idDuplicate } from "./rules/links/id-duplicate.js";
import { RULES, type Rule } from "./rules/rule.js";
import { judge, type Verdict } from "./verdict.js";

/** Findings on one line come in this order. */
const BY_CODE: Rule[] = Object.entries(RULES)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, rule]) => rule);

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
  const reading = project.reading(path);
  const { packet } = reading;
  const run = (finder: "find" | "findWhileUnsent" | "findWithReceipts"): Fault[] =>
    BY_CODE.flatMap((rule) => (packet && rule[finder]?.(packet, project, sent.receipts)) ?? []).filter(
      (each) => !isConsequence(each, reading),
    );
  const { always, whileUnsent } = known.get(path) ?? {
    always: [...reading.faults, ...idDuplicate(path, project), ...run("find")],
    whileUnsent: run("findWhileUnsent"),
  };
  known.set(path, { always, whileUnsent });
  const unsent = whileUnsent.length === 0 || sent.has(idFromPath(path)) ? [] : whileUnsent;
  return judge(path, packet, [...always, ...run("findWithReceipts"), ...unsent], project.config);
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

/** Whether a fault only follows from one that the reader has already reported. */
function isConsequence(fault: Fault, { faults, refused = [] }: Reading): boolean {
  const isFaulty = (key: string): boolean =>
    refused.includes(key) ||
    faults.some((each) =>
      each.kind === "key-missing" ? each.key === key : each.kind === "field-narrative" && each.field === key,
    );
  return RULES[ruleCode(fault)].reliesOn?.[fault.kind]?.some(isFaulty) ?? false;
}
