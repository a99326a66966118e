import { collapseSpace, type ListName, type Packet } from "../packet/model.js";
import { prompt } from "../prompt/messages.js";
import type { StoredReceipt } from "../prompt/results.js";
import type { Language } from "../text/text.js";
import type { Sketch } from "./template.js";

/** The packet that follows `parent`. Constraints and ruled-out paths are inherited, so only the receipt's are added. */
export function sketchNext(parent: Packet, receipt: StoredReceipt | undefined, language: Language): Sketch {
  const { from, to, loop_guard } = parent.contract;
  const carried = (name: ListName): string[] => parent.lists[name].items.map((item) => item.text);
  const orNone = (items: string[]): string[] => (items.length > 0 ? items : [prompt.none[language]]);
  // Nobody has reviewed a receipt, and a line break in it could start a section of its own.
  const reported = (items: string[] = []): string[] => items.map(collapseSpace);
  const unmet = receipt?.criteria
    .filter(({ met }) => !met)
    .map(({ id }) => carried("acceptance_criteria")[Number(id.trim().slice(1)) - 1]);
  return {
    language,
    from: to,
    to: from,
    parent: parent.id,
    provenance: [parent.path, ...(receipt?.pull_request ? [`#${receipt.pull_request}`] : [])],
    loop_guard,
    lists: {
      acceptance_criteria: unmet?.filter((text) => text !== undefined),
      conclusions: receipt?.conclusions.length ? reported(receipt.conclusions) : carried("conclusions"),
      constraints: orNone(reported(receipt?.constraints)),
      ruled_out: orNone(reported(receipt?.ruled_out.map(({ text, reason }) => `${text} — ${reason}`))),
      to_verify: orNone(receipt ? reported(receipt.to_verify) : carried("to_verify")),
    },
    history: reported(receipt && [`${to}: ${receipt.summary}`]),
  };
}
