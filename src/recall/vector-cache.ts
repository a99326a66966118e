import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { digest } from "../ledger/record.js";
import { writeAtomically } from "../system/atomic-write.js";

/** One model's embeddings, by a hash of the text. Without a file it lasts for one run. */
export class VectorCache {
  private readonly vectors: Map<string, Float32Array>;
  private changed = false;

  constructor(private readonly file?: string) {
    try {
      this.vectors = new Map(file ? deserialize(readFileSync(file)) : []);
    } catch {
      this.vectors = new Map();
    }
  }

  get(text: string): Float32Array | undefined {
    return this.vectors.get(digest(text));
  }

  set(text: string, vector: Float32Array): void {
    this.vectors.set(digest(text), vector);
    this.changed = true;
  }

  save(): void {
    if (!this.file || !this.changed) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeAtomically(this.file, serialize(this.vectors));
    } catch {
      // A cache that cannot be written only costs time.
    }
  }
}
