import type { Git } from "./git.js";
import type { Advertisement, RefHost, RefUpdate } from "./origin.js";

/** Keeps the refs in the local clone, for a rehearsal or a repository with no remote. */
export class OwnRefs implements RefHost {
  constructor(private readonly git: Git) {}

  advertise(refs: string[]): Promise<Advertisement> {
    return Promise.resolve(this.list(refs));
  }

  list(refs: string[]): Advertisement {
    const listed = this.git.text(["for-each-ref", "--format=%(refname) %(objectname)", ...refs]).split("\n");
    return {
      refs: new Map(listed.filter(Boolean).map((line) => line.split(" ") as [string, string])),
      head: undefined,
    };
  }

  fetch(): Promise<void> {
    return Promise.resolve();
  }

  swap(updates: RefUpdate[], commit: string): Promise<string | undefined> {
    const commands = updates.map(({ ref, expected }) =>
      expected ? `update ${ref} ${commit} ${expected}\n` : `create ${ref} ${commit}\n`,
    );
    const { ok, error } = this.git.tryRun(["update-ref", "--stdin"], commands.join(""));
    return Promise.resolve(ok ? undefined : error);
  }

  /** Candidates for the default branch when there is no remote: the usual names, then the current branch. */
  defaultBranches(): string[] {
    const names = [this.git.maybe(["config", "init.defaultBranch"]), "main", "master"];
    const current = this.git.maybe(["symbolic-ref", "--quiet", "HEAD"]);
    return [...names.flatMap((name) => (name ? `refs/heads/${name}` : [])), ...(current ? [current] : [])];
  }
}
