import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, expectTypeOf, test } from "vitest";
import type { Attempt, PacketRecord } from "../src/ledger/record.js";
import { projectRoot } from "./support/runner/install.js";

/** Each may import only from those before it. docs/architecture.md says what they hold. */
const LAYERS = [
  "text",
  "system",
  "packet",
  "reader",
  "config",
  "prompt",
  "check",
  "authoring",
  "git",
  "work",
  "github",
  "ledger",
  "recall",
  "dispatch",
  "targets",
  "operations",
  "views",
  "session",
];
const ENTRIES = ["action", "cli", "index.ts"];
const CORE = ["text", "packet", "reader", "config", "prompt", "check", "authoring"];

const source = join(projectRoot(), "src");
const files = readdirSync(source, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));
const layer = (path: string) => path.split("/")[0];
const imports = files.flatMap((file) =>
  [...readFileSync(join(source, file), "utf8").matchAll(/(?:from |import\(|^import )"([^"]+)"/gm)].map(
    ([, name]) => ({
      file,
      name: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
      own: name.startsWith("."),
    }),
  ),
);

test("every file is in a layer", () => {
  expect([...new Set(files.map(layer))].sort()).toEqual([...LAYERS, ...ENTRIES].sort());
});

test("imports run one way, type imports too, and no entry imports another", () => {
  const rank = (path: string) => (LAYERS.includes(layer(path)) ? LAYERS.indexOf(layer(path)) : LAYERS.length);
  const across = imports.filter(({ file, name, own }) => own && layer(name) !== layer(file));
  expect(across.length).toBeGreaterThan(100);
  expect(across.filter(({ file, name }) => rank(name) >= rank(file))).toEqual([]);
});

test("the core does no I/O", () => {
  const io = /^(node:(fs|child_process|https?|net|os)|system\/|@actions\/|execa)/;
  expect(imports.filter(({ file, name }) => CORE.includes(layer(file)) && io.test(name))).toEqual([]);
});

test("only transitions.ts changes a record or an attempt", () => {
  const read = (file: string) => readFileSync(join(source, file), "utf8");
  // The compiler refuses any assignment to them. These are the ways around it.
  expectTypeOf<Attempt>().toEqualTypeOf<Readonly<Attempt>>();
  expectTypeOf<PacketRecord>().toEqualTypeOf<Readonly<PacketRecord>>();
  const users = files.filter((file) => layer(file) === "ledger" || read(file).includes("/ledger/"));
  const changing = (change: RegExp) => users.filter((file) => change.test(read(file)));
  expect(changing(/Object\.assign\(/)).toEqual(["ledger/transitions.ts"]);
  expect(changing(/\.attempts\.(push|pop|shift|unshift|splice)\(/)).toEqual(["ledger/transitions.ts"]);
  expect(changing(/\.(attempts\[.*\]|(receipt|verification|requires)\.\w+) (\?\?)?= /)).toEqual([]);
});

test("no folder holds more than 22 files side by side", () => {
  const folders = files.map((file) => posix.dirname(file));
  const crowded = [...new Set(folders)].filter(
    (folder) => folders.filter((each) => each === folder).length > 22,
  );
  expect(crowded).toEqual([]);
});
