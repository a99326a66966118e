import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/system/locale.ts
function localeLanguage(env = process.env) {
  return /^zh/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? "zh" : "en";
}

export {
  localeLanguage
};
