import { FIELDS, SECTIONS, type SectionName } from "../../packet/model.js";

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

/** Words that leave a field's name meaning the same, before it or after it. */
const NEUTRAL = new RegExp(
  "\\b(?:the|our|all|critical|important|key|hard|strict|mandatory|main|core|current|final|known|remaining|" +
    "general|global|session|project|user|technical|safety|other|more|list|summary|so far|to (?:follow|keep|respect)|" +
    "(?:from|set by|given by) .+)\\b|必须遵守|需要?遵守|当前|目前|重要|关键|核心|主要|最终|阶段性|本[轮次]|" +
    "全局|会话|项目|用户|技术|安全|其[他它]|[仍尚还]|清单|列表|汇总|一览|的",
  "g",
);
const NOT_VERIFIED =
  /^(?:not (?:yet )?|un)(?:verified|confirmed|tested|checked)\b|^未经?(?:确认|核实|证实|测试)/;

const TRADITIONAL =
  "結論關鍵確認驗證實發現約條項區觸動決敗嘗試衚衕釐開問題標準務歷記錄紀對話設徑過險紅線當狀態嚴點無與須鐵規則紀棄彎訓備選許別測術戶終單會";
const SIMPLIFIED =
  "结论关键确认验证实发现约条项区触动决败尝试胡同厘开问题标准务历记录记对话设径过险红线当状态严点无与须铁规则记弃弯训备选许别测术户终单会";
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
  showsTitle: boolean;
  /** The title only resembles a field's name, so it opens the field only if its text fits there. */
  loose?: boolean;
}

/** Recognises a section by its title, whatever numbering, emphasis and punctuation that has. */
export class SectionNames {
  private readonly sections = new Map<string, SectionName>();
  /** The names that change what their items mean. */
  private readonly shown = new Set(PROHIBITING.split("|").map(nameKey));
  /** Most titles hold no name at all, which this finds out quickly. */
  private readonly anyName: RegExp;

  constructor(aliases: Aliases = {}) {
    for (const section of SECTIONS) {
      for (const name of NAMES[section].split("|")) this.sections.set(nameKey(name), section);
    }
    for (const section of SECTIONS) {
      for (const key of (aliases[section] ?? []).map(nameKey).filter(Boolean)) {
        this.sections.set(key, section);
        // Under "Non-goals", "Windows support" means the opposite of what it says alone.
        this.shown.add(key);
      }
    }
    this.anyName = new RegExp([...this.sections.keys(), "tested|checked|未"].join("|"));
  }

  match(title: string): NameMatch | undefined {
    if (title.length > 160 || !this.anyName.test(nameKey(title))) return undefined;
    return this.matchExactly(title) ?? (isMarkedAsNote(title) ? undefined : this.matchLoosely(title));
  }

  /** A field's name with neutral words around it, or joined to a word that names no other field. */
  private matchLoosely(title: string): NameMatch | undefined {
    const words = plainTitle(title.replace(/^<(.+)>$/, "$1"));
    const [first, ...joined] = words.split(/ and |[&/与和及、]/).map((part) => {
      // With a word before it, 限制 is a limitation and not a rule.
      const name = part.includes("限制") ? part : part.replace(NEUTRAL, "");
      return NOT_VERIFIED.test(part) ? "to_verify" : this.matchExactly(name)?.section;
    });
    const section = FIELDS.find((field) => field === first);
    // "Conclusions and next steps" would hand the steps on as facts.
    const isMixed = joined.some((other) => other !== section && (other || section === "conclusions"));
    return section && !isMixed ? { section, showsTitle: true, loose: true } : undefined;
  }

  private matchExactly(title: string): NameMatch | undefined {
    const asides = [...title.matchAll(ASIDE)].map((aside) => aside[1] ?? "");
    const outside = title.replace(MARKUP, "").replace(ASIDE, " ");
    // If the whole title is in brackets, as in 【结论】, use what is inside.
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
    return { section, showsTitle: qualified || names.some((name) => this.shown.has(nameKey(name))) };
  }

  /** A heading may also put its qualifier after a dash: `Dead ends — do not retry`. */
  matchBeforeDash(title: string): NameMatch | undefined {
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

/** A title that ends in `(note)` or `（备注）` says that its section is not meant to be inherited. */
export function isMarkedAsNote(title: string): boolean {
  return /[(（](?:(?:only |just )?(?:a )?notes?(?: only)?|[仅僅]?[备備][注註])[)）]\W*$/i.test(title);
}

/** A title in lower case and simplified characters, without its numbering, emphasis and leading emoji. */
export function plainTitle(title: string): string {
  return title
    .replace(/:[a-z_]+:|ℹ/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(NUMBERING, "")
    .replace(/^[^\p{L}\p{N}(【[]+|[*`]/gu, "")
    .replace(/[_’]/g, (mark) => (mark === "_" ? " " : "'"))
    .replace(TRADITIONAL_CHARACTER, (character) => SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character);
}

/** What names are compared by: a plain title without punctuation, spaces or a plural `s`. */
export function nameKey(name: string): string {
  return plainTitle(name)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/s$/, "");
}
