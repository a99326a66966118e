import type { Git } from "./git.js";
import type { Advertisement, RefHost, RefUpdate } from "./origin.js";

/** The clone as its own host, for a rehearsal or a repository with no remote. */
export class OwnRefs implements RefHost {
  constructor(private readonly git: Git) {}

  advertise(refs: string[]): Advertisement {
    const listed = this.git.text(["for-each-ref", "--format=%(refname) %(objectname)", ...refs]).split("\n");
    return {
      refs: new Map(listed.filter(Boolean).map((line) => line.split(" ") as [string, string])),
      head: undefined,
    };
  }

  fetch(): Promise<void> {
    return Promise.resolve();
  }

  swap(updates: RefUpdate[], commit: string): string | undefined {
    const commands = updates.map(({ ref, expected }) =>
      expected ? `update ${ref} ${commit} ${expected}\n` : `create ${ref} ${commit}\n`,
    );
    const { ok, error } = this.git.tryRun(["update-ref", "--stdin"], commands.join(""));
    return ok ? undefined : error;
  }

  /** With no remote to name it, the default branch is the usual one, or else the only sensible one. */
  defaultBranches(): string[] {
    const names = [this.git.maybe(["config", "init.defaultBranch"]), "main", "master"];
    const current = this.git.maybe(["symbolic-ref", "--quiet", "HEAD"]);
    return [...names.flatMap((name) => (name ? `refs/heads/${name}` : [])), ...(current ? [current] : [])];
  }
}
