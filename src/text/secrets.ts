import { findKnownSecrets } from "./known-secrets.js";

export interface Secret {
  /** A short name such as "GitHub token". */
  kind: string;
  start: number;
  end: number;
}

interface Rule {
  kind: string;
  /**
   * Its `value` group is the candidate and ends where the match ends. To keep the scan linear, nothing
   * in a pattern may fail after an unbounded repeat: such conditions belong in `isReal`.
   */
  pattern: RegExp;
  isReal(value: string, name: string): boolean;
}

export const MASK = "[secret]";

// Not \b: a token may follow the "_" of Markdown emphasis, or an escape in a JSON string or a URL.
const START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|\\u[\da-fA-F]{4}|%[\dA-F]{2}))`;

const FILLER =
  /(.)\1{7}|x{5}|\*{3}|example|placeholder|redacted|change_?me|(?:your|dummy|fake)[_-]|\[secret/i;
/** A value with an issuer's prefix counts as a secret unless it was plainly blanked out like this. */
const BLANKED = /x{5}|0{8}|placeholder|redacted|change_?me|(?:your|dummy|fake)[_-]/i;
const REFERENCE = /^(?:\$[A-Z_\d]+$|\$[a-z_]+\d?$|\$env:|%\w+%$|%[s(]|[<[{(])|[$#]\{|\$\(|\{\{|\.\.\./;
const LOCATION =
  /^(?:~?\.{0,2}\/[a-z._-]+\/|\.{1,2}\/|~\/|[A-Za-z]:\\|[\w+]+:\/\/|arn:)|\.[a-z]{2,4}(?:$|[:#]L?\d)/;
const CODE = /^[A-Za-z_$][A-Za-z_]*\d{0,3}(?:(?:\??\.|::|->)[A-Za-z_]{2}|[([<](?:$|[A-Za-z_]{3}|[)\]]))/;
const CAMEL_CASE = /^[a-z]{2}[a-z]*(?:[A-Z][a-z]+){1,9}[A-Z]?\d{0,3}$/;
const CONSTANT = /^[A-Z]+\d*_[A-Z\d_]+$/;
const DIGEST = /^(?:sha\d{1,3}[:-]|md5:|\$2[aby]\$|\$argon2|\$[56y]\$)/i;
const OBJECT_ID = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;
const ABOUT_PASSWORDS =
  /^(?:[a-z_-]*(?:password|passwd|pwd)\w*$|argon2|pbkdf2|[bs]crypt|base64|sha-?\d|aes-?\d)/i;

/** Distinguishes generated text from names, whose words are long runs of one kind of character with vowels. */
function looksRandom(value: string): boolean {
  // base64url scatters separators through a key, which can leave no part long enough to judge.
  if ((value.match(/[a-z][A-Z]|[A-Z]\d|\d[A-Z]/g)?.length ?? 0) > Math.max(3, value.length / 6)) return true;
  return value.split(/[-_.:]/).some((part) => {
    if (part.length < 8 || !/[a-z]/i.test(part)) return false;
    const runs = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    const numbers = part.match(/\d+/g) ?? [];
    if (numbers.length >= 3 || /^[\da-f]{12}[\da-f]*$/i.test(part)) return true;
    return part.length >= 14 && (part.length < runs.length * 3.2 || /[b-df-hj-np-tv-xz]{7}/i.test(part));
  });
}

/** True for a long string in which too few characters form pronounceable words for it to be a name. */
function isGenerated(part: string): boolean {
  if (part.length < 20 || !/[a-z]/.test(part) || !/[A-Z]|[\da-f]{16}/.test(part)) return false;
  const words = part.match(/[A-Za-z][a-z]{2,}|(?<![A-Za-z\d])[A-Z]{3,}/g) ?? [];
  return words.filter((word) => /[aeiou]/i.test(word)).join("").length < part.length * 0.6;
}

function hasGeneratedPart(value: string): boolean {
  return value.split(/[^\w-]/).some(isGenerated);
}

/** Many credentials have dots and begin like `object.member`, so the rest must be made of names too. */
function isCode(value: string): boolean {
  return CODE.test(value) && !/^[\w.]+[@#%^]/.test(value) && !hasGeneratedPart(value);
}

function isLiteral(value: string): boolean {
  return (
    !isCode(value) && ![FILLER, REFERENCE, LOCATION, CONSTANT, DIGEST].some((shape) => shape.test(value))
  );
}

function isKey(value: string): boolean {
  if (value.length < 16 || !isLiteral(value) || CAMEL_CASE.test(value)) return false;
  // A slash is a base64 digit too, but a path has no capitals or is made of words.
  if (value.includes("/") && !/[A-Z]/.test(value)) return false;
  return looksRandom(value) || hasGeneratedPart(value) || (value.length >= 32 && OBJECT_ID.test(value));
}

/** People choose passwords, so one need not look random; but a lower-case phrase is prose or a name. */
function isPassword(value: string): boolean {
  if (value.length < 8 || !isLiteral(value) || ABOUT_PASSWORDS.test(value)) return false;
  if (/^[a-z\d]+[-_/][a-z\d_/-]+$/.test(value) || /^\d{4}-\d\d-|^v?\d+\.\d/.test(value)) return isKey(value);
  const plain = value.replace(/[!?]$/, "");
  return /\d/.test(plain) || /[a-z][!@#$%^&*]+[a-z]/i.test(plain) || isKey(value);
}

function isAssignedSecret(value: string, name: string): boolean {
  if (/pass|pwd|密码|口令/i.test(name)) return isPassword(value);
  if (/(?:page|next|continuation|cursor|sync|idempotency|client|claim|lock)[ _-]?token$/i.test(name))
    return false;
  // After a name this vague, a commit, a hash or a request id is likelier than a credential.
  const vague = !/key$|(?:api|access|auth|refresh|bot|private|client|app|jwt|webhook)[_-]?[a-z]+$|密钥/i.test(
    name,
  );
  if (vague && OBJECT_ID.test(value) && !/^[A-Z\d]+_[A-Z_]+$/.test(name)) return false;
  return isKey(value) || (/\d/.test(value) && /^[\w!@#$%^&*]+$/.test(value) && isShortSecret(value));
}

/** Too short to be a key, but with a symbol that no name contains. */
function isShortSecret(value: string): boolean {
  return /[!@#%^&*]/.test(value) && /[A-Z]/.test(value) && isPassword(value);
}

function isUrlPassword(value: string, user: string): boolean {
  // Documentation and test services use logins such as postgres:postgres and user:pass.
  const stock =
    /^(?:(?:my|db|the)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token)|x-oauth-basic|test|[A-Z_]+|\$\w+)$/;
  return (
    value.length >= 4 && value !== user && !stock.test(value) && !FILLER.test(value) && !REFERENCE.test(value)
  );
}

function isBasicLogin(value: string): boolean {
  const login = /^([ -9;-~]+):([ -~]*)$/.exec(Buffer.from(value, "base64").toString("latin1"));
  return login !== null && (isUrlPassword(login[2] ?? "", login[1] ?? "") || isKey(login[1] ?? ""));
}

/** A rule for tokens with an issuer's prefix. Any match is a secret, unless it is a placeholder or fails `check`. */
function issued(kind: string, format: RegExp, check: (value: string) => boolean = () => true): Rule {
  return {
    kind,
    pattern: new RegExp(`${START}(?<value>${format.source})`, "g"),
    isReal: (value) => !BLANKED.test(value) && check(value),
  };
}

const NAME =
  "pass(?:word|wd|phrase)|pwd|secret|token|(?:api|access|secret|private|account)[ _-]?key|密码|口令|[密秘]钥|令牌";
// Quotes, escaped quotes and emphasis may close the name and open the value.
const ASSIGN = String.raw`[\\"'\x60*\]]{0,4}[ \t]{0,40}(?::=|=>|[:=：＝]|[是为][:：]?)(?:\*\*)?[ \t]{0,40}[\\"'\x60“‘「]{0,4}`;
// Printable ASCII without quotes and separators. A password may hold "&" and ")", so these end a value
// only before the next query parameter and at the end of a linked image.
const VALUE = String.raw`(?:[!#-%(*+\--:<-\[\]-_a-{}~]|&(?!\w{1,40}=)|\)(?!\])){1,4096}(?<![.:)\]}])`;

// Where two rules match the same text, the earlier one names it.
const RULES: Rule[] = [
  issued("GitHub token", /gh[pousr]_[A-Za-z\d]{30}\w*|ghs_\d{1,12}_eyJ[\w.-]*[\w-]|github_pat_\w{40}\w*/),
  issued(
    "GitLab token",
    /gl(?:pat|dt|rt|ptt|cbt|oas|soat|agent)-[\w-]{20}[\w-]*(?:(?:\.\w\w)?\.\w{9}\w*)?/,
    isOpaque,
  ),
  issued("AWS access key id", /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/),
  issued("Anthropic API key", /sk-ant-[\w-]{20}[\w-]*/, isOpaque),
  issued("OpenAI API key", /sk-(?:(?:proj|svcacct|admin)-[\w-]{20}[\w-]*|[A-Za-z\d]{48}(?![\w-]))/, isOpaque),
  issued(
    "API key",
    /sk-[\w-]{20}[\w-]*/,
    (value) => looksRandom(value) && !/^sk-(?:[a-z]{4,20}-){2}|^sk-learn/.test(value),
  ),
  issued("Slack token", /(?:xox[abceprs]|xapp)-\d[A-Za-z\d-]{16}[A-Za-z\d-]*/),
  issued(
    "Slack webhook",
    /hooks\.slack\.com\\?\/(?:services|workflows|triggers)\\?\/T[\w/\\]{28}[\w/]*/,
    looksRandom,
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
    (value) => !CAMEL_CASE.test(value.slice(4)) && isOpaque(value),
  ),
  issued("Stripe key", /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{20}\w*/),
  issued("npm token", /npm_[A-Za-z\d]{36}\w*/),
  issued("PyPI token", /pypi-AgE[\w-]{40}[\w-]*/),
  issued("Hugging Face token", /hf_[A-Za-z\d]{34}\w*/),
  issued("Alibaba Cloud access key id", /LTAI[A-Za-z\d]{12,26}(?![A-Za-z\d])/),
  issued("Tencent Cloud secret id", /AKID[A-Za-z\d]{32}[A-Za-z\d]*/),
  issued("JSON Web Token", /eyJ[\w-]+(?:\.[\w-]+){0,4}/, (value) =>
    /^[\w-]{10}[\w-]*\.[\w-]+\.[\w-]{16}/.test(value),
  ),
  {
    kind: "AWS secret key",
    pattern: new RegExp(
      String.raw`(?:secret[ _-]?access|aws[ _-]?secret)[ _-]?key(?:${ASSIGN}|[ |\x60]{1,8})(?<value>[a-z\d/+]{40})(?![a-z\d/+])`,
      "gi",
    ),
    isReal: (value) => !FILLER.test(value) && /[A-Z]/.test(value) && looksRandom(value),
  },
  {
    // The console's CSV export and many notes give the pair with no label.
    kind: "AWS secret key",
    pattern: /A[KS]IA[A-Z\d]{16}[\s,:;|/"'`]{1,8}(?<value>[A-Za-z\d/+]{40})(?![A-Za-z\d/+])/g,
    isReal: (value) => !FILLER.test(value) && /[A-Z]/.test(value) && looksRandom(value),
  },
  {
    kind: "URL password",
    pattern: /:\\?\/\\?\/(?<name>[\w.~%+@${}-]{0,128}):(?<value>[!$-&(-.0->@-[\]-_a-~]{1,256})(?=@[\w[${<])/g,
    isReal: isUrlPassword,
  },
  { kind: "Bearer token", pattern: /bearer[ \t]{1,8}(?<value>[\w.~+/-]*[\w~+/-]=*)/gi, isReal: isKey },
  {
    kind: "Basic credential",
    pattern: /basic[ \t]{1,8}(?<value>[a-z\d+/]{8}[a-z\d+/]*=*)/gi,
    isReal: isBasicLogin,
  },
  {
    kind: "Password or key",
    pattern: new RegExp(
      // The name is read backwards from its keyword, so that the scan can skip from keyword to keyword.
      String.raw`(?:${NAME})(?<=(?<name>[\w-]{0,30}(?:${NAME})))${ASSIGN}(?!\w{0,30}(?:${NAME})[:=])(?<value>${VALUE})`,
      "gi",
    ),
    isReal: isAssignedSecret,
  },
];

/** Whether the text is unlike a hyphenated name. For prefixes such as `sk-`, which also begin such names. */
function isOpaque(value: string): boolean {
  return looksRandom(value) || (/[A-Z]/.test(value) && /[a-z\d]/.test(value.slice(-20)));
}

const KEY_BEGIN = /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const KEY_EDGE = /-{4,5} ?(?:BEGIN |(?<end>END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{0,5}))/g;
// Between two lines of a key may stand indentation, quoting, line numbers or an escaped line break.
const KEY_GAP = String.raw`(?:\\[nrt]|[\s!-@\[-\x60{-~]){0,80}?`;
const KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,120}(?=[\n\\])`;
const KEY_FIRST = new RegExp(
  String.raw`^(?:${KEY_GAP}${KEY_HEADER}){0,4}${KEY_GAP}(?<line>[A-Za-z][A-Za-z\d+/]{15}[A-Za-z\d+/=]*)`,
);
const KEY_NEXT = new RegExp(
  String.raw`${KEY_GAP}[A-Za-z\d+/]{16}[A-Za-z\d+/=]*|(?:\r?\n|\\n)[ \t>]{0,40}[A-Za-z\d+/=]{1,15}(?=$|[\r\n"…]|\.\.\.)`,
  "y",
);

function* privateKeys(text: string): Generator<Secret> {
  for (const begin of text.matchAll(KEY_BEGIN)) {
    const from = begin.index + begin[0].length;
    KEY_EDGE.lastIndex = from;
    const edge = KEY_EDGE.exec(text);
    const body = text.slice(from, edge?.index);
    const first = KEY_FIRST.exec(body);
    // Prose and code may mention the BEGIN and END lines without containing a key.
    if (
      !first ||
      !/[a-z]/.test(first[0]) ||
      /x{5}/i.test(first[0]) ||
      !/[A-Z]{2}/.test(first.groups?.line ?? "")
    )
      continue;
    let length = first[0].length;
    if (edge?.groups?.end) length = body.length + edge[0].length;
    else for (KEY_NEXT.lastIndex = length; KEY_NEXT.test(body); ) length = KEY_NEXT.lastIndex;
    yield { kind: "Private key", start: begin.index, end: from + length };
  }
}

/** What has a credential's shape in `text`, in order and without overlaps. It is the same on every machine. */
export function findSecrets(text: string): Secret[] {
  const found = [...privateKeys(text)];
  for (const { kind, pattern, isReal } of RULES) {
    // exec, since matchAll copies the pattern on every call.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { value = "", name = "" } = match.groups ?? {};
      if (isReal(value, name))
        found.push({ kind, start: pattern.lastIndex - value.length, end: pattern.lastIndex });
    }
  }
  return mergeOverlaps(found);
}

/** What must not leave this machine: a credential's shape, or a value given to `learnSecrets`. */
export function findLeaks(text: string): Secret[] {
  return mergeOverlaps([...findSecrets(text), ...findKnownSecrets(text)]);
}

function mergeOverlaps(found: Secret[]): Secret[] {
  const merged: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

/** Replaces each leak with "[secret]" and keeps its line breaks, so that line numbers still hold. */
export function maskSecrets(text: string): string {
  let masked = "";
  let from = 0;
  for (const { start, end } of findLeaks(text)) {
    masked += text.slice(from, start) + MASK + text.slice(start, end).replace(/[^\r\n]+/g, "");
    from = end;
  }
  // Taking one secret out can uncover another that was joined to it.
  return from === 0 ? text : maskSecrets(masked + text.slice(from));
}

/** A copy of JSON data with every text in it masked. Masking its JSON instead could break the quotes. */
export function maskTexts<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "string" ? maskSecrets(value) : value,
  );
}
