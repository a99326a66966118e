// Judges by wording alone whether text may bind whoever works next. A false hit costs a few tokens and a miss loses
// a rule, so the judgement is generous.

/** Where a sentence, a clause or an aside starts, with any emphasis or linking word. */
const CLAUSE = /(?:^|[.!;:,|][*_]* |[。！；：，—(（→"“])[^\p{L}\n]{0,12}(?:(?:so|but|and|you|please) )?/u;
/** A bare verb may be a step of one task. With one of `STANDING` in its sentence, it is a way of working. */
const VERB =
  /(?:add|ask|build|bump|call|check|commit|confirm|deploy|edit|follow|get|make|mark|merge|pull|push|put|read|rebuild|regenerate|report|restart|(?:re-?)?run|say|set|start|stop|tell|test|update|use|verify|wait|work|write) /u;
const STANDING =
  /\b(?:before|after (?:each|every|any)|every|whenever|each time|first(?![ -]\w)|only|instead|rather than|unless|until|at a time)\b/u;
/** These are orders at the start of a clause, and descriptions elsewhere. */
const ORDERS = [
  /(?:always|avoid|keep|preserve|prefer|ensure|make sure|stick|stay|remember|beware|ask (?:first|before))\b/u,
  /(?:only (?:use|edit|touch|change|run|commit|push)|use only|use .{1,60}(?:, not|instead))\b/u,
  /leave .{1,60}\b(?:alone|as.is|untouched|unchanged)\b/u,
  new RegExp(`${VERB.source}(?:(?!\\. )[^\\n]){0,120}?${STANDING.source}`, "u"),
  new RegExp(`(?:before|after (?:each|every|any)|whenever) [^\\n]{1,80}?[,:] ${VERB.source}`, "u"),
  /(?:treat|follow the|respect|obey|refrain|resist|be (?:careful|sure)|take care|watch out|hold off|no (?:new|more|direct|force))\b/u,
  /不(?![是过同仅管论然少到知错会再存在确清支够足如可得])\p{sc=Han}|保持|避免|记得|注意|确保|遵[守循]|小心|优先[使用]/u,
];
const PROHIBITIONS = [
  /(?<!\b(?:i|they|which|that) )\b(?:do[*_ ]+not|don['’]t)(?![a-z])(?! know| worry| need| have| exist| match)/u,
  /\bnever(?![a-z])(?![*_]* (?:been|ran|got|\w+(?:[^e]ed|[^su]s))\b)/u,
  /\b(?:should(?:n['’]t|[*_ ]+(?:not|only|stay|remain))|may not|cannot be (?:changed|used|removed))(?![a-z])/u,
  /\b(?:forbid|prohibit|banned|not (?:allowed|permitted)|off.limits|out of scope|hands.off)/u,
  /\bwithout (?:asking|approval|permission)|[⛔🚫⚠]/u,
  /不要|不得(?![不已而到了])|不准(?![确，。（）])|不允?[许許]|不可(?![能用靠见逆信])|不[应應该該宜]|禁[止改]|[严嚴]禁|勿|切忌/u,
  /(?<![特区區分级級类類识識性个個差告辨鉴判派])[别別](?![人的处名])/u,
  /(?<!能)不能/u,
];
const OBLIGATIONS = [
  /\b(?:must|shall|mandatory|binding|(?:has|have|required) to|needs? to (?:stay|remain)|only (?:if|when|after|with))(?:n['’]t)?(?![a-z])/u,
  /\b(?:on purpose|deliberate|intentional|by design|agreed|settled|deadline|(?:user|owner|client) (?:wants|prefers|asked|insists|requires|said))/u,
  /(?<![非不]|不是)[必务務][须須必]|一定要|一律|只[能许准允]|仅限|只有.{1,40}才|[后後]才[能可]|[约約]定|规矩|铁律|故意|刻意|用户(?:明确)?要求|[需经].{0,6}(?:同意|批准|点头)|上限是|不超过/u,
];
const STANDING_ORDERS = [
  /\b(?:from (?:now|here) on|from this point|going forward|henceforth|at all times|(?:only|single|sole) (?:\w+ )?source of truth|takes? precedence)\b/u,
  /永[远遠](?!.?不[到了会]|是|为)|始[终終]|[绝絕][不对對]|千万(?![级条行])|今[后後]|从现在[起开]|以[^\n。]{1,40}[为為][准準]|统一(?:使?用|走|放)/u,
  /(?:每次|以[后後])[^\n。]{0,30}[都要请需先]|[前后][，,]?(?:[请要需应]|先|记得)|[请需应要]先|应当|请(?:使?用|保|按|遵)/u,
];
const SCOPE_LIMITS = [
  /\b(?:not in scope|(?:scope|changes?|work) (?:is|are) (?:limited|restricted)|no more than|at most|(?:is|are|stays?) (?:frozen|locked))\b/u,
  /[暂暫先][时時]?不(?![支可能确清存])|[只仅僅](?:修?改|[动做]|使?用|提交|应)|不在.{0,12}范围|≤ ?\d+ ?[a-z%\p{sc=Han}]/u,
];
const DECISIONS = [
  /\b(?:decided (?:to|not|against|on|that)|(?:we|user|owner) chose|opted|decision:|in favou?r of|won['’]t (?:do|fix))/u,
  /(?:已|们|户|最终)[决決]定|[决決]定(?:不|[采改使]?用)|拍板|[敲已]定(?![位义时])|改用|不再(?:使?用|做|维护)/u,
];
const FAILED_ATTEMPTS = [
  /\b(?:tried|attempted|(?:earlier|previous|first|failed) attempts?|reverted|rolled back|backed out|scrapped|abandoned|ruled out|dead.end|gave up|no luck)\b/u,
  /\b(?:(?:did|does|wo|will)(?: not|n['’]t) (?:work|help)|(?:was|were) rejected|made (?:it|things) worse|(?:had|has|made) no (?:effect|difference))\b/u,
  /[试試][过過了]|[行走]不通|不可行|放[弃棄]|弃用|否[决決]|踩|教[训訓]|没有?用[，。]/u,
  /[已后又被过][^\n，。]{0,2}(?:回[滚退]|撤[销回]|还原)|[仍均都也][然旧]?(?:无效|失败|不行)|没有?效果|曾经?尝试/u,
];

const anyOf = (...groups: RegExp[][]): string =>
  groups
    .flat()
    .map(({ source }) => source)
    .join("|");
const RULE = new RegExp(
  `${CLAUSE.source}(?:${anyOf(ORDERS)})|${anyOf(PROHIBITIONS, OBLIGATIONS, STANDING_ORDERS, SCOPE_LIMITS, DECISIONS, FAILED_ATTEMPTS)}`,
  "mu",
);

/** A name in code, such as `must_pass`, and text that is struck out order nothing. */
const NOT_SAID = /`[!-_a-~]{1,80}`|~~[^~\n]{1,200}~~/g;

/** Whether the text may hold a prohibition, an obligation, a working agreement, a decision or a failed attempt. */
export function mayStateRule(text: string): boolean {
  // A wrapped sentence is one line again. A line that starts with a mark or a capital starts a clause.
  const unwrapped = text.replace(NOT_SAID, "`x`").replace(/\n[ \t]{0,40}(?=[a-z])/g, " ");
  // A pattern this large takes several times as long to compile if it ignores case.
  return RULE.test(unwrapped.toLowerCase());
}
