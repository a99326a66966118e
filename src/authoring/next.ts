import type { Packet } from "../packet/model.js";
import { listWords } from "../prompt/list-messages.js";
import type { StoredReceipt } from "../prompt/results.js";
import type { Language } from "../text/text.js";
import type { Sketch } from "./template.js";

/** The packet that follows `parent`. What the chain knows reaches it by itself, so only unmet criteria are copied. */
export function sketchNext(parent: Packet, receipt: StoredReceipt | undefined, language: Language): Sketch {
  const { from, to } = parent.contract;
  const criteria = parent.lists.acceptance_criteria.items;
  const unmet = receipt?.criteria
    .filter(({ met }) => !met)
    .flatMap(({ id }) => criteria[Number(id.trim().slice(1)) - 1]?.text ?? []);
  const none = [listWords.none[language]];
  return {
    language,
    from: to,
    to: from,
    parent: parent.id,
    provenance: [parent.path, ...(receipt?.pull_request ? [`#${receipt.pull_request}`] : [])],
    lists: {
      acceptance_criteria: unmet,
      conclusions: none,
      constraints: none,
      ruled_out: none,
      to_verify: none,
    },
  };
}
