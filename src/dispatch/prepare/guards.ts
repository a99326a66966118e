import type { LedgerView } from "../../ledger/view.js";
import { idFromPath, type Packet } from "../../packet/model.js";
import type { Guards, Requirements } from "../../packet/verification.js";
import { findReviewers } from "../attempts/reviews.js";
import type { DispatchPorts } from "../ports.js";

/** What an attempt must leave alone. A check that a later packet needs is as much the judge as the attempt's own. */
export function gatherGuards(
  ports: DispatchPorts,
  packet: Packet,
  view: LedgerView,
  requires: Requirements | undefined,
): Guards {
  const { project } = ports.tip();
  const { checks, packets } = project.config;
  const isUnfinished = (path: string): boolean => view.entry(idFromPath(path))?.last?.state !== "done";
  const others =
    Object.keys(checks).length > 0
      ? project.preloadMatching(project.paths.filter(isUnfinished), /must.?pass/i)
      : [];
  const names = new Set(others.flatMap((path) => project.reading(path).packet?.contract.must_pass ?? []));
  const required = [
    ...(requires?.checks ?? []),
    ...[...names].flatMap((name) => (Object.hasOwn(checks, name) ? (checks[name] ?? []) : [])),
  ];
  const commands = new Map(required.map(({ command }) => [JSON.stringify(command), command]));
  const reviewed = findReviewers(ports.tip(), view, packet.id).length > 0 || undefined;
  return {
    reviewed,
    config: ports.configPath,
    packet: packet.path,
    packets,
    commands: [...commands.values()],
  };
}
