import { t } from "../text/text.js";
import { registerCancel } from "./commands/cancel.js";
import { registerCheck } from "./commands/check.js";
import { registerDispatch } from "./commands/dispatch.js";
import { registerHook } from "./commands/hook.js";
import { registerImport } from "./commands/import.js";
import { registerInit } from "./commands/init.js";
import { registerLedger } from "./commands/ledger.js";
import { registerLifecycle } from "./commands/lifecycle.js";
import { registerMcp } from "./commands/mcp.js";
import { registerNew } from "./commands/new.js";
import { registerNext } from "./commands/next.js";
import { registerRead } from "./commands/read.js";
import { registerRecall } from "./commands/recall.js";
import { registerRoute } from "./commands/route.js";
import { registerRun } from "./commands/run.js";
import { registerSchema } from "./commands/schema.js";
import { registerStatus } from "./commands/status.js";
import { registerVerify } from "./commands/verify.js";
import type { Group } from "./registry.js";

/** In the order of `--help`, by heading. A new command is a file in `commands/` and a name here. */
export const COMMANDS: Group[] = [
  [
    t("Everyday commands:", "常用命令："),
    [registerRun, registerNew, registerStatus, registerCheck, registerInit],
  ],
  [t("Follow up on a packet:", "跟进交接包："), [registerLifecycle, registerCancel, registerVerify]],
  [
    t("Write and read packets:", "编写和查看交接包："),
    [registerNext, registerImport, registerRead, registerRecall, registerRoute],
  ],
  [
    t("For automation and upkeep:", "自动化与维护："),
    [registerDispatch, registerLedger, registerSchema, registerMcp, registerHook],
  ],
];
