// A credential of no known shape can still be recognised by its value, if it came from the environment.

const CREDENTIAL_NAME =
  /TOKEN(?![A-Z])|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|(?:API|ACCESS|PRIVATE)KEY|(?:^|[_-])(?:KEYS?|PASS|PAT|AUTH|DSN|WEBHOOK|COOKIE)(?:$|[_-])|_PWD$/i;
/** These hold a setting, whatever their names suggest. */
const SETTING_NAME = /^GIT_CONFIG_KEY_\d+$|_(?:MODE|TYPE|METHOD|PROVIDER|ENABLED|NAME|USER|USERNAME)$/i;
const PATH = /^(?:~|\.{1,2}|[A-Za-z]:|\/Users|\/[a-z]+)[\\/]/;
/** What test services use. Hiding these words would protect nothing, and would garble ordinary text. */
const STOCK = /^(?:postgres|password|changeme|localhost|development|production|undefined|\[secret\])$/i;
const URL_PASSWORD = /^\w[\w+]*:\/\/[^:/@]*:([^/@]+)@/;

/** The name of each variable, by every spelling of its value. */
let known = new Map<string, string>();

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name) && !SETTING_NAME.test(name);
}

/** Teaches the mask the credentials in this environment, in place of any that it knew. Each entry calls it first. */
export function learnSecrets(environment: Record<string, string | undefined>): void {
  known = new Map(
    Object.entries(environment).flatMap(([name, value = ""]) => {
      const secret = isCredentialName(name) ? value : (URL_PASSWORD.exec(value)?.[1] ?? "");
      // Line by line, since a program may print the lines of a key apart.
      const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
      return lines
        .filter(isWorthHiding)
        .flatMap(spellings)
        .map((spelling) => [spelling, name]);
    }),
  );
}

/** Where `text` holds a learnt value. Its `kind` is the variable's name. */
export function* findKnownSecrets(text: string): Generator<{ kind: string; start: number; end: number }> {
  for (const [value, name] of known) {
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
      yield { kind: name, start, end: start + value.length };
  }
}

/** A short word or number turns up in ordinary text by chance. */
function isWorthHiding(value: string): boolean {
  const shortest = /\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8;
  return value.length >= shortest && !PATH.test(value) && !STOCK.test(value);
}

/** As it is, in JSON (which may be inside JSON), in a URL, and in base64, whose last digits depend on what follows. */
function spellings(value: string): string[] {
  const bytes = Buffer.from(value);
  const base64 = bytes.toString("base64").slice(0, Math.floor((bytes.length * 4) / 3));
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  return [value, inJson(value), inJson(inJson(value)), encodeURIComponent(bytes.toString()), base64];
}
