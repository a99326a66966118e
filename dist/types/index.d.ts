import type { CheckResult, Finding, Packet } from "./views/public.js";
export type { Contract } from "./packet/contract.js";
export type { CheckResult, Finding, Item, Packet } from "./views/public.js";
export interface Options {
    /** Where the packet lives, such as `packets/cache-quota.md`. Its file name is the packet's id. */
    path?: string;
    /** The rest of the repository, by path: other packets, included files, `.github/handoff.yml`. No disk is read. */
    files?: Record<string, string | Uint8Array>;
    /** Of the messages. By default, the packet's own. */
    language?: "en" | "zh";
    /** Warnings make a packet invalid too. */
    strict?: boolean;
}
/** Reads one packet. The findings are those of reading alone; `check` gives the verdict. */
export declare function parse(source: string | Uint8Array, options?: Options): {
    packet: Packet | undefined;
    findings: Finding[];
};
/** Applies every rule to one packet. It throws only for an invalid config among `files`. */
export declare function check(source: string | Uint8Array, options?: Options): CheckResult;
/** The prompt for one packet. Throws, with the findings in its message, when the packet is invalid. */
export declare function render(source: string | Uint8Array, options?: Options & {
    commit?: string;
}): string;
