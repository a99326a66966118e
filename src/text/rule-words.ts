// Judges by wording alone whether text may bind whoever works next. A false hit costs a few tokens and a miss loses
// a rule, so the judgement is generous.

/** Where a sentence, a clause or an aside starts, with any emphasis or linking word. */
const CLAUSE = /(?:^|[.!;:,|][*_]* |[。！；：，—(（→"“])[^\p{L}\n]{0,12}(?:(?:so|but|and|you|please) )?/u;
/** These are orders at the start of a clause, and descriptions elsewhere. */
const ORDERS = [
  /(?:always|avoid|keep|preserve|prefer|ensure|make sure|stick|stay|remember|beware|ask (?:first|before))\b/u,
  /(?:only (?:use|edit|touch|change|run|commit|push)|use only|use .{1,60}(?:, not|instead))\b/u,
  /leave .{1,60}\b(?:alone|as.is|untouched|unchanged)\b/u,
  /不(?:做|改|动|碰|提交|引入|使用)|只(?:用|改|提交)|保持|避免|记得|注意/u,
];
const PROHIBITIONS = [
  /(?<!\b(?:i|they|which|that) )\b(?:do[*_ ]+not|don['’]t)(?![a-z])(?! know| worry| need| have| exist| match)/u,
  /\bnever(?![a-z])(?![*_]* (?:been|ran|got|\w+(?:[^e]ed|[^su]s))\b)/u,
  /\b(?:should(?:n['’]t|[*_ ]+(?:not|only|stay|remain))|may not|cannot be (?:changed|used|removed))(?![a-z])/u,
  /\b(?:forbid|prohibit|banned|not (?:allowed|permitted)|off.limits|out of scope|hands.off)/u,
  /\bwithout (?:asking|approval|permission)|[⛔🚫⚠]/u,
  /不要|不得(?![不已而到了])|不准(?![确，。（）])|不允?[许許]|不可(?![能用靠见逆信])|不[应應该該宜]|禁[止改]|[严嚴]禁|勿|切忌/u,
  /(?<![特区區分级級类類识識性个個差告辨鉴判派])[别別](?![人的处名])/u,
  /不能(?:再|直接|[随擅用把写放]|[作当][为作成]|[改删动碰]|修改|提交|推送|[泄跳绕省])/u,
];
const OBLIGATIONS = [
  /\b(?:must|shall|mandatory|binding|(?:has|have|required) to|needs? to (?:stay|remain)|only (?:if|when|after|with))(?:n['’]t)?(?![a-z])/u,
  /\b(?:on purpose|deliberate|intentional|by design|agreed|settled|deadline|(?:user|owner|client) (?:wants|prefers|asked|insists|requires|said))/u,
  /[必务務][须須必]|一定要|一律|只[能许准允]|仅限|只有.{1,40}才|[后後]才[能可]|[约約]定|规矩|铁律|故意|刻意|用户(?:明确)?要求|[需经].{0,6}(?:同意|批准|点头)|上限是|不超过/u,
];
const FAILED_ATTEMPTS = [
  /\b(?:tried|attempted|(?:earlier|previous|first|failed) attempts?|reverted|abandoned|ruled out|dead.end|gave up|no luck)\b/u,
  /\b(?:(?:did|does|wo|will)(?: not|n['’]t) (?:work|help)|(?:was|were) rejected|made (?:it|things) worse)\b/u,
  /[试試][过過了]|[行走]不通|不可行|放[弃棄]|弃用|否[决決]|踩|教[训訓]|没有?用[，。]/u,
];

const anyOf = (...groups: RegExp[][]): string =>
  groups
    .flat()
    .map(({ source }) => source)
    .join("|");
const RULE = new RegExp(
  `${CLAUSE.source}(?:${anyOf(ORDERS)})|${anyOf(PROHIBITIONS, OBLIGATIONS, FAILED_ATTEMPTS)}`,
  "imu",
);

/** Whether the text may hold a prohibition, an obligation, a working agreement or a failed attempt. */
export function mayStateRule(text: string): boolean {
  // A wrapped sentence is one line again. A line that starts with a mark or a capital starts a clause.
  return RULE.test(text.replace(/\n[ \t]{0,40}(?=[a-z])/g, " "));
}
