import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The nearest folder, from this one up, that holds `marker`. */
export function findUpward(marker: string, folder: string): string | undefined {
  if (existsSync(join(folder, marker))) return folder;
  return dirname(folder) === folder ? undefined : findUpward(marker, dirname(folder));
}
