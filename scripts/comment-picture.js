// Draws the pictures in docs/ from what the built Action writes to the stand-in. Needs chromium on PATH, and fonts
// with Chinese and emoji.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { pullOf, say, work } from "../test/action/receiver.js";
import { openHub } from "../test/support/hub.js";
import { packet } from "../test/support/packets.js";
import { root } from "./root.js";

const STYLE = `
body { margin: 16px; font: 14px/1.5 "Liberation Sans", "Noto Sans CJK SC", sans-serif; color: #1f2328 }
section { border: 1px solid #d1d9e0; border-radius: 6px; padding: 0 16px; margin-bottom: 10px; overflow: hidden }
header { margin: 0 -16px; padding: 5px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e }
h3, p, pre { margin: 8px 0 } pre { background: #f6f8fa; border-radius: 6px; padding: 8px 12px; white-space: pre-wrap }
code { font: 12px "Liberation Mono", "Noto Sans CJK SC", monospace; background: #eff1f3; border-radius: 5px; padding: 2px 5px }
pre code { background: none; padding: 0 }
table { border-collapse: collapse } th, td { border: 1px solid #d1d9e0; padding: 6px 13px }
a { color: #0969da; text-decoration: none } ul { padding-left: 24px } li { margin: 4px 0 }`;

const STORIES = {
  en: {
    suffix: "",
    slips: {
      good: "cache-quota",
      sloppy: "stale-hits",
      task: "Fix the stale hits in issue #12",
      reason: / — .*/,
    },
    task: "Cache search results.",
    requested: "requested changes",
    review: "Entries never expire.",
    thread: "Give this a time limit.",
    question: "How stale may a result be?",
    answer: "15 minutes.",
    summary: "Entries now expire after 15 minutes.",
  },
  zh: {
    suffix: ".zh",
    slips: { good: "缓存配额", sloppy: "过期命中", task: "修复 issue #12 中的过期命中", reason: /：它.*/ },
    task: "缓存搜索结果。",
    requested: "要求修改",
    review: "缓存条目永远不会过期。",
    thread: "这里要加上时限。",
    question: "结果最多可以过时多久？",
    answer: "15 分钟。",
    summary: "缓存条目现在会在 15 分钟后过期。",
  },
};

/** The README's packet, and a copy with two common slips. */
async function checked(hub, { suffix, slips }) {
  const [, good] = /```markdown\n(---\n.*?)```/s.exec(readFileSync(join(root, `README${suffix}.md`), "utf8"));
  const sloppy = good.replace(/^task_summary: .*/m, `task_summary: ${slips.task}`).replace(slips.reason, "");
  const pull = hub.openPull({ [`packets/${slips.good}.md`]: good, [`packets/${slips.sloppy}.md`]: sloppy });
  await hub.action({ event: hub.events.pullRequest(pull) });
  return pull.comments;
}

/** A review, a question and its answer, on an agent's pull request. The agent is scripted. */
async function revised(hub, language) {
  const { task, requested, review, thread, question, answer, summary } = STORIES[language];
  const parts = { id: "cache", to: "claude", task_summary: task, idempotency: false, must_pass: ["tests"] };
  hub.commit({
    ".github/handoff.yml": `language: ${language}\nchecks: { tests: [test, -e, cache.ts] }\n`,
    ".github/workflows/handoff-commands.yml": "",
    "packets/cache.md": packet(parts),
  });
  await hub.action();
  await work(hub, "cache", (workspace) => workspace.write({ "cache.ts": "1\n" }));
  const pull = pullOf(hub, "cache");
  const user = { login: "maintainer", id: 1, type: "User" };
  hub.github.permissions[user.login] = "write";
  hub.github.review(pull, review, { user, threads: [{ path: "cache.ts", line: 1, body: thread }] });
  await hub.action({ event: hub.events.review(pull) });
  const nothing = { criteria: [], conclusions: [], ruled_out: [], to_verify: [], constraints: [] };
  await work(hub, "cache", undefined, { ...nothing, status: "blocked", summary: question });
  await say(hub, pull, `/handoff answer ${answer}`, user);
  await work(hub, "cache", (workspace) => workspace.write({ "cache.ts": "2\n" }), { summary });
  return [{ user, did: requested, body: `${review}\n\n\`cache.ts:1\` ${thread}` }, ...pull.comments];
}

async function draw(file, height, play) {
  const hub = await openHub({ project: root });
  try {
    const options = { allowDangerousHtml: true, extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] };
    const sections = (await play(hub)).map(
      ({ user, did = "", body }) =>
        `<section><header><b>${user.login}</b> ${did}</header>${micromark(body, options)}</section>`,
    );
    const page = join(hub.dir, "comments.html");
    writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${sections.join("")}`);
    const args = [
      ...["--headless", "--disable-gpu", `--user-data-dir=${hub.tempDir("browser")}`, "--no-first-run"],
      ...[
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      `--screenshot=${join(root, "docs", file)}`,
      ...[`--window-size=860,${height}`, "--force-device-scale-factor=2", "--hide-scrollbars"],
    ];
    execFileSync("chromium", [...args, page], { stdio: "ignore" });
  } finally {
    await hub.close();
  }
}

for (const [language, story] of Object.entries(STORIES)) {
  await draw(`comment${story.suffix}.png`, 440, (hub) => checked(hub, story));
  await draw(`revision${story.suffix}.png`, 800, (hub) => revised(hub, language));
}
