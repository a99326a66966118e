import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  checkResult,
  registerCheck
} from "./chunk-reader-fix.shared.js";
import "./chunk-cli-output.shared.js";
import "./chunk-system-cache-folder.shared.js";
import "./chunk-views-json.shared.js";
import "./chunk-check-skipped.shared.js";
import "./chunk-cli-messages.shared.js";
import "./chunk-operations-working-tip.shared.js";
import "./chunk-git-commit-tree.shared.js";
import "./chunk-operations-setup-record.shared.js";
import "./chunk-dispatch-conflict.shared.js";
import "./chunk-git-remote-url.shared.js";
import "./chunk-packet-verification.shared.js";
import "./chunk-check-check.shared.js";
import "./chunk-packet-tree.shared.js";
import "./chunk-check-verdict.shared.js";
import "./chunk-check-project.shared.js";
import "./chunk-check-config.shared.js";
import "./chunk-prompt-results.shared.js";
import "./chunk-timers-promises.shared.js";
import "./chunk-child_process.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-system-input.shared.js";
import "./chunk-work-tree-files.shared.js";
import "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import "./chunk-runtime.shared.js";
export {
  checkResult,
  registerCheck
};
