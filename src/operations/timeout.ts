const DEFAULT_MS = 120_000;

/** How long one git call or one HTTP request may take. */
export function requestTimeout(env: NodeJS.ProcessEnv): number {
  const asked = Math.floor(Number(env.HANDOFF_TIMEOUT_MS));
  return asked > 0 ? asked : DEFAULT_MS;
}
