import type { StandIn } from "../github/stand-in.js";
import type { Events } from "./events.js";
import type { Processes } from "./process.js";

/** What the runners need from a scenario. */
export interface Host {
  github: StandIn;
  events: Events;
  processes: Processes;
  /** A new, empty folder that goes away with the scenario. */
  tempDir(name: string): string;
  /** The folder of the installed product. */
  readonly product: string;
}
