import { posix } from "node:path";
import { type Fault, fault } from "../../packet/fault.js";
import type { Packet } from "../../packet/model.js";
import { insideRepository, readArtifacts } from "../../prompt/artifacts.js";
import { renderPrompt } from "../../prompt/prompt.js";
import { findSecrets } from "../../text/secrets.js";
import type { Project } from "../project.js";
import { isFarPastHopLimit } from "./lineage.js";

/** All commit ids count as the same number of tokens, so this one gives the size of the real prompt. */
const ANY_COMMIT = "0a".repeat(20);

const LOCAL = /^(?:\/\S|~[/\\]|[a-z]:[/\\]|\\\\|file:\/\/|\$HOME\b|%\w+%)/i;
const PATH =
  /^(?![\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|ai|cn)(?:\/|$))[^\s:#@]*(?:\/[^\s:#@]*|\.[a-z]\w{0,7})$/i;
const PLACE_IN_FILE = /(?::\d+(?:[-:]\d+)?|#(?!\d)[^#]{0,100})$/;
/** In a map of sources, these name something that only looks like a path. */
const NOT_A_PATH = /branch|ref|repo|model|tag/i;

export function artifactsUnusable(packet: Packet, { tree }: Project): Fault[] {
  return readArtifacts(packet, tree).flatMap((artifact, index): Fault[] => {
    const where = packet.positions[`include_contents.${index}`] ?? packet.positions.include_contents;
    const { entry } = artifact;
    if ("missing" in artifact)
      return [fault(where, { kind: "artifact-missing", entry, why: artifact.missing })];
    const [secret] = findSecrets(artifact.text);
    return secret ? [fault(where, { kind: "secret", credential: secret.kind, file: entry })] : [];
  });
}

export function sourceMissing(
  { contract: { provenance }, positions, path: own }: Packet,
  { tree }: Project,
): Fault[] {
  const sources = Array.isArray(provenance)
    ? provenance
    : Object.entries(provenance).flatMap(([name, source]) => (NOT_A_PATH.test(name) ? [] : source));
  const exists = (written: string): boolean => {
    const path = insideRepository(written);
    return path !== undefined && tree.kindOf(path) !== undefined;
  };
  return sources.flatMap((source, index): Fault[] => {
    const where = positions[`provenance.${index}`] ?? positions.provenance;
    if (LOCAL.test(source)) return [fault(where, { kind: "source-missing", source, local: true })];
    const path = source.replace(PLACE_IN_FILE, "");
    const isPath = path.length < 300 && PATH.test(path) && !path.includes("*");
    if (!isPath || exists(path) || exists(posix.join(posix.dirname(own), path))) return [];
    return [fault(where, { kind: "source-missing", source, local: false })];
  });
}

export function overBudget(packet: Packet, project: Project): Fault[] {
  const budget = packet.contract.budget_tokens;
  // Each prompt repeats all that is inherited, so measuring every packet of a very long chain takes quadratic time.
  if (budget === undefined || isFarPastHopLimit(packet, project)) return [];
  const { fits, tokens } = renderPrompt(project.promptInput(packet, ANY_COMMIT));
  return fits ? [] : [fault(packet.positions.budget_tokens, { kind: "over-budget", tokens, budget })];
}
