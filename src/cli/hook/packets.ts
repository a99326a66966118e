// The part of the hook that reads packets, the config and the ledger.
export { delegate, start } from "./delegate.js";
export { abandon, end } from "./end.js";
export { guardEdit } from "./guard-edit.js";
