import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { Origin } from "../../src/git/origin.js";
import { isolatedEnv } from "../support/environment.js";
import { folder } from "../support/in-process.js";

test("this process's timers fire while a listing, a fetch or a push waits for the remote", async () => {
  const [remote, clone] = [folder(), folder()];
  for (const repo of [remote, clone]) repo.git("init", "--quiet");
  const commit = remote.commit({ "a.txt": "a" });
  clone.git("remote", "add", "origin", remote.dir);
  // The remote answers only once a timer here has let it.
  const gate = `until rm '${clone.path("go")}' 2>/dev/null; do sleep 0.02; done`;
  clone.git("config", "remote.origin.uploadpack", `${gate}; git-upload-pack`);
  clone.git("config", "remote.origin.receivepack", `${gate}; git-receive-pack`);
  const origin = Origin.of(new Git(clone.dir, { timeoutMs: 10_000, env: isolatedEnv(clone.dir) })) as Origin;
  const letThrough = <T>(call: () => Promise<T>) => {
    setTimeout(() => clone.write({ go: "" }));
    return call();
  };

  expect((await letThrough(() => origin.advertise([]))).refs.get("HEAD")).toBe(commit);
  await letThrough(() => origin.fetch([commit]));
  await letThrough(() => origin.swap([{ ref: "refs/heads/copy", expected: undefined }], commit));
  expect(remote.git("rev-parse", "copy")).toBe(commit);
});
