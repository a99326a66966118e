export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

export interface Annotation {
  level: string;
  message: string;
  title?: string;
  file?: string;
  line?: number;
  endLine?: number;
  col?: number;
  endColumn?: number;
}

const decode = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);

/** Every workflow command that a runner would see in a log, in either syntax. */
export function parseCommands(log: string): Command[] {
  const commands: Command[] = [];
  let resume: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line);
    if (!match) continue;
    const [, name = "", list = "", message = ""] = match;
    if (resume !== undefined) {
      if (name === resume) resume = undefined;
      continue;
    }
    if (name === "stop-commands") resume = message;
    const pairs = [...list.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value = ""]) => [key, decode(value)]);
    commands.push({ name, properties: Object.fromEntries(pairs), message: decode(message) });
  }
  return commands;
}

export function annotationsOf(commands: Command[]): Annotation[] {
  return commands
    .filter(({ name }) => ["error", "warning", "notice"].includes(name))
    .map(({ name, properties, message }) => {
      const typed = Object.entries(properties).map(([key, value]) => [
        key,
        key === "file" || key === "title" ? value : Number(value),
      ]);
      return { level: name, message, ...Object.fromEntries(typed) };
    });
}

export function parseOutputs(text: string): Record<string, string> {
  const outputs: Record<string, string> = {};
  const lines = text.split("\n");
  while (lines.length > 0) {
    const [, name, mark, rest = ""] = /^(.+?)(=|<<)(.*)$/s.exec(lines.shift() ?? "") ?? [];
    if (!name) continue;
    if (mark === "<<" && !lines.includes(rest)) throw new Error(`The output ${name} is never closed`);
    outputs[name] =
      mark === "="
        ? rest
        : lines
            .splice(0, lines.indexOf(rest) + 1)
            .slice(0, -1)
            .join("\n");
  }
  return outputs;
}
