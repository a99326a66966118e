import { POLICIES } from "../dispatch/policy.js";
import type { Tip } from "../dispatch/ports.js";
import type { Advertisement } from "../git/origin.js";
import type { PacketRecord } from "../ledger/record.js";
import type { Requirements } from "../packet/verification.js";
import type { Text } from "../text/text.js";
import { type Commands, findUncommitted } from "./committed-commands.js";
import { Repository } from "./repository.js";
import { saveBeginning, saveResult } from "./result-files.js";
import { createWorkingTip } from "./working-tip.js";
import { FolderTree } from "./workspace/folder-tree.js";
import type { Workspace } from "./workspace/workspace.js";

/** Dispatch's ports for `handoff run`: the working tree in place of a branch, and a ledger private to the clone. */
export class RunRepository extends Repository {
  private workingTip: Tip | undefined;

  /** `extra` are packets wherever they are. */
  constructor(
    private readonly workspace: Workspace,
    private readonly extra: string[],
  ) {
    const { git, configPath, seen } = workspace;
    super({ git, configPath, policy: POLICIES.run, fallback: seen.shared });
    for (const name of ["command", "outbox"] as const) {
      const { preflight } = this.targets[name];
      this.targets[name].preflight = (request) => {
        const { agent, requires, setup, keptEdits } = request;
        const commands =
          name === "command" ? { agent, requires, setup: keptEdits ? setup : {} } : { requires };
        return this.findUncommitted(commands) ?? preflight?.(request);
      };
    }
  }

  findUncommitted(commands: Commands): Text | undefined {
    return findUncommitted(this.workspace, commands);
  }

  override async passesChecks(requires: Requirements): Promise<boolean> {
    return !this.findUncommitted({ requires }) && super.passesChecks(requires);
  }

  /** It is made once, so no agent can change the config or a packet that has been read. */
  override tip(): Tip {
    const { git, root, config } = this.workspace;
    this.workingTip ??= { ...createWorkingTip(git, new FolderTree(root), config, this.extra), root };
    return this.workingTip;
  }

  override isFirstUse(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override advertise(refs: string[]): Promise<Advertisement> {
    return this.host.advertise(refs);
  }

  protected override afterBegin(id: string): void {
    const record = this.ledger.lastKnown.record(id);
    if (record) this.save(record, saveBeginning);
  }

  /** Writes the result file of each record whose last attempt has ended. */
  override afterWrite(records: PacketRecord[]): void {
    for (const record of records) this.save(record, saveResult);
  }

  private save(record: PacketRecord, write: typeof saveResult): void {
    const path = this.findResults()?.pathOf(record.id);
    const trouble = path && write(this.workspace.git, path, record, this.tip());
    if (trouble) this.onNotice?.(trouble);
  }
}
