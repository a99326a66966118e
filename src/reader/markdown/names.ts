import { SECTIONS, type SectionName } from "../../packet/model.js";
import { memoised } from "./memo.js";

export type Aliases = Partial<Record<SectionName, string[]>>;

/** Names that make their items prohibitions. Without the name, "config.yml" would say nothing. */
const PROHIBITING =
  "do not touch|don't touch|do not modify|do not change|do not|don't|must not|prohibitions|forbidden|" +
  "禁止|禁止事项|禁止修改|严禁|禁区|不要做|不要动|不要碰|不要修改|不得触碰|不可更改";

/** In simplified characters and lower case. A plural `s` is optional, and so is one of the section's `NOUNS`. */
const NAMES: Record<SectionName, string> = {
  conclusions:
    "conclusions|key conclusions|main conclusions|findings|key findings|main findings|confirmed|verified|" +
    "established facts|what we know|结论|关键结论|核心结论|主要结论|已确认|已验证|已证实|发现|关键发现|核心发现|主要发现",
  constraints:
    "constraints|hard constraints|key constraints|additional constraints|other constraints|further constraints|" +
    `restrictions|约束|硬约束|硬性约束|关键约束|其他约束|其它约束|补充约束|附加约束|额外约束|限制|${PROHIBITING}`,
  ruled_out:
    "ruled out|already ruled out|dead ends|what didn't work|what did not work|things that didn't work|" +
    "what we tried that didn't work|what failed|failed approaches|failed attempts|rejected|tried and failed|" +
    "已排除|排除|已否决|失败的尝试|失败尝试|失败的方案|失败方案|无效尝试|已尝试但失败|死胡同|走不通的路",
  to_verify:
    "to verify|still to verify|to be verified|needs verification|not yet verified|unverified|open questions|" +
    "unresolved questions|待验证|未验证|尚未验证|需要验证|待确认|待厘清|待核实|待查|开放问题|未决问题",
  acceptance_criteria:
    "acceptance criteria|acceptance criterion|acceptance|success criteria|definition of done|dod|done when|" +
    "验收标准|验收条件|验收|完成标准",
  task_summary: "task summary|任务摘要|任务概要",
  history: "history|conversation history|历史|历史记录|对话历史",
};

/** What each section lists. They differ, because 已确认的事实 are conclusions and 发现的问题 are not. */
const NOUNS: Partial<Record<SectionName, RegExp>> = {
  conclusions: nouns("fact|finding|item", "事实|结论|事项|项"),
  constraints: nouns("item", "条件|事项|项"),
  ruled_out: nouns(
    "approach|path|option|alternative|idea|hypothesi|hypothese|item",
    "方案|假设|路径|方向|做法|可能性?|事项|项",
  ),
  to_verify: nouns("assumption|claim|hypothesi|hypothese|thing|item", "假设|问题|疑点|结论|事项|项"),
};

function nouns(english: string, chinese: string): RegExp {
  return new RegExp(`^(?:${english})e?s?|(?:的?(?:${chinese})|(?:${english})e?)$`);
}

/** Headings that may or may not mean a field. They pass through, and are suggested as aliases. */
const AMBIGUOUS: Partial<Record<SectionName, string>> = {
  conclusions: "status|current state|decisions|key decisions|现状|当前状态|关键决策",
  constraints: "non-goals|out of scope|rules|非目标|注意事项|红线",
  ruled_out: "traps|gotchas|pitfalls|lessons learned|踩过的坑|踩坑记录|坑",
  to_verify: "risks|known issues|assumptions|风险|已知问题",
};

const TRADITIONAL =
  "結論關鍵確認驗證實發現約條項區觸動決敗嘗試衚衕釐開問題標準務歷記錄紀對話設徑過險紅線當狀態嚴點無與";
const SIMPLIFIED =
  "结论关键确认验证实发现约条项区触动决败尝试胡同厘开问题标准务历记录记对话设径过险红线当状态严点无与";
const TRADITIONAL_CHARACTER = new RegExp(`[${TRADITIONAL}]`, "g");

