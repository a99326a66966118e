import type { Reply } from "./route.js";
import { assertRouteName, type RouteName } from "./router.js";
import type { Recorded } from "./traffic.js";

export interface Fault {
  status?: number;
  message?: string;
  headers?: Record<string, string>;
  /** A secondary rate limit, in seconds. The status is 403 unless given. */
  retryAfter?: number;
  /** Close the connection without an answer. */
  drop?: boolean;
  /** Never answer. */
  hang?: boolean;
  /** Awaited mid-request. With nothing else set, the request then goes on as usual. */
  run?: (request: Recorded) => unknown;
  /** Let the request take effect first. */
  after?: boolean;
  /** How many requests it strikes: one unless given, and `Infinity` for all. */
  times?: number;
  /** How many requests pass before the first is struck. */
  skip?: number;
  when?: (request: Recorded) => boolean;
}

export interface ArmedFault {
  hits: number;
  /** Settles when the fault first strikes: the moment to kill a process that is mid-send. */
  reached: Promise<Recorded>;
  clear(): void;
}

type Strike = (request: Recorded) => Fault | undefined;

export class Faults {
  readonly #armed = new Set<Strike>();

  arm(route: RouteName, fault: Fault): ArmedFault {
    assertRouteName(route);
    let toSkip = fault.skip ?? 0;
    let announce: (request: Recorded) => void;
    const armed: ArmedFault = {
      hits: 0,
      reached: new Promise((resolve) => {
        announce = resolve;
      }),
      clear: () => void this.#armed.delete(strike),
    };
    const strike: Strike = (request) => {
      if (request.route !== route || armed.hits >= (fault.times ?? 1)) return undefined;
      if ((fault.when && !fault.when(request)) || toSkip-- > 0) return undefined;
      armed.hits++;
      const run = async () => {
        await fault.run?.(request);
        announce(request);
      };
      return { ...fault, run };
    };
    this.#armed.add(strike);
    return armed;
  }

  take(request: Recorded): Fault | undefined {
    for (const strike of this.#armed) {
      const fault = strike(request);
      if (fault) return fault;
    }
    return undefined;
  }
}

export function faultReply({ status, message, headers, retryAfter }: Fault): Reply | undefined {
  if (retryAfter === undefined) {
    return status ? { status, headers, body: { message: message ?? "Injected fault" } } : undefined;
  }
  return {
    status: status ?? 403,
    headers: { "retry-after": `${retryAfter}`, ...headers },
    body: { message: message ?? "You have exceeded a secondary rate limit." },
  };
}
