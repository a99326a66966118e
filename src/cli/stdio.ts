import { fstatSync, writeSync } from "node:fs";

/** Standard output or error. For a pipe or a file it does without Node's streams, which take long to load. */
class Channel {
  constructor(
    private readonly descriptor: 1 | 2,
    private readonly stream: () => NodeJS.WriteStream,
  ) {}

  get isTerminal(): boolean {
    return fstatSync(this.descriptor).isCharacterDevice() && this.stream().isTTY === true;
  }

  write(content: string | Uint8Array): void {
    if (this.isTerminal) {
      this.stream().write(content);
      return;
    }
    const bytes = Buffer.from(content);
    for (let written = 0; written < bytes.length; ) {
      try {
        written += writeSync(this.descriptor, bytes, written);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        // A reader such as `head` may leave early, which is no error of ours. A slow one is waited for.
        if (code === "EPIPE") return;
        if (code !== "EAGAIN") throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      }
    }
  }
}

export const stdout = new Channel(1, () => process.stdout);
export const stderr = new Channel(2, () => process.stderr);
