import { pushFailures } from "../git/messages.js";
import type { Failure } from "../text/text.js";
import { ledgerFailures } from "./messages.js";

const SECRET_FOUND = /push protection|cannot contain secrets|GH009/i;
const NO_ANSWER =
  /timed out|too slow|(?:error:|HTTP) (?:5\d\d|429)|Could not resolve|(?:Failed to|Couldn't|Could not) connect|Connection (?:reset|refused|closed)|Empty reply/i;

/** Tells from what git and the host said why the ledger's push failed, since each cause has a remedy of its own. */
export function explainFailedWrite(error: string): Failure {
  if (SECRET_FOUND.test(error))
    return pushFailures.secretFound(/https:\/\/\S+\/unblock-secret\/\w+/.exec(error)?.[0]);
  if (NO_ANSWER.test(error)) return pushFailures.noAnswer(error);
  const refusal = findMirrorRefusal(error);
  return refusal ? pushFailures.mirrorRefused(refusal) : ledgerFailures.unwritable(error);
}

/** The line in which the host objects to the mirror, provided that it has nothing against the branch. */
function findMirrorRefusal(error: string): string | undefined {
  // In an atomic push every ref is listed as rejected, so a line that gives no reason of its own says nothing.
  const objections = error
    .split("\n")
    .filter((line) => !/\((?:atomic \w+ fail\w+|pre-receive hook declined)\)|cannot lock/.test(line));
  if (objections.some((line) => /(?:refs\/heads\/|-> )handoff-ledger/.test(line))) return undefined;
  return objections.find((line) => /refs\/handoff\/|not support --atomic/.test(line));
}
