import { Argument } from "commander";
import { configSchema } from "../../config/schema.js";
import { receiptJsonSchema } from "../../packet/receipt.js";
import { toJsonSchema } from "../../packet/scalars.js";
import { frontMatterJsonSchema } from "../../packet/schema.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

const SCHEMAS = {
  packet: frontMatterJsonSchema,
  config: (): object => toJsonSchema(configSchema),
  receipt: receiptJsonSchema,
};

export function registerSchema({ command, help, run }: Registry): void {
  command(
    "schema",
    help(
      "Print JSON Schema for editors and for structured output",
      "输出 JSON Schema，供编辑器和结构化输出使用",
    ),
  )
    .addArgument(
      new Argument(
        "[name]",
        help("which one (default: all three, by name)", "要输出哪一个（默认按名称输出全部三个）"),
      ).choices(["packet", "config", "receipt"]),
    )
    .action(run((_, name) => schemaCommand(name)));
}

/** One schema, or all three by name. */
function schemaCommand(name: keyof typeof SCHEMAS | undefined): CommandResult {
  const all = (): object => Object.fromEntries(Object.entries(SCHEMAS).map(([key, make]) => [key, make()]));
  const schema = name === undefined ? all() : SCHEMAS[name]();
  const document = `${JSON.stringify(schema, undefined, 2)}\n`;
  return { ok: true, language: "en", json: schema, bare: true, text: [], document };
}
