import { SECTIONS, type SectionName } from "./model.js";

export type Aliases = Partial<Record<SectionName, string[]>>;

/** Names that make their items prohibitions. Without the name, "config.yml" would say nothing. */
const PROHIBITING =
  "do not touch|don't touch|do not|don't|don'ts|must not|prohibitions|forbidden|禁止|禁止事项|禁区|不要做|不得触碰|不要动";

/** In simplified characters and lower case. A plural `s` and a closing 的方案 and the like are optional. */
const NAMES: Record<SectionName, string> = {
  conclusions:
    "conclusions|key conclusions|findings|key findings|confirmed|confirmed facts|established facts|what we know|" +
    "结论|关键结论|核心结论|主要结论|已确认|已验证|已证实|发现|关键发现|主要发现",
  constraints: `constraints|hard constraints|key constraints|restrictions|约束|硬约束|硬性约束|关键约束|限制|${PROHIBITING}`,
  ruled_out:
    "ruled out|dead ends|what didn't work|what did not work|what failed|failed approaches|failed attempts|" +
    "rejected approaches|rejected alternatives|tried and failed|已排除|排除|已否决|失败的尝试|失败尝试|死胡同|走不通的路",
  to_verify:
    "to verify|to be verified|needs verification|unverified|open questions|unresolved questions|" +
    "待验证|未验证|尚未验证|待确认|待厘清|待核实|开放问题|未决问题",
  acceptance_criteria:
    "acceptance criteria|acceptance|success criteria|definition of done|done when|验收标准|验收条件|验收|完成标准",
  task_summary: "task summary|任务摘要|任务概要",
  history: "history|conversation history|历史|历史记录|对话历史",
};

/** Headings that may or may not mean a field. They pass through, and are suggested as aliases. */
const AMBIGUOUS: Partial<Record<SectionName, string>> = {
  conclusions: "status|current state|decisions|key decisions|现状|当前状态|关键决策",
  constraints: "non-goals|out of scope|rules|非目标|注意事项|红线",
  ruled_out: "traps|gotchas|pitfalls|lessons learned|踩过的坑|踩坑记录|坑",
  to_verify: "risks|known issues|assumptions|风险|已知问题",
};

const TRADITIONAL =
  "結論關鍵確認驗證實發現約條項區觸動決敗嘗試衚衕釐開問題標準務歷記錄紀對話設徑過險紅線當狀態";
const SIMPLIFIED =
  "结论关键确认验证实发现约条项区触动决败尝试胡同厘开问题标准务历记录记对话设径过险红线当状态";
const TRADITIONAL_CHARACTER = new RegExp(`[${TRADITIONAL}]`, "g");

const NUMBERING =
  /^(?:[^\p{L}\p{N}]*(?:\d+(?:\.\d+)*|[ivx]+[.)]|[a-z][.)]|第?[一二三四五六七八九十]+(?:[、.．)）\s]|部分|[章节])|[①-⑳]))?/iu;
const NOUN =
  /(?<=.)(?:的?(?:方案|假设|路径|方向|事项|事实|问题|条件|结论|做法|项)|approache?|path|option|hypothese|item)$/;
const ASIDE = /[(（【[]([^()（）【】[\]]*)[)）】\]]/g;

export interface NameMatch {
  section: SectionName;
  /** The title says more than the section's name, so it has to travel with the items. */
  telling: boolean;
}

/** Recognises a section by its whole title, however it is dressed, and never by a part of it. */
export class SectionNames {
  private readonly sections = new Map<string, SectionName>();
  private readonly telling = new Set(PROHIBITING.split("|").map(bare));

  constructor(aliases: Aliases = {}) {
    for (const section of SECTIONS) {
      for (const name of NAMES[section].split("|")) this.sections.set(bare(name), section);
    }
    for (const section of SECTIONS) {
      for (const name of aliases[section] ?? []) this.sections.set(bare(name), section).delete("");
    }
  }

  match(title: string): NameMatch | undefined {
    if (title.length > 160) return undefined;
    const asides = [...title.matchAll(ASIDE)].map((aside) => aside[1] ?? "");
    const outside = title.replace(ASIDE, " ");
    // In 【结论】 the brackets are the dress.
    const main = bare(outside) === "" ? (asides.shift() ?? "") : outside;
    const parts = this.lookUp(main)
      ? [main]
      : main.split(/[/|｜·:：—]| - |(?<=\p{sc=Han})\s+(?=[a-z])|(?<=[a-z])\s+(?=\p{sc=Han})/iu);
    const names = parts.filter((part) => bare(part) !== "");
    const section = this.lookUp(names[0] ?? "");
    if (!section || names.some((name) => this.lookUp(name) !== section)) return undefined;
    const qualified = asides.some((aside) => this.lookUp(aside) !== section);
    return { section, telling: qualified || names.some((name) => this.telling.has(bare(name))) };
  }

  private lookUp(name: string): SectionName | undefined {
    const key = bare(name);
    return this.sections.get(key) ?? this.sections.get(key.replace(NOUN, ""));
  }
}

export function mayMean(title: string, section: SectionName): boolean {
  const key = title.length > 160 ? "" : bare(title.replace(ASIDE, " "));
  return AMBIGUOUS[section]?.split("|").some((name) => bare(name) === key) ?? false;
}

/** A name without its numbering, emphasis, emoji, punctuation, spaces, case or plural. */
function bare(name: string): string {
  return name
    .replace(/:[a-z_]+:/g, "")
    .replace(NUMBERING, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ℹ/gu, "")
    .replace(TRADITIONAL_CHARACTER, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character)
    .replace(/s$/, "");
}
