import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Origin } from "../git/origin.js";

const HOOK = `#!/bin/sh
case "$REMOTE_USER" in *"[bot]") ;; *) exit 0 ;; esac
file=$(git diff-tree -r --name-only --diff-filter=AM HEAD "$3" -- .github/workflows | head -n 1)
[ -z "$file" ] && exit 0
echo "refusing to allow a GitHub App to create or update workflow $file without workflows permission" >&2
exit 1
`;

/**
 * Refuses a bot's push over HTTP when a workflow file in it differs from the default branch's, whoever changed it.
 * Only on request, since the hook slows every push.
 */
export function guardWorkflows(origin: Origin): void {
  writeFileSync(join(origin.dir, "hooks", "update"), HOOK, { mode: 0o755 });
}
