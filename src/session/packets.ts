// The part of the hook that reads packets, the config and the ledger.
export { delegate, start } from "./delegate.js";
export { end, settleIn, settleReturned } from "./end.js";
export { adopt, guardEdit, migrate, noteLostPrompt, restorePrompts } from "./holding.js";
export { announceWaiting, noteWritten } from "./waiting.js";
