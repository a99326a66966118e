import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Option
} from "./chunk-cli-output.shared.js";
import {
  Failure,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/cli/jobs-option.ts
function jobsOption(help) {
  return new Option(
    "-j, --jobs <n>",
    help(
      "run up to this many agents at once, each in its own copy of the working tree",
      "最多同时运行这么多个智能体，每个使用独立的工作区副本"
    )
  ).argParser(readJobs);
}
function readJobs(given) {
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  throw new Failure(
    "usage",
    t(
      `\`--jobs\` needs a whole number from 1 up, not ${quote(given)}.`,
      `\`--jobs\` 需要一个不小于 1 的整数，而不是 ${quote(given)}。`
    )
  );
}

export {
  jobsOption
};
