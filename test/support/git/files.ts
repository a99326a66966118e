import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Path to content. `null` deletes. */
export type Files = Record<string, string | Buffer | { symlink: string } | null>;

export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(dir, path);
    // Removed first, so that replacing a link does not write through it.
    rmSync(file, { force: true, recursive: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content === "string" || Buffer.isBuffer(content)) writeFileSync(file, content);
    else symlinkSync(content.symlink, file);
  }
}

/** The same changes as input for `git fast-import`, which commits 10,000 files in one process. */
export function importCommands(files: Files): Buffer[] {
  return Object.entries(files).flatMap(([path, content]) => {
    if (content === null) return [Buffer.from(`D ${quote(path)}\n`)];
    const plain = typeof content === "string" || Buffer.isBuffer(content);
    const bytes = Buffer.from(plain ? content : content.symlink);
    return [Buffer.from(`M ${plain ? 100644 : 120000} inline ${quote(path)}\ndata ${bytes.length}\n`), bytes];
  });
}

function quote(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
