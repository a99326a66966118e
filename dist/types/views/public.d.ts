import type { Contract } from "../packet/contract.js";
export interface Item {
    /** Exactly as written. */
    text: string;
    line: number;
    /** For a ruled-out path: the part of `text` that says why. */
    reason?: string;
    /** Its checkbox is ticked. */
    checked?: true;
}
type ListName = "conclusions" | "constraints" | "ruled_out" | "to_verify" | "acceptance_criteria";
/** A packet as it was understood. */
export interface Packet extends Contract, Record<ListName, Item[]> {
    id: string;
    path: string;
    language: "en" | "zh";
    /** Each list's state, and the text that it has beside its items. */
    fields: Record<ListName, {
        state: "filled" | "none" | "empty" | "missing";
        notes: Item[];
    }>;
    history: Item[];
    /** Body text outside every known section. */
    other_sections: Item[];
    /** Front matter outside the contract. */
    other_keys: Item[];
    /** The other sections that may hold rules, which every descendant gets whole. */
    inherited_sections: {
        title: string;
        line: number;
    }[];
    /** The rest. The receiver gets them, and the packet's descendants only their titles. */
    not_inherited: {
        title: string;
        line: number;
    }[];
}
export interface Finding {
    path: string;
    line: number;
    column: number;
    severity: "error" | "warning";
    /** The rule, such as `reason-missing`. */
    code: string;
    /** The cause, and then the fix. */
    message: string;
    /** `check --fix` can mend it. */
    fixable: boolean;
}
export interface CheckResult {
    ok: boolean;
    packets: {
        id: string;
        path: string;
        valid: boolean;
        draft: boolean;
    }[];
    findings: Finding[];
}
export {};
