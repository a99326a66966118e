import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreByWords } from "../../src/recall/words.js";

const matches = (query: string, text: string) => scoreByWords(query, [text, "Something else."])[0] > 0;

test.each([
  ["retries", "Retrying hid a double charge."],
  ["ＲＥＤＩＳ", "用Redis保存会话"],
  ["乐观锁", "改用乐观锁加重试"],
  ["锁", "中间没有加锁。"],
  ["𠮷", "姓𠮷的用户"],
  ["customer_id", "`orders.customer_id` has no index."],
  ["the", "The end."],
  ["constructor", "The constructor throws."],
])("%s finds %s", (query, text) => expect(matches(query, text)).toBe(true));

test.each([
  ["the cache", "The end."],
  ["缓存", "库存缓慢下降"],
  ["缓存", "延缓，存档"],
  ["?!", "What?!"],
])("%s does not find %s", (query, text) => expect(matches(query, text)).toBe(false));

test("a rare word outweighs a common one, and two words outweigh one", () => {
  const [both, rare, common] = scoreByWords("redis cache", [
    "Redis cache works.",
    "Redis queue works.",
    "Disk cache works.",
    "Page cache works.",
  ]);
  expect(both).toBeGreaterThan(rare);
  expect(rare).toBeGreaterThan(common);
});

test("any text with a letter in it finds itself", () => {
  const texts = fc.string({ unit: "grapheme" }).map((text) => `${text}字${text}`);
  fc.assert(
    fc.property(texts, (text) => matches(text, text)),
    { seed: 1 },
  );
});
