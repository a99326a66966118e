import { Refusal } from "./route.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** GitHub's limits for the Actions token. Set one lower to meet it sooner, or to `Infinity`. */
export class RateLimits {
  requestsPerHour = 1000;
  creationsPerMinute = 80;
  creationsPerHour = 500;
  readonly #requests: number[] = [];
  readonly #creations: number[] = [];

  spend(now: number, creates: boolean): void {
    const within = (times: number[], span: number) => times.filter((time) => time > now - span);
    const requests = within(this.#requests, HOUR);
    if (requests.length >= this.requestsPerHour) {
      const reset = Math.ceil(((requests[0] ?? now) + HOUR) / 1000);
      const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": `${reset}` };
      throw new Refusal(403, "API rate limit exceeded for installation.", { headers });
    }
    this.#requests.push(now);
    if (!creates) return;
    if (
      within(this.#creations, MINUTE).length >= this.creationsPerMinute ||
      within(this.#creations, HOUR).length >= this.creationsPerHour
    ) {
      throw new Refusal(403, "You have exceeded a secondary rate limit.", {
        headers: { "retry-after": "60" },
      });
    }
    this.#creations.push(now);
  }
}
