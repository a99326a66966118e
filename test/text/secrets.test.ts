import { createHash, generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSecrets, maskSecrets } from "../../src/text/secrets.js";

// Every credential here is made up and assembled at run time, so that scanners pass this file.
const noise = (length: number): string =>
  ["a", "b", "c"]
    .map((seed) => createHash("sha512").update(`${seed}${length}`).digest("base64"))
    .join("")
    .replace(/[+/=]/g, "")
    .slice(0, length);
const hex = (length: number): string => createHash("sha512").update("hex").digest("hex").slice(0, length);
const base64 = (text: string): string => Buffer.from(text).toString("base64url");
const armour = (edge: string, type = ""): string => `-----${edge} ${type}PRIVATE ${"KEY"}-----`;
const found = (text: string): string[] => findSecrets(text).map(({ start, end }) => text.slice(start, end));

const UUID = "5b0e7c52-91af-4d36-8e14-c07a2f9d6b38";
const PASSWORD = ["Tulip", "47", "fern"].join("");
const AWS_ID = `AKIA${noise(16).toUpperCase()}`;

const ISSUED: [string, string][] = [
  ...[..."pousr"].map((letter): [string, string] => ["GitHub token", `gh${letter}_${noise(36)}`]),
  ["GitHub token", `github_pat_${noise(22)}_${noise(59)}`],
  ["GitLab token", `glpat-${noise(20)}`],
  ["GitLab token", `glpat-${noise(27)}.01.${noise(9)}`],
  ["AWS access key id", AWS_ID],
  ["AWS access key id", `AKIA${"IOSFODNN7"}EXAMPLE`],
  ["GitHub token", `ghp_${"a".repeat(36)}`],
  ["OpenAI API key", `sk-${noise(48)}`],
  ["OpenAI API key", `sk-proj-${noise(60)}_${noise(50)}`],
  ["Anthropic API key", `sk-ant-api03-${noise(93)}AA`],
  ["API key", `sk-${hex(32)}`],
  ["API key", `sk-or-v1-${hex(64)}`],
  ["Slack token", `xoxb-${"2048163264"}-${"1357924680"}-${noise(24)}`],
  ["Slack webhook", `hooks.slack.com/services/T${"04AB12CD3"}/B${"05EF45GH6"}/${noise(24)}`],
  ["Google API key", `AIza${noise(35)}`],
  ["Google OAuth secret", `GOCSPX-${noise(28)}`],
  ["Google API key", `AQ.Ab8${noise(47)}`],
  ["Google OAuth secret", `ya29.c.${noise(90)}`],
  ["Google OAuth secret", `1//0${noise(90)}`],
  ["Amazon Bedrock API key", `ABSK${btoa(`BedrockAPIKey-${noise(60)}`)}`],
  ["Amazon Bedrock API key", `bedrock-api-key-${btoa(noise(90))}`],
  ["SendGrid API key", `SG.${noise(22)}.${noise(43)}`],
  ["Vault token", `hvs.${noise(24)}`],
  ["Vault token", `hvb.${noise(120)}`],
  ["Stripe key", `sk_live_${noise(24)}`],
  ["npm token", `npm_${noise(36)}`],
  ["PyPI token", `pypi-AgE${noise(120)}`],
  ["Hugging Face token", `hf_${noise(34)}`],
  ["Alibaba Cloud access key id", `LTAI${noise(20)}`],
  ["Tencent Cloud secret id", `AKID${noise(32)}`],
  ["JSON Web Token", `${base64('{"alg":"HS256"}')}.${base64('{"sub":"7"}')}.${noise(43)}`],
];

const LABELLED: [string, string, string][] = [
  ["aws_secret_access_key = ", `${noise(19)}/${noise(20)}`, ""],
  ['{"SecretAccessKey": "', noise(40), '"}'],
  ["postgres://app:", PASSWORD, "@db.internal/app"],
  ["redis://:", noise(12), "@cache:6379"],
  ["Authorization: Bearer ", noise(32), "."],
  ["Authorization: Bearer ", hex(40), ""],
  ["Authorization: Basic ", btoa(`app:${PASSWORD}`), ""],
  ["password: ", PASSWORD, ""],
  ["DB_PASSWORD=", `P@ss${"w0rd!"}`, " npm start"],
  ["**Password:** `", PASSWORD, "`"],
  ['{"api_key": "', hex(32), '"}'],
  ['"{\\"token\\":\\"', noise(24), '\\"}"'],
  ["client_secret = '", noise(30), "'"],
  ["DEPLOY_TOKEN=", hex(40), ""],
  ["apiKey: ", UUID, ""],
  ["https://example.com/?token=", noise(24), "&page=2"],
  ["数据库密码：", PASSWORD, "，请勿外传"],
  ["VAULT_TOKEN=", `s.Qz${noise(22)}`, ""],
  ["API_KEY=", `dp.st.prod.${noise(40)}`, ""],
  ["Authorization: Bearer ", `acme.live_${hex(32)}`, ""],
  ["password: ", `Tulip.fern@${47}`, ""],
  ["密码是", PASSWORD, "。"],
  ["密钥=", hex(32), "已失效"],
];

