import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { readRemote } from "./remote-read.js";

export interface Advertisement {
  refs: ReadonlyMap<string, string>;
  /** The default branch's ref, where the remote names one. */
  head: string | undefined;
}

const isBranch = (ref: string): boolean => ref.startsWith("refs/heads/");

/**
 * Lists refs on `origin`. `ls-remote` downloads every ref, including those of each pull request, unless it asks for
 * branches alone. So after one full listing it lists only branches, until one of them changes.
 */
export class RefListing {
  private last: (Advertisement & { asked: string }) | undefined;

  constructor(private readonly git: Git) {}

  async read(refs: string[]): Promise<Advertisement> {
    return (await this.confirmByBranches(refs)) ?? this.readAll(refs);
  }

  /** Updates the cached listing after this process has pushed these refs. */
  noteMoved(refs: string[], commit: string): void {
    const moved = refs.map((ref) => [ref, commit] as const);
    this.last &&= { ...this.last, refs: new Map([...this.last.refs, ...moved]) };
  }

  forget(): void {
    this.last = undefined;
  }

  private async readAll(refs: string[]): Promise<Advertisement> {
    const { ok, stdout, error } = await readRemote(this.git, [
      "ls-remote",
      "--symref",
      "origin",
      "HEAD",
      ...refs,
    ]);
    if (!ok) throw gitFailures.unreachable(error);
    const listing = parseListing(stdout);
    // The listing can be confirmed from branches later only if every ref points at a branch's tip.
    const tips = [...listing.refs].flatMap(([ref, commit]) => (isBranch(ref) ? commit : []));
    const allAtBranchTips = refs.every(
      (ref) => !listing.refs.has(ref) || tips.includes(listing.refs.get(ref) ?? ""),
    );
    this.last = allAtBranchTips ? { ...listing, asked: refs.join() } : undefined;
    return listing;
  }

  /** The last listing with the default branch's new tip, if no other branch that was asked for has changed. */
  private async confirmByBranches(refs: string[]): Promise<Advertisement | undefined> {
    const { last } = this;
    if (last?.head === undefined || last.asked !== refs.join()) return undefined;
    const { head } = last;
    const others = refs.filter((ref) => isBranch(ref) && ref !== head);
    const { ok, stdout } = await this.git.tryRunAsync(["ls-remote", "--heads", "origin", head, ...others]);
    const now = parseListing(stdout).refs;
    const tip = now.get(head);
    if (!ok || tip === undefined || others.some((ref) => now.get(ref) !== last.refs.get(ref)))
      return undefined;
    return { head, refs: new Map([...last.refs, ["HEAD", tip], [head, tip]]) };
  }
}

function parseListing(output: Buffer): Advertisement {
  const lines = output.toString().trimEnd().split("\n");
  const pairs = lines.map((line) => line.split("\t") as [value: string, ref: string]);
  return {
    refs: new Map(
      pairs.filter(([value]) => !value.startsWith("ref: ")).map(([commit, ref]) => [ref, commit]),
    ),
    head: pairs.find(([value, ref]) => ref === "HEAD" && value.startsWith("ref: "))?.[0].slice(5),
  };
}
