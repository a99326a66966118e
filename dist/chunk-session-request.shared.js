import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/session/request.ts
var MAX_FREE_FORM = 500;
var NAMING_LINE = /^\s*handoff\s*[:：][ \t]*`?([^\s`]+)`?[ \t]*(?:\r?\n|$)/i;
function readRequest(text = "") {
  const [line = "", named] = NAMING_LINE.exec(text) ?? [];
  const words = text.slice(line.length).trim();
  return { named, words, isNarrative: [...words].length > MAX_FREE_FORM };
}

export {
  MAX_FREE_FORM,
  readRequest
};
