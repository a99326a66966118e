import { afterEach, expect, test } from "vitest";
import { readReceipt } from "../../src/packet/receipt.js";
import { isCredentialName, learnSecrets } from "../../src/text/known-secrets.js";
import { findLeaks, findSecrets, maskSecrets } from "../../src/text/secrets.js";
import { quote } from "../../src/text/text.js";

afterEach(() => learnSecrets({}));

test("a name is like a credential's by its words", () => {
  const credentials = `GITHUB_TOKEN SERVICE_API_KEY AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID PGPASSWORD MYSQL_PWD DB_PASS
    GH_PAT npm_config__authToken SENTRY_DSN SLACK_WEBHOOK_URL GOOGLE_APPLICATION_CREDENTIALS INPUT_GITHUB-TOKEN`;
  const others = `PATH PWD OLDPWD HOME GIT_AUTHOR_NAME GIT_CONFIG_KEY_0 MAX_THINKING_TOKENS TOKENIZERS_PARALLELISM
    KEYBOARD GIT_ASKPASS AUTH_PROVIDER`;
  expect(credentials.split(/\s+/).filter((name) => !isCredentialName(name))).toEqual([]);
  expect(others.split(/\s+/).filter(isCredentialName)).toEqual([]);
});

test("a learnt value is masked as it is, in JSON, in a URL and in base64", () => {
  const value = 'plum "tree" & 梨/7';
  learnSecrets({ SERVICE_API_KEY: value });
  expect(maskSecrets(`a${value}b ${JSON.stringify(value)} ?q=${encodeURIComponent(value)}`)).toBe(
    'a[secret]b "[secret]" ?q=[secret]',
  );
  expect(maskSecrets(Buffer.from(`${value}\n`).toString("base64"))).toMatch(/^\[secret\].{0,6}$/);
  expect(quote(`said ${value}`, 10)).toBe("`said [secr…`");
  expect(findLeaks(value)).toEqual([{ kind: "SERVICE_API_KEY", start: 0, end: value.length }]);
  expect(findSecrets(value)).toEqual([]);
});

test("so are each line of a value, values that overlap, and the password of a URL in any variable", () => {
  learnSecrets({
    DEPLOY_KEY: "first-line-of-it\r\nsecond-line-of-it\n",
    A_TOKEN: "walnut-almond",
    B_TOKEN: "almond-cashew",
    DATABASE_URL: "postgres://app:hunter22@db/app",
  });
  expect(maskSecrets("2: second-line-of-it, walnut-almond-cashew, hunter22")).toBe(
    "2: [secret], [secret], [secret]",
  );
});

test("paths, stock words and short values stay readable", () => {
  const environment = {
    KEY_FILE: "/home/me/key.pem",
    PGPASSWORD: "postgres",
    USE_AUTH: "true",
    A_KEY: "[secret]",
  };
  learnSecrets(environment);
  const text = Object.values(environment).join(" ");
  expect(maskSecrets(text)).toBe(text);
});

test("a receipt that repeats a learnt value is accepted without it", () => {
  learnSecrets({ SERVICE_API_KEY: 'walnut"almond' });
  const answer = {
    status: "done",
    summary: 'Called it with walnut"almond.',
    conclusions: ['walnut"almond works'],
  };
  expect(readReceipt(JSON.stringify(answer), 0)).toMatchObject({
    receipt: { status: "done", summary: "Called it with [secret].", conclusions: ["[secret] works"] },
  });
});
