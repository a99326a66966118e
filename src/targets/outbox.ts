import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Target } from "../dispatch/ports.js";
import { writeAtomically } from "../system/atomic-write.js";
import { targetWords } from "./messages.js";

/** Writes the prompt to a file, for a person or a script to pick up. */
export function outbox(folder: string): Target {
  return {
    async send({ packet, prompt }) {
      const file = join(folder, `${packet.id}.md`);
      try {
        await mkdir(folder, { recursive: true });
        writeAtomically(file, prompt);
        return { kind: "accepted", file };
      } catch (error) {
        return { kind: "refused", why: targetWords.outboxUnwritable(String(error)) };
      }
    },
  };
}