describe("findSecrets", () => {
  test.each(ISSUED)("names a %s wherever it stands (%#)", (kind, secret) => {
    for (const [before, after] of [
      ["", ""],
      ["Use ", "."],
      ["令牌是", "请保密"],
      ['{"log":"one\\n', '\\ntwo"}'],
      ["token=", "&a=1"],
      ["😀`", "`"],
    ] as const) {
      const start = before.length;
      expect(findSecrets(before + secret + after)).toEqual([{ kind, start, end: start + secret.length }]);
    }
  });

  test.each(LABELLED)("finds the value after %s", (before, secret, after) => {
    expect(found(before + secret + after)).toEqual([secret]);
  });

  test("finds a key of an unknown issuer, however its dots fall", () => {
    const keys = Array.from({ length: 500 }, (_, seed) => {
      const body = createHash("sha256").update(String(seed)).digest("base64url");
      return `${["key", "v2.local", "Acme.prod"][seed % 3]}.${body}`;
    });
    expect(keys.filter((key) => found(`API_KEY=${key}`)[0] !== key)).toEqual([]);
  });

  test("finds an unlabelled AWS secret key beside its id", () => {
    expect(found(`${AWS_ID},${noise(40)}`)).toEqual([AWS_ID, noise(40)]);
  });

  test.each([
    `Fixed in ${hex(40)}, request ${UUID}, image sha256:${hex(64)}`,
    `Removed the token: ${hex(40)}`,
    `token: ${UUID}`,
    `secret: sha256:${hex(64)}`,
    `next_page_token: ${noise(32)}`,
    `token: \${{ secrets.DEPLOY_TOKEN_2 }}`,
    `password=\${DB_PASSWORD_2}`,
    "Authorization: Bearer $TOKEN",
    "Authorization: Bearer <token>",
    "api_key: YOUR_API_KEY_GOES_HERE_1",
    `ghp_${"x".repeat(36)}`,
    "ghp_xxxx…",
    `sk-${"0".repeat(48)}`,
    "sk-ant-api03-your-key-goes-right-here",
    "token = process.env.GITHUB_TOKEN",
    "const token = base64UrlEncode(sha256Digest)",
    "password = config.db2.password",
    "token = crypto.createHmacSha256Base64UrlV2(body)",
    "apiKey = process.env.AZURE_OPENAI_GPT4O_API_KEY_2",
    "secret = settings.oauth2ClientSecretForS3Uploads",
    "token = self.aws_s3_v4_session_token_2",
    "hvs.readSecretVersionMetadataByPath(path)",
    "password: z.string().min(8)",
    "password = newPassword2",
    "password: argon2id",
    "password: required",
    "secret: prod-db-credentials-v2",
    "secret: /run/secrets/db_password_2",
    "password: src/auth/login.ts:14",
    "PWD=/home/user1/project",
    "private_key: ~/.ssh/id_ed25519",
    "task-sk-learn-pipeline-upgrade-2024",
    `sk-learn-upgrade-${hex(12)}`,
    "budget_tokens: 4000",
    "token = getUserIdByApiKeyV2",
    `[![coverage](https://example.com/badge.svg?token=${noise(10)})](https://example.com/app)`,
    "token: 2025-06-02T04:10:00Z",
    "密码：至少8位，含大小写",
    "密钥：见 config/keys.yml",
    "postgres://postgres:postgres@localhost/test",
    "https://user:password@example.com",
    `https://x-access-token:\${TOKEN}@example.com`,
    "http://localhost:3000/@scope/name",
    "Basic authentication and bearer authentication/authorization",
    `The file starts with ${armour("BEGIN")} and ends with ${armour("END")}.`,
    `${armour("BEGIN")}\n...\n${armour("END")}`,
  ])("passes %s", (text) => {
    expect(found(text)).toEqual([]);
  });

  test("copes with long repetitive lines", () => {
    for (const unit of ["a", "eyJ-", "sk-", "token=", "://a:", "bearer ", " ", armour("BEGIN")]) {
      expect(findSecrets(unit.repeat(2 ** 17 / unit.length))).toEqual([]);
    }
  });
});

describe("private keys", () => {
  const pem = generateKeyPairSync("ec", { namedCurve: "P-256" })
    .privateKey.export({ type: "pkcs8", format: "pem" })
    .toString()
    .trim();
  const cut = pem.split("\n").slice(0, 3).join("\n");

  test.each([
    ["whole", pem],
    ["with CRLF", pem.replaceAll("\n", "\r\n")],
    ["in JSON", pem.replaceAll("\n", "\\n")],
    ["in a quotation", pem.replaceAll("\n", "\n> ")],
    ["on one line", pem.replaceAll("\n", " ")],
    ["cut short", cut],
    ["cut short inside a line", cut.slice(0, -58)],
    [
      "encrypted",
      `${armour("BEGIN", "RSA ")}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,${hex(32)}\n\n${noise(64)}`,
    ],
  ])("%s", (_, key) => {
    expect(found(`Before\n${key}\n\nThe rest stays.`)).toEqual([key]);
  });

  test("keep their line breaks when masked", () => {
    expect(maskSecrets(`a\n${cut.replace("\n", "\r\n")}\n\nb`)).toBe("a\n[secret]\r\n\n\n\nb");
  });
});

test("any mixture is reported in order, and masks to clean text with the same lines", () => {
  const piece = fc.constantFrom(
    ...ISSUED.map(([, secret]) => secret),
    ...LABELLED.flat(),
    ...["\n", "\r\n", " ", "-", ".", "@", "中", "[secret]", armour("BEGIN"), armour("END")],
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      const edges = findSecrets(text).flatMap(({ start, end }) => [start, end]);
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      const masked = maskSecrets(text);
      expect(findSecrets(masked)).toEqual([]);
      expect(masked.match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
    }),
    { numRuns: 2000 },
  );
});
