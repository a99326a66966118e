import { readdirSync, readFileSync } from "node:fs";
import { check, type Finding, render } from "../../src/index.js";

/** Text by path. A bare id stands for `packets/ID.md`. */
export type Texts = Record<string, string>;

const EXAMPLES = new URL("../fixtures/examples/", import.meta.url);

/** The example packets, by their path in a repository. */
export const examples: Texts = Object.fromEntries(
  readdirSync(EXAMPLES).map((name) => [`packets/${name}`, readFileSync(new URL(name, EXAMPLES), "utf8")]),
);

export const CONFIG = ".github/handoff.yml";
export const COMMIT = "3f9c1e7a5b2d4c6e8f0a1b3c5d7e9f2a4b6c8d0e";
/** Made up, and assembled at run time so that scanners pass this file. */
export const TOKEN = ["ghp", "Zq7Lm2Xw9Rt4Vb8Nk3Hs6Yd1Fg5Jc0PaUeWo"].join("_");

const pathOf = (name: string): string => (/[./]/.test(name) ? name : `packets/${name}.md`);

export function byPath(texts: Texts): Texts {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [pathOf(name), text]));
}

export function verdictOn(name: string, texts: Texts) {
  const [files, path] = [byPath(texts), pathOf(name)];
  return check(files[path] as string, { path, files });
}

export function promptOf(name: string, texts: Texts): string {
  const [files, path] = [byPath(texts), pathOf(name)];
  return render(files[path] as string, { path, files, commit: COMMIT });
}

export function codes({ findings }: { findings: Finding[] }): string[] {
  return findings.map(({ code }) => code);
}

export function levels({ findings }: { findings: Finding[] }): string[] {
  return findings.map(({ severity, code }) => `${severity} ${code}`);
}
