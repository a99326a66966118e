import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { config, type Person, packets, scene } from "../support/dispatching.js";
import { receipt } from "../support/packets.js";

/** The block under "JSON" in docs/cli.md, as each command's keys: `a`, `list[].b`, `object.c`. */
function documentedKeys(): Map<string, string[]> {
  const page = readFileSync(new URL("../../docs/cli.md", import.meta.url), "utf8");
  const block = /## JSON.*?```text\n(.*?)```/s.exec(page)?.[1] ?? "";
  const rows = block
    .trim()
    .split(/\n(?=\S)/)
    .flatMap((row) => {
      const [, commands = "", shape = ""] = /^((?:\w+, )*\w+)\s+(.*)$/s.exec(row) ?? [];
      const keys = [...shape.matchAll(/(\w+)(?:(\[?)\{(.*?)\}\]?|\[\]|(?=,|$))/gs)].flatMap(
        ([, key, isList, inner]) =>
          inner ? (inner.match(/\w+/g) ?? []).map((each) => `${key}${isList && "[]"}.${each}`) : key,
      );
      // The row of `show` begins with a sentence.
      return commands
        .split(", ")
        .map((command) => [command, keys.filter((key) => key !== "defaults")] as const);
    });
  return new Map(rows);
}

function realKeys(json: Record<string, unknown>): string[] {
  return Object.entries(json).flatMap(([key, value]) => [
    key,
    ...[value]
      .flat()
      .flatMap((each) => Object.keys(Object(each)))
      .map((inner) => `${key}${Array.isArray(value) ? "[]" : ""}.${inner}`),
  ]);
}

test("every key that the manual documents is in the real JSON", async () => {
  const { person } = await scene({
    ...config({ default_target: "outbox" }),
    ...packets({
      first: {
        may_edit: ["src"],
        body: "## Notes\n\nmust_not_edit: config\n\n## Files\n\nThe log is in `runs/`.\n",
      },
      second: { depends_on: ["first"] },
    }),
  });
  const real = new Map<string, string[]>();
  const note = (name: string, { json }: Awaited<ReturnType<Person["run"]>>) => {
    real.set(name, [...(real.get(name) ?? []), ...realKeys(json)]);
    return json;
  };
  const run = async (...args: string[]) => note(args[0], await person.run(...args));
  await run("check");
  for (const command of ["show", "render", "verify"]) await run(command, "first");
  await run("dispatch");
  const corrections = [{ item: "V1", finding: "They do share one." }];
  const { lease } = await run("receive", "first");
  note("report", await person.report("first", lease, receipt({ corrections })));
  await run("show", "second");
  await person.finish("second", receipt({ status: "blocked" }));
  await run("answer", "second", "Go on.");
  await run("retry", "first");
  await run("recall", "quota");
  const { packets: rows } = await run("status");
  expect(rows.map(({ stale }: { stale: unknown }) => stale)).toEqual([null, { on: "first" }]);
  person.repo.write({ ...packets({ third: { to: "writer" } }), "packets/bad.md": "No packet." });
  await run("run", "third");
  await run("cancel", "second");
  note("failure", await person.run("render", "bad"));

  const documented = documentedKeys();
  expect(documented.size).toBeGreaterThan(10);
  for (const [command, keys] of documented)
    expect(
      keys.filter((key) => !real.get(command)?.includes(key)),
      command,
    ).toEqual([]);
});
