import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/git/own-refs.ts
var OwnRefs = class {
  constructor(git) {
    this.git = git;
  }
  git;
  advertise(refs) {
    return Promise.resolve(this.list(refs));
  }
  list(refs) {
    const listed = this.git.text(["for-each-ref", "--format=%(refname) %(objectname)", ...refs]).split("\n");
    return {
      refs: new Map(listed.filter(Boolean).map((line) => line.split(" "))),
      head: void 0
    };
  }
  fetch() {
    return Promise.resolve();
  }
  swap(updates, commit) {
    const commands = updates.map(
      ({ ref, expected }) => expected ? `update ${ref} ${commit} ${expected}
` : `create ${ref} ${commit}
`
    );
    const { ok, error } = this.git.tryRun(["update-ref", "--stdin"], commands.join(""));
    return Promise.resolve(ok ? void 0 : error);
  }
  /** Candidates for the default branch, without asking a remote: `origin`'s, the usual names, the current branch. */
  defaultBranches() {
    const target = (ref) => this.git.maybe(["symbolic-ref", "--quiet", ref])?.replace(/^refs\/(heads|remotes\/origin)\//, "");
    const usual = [this.git.maybe(["config", "init.defaultBranch"]), "main", "master"];
    return [target("refs/remotes/origin/HEAD"), ...usual, target("HEAD")].flatMap(
      (name) => name ? `refs/heads/${name}` : []
    );
  }
  /** The name of the first candidate that exists here or was fetched. Before any commit, the current branch. */
  defaultBranch() {
    const names = this.defaultBranches().map((ref) => ref.replace("refs/heads/", ""));
    const exists = (name) => this.git.commitAt(`refs/remotes/origin/${name}`) ?? this.git.commitAt(`refs/heads/${name}`);
    return names.find(exists) ?? (this.git.maybe(["branch", "--show-current"]) || "main");
  }
};

export {
  OwnRefs
};
