// Builds dist/ from src/. With --check, fails if the committed dist/ is not what src/ gives.
// With --if-stale, does nothing if the bundles were built from this src/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, relative } from "node:path";
import { build } from "esbuild";
import { root } from "./root.js";

/** Bundled CommonJS still calls `require` for Node's own modules. */
const REQUIRE_BANNER =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/**
 * An `import` of one of Node's own modules loads it at once, with every optional part, and that was a third of a short
 * command's time. This has each loaded when one of its members is first used.
 */
const builtInsOnDemand = {
  name: "built-ins-on-demand",
  setup({ onResolve, onLoad }) {
    const namespace = "on-demand";
    onResolve({ filter: /^node:(child_process|crypto|fs|os|process|timers|util|v8|vm)\b/ }, (request) =>
      request.namespace === namespace ? { external: true } : { path: request.path, namespace },
    );
    // The lookup is in the prototype, because esbuild copies a module's own members as it imports it.
    onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `let loaded;
        module.exports = Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? undefined : (loaded ??= require("${path}"))[name] }));`,
    }));
  },
};

const dist = join(root, "dist");
const read = (...path) => readFileSync(join(...path), "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .sort();

/** Changes whenever a file could be read differently, which is what the parse cache needs to know. */
function readerId() {
  const hash = createHash("sha256")
    .update(read(root, "package-lock.json"))
    .update(read(root, "scripts/bundle.js"));
  // All of src/, so that no move of a file can leave the cache stale.
  for (const file of filesIn(join(root, "src"))) hash.update(read(root, "src", file));
  return hash.digest("hex").slice(0, 16);
}

async function bundles() {
  const shared = {
    absWorkingDir: root,
    outdir: "dist",
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
    define: {
      VERSION: JSON.stringify(JSON.parse(read(root, "package.json")).version),
      // write-file-atomic only hashes it into the name of a temporary file.
      __filename: '"handoff"',
      BUILD_ID: JSON.stringify(readerId()),
    },
    banner: { js: REQUIRE_BANNER },
  };
  return Promise.all([
    // The Action is one file, so that `handoff init` can copy it. The CLI loads the MCP SDK and Octokit on demand.
    build({ ...shared, entryPoints: { action: "src/action/main.ts" } }),
    build({
      ...shared,
      entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
      splitting: true,
      plugins: [builtInsOnDemand],
      // Beside the entries, so that any module finds the Action's files by the same relative path.
      chunkNames: "chunk-[name]-[hash]",
    }),
  ]);
}

/** Names each chunk after a module in it, not after its hash, so that a small change is a small diff. */
function withStableNames({ outputFiles, metafile }) {
  const names = new Map();
  for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    const module = entryPoint ?? Object.keys(inputs).at(-1) ?? "runtime";
    const name = module
      .replace(/^src\/|^on-demand:node:|.*node_modules\/@?|\.\w+$/g, "")
      .replaceAll("/", "-");
    if (path.includes("/chunk-"))
      names.set(posix.basename(path), `chunk-${name}${entryPoint ? "" : ".shared"}.js`);
  }
  if (new Set(names.values()).size < names.size) throw new Error("Two chunks have the same name.");
  const rename = (text) => text.replace(/[\w.-]+-[A-Z\d]{8}\.js\b/g, (name) => names.get(name) ?? name);
  return outputFiles.map(({ path, text }) => [
    rename(relative(dist, path).replaceAll("\\", "/")),
    rename(text),
  ]);
}

/** Only the declarations that the library's entry leads to. */
function declarations() {
  const scratch = mkdtempSync(join(tmpdir(), "handoff-types-"));
  try {
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    execFileSync(
      process.execPath,
      [tsc, "--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", scratch],
      { cwd: root, stdio: "inherit" },
    );
    const needed = new Set(["index.d.ts"]);
    for (const file of needed) {
      for (const [, path] of read(scratch, file).matchAll(/from "(.+)\.js"/g))
        needed.add(posix.join(posix.dirname(file), `${path}.d.ts`));
    }
    return [...needed].map((file) => [`types/${file}`, read(scratch, file)]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function licences(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(root, folder, "package.json"));
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? read(root, folder, file).trim() : ""}\n`;
  });
  return `The bundles include these packages.\n\n${notices.join("\n---\n\n")}`;
}

if (process.argv.includes("--if-stale") && existsSync(dist)) {
  const id = readerId();
  if (filesIn(dist).some((file) => file.startsWith("chunk-") && read(dist, file).includes(id)))
    process.exit();
}

const results = await bundles();
const built = new Map(
  [
    ...results.flatMap(withStableNames),
    ...declarations(),
    ["licenses.txt", licences(results)],
    ["package.json", '{ "type": "module" }\n'],
  ].map(([file, text]) => [file, text.replaceAll("\r\n", "\n")]),
);

mkdirSync(dist, { recursive: true });
const present = filesIn(dist);
const stale = present.filter((file) => !built.has(file));
const changed = [...built.keys()].filter(
  (file) => !present.includes(file) || read(dist, file) !== built.get(file),
);

if (process.argv.includes("--check")) {
  if (stale.length + changed.length > 0) {
    console.error(
      `dist/ does not match src/: ${[...changed, ...stale].join(", ")}\nRun \`npm run bundle\` and commit the result.`,
    );
    process.exit(1);
  }
  console.log("dist/ matches src/.");
} else {
  // The entries go last, and each by a rename, so that a running test never finds half a bundle.
  for (const file of changed.sort(
    (a, b) => Number(b.startsWith("chunk-")) - Number(a.startsWith("chunk-")),
  )) {
    const path = join(dist, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, built.get(file));
    renameSync(`${path}.new`, path);
  }
  for (const file of stale) rmSync(join(dist, file));
  chmodSync(join(dist, "cli.js"), 0o755);
}
