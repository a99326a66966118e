import { expect, test } from "vitest";
import { findCommands, readCommand } from "../../src/action/requests/command.js";
import { commandLine } from "../../src/dispatch/messages/replies.js";
import { SECRET } from "../support/dispatching.js";

const KNOWN = ["fix", "tests", "add-cache", "缓存", "two words", "done"];
const read = (comment: string, ids = ["fix"]) =>
  readCommand(findCommands(comment), { ids, isPacket: (id) => KNOWN.includes(id.toLowerCase()) });

test.each([
  ["/handoff answer Use March.\r\nAnd April.", { kind: "answer", id: "fix", text: "Use March.\nAnd April." }],
  ["Thanks!\n\n /Handoff ANSWER FIX yes", { kind: "answer", id: "FIX", text: "yes" }],
  ["/handoff\u3000answer\u3000`缓存`\u3000用三月的", { kind: "answer", id: "缓存", text: "用三月的" }],
  ["/handoff answer\ntests are slow", { id: "fix", text: "tests are slow" }],
  [
    "/handoff answer yes\n> /handoff cancel\n```\n> 1\n/handoff cancel\n```",
    { text: "yes\n> /handoff cancel\n```\n> 1\n/handoff cancel\n```" },
  ],
  ["/handoff answer Say:\n> Try later.", { text: "Say:\n> Try later." }],
  ["/handoff answer yes\n***@***.***:\n> The notice", { text: "yes\n***@***.***:" }],
  ["/handoff answer：三月，不是四月。", { id: "fix", text: "三月，不是四月。" }],
  ["/handoff retry 缓存：改用 LRU", { id: "缓存", text: "改用 LRU" }],
  ["/handoff: retry add-cache, with an LRU", { id: "add-cache", text: "with an LRU" }],
  ["/handoff answer “two words” yes", { id: "two words", text: "yes" }],
  ["/handoff cancel 缓存、tests,fix。", { ids: ["缓存", "tests", "fix"] }],
  ["/handoff answer 改用utf-8编码", { text: "改用utf-8编码" }],
  ["/handoff resolve done。", { state: "done" }],
  ["Use `<code>`.\n/handoff retry.", { kind: "retry", text: undefined }],
  [commandLine("answer", "缓存", "可以", true), { id: "缓存", text: "可以" }],
  ["/handoff retry", { kind: "retry", id: "fix", text: undefined }],
  ["/handoff retry tests", { id: "tests", text: undefined }],
  ["/handoff retry add-cache Use an LRU.", { id: "add-cache", text: "Use an LRU." }],
  ["/handoff cancel", { kind: "cancel", ids: ["fix"] }],
  ['/handoff cancel tests, "two words"\nNot needed.', { ids: ["tests", "two words"], reason: "Not needed." }],
  ["/handoff resolve done", { kind: "resolve", id: "fix", state: "done" }],
  ["/handoff resolve done failed It is not.", { id: "done", state: "failed", reason: "It is not." }],
  ["／handoff retry 缓存", { kind: "retry", id: "缓存" }],
  ["/handoff retry fxi", { kind: "other", ok: false }],
  ["/handoff retry fit it in", { kind: "retry", id: "fix", text: "fit it in" }],
  ["/handoff verify", { kind: "verify", id: "fix" }],
])("%j is a command", (comment, command) => {
  expect(read(comment)).toMatchObject(command);
});

test.each([
  "> /handoff cancel",
  "```\n/handoff cancel\n```",
  "~~~~\n~~~\n/handoff cancel",
  "    /handoff cancel",
  "Try `/handoff cancel`, or /handoff retry",
  "<!--\n/handoff cancel\n-->",
  "<!-- handoff-packets -->\n/handoff cancel",
  "- ```\n  /handoff cancel\n  ```",
  "<pre>\n/handoff cancel\n</pre>",
  "<blockquote>\n\n/handoff cancel\n</blockquote>",
  "/handoffs are good",
])("%j holds none", (comment) => {
  expect(findCommands(comment)).toEqual([]);
});

test.each([
  ["/handoff", "is not a command"],
  ["/handoff retyr", "`/handoff retyr` is not a command"],
  ["/handoff retry add-cahce Use an LRU.", "no packet `add-cahce`"],
  ["/handoff cancel fix nope", "no packet `nope`"],
  ["/handoff retry add-cahce: use an LRU.", "no packet `add-cahce`"],
  ["/handoff retry 缓存-v3 改用 LRU", "no packet `缓存-v3`"],
  ["/handoff重试", "is not a command"],
  ["/handoff retry --to claude", "no option such as `--to`"],
  ["/handoff answer fix TEXT", "in place of `TEXT`"],
  ["/handoff verify nope", "no packet `nope`"],
  ["/handoff retry tests are failing", "another packet or the start of your text"],
  ["/handoff answer fix", "answer is missing"],
  ["/handoff resolve", "give the state"],
  ["/handoff retry\n/handoff cancel tests", "one command in each comment"],
  [`/handoff ${SECRET}`, "credential"],
])("%j is refused with the reason", (comment, reason) => {
  expect(read(comment)).toMatchObject({
    kind: "other",
    ok: false,
    words: { en: expect.stringContaining(reason) },
  });
  expect(JSON.stringify(read(comment))).not.toContain(SECRET);
});

test.each(["answer yes", "retry", "cancel", "resolve done", "verify"])(
  "%s needs an id among several",
  (command) => {
    for (const ids of [[], ["fix", "tests"]])
      expect(read(`/handoff ${command}`, ids)).toMatchObject({
        words: { en: expect.stringContaining("names no packet") },
      });
  },
);
