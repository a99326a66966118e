import { collapseSpace, LISTS, type Packet } from "../packet/model.js";
import { digest } from "./record.js";

/**
 * A digest of what a packet asks. Line ends, spacing, ticked boxes, waivers and limits leave it as it is.
 * Result files store it, so it must stay the same from release to release.
 */
export function packetVersion({ contract, lists, otherSections }: Packet): string {
  const { to, task_summary, parent, depends_on, steps, include_contents } = contract;
  const { must_pass, may_edit, must_not_edit } = contract;
  const texts = (passages: { text: string }[]): string[] => passages.map(({ text }) => collapseSpace(text));
  const asked = [
    [
      to,
      collapseSpace(task_summary),
      parent,
      depends_on,
      include_contents,
      must_pass,
      may_edit,
      must_not_edit,
    ],
    steps?.map((step) => [step.id, collapseSpace(step.do), step.depends_on]),
    LISTS.map((name) => [texts(lists[name].items), texts(lists[name].notes)]),
    texts(otherSections),
    ...(contract.reviews === undefined ? [] : [contract.reviews]),
  ];
  return digest(JSON.stringify(asked), 16);
}
