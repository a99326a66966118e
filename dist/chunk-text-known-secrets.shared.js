import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/text/known-secrets.ts
var CREDENTIAL_NAME = /TOKEN(?![A-Z])|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|(?:API|ACCESS|PRIVATE)KEY|(?:^|[_-])(?:KEYS?|PASS|PAT|AUTH|DSN|WEBHOOK|COOKIE)(?:$|[_-])|_PWD$/i;
var SETTING_NAME = /^GIT_CONFIG_KEY_\d+$|_(?:MODE|TYPE|METHOD|PROVIDER|ENABLED|NAME|USER|USERNAME)$/i;
var PATH = /^(?:~|\.{1,2}|[A-Za-z]:|\/Users|\/[a-z]+)[\\/]/;
var STOCK = /^(?:postgres|password|changeme|localhost|development|production|undefined|\[secret\])$/i;
var URL_PASSWORD = /^\w[\w+]*:\/\/[^:/@]*:([^/@]+)@/;
var known = /* @__PURE__ */ new Map();
function isCredentialName(name) {
  return CREDENTIAL_NAME.test(name) && !SETTING_NAME.test(name);
}
function learnSecrets(environment) {
  known = new Map(
    Object.entries(environment).flatMap(([name, value = ""]) => {
      const secret = isCredentialName(name) ? value : URL_PASSWORD.exec(value)?.[1] ?? "";
      const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
      return lines.filter(isWorthHiding).flatMap(spellings).map((spelling) => [spelling, name]);
    })
  );
}
function* findKnownSecrets(text) {
  for (const [value, name] of known) {
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
      yield { kind: name, start, end: start + value.length };
  }
}
function isWorthHiding(value) {
  const shortest = /\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8;
  return value.length >= shortest && !PATH.test(value) && !STOCK.test(value);
}
function spellings(value) {
  const bytes = Buffer.from(value);
  const base64 = bytes.toString("base64").slice(0, Math.floor(bytes.length * 4 / 3));
  const inJson = (text) => JSON.stringify(text).slice(1, -1);
  return [value, inJson(value), inJson(inJson(value)), encodeURIComponent(bytes.toString()), base64];
}

export {
  isCredentialName,
  learnSecrets,
  findKnownSecrets
};
