/** How many attempts this process runs inside. Each agent that is started is told, and passes it on. */
export function attemptDepth(): number {
  return Number(process.env.HANDOFF_DEPTH) || 0;
}
