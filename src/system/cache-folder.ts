import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";

/** Undefined if it would be inside the working tree, as in a container whose home is the checkout. */
export function cacheFolder(root: string): string | undefined {
  try {
    const home = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"));
    return join(home, sep).startsWith(join(root, sep)) ? undefined : join(home, "handoff-packets");
  } catch {
    // Some users have no home.
    return undefined;
  }
}
