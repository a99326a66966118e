import { configSchema } from "../../config/config.js";
import { receiptJsonSchema } from "../../packet/receipt.js";
import { toJsonSchema } from "../../packet/scalars.js";
import { frontMatterJsonSchema } from "../../packet/schema.js";
import type { CommandResult } from "../output.js";

const SCHEMAS = {
  packet: frontMatterJsonSchema,
  config: (): object => toJsonSchema(configSchema),
  receipt: receiptJsonSchema,
};

/** One schema, or all three by name. */
export function schemaCommand(name: keyof typeof SCHEMAS | "front-matter" | undefined): CommandResult {
  const all = (): object => Object.fromEntries(Object.entries(SCHEMAS).map(([key, make]) => [key, make()]));
  const schema = name === undefined ? all() : SCHEMAS[name === "front-matter" ? "packet" : name]();
  return {
    ok: true,
    language: "en",
    json: schema,
    bare: true,
    text: [],
    document: `${JSON.stringify(schema, undefined, 2)}\n`,
  };
}
