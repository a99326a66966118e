import { devNull } from "node:os";

/** `undefined` removes a variable. */
export type Env = Record<string, string | undefined>;

/** Built from nothing, so that no proxy, token, certificate or git setting of the machine reaches a test. */
export function isolatedEnv(home: string): Env {
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CACHE_HOME: `${home}/.cache`,
    XDG_CONFIG_HOME: `${home}/.config`,
    LANG: "C.UTF-8",
    TZ: "UTC",
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    // These two only save time.
    GIT_TEST_FSYNC: "0",
    NODE_COMPILE_CACHE: process.env.TEST_COMPILE_CACHE,
    // A remote that names the real GitHub uses https or ssh, and so fails before it connects.
    GIT_ALLOW_PROTOCOL: "file:http",
  };
}
