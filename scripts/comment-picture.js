// Draws docs/comment.png from the comment that the built Action writes to the stand-in. Needs chromium on PATH.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { openHub } from "../test/support/hub.js";
import { root } from "./root.js";

const STYLE = `
body { margin: 16px; font: 14px/1.5 "Liberation Sans", sans-serif; color: #1f2328 }
main { border: 1px solid #d1d9e0; border-radius: 6px; padding: 0 16px 16px }
code { font: 12px "Liberation Mono", monospace; background: #eff1f3; border-radius: 5px; padding: 2px 5px }
table { border-collapse: collapse } th, td { border: 1px solid #d1d9e0; padding: 6px 13px }
a { color: #0969da; text-decoration: none } ul { padding-left: 24px } li { margin: 4px 0 }`;

// The README's packet, and a copy with two common slips.
const [, good] = /```markdown\n(---\n.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8"));
const sloppy = good
  .replace(/^task_summary: .*/m, "task_summary: Fix the stale hits in issue #12")
  .replace(/ — .*/, "");

const hub = await openHub({ project: root });
try {
  const pull = hub.openPull({ "packets/cache-quota.md": good, "packets/stale-hits.md": sloppy });
  await hub.action({ event: hub.events.pullRequest(pull) });
  const options = { allowDangerousHtml: true, extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] };
  const page = join(hub.dir, "comment.html");
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><main>${micromark(pull.comments[0].body, options)}</main>`,
  );
  const offline = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ];
  const picture = [
    `--screenshot=${join(root, "docs/comment.png")}`,
    "--window-size=860,400",
    "--force-device-scale-factor=2",
    "--hide-scrollbars",
  ];
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  execFileSync(
    "chromium",
    [
      "--headless",
      "--disable-gpu",
      `--user-data-dir=${hub.tempDir("browser")}`,
      ...offline,
      ...sandbox,
      ...picture,
      page,
    ],
    { stdio: "ignore" },
  );
} finally {
  await hub.close();
}
