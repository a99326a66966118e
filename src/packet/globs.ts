import picomatch from "picomatch";

/** Tests paths from the repository's root. A glob matches its own name, and one that names a folder covers all in it. */
export function globMatcher(glob: string): (path: string) => boolean {
  const name = plainGlob(glob);
  // picomatch would read `app/(admin)` as a regular expression, and drop quotes.
  const pattern = name.replace(/[()|+"]/g, "\\$&");
  // `app/[id]/**` is meant as a folder's name more often than as a class of characters.
  const forms = [pattern, pattern.replace(/[[\]]/g, "\\$&"), pattern.replace(/[[\]{}]/g, "\\$&")];
  const globs = [...new Set(forms)].flatMap((form) => [form, `${form}/**`]);
  // Without the `s` flag, `**` stops at a line break in a file's name.
  const matches = picomatch(name === "." ? "**" : globs, {
    dot: true,
    flags: "s",
    posix: true,
    windows: false,
  });
  return (path) => matches(path.normalize("NFC"));
}

/** As a path would be written: with no leading `./` and no final `/`. */
export function plainGlob(glob: string): string {
  return glob.replace(/^(\.\/)+|\/+$/g, "").normalize("NFC") || ".";
}
