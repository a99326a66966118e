// Runs the bundle's entry for one command after another, as `warm.ts` asks. Each gets its own arguments, folder,
// environment and input, and has ended when nothing is left for Node to wait for, as in a process of its own.
import { subscribe } from "node:diagnostics_channel";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

/** Starting git costs more the more memory its parent has. */
const MAX_BYTES = 200 * 1024 * 1024;

const [, , entry] = process.argv;
const children = [];
subscribe("child_process", (message) => children.push(message.process));

let start;
process.on("message", async ({ args, cwd, env, input, mark }) => {
  process.channel.unref();
  process.chdir(cwd);
  process.argv = [process.execPath, entry, ...args];
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  const stdin = Readable.from(input?.length ? [Buffer.from(input)] : [], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });

  if (start) await start();
  else ({ start } = await import(pathToFileURL(entry).href));

  process.once("beforeExit", () => {
    // Whoever started an agent must really exit: later commands ask whether its process is still alive.
    const startedProgram = children.splice(0).some(({ spawnfile }) => spawnfile !== "git");
    if (!start || startedProgram || process.memoryUsage.rss() > MAX_BYTES) return;
    process.channel.ref();
    for (const stream of [process.stdout, process.stderr]) stream.write(`${mark}${process.exitCode ?? 0}\n`);
    process.exitCode = undefined;
  });
});
