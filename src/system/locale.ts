import type { Language } from "../text/text.js";

export function localeLanguage(env: NodeJS.ProcessEnv = process.env): Language {
  return /^zh/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? "zh" : "en";
}
