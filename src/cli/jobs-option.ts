import { Option } from "commander";
import { Failure, quote, t } from "../text/text.js";
import type { Registry } from "./registry.js";

export function jobsOption(help: Registry["help"]): Option {
  return new Option(
    "-j, --jobs <n>",
    help(
      "run up to this many agents at once, each in its own copy of the working tree",
      "最多同时运行这么多个智能体，每个使用独立的工作区副本",
    ),
  ).argParser(readJobs);
}

function readJobs(given: string): number {
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  throw new Failure(
    "usage",
    t(
      `\`--jobs\` needs a whole number from 1 up, not ${quote(given)}.`,
      `\`--jobs\` 需要一个不小于 1 的整数，而不是 ${quote(given)}。`,
    ),
  );
}