const NUMBERING =
  /^(?:[^\p{L}\p{N}]*(?:(?:step |part |section )?\d{1,2}(?:\.\d+)*(?!\d)|[ivx]+[.)]|[a-z][.)]|第?[一二三四五六七八九十]+(?:[、.．)）\s]|部分|[章节])))?/u;
/** HTML tags, and anchors such as `{#rules}`. */
const MARKUP = /<\/?[a-z][^<>]*>|\{#[^{}]*\}/gi;
/** Between two names of one section: a mark, an "and", or a change of script. */
const BETWEEN_NAMES =
  /[/|｜·:：—&与與和及]| - | and |(?<=\p{sc=Han})\s*(?=[a-z])|(?<=[a-z])\s*(?=\p{sc=Han})/iu;
const ASIDE = /[(（【[]([^()（）【】[\]]*)[)）】\]]/g;

export interface NameMatch {
  section: SectionName;
  /** The title says more than the section's name, so it has to travel with the items. */
  telling: boolean;
}

/** Recognises a section by its whole title, however it is dressed, and never by a part of it. */
export class SectionNames {
  private readonly sections = new Map<string, SectionName>();
  private readonly telling = new Set(PROHIBITING.split("|").map(nameKey));

  constructor(aliases: Aliases = {}) {
    for (const section of SECTIONS) {
      for (const name of NAMES[section].split("|")) this.sections.set(nameKey(name), section);
    }
    for (const section of SECTIONS) {
      for (const key of (aliases[section] ?? []).map(nameKey).filter(Boolean)) {
        this.sections.set(key, section);
        // Under "Non-goals", "Windows support" means the opposite of what it says alone.
        this.telling.add(key);
      }
    }
  }

  match(title: string): NameMatch | undefined {
    if (title.length > 160) return undefined;
    const asides = [...title.matchAll(ASIDE)].map((aside) => aside[1] ?? "");
    const outside = title.replace(MARKUP, "").replace(ASIDE, " ");
    // In 【结论】 the brackets are the dress.
    const main = nameKey(outside) === "" ? (asides.shift() ?? "") : outside;
    const parts = this.lookUp(main) ? [main] : main.split(BETWEEN_NAMES);
    const names = parts.filter((part) => nameKey(part) !== "");
    const section = this.lookUp(names[0] ?? "");
    if (!section || names.some((name) => this.lookUp(name) !== section)) return undefined;
    const qualifiers = asides.filter((aside) => !/^[\d一二三四五六七八九十]+$/.test(aside));
    const others = qualifiers.map((aside) => this.lookUp(aside)).filter((other) => other !== section);
    // "Findings (unverified)" must not be handed on as established facts.
    if (section === "conclusions" && others.includes("to_verify")) return undefined;
    const qualified = others.length > 0 || /~~|[?？]/.test(title);
    return { section, telling: qualified || names.some((name) => this.telling.has(nameKey(name))) };
  }

  /** A heading may also put its qualifier after a dash: `Dead ends — do not retry`. */
  matchQualified(title: string): NameMatch | undefined {
    const [, name, qualifier] = /^(.{1,80}?)(?:—+| [-–] )(.{1,80})$/.exec(title) ?? [];
    return name ? this.match(`${name}(${qualifier})`) : undefined;
  }

  private lookUp(name: string): SectionName | undefined {
    const key = nameKey(name);
    return (
      this.sections.get(key) ??
      SECTIONS.find(
        (section) => NOUNS[section] && this.sections.get(key.replace(NOUNS[section], "")) === section,
      )
    );
  }
}

export function mayMean(title: string, section: SectionName): boolean {
  const key = title.length > 160 ? "" : nameKey(title.replace(ASIDE, " "));
  return AMBIGUOUS[section]?.split("|").some((name) => nameKey(name) === key) ?? false;
}

/** A name without its numbering, emphasis, emoji, punctuation, spaces, case or plural. */
export const nameKey = memoised((name: string): string =>
  name
    .replace(/:[a-z_]+:|ℹ/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(NUMBERING, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(TRADITIONAL_CHARACTER, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character)
    .replace(/s$/, ""),
);
