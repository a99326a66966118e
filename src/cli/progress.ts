import type { SendRequest } from "../dispatch/ports.js";
import { align, shorten } from "../text/columns.js";
import { escapeForLog } from "../text/terminal.js";
import { duration } from "../views/spent.js";

type Terminal = Pick<NodeJS.WriteStream, "write" | "columns" | "rows">;

const REDRAW_MS = 500;

/** Shows who is running and for how long, in the last lines of a terminal. They are erased as the agents end. */
export class Progress {
  private readonly running = new Map<string, { cells: string[]; since: number }>();
  private linesShown = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly now: () => number = Date.now,
  ) {}

  start({ pointer, packet }: Pick<SendRequest, "pointer" | "packet">): void {
    const cells = [packet.id, packet.contract.to].map(escapeForLog);
    this.running.set(pointer.claim, { cells, since: this.now() });
    this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    this.draw();
  }

  end({ pointer }: Pick<SendRequest, "pointer">): void {
    this.running.delete(pointer.claim);
    if (this.running.size === 0) this.clear();
    else this.draw();
  }

  clear(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.running.clear();
    this.draw();
  }

  /** `above` is printed over the list, and stays. */
  draw(above = ""): void {
    const rows = [...this.running.values()].map(({ cells, since }) => [
      duration((this.now() - since) / 1000).padStart(6),
      ...cells,
    ]);
    // A line that wraps or scrolls away could not be erased.
    const room = Math.max(1, (this.terminal.rows || 24) - 2);
    const shown = align(rows.slice(0, room)).map((row) => row.join("  ").trimEnd());
    if (rows.length > room) shown.push(`  +${rows.length - room}`);
    const lines = shown.map((line) => `${shorten(line, (this.terminal.columns || 80) - 1)}\n`);
    const erase = this.linesShown > 0 ? `\r\x1b[${this.linesShown}A\x1b[J` : "";
    this.terminal.write(erase + above + lines.join(""));
    this.linesShown = lines.length;
  }
}
