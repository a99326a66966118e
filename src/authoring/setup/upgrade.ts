import { parseDocument } from "yaml";
import * as z from "zod";
import { CONFIG_PATH } from "../../config/schema.js";
import { type BundledAction, setupFiles } from "./files.js";
import { RECEIVERS } from "./receiver.js";
import { COPY_FOLDER, type ReceiverName, type Setup } from "./setup.js";

/** What one workflow shows of the choices that it was written with. Only the dispatch workflow names the branch. */
export type Choices = Pick<Setup, "language" | "configPath" | "action" | "agent"> &
  Partial<Pick<Setup, "branch" | "issues">>;

const WORKFLOW_PATH = /^\.github\/workflows\/handoff-(\w+)\.yml$/;

const stepSchema = z.object({
  id: z.literal("handoff"),
  uses: z.string(),
  with: z.object({ mode: z.string(), config: z.string().optional() }),
});
const jobsSchema = z.object({
  jobs: z.record(z.string(), z.object({ steps: z.array(z.unknown()).optional() })),
});
const pushSchema = z.object({
  on: z.object({ push: z.object({ branches: z.array(z.string()).min(1) }), issues: z.unknown().optional() }),
});

export function isWorkflowPath(path: string): boolean {
  return WORKFLOW_PATH.test(path);
}

/** Nothing for a workflow that `init` did not write, which is one without its `handoff` step. */
export function readChoices(path: string, text: string): Choices | undefined {
  const workflow: unknown = parseDocument(text, { schema: "failsafe" }).toJS();
  const [step] = Object.values(jobsSchema.safeParse(workflow).data?.jobs ?? {})
    .flatMap(({ steps = [] }) => steps)
    .flatMap((each) => stepSchema.safeParse(each).data ?? []);
  if (!step) return undefined;
  const name = WORKFLOW_PATH.exec(path)?.[1] ?? "";
  const triggers = name === "dispatch" ? pushSchema.safeParse(workflow).data?.on : undefined;
  return {
    // The comments on permissions are always there, and are not the user's own.
    language: /: write # .*\p{sc=Han}/u.test(text) ? "zh" : "en",
    configPath: step.with.config?.replace(/^\.\//, "") ?? CONFIG_PATH,
    action: step.uses === `./${COPY_FOLDER}` ? undefined : step.uses,
    agent: Object.hasOwn(RECEIVERS, name) ? (name as ReceiverName) : undefined,
    ...(triggers && {
      branch: triggers.push.branches[0]?.replace(/\\([!+])/g, "$1"),
      issues: "issues" in triggers,
    }),
  };
}

/**
 * The workflows and the copy of the Action as this version writes them. A workflow in `own` keeps its own set-up,
 * since `init` may have run more than once; the others take the `common` one.
 */
export function upgradedFiles(
  common: Setup,
  own: ReadonlyMap<string, Setup>,
  bundled: BundledAction,
): Map<string, string> {
  const select = (setup: Setup, wanted: (path: string) => boolean): [string, string][] =>
    [...setupFiles(setup, bundled)].filter(([path]) => wanted(path) || path.startsWith(`${COPY_FOLDER}/`));
  return new Map([
    ...select(common, isWorkflowPath),
    ...[...own].flatMap(([path, setup]) => select(setup, (each) => each === path)),
  ]);
}
