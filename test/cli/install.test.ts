import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { isolatedEnv } from "../support/environment.js";
import { fillIn } from "../support/fill.js";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub, packet } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";

/** Offline and with an empty cache, so that an install that wanted any dependency would fail. */
async function run(hub: Hub, { dir }: Repo, program: string, ...args: string[]): Promise<string> {
  const npm = { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };
  const { code, stdout, stderr } = await hub.processes.start(program, args, {
    cwd: dir,
    env: { ...isolatedEnv(hub.home), ...npm },
  });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

/** The project as a fresh clone has it, with the bundle under test and no node_modules. */
function checkout(hub: Hub): Repo {
  const repo = hub.repo();
  for (const name of [
    "package.json",
    "package-lock.json",
    ".npmrc",
    ".gitignore",
    "action.yml",
    "dist",
    "docs",
  ])
    if (existsSync(join(projectRoot(), name)))
      cpSync(join(projectRoot(), name), repo.path(name), { recursive: true });
  repo.commit();
  return repo;
}

const SOURCES = {
  "npm pack": async (hub: Hub, source: Repo) =>
    source.path(await run(hub, source, "npm", "pack", "--silent")),
  "a git URL": async (_: Hub, source: Repo) => `git+${pathToFileURL(source.dir)}`,
};

const CONSUMER = `import { check, type Finding, type Packet, parse, render } from "handoff-packets";
const source: string = ${JSON.stringify(packet())};
const read: Packet | undefined = parse(source).packet;
const findings: Finding[] = check("# Nothing", { language: "zh" }).findings;
// @ts-expect-error The types are real, not \`any\`.
read?.no_such_key;
console.log(read?.to, findings[0]?.code, render(source).includes("You are codex."));
`;

test.each(Object.entries(SOURCES))(
  "installed from %s, the CLI and the library work with nothing else",
  async (_, source) => {
    const hub = await createHub();
    const repo = hub.repo({
      "package.json": '{ "private": true, "type": "module" }',
      ".gitignore": "node_modules\n",
    });
    await run(hub, repo, "npm", "install", await source(hub, checkout(hub)));
    expect(readdirSync(repo.path("node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "handoff-packets",
    ]);

    const handoff = (line: string) =>
      run(hub, repo, repo.path("node_modules/.bin/handoff"), ...line.split(" "));
    await handoff("init");
    await handoff("new first --from me --to you");
    repo.commit({ "packets/first.md": fillIn(repo.read("packets/first.md")) });
    await handoff("check");
    expect(await handoff("dispatch --local")).toContain("first");
    expect(await handoff("receive first --local")).toContain("You are you.");
    expect(repo.git("status", "--porcelain")).toBe("");

    const options = { module: "nodenext", strict: true, types: [], skipLibCheck: false };
    repo.write({ "consumer.ts": CONSUMER, "tsconfig.json": JSON.stringify({ compilerOptions: options }) });
    await run(hub, repo, process.execPath, join(projectRoot(), "node_modules/typescript/bin/tsc"));
    expect(await run(hub, repo, process.execPath, "consumer.js")).toBe("codex front-matter-missing true");
    // Node 20.19 and 22.12 can require an ES module, unless it awaits at the top level.
    const required = 'Object.keys(require("handoff-packets")).join()';
    expect(await run(hub, repo, process.execPath, "--print", required)).toBe("check,parse,render");
  },
);

test("the pre-commit hook in docs/getting-started.md judges what is staged", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  const docs = readFileSync(join(projectRoot(), "docs/getting-started.md"), "utf8");
  const recipe = /```sh\n(cat > \.git\/hooks\/pre-commit.*?)```/s.exec(docs)?.[1] ?? "";
  const bin = hub.folder({ handoff: { symlink: join(hub.product, "dist/cli.js") } });
  const env = { ...isolatedEnv(hub.home), PATH: `${bin.dir}:${process.env.PATH}` };
  const shell = (script: string) => hub.processes.start("sh", ["-ec", script], { cwd: repo.dir, env });
  await shell(recipe);
  repo.write({ "packets/README.md": "No packet yet.\n" });
  expect((await shell("handoff init; git add --all; git commit -m Set-up")).code).toBe(0);

  repo.write({ "packets/缓存 配额.md": packet({ ruled_out: ["Redis"] }) }).git("add", "--all");
  repo.write({ "packets/缓存 配额.md": packet() });
  expect(await shell("git commit -m Bad")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("reason-missing"),
  });
  expect((await shell("git commit --all -m Good")).code).toBe(0);
});
