import { isBuiltin } from "node:module";

/** Slow to load, and not needed to check a packet. None of them is itself called or extended. */
const RARELY_NEEDED =
  /^(node:)?(child_process|crypto|os|util|vm|fs\/promises|stream\/consumers|timers\/promises)$/;

/**
 * An esbuild plugin that keeps Node's own modules off the start of the CLI. An `import` of one evaluates all of its
 * lazy properties, and loads what they refer to, which costs more than checking a packet does. So each is
 * `require`d instead, and the heavy ones only when a property of theirs is first used.
 */
export const lazyBuiltins = {
  name: "lazy-builtins",
  setup(build) {
    build.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, namespace, kind, importer }) => {
      if (namespace === "builtin") return { path, external: true };
      // Octokit and undici load on demand as a whole.
      if (!isBuiltin(path) || (kind === "require-call" && !importer.includes("commander"))) return undefined;
      return { path, namespace: "builtin" };
    });
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => {
      const module = `require(${JSON.stringify(path)})`;
      const lazy = `Object.create(new Proxy({}, { get: (_, key) => key === "__esModule" ? undefined : ${module}[key] }))`;
      return { contents: `module.exports = ${RARELY_NEEDED.test(path) ? lazy : module};` };
    });
  },
};
