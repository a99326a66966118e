import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Failure,
  quote,
  t
} from "./chunk-text-text.shared.js";

// src/text/input.ts
var MAX_INPUT_MIB = 32;
var MAX_INPUT_BYTES = MAX_INPUT_MIB * 1024 * 1024;
var TooLarge = class extends Failure {
  constructor(name, bytes) {
    const what = name === "-" ? t("Standard input", "标准输入") : t(quote(name, 300), `${quote(name, 300)} `);
    super(
      "too-large",
      t(
        `${what.en} is over ${MAX_INPUT_MIB} MiB, the limit for any input, so it was not read. Move logs and data to files of their own, and cite them.`,
        `${what.zh}超过了任何输入的上限 ${MAX_INPUT_MIB} MiB，因此没有读取。请把日志和数据移到单独的文件再引用。`
      ),
      1
    );
    this.bytes = bytes;
  }
  bytes;
};
function noSuchFile(path) {
  return new Failure(
    "no-such-file",
    t(
      `${quote(path, 300)} does not exist or cannot be read. Check the path.`,
      `${quote(path, 300)} 不存在或无法读取。请检查路径。`
    )
  );
}

export {
  MAX_INPUT_BYTES,
  TooLarge,
  noSuchFile
};
