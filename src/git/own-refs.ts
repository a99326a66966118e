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

  /** Candidates for the default branch, without asking a remote: `origin`'s, the usual names, the current branch. */
  defaultBranches(): string[] {
    const target = (ref: string): string | undefined =>
      this.git.maybe(["symbolic-ref", "--quiet", ref])?.replace(/^refs\/(heads|remotes\/origin)\//, "");
    const usual = [this.git.maybe(["config", "init.defaultBranch"]), "main", "master"];
    return [target("refs/remotes/origin/HEAD"), ...usual, target("HEAD")].flatMap((name) =>
      name ? `refs/heads/${name}` : [],
    );
  }

  /** The name of the first candidate that exists here or was fetched. Before any commit, the current branch. */
  defaultBranch(): string {
    const names = this.defaultBranches().map((ref) => ref.replace("refs/heads/", ""));
    const exists = (name: string): unknown =>
      this.git.commitAt(`refs/remotes/origin/${name}`) ?? this.git.commitAt(`refs/heads/${name}`);
    return names.find(exists) ?? (this.git.maybe(["branch", "--show-current"]) || "main");
  }
}
