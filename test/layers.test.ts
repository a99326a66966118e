import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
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
  "verify",
  "work",
  "github",
  "ledger",
  "recall",
  "dispatch",
  "targets",
  "operations",
  "views",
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

test("only transitions.ts changes an attempt's state, its lease, or a request to retry it", () => {
  const changes = [
    /\.attempts\.(push|pop|shift|unshift|splice)\(/,
    // A field of a packet and a line of the board have a `state` too.
    /(?<!\b(field|status))\.(state|lease|attempts|timed_out|retry_asked_after) (\?\?)?= /,
    /Object\.assign\([^;]*\{[^;]*\b(state|lease|timed_out|retry_asked_after)\b/,
  ];
  for (const change of changes) {
    const changing = files.filter((file) => change.test(readFileSync(join(source, file), "utf8")));
    expect(changing, String(change)).toEqual(["ledger/transitions.ts"]);
  }
});

test("no folder holds more than 22 files side by side", () => {
  const folders = files.map((file) => posix.dirname(file));
  const crowded = [...new Set(folders)].filter(
    (folder) => folders.filter((each) => each === folder).length > 22,
  );
  expect(crowded).toEqual([]);
});
