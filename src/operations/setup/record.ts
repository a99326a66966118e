// What `init` remembers of a set-up: its version, its repository, its choices and the text that it wrote.
import * as z from "zod";
import { COPY_FOLDER, type Setup } from "../../authoring/setup/setup.js";
import { originUrl } from "../../git/clone.js";
import type { Git } from "../../git/git.js";
import { parseRemoteUrl } from "../../git/remote-url.js";
import { digest } from "../../ledger/record.js";
import { decodeText } from "../../packet/decode.js";
import { readOne, type Tree } from "../../packet/tree.js";
import { setupFailures } from "./messages.js";

/** The bundler fills it in. */
declare const VERSION: string;

export const RECORD_PATH = ".github/handoff-setup.json";
/** The last version that kept no record. */
const BEFORE_RECORDS = "0.1.0";
const FOLDER = "folder:";

const workflowsSchema = z.looseObject({
  /** Of the `handoff` that last wrote them, and the copy of the Action. */
  version: z.string().regex(/^\d+\.\d+\.\d+/),
  language: z.enum(["en", "zh"]),
  branch: z.string(),
  config: z.string(),
  action: z.string().optional(),
});

const recordSchema = z.looseObject({
  /** One of `identities`. */
  repository: z.string(),
  workflows: workflowsSchema.optional(),
  /** Each workflow and skill as it was written, by path. An upgrade tells the user's edits from these. */
  written: z.record(z.string(), z.string()),
});

export type SetupRecord = z.output<typeof recordSchema>;

export function readRecord(tree: Tree): SetupRecord | undefined {
  if (!tree.kindOf(RECORD_PATH)) return undefined;
  try {
    return recordSchema.parse(JSON.parse(decodeText(readOne(tree, RECORD_PATH)) ?? ""));
  } catch {
    throw setupFailures.damagedRecord(RECORD_PATH);
  }
}

export function recordText(record: SetupRecord): string {
  const { repository, workflows, written, ...unknown } = record;
  return `${JSON.stringify({ repository, workflows, ...unknown, written }, undefined, 2)}\n`;
}

export function choicesOf({ language, branch, configPath, action }: Setup): SetupRecord["workflows"] {
  return { version: VERSION, language, branch, config: configPath, action };
}

/** How the set-up compares with this program. Only a patch release may differ from the Action that it is used with. */
export function compareVersions(tree: Tree): { version: string; is: "older" | "current" | "newer" } {
  const version =
    readRecord(tree)?.workflows?.version ?? (tree.kindOf(COPY_FOLDER) ? BEFORE_RECORDS : VERSION);
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const [ownMajor = 0, ownMinor = 0] = VERSION.split(".").map(Number);
  const order = major - ownMajor || minor - ownMinor;
  return { version, is: order < 0 ? "older" : order > 0 ? "newer" : "current" };
}

/** What one version accepts in a packet, another may pass over, so a verdict holds only for its own version. */
export function requireCurrentSetup(tree: Tree): void {
  const { version, is } = compareVersions(tree);
  if (is !== "current") throw setupFailures[is](version, VERSION);
}

/** What a repository is known by, best first: its `owner/name` on `origin`, and a digest of its folder's path. */
function identities(git: Git): string[] {
  const url = originUrl(git);
  const name = url && parseRemoteUrl(url).path.split(/[/\\]/).slice(-2).join("/").toLowerCase();
  return [...(name ? [name] : []), `${FOLDER}${digest(git.directory, 12)}`];
}

/** A record that came here with copied files keeps the repository that it names. */
export function repositoryToRecord(git: Git, record: SetupRecord | undefined): string {
  const own = identities(git);
  return !record || own.includes(record.repository) ? (own[0] as string) : record.repository;
}

/** Whether `init` ran in another repository, or in a folder with no `origin` that may have been another. */
export function wasSetUpElsewhere(git: Git, tree: Tree, hasPackets: boolean): boolean {
  const repository = readRecord(tree)?.repository;
  if (!repository || identities(git).includes(repository)) return false;
  return hasPackets || !repository.startsWith(FOLDER);
}
