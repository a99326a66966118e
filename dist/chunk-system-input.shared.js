import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  MAX_INPUT_BYTES,
  TooLarge,
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/system/input.ts
var import_node_fs = __toESM(require_node_fs(), 1);
async function readInput(argument) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of argument === "-" ? process.stdin : (0, import_node_fs.createReadStream)(argument)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw noSuchFile(argument);
  }
  if (size > MAX_INPUT_BYTES) throw new TooLarge(argument, size);
  return Buffer.concat(chunks);
}
function readWithinLimit(path, name = path) {
  const { size } = (0, import_node_fs.statSync)(path);
  if (size > MAX_INPUT_BYTES) throw new TooLarge(name, size);
  return (0, import_node_fs.readFileSync)(path);
}

export {
  readInput,
  readWithinLimit
};
