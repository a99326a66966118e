import { Workspace } from "../../operations/workspace/workspace.js";
import { Work } from "../../work/record.js";
import { findForbiddenEdits } from "../../work/verdict/judge.js";
import { type Delegation, pathsInside } from "./delegations.js";
import { hookWords } from "./messages.js";
import type { Reply } from "./protocol.js";

/** Only `must_not_edit`: a path outside `may_edit` may be an ignored one, which is no edit. */
export function guardEdit({ id, claim, root, language }: Delegation, paths: string[]): Reply | undefined {
  const must_not_edit = Work.find(new Workspace({}, root).git, claim)?.record.requires?.must_not_edit ?? [];
  const [edit] = findForbiddenEdits({ checks: [], must_not_edit }, pathsInside(root, paths));
  return edit && { deny: hookWords.protectedPath(id, edit.path, edit.glob ?? "")[language] };
}
