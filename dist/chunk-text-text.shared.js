import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findKnownSecrets
} from "./chunk-text-known-secrets.shared.js";

// src/text/secrets.ts
var MASK = "[secret]";
var START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|\\u[\da-fA-F]{4}|%[\dA-F]{2}))`;
var FILLER = /(.)\1{7}|x{5}|\*{3}|example|placeholder|redacted|change_?me|(?:your|dummy|fake)[_-]|\[secret/i;
var BLANKED = /x{5}|0{8}|placeholder|redacted|change_?me|(?:your|dummy|fake)[_-]/i;
var REFERENCE = /^(?:\$[A-Z_\d]+$|\$[a-z_]+\d?$|\$env:|%\w+%$|%[s(]|[<[{(])|[$#]\{|\$\(|\{\{|\.\.\./;
var LOCATION = /^(?:~?\.{0,2}\/[a-z._-]+\/|\.{1,2}\/|~\/|[A-Za-z]:\\|[\w+]+:\/\/|arn:)|\.[a-z]{2,4}(?:$|[:#]L?\d)/;
var CODE = /^[A-Za-z_$][A-Za-z_]*\d{0,3}(?:(?:\??\.|::|->)[A-Za-z_]{2}|[([<](?:$|[A-Za-z_]{3}|[)\]]))/;
var CAMEL_CASE = /^[a-z]{2}[a-z]*(?:[A-Z][a-z]+){1,9}[A-Z]?\d{0,3}$/;
var CONSTANT = /^[A-Z]+\d*_[A-Z\d_]+$/;
var DIGEST = /^(?:sha\d{1,3}[:-]|md5:|\$2[aby]\$|\$argon2|\$[56y]\$)/i;
var OBJECT_ID = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;
var ABOUT_PASSWORDS = /^(?:[a-z_-]*(?:password|passwd|pwd)\w*$|argon2|pbkdf2|[bs]crypt|base64|sha-?\d|aes-?\d)/i;
function looksRandom(value) {
  if ((value.match(/[a-z][A-Z]|[A-Z]\d|\d[A-Z]/g)?.length ?? 0) > Math.max(3, value.length / 6)) return true;
  return value.split(/[-_.:]/).some((part) => {
    if (part.length < 8 || !/[a-z]/i.test(part)) return false;
    const runs = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    const numbers = part.match(/\d+/g) ?? [];
    if (numbers.length >= 3 || /^[\da-f]{12}[\da-f]*$/i.test(part)) return true;
    return part.length >= 14 && (part.length < runs.length * 3.2 || /[b-df-hj-np-tv-xz]{7}/i.test(part));
  });
}
function isGenerated(part) {
  if (part.length < 20 || !/[a-z]/.test(part) || !/[A-Z]|[\da-f]{16}/.test(part)) return false;
  const words = part.match(/[A-Za-z][a-z]{2,}|(?<![A-Za-z\d])[A-Z]{3,}/g) ?? [];
  return words.filter((word) => /[aeiou]/i.test(word)).join("").length < part.length * 0.6;
}
function hasGeneratedPart(value) {
  return value.split(/[^\w-]/).some(isGenerated);
}
function isCode(value) {
  return CODE.test(value) && !/^[\w.]+[@#%^]/.test(value) && !hasGeneratedPart(value);
}
function isLiteral(value) {
  return !isCode(value) && ![FILLER, REFERENCE, LOCATION, CONSTANT, DIGEST].some((shape) => shape.test(value));
}
function isKey(value) {
  if (value.length < 16 || !isLiteral(value) || CAMEL_CASE.test(value)) return false;
  if (value.includes("/") && !/[A-Z]/.test(value)) return false;
  return looksRandom(value) || hasGeneratedPart(value) || value.length >= 32 && OBJECT_ID.test(value);
}
function isPassword(value) {
  if (value.length < 8 || !isLiteral(value) || ABOUT_PASSWORDS.test(value)) return false;
  if (/^[a-z\d]+[-_/][a-z\d_/-]+$/.test(value) || /^\d{4}-\d\d-|^v?\d+\.\d/.test(value)) return isKey(value);
  const plain2 = value.replace(/[!?]$/, "");
  return /\d/.test(plain2) || /[a-z][!@#$%^&*]+[a-z]/i.test(plain2) || isKey(value);
}
function isAssignedSecret(value, name) {
  if (/pass|pwd|密码|口令/i.test(name)) return isPassword(value);
  if (/(?:page|next|continuation|cursor|sync|idempotency|client|claim|lock)[ _-]?token$/i.test(name))
    return false;
  const vague = !/key$|(?:api|access|auth|refresh|bot|private|client|app|jwt|webhook)[_-]?[a-z]+$|密钥/i.test(
    name
  );
  if (vague && OBJECT_ID.test(value) && !/^[A-Z\d]+_[A-Z_]+$/.test(name)) return false;
  return isKey(value) || /\d/.test(value) && /^[\w!@#$%^&*]+$/.test(value) && isShortSecret(value);
}
function isShortSecret(value) {
  return /[!@#%^&*]/.test(value) && /[A-Z]/.test(value) && isPassword(value);
}
function isUrlPassword(value, user) {
  const stock = /^(?:(?:my|db|the)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token)|x-oauth-basic|test|[A-Z_]+|\$\w+)$/;
  return value.length >= 4 && value !== user && !stock.test(value) && !FILLER.test(value) && !REFERENCE.test(value);
}
function isBasicLogin(value) {
  const login = /^([ -9;-~]+):([ -~]*)$/.exec(Buffer.from(value, "base64").toString("latin1"));
  return login !== null && (isUrlPassword(login[2] ?? "", login[1] ?? "") || isKey(login[1] ?? ""));
}
function issued(kind, format, check = () => true) {
  return {
    kind,
    pattern: new RegExp(`${START}(?<value>${format.source})`, "g"),
    isReal: (value) => !BLANKED.test(value) && check(value)
  };
}
var NAME = "pass(?:word|wd|phrase)|pwd|secret|token|(?:api|access|secret|private|account)[ _-]?key|密码|口令|[密秘]钥|令牌";
var ASSIGN = String.raw`[\\"'\x60*\]]{0,4}[ \t]{0,40}(?::=|=>|[:=：＝]|[是为][:：]?)(?:\*\*)?[ \t]{0,40}[\\"'\x60“‘「]{0,4}`;
var VALUE = String.raw`(?:[!#-%(*+\--:<-\[\]-_a-{}~]|&(?!\w{1,40}=)|\)(?!\])){1,4096}(?<![.:)\]}])`;
var RULES = [
  issued("GitHub token", /gh[pousr]_[A-Za-z\d]{30}\w*|ghs_\d{1,12}_eyJ[\w.-]*[\w-]|github_pat_\w{40}\w*/),
  issued(
    "GitLab token",
    /gl(?:pat|dt|rt|ptt|cbt|oas|soat|agent)-[\w-]{20}[\w-]*(?:(?:\.\w\w)?\.\w{9}\w*)?/,
    isOpaque
  ),
  issued("AWS access key id", /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/),
  issued("Anthropic API key", /sk-ant-[\w-]{20}[\w-]*/, isOpaque),
  issued("OpenAI API key", /sk-(?:(?:proj|svcacct|admin)-[\w-]{20}[\w-]*|[A-Za-z\d]{48}(?![\w-]))/, isOpaque),
  issued(
    "API key",
    /sk-[\w-]{20}[\w-]*/,
    (value) => looksRandom(value) && !/^sk-(?:[a-z]{4,20}-){2}|^sk-learn/.test(value)
  ),
  issued("Slack token", /(?:xox[abceprs]|xapp)-\d[A-Za-z\d-]{16}[A-Za-z\d-]*/),
  issued(
    "Slack webhook",
    /hooks\.slack\.com\\?\/(?:services|workflows|triggers)\\?\/T[\w/\\]{28}[\w/]*/,
    looksRandom
  ),
  issued("Google API key", /AIza[\w-]{35}[\w-]*/),
  issued("Google API key", /AQ\.[\w-]{40}[\w-]*/, looksRandom),
  issued("Google OAuth secret", /GOCSPX-[\w-]{24}[\w-]*|ya29\.(?:\w{1,2}\.)?[\w-]{24}(?:[\w.-]*[\w-])?/),
  issued("Google OAuth secret", /1\/\/0[\w-]{40}[\w-]*/, looksRandom),
  issued("Amazon Bedrock API key", /(?:ABSK|bedrock-api-key-)[A-Za-z\d+/]{40}[A-Za-z\d+/]*=*/, looksRandom),
  issued("SendGrid API key", /SG\.[\w-]{22}\.[\w-]{43}[\w-]*/),
  issued(
    "Vault token",
    /hv[sbr]\.[\w-]{24}[\w-]*/,
    (value) => !CAMEL_CASE.test(value.slice(4)) && isOpaque(value)
  ),
  issued("Stripe key", /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{20}\w*/),
  issued("npm token", /npm_[A-Za-z\d]{36}\w*/),
  issued("PyPI token", /pypi-AgE[\w-]{40}[\w-]*/),
  issued("Hugging Face token", /hf_[A-Za-z\d]{34}\w*/),
  issued("Alibaba Cloud access key id", /LTAI[A-Za-z\d]{12,26}(?![A-Za-z\d])/),
  issued("Tencent Cloud secret id", /AKID[A-Za-z\d]{32}[A-Za-z\d]*/),
  issued(
    "JSON Web Token",
    /eyJ[\w-]+(?:\.[\w-]+){0,4}/,
    (value) => /^[\w-]{10}[\w-]*\.[\w-]+\.[\w-]{16}/.test(value)
  ),
  {
    kind: "AWS secret key",
    pattern: new RegExp(
      String.raw`(?:secret[ _-]?access|aws[ _-]?secret)[ _-]?key(?:${ASSIGN}|[ |\x60]{1,8})(?<value>[a-z\d/+]{40})(?![a-z\d/+])`,
      "gi"
    ),
    isReal: (value) => !FILLER.test(value) && /[A-Z]/.test(value) && looksRandom(value)
  },
  {
    // The console's CSV export and many notes give the pair with no label.
    kind: "AWS secret key",
    pattern: /A[KS]IA[A-Z\d]{16}[\s,:;|/"'`]{1,8}(?<value>[A-Za-z\d/+]{40})(?![A-Za-z\d/+])/g,
    isReal: (value) => !FILLER.test(value) && /[A-Z]/.test(value) && looksRandom(value)
  },
  {
    kind: "URL password",
    pattern: /:\\?\/\\?\/(?<name>[\w.~%+@${}-]{0,128}):(?<value>[!$-&(-.0->@-[\]-_a-~]{1,256})(?=@[\w[${<])/g,
    isReal: isUrlPassword
  },
  { kind: "Bearer token", pattern: /bearer[ \t]{1,8}(?<value>[\w.~+/-]*[\w~+/-]=*)/gi, isReal: isKey },
  {
    kind: "Basic credential",
    pattern: /basic[ \t]{1,8}(?<value>[a-z\d+/]{8}[a-z\d+/]*=*)/gi,
    isReal: isBasicLogin
  },
  {
    kind: "Password or key",
    pattern: new RegExp(
      // The name is read backwards from its keyword, so that the scan can skip from keyword to keyword.
      String.raw`(?:${NAME})(?<=(?<name>[\w-]{0,30}(?:${NAME})))${ASSIGN}(?!\w{0,30}(?:${NAME})[:=])(?<value>${VALUE})`,
      "gi"
    ),
    isReal: isAssignedSecret
  }
];
function isOpaque(value) {
  return looksRandom(value) || /[A-Z]/.test(value) && /[a-z\d]/.test(value.slice(-20));
}
var KEY_BEGIN = /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
var KEY_EDGE = /-{4,5} ?(?:BEGIN |(?<end>END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{0,5}))/g;
var KEY_GAP = String.raw`(?:\\[nrt]|[\s!-@\[-\x60{-~]){0,80}?`;
var KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,120}(?=[\n\\])`;
var KEY_FIRST = new RegExp(
  String.raw`^(?:${KEY_GAP}${KEY_HEADER}){0,4}${KEY_GAP}(?<line>[A-Za-z][A-Za-z\d+/]{15}[A-Za-z\d+/=]*)`
);
var KEY_NEXT = new RegExp(
  String.raw`${KEY_GAP}[A-Za-z\d+/]{16}[A-Za-z\d+/=]*|(?:\r?\n|\\n)[ \t>]{0,40}[A-Za-z\d+/=]{1,15}(?=$|[\r\n"…]|\.\.\.)`,
  "y"
);
function* privateKeys(text) {
  for (const begin of text.matchAll(KEY_BEGIN)) {
    const from = begin.index + begin[0].length;
    KEY_EDGE.lastIndex = from;
    const edge = KEY_EDGE.exec(text);
    const body = text.slice(from, edge?.index);
    const first = KEY_FIRST.exec(body);
    if (!first || !/[a-z]/.test(first[0]) || /x{5}/i.test(first[0]) || !/[A-Z]{2}/.test(first.groups?.line ?? ""))
      continue;
    let length = first[0].length;
    if (edge?.groups?.end) length = body.length + edge[0].length;
    else for (KEY_NEXT.lastIndex = length; KEY_NEXT.test(body); ) length = KEY_NEXT.lastIndex;
    yield { kind: "Private key", start: begin.index, end: from + length };
  }
}
function findSecrets(text) {
  const found = [...privateKeys(text)];
  for (const { kind, pattern, isReal } of RULES) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { value = "", name = "" } = match.groups ?? {};
      if (isReal(value, name))
        found.push({ kind, start: pattern.lastIndex - value.length, end: pattern.lastIndex });
    }
  }
  return mergeOverlaps(found);
}
function findLeaks(text) {
  return mergeOverlaps([...findSecrets(text), ...findKnownSecrets(text)]);
}
function mergeOverlaps(found) {
  const merged = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}
function maskSecrets(text) {
  let masked = "";
  let from = 0;
  for (const { start, end } of findLeaks(text)) {
    masked += text.slice(from, start) + MASK + text.slice(start, end).replace(/[^\r\n]+/g, "");
    from = end;
  }
  return from === 0 ? text : maskSecrets(masked + text.slice(from));
}
function maskTexts(data) {
  return JSON.parse(
    JSON.stringify(data),
    (_, value) => typeof value === "string" ? maskSecrets(value) : value
  );
}

// src/text/terminal.ts
var INVISIBLE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function escapeControls(text) {
  return text.replace(INVISIBLE, unicodeEscape);
}
function escapeForLog(text) {
  return escapeControls(text).replace(/^([^\S\n]*):(?=:)/gm, "$1:\\").replaceAll("##[", "##\\[");
}
function logSafeJson(value) {
  return escapeControls(JSON.stringify(value, void 0, 2)).replaceAll("##[", `##${unicodeEscape("[")}`);
}
var SGR = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
var plain = (_, text) => text;
var coloured = (tone, text) => `\x1B[${SGR[tone]}m${text}\x1B[0m`;
function shellLine(words) {
  const quoteWord = (word) => /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quoteWord).join(" ");
}

// src/text/markdown.ts
function longerBacktickRun(text, least) {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}
function codeSpan(text) {
  const ticks = longerBacktickRun(text, 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}
function fenced(text, info = "text") {
  const fence = longerBacktickRun(text, 3);
  return `${fence}${info}
${text}
${fence}`;
}
function withoutMarkers(text) {
  return text.replace(/<!--(?=\s{0,8}handoff)/gi, "<!⁠--");
}

// src/text/text.ts
function t(en, zh) {
  return { en, zh };
}
function quote(text, limit = 120) {
  const characters = [...maskSecrets(text).replace(/\s+/g, " ").trim()];
  const cut = characters.length > limit ? `${characters.slice(0, limit).join("")}…` : characters.join("");
  return codeSpan(escapeControls(cut) || " ");
}
function quoteWhole(text) {
  return quote(text, 4e3);
}
function quoteAll(texts, separator = ", ") {
  const shown = texts.slice(0, 60).map((text) => quote(text));
  return [...shown, ...texts.length > shown.length ? ["…"] : []].join(separator);
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function joinTexts(texts, separator = "\n") {
  return t(texts.map((text) => text.en).join(separator), texts.map((text) => text.zh).join(separator));
}
var Failure = class extends Error {
  constructor(code, text, status = 2) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.status = status;
  }
  code;
  text;
  status;
};
function asFailure(error) {
  if (error instanceof Failure) return error;
  const detail = quote(error instanceof Error ? error.message : String(error), 600);
  return new Failure("unexpected", t(`The command could not finish: ${detail}`, `命令未能完成：${detail}`));
}

export {
  codeSpan,
  fenced,
  withoutMarkers,
  findSecrets,
  findLeaks,
  maskSecrets,
  maskTexts,
  escapeControls,
  escapeForLog,
  logSafeJson,
  plain,
  coloured,
  shellLine,
  t,
  quote,
  quoteWhole,
  quoteAll,
  plural,
  joinTexts,
  Failure,
  asFailure
};
