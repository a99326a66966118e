import type { Correctable } from "../packet/corrections.js";
import type { Field, FieldName, Packet } from "../packet/model.js";
import type { PassedSections } from "../packet/other-sections.js";

/** What a packet's chain knows, less what is waived. Each item is in one place, and each list has the oldest first. */
export interface Knowledge {
  /** The packet that the chain started from, unless that is this one. */
  goal: Packet | undefined;
  /** The ids upstream, furthest first, and then the packet's. */
  order: string[];
  /** The packet's own list comes first. */
  written: Record<FieldName, Written[]>;
  /** From receipts, which nobody has reviewed. `arguments` are the paths that the sides of a debate ruled out. */
  reported: Record<FieldName | "arguments", Reported[]>;
  corrected: Corrected[];
  /** What ancestors say outside the fields: the sections that may hold rules, and the titles of the rest. */
  sections: PassedSections[];
  /** Whether an item is in one of these lists, or was waived. */
  covers(field: FieldName, text: string): boolean;
}

export interface Written {
  origin: string;
  list: Field;
}

export interface Reported {
  origin: string;
  text: string;
  /** The attempt that reported it was not the packet's last. */
  isEarlier: boolean;
}

/** An item that no longer simply stands, and all that was said of it since, in order. */
export interface Corrected {
  field: Correctable;
  text: string;
  findings: Amendment[];
}

export interface Amendment {
  origin: string;
  /**
   * `retracted`: a later finding corrects this one. `waived`: the reason of a waiver on one branch, when the item also
   * arrives by another. `restated`: a later receipt has the item again.
   */
  kind: "found" | "retracted" | "waived" | "restated";
  text: string;
}
