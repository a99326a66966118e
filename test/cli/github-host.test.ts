import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { Person, packets, scene } from "../support/dispatching.js";

test("the token is for the host that `origin` is on, and never for a guessed one", async () => {
  const { hub, person } = await scene({
    ".github/handoff.yml": "agents: { codex: { runs_in: cli } }\n",
    ...packets({ first: {} }),
  });
  // Stands in for ssh: it knows one alias, and serves the origin's folder under every name.
  const bin = hub.folder({
    ssh: `#!/bin/sh
case "$*" in
  "-G -- work") echo "hostname github.com" ;;
  -G*) echo "hostname $3" ;;
  *git-receive-pack*) exec git receive-pack '${hub.origin.dir}' ;;
  *) exec git upload-pack '${hub.origin.dir}' ;;
esac
`,
  });
  chmodSync(bin.path("ssh"), 0o755);
  const dispatch = async (url: string, env: object, ...flags: string[]) => {
    person.repo.git("remote", "set-url", "origin", url);
    const ssh = { PATH: `${bin.dir}:${process.env.PATH}`, GIT_ALLOW_PROTOCOL: "ssh" };
    const options = { env: { ...ssh, GITHUB_TOKEN: hub.github.tokens.personal, ...env } };
    return (await new Person(hub, person.repo, options).text("dispatch", ...flags)).stdout;
  };

  // A dry run makes no request, so these may leave the API's address unset.
  const unset = { GITHUB_API_URL: undefined };
  for (const url of ["work:acme/app.git", "ssh://git@ssh.github.com:443/acme/app.git"])
    expect(await dispatch(url, unset, "--dry-run"), url).toContain("Would send `first`");
  const enterprise = "git@github.com.example:acme/app.git";
  expect(await dispatch(enterprise, { ...unset, GITHUB_REPOSITORY: "acme/app" }, "--dry-run")).toMatch(
    /Did not send `first`.*GITHUB_API_URL/,
  );

  expect(await dispatch(enterprise, {})).toContain("Sent `first`");
  expect(hub.github.dispatches).toHaveLength(1);
});
