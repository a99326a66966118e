import * as z from "zod";

const FIGURE = /^\s*\$?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?\s*$/;

/** A figure may be written as text. Anything else is unknown, since what work cost never decides whether it counts. */
const amount = (schema: z.ZodNumber): z.ZodType<number | undefined> =>
  z.preprocess(
    (value) => (typeof value === "string" && FIGURE.test(value) ? Number(value.replace(/[$,]/g, "")) : value),
    schema.nonnegative().optional().catch(undefined),
  );

/** What an attempt cost. A figure that is absent is unknown, which is not zero. */
export interface Usage {
  input_tokens?: number;
  output_tokens?: number;
  cost_usd?: number;
}

/** Other keys are dropped, so that a provider's own object can be passed on as it is. */
export const usageSchema: z.ZodType<Usage> = z.object({
  input_tokens: amount(z.number().int()).optional(),
  output_tokens: amount(z.number().int()).optional(),
  cost_usd: amount(z.number()).optional(),
});

/** Each figure is the sum of those that are known. Undefined when none is. */
export function sumUsage(all: readonly (Usage | undefined)[]): Usage | undefined {
  const total: Usage = {};
  for (const key of ["input_tokens", "output_tokens", "cost_usd"] as const) {
    const known = all.flatMap((usage) => usage?.[key] ?? []);
    // Rounded, so that 0.1 + 0.2 is 0.3.
    if (known.length > 0) total[key] = Number(known.reduce((sum, each) => sum + each).toFixed(9));
  }
  return Object.keys(total).length > 0 ? total : undefined;
}
