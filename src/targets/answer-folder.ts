import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { KeptAnswer, KeptAnswers } from "../dispatch/ports.js";
import { decodeText } from "../packet/decode.js";
import { hasReceipt, receiptJsonSchema } from "../packet/receipt.js";
import { writeAtomically } from "../system/atomic-write.js";
import { isRunning } from "../system/process-tree.js";
import { readStandardOutput } from "../system/run-program.js";
import { readCommandEnd } from "./command-end.js";

/** What another process needs to collect the answer, should the one that started the command die. */
interface Run {
  id: string;
  /** The dispatcher's and the agent's. */
  pids: number[];
  /** The agent may be running, though `pids` lacks it. */
  isStarting?: boolean;
  /** Holds the receipt file. It is not under `.git`, which an agent's sandbox may make read-only. */
  scratch: string;
}

/** Where one run of a command leaves its answer. */
export interface AnswerFiles {
  /** For its standard input and output. */
  folder: string;
  receipt: string;
  schema: string;
  recordStarting(): void;
  recordAgentPid(pid: number): void;
}

const RUN = "run.json";
const ANSWER = "answer.json";
const RECEIPT = "receipt.json";

/** A folder for each claim, from before its command starts until the ledger has the answer. */
export class AnswerFolder implements KeptAnswers {
  constructor(private readonly root: string) {}

  open(id: string, claim: string): AnswerFiles {
    const folder = this.create(claim);
    const scratch = mkdtempSync(join(tmpdir(), "handoff-"));
    const schema = join(scratch, "receipt-schema.json");
    const save = (pids: number[], isStarting?: boolean): void =>
      writeAtomically(join(folder, RUN), JSON.stringify({ id, pids, isStarting, scratch } satisfies Run));
    save([process.pid]);
    writeAtomically(schema, JSON.stringify(receiptJsonSchema()));
    const recordStarting = (): void => save([process.pid], true);
    const recordAgentPid = (pid: number): void => {
      try {
        save([process.pid, pid]);
      } catch {
        // The agent has started, and must be watched whether or not the disk has room.
      }
    };
    return { folder, receipt: join(scratch, RECEIPT), schema, recordStarting, recordAgentPid };
  }

  async keep(answer: KeptAnswer): Promise<void> {
    writeAtomically(join(this.create(answer.claim), ANSWER), JSON.stringify(answer));
  }

  async list(): Promise<KeptAnswer[]> {
    const claims = existsSync(this.root) ? readdirSync(this.root) : [];
    return claims.flatMap((claim) => this.read<KeptAnswer>(claim, ANSWER) ?? this.collect(claim) ?? []);
  }

  async drop(claim: string): Promise<void> {
    const folder = join(this.root, claim);
    const run = this.read<Run>(claim, RUN);
    // First, so that no other process takes what is left for an answer to collect.
    rmSync(join(folder, RUN), { force: true });
    if (run) rmSync(run.scratch, { recursive: true, force: true });
    rmSync(folder, { recursive: true, force: true });
  }

  folderOf(claim: string): string {
    return join(this.root, claim);
  }

  /** Whether the run that started the command saw it end. */
  isKept(claim: string): boolean {
    return existsSync(join(this.root, claim, ANSWER));
  }

  /** What a command left when nobody saw it end. Its exit status is not known, so its receipt alone decides. */
  private collect(claim: string): KeptAnswer | undefined {
    const run = this.read<Run>(claim, RUN);
    // In a container, each dispatch may get the same process id.
    if (!run || run.pids.some((pid) => pid !== process.pid && isRunning(pid))) return undefined;
    const stdout = readStandardOutput(join(this.root, claim));
    const written = readIfPresent(join(run.scratch, RECEIPT));
    const delivery = readCommandEnd({ kind: "exited", status: 0, stdout, stderr: "" }, written);
    // Without the agent's process id, only a receipt shows that it has finished.
    return run.isStarting && !hasReceipt(delivery.answer) ? undefined : { id: run.id, claim, delivery };
  }

  private create(claim: string): string {
    const folder = join(this.root, claim);
    // Nothing in it is masked yet.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  private read<T>(claim: string, name: string): T | undefined {
    const text = readIfPresent(join(this.root, claim, name));
    return text ? (JSON.parse(text) as T) : undefined;
  }
}

export function readIfPresent(path: string): string {
  try {
    const bytes = readFileSync(path);
    return decodeText(bytes) ?? bytes.toString();
  } catch {
    return "";
  }
}
